//! Night vision as one would first write it: a sine and a cosine for each pixel.

use std::f64::consts::TAU;

use crate::jobs::{FRAME, Job, Work};
use crate::plan::drawing;
use crate::race::Runner;

const LID: u32 = 0x4c_0000;

pub fn is_static(pixel: u32) -> bool {
    pixel & 0xff < 16 && pixel & 0xff_ffff == LID + (pixel & 0xff) * 0x01_0101
}

pub fn runner(job: &Job) -> Option<Box<dyn Runner + '_>> {
    let Work::Night(day_factor) = job.work else { return None };
    let mut source = vec![0; FRAME.0 * FRAME.1];
    Some(drawing(source.clone(), Vec::as_mut_slice, move |frame, round| {
        std::mem::swap(frame, &mut source);
        night_vision(&source, frame, day_factor(round).into(), round | 1);
    }))
}

fn night_vision(source: &[u32], frame: &mut [u32], day: u32, mut random: u32) {
    let (width, height) = (FRAME.0 as i32, FRAME.1 as i32);
    let rate = TAU * f64::from(255 - day) / 255.0 / f64::from(height * height);
    for (row, y) in frame.chunks_exact_mut(FRAME.0).zip(-height / 2..) {
        for (pixel, x) in row.iter_mut().zip(-width / 2..) {
            let (x, y) = (f64::from(x), f64::from(y));
            let (sin, cos) = (rate * x * y).sin_cos();
            let (x, y) = ((x * cos - y * sin) as i32 + width / 2, (y * cos + x * sin) as i32 + height / 2);
            *pixel = if (0..width).contains(&x) && (0..height).contains(&y) {
                let [_, red, green, blue] = source[(y * width + x) as usize].to_be_bytes().map(u32::from);
                let grey = (30 * red + 59 * green + 11 * blue) / 100;
                let shade = |channel: u32| (channel + grey) / 2 * day / 255;
                shade(red) << 16 | shade(green) << 8 | shade(blue)
            } else {
                random = random.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                LID + (random >> 28) * 0x01_0101
            };
        }
    }
}
