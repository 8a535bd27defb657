//! One job: makes sure that all draw the same picture, and then times them.

use std::time::Duration;

use duskmaw_raster::SimdLevel;

use crate::cached_map::LID;
use crate::canvas::Canvas;
use crate::entrants::{self, Heat};
use crate::jobs::{Job, Work};
use crate::ours::{self, Ours};
use crate::picture::Picture;
use crate::plan;
use crate::race::{Pace, Race, Runner};
use crate::roster::Roster;

/// Renderers round a blend differently, and a scaled sprite may take the texel beside ours.
const CHANNEL_SLACK: u8 = 4;
const MOST_UNLIKE_PERCENT: f64 = 0.5;
const HOT_RACE: Duration = Duration::from_millis(2000);
const COLD_RACE: Duration = Duration::from_secs(8);

/// Times are in microseconds.
pub struct Outcome {
    pub ours: f64,
    /// `None` on a CPU of another family.
    pub ours_sse2: Option<f64>,
    /// Each peer in its fastest way, strongest first.
    pub peers: Vec<Finisher>,
}

pub struct Finisher {
    pub name: &'static str,
    pub way: String,
    pub time: f64,
}

pub fn run(job: &Job, roster: &Roster) -> Result<Outcome, String> {
    let work = (job.work)();
    let (stages, canvas) = (plan::stages(&work, job.variant_of.is_some()), Canvas::new(work.size()));
    let backdrop = Picture::speckled(work.size(), 99).texels;
    let frames = if let Work::Frames(scene) = &work { scene.grounds.len() as u32 } else { 1 };
    let mut entrants = match &stages[..] {
        [plan] => entrants::single(roster, plan, &canvas),
        _ => {
            entrants::staged(roster, &stages, &canvas, &Heat { pace: job.pace, backdrop: &backdrop, frames })
        }
    };
    let levels =
        [SimdLevel::Auto].into_iter().chain(SimdLevel::available().filter(|&level| level == SimdLevel::Sse2));
    let mut ours: Vec<_> = levels.map(|level| Ours::new(ours::task(&work), work.size(), level)).collect();

    // This also lets everybody encode each picture before the clock starts.
    for round in 0..frames {
        let draw = |runner: &mut dyn Runner| {
            runner.start_from(&backdrop);
            runner.draw(round);
        };
        ours.iter_mut().for_each(|runner| draw(runner));
        let mut faults = Vec::new();
        for entrant in &mut entrants {
            draw(entrant);
            entrant.show();
            let unlike = percent_unlike(&work, ours[0].frame.pixels(), &canvas.pixels());
            if unlike > MOST_UNLIKE_PERCENT {
                faults.push(format!(
                    "{} ({}) drew {unlike:.2}% of the pixels otherwise",
                    entrant.name, entrant.way
                ));
            }
        }
        if !faults.is_empty() {
            return Err(format!("in frame {round} of {}, {}", job.name, faults.join(", and ")));
        }
    }

    let favoured = ours.len();
    let mut runners: Vec<_> = ours.iter_mut().map(|runner| runner as &mut dyn Runner).collect();
    runners.extend(entrants.iter_mut().map(|entrant| entrant as &mut dyn Runner));
    let length = if job.pace == Pace::Cold { COLD_RACE } else { HOT_RACE };
    let times = Race { pace: job.pace, length, favoured }.times(&mut runners, &backdrop);

    let mut finishers: Vec<_> = entrants.into_iter().zip(&times[favoured..]).collect();
    finishers.sort_by(|one, other| one.1.total_cmp(other.1));
    let mut peers: Vec<Finisher> = Vec::new();
    for (entrant, &time) in finishers {
        if peers.iter().all(|peer| peer.name != entrant.name) {
            peers.push(Finisher { name: entrant.name, way: entrant.way, time });
        }
    }
    Ok(Outcome { ours: times[0], ours_sse2: times[..favoured].get(1).copied(), peers })
}

fn percent_unlike(work: &Work, ours: &[u32], theirs: &[u32]) -> f64 {
    let is_night = matches!(work, Work::Night(_) | Work::Dusk);
    let is_static =
        |pixel: u32| is_night && pixel & 0xff < 16 && pixel & 0xff_ffff == LID + (pixel & 0xff) * 0x01_0101;
    let alike = |one: u32, other: u32| {
        let mut channels = one.to_le_bytes().into_iter().zip(other.to_le_bytes()).take(3);
        channels.all(|(one, other)| one.abs_diff(other) <= CHANNEL_SLACK)
            || is_static(one) && is_static(other)
    };
    let unlike = ours.iter().zip(theirs).filter(|&(&one, &other)| !alike(one, other)).count();
    100.0 * unlike as f64 / ours.len() as f64
}
