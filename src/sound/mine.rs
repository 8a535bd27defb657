//! What the mine sounds like: its music, its events, and whatever goes on near the middle of the picture.

use super::Sound;
use crate::content::mine::MineRules;
use crate::content::phrase;
use crate::content::units::Ticks;
use crate::sim::mine::{Cell, DangerKind, Mine, MineEvent};
use crate::sim::noise;

/// They play in turn, each once through and then after a pause.
const THEMES: [&str; 4] = ["mine", "mine_hearth", "mine_anvils", "mine_deep"];
const THEME_LASTS: Ticks = Ticks::seconds(170.0);
const PAUSE: Ticks = Ticks::seconds(60.0);
/// Work is heard this many blocks from the middle of the picture.
const BLOCKS_HEARD: f32 = 36.0;
/// A steady sound is an effect that swells and fades, and is started again this often.
const REPEATS_EVERY: Ticks = Ticks::seconds(1.5);
/// Liquids and drips are looked for within so many blocks across and down.
const NEAR: (i32, i32) = (20, 12);

/// Whether a raid is on its way or under way, or a guard has a dwarf near it.
pub(super) fn is_in_danger(mine: &Mine) -> bool {
    mine.is_raid_near()
        || mine.is_raided()
        || mine.raiders.iter().any(|enemy| is_engaged(mine, enemy.body.at))
}

fn is_engaged(mine: &Mine, enemy: Cell) -> bool {
    mine.dwarves
        .iter()
        .any(|dwarf| dwarf.body.at.distance(enemy) <= 14 && (dwarf.body.at.y - enemy.y).abs() <= 6)
}

/// `ticks` are the game's, which the mine's speed does not hurry.
pub(super) fn theme(mine: &Mine, rules: &MineRules, ticks: u64) -> Option<&'static str> {
    let mut guards = mine.raiders.iter().filter(|enemy| enemy.post.is_some());
    if guards.any(|guard| rules.raiders[&guard.kind].champion && is_engaged(mine, guard.body.at)) {
        return Some("crypt_boss");
    }
    theme_at(ticks, is_in_danger(mine))
}

/// Danger in a pause brings the next piece early.
fn theme_at(ticks: u64, is_in_danger: bool) -> Option<&'static str> {
    let round = u64::from((THEME_LASTS + PAUSE).0);
    let is_pause = ticks % round >= THEME_LASTS.0.into();
    (!is_pause || is_in_danger)
        .then(|| THEMES[((ticks / round + u64::from(is_pause)) % THEMES.len() as u64) as usize])
}

/// With no place or no listener, it is heard in full.
pub(super) fn play_at(sound: &mut Sound, effect: &str, at: Option<Cell>, listener: Option<Cell>) {
    let (right, far) =
        at.zip(listener).map_or((0, 0), |(at, listener)| (at.x - listener.x, at.distance(listener)));
    sound.play(
        effect,
        (right as f32 / BLOCKS_HEARD).clamp(-0.8, 0.8),
        (1.0 - far as f32 / BLOCKS_HEARD).max(0.0),
    );
}

/// Calls `hear` with each steady sound that starts again on this tick, and its place. They take turns, to spread the work.
pub(super) fn steady_sounds(mine: &Mine, ticks: u64, listener: Cell, mut hear: impl FnMut(&str, Cell)) {
    let ground = &mine.ground;
    let nearest = |is_wanted: &dyn Fn(Cell) -> bool| {
        let near = listener.moved(-NEAR.0, -NEAR.1).span(listener.moved(NEAR.0, NEAR.1));
        near.filter(|&cell| ground.is_seen(cell) && is_wanted(cell))
            .min_by_key(|cell| cell.distance(listener))
    };
    let found = match ticks % u64::from(REPEATS_EVERY.0) {
        0 if mine.weather.is_raining => {
            Some(("mine_rain", Cell::new(listener.x, listener.y.min(mine.gate.y))))
        }
        15 => nearest(&|cell| ground.at(cell).lava() > 0).map(|at| ("mine_lava", at)),
        30 if mine.speed > 0 => nearest(&|cell| ground.at(cell).water() > 0 && mine.is_flowing(cell))
            .map(|at| ("mine_stream", at)),
        45 | 80 => {
            let luck = noise::hash(ticks as u32, 0, 0) as i32 & 0xffff;
            let at = listener.moved(luck % (2 * NEAR.0) - NEAR.0, (luck >> 8) % (2 * NEAR.1) - NEAR.1);
            let block = ground.at(at);
            (block.is_seen() && block.rock == 0 && block.wall != 0).then_some(("mine_drip", at))
        }
        _ => None,
    };
    found.into_iter().for_each(|(effect, at)| hear(effect, at));
    let reach = BLOCKS_HEARD as i32;
    let columns = Cell::new(listener.x - reach, 0)..Cell::new(listener.x + reach, 0);
    if mine.speed == 0 || !ticks.is_multiple_of(10) {
        return;
    }
    // Each building has its own beat, so that two forges do not ring as one.
    let beats = u64::from(REPEATS_EVERY.0) / 10;
    for (&at, placed) in
        mine.buildings.range(columns).filter(|(at, _)| ticks / 10 % beats == at.x as u64 % beats)
    {
        if mine.is_at_work(at) || mine.pump(at).is_some_and(|pump| pump.intake.is_some()) {
            hear(&phrase!("mine_{}", placed.building), at);
        }
    }
}

/// An event's effect and, unless it is heard everywhere, where it comes from.
pub(super) fn cue(news: &MineEvent) -> (&'static str, Option<Cell>) {
    match *news {
        MineEvent::Struck { at, rock: 0 } => ("knock", Some(at)),
        MineEvent::Struck { at, .. } => ("pick", Some(at)),
        MineEvent::Broke { at, .. } | MineEvent::Landed { at, .. } => ("crumble", Some(at)),
        MineEvent::Felled { at } => ("smash", Some(at)),
        MineEvent::Built { at } => ("equip", Some(at)),
        MineEvent::Stored { at } => ("item_drop", Some(at)),
        MineEvent::Crafted { at, .. } => ("item_take", Some(at)),
        MineEvent::Hit { at, is_dwarf, .. } => (if is_dwarf { "sword" } else { "hit" }, Some(at)),
        MineEvent::Slain { at, .. } => ("kill", Some(at)),
        MineEvent::Ordered => ("mark", None),
        MineEvent::Refused(_) => ("ui_deny", None),
        MineEvent::Arrived { .. } | MineEvent::RaidRepelled => ("dwarf_cheer", None),
        MineEvent::Died { .. } => ("wail", None),
        MineEvent::RaidNear { burrows } | MineEvent::RaidBegan { burrows } => {
            (if burrows { "quake" } else { "horn" }, None)
        }
        MineEvent::Alarm => ("alarm_bell", None),
        MineEvent::Warned => ("alert", None),
        MineEvent::Injured { at } => ("hurt", Some(at)),
        MineEvent::Skilled { at, .. } => ("progress", Some(at)),
        MineEvent::Shot { from, .. } => ("arrow", Some(from)),
        MineEvent::MonsterCame { at } => ("roar", Some(at)),
        MineEvent::MonsterMoved { at, .. } => ("swing", Some(at)),
        MineEvent::MonsterLeft { at } => ("blink", Some(at)),
        MineEvent::Hinted { .. } => ("secret", None),
        MineEvent::Discovered { .. } => ("mine_discovery", None),
        MineEvent::Claimed { at, .. } => ("chest", Some(at)),
        // A roof is heard to crack wherever the player is looking.
        MineEvent::DangerNear { kind: DangerKind::Roof, .. } => ("mine_crack", None),
        MineEvent::DangerNear { at, kind } => (danger_sounds(kind)[0], Some(at)),
        MineEvent::DangerStruck { from, kind, .. } => (danger_sounds(kind)[1], Some(from)),
        MineEvent::Burnt { at } => ("ignite", Some(at)),
        MineEvent::Steam { at } => ("mine_steam", Some(at)),
        MineEvent::Gasped { at } => ("mine_still", Some(at)),
        MineEvent::Unlocked(_) => ("unlock", None),
        MineEvent::RoomMade { .. } => ("level_up", None),
        MineEvent::TraderCame => ("keys_jingle", None),
        MineEvent::Traded => ("gold", None),
        MineEvent::GoalMet => ("progress", None),
        MineEvent::Lightning => ("thunder", None),
    }
}

/// Its warning, and its blow.
fn danger_sounds(kind: DangerKind) -> [&'static str; 2] {
    match kind {
        DangerKind::Roof | DangerKind::Rockfall => ["mine_crack", "collapse"],
        DangerKind::Sand => ["mine_sand", "mine_sand"],
        DangerKind::Quake => ["wind_up", "quake"],
        DangerKind::Beam => ["lens_focus", "ray"],
        DangerKind::Darts => ["mirror_turn", "spikes"],
        DangerKind::Steam => ["mine_steam", "mine_steam"],
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::sim::{Difficulty, Game, Hero, Outing, Place};
    use crate::sound::signal::blocks_in;
    use crate::{embedded, testing};

    #[test]
    fn no_piece_is_heard_more_than_three_times_in_three_quarters_of_an_hour() {
        let sound = Sound::load(&embedded::files()).unwrap();
        let seconds = || (0..45 * 60).map(|second| 60 * second);
        for name in THEMES {
            let length = sound.library.themes[name].clip_with_lead_in().0.blocks(0.0) / blocks_in(1.0);
            let heard = seconds().filter(|&ticks| theme_at(ticks, false) == Some(name)).count() as u32;
            assert!((2 * length..=3 * length).contains(&heard), "{name}: {heard} s of {length} s");
        }
        assert!(seconds().all(|ticks| theme_at(ticks, true).is_some()), "a raid is never fought in silence");
    }

    #[test]
    fn rain_is_heard_from_the_surface_and_drips_from_below() {
        let (rules, sound) = (testing::rules(), Sound::load(&embedded::files()).unwrap());
        let game = Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, 1, Difficulty::Easy));
        let mut mine = game.mine().unwrap().clone();
        let heard = |mine: &Mine, listener| {
            let mut effects = BTreeSet::new();
            (0..9000).for_each(|tick| {
                steady_sounds(mine, tick, listener, |effect, _| _ = effects.insert(effect.to_owned()))
            });
            assert!(effects.iter().all(|effect| sound.has_effect(effect)), "{effects:?}");
            ["mine_rain", "mine_drip"].map(|effect| effects.contains(effect))
        };
        assert_eq!(heard(&mine, mine.hearth), [false, true]);
        mine.weather.is_raining = true;
        assert_eq!(heard(&mine, mine.gate.moved(0, -14)), [true, false]);
        let workshops = rules.mine.recipes.iter().map(|recipe| phrase!("mine_{}", recipe.at));
        assert_eq!(workshops.into_iter().find(|effect| !sound.has_effect(effect)), None);
    }
}
