//! The animations of whatever crawls, flies or oozes. Each model bends itself to the same few numbers.

use crate::creatures::{cycle, filmed, profile};
use crate::job::Job;
use crate::model::Model;
use crate::render::Camera;
use crate::space::at;

/// All but the phase run from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(super) struct Motion {
    /// The angle, in radians, round the loop of legs, wings or breath.
    pub(super) phase: f32,
    pub(super) pace: f32,
    pub(super) wind_up: f32,
    /// 1 at the blow, and falling as it recovers.
    pub(super) strike: f32,
    pub(super) pain: f32,
    pub(super) death: f32,
}

impl Motion {
    /// How bright the eyes are: 0 is out, 1 is usual and 2 is blazing.
    pub(super) fn fire(&self) -> f32 {
        if self.death < 1.0 { 1.0 + self.wind_up + self.strike } else { 0.0 }
    }

    /// How far a foot is ahead of its rest and off the floor, each up to 1. Opposite `beat`s alternate.
    pub(super) fn step(&self, beat: f32) -> (f32, f32) {
        let (sin, cos) = self.phase.sin_cos();
        (self.pace * beat * cos, self.pace * (-beat * sin).max(0.0))
    }
}

#[derive(Clone, Copy)]
pub(super) struct Beast {
    pub(super) name: &'static str,
    pub(super) scale: f32,
    pub(super) camera: Camera,
    pub(super) build: fn(&mut Model, &Motion),
}

impl Beast {
    pub(super) fn jobs(self) -> Vec<Job> {
        repertoire().map(|(name, motions)| self.animation(name, motions)).into()
    }

    /// Those, and the same from the side, for one that also burrows into the mine.
    pub(super) fn burrowing(self, scale: f32) -> Vec<Job> {
        let sideways = repertoire().into_iter().filter(|(name, _)| *name != "hurt");
        let sideways = sideways.map(|(name, motions)| profile(self.name, name, scale, motions, self.build));
        self.jobs().into_iter().chain(sideways).collect()
    }

    pub(super) fn attack(self, name: &str) -> Job {
        self.animation(name, attack())
    }

    fn animation(self, name: &str, motions: Vec<Motion>) -> Job {
        filmed(format!("creature/{}/{name}", self.name), self.camera, motions, move |m, motion| {
            m.within(at(0).scaled(self.scale), |m| (self.build)(m, motion));
        })
    }
}

fn repertoire() -> [(&'static str, Vec<Motion>); 5] {
    let still = Motion::default();
    let dying = [(1.0, 0.0), (0.8, 0.15), (0.4, 0.4), (0.1, 0.7), (0.0, 0.92), (0.0, 1.0)];
    [
        ("idle", cycle(4, |phase| Motion { phase, ..still })),
        ("walk", cycle(8, |phase| Motion { phase, pace: 1.0, ..still })),
        ("attack", attack()),
        ("hurt", [1.0, 0.5].map(|pain| Motion { pain, phase: pain, ..still }).into()),
        ("death", dying.map(|(pain, death)| Motion { pain, death, phase: 6.0 * death, ..still }).into()),
    ]
}

fn attack() -> Vec<Motion> {
    let beats =
        [(0.3, 0.0), (0.65, 0.0), (0.9, 0.0), (1.0, 0.0), (0.0, 1.0), (0.0, 0.75), (0.0, 0.45), (0.0, 0.15)];
    let motions = cycle(8, |phase| Motion { phase, ..Motion::default() }).into_iter().zip(beats);
    motions.map(|(motion, (wind_up, strike))| Motion { wind_up, strike, ..motion }).collect()
}
