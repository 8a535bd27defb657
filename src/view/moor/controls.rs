//! Turns a frame's input into the moor's commands.

use super::MoorView;
use super::hud::SLOTS;
use super::pick::pick;
use crate::content::Rules;
use crate::content::units::Length;
use crate::sim::moor::{Hunt, MoorStage};
use crate::sim::skirmish::Point;
use crate::sim::{Command, Target};
use crate::view::controls::{CombatControls, aimed_enemy};
use crate::view::hud::ControlLabels;
use crate::view::input::{Action, Button, Input, Preferences};
use crate::view::pick::Pick;
use crate::view::place::ViewContext;

/// One frame of input, with all that is needed to read it.
struct MoorInputHandler<'a> {
    game: Hunt<'a>,
    rules: &'a Rules,
    input: &'a Input,
    controls: &'a mut CombatControls,
    is_dark: bool,
    pointed: Option<Pick>,
    commands: &'a mut Vec<Command>,
}

impl MoorView {
    /// Returns whether the menu should open.
    pub(super) fn read(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool {
        let Some(game) = world.game.hunt() else { return false };
        ControlLabels::refresh(&mut self.hud.labels, input, world.text);
        if game.moor.instinct.is_off != preferences.manual_night {
            commands.push(Command::Manual(preferences.manual_night));
        }
        self.play(input, game, world.rules, commands);
        self.controls.is_triggered(Action::Pause, input)
    }

    fn play(&mut self, input: &Input, game: Hunt, rules: &Rules, commands: &mut Vec<Command>) {
        let (moor, controls, Some(projection)) = (game.moor, &mut self.controls, self.projection) else {
            return;
        };
        let pointer = controls.watch_pointer(input, SLOTS, projection.size, game.ticks);
        self.hud.map_is_open ^= controls.is_triggered(Action::Map, input);
        match &moor.stage {
            MoorStage::Choosing(_) => commands.extend(self.hud.picker.control(input).map(Command::Choose)),
            MoorStage::Playing => {
                let pointed = pointer.and_then(|pointer| pick(moor, &projection, pointer));
                controls.hovered = pointed.and_then(|pick| pick.target);
                MoorInputHandler {
                    game,
                    rules,
                    input,
                    controls,
                    is_dark: moor.clock.is_dark(&rules.moor.hunt),
                    pointed,
                    commands,
                }
                .read();
            }
            MoorStage::Won | MoorStage::Lost => {}
        }
    }
}

impl MoorInputHandler<'_> {
    fn read(mut self) {
        let (moor, at) = (self.game.moor, self.game.moor.monster.body.at);
        let way = self.controls.steer(self.input, moor.monster.order, self.commands);
        let looked_at =
            way.and_then(|way| aimed_enemy(moor.knights.iter().map(|knight| knight.body.at), at, way));
        let gaze = self.pointed.map(|pick| pick.spot).or(looked_at);
        if gaze != moor.monster.gaze {
            self.commands.push(Command::Look(gaze));
        }
        self.read_actions(gaze.or(way.map(|way| at + way.times(self.rules.combat.moves.pounce.range))));
        match self.pointed {
            Some(pick) if self.input.button_pressed(Button::Left) => self.click(pick),
            Some(pick) => self.commands.extend(self.controls.follow(pick.spot, &moor.land.field)),
            None => {}
        }
        self.commands.extend(self.controls.eye_command(self.input, moor.monster.eye_shut));
    }

    fn read_actions(&mut self, aim: Option<Point>) {
        let (moor, is_triggered) = (self.game.moor, |action| self.controls.is_triggered(action, self.input));
        if is_triggered(Action::Strike) {
            // A swing from the keys finds the nearest knight itself.
            self.commands.push(Command::Strike(aim.filter(|_| self.is_dark || self.pointed.is_some())));
        }
        if is_triggered(Action::Power) || self.input.button_pressed(Button::Right) {
            self.commands.push(Command::Power(aim));
        }
        if is_triggered(Action::Use) {
            let is_at_hand = moor.fixture_within(self.rules.moor.monster.interactions.reach).is_some();
            let wanted = moor.instinct.last_looked_at.map(|(id, _)| id).or(moor.instinct.prey);
            self.commands
                .push(wanted.filter(|_| self.is_dark && !is_at_hand).map_or(Command::Use, Command::Mark));
        }
    }

    fn click(&mut self, pick: Pick) {
        let (moor, rules, spot) = (self.game.moor, &self.rules.combat.moves, pick.spot);
        let is_near = |range: Length| spot.is_within(range, moor.monster.body.at);
        let is_sheep = || moor.sheep.iter().any(|sheep| sheep.body.at.is_within(Length::tiles(0.8), spot));
        match pick.target {
            Some(Target::Enemy(id)) if self.is_dark => {
                let order =
                    if moor.instinct.is_off { Command::Approach(Target::Enemy(id)) } else { Command::Halt };
                self.commands.extend([order, Command::Mark(id)]);
                if moor.monster.dodges_ready(self.game.hero) > 0 && is_near(rules.pounce.range) {
                    self.commands.push(Command::Dodge(Some(spot)));
                }
            }
            _ if is_sheep() && is_near(Length::tiles(1.8)) => self.commands.push(Command::Strike(Some(spot))),
            _ => self.commands.push(self.controls.click(pick)),
        }
    }
}
