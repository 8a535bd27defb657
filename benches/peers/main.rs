//! The game's kernels beside other CPU renderers, on one thread. After `--`, name jobs to run only those, and add
//! `--json` to print one object or `--chart=FILE.svg` to draw the leads.
//! `scripts/peers` installs the libraries, and one that is missing is skipped.

mod cached_map;
mod canvas;
mod chart;
mod contest;
mod entrants;
mod gl;
#[path = "../jobs.rs"]
mod jobs;
mod libyuv;
mod llvmpipe;
mod mix;
#[path = "../moor.rs"]
mod moor;
#[path = "../ours.rs"]
mod ours;
mod peer;
#[path = "../picture.rs"]
mod picture;
mod pixman;
mod plan;
#[path = "../race.rs"]
mod race;
mod report;
mod roster;
mod rows;
#[path = "../scene.rs"]
mod scene;
mod sdl;
mod skia;
mod symbols;
mod vello;

use std::process::ExitCode;

use roster::{Libraries, Roster};

fn main() -> ExitCode {
    let wants_json = std::env::args().any(|flag| flag == "--json");
    let (mut jobs, named) = (jobs::all(), jobs::named());
    if let Some(unknown) = named.iter().find(|&name| jobs.iter().all(|job| job.name != name)) {
        let names: Vec<_> = jobs.iter().map(|job| job.name).collect();
        eprintln!("there is no job {unknown}; the jobs are {}", names.join(", "));
        return ExitCode::FAILURE;
    }
    jobs.retain(|job| named.is_empty() || named.iter().any(|name| name == job.name));

    let libraries = Libraries::load();
    let roster = Roster::new(&libraries);
    if !wants_json {
        report::print_heading(&roster);
    }
    let mut outcomes = Vec::new();
    for job in &jobs {
        let Ok(outcome) = contest::run(job, &roster).inspect_err(|fault| eprintln!("{fault}")) else {
            continue;
        };
        if !wants_json {
            report::print_row(job, &outcome);
        }
        outcomes.push((*job, outcome));
    }
    if wants_json {
        println!("{}", report::json(&roster, &outcomes));
    }
    if let Some(path) = std::env::args().find_map(|flag| flag.strip_prefix("--chart=").map(str::to_owned))
        && let Err(error) = std::fs::write(&path, chart::svg(&outcomes))
    {
        eprintln!("{path}: {error}");
        return ExitCode::FAILURE;
    }
    if outcomes.len() == jobs.len() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
