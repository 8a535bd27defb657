//! Files speak of tiles, seconds and percent. The rules count in whole numbers, so that every machine agrees.
//!
//! Saves use these units too. Each is written within the limits that it is read by, so whatever is saved can be loaded.

use std::ops::{Add, Mul, RangeInclusive, Sub};

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Steps of [`Length`] along one side of a tile.
pub const TILE: i32 = 4096;
pub const TICKS_PER_SECOND: u32 = 60;

fn within(value: f64, range: RangeInclusive<f64>, unit: &str) -> Result<f64, String> {
    if range.contains(&value) {
        Ok(value)
    } else {
        Err(format!("{value} is outside {} to {} {unit}", range.start(), range.end()))
    }
}

/// A distance over the ground, written in tiles.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64", into = "f64")]
pub struct Length(pub i32);

impl Length {
    pub const ZERO: Self = Self(0);
    const LONGEST_TILES: f64 = 64.0;

    /// Rounds once, where it is written, so no fraction reaches the rules.
    #[inline]
    pub const fn tiles(tiles: f64) -> Self {
        Self((tiles * TILE as f64 + 0.5) as i32)
    }

    #[inline]
    pub fn percent(self, percent: i32) -> Self {
        Self(percent_of(self.0, percent))
    }

    pub fn in_tiles(self) -> f32 {
        self.0 as f32 / TILE as f32
    }
}

impl TryFrom<f64> for Length {
    type Error = String;
    fn try_from(tiles: f64) -> Result<Self, String> {
        within(tiles, 0.0..=Self::LONGEST_TILES, "tiles").map(Self::tiles)
    }
}

impl From<Length> for f64 {
    fn from(length: Length) -> f64 {
        (f64::from(length.0) / f64::from(TILE)).clamp(0.0, Length::LONGEST_TILES)
    }
}

impl Add for Length {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Length {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

impl Mul<i32> for Length {
    type Output = Self;
    #[inline]
    fn mul(self, times: i32) -> Self {
        Self(self.0 * times)
    }
}

/// The distance covered in one tick, written in tiles a second.
#[derive(Debug, Clone, Copy, Deserialize, JsonSchema)]
#[serde(try_from = "f64")]
pub struct Speed {
    pub step: Length,
}

impl TryFrom<f64> for Speed {
    type Error = String;
    fn try_from(speed: f64) -> Result<Self, String> {
        let speed = within(speed, 0.1..=20.0, "tiles a second")?;
        Ok(Self { step: Length::tiles(speed / f64::from(TICKS_PER_SECOND)) })
    }
}

/// A span of game time, written in seconds.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "f64", into = "f64")]
pub struct Ticks(pub u32);

impl Ticks {
    pub const ZERO: Self = Self(0);
    const LONGEST_SECONDS: f64 = 36_000.0;
    const LONGEST: Self = Self::seconds(Self::LONGEST_SECONDS);

    pub const fn seconds(seconds: f64) -> Self {
        Self((seconds * TICKS_PER_SECOND as f64 + 0.5) as u32)
    }

    pub fn from_millis(millis: i32) -> Self {
        Self(millis.max(0).unsigned_abs() * TICKS_PER_SECOND / 1000)
    }

    #[inline]
    pub fn is_running(self) -> bool {
        self.0 > 0
    }

    pub fn count_up(&mut self) {
        *self = *self + Self(1);
    }

    /// Takes one tick off, and returns whether that was the last.
    #[inline]
    pub fn count_down(&mut self) -> bool {
        let was_last = self.0 == 1;
        self.0 = self.0.saturating_sub(1);
        was_last
    }

    #[inline]
    pub fn percent(self, percent: i32) -> Self {
        Self(percent_of(self.0 as i32, percent).unsigned_abs()).min(Self::LONGEST)
    }

    /// Whether something that repeats at this interval happens at `now`.
    #[inline]
    pub fn divides(self, now: u32) -> bool {
        now.is_multiple_of(self.0.max(1))
    }

    /// How much of `whole` this is, from 0 to 1. For drawing only.
    pub fn share_of(self, whole: Self) -> f32 {
        (self.0 as f32 / whole.0.max(1) as f32).min(1.0)
    }
}

impl TryFrom<f64> for Ticks {
    type Error = String;
    fn try_from(seconds: f64) -> Result<Self, String> {
        within(seconds, 0.0..=Self::LONGEST_SECONDS, "seconds").map(Self::seconds)
    }
}

impl From<Ticks> for f64 {
    fn from(ticks: Ticks) -> f64 {
        f64::from(ticks.min(Ticks::LONGEST).0) / f64::from(TICKS_PER_SECOND)
    }
}

/// Stops at the longest span that a file can hold.
impl Add for Ticks {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0).min(Self::LONGEST)
    }
}

/// Stops at zero.
impl Sub for Ticks {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// This tick's part of something that comes at `rate` a second, with no remainder lost.
pub fn share_of_second(rate: i32, age: u32) -> i32 {
    let (tick, second) = ((age % TICKS_PER_SECOND).cast_signed(), TICKS_PER_SECOND.cast_signed());
    rate * (tick + 1) / second - rate * tick / second
}

#[inline]
pub fn percent_of(value: i32, percent: i32) -> i32 {
    const LIMIT: i64 = 1 << 24;
    (i64::from(value) * i64::from(percent) / 100).clamp(-LIMIT, LIMIT) as i32
}

/// A whole number from 0 to `MAX`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "i32", into = "i32")]
pub struct UpTo<const MAX: i32>(pub i32);

pub type Percent = UpTo<1000>;
pub type Degrees = UpTo<180>;
pub type Count = UpTo<200>;
/// Health, damage, fury or score.
pub type Points = UpTo<100_000>;

impl<const MAX: i32> TryFrom<i32> for UpTo<MAX> {
    type Error = String;
    fn try_from(value: i32) -> Result<Self, String> {
        if (0..=MAX).contains(&value) {
            Ok(Self(value))
        } else {
            Err(format!("{value} is outside 0 to {MAX}"))
        }
    }
}

impl<const MAX: i32> From<UpTo<MAX>> for i32 {
    #[inline]
    fn from(value: UpTo<MAX>) -> i32 {
        value.0.clamp(0, MAX)
    }
}
