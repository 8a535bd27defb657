//! Makes a moor from a seed: meres and heath first, then camps and the roads between them, then all that grows.

mod fields;

use std::collections::BTreeMap;

use rand::RngExt;

use super::fixture::{MoorFixture, MoorFixtureKind};
use super::land::{LandLayout, Prop};
use crate::content::moor::{LandRules, MoorRules};
use crate::content::prop::Landmark;
use crate::content::region::{MoorRegion, RegionProps};
use crate::content::units::{Length, TILE};
use crate::content::{Id, Terrain};
use crate::sim::skirmish::{Heading, Point};
use crate::sim::{GameRng, noise};

/// The land falls into the sea over this many tiles at the map's edge.
const COAST: i32 = 9;
const CAMP_CLEARING: Length = Length::tiles(3.6);

pub(super) struct GeneratedMoor {
    pub layout: LandLayout,
    pub fixtures: Vec<MoorFixture>,
    pub flocks: Vec<Point>,
}

struct MoorGenerator<'a> {
    rules: &'a LandRules,
    region: &'a MoorRegion,
    landmarks: &'a BTreeMap<Id, Landmark>,
    rng: &'a mut GameRng,
    made: GeneratedMoor,
    /// Circles where nothing may grow.
    clearings: Vec<(Point, Length)>,
}

pub(super) fn generate(all: &MoorRules, region: &MoorRegion, rng: &mut GameRng) -> GeneratedMoor {
    let (rules, landmarks) = (&land_of(region, &all.land), &all.landmarks);
    let size = rules.size.0;
    let start = Point::at_corner(size / 2, size / 2);
    let layout = LandLayout {
        look: rng.random(),
        size: size as u8,
        corners: Vec::new(),
        props: Vec::new(),
        camps: Vec::new(),
        start,
    };
    let made = GeneratedMoor { layout, fixtures: Vec::new(), flocks: Vec::new() };
    let mut generator =
        MoorGenerator { rules, region, landmarks, rng, made, clearings: vec![(start, Length::tiles(2.6))] };
    generator.raise_land();
    generator.compose_opening();
    generator.scatter_camps();
    generator.lay_roads();
    generator.line_shores();
    generator.scatter_landmarks();
    if let Some(fields) = &region.fields {
        generator.lay_fields(fields);
    }
    generator.grow();
    generator.made
}

impl MoorGenerator<'_> {
    fn corners(&self) -> impl Iterator<Item = (i32, i32)> + use<> {
        let size = self.rules.size.0;
        (0..size * size).map(move |index| (index % size, index / size))
    }

    fn raise_land(&mut self) {
        let (size, height_seed, heath_seed) = (self.rules.size.0, self.rng.random(), self.rng.random());
        let start = self.made.layout.start;
        let (shore, heath) =
            (noise::level_above(self.rules.water.0) - 30, noise::level_above(self.rules.heath.0));
        let terrain = |(x, y): (i32, i32)| {
            let to_edge = x.min(y).min(size - 1 - x).min(size - 1 - y);
            let near_start = (9 - Point::at_corner(x, y).distance(start).0 / TILE).max(0);
            let height =
                noise::rough(height_seed, x, y, 10) - (COAST - to_edge).max(0) * 100 + near_start * 60;
            match height - shore {
                ..-75 => Terrain::Deep,
                -75..0 => Terrain::Water,
                _ if noise::rough(heath_seed, x, y, 5) < heath => Terrain::Heath,
                _ => Terrain::Grass,
            }
        };
        self.made.layout.corners = self.corners().map(terrain).collect();
    }

    /// The first screen of every run shows water to hide by, old stones, and a camp with a captive.
    fn compose_opening(&mut self) {
        let start = self.made.layout.start;
        let to_mere = Heading::from_degrees([0, 90][self.rng.random_range(0..2_u8) as usize]);
        let mere = start + to_mere.rotated(self.rng.random_range(-12..=12)).times(Length::tiles(6.6));
        for lobe in [mere, self.near(mere, Length::tiles(1.8)), self.near(mere, Length::tiles(1.8))] {
            self.paint(lobe, Length::tiles(2.1), |old| old.min(Terrain::Water));
        }
        self.paint(mere + to_mere.times(Length::tiles(0.8)), Length::tiles(1.2), |_| Terrain::Deep);
        self.reed_bed(mere.toward(start, Length::tiles(2.9)));
        self.pitch_camp(start + (-to_mere).times(Length::tiles(6.4)));
        let far_side = to_mere.rotated(if to_mere.times(Length(TILE)).x > 0 { -100 } else { 100 });
        let MoorRegion { landmarks, props, .. } = self.region;
        self.build_landmark(&landmarks[0], start + far_side.times(Length::tiles(4.8)));
        let frame =
            [(far_side, 22, &props.tree), (far_side, -24, &props.rare_tree), (-far_side, 0, &props.tree)];
        for (side, degrees, kind) in frame {
            let at = start + side.rotated(degrees).times(Length::tiles(6.6));
            self.paint(at, Length::tiles(1.5), |old| old.max(Terrain::Grass));
            self.place(kind, at);
        }
    }

    fn paint(&mut self, centre: Point, radius: Length, change: impl Fn(Terrain) -> Terrain) {
        self.made.layout.paint(centre, radius, change);
    }

    fn near(&mut self, centre: Point, Length(reach): Length) -> Point {
        centre + Point::new(self.rng.random_range(-reach..=reach), self.rng.random_range(-reach..=reach))
    }

    fn place(&mut self, kind: &Id, at: Point) {
        self.made.layout.props.push(Prop::new(kind.clone(), at));
    }

    fn install(&mut self, kind: MoorFixtureKind, at: Point) {
        self.made.fixtures.push(MoorFixture::new(kind, at));
        if kind != MoorFixtureKind::Meat {
            self.place(&"footprint".into(), at);
        }
    }

    fn is_cleared(&self, at: Point, margin: Length) -> bool {
        self.clearings.iter().any(|&(centre, radius)| centre.is_within(radius + margin, at))
    }

    /// A dry, unclaimed spot with `room` around it, that passes `suits`.
    fn find_site(&mut self, room: Length, suits: impl Fn(&LandLayout, Point) -> bool) -> Option<Point> {
        (0..200).find_map(|_| {
            let mut part = || self.rng.random_range(COAST..self.rules.size.0 - COAST);
            let at = Point::at_corner(part(), part());
            let layout = &self.made.layout;
            let rim = (0..8).map(|eighth| at + Heading::from_degrees(eighth * 45).times(room));
            let is_dry = rim.chain([at]).all(|spot| !layout.terrain(spot).is_wet());
            (is_dry && !self.is_cleared(at, room) && suits(layout, at)).then_some(at)
        })
    }

    fn scatter_camps(&mut self) {
        let spacing = self.rules.camp_spacing;
        for _ in 1..self.rules.camps.0 {
            let is_apart = |layout: &LandLayout, at| {
                layout.camps.iter().chain([&layout.start]).all(|camp| !camp.is_within(spacing, at))
            };
            if let Some(site) = self.find_site(CAMP_CLEARING, is_apart) {
                self.pitch_camp(site);
            }
        }
    }

    fn pitch_camp(&mut self, centre: Point) {
        self.paint(centre, CAMP_CLEARING, |old| old.max(Terrain::Grass));
        self.paint(centre, Length::tiles(1.9), |_| Terrain::Dirt);
        self.clearings.push((centre, CAMP_CLEARING));
        self.made.layout.camps.push(centre);
        // Tents stand on the far side, 225 degrees, so that they hide nothing.
        let (turn, hand) = (self.rng.random_range(-20..=20), if self.rng.random() { 1 } else { -1 });
        let spot = |degrees: i32, tiles| {
            centre + Heading::from_degrees(225 + turn + hand * degrees).times(Length::tiles(tiles))
        };
        self.install(MoorFixtureKind::Campfire, centre);
        self.install(MoorFixtureKind::Brazier, spot(170, 2.9));
        self.install(MoorFixtureKind::Cage, spot(-85, 2.3));
        self.install(MoorFixtureKind::Meat, spot(95, 1.3));
        self.place(&"tent".into(), spot(-15, 2.3));
        self.place(&"banner".into(), spot(-50, 2.5));
        self.place(&"barrel".into(), spot(13, 2.4));
        self.place(&"barrel".into(), spot(20, 2.7));
        if self.rng.random() {
            self.place(&"tent".into(), spot(55, 2.7));
        }
    }

    /// Each camp is joined to the nearest of those before it, and the first to the start, so all can be reached.
    fn lay_roads(&mut self) {
        let LandLayout { camps, start, .. } = self.made.layout.clone();
        let Some((&first, rest)) = camps.split_first() else { return };
        self.lay_road(first, start.toward(first, Length::tiles(1.5)));
        let mut joined = vec![first];
        for &camp in rest {
            joined.sort_by_key(|other| other.distance_squared(camp));
            let is_near = |other: &&Point| other.is_within(self.rules.camp_spacing.percent(150), camp);
            for &other in joined.iter().take(1).chain(joined.get(1).filter(is_near)).collect::<Vec<_>>() {
                self.lay_road(camp, other);
            }
            joined.push(camp);
        }
    }

    fn lay_road(&mut self, from: Point, to: Point) {
        let (seed, steps) = (self.rng.random(), from.distance(to).0 / (TILE / 3) + 1);
        let across = from.heading_to(to).rotated(90);
        for step in 0..=steps {
            let freedom = step.min(steps - step).min(12);
            let wander = (noise::smooth(seed, step * 50, 0) - noise::ONE / 2) * freedom * 3 / 2;
            let at = from + (to - from).scaled(step, steps) + across.times(Length(wander));
            // A road fords water rather than damming it.
            self.paint(at, Length::tiles(1.3), |old| old.max(Terrain::Water));
            self.paint(at, Length::tiles(0.68), |old| if old.is_wet() { old } else { Terrain::Dirt });
        }
    }

    fn touches(&self, x: i32, y: i32, is_it: impl Fn(Terrain) -> bool) -> bool {
        (0..9).any(|index| is_it(self.made.layout.corner(x + index % 3 - 1, y + index / 3 - 1)))
    }

    /// Shallows round all deep water, and sand round most shallows.
    fn line_shores(&mut self) {
        let seed = self.rng.random();
        let lined = |(x, y)| match self.made.layout.corner(x, y) {
            Terrain::Deep if self.touches(x, y, |other| !other.is_wet()) => Terrain::Water,
            dry if !dry.is_wet()
                && self.touches(x, y, Terrain::is_wet)
                && noise::rough(seed, x, y, 7) > 400 =>
            {
                Terrain::Sand
            }
            same => same,
        };
        self.made.layout.corners = self.corners().map(lined).collect();
    }

    fn scatter_landmarks(&mut self) {
        let is_wild = |layout: &LandLayout, at: Point| {
            let (x, y) = at.nearest_corner();
            (0..25).all(|index| layout.corner(x + index % 5 - 2, y + index / 5 - 2) >= Terrain::Grass)
        };
        for index in 0..self.rules.landmarks.0 + self.rules.flocks.0 {
            let Some(site) = self.find_site(Length::tiles(2.5), is_wild) else { continue };
            let MoorRegion { fold, landmarks, .. } = self.region;
            let id =
                if index < self.rules.flocks.0 { fold } else { &landmarks[index as usize % landmarks.len()] };
            self.build_landmark(id, site);
        }
    }

    fn build_landmark(&mut self, id: &Id, site: Point) {
        let landmark = &self.landmarks[id];
        if let Some(ring) = &landmark.ring {
            let turn = self.rng.random_range(0..60);
            for index in 0..ring.count.0 {
                let heading = Heading::from_degrees(turn + index * ring.apart.0);
                self.place(&ring.prop, site + heading.times(ring.radius));
            }
        }
        for placed in &landmark.props {
            self.place(&placed.prop, site + placed.at.into());
        }
        if let Some(at) = landmark.brazier {
            self.install(MoorFixtureKind::Brazier, site + at.into());
        }
        self.made.flocks.extend(landmark.flock.map(|at| site + at.into()));
        self.clearings.push((site + landmark.middle.into(), landmark.clears));
    }

    fn plant_cover(&mut self, at: Point) {
        let RegionProps { cover, wet_cover, .. } = &self.region.props;
        let is_wet = self.made.layout.terrain(at).is_wet();
        self.place(wet_cover.as_ref().filter(|_| is_wet).unwrap_or(cover), at);
    }

    fn reed_bed(&mut self, centre: Point) {
        for _ in 0..9 {
            let at = self.near(centre, Length::tiles(0.9));
            self.plant_cover(at);
        }
    }

    fn grow(&mut self) {
        let MoorRegion { land, props, fields, .. } = self.region;
        let [wood_seed, kind_seed, reed_seed] = self.rng.random();
        for (x, y) in self.corners() {
            let at = self.near(Point::at_corner(x, y), Length::tiles(0.35));
            let terrain = self.made.layout.corner(x, y);
            let is_tilled = fields.is_some() && self.touches(x, y, |other| other == Terrain::Heath);
            if terrain == Terrain::Deep || is_tilled || self.is_cleared(at, Length::ZERO) {
                continue;
            }
            let roll = self.rng.random_range(0..100);
            let is_shore = self.touches(x, y, |other| other.is_wet() != terrain.is_wet());
            let marsh = noise::rough(reed_seed, x, y, 4);
            // Reeds fringe the water, and stand in a few damp hollows so that cover is never far.
            let is_marsh = if is_shore {
                marsh > 760 - self.rules.reeds.0 * 4
            } else {
                marsh > 830 - land.thickets.0 * 4
            };
            if is_marsh && terrain != Terrain::Dirt {
                for _ in 0..3 {
                    let clump = self.near(at, Length::tiles(0.45));
                    self.plant_cover(clump);
                }
            } else if terrain >= Terrain::Grass && !self.touches(x, y, |other| other < Terrain::Sand) {
                let wood = noise::rough(wood_seed, x, y, 7);
                let by_road = self.touches(x, y, |other| other == Terrain::Dirt);
                let trees = if by_road {
                    0
                } else if wood > 590 - land.woods.0 * 4 {
                    self.rules.trees.0
                } else {
                    self.rules.trees.0 / 10
                };
                if roll < trees {
                    self.place(tree(props, noise::rough(kind_seed, x, y, 12), terrain, roll), at);
                } else if roll >= 100 - self.rules.rocks.0 {
                    self.place(&props.rocks[roll as usize % props.rocks.len()], at);
                }
            }
        }
    }
}

fn tree(props: &RegionProps, stand: i32, terrain: Terrain, roll: i32) -> &Id {
    match (stand, terrain) {
        (..520, _) => &props.stand_tree,
        (_, Terrain::Heath) if roll % 2 == 0 => &props.rare_tree,
        _ => &props.tree,
    }
}

fn land_of(region: &MoorRegion, usual: &LandRules) -> LandRules {
    let own = &region.land;
    LandRules {
        water: own.water.unwrap_or(usual.water),
        heath: own.heath.unwrap_or(usual.heath),
        trees: own.trees.unwrap_or(usual.trees),
        rocks: own.rocks.unwrap_or(usual.rocks),
        reeds: own.reeds.unwrap_or(usual.reeds),
        landmarks: own.landmarks.unwrap_or(usual.landmarks),
        flocks: own.flocks.unwrap_or(usual.flocks),
        ..*usual
    }
}
