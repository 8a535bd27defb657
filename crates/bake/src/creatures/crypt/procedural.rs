//! Procedural animation for creatures without the biped skeleton. Each model is a function of a few parameters.

use super::compact;
use crate::creatures::{animation_with_camera, cycle, side_view_animation};
use crate::job::BakeJob;
use crate::model::Model;
use crate::render::Camera;
use crate::transform::at;

/// All but the phase run from 0 to 1.
#[derive(Clone, Copy, Default)]
pub(in crate::creatures) struct AnimationParams {
    /// The phase, in radians, of the cycle of legs, wings or breath.
    pub(in crate::creatures) phase: f32,
    pub(in crate::creatures) pace: f32,
    pub(in crate::creatures) wind_up: f32,
    /// 1 at the impact, and falling as the creature recovers.
    pub(in crate::creatures) strike: f32,
    pub(in crate::creatures) pain: f32,
    pub(in crate::creatures) death: f32,
}

impl AnimationParams {
    /// How bright the eyes are: 0 is out, 1 is usual and 2 is blazing.
    pub(in crate::creatures) fn glow(&self) -> f32 {
        if self.death < 1.0 { 1.0 + self.wind_up + self.strike } else { 0.0 }
    }

    /// How far a foot is ahead of its rest and off the floor, each up to 1. Opposite `beat`s alternate.
    pub(in crate::creatures) fn step(&self, beat: f32) -> (f32, f32) {
        let (sin, cos) = self.phase.sin_cos();
        (self.pace * beat * cos, self.pace * (-beat * sin).max(0.0))
    }
}

#[derive(Clone, Copy)]
pub(in crate::creatures) struct ProceduralCreature {
    pub(in crate::creatures) name: &'static str,
    pub(in crate::creatures) scale: f32,
    pub(in crate::creatures) camera: Camera,
    pub(in crate::creatures) build: fn(&mut Model, &AnimationParams),
}

impl ProceduralCreature {
    pub(in crate::creatures) fn jobs(self) -> Vec<BakeJob> {
        standard_animations(8).map(|(name, keyframes)| self.animation(name, keyframes)).into()
    }

    /// The standard sheets, in smaller files.
    pub(in crate::creatures) fn compact_jobs(self) -> Vec<BakeJob> {
        let creature = self.in_steps(compact::STEPS);
        standard_animations(compact::WALK_FRAMES)
            .map(|(name, keyframes)| compact::shrink(creature.animation(name, keyframes)))
            .into()
    }

    /// Draws each ramp in these steps, after any that its camera has merged.
    fn in_steps(self, steps: [usize; 7]) -> Self {
        Self { camera: Camera { steps: self.camera.steps.map(|step| steps[step]), ..self.camera }, ..self }
    }

    /// The standard sheets and their side views, for a creature that also raids the mine.
    pub(in crate::creatures) fn jobs_with_mine_sheets(self, scale: f32) -> Vec<BakeJob> {
        self.jobs().into_iter().chain(self.mine_jobs(scale)).collect()
    }

    pub(in crate::creatures) fn mine_jobs(self, scale: f32) -> Vec<BakeJob> {
        let sideways = standard_animations(8).into_iter().filter(|(name, _)| *name != "hurt");
        sideways
            .map(|(name, keyframes)| side_view_animation(self.name, name, scale, keyframes, self.build))
            .collect()
    }

    pub(in crate::creatures) fn attack(self, name: &str) -> BakeJob {
        self.animation(name, attack())
    }

    pub(in crate::creatures) fn animation(self, name: &str, keyframes: Vec<AnimationParams>) -> BakeJob {
        animation_with_camera(
            format!("creature/{}/{name}", self.name),
            self.camera,
            keyframes,
            move |m, params| {
                m.within(at(0).scaled(self.scale), |m| (self.build)(m, params));
            },
        )
    }
}

fn standard_animations(walk_frames: u32) -> [(&'static str, Vec<AnimationParams>); 5] {
    let still = AnimationParams::default();
    let dying = [(1.0, 0.0), (0.8, 0.15), (0.4, 0.4), (0.1, 0.7), (0.0, 0.92), (0.0, 1.0)];
    [
        ("idle", cycle(4, |phase| AnimationParams { phase, ..still })),
        ("walk", cycle(walk_frames, |phase| AnimationParams { phase, pace: 1.0, ..still })),
        ("attack", attack()),
        ("hurt", [1.0, 0.5].map(|pain| AnimationParams { pain, phase: pain, ..still }).into()),
        (
            "death",
            dying.map(|(pain, death)| AnimationParams { pain, death, phase: 6.0 * death, ..still }).into(),
        ),
    ]
}

fn attack() -> Vec<AnimationParams> {
    let beats =
        [(0.3, 0.0), (0.65, 0.0), (0.9, 0.0), (1.0, 0.0), (0.0, 1.0), (0.0, 0.75), (0.0, 0.45), (0.0, 0.15)];
    let keyframes =
        cycle(8, |phase| AnimationParams { phase, ..AnimationParams::default() }).into_iter().zip(beats);
    keyframes.map(|(params, (wind_up, strike))| AnimationParams { wind_up, strike, ..params }).collect()
}
