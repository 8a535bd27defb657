//! The short menus that lead into a run and out of it.

use super::{Facts, Item, Leave, Page, Row, Screen, Section, Topic, Widget, figure};
use crate::sim::{Difficulty, Mode};
use crate::view::canvas::{Align, ink};
use crate::view::input::id_of;
use crate::view::widgets::Dock;

const SETTINGS: Item = Item::Open(Screen::Settings(Section::Game));
const HELP: Item = Item::Open(Screen::Help(Topic::Controls));

pub(super) fn title(facts: &Facts) -> Page {
    let mut page = Page::new(Dock::Bottom, 460, facts.ruler, facts.frame_width);
    let others = [
        (Item::Open(Screen::Scores((facts.standing.league.0, facts.settings.difficulty))), "menu.scores"),
        (SETTINGS, "menu.settings"),
        (HELP, "menu.help"),
        (Item::Open(Screen::Credits), "menu.credits"),
        (Item::Quit, "menu.quit"),
    ];
    let modes =
        Mode::ALL.map(|mode| Widget::button(Item::Open(Screen::Difficulty(mode)), facts.name("mode", mode)));
    page.body.push(Row::even(modes.into_iter().chain([facts.button(Item::Village, "menu.village")])));
    let buttons = others.map(|(item, key)| facts.button(item, key));
    let across = if facts.is_roomy() { buttons.len() } else { 3 };
    page.body.extend(buttons.chunks(across).map(|row| Row::even(row.to_vec())));
    page
}

pub(super) fn difficulty(facts: &Facts, mode: Mode) -> Page {
    let mut page = facts.page(Dock::Middle, 300, &format!("mode.{}.title", id_of(mode)));
    for difficulty in Difficulty::ALL {
        let best =
            facts.scores.table((mode, difficulty)).first().map(|best| super::results::grouped(best.score));
        let best = best.map_or(facts.line("difficulty.unplayed"), |best| {
            facts.text.fill("difficulty.best", &[("score", &best)])
        });
        let button = Widget::button(Item::Play((mode, difficulty)), facts.name("difficulty", difficulty));
        page.body.push(Row::even([button, Widget::label(best, ink::TEXT, Align::Centre)]));
    }
    let shown =
        if let Item::Play((_, difficulty)) = facts.focus { difficulty } else { facts.settings.difficulty };
    if facts.is_roomy() {
        page.head.push(odds(mode, shown));
    }
    page.foot = facts.hint(&page, &facts.line(&format!("difficulty.{}.hint", id_of(shown))));
    page.foot.push(facts.back_row());
    page
}

/// The monster, facing more foes the harder the run.
fn odds(mode: Mode, difficulty: Difficulty) -> Row {
    let (down_right, down_left) = (7, 1);
    let present = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Normal => 3,
        Difficulty::Hard => 5,
    };
    let foes = match mode {
        Mode::Hunt => ["swordsman", "archer", "torchbearer", "mirror", "captain"],
        Mode::Quests => ["skeleton", "spider", "cultist", "ghoul", "golem"],
        Mode::Colony => ["swordsman", "rat", "pikeman", "tomb_beetle", "captain"],
        Mode::Descent => ["rat", "wraith", "bone_archer", "slime", "golem"],
    };
    let foes = foes
        .into_iter()
        .enumerate()
        .map(|(rank, kind)| (1, if rank < present { figure(kind, down_left) } else { Widget::Space }));
    Row::shared(
        [(3, figure(if mode == Mode::Colony { "dwarf" } else { "monster" }, down_right))]
            .into_iter()
            .chain(foes),
    )
}

pub(super) fn pause(facts: &Facts) -> Page {
    let mut page = facts.page(Dock::Middle, 170, "pause.title");
    let buttons = [
        (Item::Back, "menu.resume"),
        (Item::Open(Screen::Confirm(Leave::Restart)), "leave.restart"),
        (SETTINGS, "menu.settings"),
        (HELP, "menu.help"),
        (Item::Open(Screen::Confirm(Leave::ToTitle)), "leave.to_title"),
    ];
    page.body.extend(buttons.map(|(item, key)| Row::of(facts.button(item, key))));
    page
}

pub(super) fn confirm(facts: &Facts, leave: Leave) -> Page {
    let mut page = facts.page(Dock::Middle, 240, "leave.title");
    page.body = page.lines(facts.ruler, facts.text.get("leave.warning"), ink::TEXT, Align::Centre);
    let go = Widget::button(Item::Leave(leave), facts.name("leave", leave));
    page.foot.push(Row::even([go, facts.button(Item::Back, "menu.back")]));
    page
}
