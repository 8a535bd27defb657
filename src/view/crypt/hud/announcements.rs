//! The banners that the crypt's events and rooms raise.

use super::nameplates::name_of;
use super::objective::{WATER, next_exit};
use super::rooms::CurrentRoom;
use crate::content::crypt::{CryptRules, QuestKind};
use crate::content::room::RoomRole;
use crate::content::{NamedForm, Phrase, SlotValue, Text, phrase};
use crate::raster::Color;
use crate::sim::Event;
use crate::sim::crypt::{ChamberState, Crypt, CryptRef};
use crate::view::canvas::ink;
use crate::view::hud::Banners;

const WAVE: &str = "news.wave";

/// What has been announced, of those things that no event marks or that are told only once.
#[derive(Default)]
pub(super) struct Announcer {
    /// The chambers of this floor that have been entered.
    entered: Vec<usize>,
    wave: usize,
    /// The ebb, and the flood. After the first of each, the line under the score is enough.
    tides_told: [bool; 2],
}

impl Announcer {
    pub fn tick(
        &mut self,
        banners: &mut Banners,
        game: CryptRef,
        rules: &CryptRules,
        events: &[Event],
        text: &Text,
    ) {
        let (crypt, room) = (game.crypt, CurrentRoom::of(game.crypt, rules));
        let has_arrived = crypt.age == 1 && !crypt.is_waiting() || events.contains(&Event::LevelEntered);
        if has_arrived || events.contains(&Event::Died) {
            banners.clear();
            self.entered.clear();
        }
        let mut announce = |(key, color): (Phrase, Color)| {
            let boss = crypt.boss(rules).map_or_else(|| text.noun(""), |boss| name_of(boss, text));
            let place = phrase!("theme.{}", crypt.floor.level.theme);
            let (done, all) =
                room.and_then(|room| room.wave()).filter(|_| &*key == WAVE).unwrap_or(crypt.progress());
            let [name, hint] =
                room.map_or([Phrase::new(), Phrase::new()], |room| [room.name(text), room.hint(text)]);
            let values: [(_, &dyn SlotValue); _] = [
                ("place", &text.phrase_as(NamedForm::Banner, &place, &[])),
                ("boss", &boss),
                ("n", &done),
                ("all", &all),
                ("level", &game.hero.level()),
                ("floor", &(crypt.depth() + 1)),
                ("exit", &next_exit(crypt, rules)),
                ("room", &name),
                ("hint", &hint),
            ];
            banners.enqueue(&key, &values, color, text);
        };
        has_arrived.then(|| (arrival(crypt, rules), ink::GOLD)).into_iter().for_each(&mut announce);
        room.filter(|_| !crypt.is_over())
            .and_then(|room| self.of_room(room))
            .into_iter()
            .for_each(&mut announce);
        events.iter().filter_map(|event| self.of_event(event, crypt, rules, text)).for_each(announce);
    }

    fn of_room(&mut self, room: CurrentRoom) -> Option<(Phrase, Color)> {
        let wave = room.wave().map_or(0, |(wave, _)| wave);
        let is_new_wave = wave > std::mem::replace(&mut self.wave, wave).max(1);
        if self.entered.contains(&room.index) {
            return is_new_wave.then(|| (WAVE.into(), ink::DANGER));
        }
        self.entered.push(room.index);
        match room.design.role {
            _ if room.state == ChamberState::Solved => None,
            // The boss's entrance names it.
            RoomRole::Lair => None,
            RoomRole::Arena | RoomRole::Traps => Some(("news.room".into(), ink::DANGER)),
            _ => Some(("news.room".into(), ink::GOLD)),
        }
    }

    fn of_event(
        &mut self,
        event: &Event,
        crypt: &Crypt,
        rules: &CryptRules,
        text: &Text,
    ) -> Option<(Phrase, Color)> {
        let (key, color) = match *event {
            Event::KeyTaken => ("news.key", ink::GOLD),
            Event::LevelGained => ("news.level", ink::GOLD),
            // One that makes an entrance needs no banner.
            Event::BossWoke if crypt.cutscene.is_none() => ("news.boss", ink::DANGER),
            Event::BossEnraged => {
                let own = crypt.boss(rules).map(|boss| phrase!("news.phase.{}.{}", boss.kind, boss.phase));
                return Some((own.filter(|own| text.has(own)).unwrap_or("news.enraged".into()), ink::DANGER));
            }
            Event::Revived => ("news.revived", ink::DANGER),
            Event::Died => ("news.entombed", ink::DANGER),
            Event::Progress => (progress(crypt, rules), ink::GOLD),
            Event::RoomSolved => match CurrentRoom::of(crypt, rules).map(|room| room.design) {
                Some(design) if design.role == RoomRole::Puzzle => ("news.solved", ink::GOLD),
                Some(design) if design.waves.is_empty() => ("news.paid", ink::GOLD),
                _ => ("news.cleared", ink::GOLD),
            },
            Event::SecretFound { .. } => ("news.secret", ink::GOLD),
            Event::HuntersSent => ("news.hunters", ink::DANGER),
            Event::Tide(is_rising)
                if !std::mem::replace(&mut self.tides_told[usize::from(is_rising)], true) =>
            {
                (if is_rising { "news.flood" } else { "news.ebb" }, WATER)
            }
            _ => return None,
        };
        Some((key.into(), color))
    }
}

fn arrival(crypt: &Crypt, rules: &CryptRules) -> Phrase {
    match crypt.quest.kind {
        QuestKind::Descent if crypt.quest.ends_at(crypt.depth(), rules) => "news.descent.exit".into(),
        kind => phrase!("news.{}", kind.id()),
    }
}

/// The key for a step of the quest: a goal is dealt with, or the boss is dead.
fn progress(crypt: &Crypt, rules: &CryptRules) -> &'static str {
    let ((done, all), has_boss_died) = (crypt.progress(), crypt.cutscene.is_some());
    match crypt.quest.kind {
        QuestKind::Descent if crypt.quest.ends_at(crypt.depth(), rules) => "news.way_out",
        QuestKind::Descent => "news.stairs",
        _ if has_boss_died && done < all => "news.unguarded",
        QuestKind::Recover => "news.relic",
        QuestKind::Rescue if done < all => "news.dwarf",
        QuestKind::Shrines if done < all => "news.shrine",
        _ if crypt.boss(rules).is_some() => "news.guarded",
        _ => "news.done",
    }
}
