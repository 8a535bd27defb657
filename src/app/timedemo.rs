//! The timedemo: the real game under a bot, one frame a tick, timed and hashed.

use std::sync::Arc;
use std::time::Duration;

use serde::Serialize;
use serde_json::{Value, json};

use super::Assets;
use super::session::{Hud, Pilot, Session};
use crate::bot::BotKind;
use crate::content::units::Ticks;
use crate::content::{FileError, Rules, Stat};
use crate::persist::replay::Replay;
use crate::port::Clock;
use crate::raster::{Bitmap, DrawList, Renderer};
use crate::sim::crypt::Swarm;
use crate::sim::mine::{MineCommand, Tool, Weather};
use crate::sim::moor::{Horde, Phase};
use crate::sim::{Chapter, Command, Difficulty, Digest, Game, Hero, Outing, Place, Site};
use crate::view::input::Preferences;
use crate::view::place::FrameCounts;

/// Untimed ticks and frames first, so that the fight is under way and the caches are warm.
const WARM_UP: u32 = 120;
/// A few die in each tick before others replace them, so this keeps over 100 in view.
const CROWD: u16 = 120;
/// Besides the monster and the residents.
const WALKERS: usize = 32;
/// Fliers stand still to attack, and then burst, so this keeps over 35 on the move in view.
const SWARM: Swarm = Swarm { flames: 270, fliers: 58 };

/// By this time the bot has furnished the first hall.
const COLONY_AGE: Ticks = Ticks::seconds(300.0);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum BenchScene {
    #[serde(rename = "moor-day")]
    Day,
    #[serde(rename = "moor-night")]
    Night,
    #[serde(rename = "moor-dusk")]
    Dusk,
    #[serde(rename = "crypt")]
    Crypt,
    #[serde(rename = "village")]
    Village,
    #[serde(rename = "mine")]
    Mine,
    #[serde(rename = "mine-storm")]
    Storm,
    #[serde(rename = "siege")]
    Siege,
    /// Any game, as `--replay` names it.
    #[serde(rename = "replay")]
    Replay,
}

impl BenchScene {
    /// But for a replay.
    pub const ALL: [Self; 8] = [
        Self::Day,
        Self::Night,
        Self::Dusk,
        Self::Crypt,
        Self::Village,
        Self::Mine,
        Self::Storm,
        Self::Siege,
    ];

    pub fn place(self) -> Place {
        match self {
            Self::Crypt => Place::Crypt,
            Self::Village => Place::Village,
            Self::Mine | Self::Storm => Place::Mine,
            Self::Day | Self::Night | Self::Dusk | Self::Siege | Self::Replay => Place::Moor,
        }
    }

    fn game(self, rules: &Rules) -> Game {
        // No monster would outlast such a crowd with the health that a player has.
        let mut hero = Hero::new(rules);
        hero.boost(Stat::MaxHealth, 800);
        hero.boost(Stat::ExtraLives, 10_000);
        let place = self.place();
        let mut outing = Outing::new(place, 1, Difficulty::Normal);
        if self == Self::Siege {
            outing.terms.chapter = Chapter::Siege;
        }
        let mut game = Game::enter(rules, hero, outing);
        if place == Place::Mine {
            BotKind::Skilled.play(&mut game, rules, COLONY_AGE.0.into());
        }
        let horde = |phase| Horde { phase, knights: CROWD };
        match (&mut game.site, self) {
            (Site::Village(village), _) => village.gather_crowd(WALKERS),
            (Site::Mine(mine), _) => {
                while mine.add_dwarf(mine.hearth, &rules.mine).is_some() {}
                if self == Self::Storm {
                    mine.weather =
                        Weather { hour: Ticks::ZERO, is_raining: true, turns_in: Ticks::seconds(36_000.0) };
                }
                let quarry =
                    MineCommand::Mark(Tool::Dig, mine.hearth.moved(-12, 4), mine.hearth.moved(26, 14));
                game.tick(rules, &[Command::MineCommand(quarry)], &mut Vec::new());
                BotKind::Skilled.play(&mut game, rules, 900);
                if let Site::Mine(mine) = &mut game.site {
                    mine.reveal_all();
                }
            }
            (Site::Crypt(crypt), _) => crypt.start_swarm(SWARM),
            (Site::Moor(moor), Self::Siege) => moor.stage_thick_of_siege(&rules.moor),
            (Site::Moor(moor), Self::Day) => moor.start_horde(horde(Phase::Day)),
            (Site::Moor(moor), Self::Dusk) => moor.start_horde(horde(Phase::Dusk)),
            (Site::Moor(moor), _) => moor.start_horde(horde(Phase::Night)),
        }
        game
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct SceneReport {
    pub name: BenchScene,
    pub frames: u32,
    pub frame_hash: String,
    pub frame_us: Spread,
    pub sim_us: Spread,
    pub passes: Vec<PassReport>,
    pub load: Workload,
}

#[derive(Debug, Serialize)]
pub(crate) struct Spread {
    pub median: f64,
    pub p99: f64,
}

impl Spread {
    fn of(times: &mut [Duration], clock: &dyn Clock) -> Self {
        let (mut median, p99) = (percentile(times, 50), percentile(times, 99));
        // A mean can lie between a coarse clock's steps. What is shorter than a step shows only in a few of its times.
        let trim = if median.is_zero() { 0 } else { times.len() / 4 };
        let middle = &times[trim..times.len() - trim];
        if clock.is_coarse() && !middle.is_empty() {
            median = middle.iter().sum::<Duration>() / middle.len() as u32;
        }
        Self { median: micros(median), p99: micros(p99) }
    }
}

#[derive(Debug, Serialize)]
pub(crate) struct PassReport {
    pub name: &'static str,
    pub median_us: f64,
}

#[derive(Debug, Serialize)]
pub(crate) struct Workload {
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
pub(crate) fn frame_copy_us((width, height): (u32, u32), clock: &dyn Clock) -> f64 {
    let source = vec![0x0012_3456_u32; width as usize * height as usize];
    let mut target = source.clone();
    let (timings, copies) = if clock.is_coarse() { (15, 200) } else { (300, 1) };
    let copy = |_| {
        let start = clock.monotonic();
        (0..copies)
            .for_each(|_| std::hint::black_box(&mut target).copy_from_slice(std::hint::black_box(&source)));
        (clock.monotonic() - start) / copies
    };
    micros((0..timings).map(copy).min().unwrap_or_default())
}

/// What `bench --json` prints.
pub(crate) fn result(
    cpu: &str,
    renderer: &Renderer,
    size: (u32, u32),
    copy_us: f64,
    reports: &[SceneReport],
) -> Value {
    let machine =
        json!({"cpu": cpu, "simd": renderer.simd_level().to_string(), "threads": renderer.threads()});
    json!({"machine": machine, "size": size, "copy_us": copy_us, "scenes": reports})
}

/// A scene in play, with the times of its frames so far.
pub(crate) struct Timedemo {
    pub scene: BenchScene,
    pub session: Session,
    pub frame: Bitmap,
    list: DrawList,
    ticks: u32,
    warm_up: u32,
    sim_times: Vec<Duration>,
    frame_times: Vec<Duration>,
    pass_times: Vec<(&'static str, Vec<Duration>)>,
    sprites: Vec<usize>,
    counts: Vec<FrameCounts>,
    digest: Digest,
}

impl Timedemo {
    pub fn new(scene: BenchScene, assets: &Assets, size: (u32, u32)) -> Result<Self, FileError> {
        let mut session = Session::of(assets, scene.game(&assets.rules), Pilot::Bot(BotKind::Skilled))?;
        if scene == BenchScene::Mine {
            session.zoom_out();
        }
        Ok(Self::of(scene, session, WARM_UP, assets, size))
    }

    /// Every tick of a replay is timed.
    pub fn of_replay(replay: Arc<Replay>, assets: &Assets, size: (u32, u32)) -> Result<Self, FileError> {
        let session = Session::of(assets, replay.start.clone(), Pilot::Replay(replay))?;
        Ok(Self::of(BenchScene::Replay, session, 0, assets, size))
    }

    fn of(scene: BenchScene, session: Session, warm_up: u32, assets: &Assets, size: (u32, u32)) -> Self {
        assets.art.prefetch_all();
        let (list, ticks, sim_times, frame_times, pass_times, sprites, counts, digest) = Default::default();
        let frame = Bitmap::new(size.0, size.1);
        Self {
            scene,
            session,
            frame,
            list,
            ticks,
            warm_up,
            sim_times,
            frame_times,
            pass_times,
            sprites,
            counts,
            digest,
        }
    }

    /// How many have been timed.
    pub fn frames(&self) -> u32 {
        self.ticks.saturating_sub(self.warm_up)
    }

    /// Plays one tick, and draws it.
    pub fn step(
        &mut self,
        assets: &mut Assets,
        renderer: &mut Renderer,
        clock: &dyn Clock,
    ) -> Result<(), FileError> {
        let (Self { session, frame, list, .. }, preferences) = (&mut *self, Preferences::default());
        renderer.set_timing(true);
        let start = clock.monotonic();
        session.tick_rules();
        let sim_time = clock.monotonic() - start;
        // Loading the next place is not timed.
        if session.follow_hero(assets)? {
            assets.art.prefetch_all();
        }
        let ruled = clock.monotonic();
        session.tick_view();
        let followed = clock.monotonic();
        list.clear();
        session.draw(
            &mut assets.canvas(list, &preferences, frame.bounds().w, frame.bounds().h),
            1.0,
            Hud::Shown,
        );
        let recorded = clock.monotonic();
        renderer.render(list, &assets.art.atlas, frame);
        let drawn = clock.monotonic();
        self.ticks += 1;
        if self.frames() == 0 {
            return Ok(());
        }

        self.sim_times.push(sim_time);
        self.frame_times.push(drawn - ruled);
        let passes = renderer.pass_times().iter().map(|pass| (pass.name, pass.time));
        for (name, time) in
            [("update", followed - ruled), ("draw list", recorded - followed)].into_iter().chain(passes)
        {
            match self.pass_times.iter_mut().find(|(known, _)| *known == name) {
                Some((_, times)) => times.push(time),
                None => self.pass_times.push((name, vec![time])),
            }
        }
        self.sprites.push(self.list.sprite_count(&assets.art.atlas));
        self.counts.push(self.session.frame_counts());
        self.digest.add_words(self.frame.pixels());
        Ok(())
    }

    /// The last frame again, recorded step by step.
    pub fn list_to_inspect(&mut self, assets: &mut Assets) -> DrawList {
        self.session.list_to_inspect(assets, self.frame.size())
    }

    pub fn report(&mut self, clock: &dyn Clock) -> SceneReport {
        let passes = self
            .pass_times
            .iter_mut()
            .map(|(name, times)| PassReport { name, median_us: Spread::of(times, clock).median })
            .collect();
        let least = |count: fn(&FrameCounts) -> usize| self.counts.iter().map(count).min().unwrap_or(0);
        SceneReport {
            name: self.scene,
            frames: self.frames(),
            frame_hash: self.digest.to_string(),
            frame_us: Spread::of(&mut self.frame_times, clock),
            sim_us: Spread::of(&mut self.sim_times, clock),
            passes,
            load: Workload {
                sprites: percentile(&mut self.sprites, 50),
                lights: least(|frame_counts| frame_counts.lights_on_map),
                blocks: least(|frame_counts| frame_counts.blocks),
                walkers: least(|frame_counts| frame_counts.walkers),
                knights: least(|frame_counts| frame_counts.knights),
                moving_lights: least(|frame_counts| frame_counts.moving_lights),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::embedded;
    use crate::platform::system::SystemClock;
    use crate::raster::SimdLevel;

    #[test]
    fn kept_pictures_change_no_pixel() {
        let mut assets = Assets::load(embedded::files()).unwrap();
        let mut renderer = Renderer::new(SimdLevel::Auto, 1).unwrap();
        for (scene, size) in [(BenchScene::Day, (640, 360)), (BenchScene::Night, (701, 333))] {
            let mut demo = Timedemo::new(scene, &assets, size).unwrap();
            for tick in 0..200 {
                demo.step(&mut assets, &mut renderer, &SystemClock).unwrap();
                let (list, mut frame) = (demo.list_to_inspect(&mut assets), Bitmap::new(size.0, size.1));
                renderer.render(&list, &assets.art.atlas, &mut frame);
                assert!(
                    list.op_count() > demo.list.op_count() && frame == demo.frame,
                    "{scene:?}, tick {tick}"
                );
            }
        }
    }
}
