//! Tests of the pipeline as a whole, through draw lists.

mod agreement;
mod atlas;
mod buffers;
mod formulas;
mod inspect;
mod scene;
mod threads;

use super::{Atlas, Bitmap, DrawList, Renderer, SimdLevel};

/// Draws `list` with the plain kernels on one thread, in a single band.
fn reference(list: &DrawList, atlas: &Atlas, (width, height): (u32, u32)) -> Bitmap {
    let (mut renderer, mut frame) =
        (Renderer::new(SimdLevel::Scalar, 1).unwrap(), Bitmap::new(width, height));
    renderer.fixed_band_rows = Some(Bitmap::MAX_SIDE as usize);
    renderer.render(list, atlas, &mut frame);
    frame
}

/// The first pixel at which two frames differ, in words.
fn difference(found: &Bitmap, expected: &Bitmap) -> Option<String> {
    let index =
        found.pixels().iter().zip(expected.pixels()).position(|(found, expected)| found != expected)?;
    let (x, y) = (index as u32 % found.width(), index as u32 / found.width());
    Some(format!("at {x},{y}: {:#08x}, not {:#08x}", found.pixels()[index], expected.pixels()[index]))
}
