//! Puts into words what an operation did to one pixel, with the numbers that its kernel used.

use std::fmt;

use crate::draw_list::{Op, OpKind};
use crate::kernel::blend::{Blend, Over, Painted};
use crate::kernel::lit::Lit;
use crate::kernel::{blocks, night_shade, scaled};
use crate::{Atlas, Color, DrawList, NightVision, Paint, Premultiplied};

pub(crate) type FramePoint = (i32, i32);

/// Red, green and blue, as a formula shows them.
struct Triple([u32; 3]);

impl From<Color> for Triple {
    fn from(color: Color) -> Self {
        Self(color.channels().map(u32::from))
    }
}

impl fmt::Display for Triple {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "({red},{green},{blue})")
    }
}

pub(crate) struct Explanation {
    pub op: String,
    pub texel: Option<FramePoint>,
    pub arithmetic: String,
    pub kernel: &'static str,
}

macro_rules! kernel {
    ($name:literal) => {
        concat!("crates/raster/src/kernel/", $name, ".rs")
    };
}

/// What `op` did at a place of a frame of `size`, where it found `before` and left `after`.
pub(crate) fn explain(
    op: &Op,
    (list, atlas, size): (&DrawList, &Atlas, (u32, u32)),
    (x, y): FramePoint,
    [before, after]: [Color; 2],
) -> Explanation {
    let (below, rgb) = (Triple::from(before), Triple::from);
    let (op, texel, arithmetic, kernel) = match op.kind {
        OpKind::Fill(color) | OpKind::Shape { color, .. } => {
            let name = match color.alpha() {
                255 => format!("fill {}", color.color()),
                alpha => format!("shade {} premultiplied, alpha {alpha}", color.color()),
            };
            (name, None, blend(color, Paint::new(), before), kernel!("fill"))
        }
        OpKind::Ground(grid) => {
            let (tile, (column, row)) = grid.with_tiles(&list.tiles, atlas).texel_at(x, y);
            let texel = Some((column as i32, row as i32));
            (
                format!("tile {}", atlas.tile_name(tile)),
                texel,
                format!("copy {}", rgb(after)),
                kernel!("ground"),
            )
        }
        OpKind::Blocks(map, view) => {
            let (map, side) = (atlas.block_map(map), i32::from(view.side));
            let blocks::Terms { block: (column, row), texel, light } = blocks::terms(map, view, x, y);
            let face = if view.is_near() { map.face_name(column, row) } else { "from afar" };
            (
                format!("block {column},{row} {face}, light {light}"),
                view.is_near().then(|| ((x - view.origin.0) % side, (y - view.origin.1) % side)),
                format!("{} * {} / 128", rgb(texel.color()), rgb(light)),
                kernel!("blocks"),
            )
        }
        OpKind::Sprite { id, x: left, y: top, paint } => {
            let sprite = atlas.sprite(id);
            let at = scaled::texel_at(sprite, sprite.placed(left, top, paint.percent), x, y);
            (
                format!("sprite {}{}", atlas.sprite_name(id), PaintChanges(paint)),
                Some(at),
                blend(sprite.texel(at.0, at.1), paint, before),
                if paint.percent == 100 { kernel!("sprite") } else { kernel!("scaled") },
            )
        }
        OpKind::LitSprite { id, x: left, y: top, paint, light: ends @ [first, last] } => {
            let (sprite, at) = (atlas.sprite(id), (x - left, y - top));
            let (texel, column) = (sprite.texel(at.0, at.1), (at.0 - sprite.bounds().x) as usize);
            let lighting = Lit::new(ends, sprite.bounds().w, Over);
            let lit = Premultiplied(lighting.shade_scalar(texel.0, column));
            let light = Triple(lighting.on(column).map(i32::cast_unsigned));
            (
                format!("sprite {}, light {first} to {last}{}", atlas.sprite_name(id), PaintChanges(paint)),
                Some(at),
                format!("{} * {light} / 128, then {}", rgb(texel.color()), blend(lit, paint, before)),
                kernel!("lit"),
            )
        }
        OpKind::Glyph { id, x: left, y: top, ink } => {
            let tone = atlas.glyph(id).texel(x - left, y - top).color().channels()[0];
            (
                format!("glyph {}, ink {ink}", atlas.glyph_name(id)),
                Some((x - left, y - top)),
                format!("{tone} * ({} + 1) / 256", rgb(ink)),
                kernel!("sprite"),
            )
        }
        OpKind::Light(grid) => {
            let halves = grid.with_samples(&list.samples).at(x, y);
            let (light, [red, green, blue]) = (
                Color::from_channels(halves.map(|light| (light / 2) as u8)),
                halves.map(|light| light as f32 / 2.0),
            );
            let below = match grid.greying {
                0 => below.to_string(),
                greying => format!("({below} * {} + {} * {greying}) / 256", 256 - greying, below.0[1]),
            };
            (
                format!("light {light}"),
                None,
                format!("{below} * ({red},{green},{blue}) / 128"),
                kernel!("light"),
            )
        }
        OpKind::NightVision(vision) => {
            let source = vision.source(x, y, size.0, size.1);
            let name = source.map_or("static".into(), |(x, y)| format!("from {x},{y}"));
            let arithmetic = night(vision, source.map(|_| before), y as u32 * size.0 + x as u32, after);
            (format!("night vision {name}"), source, arithmetic, kernel!("night"))
        }
    };
    let arithmetic =
        if arithmetic.starts_with("copy") { arithmetic } else { format!("{arithmetic} = {}", rgb(after)) };
    Explanation { op, texel, arithmetic, kernel }
}

fn blend(texel: Premultiplied, paint: Paint, below: Color) -> String {
    let (color, alpha) = (Triple::from(texel.color()), u32::from(texel.alpha()));
    match (paint.keeps_colors(), alpha) {
        (true, 255) => format!("copy {color}"),
        (true, _) => format!("{color} + {} * {} / 256", Triple::from(below), 256 - alpha),
        (false, _) => painted(Painted::new(paint), texel, below),
    }
}

fn painted(paint: Painted, texel: Premultiplied, below: Color) -> String {
    let (alpha, color, below) = (u32::from(texel.alpha()), Triple::from(texel.color()), Triple::from(below));
    let lift = if paint.lift == [0; 3] {
        String::new()
    } else {
        format!(" + {} * {}", alpha + 1, Triple(paint.lift))
    };
    format!("({color} * {}{lift}) / 256 + {below} * {} / 256", Triple(paint.gain), paint.keep(alpha))
}

/// A pixel of the lids has no `source`. Its `number` is counted from the frame's top-left.
fn night(vision: NightVision, source: Option<Color>, number: u32, after: Color) -> String {
    let shading @ night_shade::Shading { greying, brightness, .. } = night_shade::Shading::new(vision);
    match source {
        Some(color) => format!(
            "({} * {} + {} * {greying}) / 256 * {brightness} / 255",
            Triple::from(color),
            256 - greying,
            night_shade::luma(color)
        ),
        None => {
            let noise = Color::hex(shading.noise(number));
            format!("{} + {}", Triple::from(after.zip(noise, |sum, noise| sum - noise)), noise.channels()[0])
        }
    }
}

/// Lists how a paint differs from [`Paint::new`], each item after a comma.
struct PaintChanges(Paint);

impl fmt::Display for PaintChanges {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self(paint) = self;
        if paint.percent != 100 {
            write!(out, ", scale {}%", paint.percent)?;
        }
        if paint.tint != Color::WHITE {
            write!(out, ", tint {}", paint.tint)?;
        }
        if paint.flash_amount != 0 {
            write!(out, ", flash {} by {}", paint.flash, paint.flash_amount)?;
        }
        if paint.opacity != 255 {
            write!(out, ", opacity {}", paint.opacity)?;
        }
        if paint.additive {
            write!(out, ", additive")?;
        }
        Ok(())
    }
}
