//! Step 8: a recorded frame is drawn band by band, so that it stays in cache and threads need no locks.

use duskmaw_raster::{DrawList, Renderer, SimdLevel};

use crate::compare::{Bench, Tolerance};
use crate::scene::{HEIGHT, Pass, SIZE, Scene, WIDTH};

fn renderer(threads: usize) -> Renderer {
    Renderer::new(SimdLevel::Auto, threads).expect("the threads can be started")
}

fn compare(scene: &Scene, bench: &Bench, size: (u32, u32)) {
    // Rendering a list for each pass sweeps the whole frame three times, as a program with no draw list does.
    let apart = [Pass::Floor, Pass::Sprites, Pass::Light].map(|pass| {
        let mut list = DrawList::new();
        scene.record(&mut list, pass, size);
        list
    });
    let together = scene.list(Pass::Light, size);
    let draw = |lists: Vec<DrawList>, mut renderer: Renderer| {
        move |frame: &mut [u32]| {
            for list in &lists {
                renderer.render_over_into(list, &scene.atlas, frame, size).expect("the frame has that size");
            }
        }
    };
    bench.compare(
        &format!("Draw the floor, the sprites and the light at {}x{}", size.0, size.1),
        &vec![0; (size.0 * size.1) as usize],
        Tolerance::Exact,
        &mut [
            ("Pass by pass", &mut draw(apart.into(), renderer(1))),
            ("Band by band", &mut draw(vec![together.clone()], renderer(1))),
            ("Band by band, on two threads", &mut draw(vec![together], renderer(2))),
        ],
    );
}

pub fn run(scene: &Scene, bench: &Bench) -> Vec<u32> {
    for factor in [1, 4, 8] {
        compare(scene, bench, (factor * SIZE.0, factor * SIZE.1));
    }

    // The night frame, with a mark at the left of each band in the colour of the thread that drew it.
    let (mut renderer, mut frame) = (renderer(2), vec![0; WIDTH * HEIGHT]);
    renderer.set_timing(true);
    renderer
        .render_into(&scene.list(Pass::NightVision, SIZE), &scene.atlas, &mut frame, SIZE)
        .expect("the frame has that size");
    for band in renderer.bands() {
        let rows = frame.chunks_exact_mut(WIDTH).skip(band.top as usize).take(band.rows as usize - 2);
        rows.for_each(|row| row[..6].fill([0xffc040, 0x40c0ff][band.thread]));
    }
    frame
}
