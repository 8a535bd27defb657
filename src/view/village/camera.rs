//! The camera, which trails the monster, takes in whatever it attends to, and fades in on each new scene.

use super::backdrop::Framing;
use crate::content::walk_map::Pixel;
use crate::sim::Event;
use crate::sim::village::{Activity, Village};
use crate::view::camera::round;
use crate::view::canvas::{Canvas, ink};
use crate::view::input::FingerDrag;
use crate::view::iso::{self, WorldPixel};

const FOLLOW_RATE: f32 = 0.07;
/// The camera looks this far above the monster's feet.
const HEADROOM: f32 = 70.0;
const FADE_TICKS: u8 = 16;

/// What the camera should show besides the monster.
#[derive(Clone, Copy)]
pub(super) enum CameraInterest {
    None,
    Shared(Pixel),
    /// It matters more than the monster does.
    Sole(Pixel),
}

pub(super) struct VillageCamera {
    /// Its position, now and a tick ago.
    focus: [WorldPixel; 2],
    goal: WorldPixel,
    fade: u8,
    /// Where a finger has dragged it to, and where it was before that drag.
    dragged: Option<[Pixel; 2]>,
}

fn goal_of(village: &Village, interest: CameraInterest) -> WorldPixel {
    let monster = (village.monster.at().0 as f32, village.monster.at().1 as f32 - HEADROOM);
    match interest {
        CameraInterest::None => monster,
        CameraInterest::Shared((x, y)) => iso::lerp(monster, (x as f32, y as f32), 0.5),
        CameraInterest::Sole((x, y)) => (x as f32, y as f32),
    }
}

impl VillageCamera {
    pub fn new(village: &Village) -> Self {
        let goal = goal_of(village, CameraInterest::None);
        Self { focus: [goal; 2], goal, fade: 0, dragged: None }
    }

    /// Moves with a finger, and stays there until it is released. `middle` is that of the frame.
    pub fn drag(&mut self, drag: FingerDrag, framing: Framing, middle: (i32, i32)) {
        let from = self.dragged.filter(|_| !drag.began).map_or(framing.pixel_at(middle), |[_, from]| from);
        let (start, at) = (framing.pixel_at(drag.start), framing.pixel_at(drag.at));
        let to = (from.0 + start.0 - at.0, from.1 + start.1 - at.1);
        (self.dragged, self.focus) = (Some([to, from]), [(to.0 as f32, to.1 as f32); 2]);
    }

    pub fn release(&mut self) {
        self.dragged = None;
    }

    pub fn tick(&mut self, village: &Village, interest: CameraInterest, events: &[Event]) {
        self.dragged.take_if(|_| village.activity != Activity::Idle || events.contains(&Event::LevelEntered));
        self.goal = goal_of(village, self.dragged.map_or(interest, |[to, _]| CameraInterest::Sole(to)));
        self.focus = [iso::lerp(self.focus[0], self.goal, FOLLOW_RATE), self.focus[0]];
        self.fade = self.fade.saturating_sub(1);
        if events.contains(&Event::LevelEntered) {
            (self.focus, self.fade) = ([self.goal; 2], FADE_TICKS);
        }
    }

    pub fn framing(&self, scene: (i32, i32), frame: (i32, i32), blend: f32) -> Framing {
        let (x, y) = iso::lerp(self.focus[1], self.focus[0], blend);
        Framing::around((round(x), round(y)), scene, frame)
    }

    /// As it will be once the camera has come to rest.
    pub fn final_framing(&self, scene: (i32, i32), frame: (i32, i32)) -> Framing {
        Framing::around((round(self.goal.0), round(self.goal.1)), scene, frame)
    }

    pub fn draw_fade(&self, canvas: &mut Canvas) {
        canvas.list.shade(canvas.bounds(), ink::NIGHT, self.fade * (u8::MAX / FADE_TICKS));
    }
}
