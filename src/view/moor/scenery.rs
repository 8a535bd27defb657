//! Static scenery: the map's props, and the small plants and stones that are only decoration.

use super::sheets::Sheets;
use crate::art::{Art, SheetId};
use crate::content::Terrain;
use crate::content::units::TILE;
use crate::raster::{DrawList, Paint, Rect};
use crate::sim::moor::{Layout, PropKind};
use crate::sim::noise;
use crate::sim::skirmish::Point;
use crate::view::camera::{Lens, round};
use crate::view::figures::{Figure, Figures};
use crate::view::iso;

/// No prop or its shadow extends further than this from its base.
const REACH: i32 = 150;
/// A prop at least this tall fades when the monster is behind it.
const TALL: i32 = 60;
const TICKS_PER_SWAY: u32 = 14;

#[derive(Debug, Clone, Copy)]
struct Rooted {
    x: i32,
    y: i32,
    sheet: SheetId,
    /// A random number that picks the variant.
    chance: u16,
    sways: bool,
}

/// Both lists are sorted by row, so the part in view is found by two searches.
#[derive(Debug)]
pub(super) struct Scenery {
    flat: Vec<Rooted>,
    standing: Vec<Rooted>,
}

impl Scenery {
    pub fn grow(layout: &Layout, sheets: &Sheets) -> Self {
        let root = |sheet, at: Point, sways| {
            let (x, y) = iso::project(at);
            Rooted {
                x: round(x),
                y: round(y),
                sheet,
                chance: noise::hash(layout.look, at.x, at.y) as u16,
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
                Some(Growth::Flat(sheet)) => scenery.flat.push(root(sheet, at, false)),
                Some(Growth::Standing(sheet)) => scenery.standing.push(root(sheet, at, false)),
                None => {}
            }
        }
        scenery.flat.sort_by_key(|rooted| rooted.y);
        scenery.standing.sort_by_key(|rooted| rooted.y);
        scenery
    }

    pub fn draw_flat(&self, list: &mut DrawList, art: &Art, lens: &Lens) {
        for (rooted, (x, y)) in in_view(&self.flat, lens, 24) {
            list.sprite(art[rooted.sheet].cell(0, rooted.chance.into()).body, x, y);
        }
    }

    pub fn add_standing(
        &self,
        figures: &mut Figures,
        art: &Art,
        lens: &Lens,
        monster: (i32, i32),
        ticks: u32,
    ) {
        for (rooted, feet) in in_view(&self.standing, lens, REACH) {
            let sheet = &art[rooted.sheet];
            let ((width, height), anchor) = (sheet.size(), sheet.anchor());
            let bounds = Rect::new(feet.0 - anchor.0, feet.1 - anchor.1, width, height);
            if bounds.intersection(Rect::of_size(lens.frame_size())).is_empty() {
                continue;
            }
            // The wind crosses the moor from left to right, so neighbours sway nearly together.
            let gust = ticks.wrapping_add_signed(-rooted.x / 3) / TICKS_PER_SWAY;
            let frame = if rooted.sways { gust as usize } else { rooted.chance.into() };
            let mut figure = Figure::new(sheet.cell(usize::from(rooted.chance >> 8), frame), feet);
            if anchor.1 >= TALL {
                // How far, in pixels, the monster is inside the space that the prop hides.
                let behind = feet.1 - monster.1;
                let inside = (anchor.0 + 4 - (feet.0 - monster.0).abs()).min(behind).min(anchor.1 - behind);
                if inside > 0 {
                    figure.paint = Paint::new().opacity((255 - 10 * inside).max(95) as u8);
                }
            }
            figures.add(figure);
        }
    }
}

fn in_view<'a>(
    sorted: &'a [Rooted],
    lens: &'a Lens,
    reach: i32,
) -> impl Iterator<Item = (&'a Rooted, (i32, i32))> {
    let row_at = |y: i32| sorted.partition_point(|rooted| rooted.y + lens.origin.1 < y);
    let rows = &sorted[row_at(-reach)..row_at(lens.size.1 + reach)];
    let placed = rows.iter().map(|rooted| (rooted, (rooted.x + lens.origin.0, rooted.y + lens.origin.1)));
    placed.filter(move |&(_, feet)| lens.sees(feet, reach))
}

fn prop_sheet(kind: PropKind, sheets: &Sheets) -> Option<SheetId> {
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

enum Growth {
    Flat(SheetId),
    Standing(SheetId),
}

/// What grows on a tile, given its lowest and highest terrain, how lush the land is there, and a roll of 1,000.
fn undergrowth(
    lowest: Terrain,
    highest: Terrain,
    lushness: i32,
    roll: u32,
    sheets: &Sheets,
) -> Option<Growth> {
    use Growth::{Flat, Standing};
    use Terrain::{Dirt, Grass, Heath, Sand, Water};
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
