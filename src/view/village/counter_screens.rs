//! Passes input and drawing to the screen of whichever counter is open, or to the bag.

use super::backdrop::Framing;
use super::board::{BoardContext, BoardScreen};
use super::build::{BuildContext, BuildScreen};
use super::counter::CounterScreen;
use super::painting::HeldPainting;
use crate::art::{Art, SheetId};
use crate::content::village::{Counter, DialogueEffect, VillageRules};
use crate::content::{FileError, Id, Rules};
use crate::sim::village::{Activity, Village, VillageCommand};
use crate::sim::{Command, Event, Game};
use crate::view::canvas::Canvas;
use crate::view::hud::ControlLabels;
use crate::view::input::{Action, Input};
use crate::view::inventory::InventoryScreen;
use crate::view::place::ViewContext;
use crate::view::widgets::FocusGrid;

pub(super) struct CounterScreens {
    slot: SheetId,
    pub board: BoardScreen,
    build: BuildScreen,
    inventory: InventoryScreen,
    cells: FocusGrid<Command>,
}

impl CounterScreens {
    pub fn new(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        Ok(Self {
            slot: art.sheet("hud/slot")?,
            board: BoardScreen::new(art, rules)?,
            build: BuildScreen::new(art, rules)?,
            inventory: InventoryScreen::new(art, rules)?,
            cells: FocusGrid::new(),
        })
    }

    /// Call this whenever the village's activity has changed.
    pub fn open(&mut self, village: &Village, world: ViewContext) {
        self.cells = FocusGrid::new();
        self.inventory.open(village.heap());
        self.board.open();
        if let Activity::At(counter) = village.activity {
            self.build.open(counter, BuildContext { village, hero: &world.game.hero, rules: world.rules });
        }
    }

    pub fn tick(&mut self, events: &[Event]) {
        self.build.tick(events);
    }

    pub fn focus(&self, counter: Counter) -> usize {
        match counter {
            _ if BuildScreen::shows(counter) => self.build.focus(),
            Counter::Board => self.board.focus(),
            _ => self.cells.focus,
        }
    }

    pub fn control(
        &mut self,
        input: &Input,
        village: &Village,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) {
        match village.activity {
            Activity::Browsing => {
                commands.extend(self.inventory.read(input, &world.game.hero, village.heap()))
            }
            Activity::At(Counter::Board) => commands.extend(self.board.control(input, village)),
            Activity::At(counter) if BuildScreen::shows(counter) => {
                let ctx = BuildContext { village, hero: &world.game.hero, rules: world.rules };
                commands.extend(self.build.control(input, input.pressed(Action::Use), ctx))
            }
            _ => {
                let by_use =
                    self.cells.focused().filter(|_| input.pressed(Action::Use)).map(|(_, command)| command);
                commands.extend(
                    self.cells
                        .control(input, Command::VillageCommand(VillageCommand::Leave), false)
                        .or(by_use),
                );
            }
        }
    }

    /// Draws a screen that brings its own background, and returns whether one is open. It stands before the scene that
    /// has its counter, even when a shortcut opened it from another.
    pub fn draw_whole(
        &mut self,
        canvas: &mut Canvas,
        painting: &mut HeldPainting,
        ctx: BuildContext,
        labels: Option<&ControlLabels>,
    ) -> bool {
        let Activity::At(counter) = ctx.village.activity else { return false };
        if !BuildScreen::shows(counter) {
            return false;
        }
        painting.hold(scene_with(counter, &ctx.rules.village).unwrap_or(&ctx.village.scene));
        let (width, height) = painting.backdrop.scene.walk.size();
        let framing = Framing::around((width / 2, height), (width, height), (canvas.width, canvas.height));
        painting.backdrop.draw(canvas.list, canvas.art, framing, &[], ctx.village.age);
        canvas.list.pass("hud");
        self.build.draw(canvas, counter, ctx, labels);
        true
    }

    /// Draws any other screen, over the scene that the monster is in.
    pub fn draw(&mut self, canvas: &mut Canvas, village: &Village, game: &Game, rules: &Rules) {
        self.cells.clear();
        match village.activity {
            Activity::At(Counter::Board) => self.board.draw(canvas, BoardContext::new(village, game, rules)),
            Activity::At(counter) => {
                CounterScreen { village, hero: &game.hero, rules, slot: self.slot, cells: &mut self.cells }
                    .draw(canvas, counter)
            }
            _ => self.inventory.draw(canvas, &game.hero, village.heap(), rules),
        }
    }
}

/// The first scene with a hotspot that opens `counter`.
fn scene_with(counter: Counter, rules: &VillageRules) -> Option<&Id> {
    let opens = |topic: &Id| {
        let mut effects = rules.talk[topic].iter().flat_map(|beat| &beat.effects);
        effects.any(|effect| matches!(effect, DialogueEffect::Open(opened) if *opened == counter))
    };
    let mut scenes = rules.scenes.iter();
    scenes.find(|(_, scene)| scene.spots.iter().flat_map(|spot| &spot.topic).any(opens)).map(|(id, _)| id)
}
