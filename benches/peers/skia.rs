//! tiny-skia. It takes our blue for its red, which changes no result.

use tiny_skia::{BlendMode, FilterQuality, IntSize, Pixmap, PixmapPaint, Transform};

use crate::jobs::Picture;
use crate::plan::{FIELD, FIELD_CORNER, NUDGE, Peer, Plan, drawing, premultiplied};
use crate::race::Runner;

pub struct TinySkia;

fn pixmap(picture: &Picture) -> Pixmap {
    let size = IntSize::from_wh(picture.width as u32, picture.height as u32).expect("it is not empty");
    Pixmap::from_vec(bytemuck::cast_slice(&premultiplied(picture).texels).to_vec(), size)
        .expect("it is whole")
}

fn put(from: &Pixmap, to: &mut Pixmap, (x, y): (i32, i32), size: (usize, usize), blend_mode: BlendMode) {
    let quality = if size == FIELD { FilterQuality::Bilinear } else { FilterQuality::Nearest };
    let paint = PixmapPaint { blend_mode, quality, ..PixmapPaint::default() };
    let scale =
        Transform::from_scale(size.0 as f32 / from.width() as f32, size.1 as f32 / from.height() as f32);
    if scale.is_identity() {
        to.draw_pixmap(x, y, from.as_ref(), &paint, scale, None);
    } else {
        to.draw_pixmap(
            0,
            0,
            from.as_ref(),
            &paint,
            scale.post_translate(x as f32 + NUDGE, y as f32 + NUDGE),
            None,
        );
    }
}

fn cover(from: &Pixmap, to: &mut Pixmap, blend_mode: BlendMode) {
    let size = (to.width() as usize, to.height() as usize);
    put(from, to, (0, 0), size, blend_mode);
}

impl Peer for TinySkia {
    fn follow(&self, plan: Plan, frame: Picture) -> Box<dyn Runner + '_> {
        let frame = pixmap(&frame);
        let pixels: fn(&mut Pixmap) -> &mut [u32] = |frame| bytemuck::cast_slice_mut(frame.data_mut());
        match plan {
            Plan::Blits { pictures, blits, size } => {
                let sprites: Vec<_> = pictures.iter().map(pixmap).collect();
                drawing(frame, pixels, move |frame, _| {
                    for &(index, x, y) in &blits {
                        put(&sprites[index], frame, (x, y), size, BlendMode::SourceOver);
                    }
                })
            }
            Plan::Multiply(light) => {
                let light = pixmap(&light);
                drawing(frame, pixels, move |frame, _| {
                    put(&light, frame, FIELD_CORNER, FIELD, BlendMode::Modulate)
                })
            }
            Plan::Enlarge(colors, light) => {
                let (colors, mut small, light) =
                    (pixmap(&colors), pixmap(&colors), light.as_ref().map(pixmap));
                drawing(frame, pixels, move |frame, _| {
                    if let Some(light) = &light {
                        small.data_mut().copy_from_slice(colors.data());
                        cover(light, &mut small, BlendMode::Modulate);
                    }
                    cover(&small, frame, BlendMode::Source);
                })
            }
        }
    }
}
