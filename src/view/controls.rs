//! The controls shared by the places with combat. Mouse, keyboard and pad each work alone, and can be mixed.

use super::camera::Projection;
use super::hud::bar::{self, BarSlots};
use super::input::{Action, Button, Device, Input};
use super::iso;
use super::pick::Pick;
use crate::content::Rules;
use crate::content::combat::Travel;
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
    /// Notes which slot of the bar is under the pointer. Returns the pointer if it is aiming at the world.
    pub fn watch_pointer(
        &mut self,
        input: &Input,
        slots: BarSlots,
        frame: (i32, i32),
        now: u64,
    ) -> Option<(i32, i32)> {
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

    /// By its key or button, or by a click on its slot.
    pub fn is_triggered(&self, action: Action, input: &Input) -> bool {
        input.pressed(action) || self.is_clicked(action, input)
    }

    fn is_clicked(&self, slot: Action, input: &Input) -> bool {
        self.hovered_slot == Some(slot) && input.button_pressed(Button::Left)
    }

    /// Adds the commands for walking, looking, every move, the potion and the eye.
    pub fn fight<A: Arena>(&mut self, frame: &FightInput<A>, commands: &mut Vec<Command>) {
        self.hovered = frame.pointed.and_then(|pick| pick.target);
        let is_tracking = frame.now.abs_diff(self.tracked_at) >= TRACKING_TICKS;
        if is_tracking {
            self.tracked_at = frame.now;
        }
        let way = self.steer(frame, is_tracking, commands);
        let (gaze, last_gaze) = (frame.gaze(way), frame.arena.monster().gaze);
        let has_moved = gaze.is_some() != last_gaze.is_some() || is_tracking && gaze != last_gaze;
        commands.extend(has_moved.then_some(Command::Look(gaze)));
        if let Some(pick) = frame.pointed {
            commands.extend(self.left_button(frame, pick, is_tracking));
        }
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
        let direction = Some(frame.input.direction()).filter(|&way| way != (0.0, 0.0)).map(iso::heading_of);
        let last = if let MoveOrder::Steer(last) = frame.arena.monster().order { Some(last) } else { None };
        let paced =
            |new| last.filter(|last| !is_tracking && last.is_within(TRACKING_DEGREES, new)).unwrap_or(new);
        let is_steered = self.steering || last.is_some();
        // The release of a key during a pause or a choice is never seen, so a steer order must be stopped here.
        commands.extend(direction.map(paced).map(Command::Steer).or(is_steered.then_some(Command::Halt)));
        self.steering = direction.is_some();
        self.steered_at = self.steering.then_some(frame.now).or(self.steered_at);
        self.steered_at.take_if(|then| frame.now - *then > STEERED_LATELY_TICKS);
        frame.input.aim().map(iso::heading_of).or(direction)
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
        let (pointed, is_triggered) =
            (frame.pointed.map(|pick| pick.spot), |action| self.is_triggered(action, input));
        let is_held = input.held(Action::Strike)
            || self.hovered_slot == Some(Action::Strike) && input.button_held(Button::Left);
        if is_triggered(Action::Strike) || is_held && monster.is_free() {
            commands.push(Command::Strike(frame.aim(monster.next_strike(frame.hero, frame.rules), way)));
        }
        if is_triggered(Action::Power) || input.button_pressed(Button::Middle) {
            commands.push(Command::Power(frame.aim(MoveId::power(is_night), way)));
        }
        for ((slot, action), turn) in (0..).zip(Action::ABILITIES).zip([1, -1]) {
            if is_triggered(action) || input.wheel().signum() == turn {
                commands.push(Command::Ability(slot, frame.aim(MoveId::Ability(slot), way)));
            }
        }
        // It comes last, so that of two presses in one frame it is the one that counts.
        if is_triggered(Action::Dodge) || input.button_pressed(Button::Right) {
            // An old order would walk the monster straight back into what it dodged.
            commands.extend((!self.steering).then_some(Command::Halt));
            let spot = pointed.filter(|_| !self.steering || input.button_pressed(Button::Right));
            commands.push(Command::Dodge(
                spot.or_else(|| frame.retreat().filter(|_| !self.steering && !is_night)),
            ));
        }
    }

    /// A key holds the eye shut, from the moment that it can be. The slot in the bar toggles it, for the mouse.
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

impl<A: Arena> FightInput<'_, A> {
    fn gaze(&self, way: Option<Heading>) -> Option<Point> {
        let monster = self.arena.monster();
        let way = way.or(monster.is_striking().then_some(monster.body.facing));
        self.pointed.map(|pick| pick.spot).or_else(|| self.aimed_enemy(way?, AIM_RANGE))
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
        self.aimed_enemy(way, kind.range.percent(150)).or(is_pointed.then_some(ahead))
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
    fn aimed_enemy(&self, way: Heading, range: Length) -> Option<Point> {
        let from = self.arena.monster().body.at;
        let spots = self.visible_enemies(range).map(|(_, at)| at);
        spots.filter(|&at| way.is_within(AIM_DEGREES, from.heading_to(at))).min_by_key(|&at| {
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
