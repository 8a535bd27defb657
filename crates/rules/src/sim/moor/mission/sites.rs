//! Sets a plan's pieces on a moor that has been generated, and makes room for them.
//!
//! A site is always ground that the monster can walk to, and its yard is cleared, so every piece can be reached.

use rand::RngExt;

use super::{MissionProgress, Piece, PieceState, Road};
use crate::content::moor::MoorRules;
use crate::content::objective::{Journey, ObjectiveStep, PieceKind, StepAnchor};
use crate::content::units::{Length, TILE, Ticks};
use crate::content::{Id, Terrain};
use crate::sim::FixtureId;
use crate::sim::moor::{Land, Moor, MoorFixture, MoorFixtureKind, Prop};
use crate::sim::skirmish::{Body, Heading, Point};

const CAMP: Length = Length::tiles(3.6);
/// Nothing stands this near a yard's edge, so there is always a way round.
const VERGE: Length = Length::tiles(1.0);
const ROAD_WIDTH: Length = Length::tiles(0.75);
/// Tall things this near in front of a site would hide it.
const FOREGROUND: Length = Length::tiles(2.2);
/// From one traveller to the next, in percent of their radius.
const FILE: i32 = 620;
/// The prop at the end of a road stands this far behind it, and needs this much room.
const END_SET_BACK: Length = Length::tiles(1.4);
const END_YARD: Length = Length::tiles(2.0);

struct Surveyor<'a> {
    moor: &'a mut Moor,
    rules: &'a MoorRules,
    mission: MissionProgress,
    /// The circles that later sites and roads keep out of.
    taken: Vec<(Point, Length)>,
    braziers: Vec<Point>,
}

impl Moor {
    /// Call this before any knight is spawned.
    pub(in crate::sim::moor) fn begin_mission(&mut self, rules: &MoorRules) {
        let is_set_piece = self.outing.captain.is_some() && self.plan_for(true, rules).is_some();
        let Some(plan) = self.plan_for(is_set_piece, rules) else { return };
        self.clock.elapsed = rules.hunt.day - plan.daylight;
        let (taken, mission) = (
            vec![(self.land.layout.start, VERGE)],
            MissionProgress { is_set_piece, ..MissionProgress::default() },
        );
        let mut surveyor = Surveyor { moor: self, rules, mission, taken, braziers: Vec::new() };
        plan.steps.iter().for_each(|step| surveyor.lay_out(step));
        let Surveyor { mut mission, braziers, .. } = surveyor;

        // Clearing ground removes fixtures, so none could be given an id until now.
        for at in braziers {
            self.land.layout.props.push(Prop::new("footprint", at));
            self.fixtures.push(MoorFixture::new(MoorFixtureKind::Brazier, at));
            self.fixtures.last_mut().into_iter().for_each(|brazier| brazier.spent = true);
        }
        for piece in &mut mission.pieces {
            piece.fixture = FixtureId(self.fixtures.len());
            self.fixtures.push(MoorFixture::new(MoorFixtureKind::Piece, piece.door()));
        }
        self.land = Land::new(self.land.layout.clone(), &rules.props);
        self.mission = Some(mission);
    }
}

impl Surveyor<'_> {
    fn lay_out(&mut self, step: &ObjectiveStep) {
        let (kind, start) = (&self.rules.pieces[&step.piece], self.moor.land.layout.start);
        let last = |mission: &MissionProgress| mission.pieces.last().map_or(start, |piece| piece.body.at);
        let (last_step, yard) = (last(&self.mission), kind.yard.max(kind.radius));
        for _ in 0..if step.journey.is_some() { 1 } else { step.count.0 } {
            let anchor = match step.from {
                StepAnchor::Start => start,
                StepAnchor::LastStep => last_step,
                StepAnchor::LastPiece => last(&self.mission),
            };
            let alike = self.mission.pieces.iter().filter(|piece| piece.kind == step.piece);
            let siblings = Vec::from_iter(alike.map(|piece| (piece.body.at, step.apart)));
            let site = self.find_site((anchor, step.distance), yard, &siblings);
            self.clear_yard(site, yard);
            match &step.journey {
                Some(journey) => self.lay_road(step, journey, site),
                None => self.build(step, kind, site),
            }
        }
    }

    /// The best of all open ground: the right distance off, dry, and clear of camps and of other sites.
    fn find_site(
        &mut self,
        (anchor, distance): (Point, Length),
        yard: Length,
        siblings: &[(Point, Length)],
    ) -> Point {
        let Moor { land, rng, .. } = &mut *self.moor;
        let roads = self.mission.roads.values().flat_map(|road| road.points.iter().step_by(2));
        let taken = Vec::from_iter(roads.map(|&at| (at, ROAD_WIDTH)).chain(self.taken.iter().copied()));
        let size = i32::from(land.layout.size);
        let corners = (0..size * size).map(|index| Point::at_corner(index % size, index / size));
        let costs = corners.filter(|&at| land.field.is_open(at)).map(|at| {
            let overlap = |centre: Point, radius: Length| {
                if centre.is_within(radius, at) { (radius - centre.distance(at)).0 } else { 0 }
            };
            let rim = (0..8).map(|eighth| at + Heading::from_degrees(45 * eighth).times(yard + VERGE));
            let wet = rim.chain([at]).filter(|&spot| land.layout.terrain(spot).is_wet()).count() as i32;
            let camps: i32 = land.layout.camps.iter().map(|&camp| overlap(camp, CAMP + yard + VERGE)).sum();
            let sites: i32 = taken.iter().map(|&(site, radius)| overlap(site, radius + yard + VERGE)).sum();
            let crowding: i32 = siblings.iter().map(|&(site, apart)| overlap(site, apart)).sum();
            let off = (anchor.distance(at) - distance).0.abs();
            (2 * off + TILE * wet + 2 * camps + 40 * sites + 3 * crowding + rng.random_range(0..2 * TILE), at)
        });
        costs.min_by_key(|&(cost, _)| cost).map_or(anchor, |(_, at)| at)
    }

    /// Dries the ground, and takes away all that is on it. A camp in the way is struck whole.
    fn clear(&mut self, centre: Point, radius: Length) {
        let layout = &mut self.moor.land.layout;
        let struck =
            Vec::from_iter(layout.camps.extract_if(.., |camp| camp.is_within(radius + VERGE * 2, centre)));
        let is_clear =
            |at: Point| !at.is_within(radius, centre) && struck.iter().all(|camp| !camp.is_within(CAMP, at));
        layout.props.retain(|prop| is_clear(prop.at));
        self.moor.fixtures.retain(|fixture| is_clear(fixture.at));
        self.moor.sheep.retain(|sheep| is_clear(sheep.body.at));
        self.moor.land.layout.paint(centre, radius + VERGE * 2, |old| old.max(Terrain::Water));
        self.moor.land.layout.paint(centre, radius, |old| if old.is_wet() { Terrain::Sand } else { old });
    }

    fn clear_yard(&mut self, centre: Point, yard: Length) {
        self.clear(centre, yard + VERGE);
        let (foreground, props) = (centre + Heading::TO_VIEWER.times(yard + VERGE), &self.rules.props);
        let is_tall =
            |kind: &Id| props.get(kind).is_some_and(|kind| kind.obstacles.iter().any(|circle| circle.tall));
        let camps = Vec::from_iter(self.moor.land.layout.camps.iter().map(|&camp| (camp, CAMP)));
        let is_built =
            |at: Point| self.taken.iter().chain(&camps).any(|&(site, radius)| site.is_within(radius, at));
        let hides = |prop: &Prop| {
            prop.at.is_within(FOREGROUND + yard.percent(60), foreground)
                && is_tall(&prop.kind)
                && !is_built(prop.at)
        };
        self.moor.land.layout.props.retain(|prop| !hides(prop));
        self.moor.land.layout.paint(centre, yard, |_| Terrain::Dirt);
        self.taken.push((centre, yard));
    }

    fn build(&mut self, step: &ObjectiveStep, kind: &PieceKind, site: Point) {
        // Nothing stands straight in front, which is the way in.
        let round = |count: i32, radius: Length| {
            (0..count).map(move |place| {
                site + Heading::TO_VIEWER.rotated((360 * place + 180) / count).times(radius)
            })
        };
        self.braziers.extend(round(kind.braziers.0, kind.yard.percent(85)));
        let banners = round(kind.banners.0, kind.yard).map(|at| Prop::new("banner", at));
        let at =
            site - Heading::TO_VIEWER.times(kind.set_back.min(kind.yard - kind.radius).max(Length::ZERO));
        let base = kind.base.clone().map(|base| Prop::new(base, at));
        self.moor.land.layout.props.extend(banners.chain(base));
        self.add_piece(step, (at, Heading::TO_VIEWER), 0);
    }

    fn lay_road(&mut self, step: &ObjectiveStep, journey: &Journey, from: Point) {
        let to = self.find_site((from, journey.distance), END_YARD, &[]);
        let building = to - Heading::TO_VIEWER.times(END_SET_BACK);
        let camps = self.moor.land.layout.camps.iter().map(|&camp| (camp, CAMP + VERGE));
        let sites = self
            .taken
            .iter()
            .filter(|&&(site, _)| site != from)
            .map(|&(site, yard)| (site, yard + VERGE * 2));
        let avoid = Vec::from_iter(
            camps.chain(sites).chain([(building - Heading::TO_VIEWER.times(VERGE), END_YARD)]),
        );
        let mut road = Road::between(from, to, &self.moor.land.layout, &avoid);
        let radius = self.rules.pieces[&step.piece].radius;
        for along in (0..=road.length()).step_by(TILE as usize / 2) {
            self.clear(road.at(along), radius + VERGE);
            self.moor.land.layout.paint(road.at(along), ROAD_WIDTH, |_| Terrain::Dirt);
        }
        self.clear_yard(building, END_SET_BACK);
        self.moor.land.layout.props.push(Prop::new(journey.ends_at.clone(), building));

        let gap = radius.percent(FILE).0.min(road.length() / 2 / step.count.0.max(1));
        for along in (0..step.count.0).map(|place| place * gap) {
            self.add_piece(step, (road.at(along), road.at(along).heading_to(road.at(along + TILE))), along);
        }
        let ahead = road.length() - (step.count.0 - 1) * gap;
        road.pace = (ahead / journey.takes.0.max(1).cast_signed()).max(1);
        self.mission.roads.insert(step.id.clone(), road);
    }

    fn add_piece(&mut self, step: &ObjectiveStep, (at, facing): (Point, Heading), along: i32) {
        self.mission.pieces.push(Piece {
            kind: step.piece.clone(),
            step: step.id.clone(),
            fixture: FixtureId(0),
            body: Body::new(at, facing, self.rules.pieces[&step.piece].radius, 1),
            state: PieceState::Waiting,
            state_time: Ticks::ZERO,
            blows_taken: 0,
            used_for: Ticks::ZERO,
            held: Ticks::ZERO,
            along,
            knights: Vec::new(),
            is_manned: false,
            has_raised_alarm: false,
        });
    }
}
