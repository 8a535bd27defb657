//! The parts of the moor that never change: terrain, and what stands on it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::Terrain;
use crate::content::moor::MoorRules;
use crate::content::units::{Length, Speed, TILE};
use crate::sim::skirmish::{Field, Footing, Heading, Obstacle, Point};

/// A clump of reeds hides whatever is this near.
const COVER: Length = Length::tiles(0.75);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum PropKind {
    Oak,
    RustOak,
    Pine,
    Snag,
    Reeds,
    Boulder,
    Menhir,
    RuinX,
    RuinY,
    Pillar,
    Tent,
    Barrel,
    Banner,
    FenceX,
    FenceY,
    Ballista,
    /// The ground that a fire or a cage keeps for itself. The fixture draws it.
    Footprint,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Prop {
    pub kind: PropKind,
    pub at: Point,
}

impl Prop {
    /// The circles it blocks. A wall is a row of them.
    pub(super) fn obstacles(self) -> impl Iterator<Item = Obstacle> {
        use PropKind::*;
        let (radius, tall, count) = match self.kind {
            Reeds => (0.0, false, 0),
            Oak | RustOak | Menhir | Pillar => (0.24, true, 1),
            Pine => (0.3, true, 1),
            Snag | Barrel => (0.17, false, 1),
            Banner => (0.08, false, 1),
            Boulder | Ballista => (0.35, false, 1),
            Footprint => (0.27, false, 1),
            Tent => (0.6, true, 1),
            RuinX | RuinY => (0.2, true, 3),
            FenceX | FenceY => (0.12, false, 3),
        };
        let along = Heading::from_degrees(if matches!(self.kind, RuinY | FenceY) { 90 } else { 0 });
        (0..count).map(move |index| Obstacle {
            at: self.at + along.times(Length(TILE / 3 * (index - count / 2))),
            radius: Length::tiles(radius),
            tall,
        })
    }
}

/// What is saved of the land. The rest is worked out from it.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct LandLayout {
    /// Picks the variants and the small plants, which are the view's business.
    pub look: u32,
    /// Tiles along each side.
    pub size: u8,
    /// The terrain at each tile's top corner, by rows.
    pub corners: Vec<Terrain>,
    pub props: Vec<Prop>,
    pub camps: Vec<Point>,
    pub start: Point,
}

impl LandLayout {
    #[inline]
    pub(super) fn index(&self, x: i32, y: i32) -> Option<usize> {
        let size = i32::from(self.size);
        ((0..size).contains(&x) && (0..size).contains(&y)).then(|| (y * size + x) as usize)
    }

    /// The moor is an island: beyond the map, all is deep water.
    #[inline]
    pub fn corner(&self, x: i32, y: i32) -> Terrain {
        self.index(x, y).and_then(|index| self.corners.get(index)).copied().unwrap_or(Terrain::Deep)
    }

    /// The corners of one tile: top, right, left, bottom.
    #[inline]
    pub fn tile(&self, x: i32, y: i32) -> [Terrain; 4] {
        [self.corner(x, y), self.corner(x + 1, y), self.corner(x, y + 1), self.corner(x + 1, y + 1)]
    }

    pub fn terrain(&self, at: Point) -> Terrain {
        let (x, y) = at.nearest_corner();
        self.corner(x, y)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
#[serde(from = "LandLayout", into = "LandLayout")]
pub struct Land {
    pub layout: LandLayout,
    pub field: Field,
    reeds: Vec<Point>,
}

impl Land {
    pub fn is_cover(&self, at: Point) -> bool {
        self.reeds.iter().any(|clump| clump.is_within(COVER, at))
    }

    /// One tick's step at `speed`, less what water takes from it.
    pub(super) fn step_length(&self, speed: Speed, at: Point, rules: &MoorRules) -> Length {
        speed.step.percent(if self.field.is_wet(at) { rules.monster.water_speed.0 } else { 100 })
    }

    pub fn nearest_cover(&self, at: Point) -> Option<Point> {
        let reachable = self.reeds.iter().copied().filter(|&clump| self.field.is_open(clump));
        reachable.min_by_key(|clump| clump.distance_squared(at))
    }
}

impl From<LandLayout> for Land {
    fn from(layout: LandLayout) -> Self {
        let footing = |at| match layout.terrain(at) {
            Terrain::Deep => Footing::None,
            Terrain::Water => Footing::Wet,
            _ => Footing::Dry,
        };
        let obstacles = layout.props.iter().flat_map(|prop| prop.obstacles());
        let field = Field::new(layout.size.into(), footing, obstacles, layout.start);
        let reeds =
            layout.props.iter().filter(|prop| prop.kind == PropKind::Reeds).map(|prop| prop.at).collect();
        Self { layout, field, reeds }
    }
}

impl From<Land> for LandLayout {
    fn from(land: Land) -> Self {
        land.layout
    }
}
