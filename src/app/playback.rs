//! Plays a replay at any speed, and seeks in it.
//!
//! The rules run only forwards. To go back, it takes the nearest earlier copy of the game, a keyframe, and plays on from
//! there with nothing drawn. A long seek is spread over frames, while the last picture stays.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use super::Assets;
use super::session::{Pilot, Session};
use super::timestep::Timestep;
use crate::content::FileError;
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::replay::{Desync, Replay};
use crate::port::Clock;
use crate::sim::Game;
use crate::sound::Sound;

/// In quarters of the speed of play.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 32, 64];
const NORMAL_SPEED: u32 = 4;
/// Any faster, and sounds only pile up.
const FASTEST_HEARD: u32 = 8;
const TICKS_BETWEEN_KEYFRAMES: u32 = 10 * TICKS_PER_SECOND;
const MAX_KEYFRAMES: usize = 12;
/// The view sees this many ticks before the one that was sought, so that its camera and its light have settled.
const SETTLE_TICKS: u32 = 40;
/// A seek works this long in each frame.
const SEEK_TIME: Duration = Duration::from_millis(30);

pub(super) struct Playback {
    replay: Arc<Replay>,
    pub session: Session,
    pub is_paused: bool,
    speed: u32,
    timestep: Timestep,
    /// By their ticks. The replay's own start serves as the first.
    keyframes: BTreeMap<u32, Game>,
    seek: Option<Seek>,
    /// Where the game was found to differ from the recording. Nothing after that is played.
    pub desync: Option<Desync>,
}

struct Seek {
    target: u32,
    game: Game,
}

impl Playback {
    pub fn new(replay: Replay, assets: &mut Assets) -> Result<Self, FileError> {
        let replay = Arc::new(replay);
        assets.art.unload(&mut assets.ground);
        Ok(Self {
            session: Session::of(assets, replay.start.clone(), Pilot::Replay(replay.clone()))?,
            replay,
            is_paused: false,
            speed: NORMAL_SPEED,
            timestep: Timestep::default(),
            keyframes: BTreeMap::new(),
            seek: None,
            desync: None,
        })
    }

    pub fn length(&self) -> u32 {
        self.desync.map_or(self.replay.ticks, |desync| desync.tick)
    }

    /// The tick that is shown, or is being sought.
    pub fn position(&self) -> u32 {
        self.seek.as_ref().map_or(self.replay.tick_of(&self.session.game), |seek| seek.target)
    }

    /// How far a seek has come, while there is one.
    pub fn sought_so_far(&self) -> Option<u32> {
        self.seek.as_ref().map(|seek| self.replay.tick_of(&seek.game))
    }

    pub fn is_at_end(&self) -> bool {
        self.position() >= self.length()
    }

    pub fn is_running(&self) -> bool {
        !self.is_paused && !self.is_at_end()
    }

    pub fn speed_percent(&self) -> u32 {
        100 * self.speed / NORMAL_SPEED
    }

    pub fn blend(&self) -> f32 {
        if self.is_running() && self.seek.is_none() { self.timestep.blend() } else { 1.0 }
    }

    /// At the end, it plays again from the start.
    pub fn toggle_pause(&mut self) {
        self.is_paused = self.is_running();
        if self.is_at_end() {
            self.seek_to(0);
        }
    }

    pub fn change_speed(&mut self, steps: i32) {
        let index = SPEEDS.iter().position(|&speed| speed == self.speed).unwrap_or(0);
        self.speed = SPEEDS[index.saturating_add_signed(steps as isize).min(SPEEDS.len() - 1)];
    }

    pub fn seek_by(&mut self, ticks: i32) {
        self.seek_to(self.position().saturating_add_signed(ticks));
    }

    pub fn seek_to(&mut self, tick: u32) {
        let target = tick.min(self.length());
        if target == self.position() {
            return;
        }
        let (latest, under_way) = (target.saturating_sub(SETTLE_TICKS), self.seek.take());
        let known = self
            .keyframes
            .values()
            .chain([&self.session.game])
            .chain(under_way.iter().map(|seek| &seek.game));
        let nearest = known.filter(|game| self.replay.tick_of(game) <= latest).max_by_key(|game| game.ticks);
        self.seek = Some(Seek { target, game: nearest.unwrap_or(&self.replay.start).clone() });
    }

    /// Lets `elapsed` pass.
    pub fn advance(
        &mut self,
        elapsed: Duration,
        assets: &mut Assets,
        sound: &mut Sound,
        clock: &dyn Clock,
    ) -> Result<(), FileError> {
        if let Some(seek) = self.seek.take() {
            return self.go_on_seeking(seek, assets, clock);
        }
        let ticks =
            if self.is_running() { self.timestep.advance_at(elapsed, self.speed, NORMAL_SPEED) } else { 0 };
        let is_heard = self.speed <= FASTEST_HEARD;
        (0..ticks).try_for_each(|_| self.step(assets, is_heard.then_some(&mut *sound)))
    }

    /// Plays one tick, unless it is at the end.
    pub fn step(&mut self, assets: &mut Assets, sound: Option<&mut Sound>) -> Result<(), FileError> {
        if self.is_at_end() || self.seek.is_some() {
            return Ok(());
        }
        self.session.tick(sound);
        self.session.follow_hero(assets)?;
        self.desync = self.session.verify().err().or(self.desync);
        keep_keyframe(&mut self.keyframes, self.replay.tick_of(&self.session.game), &self.session.game);
        Ok(())
    }

    fn go_on_seeking(
        &mut self,
        mut seek: Seek,
        assets: &mut Assets,
        clock: &dyn Clock,
    ) -> Result<(), FileError> {
        let (deadline, unseen) = (clock.monotonic() + SEEK_TIME, seek.target.saturating_sub(SETTLE_TICKS));
        while self.replay.tick_of(&seek.game) < unseen {
            let next_second = (self.replay.tick_of(&seek.game) + 1).next_multiple_of(TICKS_PER_SECOND);
            if let Err(desync) = self.replay.play_to(next_second.min(unseen), &mut seek.game, &assets.rules) {
                self.desync = Some(desync);
                break;
            }
            keep_keyframe(&mut self.keyframes, self.replay.tick_of(&seek.game), &seek.game);
            if clock.monotonic() >= deadline {
                self.seek = Some(seek);
                return Ok(());
            }
        }
        if seek.game.outing() != self.session.game.outing() {
            assets.art.unload(&mut assets.ground);
        }
        self.session = Session::of(assets, seek.game, Pilot::Replay(self.replay.clone()))?;
        (self.position()..seek.target).try_for_each(|_| self.step(assets, None))
    }
}

/// When there are too many, the one goes whose gap would be smallest for its distance from `tick`. So they lie close
/// together near where the viewer is, and ever further apart away from there.
fn keep_keyframe(keyframes: &mut BTreeMap<u32, Game>, tick: u32, game: &Game) {
    if !tick.is_multiple_of(TICKS_BETWEEN_KEYFRAMES) {
        return;
    }
    keyframes.entry(tick).or_insert_with(|| game.clone());
    if keyframes.len() > MAX_KEYFRAMES {
        let ticks = Vec::from_iter([0].into_iter().chain(keyframes.keys().copied()));
        let worth =
            |three: &&[u32]| (u64::from(three[2] - three[0]) << 16) / u64::from(three[1].abs_diff(tick) + 1);
        ticks.windows(3).min_by_key(worth).and_then(|three| keyframes.remove(&three[1]));
    }
}
