//! The ground of the moor: its terrain, and what stands on it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::moor::MoorRules;
use crate::content::prop::{GroundOffset, PropKinds};
use crate::content::units::{Length, Speed, TILE};
use crate::content::{Id, Terrain};
use crate::sim::skirmish::{Field, Footing, Obstacle, Point};

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Prop {
    /// A key of `data/moor/props.json`. One whose mod is missing is not there until the mod returns.
    pub kind: Id,
    pub at: Point,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub burnt: bool,
}

impl Prop {
    pub fn new(kind: impl Into<Id>, at: Point) -> Self {
        Self { kind: kind.into(), at, burnt: false }
    }

    fn obstacles<'a>(&'a self, kinds: &'a PropKinds) -> impl Iterator<Item = Obstacle> {
        let circles = kinds.get(&self.kind).into_iter().flat_map(|kind| &kind.obstacles);
        circles.map(|circle| Obstacle {
            at: self.at + circle.at.into(),
            radius: circle.radius,
            tall: circle.tall,
        })
    }
}

impl From<GroundOffset> for Point {
    fn from(GroundOffset { x, y }: GroundOffset) -> Self {
        Self::new(x, y)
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

    pub(super) fn paint(&mut self, centre: Point, radius: Length, change: impl Fn(Terrain) -> Terrain) {
        let (middle_x, middle_y) = centre.nearest_corner();
        let span = radius.0 / TILE + 1;
        for y in middle_y - span..=middle_y + span {
            for x in middle_x - span..=middle_x + span {
                if let Some(index) =
                    self.index(x, y).filter(|_| centre.is_within(radius, Point::at_corner(x, y)))
                {
                    self.corners[index] = change(self.corners[index]);
                }
            }
        }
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
    /// The props that hide or burn, in order of `y`, so that those near a spot are found by two searches.
    growth: Vec<IndexedPlant>,
    widest_cover: Length,
}

#[derive(Debug, Clone, Copy)]
struct IndexedPlant {
    at: Point,
    /// Its index among the layout's props.
    prop: u32,
    cover: Option<Length>,
}

impl Land {
    /// Any layout will do, whether generated or fixed.
    pub fn new(layout: LandLayout, kinds: &PropKinds) -> Self {
        let footing = |at| match layout.terrain(at) {
            Terrain::Deep => Footing::None,
            Terrain::Water => Footing::Wet,
            _ => Footing::Dry,
        };
        let obstacles = layout.props.iter().flat_map(|prop| prop.obstacles(kinds));
        let field = Field::new(layout.size.into(), footing, obstacles, layout.start);
        let mut growth = Vec::from_iter((0..).zip(&layout.props).filter_map(|(index, prop)| {
            let kind = kinds.get(&prop.kind).filter(|kind| kind.cover.is_some() || kind.burns.is_some())?;
            Some(IndexedPlant { at: prop.at, prop: index, cover: kind.cover })
        }));
        growth.sort_by_key(|plant| plant.at.y);
        let widest_cover = growth.iter().filter_map(|plant| plant.cover).max().unwrap_or_default();
        Self { layout, field, growth, widest_cover }
    }

    /// Works out what a save leaves out.
    pub(super) fn restore(&mut self, kinds: &PropKinds) {
        *self = Self::new(self.layout.clone(), kinds);
    }

    fn is_unburnt(&self, plant: &IndexedPlant) -> bool {
        self.layout.props.get(plant.prop as usize).is_some_and(|prop| !prop.burnt)
    }

    fn growth_near(&self, at: Point, reach: Length) -> impl Iterator<Item = &IndexedPlant> {
        let row_at = |y: i32| self.growth.partition_point(|plant| plant.at.y < y);
        let rows = &self.growth[row_at(at.y - reach.0)..row_at(at.y + reach.0 + 1)];
        rows.iter().filter(move |plant| plant.at.is_within(reach, at) && self.is_unburnt(plant))
    }

    /// The index and place of each prop within `reach` that hides or burns, and is not yet burnt.
    pub(super) fn unburnt_near(&self, at: Point, reach: Length) -> Vec<(u32, Point)> {
        self.growth_near(at, reach).map(|plant| (plant.prop, plant.at)).collect()
    }

    /// Whether reeds, or whatever the region has in their place, hide this spot.
    pub fn is_cover(&self, at: Point) -> bool {
        self.growth_near(at, self.widest_cover)
            .any(|plant| plant.cover.is_some_and(|cover| plant.at.is_within(cover, at)))
    }

    /// One tick's step at `speed`, less what water takes from it.
    pub(super) fn step_length(&self, speed: Speed, at: Point, rules: &MoorRules) -> Length {
        speed.step.percent(if self.field.is_wet(at) { rules.monster.water_speed.0 } else { 100 })
    }

    pub fn nearest_cover(&self, at: Point) -> Option<Point> {
        let hiding = self.growth.iter().filter(|plant| plant.cover.is_some() && self.is_unburnt(plant));
        let reachable = hiding.filter(|plant| self.field.is_open(plant.at));
        reachable.min_by_key(|plant| (plant.at.distance_squared(at), plant.prop)).map(|plant| plant.at)
    }
}

/// A loaded land has nothing to stand on until it is restored, which needs the rules.
impl From<LandLayout> for Land {
    fn from(layout: LandLayout) -> Self {
        Self { layout, field: Field::default(), growth: Vec::new(), widest_cover: Length::ZERO }
    }
}

impl From<Land> for LandLayout {
    fn from(land: Land) -> Self {
        land.layout
    }
}
