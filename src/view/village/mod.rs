//! The village on the screen, and its controls.

mod areas;
pub(crate) mod backdrop;
mod bar;
mod board;
mod bookmark;
mod build;
mod camera;
mod controls;
mod counter;
mod counter_screens;
mod cutout;
mod dialogue;
mod figures;
mod hotspots;
mod hud;
mod letterbox;
mod motions;
mod news;
mod painting;
mod props;
mod tray;
mod walk_map;

use std::collections::BTreeSet;

use smallvec::SmallVec;

use areas::{FigureHeights, SceneArea};
use backdrop::Framing;
use board::BoardContext;
use bookmark::Bookmark;
use build::BuildContext;
use camera::{CameraInterest, VillageCamera};
use controls::ThingsLesson;
pub(crate) use controls::steering;
use counter_screens::CounterScreens;
use dialogue::TalkBox;
use figures::VillageFigures;
use hotspots::{Hotspot, HotspotAction};
use letterbox::Letterbox;
pub(crate) use news::date_line;
use painting::HeldPainting;
use tray::Tray;

use super::canvas::Canvas;
use super::diagram::Diagram;
use super::fight::recolor_hide;
use super::hud::ControlLabels;
use super::input::{Action, Input, Preferences};
use super::journal::Journal;
use super::place::{FrameCounts, PlaceView, ViewContext};
use super::speaker::Syllable;
use super::widgets::FocusGrid;
use crate::art::{Art, SheetId};
use crate::content::village::{Counter, MONSTER, VillageRules};
use crate::content::{FileError, Files, Rules};
use crate::raster::Rect;
use crate::sim::village::{Activity, Dialogue, News, Village, VillageCommand, VillageTarget};
use crate::sim::{Command, Event, Game};

const LEAVE: Command = Command::VillageCommand(VillageCommand::Leave);

pub(crate) struct VillageView {
    painting: HeldPainting,
    figures: VillageFigures,
    heights: FigureHeights,
    counters: CounterScreens,
    camera: VillageCamera,
    talk: TalkBox,
    letterbox: Letterbox,
    tray: Tray,
    bookmark: Bookmark,
    journal: Option<Journal>,
    news_bubble: SheetId,
    /// The buttons under the news.
    cells: FocusGrid<Command>,
    labels: Option<ControlLabels>,
    was_busy: Activity,
    /// The ticks in which the monster has been free to walk.
    free_for: u32,
    things_lesson: ThingsLesson,
    /// The ticks in which it has been free, with something to carry.
    carried_for: u32,
    /// The monster's, a tick ago.
    gold: Option<i32>,
    /// As last drawn.
    framing: Framing,
    frame: Rect,
    hotspots: Vec<Hotspot>,
    /// Only while the mouse is the device in use, or a finger rests on the screen.
    pointer: Option<(i32, i32)>,
    /// What is pointed at, in reach, or stepped to.
    chosen: Option<HotspotAction>,
    stepped_to: Option<HotspotAction>,
    /// What the monster was last sent to, which the talk that follows keeps in view.
    subject: Option<VillageTarget>,
    latches_all: bool,
    shows_all: bool,
    /// A finger has rested long enough to ask what is under it.
    is_held: bool,
    /// By touch, the buttons of the counters lie folded behind one.
    shows_counters: bool,
    /// The ticks in which the monster has been free in this scene.
    here_for: u32,
    steering: bool,
    syllable: Option<Syllable>,
}

impl VillageView {
    pub fn new(village: &Village, rules: &Rules, art: &Art, files: &Files) -> Result<Self, FileError> {
        Ok(Self {
            painting: HeldPainting::new(&village.scene, art, files)?,
            figures: VillageFigures::new(rules, art)?,
            heights: FigureHeights::new(art, &rules.village)?,
            counters: CounterScreens::new(art, rules)?,
            camera: VillageCamera::new(village),
            talk: TalkBox::new(),
            letterbox: Letterbox::default(),
            tray: Tray::new(art, &rules.village)?,
            bookmark: Bookmark::new(village, &rules.village),
            journal: None,
            news_bubble: art.sheet("icon/news")?,
            cells: FocusGrid::new(),
            labels: None,
            was_busy: Activity::Idle,
            free_for: 0,
            things_lesson: ThingsLesson::Unlearnt,
            carried_for: 0,
            gold: None,
            framing: Framing::WHOLE,
            frame: Rect::default(),
            hotspots: Vec::new(),
            pointer: None,
            chosen: None,
            stepped_to: None,
            subject: None,
            latches_all: false,
            shows_all: false,
            is_held: false,
            shows_counters: false,
            here_for: 0,
            steering: false,
            syllable: None,
        })
    }

    /// Whoever or whatever a line is with, besides the monster.
    fn other_party(&self, talk: &Dialogue, village: &Village, rules: &VillageRules) -> Option<SceneArea> {
        let speaker = talk.speaker.as_deref().filter(|who| *who != MONSTER);
        let target = || talk.with.map(VillageTarget::Resident).or(self.subject);
        let painted = |who| self.painting.backdrop.head_of_prop(who);
        speaker
            .and_then(|who| self.heights.areas(village, rules).of_speaker(who).or_else(|| painted(who)))
            .or_else(|| self.heights.areas(village, rules).of_target(target()?))
    }

    fn camera_interest(&self, village: &Village, rules: &VillageRules) -> CameraInterest {
        let areas = self.heights.areas(village, rules);
        let interest = match &village.activity {
            _ if village.is_in_cutscene() => Some(CameraInterest::Sole(areas.middle_of_stage())),
            Activity::Talking(talk) => {
                self.other_party(talk, village, rules).map(areas::centre).map(CameraInterest::Shared)
            }
            _ => self
                .stepped_to
                .and_then(|action| areas.of_target(action.target()?))
                .map(areas::centre)
                .map(CameraInterest::Sole),
        };
        interest.unwrap_or(CameraInterest::None)
    }

    fn draw_talk(&mut self, canvas: &mut Canvas, talk: &Dialogue, village: &Village, rules: &VillageRules) {
        let framing =
            self.camera.final_framing(village.scene_rules(rules).walk.size(), (canvas.width, canvas.height));
        let areas = self.heights.areas(village, rules);
        let at_hand = || areas.of_target(controls::in_reach(village, rules)?);
        let parties = self
            .other_party(talk, village, rules)
            .or_else(at_hand)
            .into_iter()
            .chain(areas.looked_at())
            .chain([areas.of_monster()]);
        let keep_clear: SmallVec<[Rect; 12]> =
            areas.faces().chain(parties).map(|area| framing.rect(area)).collect();
        let thing = rules.things.iter().position(|thing| Some(&thing.id) == talk.thing.as_ref());
        self.talk.draw(canvas, talk, village, thing.map(|thing| self.tray.icon(thing)), &keep_clear);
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
        if let Some(mut journal) = self.journal.take() {
            (self.journal, self.chosen) = (journal.control(input).then_some(journal), None);
            return false;
        }
        if self.counters.ignores_click(input, village) {
            return false;
        }
        let pressed =
            Action::SHORTCUTS.into_iter().zip(Counter::ALL).filter(|&(action, _)| input.pressed(action));
        commands
            .extend(pressed.map(|(_, counter)| Command::VillageCommand(VillageCommand::Shortcut(counter))));
        match &village.activity {
            Activity::Idle => return self.control_walking(input, village, world, commands),
            Activity::Browsing | Activity::At(_) => self.counters.control(input, village, world, commands),
            _ if self.letterbox.is_skip_clicked(input) => commands.push(LEAVE),
            Activity::Talking(talk) => commands.extend(self.talk.control(input, talk, world.text)),
            Activity::ReadingNews(_) | Activity::Watching => {
                let by_use =
                    self.cells.focused().filter(|_| input.pressed(Action::Use)).map(|(_, command)| command);
                commands.extend(self.cells.control(input, LEAVE, false).or(by_use));
            }
        }
        self.chosen = None;
        false
    }

    fn tick(&mut self, world: ViewContext, events: &[Event]) {
        let (Some(village), rules) = (world.game.village(), &world.rules.village) else { return };
        if events.contains(&Event::LevelEntered) {
            self.hotspots.clear();
            self.here_for = 0;
            (self.chosen, self.stepped_to, self.subject) = (None, None, None);
        }
        if self.was_busy != village.activity {
            (self.was_busy, self.cells) = (village.activity.clone(), FocusGrid::new());
            (self.journal, self.tray.in_hand, self.shows_counters) = (None, None, false);
            self.counters.open(village, world);
            self.bookmark.look(village, rules);
        }
        let paid = world
            .game
            .hero
            .gold
            .saturating_sub(self.gold.replace(world.game.hero.gold).unwrap_or(world.game.hero.gold));
        if events.contains(&Event::Spoke) {
            self.talk.begin_line(paid);
        }
        self.syllable = None;
        match &village.activity {
            Activity::Talking(talk) => self.syllable = self.talk.tick(talk, world.text),
            Activity::Idle => {
                self.free_for = self.free_for.saturating_add(1);
                self.here_for = self.here_for.saturating_add(1);
                self.subject.take_if(|_| village.destination.is_none());
                self.carried_for =
                    self.carried_for.saturating_add(village.things(rules).next().is_some().into());
                self.talk.go_home();
                self.bookmark.tick();
            }
            _ => {}
        }
        let work = self.figures.tick(village, rules, self.syllable.is_some());
        self.syllable = self.syllable.take().or(work);
        self.camera.tick(village, self.camera_interest(village, rules), events);
        self.letterbox.tick(village.is_in_cutscene());
        self.counters.tick(events);
    }

    fn share_lessons(&mut self, learnt: &mut BTreeSet<String>) {
        self.things_lesson.share(learnt);
    }

    fn choice_focus(&self) -> usize {
        match (&self.was_busy, &self.journal) {
            (_, Some(journal)) => journal.focus() + 1,
            (&Activity::At(counter), _) => self.counters.focus(counter),
            (Activity::Talking(_), _) => self.talk.cells.focus,
            (Activity::Idle, _) => self.tray.in_hand.map_or(0, |thing| thing + 1),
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
                .filter(|extra| (0..self.frame.w).contains(&self.framing.place(extra.walker.at()).0))
                .count(),
            ..FrameCounts::default()
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &Rules, blend: f32, with_hud: bool) {
        let Some(village) = game.village() else { return };
        self.painting.follow_calendar(game.campaign.as_deref(), rules);
        let ctx = BuildContext { village, hero: &game.hero, rules };
        if with_hud && self.counters.draw_whole(canvas, &mut self.painting, ctx, self.labels.as_ref()) {
            return;
        }
        self.painting.hold(&village.scene, village, &rules.village);
        recolor_hide(canvas.art, &game.hero, rules);
        let backdrop = &self.painting.backdrop;
        self.framing = self.camera.framing(backdrop.scene.walk.size(), (canvas.width, canvas.height), blend);
        self.frame = canvas.bounds();
        let chosen = self.chosen.and_then(HotspotAction::target);
        let actors = self.figures.actors(village, &game.hero, rules, canvas.art, chosen, blend);
        backdrop.draw(canvas.list, canvas.art, self.framing, &actors, village.age);
        backdrop.draw_hidden_monster(canvas.list, canvas.art, self.framing, &actors, village.age);
        canvas.list.pass("hud");
        self.camera.draw_fade(canvas);
        self.letterbox.draw(canvas, self.labels.as_ref().filter(|_| with_hud && village.is_in_cutscene()));
        self.cells.clear();
        match &village.activity {
            // A last look at the scene, before the ending.
            _ if !with_hud || game.has_ended() => {}
            Activity::Watching => {}
            Activity::Idle if let Some(journal) = &mut self.journal => journal.draw(canvas),
            Activity::Idle => self.draw_hud(canvas, village, game, rules),
            Activity::Talking(talk) => self.draw_talk(canvas, talk, village, &rules.village),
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
