//! How a run ended, and the tables of the best runs.

use super::{Facts, Item, Leave, Page, Row, Screen, Standing, Widget};
use crate::content::id_of;
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::{League, Score};
use crate::sim::{Difficulty, Mode};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

const ICONS_A_ROW: usize = 8;
/// The results show this many of the best runs, and the player's own.
const LEADERS: usize = 3;

pub(super) fn results(facts: &Facts) -> Page {
    let Standing { league: league @ (mode, difficulty), ref outcome, .. } = *facts.standing;
    let mut page = Page::new(Dock::Middle, 350, facts.ruler, facts.frame_width);
    let (title, color) =
        if facts.standing.can_go_on() { ("results.won", ink::GOLD) } else { ("results.lost", ink::DANGER) };
    let own = format!("{title}.{}", id_of(mode));
    page.head.push(Row::of(Widget::Title {
        text: facts.line(if facts.text.has(&own) { &own } else { title }),
        color,
    }));
    let table = facts.scores.table(league);
    let is_best = table.first().is_some_and(|best| facts.standing.is(best));
    let score = facts.text.fill(
        if is_best { "results.best" } else { "results.score" },
        &[("score", &facts.text.grouped(outcome.score))],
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
            ("results.quests", outcome.quests_done),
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
        ("results.time", facts.text.clock(seconds).into_string()),
    ];
    page.body.push(Row::even(
        stats.iter().map(|(key, _)| Widget::label(facts.line(key), ink::DIM, Align::Centre)),
    ));
    page.body.push(Row::even(stats.map(|(_, value)| Widget::label(value, ink::TEXT, Align::Centre))));

    if !outcome.mutations.is_empty() {
        page.body.push(heading(facts.line("results.mutations")));
        let icons = |ids: &[String]| {
            Row::of(Widget::Icons(ids.iter().map(|id| format!("icon/mutation/{id}")).collect()))
        };
        page.body.extend(outcome.mutations.chunks(ICONS_A_ROW).map(icons));
        let names = outcome.mutations.iter().map(|id| facts.text.noun(&format!("mutation.{id}.name")));
        page.body.extend(page.lines(
            facts.ruler,
            &facts.text.list("list.items", names),
            ink::TEXT,
            Align::Centre,
        ));
    }
    if !table.is_empty() {
        page.body.push(heading(
            facts.text.fill("results.table", &[("difficulty", &facts.name("difficulty", difficulty))]),
        ));
        page.body.extend(score_rows(facts, league, LEADERS));
    }

    let buttons = [
        (Item::GoOn, "results.go_on"),
        (Item::Leave(Leave::Restart), "results.again"),
        (Item::Leave(Leave::ToTitle), "results.title"),
    ];
    let offered = buttons.into_iter().filter(|(item, _)| facts.standing.can_go_on() || *item != Item::GoOn);
    page.foot.push(Row::even(offered.map(|(item, key)| facts.button(item, key))));
    page
}

pub(super) fn scores(facts: &Facts, league @ (mode, difficulty): League) -> Page {
    let mut page = facts.page(Dock::Middle, 330, &format!("scores.{}", id_of(mode)));
    page.head
        .push(facts.tabs("difficulty", &Difficulty::ALL, difficulty, |each| Screen::Scores((mode, each))));
    page.body_lines = Some(11);
    if facts.scores.table(league).is_empty() {
        let blank = if facts.is_roomy() { 5 } else { 2 };
        page.body.extend(vec![Row::of(Widget::gap()); blank]);
        page.body.extend(page.lines(facts.ruler, facts.text.get("scores.empty"), ink::DIM, Align::Centre));
    } else {
        page.body = score_rows(facts, league, usize::MAX);
    }
    let next = mode.next();
    let onward = Widget::button(
        Item::NextScores((next, difficulty)),
        facts.text.fill("scores.next", &[("mode", &facts.name("mode", next))]),
    );
    page.foot.push(Row::even([onward, facts.button(Item::Back, "menu.back")]));
    page
}

fn heading(text: String) -> Row {
    Row::of(Widget::Heading { text, align: Align::Centre })
}

/// The first `leaders` of a table, and the latest run wherever it stands, marked with a word and a band.
fn score_rows(facts: &Facts, league: League, leaders: usize) -> Vec<Row> {
    let row = |cells: [String; 6], color| {
        let cells = [2, 6, 4, 4, 4, 3].into_iter().zip(cells);
        Row::shared(cells.map(|(share, text)| (share, Widget::label(text, color, Align::Right))))
    };
    let (feat, count): (_, fn(&Score) -> u32) = match league.0 {
        Mode::Hunt => ("results.nights", |entry| entry.nights),
        Mode::Quests | Mode::Descent => ("results.quests", |entry| entry.quests),
        Mode::Colony => ("results.raids", |entry| entry.raids),
    };
    let titles = ["", "scores.score", "results.kills", feat, "scores.fate", ""];
    let mut rows = vec![row(titles.map(|key| facts.line(key)), ink::DIM)];
    for (index, entry) in facts.scores.table(league).iter().enumerate() {
        let is_new = facts.standing.is(entry);
        let cells = [
            facts.text.fill("number.rank", &[("n", &(index + 1))]),
            facts.text.grouped(entry.score).to_string(),
            entry.kills.to_string(),
            count(entry).to_string(),
            facts.line(if entry.won { "scores.won" } else { "scores.lost" }),
            if is_new { facts.line("scores.new") } else { String::new() },
        ];
        if is_new {
            rows.push(Row { band: Some(ink::HIGHLIGHT), ..row(cells, ink::GOLD) });
        } else if index < leaders {
            rows.push(Row { band: (index % 2 == 0).then_some(ink::STRIPE), ..row(cells, ink::TEXT) });
        }
    }
    rows
}
