//! Night vision as a tuned baseline: libyuv greys the frame, and a loop reads it through a map of indices. The loop
//! stands in for OpenCV's `remap`, which has no C interface.

use std::f32::consts::TAU;

use crate::canvas::Canvas;
use crate::jobs::{self, FRAME};
use crate::libyuv::Libyuv;
use crate::peer::{Build, Peer, Way};
use crate::plan::Plan;

/// The darkest static.
pub const LID: u32 = 0x4c_0000;
const PIXELS: usize = FRAME.0 * FRAME.1;
const HALF: (usize, usize) = (FRAME.0 / 2, FRAME.1 / 2);
/// The pixels of static that follow the greyed frame, for the indices that fall outside it.
const STATIC: usize = 1024;
const RUN: usize = 16;

pub struct CachedMap<'a>(pub &'a Libyuv);

struct Map {
    /// Each is below `PIXELS + STATIC`.
    indices: Vec<u32>,
    /// Whether each run shows only static, and so needs no gather.
    is_lid: Vec<bool>,
}

impl Map {
    fn rebuild(&mut self, day: u8) {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            #[target_feature(enable = "avx2")]
            fn wide(map: &mut Map, day: u8) {
                map.fill(day);
            }
            // SAFETY: the CPU has AVX2.
            return unsafe { wide(self, day) };
        }
        self.fill(day);
    }

    /// One quadrant serves all four, and along a row each rotation follows from the one a run before.
    #[inline(always)]
    fn fill(&mut self, day: u8) {
        let rate = TAU * f32::from(255 - day) / 255.0 / (FRAME.1 * FRAME.1) as f32;
        let (mut across, mut down) = ([0; HALF.0 + RUN], [0; HALF.0 + RUN]);
        for y in 0..=HALF.1 {
            let angle = rate * y as f32;
            let turns: [_; RUN] = std::array::from_fn(|lane| (angle * lane as f32).sin_cos());
            let (mut sin, mut cos, step) =
                (turns.map(|turn| turn.0), turns.map(|turn| turn.1), (angle * RUN as f32).sin_cos());
            let runs = across.as_chunks_mut::<RUN>().0.iter_mut().zip(down.as_chunks_mut::<RUN>().0);
            for ((across, down), first) in runs.zip((0..).step_by(RUN)) {
                for lane in 0..RUN {
                    let (x, y, turn) = ((first + lane as i32) as f32, y as f32, (sin[lane], cos[lane]));
                    // SAFETY: a rotated offset is finite, and no longer than the frame's diagonal.
                    unsafe {
                        across[lane] = (x * turn.1 - y * turn.0).to_int_unchecked::<i32>();
                        down[lane] = (y * turn.1 + x * turn.0).to_int_unchecked::<i32>();
                    }
                    (sin[lane], cos[lane]) =
                        (turn.0 * step.1 + turn.1 * step.0, turn.1 * step.1 - turn.0 * step.0);
                }
            }
            for (row, sign) in [(HALF.1 - y, -1), (HALF.1 + y, 1)] {
                let Some(indices) = self.indices.get_mut(row * FRAME.0..(row + 1) * FRAME.0) else {
                    continue;
                };
                let index = |column: usize, across: i32, down: i32| {
                    let (x, y) = ((HALF.0 as i32 + across) as u32, (HALF.1 as i32 + sign * down) as u32);
                    let lid = PIXELS as u32 + (row * 37 + column) as u32 % STATIC as u32;
                    if (x < FRAME.0 as u32) & (y < FRAME.1 as u32) { y * FRAME.0 as u32 + x } else { lid }
                };
                for x in 0..HALF.0 {
                    indices[x] = index(x, -across[HALF.0 - x], down[HALF.0 - x]);
                }
                for x in 0..HALF.0 {
                    indices[HALF.0 + x] = index(HALF.0 + x, across[x], down[x]);
                }
            }
        }
        for (is_lid, run) in self.is_lid.iter_mut().zip(self.indices.as_chunks::<RUN>().0) {
            *is_lid = run.iter().fold(true, |all, &index| all & (index >= PIXELS as u32));
        }
    }

    fn gather(&self, source: &[u32], frame: &mut [u32]) {
        assert_eq!(source.len(), PIXELS + STATIC + RUN);
        let runs = frame.as_chunks_mut::<RUN>().0.iter_mut().zip(self.indices.as_chunks::<RUN>().0);
        for ((pixels, indices), &is_lid) in runs.zip(&self.is_lid) {
            if is_lid {
                pixels.copy_from_slice(&source[indices[0] as usize..][..RUN]);
            } else {
                // SAFETY: every index lies inside a source of that length.
                *pixels =
                    std::array::from_fn(|lane| unsafe { *source.get_unchecked(indices[lane] as usize) });
            }
        }
    }
}

/// Half grey, and dimmed. Each weight takes up the rounding of the ones before it.
fn greying(day: u8) -> [[i8; 4]; 4] {
    std::array::from_fn(|channel| {
        let mut owed = 0.0;
        std::array::from_fn(|from| {
            let own = if from == channel { 1.0 } else { 0.0 };
            owed += ([0.11, 0.59, 0.30, 0.0][from] + own) * 32.0 * f32::from(day) / 255.0;
            let weight = if from.max(channel) == 3 { 0.0 } else { owed.round() };
            owed -= weight;
            weight as i8
        })
    })
}

impl Peer for CachedMap<'_> {
    fn build(&self) -> Build {
        let Build { version, instructions } = self.0.build();
        Build { version: format!("libyuv {version} and a loop of our own"), instructions }
    }

    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
        let &Plan::Night(steady) = plan else { return Vec::new() };
        let mut map = Map { indices: vec![0; PIXELS], is_lid: vec![false; PIXELS / RUN] };
        steady.inspect(|&day| map.rebuild(day));
        let (frame, mut source) = (canvas.clone(), vec![0; PIXELS + STATIC + RUN]);
        vec![Way::new(if steady.is_some() { "map kept" } else { "map rebuilt" }, move |round| {
            let day = steady.unwrap_or(jobs::dusk_at(round));
            if steady.is_none() {
                map.rebuild(day);
            }
            let (greyed, lids) = source.split_at_mut(PIXELS);
            self.0.recolor(&frame, &greying(day), greyed);
            for (pixel, number) in lids.iter_mut().zip(round as usize * STATIC..) {
                *pixel = LID + (crate::picture::scatter(number) as u32 & 15) * 0x01_0101;
            }
            map.gather(&source, &mut frame.pixels());
        })]
    }
}
