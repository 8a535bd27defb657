//! One campaign in brief: how it ended, its outings, the build, and what it unlocked.

use super::new_game::{form_name, handicap_caption};
use super::{MenuItem, MenuPage, MenuRow, MenuWidget, PageContext};
use crate::art::FontFace;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Id, id_of};
use crate::persist::PastRun;
use crate::sim::campaign::LogEntry;
use crate::sim::{Chapter, Place, RunSummary};
use crate::view::canvas::{Align, ink};
use crate::view::exhibit::{Exhibit, ExhibitCaption, FigureStage, PaintedBackdrop, ShownFigure, StageLight};
use crate::view::socket::SocketState;
use crate::view::widgets::Dock;

/// On a wider page the banner would run out of backdrop.
const WIDEST: i32 = 640;

/// An icon on the page, and what is said of it.
struct SummaryIcon {
    sheet: String,
    state: SocketState,
    caption: ExhibitCaption,
}

/// The monster as it was.
pub(super) fn stage(summary: &RunSummary, is_large: bool, ctx: &PageContext) -> FigureStage {
    let figure = ShownFigure::monster(summary.ramp.as_ref(), summary.growths.as_ref(), is_large, ctx.ticks);
    let is_lost = summary.ending.is_some() && !summary.won;
    FigureStage {
        backdrop: PaintedBackdrop::Moor,
        figure,
        light: if is_lost { StageLight::Dim } else { StageLight::Plain },
        name: None,
    }
}

pub(super) fn time(ctx: &PageContext, summary: &RunSummary) -> String {
    ctx.text.fill("saves.minutes", &[("n", &summary.minutes())])
}

/// From the keys of its name and its text, which go when its mod does.
pub(super) fn described(ctx: &PageContext, id: &str, [name, text]: [&str; 2]) -> ExhibitCaption {
    let text = ctx.line(if ctx.text.has(text) { text } else { "summary.missing" });
    ExhibitCaption { name: ctx.line_or_id(name, id), note: String::new(), text }
}

pub(super) fn summary(ctx: &PageContext, run: u64) -> MenuPage {
    let mut page = MenuPage::new(Dock::Middle, 560, ctx.ruler, ctx.frame_width);
    let Some(past @ PastRun { summary, .. }) = ctx.profile.run(run) else {
        return ctx.question("menu.summary", ctx.text.get("history.empty"), None);
    };
    if ctx.is_touch() {
        page.width = page.width.min(WIDEST);
    }
    let ending = summary.ending.as_deref().unwrap_or("none");
    let title = format!("ending.title.{ending}");
    let color = if summary.won || summary.ending.is_none() { ink::GOLD } else { ink::DANGER };
    page.head.push(MenuRow::of(MenuWidget::Title { text: ctx.line_or_id(&title, ending), color }));
    let is_large = ctx.is_tall() && (summary.handicaps.is_empty() || ctx.frame_height >= 380);
    let banner = Exhibit::Banner(stage(summary, is_large, ctx), figures(ctx, summary));
    let height = match () {
        () if is_large => 126,
        () if ctx.is_tall() || ctx.ruler.small_face != FontFace::Body => 92,
        () if ctx.is_roomy() => 78,
        () => 70,
    };
    page.body.push(MenuRow::of(MenuWidget::Exhibit { id: Some(MenuItem::Look(0)), height, exhibit: banner }));

    let handicaps = summary.handicaps.iter().map(|id| SummaryIcon {
        sheet: ctx.rules.challenges.handicap(id).map_or(String::new(), |handicap| handicap.icon.clone()),
        state: SocketState::Idle,
        caption: handicap_caption(ctx, id),
    });
    let groups = [
        (
            "summary.outings",
            14,
            28,
            Vec::from_iter((1..).zip(&summary.outings).map(|(number, entry)| outing(ctx, number, entry))),
        ),
        ("summary.build", 12, 36, build(ctx, summary)),
        ("new_game.handicaps", 12, 36, handicaps.collect()),
    ];
    let mut captions = vec![overview(ctx, past)];
    for (key, across, height, icons) in groups {
        let across = ctx.across(across, (page.width - 40) * 7 / 8);
        let cells = icons.into_iter().map(|SummaryIcon { sheet, state, caption }| {
            captions.push(caption);
            MenuWidget::Exhibit {
                id: Some(MenuItem::Look(captions.len() - 1)),
                height,
                exhibit: Exhibit::Icon(sheet, state),
            }
        });
        for (index, row) in super::grid(cells, across).into_iter().enumerate() {
            let label = MenuWidget::label(
                if index == 0 { ctx.line(key) } else { String::new() },
                ink::DIM,
                Align::Left,
            );
            let cells = row.cells.into_iter().map(|(_, cell)| (8, cell));
            page.body.push(MenuRow::shared([(across as i32 + 1, label)].into_iter().chain(cells)));
        }
    }
    let focused = if let MenuItem::Look(index) = ctx.focus { index.min(captions.len() - 1) } else { 0 };
    let buttons = ctx.watch(run).map_or(ctx.back_row(), |watch| {
        MenuRow::even([ctx.button(watch, "menu.watch"), ctx.button(MenuItem::Back, "menu.back")])
    });
    page.foot = vec![ctx.caption_row(captions.swap_remove(focused)), buttons];
    page
}

fn figures(ctx: &PageContext, summary: &RunSummary) -> Vec<(String, String)> {
    let rows = [
        ("scores.score", ctx.text.grouped(summary.score).to_string()),
        ("results.time", time(ctx, summary)),
        ("results.kills", ctx.text.grouped(summary.kills.into()).to_string()),
        ("results.level", summary.level.to_string()),
        ("summary.seed", summary.seed.to_string()),
    ];
    let room = if ctx.is_roomy() || ctx.is_tall() { rows.len() } else { rows.len() - 1 };
    rows.into_iter().take(room).map(|(key, value)| (ctx.line(key), value)).collect()
}

/// Who it was, and what it unlocked.
fn overview(ctx: &PageContext, past: &PastRun) -> ExhibitCaption {
    let (summary, profile) = (&past.summary, ctx.profile);
    let forms =
        profile.forms.iter().filter(|(_, run)| **run == past.run).map(|(id, _)| form_name(ctx, Some(id)));
    let unlocked = Vec::from_iter(
        forms.chain((profile.first_win == Some(past.run)).then(|| ctx.line("new_game.handicaps"))),
    );
    let text = match unlocked.is_empty() {
        true => ctx.line("summary.unlocked.none"),
        false => ctx.text.fill("summary.unlocked", &[("names", &ctx.text.list("list.items", unlocked))]),
    };
    let note = ctx.text.fill(
        if past.is_daily() { "summary.moon.daily" } else { "summary.moon" },
        &[
            ("difficulty", &ctx.name("difficulty", summary.difficulty)),
            ("n", &(u32::from(summary.cycle) + 1)),
            ("date", &past.date().written(ctx.text)),
        ],
    );
    ExhibitCaption { name: form_name(ctx, summary.form.as_ref()), note, text }
}

fn outing(ctx: &PageContext, number: u32, entry: &LogEntry) -> SummaryIcon {
    let named = |group: &str, id: &Id| ctx.line_or_id(&format!("{group}.{id}"), id);
    let (group, task) = match (entry.chapter, entry.place) {
        (Chapter::Siege, _) => ("quest", "siege".into()),
        (_, Place::Moor) => ("objective", entry.objective.clone().unwrap_or_default()),
        _ => ("quest", entry.quest.map_or("shift".into(), |quest| id_of(quest).as_str().into())),
    };
    let place = match &entry.region {
        Some(region) => named("region", region),
        None => ctx.name("place", if entry.chapter == Chapter::Siege { Place::Village } else { entry.place }),
    };
    let time = ctx.text.clock(entry.ticks / u64::from(TICKS_PER_SECOND));
    let (state, key) = if entry.won {
        (SocketState::Ticked, "summary.outing.won")
    } else {
        (SocketState::RuledOut, "summary.outing.lost")
    };
    let caption = ExhibitCaption {
        name: ctx.text.fill("summary.outing", &[("n", &number), ("task", &named(group, &task))]),
        note: place,
        text: ctx.text.fill(key, &[("time", &time), ("kills", &entry.kills)]),
    };
    SummaryIcon { sheet: format!("map/emblem/{task}"), state, caption }
}

fn build(ctx: &PageContext, summary: &RunSummary) -> Vec<SummaryIcon> {
    let icon = |sheet: Option<String>, id: &Id, [name, text]: [String; 2]| SummaryIcon {
        sheet: sheet.unwrap_or_default(),
        state: SocketState::Idle,
        caption: described(ctx, id, [&name, &text]),
    };
    let keys = |group: &str, id: &Id| ["name", "effect"].map(|part| format!("{group}.{id}.{part}"));
    let mutations = summary
        .mutations
        .iter()
        .map(|id| icon(Some(format!("icon/mutation/{id}")), id, keys("mutation", id)));
    let abilities = summary.abilities.iter().map(|id| {
        icon(
            ctx.rules.combat.abilities.get(id).and_then(|ability| ability.icon.clone()),
            id,
            keys("ability", id),
        )
    });
    let relics = summary.relics.iter().map(|id| {
        let sheet = ctx.rules.campaign.relics.get(id).map(|relic| relic.icon.clone());
        icon(sheet, id, [format!("relic.{id}"), format!("relic.{id}.rule")])
    });
    mutations.chain(abilities).chain(relics).collect()
}
