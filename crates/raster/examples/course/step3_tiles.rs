//! Step 3: an isometric floor, copied span by span in scanline order.

use duskmaw_raster::Rect;

use crate::compare::{Bench, Tolerance, with_crate};
use crate::scene::{CLEAR, HEIGHT, Pass, SIZE, Scene, WIDTH, floor_at};

/// The tile whose top corner lies at `32 · column`, `16 · row` on the screen. `column + row` is even.
fn tile(floors: &[Vec<u32>], column: i32, row: i32) -> &[u32] {
    &floors[floor_at((row + column) / 2, (row - column) / 2)]
}

fn naive(frame: &mut [u32], floors: &[Vec<u32>]) {
    for row in -1..=HEIGHT as i32 / 16 {
        for column in (row & 1..=WIDTH as i32 / 32 + 1).step_by(2) {
            let (texels, tile_box) =
                (tile(floors, column, row), Rect::new(32 * column - 32, 16 * row, 64, 32));
            let area = tile_box.intersection(Rect::of_size(SIZE));
            for y in area.y..area.bottom() {
                for x in area.x..area.right() {
                    let texel = texels[((y - tile_box.y) * 64 + x - tile_box.x) as usize];
                    if texel != CLEAR {
                        frame[y as usize * WIDTH + x as usize] = texel;
                    }
                }
            }
        }
    }
}

fn scanlines(frame: &mut [u32], floors: &[Vec<u32>]) {
    for (pixels, y) in frame.chunks_exact_mut(WIDTH).zip(0..) {
        for column in 0..=WIDTH as i32 / 32 + 1 {
            // The scanline crosses the upper half of a tile and the lower half of its neighbour, in turn.
            let row = y / 16 - ((column + y / 16) & 1);
            let line = y - 16 * row;
            let half = 2 * line.min(31 - line) + 1;
            let (start, end) = ((32 * column - half).max(0), (32 * column + half).min(WIDTH as i32));
            if start < end {
                let texels = &tile(floors, column, row)[(line * 64 + 32 + start - 32 * column) as usize..];
                pixels[start as usize..end as usize].copy_from_slice(&texels[..(end - start) as usize]);
            }
        }
    }
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    let floors = scene.floors();
    bench.compare(
        "Cover the frame with tiles",
        &vec![0; WIDTH * HEIGHT],
        Tolerance::Exact,
        &mut [
            ("Tile by tile, testing texels", &mut |frame| naive(frame, &floors)),
            ("Scanlines of spans", &mut |frame| scanlines(frame, &floors)),
            ("The crate", &mut with_crate(&scene.atlas, |list| scene.record(list, Pass::Floor, SIZE))),
        ],
    )
}
