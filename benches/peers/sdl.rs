//! The surface blitters of SDL2 and SDL3.

use std::ffi::{c_int, c_void};
use std::ptr::null;

use crate::canvas::{Canvas, Overlap};
use crate::peer::{Build, Peer, Way};
use crate::picture::Picture;
use crate::plan::{Grid, Plan, fill_ramp, is_opaque};
use crate::rows;
use crate::scene::{Layer, Look, in_turn};
use crate::symbols::symbols;

const ARGB: u32 = 0x1636_2004;
const XRGB: u32 = 0x1616_1804;
const REPLACE: u32 = 0;
const BLEND: u32 = 1;
const ADD: u32 = 2;
const MODULATE: u32 = 4;
const NEAREST: c_int = 0;
const LINEAR: c_int = 1;

type Handle = *mut c_void;
type Rect = [c_int; 4];

symbols!(pub Two in "libSDL2-2.0.so.0" {
    version: SDL_GetVersion(*mut [u8; 3]);
    has_avx2: SDL_HasAVX2() -> c_int;
    create: SDL_CreateRGBSurfaceWithFormatFrom(*mut u32, c_int, c_int, c_int, c_int, u32) -> Handle;
    set_blend_mode: SDL_SetSurfaceBlendMode(Handle, u32);
    set_rle: SDL_SetSurfaceRLE(Handle, c_int);
    set_color_key: SDL_SetColorKey(Handle, c_int, u32);
    set_tint: SDL_SetSurfaceColorMod(Handle, u8, u8, u8);
    set_opacity: SDL_SetSurfaceAlphaMod(Handle, u8);
    blit: SDL_LowerBlit(Handle, *mut Rect, Handle, *mut Rect);
    blit_scaled: SDL_UpperBlitScaled(Handle, *const Rect, Handle, *mut Rect);
    stretch: SDL_SoftStretch(Handle, *const Rect, Handle, *const Rect);
    stretch_smoothly: SDL_SoftStretchLinear(Handle, *const Rect, Handle, *const Rect);
});

symbols!(pub Three in "libSDL3.so.0" {
    version: SDL_GetVersion() -> c_int;
    has_avx2: SDL_HasAVX2() -> bool;
    create: SDL_CreateSurfaceFrom(c_int, c_int, u32, *mut u32, c_int) -> Handle;
    set_blend_mode: SDL_SetSurfaceBlendMode(Handle, u32);
    set_rle: SDL_SetSurfaceRLE(Handle, bool);
    set_color_key: SDL_SetSurfaceColorKey(Handle, bool, u32);
    set_tint: SDL_SetSurfaceColorMod(Handle, u8, u8, u8);
    set_opacity: SDL_SetSurfaceAlphaMod(Handle, u8);
    blit: SDL_BlitSurfaceUnchecked(Handle, *mut Rect, Handle, *mut Rect);
    blit_scaled: SDL_BlitSurfaceScaled(Handle, *const Rect, Handle, *const Rect, c_int);
    stretch: SDL_StretchSurface(Handle, *const Rect, Handle, *const Rect, c_int);
});

pub enum Sdl {
    Two(Two),
    Three(Three),
}

/// Makes a call that is written alike for both versions.
macro_rules! call {
    ($sdl:expr, $function:ident($($argument:expr),*)) => {
        match $sdl {
            Sdl::Two(sdl) => (sdl.$function)($($argument),*),
            Sdl::Three(sdl) => (sdl.$function)($($argument),*),
        }
    };
}

/// The handle points into the canvas.
struct Surface {
    handle: Handle,
    canvas: Canvas,
}

#[derive(Clone, Copy)]
struct Encoding {
    /// Whether a picture with no soft texels gets a colour key instead of alpha.
    is_keyed: bool,
    is_run_length: bool,
}

const ENCODINGS: [(&str, Encoding); 4] = [
    ("colour key, run-length", Encoding { is_keyed: true, is_run_length: true }),
    ("colour key", Encoding { is_keyed: true, is_run_length: false }),
    ("alpha, run-length", Encoding { is_keyed: false, is_run_length: true }),
    ("alpha", Encoding { is_keyed: false, is_run_length: false }),
];

fn is_hard(picture: &Picture) -> bool {
    picture.texels.iter().all(|texel| matches!(texel >> 24, 0 | 255))
}

impl Sdl {
    fn surface(&self, canvas: &Canvas, format: u32, blend_mode: u32) -> Surface {
        let (bits, width, height) = (canvas.address((0, 0)), canvas.width as c_int, canvas.height as c_int);
        // SAFETY: the pixels are as many as is said, and the surface keeps them.
        unsafe {
            let handle = match self {
                Self::Two(sdl) => (sdl.create)(bits, width, height, 32, canvas.stride(), format),
                Self::Three(sdl) => (sdl.create)(width, height, format, bits, canvas.stride()),
            };
            call!(self, set_blend_mode(handle, blend_mode));
            Surface { handle, canvas: canvas.clone() }
        }
    }

    fn opaque(&self, canvas: &Canvas) -> Surface {
        self.surface(canvas, XRGB, REPLACE)
    }

    fn sprite(&self, picture: &Picture, look: &Look, encoding: Encoding) -> Surface {
        let (canvas, is_keyed) = (Canvas::of(picture), encoding.is_keyed && is_hard(picture));
        let surface = if is_keyed { self.opaque(&canvas) } else { self.surface(&canvas, ARGB, BLEND) };
        // SAFETY: the handle is live.
        #[allow(clippy::useless_conversion, reason = "SDL2 takes an int where SDL3 takes a bool")]
        unsafe {
            call!(self, set_color_key(surface.handle, is_keyed.into(), 0));
            call!(self, set_rle(surface.handle, encoding.is_run_length.into()));
            if let Look::Tinted(tint) = look {
                let [opacity, red, green, blue] = tint.to_be_bytes();
                call!(self, set_tint(surface.handle, red, green, blue));
                call!(self, set_opacity(surface.handle, opacity));
            }
        }
        surface
    }

    fn put(&self, from: &Surface, to: &Surface, place: (i32, i32)) {
        let Some(Overlap { from: source, to: target, size }) = to.canvas.overlap(place, from.canvas.size())
        else {
            return;
        };
        let [mut source, mut target] = [source, target].map(|(x, y)| [x, y, size.0, size.1]);
        // SAFETY: the handles are live, and the rectangles lie inside them.
        unsafe { call!(self, blit(from.handle, &mut source, to.handle, &mut target)) }
    }

    fn put_scaled(&self, from: &Surface, to: &Surface, (x, y): (i32, i32), size: (usize, usize)) {
        let mut target = [x, y, size.0 as c_int, size.1 as c_int];
        // SAFETY: the handles are live, and SDL clips.
        unsafe {
            match self {
                Self::Two(sdl) => (sdl.blit_scaled)(from.handle, null(), to.handle, &mut target),
                Self::Three(sdl) => (sdl.blit_scaled)(from.handle, null(), to.handle, &target, NEAREST),
            }
        }
    }

    /// Stretches all of a surface over another, or one of its rows over one of the other's.
    fn stretch(&self, from: &Surface, to: &Surface, rows: Option<(i32, i32)>, filter: c_int) {
        let part = |surface: &Surface, row: Option<i32>| {
            [
                0,
                row.unwrap_or(0),
                surface.canvas.width as c_int,
                row.map_or(surface.canvas.height as c_int, |_| 1),
            ]
        };
        let (source, target) = (part(from, rows.unzip().0), part(to, rows.unzip().1));
        // SAFETY: the handles are live, and SDL checks the rectangles.
        unsafe {
            match self {
                Self::Two(sdl) if filter == LINEAR => {
                    (sdl.stretch_smoothly)(from.handle, &source, to.handle, &target)
                }
                Self::Two(sdl) => (sdl.stretch)(from.handle, &source, to.handle, &target),
                Self::Three(sdl) => (sdl.stretch)(from.handle, &source, to.handle, &target, filter),
            }
        }
    }

    /// Stretches a row of `from` over a row of `to`.
    pub fn widener(&self, from: &Canvas, to: &Canvas) -> impl Fn(i32, i32) + use<'_> {
        let (from, to) = (self.opaque(from), self.opaque(to));
        move |y, top| self.stretch(&from, &to, Some((y, top)), NEAREST)
    }

    /// Lays `from`, which has straight alpha and may change, over `to`.
    pub fn blender(&self, from: &Canvas, to: &Canvas) -> impl Fn((i32, i32)) + use<'_> {
        let (from, to) = (self.surface(from, ARGB, BLEND), self.opaque(to));
        move |place| self.put(&from, &to, place)
    }

    fn direct<'a>(
        &'a self,
        name: &'static str,
        layer: &'a Layer,
        canvas: &Canvas,
        encode: impl Fn(&Picture) -> Surface,
    ) -> Way<'a> {
        let (sprites, frame): (Vec<_>, _) =
            (layer.pictures.iter().map(encode).collect(), self.opaque(canvas));
        Way::new(name, move |round| {
            for &(index, x, y) in in_turn(&layer.frames, round) {
                let sprite = &sprites[index];
                match layer.look {
                    Look::Scaled(_) => {
                        self.put_scaled(sprite, &frame, (x, y), layer.look.size_of(sprite.canvas.size()))
                    }
                    _ => self.put(sprite, &frame, (x, y)),
                }
            }
        })
    }

    fn blits<'a>(&'a self, layer: &'a Layer, canvas: &Canvas) -> Vec<Way<'a>> {
        let encoded = |(name, encoding)| {
            self.direct(name, layer, canvas, |each| self.sprite(each, &layer.look, encoding))
        };
        let has_hard = layer.pictures.iter().any(is_hard);
        let encodings = ENCODINGS.into_iter().filter(|(_, encoding)| has_hard || !encoding.is_keyed);
        match &layer.look {
            Look::Plain if is_opaque(layer) => {
                vec![
                    self.direct("copy", layer, canvas, |each| self.opaque(&Canvas::of(each))),
                    encoded(ENCODINGS[0]),
                ]
            }
            Look::Plain | Look::Shadow(_) | Look::Tinted(_) => encodings.map(encoded).collect(),
            Look::Scaled(_) => vec![encoded(ENCODINGS[3]), self.stretched(layer, canvas)],
            Look::Lit(lights) => vec![self.lit(layer, lights, canvas)],
        }
    }

    fn stretched<'a>(&'a self, layer: &'a Layer, canvas: &Canvas) -> Way<'a> {
        let sprites: Vec<_> =
            layer.pictures.iter().map(|each| self.surface(&Canvas::of(each), ARGB, REPLACE)).collect();
        let scratch = self.surface(&Canvas::new(layer.look.size_of(layer.pictures[0].size())), ARGB, BLEND);
        let frame = self.opaque(canvas);
        Way::new("stretch, then blit", move |round| {
            for &(index, x, y) in in_turn(&layer.frames, round) {
                self.stretch(&sprites[index], &scratch, None, NEAREST);
                self.put(&scratch, &frame, (x, y));
            }
        })
    }

    fn lit<'a>(&'a self, layer: &'a Layer, lights: &'a [[u32; 2]], canvas: &Canvas) -> Way<'a> {
        let size = layer.pictures[0].size();
        let (scratch, ramp) =
            (self.surface(&Canvas::new(size), ARGB, BLEND), self.surface(&Canvas::new(size), XRGB, MODULATE));
        let frame = self.opaque(canvas);
        Way::new("modulate a copy, then blit", move |round| {
            for (&(index, x, y), &ends) in in_turn(&layer.frames, round).iter().zip(lights) {
                fill_ramp(&mut ramp.canvas.pixels()[..size.0], ends);
                (1..size.1).for_each(|row| ramp.canvas.pixels().copy_within(..size.0, row * size.0));
                scratch.canvas.pixels().copy_from_slice(&layer.pictures[index].texels);
                self.put(&ramp, &scratch, (0, 0));
                self.put(&scratch, &frame, (x, y));
            }
        })
    }

    fn light<'a>(&'a self, grids: &'a [Grid], canvas: &Canvas) -> Way<'a> {
        let samples: Vec<_> = grids.iter().map(|grid| self.opaque(&Canvas::of(&grid.samples))).collect();
        let field = self.surface(&Canvas::new(grids[0].field()), XRGB, MODULATE);
        let (frame, itself) = (self.opaque(canvas), self.surface(canvas, XRGB, ADD));
        Way::new("stretch, then modulate", move |round| {
            let grid = in_turn(grids, round);
            self.stretch(in_turn(&samples, round), &field, None, LINEAR);
            self.put(&field, &frame, grid.field_corner());
            if grid.is_halved {
                self.put(&itself, &frame, (0, 0));
            }
        })
    }

    fn enlarge(&self, colors: &Picture, light: Option<&Picture>, canvas: &Canvas) -> Vec<Way<'_>> {
        let small = Canvas::of(colors);
        let lighter = || {
            let layers = light.map(|light| {
                [self.opaque(&Canvas::of(colors)), self.surface(&Canvas::of(light), XRGB, MODULATE)]
            });
            let small = self.opaque(&small);
            move || layers.iter().flatten().for_each(|layer| self.put(layer, &small, (0, 0)))
        };
        let (light_all, light_rows, source, frame) =
            (lighter(), lighter(), self.opaque(&small), self.opaque(canvas));
        let mut by_rows = rows::one_at_a_time("by rows", canvas, small.height, self.widener(&small, canvas));
        vec![
            Way::new("whole", move |_| {
                light_all();
                self.put_scaled(&source, &frame, (0, 0), frame.canvas.size());
            }),
            Way::new(by_rows.name, move |round| {
                light_rows();
                (by_rows.draw)(round);
            }),
        ]
    }
}

impl Peer for Sdl {
    fn build(&self) -> Build {
        // SAFETY: these only report, and the version is three bytes.
        let ([major, minor, patch], has_avx2) = unsafe {
            match self {
                Self::Two(sdl) => {
                    let mut version = [0; 3];
                    (sdl.version)(&mut version);
                    (version.map(c_int::from), (sdl.has_avx2)() != 0)
                }
                Self::Three(sdl) => {
                    let version = (sdl.version)();
                    ([version / 1_000_000, version / 1000 % 1000, version % 1000], (sdl.has_avx2)())
                }
            }
        };
        let instructions = if has_avx2 { "detects avx2" } else { "detects no avx2" };
        Build { version: format!("{major}.{minor}.{patch}"), instructions: instructions.to_owned() }
    }

    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
        match plan {
            Plan::Blits(layer) => self.blits(layer, canvas),
            Plan::Light(grids) => vec![self.light(grids, canvas)],
            Plan::Multiply(field) => {
                let (field, frame) = (self.surface(&Canvas::of(field), XRGB, MODULATE), self.opaque(canvas));
                vec![Way::new("modulate", move |_| self.put(&field, &frame, (0, 0)))]
            }
            Plan::Enlarge(colors, light) => self.enlarge(colors, light.as_ref(), canvas),
            Plan::Night(_) => Vec::new(),
        }
    }
}
