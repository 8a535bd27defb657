//! The banner that tells a region's rule.

use crate::content::moor::MoorRules;
use crate::content::region::HOME_REGION;
use crate::content::units::Ticks;
use crate::content::{Text, phrase};
use crate::sim::moor::Moor;
use crate::view::canvas::ink;
use crate::view::hud::Banners;

/// By then the outing's first banner has been read.
const TOLD_AT: Ticks = Ticks::seconds(4.5);

/// The id of the region that is in play, which is the heath's if a mod is missing.
pub(super) fn region_id<'a>(moor: &'a Moor, rules: &MoorRules) -> &'a str {
    moor.outing.region.as_deref().filter(|id| rules.regions.contains_key(*id)).unwrap_or(HOME_REGION)
}

pub(super) fn announce(banners: &mut Banners, moor: &Moor, rules: &MoorRules, text: &Text) {
    // The heath's rule is the game's own, which the lessons teach.
    if moor.age == TOLD_AT.0 && !moor.is_waiting() && region_id(moor, rules) != HOME_REGION {
        let key = phrase!("region.{}", region_id(moor, rules));
        let (name, rule) = (text.get(&key).to_uppercase(), text.get(&phrase!("{key}.rule")).to_owned());
        banners.enqueue("news.region", &[("name", &name), ("rule", &rule)], ink::GOLD, text);
    }
}
