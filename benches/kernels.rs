//! Each kernel at each SIMD level, against the time to copy a frame. Name rows after `--` to time only those.

mod jobs;
mod moor;
mod ours;
mod picture;
mod race;
mod scene;

use std::time::Duration;

use duskmaw_raster::{Atlas, Color, DrawList, Glyph, Rect, SimdLevel};
use jobs::FRAME;
use ours::{Ours, Task};
use picture::Picture;
use race::{Pace, Race, Runner};

struct FrameCopy {
    source: Vec<u32>,
    target: Vec<u32>,
}

impl Runner for FrameCopy {
    fn start_from(&mut self, backdrop: &[u32]) {
        self.target.copy_from_slice(backdrop);
    }

    fn draw(&mut self, _: u32) {
        std::hint::black_box(&mut self.target).copy_from_slice(&self.source);
    }
}

fn main() {
    let levels: Vec<_> = SimdLevel::available().collect();
    println!("Microseconds, and in brackets copies of a frame of that size.");
    let names: String = levels.iter().map(|level| format!("{:>16}", level.to_string())).collect();
    println!("{:<16}{:>6}{names}", "", "copy");
    let named = jobs::named();
    let is_wanted = |row: &str| named.is_empty() || named.iter().any(|name| name == row);
    for job in jobs::all().iter().filter(|job| job.variant_of.is_none() && is_wanted(job.name)) {
        let work = (job.work)();
        print_row(job.name, work.size(), job.pace, &levels, || ours::task(&work));
    }
    for (name, task) in [("text", page_of_text as fn() -> Task<'static>), ("shade", shade)] {
        if is_wanted(name) {
            print_row(name, FRAME, Pace::Hot, &levels, task);
        }
    }
}

fn print_row<'a>(
    name: &str,
    size: (usize, usize),
    pace: Pace,
    levels: &[SimdLevel],
    task: impl Fn() -> Task<'a>,
) {
    let backdrop = Picture::from_fn(size, |x, y| (x * 77 + y * 9001) as u32 & 0xff_ffff).texels;
    let mut copy = FrameCopy { source: backdrop.clone(), target: backdrop.clone() };
    let mut ours: Vec<_> = levels.iter().map(|&level| Ours::new(task(), size, level)).collect();
    let mut runners: Vec<&mut dyn Runner> = vec![&mut copy];
    runners.extend(ours.iter_mut().map(|runner| runner as &mut dyn Runner));
    let race = Race { pace, length: Duration::from_secs(3), favoured: runners.len() };
    let times = race.times(&mut runners, &backdrop);
    let cell = |time: &f64| format!("{:>16}", format!("{time:.0} ({:.1})", time / times[0]));
    println!("{name:<16}{:>6.0}{}", times[0], times[1..].iter().map(cell).collect::<String>());
}

fn page_of_text() -> Task<'static> {
    let mut atlas = Atlas::new();
    let glyph = atlas.add_glyph("", Glyph::from_fn((7, 9), (0, 0), |x, y| ((x + y) % 3 > 0).then_some(200)));
    let record = move |list: &mut DrawList, _| {
        (0..3000).for_each(|at| list.glyph(glyph, at % 100 * 6, at / 100 * 11, Color::WHITE))
    };
    Task::Draw(Box::new(atlas), Box::new(record))
}

fn shade() -> Task<'static> {
    Task::Draw(Box::default(), Box::new(|list, _| list.shade(Rect::new(0, 0, 640, 360), Color::BLACK, 100)))
}
