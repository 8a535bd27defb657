//! Particles: puffs, sparks, shock rings and beams.

use super::camera::{Projection, round};
use super::canvas::Canvas;
use super::floating_text::FloatingTexts;
use super::iso::{self, WorldPixel};
use super::shapes::Wash;
use super::sweep::Sweep;
use crate::art::SheetId;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Paint, Rect};
use crate::sim::noise;
use crate::sim::skirmish::{Heading, Point};

const MAX_PARTICLES: usize = 600;
/// In pixels a tick, each tick.
const GRAVITY: f32 = 0.16;

#[derive(Debug, Clone)]
pub(crate) enum ParticleKind {
    /// Plays a sheet once.
    Animation {
        sheet: SheetId,
        facing: usize,
        paint: Paint,
    },
    /// The same, in the facing that is nearest to a heading.
    Aimed {
        sheet: SheetId,
        heading: Heading,
        paint: Paint,
    },
    Sweep(Sweep),
    /// A drop or a chip, thrown at so many pixels a tick.
    Debris {
        color: Color,
        velocity: WorldPixel,
        rise: f32,
    },
    /// Spreads over the ground to this radius.
    Ring {
        color: Color,
        radius: Length,
    },
    /// A chain of glowing dots to another spot, which may be at another height.
    Beam {
        dot: SheetId,
        color: Color,
        to: WorldPixel,
    },
    /// An arch to another spot, along which motes flow.
    Link {
        color: Color,
        to: WorldPixel,
    },
    /// A widening shaft of light, which turns slowly.
    Shaft {
        color: Color,
        degrees: f32,
    },
}

#[derive(Debug, Clone)]
struct Particle {
    kind: ParticleKind,
    at: WorldPixel,
    height: f32,
    age: u16,
    life: u16,
    /// It moves with the monster.
    is_carried: bool,
}

/// A position that can be projected to world pixels.
pub(crate) trait ToWorldPixel: Copy {
    fn world_pixel(self) -> WorldPixel;
}

impl ToWorldPixel for Point {
    fn world_pixel(self) -> WorldPixel {
        iso::project(self)
    }
}

impl ToWorldPixel for WorldPixel {
    fn world_pixel(self) -> WorldPixel {
        self
    }
}

#[derive(Debug, Default)]
pub(crate) struct Particles {
    /// Drawn separately, after night vision.
    pub texts: FloatingTexts,
    live: Vec<Particle>,
    random_state: u32,
}

impl Particles {
    /// Adds one that starts `height` pixels above the ground and lasts `life` ticks.
    pub fn spawn(&mut self, at: impl ToWorldPixel, height: f32, life: u16, kind: ParticleKind) {
        if self.live.len() < MAX_PARTICLES {
            self.live.push(Particle { kind, at: at.world_pixel(), height, age: 0, life, is_carried: false });
        }
    }

    /// Adds one that [`Self::carry`] moves.
    pub fn spawn_carried(&mut self, at: Point, height: f32, life: u16, kind: ParticleKind) {
        let count = self.live.len();
        self.spawn(at, height, life, kind);
        self.live[count..].iter_mut().for_each(|particle| particle.is_carried = true);
    }

    pub fn carry(&mut self, to: Point) {
        self.live
            .iter_mut()
            .filter(|particle| particle.is_carried)
            .for_each(|particle| particle.at = to.world_pixel());
    }

    pub fn play(&mut self, sheet: SheetId, at: impl ToWorldPixel, height: f32, life: u16) {
        self.spawn(at, height, life, ParticleKind::Animation { sheet, facing: 0, paint: Paint::new() });
    }

    pub fn spray(&mut self, at: impl ToWorldPixel, height: f32, color: Color, count: u32) {
        for _ in 0..count {
            let (velocity, rise) = ((self.random() * 1.5, self.random() * 0.7), 1.4 + self.random());
            let life = (26.0 + 8.0 * self.random()) as u16;
            self.spawn(at, height, life, ParticleKind::Debris { color, velocity, rise });
        }
    }

    /// From -1 to 1.
    fn random(&mut self) -> f32 {
        self.random_state = self.random_state.wrapping_add(1);
        (noise::hash(self.random_state, 0, 0) % 2001) as f32 / 1000.0 - 1.0
    }

    pub fn tick(&mut self) {
        self.texts.tick();
        self.live.retain_mut(|particle| {
            particle.age += 1;
            particle.age < particle.life
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, projection: &Projection) {
        for particle in &self.live {
            particle.draw(canvas, projection);
        }
    }
}

impl Particle {
    fn draw(&self, canvas: &mut Canvas, projection: &Projection) {
        let ticks = f32::from(self.age) + projection.blend;
        let spent = (ticks / f32::from(self.life)).min(0.999);
        let (x, y) = projection.spot((self.at.0, self.at.1 - self.height));
        let mut play = |sheet: SheetId, facing: &dyn Fn(usize) -> usize, paint| {
            let sheet = &canvas.art[sheet];
            let cell = sheet.cell(facing(sheet.facings()), (spent * sheet.frames() as f32) as usize);
            canvas.list.sprite_with(cell.body, x, y, paint);
        };
        match self.kind {
            ParticleKind::Animation { sheet, facing, paint } => play(sheet, &|_| facing, paint),
            ParticleKind::Aimed { sheet, heading, paint } => {
                play(sheet, &|facings| iso::facing(heading, facings), paint)
            }
            ParticleKind::Sweep(sweep) => sweep.draw(canvas.list, (x, y), spent),
            ParticleKind::Debris { color, velocity, rise } => {
                let fallen = (GRAVITY * ticks * ticks / 2.0 - rise * ticks).min(self.height);
                let side = if spent < 0.6 { 2 } else { 1 };
                let (right, down) = (round(velocity.0 * ticks), round(velocity.1 * ticks + fallen));
                canvas.list.fill(Rect::new(x + right, y + down, side, side), color);
            }
            ParticleKind::Ring { color, radius } => {
                let spread = 1.0 - (1.0 - spent).powi(3);
                let wash = Wash(color, (210.0 * (1.0 - spent)) as u8);
                wash.ring(canvas.list, (x, y), iso::half_width(radius) * spread, 1.0 + 4.0 * (1.0 - spent));
            }
            ParticleKind::Link { color, to } => {
                draw_link(canvas.list, [(x, y), projection.spot(to)], color, spent)
            }
            ParticleKind::Shaft { color, degrees } => {
                draw_shaft(canvas.list, (x, y), color, (degrees + ticks / 5.0).to_radians(), ticks)
            }
            ParticleKind::Beam { dot, color, to } => {
                let (dot, from) = (canvas.art[dot].cell(0, 0).body, (self.at.0, self.at.1 - self.height));
                let paint =
                    Paint::new().tint(color).additive().opacity((255.0 * (1.0 - spent * spent)) as u8);
                let dots = ((to.0 - from.0).abs().max((to.1 - from.1).abs()) / 2.0) as i32 + 1;
                for index in 0..=dots {
                    let (x, y) = projection.spot(iso::lerp(from, to, index as f32 / dots as f32));
                    canvas.list.sprite_with(dot, x, y, paint);
                    if spent < 0.6 {
                        canvas.list.fill(Rect::new(x - 1, y - 1, 2, 2), Color::WHITE);
                    }
                }
            }
        }
    }
}

fn draw_link(list: &mut DrawList, [from, to]: [(i32, i32); 2], color: Color, spent: f32) {
    const ARCH: f32 = 16.0;
    let (right, down) = ((to.0 - from.0) as f32, (to.1 - from.1) as f32);
    let spot = |share: f32| {
        (from.0 + round(right * share), from.1 + round(down * share - 4.0 * ARCH * share * (1.0 - share)))
    };
    let (dots, fade) = ((right.hypot(down) / 2.0) as i32 + 8, (3.0 * (1.0 - spent)).min(1.0));
    for (x, y) in (0..dots).map(|dot| dot as f32 / dots as f32).filter(|share| *share < 4.0 * spent).map(spot)
    {
        // The dark edge keeps it clear of a floor of its own colour.
        list.shade(Rect::new(x, y + 2, 2, 2), Color::BLACK, (130.0 * fade) as u8);
        list.shade(Rect::new(x, y, 2, 2), color.mix(Color::WHITE, 0.3), (240.0 * fade) as u8);
    }
    for share in [0.0, 0.25, 0.5].map(|behind| 1.5 * spent - behind) {
        let (x, y) = spot(share);
        if (0.0..1.0).contains(&share) {
            list.shade(Rect::new(x - 2, y - 2, 6, 6), color, 110);
            list.fill(Rect::new(x - 1, y - 1, 3, 3), color.mix(Color::WHITE, 0.7));
        }
    }
}

/// Drawn in slices across the axis that it is nearest to, so that no pixel is shaded twice.
fn draw_shaft(list: &mut DrawList, (x, y): (i32, i32), color: Color, angle: f32, ticks: f32) {
    const LENGTH: f32 = 150.0;
    let ((down, right), length) = (angle.sin_cos(), (14.0 * ticks).min(LENGTH));
    let along = right.abs().max(down.abs());
    for step in 4..(length * along) as i32 {
        let distance = step as f32 / along;
        let (x, y, width) =
            (x + round(right * distance), y + round(down * distance), 1 + round(distance / 9.0));
        let slice = match right.abs() > down.abs() {
            true => Rect::new(x, y - width / 2, 1, width),
            false => Rect::new(x - width / 2, y, width, 1),
        };
        list.shade(slice, color, (200.0 * (1.0 - distance / length)) as u8);
    }
}
