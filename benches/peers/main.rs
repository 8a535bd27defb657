//! The raster crate beside other CPU renderers, on one thread. `-- --json` prints one object.

mod formula;
#[path = "../jobs.rs"]
mod jobs;
#[path = "../ours.rs"]
mod ours;
mod pixman;
mod plan;
#[path = "../race.rs"]
mod race;
mod sdl2;
mod skia;
mod vello;

use std::collections::BTreeMap;

use duskmaw_raster::SimdLevel;
use jobs::{Job, Picture, Work};
use ours::Ours;
use plan::Peer;
use race::Runner;
use serde_json::json;

/// Renderers round a blend differently, and a scaled sprite may take the texel beside ours.
const CHANNEL_SLACK: u8 = 4;
const MOST_UNLIKE_PERCENT: f64 = 0.5;

fn main() -> Result<(), String> {
    let wants_json = std::env::args().any(|flag| flag == "--json");
    let pixman = pixman::Pixman::load().inspect_err(|cause| eprintln!("pixman is skipped: {cause}")).ok();
    let sdl2 = sdl2::Sdl::load().inspect_err(|cause| eprintln!("sdl2 is skipped: {cause}")).ok();
    let mut results = Vec::new();
    for job in &jobs::all() {
        let peers = [
            ("pixman", pixman.as_ref().and_then(|peer| peer.runner(job))),
            ("sdl2", sdl2.as_ref().and_then(|peer| peer.runner(job))),
            ("tiny-skia", skia::TinySkia.runner(job)),
            ("vello_cpu", vello::Vello.runner(job)),
            ("formula", formula::runner(job)),
        ];
        let (ours, peers) = race(job, peers.into_iter().filter_map(|(name, peer)| Some((name, peer?))))?;
        if !wants_json {
            let cell = |(name, time)| format!("  {name} {time:.0} ({:.1}x)", time / ours);
            println!("{:<8} ours {ours:>5.0} us{}", job.name, peers.iter().map(cell).collect::<String>());
        }
        results.push(json!({"name": job.name, "ours_us": ours, "peers": peers}));
    }
    if wants_json {
        println!("{}", json!({"jobs": results}));
    }
    Ok(())
}

/// Our time and each peer's, once it is sure that all draw the same picture.
fn race<'a>(
    job: &Job,
    peers: impl Iterator<Item = (&'static str, Box<dyn Runner + 'a>)>,
) -> Result<(f64, BTreeMap<&'static str, f64>), String> {
    let (names, mut peers): (Vec<_>, Vec<_>) = peers.unzip();
    let mut ours = Ours::new(ours::task(job), job.size(), SimdLevel::Auto);
    let backdrop = Picture::speckled(job.size(), 99).texels;
    let expected = picture(&mut ours, &backdrop);
    for (name, peer) in names.iter().zip(&mut peers) {
        let unlike = percent_unlike(job, &expected, &picture(peer.as_mut(), &backdrop));
        if unlike > MOST_UNLIKE_PERCENT {
            return Err(format!("{name} drew {unlike:.2}% of the pixels of {} otherwise", job.name));
        }
    }
    let mut runners: Vec<&mut dyn Runner> = vec![&mut ours];
    runners.extend(peers.iter_mut().map(|peer| peer.as_mut() as &mut dyn Runner));
    let times = race::least_times(&mut runners, &backdrop);
    Ok((times[0], names.into_iter().zip(times[1..].iter().copied()).collect()))
}

fn picture(runner: &mut dyn Runner, backdrop: &[u32]) -> Vec<u32> {
    runner.pixels().copy_from_slice(backdrop);
    runner.draw(0);
    runner.pixels().to_vec()
}

fn percent_unlike(job: &Job, ours: &[u32], theirs: &[u32]) -> f64 {
    let is_static = |pixel| matches!(job.work, Work::Night(_)) && formula::is_static(pixel);
    let alike = |one: u32, other: u32| {
        let mut channels = one.to_le_bytes().into_iter().zip(other.to_le_bytes()).take(3);
        channels.all(|(one, other)| one.abs_diff(other) <= CHANNEL_SLACK)
            || is_static(one) && is_static(other)
    };
    let unlike = ours.iter().zip(theirs).filter(|&(&one, &other)| !alike(one, other)).count();
    100.0 * unlike as f64 / ours.len() as f64
}
