//! Light as a tool: mirrors that turn the ray, flames that it lights, crystals, and false walls.

use super::level::tile_of;
use super::{Crypt, CryptFixture, CryptFixtureKind, TickContext};
use crate::content::crypt::CryptRules;
use crate::content::room::CrystalNeed;
use crate::content::units::{Length, TILE};
use crate::sim::Event;
use crate::sim::skirmish::{Heading, Point};

/// A ray this near a thing's middle meets it.
const TOUCH: Length = Length::tiles(0.5);
/// A lamp colours the crystals this near it.
pub const LAMP_REACH: Length = Length::tiles(3.2);
/// A ray leaves a wall from this far before it.
const OFF_THE_WALL: Length = Length::tiles(0.3);

/// The way that a mirror sends a ray on. It takes the ray to run along the nearest axis, so aiming need not be exact.
fn turned_by(mirror: &CryptFixture, heading: Heading) -> Heading {
    let Point { x, y } = heading.times(Length(TILE));
    let (x, y) = if x.abs() >= y.abs() { (x, 0) } else { (0, y) };
    Heading::of(if mirror.progress == 0 { Point::new(-y, -x) } else { Point::new(y, x) })
}

impl Crypt {
    /// The way on from a wall that is met just past `at`. A pillar turns nothing.
    pub(super) fn off_wall(&self, at: Point, heading: Heading) -> Option<Heading> {
        let Point { x, y } = heading.times(OFF_THE_WALL * 2);
        let is_wall = |offset| matches!(tile_of(at + offset), (x, y) if !self.floor.level.is_floor(x, y));
        match [Point::new(x, 0), Point::new(0, y), Point::new(x, y)].map(is_wall) {
            [true, false, _] => Some(Heading::of(Point::new(-x, y))),
            [false, true, _] => Some(Heading::of(Point::new(x, -y))),
            [.., is_corner] => is_corner.then_some(-heading),
        }
    }

    pub(super) fn bend_ray(
        &self,
        from: Point,
        to: Point,
        bounces: u8,
        rules: &CryptRules,
    ) -> Option<(Point, Heading)> {
        let heading = from.heading_to(to);
        let mirrors = self
            .floor
            .fixtures
            .iter()
            .filter(|fixture| fixture.kind == CryptFixtureKind::Mirror && fixture.at != from);
        let ahead = mirrors.filter(|mirror| heading.is_within(80, from.heading_to(mirror.at)));
        let met = ahead
            .filter_map(|mirror| Some((mirror.at.met_along(TOUCH, from, to)?, mirror)))
            .min_by_key(|(along, _)| *along);
        met.map(|(_, mirror)| (mirror.at, turned_by(mirror, heading))).or_else(|| {
            let before = to.toward(from, OFF_THE_WALL);
            (i32::from(bounces) < self.theme(rules).rule.bounces.0)
                .then(|| Some((before, self.off_wall(before, heading)?)))?
        })
    }

    pub(super) fn shine_ray(&mut self, from: Point, to: Point, bounces: u8, ctx: &mut TickContext) {
        for index in 0..self.floor.fixtures.len() {
            let CryptFixture { at, kind, done, .. } = self.floor.fixtures[index];
            if !at.is_within(from.distance(to) + TOUCH, from) || at.met_along(TOUCH, from, to).is_none() {
                continue;
            }
            match kind {
                CryptFixtureKind::SecretWall(_) if !done => self.open_secret(index, ctx),
                CryptFixtureKind::Crystal(CrystalNeed::Beam)
                    if !done && usize::from(bounces) >= self.mirrors_with(at) =>
                {
                    self.floor.fixtures[index].done = true;
                    ctx.events.push(Event::CrystalLit { at });
                }
                _ => self.kindle_within(at, Length::ZERO, ctx),
            }
        }
    }

    /// How many mirrors stand in the same room as `at`.
    fn mirrors_with(&self, at: Point) -> usize {
        let room = |at| self.floor.level.room_at(tile_of(at));
        self.floor
            .fixtures
            .iter()
            .filter(|fixture| fixture.kind == CryptFixtureKind::Mirror && room(fixture.at) == room(at))
            .count()
    }

    /// A healing flame that has burnt out stays out.
    pub(super) fn kindle_within(&mut self, centre: Point, radius: Length, ctx: &mut TickContext) {
        let cold = self
            .floor
            .fixtures
            .iter_mut()
            .filter(|flame| flame.done && flame.can_burn() && flame.at.is_within(radius, centre));
        for flame in cold.filter(|flame| !flame.heals()) {
            flame.done = false;
            ctx.events.push(Event::Lit { at: flame.at });
        }
    }

    /// Whether red, green and blue lamps shine on a spot.
    pub fn lamplight_at(&self, at: Point) -> [bool; 3] {
        [0, 1, 2].map(|channel| {
            let mut lamps = self
                .floor
                .fixtures
                .iter()
                .filter(|lamp| lamp.kind == CryptFixtureKind::Lamp(channel) && !lamp.done);
            lamps.any(|lamp| lamp.at.is_within(LAMP_REACH, at))
        })
    }

    /// Brings a room's crystals up to date with its lamps, and returns whether all are lit.
    pub(super) fn light_crystals(&mut self, chamber: usize, ctx: &mut TickContext) -> bool {
        let (area, mut are_lit) = (self.floor.level.rooms[self.floor.chambers[chamber].room].area, true);
        for index in 0..self.floor.fixtures.len() {
            let CryptFixture { at, kind: CryptFixtureKind::Crystal(need), done, .. } =
                self.floor.fixtures[index]
            else {
                continue;
            };
            if area.contains(tile_of(at)) {
                let is_lit =
                    if need == CrystalNeed::Beam { done } else { self.lamplight_at(at) == need.channels() };
                ctx.events.extend((is_lit && !done).then_some(Event::CrystalLit { at }));
                self.floor.fixtures[index].done = is_lit;
                are_lit &= is_lit;
            }
        }
        are_lit
    }

    pub(super) fn open_secret(&mut self, index: usize, ctx: &mut TickContext) {
        let CryptFixture { at, kind: CryptFixtureKind::SecretWall(wall), .. } = self.floor.fixtures[index]
        else {
            return;
        };
        self.floor.fixtures[index].done = true;
        self.floor.level.set_floor(wall, true);
        self.floor.rebuild_maps(&ctx.rules.crypt);
        self.floor.reveal_from(self.monster.body.at);
        ctx.events.push(Event::SecretFound { at });
    }
}
