//! Step 1: what one light gives to each tile.
//!
//! A light at the middle of a tile casts its lines from that tile. Anywhere else it casts them from the four
//! tiles whose middles surround it, each counting by its nearness, so its shadows glide as its brightness does.

use super::grid::{TileSet, WallMap};
use super::soften::Wide;
use super::{Light, LightMap, Rgb};
use crate::content::units::TILE;
use crate::sim::crypt::level::{Area, TileAt, tile_of};
use crate::sim::skirmish::Point;

/// Positions are counted in this many parts of a tile.
const FINE: i32 = 64;
/// A light's whole strength.
const FULL: u32 = 1 << 12;
const ORIGINS: [TileAt; 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

/// The sum of all lights on a tile, times [`FULL`] and not yet capped, so that any can be taken out again.
/// After the three channels comes how lit the tile is.
pub(super) type LightSum = [u64; 4];

#[inline]
pub(super) fn capped(sum: LightSum) -> Wide {
    sum.map(|channel| (channel / u64::from(FULL)).min(255) as u16)
}

/// All that decides which lines a light casts. While it moves within one cast key, they are not cast again.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct CastKey {
    /// The first of the four tiles around the light.
    base: TileAt,
    /// Which of them it casts from.
    origins: [bool; 4],
    radius: i32,
}

/// A light's place among the tiles.
pub(super) struct LightPlacement {
    pub cast_key: CastKey,
    /// From the middle of the base tile, in [`FINE`]ths.
    offset: (i32, i32),
    weights: [u32; 4],
}

impl LightPlacement {
    #[inline]
    pub fn of(light: &Light, grid: &WallMap) -> Self {
        let from_middle = light.at - Point::new(TILE / 2, TILE / 2);
        let (base, own) = (tile_of(from_middle), tile_of(light.at));
        let [x, y] = [from_middle.x, from_middle.y].map(|part| part.rem_euclid(TILE) * FINE / TILE);
        let weights = ORIGINS.map(|(right, down)| {
            let origin = (base.0 + right, base.1 + down);
            let is_open = !grid.is_wall(own) && !grid.is_wall(origin) && grid.line_is_clear(own, origin);
            let nearness = |along: i32, side: i32| if side == 1 { along } else { FINE - along } as u32;
            if is_open || origin == own { nearness(x, right) * nearness(y, down) } else { 0 }
        });
        let radius = light.radius.min(LightMap::MAX_RADIUS).into();
        let cast_key = CastKey { base, origins: weights.map(|weight| weight > 0), radius };
        Self { cast_key, offset: (x, y), weights }
    }
}

/// A tile that a light reaches.
#[derive(Debug, Clone, Copy)]
struct LitTile {
    index: u32,
    /// From the base tile.
    offset: (i8, i8),
    /// A bit for each origin whose line is clear.
    seen_from: u8,
    /// Of [`FULL`]: the weight of those origins, and the light that arrives.
    share: u16,
    strength: u16,
}

impl LitTile {
    #[inline]
    fn contribution(self, color: Rgb) -> LightSum {
        let [red, green, blue] = color.map(|channel| u64::from(channel) * u64::from(self.strength));
        [red, green, blue, if color == [0; 3] { 0 } else { 255 * u64::from(self.share) }]
    }
}

/// A light, and what it has added to the sums.
#[derive(Debug, Clone)]
pub(super) struct LightSource {
    pub light: Light,
    pub cast_key: CastKey,
    reach: Vec<LitTile>,
}

/// The lists of sources that have been put out, for new ones to fill: a moving light is cast anew at every tile.
#[derive(Debug, Clone, Default)]
pub(super) struct BufferPool(Vec<Vec<LitTile>>);

impl LightSource {
    /// Casts the lines, and adds nothing yet.
    #[inline]
    pub fn new(light: Light, cast_key: CastKey, grid: &WallMap, spares: &mut BufferPool) -> Self {
        let CastKey { base, origins, radius } = cast_key;
        let sees = |(x, y): TileAt, at: TileAt| {
            (at.0 - x).pow(2) + (at.1 - y).pow(2) <= radius * radius
                && (at == (x, y) || !grid.is_wall((x, y)))
                && grid.line_is_clear((x, y), at)
        };
        let mut reach = spares.0.pop().unwrap_or_default();
        reach.reserve(4 * (radius * radius + 1) as usize);
        for at in Self::bounds(cast_key).tiles() {
            let seen_from = (0..4).filter(|&origin| origins[origin]).fold(0, |bits, origin| {
                bits | u8::from(sees((base.0 + ORIGINS[origin].0, base.1 + ORIGINS[origin].1), at)) << origin
            });
            if seen_from != 0 {
                let offset = ((at.0 - base.0) as i8, (at.1 - base.1) as i8);
                reach.push(LitTile {
                    index: grid.index(at) as u32,
                    offset,
                    seen_from,
                    share: 0,
                    strength: 0,
                });
            }
        }
        Self { light, cast_key, reach }
    }

    /// No wall outside this matters to a light.
    pub fn bounds(CastKey { base: (x, y), radius, .. }: CastKey) -> Area {
        Area { x, y, w: 2, h: 2 }.grown(radius)
    }

    /// Replaces what it gave with what `light` gives, from a stance with the same cast key.
    ///
    /// At a distance `d`, the strength is `(1 − d² / (radius + 1)²)²`.
    #[inline]
    pub fn update(
        &mut self,
        light: Light,
        stance: &LightPlacement,
        sums: &mut [LightSum],
        touched: &mut TileSet,
    ) {
        let total: u32 = stance.weights.iter().sum();
        let shares: [u32; 16] = std::array::from_fn(|seen_from| {
            let origins = (0..4).filter(|origin| seen_from >> origin & 1 == 1);
            origins.map(|origin| stance.weights[origin]).sum::<u32>() * FULL / total
        });
        let edge = ((self.cast_key.radius + 1) * FINE).pow(2);
        let per_edge = (u64::from(FULL) << 32).div_ceil(edge as u64);
        for reach in &mut self.reach {
            let across = i32::from(reach.offset.0) * FINE - stance.offset.0;
            let down = i32::from(reach.offset.1) * FINE - stance.offset.1;
            let nearness = (((edge - across * across - down * down).max(0) as u64 * per_edge) >> 32) as u32;
            let (share, old) =
                (shares[usize::from(reach.seen_from & 15)], reach.contribution(self.light.color));
            (reach.share, reach.strength) =
                (share as u16, (nearness * nearness / FULL * share / FULL) as u16);
            let (sum, new) = (&mut sums[reach.index as usize], reach.contribution(light.color));
            *sum = std::array::from_fn(|lane| sum[lane] + new[lane] - old[lane]);
            touched.insert(reach.index as usize);
        }
        self.light = light;
    }

    /// Takes back all that it gave.
    #[inline]
    pub fn remove(mut self, sums: &mut [LightSum], touched: &mut TileSet, spares: &mut BufferPool) {
        for reach in self.reach.drain(..) {
            let (sum, old) = (&mut sums[reach.index as usize], reach.contribution(self.light.color));
            *sum = std::array::from_fn(|lane| sum[lane] - old[lane]);
            touched.insert(reach.index as usize);
        }
        spares.0.push(self.reach);
    }
}
