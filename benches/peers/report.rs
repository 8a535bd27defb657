//! The results, as a table and as JSON.

use duskmaw_raster::SimdLevel;
use serde_json::{Map, Value, json};

use crate::contest::{Finisher, Outcome};
use crate::jobs::Job;
use crate::peer::{Build, locked_version};
use crate::race::Pace;
use crate::roster::Roster;

/// The build of ours and of each peer, or why it is skipped.
fn builds<'a>(roster: &'a Roster) -> impl Iterator<Item = (&'static str, Result<Build, &'a str>)> {
    let level = SimdLevel::available().last().unwrap_or(SimdLevel::Scalar);
    let ours = Build { version: locked_version("duskmaw-raster"), instructions: level.to_string() };
    let peers = roster.all().map(|(name, peer)| (name, peer.map(|peer| peer.build())));
    [("ours", Ok(ours))].into_iter().chain(peers)
}

pub fn print_heading(roster: &Roster) {
    for (name, build) in builds(roster) {
        match build {
            Ok(Build { version, instructions }) => println!("{name:<20} {version}; {instructions}"),
            Err(cause) => println!("{name:<20} skipped: {cause}"),
        }
    }
    println!(
        "\nMicroseconds on one thread: the least, or for a cold job the median. A lead below 1 is a loss."
    );
    println!("In a variant, peers keep from before what we work out each time.\n");
    println!("{:<22}{:>6}{:>6}{:>6}  peers, strongest first", "", "ours", "sse2", "lead");
}

pub fn print_row(job: &Job, Outcome { ours, ours_sse2, peers }: &Outcome) {
    let name = if job.variant_of.is_some() { format!("{} (variant)", job.name) } else { job.name.to_owned() };
    let sse2 = ours_sse2.map_or("-".to_owned(), |time| format!("{time:.0}"));
    let lead = peers.first().map_or("-".to_owned(), |peer| format!("{:.2}", peer.time / ours));
    let times: String = peers.iter().map(|peer| format!("  {} {:.0}", peer.name, peer.time)).collect();
    println!("{name:<22}{ours:>6.0}{sse2:>6}{lead:>6}{times}");
    if let Some(strongest) = peers.first() {
        println!("{:<44}{}", "", strongest.way);
    }
}

pub fn json(roster: &Roster, outcomes: &[(Job, Outcome)]) -> Value {
    let (mut versions, mut skipped) = (Map::new(), Map::new());
    for (name, build) in builds(roster) {
        match build {
            Ok(build) => versions
                .insert(name.into(), json!({"version": build.version, "instructions": build.instructions})),
            Err(cause) => skipped.insert(name.into(), cause.into()),
        };
    }
    let jobs: Vec<_> = outcomes.iter().map(|(job, outcome)| job_json(job, outcome)).collect();
    json!({"jobs": jobs, "versions": versions, "skipped": skipped})
}

fn job_json(job: &Job, Outcome { ours, ours_sse2, peers }: &Outcome) -> Value {
    let by_peer = |value: fn(&Finisher) -> Value| -> Map<_, _> {
        peers.iter().map(|peer| (peer.name.into(), value(peer))).collect()
    };
    json!({
        "name": job.name,
        "cold": job.pace == Pace::Cold,
        "variant_of": job.variant_of,
        "ours_us": ours,
        "ours_sse2_us": ours_sse2,
        "peers": by_peer(|peer| peer.time.into()),
        "ways": by_peer(|peer| peer.way.as_str().into()),
        "strongest": peers.first().map(|peer| peer.name),
        "lead": peers.first().map(|peer| peer.time / ours),
    })
}
