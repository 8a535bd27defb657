//! The village on the screen, and its controls.

mod anvil;
pub(crate) mod backdrop;
mod board;
mod build;
mod counter;
mod dialogue;
mod hotspots;
mod lists;
mod news;
mod walk_map;

use std::collections::BTreeMap;

use backdrop::{Actor, Backdrop, Costume, Framing};
use board::{BoardContext, BoardScreen};
use build::{BuildContext, BuildScreen};
use counter::CounterScreen;
use hotspots::{Hotspot, HotspotAction};
pub(crate) use news::date_line;

use smallvec::SmallVec;

use super::camera::round;
use super::canvas::{Canvas, ink};
use super::diagram::Diagram;
use super::fight::recolor_hide;
use super::hud::{self, ControlLabels};
use super::input::{Action, Button, Device, Input, Preferences};
use super::inventory::InventoryScreen;
use super::iso::{self, WorldPixel};
use super::place::{FrameCounts, PlaceView, ViewContext};
use super::pose::HOVERED;
use super::widgets::FocusGrid;
use crate::art::{Art, SheetId};
use crate::content::scene::Scene;
use crate::content::village::{Counter, DialogueEffect, VillageRules};
use crate::content::walk_map::{Pixel, steps};
use crate::content::{FileError, Files, Id, Phrase, Rules, phrase};
use crate::raster::Paint;
use crate::sim::village::{Activity, News, Village, VillageCommand, VillageTarget};
use crate::sim::{Command, Event, Game, Hero};

const FOLLOW_RATE: f32 = 0.07;
/// The camera looks this far above the monster's feet.
const HEADROOM: f32 = 70.0;
/// The tutorial prompt times out after this many ticks.
const TUTORIAL_TICKS: u32 = 1200;
/// The prompt ends at this row, above the characters.
const HINT_BOTTOM: i32 = 72;
const FADE_TICKS: u8 = 16;
/// With keys or a pad, whatever is this near is what Use acts on.
const IN_REACH: i32 = 34;

pub(crate) struct VillageView {
    /// A painting takes megabytes, so only that of the scene last drawn is held.
    backdrop: (Id, Backdrop),
    files: Files,
    monster: Costume,
    /// The overlay of each lineage.
    growths: BTreeMap<Id, Costume>,
    /// Each resident's costume and portrait.
    residents: BTreeMap<Id, (Costume, SheetId)>,
    slot: SheetId,
    board: BoardScreen,
    build: BuildScreen,
    inventory: InventoryScreen,
    cells: FocusGrid<Command>,
    labels: Option<ControlLabels>,
    /// The camera's position, now and a tick ago.
    focus: [WorldPixel; 2],
    fade: u8,
    was_busy: Activity,
    /// As last drawn.
    framing: Framing,
    frame_width: i32,
    hotspots: Vec<Hotspot>,
    /// What is pointed at, in reach, or stepped to.
    chosen: Option<HotspotAction>,
    stepped_to: Option<HotspotAction>,
    latches_all: bool,
    shows_all: bool,
    steering: bool,
}

fn focus_of(village: &Village) -> WorldPixel {
    (village.monster.at().0 as f32, village.monster.at().1 as f32 - HEADROOM)
}

/// The way that keys or a stick are held, as -1, 0 or 1 along each of the screen's axes.
pub(crate) fn steering(input: &Input) -> Option<(i8, i8)> {
    let (right, down) = input.direction();
    let part =
        |part: f32| if part.abs() > 0.38 * right.abs().max(down.abs()) { part.signum() as i8 } else { 0 };
    Some((part(right), part(down))).filter(|&way| way != (0, 0))
}

impl VillageView {
    pub fn new(village: &Village, rules: &Rules, art: &Art, files: &Files) -> Result<Self, FileError> {
        let resident =
            |id: &Id| Ok((id.clone(), (Costume::find(art, id)?, art.sheet(&format!("portrait/{id}"))?)));
        let shown = rules
            .village
            .scenes
            .values()
            .flat_map(|scene_rules| &scene_rules.spots)
            .flat_map(|spot| &spot.shows);
        let changes = rules.campaign.changes.iter().map(|change| &change.shows);
        shown.chain(changes).try_for_each(|sheet| art.sheet(sheet).map(drop))?;
        Ok(Self {
            backdrop: (village.scene.clone(), Backdrop::new(Scene::load(files, &village.scene)?, art)?),
            files: files.clone(),
            monster: Costume::find(art, "monster")?,
            growths: rules
                .lineages
                .keys()
                .filter_map(|id| Some((id.clone(), Costume::of_lineage(art, id)?)))
                .collect(),
            residents: rules.village.residents.keys().map(resident).collect::<Result<_, FileError>>()?,
            slot: art.sheet("hud/slot")?,
            board: BoardScreen::new(art, rules)?,
            build: BuildScreen::new(art, rules)?,
            inventory: InventoryScreen::new(art, rules)?,
            cells: FocusGrid::new(),
            labels: None,
            focus: [focus_of(village); 2],
            fade: 0,
            was_busy: Activity::Idle,
            framing: Framing::WHOLE,
            frame_width: 0,
            hotspots: Vec::new(),
            chosen: None,
            stepped_to: None,
            latches_all: false,
            shows_all: false,
            steering: false,
        })
    }

    /// Returns whether the menu should open.
    fn control_walking(
        &mut self,
        input: &Input,
        village: &Village,
        rules: &VillageRules,
        commands: &mut Vec<Command>,
    ) -> bool {
        let way = steering(input);
        commands.extend(
            way.map(|(right, down)| Command::VillageCommand(VillageCommand::Steer(right, down)))
                .or(self.steering.then_some(Command::Halt)),
        );
        self.steering = way.is_some();
        let pointer = input.pointer().filter(|_| input.device() == Device::Mouse);
        self.stepped_to.take_if(|_| self.steering || pointer.is_some());
        if input.pressed(Action::Power) {
            let next = self
                .hotspots
                .iter()
                .position(|hotspot| Some(hotspot.action) == self.chosen)
                .map_or(0, |index| index + 1);
            self.stepped_to = self.hotspots.get(next).or(self.hotspots.first()).map(|hotspot| hotspot.action);
        }
        self.chosen = match pointer {
            Some((x, y)) => {
                let under = self.hotspots.iter().filter(|hotspot| hotspot.rect.contains(x, y));
                under
                    .min_by_key(|hotspot| (hotspot.target().is_some(), hotspot.rect.w * hotspot.rect.h))
                    .map(|hotspot| hotspot.action)
            }
            None => self.stepped_to.or_else(|| {
                in_reach(village, rules).map(|target| {
                    HotspotAction::Command(Command::VillageCommand(VillageCommand::Visit(target)))
                })
            }),
        };
        let is_clicked = input.button_pressed(Button::Left);
        match self
            .chosen
            .filter(|_| is_clicked || input.pressed(Action::Use) || input.pressed(Action::Strike))
        {
            Some(HotspotAction::Command(command)) => {
                commands.push(command);
                (self.stepped_to, self.steering) = (None, false);
            }
            Some(HotspotAction::ShowAll) => self.latches_all ^= true,
            Some(HotspotAction::Menu) => return true,
            None => commands.extend(pointer.filter(|_| is_clicked).map(|pointer| {
                Command::VillageCommand(VillageCommand::WalkTo(self.framing.pixel_at(pointer)))
            })),
        }
        commands.extend(input.pressed(Action::Inventory).then_some(Command::Browse(true)));
        self.shows_all = self.latches_all || input.held(Action::Map);
        input.pressed(Action::Pause)
    }

    fn hold_scene(&mut self, id: &Id) {
        // Every scene of a mod was tried when the mod was loaded, so this does not fail.
        if self.backdrop.0 != *id
            && let Ok(scene) = Scene::load(&self.files, id)
        {
            self.backdrop.0 = id.clone();
            self.backdrop.1.replace_scene(scene);
        }
    }

    /// The screen stands before the scene that has its counter, even when a shortcut opened it from another.
    fn draw_build(&mut self, canvas: &mut Canvas, counter: Counter, ctx: BuildContext) {
        self.hold_scene(scene_with(counter, &ctx.rules.village).unwrap_or(&ctx.village.scene));
        let (backdrop, (width, height)) = (&self.backdrop.1, self.backdrop.1.scene.walk.size());
        let framing = Framing::around((width / 2, height), (width, height), (canvas.width, canvas.height));
        backdrop.draw(canvas.list, canvas.art, framing, &[], ctx.village.age);
        canvas.list.pass("hud");
        self.build.draw(canvas, counter, ctx, self.labels.as_ref());
    }

    fn actors(
        &self,
        village: &Village,
        hero: &Hero,
        all_rules: &Rules,
        art: &Art,
        blend: f32,
    ) -> SmallVec<[Actor; 64]> {
        let (rules, mut actors) = (&all_rules.village, SmallVec::new());
        let scene_rules = village.scene_rules(rules);
        for change in all_rules
            .campaign
            .changes
            .iter()
            .filter(|change| change.scene == village.scene && village.holds(&change.conditions, rules))
        {
            let (at, frame) = (
                (change.at.0.into(), change.at.1.into()),
                (village.age / 16).wrapping_add(change.at.0.into()),
            );
            actors.extend(art.sheet(&change.shows).map(|sheet| Actor {
                cell: art[sheet].cell(change.facing.into(), frame as usize),
                at,
                paint: Paint::new(),
            }));
        }
        for target in village.targets(rules) {
            let actor = match target {
                VillageTarget::Resident(index) => {
                    let resident = &village.residents[index];
                    self.residents[&resident.id].0.on(
                        &resident.walker,
                        art,
                        village.age.wrapping_add(19 * index as u32),
                        blend,
                    )
                }
                VillageTarget::Spot(index) => {
                    let Some(sheet) =
                        scene_rules.spots[index].shows.as_ref().and_then(|name| art.sheet(name).ok())
                    else {
                        continue;
                    };
                    let [x, y, ..] = scene_rules.marks[&scene_rules.spots[index].mark].area.map(i32::from);
                    Actor { cell: art[sheet].cell(0, 0), at: (x, y), paint: Paint::new() }
                }
            };
            let is_chosen = self.chosen
                == Some(HotspotAction::Command(Command::VillageCommand(VillageCommand::Visit(target))));
            actors.push(if is_chosen { Actor { paint: HOVERED, ..actor } } else { actor });
        }
        actors.extend(
            village
                .crowd
                .iter()
                .map(|extra| self.residents[&extra.id].0.on(&extra.walker, art, village.age, blend)),
        );
        let growth = hero.growths(all_rules).and_then(|id| self.growths.get(id));
        let layers = [&self.monster].into_iter().chain(growth);
        actors.extend(layers.map(|costume| costume.on(&village.monster, art, village.age, blend)));
        actors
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

fn in_reach(village: &Village, rules: &VillageRules) -> Option<VillageTarget> {
    let scene_rules = village.scene_rules(rules);
    let stand = |target| -> Pixel {
        match target {
            VillageTarget::Spot(index) => scene_rules.stand(&scene_rules.spots[index].mark),
            VillageTarget::Resident(index) => village.residents[index].walker.at(),
        }
    };
    let near = village.targets(rules).map(|target| (steps(stand(target), village.monster.at()), target));
    near.filter(|&(gap, _)| gap <= IN_REACH).min_by_key(|&(gap, _)| gap).map(|(_, target)| target)
}

impl PlaceView for VillageView {
    fn control(
        &mut self,
        input: &Input,
        _: &Preferences,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool {
        let Some(village) = world.game.village().filter(|_| !world.game.has_ended()) else { return false };
        ControlLabels::refresh(&mut self.labels, input, world.text);
        let pressed =
            Action::SHORTCUTS.into_iter().zip(Counter::ALL).filter(|&(action, _)| input.pressed(action));
        commands
            .extend(pressed.map(|(_, counter)| Command::VillageCommand(VillageCommand::Shortcut(counter))));
        match &village.activity {
            Activity::Idle => return self.control_walking(input, village, &world.rules.village, commands),
            Activity::Browsing => {
                commands.extend(self.inventory.read(input, &world.game.hero, village.heap()))
            }
            Activity::At(Counter::Board) => commands.extend(self.board.control(input, village)),
            &Activity::At(counter) if BuildScreen::shows(counter) => {
                let ctx = BuildContext { village, hero: &world.game.hero, rules: world.rules };
                commands.extend(self.build.control(input, input.pressed(Action::Use), ctx))
            }
            activity => {
                let is_aside = matches!(activity, Activity::Talking(talk) if talk.answers.is_empty());
                let by_use =
                    self.cells.focused().filter(|_| input.pressed(Action::Use)).map(|(_, command)| command);
                commands.extend(
                    self.cells
                        .control(input, Command::VillageCommand(VillageCommand::Leave), is_aside)
                        .or(by_use),
                );
            }
        }
        self.chosen = None;
        false
    }

    fn tick(&mut self, world: ViewContext, events: &[Event]) {
        let Some(village) = world.game.village() else { return };
        self.focus = [iso::lerp(self.focus[0], focus_of(village), FOLLOW_RATE), self.focus[0]];
        self.fade = self.fade.saturating_sub(1);
        if events.contains(&Event::LevelEntered) {
            (self.focus, self.fade) = ([focus_of(village); 2], FADE_TICKS);
            self.hotspots.clear();
        }
        if self.was_busy != village.activity {
            (self.was_busy, self.cells) = (village.activity.clone(), FocusGrid::new());
            self.inventory.open(village.heap());
            self.board.open();
            if let Activity::At(counter) = village.activity {
                self.build
                    .open(counter, BuildContext { village, hero: &world.game.hero, rules: world.rules });
            }
        }
        self.build.tick(events);
    }

    fn choice_focus(&self) -> usize {
        match self.was_busy {
            Activity::At(counter) if BuildScreen::shows(counter) => self.build.focus(),
            Activity::At(Counter::Board) => self.board.focus(),
            _ => self.cells.focus,
        }
    }

    fn is_gazing(&self, _: &Game, _: &Rules) -> bool {
        matches!(self.chosen, Some(HotspotAction::Command(Command::VillageCommand(VillageCommand::Visit(_)))))
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        if let (Diagram::WalkMap, Some(village)) = (diagram, game.village()) {
            self.backdrop.1.draw_plan(canvas, &village.monster, self.framing);
        }
    }

    fn frame_counts(&self, game: &Game, _: &Rules) -> FrameCounts {
        let crowd = game.village().into_iter().flat_map(|village| &village.crowd);
        FrameCounts {
            walkers: crowd
                .filter(|extra| (0..self.frame_width).contains(&self.framing.place(extra.walker.at()).0))
                .count(),
            ..FrameCounts::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &Rules, blend: f32, with_hud: bool) {
        let Some(village) = game.village() else { return };
        if let Activity::At(counter) = village.activity
            && BuildScreen::shows(counter)
            && with_hud
        {
            return self.draw_build(canvas, counter, BuildContext { village, hero: &game.hero, rules });
        }
        self.hold_scene(&village.scene);
        recolor_hide(canvas.art, &game.hero, rules);
        let (backdrop, frame, (x, y)) =
            (&self.backdrop.1, (canvas.width, canvas.height), iso::lerp(self.focus[1], self.focus[0], blend));
        (self.framing, self.frame_width) =
            (Framing::around((round(x), round(y)), backdrop.scene.walk.size(), frame), frame.0);
        let actors = self.actors(village, &game.hero, rules, canvas.art, blend);
        backdrop.draw(canvas.list, canvas.art, self.framing, &actors, village.age);
        canvas.list.pass("hud");
        canvas.list.shade(canvas.bounds(), ink::NIGHT, self.fade * (u8::MAX / FADE_TICKS));
        self.cells.clear();
        match &village.activity {
            // The feast after the siege has no HUD.
            _ if !with_hud || game.has_ended() => {}
            Activity::Idle => {
                self.hotspots.clear();
                self.hotspots.extend(hotspots::in_scene(
                    village,
                    &rules.village,
                    backdrop,
                    self.framing,
                    canvas.text,
                ));
                self.hotspots.extend(hotspots::in_bar(
                    village,
                    frame,
                    &canvas.art.font,
                    canvas.text,
                    self.labels.as_ref(),
                ));
                hotspots::draw_status(canvas, village, &game.hero);
                game.campaign
                    .iter()
                    .for_each(|campaign| news::draw_calendar(canvas, campaign, &game.hero, rules));
                hotspots::draw(canvas, &self.hotspots, self.chosen, self.shows_all);
                if let Some(labels) = self.labels.as_ref().filter(|_| {
                    canvas.preferences.prompts
                        && village.met.is_empty()
                        && village.visited.len() == 1
                        && village.age < TUTORIAL_TICKS
                }) {
                    let key = if labels.device == Device::Mouse {
                        "village.lesson.mouse"
                    } else {
                        "village.lesson"
                    };
                    let bottom = if canvas.preferences.large_text { canvas.height - 32 } else { HINT_BOTTOM };
                    hud::draw_hint_above(canvas, &labels.fill(key, canvas.text), bottom);
                }
            }
            Activity::Talking(talk) => {
                let id =
                    talk.with.and_then(|index| village.residents.get(index)).map(|resident| &resident.id);
                let name = id.map(|id| Phrase::from(canvas.text.get(&phrase!("resident.{id}"))));
                dialogue::draw(
                    canvas,
                    &mut self.cells,
                    talk,
                    name.as_deref().zip(id.map(|id| self.residents[id].1)),
                );
            }
            Activity::At(Counter::Board) => self.board.draw(canvas, BoardContext::new(village, game, rules)),
            &Activity::At(counter) => {
                CounterScreen { village, hero: &game.hero, rules, slot: self.slot, cells: &mut self.cells }
                    .draw(canvas, counter)
            }
            Activity::ReadingNews(news) => match news[..] {
                [News::Act(act)] => {
                    self.board.draw_act(canvas, &mut self.cells, act, BoardContext::new(village, game, rules))
                }
                _ => news::draw(canvas, &mut self.cells, news),
            },
            Activity::Browsing => self.inventory.draw(canvas, &game.hero, village.heap(), rules),
        }
    }
}
