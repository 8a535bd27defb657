//! Smooths the rules' tile light for one frame: corners that meet are averaged, and pixels are interpolated between
//! them.

use super::fog::Fog;
use crate::raster::{Color, DrawList};
use crate::sim::crypt::level::{Area, Level, TileAt, tile_of};
use crate::sim::crypt::light::{LightMap, Rgb};
use crate::sim::skirmish::Point;
use crate::view::camera::Projection;

/// In dim light a channel is raised by this many 256ths, and by half as much once its peak reaches `KNEE`.
/// All three roll off together, or torchlight would turn walls yellow.
const EXPOSURE: u32 = 290;
const KNEE: u32 = 310;
/// The minimum light on a creature, so that it stays visible on a dark tile.
const MIN_CREATURE_LIGHT: Rgb = [104, 100, 112];
/// Tall things standing this far below the frame still reach into it.
const TALLEST: i32 = 96;

/// As the light kernels take it, where 128 changes nothing. `shown` is out of 255.
fn expose(light: Rgb, shown: u32) -> Rgb {
    let peak = u32::from(light.into_iter().max().unwrap_or(0));
    let gain = EXPOSURE * KNEE * shown / (255 * (KNEE + peak));
    light.map(|channel| (u32::from(channel) * gain / 256).min(255) as u8)
}

#[derive(Debug)]
pub(super) struct SmoothLight {
    /// The tiles that can show in the frame.
    pub area: Area,
    /// The part of `area` that lies inside the level.
    built: Area,
    /// For each of them and one more each way, the light at its top corner.
    corners: Vec<PackedLight>,
}

/// A level with its light map and fog of war.
#[derive(Clone, Copy)]
pub(super) struct LitLevel<'a> {
    pub level: &'a Level,
    pub light: &'a LightMap,
    pub fog: &'a Fog,
}

impl LitLevel<'_> {
    /// The mean of a tile's corners, which tints whatever stands on it.
    pub fn tint(self, (x, y): TileAt) -> Color {
        Color::from_channels(expose(self.light.tile(x, y), self.fog.shown((x, y)).into()))
    }

    pub fn tint_of_creature(self, at: Point) -> Color {
        let light = self.tint(tile_of(at)).channels();
        Color::from_channels(std::array::from_fn(|channel| light[channel].max(MIN_CREATURE_LIGHT[channel])))
    }

    /// Only floor counts, since a wall's tile is lit from both of its sides.
    fn corner(self, (x, y): TileAt, ambient: Rgb) -> Rgb {
        let around = [(x, y), (x - 1, y), (x - 1, y - 1), (x, y - 1)];
        let fog = around.map(|tile| u32::from(self.fog.shown(tile)));
        let max_shown = fog.into_iter().fold(0, u32::max);
        if max_shown == 0 {
            return [0; 3];
        }
        let (mut sum, mut floors, mut shown) = ([0; 3], 0, 0);
        for (corner, (x, y)) in
            around.into_iter().enumerate().filter(|&(_, (x, y))| self.level.is_floor(x, y))
        {
            let light = self.light.corner(x, y, corner);
            sum = std::array::from_fn(|channel| sum[channel] + u32::from(light[channel]));
            (floors, shown) = (floors + 1, shown + fog[corner]);
        }
        match floors {
            0 => expose(ambient, max_shown),
            _ => expose(sum.map(|channel| (channel / floors) as u8), shown / floors),
        }
    }
}

/// Where the top corner of a tile lies in the frame.
pub(super) fn top_corner(projection: &Projection, (x, y): TileAt) -> (i32, i32) {
    (projection.origin.0 + 32 * (x - y), projection.origin.1 + 16 * (x + y))
}

/// The tiles of `area` whose top corners lie within `margin` of the frame, row by row.
fn tiles_near(projection: &Projection, area: Area, margin: i32) -> impl Iterator<Item = TileAt> {
    (area.y..area.y + area.h).flat_map(move |y| {
        let right_of = |edge: i32| (edge - projection.origin.0 + 31).div_euclid(32) + y;
        let below = |edge: i32| (edge - projection.origin.1 + 15).div_euclid(16) - y;
        let first = right_of(-margin).max(below(-margin)).max(area.x);
        let end = right_of(projection.size.0 + margin)
            .min(below(projection.size.1 + TALLEST + margin))
            .min(area.x + area.w);
        (first..end).map(move |x| (x, y))
    })
}

/// A light with 16 bits to a channel, so that all three are weighed by one multiplication.
#[derive(Debug, Clone, Copy, Default)]
struct PackedLight(u64);

impl PackedLight {
    fn of([red, green, blue]: Rgb) -> Self {
        Self(u64::from(red) << 32 | u64::from(green) << 16 | u64::from(blue))
    }

    /// The weights must add up to 16.
    #[inline]
    fn mix<const COUNT: usize>(parts: [(Self, u64); COUNT]) -> Color {
        let sum = parts.iter().map(|(light, weight)| light.0 * weight).sum::<u64>() / 16;
        Color::rgb((sum >> 32) as u8, (sum >> 16) as u8, sum as u8)
    }
}

impl SmoothLight {
    pub fn new() -> Self {
        Self { area: Area::of_size((0, 0)), built: Area::of_size((0, 0)), corners: Vec::new() }
    }

    pub fn update(&mut self, lit: LitLevel, projection: &Projection) {
        let (right, bottom) = (projection.size.0, projection.size.1 + TALLEST);
        let tile = |pixel| tile_of(projection.ground(pixel));
        let (x, y) = (tile((0, 0)).0 - 3, tile((right, 0)).1 - 3);
        self.area = Area { x, y, w: tile((right, bottom)).0 + 3 - x, h: tile((0, bottom)).1 + 3 - y };
        let (ambient, (width, height)) = (lit.light.ambient(), lit.level.size());
        let [right, bottom] = [(x + self.area.w).min(width), (y + self.area.h).min(height)];
        self.built = Area { x: x.max(0), y: y.max(0), w: right - x.max(0), h: bottom - y.max(0) };
        self.corners.clear();
        self.corners.resize(((self.area.w + 1) * (self.area.h + 1)) as usize, PackedLight::default());
        for at in tiles_near(projection, Area { w: self.built.w + 1, h: self.built.h + 1, ..self.built }, 100)
        {
            let index = self.index(at);
            self.corners[index] = PackedLight::of(lit.corner(at, ambient));
        }
    }

    /// The tiles that can show, from the far ones to the near.
    pub fn tiles(&self, projection: &Projection) -> impl Iterator<Item = TileAt> {
        tiles_near(projection, self.built, 33)
    }

    #[inline]
    fn index(&self, (x, y): TileAt) -> usize {
        ((y - self.area.y) * (self.area.w + 1) + x - self.area.x) as usize
    }

    #[inline]
    fn at(&self, corner: TileAt) -> PackedLight {
        self.corners.get(self.index(corner)).copied().unwrap_or_default()
    }

    /// The light at the top corner of a tile.
    pub fn corner(&self, tile: TileAt) -> Color {
        PackedLight::mix([(self.at(tile), 16)])
    }

    pub fn mean_of_corners(&self, tile: TileAt) -> Color {
        self.within(tile, (2, 2))
    }

    /// The light so many quarters along each side of a tile.
    #[inline]
    fn within(&self, (x, y): TileAt, (along_x, along_y): (u64, u64)) -> Color {
        PackedLight::mix([
            (self.at((x, y)), (4 - along_x) * (4 - along_y)),
            (self.at((x + 1, y)), along_x * (4 - along_y)),
            (self.at((x, y + 1)), (4 - along_x) * along_y),
            (self.at((x + 1, y + 1)), along_x * along_y),
        ])
    }

    /// Lights all that is drawn so far as floor. The kernel's samples fall on quarters of a tile.
    pub fn light_floor(&self, list: &mut DrawList, projection: &Projection) {
        list.light_by_rows(projection.origin, projection.frame_size(), |(left, y), row| {
            let (first, down) = ((left - projection.origin.0) >> 4, (y - projection.origin.1) >> 3);
            for (sample, right) in row.iter_mut().zip(first..) {
                let (x, y) = (down + right, down - right);
                *sample = self.within((x >> 2, y >> 2), ((x & 3) as u64, (y & 3) as u64));
            }
        });
    }
}
