//! The way that a step's pieces travel, and how it is found.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Terrain;
use crate::content::units::{Length, TILE};
use crate::sim::moor::LandLayout;
use crate::sim::skirmish::Point;

/// What a tile of road costs, and what each kind of bad ground adds.
const STRAIGHT: i32 = 10;
const DIAGONAL: i32 = 14;
const FORD: i32 = 20;
const CAUSEWAY: i32 = 90;
const TRESPASS: i32 = 300;
const SMOOTHINGS: usize = 6;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Road {
    /// A tile apart.
    pub points: Vec<Point>,
    /// The steps of [`Length`] that its travellers cover in a tick.
    pub(super) pace: i32,
}

impl Road {
    /// There is always a way, since a road can be built over water. It keeps out of the circles in `avoid` if it can.
    pub(super) fn between(from: Point, to: Point, layout: &LandLayout, avoid: &[(Point, Length)]) -> Self {
        let end = to.nearest_corner();
        let toll = |(x, y)| {
            let at = Point::at_corner(x, y);
            let ground = match layout.corner(x, y) {
                Terrain::Deep => CAUSEWAY,
                Terrain::Water => FORD,
                _ => 0,
            };
            ground
                + if avoid.iter().any(|&(centre, radius)| centre.is_within(radius, at)) {
                    TRESPASS
                } else {
                    0
                }
        };
        let steps = |&(x, y): &(i32, i32)| {
            let around = (0..9).map(move |index| (x + index % 3 - 1, y + index / 3 - 1));
            let on_map = around.filter(move |&next| next != (x, y) && layout.index(next.0, next.1).is_some());
            on_map.map(move |next| {
                (next, toll(next) + if next.0 == x || next.1 == y { STRAIGHT } else { DIAGONAL })
            })
        };
        let estimate = |&(x, y): &(i32, i32)| STRAIGHT * (x - end.0).abs().max((y - end.1).abs());
        let found =
            pathfinding::prelude::astar(&from.nearest_corner(), steps, estimate, |&corner| corner == end);
        let mut bends = found.map_or(vec![from, to], |(corners, _)| {
            corners.into_iter().map(|(x, y)| Point::at_corner(x, y)).collect()
        });
        for _ in 0..SMOOTHINGS {
            for index in 1..bends.len().saturating_sub(1) {
                bends[index] = (bends[index - 1] + bends[index] + bends[index + 1]).scaled(1, 3);
            }
        }
        let (mut points, mut last) = (vec![from], from);
        for bend in bends {
            while !last.is_within(Length(TILE), bend) {
                last = last.toward(bend, Length(TILE));
                points.push(last);
            }
        }
        points.push(to);
        Self { points, pace: 1 }
    }

    pub fn length(&self) -> i32 {
        (self.points.len() as i32 - 1).max(0) * TILE
    }

    pub fn at(&self, along: i32) -> Point {
        let along = along.clamp(0, self.length());
        let point =
            |index: i32| self.points.get(index as usize).or(self.points.last()).copied().unwrap_or_default();
        let (behind, ahead) = (point(along / TILE), point(along / TILE + 1));
        behind + (ahead - behind).scaled(along % TILE, TILE)
    }

    pub fn end(&self) -> Point {
        self.at(self.length())
    }
}
