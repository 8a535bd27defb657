//! The banners that the crypt's events raise.

use super::nameplates::name_of;
use crate::content::crypt::{CryptRules, QuestKind};
use crate::content::{NamedForm, SlotValue, Text, phrase};
use crate::sim::Event;
use crate::sim::crypt::CryptRef;
use crate::view::canvas::ink;
use crate::view::hud::Banners;

pub(super) fn announce_events(
    banners: &mut Banners,
    game: CryptRef,
    rules: &CryptRules,
    events: &[Event],
    text: &Text,
) {
    let (crypt, quest) = (game.crypt, game.crypt.quest.kind);
    let mut announce = |key: &str, color| {
        let boss = crypt.boss(rules).map_or_else(|| text.noun(""), |boss| name_of(boss, text));
        let (place, (done, all)) = (phrase!("theme.{}", crypt.floor.level.theme), crypt.progress());
        let values: [(_, &dyn SlotValue); _] = [
            ("place", &text.phrase_as(NamedForm::Banner, &place, &[])),
            ("boss", &boss),
            ("n", &done),
            ("all", &all),
            ("level", &game.hero.level()),
            ("floor", &(crypt.depth() + 1)),
            ("floors", &rules.quests.floors.0),
        ];
        banners.announce(key, &values, color, text);
    };
    if crypt.age == 1 && !crypt.is_waiting() || events.contains(&Event::LevelEntered) {
        announce(&format!("news.{}", quest.id()), ink::GOLD);
    }
    for event in events {
        match event {
            Event::KeyTaken => announce("news.key", ink::GOLD),
            Event::LevelGained => announce("news.level", ink::GOLD),
            Event::BossWoke => announce("news.boss", ink::DANGER),
            Event::BossEnraged => announce("news.enraged", ink::DANGER),
            Event::Revived => announce("news.revived", ink::DANGER),
            Event::Died => announce("news.entombed", ink::DANGER),
            Event::Progress => {
                let (done, all) = crypt.progress();
                let key = match quest {
                    QuestKind::Recover => "news.relic",
                    QuestKind::Rescue if done < all => "news.dwarf",
                    QuestKind::Shrines if done < all => "news.shrine",
                    _ if crypt.quest.ends_at(crypt.depth(), rules) => "news.done",
                    _ => "news.stairs",
                };
                announce(key, ink::GOLD);
            }
            _ => {}
        }
    }
}
