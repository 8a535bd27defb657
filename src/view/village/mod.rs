//! The village on the screen, and its controls.

pub(crate) mod backdrop;
mod board;
mod build;
mod camera;
mod controls;
mod counter;
mod counter_screens;
mod dialogue;
mod figures;
mod hotspots;
mod hud;
mod motions;
mod news;
mod painting;
mod props;
mod walk_map;

use backdrop::Framing;
use board::BoardContext;
use build::BuildContext;
use camera::VillageCamera;
pub(crate) use controls::steering;
use counter_screens::CounterScreens;
use figures::VillageFigures;
use hotspots::{Hotspot, HotspotAction};
pub(crate) use news::date_line;
use painting::HeldPainting;

use super::canvas::Canvas;
use super::diagram::Diagram;
use super::fight::recolor_hide;
use super::hud::ControlLabels;
use super::input::{Action, Input, Preferences};
use super::place::{FrameCounts, PlaceView, ViewContext};
use super::speaker::Syllable;
use super::widgets::FocusGrid;
use crate::art::Art;
use crate::content::village::Counter;
use crate::content::{FileError, Files, Phrase, Rules, phrase};
use crate::sim::village::{Activity, News, Village, VillageCommand};
use crate::sim::{Command, Event, Game};

pub(crate) struct VillageView {
    painting: HeldPainting,
    figures: VillageFigures,
    counters: CounterScreens,
    camera: VillageCamera,
    /// The answers of a talk, or the buttons under the news.
    cells: FocusGrid<Command>,
    labels: Option<ControlLabels>,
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
    syllable: Option<Syllable>,
}

impl VillageView {
    pub fn new(village: &Village, rules: &Rules, art: &Art, files: &Files) -> Result<Self, FileError> {
        Ok(Self {
            painting: HeldPainting::new(&village.scene, art, files)?,
            figures: VillageFigures::new(rules, art)?,
            counters: CounterScreens::new(art, rules)?,
            camera: VillageCamera::new(village),
            cells: FocusGrid::new(),
            labels: None,
            was_busy: Activity::Idle,
            framing: Framing::WHOLE,
            frame_width: 0,
            hotspots: Vec::new(),
            chosen: None,
            stepped_to: None,
            latches_all: false,
            shows_all: false,
            steering: false,
            syllable: None,
        })
    }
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
        if self.counters.ignores_click(input, village) {
            return false;
        }
        let pressed =
            Action::SHORTCUTS.into_iter().zip(Counter::ALL).filter(|&(action, _)| input.pressed(action));
        commands
            .extend(pressed.map(|(_, counter)| Command::VillageCommand(VillageCommand::Shortcut(counter))));
        match &village.activity {
            Activity::Idle => return self.control_walking(input, village, &world.rules.village, commands),
            Activity::Browsing | Activity::At(_) => self.counters.control(input, village, world, commands),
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
        self.camera.tick(village, events);
        if events.contains(&Event::LevelEntered) {
            self.hotspots.clear();
        }
        if self.was_busy != village.activity {
            (self.was_busy, self.cells) = (village.activity.clone(), FocusGrid::new());
            self.counters.open(village, world);
        }
        self.counters.tick(events);
    }

    fn choice_focus(&self) -> usize {
        match self.was_busy {
            Activity::At(counter) => self.counters.focus(counter),
            _ => self.cells.focus,
        }
    }

    fn syllable(&self) -> Option<&Syllable> {
        self.syllable.as_ref().or(self.counters.syllable())
    }

    fn is_gazing(&self, _: &Game, _: &Rules) -> bool {
        self.chosen.and_then(HotspotAction::target).is_some()
    }

    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram) {
        if let (Diagram::WalkMap, Some(village)) = (diagram, game.village()) {
            self.painting.backdrop.draw_plan(canvas, &village.monster, self.framing);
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
        let ctx = BuildContext { village, hero: &game.hero, rules };
        if with_hud && self.counters.draw_whole(canvas, &mut self.painting, ctx, self.labels.as_ref()) {
            return;
        }
        self.painting.show(village, game.campaign.as_deref(), rules);
        recolor_hide(canvas.art, &game.hero, rules);
        let backdrop = &self.painting.backdrop;
        self.framing = self.camera.framing(backdrop.scene.walk.size(), (canvas.width, canvas.height), blend);
        self.frame_width = canvas.width;
        let chosen = self.chosen.and_then(HotspotAction::target);
        let actors = self.figures.actors(village, &game.hero, rules, canvas.art, chosen, blend);
        backdrop.draw(canvas.list, canvas.art, self.framing, &actors, village.age);
        canvas.list.pass("hud");
        self.camera.draw_fade(canvas);
        self.cells.clear();
        match &village.activity {
            // The feast after the siege has no HUD.
            _ if !with_hud || game.has_ended() => {}
            Activity::Watching => {}
            Activity::Idle => self.draw_hud(canvas, village, game, rules),
            Activity::Talking(talk) => {
                let id =
                    talk.with.and_then(|index| village.residents.get(index)).map(|resident| &resident.id);
                let name = id.map(|id| Phrase::from(canvas.text.get(&phrase!("resident.{id}"))));
                dialogue::draw(
                    canvas,
                    &mut self.cells,
                    talk,
                    name.as_deref().zip(id.map(|id| self.figures.portrait(id))),
                );
            }
            Activity::ReadingNews(news) => match news[..] {
                [News::Act(act)] => self.counters.board.draw_act(
                    canvas,
                    &mut self.cells,
                    act,
                    BoardContext::new(village, game, rules),
                ),
                _ => news::draw(canvas, &mut self.cells, news),
            },
            Activity::Browsing | Activity::At(_) => self.counters.draw(canvas, village, game, rules),
        }
    }
}
