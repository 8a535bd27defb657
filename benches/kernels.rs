//! Each kernel at each SIMD level, against the time to copy a frame. Name rows after `--` to time only those.

mod jobs;
mod ours;
mod race;

use std::convert::identity;

use duskmaw_raster::{
    Atlas, BlockMap, BlockView, Color, DrawList, Glyph, Paint, Rect, SimdLevel, Sprite, SpriteId,
};
use jobs::{FRAME, Job, Picture, Work};
use ours::{Ours, Task};
use race::Runner;

struct FrameCopy {
    source: Vec<u32>,
    target: Vec<u32>,
}

impl Runner for FrameCopy {
    fn pixels(&mut self) -> &mut [u32] {
        &mut self.target
    }

    fn draw(&mut self, _: u32) {
        std::hint::black_box(&mut self.target).copy_from_slice(&self.source);
    }
}

fn main() {
    let levels: Vec<_> = SimdLevel::available().collect();
    println!("Microseconds, and in brackets copies of a frame of that size.");
    let names: String = levels.iter().map(|level| format!("{:>16}", level.to_string())).collect();
    println!("{:<12}{:>6}{names}", "", "copy");
    let jobs = jobs::all();
    for job in &jobs {
        print_row(job.name, job.size(), &levels, || ours::task(job));
    }
    const GHOST: Paint = Paint::new().tint(Color::hex(0x80ffd0)).opacity(160);
    print_row("tinted", FRAME, &levels, || {
        crowd(&jobs, identity, |list, id, x, y| list.sprite_with(id, x, y, GHOST))
    });
    print_row("lit", FRAME, &levels, || {
        crowd(&jobs, identity, |list, id, x, y| {
            list.lit_sprite(id, x, y, Paint::new(), [Color::WHITE, Color::BLACK])
        })
    });
    print_row("shadows", FRAME, &levels, || {
        crowd(&jobs, |sprite| sprite.into_shadow(Color::hex(0x100820)), DrawList::sprite)
    });
    print_row("near blocks", FRAME, &levels, near_blocks);
    print_row("text", FRAME, &levels, page_of_text);
    let shade = |list: &mut DrawList, _| list.shade(Rect::new(0, 0, 640, 360), Color::BLACK, 100);
    print_row("shade", FRAME, &levels, || Task::Draw(Atlas::new(), Box::new(shade)));
}

fn print_row<'a>(name: &str, size: (usize, usize), levels: &[SimdLevel], task: impl Fn() -> Task<'a>) {
    // Cargo adds a flag of its own to the arguments.
    let wanted: Vec<_> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    if !wanted.is_empty() && !wanted.iter().any(|row| row == name) {
        return;
    }
    let backdrop = Picture::from_fn(size, |x, y| (x * 77 + y * 9001) as u32 & 0xff_ffff).texels;
    let mut copy = FrameCopy { source: backdrop.clone(), target: backdrop.clone() };
    let mut ours: Vec<_> = levels.iter().map(|&level| Ours::new(task(), size, level)).collect();
    let mut runners: Vec<&mut dyn Runner> = vec![&mut copy];
    runners.extend(ours.iter_mut().map(|runner| runner as &mut dyn Runner));
    let times = race::least_times(&mut runners, &backdrop);
    let cell = |time: &f64| format!("{:>16}", format!("{time:.0} ({:.1})", time / times[0]));
    println!("{name:<12}{:>6.0}{}", times[0], times[1..].iter().map(cell).collect::<String>());
}

/// The sprites of the `sprites` job, each changed by `prepare` and drawn by `draw`.
fn crowd(
    jobs: &[Job],
    prepare: fn(Sprite) -> Sprite,
    draw: fn(&mut DrawList, SpriteId, i32, i32),
) -> Task<'_> {
    let Work::Sprites(pictures, blits, _) = &jobs[1].work else { unreachable!("the second job is sprites") };
    let mut atlas = Atlas::new();
    let ids: Vec<_> =
        pictures.iter().map(|picture| atlas.add_sprite("", prepare(ours::sprite(picture)))).collect();
    Task::Draw(atlas, Box::new(move |list, _| blits.iter().for_each(|&(at, x, y)| draw(list, ids[at], x, y))))
}

fn near_blocks() -> Task<'static> {
    let (mut atlas, mut map) = (Atlas::new(), BlockMap::new(40, 23));
    let face = map.add_face("", |x, y| Some(Color::hex(x * 9001 + y * 77)));
    for (x, y) in (0..23).flat_map(|y| (0..40).map(move |x| (x, y))) {
        map.set_face(x, y, face);
        map.set_corner(x, y, 100, Color::from_channels(jobs::light_at(16 * x, 16 * y)));
    }
    let map = atlas.add_block_map(map);
    Task::Draw(atlas, Box::new(move |list, _| list.blocks(map, BlockView::new((0, 0), 16))))
}

fn page_of_text() -> Task<'static> {
    let mut atlas = Atlas::new();
    let glyph = atlas.add_glyph("", Glyph::from_fn((7, 9), (0, 0), |x, y| ((x + y) % 3 > 0).then_some(200)));
    let record = move |list: &mut DrawList, _| {
        (0..3000).for_each(|at| list.glyph(glyph, at % 100 * 6, at / 100 * 11, Color::WHITE))
    };
    Task::Draw(atlas, Box::new(record))
}
