//! Checks that several ways of drawing give the same picture, and times them.

use std::time::{Duration, Instant};

use duskmaw_raster::{Atlas, DrawList, Renderer, SimdLevel};

use crate::scene::SIZE;

/// A way's name, and what draws it over a frame.
pub type Way<'a> = (&'a str, &'a mut dyn FnMut(&mut [u32]));

/// How far a picture may be from that of the first way.
#[derive(Clone, Copy)]
pub enum Tolerance {
    Exact,
    /// No channel differs by more than this.
    Levels(u8),
    /// No more than this many pixels differ.
    Pixels(usize),
}

pub struct Bench {
    /// How long each comparison is timed for.
    pub time: Duration,
}

impl Bench {
    /// Draws each way over `backdrop`, prints a table, and returns the last way's picture.
    ///
    /// The ways take turns, so that a busy machine slows them alike. Each is given its least time.
    pub fn compare(&self, job: &str, backdrop: &[u32], tolerance: Tolerance, ways: &mut [Way]) -> Vec<u32> {
        const DRAWS_IN_A_TURN: usize = 5;
        const CACHE_LINE: usize = 64;
        let mut frames = vec![backdrop.to_vec(); ways.len()];
        ways.iter_mut().zip(&mut frames).for_each(|((_, draw), frame)| draw(frame));

        // All ways are timed on one buffer, which starts on a cache line.
        let mut memory = vec![0_u32; backdrop.len() + CACHE_LINE / size_of::<u32>()];
        let skipped = memory.as_ptr().align_offset(CACHE_LINE);
        let frame = &mut memory[skipped..][..backdrop.len()];
        let (mut least, start) = (vec![Duration::MAX; ways.len()], Instant::now());
        while start.elapsed() < self.time {
            for ((_, draw), least) in ways.iter_mut().zip(&mut least) {
                for _ in 0..DRAWS_IN_A_TURN {
                    frame.copy_from_slice(backdrop);
                    let begun = Instant::now();
                    draw(std::hint::black_box(frame));
                    *least = begun.elapsed().min(*least);
                }
            }
        }

        println!("{job}\n{:<34}{:>9}{:>8}  Pixels", "Way", "µs", "Gain");
        for (((name, _), frame), time) in ways.iter().zip(&frames).zip(&least) {
            let (pixels, levels) = difference(&frames[0], frame);
            let is_close = match tolerance {
                Tolerance::Exact => pixels == 0,
                Tolerance::Levels(most) => levels <= most,
                Tolerance::Pixels(most) => pixels <= most,
            };
            let likeness =
                if pixels == 0 { "same".into() } else { format!("{pixels} differ, by up to {levels}") };
            assert!(is_close, "{job}: \"{name}\" draws another picture: {likeness}");
            let (micros, gain) = (time.as_secs_f64() * 1e6, least[0].div_duration_f64(*time));
            println!("{name:<34}{micros:>9.0}{gain:>7.1}x  {likeness}");
        }
        frames.pop().unwrap_or_default()
    }
}

/// How many pixels differ, and the greatest difference in any channel.
fn difference(one: &[u32], other: &[u32]) -> (usize, u8) {
    let pairs = || one.iter().zip(other);
    let bytes = pairs().flat_map(|(one, other)| one.to_le_bytes().into_iter().zip(other.to_le_bytes()));
    let levels = bytes.map(|(one, other)| one.abs_diff(other)).max().unwrap_or(0);
    (pairs().filter(|(one, other)| one != other).count(), levels)
}

/// The crate's way, on one thread. Recording the draw list is part of its time.
pub fn with_crate(atlas: &Atlas, record: impl Fn(&mut DrawList)) -> impl FnMut(&mut [u32]) {
    let (mut renderer, mut list) = (Renderer::new(SimdLevel::Auto, 1).expect("any CPU can"), DrawList::new());
    move |frame| {
        list.clear();
        record(&mut list);
        renderer.render_over_into(&list, atlas, frame, SIZE).expect("the frame has that size");
    }
}
