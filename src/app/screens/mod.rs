//! Every menu, as a page of widgets. Nothing here changes anything: `app::respond` acts on what is pressed.

mod front;
mod help;
mod options;
mod results;

use serde::Serialize;

use super::settings::{Level, Settings, Switch};
use crate::content::Text;
use crate::persist::{HighScores, League, Score};
use crate::sim::{Mode, Outcome};
use crate::view::canvas::{Align, Ruler, ink};
use crate::view::input::{Action, id_of};
use crate::view::widgets::{self, Dock};
pub(super) use help::Topic;
pub(super) use options::Section;

type Page = widgets::Page<Item>;
type Row = widgets::Row<Item>;
type Widget = widgets::Widget<Item>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Screen {
    /// The comfort page of the first launch.
    Welcome,
    Title,
    Difficulty(Mode),
    Pause,
    /// Asks before a run is given up.
    Confirm(Leave),
    Results,
    Scores(League),
    Settings(Section),
    Help(Topic),
    Credits,
}

/// The ways out of a run.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Leave {
    Restart,
    ToTitle,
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
    Leave(Leave),
    GoOn,
    Level(Level),
    Switch(Switch),
    FrameCap,
    /// Sets all the comfort sliders to this percentage.
    Comfort(u8),
    Bind(Slot),
    ResetBindings,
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
        matches!(self.league.0, Mode::Hunt | Mode::Colony) && self.outcome.won && !self.went_on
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
            Self::Credits => help::credits(facts),
        }
    }

    /// What one press does when the screen has just opened.
    pub fn first_focus(self, settings: &Settings, standing: &Standing) -> Item {
        match self {
            Self::Title => Item::Open(Self::Difficulty(standing.league.0)),
            Self::Difficulty(mode) => Item::Play((mode, settings.difficulty)),
            Self::Results if standing.can_go_on() => Item::GoOn,
            Self::Results => Item::Leave(Leave::Restart),
            Self::Scores(_) | Self::Settings(_) | Self::Help(_) => Item::Tab(self),
            Self::Welcome | Self::Pause | Self::Confirm(_) | Self::Credits => Item::Back,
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
