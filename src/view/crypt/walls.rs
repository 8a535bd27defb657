//! Floors, walls and what lies or hangs on them.
//!
//! The far walls of a room stand at their full height, and fade while they hide anybody. Any other wall that
//! would hide floor is cut down to a kerb, and so is one inside a designed room, unless it bears a torch or an arch.

use super::flood::Flood;
use super::shading::{LitLevel, SmoothLight, top_corner};
use super::sheets::{LevelSheets, ThemeSheets};
use crate::art::{Art, SheetFrame, SheetId};
use crate::content::theme::ThemeRules;
use crate::raster::{Color, DrawList, Paint, TileId};
use crate::sim::crypt::CryptFixture;
use crate::sim::crypt::level::{Area, Axis, Level, TileAt, WallFace, tile_of};
use crate::view::camera::Projection;
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};

/// In pixels.
pub(super) const WALL_HEIGHT: i32 = 64;
pub(super) const LOW_WALL_HEIGHT: i32 = 12;
const BEFORE: [TileAt; 3] = [(1, 0), (0, 1), (1, 1)];
/// The tiles that a wall of full height covers.
const BEHIND: [TileAt; 6] = [(-1, 0), (0, -1), (-1, -1), (-2, -1), (-1, -2), (-2, -2)];
/// A kerb with light on both sides would pass for floor, so its top is darkened by this much.
const PARTITION_SHADE: f32 = 0.35;
const MIN_OPACITY: i32 = 70;
/// Walls that hide nothing are sorted this many rows further off, behind all that stands before them.
const FAR_BEHIND: i32 = 64;
/// The frames of a face that are bare in every theme. In the glass theme, the two before them are mirrors.
const BARE_FACES: [u8; 2] = [2, 3];

#[derive(Debug, Clone, Default)]
struct WallColumn {
    /// 0 for floor, and for rock that touches none.
    height: i32,
    hides_floor: bool,
    /// It is of full height, and hides neither floor nor kerb.
    is_far: bool,
    /// It is a kerb inside a designed room.
    is_partition: bool,
    /// It bears an arch on a room's near side, so its faces look away from the light.
    is_pier: bool,
    /// For each face, whether something hangs on it.
    is_hung: [bool; 2],
    overlays: Vec<(Option<WallFace>, SheetId, (i32, i32))>,
}

#[derive(Debug)]
pub(super) struct WallGrid {
    sheets: ThemeSheets,
    area: Area,
    columns: Vec<WallColumn>,
}

/// Draws the floor and the walls of one frame.
#[derive(Clone, Copy)]
pub(super) struct WallPainter<'a> {
    pub grid: &'a WallGrid,
    pub lit: LitLevel<'a>,
    pub shading: &'a SmoothLight,
    pub projection: &'a Projection,
    /// The feet of the characters that walls fade out for.
    pub keep_visible: &'a [(i32, i32)],
    pub flood: Option<Flood>,
}

/// The tiles to either side of each arch.
fn piers(fixtures: &[CryptFixture]) -> impl Iterator<Item = TileAt> {
    let arches = fixtures.iter().filter_map(|fixture| Some((tile_of(fixture.at), fixture.arch()?)));
    arches.flat_map(|((x, y), axis)| {
        [-1, 1].map(|way| if axis == Axis::X { (x + way, y) } else { (x, y + way) })
    })
}

impl WallGrid {
    pub fn new(
        level: &Level,
        fixtures: &[CryptFixture],
        level_sheets: &LevelSheets,
        themes: &ThemeRules,
    ) -> Self {
        let piers = Vec::from_iter(piers(fixtures));
        let area = Area::of_size(level.size());
        let column = |(x, y): TileAt| {
            let has_floor =
                |offsets: &[TileAt]| offsets.iter().any(|(right, down)| level.is_floor(x + right, y + down));
            let hides_floor = has_floor(&BEHIND);
            let faces_room =
                || BEFORE.iter().any(|(right, down)| level.room_at((x + right, y + down)).is_some());
            let is_partition = || {
                let mut designed = level.rooms.iter().filter(|room| room.design.is_some());
                designed.any(|room| room.area.grown(-1).contains((x, y)))
                    && level.sconces.iter().all(|sconce| sconce.wall != (x, y))
            };
            let height = match () {
                () if level.is_floor(x, y) => 0,
                () if piers.contains(&(x, y)) => WALL_HEIGHT,
                () if has_floor(&BEFORE) && (!hides_floor || faces_room() && !is_partition()) => WALL_HEIGHT,
                () if Area::around((x, y), 1).tiles().any(|(x, y)| level.is_floor(x, y)) => LOW_WALL_HEIGHT,
                () => 0,
            };
            let is_partition = height == LOW_WALL_HEIGHT && is_partition();
            let is_pier = piers.contains(&(x, y)) && hides_floor && !faces_room();
            WallColumn { height, hides_floor, is_partition, is_pier, ..WallColumn::default() }
        };
        let mut columns: Vec<_> = area.tiles().map(column).collect();
        let index = |(x, y): TileAt| (y * area.w + x) as usize;
        for (x, y) in area.tiles() {
            let behind =
                BEHIND.iter().map(|(right, down)| (x + right, y + down)).filter(|&at| area.contains(at));
            let hides_kerb = || behind.map(index).any(|at| columns[at].height == LOW_WALL_HEIGHT);
            let WallColumn { height, hides_floor, .. } = columns[index((x, y))];
            columns[index((x, y))].is_far = height == WALL_HEIGHT && !hides_floor && !hides_kerb();
        }
        let torches = level.sconces.iter().map(|sconce| (sconce.wall, sconce.face));
        let hangings = level.overlays.iter().filter_map(|overlay| Some((overlay.at, overlay.face?)));
        for (wall, face) in torches.chain(hangings) {
            columns[index(wall)].is_hung[face as usize] = true;
        }
        for overlay in &level.overlays {
            // A false wall may stand on what was dressed as floor, and nothing hangs on a kerb.
            if columns[index(overlay.at)].height != overlay.face.map_or(0, |_| WALL_HEIGHT) {
                continue;
            }
            let sheet = match overlay.face {
                Some(face) => level_sheets.on_wall.get(&overlay.name).map(|sheets| sheets[face as usize]),
                None => level_sheets.on_floor.get(&overlay.name).copied(),
            };
            let offset = (overlay.offset.0.into(), overlay.offset.1.into());
            columns[index(overlay.at)].overlays.extend(sheet.map(|sheet| (overlay.face, sheet, offset)));
        }
        Self { sheets: level_sheets.themes[themes.get_or_first(&level.theme).0], area, columns }
    }
}

impl WallPainter<'_> {
    fn column(&self, (x, y): TileAt) -> Option<&WallColumn> {
        let WallGrid { area, columns, .. } = self.grid;
        (self.lit.fog.shown((x, y)) > 0).then(|| &columns[(y * area.w + x) as usize])
    }

    fn height(&self, tile: TileAt) -> i32 {
        self.column(tile).map_or(0, |column| column.height)
    }

    fn columns(&self) -> impl Iterator<Item = (TileAt, &WallColumn)> {
        self.shading.tiles(self.projection).filter_map(|tile| Some((tile, self.column(tile)?)))
    }

    /// Draws it unlit. The light pass follows.
    pub fn draw_floor(&self, list: &mut DrawList, art: &mut Art) {
        let (sheet, darkness) = (self.grid.sheets.floor, art.tile(None));
        let floors: [TileId; 16] = std::array::from_fn(|frame| {
            let floor = art[sheet].cell(0, frame).body;
            match self.flood {
                Some(flood) => flood.cover(floor, art),
                None => art.tile(Some(floor)),
            }
        });
        // Where a wall fades, this shows through it.
        let footing = art.tile(Some(art[self.grid.sheets.top].cell(0, 0).body));
        list.ground(
            self.projection.origin.0,
            self.projection.origin.1,
            self.projection.frame_size(),
            |x, y| {
                let tile = self.lit.level.tile(x, y);
                if tile.is_floor && self.lit.fog.shown((x, y)) > 0 {
                    floors[usize::from(tile.floor)]
                } else if self
                    .column((x, y))
                    .is_some_and(|wall| wall.hides_floor && wall.height == WALL_HEIGHT)
                {
                    footing
                } else {
                    darkness
                }
            },
        );
    }

    pub fn draw_floor_overlays(&self, list: &mut DrawList, art: &Art) {
        let paint = self.flood.map_or(Paint::new(), Flood::sunken);
        self.floor_overlays(art).for_each(|(cell, (x, y))| list.sprite_with(cell.body, x, y, paint));
    }

    /// What shines by itself on the floor. Draw it after the light.
    pub fn draw_floor_glows(&self, list: &mut DrawList, art: &Art) {
        let glows = self.floor_overlays(art).filter_map(|(cell, at)| Some((cell.glow?, at)));
        glows.for_each(|(glow, (x, y))| list.sprite(glow, x, y));
    }

    fn floor_overlays(&self, art: &Art) -> impl Iterator<Item = (SheetFrame, (i32, i32))> {
        self.columns().flat_map(move |(tile, column)| {
            let (x, y) = top_corner(self.projection, tile);
            let lying = column.overlays.iter().filter(|(face, ..)| face.is_none());
            lying.map(move |&(_, sheet, (right, down))| (art[sheet].cell(0, 0), (x + right, y + 16 + down)))
        })
    }

    pub fn add_walls(&self, sprites: &mut SpriteQueue, art: &Art) {
        let sheets = &self.grid.sheets;
        for ((x, y), column) in self.columns().filter(|(_, column)| column.height > 0) {
            let (tile, (left, top)) = (self.lit.level.tile(x, y), top_corner(self.projection, (x, y)));
            let (paint, row) = self.paint_and_row((x, y));
            let role = if column.hides_floor { Role::Scenery } else { Role::Backdrop };
            let mut add = |cell, feet, light| {
                sprites.add_at_row(
                    WorldSprite { paint, light: Some(light), role, ..WorldSprite::new(cell, feet) },
                    row,
                )
            };
            for face in
                WallFace::BOTH.into_iter().filter(|face| self.height(face.before((x, y))) < column.height)
            {
                let (sheet, frame) = match (face, column.height) {
                    (WallFace::Left, WALL_HEIGHT) => (sheets.left, tile.left),
                    (WallFace::Left, _) => (sheets.left_low, tile.left),
                    (WallFace::Right, WALL_HEIGHT) => (sheets.right, tile.right),
                    (WallFace::Right, _) => (sheets.right_low, tile.right),
                };
                let frame =
                    if column.is_hung[face as usize] { BARE_FACES[usize::from(frame % 2)] } else { frame };
                let light = match column.is_pier {
                    true => [self.shading.corner((x, y)).mix(Color::BLACK, PARTITION_SHADE); 2],
                    false => self.light_on_face((x, y), face),
                };
                add(art[sheet].cell(0, frame.into()), (left, top + 32), light);
            }
            let shade = if column.is_partition { PARTITION_SHADE } else { 0.0 };
            add(
                art[sheets.top].cell(0, tile.top.into()),
                (left, top - column.height),
                self.light_on_top((x, y)).map(|light| light.mix(Color::BLACK, shade)),
            );
            for &(face, sheet, offset) in &column.overlays {
                face.inspect(|&face| {
                    self.add_wall_sprite(sprites, art[sheet].cell(0, 0), ((x, y), face), offset, None)
                });
            }
        }
    }

    /// Adds a sprite on a wall's face. It is lit and sorted with the wall, and fades with it unless it has its own
    /// paint.
    pub fn add_wall_sprite(
        &self,
        sprites: &mut SpriteQueue,
        cell: SheetFrame,
        (wall, face): (TileAt, WallFace),
        offset: (i32, i32),
        own: Option<Paint>,
    ) {
        let ((x, y), (paint, row)) = (self.foot_of(wall, face), self.paint_and_row(wall));
        let sprite = WorldSprite::new(cell, (x + offset.0, y + offset.1)).with_role(Role::Backdrop);
        // One row nearer, so that the next wall along does not cut off what juts out.
        let light = Some(self.light_on_face(wall, face));
        sprites.add_at_row(WorldSprite { paint: own.unwrap_or(paint), light, ..sprite }, row + 1);
    }

    /// The middle of the line where a face meets the floor.
    pub fn foot_of(&self, wall: TileAt, face: WallFace) -> (i32, i32) {
        let (x, y) = top_corner(self.projection, wall);
        (if face == WallFace::Left { x - 16 } else { x + 16 }, y + 24)
    }

    /// Faces that meet share the corner between them, so the light runs on from one to the next.
    fn light_on_face(&self, (x, y): TileAt, face: WallFace) -> [Color; 2] {
        let ends =
            if face == WallFace::Left { [(x, y + 1), (x + 1, y + 1)] } else { [(x + 1, y + 1), (x + 1, y)] };
        ends.map(|corner| self.shading.corner(corner))
    }

    /// The tips of a top lie over the middles of its neighbours, so taking their light leaves no step.
    fn light_on_top(&self, (x, y): TileAt) -> [Color; 2] {
        [[(x - 1, y), (x, y + 1)], [(x + 1, y), (x, y - 1)]].map(|beside| {
            let wall = beside.into_iter().find(|&tile| self.height(tile) > 0);
            self.shading.mean_of_corners(wall.unwrap_or((x, y)))
        })
    }

    fn paint_and_row(&self, wall: TileAt) -> (Paint, i32) {
        let (x, y) = top_corner(self.projection, wall);
        match self.column(wall) {
            Some(WallColumn { height: WALL_HEIGHT, hides_floor: true, .. }) => {
                (self.occlusion_fade((x, y + 16), 32), y + 16)
            }
            Some(WallColumn { is_far: true, .. }) => (Paint::new(), y + 16 - FAR_BEHIND),
            _ => (Paint::new(), y + 16),
        }
    }

    /// The paint of a tall object at `x`, `y`: the more it covers a character, the more transparent it is.
    pub fn occlusion_fade(&self, (x, y): (i32, i32), half_width: i32) -> Paint {
        let cover = self.keep_visible.iter().map(|feet| {
            let (aside, behind) = ((feet.0 - x).abs(), y - feet.1);
            (half_width + 36 - aside).min(2 * behind).min(WALL_HEIGHT + 36 - behind)
        });
        Paint::new().opacity((255 - 8 * cover.max().unwrap_or(0)).clamp(MIN_OPACITY, 255) as u8)
    }
}
