//! Which frame of a sheet shows a body as it is now, and what it is painted with.

use super::iso;
use super::sheets::EnemySheets;
use crate::art::{Art, SheetFrame, SheetId};
use crate::content::enemy::EnemyKind;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, Paint};
use crate::sim::skirmish::{Body, Corpse, Enemy, EnemyState, Heading, STAGGER};

pub(super) const FALL: Ticks = Ticks::seconds(0.6);
pub(super) const HOVERED: Paint = Paint::new().flash(Color::hex(0xffe98a), 70);

/// The flash after taking damage. `strength` is the player's flash setting, from 0 to 1.
pub(super) fn hit_flash(body: &Body, color: Color, strength: f32) -> Paint {
    Paint::new().flash(color, (body.flash.0.min(6) as f32 * 24.0 * strength) as u8)
}

pub(super) fn fading(corpse: &Corpse) -> Paint {
    Paint::new().opacity(((Corpse::LASTS - corpse.age).0 * 3).min(255) as u8)
}

/// A sheet and a position in its animation, from 0 to 1.
#[derive(Clone, Copy)]
pub(super) struct AnimationPose(pub SheetId, pub f32);

impl AnimationPose {
    pub fn once(sheet: SheetId, done: Ticks, length: Ticks) -> Self {
        Self(sheet, done.share_of(length).min(0.999))
    }

    pub fn looping(sheet: SheetId, ticks: u32, period: u32) -> Self {
        Self(sheet, (ticks % period) as f32 / period as f32)
    }

    /// The legs keep step with the ground: one cycle for each `cycle` walked.
    pub fn walking(sheet: SheetId, body: &Body, cycle: Length) -> Self {
        Self::looping(sheet, body.stride, cycle.0.unsigned_abs())
    }

    /// The frames before `impact` are spread over the wind-up, and the rest over the recovery.
    pub fn attacking(sheet: SheetId, impact: f32, done: Ticks, wind_up: Ticks, recovery: Ticks) -> Self {
        if done < wind_up {
            Self(sheet, impact * done.share_of(wind_up))
        } else {
            Self(sheet, impact + (0.999 - impact) * (done - wind_up).share_of(recovery))
        }
    }

    /// The pose of any enemy as it stands, walks, attacks or staggers.
    pub fn of_enemy<Details, Traits>(
        enemy: &Enemy<Details>,
        kind: &EnemyKind<Traits>,
        sheets: &EnemySheets,
        age: u32,
    ) -> Self {
        let attack = sheets.attack(enemy.next_attack);
        match enemy.state {
            // The last frame of the wind-up is reached early and held, to give the player time to react.
            EnemyState::WindUp(length) => Self(attack, (0.7 * enemy.state_time.share_of(length)).min(0.49)),
            EnemyState::Recover => Self::attacking(
                attack,
                0.5,
                enemy.state_time,
                Ticks::ZERO,
                kind.attack(enemy.next_attack).recovery,
            ),
            EnemyState::Stagger => Self::once(sheets.poses.hurt, enemy.state_time, STAGGER),
            _ if enemy.body.walking => Self::walking(sheets.poses.walk, &enemy.body, Length::tiles(0.85)),
            _ => Self::looping(sheets.poses.idle, age.wrapping_add(enemy.id.0.wrapping_mul(17)), 64),
        }
    }

    pub fn cell(self, art: &Art, heading: Heading) -> SheetFrame {
        let sheet = &art[self.0];
        sheet.cell(iso::facing(heading, sheet.facings()), (self.1 * sheet.frames() as f32) as usize)
    }
}
