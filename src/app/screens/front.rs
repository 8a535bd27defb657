//! The short menus that lead into a run and out of it.

use super::{
    Leave, MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen, Section, Topic, course, figure,
};
use crate::content::id_of;
use crate::persist::Habitat;
use crate::sim::{Difficulty, Mode};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

const SETTINGS: MenuItem = MenuItem::Open(Screen::Settings(Section::Game));
const HELP: MenuItem = MenuItem::Open(Screen::Help(Topic::Controls));

pub(super) fn title(ctx: &PageContext) -> MenuPage {
    let mut page = MenuPage::new(Dock::Bottom, 540, ctx.ruler, ctx.frame_width);
    let others = [
        (MenuItem::Open(Screen::Scores((ctx.standing.table_id.0, ctx.settings.difficulty))), "menu.scores"),
        (SETTINGS, "menu.settings"),
        (MenuItem::Open(Screen::Mods), "menu.mods"),
        (HELP, "menu.help"),
        (MenuItem::Open(Screen::Benchmark), "menu.benchmark"),
        (MenuItem::Open(Screen::Credits), "menu.credits"),
        (MenuItem::Quit, "menu.quit"),
    ];
    let latest = ctx.saves.slots.first().map(|slot| (MenuItem::Load(slot.id), "menu.continue"));
    let starts = [
        (MenuItem::Open(Screen::Difficulty(None)), "menu.new_game"),
        (MenuItem::Open(Screen::FreePlay), "menu.free_play"),
    ];
    // It is there even with no save, since saves are imported there.
    let load = [(MenuItem::Open(Screen::Load), "menu.load")];
    // A newcomer has nothing to look back on.
    let has_met = Habitat::ALL.into_iter().any(|habitat| !ctx.profile.kills(habitat).is_empty());
    let bestiary = has_met.then_some((MenuItem::Open(Screen::Bestiary(Habitat::Moor)), "menu.bestiary"));
    let history = (!ctx.profile.runs.is_empty()).then_some((MenuItem::Open(Screen::History), "menu.history"));
    let starts = latest.into_iter().chain(starts).chain(load).chain(bestiary).chain(history);
    page.body.push(MenuRow::even(starts.map(|(item, key)| ctx.button(item, key))));
    let others = others.into_iter().filter(|(item, _)| *item != MenuItem::Quit || !ctx.is_browser);
    let buttons = Vec::from_iter(others.map(|(item, key)| ctx.button(item, key)));
    let across = if ctx.is_roomy() { buttons.len() } else { buttons.len().div_ceil(2) };
    page.body.extend(buttons.chunks(across).map(|row| MenuRow::even(row.to_vec())));
    page
}

pub(super) fn free_play(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 420, "menu.free_play");
    let modes = Mode::ALL
        .map(|mode| (MenuItem::Open(Screen::Difficulty(Some(mode))), format!("mode.{}", id_of(mode))));
    let places: Vec<_> = modes.into_iter().chain([(MenuItem::Village, "menu.village".to_owned())]).collect();
    if ctx.is_touch() {
        page.body.extend(
            places
                .iter()
                .map(|(item, key)| explained(ctx.button(*item, key), ctx.line(&format!("{key}.hint")))),
        );
        page.foot.push(ctx.back_row());
        return page;
    }
    if ctx.is_roomy() {
        let hosts = ["captain", "skeleton", "cultist", "dwarf", "monster"].map(|host| figure(host, 0));
        page.head.push(MenuRow::even(hosts));
    }
    page.body.push(MenuRow::even(places.iter().map(|(item, key)| ctx.button(*item, key))));
    let focused = places.iter().find(|(item, _)| *item == ctx.focus);
    page.foot = ctx.hint(&page, &focused.map_or(String::new(), |(_, key)| ctx.line(&format!("{key}.hint"))));
    page.foot.push(ctx.back_row());
    page
}

/// A button with its hint beside it, since a finger cannot point without pressing.
fn explained(button: MenuWidget, hint: String) -> MenuRow {
    MenuRow::shared([(14, button), (1, MenuWidget::Space), (35, MenuWidget::note(hint, Align::Left))])
}

pub(super) fn difficulty(ctx: &PageContext, mode: Option<Mode>) -> MenuPage {
    let mut page = ctx.page(
        Dock::Middle,
        if mode == Some(Mode::Hunt) || ctx.is_touch() { 360 } else { 300 },
        &mode.map_or("menu.new_game".to_owned(), |mode| format!("mode.{}.title", id_of(mode))),
    );
    if let Some(slot) = ctx.saves.latest_of(mode) {
        let time = MenuWidget::label(super::saves::time_played(slot, ctx), ink::TEXT, Align::Centre);
        page.body.extend([
            MenuRow::even([ctx.button(MenuItem::Load(slot.id), "menu.continue"), time]),
            MenuRow::of(MenuWidget::Space),
        ]);
    }
    if mode == Some(Mode::Hunt) {
        page.body.extend(course::choosers(ctx));
        page.body.push(MenuRow::of(MenuWidget::Space));
    }
    for difficulty in Difficulty::ALL {
        let best = mode.map(|mode| match ctx.score_table((mode, difficulty)).first() {
            Some(best) => ctx.text.fill("difficulty.best", &[("score", &ctx.text.grouped(best.score))]),
            None => ctx.line("difficulty.unplayed"),
        });
        let button =
            MenuWidget::button(MenuItem::start(mode, difficulty), ctx.name("difficulty", difficulty));
        if ctx.is_touch() {
            let hint = ctx.line(&format!("difficulty.{}.hint", id_of(difficulty)));
            let lines = Vec::from_iter([hint].into_iter().chain(best));
            page.body.push(explained(button, lines.join("\n")));
            continue;
        }
        page.body.push(MenuRow::even(
            [button].into_iter().chain(best.map(|best| MenuWidget::label(best, ink::TEXT, Align::Centre))),
        ));
    }
    if mode.is_none() {
        page.body.extend([MenuRow::of(MenuWidget::Space), MenuRow::of(super::new_game::daily_switch(ctx))]);
    }
    let shown = match ctx.focus {
        MenuItem::Play((_, difficulty)) | MenuItem::Campaign(difficulty) => difficulty,
        _ => ctx.settings.difficulty,
    };
    // On the moor the choosers take the room.
    if ctx.is_roomy() && mode != Some(Mode::Hunt) {
        page.head.push(odds(mode.unwrap_or_default(), shown));
    }
    let hint = match ctx.focus {
        MenuItem::Load(_) => "saves.continue.hint".to_owned(),
        MenuItem::Daily => "new_game.daily.text".to_owned(),
        _ => format!("difficulty.{}.hint", id_of(shown)),
    };
    page.foot = match mode {
        Some(Mode::Hunt) if ctx.is_touch() => {
            ctx.hint(&page, &course::hint(ctx).unwrap_or_else(|| course::region_rule(ctx)))
        }
        Some(_) if ctx.is_touch() => Vec::new(),
        None if ctx.is_touch() => ctx.hint(&page, ctx.text.get("new_game.daily.text")),
        _ => ctx.hint(&page, &course::hint(ctx).unwrap_or_else(|| ctx.line(&hint))),
    };
    page.foot.push(ctx.back_row());
    page
}

/// The monster, facing more enemies the harder the run.
fn odds(mode: Mode, difficulty: Difficulty) -> MenuRow {
    let (down_right, down_left) = (7, 1);
    let present = match difficulty {
        Difficulty::Easy => 1,
        Difficulty::Normal => 3,
        Difficulty::Hard => 5,
    };
    let enemies = match mode {
        Mode::Hunt => ["swordsman", "archer", "torchbearer", "mirror", "captain"],
        Mode::Quests => ["skeleton", "spider", "cultist", "ghoul", "golem"],
        Mode::Colony => ["swordsman", "rat", "pikeman", "tomb_beetle", "captain"],
        Mode::Descent => ["rat", "wraith", "bone_archer", "slime", "golem"],
    };
    let enemies = enemies
        .into_iter()
        .enumerate()
        .map(|(rank, kind)| (1, if rank < present { figure(kind, down_left) } else { MenuWidget::Space }));
    MenuRow::shared(
        [(3, figure(if mode == Mode::Colony { "dwarf" } else { "monster" }, down_right))]
            .into_iter()
            .chain(enemies),
    )
}

pub(super) fn pause(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 240, "pause.title");
    let is_campaign = ctx.game.is_some_and(|game| game.campaign.is_some());
    let has_journal = is_campaign || ctx.game.is_some_and(|game| game.village().is_some());
    let is_away = ctx.game.is_some_and(|game| game.home.is_some() && !game.is_outing_over());
    let give_up = match is_campaign {
        true => is_away.then_some((MenuItem::Open(Screen::Confirm(Leave::Retreat)), "leave.retreat")),
        false => Some((MenuItem::Open(Screen::Confirm(Leave::Restart)), "leave.restart")),
    };
    let habitat =
        if ctx.game.is_some_and(|game| game.in_crypt().is_some()) { Habitat::Crypt } else { Habitat::Moor };
    let help = if ctx.game.is_some_and(|game| game.mine().is_some()) {
        MenuItem::Open(Screen::Help(Topic::Mine))
    } else {
        HELP
    };
    let rows = [
        [Some((MenuItem::Back, "menu.resume")), has_journal.then_some((MenuItem::Journal, "menu.journal"))],
        [(MenuItem::Open(Screen::Save), "menu.save"), (MenuItem::Open(Screen::Load), "menu.load")].map(Some),
        [(SETTINGS, "menu.settings"), (help, "menu.help")].map(Some),
        [
            Some((MenuItem::Open(Screen::Bestiary(habitat)), "menu.bestiary")),
            ctx.is_touch().then_some((MenuItem::Inspect, "help.inspect")),
        ],
        [give_up, Some((MenuItem::Leave(Leave::ToTitle), "leave.to_title"))],
    ];
    page.body.extend(
        rows.map(|row| MenuRow::even(row.into_iter().flatten().map(|(item, key)| ctx.button(item, key)))),
    );
    page
}

pub(super) fn confirm(ctx: &PageContext, leave: Leave) -> MenuPage {
    let key = format!("leave.{}", id_of(leave));
    ctx.question("leave.title", ctx.text.get(&format!("{key}.warning")), Some((MenuItem::Leave(leave), &key)))
}
