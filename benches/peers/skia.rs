//! tiny-skia. It takes our blue for its red, which changes no result.

use tiny_skia::{BlendMode, FilterQuality, PixmapMut, PixmapPaint, PixmapRef, Transform};

use crate::canvas::Canvas;
use crate::peer::{Build, Draw, Peer, Way, locked_version};
use crate::picture::Picture;
use crate::plan::{NUDGE, Plan, is_opaque, premultiplied};
use crate::rows;
use crate::scene::{Look, in_turn};

pub struct TinySkia;

fn pixmap(picture: &Picture) -> Canvas {
    Canvas::of(&picture.map(premultiplied))
}

fn paint(blend_mode: BlendMode) -> PixmapPaint {
    PixmapPaint { blend_mode, quality: FilterQuality::Nearest, ..PixmapPaint::default() }
}

fn put(from: &Canvas, to: &Canvas, (x, y): (i32, i32), size: (usize, usize), paint: &PixmapPaint) {
    let scale = Transform::from_scale(size.0 as f32 / from.width as f32, size.1 as f32 / from.height as f32);
    let (texels, mut pixels) = (from.pixels(), to.pixels());
    let from = PixmapRef::from_bytes(bytemuck::cast_slice(&texels), from.width as u32, from.height as u32);
    let to = PixmapMut::from_bytes(bytemuck::cast_slice_mut(&mut pixels), to.width as u32, to.height as u32);
    let (from, mut to) = from.zip(to).expect("neither is empty");
    if scale.is_identity() {
        to.draw_pixmap(x, y, from, paint, scale, None);
    } else {
        to.draw_pixmap(0, 0, from, paint, scale.post_translate(x as f32 + NUDGE, y as f32 + NUDGE), None);
    }
}

fn cover(from: &Canvas, to: &Canvas, blend_mode: BlendMode) {
    put(from, to, (0, 0), to.size(), &paint(blend_mode));
}

fn enlarge(colors: &Picture, light: Option<&Picture>, frame: &Canvas) -> Draw<'static> {
    let (colors, small, light, frame) = (pixmap(colors), pixmap(colors), light.map(pixmap), frame.clone());
    Box::new(move |_| {
        if let Some(light) = &light {
            small.pixels().copy_from_slice(&colors.pixels());
            cover(light, &small, BlendMode::Modulate);
        }
        cover(&small, &frame, BlendMode::Source);
    })
}

impl Peer for TinySkia {
    fn build(&self) -> Build {
        let sets = [
            (cfg!(target_feature = "avx2"), "avx2"),
            (cfg!(target_feature = "sse2"), "sse2"),
            (cfg!(target_feature = "neon"), "neon"),
        ];
        let best = sets.iter().find(|(is_on, _)| *is_on).map_or("none", |(_, name)| name);
        Build {
            version: locked_version("tiny-skia"),
            instructions: format!("{best}, fixed when it is built"),
        }
    }

    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
        let frame = canvas.clone();
        match plan {
            Plan::Blits(layer) if !matches!(layer.look, Look::Tinted(_) | Look::Lit(_)) => {
                let sprites: Vec<_> = layer.pictures.iter().map(pixmap).collect();
                let paint = paint(if is_opaque(layer) { BlendMode::Source } else { BlendMode::SourceOver });
                vec![Way::new("pixmaps", move |round| {
                    for &(index, x, y) in in_turn(&layer.frames, round) {
                        put(
                            &sprites[index],
                            &frame,
                            (x, y),
                            layer.look.size_of(sprites[index].size()),
                            &paint,
                        );
                    }
                })]
            }
            Plan::Light(grids) => {
                let samples: Vec<_> = grids.iter().map(|grid| pixmap(&grid.samples)).collect();
                let paint = PixmapPaint { quality: FilterQuality::Bilinear, ..paint(BlendMode::Modulate) };
                let copy = Canvas::new(frame.size());
                vec![Way::new("modulate", move |round| {
                    let grid = in_turn(grids, round);
                    put(in_turn(&samples, round), &frame, grid.field_corner(), grid.field(), &paint);
                    if grid.is_halved {
                        copy.pixels().copy_from_slice(&frame.pixels());
                        cover(&copy, &frame, BlendMode::Plus);
                    }
                })]
            }
            Plan::Multiply(field) => {
                let field = pixmap(field);
                vec![Way::new("modulate", move |_| cover(&field, &frame, BlendMode::Modulate))]
            }
            Plan::Enlarge(colors, light) => vec![
                Way { name: "whole", draw: enlarge(colors, light.as_ref(), canvas) },
                rows::all_at_once(canvas, colors.height, |wide| enlarge(colors, light.as_ref(), wide)),
            ],
            Plan::Blits(_) | Plan::Night(_) => Vec::new(),
        }
    }
}
