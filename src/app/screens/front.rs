//! The short menus that lead into a run and out of it.

use super::{Facts, Item, Leave, Page, Row, Screen, Section, Topic, Widget, figure};
use crate::content::id_of;
use crate::sim::{Difficulty, Mode};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

const SETTINGS: Item = Item::Open(Screen::Settings(Section::Game));
const HELP: Item = Item::Open(Screen::Help(Topic::Controls));

pub(super) fn title(facts: &Facts) -> Page {
    let mut page = Page::new(Dock::Bottom, 540, facts.ruler, facts.frame_width);
    let others = [
        (Item::Open(Screen::Scores((facts.standing.league.0, facts.settings.difficulty))), "menu.scores"),
        (SETTINGS, "menu.settings"),
        (Item::Open(Screen::Mods), "menu.mods"),
        (HELP, "menu.help"),
        (Item::Open(Screen::Benchmark), "menu.benchmark"),
        (Item::Open(Screen::Credits), "menu.credits"),
        (Item::Quit, "menu.quit"),
    ];
    let latest = facts.saves.slots.first().map(|slot| (Item::Load(slot.id), "menu.continue"));
    let starts = [
        (Item::Open(Screen::Difficulty(None)), "menu.new_game"),
        (Item::Open(Screen::FreePlay), "menu.free_play"),
    ];
    let load = latest.map(|_| (Item::Open(Screen::Load), "menu.load"));
    let starts = latest.into_iter().chain(starts).chain(load);
    page.body.push(Row::even(starts.map(|(item, key)| facts.button(item, key))));
    let buttons = others.map(|(item, key)| facts.button(item, key));
    let across = if facts.is_roomy() { buttons.len() } else { 4 };
    page.body.extend(buttons.chunks(across).map(|row| Row::even(row.to_vec())));
    page
}

pub(super) fn free_play(facts: &Facts) -> Page {
    let mut page = facts.page(Dock::Middle, 420, "menu.free_play");
    let modes =
        Mode::ALL.map(|mode| (Item::Open(Screen::Difficulty(Some(mode))), format!("mode.{}", id_of(mode))));
    let places: Vec<_> = modes.into_iter().chain([(Item::Village, "menu.village".to_owned())]).collect();
    if facts.is_roomy() {
        let hosts = ["captain", "skeleton", "cultist", "dwarf", "monster"].map(|host| figure(host, 0));
        page.head.push(Row::even(hosts));
    }
    page.body.push(Row::even(places.iter().map(|(item, key)| facts.button(*item, key))));
    let focused = places.iter().find(|(item, _)| *item == facts.focus);
    page.foot =
        facts.hint(&page, &focused.map_or(String::new(), |(_, key)| facts.line(&format!("{key}.hint"))));
    page.foot.push(facts.back_row());
    page
}

pub(super) fn difficulty(facts: &Facts, mode: Option<Mode>) -> Page {
    let mut page = facts.page(
        Dock::Middle,
        300,
        &mode.map_or("menu.new_game".to_owned(), |mode| format!("mode.{}.title", id_of(mode))),
    );
    if let Some(slot) = facts.saves.latest_of(mode) {
        let time = Widget::label(super::saves::time_played(slot, facts), ink::TEXT, Align::Centre);
        page.body.extend([
            Row::even([facts.button(Item::Load(slot.id), "menu.continue"), time]),
            Row::of(Widget::Space),
        ]);
    }
    for difficulty in Difficulty::ALL {
        let best = mode.map(|mode| match facts.scores.table((mode, difficulty)).first() {
            Some(best) => facts.text.fill("difficulty.best", &[("score", &facts.text.grouped(best.score))]),
            None => facts.line("difficulty.unplayed"),
        });
        let button = Widget::button(Item::start(mode, difficulty), facts.name("difficulty", difficulty));
        page.body.push(Row::even(
            [button].into_iter().chain(best.map(|best| Widget::label(best, ink::TEXT, Align::Centre))),
        ));
    }
    let shown = match facts.focus {
        Item::Play((_, difficulty)) | Item::Campaign(difficulty) => difficulty,
        _ => facts.settings.difficulty,
    };
    if facts.is_roomy() {
        page.head.push(odds(mode.unwrap_or_default(), shown));
    }
    let hint = if let Item::Load(_) = facts.focus {
        "saves.continue.hint".to_owned()
    } else {
        format!("difficulty.{}.hint", id_of(shown))
    };
    page.foot = facts.hint(&page, &facts.line(&hint));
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
    let mut page = facts.page(Dock::Middle, 240, "pause.title");
    let is_campaign = facts.game.is_some_and(|game| game.campaign.is_some());
    let is_away = facts.game.is_some_and(|game| game.home.is_some() && !game.is_outing_over());
    let give_up = match is_campaign {
        true => is_away.then_some((Item::Open(Screen::Confirm(Leave::Retreat)), "leave.retreat")),
        false => Some((Item::Open(Screen::Confirm(Leave::Restart)), "leave.restart")),
    };
    let rows = [
        [
            Some((Item::Back, "menu.resume")),
            is_campaign.then_some((Item::Open(Screen::Journal), "menu.journal")),
        ],
        [(Item::Open(Screen::Save), "menu.save"), (Item::Open(Screen::Load), "menu.load")].map(Some),
        [(SETTINGS, "menu.settings"), (HELP, "menu.help")].map(Some),
        [give_up, Some((Item::Leave(Leave::ToTitle), "leave.to_title"))],
    ];
    page.body.extend(
        rows.map(|row| Row::even(row.into_iter().flatten().map(|(item, key)| facts.button(item, key)))),
    );
    page
}

pub(super) fn confirm(facts: &Facts, leave: Leave) -> Page {
    let key = format!("leave.{}", id_of(leave));
    facts.question("leave.title", facts.text.get(&format!("{key}.warning")), Some((Item::Leave(leave), &key)))
}
