//! vello_cpu, on its 8-bit pipeline. It takes our blue for its red, which changes no result.

use std::sync::Arc;

use vello_cpu::kurbo::{Affine, Rect};
use vello_cpu::peniko::{BlendMode, Compose, ImageQuality, ImageSampler, Mix};
use vello_cpu::{Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit};

use crate::jobs::{FACTOR, FRAME, Picture};
use crate::plan::{FIELD, FIELD_CORNER, NUDGE, Peer, Plan, drawing, premultiplied};
use crate::race::Runner;

pub struct Vello;

fn pixmap(picture: &Picture) -> Pixmap {
    let mut pixmap = Pixmap::new(picture.width as u16, picture.height as u16);
    pixmap.data_as_u8_slice_mut().copy_from_slice(bytemuck::cast_slice(&premultiplied(picture).texels));
    pixmap.recompute_may_have_transparency();
    pixmap
}

/// Builds a scene for frames of one size.
struct Painter(RenderContext, Resources);

impl Painter {
    fn new(width: usize, height: usize) -> Self {
        Self(RenderContext::new(width as u16, height as u16), Resources::new())
    }

    fn put(&mut self, from: &Arc<Pixmap>, (x, y): (i32, i32), size: (usize, usize), mix: Mix) {
        let (corner, (width, height)) = ((f64::from(x), f64::from(y)), (size.0 as f64, size.1 as f64));
        let scale =
            Affine::scale_non_uniform(width / f64::from(from.width()), height / f64::from(from.height()));
        let sampler = ImageSampler::new().with_quality(if size == FIELD {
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

    fn finish(&mut self, frame: &mut Pixmap) {
        self.0.flush();
        let settings =
            RasterizerSettings { target_init: TargetInit::SrcOver, ..RasterizerSettings::default() };
        self.0.render_with(frame, &mut self.1, settings);
        self.0.reset();
    }
}

impl Peer for Vello {
    fn follow(&self, plan: Plan, frame: Picture) -> Box<dyn Runner + '_> {
        let (mut painter, frame) = (Painter::new(frame.width, frame.height), pixmap(&frame));
        let pixels: fn(&mut Pixmap) -> &mut [u32] =
            |frame| bytemuck::cast_slice_mut(frame.data_as_u8_slice_mut());
        let shared = |picture: &Picture| Arc::new(pixmap(picture));
        match plan {
            Plan::Blits { pictures, blits, size } => {
                let sprites: Vec<_> = pictures.iter().map(shared).collect();
                drawing(frame, pixels, move |frame, _| {
                    for &(index, x, y) in &blits {
                        painter.put(&sprites[index], (x, y), size, Mix::Normal);
                    }
                    painter.finish(frame);
                })
            }
            Plan::Multiply(light) => {
                let (light, mut below) = (shared(&light), Arc::new(frame.clone()));
                drawing(frame, pixels, move |frame, _| {
                    // It blends only with what its own scene has drawn.
                    std::mem::swap(frame, Arc::make_mut(&mut below));
                    painter.put(&below, (0, 0), FRAME, Mix::Normal);
                    painter.put(&light, FIELD_CORNER, FIELD, Mix::Multiply);
                    painter.finish(frame);
                })
            }
            Plan::Enlarge(colors, light) => {
                let (colors, mut small, light) =
                    (shared(&colors), shared(&colors), light.as_ref().map(shared));
                let mut lighter = Painter::new(FRAME.0, FRAME.1);
                drawing(frame, pixels, move |frame, _| {
                    if let Some(light) = &light {
                        lighter.put(&colors, (0, 0), FRAME, Mix::Normal);
                        lighter.put(light, (0, 0), FRAME, Mix::Multiply);
                        lighter.finish(Arc::make_mut(&mut small));
                    }
                    painter.put(&small, (0, 0), (FRAME.0 * FACTOR, FRAME.1 * FACTOR), Mix::Normal);
                    painter.finish(frame);
                })
            }
        }
    }
}
