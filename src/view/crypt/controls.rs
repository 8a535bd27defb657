//! Turns a frame's input into the crypt's commands.

use super::CryptView;
use super::hud::{ResultsChoice, SLOTS};
use crate::content::Rules;
use crate::content::units::{Length, TILE};
use crate::sim::crypt::level::{centre_of, tile_of};
use crate::sim::crypt::{Crypt, CryptFixtureKind, CryptRef, CryptStage};
use crate::sim::skirmish::Point;
use crate::sim::{Command, Target};
use crate::view::camera::Projection;
use crate::view::controls::FightInput;
use crate::view::hud::{self, ControlLabels};
use crate::view::input::{Action, Input, Preferences};
use crate::view::pick::{Hitbox, LOW_HITBOX, Pick, TALL_HITBOX, pick};
use crate::view::place::ViewContext;

const TORCH: Hitbox = (7, 12);
const DOORWAY: Hitbox = (18, 30);
/// How far from an offer the monster stops to read it.
const READING_DISTANCE: Length = Length::tiles(0.8);

impl CryptView {
    /// Returns whether the menu should open.
    pub(super) fn read(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool {
        ControlLabels::refresh(&mut self.hud.labels, input, world.text);
        let (Some(game), rules) = (world.game.in_crypt(), world.rules) else { return false };
        let Some(projection) = self.projection else { return input.pressed(Action::Pause) };
        self.controls.watch_thumbs(input, preferences, SLOTS, projection.size, !game.crypt.is_waiting());
        self.hud.pointer = self.controls.watch_pointer(input, SLOTS, projection.size, game.ticks);
        self.controls.hovered = None;
        self.controls.hovered_slot.take_if(|_| game.crypt.is_waiting());
        match (&game.crypt.stage, game.crypt.browsing) {
            (CryptStage::Playing, Some(tile)) => {
                commands.extend(self.inventory.read(input, game.hero, game.crypt.floor.piles.items_at(tile)));
                return false;
            }
            (CryptStage::Playing, None) => self.play(input, game, rules, &projection, commands),
            (CryptStage::Won(report), _) => match self.hud.results_choice(input, report) {
                Some(ResultsChoice::Quest(index)) => commands.push(Command::Choose(index)),
                Some(ResultsChoice::Leave) if game.has_home => commands.push(Command::GoHome),
                Some(ResultsChoice::Leave) => return true,
                None => {}
            },
            (CryptStage::Lost, _) => {}
        }
        self.controls.is_triggered(Action::Pause, input)
    }

    fn play(
        &mut self,
        input: &Input,
        game: CryptRef,
        rules: &Rules,
        projection: &Projection,
        commands: &mut Vec<Command>,
    ) {
        let (pointer, (width, _)) = (self.hud.pointer, projection.size);
        let is_on_map =
            pointer.is_some_and(|(x, y)| self.hud.map_is_open || hud::minimap_rect(width).contains(x, y));
        self.hud.map_is_open ^=
            self.controls.is_triggered(Action::Map, input) || is_on_map && self.controls.clicks(input);
        let pointed = pointer
            .filter(|_| !is_on_map)
            .and_then(|pointer| self.pick(game.crypt, projection, pointer, input.finger()));
        let frame = FightInput { arena: game.crypt, hero: game.hero, rules, input, pointed, now: game.ticks };
        self.controls.fight(&frame, commands);
        if input.finger().is_some() {
            commands.iter_mut().for_each(|command| read_before_paying(command, game.crypt, rules));
        }
        commands.extend(self.controls.is_triggered(Action::Use, input).then_some(Command::Use));
        commands
            .extend(self.controls.is_triggered(Action::Inventory, input).then_some(Command::Browse(true)));
    }

    fn pick(
        &self,
        crypt: &Crypt,
        projection: &Projection,
        pointer: (i32, i32),
        finger: Option<i32>,
    ) -> Option<Pick> {
        let floor = &crypt.floor;
        let creatures = floor.creatures.iter().map(|creature| {
            let half_width = TALL_HITBOX.0.max(creature.body.radius.0 * 56 / TILE);
            (Target::Enemy(creature.id), creature.body.at, (half_width, half_width * 4 / 3))
        });
        let fixtures = floor.numbered_fixtures().enumerate().filter(|(_, (_, fixture))| {
            fixture.is_usable() || matches!(fixture.kind, CryptFixtureKind::Door(_)) && !fixture.done
        });
        let fixtures = fixtures.filter(|(_, (_, fixture))| floor.is_seen(tile_of(fixture.at))).map(
            |(index, (id, fixture))| {
                let (at, outline) = match (fixture.kind, floor.level.sconces.get(index)) {
                    // The point on the ground that projects to just below the torch on its wall.
                    (_, Some(sconce)) => {
                        ((fixture.at + centre_of(sconce.wall)).scaled(1, 2) - Point::at_corner(1, 1), TORCH)
                    }
                    (
                        CryptFixtureKind::Door(_)
                        | CryptFixtureKind::Gate(_)
                        | CryptFixtureKind::Portal
                        | CryptFixtureKind::StairsUp,
                        _,
                    ) => (fixture.at, DOORWAY),
                    (CryptFixtureKind::SecretWall(wall), _) => {
                        ((fixture.at + centre_of(wall)).scaled(1, 2), DOORWAY)
                    }
                    (CryptFixtureKind::Breakable(_) | CryptFixtureKind::StairsDown, _) => {
                        (fixture.at, LOW_HITBOX)
                    }
                    _ => (fixture.at, TALL_HITBOX),
                };
                (Target::Fixture(id), at, outline)
            },
        );
        let piles = floor
            .piles
            .iter()
            .map(|pile| (Target::Pile(pile.tile.0, pile.tile.1), centre_of(pile.tile), LOW_HITBOX));
        // A creature takes priority over the bag that it stands on.
        let on_creature =
            pick(creatures.filter(|(_, at, _)| floor.is_seen(tile_of(*at))), projection, pointer, finger)?;
        let things = fixtures.chain(piles.filter(|(_, at, _)| floor.is_seen(tile_of(*at))));
        let on_label = |least_height| {
            let (x, y) = self.hud.drops.label_under(pointer, least_height, crypt)?;
            Some(Pick { target: Some(Target::Pile(x, y)), spot: centre_of((x, y)) })
        };
        if on_creature.target.is_some() {
            Some(on_creature)
        } else {
            let picked = on_label(0).or_else(|| pick(things, projection, pointer, finger))?;
            Some(finger.filter(|_| picked.target.is_none()).and_then(on_label).unwrap_or(picked))
        }
    }
}

/// A finger does not hover, so the first tap on an altar or a ware only walks up to it, where its price is shown.
fn read_before_paying(command: &mut Command, crypt: &Crypt, rules: &Rules) {
    if let Command::Approach(target @ Target::Fixture(id)) = *command
        && let Some(fixture) = crypt.floor.fixture(id)
        && matches!(fixture.kind, CryptFixtureKind::Altar | CryptFixtureKind::Ware)
        && crypt.nearest_usable(&rules.crypt) != Some(target)
    {
        *command = Command::GoTo(fixture.at.toward(crypt.monster.body.at, READING_DISTANCE));
    }
}
