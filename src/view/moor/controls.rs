//! Turns a frame's input into commands. Mouse, keyboard and pad are each enough alone, and mix freely.

use super::MoorView;
use super::hud::Slot;
use super::pick::{Pick, pick};
use crate::content::Text;
use crate::content::moor::MoorRules;
use crate::content::units::Length;
use crate::sim::moor::{Knight, Moor, Stage};
use crate::sim::skirmish::{Order, Heading, Point};
use crate::sim::{Command, Game, Target};
use crate::view::input::{Action, Button, Device, Input, Preferences};
use crate::view::iso;

/// A mouse left still this long, while keys or a pad are in use, stops aiming the eye.
const POINTER_PATIENCE_TICKS: u64 = 90;
/// Keys and sticks look at the knight nearest their line, within this angle and range.
const GAZE_DEGREES: i32 = 32;
const GAZE_RANGE: Length = Length::tiles(6.5);

#[derive(Debug, Default)]
pub(super) struct Controls {
    /// The tick at which the mouse was last used, while it is still taken to be aiming.
    pointed_at: Option<u64>,
    pub hovered_slot: Option<Slot>,
    hovered: Option<Target>,
    /// The left button went down on open ground, so the monster follows the pointer.
    leading: bool,
    steering: bool,
    holding_shut: bool,
}

impl Controls {
    pub fn is_pointing(&self) -> bool {
        self.pointed_at.is_some()
    }

    pub fn hovered_spot(&self, moor: &Moor) -> Option<Point> {
        match self.hovered? {
            Target::Foe(id) => moor.knight(id).map(|knight| knight.body.at),
            Target::Fixture(id) => moor.fixture(id).map(|fixture| fixture.at),
        }
    }

    fn watch_pointer(&mut self, input: &Input, now: u64) {
        let is_clicking =
            [Button::Left, Button::Right].into_iter().any(|button| input.button_pressed(button));
        if input.device() == Device::Mouse && (input.pointer_moved() || is_clicking) {
            self.pointed_at = Some(now);
        } else if input.device() != Device::Mouse {
            self.pointed_at.take_if(|then| now - *then > POINTER_PATIENCE_TICKS);
        }
    }
}

/// One frame of input, with all that is needed to read it.
struct Reading<'a> {
    game: &'a Game,
    rules: &'a MoorRules,
    input: &'a Input,
    is_dark: bool,
    pointed: Option<Pick>,
    clicked_slot: Option<Slot>,
    commands: &'a mut Vec<Command>,
}

impl MoorView {
    /// Adds this frame's commands, and says whether the menu was asked for.
    pub fn control(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        (game, rules, text): (&Game, &MoorRules, &Text),
        commands: &mut Vec<Command>,
    ) -> bool {
        let (moor, controls) = (&game.moor, &mut self.controls);
        controls.watch_pointer(input, game.ticks);
        self.overlay.learn_labels(input, text);
        let Some(lens) = self.lens else { return false };
        let pointer = input.pointer().filter(|_| controls.is_pointing());
        controls.hovered_slot = pointer.and_then(|pointer| Slot::under(pointer, lens.size));
        let clicked_slot = controls.hovered_slot.filter(|_| input.button_pressed(Button::Left));
        if input.pressed(Action::Map) || clicked_slot == Some(Slot::Map) {
            self.overlay.toggle_map();
        }
        if moor.monster.manual != preferences.manual_night {
            commands.push(Command::Manual(preferences.manual_night));
        }
        match &moor.stage {
            Stage::Choosing(offer) => commands.extend(self.overlay.choice.control(input, offer.len())),
            Stage::Playing => {
                let on_world = pointer.filter(|_| controls.hovered_slot.is_none());
                let pointed = on_world.and_then(|pointer| pick(moor, &lens, pointer));
                controls.hovered = pointed.and_then(|pick| pick.target);
                let is_dark = moor.clock.is_dark(&rules.hunt);
                Reading { game, rules, input, is_dark, pointed, clicked_slot, commands }.read(controls);
            }
            Stage::Won | Stage::Lost => {}
        }
        clicked_slot == Some(Slot::Menu)
    }

    /// Which of the mutations on offer is picked out.
    pub fn choice_focus(&self) -> usize {
        self.overlay.choice.focus()
    }

    /// Whether the pointer is now the eye's gaze.
    pub fn is_gazing(&self, game: &Game, rules: &MoorRules) -> bool {
        game.moor.stage == Stage::Playing
            && game.moor.clock.is_dark(&rules.hunt)
            && self.controls.hovered_slot.is_none()
    }
}

impl Reading<'_> {
    fn read(mut self, controls: &mut Controls) {
        let direction = Some(self.input.direction()).filter(|&way| way != (0.0, 0.0)).map(iso::heading_of);
        match direction {
            Some(heading) => self.commands.push(Command::Steer(heading)),
            // A key let go during a pause or a choice was never seen to rise.
            None if matches!(self.game.moor.monster.order, Order::Steer(_)) || controls.steering => {
                self.commands.push(Command::Halt);
            }
            None => {}
        }
        controls.steering = direction.is_some();

        let way = self.input.aim().map(iso::heading_of).or(direction);
        let looked_at = way.and_then(|way| self.knight_along(way)).map(|knight| knight.body.at);
        let gaze = self.pointed.map(|pick| pick.spot).or(looked_at);
        if gaze != self.game.moor.monster.gaze {
            self.commands.push(Command::Look(gaze));
        }
        let ahead =
            way.map(|way| self.game.moor.monster.body.at + way.times(self.rules.monster.pounce.range));
        self.read_actions(gaze.or(ahead));
        self.read_left_button(controls);
        self.read_eyelid(controls);
    }

    fn knight_along(&self, way: Heading) -> Option<&Knight> {
        let (moor, at) = (&self.game.moor, self.game.moor.monster.body.at);
        let in_cone = moor.knights.iter().filter(|knight| {
            knight.body.at.is_within(GAZE_RANGE, at)
                && way.is_within(GAZE_DEGREES, at.heading_to(knight.body.at))
        });
        in_cone.min_by_key(|knight| {
            let distance = at.distance(knight.body.at);
            distance + (at + way.times(distance)).distance(knight.body.at) * 2
        })
    }

    fn is_pressed(&self, action: Action, slot: Slot) -> bool {
        self.input.pressed(action) || self.clicked_slot == Some(slot)
    }

    fn read_actions(&mut self, aim: Option<Point>) {
        let moor = &self.game.moor;
        if self.is_pressed(Action::Strike, Slot::Strike) {
            // A swing from the keys finds the nearest knight itself.
            self.commands.push(Command::Strike(aim.filter(|_| self.is_dark || self.pointed.is_some())));
        }
        if self.is_pressed(Action::Power, Slot::Power) || self.input.button_pressed(Button::Right) {
            self.commands.push(Command::Power(aim));
        }
        if self.is_pressed(Action::Use, Slot::Use) {
            let is_at_hand = moor.fixture_within(self.rules.monster.chores.reach).is_some();
            let wanted = moor.monster.glimpsed.map(|(id, _)| id).or(moor.monster.prey);
            self.commands
                .push(wanted.filter(|_| self.is_dark && !is_at_hand).map_or(Command::Use, Command::Mark));
        }
    }

    fn read_left_button(&mut self, controls: &mut Controls) {
        controls.leading &= self.input.button_held(Button::Left);
        let Some(Pick { target, spot }) = self.pointed else { return };
        let (moor, rules) = (&self.game.moor, &self.rules.monster);
        if !self.input.button_pressed(Button::Left) {
            if controls.leading && moor.land.field.is_open(spot) {
                self.commands.push(Command::GoTo(spot));
            }
            return;
        }
        let is_near = |range: Length| spot.is_within(range, moor.monster.body.at);
        let is_sheep = || moor.sheep.iter().any(|sheep| sheep.body.at.is_within(Length::tiles(0.8), spot));
        match target {
            Some(Target::Foe(id)) if self.is_dark => {
                let order =
                    if moor.monster.manual { Command::Approach(Target::Foe(id)) } else { Command::Halt };
                self.commands.extend([order, Command::Mark(id)]);
                if moor.monster.pounces_ready(&self.game.hero) > 0 && is_near(rules.pounce.range) {
                    self.commands.push(Command::Strike(Some(spot)));
                }
            }
            _ if controls.steering || is_sheep() && is_near(rules.swing.blow.reach.percent(140)) => {
                self.commands.push(Command::Strike(Some(spot)));
            }
            Some(target) => self.commands.push(Command::Approach(target)),
            None => {
                controls.leading = true;
                self.commands.push(Command::GoTo(spot));
            }
        }
    }

    /// A key or the middle button holds the eye shut. The slot in the bar latches it, for a mouse with two buttons.
    fn read_eyelid(&mut self, controls: &mut Controls) {
        let is_held = self.input.held(Action::Shut) || self.input.button_held(Button::Middle);
        if std::mem::replace(&mut controls.holding_shut, is_held) != is_held {
            self.commands.push(Command::ShutEye(is_held));
        } else if self.clicked_slot == Some(Slot::Shut) {
            self.commands.push(Command::ShutEye(!self.game.moor.monster.eye_shut));
        }
    }
}
