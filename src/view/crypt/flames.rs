//! The halos of flames, the smoke of dead ones, and the draught that makes them gutter.

use super::CryptScene;
use super::puzzles::LAMP_COLORS;
use crate::art::Art;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, DrawList, Paint};
use crate::sim::crypt::CryptFixtureKind;
use crate::sim::skirmish::Point;

/// Pixels above the floor.
const TORCH_HEIGHT: i32 = 44;
const BRAZIER_HEIGHT: i32 = 32;
/// Flames this near the monster shiver for this long before one of them goes out.
const DRAUGHT: (Length, Ticks) = (Length::tiles(8.0), Ticks::seconds(1.5));
const TICKS_PER_WISP: u32 = 72;

impl CryptScene<'_> {
    pub(super) fn draw_halo(
        &self,
        list: &mut DrawList,
        art: &Art,
        (x, y): (i32, i32),
        color: Color,
        strength: u8,
    ) {
        let paint = Paint::new().tint(color).opacity(strength).additive();
        list.sprite_with(art[self.sheets.fight.effect.halo].cell(0, 0).body, x, y, paint);
    }

    fn is_in_draught(&self, at: Point) -> bool {
        let gutters = self.crypt.theme(self.rules).rule.gutters;
        gutters.is_some_and(|every| self.crypt.age % every.0.max(1) + DRAUGHT.1.0 >= every.0)
            && at.is_within(DRAUGHT.0, self.crypt.monster.body.at)
    }

    /// A flame in a draught races, and sinks now and then.
    pub(super) fn flame_frame(&self, at: Point) -> usize {
        self.anim_frame(at) + if self.is_in_draught(at) { self.crypt.age as usize / 3 } else { 0 }
    }

    pub(super) fn draw_flames(&self, list: &mut DrawList, art: &Art) {
        let theme = self.crypt.theme(self.rules);
        for (_, fixture, sconce) in self.fixtures_in_view() {
            let feet = self.projection.point(fixture.at);
            let ((x, y), height, color) = match (sconce, fixture.kind) {
                (_, CryptFixtureKind::Brazier(aura)) => (
                    feet,
                    BRAZIER_HEIGHT,
                    Color::from_channels(self.rules.fixtures.glows.of_aura(aura).color),
                ),
                (_, CryptFixtureKind::Lamp(channel)) => {
                    (feet, BRAZIER_HEIGHT, LAMP_COLORS[usize::from(channel) % 3])
                }
                (Some(sconce), _) => (
                    self.walls.foot_of(sconce.wall, sconce.face),
                    TORCH_HEIGHT,
                    Color::from_channels(theme.torch),
                ),
                _ => continue,
            };
            let (flame, is_in_draught) = ((x, y - height), self.is_in_draught(fixture.at));
            if !fixture.done {
                let (full, depth) = if is_in_draught { (70.0, 3.0) } else { (110.0, 1.0) };
                let dip = [0.0, 14.0, 6.0, 22.0, 10.0][self.flame_frame(fixture.at) % 5] * depth * self.flash;
                self.draw_halo(list, art, flame, color, (full - dip) as u8);
            } else if matches!(fixture.kind, CryptFixtureKind::Lamp(_)) {
                // Its embers tell what colour it will burn.
                let paint = Paint::new().tint(color).scale(45).additive();
                list.sprite_with(art[self.sheets.fight.effect.halo].cell(0, 0).body, x, flame.1 + 8, paint);
            }
            if theme.rule.gutters.is_some() && (fixture.done || is_in_draught) {
                self.draw_wisps(
                    list,
                    art,
                    flame,
                    Paint::new().scale(60),
                    x.wrapping_sub(self.projection.origin.0) as u32,
                );
            }
        }
    }

    /// Two puffs of smoke that rise from a spot in turn. `phase` keeps neighbours out of step.
    pub(super) fn draw_wisps(
        &self,
        list: &mut DrawList,
        art: &Art,
        (x, y): (i32, i32),
        paint: Paint,
        phase: u32,
    ) {
        let sheet = &art[self.sheets.fight.effect.smoke];
        for (lag, drift) in [(0, 5.0), (TICKS_PER_WISP / 2, -5.0)] {
            let time = self.crypt.age.wrapping_add(phase).wrapping_add(lag) % TICKS_PER_WISP;
            let risen = time as f32 / TICKS_PER_WISP as f32;
            let (cell, opacity) =
                (sheet.cell(0, (risen * sheet.frames() as f32) as usize), 170.0 * (1.0 - risen));
            list.sprite_with(
                cell.body,
                x + (drift * risen) as i32,
                y - (22.0 * risen) as i32,
                paint.opacity(opacity as u8),
            );
        }
    }
}
