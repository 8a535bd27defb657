//! How a frame fills a window of any size.

use image::imageops::thumbnail;
use image::{ImageBuffer, Rgba};

use crate::raster::{Bitmap, Renderer};

/// Every layout holds in a frame of this size or more.
pub(crate) const MIN_FRAME: (u32, u32) = (512, 288);
const IDEAL_HEIGHT: u32 = 360;
/// A sliver of a window would otherwise need an endless frame to keep its shape.
const LONGEST_SHRUNK_SIDE: u32 = 1280;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub window: (u32, u32),
    pub frame: (u32, u32),
    /// How many window pixels make one of the frame's, each way; `None` if the frame must shrink.
    pub scale: Option<u32>,
}

impl Viewport {
    /// The frame is the window divided by the whole scale that brings its height nearest to the ideal.
    pub fn of(window: (u32, u32)) -> Self {
        Self::cheapest(window, |height| height.abs_diff(IDEAL_HEIGHT))
    }

    /// The same at the largest whole scale, which suits a small screen.
    pub fn largest(window: (u32, u32)) -> Self {
        Self::cheapest(window, |height| height)
    }

    /// Takes the whole scale at which the frame's height costs least.
    fn cheapest((width, height): (u32, u32), cost: fn(u32) -> u32) -> Self {
        let (width, height) = (width.clamp(1, Bitmap::MAX_SIDE), height.clamp(1, Bitmap::MAX_SIDE));
        let largest = (width / MIN_FRAME.0).min(height / MIN_FRAME.1);
        let scale = (1..=largest).min_by_key(|scale| cost(height / scale));
        let shrunk = |side: u32, least: u32| {
            let same_shape = (side * MIN_FRAME.0 / width).max(side * MIN_FRAME.1 / height);
            same_shape.clamp(least, LONGEST_SHRUNK_SIDE)
        };
        let frame = match scale {
            Some(scale) => (width / scale, height / scale),
            None => (shrunk(width, MIN_FRAME.0), shrunk(height, MIN_FRAME.1)),
        };
        Self { window: (width, height), frame, scale }
    }

    /// The frame's pixel at a place in the window, unless that is outside it.
    pub fn to_frame(self, (x, y): (f32, f32)) -> Option<(i32, i32)> {
        let along = |place: f32, window: u32, frame: u32| {
            let scale = self.scale.map_or(window as f32 / frame as f32, |scale| scale as f32);
            (0.0..window as f32).contains(&place).then(|| ((place / scale) as i32).min(frame as i32 - 1))
        };
        along(x, self.window.0, self.frame.0).zip(along(y, self.window.1, self.frame.1))
    }

    /// Makes `shown` the picture of the whole window.
    pub fn fit(self, frame: &Bitmap, renderer: &mut Renderer, shown: &mut [u32]) {
        let (width, height) = self.window;

        if let Some(scale) = self.scale {
            renderer
                .upscale_into(frame, scale, shown, self.window)
                .expect("the buffer is the size of the window");
        } else if let Some(bytes) = ImageBuffer::<Rgba<u8>, &[u8]>::from_raw(
            frame.width(),
            frame.height(),
            bytemuck::cast_slice(frame.pixels()),
        ) {
            // Averaging keeps thin letters, which skipping pixels would break. The order of the channels is all one to it.
            bytemuck::cast_slice_mut(shown).copy_from_slice(&thumbnail(&bytes, width, height));
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::raster::{Color, SimdLevel};

    #[test]
    fn common_windows_show_the_expected_frames() {
        let windows = [(1920, 1080), (1366, 705), (1024, 600), (3840, 2160), (800, 600), (400, 300)];
        let frames = [(640, 360), (683, 352), (512, 300), (640, 360), (800, 600), (512, 384)];
        assert_eq!(windows.map(|window| Viewport::of(window).frame), frames);
        let phones = [(844, 390), (1688, 780), (2532, 1170)];
        assert_eq!(phones.map(|phone| Viewport::largest(phone).frame), [(844, 390), (844, 390), (633, 292)]);
    }

    #[test]
    fn every_window_is_filled() {
        let (mut renderer, mut shown) = (Renderer::new(SimdLevel::Auto, 1).unwrap(), Bitmap::default());
        for window in [(1367, 705), (300, 200), (1, 1), (2000, 3), (3, 2000)] {
            let viewport = Viewport::of(window);
            let frame = Bitmap::from_fn(viewport.frame.0, viewport.frame.1, |_, _| Color::hex(0x204080));
            shown.resize(window.0, window.1);
            viewport.fit(&frame, &mut renderer, shown.pixels_mut());
            assert!(shown.pixels().iter().all(|pixel| *pixel == 0x204080), "{window:?}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: prop::test_runner::RngSeed::Fixed(2), ..Default::default() })]

        #[test]
        fn any_frame_is_large_enough_and_holds_the_pointer(width in 1..3000_u32, height in 1..2000_u32) {
            let viewport = Viewport::of((width, height));
            prop_assert!(viewport.frame.0 >= MIN_FRAME.0 && viewport.frame.1 >= MIN_FRAME.1);
            let (x, y) = viewport.to_frame((width as f32 - 1.0, height as f32 - 1.0)).unwrap();
            prop_assert!(x < viewport.frame.0 as i32 && y < viewport.frame.1 as i32);
            prop_assert_eq!(viewport.to_frame((-1.0, 0.0)), None);
        }
    }
}
