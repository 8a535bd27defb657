//! pixman.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::ptr::{null, null_mut};

use crate::canvas::Canvas;
use crate::peer::{Build, Peer, Way};
use crate::picture::Picture;
use crate::plan::{Grid, Plan, fill_ramp, is_opaque, premultiplied};
use crate::rows;
use crate::scene::{Layer, Look, in_turn};
use crate::symbols::symbols;

const ARGB: u32 = 0x2002_8888;
const XRGB: u32 = 0x2002_0888;
const A8: u32 = 0x0801_8000;
const SRC: c_int = 1;
const OVER: c_int = 3;
const ADD: c_int = 12;
const BILINEAR: c_int = 4;
const FIXED_ONE: usize = 1 << 16;

type Handle = *mut c_void;

symbols!(pub Pixman in "libpixman-1.so.0" {
    version: pixman_version_string() -> *const c_char;
    create: pixman_image_create_bits(u32, c_int, c_int, *mut u32, c_int) -> Handle;
    create_solid: pixman_image_create_solid_fill(*const [u16; 4]) -> Handle;
    set_transform: pixman_image_set_transform(Handle, *const [i32; 9]) -> c_int;
    set_component_alpha: pixman_image_set_component_alpha(Handle, c_int);
    set_filter: pixman_image_set_filter(Handle, c_int, *const i32, c_int) -> c_int;
    composite: pixman_image_composite32(c_int, Handle, Handle, Handle, i32, i32, i32, i32, i32, i32, i32, i32);
});

/// The handle points into the canvas. Its filter is the default, which takes the nearest texel.
#[derive(Clone)]
struct Image {
    handle: Handle,
    canvas: Canvas,
    /// Its size when it is drawn from.
    shown: (usize, usize),
}

impl Pixman {
    fn strided(&self, canvas: &Canvas, format: u32, size: (usize, usize), stride: c_int) -> Image {
        // SAFETY: each caller's rows lie inside the canvas, which the image keeps.
        let handle = unsafe {
            (self.create)(format, size.0 as c_int, size.1 as c_int, canvas.address((0, 0)), stride)
        };
        Image { handle, canvas: canvas.clone(), shown: size }
    }

    fn plain(&self, canvas: &Canvas, format: u32) -> Image {
        self.strided(canvas, format, canvas.size(), canvas.stride())
    }

    fn scaled(&self, canvas: &Canvas, shown: (usize, usize)) -> Image {
        let image = Image { shown, ..self.plain(canvas, ARGB) };
        let [across, down] = [canvas.width * FIXED_ONE / shown.0, canvas.height * FIXED_ONE / shown.1];
        // SAFETY: the handle is live.
        unsafe {
            (self.set_transform)(
                image.handle,
                &[across, 0, 0, 0, down, 0, 0, 0, FIXED_ONE].map(|cell| cell as i32),
            )
        };
        image
    }

    fn solid(&self, color: u32, shown: (usize, usize)) -> Image {
        // SAFETY: a colour is red, green, blue and alpha, of 16 bits each.
        let handle = unsafe {
            (self.create_solid)(&color.rotate_left(8).to_be_bytes().map(|level| u16::from(level) * 257))
        };
        Image { handle, canvas: Canvas::new((1, 1)), shown }
    }

    fn alphas(&self, picture: &Picture) -> Image {
        let canvas = Canvas::new((picture.width.div_ceil(4), picture.height));
        for (row, texels) in
            canvas.pixels().chunks_exact_mut(canvas.width).zip(picture.texels.chunks_exact(picture.width))
        {
            bytemuck::cast_slice_mut::<_, u8>(row)
                .iter_mut()
                .zip(texels)
                .for_each(|(alpha, texel)| *alpha = (texel >> 24) as u8);
        }
        self.strided(&canvas, A8, picture.size(), canvas.stride())
    }

    /// With `SRC`, such a mask multiplies far faster than `MULTIPLY` does.
    fn multiplying(&self, mask: Image) -> Image {
        // SAFETY: the handle is live.
        unsafe { (self.set_component_alpha)(mask.handle, 1) };
        mask
    }

    fn mask(&self, canvas: &Canvas) -> Image {
        self.multiplying(self.plain(canvas, ARGB))
    }

    fn put(&self, op: c_int, (from, mask): (&Image, Option<&Image>), to: &Image, (x, y): (i32, i32)) {
        let (width, height) = mask.unwrap_or(from).shown;
        let mask = mask.map_or(null_mut(), |mask| mask.handle);
        // SAFETY: the handles are live, and pixman clips.
        unsafe {
            (self.composite)(op, from.handle, mask, to.handle, 0, 0, 0, 0, x, y, width as i32, height as i32)
        }
    }

    fn cover(&self, source: (&Image, Option<&Image>), to: &Image) {
        self.put(SRC, source, to, (0, 0));
    }

    /// Stretches a row of `from` over a row of `to`.
    pub fn widener(&self, from: &Canvas, to: &Canvas) -> impl Fn(i32, i32) + use<'_> {
        let (from, to) = (self.scaled(from, (to.width, from.height)), self.plain(to, ARGB));
        // SAFETY: the handles are live, and pixman clips.
        move |y, top| unsafe {
            let (from, to) = (&from, &to);
            (self.composite)(
                SRC,
                from.handle,
                null_mut(),
                to.handle,
                0,
                y,
                0,
                0,
                0,
                top,
                to.shown.0 as i32,
                1,
            )
        }
    }

    fn blits<'a>(&'a self, layer: &'a Layer, canvas: &Canvas) -> Vec<Way<'a>> {
        let sprite = |each: &Picture| {
            self.scaled(&Canvas::of(&each.map(premultiplied)), layer.look.size_of(each.size()))
        };
        let (sprites, frame): (Vec<_>, _) =
            (layer.pictures.iter().map(sprite).collect(), self.plain(canvas, ARGB));
        let size = layer.pictures[0].size();
        let mut ways = Vec::new();
        if let Look::Shadow(color) = layer.look {
            let masks: Vec<_> = layer.pictures.iter().map(|each| self.alphas(each)).collect();
            let (ink, frame) = (self.solid(0xff00_0000 | color, size), frame.clone());
            ways.push(Way::new("a colour through a mask", move |round| {
                for &(index, x, y) in in_turn(&layer.frames, round) {
                    self.put(OVER, (&ink, Some(&masks[index])), &frame, (x, y));
                }
            }));
        }
        let mask = match layer.look {
            Look::Tinted(tint) => Some(self.solid(premultiplied(tint), size)),
            // With no stride, one row serves for all.
            Look::Lit(_) => Some(self.strided(&Canvas::new((size.0, 1)), ARGB, size, 0)),
            _ => None,
        };
        let (name, op) = if is_opaque(layer) { ("copy", SRC) } else { ("over", OVER) };
        ways.push(match mask.map(|mask| self.multiplying(mask)) {
            None => Way::new(name, move |round| {
                for &(index, x, y) in in_turn(&layer.frames, round) {
                    self.put(op, (&sprites[index], None), &frame, (x, y));
                }
            }),
            Some(mask) => {
                let scratch = self.plain(&Canvas::new(size), ARGB);
                Way::new("multiply, then over", move |round| {
                    for (number, &(index, x, y)) in in_turn(&layer.frames, round).iter().enumerate() {
                        if let Look::Lit(lights) = &layer.look {
                            fill_ramp(&mut mask.canvas.pixels(), lights[number]);
                        }
                        self.cover((&sprites[index], Some(&mask)), &scratch);
                        self.put(OVER, (&scratch, None), &frame, (x, y));
                    }
                })
            }
        });
        ways
    }

    fn light<'a>(&'a self, grids: &'a [Grid], canvas: &Canvas) -> Way<'a> {
        let smooth = |grid: &Grid| {
            let samples = self.scaled(&Canvas::of(&grid.samples), grid.field());
            // SAFETY: the handle is live, and this filter has no parameters.
            unsafe { (self.set_filter)(samples.handle, BILINEAR, null(), 0) };
            samples
        };
        let samples: Vec<_> = grids.iter().map(smooth).collect();
        let (mask, frame) = (self.mask(&Canvas::new(canvas.size())), self.plain(canvas, ARGB));
        Way::new("stretch, then mask", move |round| {
            let grid = in_turn(grids, round);
            self.put(SRC, (in_turn(&samples, round), None), &mask, grid.field_corner());
            self.cover((&frame, Some(&mask)), &frame);
            if grid.is_halved {
                self.put(ADD, (&frame, None), &frame, (0, 0));
            }
        })
    }

    fn enlarge(&self, colors: &Picture, light: Option<&Picture>, canvas: &Canvas) -> Vec<Way<'_>> {
        let small = Canvas::of(colors);
        let lighting =
            light.map(|light| (self.plain(&Canvas::of(colors), XRGB), self.mask(&Canvas::of(light))));
        let (large, frame) = (self.scaled(&small, canvas.size()), self.plain(canvas, ARGB));
        let ways = [
            Way::new("whole", move |_| self.cover((&large, None), &frame)),
            rows::one_at_a_time("by rows", canvas, small.height, self.widener(&small, canvas)),
        ];
        let lit_first = ways.map(|mut way| {
            let (lighting, small) = (lighting.clone(), self.plain(&small, ARGB));
            Way::new(way.name, move |round| {
                if let Some((colors, mask)) = &lighting {
                    self.cover((colors, Some(mask)), &small);
                }
                (way.draw)(round);
            })
        });
        lit_first.into()
    }
}

impl Peer for Pixman {
    fn build(&self) -> Build {
        // SAFETY: the version is a static C string.
        let version = unsafe { CStr::from_ptr((self.version)()) }.to_string_lossy().into_owned();
        // It cannot be asked what it chose.
        let instructions =
            if cfg!(target_arch = "x86_64") { "sse2 and ssse3, its widest" } else { "not reported" };
        Build { version, instructions: instructions.to_owned() }
    }

    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
        match plan {
            Plan::Blits(layer) => self.blits(layer, canvas),
            Plan::Light(grids) => vec![self.light(grids, canvas)],
            Plan::Multiply(field) => {
                let (mask, frame) = (self.mask(&Canvas::of(field)), self.plain(canvas, ARGB));
                vec![Way::new("mask", move |_| self.cover((&frame, Some(&mask)), &frame))]
            }
            Plan::Enlarge(colors, light) => self.enlarge(colors, light.as_ref(), canvas),
            Plan::Night(_) => Vec::new(),
        }
    }
}
