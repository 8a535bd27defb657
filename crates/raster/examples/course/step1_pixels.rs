//! Step 1: a frame is an array, and a rectangle is clipped once instead of at every pixel.

use duskmaw_raster::{Color, Rect};

use crate::compare::{Bench, Tolerance, with_crate};
use crate::scene::{HEIGHT, SIZE, Scene, WIDTH};

fn naive(frame: &mut [u32], rect: Rect, color: u32) {
    for y in rect.y..rect.bottom() {
        for x in rect.x..rect.right() {
            if x >= 0 && x < WIDTH as i32 && y >= 0 && y < HEIGHT as i32 {
                frame[y as usize * WIDTH + x as usize] = color;
            }
        }
    }
}

/// The rows of the frame that a rectangle covers, each cut to its columns.
pub fn rows(frame: &mut [u32], rect: Rect) -> impl Iterator<Item = &mut [u32]> {
    let area = rect.intersection(Rect::of_size(SIZE));
    let rows = frame.chunks_exact_mut(WIDTH).skip(area.y as usize).take(area.h as usize);
    rows.filter_map(move |row| row.get_mut(area.x as usize..area.right() as usize))
}

fn clipped_once(frame: &mut [u32], rect: Rect, color: u32) {
    for row in rows(frame, rect) {
        row.fill(color);
    }
}

/// A castle at dusk, from back to front. Some of its rectangles reach outside the frame.
pub fn castle() -> Vec<(Rect, Color)> {
    let sky = |stripe: i32| match stripe as f32 / 9.0 {
        high @ ..1.0 => Color::hex(0x1c1440).mix(Color::hex(0xa03c70), high),
        low => Color::hex(0xa03c70).mix(Color::hex(0xffb050), low - 1.0),
    };
    let mut rects: Vec<_> = (0..23).map(|stripe| (Rect::new(0, 12 * stripe, 480, 12), sky(stripe))).collect();
    let sun = [(44, 10), (40, 24), (34, 34), (24, 40), (10, 44)];
    rects.extend(sun.map(|(w, h)| (Rect::new(372 - w / 2, 150 - h / 2, w, h), Color::hex(0xffe8a8))));
    rects.extend(
        (-1..41).map(|n| (Rect::new(12 * n, 182 + (n % 19 - 9_i32).abs() * 3, 12, 90), Color::hex(0x582c58))),
    );
    let (stone, lamp) = (Color::hex(0x181024), Color::hex(0xffc860));
    for (x, top, w) in [(-20, 236, 530), (70, 180, 220), (62, 128, 42), (150, 72, 54), (256, 140, 42)] {
        rects.push((Rect::new(x, top, w, 300), stone));
        rects.extend((x..x + w).step_by(12).map(|x| (Rect::new(x, top - 6, 6, 6), stone)));
        rects.extend((top + 16..210).step_by(34).map(|y| (Rect::new(x + w / 2 - 3, y, 6, 12), lamp)));
    }
    rects
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    let rects = castle();
    bench.compare(
        &format!("Fill {} rectangles", rects.len()),
        &vec![0; WIDTH * HEIGHT],
        Tolerance::Exact,
        &mut [
            ("Test every pixel", &mut |frame| {
                rects.iter().for_each(|&(rect, color)| naive(frame, rect, color.to_u32()));
            }),
            ("Clip once, fill rows", &mut |frame| {
                rects.iter().for_each(|&(rect, color)| clipped_once(frame, rect, color.to_u32()));
            }),
            (
                "The crate",
                &mut with_crate(&scene.atlas, |list| {
                    rects.iter().for_each(|&(rect, color)| list.fill(rect, color));
                }),
            ),
        ],
    )
}
