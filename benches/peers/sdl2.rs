//! SDL2's surface blitters, loaded from the system.

use std::ffi::{c_int, c_void};
use std::ptr::null;

use libloading::Library;

use crate::jobs::Picture;
use crate::plan::{FIELD, FIELD_CORNER, Peer, Plan, drawing};
use crate::race::Runner;

const ARGB: u32 = 0x1636_2004;
const XRGB: u32 = 0x1616_1804;
const REPLACE: c_int = 0;
const BLEND: c_int = 1;
const MODULATE: c_int = 4;

type Handle = *mut c_void;
type Blit = unsafe extern "C" fn(Handle, *const [c_int; 4], Handle, *mut [c_int; 4]) -> c_int;

pub struct Sdl {
    create: unsafe extern "C" fn(*mut u32, c_int, c_int, c_int, c_int, u32) -> Handle,
    set_blend_mode: unsafe extern "C" fn(Handle, c_int) -> c_int,
    set_rle: unsafe extern "C" fn(Handle, c_int) -> c_int,
    set_color_key: unsafe extern "C" fn(Handle, c_int, u32) -> c_int,
    blit: Blit,
    blit_scaled: Blit,
    stretch_smoothly: Blit,
    _library: Library,
}

/// The handle points into the picture.
struct Surface {
    handle: Handle,
    picture: Picture,
}

impl Sdl {
    pub fn load() -> Result<Self, libloading::Error> {
        // SAFETY: the signatures are those of SDL_surface.h, and the library outlives them.
        unsafe {
            let library = Library::new("libSDL2-2.0.so.0")?;
            Ok(Self {
                create: *library.get(b"SDL_CreateRGBSurfaceWithFormatFrom")?,
                set_blend_mode: *library.get(b"SDL_SetSurfaceBlendMode")?,
                set_rle: *library.get(b"SDL_SetSurfaceRLE")?,
                set_color_key: *library.get(b"SDL_SetColorKey")?,
                blit: *library.get(b"SDL_UpperBlit")?,
                blit_scaled: *library.get(b"SDL_UpperBlitScaled")?,
                stretch_smoothly: *library.get(b"SDL_SoftStretchLinear")?,
                _library: library,
            })
        }
    }

    fn surface(&self, mut picture: Picture, format: u32, blend_mode: c_int) -> Surface {
        let (width, height) = (picture.width as c_int, picture.height as c_int);
        // SAFETY: the texels are as many as is said, and live as long as the handle is used.
        unsafe {
            let handle = (self.create)(picture.texels.as_mut_ptr(), width, height, 32, 4 * width, format);
            (self.set_blend_mode)(handle, blend_mode);
            Surface { handle, picture }
        }
    }

    /// Run-length encoded unless it is to be scaled, and with a colour key unless it has soft texels.
    fn sprite(&self, picture: Picture, size: (usize, usize)) -> Surface {
        let is_hard = picture.texels.iter().all(|texel| matches!(texel >> 24, 0 | 255));
        let is_scaled = (picture.width, picture.height) != size;
        let (format, blend_mode) = if is_hard { (XRGB, REPLACE) } else { (ARGB, BLEND) };
        let surface = self.surface(picture, format, blend_mode);
        // SAFETY: the handle is live.
        unsafe {
            (self.set_color_key)(surface.handle, is_hard.into(), 0);
            (self.set_rle)(surface.handle, (!is_scaled).into());
        }
        surface
    }

    fn put(&self, from: &Surface, to: &Surface, (x, y): (i32, i32), size: (usize, usize)) {
        let blit =
            if (from.picture.width, from.picture.height) == size { self.blit } else { self.blit_scaled };
        // SAFETY: the handles are live, and SDL clips.
        unsafe { blit(from.handle, null(), to.handle, &mut [x, y, size.0 as c_int, size.1 as c_int]) };
    }

    fn stretch(&self, from: &Surface, to: &Surface) {
        // SAFETY: the handles are live.
        unsafe { (self.stretch_smoothly)(from.handle, null(), to.handle, std::ptr::null_mut()) };
    }

    fn cover(&self, from: &Surface, to: &Surface) {
        self.put(from, to, (0, 0), (to.picture.width, to.picture.height));
    }
}

impl Peer for Sdl {
    fn follow(&self, plan: Plan, frame: Picture) -> Box<dyn Runner + '_> {
        let frame = self.surface(frame, XRGB, REPLACE);
        let pixels: fn(&mut Surface) -> &mut [u32] = |frame| &mut frame.picture.texels;
        match plan {
            Plan::Blits { pictures, blits, size } => {
                let sprites: Vec<_> =
                    pictures.into_iter().map(|picture| self.sprite(picture, size)).collect();
                drawing(frame, pixels, move |frame, _| {
                    blits.iter().for_each(|&(index, x, y)| self.put(&sprites[index], frame, (x, y), size))
                })
            }
            Plan::Multiply(light) => {
                let samples = self.surface(light, XRGB, REPLACE);
                let field = self.surface(Picture::speckled(FIELD, 0), XRGB, MODULATE);
                drawing(frame, pixels, move |frame, _| {
                    self.stretch(&samples, &field);
                    self.put(&field, frame, FIELD_CORNER, FIELD);
                })
            }
            Plan::Enlarge(colors, light) => {
                let small = self.surface(colors.clone(), XRGB, REPLACE);
                let layers = light
                    .map(|light| [self.surface(colors, XRGB, REPLACE), self.surface(light, XRGB, MODULATE)]);
                drawing(frame, pixels, move |frame, _| {
                    layers.iter().flatten().for_each(|layer| self.cover(layer, &small));
                    self.cover(&small, frame);
                })
            }
        }
    }
}
