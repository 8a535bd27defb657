//! The offline art baker: renders the models in this crate to the pictures under `assets/`.
//!
//! A model is Rust code that builds a signed distance field (SDF) from a few kinds of primitive. The baker
//! ray-marches it once for each frame and facing, and packs the sprites into a sheet. Shading yields a *tone*,
//! a position along a seven-step colour *ramp*, instead of an RGB value, so the result looks like pixel art
//! and keeps to one palette. An SDF suits this better than a mesh: a limb is one line of code, joints blend
//! smoothly, and shadows and ambient occlusion come from the same distance function. It is slow, but the output
//! is committed, so the game only copies pixels. All randomness is seeded, so a rebake gives the same bytes.
//!
//! The pipeline, in the order to read it:
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`transform`], [`noise`] | Transforms, seeded random numbers and value noise |
//! | [`palette`], [`material`] | Colour ramps, and the materials that use them |
//! | [`primitive`], [`model`] | The SDF primitives, and the builder that combines them |
//! | [`render`] | The orthographic ray marcher, with shading, outlines and shadows |
//! | [`sprite`], [`sheet`], [`output`] | One cell and its layers, the grid of cells, and the files |
//! | [`job`] | One asset to bake: a name, and a function that draws its cells |
//!
//! The art. Each module has a `jobs()` that lists its assets:
//!
//! | Module | Holds |
//! | --- | --- |
//! | [`creatures`] | The biped skeleton, keyframed and procedural animation, and every creature |
//! | [`items`] | Weapons, armour and potions, and their icons |
//! | [`scenery`] | The moor's terrain and props; in [`scenery::flat`], 2D SDFs for effects and the interface |
//! | [`pieces`] | What the moor's objectives set out: wagons, towers, a stockade and a pavilion |
//! | [`portraits`], [`counters`] | The faces of the speakers and the furniture of the counters, drawn in 2D on a [`cel`] canvas |
//! | [`crypt`], [`mine`] | The tiles, props and effects of those places |
//! | [`map`] | The map on the quest board, and its pins |
//! | [`story`] | The illustrations of the opening and the endings, and the icons of carried things |
//! | [`village`] | Whole scenes, from a second ray marcher with a perspective camera and a BVH |

mod cel;
mod counters;
mod creatures;
mod crypt;
mod items;
mod job;
mod map;
mod material;
mod mine;
mod model;
mod noise;
mod output;
mod palette;
mod pieces;
mod portraits;
mod primitive;
mod render;
mod scenery;
mod sheet;
mod sprite;
mod story;
mod transform;
mod village;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;

use job::BakeJob;
use sheet::Sheet;

/// Bakes Duskmaw's models into the sheets under assets/.
#[derive(Parser)]
struct Options {
    /// What to bake, such as `creature`, `monster` or `monster/walk` [default: everything]
    names: Vec<String>,
    /// Write one contact sheet to this PNG file, and leave assets/ alone
    #[arg(long, value_name = "FILE")]
    preview: Option<PathBuf>,
    /// Preview only these facings, such as `0,6,7`
    #[arg(long, requires = "preview", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(0..8))]
    facings: Vec<u32>,
    /// Print the names of the sheets, and bake nothing
    #[arg(long, conflicts_with = "preview")]
    list: bool,
}

impl Options {
    /// The rows of a job to draw: those asked for, or all if it has none of them.
    fn facings_of(&self, job: &BakeJob) -> Vec<u32> {
        let wanted: Vec<u32> = self.facings.iter().copied().filter(|&facing| facing < job.facings).collect();
        if wanted.is_empty() { (0..job.facings).collect() } else { wanted }
    }
}

fn all_jobs() -> Vec<BakeJob> {
    [
        creatures::jobs(),
        items::jobs(),
        scenery::jobs(),
        pieces::jobs(),
        portraits::jobs(),
        counters::jobs(),
        crypt::jobs(),
        village::jobs(),
        mine::jobs(),
        map::jobs(),
        story::jobs(),
    ]
    .into_iter()
    .flatten()
    .collect()
}

fn select_jobs(names: &[String]) -> Result<Vec<BakeJob>> {
    let mut jobs = all_jobs();
    if let Some(unknown) = names.iter().find(|name| !jobs.iter().any(|job| job.matches_name(name))) {
        bail!("nothing is named `{unknown}`; `cargo bake --list` prints every name");
    }
    jobs.retain(|job| names.is_empty() || names.iter().any(|name| job.matches_name(name)));
    Ok(jobs)
}

fn bake(job: &BakeJob, facings: &[u32], progress: &ProgressBar) -> Sheet {
    progress.set_message(job.name.clone());
    let cells: Vec<_> = facings
        .par_iter()
        .flat_map(|&facing| (0..job.frames).into_par_iter().map(move |frame| (job.draw)(frame, facing)))
        .inspect(|_| progress.inc(1))
        .collect();
    Sheet::new(&cells, job.frames, job.crop)
}

fn main() -> Result<()> {
    let options = Options::parse();
    let jobs = select_jobs(&options.names)?;
    if options.list {
        jobs.iter().for_each(|job| println!("{}", job.name));
        return Ok(());
    }

    let cells = jobs.iter().map(|job| u64::from(job.frames) * options.facings_of(job).len() as u64).sum();
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} cells, {eta} left  {wide_msg}")?;
    let progress = ProgressBar::new(cells).with_style(style);
    let sheet_of = |job: &BakeJob| bake(job, &options.facings_of(job), &progress);
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets").canonicalize()?;
    match &options.preview {
        Some(path) => output::save_preview(path, &jobs.par_iter().map(sheet_of).collect::<Vec<_>>())?,
        None => jobs.par_iter().try_for_each(|job| match &job.folder {
            Some(files) => output::save_folder(&assets.join(&job.name), &files()?).map(|()| progress.inc(1)),
            None => output::save(&assets, job, &sheet_of(job)),
        })?,
    }
    progress.finish_and_clear();
    let destination = options.preview.as_ref().unwrap_or(&assets).display();
    println!("Baked {cells} cells into {destination} in {:.1} s", progress.elapsed().as_secs_f32());
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn no_two_jobs_write_one_file() {
        let mut names = HashSet::new();
        for job in all_jobs() {
            assert!(names.insert(job.name.clone()), "{} is listed twice", job.name);
        }
    }

    #[test]
    fn an_unknown_name_is_refused() {
        let error = select_jobs(&["sheep".into(), "unicorn".into()]).err().unwrap();
        assert!(error.to_string().contains("`unicorn`"));
    }
}
