//! Passes input and drawing to the screen of whichever counter is open, or to the bag.

use super::backdrop::Framing;
use super::board::{BoardContext, BoardScreen};
use super::build::{BuildContext, BuildScreen};
use super::counter::{DealQuestion, DoubleClickGuard, Keeper, StallScreen, command, keeper_of};
use super::painting::HeldPainting;
use crate::art::Art;
use crate::content::village::{Counter, DialogueEffect, VillageRules};
use crate::content::walk_map::Pixel;
use crate::content::{FileError, Id, Rules};
use crate::raster::Rect;
use crate::sim::village::{Activity, Transaction, Village, VillageCommand};
use crate::sim::{Command, Event, Game};
use crate::view::canvas::Canvas;
use crate::view::hud::ControlLabels;
use crate::view::input::{Action, Input};
use crate::view::inventory::InventoryScreen;
use crate::view::place::ViewContext;
use crate::view::speaker::Syllable;

/// A stall's window looks this far above the spot where one stands at it.
const EYE_LEVEL: i32 = 80;

pub(super) struct CounterScreens {
    pub board: BoardScreen,
    build: BuildScreen,
    stall: StallScreen,
    inventory: InventoryScreen,
    keeper: Keeper,
    question: Option<DealQuestion>,
    clicks: DoubleClickGuard,
}

impl CounterScreens {
    pub fn new(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        Ok(Self {
            board: BoardScreen::new(art, rules)?,
            build: BuildScreen::new(art, rules)?,
            stall: StallScreen::new(),
            inventory: InventoryScreen::new(art, rules)?,
            keeper: Keeper::default(),
            question: None,
            clicks: DoubleClickGuard::default(),
        })
    }

    /// Call this whenever the village's activity has changed.
    pub fn open(&mut self, village: &Village, world: ViewContext) {
        (self.stall, self.keeper, self.question) = (StallScreen::new(), Keeper::default(), None);
        self.inventory.open(village.heap());
        self.board.open();
        if let Activity::At(counter) = village.activity {
            self.keeper = Keeper::greeting(counter, village.age, world.text);
            self.build.open(counter, BuildContext { village, hero: &world.game.hero, rules: world.rules });
        }
    }

    pub fn tick(&mut self, events: &[Event]) {
        self.build.tick(events);
        self.stall.tick(events);
        self.keeper.tick();
    }

    pub fn syllable(&self) -> Option<&Syllable> {
        self.keeper.syllable.as_ref()
    }

    pub fn focus(&self, counter: Counter) -> usize {
        match (&self.question, counter) {
            (Some(question), _) => question.focus(),
            _ if BuildScreen::shows(counter) => self.build.focus(),
            (_, Counter::Board) => self.board.focus(),
            _ => self.stall.focus(),
        }
    }

    /// Whether this frame's click is the second of a double click at a counter. Call this once in every frame.
    pub fn ignores_click(&mut self, input: &Input, village: &Village) -> bool {
        self.clicks.ignores(input, matches!(village.activity, Activity::At(_)))
    }

    pub fn control(
        &mut self,
        input: &Input,
        village: &Village,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) {
        let Activity::At(counter) = village.activity else {
            return commands.extend(self.inventory.read(input, &world.game.hero, village.heap()));
        };
        let ctx = BuildContext { village, hero: &world.game.hero, rules: world.rules };
        let transaction = if let Some(question) = &mut self.question {
            let Some(is_agreed) = question.control(input) else { return };
            self.question.take().filter(|_| is_agreed).map(|question| question.transaction)
        } else {
            let chosen = match counter {
                _ if input.pressed(Action::Power) => Some(command(Transaction::Undo(counter))),
                Counter::Board => self.board.control(input, village),
                _ if BuildScreen::shows(counter) => {
                    self.build.control(input, input.pressed(Action::Use), ctx)
                }
                _ => self.stall.control(input, ctx),
            };
            let Some(Command::VillageCommand(VillageCommand::Deal(transaction))) = chosen else {
                return commands.extend(chosen);
            };
            self.question = DealQuestion::before(transaction, village, world);
            self.question.is_none().then_some(transaction)
        };
        if let Some(transaction) = transaction {
            self.keeper.remark_on(transaction, ctx.check(transaction), world.text);
            commands.push(command(transaction));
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
        if counter == Counter::Board {
            return false;
        }
        let (scene, (x, y)) =
            setting_of(counter, &ctx.rules.village).unwrap_or((&ctx.village.scene, ctx.village.monster.at()));
        painting.hold(scene, ctx.village, &ctx.rules.village);
        let (size, is_stall) = (painting.backdrop.scene.walk.size(), StallScreen::shows(counter));
        let (window, focus) = match is_stall {
            true => (StallScreen::window(canvas), (x, y - EYE_LEVEL)),
            false => (canvas.bounds(), (size.0 / 2, size.1)),
        };
        let framing = Framing::around(focus, size, (window.w, window.h));
        canvas.list.set_clip(Some(window));
        painting.backdrop.draw(canvas.list, canvas.art, framing, &[], ctx.village.age);
        canvas.list.set_clip(None);
        canvas.list.pass("hud");
        if is_stall {
            let room = self.stall.draw(canvas, counter, ctx, &self.keeper);
            self.draw_question(canvas, room);
        } else {
            self.build.draw(canvas, counter, ctx, &self.keeper, labels);
        }
        true
    }

    /// Draws the board or the bag, over the scene that the monster is in.
    pub fn draw(&mut self, canvas: &mut Canvas, village: &Village, game: &Game, rules: &Rules) {
        if village.activity == Activity::At(Counter::Board) {
            let room = self.board.draw(canvas, BoardContext::new(village, game, rules), &self.keeper);
            self.draw_question(canvas, room);
        } else {
            self.inventory.draw(canvas, &game.hero, village.heap(), rules);
        }
    }

    fn draw_question(&mut self, canvas: &mut Canvas, room: Rect) {
        self.question.iter_mut().for_each(|question| question.draw(canvas, room));
    }
}

/// The scene of the first hotspot that opens `counter`, and where one stands at it. Failing that, the keeper's first stop.
fn setting_of(counter: Counter, rules: &VillageRules) -> Option<(&Id, Pixel)> {
    let opens = |topic: &Id| {
        let mut effects = rules.talk[topic].iter().flat_map(|beat| &beat.effects);
        effects.any(|effect| matches!(effect, DialogueEffect::Open(opened) if *opened == counter))
    };
    let hotspot = rules.scenes.iter().find_map(|(id, scene)| {
        Some((id, &scene.spots.iter().find(|spot| spot.topic.as_ref().is_some_and(opens))?.mark))
    });
    let home = || rules.residents.get(keeper_of(counter)?)?.first().map(|stop| (&stop.at.0, &stop.at.1));
    hotspot.or_else(home).map(|(scene, mark)| (scene, rules.scenes[scene].stand(mark)))
}
