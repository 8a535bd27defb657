//! The settings, and the comfort page that offers some of them at first launch.

use serde::Serialize;

use super::{Facts, Item, Page, Row, Screen, Slot, Widget};
use crate::app::settings::{Level, Switch};
use crate::content::id_of;
use crate::view::canvas::{Align, ink};
use crate::view::input::Action;
use crate::view::widgets::Dock;

const WIDTH: i32 = 300;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Section {
    Game,
    Sound,
    Comfort,
    Controls,
}

impl Section {
    pub const ALL: [Self; 4] = [Self::Game, Self::Sound, Self::Comfort, Self::Controls];
}

pub(super) fn welcome(facts: &Facts) -> Page {
    let mut page = facts.page(dock(facts, Screen::Welcome), 250, "welcome.title");
    page.head.extend(page.lines(facts.ruler, facts.text.get("welcome.text"), ink::TEXT, Align::Centre));
    page.body = comfort(facts);
    page.foot.push(Row::of(facts.button(Item::Back, "welcome.done")));
    page
}

pub(super) fn settings(facts: &Facts, section: Section) -> Page {
    let mut page = facts.page(dock(facts, Screen::Settings(section)), WIDTH, "menu.settings");
    page.head.push(facts.tabs("section", &Section::ALL, section, Screen::Settings));
    page.body_lines = Some(12);
    page.body = match section {
        Section::Game => {
            let cap =
                facts.text.fill("setting.frame_cap.value", &[("n", &facts.settings.frame_cap.per_second())]);
            vec![
                toggle(facts, Switch::Fullscreen),
                Row::of(Widget::Choice {
                    id: Item::FrameCap,
                    text: facts.line("setting.frame_cap"),
                    value: cap,
                }),
                toggle(facts, Switch::LargeText),
                toggle(facts, Switch::Prompts),
                toggle(facts, Switch::ManualNight),
                toggle(facts, Switch::ClassicNight),
            ]
        }
        Section::Sound => Level::VOLUMES.map(|level| slider(facts, level)).into(),
        Section::Comfort => [comfort(facts), vec![toggle(facts, Switch::ClassicNight)]].concat(),
        Section::Controls => bindings(facts),
    };
    page.foot = facts.hint(&page, &facts.line(&hint_key(facts, section)));
    page.foot.push(match section {
        Section::Controls => Row::even([
            facts.button(Item::ResetBindings, "bind.reset"),
            facts.button(Item::Back, "menu.back"),
        ]),
        _ => facts.back_row(),
    });
    page
}

/// With large text a page fills the frame, so a preview has to show through it.
fn dock(facts: &Facts, screen: Screen) -> Dock {
    if screen.previews_night() && !facts.is_roomy() { Dock::Veil } else { Dock::Side }
}

fn hint_key(facts: &Facts, section: Section) -> String {
    match (facts.listening, facts.focus) {
        (Some(Slot::Key(_)), _) => "bind.key.waiting".to_owned(),
        (Some(Slot::Pad(_)), _) => "bind.pad.waiting".to_owned(),
        (None, Item::Level(level)) => format!("setting.{}.hint", id_of(level)),
        (None, Item::Switch(switch)) => format!("setting.{}.hint", id_of(switch)),
        (None, Item::FrameCap) => "setting.frame_cap.hint".to_owned(),
        (None, Item::Bind(Slot::Key(action) | Slot::Pad(action)))
            if facts.text.has(&format!("action.{}.hint", id_of(action))) =>
        {
            format!("action.{}.hint", id_of(action))
        }
        (None, _) => format!("section.{}.hint", id_of(section)),
    }
}

fn comfort(facts: &Facts) -> Vec<Row> {
    let presets = [(100, "comfort.full"), (40, "comfort.gentle"), (0, "comfort.none")];
    let mut rows = vec![Row::even(presets.map(|(percent, key)| facts.button(Item::Comfort(percent), key)))];
    rows.extend(Level::COMFORTS.map(|level| slider(facts, level)));
    rows.push(toggle(facts, Switch::LargeText));
    rows
}

fn slider(facts: &Facts, level: Level) -> Row {
    let percent = level.of(facts.settings);
    Row::of(Widget::Slider { id: Item::Level(level), text: facts.name("setting", level), percent })
}

fn toggle(facts: &Facts, switch: Switch) -> Row {
    let on = if switch == Switch::Fullscreen { facts.fullscreen } else { switch.of(facts.settings) };
    let state = facts.line(if on { "setting.on" } else { "setting.off" });
    Row::of(Widget::Toggle { id: Item::Switch(switch), text: facts.name("setting", switch), on, state })
}

fn bindings(facts: &Facts) -> Vec<Row> {
    let button = |slot| {
        let waiting = facts.listening == Some(slot);
        Widget::button(
            Item::Bind(slot),
            if waiting { facts.line("bind.waiting") } else { bound(facts, slot) },
        )
    };
    let heading = |key| Widget::label(facts.line(key), ink::GOLD, Align::Centre);
    let mut rows = vec![Row::even([Widget::gap(), heading("help.keyboard"), heading("help.pad")])];
    for action in Action::ALL {
        let group = match action {
            Action::Shortcut1 => Some("bind.group.shortcuts"),
            Action::Screenshot => Some("bind.group.window"),
            _ => None,
        };
        rows.extend(group.map(|key| Row::of(Widget::Heading { text: facts.line(key), align: Align::Left })));
        let name = Widget::label(facts.name("action", action), ink::TEXT, Align::Left);
        rows.push(Row::even([name, button(Slot::Key(action)), button(Slot::Pad(action))]));
    }
    rows
}

/// The names of all that is bound in `slot`.
pub(super) fn bound(facts: &Facts, slot: Slot) -> String {
    let bindings = &facts.settings.bindings;
    match slot {
        Slot::Key(action) => bindings.keys.label(action, facts.text),
        Slot::Pad(action) => bindings.pad.label(action, facts.text),
    }
}
