//! The campaign's journal, and its ending.

use super::{Leave, MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen};
use crate::content::campaign::Purchase;
use crate::content::{SlotValue, id_of};
use crate::sim::campaign::Campaign;
use crate::sim::{Chapter, Game};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

fn campaign<'a>(ctx: &PageContext<'a>) -> Option<(&'a Game, &'a Campaign)> {
    ctx.game.and_then(|game| Some((game, game.campaign.as_deref()?)))
}

fn works(campaign: &Campaign, ctx: &PageContext) -> Option<String> {
    let built: Vec<_> = campaign
        .purchases
        .keys()
        .filter(|work| work.flag().is_some())
        .map(|work: &Purchase| ctx.text.noun(&format!("venture.{}", id_of(work))))
        .collect();
    (!built.is_empty()).then(|| ctx.text.list("list.items", built).into_string())
}

pub(super) fn journal(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 380, "menu.journal");
    page.foot.push(ctx.back_row());
    let Some((game, campaign)) = campaign(ctx) else { return page };
    let (text, outing, defence) = (ctx.text, game.outing(), campaign.defence(ctx.rules));
    let next = match outing.terms.chapter {
        Chapter::Free => ctx.name("counsel", campaign.journal_hint(&game.hero, ctx.rules)),
        Chapter::Outing => ctx.name("journal.task", outing.place),
        chapter => ctx.name("journal.task", chapter),
    };
    let relics: Vec<_> =
        game.hero.slotted_relics().map(|relic| ctx.line(&format!("relic.{relic}.rule"))).collect();
    let grudge = campaign.grudge.map(|grudge| {
        let name = text.noun(&format!("captain.name.{}", grudge.name));
        let warded = text.noun(&format!("means.{}", id_of(grudge.warded)));
        text.fill("tiding.grudge", &[("name", &name), ("warded", &warded)])
    });
    let forces = [
        ("dwarves", &defence.dwarves as _),
        ("traps", &defence.traps as _),
        ("works", &works(campaign, ctx).unwrap_or(ctx.line("journal.no_works")) as _),
    ];
    let parts = [
        ("journal.next", Some(next)),
        ("journal.moon", Some(crate::view::village::moon_line(campaign.outings_left(ctx.rules), text))),
        ("journal.forces", Some(text.fill("journal.forces.text", &forces))),
        ("journal.relics", (!relics.is_empty()).then(|| text.list("list.sentences", relics).into_string())),
        ("journal.grudge", grudge),
    ];
    for (heading, words) in parts.into_iter().filter_map(|(heading, words)| Some((heading, words?))) {
        page.body.push(MenuRow::of(MenuWidget::Heading { text: ctx.line(heading), align: Align::Left }));
        page.body.extend(page.lines(ctx.ruler, &words, ink::TEXT, Align::Left));
    }
    page
}

pub(super) fn ending(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 460, "ending.title");
    let buttons = [
        (MenuItem::Open(Screen::Credits), "menu.credits"),
        (MenuItem::NextCycle, "ending.again"),
        (MenuItem::Leave(Leave::ToTitle), "results.title"),
    ];
    page.foot.push(MenuRow::even(buttons.map(|(item, key)| ctx.button(item, key))));
    let Some((game, campaign)) = campaign(ctx) else { return page };
    let favourite = campaign
        .outings
        .iter()
        .max_by_key(|(_, count)| **count)
        .filter(|(_, count)| i32::from(**count) * 2 >= campaign.outings_made());
    let works = works(campaign, ctx);
    let parts = [
        "dawn".to_owned(),
        format!("way.{}", favourite.map_or("all".into(), |(place, _)| id_of(place))),
        format!("dwarves.{}", ["none", "few", "many"][usize::from(campaign.dwarves.div_ceil(5)).min(2)]),
        format!("works.{}", if works.is_some() { "some" } else { "none" }),
        format!(
            "grudge.{}",
            if campaign.grudge.is_some() {
                "open"
            } else if campaign.grudges_settled > 0 {
                "settled"
            } else {
                "none"
            }
        ),
        format!("defeats.{}", if campaign.defeats > 0 { "some" } else { "none" }),
    ];
    let values: [(_, &dyn SlotValue); 4] = [
        ("dwarves", &campaign.dwarves),
        ("works", &works.unwrap_or_default()),
        ("defeats", &campaign.defeats),
        ("mutations", &game.hero.mutations().len()),
    ];
    for part in parts {
        page.body.extend(page.lines(
            ctx.ruler,
            &ctx.text.fill(&format!("ending.{part}"), &values),
            ink::TEXT,
            Align::Left,
        ));
        page.body.push(MenuRow::of(MenuWidget::Space));
    }
    page
}
