//! The camera, which trails the monster and fades in on each new scene.

use super::backdrop::Framing;
use crate::sim::Event;
use crate::sim::village::Village;
use crate::view::camera::round;
use crate::view::canvas::{Canvas, ink};
use crate::view::iso::{self, WorldPixel};

const FOLLOW_RATE: f32 = 0.07;
/// The camera looks this far above the monster's feet.
const HEADROOM: f32 = 70.0;
const FADE_TICKS: u8 = 16;

pub(super) struct VillageCamera {
    /// Its position, now and a tick ago.
    focus: [WorldPixel; 2],
    fade: u8,
}

fn focus_of(village: &Village) -> WorldPixel {
    (village.monster.at().0 as f32, village.monster.at().1 as f32 - HEADROOM)
}

impl VillageCamera {
    pub fn new(village: &Village) -> Self {
        Self { focus: [focus_of(village); 2], fade: 0 }
    }

    pub fn tick(&mut self, village: &Village, events: &[Event]) {
        self.focus = [iso::lerp(self.focus[0], focus_of(village), FOLLOW_RATE), self.focus[0]];
        self.fade = self.fade.saturating_sub(1);
        if events.contains(&Event::LevelEntered) {
            *self = Self { fade: FADE_TICKS, ..Self::new(village) };
        }
    }

    pub fn framing(&self, scene: (i32, i32), frame: (i32, i32), blend: f32) -> Framing {
        let (x, y) = iso::lerp(self.focus[1], self.focus[0], blend);
        Framing::around((round(x), round(y)), scene, frame)
    }

    pub fn draw_fade(&self, canvas: &mut Canvas) {
        canvas.list.shade(canvas.bounds(), ink::NIGHT, self.fade * (u8::MAX / FADE_TICKS));
    }
}
