//! Visual feedback for the mine's events.

use super::MineView;
use super::camera::{MAX_ZOOM, middle_of};
use super::hud::{name_of, reason};
use crate::art::FontFace;
use crate::content::{Text, phrase};
use crate::raster::{Color, Paint};
use crate::sim::mine::{Cell, Mine, MineEvent};
use crate::view::canvas::ink;
use crate::view::floating_text::FloatingLabel;
use crate::view::particles::ParticleKind;

/// In ticks.
const HIT_FLASH_TICKS: u8 = 9;

impl MineView {
    pub(super) fn handle_event(&mut self, news: &MineEvent, mine: &Mine, text: &Text) {
        let side = self.camera.side as f32;
        let spot = |cell: Cell| (middle_of(cell).0 * side, (cell.y + 1) as f32 * side);
        let (particles, banners, effects) = (&mut self.particles, &mut self.banners, &self.sheets.effects);
        let is_near = self.camera.side >= MAX_ZOOM / 2;
        match *news {
            MineEvent::Refused(why) => banners.show_refusal(reason(why, text).into_string()),
            MineEvent::Arrived { name } => {
                banners.announce("mine.news.arrived", &[("name", &name_of(name, text))], ink::GOLD, text)
            }
            MineEvent::Died { name } => {
                banners.announce("mine.news.died", &[("name", &name_of(name, text))], ink::DANGER, text)
            }
            MineEvent::RaidNear { burrows } => banners.announce(
                if burrows { "mine.news.rumble" } else { "mine.news.horns" },
                &[],
                ink::DANGER,
                text,
            ),
            MineEvent::RaidBegan { .. } => {
                banners.announce("mine.news.raid", &[("n", &mine.raiders.len())], ink::DANGER, text)
            }
            MineEvent::RaidRepelled => banners.announce("mine.news.repelled", &[], ink::GOLD, text),
            MineEvent::GoalMet => banners.announce("mine.news.goal", &[], ink::GOLD, text),
            MineEvent::Lightning => (self.flash, self.struck_at) = (1.0, mine.age),
            _ if !is_near => {}
            MineEvent::Struck { at, rock } => {
                particles.spray(spot(at), side / 2.0, self.chunks.color_of(rock).mix(Color::WHITE, 0.25), 3)
            }
            MineEvent::Broke { at, rock } => {
                particles.spray(spot(at), side / 2.0, self.chunks.color_of(rock), 10);
                particles.play(effects.dust, spot(at), 2.0, 20);
            }
            MineEvent::Felled { at } => {
                (1..5).for_each(|up| particles.spray(spot(at), side * up as f32, Color::hex(0x548030), 8))
            }
            MineEvent::Built { at } => particles.play(effects.dust, spot(at), 0.0, 22),
            MineEvent::Crafted { at, ref good } => {
                particles.play(effects.spark, spot(at), side, 14);
                let name = FloatingLabel::line(text.get(&phrase!("mine.good.{good}")));
                particles.texts.spawn(name, (spot(at), 2.0 * side), (FontFace::Bold, ink::GOLD), text);
            }
            MineEvent::Hit { at, damage, is_dwarf } => {
                self.hurt.push((at, HIT_FLASH_TICKS));
                particles.spray(spot(at), side, Color::hex(0xa5222a), 4);
                let color = if is_dwarf { ink::DANGER } else { ink::BRIGHT };
                particles.texts.spawn(
                    FloatingLabel::amount("number.damage", damage, text),
                    (spot(at), 2.0 * side),
                    (FontFace::Bold, color),
                    text,
                );
            }
            MineEvent::Slain { at, ref kind } => {
                let paint = Paint::new().scale((100 * self.camera.side / MAX_ZOOM) as u16);
                particles.spawn(
                    spot(at),
                    0.0,
                    45,
                    ParticleKind::Animation { sheet: self.sheets.raiders[kind].death, facing: 0, paint },
                );
            }
            _ => {}
        }
    }
}
