//! How a scene's props come and go. One that plays once, such as a door that opens, plays as it appears. The rest fade.

use crate::content::scene::SceneProp;

const FADE_TICKS: u32 = 24;

#[derive(Clone, Copy)]
pub(super) struct PropState {
    pub is_shown: bool,
    /// The tick at which it came or went, if that was in view.
    changed_at: Option<u32>,
}

impl PropState {
    pub fn settled(is_shown: bool) -> Self {
        Self { is_shown, changed_at: None }
    }

    pub fn set(&mut self, is_shown: bool, age: u32) {
        if self.is_shown != is_shown {
            *self = Self { is_shown, changed_at: Some(age) };
        }
    }

    fn ticks_since_change(self, age: u32) -> u32 {
        self.changed_at.map_or(u32::MAX, |then| age.wrapping_sub(then))
    }

    pub fn frame(self, prop: &SceneProp, age: u32) -> u32 {
        match (prop.loops, self.is_shown) {
            (true, _) => age / prop.ticks_per_frame % prop.frames,
            (false, true) => (self.ticks_since_change(age) / prop.ticks_per_frame).min(prop.frames - 1),
            (false, false) => prop.frames - 1,
        }
    }

    pub fn opacity(self, prop: &SceneProp, age: u32) -> u8 {
        let faded = (self.ticks_since_change(age).min(FADE_TICKS) * 255 / FADE_TICKS) as u8;
        match self.is_shown {
            true if prop.frames > 1 && !prop.loops => u8::MAX,
            true => faded,
            false => u8::MAX - faded,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prop(frames: u32) -> SceneProp {
        let (objects, motions) = Default::default();
        SceneProp {
            id: "door".into(),
            objects,
            motions,
            frames,
            ticks_per_frame: 5,
            loops: false,
            dims: false,
        }
    }

    #[test]
    fn a_door_swings_once_when_it_opens_in_view_and_stands_open_on_a_return() {
        let (door, mut state) = (prop(4), PropState::settled(false));
        assert_eq!(state.opacity(&door, 99), 0);
        let seen = [100, 106, 115, 900].map(|age| {
            state.set(true, age);
            (state.frame(&door, age), state.opacity(&door, age))
        });
        assert_eq!(seen, [(0, 255), (1, 255), (3, 255), (3, 255)]);
        assert_eq!(PropState::settled(true).frame(&door, 0), 3);
    }

    #[test]
    fn a_thing_that_is_taken_fades_away() {
        let mut state = PropState::settled(true);
        state.set(false, 10);
        assert_eq!([10, 22, 34].map(|age| state.opacity(&prop(1), age)), [255, 128, 0]);
    }
}
