//! The menu that follows a campaign's ending.

use super::{Leave, MenuItem, MenuPage, MenuRow, PageContext, Screen};
use crate::content::id_of;
use crate::view::widgets::Dock;

pub(super) fn ending(ctx: &PageContext) -> MenuPage {
    let campaign = ctx.game.and_then(|game| game.campaign.as_deref());
    let ending = campaign.and_then(|campaign| campaign.ending()).map_or("none".into(), id_of);
    let mut page = ctx.page(Dock::Bottom, 504, &format!("ending.title.{ending}"));
    let buttons = [
        Some((MenuItem::Open(Screen::Summary(ctx.standing.run)), "menu.summary")),
        Some((MenuItem::Epilogue, "story.again")),
        Some((MenuItem::Open(Screen::Credits), "menu.credits")),
        campaign.filter(|campaign| campaign.is_won).map(|_| (MenuItem::NextCycle, "ending.again")),
        Some((MenuItem::Leave(Leave::ToTitle), "results.title")),
    ];
    page.foot.push(MenuRow::even(buttons.into_iter().flatten().map(|(item, key)| ctx.button(item, key))));
    page
}
