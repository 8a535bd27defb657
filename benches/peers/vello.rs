//! vello_cpu, on its 8-bit pipeline. It takes our blue for its red, which changes no result.

use std::cell::RefCell;
use std::sync::Arc;

use vello_cpu::kurbo::{Affine, Rect};
use vello_cpu::peniko::{BlendMode, Compose, ImageQuality, ImageSampler, Mix};
use vello_cpu::{
    Image, ImageSource, Level, Pixmap, PixmapMut, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use crate::canvas::Canvas;
use crate::jobs::FRAME;
use crate::peer::{Build, Draw, Peer, Staging, Way, locked_version};
use crate::picture::Picture;
use crate::plan::{NUDGE, Plan, premultiplied};
use crate::rows;
use crate::scene::{Look, in_turn};

pub struct Vello {
    /// What the canvas held at the start, because it blends only with what its own scene has drawn.
    below: RefCell<Arc<Pixmap>>,
}

fn pixmap(picture: &Picture) -> Arc<Pixmap> {
    let mut pixmap = Pixmap::new(picture.width as u16, picture.height as u16);
    pixmap.data_as_u8_slice_mut().copy_from_slice(bytemuck::cast_slice(&picture.map(premultiplied).texels));
    pixmap.recompute_may_have_transparency();
    Arc::new(pixmap)
}

/// Builds a scene for frames of one size.
struct Painter(RenderContext, Resources);

impl Painter {
    fn new((width, height): (usize, usize)) -> Self {
        Self(RenderContext::new(width as u16, height as u16), Resources::new())
    }

    fn put(&mut self, from: &Arc<Pixmap>, (x, y): (i32, i32), size: (usize, usize), mix: Mix) {
        let (corner, (width, height)) = ((f64::from(x), f64::from(y)), (size.0 as f64, size.1 as f64));
        let scale =
            Affine::scale_non_uniform(width / f64::from(from.width()), height / f64::from(from.height()));
        // Only light is both multiplied and stretched.
        let is_smooth = mix == Mix::Multiply && size.0 > from.width().into();
        let sampler = ImageSampler::new().with_quality(if is_smooth {
            ImageQuality::Medium
        } else {
            ImageQuality::Low
        });
        self.0.set_blend_mode(BlendMode::new(mix, Compose::SrcOver));
        self.0.set_paint(Image { image: ImageSource::Pixmap(from.clone()), sampler });
        self.0.set_paint_transform(
            Affine::translate((corner.0 + f64::from(NUDGE), corner.1 + f64::from(NUDGE))) * scale,
        );
        self.0.fill_rect(&Rect::from_origin_size(corner, (width, height)));
    }

    fn finish_on(&mut self, canvas: &Canvas) {
        let mut pixels = canvas.pixels();
        let frame =
            PixmapMut::new(canvas.width as u16, canvas.height as u16, bytemuck::cast_slice_mut(&mut pixels));
        self.finish(frame.expect("the canvas is whole"));
    }

    fn finish(&mut self, frame: PixmapMut) {
        self.0.flush();
        let settings =
            RasterizerSettings { target_init: TargetInit::SrcOver, ..RasterizerSettings::default() };
        self.0.render_with(frame, &mut self.1, settings);
        self.0.reset();
    }
}

fn enlarge(colors: &Picture, light: Option<&Picture>, frame: &Canvas) -> Draw<'static> {
    let (size, colors, mut small, light) = (colors.size(), pixmap(colors), pixmap(colors), light.map(pixmap));
    let (mut lighter, mut painter, frame) = (Painter::new(size), Painter::new(frame.size()), frame.clone());
    Box::new(move |_| {
        if let Some(light) = &light {
            lighter.put(&colors, (0, 0), size, Mix::Normal);
            lighter.put(light, (0, 0), size, Mix::Multiply);
            lighter.finish(Arc::make_mut(&mut small).into());
        }
        painter.put(&small, (0, 0), frame.size(), Mix::Normal);
        painter.finish_on(&frame);
    })
}

impl Vello {
    pub fn new() -> Self {
        Self { below: RefCell::new(pixmap(&Picture::speckled(FRAME, 0))) }
    }

    fn multiply(&self, light: &Picture, corner: (i32, i32), size: (usize, usize), frame: &Canvas) -> Way<'_> {
        let (light, mut painter, frame) = (pixmap(light), Painter::new(FRAME), frame.clone());
        Way::new("multiply", move |_| {
            painter.put(&self.below.borrow(), (0, 0), FRAME, Mix::Normal);
            painter.put(&light, corner, size, Mix::Multiply);
            painter.finish_on(&frame);
        })
    }
}

impl Peer for Vello {
    fn build(&self) -> Build {
        let level = format!("{:?}", Level::new()).to_lowercase();
        Build { version: locked_version("vello_cpu"), instructions: level.split('(').take(1).collect() }
    }

    fn ways<'a>(&'a self, plan: &'a Plan, canvas: &Canvas) -> Vec<Way<'a>> {
        match plan {
            Plan::Blits(layer) if !matches!(layer.look, Look::Tinted(_) | Look::Lit(_)) => {
                let sprites: Vec<_> = layer.pictures.iter().map(pixmap).collect();
                let (mut painter, frame) = (Painter::new(canvas.size()), canvas.clone());
                vec![Way::new("images", move |round| {
                    for &(index, x, y) in in_turn(&layer.frames, round) {
                        painter.put(
                            &sprites[index],
                            (x, y),
                            layer.look.size_of(layer.pictures[index].size()),
                            Mix::Normal,
                        );
                    }
                    painter.finish_on(&frame);
                })]
            }
            Plan::Light(grids) => match &grids[..] {
                [grid] if !grid.is_halved => {
                    vec![self.multiply(&grid.samples, grid.field_corner(), grid.field(), canvas)]
                }
                _ => Vec::new(),
            },
            Plan::Multiply(field) => vec![self.multiply(field, (0, 0), FRAME, canvas)],
            Plan::Enlarge(colors, light) => vec![
                Way { name: "whole", draw: enlarge(colors, light.as_ref(), canvas) },
                rows::all_at_once(canvas, colors.height, |wide| enlarge(colors, light.as_ref(), wide)),
            ],
            Plan::Blits(_) | Plan::Night(_) => Vec::new(),
        }
    }

    fn staging(&self) -> Staging {
        Staging::Never
    }

    fn begin(&self, canvas: &Canvas) {
        if canvas.size() == FRAME {
            let mut below = self.below.borrow_mut();
            Arc::make_mut(&mut below)
                .data_as_u8_slice_mut()
                .copy_from_slice(bytemuck::cast_slice(&canvas.pixels()));
        }
    }
}
