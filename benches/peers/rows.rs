//! Enlarging by rows: a peer widens each row once, and `memcpy` repeats it.

use crate::canvas::Canvas;
use crate::peer::{Draw, Way};

/// `widen(y, top)` must put row `y` of a picture of `height` rows on row `top` of the canvas.
pub fn one_at_a_time<'a>(
    name: &'static str,
    canvas: &Canvas,
    height: usize,
    mut widen: impl FnMut(i32, i32) + 'a,
) -> Way<'a> {
    let (canvas, factor) = (canvas.clone(), canvas.height / height);
    Way::new(name, move |_| {
        for y in 0..height {
            widen(y as i32, (y * factor) as i32);
            let mut pixels = canvas.pixels();
            let (first, others) =
                pixels[y * factor * canvas.width..][..factor * canvas.width].split_at_mut(canvas.width);
            others.chunks_exact_mut(canvas.width).for_each(|row| row.copy_from_slice(first));
        }
    })
}

/// For a peer whose calls cost too much to make one for each row. `widen` prepares to fill a canvas of `height` rows.
pub fn all_at_once<'a>(canvas: &Canvas, height: usize, widen: impl FnOnce(&Canvas) -> Draw<'a>) -> Way<'a> {
    let (wide, canvas) = (Canvas::new((canvas.width, height)), canvas.clone());
    let mut widen = widen(&wide);
    Way::new("widen, then copy rows", move |round| {
        widen(round);
        let (wide, mut pixels) = (wide.pixels(), canvas.pixels());
        let bands = pixels.chunks_exact_mut(canvas.width * canvas.height / height);
        for (band, first) in bands.zip(wide.chunks_exact(canvas.width)) {
            band.chunks_exact_mut(canvas.width).for_each(|row| row.copy_from_slice(first));
        }
    })
}
