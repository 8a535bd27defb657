//! Maps events to sound effects, and the state of play to a theme.

use super::{Sound, mine};
use crate::content::Rules;
use crate::content::effect::Element;
use crate::content::units::{Length, Ticks};
use crate::sim::items::InventoryChange;
use crate::sim::mine::Cell;
use crate::sim::moor::{Phase, SiegeEvent, SiegeStep, SpokenLine};
use crate::sim::skirmish::Point;
use crate::sim::{Event, Game, Refusal, Site};

/// Sounds fade to nothing at this distance, and are fully to one side at about half of it.
const HEARING_RANGE: Length = Length::tiles(12.0);
const HEARTBEAT: Ticks = Ticks::seconds(0.9);

/// The theme for the state of play, if any.
pub(crate) fn theme<'a>(game: &Game, rules: &'a Rules) -> Option<&'a str> {
    Some(match &game.site {
        Site::Village(village) => {
            let music = rules.scene_sounds.get(&village.scene).map_or(&[][..], |sound| &sound.music);
            let fitting = music.iter().find(|music| village.holds(&music.conditions, &rules.village));
            fitting.map_or("village", |music| &music.theme)
        }
        _ if game.is_outing_over() => return None,
        Site::Mine(colony) => return mine::theme(colony, &rules.mine, game.ticks),
        Site::Moor(moor) if let Some(siege) = &moor.siege => match siege.battle.step {
            SiegeStep::Dying => return None,
            _ => &rules.moor.siege.ground(siege.phase).music,
        },
        Site::Moor(moor) if moor.marshal(&rules.moor).or(moor.captain(&rules.moor)).is_some() => "captain",
        Site::Moor(moor) if moor.named_captain(&rules.moor).is_some_and(|one| one.has_made_entrance()) => {
            "captain"
        }
        Site::Moor(moor) if matches!(moor.clock.phase, Phase::Day | Phase::Dawn) => {
            &moor.region(&rules.moor).sound.day
        }
        Site::Moor(moor) => &moor.region(&rules.moor).sound.night,
        Site::Crypt(crypt) if crypt.boss(&rules.crypt).is_some_and(|boss| boss.is_alerted) => "crypt_boss",
        // A boss dies in silence.
        Site::Crypt(crypt) if crypt.cutscene.is_some() => return None,
        Site::Crypt(crypt) => crypt.theme(&rules.crypt).music.as_deref().unwrap_or("crypt"),
    })
}

pub(crate) fn ambience<'a>(game: &Game, rules: &'a Rules) -> Option<&'a str> {
    match &game.site {
        Site::Village(village) => rules.scene_sounds.get(&village.scene)?.ambience.as_deref(),
        Site::Mine(_) => Some("mine"),
        _ => game.hunt()?.moor.region(&rules.moor).sound.ambience.as_deref(),
    }
}

/// Whether the theme should play its tracks for danger.
pub(crate) fn is_in_danger(game: &Game) -> bool {
    game.mine().is_some_and(mine::is_in_danger)
}

/// Plays what one tick's events sound like from where the monster stands, or in the mine from `listener`.
pub(crate) fn play(sound: &mut Sound, game: &Game, events: &[Event], listener: Option<Cell>) {
    let monster = game.monster();
    for event in events {
        if let Some((effect, at)) = cue(event) {
            let offset = at.zip(monster).map_or(Point::ZERO, |(at, monster)| at - monster.body.at);
            let pan = (offset.x - offset.y) as f32 / HEARING_RANGE.0 as f32;
            sound.play(
                effect,
                pan.clamp(-0.8, 0.8),
                (1.0 - offset.length().in_tiles() / HEARING_RANGE.in_tiles()).max(0.0),
            );
        }
        if let Event::Spoken(speech) = event {
            sound.play_pitched(&speech.sound, 0.0, 1.0, semitones(speech.line));
        }
        if let Event::Mine(news) = event {
            let (effect, at) = mine::cue(news);
            mine::play_at(sound, effect, at, listener);
        }
        if let Event::EnemyKilled { chain: chain @ 2.., .. } = *event {
            sound.play_pitched("chain", 0.0, 1.0, (chain - 2).min(14) as f32);
        }
    }
    if let Some((colony, ear)) = game.mine().zip(listener).filter(|_| !game.is_outing_over()) {
        mine::steady_sounds(colony, game.ticks, ear, |effect, at| {
            mine::play_at(sound, effect, Some(at), listener)
        });
    }
    let is_health_low = monster.is_some_and(|monster| 4 * monster.body.health < game.hero.max_health());
    let is_sneaking = monster.is_some_and(|monster| monster.eye_shut);
    if (is_sneaking || is_health_low) && !game.is_outing_over() && HEARTBEAT.divides(game.ticks as u32) {
        sound.play("heartbeat", 0.0, 1.0);
    }
}

/// A voice rises as the fight goes against its owner, and no two taunts in a row sound alike.
fn semitones(line: SpokenLine) -> f32 {
    match line {
        SpokenLine::Entrance | SpokenLine::Death => 0.0,
        SpokenLine::Phase(phase) => f32::from(phase.min(4)),
        SpokenLine::Taunt(number) => f32::from(number % 3) * 1.2 - 1.0,
        SpokenLine::Triumph | SpokenLine::Beaten => -2.0,
    }
}

/// An event's effect and, unless it is the monster's own, where it comes from.
fn cue(event: &Event) -> Option<(&str, Option<Point>)> {
    let (effect, at) = match *event {
        Event::Attack { at, ref sound } => (&**sound, at),
        Event::EnemyHit { at, blocked, .. } => (if blocked { "shield" } else { "hit" }, at),
        Event::EnemyKilled { at, .. } | Event::SheepKilled { at } => ("kill", at),
        Event::Alerted { at } => ("alert", at),
        Event::Panicked { at } => ("panic", at),
        Event::MirrorShattered { at } => ("shatter", at),
        Event::PikeBraced { at } => ("pike_brace", at),
        Event::MissileStopped { at } => ("arrow_hit", at),
        Event::Doused { at } => ("douse", at),
        Event::StrongboxOpened { at } => ("strongbox", at),
        Event::Siege(SiegeEvent::Splashed(at)) => ("step_water", at),
        Event::CageHit { at } => ("cage_hit", at),
        Event::DwarfFreed { at } => ("cage_break", at),
        Event::DwarfCheered { at } => ("dwarf_cheer", at),
        Event::Bleat { at } => ("bleat", at),
        Event::Lit { at } => ("ignite", at),
        Event::DoorOpened { at } => ("door", at),
        Event::Unlocked { at } => ("unlock", at),
        Event::Smashed { at } => ("smash", at),
        Event::TrapSprung { at, element } => (if element == Element::Fire { "vent" } else { "spikes" }, at),
        Event::PileOpened { at } => ("chest", at),
        Event::ItemDropped { at } => ("item_drop", at),
        Event::Gold { at, .. } => ("gold", at),
        Event::Summoned { at } => ("summon", at),
        Event::MirrorTurned { at } => ("mirror_turn", at),
        Event::CrystalLit { at } => ("crystal", at),
        _ => return Some((own_cue(event)?, None)),
    };
    Some((effect, Some(at)))
}

fn own_cue(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::PhaseBegan(Phase::Dusk) => "dusk",
        Event::DawnAnnounced => "dawn_warning",
        Event::Sunrise { .. } => "dawn",
        Event::Mutated | Event::Revived => "mutation",
        Event::Won => "victory",
        Event::Died => "death",
        Event::ObjectiveMet => "progress",
        Event::ObjectiveFailed => "defeat",
        Event::Refused(Refusal::Locked) => "locked",
        // A held or early press is no mistake, and its slot shows the wait.
        Event::Refused(Refusal::NotReady) => return None,
        Event::Refused(_) => "ui_deny",
        Event::Footstep { wet: true, .. } => "step_water",
        Event::Footstep { wet: false, .. } => "step",
        Event::CaptainKilled => "roar",
        Event::CloseCall => "close_call",
        Event::Exposed => "alert",
        Event::Ray { returned: true, .. } => "ray_return",
        Event::EyeShut(true) => "eye_shut",
        Event::EyeShut(false) => "eye_open",
        Event::Hid => "rustle",
        Event::Marked => "mark",
        Event::MonsterHit { .. } => "hurt",
        Event::Ate => "eat",
        Event::ChainEnded(4..) => "chain_lost",
        Event::CaptainArrived => "captain",
        Event::LevelEntered => "stairs",
        Event::VillageFootstep => "step",
        Event::Spoke => "talk",
        Event::Paid => "gold",
        Event::Tempered => "anvil",
        Event::Dodged => "dodge",
        Event::KeyTaken => "key",
        Event::LevelGained => "level_up",
        Event::BossWoke | Event::BossEnraged => "boss",
        Event::BossDied { .. } => "boss_death",
        Event::Sealed(true) => "seal",
        Event::Sealed(false) => "unseal",
        Event::SecretFound { .. } => "secret",
        Event::Siege(SiegeEvent::Ignited(_)) => "alarm",
        Event::Siege(SiegeEvent::Saved(_)) => "progress",
        Event::Siege(SiegeEvent::Fell(_)) => "collapse",
        Event::Siege(SiegeEvent::Recovered) => "boss",
        Event::Siege(SiegeEvent::LampOut(_)) => "eclipse",
        Event::Tide(_) => "tide",
        Event::HuntersSent => "horn",
        Event::Progress | Event::RoomSolved => "progress",
        Event::Inventory(
            InventoryChange::Taken(_)
            | InventoryChange::Lifted
            | InventoryChange::Placed
            | InventoryChange::Sorted,
        ) => "item_take",
        Event::Inventory(InventoryChange::Equipped) => "equip",
        Event::Inventory(InventoryChange::Dropped) => "item_drop",
        Event::Inventory(InventoryChange::Drank { .. }) => "drink",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::bot::BotKind;

    use crate::embedded;
    use crate::sim::{Difficulty, Hero, Outing, Place};
    use crate::testing;

    #[test]
    fn each_scene_has_its_own_ambience_and_the_streets_music_follows_the_war() {
        let rules = testing::rules();
        let mut game =
            Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Village, 1, Difficulty::Easy));
        let mut heard = |scene: &str, flags: &[&str]| {
            let Site::Village(village) = &mut game.site else { unreachable!() };
            (village.scene, village.flags) = (scene.into(), flags.iter().map(|&flag| flag.into()).collect());
            (theme(&game, &rules).unwrap(), ambience(&game, &rules))
        };
        let scenes = &rules.village.scenes;
        let loops = BTreeSet::from_iter(scenes.keys().filter_map(|scene| heard(scene, &[]).1));
        assert_eq!(loops.len(), scenes.len());
        let seasons = [&[][..], &["act_3"], &["act_3", "siege_won"]].map(|flags| heard("street", flags).0);
        assert_eq!(seasons, ["village", "village_war", "tavern"]);
        assert_eq!(heard("cellar", &[]), ("village", None));
    }

    #[test]
    fn each_crypt_theme_plays_its_own_music_and_each_new_event_a_sound_that_exists() {
        let (rules, sound) = (testing::rules(), Sound::load(&embedded::files()).unwrap());
        let mut game = Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Crypt, 1, Difficulty::Easy));
        let music = BTreeSet::from_iter(rules.crypt.themes.ids().map(|id| {
            let Site::Crypt(crypt) = &mut game.site else { unreachable!() };
            crypt.floor.level.theme = id.clone();
            theme(&game, &rules).unwrap()
        }));
        assert_eq!(music.len(), rules.crypt.themes.ids().len());
        assert!(music.iter().all(|name| sound.theme_names().contains(name)), "{music:?}");

        let at = Point::ZERO;
        let events = [
            Event::Sealed(true),
            Event::Sealed(false),
            Event::Tide(true),
            Event::HuntersSent,
            Event::CrystalLit { at },
            Event::MirrorTurned { at },
            Event::SecretFound { at },
            Event::BossDied { at },
        ];
        assert_eq!(
            events.iter().find(|event| !cue(event).is_some_and(|(name, _)| sound.has_effect(name))),
            None
        );
    }

    #[test]
    fn every_cue_of_a_whole_run_is_a_sound_that_exists() {
        let (rules, sound) = (testing::rules(), Sound::load(&embedded::files()).unwrap());
        for place in [Place::Moor, Place::Crypt] {
            let (mut game, mut events) =
                (Game::enter(&rules, Hero::new(&rules), Outing::new(place, 1, Difficulty::Easy)), Vec::new());
            while game.outcome().is_none() {
                let mut commands = Vec::new();
                BotKind::Skilled.command(&game, &rules, &mut commands);
                game.tick(&rules, &commands, &mut events);
            }
            let cues: BTreeSet<_> = events.iter().filter_map(|event| Some(cue(event)?.0)).collect();
            assert!(cues.len() >= 25, "{cues:?}");
            assert_eq!(cues.iter().find(|cue| !sound.has_effect(cue)), None);
        }
        let mut attacks =
            rules.crypt.creatures.values().flat_map(|kind| &kind.attacks).flat_map(|attack| &attack.sounds);
        assert_eq!(attacks.find(|effect| !sound.has_effect(effect)), None);
    }
}
