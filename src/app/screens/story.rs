//! The campaign's journal, and its ending.

use super::{Leave, MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen};
use crate::content::id_of;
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

pub(super) fn ending(ctx: &PageContext) -> MenuPage {
    let ending = campaign(ctx).and_then(|(_, campaign)| campaign.ending()).unwrap_or(Ending::Stars);
    let title = format!("ending.title.{}", id_of(ending));
    let mut page = ctx.page(Dock::Middle, 460, &title);
    let buttons = [
        (MenuItem::Open(Screen::Summary(ctx.standing.run)), "menu.summary"),
        (MenuItem::Open(Screen::Credits), "menu.credits"),
        (MenuItem::NextCycle, "ending.again"),
        (MenuItem::Leave(Leave::ToTitle), "results.title"),
    ];
    let offered = buttons.into_iter().filter(|(item, _)| {
        matches!(ending, Ending::Stars | Ending::Nightlight) || *item != MenuItem::NextCycle
    });
    page.foot.push(MenuRow::even(offered.map(|(item, key)| ctx.button(item, key))));
    for part in ctx.game.map_or(Vec::new(), |game| game.epilogue(ctx.rules)) {
        page.body.extend(page.lines(ctx.ruler, &ctx.line(part.line), ink::TEXT, Align::Left));
        page.body.push(MenuRow::of(MenuWidget::Space));
    }
    page
}
