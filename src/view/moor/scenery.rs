//! Static scenery: the map's props, and the small plants and stones that are only decoration.

use super::sheets::MoorSheets;
use crate::art::{Art, SheetId};
use crate::content::Terrain;
use crate::content::units::TILE;
use crate::raster::{DrawList, Paint, Rect};
use crate::sim::moor::{LandLayout, PropKind};
use crate::sim::noise;
use crate::sim::skirmish::Point;
use crate::view::camera::{Projection, round};
use crate::view::depth_sort::{SpriteQueue, WorldSprite};
use crate::view::iso;

/// No prop or its shadow extends further than this from its base.
const REACH: i32 = 150;
/// A prop at least this tall fades when the monster is behind it.
const TALL: i32 = 60;
const TICKS_PER_SWAY: u32 = 14;

#[derive(Debug, Clone, Copy)]
struct SceneryProp {
    x: i32,
    y: i32,
    sheet: SheetId,
    /// A random number that picks the variant.
    variant: u16,
    sways: bool,
}

/// Both lists are sorted by row, so the part in view is found by two searches.
#[derive(Debug)]
pub(super) struct Scenery {
    flat: Vec<SceneryProp>,
    standing: Vec<SceneryProp>,
}

impl Scenery {
    pub fn new(layout: &LandLayout, sheets: &MoorSheets) -> Self {
        let root = |sheet, at: Point, sways| {
            let (x, y) = iso::project(at);
            SceneryProp {
                x: round(x),
                y: round(y),
                sheet,
                variant: noise::hash(layout.look, at.x, at.y) as u16,
                sways,
            }
        };
        let props = layout.props.iter().filter_map(|prop| {
            let sways = matches!(prop.kind, PropKind::Reeds | PropKind::Banner);
            Some(root(prop_sheet(prop.kind, sheets)?, prop.at, sways))
        });
        let mut scenery = Self { flat: Vec::new(), standing: props.collect() };
        // Two tries along each side of a tile.
        let side = 2 * i32::from(layout.size);
        for (column, row) in (0..side * side).map(|index| (index % side, index / side)) {
            let jitter = noise::hash(layout.look, column, row);
            let part = |cell: i32, bits: u32| cell * TILE / 2 + (bits % (TILE as u32 / 2)).cast_signed();
            let at = Point::new(part(column, jitter), part(row, jitter >> 12));
            let [top, right, left, bottom] = layout.tile(at.x / TILE, at.y / TILE);
            let (lowest, highest) =
                (top.min(right).min(left).min(bottom), top.max(right).max(left).max(bottom));
            let lushness = noise::rough(layout.look, column, row, 7);
            let roll = noise::hash(!layout.look, column, row) % 1000;
            match undergrowth(lowest, highest, lushness, roll, sheets) {
                Some(Undergrowth::Flat(sheet)) => scenery.flat.push(root(sheet, at, false)),
                Some(Undergrowth::Standing(sheet)) => scenery.standing.push(root(sheet, at, false)),
                None => {}
            }
        }
        scenery.flat.sort_by_key(|placed| placed.y);
        scenery.standing.sort_by_key(|placed| placed.y);
        scenery
    }

    pub fn draw_flat(&self, list: &mut DrawList, art: &Art, projection: &Projection) {
        for (placed, (x, y)) in in_view(&self.flat, projection, 24) {
            list.sprite(art[placed.sheet].cell(0, placed.variant.into()).body, x, y);
        }
    }

    pub fn add_standing(
        &self,
        sprites: &mut SpriteQueue,
        art: &Art,
        projection: &Projection,
        monster: (i32, i32),
        ticks: u32,
    ) {
        for (placed, feet) in in_view(&self.standing, projection, REACH) {
            let sheet = &art[placed.sheet];
            let ((width, height), anchor) = (sheet.size(), sheet.anchor());
            let bounds = Rect::new(feet.0 - anchor.0, feet.1 - anchor.1, width, height);
            if bounds.intersection(Rect::of_size(projection.frame_size())).is_empty() {
                continue;
            }
            // The wind crosses the moor from left to right, so neighbours sway nearly together.
            let gust = ticks.wrapping_add_signed(-placed.x / 3) / TICKS_PER_SWAY;
            let frame = if placed.sways { gust as usize } else { placed.variant.into() };
            let mut sprite = WorldSprite::new(sheet.cell(usize::from(placed.variant >> 8), frame), feet);
            if anchor.1 >= TALL {
                // How far, in pixels, the monster is inside the space that the prop hides.
                let behind = feet.1 - monster.1;
                let inside = (anchor.0 + 4 - (feet.0 - monster.0).abs()).min(behind).min(anchor.1 - behind);
                if inside > 0 {
                    sprite.paint = Paint::new().opacity((255 - 10 * inside).max(95) as u8);
                }
            }
            sprites.add(sprite);
        }
    }
}

fn in_view<'a>(
    sorted: &'a [SceneryProp],
    projection: &'a Projection,
    reach: i32,
) -> impl Iterator<Item = (&'a SceneryProp, (i32, i32))> {
    let row_at = |y: i32| sorted.partition_point(|placed| placed.y + projection.origin.1 < y);
    let rows = &sorted[row_at(-reach)..row_at(projection.size.1 + reach)];
    let placed =
        rows.iter().map(|placed| (placed, (placed.x + projection.origin.0, placed.y + projection.origin.1)));
    placed.filter(move |&(_, feet)| projection.is_visible(feet, reach))
}

fn prop_sheet(kind: PropKind, sheets: &MoorSheets) -> Option<SheetId> {
    let prop = &sheets.prop;
    Some(match kind {
        PropKind::Oak => prop.oak,
        PropKind::RustOak => prop.rust_oak,
        PropKind::Pine => prop.pine,
        PropKind::Snag => prop.snag,
        PropKind::Reeds => prop.reeds,
        PropKind::Boulder => prop.boulder,
        PropKind::Menhir => prop.menhir,
        PropKind::RuinX => prop.ruin_x,
        PropKind::RuinY => prop.ruin_y,
        PropKind::Pillar => prop.pillar,
        PropKind::Tent => prop.tent,
        PropKind::Barrel => prop.barrel,
        PropKind::Banner => prop.banner,
        PropKind::FenceX => prop.fence_x,
        PropKind::FenceY => prop.fence_y,
        PropKind::Ballista => prop.ballista,
        PropKind::Footprint => return None,
    })
}

enum Undergrowth {
    Flat(SheetId),
    Standing(SheetId),
}

/// What grows on a tile, given its lowest and highest terrain, how lush the land is there, and a roll of 1,000.
fn undergrowth(
    lowest: Terrain,
    highest: Terrain,
    lushness: i32,
    roll: u32,
    sheets: &MoorSheets,
) -> Option<Undergrowth> {
    use Terrain::{Dirt, Grass, Heath, Sand, Water};
    use Undergrowth::{Flat, Standing};
    let (prop, decal) = (&sheets.prop, &sheets.decal);
    Some(match (lowest, highest, lushness, roll) {
        (Water, Water, 520.., ..130) => Flat(decal.lily),
        (Sand | Dirt, _, _, ..45) => Flat(decal.pebbles),
        (Sand, _, _, 990..) => Standing(prop.stone),
        (Heath, _, 540.., ..420) | (Grass | Heath, Heath, _, ..45) => Standing(prop.heather),
        (Heath, _, ..400, ..200) => Flat(decal.bracken),
        (Heath, _, _, 900..950) => Flat(decal.cotton),
        (Heath, _, _, 950..962) => Standing(prop.gorse),
        (Grass, Grass, 620.., ..170) => Flat(decal.flowers),
        (Grass, _, ..380, 950..985) => Standing(prop.bush),
        (Grass | Heath, _, _, 500..680) => Flat(decal.tuft),
        (Grass | Heath, _, _, 990..999) => Standing(prop.stone),
        (Heath, _, _, 999) => Standing(prop.bones),
        _ => return None,
    })
}
