//! The list of past campaigns.

use super::new_game::form_name;
use super::{MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen, summary};
use crate::persist::PastRun;
use crate::view::canvas::{Align, ink};
use crate::view::exhibit::{Exhibit, ExhibitCaption, ShownFigure};
use crate::view::widgets::Dock;

pub(super) fn history(ctx: &PageContext) -> MenuPage {
    let (mut page, runs) = (ctx.page(Dock::Middle, 570, "menu.history"), &ctx.profile.runs);
    page.foot.push(ctx.back_row());
    let item = |past: &PastRun| MenuItem::Open(Screen::Summary(past.run));
    let Some(shown) = runs.iter().find(|past| item(past) == ctx.focus).or(runs.first()) else {
        page.body = page.lines(ctx.ruler, ctx.text.get("history.empty"), ink::DIM, Align::Centre);
        return page;
    };
    page.body_lines = Some(if ctx.is_roomy() { 18 } else { 12 });
    page.body.extend(runs.iter().zip(1..).map(|(past, slot)| {
        let (fate, color) = match (past.summary.won, &past.summary.ending) {
            (true, _) => ("history.won", ink::GOLD),
            (false, Some(_)) => ("history.lost", ink::DANGER),
            (false, None) => ("history.unfinished", ink::DIM),
        };
        let date = past.date().written(ctx.text);
        let label = if past.is_daily() { ctx.text.fill("history.daily", &[("date", &date)]) } else { date };
        let bust =
            Exhibit::Bust(ShownFigure { slot, frame: 0, ..summary::stage(&past.summary, false, ctx).figure });
        MenuRow::shared([
            (3, MenuWidget::Exhibit { id: None, height: 38, exhibit: bust }),
            (9, MenuWidget::button(item(past), label)),
            (5, MenuWidget::label(ctx.line(fate), color, Align::Centre)),
            (4, MenuWidget::label(ctx.text.grouped(past.summary.score).to_string(), ink::TEXT, Align::Right)),
        ])
    }));
    page.aside = Some((
        40,
        Exhibit::Plate(summary::stage(&shown.summary, ctx.frame_height >= 320, ctx), caption(ctx, shown)),
    ));
    page
}

fn caption(ctx: &PageContext, past: &PastRun) -> ExhibitCaption {
    let summary = &past.summary;
    let about = ctx.text.fill(
        "history.about",
        &[
            ("outings", &summary.outings.len()),
            ("level", &summary.level),
            ("time", &summary::time(ctx, summary)),
            ("n", &summary.handicaps.len()),
        ],
    );
    let best = ctx.profile.daily.get(&past.date()).filter(|_| past.is_daily());
    let best = best.map(|&best| ctx.text.fill("history.daily.best", &[("score", &ctx.text.grouped(best))]));
    ExhibitCaption {
        name: form_name(ctx, summary.form.as_ref()),
        note: ctx.name("difficulty", summary.difficulty),
        text: ctx.text.list("list.sentences", [about].into_iter().chain(best)).into_string(),
    }
}
