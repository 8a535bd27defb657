//! The telegraph on the ground before an enemy's attack, and the health bar over a damaged enemy.

use super::camera::Lens;
use super::iso;
use super::shapes::Wash;
use crate::content::foe::{AttackEffect, FoeKind};
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Rect};
use crate::sim::skirmish::{Deed, Foe};

pub(super) const THREAT: Color = Color::hex(0xff4a2a);
pub(super) const POINT: Color = Color::hex(0xffe0b0);

/// The bright part fills the faint one just as the attack comes. Both are stronger at `nightfall`, which greys them.
pub(super) fn draw_warning<Mind, Traits>(
    list: &mut DrawList,
    lens: &Lens,
    foe: &Foe<Mind>,
    kind: &FoeKind<Traits>,
    nightfall: f32,
) {
    let Deed::WindUp(length) = foe.deed else { return };
    let (body, effect, share) = (&foe.body, &kind.attack(foe.turn).effect, foe.done.share_of(length));
    let (feet, grown) = (lens.feet(body), |whole: Length| whole.percent((share * 100.0) as i32));
    let more = (75.0 * nightfall) as u8;
    let (faint, bright) = (Wash(THREAT, 85 + more), Wash(THREAT.mix(POINT, 0.3), 130 + more));
    match effect {
        AttackEffect::Blow(blow)
        | AttackEffect::Charge(blow)
        | AttackEffect::Burst(blow)
        | AttackEffect::Eruption(blow) => {
            let centre = lens.point(foe.source_of(effect).at);
            faint.sector(list, centre, body.facing, blow.reach, blow.arc.0);
            bright.sector(list, centre, body.facing, grown(blow.reach), blow.arc.0);
        }
        AttackEffect::Shot(shot) => {
            for heading in body.facing.fan(shot.count.0, shot.spread.0) {
                let end = lens.point(body.at + heading.times(grown(shot.flight)));
                Wash(bright.0, 220).dotted(list, feet, end, 6.0, 10.0);
            }
        }
        AttackEffect::Call { .. } => {
            Wash(POINT, 170).ring(
                list,
                feet,
                iso::half_width(Length::tiles(1.6)) * (1.0 - share) + 10.0,
                1.0,
            );
        }
    }
}

pub(super) fn draw_health(list: &mut DrawList, (x, y): (i32, i32), health: i32, most: i32) {
    if health < most {
        list.fill(Rect::new(x - 9, y, 18, 4), Color::hex(0x120c1c));
        list.fill(Rect::new(x - 8, y + 1, (16 * health / most.max(1)).max(1), 2), THREAT);
    }
}
