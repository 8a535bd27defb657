//! Paints a scene's states. Each is traced in place and compared with the plain scene, so that it brings its shadow
//! and its light with it, and is cut into one picture for each depth that it touches.

use std::collections::BTreeMap;

use glam::{UVec2, Vec2, Vec3, Vec3A, Vec4};
use image::RgbaImage;
use serde_json::{Value, json};

use super::painting::{SampleBuffer, index_of, pixels};
use super::quantize::quantized;
use super::scene::{PaintedScene, SIZE, SceneState};
use super::tracer::HitKind;

/// The depth of a new sky. The game draws the moon over it.
const SKY: u32 = 1;
/// The depth of whatever else lies behind every walker.
const BEHIND_ALL: u32 = 2;
/// A shadow fades out this many pixels from what casts it.
const SHADOW_REACH: f32 = 26.0;
/// A smaller change in every channel is left out.
const LEAST_CHANGE: f32 = 7.0;
/// A patch of light or shadow with fewer pixels is left out.
const LEAST_PIXELS: usize = 40;
const COLOURS: usize = 56;
const VEIL_COLOURS: usize = 12;

/// The plain scene, and the depth of what each of its pixels shows.
pub(super) struct PlainScene<'a> {
    pub scene: &'a PaintedScene,
    pub buffer: &'a SampleBuffer,
    pub depths: &'a [u32],
}

/// A pixel of one frame, premultiplied.
struct ChangedPixel {
    frame: u32,
    at: UVec2,
    colour: Vec4,
}

impl PaintedScene {
    pub(super) fn occluder_of(&self, hit: HitKind) -> Option<usize> {
        let HitKind::Primitive(index) = hit else { return None };
        self.occluders.iter().position(|occluder| occluder.primitives.contains(&index))
    }
}

impl PlainScene<'_> {
    /// The state's entry in `scene.json`. Its pictures are added to `pictures`.
    pub fn paint_state(&self, state: &SceneState, pictures: &mut Vec<(String, RgbaImage)>) -> Value {
        let (timing, mut layers) = (state.timing, BTreeMap::new());
        let mut entry = json!({});
        for frame in 0..timing.frames {
            let mut changed = self.scene.clone();
            let through = if timing.loops { frame } else { frame + 1 } as f32 / timing.frames as f32;
            (state.change)(&mut changed, through);
            self.compare(&changed, frame, &mut layers);
            if changed.motions.len() > self.scene.motions.len() {
                entry["motions"] = changed.motions[self.scene.motions.len()..].into();
            }
            if changed.exposure.is_some() {
                entry["dims"] = true.into();
            }
        }
        if timing.frames > 1 {
            entry["frames"] = timing.frames.into();
            entry["ticks"] = timing.ticks_per_frame.into();
            entry["loops"] = timing.loops.into();
        }
        let is_solid = |layer: &[ChangedPixel]| layer.iter().any(|pixel| pixel.colour.w == 255.0);
        layers.retain(|_, layer| is_solid(layer) || layer.len() >= LEAST_PIXELS * timing.frames as usize);
        let objects = layers.iter().map(|(depth, layer)| {
            let (low, high) = layer
                .iter()
                .fold((UVec2::MAX, UVec2::ZERO), |all, one| (all.0.min(one.at), all.1.max(one.at)));
            let size = high + 1 - low;
            let mut strip = vec![Vec4::ZERO; (size.element_product() * timing.frames) as usize];
            for &ChangedPixel { frame, at, colour } in layer {
                strip[((frame * size.y + at.y - low.y) * size.x + at.x - low.x) as usize] = colour;
            }
            let name = format!("{}.{depth}.png", state.name);
            let colours = if is_solid(layer) { COLOURS } else { VEIL_COLOURS };
            pictures.push((name.clone(), quantized(size.x, &strip, colours)));
            json!({"image": name, "x": low.x, "y": low.y, "depth": depth})
        });
        entry["objects"] = objects.collect();
        entry
    }

    /// Adds the pixels in which `changed` differs to the layers of their depths.
    fn compare(&self, changed: &PaintedScene, frame: u32, layers: &mut BTreeMap<u32, Vec<ChangedPixel>>) {
        let reach = self.reach(changed);
        let region = Vec::from_iter(pixels().filter(|&pixel| reach[index_of(pixel)] > 0.0));
        let buffer = self.buffer.retraced(changed, &region);
        let depth_behind = |pixel| {
            self.scene.occluder_of(self.buffer.at(pixel).hit).map_or(BEHIND_ALL, |index| self.depths[index])
        };
        let new_occluder =
            |pixel| changed.occluder_of(buffer.at(pixel).hit).filter(|&index| index >= self.depths.len());
        // A thing that lies on a table must be drawn after the table.
        let mut depths = BTreeMap::new();
        for (pixel, index) in region.iter().filter_map(|&pixel| Some((pixel, new_occluder(pixel)?))) {
            let foot = changed.camera.project(changed.occluders[index].origin.with_z(0.0)).y as u32;
            let depth = depths.entry(index).or_insert(foot);
            *depth = depth_behind(pixel).max(*depth);
        }
        let is_new =
            |hit| matches!(hit, HitKind::Primitive(index) if index >= self.scene.model.primitives().len());
        for at in region {
            if changed.sky != self.scene.sky && buffer.at(at).hit == HitKind::Sky {
                let colour = buffer.banded(at).extend(255.0);
                layers.entry(SKY).or_default().push(ChangedPixel { frame, at, colour });
                continue;
            }
            let colour = match is_new(buffer.at(at).hit) {
                true => buffer.banded(at).extend(255.0),
                false => veil(self.buffer.smooth(at), buffer.smooth(at), reach[index_of(at)]),
            };
            if colour.w > 0.0 {
                let depth = new_occluder(at).map_or_else(|| depth_behind(at), |index| depths[&index]);
                layers.entry(depth).or_default().push(ChangedPixel { frame, at, colour });
            }
        }
    }

    /// For each pixel, how much of a change there is kept: all of it near what is new, and none far from it.
    fn reach(&self, changed: &PaintedScene) -> Vec<f32> {
        let camera = changed.camera;
        let is_repainted = |pixel| {
            changed.exposure.is_some()
                || changed.sky != self.scene.sky && self.buffer.at(pixel).hit == HitKind::Sky
                || changed.lights[self.scene.lights.len()..]
                    .iter()
                    .any(|light| light.at.distance(self.buffer.at(pixel).point) < 2.6 * light.radius)
        };
        let mut reach = Vec::from_iter(pixels().map(|pixel| f32::from(is_repainted(pixel))));
        for primitive in &changed.model.primitives()[self.scene.model.primitives().len()..] {
            let half = Vec3::from(Vec3A::AXES.map(|axis| primitive.extent(axis)));
            let corners = (0..8).map(|corner| {
                let side = Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -1.0 } else { 1.0 }));
                camera.project(Vec3::from(primitive.centre) + half * side)
            });
            let (low, high) =
                corners.fold((Vec2::MAX, Vec2::MIN), |all, one| (all.0.min(one), all.1.max(one)));
            let [first, last] =
                [low - SHADOW_REACH, high + SHADOW_REACH].map(|corner| corner.as_uvec2().min(SIZE.into()));
            for pixel in (first.y..last.y).flat_map(|y| (first.x..last.x).map(move |x| UVec2::new(x, y))) {
                let gap = pixel.as_vec2().distance(pixel.as_vec2().clamp(low, high));
                let kept = &mut reach[index_of(pixel)];
                *kept = (2.0 - 2.0 * gap / SHADOW_REACH).min(1.0).max(*kept);
            }
        }
        reach
    }
}

/// The most transparent colour that turns `old` into `new` when laid over it, premultiplied, at `strength`.
fn veil(old: Vec3, new: Vec3, strength: f32) -> Vec4 {
    let change = (new - old) * strength;
    if change.abs().max_element() < LEAST_CHANGE {
        return Vec4::ZERO;
    }
    let alpha = (change / (256.0 - old)).max(-change / (old + 1.0)).max_element().min(0.99);
    (change + old * alpha).max(Vec3::ZERO).extend(255.0 * alpha)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_veil_turns_the_old_colour_into_the_new() {
        let old = Vec3::new(120.0, 80.0, 40.0);
        for new in [old * 0.5, old * 1.6, Vec3::new(20.0, 200.0, 40.0)] {
            let veil = veil(old, new, 1.0);
            assert!((old * (1.0 - veil.w / 255.0) + veil.truncate()).distance(new) < 2.0, "{new}");
        }
        assert_eq!(veil(old, old + 1.0, 1.0), Vec4::ZERO);
    }
}
