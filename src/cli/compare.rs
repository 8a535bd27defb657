//! `bench --compare`: sets a timedemo beside an earlier one's JSON.

use std::io::Write;
use std::path::Path;

use anyhow::Context;
use serde::Deserialize;

use crate::app::timedemo::SceneReport;
use crate::content::{id_of, json};
use crate::platform::system::read_limited;

/// What a comparison needs of `bench --json`. Keys that later releases add are passed over.
#[derive(Deserialize)]
pub(super) struct Earlier {
    size: (u32, u32),
    copy_us: f64,
    scenes: Vec<EarlierScene>,
}

#[derive(Deserialize)]
struct EarlierScene {
    name: String,
    frames: u32,
    frame_hash: String,
    frame_us: Median,
}

#[derive(Deserialize)]
struct Median {
    median: f64,
}

impl Earlier {
    pub fn read(path: &Path) -> anyhow::Result<Self> {
        let bytes = read_limited(path, json::MAX_BYTES as u64)?;
        json::parse(&bytes).map_err(anyhow::Error::msg).with_context(|| path.display().to_string())
    }

    pub fn compare(
        &self,
        report: &SceneReport,
        size: (u32, u32),
        copy_us: f64,
        out: &mut dyn Write,
    ) -> std::io::Result<()> {
        let name = id_of(report.name);
        let Some(earlier) = self.scenes.iter().find(|scene| *scene.name == *name) else {
            return writeln!(out, "{name:<12}not in the earlier result");
        };
        let (then, now) = (earlier.frame_us.median, report.frame_us.median);
        let (change, copies) = (100.0 * (now / then - 1.0), [then / self.copy_us, now / copy_us]);
        write!(
            out,
            "{name:<12}{then:>7.0} to {now:.0} us ({change:+.1}%), {:.1} to {:.1} copies",
            copies[0], copies[1]
        )?;
        let differences = [
            (self.size != size, "size"),
            (earlier.frames != report.frames, "number of frames"),
            (earlier.frame_hash != report.frame_hash, "picture"),
        ];
        match differences.into_iter().find(|(differs, _)| *differs) {
            Some((_, what)) => writeln!(out, "; the workloads differ: another {what}"),
            None => writeln!(out),
        }
    }
}
