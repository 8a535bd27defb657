//! What a move that a thumb is aiming would cover, on the ground.

use super::FightScene;
use crate::content::combat::Travel;
use crate::content::effect::Effect;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Rect};
use crate::sim::skirmish::{Arena, Heading, MoveId, Point};
use crate::view::iso;
use crate::view::shapes::{Sector, Wash};

/// Blue, which no warning is.
const AREA: Wash = Wash(Color::hex(0x45a0f5), 110);
const LINE: Wash = Wash(Color::hex(0xc2f0ff), 255);
const RANGE: Wash = Wash(Color::hex(0xc2f0ff), 90);
/// The pixels from the feet at which the line begins.
const CLEAR_OF_BODY: f32 = 20.0;

#[derive(Debug, Clone, Copy)]
pub(in crate::view) struct AimingMark {
    pub id: MoveId,
    /// From the monster to the spot that is aimed at.
    pub offset: Point,
}

impl<A: Arena> FightScene<'_, A> {
    /// Under the sprites.
    pub fn draw_aiming_mark(&self, list: &mut DrawList, mark: Option<AimingMark>) {
        let Some((mark, kind)) = mark.and_then(|mark| Some((mark, mark.id.of(self.hero, self.rules)?)))
        else {
            return;
        };
        let ([feet, end], heading) = (self.ends_of(mark), Heading::of(mark.offset));
        let source = if matches!(kind.travel, Some(Travel::Leap | Travel::Dash(_))) { end } else { feet };
        let area = kind.effects.iter().find_map(|effect| {
            let (centre, blow) = match effect {
                Effect::Eruption(blow) => (end, blow),
                Effect::Zone(id) => {
                    let zone = self.rules.combat.zones.get(id)?;
                    (end, zone.effects.iter().chain(&zone.last).find_map(Effect::blow)?)
                }
                other => (source, other.blow()?),
            };
            Some(Sector::new(centre, heading, blow.reach.max(Length::tiles(0.2)), blow.arc.0))
        });
        let rows = area.iter().flat_map(Sector::rows);
        list.shade_shape(
            rows.map(|(y, span)| Rect::new(span.start, y, span.end - span.start, 1)),
            AREA.0,
            AREA.1,
        );
        RANGE.ring(list, feet, iso::half_width(kind.range), 1.0);
    }

    /// Over the sprites, so that no tent or wall hides the spot.
    pub fn draw_aiming_line(&self, list: &mut DrawList, mark: Option<AimingMark>) {
        let Some([feet, end]) = mark.map(|mark| self.ends_of(mark)) else { return };
        AREA.dotted(list, (feet.0, feet.1 + 1), (end.0, end.1 + 1), 2.0, CLEAR_OF_BODY);
        LINE.dotted(list, feet, end, 6.0, CLEAR_OF_BODY);
        AREA.ring(list, end, 13.0, 6.0);
        LINE.ring(list, end, 13.0, 1.0);
    }

    /// The monster's feet, and the spot or the wall before it.
    fn ends_of(&self, mark: AimingMark) -> [(i32, i32); 2] {
        let body = &self.arena.monster().body;
        let spot = self.arena.first_wall(body.at, body.at + mark.offset).unwrap_or(body.at + mark.offset);
        let (feet, (right, down)) = (self.projection.feet(body), iso::project(spot - body.at));
        [feet, (feet.0 + right as i32, feet.1 + down as i32)]
    }
}
