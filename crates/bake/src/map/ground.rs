//! The ground of the map: which country lies where, and the sea, the river and the roads across it.

use glam::{Vec2, vec2};

use super::MapLayout;
use crate::noise::fbm;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::shape::{Sdf2d, curve, line, oval};
use crate::scenery::noise_2d::{dither, noise_2d, white_noise};

/// The height of the sea cliffs, in pixels.
const CLIFF: f32 = 7.0;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Country {
    Meadow,
    Forest,
    Mountains,
    Heath,
    Pinewood,
    Fen,
    Farmland,
    Barrows,
    /// What the Lamp has felled and burnt round its own walls.
    Waste,
}

pub(super) struct Survey {
    /// A point belongs to the country of the nearest of these.
    hearts: Vec<(Vec2, Country)>,
    roads: Sdf2d,
    river: Sdf2d,
    pub(super) bridge: Vec2,
}

fn wobbled(at: Vec2, size: f32, reach: f32) -> Vec2 {
    at + Vec2::from([11, 31].map(|seed| fbm((at.x / size, at.y / size, seed), 3))) * reach
}

/// How far inland a point is. The sea lies to the west and the south.
fn inland(at: Vec2) -> f32 {
    let at = wobbled(at, 44.0, 17.0);
    let beyond = vec2(190.0 - at.x - (170.0 - at.y).max(0.0) * 0.5, at.y - 232.0);
    100.0 - beyond.max(Vec2::ZERO).length()
}

impl Survey {
    pub(super) fn new(layout: &MapLayout) -> Self {
        use Country::*;
        let sites = [
            ("village", Meadow),
            ("heath", Heath),
            ("fen", Fen),
            ("pinewood", Pinewood),
            ("farmland", Farmland),
            ("crypt", Barrows),
            ("lamp", Waste),
        ];
        let others = [
            (Mountains, &[(60, 50), (120, 88), (176, 98), (236, 74), (300, 50), (370, 30), (520, 30)][..]),
            (Forest, &[(108, 160), (212, 164), (140, 284), (296, 306), (520, 270), (520, 130)]),
            (Meadow, &[(112, 230), (330, 216), (196, 204), (450, 256)]),
            (Heath, &[(262, 136), (312, 168)]),
            (Pinewood, &[(360, 96), (440, 96)]),
            (Fen, &[(350, 300), (410, 306)]),
            (Farmland, &[(288, 250), (236, 236)]),
            (Waste, &[(490, 196)]),
        ];
        let others = others.into_iter().flat_map(|(country, points)| {
            points.iter().map(move |&(x, y)| (vec2(x as f32, y as f32), country))
        });
        let lane = |from: Vec2, by: (f32, f32), to| curve(&[from, by.into(), layout.site(to)], 0.8, 0.8);
        let (village, bridge) = (layout.site("village"), Vec2::from(layout.road[2]));
        let roads = [
            line(&layout.road, 1.7, 1.7),
            lane(village, (128.0, 176.0), "mine"),
            lane(village, (168.0, 280.0), "crypt"),
            lane(layout.road[3].into(), (306.0, 176.0), "heath"),
            lane(layout.road[4].into(), (280.0, 222.0), "farmland"),
            lane(layout.road[1].into(), (366.0, 160.0), "pinewood"),
            lane(layout.road[1].into(), (398.0, 244.0), "fen"),
        ];
        let upper = [vec2(318.0, 40.0), vec2(338.0, 104.0), vec2(326.0, 138.0), vec2(354.0, 172.0), bridge];
        let lower = [bridge, vec2(346.0, 226.0), vec2(324.0, 252.0), vec2(346.0, 296.0), vec2(330.0, 370.0)];
        let river = [curve(&upper, 1, 3.2), curve(&lower, 3.2, 6), oval((322, 132), (17, 8))];
        Self {
            hearts: sites.map(|(id, country)| (layout.site(id), country)).into_iter().chain(others).collect(),
            roads: Sdf2d::union_all(roads),
            river: Sdf2d::union_all(river),
            bridge,
        }
    }

    pub(super) fn country(&self, at: Vec2) -> Country {
        let at = wobbled(at, 20.0, 11.0);
        let gap = |heart: &&(Vec2, Country)| heart.0.distance_squared(at) as u32;
        self.hearts.iter().min_by_key(gap).map_or(Country::Meadow, |heart| heart.1)
    }

    /// Whether something may stand there, `margin` pixels clear of roads and open water.
    pub(super) fn is_dry(&self, at: Vec2, margin: f32) -> bool {
        self.roads.distance(at).min(self.river.distance(at)).min(inland(at) - 3.0) > margin + 1.0
    }

    /// `at` is on the map. Specks and dither go by the `pixel`, so that they stay fine in a close-up.
    pub(super) fn paint(&self, at: Vec2, pixel: Vec2) -> (ColorRamp, f32) {
        let (bent, speck) = (wobbled(at, 12.0, 2.0), white_noise(pixel.as_ivec2(), 9));
        let (river, road, shore) = (self.river.distance(bent), self.roads.distance(bent), inland(at));
        let (ramp, tone) = self.soil(at, pixel);
        let (ramp, tone) = match () {
            _ if shore < 0.0 => sea(at, river < 0.0),
            _ if river < 0.0 => (Water, 0.66 + 0.05 * river + if speck > 0.9 { 0.2 } else { 0.0 }),
            _ if river < 1.3 => (Dirt, 0.24),
            _ if road < 0.0 => (Sand, 0.68 + 0.08 * speck),
            _ if road < 0.9 => (Dirt, 0.5),
            _ if shore < 1.5 => (ramp, tone + 0.16),
            _ => (ramp, tone),
        };
        (ramp, tone + dither(pixel) * 0.06)
    }

    fn soil(&self, at: Vec2, pixel: Vec2) -> (ColorRamp, f32) {
        let height = |at: Vec2| fbm((at.x / 40.0, at.y / 26.0, 2), 2);
        let light = 1.7 * (height(at + vec2(1.0, 1.0)) - height(at - vec2(1.0, 1.0)));
        let (patch, speck) = (fbm((at.x / 13.0, at.y / 7.0, 4), 3), white_noise(pixel.as_ivec2(), 7));
        let tuft = if speck.abs() > 0.95 { 0.14 * speck } else { 0.0 };
        let scatter = vec2(speck, white_noise(pixel.as_ivec2(), 8)) * 2.0;
        let (ramp, tone) = match self.country(at + scatter) {
            Country::Farmland => return field(at),
            Country::Fen if patch < -0.12 => return (Water, 0.62 + 0.25 * patch),
            Country::Fen if patch < -0.02 => (Pine, 0.3),
            Country::Fen => (Pine, 0.62),
            Country::Meadow => (Grass, 0.66 + 0.08 * patch),
            Country::Forest => (Grass, 0.48 + 0.08 * patch),
            Country::Heath if patch + 0.3 * speck > -0.1 => (Heath, 0.54 + 0.12 * patch),
            Country::Heath => (Grass, 0.56),
            Country::Pinewood => return (Steel, (0.76 + 0.5 * light).clamp(0.66, 0.85)),
            Country::Mountains if patch > -0.1 => (Stone, 0.48),
            Country::Mountains => (Pine, 0.56),
            Country::Barrows => (Pallor, 0.4 + 0.08 * patch - 0.4 * light),
            Country::Waste if patch > 0.2 => (Straw, 0.5),
            Country::Waste => (Dirt, 0.48),
        };
        (ramp, tone + 0.6 * light + tuft)
    }
}

/// A patchwork of crops in furrows, with hedges between.
fn field(at: Vec2) -> (ColorRamp, f32) {
    let along = vec2(at.x + 2.0 * at.y, 2.0 * at.y - at.x);
    let size = vec2(34.0, 26.0);
    let (plot, within) = ((along / size).floor().as_ivec2(), along.rem_euclid(size));
    if within.min_element() < 3.5 {
        return (Leaf, 0.42 + 0.16 * white_noise(at.as_ivec2(), 3));
    }
    let crops = [(Gold, 0.64), (Dirt, 0.52), (Straw, 0.94), (Grass, 0.8), (Gold, 0.64), (Rust, 0.78)];
    let (ramp, tone) = crops[((white_noise(plot, 6) + 1.0) * 2.99) as usize];
    let across = if white_noise(plot, 2) > 0.0 { within.x } else { within.y };
    (ramp, tone - if across % 6.0 < 2.0 { 0.14 } else { 0.0 })
}

fn sea(at: Vec2, is_estuary: bool) -> (ColorRamp, f32) {
    let drop = (1..=CLIFF as i32).find(|&up| inland(at - vec2(0.0, up as f32)) >= 0.0);
    if let Some(drop) = drop.filter(|_| !is_estuary) {
        return (Stone, 0.62 - 0.05 * drop as f32 + 0.22 * noise_2d(at * vec2(1.0, 0.2), 2.0, 3));
    }
    let out = -inland(at).max(inland(at - vec2(0.0, CLIFF)));
    let crest = noise_2d(at * vec2(0.22, 1.0), 1.6, 8) > 0.72;
    let is_surf = out < 1.4 || (out - 5.0).abs() < 0.6 && noise_2d(at, 7.0, 2) > -0.1;
    let depth = (0.66 - out * 0.014).max(0.24);
    (Water, if is_surf { 0.86 - 0.03 * out } else { depth + if crest { 0.15 } else { 0.0 } })
}
