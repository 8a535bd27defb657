//! The banners that the moor's events raise.

use super::objective::has_own_words;
use crate::content::units::Ticks;
use crate::content::{Rules, Text, id_of};
use crate::sim::moor::{Moor, Phase};
use crate::sim::{Chapter, Event};
use crate::view::canvas::ink;
use crate::view::hud::Banners;

/// What the first dusk tells before the sun goes down, by the age of the outing. Play goes on beneath it.
const PROLOGUE: [(Ticks, &str); 3] = [
    (Ticks(1), "news.prologue.you"),
    (Ticks::seconds(4.5), "news.prologue.lamp"),
    (Ticks::seconds(9.0), "news.start"),
];

pub(super) fn announce_events(
    banners: &mut Banners,
    moor: &Moor,
    all_rules: &Rules,
    events: &[Event],
    text: &Text,
) {
    let (rules, extra_knights) = (&all_rules.moor, moor.extra_knights(all_rules));
    let mut announce = |key: &str, color| {
        let name = moor
            .captain(rules)
            .map(|captain| format!("captain.name.{}", moor.captain_name(captain.id, rules)));
        let name = text.noun(name.as_deref().unwrap_or_default());
        let warded = moor.grudge.map_or(String::new(), |grudge| format!("means.{}", id_of(grudge.warded)));
        // A chapter of the campaign may have its own words for it.
        let own = format!("{key}.{}", id_of(moor.outing.terms.chapter));
        banners.announce(
            if text.has(&own) { &own } else { key },
            &[
                ("n", &moor.clock.day),
                ("goal", &moor.nights_to_win(rules)),
                ("quota", &moor.tally.kills_owed),
                ("extra", &extra_knights),
                ("name", &name),
                ("warded", &text.noun(&warded)),
            ],
            color,
            text,
        );
    };
    if moor.outing.terms.chapter == Chapter::Prologue {
        let due = PROLOGUE.iter().filter(|(age, _)| age.0 == moor.age && moor.clock.phase == Phase::Day);
        due.filter(|_| !moor.is_over()).for_each(|(_, key)| announce(key, ink::GOLD));
    } else if moor.age == 1 && moor.clock.phase == Phase::Day {
        announce("news.start", ink::GOLD);
    }
    let mission = moor.mission(rules);
    for event in events {
        match event {
            _ if mission.is_some() && has_own_words(event) => {}
            Event::PhaseBegan(Phase::Dusk) => announce("news.dusk", ink::GOLD),
            Event::DawnAnnounced if moor.is_last_night(rules) => announce("news.last_dawn", ink::GOLD),
            Event::DawnAnnounced => announce("news.dawn_near", ink::GOLD),
            Event::Sunrise { covered: Some(true) } => announce("news.covered", ink::GOLD),
            Event::Sunrise { covered: Some(false) } => announce("news.caught", ink::DANGER),
            Event::Mutated if extra_knights > 0 => announce("news.day.reinforced", ink::DANGER),
            Event::Mutated => announce("news.day", ink::GOLD),
            Event::CaptainArrived if moor.grudge.is_some() => announce("news.grudge", ink::DANGER),
            Event::CaptainArrived => announce("news.captain", ink::DANGER),
            Event::CaptainKilled => announce("news.captain_killed", ink::GOLD),
            Event::DwarfFreed { .. } if moor.has_just_earned_gift(&rules.hunt) => {
                announce("news.gift", ink::GOLD)
            }
            Event::StrongboxOpened { .. } => announce("news.strongbox", ink::GOLD),
            Event::Revived => announce("news.revived", ink::DANGER),
            Event::Won => announce("news.won", ink::GOLD),
            Event::Died => announce("news.died", ink::DANGER),
            _ => {}
        }
    }
}
