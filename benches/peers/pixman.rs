//! pixman, loaded from the system.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;

use libloading::Library;

use crate::jobs::{FACTOR, Picture};
use crate::plan::{FIELD, FIELD_CORNER, Peer, Plan, drawing, premultiplied};
use crate::race::Runner;

const ARGB: u32 = 0x2002_8888;
const XRGB: u32 = 0x2002_0888;
const SRC: c_int = 1;
const OVER: c_int = 3;
const BILINEAR: c_int = 4;
const FIXED_ONE: usize = 1 << 16;

type Handle = *mut c_void;
type Composite = unsafe extern "C" fn(c_int, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32);

pub struct Pixman {
    create: unsafe extern "C" fn(u32, c_int, c_int, *mut u32, c_int) -> Handle,
    set_transform: unsafe extern "C" fn(Handle, *const [i32; 9]) -> c_int,
    set_component_alpha: unsafe extern "C" fn(Handle, c_int),
    set_filter: unsafe extern "C" fn(Handle, c_int, *const i32, c_int) -> c_int,
    composite: Composite,
    _library: Library,
}

/// The handle points into the picture. Its filter is the default, which takes the nearest texel.
struct Image {
    handle: Handle,
    picture: Picture,
}

impl Pixman {
    pub fn load() -> Result<Self, libloading::Error> {
        // SAFETY: the signatures are those of pixman.h, and the library outlives them.
        unsafe {
            let library = Library::new("libpixman-1.so.0")?;
            Ok(Self {
                create: *library.get(b"pixman_image_create_bits")?,
                set_transform: *library.get(b"pixman_image_set_transform")?,
                set_component_alpha: *library.get(b"pixman_image_set_component_alpha")?,
                set_filter: *library.get(b"pixman_image_set_filter")?,
                composite: *library.get(b"pixman_image_composite32")?,
                _library: library,
            })
        }
    }

    /// An image that is `shown` at this size when it is drawn from.
    fn image(&self, mut picture: Picture, format: u32, shown: (usize, usize)) -> Image {
        let (width, height) = (picture.width, picture.height);
        let [across, down] = [width * FIXED_ONE / shown.0, height * FIXED_ONE / shown.1];
        let matrix = [across, 0, 0, 0, down, 0, 0, 0, FIXED_ONE].map(|cell| cell as i32);
        // SAFETY: the texels are as many as is said, and live as long as the handle is used.
        unsafe {
            let bits = picture.texels.as_mut_ptr();
            let handle = (self.create)(format, width as c_int, height as c_int, bits, 4 * width as c_int);
            (self.set_transform)(handle, &matrix);
            Image { handle, picture }
        }
    }

    fn plain(&self, picture: Picture, format: u32) -> Image {
        let size = (picture.width, picture.height);
        self.image(picture, format, size)
    }

    /// With `SRC`, such a mask multiplies far faster than `MULTIPLY` does.
    fn mask(&self, picture: Picture) -> Image {
        let mask = self.plain(picture, ARGB);
        // SAFETY: the handle is live.
        unsafe { (self.set_component_alpha)(mask.handle, 1) };
        mask
    }

    fn put(&self, op: c_int, (from, mask): (&Image, Option<&Image>), to: &Image, [x, y, w, h]: [i32; 4]) {
        let mask = mask.map_or(null_mut(), |mask| mask.handle);
        // SAFETY: the handles are live, and pixman clips.
        unsafe { (self.composite)(op, from.handle, mask, to.handle, 0, 0, 0, 0, x, y, w, h) }
    }

    fn cover(&self, source: (&Image, Option<&Image>), to: &Image) {
        self.put(SRC, source, to, [0, 0, to.picture.width as i32, to.picture.height as i32]);
    }
}

impl Peer for Pixman {
    fn follow(&self, plan: Plan, frame: Picture) -> Box<dyn Runner + '_> {
        let frame = self.plain(frame, ARGB);
        let pixels: fn(&mut Image) -> &mut [u32] = |frame| &mut frame.picture.texels;
        match plan {
            Plan::Blits { pictures, blits, size } => {
                let images: Vec<_> =
                    pictures.iter().map(|picture| self.image(premultiplied(picture), ARGB, size)).collect();
                drawing(frame, pixels, move |frame, _| {
                    for &(index, x, y) in &blits {
                        self.put(OVER, (&images[index], None), frame, [x, y, size.0 as i32, size.1 as i32]);
                    }
                })
            }
            Plan::Multiply(light) => {
                let (samples, mask) = (self.image(light, ARGB, FIELD), self.mask(frame.picture.clone()));
                // SAFETY: the handle is live, and this filter has no parameters.
                unsafe { (self.set_filter)(samples.handle, BILINEAR, std::ptr::null(), 0) };
                drawing(frame, pixels, move |frame, _| {
                    self.put(
                        SRC,
                        (&samples, None),
                        &mask,
                        [FIELD_CORNER.0, FIELD_CORNER.1, FIELD.0 as i32, FIELD.1 as i32],
                    );
                    self.cover((frame, Some(&mask)), frame);
                })
            }
            Plan::Enlarge(colors, light) => {
                let large = self.image(colors.clone(), ARGB, (colors.width * FACTOR, colors.height * FACTOR));
                let lighting = light.map(|light| (self.plain(colors, XRGB), self.mask(light)));
                drawing(frame, pixels, move |frame, _| {
                    if let Some((colors, mask)) = &lighting {
                        self.cover((colors, Some(mask)), &large);
                    }
                    self.cover((&large, None), frame);
                })
            }
        }
    }
}
