//! Static scenery: the map's props, and the small plants and stones that are only decoration.

use super::MoorScene;
use crate::art::ground::Landscape;
use crate::art::{Art, SheetFrame, SheetId, new_version};
use crate::content::moor::MoorRules;
use crate::content::prop::PropKind;
use crate::content::units::TILE;
use crate::content::{FileError, Id, Terrain};
use crate::raster::{DrawList, Paint, Rect};
use crate::sim::moor::{LandLayout, Moor};
use crate::sim::noise;
use crate::sim::skirmish::Point;
use crate::view::camera::{Projection, round};
use crate::view::canvas::Canvas;
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::iso;

/// No prop or its shadow extends further than this from its base.
const REACH: i32 = 200;
/// A prop at least this tall fades when the monster is behind it.
const TALL: i32 = 60;
/// One that is lower than this hides nobody.
const WAIST_HIGH: i32 = 22;
/// The camera can move this many pixels before the props near it are sought again.
const NEAR: i32 = 48;
const TICKS_PER_SWAY: u32 = 14;

#[derive(Debug, Clone, Copy)]
struct SceneryProp {
    x: i32,
    y: i32,
    sheet: SheetId,
    /// A random number that picks the variant.
    variant: u16,
    sways: bool,
    /// For one that can burn: its index among the land's props, and the sheet of its remains.
    fuel: Option<(u32, SheetId)>,
}

/// Both lists are sorted by row, so the part in view is found by two searches.
#[derive(Debug)]
pub(super) struct Scenery {
    flat: Vec<SceneryProp>,
    standing: Vec<SceneryProp>,
    ground: Option<Id>,
    version: u64,
    /// The standing props in a part of the world a little larger than the frame, and that part.
    near: Vec<SceneryProp>,
    near_to: Rect,
}

impl Scenery {
    pub fn new(moor: &Moor, rules: &MoorRules, art: &Art) -> Result<Self, FileError> {
        let (layout, region, kinds) = (&moor.land.layout, moor.region(rules), &rules.props);
        let (ground, undergrowth) = match moor.siege.as_ref().filter(|siege| siege.battle.is_in_village) {
            Some(_) => (&rules.siege_map.ground, &rules.siege_map.undergrowth),
            None => (&region.ground, &region.undergrowth),
        };
        let root = |sheet, at: Point| {
            let (x, y) = iso::project(at);
            let variant = noise::hash(layout.look, at.x, at.y) as u16;
            SceneryProp { x: round(x), y: round(y), sheet, variant, sways: false, fuel: None }
        };
        let mut scenery = Self {
            flat: Vec::new(),
            standing: Vec::new(),
            ground: ground.clone(),
            version: new_version(),
            near: Vec::new(),
            near_to: Rect::default(),
        };
        let burns = region.rule.wildfire.is_some();
        for (index, prop) in (0..).zip(&layout.props) {
            let Some(kind @ PropKind { sheet: Some(sheet), .. }) = kinds.get(&prop.kind) else { continue };
            let remains =
                kind.burns.as_ref().filter(|_| burns).map(|fuel| art.sheet(&fuel.remains)).transpose()?;
            let fuel = remains.map(|remains| (index, remains));
            scenery.standing.push(SceneryProp {
                sways: kind.sways,
                fuel,
                ..root(art.sheet(sheet)?, prop.at)
            });
        }
        let plants = undergrowth.iter().map(|plant| Ok((plant, art.sheet(&plant.sheet)?)));
        let plants = plants.collect::<Result<Vec<_>, FileError>>()?;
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
            let roll = (noise::hash(!layout.look, column, row) % 1000).cast_signed();
            if let Some(&(plant, sheet)) =
                plants.iter().find(|(plant, _)| plant.fits([lowest, highest], lushness, roll))
            {
                if plant.stands { &mut scenery.standing } else { &mut scenery.flat }.push(root(sheet, at));
            }
        }
        scenery.flat.sort_by_key(|placed| placed.y);
        scenery.standing.sort_by_key(|placed| placed.y);
        Ok(scenery)
    }

    /// Records the passes `ground` and `decals`, with all that lies still in them.
    pub fn draw_ground(&self, canvas: &mut Canvas, layout: &LandLayout, projection: &Projection, wave: u32) {
        let (land, (x, y), size) =
            (StillLand { scenery: self, layout }, projection.origin, projection.frame_size());
        canvas.ground.select(&self.ground, &mut canvas.art.atlas);
        canvas.list.pass("ground");
        if canvas.uses_kept {
            canvas.ground.draw(canvas.list, canvas.art, &land, ((x, y), size), wave);
            canvas.list.pass("decals");
        } else {
            let (terrain, atlas) = (&mut canvas.ground.terrain, &mut canvas.art.atlas);
            canvas.list.ground(x, y, size, |x, y| terrain.tile(atlas, layout.tile(x, y), x, y, wave));
            canvas.list.pass("decals");
            land.draw_still(canvas.list, canvas.art, Rect::of_size(size).offset(-x, -y));
        }
    }

    /// Queues the props that stand, and draws what fire has laid flat.
    pub fn add_standing(&mut self, sprites: &mut SpriteQueue, canvas: &mut Canvas, scene: &MoorScene) {
        let (art, projection, ticks) = (&*canvas.art, &scene.projection, scene.moor.age);
        let monster = projection.feet(&scene.moor.monster.body);
        let shown = Rect::of_size(projection.frame_size()).offset(-projection.origin.0, -projection.origin.1);
        if self.near_to.intersection(shown) != shown {
            self.near_to = shown.inset(-NEAR);
            self.near.clear();
            self.near.extend(overlapping(&self.standing, art, self.near_to));
        }
        for placed in self.near.iter().filter(|placed| placed.overlaps(art, shown)) {
            let remains = placed.remains(&scene.moor.land.layout);
            let placed = remains.as_ref().unwrap_or(placed);
            let feet = (placed.x + projection.origin.0, placed.y + projection.origin.1);
            let anchor = art[placed.sheet].anchor();
            // The wind crosses the moor from left to right, so neighbours sway nearly together.
            let gust = ticks.wrapping_add_signed(-placed.x / 3) / TICKS_PER_SWAY;
            let frame = if placed.sways { gust as usize } else { placed.variant.into() };
            let mut sprite = WorldSprite::new(SheetFrame { shadow: None, ..placed.cell(art, frame) }, feet);
            if anchor.1 < WAIST_HIGH && remains.is_some() {
                sprite.draw(canvas.list);
                continue;
            } else if anchor.1 < WAIST_HIGH {
                sprite.role = Role::Backdrop;
            } else if anchor.1 >= TALL {
                sprite.paint = fade_for_monster(anchor, feet, monster);
            }
            sprites.add(sprite);
        }
    }
}

/// The paint of something tall at `feet`, which thins as the monster goes behind it.
pub(super) fn fade_for_monster(anchor: (i32, i32), feet: (i32, i32), monster: (i32, i32)) -> Paint {
    // How far, in pixels, the monster is inside the space that it hides.
    let behind = feet.1 - monster.1;
    let inside = (anchor.0 + 4 - (feet.0 - monster.0).abs()).min(behind).min(anchor.1 - behind);
    if inside > 0 { Paint::new().opacity((255 - 10 * inside).max(95) as u8) } else { Paint::new() }
}

impl SceneryProp {
    /// What stands in its place, once it has burnt.
    fn remains(&self, layout: &LandLayout) -> Option<Self> {
        let (index, sheet) = self.fuel?;
        layout.props.get(index as usize)?.burnt.then_some(Self { sheet, sways: false, ..*self })
    }

    fn cell(&self, art: &Art, frame: usize) -> SheetFrame {
        art[self.sheet].cell(usize::from(self.variant >> 8), frame)
    }

    /// Whether its cell, which holds its shadow too, has any of these world pixels.
    fn overlaps(&self, art: &Art, part: Rect) -> bool {
        let ((width, height), anchor) = (art[self.sheet].size(), art[self.sheet].anchor());
        !Rect::new(self.x - anchor.0, self.y - anchor.1, width, height).intersection(part).is_empty()
    }
}

fn overlapping<'a>(
    sorted: &'a [SceneryProp],
    art: &'a Art,
    part: Rect,
) -> impl Iterator<Item = &'a SceneryProp> {
    let reach = part.inset(-REACH);
    let row_at = |y: i32| sorted.partition_point(|placed| placed.y < y);
    let rows = &sorted[row_at(reach.y)..row_at(reach.bottom())];
    rows.iter()
        .filter(move |placed| (reach.x..reach.right()).contains(&placed.x) && placed.overlaps(art, part))
}

struct StillLand<'a> {
    scenery: &'a Scenery,
    layout: &'a LandLayout,
}

impl Landscape for StillLand<'_> {
    fn version(&self) -> u64 {
        self.scenery.version
    }

    fn corners(&self, x: i32, y: i32) -> [Terrain; 4] {
        self.layout.tile(x, y)
    }

    /// The flat props, and then the shadows of the standing ones, which do not sway with them.
    fn draw_still(&self, list: &mut DrawList, art: &Art, part: Rect) {
        let flat = overlapping(&self.scenery.flat, art, part)
            .map(|placed| (placed, art[placed.sheet].cell(0, placed.variant.into()).body));
        let shadows = overlapping(&self.scenery.standing, art, part)
            .filter_map(|placed| Some((placed, placed.cell(art, placed.variant.into()).shadow?)));
        for (placed, id) in flat.chain(shadows) {
            if !art.atlas.sprite(id).bounds().offset(placed.x, placed.y).intersection(part).is_empty() {
                list.sprite(id, placed.x - part.x, placed.y - part.y);
            }
        }
    }
}
