//! The jobs on the raster crate, through the public API. Recording the draw list is part of the time.

use duskmaw_raster::{
    Atlas, Bitmap, BlockMap, BlockView, Color, DrawList, NightVision, Paint, Renderer, SimdLevel, Sprite,
    Tile, TileId,
};

use crate::jobs::{self, FACE, FACES_IN_SIGHT, FACTOR, FRAME, Work};
use crate::picture::Picture;
use crate::race::Runner;
use crate::scene::{Ground, Layer, Light, Look, SPACING, Scene, in_turn};

const SIZE: (u32, u32) = (FRAME.0 as u32, FRAME.1 as u32);

type Record<'a> = Box<dyn Fn(&mut DrawList, u32) + 'a>;

pub enum Task<'a> {
    Draw(Box<Atlas>, Record<'a>),
    Upscale(Bitmap),
}

pub struct Ours<'a> {
    task: Task<'a>,
    renderer: Renderer,
    list: DrawList,
    pub frame: Bitmap,
}

impl<'a> Ours<'a> {
    pub fn new(task: Task<'a>, (width, height): (usize, usize), level: SimdLevel) -> Self {
        let renderer = Renderer::new(level, 1).expect("the level is one that this CPU has");
        Self { task, renderer, list: DrawList::new(), frame: Bitmap::new(width as u32, height as u32) }
    }
}

impl Runner for Ours<'_> {
    fn start_from(&mut self, backdrop: &[u32]) {
        self.frame.pixels_mut().copy_from_slice(backdrop);
    }

    fn draw(&mut self, round: u32) {
        match &self.task {
            Task::Draw(atlas, record) => {
                self.list.clear();
                record(&mut self.list, round);
                self.renderer.render_over(&self.list, atlas, &mut self.frame);
            }
            Task::Upscale(source) => self.renderer.upscale(source, FACTOR as u32, &mut self.frame),
        }
    }
}

fn sprite(picture: &Picture) -> Sprite {
    Sprite::from_fn((picture.width as u32, picture.height as u32), (0, 0), |x, y| {
        color(picture, x, y).with_alpha((picture.at(x as usize, y as usize) >> 24) as u8)
    })
}

fn color(picture: &Picture, x: u32, y: u32) -> Color {
    Color::hex(picture.at(x as usize, y as usize))
}

pub fn task(work: &Work) -> Task<'_> {
    let mut atlas = Atlas::new();
    let light = |x, y| Color::hex(jobs::light_texel(x, y));
    let record: Record = match work {
        Work::Tiles(pictures) => {
            let tiles = add_tiles(&mut atlas, pictures);
            Box::new(move |list, _| list.ground(0, 0, SIZE, |x, y| tiles[jobs::tile_at(x, y)]))
        }
        Work::Sprites(sprites) => layer(&mut atlas, sprites),
        Work::Light => {
            let samples = Picture::from_fn((42, 25), |x, y| light(16 * x, 16 * y).to_u32());
            Box::new(move |list, _| {
                list.light(0, 0, SIZE, |x, y| color(&samples, x as u32 / 16, y as u32 / 16))
            })
        }
        Work::Upscale(source) => {
            return Task::Upscale(Bitmap::from_fn(SIZE.0, SIZE.1, |x, y| color(source, x, y)));
        }
        Work::Blocks(colors, side) => {
            let mut map = BlockMap::new(colors.width as u16, colors.height as u16);
            for (x, y) in places(colors.size()) {
                map.set_color(x, y, Some(Color::hex(colors.at(x, y))));
                map.set_corner(x, y, 0, light(x, y));
            }
            blocks(&mut atlas, map, *side)
        }
        Work::Faces(pictures) => {
            let (columns, rows) = FACES_IN_SIGHT;
            let mut map = BlockMap::new(columns as u16, rows as u16);
            let faces: Vec<_> =
                pictures.iter().map(|each| map.add_face("", |x, y| Some(color(each, x, y)))).collect();
            places((columns, rows))
                .for_each(|(x, y)| map.set_face(x, y, faces[jobs::tile_at(x as i32, y as i32)]));
            places((columns + 1, rows + 1))
                .for_each(|(x, y)| map.set_corner(x, y, 0, light(FACE * x, FACE * y)));
            blocks(&mut atlas, map, FACE)
        }
        Work::Night(day_factor) => {
            Box::new(|list, round| list.night_vision(NightVision::classic(*day_factor, round)))
        }
        Work::Dusk => {
            Box::new(|list, round| list.night_vision(NightVision::classic(jobs::dusk_at(round), round)))
        }
        Work::Frames(scene) => frames(&mut atlas, scene),
    };
    Task::Draw(Box::new(atlas), record)
}

fn places((columns, rows): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
    (0..rows).flat_map(move |y| (0..columns).map(move |x| (x, y)))
}

fn add_tiles(atlas: &mut Atlas, pictures: &[Picture]) -> Vec<TileId> {
    pictures.iter().map(|picture| atlas.add_tile("", Tile::from_fn(|x, y| color(picture, x, y)))).collect()
}

fn blocks(atlas: &mut Atlas, map: BlockMap, side: usize) -> Record<'static> {
    let map = atlas.add_block_map(map);
    Box::new(move |list, _| list.blocks(map, BlockView::new((0, 0), side as u8)))
}

fn layer<'a>(atlas: &mut Atlas, layer: &'a Layer) -> Record<'a> {
    let encode = |picture| match layer.look {
        Look::Shadow(color) => sprite(picture).into_shadow(Color::hex(color)),
        _ => sprite(picture),
    };
    let ids: Vec<_> = layer.pictures.iter().map(|picture| atlas.add_sprite("", encode(picture))).collect();
    let paint = match layer.look {
        Look::Scaled(percent) => Paint::new().scale(percent as u16),
        Look::Tinted(tint) => Paint::new().tint(Color::hex(tint)).opacity((tint >> 24) as u8),
        _ => Paint::new(),
    };
    Box::new(move |list, round| {
        let blits = in_turn(&layer.frames, round).iter();
        match &layer.look {
            Look::Lit(lights) => blits.zip(lights).for_each(|(&(index, x, y), ends)| {
                list.lit_sprite(ids[index], x, y, paint, ends.map(Color::hex))
            }),
            _ => blits.for_each(|&(index, x, y)| list.sprite_with(ids[index], x, y, paint)),
        }
    })
}

fn frames<'a>(atlas: &mut Atlas, scene: &'a Scene) -> Record<'a> {
    let tiles = add_tiles(atlas, &scene.diamonds);
    let tables: Vec<_> = scene.grounds.iter().map(|ground| TileTable::new(ground, &tiles)).collect();
    let layers: Vec<_> = scene.layers.iter().map(|each| layer(atlas, each)).collect();
    Box::new(move |list, round| {
        let (origin, table) = (in_turn(&scene.grounds, round).origin, in_turn(&tables, round));
        list.ground(origin.0, origin.1, SIZE, |x, y| table.tiles[table.index(x, y)]);
        layers.iter().for_each(|record| record(list, round));
        if !scene.lights.is_empty() {
            light(list, in_turn(&scene.lights, round));
        }
    })
}

fn light(list: &mut DrawList, Light { corner, samples }: &Light) {
    list.light_by_rows(*corner, SIZE, |(x, y), row| {
        let first = (y - corner.1) as usize / SPACING * samples.width + (x - corner.0) as usize / SPACING;
        row.iter_mut().zip(&samples.texels[first..]).for_each(|(slot, &sample)| *slot = Color::hex(sample));
    });
}

/// The tiles of a ground, row by row, as a game's map holds them.
struct TileTable {
    first: (i32, i32),
    columns: i32,
    tiles: Vec<TileId>,
}

impl TileTable {
    fn new(ground: &Ground, ids: &[TileId]) -> Self {
        let (mut first, mut last) = ((i32::MAX, i32::MAX), (i32::MIN, i32::MIN));
        for &(x, y, _) in &ground.tiles {
            (first, last) = ((first.0.min(x), first.1.min(y)), (last.0.max(x), last.1.max(y)));
        }
        let mut table = Self { first, columns: last.0 - first.0 + 1, tiles: Vec::new() };
        table.tiles = vec![ids[0]; table.index(last.0, last.1) + 1];
        for &(x, y, picture) in &ground.tiles {
            let index = table.index(x, y);
            table.tiles[index] = ids[picture];
        }
        table
    }

    fn index(&self, x: i32, y: i32) -> usize {
        ((y - self.first.1) * self.columns + x - self.first.0) as usize
    }
}
