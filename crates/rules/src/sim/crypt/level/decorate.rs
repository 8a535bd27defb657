//! Dresses carved stone: an image for every surface, then torches and overlays.

use std::collections::BTreeSet;

use rand::RngExt;
use rand::seq::SliceRandom;

use super::{Area, Level, Overlay, Sconce, TileAt, WallFace};
use crate::content::Id;
use crate::content::theme::{OverlayKind, Scatter, Theme, Weight};
use crate::sim::rng::{GameRng, happens, pick};

/// The frames of a face before this one are plain stone, fit to hang something on. The rest are features.
const PLAIN_FACES: u8 = 4;

pub(super) fn choose_images(level: &mut Level, theme: &Theme, rng: &mut GameRng) {
    let mut frame = |weights: &[Weight]| pick((0..).zip(weights.iter().copied()), rng).unwrap_or(0);
    for tile in &mut level.tiles {
        (tile.floor, tile.top) = (frame(&theme.floors), frame(&theme.tops));
        (tile.left, tile.right) = (frame(&theme.faces), frame(&theme.faces));
    }
}

pub(super) fn decorate(level: &mut Level, theme: &Theme, rng: &mut GameRng) {
    let mut dresser = Decorator { level, theme, rng, marked: BTreeSet::new() };
    for room in 0..dresser.level.rooms.len() {
        dresser.dress_walls(room);
    }
    dresser.dress_floor();
}

struct Decorator<'a> {
    level: &'a mut Level,
    theme: &'a Theme,
    rng: &'a mut GameRng,
    /// The floor tiles that have an overlay.
    marked: BTreeSet<TileAt>,
}

impl Decorator<'_> {
    fn dress_walls(&mut self, room: usize) {
        let level = &*self.level;
        let area = level.rooms[room].area;
        let mut faces: Vec<_> = (area.grown(1).tiles().filter(|&(x, y)| !level.is_floor(x, y)))
            .flat_map(|wall| WallFace::BOTH.map(|face| Sconce { wall, face, floor: face.before(wall) }))
            .filter(|site| area.contains(site.floor) && level.is_floor(site.floor.0, site.floor.1))
            .collect();
        faces.shuffle(self.rng);
        // Torches go first to the faces that are in plain sight, with wall to either side.
        faces.sort_by_key(|&site| !is_mid_wall(level, site));
        let first_sconce = level.sconces.len();
        for site in faces {
            let is_apart = |other: &Sconce| {
                (other.floor.0 - site.floor.0).abs() + (other.floor.1 - site.floor.1).abs()
                    >= self.theme.torch_spacing.0
            };
            let is_jamb =
                self.level.doorways.iter().any(|doorway| Area::around(doorway.at, 1).contains(site.wall));
            let others = &self.level.sconces[first_sconce..];
            if others.iter().all(is_apart) && (others.is_empty() || is_mid_wall(self.level, site)) {
                self.level.sconces.push(site);
                self.make_plain(site);
            } else if is_jamb {
                self.make_plain(site);
            } else if let Some(kind) = roll(&self.theme.wall_overlays, self.rng) {
                self.hang(kind, site);
            }
        }
    }

    fn make_plain(&mut self, Sconce { wall: (x, y), face, .. }: Sconce) {
        let tile = &mut self.level.tiles[(y * self.level.size.0 + x) as usize];
        *(if face == WallFace::Left { &mut tile.left } else { &mut tile.right }) %= PLAIN_FACES;
    }

    fn hang(&mut self, kind: &OverlayKind, site: Sconce) {
        // A face rises one pixel in two, so an even step along it keeps the overlay on its course.
        let down = self.stray(kind.stray.0 / 2);
        let side = if site.face == WallFace::Left { 1 } else { -1 };
        self.make_plain(site);
        self.add(&kind.name, site.wall, Some(site.face), (2 * down * side, down));
        if let Some(below) = &kind.below {
            // A fifth of a tile from the middle of the floor toward the wall.
            self.add(below, site.floor, None, ((2 * down + 6) * side, down - 3));
        }
    }

    fn dress_floor(&mut self) {
        for (x, y) in Area::of_size(self.level.size).tiles() {
            if self.level.is_floor(x, y)
                && let Some(kind) = roll(&self.theme.floor_overlays, self.rng)
                && !Area::around((x, y), 1).tiles().any(|at| self.marked.contains(&at))
            {
                // Beside a wall it keeps to the middle, so as not to reach out into the dark.
                let is_open = Area::around((x, y), 1).tiles().all(|(x, y)| self.level.is_floor(x, y));
                let stray = if is_open { kind.stray.0 } else { 0 };
                let offset = (self.stray(stray), self.stray(stray / 2));
                self.add(&kind.name, (x, y), None, offset);
            }
        }
    }

    fn stray(&mut self, most: i32) -> i8 {
        self.rng.random_range(-most..=most) as i8
    }

    fn add(&mut self, name: &Id, at: TileAt, face: Option<WallFace>, offset: (i8, i8)) {
        if face.is_none() {
            self.marked.insert(at);
        }
        self.level.overlays.push(Overlay { name: name.clone(), at, face, offset });
    }
}

fn roll<'a>(scatter: &'a Scatter, rng: &mut GameRng) -> Option<&'a OverlayKind> {
    let is_due = happens(scatter.share, rng);
    pick(scatter.kinds.iter().map(|kind| (kind, kind.weight)), rng).filter(|_| is_due)
}

/// Whether the wall runs on, flat, to both sides of a face.
fn is_mid_wall(level: &Level, Sconce { wall, floor, .. }: Sconce) -> bool {
    let along = (floor.1 - wall.1, floor.0 - wall.0);
    [-1, 1].into_iter().all(|way| {
        let is_floor = |(x, y): TileAt| level.is_floor(x + way * along.0, y + way * along.1);
        is_floor(floor) && !is_floor(wall)
    })
}
