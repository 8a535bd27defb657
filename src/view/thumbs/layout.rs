//! Where the buttons, the stick and the console of a fight are on a touch screen.

use crate::raster::Rect;
use crate::view::canvas::Canvas;
use crate::view::hud::bar::{ABOVE_ORBS, CONSOLE_WIDTHS};
use crate::view::hud::minimap_rect;
use crate::view::input::{Action, TouchPreferences, pixels_between};

/// Each button's middle from the bottom corner, and its diameter, in hundredths of a finger.
const CLUSTER: [(Action, (i32, i32), i32); 8] = [
    (Action::Strike, (120, 120), 160),
    (Action::Dodge, (280, 75), 120),
    (Action::Power, (255, 205), 110),
    (Action::Ability1, (180, 298), 110),
    (Action::Ability2, (65, 280), 110),
    (Action::Use, (385, 170), 110),
    (Action::Drink, (345, 290), 110),
    (Action::Shut, (405, 58), 110),
];
const CLUSTER_SIZE: (i32, i32) = (460, 353);
/// The pixels that the largest buttons leave for the minimap and a line under it.
const TOP_CORNER: i32 = 100;

#[derive(Debug, Clone, Copy)]
pub(crate) struct ThumbButton {
    pub action: Action,
    pub centre: (i32, i32),
    pub diameter: i32,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct ThumbLayout {
    pub finger: i32,
    frame: (i32, i32),
    /// A finger, enlarged by the player's setting as far as the frame allows.
    unit: i32,
    is_swapped: bool,
}

impl ThumbLayout {
    pub fn new(frame: (i32, i32), finger: i32, preferences: TouchPreferences) -> Self {
        let room = ((frame.0 - CONSOLE_WIDTHS.0) * 100 / CLUSTER_SIZE.0)
            .min((frame.1 - TOP_CORNER) * 100 / CLUSTER_SIZE.1);
        let unit = (finger * preferences.button_size.percent() / 100).min(room).max(finger);
        Self { finger, frame, unit, is_swapped: preferences.swap_sides }
    }

    /// `None` unless the device is touch.
    pub fn of(canvas: &Canvas) -> Option<Self> {
        Some(Self::new((canvas.width, canvas.height), canvas.finger()?, canvas.preferences.touch))
    }

    /// The thumb's buttons, and then those beside the minimap.
    pub fn buttons(self, has_bag: bool) -> impl Iterator<Item = ThumbButton> {
        let cluster = CLUSTER.into_iter().map(move |(action, (across, up), diameter)| ThumbButton {
            action,
            centre: (self.mirrored(self.frame.0 - self.scaled(across)), self.frame.1 - self.scaled(up)),
            diameter: self.scaled(diameter),
        });
        let (map, step) = (self.minimap(), self.finger + 4);
        let top = [Some(Action::Pause), has_bag.then_some(Action::Inventory)].into_iter().flatten();
        cluster.chain(top.zip(1..).map(move |(action, place)| ThumbButton {
            action,
            centre: (map.x - place * step + self.finger / 2, map.y + self.finger / 2),
            diameter: self.finger,
        }))
    }

    /// What takes the minimap's place while the whole map is open.
    pub fn map_button(self) -> ThumbButton {
        let map = self.minimap();
        let centre = (map.x + self.finger / 2, map.y + self.finger / 2);
        ThumbButton { action: Action::Map, centre, diameter: self.finger }
    }

    /// The nearest button, since a thumb does not see what it covers. The minimap is the map's button.
    pub fn button_at(self, at: (i32, i32), has_bag: bool) -> Option<Action> {
        if self.minimap().contains(at.0, at.1) {
            return Some(Action::Map);
        }
        let miss = |button: ThumbButton| pixels_between(at, button.centre) as i32 - button.diameter / 2;
        let nearest = self.buttons(has_bag).min_by_key(|button| miss(*button))?;
        (miss(nearest) <= self.finger / 3).then_some(nearest.action)
    }

    /// What the thumb's buttons cover.
    pub fn cluster(self) -> Rect {
        let (w, h) = (self.scaled(CLUSTER_SIZE.0), self.scaled(CLUSTER_SIZE.1));
        Rect::new(if self.is_swapped { 0 } else { self.frame.0 - w }, self.frame.1 - h, w, h)
    }

    pub fn is_stick_side(self, (x, _): (i32, i32)) -> bool {
        self.mirrored(x) < self.frame.0 / 2
    }

    /// Where the stick is shown while no thumb is on it.
    pub fn stick_home(self) -> (i32, i32) {
        (self.mirrored(2 * self.finger), self.frame.1 - 2 * self.finger)
    }

    pub fn stick_radius(self) -> i32 {
        self.finger
    }

    /// The orbs, the plates and the dial. It is in the middle unless the buttons need the room.
    pub fn console(self) -> Rect {
        let free = self.frame.0 - self.cluster().w;
        let width = (2 * free - self.frame.0).clamp(CONSOLE_WIDTHS.0, CONSOLE_WIDTHS.1);
        let middle = self.mirrored((self.frame.0 / 2).min(free - width / 2).max(width / 2));
        Rect::new(middle - width / 2, self.frame.1 - ABOVE_ORBS, width, ABOVE_ORBS)
    }

    /// The room for a prompt: between the thumbs, from the monster's feet down to the console.
    pub fn prompt_area(self) -> Rect {
        let (console, cluster, top) = (self.console(), self.cluster(), self.frame.1 / 2 + 16);
        let middle = console.x + console.w / 2;
        let half = if self.is_swapped { middle - cluster.right() } else { cluster.x - middle }.max(120);
        Rect::new(middle - half, top, 2 * half, console.y - top)
    }

    /// The lowest rows at the left and at the right edge that no thumb covers.
    pub fn free_above(self) -> [i32; 2] {
        let (stick, buttons) = (self.stick_home().1 - self.stick_radius(), self.cluster().y);
        if self.is_swapped { [buttons, stick] } else { [stick, buttons] }.map(|top| top - 2)
    }

    /// Widens what a card stands beside, so that the card goes to the side with no buttons.
    pub fn with_buttons_side(self, subject: Rect) -> Rect {
        match self.is_swapped {
            true => Rect { x: 0, w: subject.right(), ..subject },
            false => Rect { w: self.frame.0 - subject.x, ..subject },
        }
    }

    /// How far a thumb that went down at `start` must go toward `at` to aim at the full range. It is never past the edge.
    pub(super) fn full_drag(self, start: (i32, i32), at: (i32, i32)) -> f32 {
        let length = pixels_between(start, at);
        let to_edge = |from: i32, to: i32, side: i32| {
            let room = if to > from { side - from } else { from };
            (room - self.finger / 8) as f32 * length / (to - from).abs() as f32
        };
        let nearest = to_edge(start.0, at.0, self.frame.0).min(to_edge(start.1, at.1, self.frame.1));
        nearest.min(1.6 * self.finger as f32).max(0.5 * self.finger as f32)
    }

    fn minimap(self) -> Rect {
        minimap_rect(self.frame.0).inset(-3)
    }

    fn scaled(self, hundredths: i32) -> i32 {
        hundredths * self.unit / 100
    }

    fn mirrored(self, x: i32) -> i32 {
        if self.is_swapped { self.frame.0 - x } else { x }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::input::ButtonSize;

    #[test]
    fn on_any_phone_each_button_is_a_finger_wide_in_the_frame_and_clear_of_the_rest() {
        let phones =
            [((844, 390), 44), ((633, 292), 33), ((800, 360), 39), ((800, 360), 44), ((667, 375), 44)];
        let settings = ButtonSize::ALL.into_iter().flat_map(|size| [(size, false), (size, true)]);
        for ((button_size, swap_sides), (frame, finger)) in
            settings.flat_map(|one| phones.map(|phone| (one, phone)))
        {
            let layout = ThumbLayout::new(
                frame,
                finger,
                TouchPreferences { button_size, swap_sides, tap_to_move: false },
            );
            for ThumbButton { action, centre: (x, y), diameter } in layout.buttons(true) {
                let rect = Rect::new(x, y, 0, 0).inset(-diameter / 2);
                assert!(diameter >= finger, "{action:?} in {layout:?}");
                assert_eq!(rect.intersection(Rect::new(0, 0, frame.0, frame.1)), rect, "{layout:?}");
                assert!(rect.intersection(layout.console()).is_empty(), "{action:?} in {layout:?}");
                let reach = finger / 2 - 1;
                for at in [(x - reach, y), (x + reach, y), (x, y - reach), (x, y + reach)] {
                    assert_eq!(layout.button_at(at, true), Some(action), "{layout:?}");
                }
            }
        }
    }
}
