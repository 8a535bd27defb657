//! Floors, walls and what lies or hangs on them.
//!
//! The far walls of a room stand at their full height, and fade while they hide anybody. Any other wall that
//! would hide floor is cut down to a kerb.

use super::shading::{Ground, Shading, top_corner};
use super::sheets::{Masonry, StoneSheets};
use crate::art::{Art, Cell, SheetId};
use crate::content::theme::ThemeRules;
use crate::raster::{Color, DrawList, Paint, TileId};
use crate::sim::crypt::level::{Area, Face, Level, TileAt};
use crate::view::camera::Lens;
use crate::view::figures::{Figure, Figures};

/// In pixels.
pub(super) const WALL_HEIGHT: i32 = 64;
const KERB_HEIGHT: i32 = 12;
const BEFORE: [TileAt; 3] = [(1, 0), (0, 1), (1, 1)];
const FAINTEST: i32 = 70;
/// Walls that hide nothing are sorted this many rows further off, behind all that stands before them.
const FAR_BEHIND: i32 = 64;

#[derive(Debug, Clone, Default)]
struct Column {
    /// 0 for floor, and for rock that touches none.
    height: i32,
    hides_floor: bool,
    overlays: Vec<(Option<Face>, SheetId, (i32, i32))>,
}

#[derive(Debug)]
pub(super) struct Stone {
    sheets: StoneSheets,
    area: Area,
    columns: Vec<Column>,
}

/// Draws the floor and the walls of one frame.
#[derive(Clone, Copy)]
pub(super) struct Vault<'a> {
    pub stone: &'a Stone,
    pub ground: Ground<'a>,
    pub shading: &'a Shading,
    pub lens: &'a Lens,
    /// The feet of the characters that walls fade out for.
    pub watched: &'a [(i32, i32)],
}

impl Stone {
    pub fn new(level: &Level, masonry: &Masonry, themes: &ThemeRules) -> Self {
        let area = Area::of_size(level.size());
        let column = |(x, y): TileAt| {
            let has_floor =
                |offsets: &[TileAt]| offsets.iter().any(|(right, down)| level.is_floor(x + right, y + down));
            let hides_floor = has_floor(&[(-1, 0), (0, -1), (-1, -1), (-2, -1), (-1, -2), (-2, -2)]);
            let faces_room =
                || BEFORE.iter().any(|(right, down)| level.room_at((x + right, y + down)).is_some());
            let height = match () {
                () if level.is_floor(x, y) => 0,
                () if has_floor(&BEFORE) && (!hides_floor || faces_room()) => WALL_HEIGHT,
                () if Area::around((x, y), 1).tiles().any(|(x, y)| level.is_floor(x, y)) => KERB_HEIGHT,
                () => 0,
            };
            Column { height, hides_floor, overlays: Vec::new() }
        };
        let mut columns: Vec<_> = area.tiles().map(column).collect();
        for overlay in &level.overlays {
            let sheet = match overlay.face {
                Some(face) => masonry.on_wall.get(&overlay.name).map(|sheets| sheets[face as usize]),
                None => masonry.on_floor.get(&overlay.name).copied(),
            };
            let offset = (overlay.offset.0.into(), overlay.offset.1.into());
            columns[(overlay.at.1 * area.w + overlay.at.0) as usize]
                .overlays
                .extend(sheet.map(|sheet| (overlay.face, sheet, offset)));
        }
        Self { sheets: masonry.themes[themes.get_or_first(&level.theme).0], area, columns }
    }
}

impl Vault<'_> {
    fn column(&self, (x, y): TileAt) -> Option<&Column> {
        let Stone { area, columns, .. } = self.stone;
        (self.ground.fog.shown((x, y)) > 0).then(|| &columns[(y * area.w + x) as usize])
    }

    fn height(&self, tile: TileAt) -> i32 {
        self.column(tile).map_or(0, |column| column.height)
    }

    fn columns(&self) -> impl Iterator<Item = (TileAt, &Column)> {
        self.shading.tiles(self.lens).filter_map(|tile| Some((tile, self.column(tile)?)))
    }

    /// Draws it unlit. The light pass follows.
    pub fn draw_floor(&self, list: &mut DrawList, art: &mut Art) {
        let (sheet, darkness) = (self.stone.sheets.floor, art.tile(None));
        let floors: [TileId; 16] =
            std::array::from_fn(|frame| art.tile(Some(art[sheet].cell(0, frame).body)));
        list.ground(self.lens.origin.0, self.lens.origin.1, self.lens.frame_size(), |x, y| {
            let tile = self.ground.level.tile(x, y);
            if tile.is_floor && self.ground.fog.shown((x, y)) > 0 {
                floors[usize::from(tile.floor)]
            } else {
                darkness
            }
        });
    }

    pub fn draw_floor_overlays(&self, list: &mut DrawList, art: &Art) {
        for (tile, column) in self.columns() {
            let (x, y) = top_corner(self.lens, tile);
            for &(_, sheet, (right, down)) in column.overlays.iter().filter(|(face, ..)| face.is_none()) {
                list.sprite(art[sheet].cell(0, 0).body, x + right, y + 16 + down);
            }
        }
    }

    pub fn add_walls(&self, figures: &mut Figures, art: &Art) {
        let sheets = &self.stone.sheets;
        for ((x, y), column) in self.columns().filter(|(_, column)| column.height > 0) {
            let (tile, (left, top)) = (self.ground.level.tile(x, y), top_corner(self.lens, (x, y)));
            let (paint, row) = self.paint_and_row((x, y));
            let mut add = |cell, feet, light| {
                figures.add_at_row(Figure { paint, light: Some(light), ..Figure::new(cell, feet) }, row)
            };
            for face in Face::BOTH.into_iter().filter(|face| self.height(face.before((x, y))) < column.height)
            {
                let (sheet, frame) = match (face, column.height) {
                    (Face::Left, WALL_HEIGHT) => (sheets.left, tile.left),
                    (Face::Left, _) => (sheets.left_low, tile.left),
                    (Face::Right, WALL_HEIGHT) => (sheets.right, tile.right),
                    (Face::Right, _) => (sheets.right_low, tile.right),
                };
                add(art[sheet].cell(0, frame.into()), (left, top + 32), self.light_on_face((x, y), face));
            }
            add(
                art[sheets.top].cell(0, tile.top.into()),
                (left, top - column.height),
                self.light_on_top((x, y)),
            );
            for &(face, sheet, offset) in &column.overlays {
                face.inspect(|&face| self.hang(figures, art[sheet].cell(0, 0), ((x, y), face), offset, None));
            }
        }
    }

    /// Adds a sprite on a wall's face. It is lit and sorted with the wall, and fades with it unless it has its own
    /// paint.
    pub fn hang(
        &self,
        figures: &mut Figures,
        cell: Cell,
        (wall, face): (TileAt, Face),
        offset: (i32, i32),
        own: Option<Paint>,
    ) {
        let ((x, y), (paint, row)) = (self.foot_of(wall, face), self.paint_and_row(wall));
        let figure = Figure::new(cell, (x + offset.0, y + offset.1));
        // One row nearer, so that the next wall along does not cut off what juts out.
        let light = Some(self.light_on_face(wall, face));
        figures.add_at_row(Figure { paint: own.unwrap_or(paint), light, ..figure }, row + 1);
    }

    /// The middle of the line where a face meets the floor.
    pub fn foot_of(&self, wall: TileAt, face: Face) -> (i32, i32) {
        let (x, y) = top_corner(self.lens, wall);
        (if face == Face::Left { x - 16 } else { x + 16 }, y + 24)
    }

    /// Faces that meet share the corner between them, so the light runs on from one to the next.
    fn light_on_face(&self, (x, y): TileAt, face: Face) -> [Color; 2] {
        let ends =
            if face == Face::Left { [(x, y + 1), (x + 1, y + 1)] } else { [(x + 1, y + 1), (x + 1, y)] };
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
        let (x, y) = top_corner(self.lens, wall);
        match self.column(wall) {
            Some(Column { height: WALL_HEIGHT, hides_floor: true, .. }) => {
                (self.veil((x, y + 16), 32), y + 16)
            }
            Some(Column { height: WALL_HEIGHT, .. }) => (Paint::new(), y + 16 - FAR_BEHIND),
            _ => (Paint::new(), y + 16),
        }
    }

    /// The paint of a tall object at `x`, `y`: the more it covers a character, the more transparent it is.
    pub fn veil(&self, (x, y): (i32, i32), half_width: i32) -> Paint {
        let cover = self.watched.iter().map(|feet| {
            let (aside, behind) = ((feet.0 - x).abs(), y - feet.1);
            (half_width + 36 - aside).min(2 * behind).min(WALL_HEIGHT + 36 - behind)
        });
        Paint::new().opacity((255 - 8 * cover.max().unwrap_or(0)).clamp(FAINTEST, 255) as u8)
    }
}
