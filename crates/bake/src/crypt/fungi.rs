//! What grows in the fungal halls: mushrooms, shelf fungus, roots and mycelium.

use glam::{Vec2, vec2};

use crate::material::{IVORY, Material, WOOL};
use crate::model::Model;
use crate::noise::{Random, noise};
use crate::palette::ColorRamp::*;
use crate::scenery::flat::canvas::{FlatCanvas, Fragment};
use crate::scenery::flat::shape::{Sdf2d, curve, disc, line, polar};
use crate::scenery::noise_2d::noise_2d;
use crate::scenery::{cylindrical, spiral_point};
use crate::transform::{at, v3};

const LUMINOUS: Material = Material::matte(Ghost)
    .glowing(0.55)
    .patterned(|surface| (surface.ramp, 0.22 * surface.normal.z - 0.15 * surface.normal.x - 0.1));
const VIOLET_CAP: Material = Material::matte(Hide)
    .shiny(0.2)
    .patterned(|surface| (surface.ramp, 0.06 * noise(surface.position * 0.3) - 0.02));
/// Growth rings, which end in a pale lip.
const BRACKET: Material = Material::matte(Rust).patterned(|surface| match surface.local_normal.z {
    ..0.72 => (Bone, 0.2),
    _ => (surface.ramp, 0.06 + 0.09 * (surface.local.truncate().length() * 1.9).sin()),
});

fn mushroom(m: &mut Model, cap: Material, height: f32, radius: f32) {
    let stalk = [v3(0, 0, 0), v3(-0.1 * height, 0, 0.5 * height), v3(0, 0, height)];
    m.capsules(WOOL, stalk, 0.36 * radius, 0.22 * radius).tone(0.14);
    m.ellipsoid(cap, (0, 0, height), v3(1, 1, 0.3) * radius);
    m.ellipsoid(cap, (0, 0, height + 0.2 * radius), v3(0.72, 0.72, 0.48) * radius).blend(0.15 * radius);
}

/// Glowing mushrooms that lean out from the tallest.
pub(super) fn caps(m: &mut Model, count: u32, spread: f32) {
    for index in 0..count {
        let (foot, size) = (spiral_point(index, count, spread), 1.0 - 0.55 * index as f32 / count as f32);
        let lean = foot / spread * 0.35 + v3(0, 0, 1);
        m.within(at(foot).along(lean), |m| mushroom(m, LUMINOUS, 10.0 * size * size + 1.0, 4.6 * size));
    }
}

pub(super) fn great_mushroom(m: &mut Model) {
    const RADIUS: f32 = 21.0;
    for root in 0..7 {
        m.capsules(WOOL, [cylindrical(root * 51, 3, 6), cylindrical(root * 51, 12, 0)], 3.5, 1.2).blend(2);
    }
    // It tips back, to show the light of its gills.
    m.within(at((0, 3, 0)).rx(9).ry(5), |m| {
        mushroom(m, VIOLET_CAP, 44.0, RADIUS);
        m.cone(IVORY, (-3.4, 0, 21), (8.5, 5, 2)).bump(0.6, 0.6);
        for gill in 0..22 {
            let degrees = gill as f32 * 360.0 / 22.0;
            let drop = 35.5 - m.random.between(0, 3);
            m.capsules(LUMINOUS, [cylindrical(degrees, 18, 41), cylindrical(degrees, 18, drop)], 1.3, 0.6)
                .tone(0.2);
        }
        for spot in 0..13 {
            let place = spiral_point(spot, 13, 0.9 * RADIUS);
            let (out, size) = (place.length() / RADIUS, m.random.between(1.8, 3.2));
            m.ellipsoid(IVORY, place.with_z(58.3 - 13.5 * out * out), (size, size, 1.5));
        }
    });
    m.within(at((12, 9, 0)), |m| caps(m, 3, 6.0));
    m.within(at((-12, 6, 0)).ry(-18), |m| mushroom(m, VIOLET_CAP, 13.0, 7.0));
}

/// Brackets on a wall, each given by its place along it, its height and its radius.
pub(super) fn shelves(m: &mut Model, brackets: &[(i32, i32, f32)]) {
    for &(x, level, radius) in brackets {
        m.ellipsoid(BRACKET, (x, 0.3 * radius, level), (radius, 0.65 * radius, 1.2 + 0.1 * radius));
        m.ellipsoid(WOOL, (x, 1, level - 2), v3(0.6, 0.4, 0.35) * radius).tone(-0.05);
    }
}

/// Threads that fork as they spread from `from`.
fn hyphae(random: &mut Random, from: Vec2, degrees: f32, length: f32) -> Sdf2d {
    let to = from + polar(degrees, length);
    let thread = line(&[from, to], 0.4 + 0.06 * length, 0.4 + 0.04 * length);
    if length < 4.5 {
        return thread;
    }
    let forks = [-1.0, 1.0].map(|way| {
        let (turn, share) = (way * random.between(12, 42), random.between(0.6, 0.85));
        hyphae(random, to, degrees + turn, length * share)
    });
    thread.union(Sdf2d::union_all(forks))
}

pub(super) fn mycelium(canvas: &mut FlatCanvas) {
    let mut random = Random::new(5);
    let arms = (0..6).map(|arm| hyphae(&mut random, Vec2::ZERO, arm as f32 * 60.0 + 12.0, 9.0));
    let web = Sdf2d::union_all(arms).dilated(0.15).on_ground();
    canvas.fill(&web.clone().dilated(2.5), |_| Fragment::new(Pallor, 0.6).with_opacity(0.22));
    canvas.fill(&web, |at| Fragment::new(Pallor, 0.95 - 0.012 * at.length()).with_opacity(0.85));
    for (x, y, radius) in [(-2.0, -1.0, 2.6), (3.0, 1.0, 1.8), (-11.0, 3.0, 1.4)] {
        canvas.fill_shaded(Pallor, 0.85, &disc((x, y), radius));
    }
}

/// A root that runs along the head of every wall face, and those that hang from it on this one.
pub(super) fn roots(canvas: &mut FlatCanvas, trunks: u32, seed: u32) {
    let mut random = Random::new(u64::from(seed) + 11);
    let sag = [(-20.0, -27.0), (-13.0, -27.0), (random.jitter(5), random.between(-30, -19)), (13.0, -27.0)];
    let mut parts = vec![curve(&[sag.as_slice(), &[(20.0, -27.0)]].concat(), 2, 2)];
    for trunk in 0..trunks {
        let (middle, reach) = (random.jitter(5), if trunk == 0 { 12.5 } else { 7.5 });
        let spine: Vec<Vec2> =
            (0..6).map(|knot| vec2(middle + random.jitter(8), -27.0 + reach * knot as f32)).collect();
        parts.push(curve(&spine, 0.32 * reach, 0.11 * reach));
        for (knot, way) in [(1, -1.0), (2, 1.0), (3, -1.0), (4, 1.0)] {
            let fork = spine[knot].midpoint(spine[knot + 1]);
            let elbow = vec2((fork.x + 8.0 * way).clamp(-13.0, 13.0), fork.y + 4.0);
            parts.push(curve(&[fork, elbow, elbow + vec2(random.jitter(3), reach)], 1.4, 0.4));
        }
    }
    let wood = Sdf2d::union_all(parts);
    canvas.fill_flat(Wood, 0.1, &wood.clone().translated((0.8, 1.3)));
    canvas.fill(&wood, |at| Fragment::new(Wood, 0.52 + 0.14 * noise_2d(at * vec2(1.0, 0.25), 1.3, seed)));
    canvas.tint(0.22, &wood.clone().subtract(wood.translated((1.3, 1.1))));
}
