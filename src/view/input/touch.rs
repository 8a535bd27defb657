//! The fingers on the screen, and the gestures that they make.

use std::cell::Cell;
use std::time::Duration;

/// A finger that rests this long is a long press, and no longer a tap.
const LONG_PRESS: Duration = Duration::from_millis(450);
/// One slow frame must not turn a tap into a long press.
const LONGEST_FRAME: Duration = Duration::from_millis(100);
const MOST_FINGERS: usize = 10;
/// Far outside any frame, and small enough to add and square.
const FURTHEST: f32 = 10_000.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TouchPhase {
    Start,
    Move,
    End,
    /// The system has taken the finger away, so it must not act.
    Cancel,
}

/// A finger that is down, or was lifted in this frame. Its places are in frame pixels.
#[derive(Debug, Clone, Default)]
pub(crate) struct Finger {
    pub id: u32,
    pub start: (i32, i32),
    pub at: (i32, i32),
    /// It went down in this frame, and may be up again already.
    pub is_new: bool,
    /// This is its last frame.
    pub is_lifted: bool,
    pub is_cancelled: bool,
    /// It has been further from its start than a tap may slip.
    pub has_strayed: bool,
    /// It rested long enough for a long press, and may have strayed since.
    pub has_rested: bool,
    age: Duration,
    last_at: (i32, i32),
    had_strayed: bool,
    has_just_rested: bool,
    /// It has been half of a pinch, after which it does nothing alone.
    has_pinched: bool,
    is_claimed: Cell<bool>,
}

impl Finger {
    /// Takes it out of every gesture until it is lifted. A thumb on a stick is then no half of a pinch.
    pub fn claim(&self) {
        self.is_claimed.set(true);
    }

    fn is_free(&self) -> bool {
        !self.is_claimed.get()
    }

    fn is_tap(&self) -> bool {
        let is_brief = self.is_lifted && !self.is_cancelled && !self.has_rested;
        is_brief && self.is_free() && !self.has_strayed && !self.has_pinched
    }
}

/// One finger that has strayed from where it went down.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct FingerDrag {
    pub start: (i32, i32),
    pub at: (i32, i32),
    /// Since the last frame. The deltas of a drag add up to `at - start`.
    pub delta: (i32, i32),
    /// This is its first frame, which may also be its last.
    pub began: bool,
    pub ended: bool,
    /// It ended without a release: a second finger came, or the system took it.
    pub cancelled: bool,
    pub after_long_press: bool,
}

/// What two fingers have done since the last frame.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Pinch {
    pub centre: (i32, i32),
    pub pan: (i32, i32),
    /// Above 1 if they have spread.
    pub zoom: f32,
    pub began: bool,
}

#[derive(Debug, Clone)]
pub(crate) struct Touches {
    fingers: Vec<Finger>,
    /// The least width and height of a target, in frame pixels.
    pub(super) finger_size: i32,
}

impl Default for Touches {
    fn default() -> Self {
        Self { fingers: Vec::new(), finger_size: 44 }
    }
}

impl Touches {
    /// Every finger, claimed or not, the oldest first.
    pub fn fingers(&self) -> &[Finger] {
        &self.fingers
    }

    /// Where a finger went down that has now been lifted, soon and without straying.
    pub fn tap(&self) -> Option<(i32, i32)> {
        self.fingers.iter().rfind(|finger| finger.is_tap()).map(|finger| finger.start)
    }

    /// Where a lone finger is down that has not strayed. A button under it looks pressed.
    pub fn pressing(&self) -> Option<(i32, i32)> {
        self.resting().filter(|finger| !finger.is_lifted).map(|finger| finger.start)
    }

    /// Where a long press is, in its first frame only.
    pub fn long_press(&self) -> Option<(i32, i32)> {
        self.resting().filter(|finger| finger.has_just_rested).map(|finger| finger.start)
    }

    /// Where a long press is, until it is lifted or strays.
    pub fn long_held(&self) -> Option<(i32, i32)> {
        self.resting().filter(|finger| finger.has_rested).map(|finger| finger.start)
    }

    pub fn drag(&self) -> Option<FingerDrag> {
        let finger = self.free().find(|finger| finger.has_strayed && !finger.has_pinched)?;
        let (began, is_joined) = (!finger.had_strayed, self.pair().is_some());
        let from = if began { finger.start } else { finger.last_at };
        (!(began && is_joined)).then_some(FingerDrag {
            start: finger.start,
            at: finger.at,
            delta: (finger.at.0 - from.0, finger.at.1 - from.1),
            began,
            ended: finger.is_lifted || is_joined,
            cancelled: finger.is_cancelled || is_joined,
            after_long_press: finger.has_rested,
        })
    }

    pub fn pinch(&self) -> Option<Pinch> {
        let [one, other] = self.pair()?;
        let middle = |a: (i32, i32), b: (i32, i32)| ((a.0 + b.0) / 2, (a.1 + b.1) / 2);
        let (centre, last) = (middle(one.at, other.at), middle(one.last_at, other.last_at));
        Some(Pinch {
            centre,
            pan: (centre.0 - last.0, centre.1 - last.1),
            zoom: pixels_between(one.at, other.at).max(1.0)
                / pixels_between(one.last_at, other.last_at).max(1.0),
            began: !(one.has_pinched && other.has_pinched),
        })
    }

    /// Returns whether the event ends a tap.
    pub(super) fn feed(&mut self, id: u32, phase: TouchPhase, (x, y): (f32, f32)) -> bool {
        let [x, y] = [x, y].map(|along| along.clamp(-FURTHEST, FURTHEST).floor() as i32);
        let (at, slop, is_paired) = ((x, y), self.finger_size as f32 / 4.0, self.pair().is_some());
        let known = self.fingers.iter_mut().find(|finger| finger.id == id && !finger.is_lifted);
        match (phase, known) {
            (TouchPhase::Start, known) => {
                // Its end was lost.
                known.into_iter().for_each(cancel);
                if self.fingers.iter().filter(|finger| !finger.is_lifted).count() < MOST_FINGERS {
                    self.fingers.push(Finger {
                        id,
                        start: at,
                        at,
                        last_at: at,
                        is_new: true,
                        ..Finger::default()
                    });
                }
            }
            (TouchPhase::Cancel, Some(finger)) => cancel(finger),
            (_, Some(finger)) => {
                finger.at = at;
                finger.has_strayed |= pixels_between(finger.start, at) > slop;
                finger.is_lifted = phase == TouchPhase::End;
                if !(finger.is_lifted && finger.is_free() && is_paired) {
                    return finger.is_tap();
                }
                self.note_pinch();
            }
            (_, None) => {}
        }
        false
    }

    pub(super) fn end_frame(&mut self, elapsed: Duration) {
        self.fingers.retain(|finger| !finger.is_lifted);
        if self.pair().is_some() {
            self.note_pinch();
        }
        for finger in &mut self.fingers {
            if !std::mem::take(&mut finger.is_new) {
                finger.age += elapsed.min(LONGEST_FRAME);
            }
            (finger.last_at, finger.had_strayed) = (finger.at, finger.has_strayed);
            finger.has_just_rested = finger.age >= LONG_PRESS && !finger.has_strayed && !finger.has_rested;
            finger.has_rested |= finger.has_just_rested;
        }
    }

    pub(super) fn cancel_all(&mut self) {
        self.fingers.iter_mut().for_each(cancel);
    }

    /// The fingers that are down belong to a screen that has closed.
    pub(super) fn spend(&mut self) {
        for finger in &mut self.fingers {
            finger.claim();
            finger.is_new = false;
        }
    }

    fn free(&self) -> impl Iterator<Item = &Finger> {
        self.fingers.iter().filter(|finger| finger.is_free())
    }

    fn pair(&self) -> Option<[&Finger; 2]> {
        let mut down = self.free().filter(|finger| !finger.is_lifted);
        Some([down.next()?, down.next()?])
    }

    fn resting(&self) -> Option<&Finger> {
        let rests = |finger: &&Finger| !(finger.has_strayed || finger.has_pinched || finger.is_cancelled);
        self.free().find(rests).filter(|_| self.pair().is_none())
    }

    fn note_pinch(&mut self) {
        self.fingers.iter_mut().for_each(|finger| finger.has_pinched |= finger.is_free());
    }
}

fn cancel(finger: &mut Finger) {
    (finger.is_lifted, finger.is_cancelled) = (true, true);
}

pub(crate) fn pixels_between(from: (i32, i32), to: (i32, i32)) -> f32 {
    ((to.0 - from.0) as f32).hypot((to.1 - from.1) as f32)
}

#[cfg(test)]
mod tests {
    use super::TouchPhase::*;
    use super::*;
    use crate::view::input::{Action, Button, Device, Input, InputEvent};

    /// Ends the last frame, and begins one of a tenth of a second with these touches.
    fn frame(input: &mut Input, touches: &[(u32, TouchPhase, (i32, i32))]) {
        input.end_frame();
        input.elapsed = Duration::from_millis(100);
        touches.iter().for_each(|&(id, phase, at)| input.feed(InputEvent::touch(id, phase, at)));
    }

    #[test]
    fn a_tap_clicks_on_release_where_it_began() {
        let input = &mut Input::default();
        frame(input, &[(7, Start, (50, 50))]);
        assert!(!input.button_held(Button::Left) && input.touches().pressing() == Some((50, 50)));
        frame(input, &[(7, End, (56, 54))]);
        assert!(input.button_pressed(Button::Left));
        assert_eq!((input.pointer(), input.finger()), (Some((50, 50)), Some(44)));
        frame(input, &[]);
        assert_eq!((input.pointer(), input.button_held(Button::Left)), (None, false));
    }

    #[test]
    fn a_long_press_fires_once_hovers_and_never_clicks() {
        let input = &mut Input::default();
        frame(input, &[(0, Start, (50, 50))]);
        let fired = (0..9).filter(|_| {
            frame(input, &[]);
            input.touches().long_press().is_some()
        });
        assert_eq!(fired.count(), 1);
        frame(input, &[(0, End, (50, 50))]);
        assert_eq!((input.pointer(), input.button_pressed(Button::Left)), (Some((50, 50)), false));
    }

    #[test]
    fn a_drag_adds_up_and_never_clicks_even_if_it_returns() {
        let (input, mut drags) = (&mut Input::default(), Vec::new());
        for (phase, x) in [(Start, 50), (Move, 55), (Move, 80), (End, 51)] {
            frame(input, &[(0, phase, (x, 9))]);
            drags.extend(input.touches().drag().map(|drag| (drag.delta.0, drag.began, drag.ended)));
            assert!(!input.button_pressed(Button::Left));
        }
        assert_eq!(drags, [(30, true, false), (-29, false, true)]);
    }

    #[test]
    fn a_second_finger_cancels_a_drag_and_pinches_unless_the_first_is_claimed() {
        let input = &mut Input::default();
        frame(input, &[(0, Start, (60, 50)), (0, Move, (100, 50))]);
        frame(input, &[(1, Start, (200, 50))]);
        assert!(input.touches().drag().unwrap().cancelled);
        frame(input, &[(0, Move, (0, 50))]);
        let pinch = Pinch { centre: (100, 50), pan: (-50, 0), zoom: 2.0, began: false };
        assert_eq!((input.touches().pinch(), input.touches().drag()), (Some(pinch), None));
        frame(input, &[(1, End, (200, 50))]);
        assert!(!input.button_pressed(Button::Left));
        input.touches().fingers()[0].claim();
        frame(input, &[(1, Start, (200, 50)), (1, End, (200, 50))]);
        assert_eq!(input.touches().tap(), Some((200, 50)));
    }

    #[test]
    fn a_cancelled_finger_does_nothing_and_back_pauses_without_changing_the_device() {
        for loss in [InputEvent::FocusLost, InputEvent::touch(0, Cancel, (0, 0))] {
            let [start, end] = [Start, End].map(|phase| InputEvent::touch(0, phase, (5, 5)));
            let mut input = Input::from_events([start, loss, end, InputEvent::Back]);
            assert!(!input.button_pressed(Button::Left) && input.pressed(Action::Pause));
            input.end_frame();
            assert!(input.touches().fingers().is_empty() && input.device() == Device::Touch);
        }
    }
}
