//! The campaign's journal, and its ending.

use super::{Leave, MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen};
use crate::content::{Id, SlotValue, id_of};
use crate::sim::campaign::{Campaign, Ending};
use crate::sim::{Chapter, Game, Place};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

fn campaign<'a>(ctx: &PageContext<'a>) -> Option<(&'a Game, &'a Campaign)> {
    ctx.game.and_then(|game| Some((game, game.campaign.as_deref()?)))
}

fn works(campaign: &Campaign, ctx: &PageContext) -> Option<String> {
    let built: Vec<_> =
        campaign.works().map(|work| ctx.text.noun(&format!("venture.{}", id_of(work)))).collect();
    (!built.is_empty()).then(|| ctx.text.list("list.items", built).into_string())
}

pub(super) fn journal(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 380, "menu.journal");
    page.foot.push(ctx.back_row());
    let Some((game, campaign)) = campaign(ctx) else { return page };
    let (text, outing, defence) = (ctx.text, game.outing(), campaign.defence(ctx.rules));
    let next = match outing.terms.chapter {
        Chapter::Free => ctx.name("counsel", campaign.journal_hint(&game.hero, ctx.rules)),
        Chapter::Outing if outing.place == Place::Moor => {
            ctx.line(&format!("objective.{}.goal", outing.objective_id()))
        }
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
    let captains = defence
        .captains
        .iter()
        .map(|id| text.fill("board.captain_comes", &[("name", &text.noun(&format!("foe.{id}")))]));
    let threats: Vec<_> =
        captains.chain(defence.undone.keys().map(|id| ctx.line(&format!("siege.undone.{id}")))).collect();
    let parts = [
        ("journal.next", Some(next)),
        ("journal.moon", Some(crate::view::village::date_line(campaign, ctx.rules, text))),
        ("journal.forces", Some(text.fill("journal.forces.text", &forces))),
        ("board.theirs", (!threats.is_empty()).then(|| text.list("list.sentences", threats).into_string())),
        ("journal.relics", (!relics.is_empty()).then(|| text.list("list.sentences", relics).into_string())),
        ("journal.grudge", grudge),
    ];
    for (heading, words) in parts.into_iter().filter_map(|(heading, words)| Some((heading, words?))) {
        page.body.push(MenuRow::of(MenuWidget::Heading { text: ctx.line(heading), align: Align::Left }));
        page.body.extend(page.lines(ctx.ruler, &words, ink::TEXT, Align::Left));
    }
    page
}

/// Which paragraphs of the ending are true of this campaign.
fn epilogue(campaign: &Campaign, ending: Ending, ctx: &PageContext) -> Vec<String> {
    let favourite =
        campaign.outings.iter().find(|(_, count)| i32::from(**count) * 2 > campaign.outings_made());
    let way = favourite
        .map_or(if campaign.outings.len() > 2 { "all" } else { "two" }.into(), |(place, _)| id_of(place));
    let mut parts = vec![id_of(ending).into_string()];
    parts.extend((!campaign.outings.is_empty()).then(|| format!("way.{way}")));
    parts.extend(campaign.captains_at_siege(ctx.rules).next().map(|_| "captain.lived".into()));
    if !campaign.is_won {
        return parts;
    }
    let grudge = match campaign.grudge {
        Some(_) => Some("open"),
        None => (campaign.grudges_settled > 0).then_some("settled"),
    };
    parts.push(format!(
        "dwarves.{}",
        ["none", "few", "many"][usize::from(campaign.dwarves.div_ceil(5)).min(2)]
    ));
    parts.push(format!("works.{}", if campaign.works().next().is_some() { "some" } else { "none" }));
    parts.extend(grudge.map(|grudge| format!("grudge.{grudge}")));
    parts.push(
        match (campaign.sieges_lost, campaign.defeats) {
            (1.., _) => "sieges",
            (0, 0) => "defeats.none",
            (0, _) => "defeats.some",
        }
        .into(),
    );
    parts
}

pub(super) fn ending(ctx: &PageContext) -> MenuPage {
    let ending = campaign(ctx).and_then(|(_, campaign)| campaign.ending()).unwrap_or(Ending::Dawn);
    let title = if ending == Ending::Dawn {
        "ending.title".into()
    } else {
        format!("ending.title.{}", id_of(ending))
    };
    let mut page = ctx.page(Dock::Middle, 460, &title);
    let buttons = [
        (MenuItem::Open(Screen::Summary(ctx.standing.run)), "menu.summary"),
        (MenuItem::Open(Screen::Credits), "menu.credits"),
        (MenuItem::NextCycle, "ending.again"),
        (MenuItem::Leave(Leave::ToTitle), "results.title"),
    ];
    let offered = buttons
        .into_iter()
        .filter(|(item, _)| matches!(ending, Ending::Dawn | Ending::Ashes) || *item != MenuItem::NextCycle);
    page.foot.push(MenuRow::even(offered.map(|(item, key)| ctx.button(item, key))));
    let Some((game, campaign)) = campaign(ctx) else { return page };
    let names = |group: &str, ids: &mut dyn Iterator<Item = &Id>| {
        ctx.text.list("list.items", ids.map(|id| ctx.line(&format!("{group}.{id}"))))
    };
    let values: [(_, &dyn SlotValue); 6] = [
        ("dwarves", &campaign.dwarves),
        ("works", &works(campaign, ctx).unwrap_or_default()),
        ("defeats", &campaign.defeats),
        ("mutations", &game.hero.mutations().len()),
        ("buildings", &names("siege.building", &mut campaign.buildings_burnt.iter())),
        ("captains", &names("foe", &mut campaign.captains_at_siege(ctx.rules))),
    ];
    for part in epilogue(campaign, ending, ctx) {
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
