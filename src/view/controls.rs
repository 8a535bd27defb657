//! The controls shared by the places with combat. Mouse, keyboard and pad each work alone, and can be mixed.

use super::hud::bar::{self, BarSlots};
use super::input::{Action, Button, Device, Input};
use super::iso;
use super::pick::Pick;
use crate::content::units::Length;
use crate::sim::skirmish::{Field, Heading, MoveOrder, Point};
use crate::sim::{Command, Target};

/// A mouse left still this long, while keys or a pad are in use, stops aiming.
const POINTER_IDLE_TICKS: u64 = 90;
/// Keys and sticks aim at the enemy nearest their line, within this angle and range.
const AIM_DEGREES: i32 = 32;
const AIM_RANGE: Length = Length::tiles(6.5);

#[derive(Debug, Default)]
pub(super) struct CombatControls {
    pub hovered_slot: Option<Action>,
    pub hovered: Option<Target>,
    pub steering: bool,
    /// The tick at which the mouse was last used, while it is still taken to be aiming.
    pointed_at: Option<u64>,
    /// The left button went down on open ground, so the monster follows the pointer.
    follows_pointer: bool,
    holding_shut: bool,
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
            [Button::Left, Button::Right].into_iter().any(|button| input.button_pressed(button));
        if input.device() == Device::Mouse && (input.pointer_moved() || is_clicking) {
            self.pointed_at = Some(now);
        } else if input.device() != Device::Mouse {
            self.pointed_at.take_if(|then| now - *then > POINTER_IDLE_TICKS);
        }
        self.follows_pointer &= input.button_held(Button::Left);
        let pointer = self.pointed_at.and(input.pointer());
        self.hovered_slot = pointer.and_then(|pointer| bar::slot_under(slots, pointer, frame));
        pointer.filter(|_| self.hovered_slot.is_none())
    }

    /// By its key or button, or by a click on its slot.
    pub fn is_triggered(&self, action: Action, input: &Input) -> bool {
        input.pressed(action) || self.is_clicked(action, input)
    }

    fn is_clicked(&self, slot: Action, input: &Input) -> bool {
        self.hovered_slot == Some(slot) && input.button_pressed(Button::Left)
    }

    /// Adds the movement command for the keys or the stick, and returns the direction of aim.
    pub fn steer(&mut self, input: &Input, order: MoveOrder, commands: &mut Vec<Command>) -> Option<Heading> {
        let direction = Some(input.direction()).filter(|&way| way != (0.0, 0.0)).map(iso::heading_of);
        match direction {
            Some(heading) => commands.push(Command::Steer(heading)),
            // The release of a key during a pause or a choice is never seen, so a steer order must be stopped here.
            None if matches!(order, MoveOrder::Steer(_)) || self.steering => commands.push(Command::Halt),
            None => {}
        }
        self.steering = direction.is_some();
        input.aim().map(iso::heading_of).or(direction)
    }

    /// The default command for a click.
    pub fn click(&mut self, Pick { target, spot }: Pick) -> Command {
        match target {
            _ if self.steering => Command::Strike(Some(spot)),
            Some(target) => Command::Approach(target),
            None => {
                self.follows_pointer = true;
                Command::GoTo(spot)
            }
        }
    }

    /// Follows the pointer while the button stays down.
    pub fn follow(&self, spot: Point, field: &Field) -> Option<Command> {
        (self.follows_pointer && field.is_open(spot)).then_some(Command::GoTo(spot))
    }

    /// A key or the middle button holds the eye shut. The slot in the bar toggles it, for a mouse with two buttons.
    pub fn eye_command(&mut self, input: &Input, is_shut: bool) -> Option<Command> {
        let is_held = input.held(Action::Shut) || input.button_held(Button::Middle);
        if std::mem::replace(&mut self.holding_shut, is_held) != is_held {
            return Some(Command::ShutEye(is_held));
        }
        self.is_clicked(Action::Shut, input).then_some(Command::ShutEye(!is_shut))
    }
}

/// The enemy that aim assist picks for this direction, if any.
pub(super) fn aimed_enemy(enemies: impl Iterator<Item = Point>, from: Point, way: Heading) -> Option<Point> {
    let in_cone = enemies.filter(|&enemy| {
        enemy.is_within(AIM_RANGE, from) && way.is_within(AIM_DEGREES, from.heading_to(enemy))
    });
    in_cone.min_by_key(|&enemy| {
        let distance = from.distance(enemy);
        distance + (from + way.times(distance)).distance(enemy) * 2
    })
}
