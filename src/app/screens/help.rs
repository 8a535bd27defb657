//! The pages that are only read: help and credits.

use serde::Serialize;

use super::options::bound;
use super::{Facts, Page, Row, Screen, Slot, Widget, figure};
use crate::content::id_of;
use crate::view::canvas::{Align, ink};
use crate::view::input::{Action, Bindings};
use crate::view::widgets::Dock;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(in crate::app) enum Topic {
    Controls,
    Day,
    Night,
    Knights,
    Crypt,
    Mine,
    Village,
}

impl Topic {
    pub const ALL: [Self; 7] =
        [Self::Controls, Self::Day, Self::Night, Self::Knights, Self::Crypt, Self::Mine, Self::Village];
}

pub(super) fn help(facts: &Facts, topic: Topic) -> Page {
    let mut page = facts.page(Dock::Middle, 500, "menu.help");
    page.head.push(facts.tabs("topic", &Topic::ALL, topic, Screen::Help));
    page.body_lines = Some(16);
    page.body = match topic {
        Topic::Controls => controls(facts),
        Topic::Day => entries(facts, &page, "icon", ["swing", "roar", "douse", "skull"]),
        Topic::Night => entries(facts, &page, "icon", ["mark", "pounce", "ray", "shut"]),
        Topic::Crypt => entries(facts, &page, "icon", ["map", "lantern", "bag", "cage"]),
        Topic::Mine => entries(facts, &page, "mine/tool", ["dig", "build", "recipes", "shelter"]),
        Topic::Village => entries(facts, &page, "icon/item", ["boots", "axe", "amulet", "chest_armour"]),
        Topic::Knights => knights(facts, &page),
    };
    page.foot.push(facts.back_row());
    page
}

pub(super) fn credits(facts: &Facts) -> Page {
    let mut page = facts.page(Dock::Middle, 330, "menu.credits");
    let rows = |paragraph: &str| match paragraph.strip_prefix("# ") {
        Some(heading) => vec![Row::of(Widget::Heading { text: heading.to_owned(), align: Align::Centre })],
        None => page.lines(facts.ruler, paragraph, ink::TEXT, Align::Centre),
    };
    page.body = facts
        .text
        .fill("credits.text", &[("version", &env!("CARGO_PKG_VERSION"))])
        .lines()
        .flat_map(rows)
        .collect();
    page.foot.push(facts.back_row());
    page
}

/// A rule for each icon, from the lines `rule.ICON` and `rule.ICON.text`.
fn entries(facts: &Facts, page: &Page, folder: &str, icons: [&str; 4]) -> Vec<Row> {
    let entry = |icon: &str| {
        let [heading, text] =
            [format!("rule.{icon}"), format!("rule.{icon}.text")].map(|key| facts.line(&key));
        page.entry(facts.ruler, &format!("{folder}/{icon}"), &heading, &text)
    };
    icons.map(entry).join(&Row::of(Widget::Space))
}

/// The knights in a line, and what to do about each.
fn knights(facts: &Facts, page: &Page) -> Vec<Row> {
    const KINDS: [&str; 7] =
        ["swordsman", "pikeman", "archer", "torchbearer", "hornblower", "mirror", "captain"];
    let mut rows = vec![Row::even(KINDS.map(|kind| figure(kind, 7))), Row::of(Widget::Space)];
    if facts.is_roomy() {
        let captions = KINDS
            .map(|kind| Widget::label(facts.line(&format!("foe.{kind}.short")), ink::GOLD, Align::Centre));
        rows.insert(1, Row::even(captions));
    }
    for (index, kind) in KINDS.into_iter().enumerate() {
        let [name, advice] = [format!("foe.{kind}"), format!("foe.{kind}.text")].map(|key| facts.line(&key));
        if facts.is_roomy() {
            let cells = [
                (1, Widget::label(name, ink::DIM, Align::Left)),
                (5, Widget::label(advice, ink::TEXT, Align::Left)),
            ];
            rows.push(Row { band: (index % 2 == 0).then_some(ink::STRIPE), ..Row::shared(cells) });
        } else {
            rows.push(Row::of(Widget::Heading { text: name, align: Align::Left }));
            rows.extend(page.lines(facts.ruler, &advice, ink::TEXT, Align::Left));
        }
    }
    rows
}

/// The keys and the pad buttons of all the shortcuts, in little room.
fn shortcuts(facts: &Facts) -> [String; 2] {
    let defaults = Bindings::default();
    let bindings = &facts.settings.bindings;
    let (mut keys, mut pad) = ("help.shortcuts.keys", "help.shortcuts.pad");
    for action in Action::SHORTCUTS {
        if bindings.keys.of(action) != defaults.keys.of(action) {
            keys = "help.shortcuts.rebound";
        }
        if bindings.pad.of(action) != defaults.pad.of(action) {
            pad = "help.shortcuts.rebound";
        }
    }
    [keys, pad].map(|key| facts.line(key))
}

/// What each device does, as bound now.
fn controls(facts: &Facts) -> Vec<Row> {
    let both = |action| [Slot::Key(action), Slot::Pad(action)].map(|slot| bound(facts, slot));
    let [up, left, down, right] =
        [Action::Up, Action::Left, Action::Down, Action::Right].map(|action| bound(facts, Slot::Key(action)));
    let keys = facts
        .text
        .phrase("help.move.directions", &[("up", &up), ("left", &left), ("down", &down), ("right", &right)]);
    let steering = facts.text.fill("help.move.keys", &[("keys", &keys)]);
    let mut table = vec![
        ("move".to_owned(), [steering.clone(), facts.line("help.move.pad")]),
        ("aim".to_owned(), [steering, facts.line("help.aim.pad")]),
    ];
    for action in Action::ALL.into_iter().filter(|action| *action >= Action::Strike) {
        match action.shortcut_number() {
            None => table.push((id_of(action).into_string(), both(action))),
            Some(1) => table.push(("shortcuts".to_owned(), shortcuts(facts))),
            Some(_) => {}
        }
    }

    let devices = ["help.mouse", "help.keyboard", "help.pad"].map(|key| facts.line(key));
    let cells = |name: String, name_ink, controls: [String; 3], control_ink| {
        let controls = controls.map(|control| (4, Widget::label(control, control_ink, Align::Left)));
        Row::shared([(5, Widget::label(name, name_ink, Align::Left))].into_iter().chain(controls))
    };
    let is_wide = facts.is_roomy();
    let mut rows =
        Vec::from_iter(is_wide.then(|| cells(String::new(), ink::GOLD, devices.clone(), ink::GOLD)));
    for (index, (id, [keys, pad])) in table.into_iter().enumerate() {
        let (name, controls) =
            (facts.line(&format!("help.{id}")), [facts.line(&format!("help.{id}.mouse")), keys, pad]);
        if is_wide {
            rows.push(Row {
                band: (index % 2 == 0).then_some(ink::STRIPE),
                ..cells(name, ink::DIM, controls, ink::TEXT)
            });
        } else {
            // Four columns of large text do not fit, so each device gets a line.
            rows.push(Row::of(Widget::Heading { text: name, align: Align::Left }));
            rows.extend(devices.iter().zip(controls).map(|(device, control)| {
                Row::shared([
                    (1, Widget::label(device, ink::DIM, Align::Left)),
                    (2, Widget::label(control, ink::TEXT, Align::Left)),
                ])
            }));
        }
    }
    if is_wide {
        rows.push(Row::of(Widget::Heading { text: facts.line("help.menus"), align: Align::Left }));
        rows.extend(
            facts
                .text
                .get("help.menus.text")
                .lines()
                .map(|line| Row::of(Widget::label(line, ink::TEXT, Align::Left))),
        );
    }
    rows
}
