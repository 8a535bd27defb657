//! The timedemo: the real game under a bot, one frame a tick, timed and hashed.

use std::time::{Duration, Instant};

use serde::Serialize;

use super::Assets;
use super::session::{Hud, Pilot, Session};
use crate::bot::BotKind;
use crate::content::units::Ticks;
use crate::content::{Amount, FileError, Rules, Stat};
use crate::raster::{Bitmap, DrawList, Renderer};
use crate::sim::crypt::Swarm;
use crate::sim::mine::{Decree, Tool, Weather};
use crate::sim::moor::{Horde, Phase};
use crate::sim::{Command, Difficulty, Digest, Game, Hero, Modifier, Outing, Place, Site};
use crate::view::input::Preferences;
use crate::view::place::Census;

/// Untimed ticks and frames first, so that the fight is under way and the caches are warm.
const WARM_UP: u32 = 120;
/// A few die in each tick before others replace them, so this keeps over 100 in view.
const CROWD: u16 = 120;
/// Besides the monster and the residents.
const WALKERS: usize = 32;
/// Fliers stand still to attack, and then burst, so this keeps over 25 on the move in view.
const SWARM: Swarm = Swarm { flames: 250, fliers: 38 };

/// By this time the bot has furnished the first hall.
const COLONY_AGE: Ticks = Ticks::seconds(300.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, clap::ValueEnum)]
pub(crate) enum Scene {
    #[value(name = "moor-day")]
    #[serde(rename = "moor-day")]
    Day,
    #[value(name = "moor-night")]
    #[serde(rename = "moor-night")]
    Night,
    #[value(name = "moor-dusk")]
    #[serde(rename = "moor-dusk")]
    Dusk,
    #[serde(rename = "crypt")]
    Crypt,
    #[serde(rename = "village")]
    Village,
    #[serde(rename = "mine")]
    Mine,
    #[value(name = "mine-storm")]
    #[serde(rename = "mine-storm")]
    Storm,
}

impl Scene {
    fn game(self, rules: &Rules) -> Game {
        // No monster would outlast such a crowd with the health that a player has.
        let mut hero = Hero::new(rules);
        let stats = [(Stat::MaxHealth, Amount(800)), (Stat::ExtraLives, Amount(10_000))].into();
        hero.gain(Modifier { id: "timedemo".into(), stats });
        let place = match self {
            Self::Crypt => Place::Crypt,
            Self::Village => Place::Village,
            Self::Mine | Self::Storm => Place::Mine,
            Self::Day | Self::Night | Self::Dusk => Place::Moor,
        };
        let mut game = Game::enter(rules, hero, Outing::new(place, 1, Difficulty::Normal));
        if place == Place::Mine {
            BotKind::Skilled.play(&mut game, rules, COLONY_AGE.0.into());
        }
        let horde = |phase| Horde { phase, knights: CROWD };
        match (&mut game.site, self) {
            (Site::Village(village), _) => village.gather_crowd(WALKERS),
            (Site::Mine(mine), _) => {
                while mine.admit(mine.hearth, &rules.mine).is_some() {}
                if self == Self::Storm {
                    mine.weather =
                        Weather { hour: Ticks::ZERO, is_raining: true, turns_in: Ticks::seconds(36_000.0) };
                }
                let quarry = Decree::Mark(Tool::Dig, mine.hearth.moved(-12, 4), mine.hearth.moved(26, 14));
                game.tick(rules, &[Command::Decree(quarry)], &mut Vec::new());
                BotKind::Skilled.play(&mut game, rules, 900);
            }
            (Site::Crypt(crypt), _) => crypt.loose_swarm(SWARM),
            (Site::Moor(moor), Self::Day) => moor.loose_horde(horde(Phase::Day)),
            (Site::Moor(moor), Self::Dusk) => moor.loose_horde(horde(Phase::Dusk)),
            (Site::Moor(moor), _) => moor.loose_horde(horde(Phase::Night)),
        }
        game
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct SceneReport {
    pub name: Scene,
    pub frames: u32,
    pub frame_hash: String,
    pub frame_us: Spread,
    pub sim_us: Spread,
    pub passes: Vec<PassReport>,
    pub load: Load,
}

#[derive(Debug, Serialize)]
pub(crate) struct Spread {
    pub median: f64,
    pub p99: f64,
}

impl Spread {
    fn of(times: &mut [Duration]) -> Self {
        Self { median: micros(percentile(times, 50)), p99: micros(percentile(times, 99)) }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct PassReport {
    pub name: &'static str,
    pub median_us: f64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Load {
    pub sprites: usize,
    pub lights: usize,
    pub blocks: usize,
    /// The fewest knights that stood inside any one frame.
    pub knights: usize,
    /// The fewest lights that moved inside any one frame.
    pub moving_lights: usize,
    /// The fewest of the village's crowd that stood inside any one frame.
    pub walkers: usize,
}

fn percentile<T: Ord + Copy + Default>(values: &mut [T], percent: usize) -> T {
    values.sort_unstable();
    values.get(values.len() * percent / 100).copied().unwrap_or_default()
}

fn micros(time: Duration) -> f64 {
    time.as_nanos() as f64 / 1000.0
}

/// The least time, in microseconds, to copy one frame: the unit that makes machines comparable.
pub(crate) fn frame_copy_us((width, height): (u32, u32)) -> f64 {
    let source = vec![0x0012_3456_u32; width as usize * height as usize];
    let mut target = source.clone();
    let copy = |_| {
        let start = Instant::now();
        std::hint::black_box(&mut target).copy_from_slice(std::hint::black_box(&source));
        start.elapsed()
    };
    micros((0..300).map(copy).min().unwrap_or_default())
}

/// Plays `scene` for `frames`, handing each finished frame and its number to `watch`.
pub(crate) fn run(
    scene: Scene,
    assets: &mut Assets,
    renderer: &mut Renderer,
    (size, frames): ((u32, u32), u32),
    mut watch: impl FnMut(u32, &Bitmap) -> Result<(), FileError>,
) -> Result<SceneReport, FileError> {
    let mut session = Session::of(assets, scene.game(&assets.rules), Pilot::Bot(BotKind::Skilled))?;
    if scene == Scene::Mine {
        session.stand_back();
    }
    assets.art.ready_all();
    let (mut list, mut frame, preferences) =
        (DrawList::new(), Bitmap::new(size.0, size.1), Preferences::default());
    let (mut sim_times, mut frame_times, mut sprites, mut censuses) =
        (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    let mut pass_times: Vec<(&'static str, Vec<Duration>)> = Vec::new();
    let mut digest = Digest::default();
    renderer.set_timing(true);
    for tick in 0..WARM_UP + frames {
        let start = Instant::now();
        session.tick_rules();
        let ruled = Instant::now();
        session.tick_view();
        let followed = Instant::now();
        list.clear();
        session.draw(
            &mut assets.canvas(&mut list, &preferences, size.0 as i32, size.1 as i32),
            1.0,
            Hud::Shown,
        );
        let recorded = Instant::now();
        renderer.render(&list, &assets.art.atlas, &mut frame);
        let drawn = Instant::now();
        let Some(number) = tick.checked_sub(WARM_UP) else { continue };

        sim_times.push(ruled - start);
        frame_times.push(drawn - ruled);
        let passes = renderer.pass_times().iter().map(|pass| (pass.name, pass.time));
        for (name, time) in
            [("update", followed - ruled), ("draw list", recorded - followed)].into_iter().chain(passes)
        {
            match pass_times.iter_mut().find(|(known, _)| *known == name) {
                Some((_, times)) => times.push(time),
                None => pass_times.push((name, vec![time])),
            }
        }
        sprites.push(list.sprite_count(&assets.art.atlas));
        censuses.push(session.census());
        digest.add_words(frame.pixels());
        watch(number, &frame)?;
    }
    let passes =
        pass_times.iter_mut().map(|(name, times)| PassReport { name, median_us: Spread::of(times).median });
    let least = |count: fn(&Census) -> usize| censuses.iter().map(count).min().unwrap_or(0);
    Ok(SceneReport {
        name: scene,
        frames,
        frame_hash: digest.to_string(),
        frame_us: Spread::of(&mut frame_times),
        sim_us: Spread::of(&mut sim_times),
        passes: passes.collect(),
        load: Load {
            sprites: percentile(&mut sprites, 50),
            lights: least(|census| census.lights_on_map),
            blocks: least(|census| census.blocks),
            walkers: least(|census| census.walkers),
            knights: least(|census| census.knights),
            moving_lights: least(|census| census.moving_lights),
        },
    })
}
