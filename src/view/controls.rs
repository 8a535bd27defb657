//! The controls shared by the places with combat. Mouse, keyboard, pad and touch each work alone, and can be mixed.

use super::camera::Projection;
use super::fight::AimingMark;
use super::hud::bar::{self, BarSlots};
use super::input::{Action, Button, Device, Input, Preferences};
use super::iso;
use super::pick::Pick;
use super::thumbs::{ThumbAim, ThumbLayout, Thumbs, WorldTouch};
use crate::content::Rules;
use crate::content::combat::Travel;
use crate::content::effect::Effect;
use crate::content::units::Length;
use crate::sim::items::InventoryCommand;
use crate::sim::skirmish::{Arena, EnemyId, Heading, MoveId, MoveOrder, Point};
use crate::sim::{Command, Hero, Target};

/// A mouse left still this long, while keys or a pad are in use, stops aiming.
const POINTER_IDLE_TICKS: u64 = 90;
/// For this long after the keys have steered, the left button strikes and does not walk.
const STEERED_LATELY_TICKS: u64 = 120;
/// A pointer or a stick that keeps moving is followed only this often. Following each frame would plan a new route each
/// time, and make a replay several times as large.
const TRACKING_TICKS: u64 = 6;
/// A stick that turns further than this is followed at once.
const TRACKING_DEGREES: i32 = 12;
/// Keys and sticks aim at the enemy nearest their line, within this angle and range.
const AIM_DEGREES: i32 = 32;
const AIM_RANGE: Length = Length::tiles(6.5);
/// A thumb aims more exactly, and is helped less.
const THUMB_AIM_DEGREES: i32 = 10;
/// A held left button goes on to an enemy this near the monster.
const NEXT_FOE_RANGE: Length = Length::tiles(4.0);

/// What the left button does for as long as it stays down.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum MouseHold {
    #[default]
    Nothing,
    /// It went down on open ground, so the monster follows the pointer.
    Walk,
    /// It went down on an enemy, so the monster fights one after another.
    Hunt,
    /// The keys do the walking, so the monster strikes toward the pointer.
    Strike,
}

#[derive(Debug, Default)]
pub(super) struct CombatControls {
    pub hovered_slot: Option<Action>,
    pub hovered: Option<Target>,
    pub thumbs: Thumbs,
    pub aiming_mark: Option<AimingMark>,
    steering: bool,
    /// The ticks at which the keys or the stick last steered, and at which the mouse was last used, while those count.
    steered_at: Option<u64>,
    pointed_at: Option<u64>,
    hold: MouseHold,
    holding_shut: bool,
    /// The tick at which the pointer and the stick were last followed.
    tracked_at: u64,
}

/// One frame of input in a fight, with all that is needed to read it.
pub(super) struct FightInput<'a, A> {
    pub arena: &'a A,
    pub hero: &'a Hero,
    pub rules: &'a Rules,
    pub input: &'a Input,
    /// What the pointer is on, if it is aiming at the world.
    pub pointed: Option<Pick>,
    pub now: u64,
}

/// The ground under a pointer that is on an eyelid, where nothing can be picked but a move can still be aimed.
pub(super) fn pick_past_lids(projection: &Projection, pointer: (i32, i32)) -> Pick {
    Pick { target: None, spot: projection.ground(pointer) }
}

impl CombatControls {
    /// Gives each finger its role. Unless the fight `is_in_front`, they are left to the screen that covers it.
    pub fn watch_thumbs(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        slots: BarSlots,
        frame: (i32, i32),
        is_in_front: bool,
    ) {
        (self.thumbs.taps_to_move, self.aiming_mark) = (preferences.touch.tap_to_move, None);
        match input.finger().filter(|_| is_in_front) {
            Some(finger) => {
                let layout = ThumbLayout::new(frame, finger, preferences.touch);
                self.thumbs.read(input.touches().fingers(), layout, slots.contains(&Action::Inventory));
            }
            None => self.thumbs.let_go(),
        }
    }

    /// Notes which slot of the bar is under the pointer. Returns the pointer if it is aiming at the world.
    pub fn watch_pointer(
        &mut self,
        input: &Input,
        slots: BarSlots,
        frame: (i32, i32),
        now: u64,
    ) -> Option<(i32, i32)> {
        if input.finger().is_some() {
            (self.hovered_slot, self.pointed_at, self.hold) =
                (self.thumbs.asked_about(), None, MouseHold::Nothing);
            return self.thumbs.on_world().map(|(at, _)| at);
        }
        let is_clicking =
            [Button::Left, Button::Right, Button::Middle].into_iter().any(|button| input.button_held(button));
        if input.pointer_moved() || is_clicking || input.wheel() != 0 {
            self.pointed_at = Some(now);
        } else if input.device() != Device::Mouse {
            self.pointed_at.take_if(|then| now - *then > POINTER_IDLE_TICKS);
        }
        if !input.button_held(Button::Left) {
            self.let_go();
        }
        // A button that is held in the world does not stop working when the pointer strays over the bar.
        let (pointer, is_free) = (self.pointed_at.and(input.pointer()), self.hold == MouseHold::Nothing);
        self.hovered_slot =
            pointer.filter(|_| is_free).and_then(|pointer| bar::slot_under(slots, pointer, frame));
        pointer.filter(|_| self.hovered_slot.is_none())
    }

    /// Ends whatever the held left button is doing.
    pub fn let_go(&mut self) {
        self.hold = MouseHold::Nothing;
    }

    /// By its key or button, or by a click on its slot, or by a thumb.
    pub fn is_triggered(&self, action: Action, input: &Input) -> bool {
        input.pressed(action) || self.is_clicked(action, input)
    }

    /// Whether the pointer clicks, or a finger taps the world.
    pub fn clicks(&self, input: &Input) -> bool {
        match input.finger() {
            Some(_) => matches!(self.thumbs.on_world(), Some((_, WorldTouch::Tap))),
            None => input.button_pressed(Button::Left),
        }
    }

    fn is_clicked(&self, slot: Action, input: &Input) -> bool {
        match input.finger() {
            Some(_) => self.thumbs.fires(slot),
            None => self.hovered_slot == Some(slot) && input.button_pressed(Button::Left),
        }
    }

    /// Adds the commands for walking, looking, every move, the potion and the eye.
    pub fn fight<A: Arena>(&mut self, frame: &FightInput<A>, commands: &mut Vec<Command>) {
        let touch = self.thumbs.on_world().map(|(_, touch)| touch);
        let hovers = touch.is_none_or(|touch| touch == WorldTouch::Rest);
        self.hovered = frame.pointed.and_then(|pick| pick.target).filter(|_| hovers);
        let is_tracking = frame.now.abs_diff(self.tracked_at) >= TRACKING_TICKS;
        if is_tracking {
            self.tracked_at = frame.now;
        }
        let way = self.steer(frame, is_tracking, commands);
        let (gaze, last_gaze) = (frame.gaze(way), frame.arena.monster().gaze);
        let has_moved = gaze.is_some() != last_gaze.is_some() || is_tracking && gaze != last_gaze;
        commands.extend(has_moved.then_some(Command::Look(gaze)));
        if let Some(pick) = frame.pointed {
            commands.extend(match touch {
                Some(touch) => self.touch_world(frame, pick, touch, is_tracking),
                None => self.left_button(frame, pick, is_tracking),
            });
        }
        self.aiming_mark = self.thumbs.aiming().and_then(|(action, aim)| {
            let id = frame.move_of(action)?;
            Some(AimingMark { id, offset: frame.dragged_to(id, aim)? - frame.arena.monster().body.at })
        });
        self.read_moves(frame, way, commands);
        let drinks = self.is_triggered(Action::Drink, frame.input);
        commands.extend(drinks.then_some(Command::Inventory(InventoryCommand::Drink)));
        commands.extend(self.eye_command(frame));
    }

    /// Adds the movement command for the keys or the stick, and returns the direction of aim.
    fn steer<A: Arena>(
        &mut self,
        frame: &FightInput<A>,
        is_tracking: bool,
        commands: &mut Vec<Command>,
    ) -> Option<Heading> {
        let by_thumb = frame.input.finger().and_then(|size| self.thumbs.direction(size));
        let direction =
            Some(frame.input.direction()).filter(|&way| way != (0.0, 0.0)).or(by_thumb).map(iso::heading_of);
        let last = if let MoveOrder::Steer(last) = frame.arena.monster().order { Some(last) } else { None };
        let paced =
            |new| last.filter(|last| !is_tracking && last.is_within(TRACKING_DEGREES, new)).unwrap_or(new);
        let is_steered = self.steering || last.is_some();
        // The release of a key during a pause or a choice is never seen, so a steer order must be stopped here.
        commands.extend(direction.map(paced).map(Command::Steer).or(is_steered.then_some(Command::Halt)));
        self.steering = direction.is_some();
        self.steered_at = self.steering.then_some(frame.now).or(self.steered_at);
        self.steered_at.take_if(|then| frame.now - *then > STEERED_LATELY_TICKS);
        let dragged = self.thumbs.aiming().map(|(_, aim)| heading_of_drag(aim));
        frame.input.aim().map(iso::heading_of).or(dragged).or(direction)
    }

    /// A tap goes to a thing and deals with it. The ground is walked to only by a player who has no stick.
    fn touch_world<A: Arena>(
        &self,
        frame: &FightInput<A>,
        Pick { target, spot }: Pick,
        touch: WorldTouch,
        is_tracking: bool,
    ) -> Option<Command> {
        match (touch, target) {
            (WorldTouch::Tap, Some(Target::Enemy(_))) if self.steering => Some(Command::Strike(Some(spot))),
            _ if self.steering => None,
            (WorldTouch::Tap, Some(target)) => Some(Command::Approach(target)),
            _ if !self.thumbs.taps_to_move => None,
            (WorldTouch::Tap, None) => Some(Command::GoTo(spot)),
            (WorldTouch::Rest, Some(_)) => None,
            _ => (is_tracking && frame.arena.field().is_open(spot)).then_some(Command::GoTo(spot)),
        }
    }

    fn left_button<A: Arena>(
        &mut self,
        frame: &FightInput<A>,
        Pick { target, spot }: Pick,
        is_tracking: bool,
    ) -> Option<Command> {
        let monster = frame.arena.monster();
        if frame.input.button_pressed(Button::Left) {
            let (hold, command) = match target {
                Some(target @ (Target::Fixture(_) | Target::Pile(..))) if !self.steering => {
                    (MouseHold::Nothing, Command::Approach(target))
                }
                _ if self.steered_at.is_some() => (MouseHold::Strike, Command::Strike(Some(spot))),
                Some(target) => (MouseHold::Hunt, Command::Approach(target)),
                None => (MouseHold::Walk, Command::GoTo(spot)),
            };
            self.hold = hold;
            return Some(command);
        }
        match self.hold {
            MouseHold::Nothing => None,
            hold if hold == MouseHold::Strike || self.steering => {
                self.hold = MouseHold::Strike;
                monster.is_free().then_some(Command::Strike(Some(spot)))
            }
            MouseHold::Hunt if matches!(monster.order, MoveOrder::Approach(_)) => None,
            MouseHold::Hunt => frame.next_foe(spot).map(|id| Command::Approach(Target::Enemy(id))),
            _ => (is_tracking && frame.arena.field().is_open(spot)).then_some(Command::GoTo(spot)),
        }
    }

    fn read_moves<A: Arena>(&self, frame: &FightInput<A>, way: Option<Heading>, commands: &mut Vec<Command>) {
        let (input, monster, is_night) =
            (frame.input, frame.arena.monster(), frame.arena.is_night(frame.rules));
        let (by_touch, is_triggered) = (input.finger().is_some(), |action| self.is_triggered(action, input));
        let pointed = frame.pointed.filter(|_| !by_touch).map(|pick| pick.spot);
        let dragged = |action| frame.dragged_to(frame.move_of(action)?, self.thumbs.aim(action)?);
        // A button that is only tapped leaves the move to find the nearest enemy.
        let aim = |action| if by_touch { dragged(action) } else { frame.aim(frame.move_of(action)?, way) };
        let is_held = input.held(Action::Strike)
            || self.thumbs.holds(Action::Strike)
            || self.hovered_slot == Some(Action::Strike) && input.button_held(Button::Left);
        if is_triggered(Action::Strike) || is_held && monster.is_free() {
            commands.push(Command::Strike(aim(Action::Strike)));
        }
        if is_triggered(Action::Power) || input.button_pressed(Button::Middle) {
            commands.push(Command::Power(aim(Action::Power)));
        }
        for ((slot, action), turn) in (0..).zip(Action::ABILITIES).zip([1, -1]) {
            if is_triggered(action) || input.wheel().signum() == turn {
                commands.push(Command::Ability(slot, aim(action)));
            }
        }
        // It comes last, so that of two presses in one frame it is the one that counts.
        if is_triggered(Action::Dodge) || input.button_pressed(Button::Right) {
            // An old order would walk the monster straight back into what it dodged.
            commands.extend((!self.steering).then_some(Command::Halt));
            let spot = pointed.filter(|_| !self.steering || input.button_pressed(Button::Right));
            let spot = spot.or_else(|| dragged(Action::Dodge));
            commands.push(Command::Dodge(
                spot.or_else(|| frame.retreat().filter(|_| !self.steering && !is_night)),
            ));
        }
    }

    /// A key holds the eye shut, from the moment that it can be. Its slot or button toggles it.
    fn eye_command<A: Arena>(&mut self, frame: &FightInput<A>) -> Option<Command> {
        let is_held = frame.input.held(Action::Shut) && frame.arena.is_night(frame.rules);
        if std::mem::replace(&mut self.holding_shut, is_held) != is_held {
            return Some(Command::ShutEye(is_held));
        }
        // By day a press is sent only to be refused, which says why.
        let is_asked =
            self.is_clicked(Action::Shut, frame.input) || !is_held && frame.input.pressed(Action::Shut);
        is_asked.then_some(Command::ShutEye(!frame.arena.monster().eye_shut))
    }
}

/// Unlike a stick's, it is just where the thumb points, since its mark is seen.
fn heading_of_drag(ThumbAim { way: (right, down), .. }: ThumbAim) -> Heading {
    Heading::of(iso::unproject((right * 64.0, down * 64.0)))
}

impl<A: Arena> FightInput<'_, A> {
    fn move_of(&self, action: Action) -> Option<MoveId> {
        let is_night = self.arena.is_night(self.rules);
        Some(match action {
            Action::Strike => self.arena.monster().next_strike(self.hero, self.rules),
            Action::Dodge => MoveId::dodge(is_night),
            Action::Power => MoveId::power(is_night),
            Action::Ability1 => MoveId::Ability(0),
            Action::Ability2 => MoveId::Ability(1),
            _ => return None,
        })
    }

    /// A move that lands on a spot goes as far as the thumb asks. Any other goes all the way, and favours an enemy.
    fn dragged_to(&self, id: MoveId, aim: ThumbAim) -> Option<Point> {
        let (kind, way, from) =
            (id.of(self.hero, self.rules)?, heading_of_drag(aim), self.arena.monster().body.at);
        let lands = |effect: &Effect| matches!(effect, Effect::Eruption(_) | Effect::Zone(_));
        if kind.is_leap() || kind.effects.iter().any(lands) {
            return Some(from + way.times(kind.range.percent((100.0 * aim.share) as i32)));
        }
        let enemy = self.aimed_enemy(way, kind.range, THUMB_AIM_DEGREES).filter(|_| !id.is_dodge());
        Some(enemy.unwrap_or(from + way.times(kind.range)))
    }

    fn gaze(&self, way: Option<Heading>) -> Option<Point> {
        let monster = self.arena.monster();
        let way = way.or(monster.is_striking().then_some(monster.body.facing));
        self.pointed.map(|pick| pick.spot).or_else(|| self.aimed_enemy(way?, AIM_RANGE, AIM_DEGREES))
    }

    /// With `None`, the move finds the nearest enemy itself.
    fn aim(&self, id: MoveId, way: Option<Heading>) -> Option<Point> {
        if let Some(pick) = self.pointed {
            return Some(pick.spot);
        }
        let (kind, way) = (id.of(self.hero, self.rules)?, way?);
        // Walking away from a foe still attacks it, but a leap or the right stick goes where it points.
        let is_pointed =
            self.input.aim().is_some() || matches!(kind.travel, Some(Travel::Leap | Travel::Dash(_)));
        let ahead = self.arena.monster().body.at + way.times(kind.range);
        self.aimed_enemy(way, kind.range.percent(150), AIM_DEGREES).or(is_pointed.then_some(ahead))
    }

    /// Where a lurch with no direction goes: away from the nearest enemy, whom the monster is likely to be facing.
    fn retreat(&self) -> Option<Point> {
        let at = self.arena.monster().body.at;
        self.arena.nearest_enemy(NEXT_FOE_RANGE).map(|enemy| at + (at - enemy.body.at))
    }

    fn visible_enemies(&self, range: Length) -> impl Iterator<Item = (EnemyId, Point)> {
        let from = self.arena.monster().body.at;
        let all = self.arena.enemies().iter().map(|enemy| (enemy.id, enemy.body.at));
        all.filter(move |&(_, at)| at.is_within(range, from) && self.arena.is_in_sight(from, at))
    }

    /// The enemy that aim assist picks for this direction, if any.
    fn aimed_enemy(&self, way: Heading, range: Length, degrees: i32) -> Option<Point> {
        let from = self.arena.monster().body.at;
        let spots = self.visible_enemies(range).map(|(_, at)| at);
        spots.filter(|&at| way.is_within(degrees, from.heading_to(at))).min_by_key(|&at| {
            let distance = from.distance(at);
            distance + (from + way.times(distance)).distance(at) * 2
        })
    }

    /// The enemy under the pointer, or else a near one, by preference on the pointer's side.
    fn next_foe(&self, pointer: Point) -> Option<EnemyId> {
        if let Some(Target::Enemy(id)) = self.pointed.and_then(|pick| pick.target) {
            return Some(id);
        }
        let from = self.arena.monster().body.at;
        let near = self.visible_enemies(NEXT_FOE_RANGE);
        near.min_by_key(|&(_, at)| at.distance(from) * 2 + at.distance(pointer)).map(|(id, _)| id)
    }
}
