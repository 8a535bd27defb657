//! Flat decals: blood and lily pads.

use glam::vec2;

use super::canvas::{FlatCanvas, Fragment};
use super::centred_sheet;
use super::shape::*;
use crate::job::BakeJob;
use crate::noise::Random;
use crate::palette::ColorRamp::*;
use crate::scenery::noise_2d::noise_2d;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![centred_sheet("decal/blood", (40, 24), 4, blood), centred_sheet("decal/lily", (36, 22), 3, lilies)]
}

fn blood(canvas: &mut FlatCanvas, variant: u32) {
    let mut random = Random::new(variant.into());
    let size = 4.5 + 1.2 * variant as f32;
    let pool = Sdf2d::new(move |at| at.length() - size + 3.5 * noise_2d(at, 4.0, variant));
    let spatter = (0..9 + 2 * variant).map(|_| {
        let (degrees, reach) = (random.jitter(180), random.between(size, size + 9.0));
        line(&[polar(degrees, reach * 0.85), polar(degrees, reach)], 0.5, random.between(0.7, 1.5))
    });
    canvas.fill(&Sdf2d::union_all(spatter).union(pool.clone()).on_ground(), |_| {
        Fragment::new(Red, 0.35).with_opacity(0.85)
    });
    canvas.fill(&pool.clone().dilated(-2.2).on_ground(), |_| Fragment::new(Red, 0.2).with_opacity(0.92));
    canvas.fill_flat(Red, 0.5, &rect((-1, -0.5), (1.5, 0.5)).intersect(pool));
}

fn lilies(canvas: &mut FlatCanvas, variant: u32) {
    let mut random = Random::new(u64::from(variant) + 4);
    for pad in (0..3 + variant).rev() {
        let centre = (polar(pad * 137 + variant * 70, 7.0 * (pad as f32).sqrt()) * vec2(1.0, 0.5)).round();
        let notch = line(&[(0, 0), (6, 0)], 0.2, 1.6).rotated(random.jitter(180));
        let leaf = disc((0, 0), random.between(3.6, 5.4) - 0.3 * pad as f32)
            .subtract(notch)
            .on_ground()
            .translated(centre);
        canvas.fill(&leaf.clone().translated((1, 1)), |_| Fragment::new(Water, 0.1).with_opacity(0.7));
        canvas.fill(&leaf, |at| Fragment::new(Leaf, 0.63 - 0.035 * (at - centre).dot(vec2(1.0, 2.0))));
    }
    if let Some(&(ramp, tone)) = [(Wool, 1.0), (Heath, 1.0)].get(variant as usize) {
        canvas.fill(&star((0.5, -1.5), 5, 3.4, 1.7), |at| Fragment::new(ramp, tone - 0.1 * (at.y + 1.5)));
        canvas.fill_flat(Gold, 0.7, &disc((0.5, -1.5), 0.6));
    }
}
