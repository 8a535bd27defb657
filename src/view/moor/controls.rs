//! Turns a frame's input into the moor's commands.

use super::MoorView;
use super::hud::SLOTS;
use super::pick::pick;
use crate::content::units::Length;
use crate::sim::moor::{Moor, MoorStage};
use crate::sim::skirmish::Arena;
use crate::sim::{Command, Target};
use crate::view::controls::{FightInput, pick_past_lids};
use crate::view::hud::ControlLabels;
use crate::view::input::{Action, Input, Preferences};
use crate::view::place::ViewContext;

/// A click this near a sheep strikes at it, if the monster is within the second distance.
const SHEEP_RADIUS: Length = Length::tiles(0.8);
const SHEEP_RANGE: Length = Length::tiles(1.8);

impl MoorView {
    /// Returns whether the menu should open.
    pub(super) fn read(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool {
        ControlLabels::refresh(&mut self.hud.labels, input, world.text);
        let (Some(game), Some(projection)) = (world.game.hunt(), self.projection) else {
            return input.pressed(Action::Pause);
        };
        let (moor, hero, rules) = (game.moor, game.hero, world.rules);
        if moor.instinct.is_off != preferences.manual_night {
            commands.push(Command::Manual(preferences.manual_night));
        }
        let is_in_front = !matches!(moor.stage, MoorStage::Choosing(_));
        self.controls.watch_thumbs(input, preferences, SLOTS, projection.size, is_in_front);
        let pointer = self.controls.watch_pointer(input, SLOTS, projection.size, game.ticks);
        self.hud.pointer = pointer;
        match &moor.stage {
            MoorStage::Choosing(_) => {
                self.controls.hovered_slot = None;
                commands.extend(self.hud.picker.control(input).map(Command::Choose));
            }
            MoorStage::Playing => {
                let closes_map =
                    self.hud.map_is_open && input.finger().is_some() && self.controls.clicks(input);
                self.hud.map_is_open ^= closes_map || self.controls.is_triggered(Action::Map, input);
                let pointed = pointer.filter(|_| !closes_map).map(|pointer| {
                    pick(moor, &projection, pointer, input.finger())
                        .unwrap_or_else(|| pick_past_lids(&projection, pointer))
                });
                self.play(
                    &FightInput { arena: moor, hero, rules, input, pointed, now: game.ticks },
                    commands,
                );
            }
            MoorStage::Won | MoorStage::Lost => {}
        }
        self.controls.is_triggered(Action::Pause, input)
    }

    fn play(&mut self, frame: &FightInput<Moor>, commands: &mut Vec<Command>) {
        let (moor, is_night) = (frame.arena, frame.arena.is_night(frame.rules));
        self.controls.fight(frame, commands);
        if self.controls.is_triggered(Action::Use, frame.input) {
            let is_at_hand = moor.fixture_within(frame.rules.moor.monster.interactions.reach).is_some();
            let prey = moor.instinct.last_looked_at.map(|(id, _)| id).or(moor.instinct.prey);
            commands.push(prey.filter(|_| is_night && !is_at_hand).map_or(Command::Use, Command::Mark));
        }
        let Some(click) = frame.pointed.filter(|_| self.controls.clicks(frame.input)) else { return };
        let is_sheep = || moor.sheep.iter().any(|sheep| sheep.body.at.is_within(SHEEP_RADIUS, click.spot));
        match click.target {
            Some(Target::Enemy(id)) if is_night => commands.push(Command::Mark(id)),
            None if click.spot.is_within(SHEEP_RANGE, moor.monster.body.at) && is_sheep() => {
                self.controls.let_go();
                commands.extend([Command::Halt, Command::Strike(Some(click.spot))]);
            }
            _ => {}
        }
    }
}
