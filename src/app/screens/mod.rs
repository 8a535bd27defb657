//! Every menu, as a page of widgets. Nothing here changes anything: `app::respond` acts on what is pressed.

mod benchmark;
mod bestiary;
mod course;
mod ending;
mod front;
mod help;
mod history;
mod mods;
mod new_game;
mod options;
mod results;
mod saves;
mod summary;

use std::collections::BTreeSet;

use serde::Serialize;

use super::settings::{Settings, SliderSetting, ToggleSetting};
use crate::art::FontFace;
use crate::content::{Rules, Text, id_of};
use crate::persist::{Course, Habitat, HighScores, Profile, Score, ScoreTableId, SlotId, UtcDate};
use crate::sim::{Difficulty, Game, Mode, Outcome};
use crate::view::canvas::{Align, Ruler, ink};
use crate::view::exhibit::{Exhibit, ExhibitCaption};
use crate::view::input::{Action, Device};
use crate::view::widgets::{self, Dock};
pub(super) use help::Topic;
pub(super) use new_game::NewGameChoices;
pub(super) use options::Section;
pub(super) use saves::Saves;

type MenuPage = widgets::Page<MenuItem>;
type MenuRow = widgets::Row<MenuItem>;
type MenuWidget = widgets::Widget<MenuItem>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Screen {
    /// The comfort page of the first launch.
    Welcome,
    Title,
    FreePlay,
    /// With no mode, for the campaign.
    Difficulty(Option<Mode>),
    Pause,
    /// Asks before a run is given up.
    Confirm(Leave),
    Results,
    Scores(ScoreTableId),
    Settings(Section),
    Help(Topic),
    Credits,
    Benchmark,
    Ending,
    Bestiary(Habitat),
    History,
    /// Of the run with this number.
    Summary(u64),
    Mods,
    /// Tells of the mod with this index.
    Mod(usize),
    Load,
    Export,
    Save,
    /// Asks what a new save is to be called.
    Name,
    Overwrite(SlotId),
    Delete(SlotId),
    /// Says why a save did not load. It has the slot if that holds an earlier copy which would.
    Unloadable(Option<SlotId>),
}

/// The ways out of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Leave {
    Restart,
    ToTitle,
    /// To the title, though it could not be saved.
    Abandon,
    /// Out of the game, likewise.
    Exit,
    /// Back to the village.
    Retreat,
}

/// A place in the table of bindings.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BindingSlot {
    Key(Action),
    Pad(Action),
}

/// Everything that can be pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum MenuItem {
    Open(Screen),
    /// Shows this screen in place of the present one.
    Tab(Screen),
    /// Shows the high scores of another mode.
    NextScores(ScoreTableId),
    Back,
    Quit,
    Play(ScoreTableId),
    Village,
    Campaign(Difficulty),
    NextCycle,
    Journal,
    Inspect,
    /// Tells the ending again.
    Epilogue,
    /// By its place in the rules. With none, the plain one.
    Form(Option<usize>),
    Handicap(usize),
    Daily,
    /// An exhibit that can only be looked at.
    Look(usize),
    /// The replay of the run with this number.
    Watch(u64),
    /// With no slot, into a new one.
    Save(Option<SlotId>),
    Load(SlotId),
    LoadEarlier(SlotId),
    Delete(SlotId),
    Leave(Leave),
    GoOn,
    Level(SliderSetting),
    Switch(ToggleSetting),
    FrameCap,
    ButtonSize,
    Language,
    Region,
    Objective,
    /// Sets all the comfort sliders to this percentage.
    Comfort(u8),
    Bind(BindingSlot),
    ResetBindings,
    SwitchMod(usize),
    MoveMod {
        from: usize,
        to: usize,
    },
    ReloadMods,
    AddMod,
    RemoveMod(usize),
    Export(SlotId),
    Import,
}

impl MenuItem {
    fn start(mode: Option<Mode>, difficulty: Difficulty) -> Self {
        mode.map_or(Self::Campaign(difficulty), |mode| Self::Play((mode, difficulty)))
    }
}

/// The run as it stood when it was paused or ended.
#[derive(Debug, Clone, Default)]
pub(super) struct RunStatus {
    /// 0 until the first run begins.
    pub run: u64,
    pub table_id: ScoreTableId,
    /// On the moor, that of the run, and then whichever is chosen for the next.
    pub course: Course,
    /// Its objective leaves nothing to go on to.
    pub ends_with_win: bool,
    pub outcome: Outcome,
    /// It has been won once, and played on.
    pub went_on: bool,
}

impl RunStatus {
    fn is(&self, entry: &Score) -> bool {
        self.run != 0 && entry.run == self.run
    }

    fn can_go_on(&self) -> bool {
        self.can_go_on_from(&self.outcome)
    }

    pub fn can_go_on_from(&self, outcome: &Outcome) -> bool {
        matches!(self.table_id.0, Mode::Hunt | Mode::Colony)
            && outcome.won
            && !self.went_on
            && !self.ends_with_win
    }
}

/// All that pages are made from.
pub(super) struct PageContext<'a> {
    pub text: &'a Text,
    pub ruler: Ruler<'a>,
    pub frame_width: i32,
    pub frame_height: i32,
    /// Since some fixed moment, for what moves on a page.
    pub ticks: u64,
    pub today: UtcDate,
    pub profile: &'a Profile,
    pub new_game: &'a NewGameChoices,
    pub settings: &'a Settings,
    pub fullscreen: bool,
    pub is_browser: bool,
    /// The name of the one that has been chosen, if any has.
    pub language: Option<&'a str>,
    pub scores: &'a HighScores,
    pub standing: &'a RunStatus,
    pub saves: &'a Saves,
    pub runs_with_replays: &'a BTreeSet<u64>,
    pub mods: &'a super::Mods,
    pub rules: &'a Rules,
    pub benchmark: Option<&'a super::Benchmark>,
    pub game: Option<&'a Game>,
    pub focus: MenuItem,
    /// The binding that waits for a press.
    pub rebinding: Option<BindingSlot>,
}

impl Screen {
    pub fn page(self, ctx: &PageContext) -> MenuPage {
        let mut page = self.plain_page(ctx);
        if let Some(finger) = ctx.ruler.finger {
            self.raise_back_button(&mut page, ctx, finger);
        }
        page
    }

    /// A row for a finger is high, and a phone is low. So Back leaves the foot, and becomes an arrow beside the title, or
    /// beside the tabs in the title's place. A question keeps it among its answers.
    fn raise_back_button(self, page: &mut MenuPage, ctx: &PageContext, finger: i32) {
        let is_back = |widget: &MenuWidget| matches!(widget, MenuWidget::Button { id: MenuItem::Back, text } if text == ctx.text.get("menu.back"));
        let is_question =
            matches!(self, Self::Confirm(_) | Self::Overwrite(_) | Self::Delete(_) | Self::Unloadable(_));
        let has_back = |row: &MenuRow| row.cells.iter().any(|(_, widget)| is_back(widget));
        let Some(index) =
            page.foot.iter().position(has_back).filter(|_| !is_question && !page.head.is_empty())
        else {
            return;
        };
        page.foot[index].cells.retain(|(_, widget)| widget.id().is_some() && !is_back(widget));
        page.foot.retain(|row| !row.cells.is_empty());
        if matches!(self, Self::Settings(_) | Self::Help(_) | Self::Bestiary(_)) {
            page.head.remove(0);
        }
        page.add_back_arrow(MenuItem::Back, finger);
    }

    fn plain_page(self, ctx: &PageContext) -> MenuPage {
        match self {
            Self::Welcome => options::welcome(ctx),
            Self::Title => front::title(ctx),
            Self::Difficulty(None) if new_game::offers_choices(ctx) => new_game::new_game(ctx),
            Self::Difficulty(mode) => front::difficulty(ctx, mode),
            Self::Pause => front::pause(ctx),
            Self::Confirm(leave) => front::confirm(ctx, leave),
            Self::Results => results::results(ctx),
            Self::Scores(table_id) => results::scores(ctx, table_id),
            Self::Settings(section) => options::settings(ctx, section),
            Self::Help(topic) => help::help(ctx, topic),
            Self::Benchmark => benchmark::benchmark(ctx),
            Self::Credits => help::credits(ctx),
            Self::FreePlay => front::free_play(ctx),
            Self::Ending => ending::ending(ctx),
            Self::Bestiary(habitat) => bestiary::bestiary(ctx, habitat),
            Self::History => history::history(ctx),
            Self::Summary(run) => summary::summary(ctx, run),
            Self::Mods => mods::list(ctx),
            Self::Mod(index) => mods::details(ctx, index),
            Self::Load => saves::load(ctx),
            Self::Export => saves::export(ctx),
            Self::Save => saves::save(ctx),
            Self::Name => saves::name(ctx),
            Self::Overwrite(slot) => saves::confirm(ctx, slot, MenuItem::Save(Some(slot)), "saves.overwrite"),
            Self::Delete(slot) => saves::confirm(ctx, slot, MenuItem::Delete(slot), "saves.delete"),
            Self::Unloadable(earlier) => saves::unloadable(ctx, earlier),
        }
    }

    /// What one press does when the screen has just opened.
    pub fn first_focus(
        self,
        settings: &Settings,
        standing: &RunStatus,
        saves: &Saves,
        profile: &Profile,
    ) -> MenuItem {
        let latest = saves.slots.first().map(|slot| MenuItem::Load(slot.id));
        match self {
            Self::Title => latest.unwrap_or(MenuItem::Open(Self::Difficulty(None))),
            Self::Load => latest.unwrap_or(MenuItem::Back),
            Self::FreePlay => MenuItem::Open(Self::Difficulty(Some(standing.table_id.0))),
            Self::Difficulty(mode) => saves
                .latest_of(mode)
                .map_or(MenuItem::start(mode, settings.difficulty), |slot| MenuItem::Load(slot.id)),
            Self::Save => MenuItem::Open(Self::Name),
            Self::Name => MenuItem::Save(None),
            Self::Ending => MenuItem::Open(Self::Summary(standing.run)),
            Self::Bestiary(_) => MenuItem::Look(0),
            Self::History => {
                profile.runs.first().map_or(MenuItem::Back, |past| MenuItem::Open(Self::Summary(past.run)))
            }
            Self::Unloadable(earlier) => earlier.map_or(MenuItem::Back, MenuItem::LoadEarlier),
            Self::Results if standing.can_go_on() => MenuItem::GoOn,
            Self::Results => MenuItem::Leave(Leave::Restart),
            Self::Scores(_) | Self::Settings(_) | Self::Help(_) => MenuItem::Tab(self),
            Self::Welcome
            | Self::Pause
            | Self::Confirm(_)
            | Self::Credits
            | Self::Benchmark
            | Self::Summary(_)
            | Self::Export
            | Self::Mods
            | Self::Mod(_)
            | Self::Overwrite(_)
            | Self::Delete(_) => MenuItem::Back,
        }
    }

    /// Whether it may show figures, which move, and whose sheets are freed afterwards.
    pub fn has_exhibits(self) -> bool {
        matches!(self, Self::Difficulty(None) | Self::Bestiary(_) | Self::History | Self::Summary(_))
    }

    /// Whether a night hunt plays beside the page, to show what its settings do.
    pub fn previews_night(self) -> bool {
        matches!(self, Self::Welcome | Self::Settings(Section::Comfort))
    }
}

/// `cells` in rows of `across`, the last filled out so that all are as wide.
fn grid(cells: impl IntoIterator<Item = MenuWidget>, across: usize) -> Vec<MenuRow> {
    let fill = |row: &[MenuWidget]| {
        MenuRow::even(row.iter().cloned().chain(std::iter::repeat(MenuWidget::Space)).take(across))
    };
    Vec::from_iter(cells).chunks(across).map(fill).collect()
}

fn figure(creature: &str, facing: usize) -> MenuWidget {
    MenuWidget::Figure { sheet: format!("creature/{creature}/idle"), facing }
}

impl PageContext<'_> {
    /// Large text leaves no room for pictures or wide tables.
    fn is_roomy(&self) -> bool {
        self.ruler.face == FontFace::Body
    }

    fn is_touch(&self) -> bool {
        self.ruler.finger.is_some()
    }

    /// How many of `most` cells fit side by side in `width`, if each must be a finger wide.
    fn across(&self, most: usize, width: i32) -> usize {
        self.ruler.finger.map_or(most, |finger| most.min((width / (finger + 4)).max(1) as usize))
    }

    fn page(&self, dock: Dock, width: i32, title_key: &str) -> MenuPage {
        // Small text leaves a page as narrow as for a mouse, unless it is widened for the finger.
        let width = self
            .ruler
            .finger
            .filter(|_| self.is_roomy())
            .map_or(width, |finger| width.max(width * finger / 28));
        let mut page = MenuPage::new(dock, width, self.ruler, self.frame_width);
        page.head.push(MenuRow::of(MenuWidget::Title { text: self.line(title_key), color: ink::GOLD }));
        page
    }

    /// A few words, with a button that goes ahead beside the one that goes back.
    fn question(&self, title_key: &str, words: &str, go: Option<(MenuItem, &str)>) -> MenuPage {
        let mut page = self.page(Dock::Middle, 300, title_key);
        page.body = page.lines(self.ruler, words, ink::TEXT, Align::Centre);
        page.foot.push(MenuRow::even(
            go.into_iter().chain([(MenuItem::Back, "menu.back")]).map(|(item, key)| self.button(item, key)),
        ));
        page
    }

    /// On the course that is chosen.
    fn score_table(&self, table_id: ScoreTableId) -> Vec<Score> {
        self.scores.table_on(table_id, &self.standing.course)
    }

    fn line(&self, key: &str) -> String {
        self.text.get(key).to_owned()
    }

    /// The line as it is worded for touch, if that is in use and has a wording of its own.
    fn worded(&self, key: &str) -> String {
        let device = if self.is_touch() { Device::Touch } else { Device::Keyboard };
        self.line(&device.wording(key, self.text))
    }

    /// The line for a value of an enum: `difficulty.easy` for `("difficulty", Easy)`.
    fn name(&self, group: &str, value: impl Serialize) -> String {
        self.line(&format!("{group}.{}", id_of(value)))
    }

    fn button(&self, item: MenuItem, key: &str) -> MenuWidget {
        MenuWidget::button(item, self.line(key))
    }

    fn watch(&self, run: u64) -> Option<MenuItem> {
        self.runs_with_replays.contains(&run).then_some(MenuItem::Watch(run))
    }

    fn back_row(&self) -> MenuRow {
        MenuRow::centred(self.button(MenuItem::Back, "menu.back"))
    }

    fn tabs<T: Copy + PartialEq + Serialize>(
        &self,
        group: &str,
        all: &[T],
        open: T,
        screen: impl Fn(T) -> Screen,
    ) -> MenuRow {
        let tab = |each: &T| MenuWidget::Tab {
            id: MenuItem::Tab(screen(*each)),
            text: self.name(group, each),
            open: *each == open,
        };
        MenuRow::even(all.iter().map(tab))
    }

    /// Whether the frame is high enough for large figures.
    fn is_tall(&self) -> bool {
        self.frame_height >= if self.is_roomy() { 340 } else { 420 }
    }

    /// The line under `key`, or failing that the id itself, since a mod's thing may have no name or be gone.
    fn line_or_id(&self, key: &str, id: &str) -> String {
        if self.text.has(key) { self.line(key) } else { id.to_owned() }
    }

    /// Its height is the same whatever it says, so that the page keeps still.
    fn caption_row(&self, caption: ExhibitCaption) -> MenuRow {
        let height = match (self.is_roomy(), self.frame_height) {
            (true, _) => ExhibitCaption::height(FontFace::Body, 2),
            _ if self.is_touch() => ExhibitCaption::height(self.ruler.small_face, 2) + 7,
            (false, ..350) => ExhibitCaption::height(FontFace::Body, 2) + 7,
            (false, _) => ExhibitCaption::height(FontFace::Large, 3),
        };
        MenuRow::of(MenuWidget::Exhibit { id: None, height, exhibit: Exhibit::Caption(caption) })
    }

    /// Two lines about whatever has the focus. They are always two, so that the page keeps still.
    fn hint(&self, page: &MenuPage, hint: &str) -> Vec<MenuRow> {
        if self.is_touch() {
            return vec![MenuRow::of(MenuWidget::note(hint, Align::Centre))];
        }
        let mut rows = page.lines(self.ruler, hint, ink::DIM, Align::Centre);
        rows.resize(2, MenuRow::of(MenuWidget::gap()));
        rows.push(MenuRow::of(MenuWidget::Space));
        rows
    }
}
