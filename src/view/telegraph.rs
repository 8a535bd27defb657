//! The telegraph on the ground before an enemy's attack, and the health bar over a damaged enemy.

use super::camera::Projection;
use super::iso;
use super::shapes::Wash;
use crate::content::effect::Effect;
use crate::content::enemy::EnemyKind;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Rect};
use crate::sim::skirmish::{Enemy, EnemyState};

pub(super) const DANGER_ZONE: Color = Color::hex(0xff4a2a);
pub(super) const DANGER_HIGHLIGHT: Color = Color::hex(0xffe0b0);

/// The bright part fills the faint one just as the attack comes. Both are stronger at `nightfall`, which greys them.
pub(super) fn draw_telegraph<Details, Traits>(
    list: &mut DrawList,
    projection: &Projection,
    enemy: &Enemy<Details>,
    kind: &EnemyKind<Traits>,
    nightfall: f32,
) {
    let EnemyState::WindUp(length) = enemy.state else { return };
    let (body, effect, share) =
        (&enemy.body, &kind.attack(enemy.next_attack).effect, enemy.state_time.share_of(length));
    let (feet, grown) = (projection.feet(body), |whole: Length| whole.percent((share * 100.0) as i32));
    let more = (75.0 * nightfall) as u8;
    let (faint, bright) =
        (Wash(DANGER_ZONE, 85 + more), Wash(DANGER_ZONE.mix(DANGER_HIGHLIGHT, 0.3), 130 + more));
    match effect {
        Effect::Blow(area) | Effect::Charge(area) | Effect::Burst(area) | Effect::Eruption(area) => {
            let centre = projection.point(enemy.source_of(effect).at);
            faint.sector(list, centre, body.facing, area.reach, area.arc.0);
            bright.sector(list, centre, body.facing, grown(area.reach), area.arc.0);
        }
        Effect::Shot(shot) => {
            for heading in body.facing.fan(shot.count.0, shot.spread.0) {
                let end = projection.point(body.at + heading.times(grown(shot.flight)));
                Wash(bright.0, 220).dotted(list, feet, end, 6.0, 10.0);
            }
        }
        Effect::Ray(ray) => {
            let end = projection.point(body.at + body.facing.times(grown(ray.range)));
            Wash(bright.0, 220).dotted(list, feet, end, 3.0, 10.0);
        }
        _ => {
            Wash(DANGER_HIGHLIGHT, 170).ring(
                list,
                feet,
                iso::half_width(Length::tiles(1.6)) * (1.0 - share) + 10.0,
                1.0,
            );
        }
    }
}

pub(super) fn draw_health(list: &mut DrawList, (x, y): (i32, i32), health: i32, max: i32) {
    if health < max {
        list.fill(Rect::new(x - 9, y, 18, 4), Color::hex(0x120c1c));
        list.fill(Rect::new(x - 8, y + 1, (16 * health / max.max(1)).max(1), 2), DANGER_ZONE);
    }
}
