//! Every menu, as a page of widgets. Nothing here changes anything: `app::respond` acts on what is pressed.

mod benchmark;
mod front;
mod help;
mod mods;
mod options;
mod results;
mod saves;
mod story;

use serde::Serialize;

use super::settings::{Level, Settings, Switch};
use crate::content::{Rules, Text, id_of};
use crate::persist::{HighScores, League, Score, SlotId};
use crate::sim::{Difficulty, Game, Mode, Outcome};
use crate::view::canvas::{Align, Ruler, ink};
use crate::view::input::Action;
use crate::view::widgets::{self, Dock};
pub(super) use help::Topic;
pub(super) use options::Section;
pub(super) use saves::Saves;

type Page = widgets::Page<Item>;
type Row = widgets::Row<Item>;
type Widget = widgets::Widget<Item>;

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
    Scores(League),
    Settings(Section),
    Help(Topic),
    Credits,
    Benchmark,
    Journal,
    Ending,
    Mods,
    /// Tells of the mod with this index.
    Mod(usize),
    Load,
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
pub(super) enum Slot {
    Key(Action),
    Pad(Action),
}

/// Everything that can be pressed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Item {
    Open(Screen),
    /// Shows this screen in place of the present one.
    Tab(Screen),
    /// Shows the high scores of another mode.
    NextScores(League),
    Back,
    Quit,
    Play(League),
    Village,
    Campaign(Difficulty),
    NextCycle,
    /// With no slot, into a new one.
    Save(Option<SlotId>),
    Load(SlotId),
    LoadEarlier(SlotId),
    Delete(SlotId),
    Leave(Leave),
    GoOn,
    Level(Level),
    Switch(Switch),
    FrameCap,
    /// Sets all the comfort sliders to this percentage.
    Comfort(u8),
    Bind(Slot),
    ResetBindings,
    SwitchMod(usize),
    MoveMod {
        from: usize,
        to: usize,
    },
    ReloadMods,
}

impl Item {
    fn start(mode: Option<Mode>, difficulty: Difficulty) -> Self {
        mode.map_or(Self::Campaign(difficulty), |mode| Self::Play((mode, difficulty)))
    }
}

/// The run as it stood when it was paused or ended.
#[derive(Debug, Clone, Default)]
pub(super) struct Standing {
    /// 0 until the first run begins.
    pub run: u64,
    pub league: League,
    pub outcome: Outcome,
    /// It has been won once, and played on.
    pub went_on: bool,
}

impl Standing {
    fn is(&self, entry: &Score) -> bool {
        self.run != 0 && entry.run == self.run
    }

    fn can_go_on(&self) -> bool {
        self.can_go_on_from(&self.outcome)
    }

    pub fn can_go_on_from(&self, outcome: &Outcome) -> bool {
        matches!(self.league.0, Mode::Hunt | Mode::Colony) && outcome.won && !self.went_on
    }
}

/// All that pages are made from.
pub(super) struct Facts<'a> {
    pub text: &'a Text,
    pub ruler: Ruler<'a>,
    pub frame_width: i32,
    pub settings: &'a Settings,
    pub fullscreen: bool,
    pub scores: &'a HighScores,
    pub standing: &'a Standing,
    pub saves: &'a Saves,
    pub mods: &'a super::Mods,
    pub rules: &'a Rules,
    pub benchmark: Option<&'a super::Benchmark>,
    pub game: Option<&'a Game>,
    pub focus: Item,
    /// The binding that waits for a press.
    pub listening: Option<Slot>,
}

impl Screen {
    pub fn page(self, facts: &Facts) -> Page {
        match self {
            Self::Welcome => options::welcome(facts),
            Self::Title => front::title(facts),
            Self::Difficulty(mode) => front::difficulty(facts, mode),
            Self::Pause => front::pause(facts),
            Self::Confirm(leave) => front::confirm(facts, leave),
            Self::Results => results::results(facts),
            Self::Scores(league) => results::scores(facts, league),
            Self::Settings(section) => options::settings(facts, section),
            Self::Help(topic) => help::help(facts, topic),
            Self::Benchmark => benchmark::benchmark(facts),
            Self::Credits => help::credits(facts),
            Self::FreePlay => front::free_play(facts),
            Self::Journal => story::journal(facts),
            Self::Ending => story::ending(facts),
            Self::Mods => mods::list(facts),
            Self::Mod(index) => mods::details(facts, index),
            Self::Load => saves::load(facts),
            Self::Save => saves::save(facts),
            Self::Name => saves::name(facts),
            Self::Overwrite(slot) => saves::confirm(facts, slot, Item::Save(Some(slot)), "saves.overwrite"),
            Self::Delete(slot) => saves::confirm(facts, slot, Item::Delete(slot), "saves.delete"),
            Self::Unloadable(earlier) => saves::unloadable(facts, earlier),
        }
    }

    /// What one press does when the screen has just opened.
    pub fn first_focus(self, settings: &Settings, standing: &Standing, saves: &Saves) -> Item {
        let latest = saves.slots.first().map(|slot| Item::Load(slot.id));
        match self {
            Self::Title => latest.unwrap_or(Item::Open(Self::Difficulty(None))),
            Self::Load => latest.unwrap_or(Item::Back),
            Self::FreePlay => Item::Open(Self::Difficulty(Some(standing.league.0))),
            Self::Difficulty(mode) => saves
                .latest_of(mode)
                .map_or(Item::start(mode, settings.difficulty), |slot| Item::Load(slot.id)),
            Self::Save => Item::Open(Self::Name),
            Self::Name => Item::Save(None),
            Self::Ending => Item::Open(Self::Credits),
            Self::Unloadable(earlier) => earlier.map_or(Item::Back, Item::LoadEarlier),
            Self::Results if standing.can_go_on() => Item::GoOn,
            Self::Results => Item::Leave(Leave::Restart),
            Self::Scores(_) | Self::Settings(_) | Self::Help(_) => Item::Tab(self),
            Self::Welcome
            | Self::Pause
            | Self::Confirm(_)
            | Self::Credits
            | Self::Benchmark
            | Self::Journal
            | Self::Mods
            | Self::Mod(_)
            | Self::Overwrite(_)
            | Self::Delete(_) => Item::Back,
        }
    }

    /// Whether a night hunt plays beside the page, to show what its settings do.
    pub fn previews_night(self) -> bool {
        matches!(self, Self::Welcome | Self::Settings(Section::Comfort))
    }
}

fn figure(creature: &str, facing: usize) -> Widget {
    Widget::Figure { sheet: format!("creature/{creature}/idle"), facing }
}

impl Facts<'_> {
    /// Large text leaves no room for pictures or wide tables.
    fn is_roomy(&self) -> bool {
        !self.settings.preferences.large_text
    }

    fn page(&self, dock: Dock, width: i32, title_key: &str) -> Page {
        let mut page = Page::new(dock, width, self.ruler, self.frame_width);
        page.head.push(Row::of(Widget::Title { text: self.line(title_key), color: ink::GOLD }));
        page
    }

    /// A few words, with a button that goes ahead beside the one that goes back.
    fn question(&self, title_key: &str, words: &str, go: Option<(Item, &str)>) -> Page {
        let mut page = self.page(Dock::Middle, 300, title_key);
        page.body = page.lines(self.ruler, words, ink::TEXT, Align::Centre);
        page.foot.push(Row::even(
            go.into_iter().chain([(Item::Back, "menu.back")]).map(|(item, key)| self.button(item, key)),
        ));
        page
    }

    fn line(&self, key: &str) -> String {
        self.text.get(key).to_owned()
    }

    /// The line for a value of an enum: `difficulty.easy` for `("difficulty", Easy)`.
    fn name(&self, group: &str, value: impl Serialize) -> String {
        self.line(&format!("{group}.{}", id_of(value)))
    }

    fn button(&self, item: Item, key: &str) -> Widget {
        Widget::button(item, self.line(key))
    }

    fn back_row(&self) -> Row {
        Row::centred(self.button(Item::Back, "menu.back"))
    }

    fn tabs<T: Copy + PartialEq + Serialize>(
        &self,
        group: &str,
        all: &[T],
        open: T,
        screen: impl Fn(T) -> Screen,
    ) -> Row {
        let tab = |each: &T| Widget::Tab {
            id: Item::Tab(screen(*each)),
            text: self.name(group, each),
            open: *each == open,
        };
        Row::even(all.iter().map(tab))
    }

    /// Two lines about whatever has the focus. They are always two, so that the page keeps still.
    fn hint(&self, page: &Page, hint: &str) -> Vec<Row> {
        let mut rows = page.lines(self.ruler, hint, ink::DIM, Align::Centre);
        rows.resize(2, Row::of(Widget::gap()));
        rows.push(Row::of(Widget::Space));
        rows
    }
}
