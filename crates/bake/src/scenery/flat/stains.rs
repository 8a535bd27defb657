//! Decals that have no height at all.

use glam::vec2;

use super::canvas::{Canvas, Dab};
use super::centred;
use super::shape::*;
use crate::job::Job;
use crate::noise::Random;
use crate::palette::Ramp::*;
use crate::scenery::grain::cloud;

pub(super) fn jobs() -> Vec<Job> {
    vec![centred("decal/blood", (40, 24), 4, blood), centred("decal/lily", (36, 22), 3, lilies)]
}

fn blood(canvas: &mut Canvas, variant: u32) {
    let mut random = Random::new(variant.into());
    let size = 4.5 + 1.2 * variant as f32;
    let pool = Shape::new(move |at| at.length() - size + 3.5 * cloud(at, 4.0, variant));
    let spatter = (0..9 + 2 * variant).map(|_| {
        let (degrees, reach) = (random.spread(180), random.between(size, size + 9.0));
        line(&[polar(degrees, reach * 0.85), polar(degrees, reach)], 0.5, random.between(0.7, 1.5))
    });
    canvas.fill(&Shape::union(spatter).and(pool.clone()).on_ground(), |_| Dab::new(Red, 0.35).faded(0.85));
    canvas.fill(&pool.clone().grown(-2.2).on_ground(), |_| Dab::new(Red, 0.2).faded(0.92));
    canvas.flat(Red, 0.5, &rect((-1, -0.5), (1.5, 0.5)).within(pool));
}

fn lilies(canvas: &mut Canvas, variant: u32) {
    let mut random = Random::new(u64::from(variant) + 4);
    for pad in (0..3 + variant).rev() {
        let centre = (polar(pad * 137 + variant * 70, 7.0 * (pad as f32).sqrt()) * vec2(1.0, 0.5)).round();
        let notch = line(&[(0, 0), (6, 0)], 0.2, 1.6).turned(random.spread(180));
        let leaf =
            disc((0, 0), random.between(3.6, 5.4) - 0.3 * pad as f32).minus(notch).on_ground().moved(centre);
        canvas.fill(&leaf.clone().moved((1, 1)), |_| Dab::new(Water, 0.1).faded(0.7));
        canvas.fill(&leaf, |at| Dab::new(Leaf, 0.63 - 0.035 * (at - centre).dot(vec2(1.0, 2.0))));
    }
    if let Some(&(ramp, tone)) = [(Wool, 1.0), (Heath, 1.0)].get(variant as usize) {
        canvas.fill(&star((0.5, -1.5), 5, 3.4, 1.7), |at| Dab::new(ramp, tone - 0.1 * (at.y + 1.5)));
        canvas.flat(Gold, 0.7, &disc((0.5, -1.5), 0.6));
    }
}
