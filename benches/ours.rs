//! The jobs on the raster crate, through the public API. Recording the draw list is part of the time.

use duskmaw_raster::{
    Atlas, Bitmap, BlockMap, BlockView, Color, DrawList, NightVision, Paint, Renderer, SimdLevel, Sprite,
    Tile,
};

use crate::jobs::{self, FACTOR, FRAME, Job, PERCENT, Picture, SPRITE, Work};
use crate::race::Runner;

const SIZE: (u32, u32) = (FRAME.0 as u32, FRAME.1 as u32);

type Record<'a> = Box<dyn Fn(&mut DrawList, u32) + 'a>;

#[expect(clippy::large_enum_variant, reason = "there is only one for each job")]
pub enum Task<'a> {
    Draw(Atlas, Record<'a>),
    Upscale(Bitmap),
}

pub struct Ours<'a> {
    task: Task<'a>,
    renderer: Renderer,
    list: DrawList,
    frame: Bitmap,
}

impl<'a> Ours<'a> {
    pub fn new(task: Task<'a>, (width, height): (usize, usize), level: SimdLevel) -> Self {
        let renderer = Renderer::new(level, 1).expect("the level is one that this CPU has");
        Self { task, renderer, list: DrawList::new(), frame: Bitmap::new(width as u32, height as u32) }
    }
}

impl Runner for Ours<'_> {
    fn pixels(&mut self) -> &mut [u32] {
        self.frame.pixels_mut()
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

pub fn sprite(picture: &Picture) -> Sprite {
    Sprite::from_fn((picture.width as u32, picture.height as u32), (0, 0), |x, y| {
        color(picture, x, y).with_alpha((picture.at(x as usize, y as usize) >> 24) as u8)
    })
}

fn color(picture: &Picture, x: u32, y: u32) -> Color {
    Color::hex(picture.at(x as usize, y as usize))
}

pub fn task(job: &Job) -> Task<'_> {
    let mut atlas = Atlas::new();
    let light = |x, y| Color::from_channels(jobs::light_at(x, y));
    let record: Record = match &job.work {
        Work::Tiles(pictures) => {
            let add = |picture| atlas.add_tile("", Tile::from_fn(|x, y| color(picture, x, y)));
            let tiles: Vec<_> = pictures.iter().map(add).collect();
            Box::new(move |list, _| list.ground(0, 0, SIZE, |x, y| tiles[jobs::tile_at(x, y)]))
        }
        Work::Sprites(pictures, blits, size) => {
            let sprites: Vec<_> = pictures.iter().map(|each| atlas.add_sprite("", sprite(each))).collect();
            let paint = Paint::new().scale(if *size == SPRITE { 100 } else { PERCENT as u16 });
            Box::new(move |list, _| {
                blits.iter().for_each(|&(index, x, y)| list.sprite_with(sprites[index], x, y, paint))
            })
        }
        Work::Light => {
            let samples = Picture::from_fn((42, 25), |x, y| light(16 * x, 16 * y).to_u32());
            Box::new(move |list, _| {
                list.light(0, 0, SIZE, |x, y| color(&samples, x as u32 / 16, y as u32 / 16))
            })
        }
        Work::Upscale(source) => {
            return Task::Upscale(Bitmap::from_fn(SIZE.0, SIZE.1, |x, y| color(source, x, y)));
        }
        Work::Blocks(colors) => {
            let mut map = BlockMap::new(FRAME.0 as u16, FRAME.1 as u16);
            for (x, y) in (0..FRAME.1).flat_map(|y| (0..FRAME.0).map(move |x| (x, y))) {
                map.set_color(x, y, Some(Color::hex(colors.at(x, y))));
                map.set_corner(x, y, 0, light(x, y));
            }
            let map = atlas.add_block_map(map);
            Box::new(move |list, _| list.blocks(map, BlockView::new((0, 0), FACTOR as u8)))
        }
        Work::Night(day_factor) => {
            Box::new(|list, round| list.night_vision(NightVision::classic(day_factor(round), round)))
        }
    };
    Task::Draw(atlas, record)
}
