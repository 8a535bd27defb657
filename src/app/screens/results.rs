//! How a run ended, and the tables of the best runs.

use super::{Leave, MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, RunStatus, Screen, course};
use crate::content::id_of;
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::{Score, ScoreTableId};
use crate::sim::{Difficulty, Mode};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

const ICONS_A_ROW: usize = 8;
/// The results show this many of the best runs, and the player's own.
const LEADERS: usize = 3;

pub(super) fn results(ctx: &PageContext) -> MenuPage {
    let RunStatus { table_id: table_id @ (mode, difficulty), ref outcome, .. } = *ctx.standing;
    let mut page = MenuPage::new(Dock::Middle, 380, ctx.ruler, ctx.frame_width);
    let (title, color) = if ctx.standing.can_go_on() || outcome.won && ctx.standing.ends_with_win {
        ("results.won", ink::GOLD)
    } else {
        ("results.lost", ink::DANGER)
    };
    let own = format!("{title}.{}", id_of(mode));
    let [text, reason] = course::verdict(ctx)
        .unwrap_or_else(|| [ctx.line(if ctx.text.has(&own) { &own } else { title }), String::new()]);
    page.head.push(MenuRow::of(MenuWidget::Title { text, color }));
    for (line, color) in [(reason, ink::TEXT), (course::name(ctx).unwrap_or_default(), ink::DIM)] {
        if !line.is_empty() {
            page.body.extend(page.lines(ctx.ruler, &line, color, Align::Centre));
        }
    }
    let table = ctx.score_table(table_id);
    let is_best = table.first().is_some_and(|best| ctx.standing.is(best));
    let score = ctx.text.fill(
        if is_best { "results.best" } else { "results.score" },
        &[("score", &ctx.text.grouped(outcome.score))],
    );
    page.head.push(heading(score));

    let seconds = outcome.ticks / u64::from(TICKS_PER_SECOND);
    let [first, second, third] = match mode {
        Mode::Hunt => [
            ("results.nights", outcome.nights),
            ("results.chain", outcome.best_chain),
            ("results.dwarves", outcome.dwarves_freed),
        ],
        Mode::Colony => [
            ("results.dug", outcome.blocks_dug),
            ("results.crafted", outcome.items_crafted),
            ("results.raids", outcome.raids_repelled),
        ],
        Mode::Quests | Mode::Descent => [
            match mode {
                Mode::Descent => ("results.floor", outcome.deepest_floor),
                _ => ("results.quests", outcome.quests_done),
            },
            ("results.items", outcome.items_looted),
            ("results.level", outcome.level.unsigned_abs()),
        ],
    }
    .map(|(key, count)| (key, count.to_string()));
    let stats = [
        ("results.kills", outcome.kills.to_string()),
        first,
        second,
        third,
        ("results.time", ctx.text.clock(seconds).into_string()),
    ];
    page.body.push(MenuRow::even(
        stats.iter().map(|(key, _)| MenuWidget::label(ctx.line(key), ink::DIM, Align::Centre)),
    ));
    page.body.push(MenuRow::even(stats.map(|(_, value)| MenuWidget::label(value, ink::TEXT, Align::Centre))));

    if !outcome.mutations.is_empty() {
        page.body.push(heading(ctx.line("results.mutations")));
        let icons = |ids: &[String]| {
            MenuRow::of(MenuWidget::Icons(ids.iter().map(|id| format!("icon/mutation/{id}")).collect()))
        };
        page.body.extend(outcome.mutations.chunks(ICONS_A_ROW).map(icons));
        let names = outcome.mutations.iter().map(|id| ctx.text.noun(&format!("mutation.{id}.name")));
        page.body.extend(page.lines(
            ctx.ruler,
            &ctx.text.list("list.items", names),
            ink::TEXT,
            Align::Centre,
        ));
    }
    if !table.is_empty() {
        page.body.push(heading(
            ctx.text.fill("results.table", &[("difficulty", &ctx.name("difficulty", difficulty))]),
        ));
        page.body.extend(score_rows(ctx, table_id, Some(LEADERS)));
    }

    let buttons = [
        (
            ctx.standing.can_go_on().then_some(MenuItem::GoOn),
            if mode == Mode::Colony { "results.go_on.colony" } else { "results.go_on" },
        ),
        (Some(MenuItem::Leave(Leave::Restart)), "results.again"),
        (ctx.watch(ctx.standing.run), "menu.watch"),
        (Some(MenuItem::Leave(Leave::ToTitle)), "results.title"),
    ];
    page.foot.push(MenuRow::even(buttons.into_iter().filter_map(|(item, key)| Some(ctx.button(item?, key)))));
    page
}

pub(super) fn scores(ctx: &PageContext, table_id @ (mode, difficulty): ScoreTableId) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 400, &format!("scores.{}", id_of(mode)));
    page.head.push(ctx.tabs("difficulty", &Difficulty::ALL, difficulty, |each| Screen::Scores((mode, each))));
    if mode == Mode::Hunt {
        let choosers = course::choosers(ctx);
        // Rows for a finger are high, so the two share one if there is room.
        match ctx.is_touch() && page.width >= 560 {
            true => page.head.push(MenuRow::shared(choosers.into_iter().flat_map(|row| row.cells))),
            false => page.head.extend(choosers),
        }
    }
    page.body_lines = Some(11);
    if ctx.score_table(table_id).is_empty() {
        let blank = if ctx.is_roomy() { 5 } else { 2 };
        page.body.extend(vec![MenuRow::of(MenuWidget::gap()); blank]);
        page.body.extend(page.lines(ctx.ruler, ctx.text.get("scores.empty"), ink::DIM, Align::Centre));
    } else {
        page.body = score_rows(ctx, table_id, None);
    }
    let next = mode.next();
    let onward = MenuWidget::button(
        MenuItem::NextScores((next, difficulty)),
        ctx.text.fill("scores.next", &[("mode", &ctx.name("mode", next))]),
    );
    page.foot.push(MenuRow::even([onward, ctx.button(MenuItem::Back, "menu.back")]));
    page
}

fn heading(text: String) -> MenuRow {
    MenuRow::of(MenuWidget::Heading { text, align: Align::Centre })
}

/// The first `leaders` of a table, and the latest run wherever it stands, marked with a word and a band. With no
/// `leaders` it is the whole table, and each row offers its replay.
fn score_rows(ctx: &PageContext, table_id: ScoreTableId, leaders: Option<usize>) -> Vec<MenuRow> {
    let row = |cells: [String; 6], color, watch: Option<MenuItem>| {
        let cells = [2, 6, 4, 4, 4, 3].into_iter().zip(cells);
        let labels = cells.map(|(share, text)| (share, MenuWidget::label(text, color, Align::Right)));
        let link =
            watch.map_or(MenuWidget::gap(), |id| MenuWidget::Link { id, text: ctx.line("menu.watch") });
        MenuRow::shared(labels.chain(leaders.is_none().then_some((4, link))))
    };
    let (feat, count): (_, fn(&Score) -> u32) = match table_id.0 {
        Mode::Hunt => ("results.nights", |entry| entry.nights),
        Mode::Quests => ("results.quests", |entry| entry.quests),
        Mode::Descent => ("results.floor", |entry| entry.floor),
        Mode::Colony => ("results.raids", |entry| entry.raids),
    };
    // A descent has no end to be won, only ways out.
    let won = if table_id.0 == Mode::Descent { "scores.escaped" } else { "scores.won" };
    let titles = ["", "scores.score", "results.kills", feat, "scores.fate", ""];
    let mut rows = vec![row(titles.map(|key| ctx.line(key)), ink::DIM, None)];
    for (index, entry) in ctx.score_table(table_id).iter().enumerate() {
        let is_new = ctx.standing.is(entry);
        let cells = [
            ctx.text.fill("number.rank", &[("n", &(index + 1))]),
            ctx.text.grouped(entry.score).to_string(),
            entry.kills.to_string(),
            // Version 1 of the scores did not keep a descent's floor.
            if table_id.0 == Mode::Descent && entry.floor == 0 {
                String::new()
            } else {
                count(entry).to_string()
            },
            ctx.line(if entry.won { won } else { "scores.lost" }),
            if is_new { ctx.line("scores.new") } else { String::new() },
        ];
        if is_new {
            rows.push(MenuRow { band: Some(ink::HIGHLIGHT), ..row(cells, ink::GOLD, ctx.watch(entry.run)) });
        } else if leaders.is_none_or(|count| index < count) {
            rows.push(MenuRow {
                band: (index % 2 == 0).then_some(ink::STRIPE),
                ..row(cells, ink::TEXT, ctx.watch(entry.run))
            });
        }
    }
    rows
}
