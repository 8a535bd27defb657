//! Particles: puffs, sparks, shock rings and beams.

use super::camera::{Lens, round};
use super::canvas::Canvas;
use super::iso::{self, Spot};
use super::shapes::Wash;
use super::words::Words;
use crate::art::SheetId;
use crate::content::units::Length;
use crate::raster::{Color, Paint, Rect};
use crate::sim::noise;
use crate::sim::skirmish::Point;

const MOST: usize = 600;
/// In pixels a tick, each tick.
const GRAVITY: f32 = 0.16;

#[derive(Debug, Clone)]
pub(crate) enum Shape {
    /// Plays a sheet once.
    Animation { sheet: SheetId, facing: usize, paint: Paint },
    /// A drop or a chip, thrown at so many pixels a tick.
    Speck { color: Color, velocity: Spot, rise: f32 },
    /// Spreads over the ground to this radius.
    Ring { color: Color, radius: Length },
    /// A chain of glowing dots to another spot, which may be at another height.
    Beam { dot: SheetId, color: Color, to: Spot },
}

#[derive(Debug, Clone)]
struct Particle {
    shape: Shape,
    at: Spot,
    height: f32,
    age: u16,
    life: u16,
}

/// A position that can be projected to world pixels.
pub(crate) trait Placed: Copy {
    fn spot(self) -> Spot;
}

impl Placed for Point {
    fn spot(self) -> Spot {
        iso::project(self)
    }
}

impl Placed for Spot {
    fn spot(self) -> Spot {
        self
    }
}

#[derive(Debug, Default)]
pub(crate) struct Particles {
    /// Drawn separately, after night vision.
    pub words: Words,
    live: Vec<Particle>,
    rolls: u32,
}

impl Particles {
    /// Adds one that starts `height` pixels above the ground and lasts `life` ticks.
    pub fn add(&mut self, at: impl Placed, height: f32, life: u16, shape: Shape) {
        if self.live.len() < MOST {
            self.live.push(Particle { shape, at: at.spot(), height, age: 0, life });
        }
    }

    pub fn play(&mut self, sheet: SheetId, at: impl Placed, height: f32, life: u16) {
        self.add(at, height, life, Shape::Animation { sheet, facing: 0, paint: Paint::new() });
    }

    pub fn spray(&mut self, at: impl Placed, height: f32, color: Color, count: u32) {
        for _ in 0..count {
            let (velocity, rise) = ((self.roll() * 1.5, self.roll() * 0.7), 1.4 + self.roll());
            let life = (26.0 + 8.0 * self.roll()) as u16;
            self.add(at, height, life, Shape::Speck { color, velocity, rise });
        }
    }

    /// From -1 to 1.
    fn roll(&mut self) -> f32 {
        self.rolls = self.rolls.wrapping_add(1);
        (noise::hash(self.rolls, 0, 0) % 2001) as f32 / 1000.0 - 1.0
    }

    pub fn tick(&mut self) {
        self.words.tick();
        self.live.retain_mut(|particle| {
            particle.age += 1;
            particle.age < particle.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        for particle in &self.live {
            particle.draw(canvas, lens);
        }
    }
}

impl Particle {
    fn draw(&self, canvas: &mut Canvas, lens: &Lens) {
        let ticks = f32::from(self.age) + lens.blend;
        let spent = (ticks / f32::from(self.life)).min(0.999);
        let (x, y) = lens.spot((self.at.0, self.at.1 - self.height));
        match self.shape {
            Shape::Animation { sheet, facing, paint } => {
                let sheet = &canvas.art[sheet];
                canvas.list.sprite_with(
                    sheet.cell(facing, (spent * sheet.frames() as f32) as usize).body,
                    x,
                    y,
                    paint,
                );
            }
            Shape::Speck { color, velocity, rise } => {
                let fallen = (GRAVITY * ticks * ticks / 2.0 - rise * ticks).min(self.height);
                let side = if spent < 0.6 { 2 } else { 1 };
                let (right, down) = (round(velocity.0 * ticks), round(velocity.1 * ticks + fallen));
                canvas.list.fill(Rect::new(x + right, y + down, side, side), color);
            }
            Shape::Ring { color, radius } => {
                let spread = 1.0 - (1.0 - spent).powi(3);
                let wash = Wash(color, (210.0 * (1.0 - spent)) as u8);
                wash.ring(canvas.list, (x, y), iso::half_width(radius) * spread, 1.0 + 4.0 * (1.0 - spent));
            }
            Shape::Beam { dot, color, to } => {
                let (dot, from) = (canvas.art[dot].cell(0, 0).body, (self.at.0, self.at.1 - self.height));
                let paint =
                    Paint::new().tint(color).additive().opacity((255.0 * (1.0 - spent * spent)) as u8);
                let dots = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / 2.0) as i32 + 1;
                for index in 0..=dots {
                    let (x, y) = lens.spot(iso::mix(from, to, index as f32 / dots as f32));
                    canvas.list.sprite_with(dot, x, y, paint);
                    if spent < 0.6 {
                        canvas.list.fill(Rect::new(x - 1, y - 1, 2, 2), Color::WHITE);
                    }
                }
            }
        }
    }
}
