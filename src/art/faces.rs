//! The faces of blocks, put together from `assets/block/` so that each joins its neighbours.

use std::collections::HashMap;

use crate::content::{FileError, Files};
use crate::raster::{BlockMap, Color, FaceId};

/// A texture covers four blocks by four.
const SIDE: u32 = 64;
/// How much darker a wall is than its rock, and what it is darkened toward.
const WALL_SHADE: (Color, f32) = (Color::hex(0x120e1e), 0.66);
/// How much of its rock's contrast a wall loses, so that it stays behind.
const WALL_BLUR: f32 = 0.4;
const LINE: Color = Color::hex(0x0e0b15);

/// What lies on one side of a block.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Neighbour {
    Sky,
    Hollow,
    /// Rock that changes nothing here.
    Solid,
    /// Rock beside rock, or a wall beside a wall, whose texture reaches raggedly over the border.
    Spreading(u8),
    /// Ground that nobody has seen, which reaches over the border as a fringe.
    Hidden,
}

/// All that a face depends on. Textures are counted from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FaceKey {
    pub rock: Option<u8>,
    pub wall: u8,
    /// The column and the row within the texture.
    pub part: (u8, u8),
    /// Left, right, above and below.
    pub beside: [Neighbour; 4],
    pub has_turf: bool,
    pub is_square: bool,
    /// The kind of room whose back wall covers the rock's.
    pub room: Option<u8>,
}

struct BlockTexture {
    name: String,
    texels: Vec<Option<Color>>,
    /// Its average colour, used when zoomed out.
    mean: Color,
}

impl BlockTexture {
    fn load(files: &Files, name: &str) -> Result<Self, FileError> {
        let path = format!("assets/block/{name}.png");
        let picture = files.picture(&path)?;
        if picture.dimensions() != (SIDE, SIDE) {
            return Err(files.error(&path, format!("must be {SIDE}x{SIDE} pixels")));
        }
        let texel =
            |&image::Rgba([red, green, blue, alpha]): &_| (alpha > 127).then(|| Color::rgb(red, green, blue));
        let texels: Vec<_> = picture.pixels().map(texel).collect();
        let mean = |channel: usize| {
            let values = texels.iter().flatten().map(|color| usize::from(color.channels()[channel]));
            (values.clone().sum::<usize>() / values.count().max(1)) as u8
        };
        Ok(Self { name: name.to_owned(), mean: Color::from_channels([0, 1, 2].map(mean)), texels })
    }

    fn at(&self, x: u32, y: u32) -> Option<Color> {
        self.texels[(y * SIDE + x) as usize]
    }
}

pub(crate) struct BlockFaces {
    textures: Vec<BlockTexture>,
    turf: BlockTexture,
    hidden: BlockTexture,
    /// A kind of room need not have one.
    rooms: Vec<Option<BlockTexture>>,
    cache: HashMap<FaceKey, FaceId>,
    /// By the row and the column within the texture.
    hidden_faces: [[Option<FaceId>; 4]; 4],
}

impl BlockFaces {
    pub fn load<'a>(
        files: &Files,
        rocks: impl Iterator<Item = &'a str>,
        rooms: impl Iterator<Item = &'a str>,
    ) -> Result<Self, FileError> {
        let room = |id| {
            let name = format!("room_{id}");
            files
                .exists(&format!("assets/block/{name}.png"))
                .then(|| BlockTexture::load(files, &name))
                .transpose()
        };
        Ok(Self {
            textures: rocks.map(|name| BlockTexture::load(files, name)).collect::<Result<_, _>>()?,
            turf: BlockTexture::load(files, "turf")?,
            hidden: BlockTexture::load(files, "hidden")?,
            rooms: rooms.map(room).collect::<Result<_, _>>()?,
            cache: HashMap::new(),
            hidden_faces: Default::default(),
        })
    }

    /// How many faces are cached.
    pub fn count(&self) -> usize {
        self.cache.len()
    }

    /// Call this with each new map.
    pub fn clear(&mut self) {
        self.cache.clear();
        self.hidden_faces = Default::default();
    }

    /// The average colour of a rock.
    pub fn color(&self, rock: u8) -> Color {
        self.textures[usize::from(rock)].mean
    }

    pub fn turf_color(&self) -> Color {
        self.turf.mean
    }

    pub fn room_color(&self, room: u8) -> Option<Color> {
        Some(self.room(room)?.mean)
    }

    fn room(&self, room: u8) -> Option<&BlockTexture> {
        self.rooms.get(usize::from(room))?.as_ref()
    }

    /// It depends on nothing but its place, so it gives nothing away.
    pub fn hidden_face(&mut self, (column, row): (u8, u8), map: &mut BlockMap) -> FaceId {
        let (hidden, [left, top]) = (&self.hidden, [column, row].map(|part| u32::from(part) * 16));
        *self.hidden_faces[usize::from(row)][usize::from(column)]
            .get_or_insert_with(|| map.add_face("hidden", |x, y| hidden.at(left + x, top + y).or(Some(LINE))))
    }

    pub fn face(&mut self, key: FaceKey, map: &mut BlockMap) -> FaceId {
        if let Some(&known) = self.cache.get(&key) {
            return known;
        }
        let name = &self.textures[usize::from(key.rock.unwrap_or(key.wall))].name;
        let name = if key.rock.is_some() { name.clone() } else { format!("{name} wall") };
        let face = map.add_face(name, |x, y| Some(self.fogged(key, x, y, self.texel(key, x, y)?)));
        self.cache.insert(key, face);
        face
    }

    /// Dissolves a texel into the hidden ground beside its block, with an ordered dither.
    fn fogged(&self, key: FaceKey, x: u32, y: u32, color: Color) -> Color {
        const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
        let depth =
            |side: usize, inward: u32| if key.beside[side] == Neighbour::Hidden { inward as i32 } else { 99 };
        let (across, down) = (depth(0, x).min(depth(1, 15 - x)), depth(2, y).min(depth(3, 15 - y)));
        // Cutting the corners turns the steps of the fog's edge into slopes.
        let depth = across.min(down).min(across + down - 14);
        let hidden =
            self.hidden.at(u32::from(key.part.0) * 16 + x, u32::from(key.part.1) * 16 + y).unwrap_or(LINE);
        match 2 * depth - BAYER[y as usize % 4][x as usize % 4] {
            ..-2 => hidden,
            -2..11 => color.mix(hidden, 0.55),
            _ => color,
        }
    }

    fn texel(&self, key: FaceKey, x: u32, y: u32) -> Option<Color> {
        let (u, v) = (u32::from(key.part.0) * 16 + x, u32::from(key.part.1) * 16 + y);
        let of = |texture: u8| self.textures[usize::from(texture)].at(u, v);
        // Each side, how far in from it this texel lies, and how ragged that side is here.
        let sides: [_; 4] = std::array::from_fn(|side| {
            let (inward, along) = [(x, v), (15 - x, v), (y, u), (15 - y, u)][side];
            (
                key.beside[side],
                inward,
                ((along / 3 + 23 * side as u32).pow(2).wrapping_mul(0x9e37_79b9) >> 13) % 3,
            )
        });
        let spreading = sides.iter().find_map(|&(beside, inward, ragged)| match beside {
            Neighbour::Spreading(other) if inward < 1 + 2 * ragged + (u + v) % 2 => Some(other),
            _ => None,
        });
        let stratum = spreading.unwrap_or(key.wall);
        let wall = key.room.and_then(|room| self.room(room)?.at(u, v)).unwrap_or_else(|| {
            of(stratum).unwrap_or(LINE).mix(self.color(stratum), WALL_BLUR).mix(WALL_SHADE.0, WALL_SHADE.1)
        });
        let Some(rock) = key.rock else {
            let shadow = sides
                .iter()
                .filter(|side| side.0 == Neighbour::Solid)
                .map(|side| 6_u32.saturating_sub(side.1))
                .max();
            let is_worn =
                sides.iter().any(|&(beside, inward, ragged)| beside == Neighbour::Sky && inward < 1 + ragged);
            return Some(wall.mix(LINE, 0.11 * shadow.unwrap_or(0) as f32)).filter(|_| !is_worn);
        };
        // Ore is brighter than its picture, so that it keeps its colour where no lamp is.
        let ore = of(rock).filter(|_| rock != key.wall).map(Color::channels);
        let ore = ore.map(|channels| {
            Color::from_channels(channels.map(|channel| channel.saturating_add(channel / 3)))
        });
        let color = ore.or(of(stratum)).unwrap_or(LINE);
        let color = self.turf.at(u, v).filter(|_| key.has_turf).unwrap_or(color);
        // How far it lies within each open side. What is walked on stays level.
        let depths = [0, 1, 2, 3].map(|side| match sides[side] {
            (Neighbour::Sky | Neighbour::Hollow, inward, ragged) => {
                inward as i32 - if side == 2 || key.is_square { 0 } else { ragged as i32 }
            }
            _ => 99,
        });
        let (across, down) = (depths[0].min(depths[1]), depths[2].min(depths[3]));
        match across.min(down).min(if key.is_square { 99 } else { across + down - 3 }) {
            ..0 => Some(wall.mix(LINE, 0.5)).filter(|_| !key.beside.contains(&Neighbour::Sky)),
            0 if key.has_turf && y < 3 => Some(color),
            0 if depths[2] == 0 => Some(color.mix(Color::WHITE, 0.24)),
            0 => Some(color.mix(LINE, 0.7)),
            1 if depths[2] == 1 || depths[0] == 1 => Some(color.mix(Color::WHITE, 0.12)),
            1 | 2 if depths[2] > 2 => Some(color.mix(LINE, 0.25)),
            _ => Some(color),
        }
    }
}
