//! The rules' light, made smooth for one frame: corners that meet share their mean, and pixels lie between them.

use super::fog::Fog;
use crate::raster::{Color, DrawList};
use crate::sim::crypt::level::{Area, Level, TileAt, tile_of};
use crate::sim::crypt::light::{self, LightMap, Rgb};
use crate::sim::skirmish::Point;
use crate::view::camera::Lens;

/// In dim light a channel is raised by this many 256ths, and by half as much once its peak reaches `KNEE`.
/// All three roll off together, or torchlight would turn walls yellow.
const EXPOSURE: u32 = 290;
const KNEE: u32 = 310;
/// However dark its tile, a creature can be made out.
const LEAST_ON_CREATURE: Rgb = [104, 100, 112];
/// Tall things standing this far below the frame still reach into it.
const TALLEST: i32 = 96;

/// As the light kernels take it, where 128 changes nothing. `shown` is out of 255.
fn expose(light: Rgb, shown: u32) -> Rgb {
    let peak = u32::from(light.into_iter().max().unwrap_or(0));
    let gain = EXPOSURE * KNEE * shown / (255 * (KNEE + peak));
    light.map(|channel| (u32::from(channel) * gain / 256).min(255) as u8)
}

#[derive(Debug)]
pub(super) struct Shading {
    /// The tiles that can show in the frame.
    pub area: Area,
    /// For each of them and one more each way, the light at its top corner.
    corners: Vec<Rgb>,
}

/// The stone, its light and how much of it is known.
#[derive(Clone, Copy)]
pub(super) struct Ground<'a> {
    pub level: &'a Level,
    pub light: &'a LightMap,
    pub fog: &'a Fog,
}

impl Ground<'_> {
    /// The mean of a tile's corners, which tints whatever stands on it.
    pub fn tint(self, (x, y): TileAt) -> Color {
        Color::from_channels(expose(self.light.tile(x, y), self.fog.shown((x, y)).into()))
    }

    pub fn tint_of_creature(self, at: Point) -> Color {
        let light = self.tint(tile_of(at)).channels();
        Color::from_channels(std::array::from_fn(|channel| light[channel].max(LEAST_ON_CREATURE[channel])))
    }

    /// Only floor counts, since a wall's tile is lit from both of its sides.
    fn corner(self, (x, y): TileAt, ambient: Rgb) -> Rgb {
        let (mut sum, mut floors, mut shown, mut most_shown) = ([0; 3], 0, 0, 0);
        for (corner, (x, y)) in [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)].into_iter().enumerate() {
            let tile_shown = u32::from(self.fog.shown((x, y)));
            most_shown = most_shown.max(tile_shown);
            if self.level.is_floor(x, y) {
                let light = self.light.corner(x, y, corner);
                sum = std::array::from_fn(|channel| sum[channel] + u32::from(light[channel]));
                (floors, shown) = (floors + 1, shown + tile_shown);
            }
        }
        match floors {
            _ if most_shown == 0 => [0; 3],
            0 => expose(ambient, most_shown),
            _ => expose(sum.map(|channel| (channel / floors) as u8), shown / floors),
        }
    }
}

/// Where the top corner of a tile lies in the frame.
pub(super) fn top_corner(lens: &Lens, (x, y): TileAt) -> (i32, i32) {
    (lens.origin.0 + 32 * (x - y), lens.origin.1 + 16 * (x + y))
}

fn is_near_frame(lens: &Lens, tile: TileAt, margin: i32) -> bool {
    let (x, y) = top_corner(lens, tile);
    (-margin..lens.size.0 + margin).contains(&x) && (-margin..lens.size.1 + TALLEST + margin).contains(&y)
}

impl Shading {
    pub fn new() -> Self {
        Self { area: Area::of_size((0, 0)), corners: Vec::new() }
    }

    pub fn survey(&mut self, ground: Ground, lens: &Lens) {
        let (right, bottom) = (lens.size.0, lens.size.1 + TALLEST);
        let tile = |pixel| tile_of(lens.ground(pixel));
        let (x, y) = (tile((0, 0)).0 - 3, tile((right, 0)).1 - 3);
        self.area = Area { x, y, w: tile((right, bottom)).0 + 3 - x, h: tile((0, bottom)).1 + 3 - y };
        let (all, ambient) =
            (Area { w: self.area.w + 1, h: self.area.h + 1, ..self.area }, ground.light.ambient());
        self.corners.clear();
        self.corners.extend(
            all.tiles()
                .map(|at| if is_near_frame(lens, at, 100) { ground.corner(at, ambient) } else { [0; 3] }),
        );
    }

    /// The tiles that can show, from the far ones to the near.
    pub fn tiles(&self, lens: &Lens) -> impl Iterator<Item = TileAt> {
        self.area.tiles().filter(|&tile| is_near_frame(lens, tile, 33))
    }

    fn channels(&self, (x, y): TileAt) -> Rgb {
        let index = (y - self.area.y) * (self.area.w + 1) + x - self.area.x;
        self.corners.get(index as usize).copied().unwrap_or_default()
    }

    /// The light at the top corner of a tile.
    pub fn corner(&self, tile: TileAt) -> Color {
        Color::from_channels(self.channels(tile))
    }

    pub fn mean_of_corners(&self, (x, y): TileAt) -> Color {
        let corners = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|corner| self.channels(corner));
        Color::from_channels(light::mean(corners))
    }

    /// Lights all that is drawn so far as floor. The kernel's samples fall on quarters of a tile.
    pub fn light_floor(&self, list: &mut DrawList, lens: &Lens) {
        list.light(lens.origin.0, lens.origin.1, lens.frame_size(), |x, y| {
            let (right, down) = ((x - lens.origin.0) >> 4, (y - lens.origin.1) >> 3);
            let ((x, along_x), (y, along_y)) =
                [down + right, down - right].map(|quarters| (quarters >> 2, quarters & 3)).into();
            let [top, right, left, bottom] =
                [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)].map(|at| self.channels(at));
            let mix = |from: i32, to: i32, part: i32| from * (4 - part) + to * part;
            Color::from_channels(std::array::from_fn(|channel| {
                let edge = |from: Rgb, to: Rgb| mix(from[channel].into(), to[channel].into(), along_x);
                (mix(edge(top, right), edge(left, bottom), along_y) / 16) as u8
            }))
        });
    }
}
