//! The Marshal's staged scenes, and the loading of his forms.

use std::ops::Range;

use super::super::MoorScene;
use super::super::sheets::prefetch_knights;
use crate::art::Art;
use crate::content::moor::MoorRules;
use crate::content::units::Ticks;
use crate::raster::{Color, Paint};
use crate::sim::moor::{Knight, Moor, SiegeStep};
use crate::sim::skirmish::Heading;
use crate::view::depth_sort::WorldSprite;
use crate::view::pose::AnimationPose;

/// Where in his `death` sheet he is on his knees.
const KNEELING: f32 = 0.49;
pub(super) const LAMPLIGHT: Color = Color::hex(0xfff0c0);

/// Loads each of his forms shortly before he takes it, and frees the last one after.
#[derive(Default)]
pub(in crate::view::moor) struct FormPrefetch(Range<usize>);

impl FormPrefetch {
    pub fn update(&mut self, moor: &Moor, rules: &MoorRules, art: &mut Art) {
        let before = std::mem::replace(&mut self.0, moor.forms_due(rules));
        if before != self.0 {
            prefetch_knights(art, moor, rules);
        }
        if before.start < self.0.start {
            art.free_unwanted();
        }
    }
}

impl MoorScene<'_> {
    /// His sprite while he kneels, changes or dies.
    pub(in crate::view::moor) fn staged_marshal(&self, knight: &Knight, art: &Art) -> Option<WorldSprite> {
        let siege =
            self.moor.siege.as_ref().filter(|_| self.rules.siege.boss_phases.contains(&knight.kind))?;
        let time = siege.battle.step_time;
        let between = |from: Ticks, to: Ticks| (time - from).share_of(to - from);
        // How far he has fallen, how much he shines, and whether he shudders.
        let (fallen, glow, shudders) = match siege.battle.step {
            SiegeStep::Kneeling => (KNEELING * time.share_of(SiegeStep::ON_HIS_KNEES), 0.0, false),
            SiegeStep::Changing if time < SiegeStep::NEW_FORM => {
                (KNEELING, time.share_of(SiegeStep::NEW_FORM), true)
            }
            SiegeStep::Changing => {
                let risen = between(SiegeStep::NEW_FORM, SiegeStep::RISEN);
                (KNEELING * (1.3 - 1.3 * risen).min(1.0), (1.0 - 2.0 * risen).max(0.0), false)
            }
            SiegeStep::Dying if time < SiegeStep::LAMP_OUT => {
                (KNEELING, 0.8 * time.share_of(SiegeStep::LAMP_OUT), true)
            }
            SiegeStep::Dying => {
                (0.5 + KNEELING * between(SiegeStep::LAMP_OUT, SiegeStep::FALLEN), 0.0, false)
            }
            _ => return None,
        };
        let cell = AnimationPose(self.sheets.knights[&knight.kind].poses.death, fallen)
            .cell(art, Heading::TO_VIEWER);
        let ((x, y), shudder) = (self.projection.feet(&knight.body), [0, -1, 0, 1][time.0 as usize / 2 % 4]);
        let paint = Paint::new().flash(LAMPLIGHT, (240.0 * glow * glow) as u8);
        Some(WorldSprite { paint, ..WorldSprite::new(cell, (x + shudder * i32::from(shudders), y)) })
    }
}
