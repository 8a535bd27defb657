//! libyuv, whose ARGB functions are short vector loops.

use std::ffi::c_int;

use crate::canvas::{Canvas, Overlap};
use crate::peer::{Build, Peer, Way};
use crate::picture::Picture;
use crate::plan::{Grid, Plan, fill_ramp, is_opaque, premultiplied};
use crate::rows;
use crate::scene::{Layer, Look, SPACING, in_turn};
use crate::symbols::symbols;

const NEAREST: c_int = 0;
const BILINEAR: c_int = 2;
/// The flags of `cpu_id.h`, best first.
const INSTRUCTION_SETS: [(c_int, &str); 4] =
    [(0x400, "avx2"), (0x40, "ssse3"), (0x20, "sse2"), (0x4, "neon")];
const CORNER: (i32, i32) = (0, 0);

type Source = *const u32;
type Target = *mut u32;

// Each picture is followed by its stride in bytes.
symbols!(pub Libyuv in "libyuv.so.0" {
    cpu_flags: InitCpuFlags() -> c_int;
    copy: ARGBCopy(Source, c_int, Target, c_int, c_int, c_int);
    blend: ARGBBlend(Source, c_int, Source, c_int, Target, c_int, c_int, c_int);
    multiply: ARGBMultiply(Source, c_int, Source, c_int, Target, c_int, c_int, c_int);
    add: ARGBAdd(Source, c_int, Source, c_int, Target, c_int, c_int, c_int);
    interpolate: ARGBInterpolate(Source, c_int, Source, c_int, Target, c_int, c_int, c_int, c_int);
    scale: ARGBScale(Source, c_int, c_int, c_int, Target, c_int, c_int, c_int, c_int);
    color_matrix: ARGBColorMatrix(Source, c_int, Target, c_int, *const [[i8; 4]; 4], c_int, c_int);
});

impl Libyuv {
    fn put(&self, sprite: &Canvas, frame: &Canvas, place: (i32, i32), is_opaque: bool) {
        let Some(Overlap { from, to, size }) = frame.overlap(place, sprite.size()) else { return };
        let (from, to, stride) = (sprite.address(from), frame.address(to), frame.stride());
        // SAFETY: the overlap lies inside both.
        unsafe {
            if is_opaque {
                (self.copy)(from, sprite.stride(), to, stride, size.0, size.1);
            } else {
                (self.blend)(from, sprite.stride(), to, stride, to, stride, size.0, size.1);
            }
        }
    }

    fn stretch(&self, from: &Canvas, to: &Canvas, filter: c_int) {
        let [(width, height), size] =
            [from, to].map(|canvas| (canvas.width as c_int, canvas.height as c_int));
        // SAFETY: the sizes are the canvases' own.
        unsafe {
            (self.scale)(
                from.address(CORNER),
                from.stride(),
                width,
                height,
                to.address(CORNER),
                to.stride(),
                size.0,
                size.1,
                filter,
            )
        }
    }

    /// Fills `product` from two canvases of its width, starting at their row `top`.
    fn multiply_rows(&self, [one, other]: [&Canvas; 2], top: usize, product: &Canvas) {
        assert!(
            [one, other]
                .iter()
                .all(|each| each.width == product.width && top + product.height <= each.height)
        );
        let (start, stride) = ((0, top as i32), product.stride());
        let (width, height) = (product.width as c_int, product.height as c_int);
        // SAFETY: the rows were just checked.
        unsafe {
            (self.multiply)(
                one.address(start),
                stride,
                other.address(start),
                stride,
                product.address(CORNER),
                stride,
                width,
                height,
            )
        }
    }

    /// Each row of the matrix gives one channel from blue, green, red and alpha, in 64ths.
    pub fn recolor(&self, from: &Canvas, matrix: &[[i8; 4]; 4], to: &mut [u32]) {
        assert_eq!(to.len(), from.width * from.height);
        let (width, height) = (from.width as c_int, from.height as c_int);
        // SAFETY: both hold as many pixels as is said.
        unsafe {
            (self.color_matrix)(
                from.address(CORNER),
                from.stride(),
                to.as_mut_ptr(),
                from.stride(),
                matrix,
                width,
                height,
            )
        }
    }

    /// Stretches a row of `from` over a row of `to`.
    fn widener(&self, from: &Canvas, to: &Canvas) -> impl Fn(i32, i32) + use<'_> {
        let (from, to) = (from.clone(), to.clone());
        move |y, top| {
            assert!((y as usize) < from.height && (top as usize) < to.height);
            let (source, target) = (from.address((0, y)), to.address((0, top)));
            // SAFETY: the rows were just checked.
            unsafe {
                (self.scale)(
                    source,
                    from.stride(),
                    from.width as c_int,
                    1,
                    target,
                    to.stride(),
                    to.width as c_int,
                    1,
                    NEAREST,
                )
            }
        }
    }

    /// Lights a row at a time, and has it widened while it is in the cache.
    pub fn lit_rows<'a, Widen: Fn(i32, i32) + 'a>(
        &'a self,
        name: &'static str,
        [colors, light]: [&Picture; 2],
        canvas: &Canvas,
        widener: impl FnOnce(&Canvas) -> Widen,
    ) -> Way<'a> {
        let (colors, light, row) = (Canvas::of(colors), Canvas::of(light), Canvas::new((colors.width, 1)));
        let widen = widener(&row);
        rows::one_at_a_time(name, canvas, colors.height, move |y, top| {
            self.multiply_rows([&colors, &light], y as usize, &row);
            widen(0, top);
        })
    }

    /// Scales, tints or lights each sprite into a scratch picture, and has that blended. `encode` gives a texel the
    /// kind of alpha that the blender takes.
    pub fn changed_sprites<'a, Blend: Fn((i32, i32)) + 'a>(
        &'a self,
        name: &'static str,
        layer: &'a Layer,
        encode: fn(u32) -> u32,
        blender: impl FnOnce(&Canvas) -> Blend,
    ) -> Way<'a> {
        let sprites: Vec<_> = layer.pictures.iter().map(|each| Canvas::of(&each.map(encode))).collect();
        let scratch = Canvas::new(layer.look.size_of(sprites[0].size()));
        assert!(sprites.iter().all(|sprite| sprite.size() == sprites[0].size()));
        // libyuv rounds a product down, which one more in each channel makes up for.
        let tint = if let Look::Tinted(tint) = layer.look { encode(tint) } else { 0 };
        let tint = u32::from_be_bytes(tint.to_be_bytes().map(|level| level.saturating_add(1)));
        let (shade, blend) = (Canvas::of(&Picture::from_fn(scratch.size(), |_, _| tint)), blender(&scratch));
        Way::new(name, move |round| {
            for (number, &(index, x, y)) in in_turn(&layer.frames, round).iter().enumerate() {
                let sprite = &sprites[index];
                match &layer.look {
                    Look::Scaled(_) => self.stretch(sprite, &scratch, NEAREST),
                    Look::Lit(lights) => {
                        fill_ramp(&mut shade.pixels()[..shade.width], lights[number]);
                        let [from, ramp, to] = [sprite, &shade, &scratch].map(|each| each.address(CORNER));
                        let (stride, width, height) =
                            (scratch.stride(), scratch.width as c_int, scratch.height as c_int);
                        // SAFETY: all three have one size. With no stride, one row of the ramp serves for all.
                        unsafe { (self.multiply)(from, stride, ramp, 0, to, stride, width, height) }
                    }
                    // `ARGBShade` has no AVX2 loop.
                    _ => self.multiply_rows([sprite, &shade], 0, &scratch),
                }
                blend((x, y));
            }
        })
    }

    fn blits<'a>(&'a self, layer: &'a Layer, canvas: &Canvas) -> Way<'a> {
        let (frame, is_opaque) = (canvas.clone(), is_opaque(layer));
        if !matches!(layer.look, Look::Plain | Look::Shadow(_)) {
            return self.changed_sprites("change, then blend", layer, premultiplied, |scratch| {
                let scratch = scratch.clone();
                move |place| self.put(&scratch, &frame, place, false)
            });
        }
        let sprites: Vec<_> =
            layer.pictures.iter().map(|each| Canvas::of(&each.map(premultiplied))).collect();
        Way::new(if is_opaque { "copy" } else { "blend" }, move |round| {
            for &(index, x, y) in in_turn(&layer.frames, round) {
                self.put(&sprites[index], &frame, (x, y), is_opaque);
            }
        })
    }

    fn light<'a>(&'a self, grids: &'a [Grid], canvas: &Canvas) -> Way<'a> {
        let samples: Vec<_> = grids.iter().map(|grid| Canvas::of(&grid.samples)).collect();
        // libyuv puts the first and the last sample on the first and the last pixel.
        let across = Canvas::new(((samples[0].width - 1) * SPACING + 1, samples[0].height));
        let (row, frame) = (Canvas::new((canvas.width, 1)), canvas.clone());
        for Grid { corner: (left, top), .. } in grids {
            assert!(*left <= 0 && frame.width as i32 - left <= across.width as i32);
            assert!(
                *top <= 0 && (frame.height as i32 - 1 - top) / (SPACING as i32) + 1 < across.height as i32
            );
        }
        Way::new("by rows", move |round| {
            let (grid, width, light) = (in_turn(grids, round), frame.width as c_int, row.address(CORNER));
            self.stretch(in_turn(&samples, round), &across, BILINEAR);
            for y in 0..frame.height as i32 {
                let (down, spacing, pixels) = (y - grid.corner.1, SPACING as i32, frame.address((0, y)));
                let [above, below] =
                    [0, 1].map(|next| across.address((-grid.corner.0, down / spacing + next)));
                // SAFETY: every grid was checked to cover the frame.
                unsafe {
                    (self.interpolate)(
                        above,
                        0,
                        below,
                        0,
                        light,
                        0,
                        width,
                        1,
                        down % spacing * 256 / spacing,
                    );
                    (self.multiply)(pixels, 0, light, 0, pixels, 0, width, 1);
                    if grid.is_halved {
                        (self.add)(pixels, 0, pixels, 0, pixels, 0, width, 1);
                    }
                }
            }
        })
    }

    fn enlarge(&self, colors: &Picture, light: Option<&Picture>, canvas: &Canvas) -> Vec<Way<'_>> {
        let (small, frame) = (Canvas::of(colors), canvas.clone());
        let by_rows = match light {
            Some(light) => self.lit_rows("by rows", [colors, light], canvas, |row| self.widener(row, canvas)),
            None => rows::one_at_a_time("by rows", canvas, small.height, self.widener(&small, canvas)),
        };
        let lighting = light.map(|light| [colors, light].map(Canvas::of));
        let whole = Way::new("whole", move |_| {
            if let Some(factors) = &lighting {
                self.multiply_rows(factors.each_ref(), 0, &small);
            }
            self.stretch(&small, &frame, NEAREST);
        });
        vec![whole, by_rows]
    }
}

impl Peer for Libyuv {
    fn build(&self) -> Build {
        // It has no function that tells its version, but its file is named after it.
        let maps = std::fs::read_to_string("/proc/self/maps").unwrap_or_default();
        let version = maps.lines().find_map(|line| Some(line.split_once("libyuv.so.")?.1));
        // SAFETY: it only reports.
        let flags = unsafe { (self.cpu_flags)() };
        let best =
            INSTRUCTION_SETS.iter().find(|(flag, _)| flags & flag != 0).map_or("none", |(_, name)| name);
        Build { version: version.unwrap_or("unknown").to_owned(), instructions: format!("detects {best}") }
    }

    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
        match plan {
            Plan::Blits(layer) => vec![self.blits(layer, canvas)],
            Plan::Light(grids) => vec![self.light(grids, canvas)],
            Plan::Multiply(field) => {
                let (field, frame) = (Canvas::of(field), canvas.clone());
                vec![Way::new("multiply", move |_| self.multiply_rows([&frame, &field], 0, &frame))]
            }
            Plan::Enlarge(colors, light) => self.enlarge(colors, light.as_ref(), canvas),
            Plan::Night(_) => Vec::new(),
        }
    }
}
