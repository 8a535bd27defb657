//! Reduces a picture to a few colours by k-means clustering.

use std::collections::BTreeMap;

use glam::Vec4;
use image::{Rgba, RgbaImage};

use crate::sprite::CLEAR;

const ROUNDS: usize = 6;

/// Colours that round to the same bucket are treated as one.
fn bucket(colour: Vec4) -> [u8; 4] {
    (colour / 3.0).to_array().map(|channel| channel as u8)
}

/// The eye tells dark colours apart more finely than bright ones.
fn perceived(colour: Vec4) -> Vec4 {
    (colour + 24.0).powf(0.6) * Vec4::new(1.0, 1.2, 0.9, 1.3)
}

/// `pixels` are premultiplied, from 0 to 255, in rows of `width`. The result has at most `colours` that show.
pub(crate) fn quantized(width: u32, pixels: &[Vec4], colours: usize) -> RgbaImage {
    let mut buckets: BTreeMap<_, (Vec4, f32)> = BTreeMap::new();
    for &pixel in pixels.iter().filter(|pixel| pixel.w > 0.0) {
        let (sum, count) = buckets.entry(bucket(pixel)).or_default();
        (*sum, *count) = (*sum + pixel, *count + 1.0);
    }
    // Weighing by the root of the count leaves colours over for small bright things.
    let shades: Vec<_> =
        buckets.values().map(|&(sum, count)| (sum / count, perceived(sum / count), count.sqrt())).collect();
    let mut palette = Vec::new();
    let mut errors = vec![1e6; shades.len()];
    for _ in 0..colours.min(shades.len()) {
        let cost = |index: usize| errors[index] * shades[index].2.sqrt();
        let worst = (0..shades.len()).max_by(|&one, &other| cost(one).total_cmp(&cost(other))).unwrap_or(0);
        palette.push(shades[worst].0);
        for (error, shade) in errors.iter_mut().zip(&shades) {
            *error = shade.1.distance_squared(shades[worst].1).min(*error);
        }
    }
    let mut choices = Vec::new();
    for _ in 0..ROUNDS {
        let seen = Vec::from_iter(palette.iter().copied().map(perceived));
        let nearest = |shade: Vec4| {
            (0..seen.len()).min_by_key(|&index| seen[index].distance_squared(shade).to_bits()).unwrap_or(0)
        };
        choices = shades.iter().map(|shade| nearest(shade.1)).collect();
        let mut sums = vec![(Vec4::ZERO, 1e-9); palette.len()];
        for (&choice, &(colour, _, weight)) in choices.iter().zip(&shades) {
            sums[choice] = (sums[choice].0 + colour * weight, sums[choice].1 + weight);
        }
        palette = sums.into_iter().map(|(sum, weight)| sum / weight).collect();
    }
    let chosen: BTreeMap<_, _> = buckets.into_keys().zip(choices).collect();
    RgbaImage::from_fn(width, pixels.len() as u32 / width, |x, y| {
        let pixel = pixels[(y * width + x) as usize];
        if pixel.w <= 0.0 {
            return CLEAR;
        }
        let colour = palette[chosen[&bucket(pixel)]];
        let straight = (colour.truncate() * 255.0 / colour.w).extend(colour.w);
        Rgba(straight.round().to_array().map(|channel| channel as u8))
    })
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn a_gradient_keeps_to_the_colours_allowed_and_one_odd_pixel_keeps_its_own() {
        let mut pixels = Vec::from_iter((0..200).map(|grey| Vec4::splat(grey as f32).with_w(255.0)));
        (pixels[0], pixels[1]) = (Vec4::ZERO, Vec4::new(255.0, 0.0, 0.0, 255.0));
        let picture = quantized(20, &pixels, 8);
        assert_eq!((picture[(0, 0)], picture[(1, 0)]), (CLEAR, Rgba([255, 0, 0, 255])));
        assert_eq!(BTreeSet::from_iter(picture.pixels().skip(1).map(|pixel| pixel.0)).len(), 8);
    }
}
