//! The touch controls of a fight. Each finger keeps the role of the place where it went down.

mod draw;
mod layout;

pub(super) use draw::{ButtonLook, disc_rows};
pub(crate) use layout::ThumbLayout;

use smallvec::SmallVec;

use super::input::{Action, Finger, pixels_between};

/// In fingers: a stick that leans less than this is at rest.
const STICK_DEAD_ZONE: f32 = 0.2;
/// In fingers: a thumb that leaves a button's press by the first aims, and cancels by coming back within the second.
const AIMS_FROM: f32 = 0.45;
const CANCELS_WITHIN: f32 = 0.3;

#[derive(Debug, Clone, Copy, PartialEq)]
enum ThumbRole {
    /// The centre follows a thumb that goes past the rim, so that turning round is always quick.
    Stick {
        centre: (f32, f32),
    },
    Button {
        action: Action,
        has_aimed: bool,
    },
    /// It is on the console, where it reads the mutations.
    Reader,
    World,
}

#[derive(Debug, Clone)]
struct Thumb {
    role: ThumbRole,
    finger: Finger,
    aim: Option<ThumbAim>,
}

/// A drag from a button.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct ThumbAim {
    /// Along the screen's axes, and 1 long.
    pub way: (f32, f32),
    /// From 0 to 1: how much of the move's range is asked for.
    pub share: f32,
}

/// What a finger on the world is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum WorldTouch {
    Tap,
    Rest,
    Drag,
}

#[derive(Debug, Default)]
pub(super) struct Thumbs {
    /// Those that are down, and those lifted in this frame.
    thumbs: SmallVec<[Thumb; 4]>,
    pub taps_to_move: bool,
}

impl Thumb {
    fn action(&self) -> Option<Action> {
        if let ThumbRole::Button { action, .. } = self.role { Some(action) } else { None }
    }

    /// A strike comes at once. Any other button waits for the release, since the thumb may yet aim or ask what it is.
    fn fires(&self) -> bool {
        let Finger { is_new, is_lifted, is_cancelled, has_rested, .. } = self.finger;
        match self.role {
            ThumbRole::Button { action: Action::Strike, .. } => is_new && !is_cancelled,
            _ if !is_lifted || is_cancelled => false,
            ThumbRole::Button { has_aimed: true, action } => self.aim.is_some() && is_aimed(action),
            _ => !has_rested,
        }
    }

    fn follow(&mut self, layout: ThumbLayout) {
        let (Finger { start, at, .. }, size) = (&self.finger, layout.finger as f32);
        match &mut self.role {
            ThumbRole::Stick { centre } => {
                let (right, down) = (at.0 as f32 - centre.0, at.1 as f32 - centre.1);
                let pull = (1.0 - layout.stick_radius() as f32 / right.hypot(down)).max(0.0);
                *centre = (centre.0 + right * pull, centre.1 + down * pull);
            }
            ThumbRole::Button { has_aimed, .. } => {
                let (length, least) = (pixels_between(*start, *at), CANCELS_WITHIN * size);
                *has_aimed |= length > AIMS_FROM * size;
                self.aim = (*has_aimed && length > least).then(|| ThumbAim {
                    way: ((at.0 - start.0) as f32 / length, (at.1 - start.1) as f32 / length),
                    share: ((length - least) / (layout.full_drag(*start, *at) - least)).clamp(0.2, 1.0),
                });
            }
            ThumbRole::Reader | ThumbRole::World => {}
        }
    }
}

fn is_aimed(action: Action) -> bool {
    matches!(action, Action::Strike | Action::Dodge | Action::Power | Action::Ability1 | Action::Ability2)
}

impl Thumbs {
    /// Claims this frame's fingers, so that no other screen reads them.
    pub fn read(&mut self, fingers: &[Finger], layout: ThumbLayout, has_bag: bool) {
        let mut known = std::mem::take(&mut self.thumbs);
        known.retain(|thumb| !thumb.finger.is_lifted);
        let role_of = |finger: &Finger| {
            let is_same = |thumb: &&Thumb| (thumb.finger.id, thumb.finger.start) == (finger.id, finger.start);
            known.iter().find(is_same).filter(|_| !finger.is_new).map(|thumb| thumb.role)
        };
        for finger in fingers {
            if let Some(role) = role_of(finger).or_else(|| self.first_role(finger, layout, has_bag)) {
                finger.claim();
                let mut thumb = Thumb { role, finger: finger.clone(), aim: None };
                thumb.follow(layout);
                self.thumbs.push(thumb);
            }
        }
    }

    /// A finger that went down on another screen can only steer, as a player may be holding that ready.
    fn first_role(&self, finger: &Finger, layout: ThumbLayout, has_bag: bool) -> Option<ThumbRole> {
        let (x, y) = finger.start;
        let role = match layout.button_at((x, y), has_bag) {
            Some(action) => ThumbRole::Button { action, has_aimed: false },
            None if super::hud::bar::between_orbs(layout.console()).contains(x, y) => ThumbRole::Reader,
            None if !self.taps_to_move && layout.is_stick_side((x, y)) && self.stick().is_none() => {
                return Some(ThumbRole::Stick { centre: (x as f32, y as f32) });
            }
            None => ThumbRole::World,
        };
        finger.is_new.then_some(role)
    }

    pub fn let_go(&mut self) {
        self.thumbs.clear();
    }

    /// Where the stick leans, along the screen's axes.
    pub fn direction(&self, finger_size: i32) -> Option<(f32, f32)> {
        let (centre, at) = self.stick()?;
        let (right, down) = (at.0 as f32 - centre.0, at.1 as f32 - centre.1);
        let length = right.hypot(down);
        (length > STICK_DEAD_ZONE * finger_size as f32).then(|| (right / length, down / length))
    }

    pub fn fires(&self, action: Action) -> bool {
        self.on(action).any(Thumb::fires)
    }

    pub fn holds(&self, action: Action) -> bool {
        self.on(action).any(|thumb| !thumb.finger.is_lifted)
    }

    /// The drag from an action's button, up to the frame of its release.
    pub fn aim(&self, action: Action) -> Option<ThumbAim> {
        self.on(action).find_map(|thumb| thumb.aim).filter(|_| is_aimed(action))
    }

    /// The button that is being dragged.
    pub fn aiming(&self) -> Option<(Action, ThumbAim)> {
        let mut held = self.down().filter_map(|thumb| thumb.action().zip(thumb.aim));
        held.find(|(action, _)| is_aimed(*action))
    }

    /// The button under a long press. Holding the strike is how one fights.
    pub fn asked_about(&self) -> Option<Action> {
        self.down().filter(|thumb| thumb.finger.has_rested).find_map(|thumb| match thumb.role {
            ThumbRole::Button { action, has_aimed: false } if action != Action::Strike => Some(action),
            _ => None,
        })
    }

    /// Where a finger is on the console.
    pub fn reading(&self) -> Option<(i32, i32)> {
        self.down().find(|thumb| thumb.role == ThumbRole::Reader).map(|thumb| thumb.finger.at)
    }

    /// A stick that never leaned was a tap or a long press like any other.
    pub fn on_world(&self) -> Option<((i32, i32), WorldTouch)> {
        self.thumbs.iter().rev().find_map(|Thumb { role, finger, .. }| {
            let touch = match (role, finger.has_strayed, finger.has_rested, finger.is_lifted) {
                (ThumbRole::Button { .. } | ThumbRole::Reader, ..) => return None,
                (ThumbRole::World, true, _, false) => return Some((finger.at, WorldTouch::Drag)),
                (_, false, true, false) => WorldTouch::Rest,
                (_, false, false, true) if !finger.is_cancelled => WorldTouch::Tap,
                _ => return None,
            };
            Some((finger.start, touch))
        })
    }

    /// The stick's centre, and its thumb.
    fn stick(&self) -> Option<((f32, f32), (i32, i32))> {
        self.down().find_map(|thumb| match thumb.role {
            ThumbRole::Stick { centre } => Some((centre, thumb.finger.at)),
            _ => None,
        })
    }

    fn down(&self) -> impl Iterator<Item = &Thumb> {
        self.thumbs.iter().filter(|thumb| !thumb.finger.is_lifted)
    }

    fn on(&self, action: Action) -> impl Iterator<Item = &Thumb> {
        self.thumbs.iter().filter(move |thumb| thumb.action() == Some(action))
    }
}
