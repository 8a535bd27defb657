//! The siege's particles, shouts and camera.

use super::marshal::LAMPLIGHT;
use crate::art::FontFace;
use crate::content::phrase;
use crate::content::units::{Length, Ticks};
use crate::raster::{Color, Paint};
use crate::sim::moor::{Moor, Siege, SiegeEvent, SiegeStep};
use crate::sim::skirmish::{Heading, Point};
use crate::sim::{Event, noise};
use crate::view::canvas::ink;
use crate::view::feedback::{CHEST, Feedback};
use crate::view::floating_text::FloatingLabel;
use crate::view::particles::ParticleKind;
use crate::view::place::ViewContext;
use crate::view::sheets::EffectSheets;

const WATER: Color = Color::hex(0x7fd2ff);
const EMBER: Color = Color::hex(0xf98d1e);
const RUBBLE: Color = Color::hex(0x85837e);
const SOOT: Paint = Paint::new().tint(Color::hex(0x585060)).scale(200);
const SHOUT: Color = Color::hex(0xa2f5cf);
const SMOKE_EVERY: Ticks = Ticks(14);
const SHAFT_EVERY: Ticks = Ticks(12);

pub(in crate::view::moor) fn show_events(
    feedback: &mut Feedback,
    (moor, world): (&Moor, ViewContext),
    effect: EffectSheets,
    events: &[Event],
) {
    let (Some(siege), rules) = (&moor.siege, &world.rules.moor) else { return };
    let marshal = moor.marshal(rules).map(|marshal| marshal.body.at);
    feedback.focus = marshal.filter(|_| siege.is_staged());
    feedback.focus.inspect(|&at| show_flaring(feedback, siege, at));
    let smoke = |feedback: &mut Feedback, at: Point, height: f32, life| {
        feedback.particles.spawn(
            at,
            height,
            life,
            ParticleKind::Animation { sheet: effect.smoke, facing: 0, paint: SOOT },
        )
    };
    let somewhere_in = |at: Point, salt: i32| {
        let roll = noise::hash(moor.age, at.x, salt);
        at + Heading::from_degrees((roll % 360).cast_signed())
            .times(Length::tiles(1.1).percent((roll >> 9).cast_signed() % 100))
    };
    for building in siege
        .battle
        .buildings
        .iter()
        .filter(|building| building.is_burning() && SMOKE_EVERY.divides(moor.age))
    {
        let Some(plan) = rules.siege_map.building(&building.id) else { continue };
        let (at, height) = (somewhere_in(plan.at.into(), 0), plan.eaves.0 as f32 + 44.0);
        smoke(feedback, at, height, 50);
        feedback.particles.spray(at, height - 20.0, EMBER, 2);
    }
    for event in events {
        match event {
            Event::Siege(SiegeEvent::Fell(id)) => {
                let Some(at) = rules.siege_map.building(id).map(|plan| Point::from(plan.at)) else {
                    continue;
                };
                for puff in 0..16 {
                    smoke(feedback, somewhere_in(at, puff), 6.0 * puff as f32, 40 + 4 * puff as u16);
                    feedback.particles.spray(
                        somewhere_in(at, !puff),
                        60.0,
                        [EMBER, RUBBLE][puff as usize % 2],
                        6,
                    );
                }
                feedback.ring(at, Length::tiles(3.5), EMBER);
                feedback.camera.shake(8.0);
            }
            Event::Siege(SiegeEvent::Saved(id)) => {
                let Some(plan) = rules.siege_map.building(id) else { continue };
                for puff in 0..6 {
                    feedback.particles.play(
                        effect.smoke,
                        somewhere_in(plan.at.into(), puff),
                        plan.eaves.0 as f32,
                        50,
                    );
                }
                feedback.particles.spray(Point::from(plan.door), 30.0, WATER, 30);
            }
            &Event::Siege(SiegeEvent::Splashed(at)) => feedback.particles.spray(at, 26.0, WATER, 12),
            &Event::Siege(SiegeEvent::LampOut(at)) => {
                [2.5, 5.0, 8.0]
                    .into_iter()
                    .for_each(|tiles| feedback.ring(at, Length::tiles(tiles), LAMPLIGHT));
                (1..5).for_each(|puff| smoke(feedback, at, 14.0 * puff as f32, 40 + 20 * puff));
                feedback.particles.spray(at, 2.0 * CHEST, ink::GOLD, 90);
                feedback.camera.shake(10.0);
            }
            // They would drown the fight if they shouted at every throw.
            Event::Siege(SiegeEvent::Helped(id)) if noise::hash(moor.age, 0, 0).is_multiple_of(2) => {
                let Some(resident) = siege.battle.residents.iter().find(|resident| resident.id == *id) else {
                    continue;
                };
                let cry = FloatingLabel::line(world.text.get(&phrase!("siege.cry.{id}")));
                feedback.particles.texts.spawn(
                    cry,
                    (resident.body.at, 48.0),
                    (FontFace::Body, SHOUT),
                    world.text,
                );
            }
            _ => {}
        }
    }
}

/// Light breaks out of him, shaft by shaft, until he changes or the Lamp goes out.
fn show_flaring(feedback: &mut Feedback, siege: &Siege, at: Point) {
    let (time, is_dying) = (siege.battle.step_time, siege.battle.step == SiegeStep::Dying);
    let left = if is_dying { SiegeStep::LAMP_OUT } else { SiegeStep::NEW_FORM } - time;
    if left.is_running() && SHAFT_EVERY.divides(time.0) {
        let shaft = ParticleKind::Shaft { color: LAMPLIGHT, degrees: (139 * time.0 / SHAFT_EVERY.0) as f32 };
        feedback.particles.spawn(at, 1.5 * CHEST, left.0 as u16 + 4, shaft);
        feedback.camera.shake(2.0);
    }
}
