//! Visual feedback for the mine's events.

use super::MineView;
use super::camera::{MAX_ZOOM, middle_of};
use super::dangers::MOONLIGHT;
use super::hud::{name_of, reason, sentence};
use super::missiles::MineMissile;
use crate::art::FontFace;
use crate::content::effect::Effect;
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::{Color, Paint};
use crate::sim::mine::{Cell, DangerKind, Mine, MineEvent};
use crate::sim::skirmish::MoveId;
use crate::view::canvas::ink;
use crate::view::floating_text::FloatingLabel;
use crate::view::input::Device;
use crate::view::particles::ParticleKind;
use crate::view::place::ViewContext;

/// In ticks.
const HIT_FLASH_TICKS: u8 = 9;

impl MineView {
    pub(super) fn announce_event(&mut self, news: &MineEvent, mine: &Mine, text: &Text) {
        let (banners, is_touched) = (&mut self.banners, self.controls.touch.finger.is_some());
        match *news {
            MineEvent::Refused(why) => banners.show_refusal(reason(why, text).into_string()),
            MineEvent::Arrived { name } => {
                banners.announce("mine.news.arrived", &[("name", &name_of(name, text))], ink::GOLD, text)
            }
            MineEvent::Died { name } => {
                let grave = mine.graves.iter().rfind(|grave| grave.name == Some(name));
                let cause = grave.map_or_else(Phrase::new, |grave| sentence(&grave.epitaph(), text));
                banners.announce(
                    "mine.news.died",
                    &[("name", &name_of(name, text)), ("cause", &cause)],
                    ink::DANGER,
                    text,
                )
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
            MineEvent::Unlocked(building) => {
                let device = if is_touched { Device::Touch } else { Device::Keyboard };
                let [name, purpose] = ["role", "use"].map(|group| {
                    text.phrase(&device.wording(&phrase!("mine.{group}.{building}"), text), &[])
                });
                banners.announce("mine.news.unlocked", &[("name", &name), ("use", &purpose)], ink::GOLD, text)
            }
            MineEvent::RoomMade { ref kind, .. } => banners.announce(
                if is_touched { "mine.news.room.touch" } else { "mine.news.room" },
                &[("name", &text.get(&phrase!("mine.room.{kind}")))],
                ink::GOLD,
                text,
            ),
            MineEvent::TraderCame => banners.announce("mine.news.trader", &[], ink::GOLD, text),
            MineEvent::GoalMet => banners.announce("mine.news.goal", &[], ink::GOLD, text),
            MineEvent::Lightning => (self.flash, self.struck_at) = (1.0, mine.age),
            MineEvent::Discovered { ref kind, .. } => {
                banners.enqueue(&phrase!("mine.discovery.{kind}"), &[], ink::GOLD, text)
            }
            _ => {}
        }
    }

    /// What happens at a place, which is shown only when zoomed in.
    pub(super) fn show_event(&mut self, news: &MineEvent, world: ViewContext) {
        let (side, text) = (self.camera.side as f32, world.text);
        let spot = |cell: Cell| (middle_of(cell).0 * side, (cell.y + 1) as f32 * side);
        let (particles, effects) = (&mut self.particles, &self.sheets.effects);
        match *news {
            _ if self.camera.side < MAX_ZOOM / 2 => {}
            MineEvent::Struck { at, rock } => {
                particles.spray(spot(at), side / 2.0, self.chunks.color_of(rock).mix(Color::WHITE, 0.25), 3)
            }
            MineEvent::Broke { at, rock } | MineEvent::Landed { at, rock } => {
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
            MineEvent::Shot { from, to, ref missile } => {
                self.missiles.add(MineMissile { sheet: missile.clone(), from, to, flies: true, age: 0 })
            }
            MineEvent::MonsterCame { at } | MineEvent::MonsterLeft { at } => {
                [0.5, 1.3, 2.1]
                    .into_iter()
                    .for_each(|up| particles.play(effects.smoke, spot(at), side * up, 30));
                particles.spray(spot(at), side, Color::hex(0xb070f0), 14);
            }
            MineEvent::MonsterMoved { at, aim, id } => {
                let Some(kind) = id.of(&world.game.hero, world.rules) else { return };
                let is_afar =
                    kind.effects.iter().any(|effect| matches!(effect, Effect::Eruption(_) | Effect::Zone(_)));
                if id == MoveId::Ray {
                    let to = (spot(aim).0, spot(aim).1 - side);
                    let beam = ParticleKind::Beam { dot: effects.beam, color: Color::hex(0xd060ff), to };
                    particles.spawn(spot(at), 2.0 * side, 16, beam);
                } else if id.is_dodge() {
                    particles.play(effects.dust, spot(at), 2.0, 20);
                } else {
                    let sheet = kind.picture.as_deref().unwrap_or("effect/slash").into();
                    let (from, ahead) = (if is_afar { aim } else { at }, if aim.x < at.x { -1 } else { 1 });
                    let from = if kind.picture.is_some() { from } else { from.above() };
                    self.missiles.add(MineMissile {
                        sheet,
                        from,
                        to: from.moved(ahead, 0),
                        flies: false,
                        age: 0,
                    });
                }
            }
            MineEvent::Skilled { at, skill } => {
                particles.play(effects.spark, spot(at), 1.5 * side, 16);
                let skill = text.noun(&phrase!("mine.skill.{}", id_of(skill)));
                let gain = FloatingLabel::line(&text.phrase("mine.skill.gained", &[("skill", &skill)]));
                particles.texts.spawn(gain, (spot(at), 2.5 * side), (FontFace::Bold, ink::GOLD), text);
            }
            MineEvent::Claimed { at, .. } => {
                particles.play(effects.spark, spot(at), 1.5 * side, 16);
                particles.spray(spot(at), 1.5 * side, ink::GOLD, 12);
            }
            MineEvent::Burnt { at } => {
                particles.play(effects.smoke, spot(at), side, 30);
                particles.spray(spot(at), side / 2.0, Color::hex(0xffa030), 8);
            }
            MineEvent::Steam { at } => particles.play(self.sheets.signs.steam, spot(at), side, 40),
            MineEvent::DangerStruck { from, to, kind: DangerKind::Beam } => {
                let beam = ParticleKind::Beam {
                    dot: effects.beam,
                    color: MOONLIGHT,
                    to: (spot(to).0, spot(to).1 - side),
                };
                particles.spawn(spot(Cell::new(from.x, to.y)), side, 24, beam);
            }
            MineEvent::DangerStruck { from, to, kind: DangerKind::Darts } => {
                for foot in Cell::new(from.x, to.y).span(to) {
                    let (sheet, from) = ("effect/arrow".into(), foot.below());
                    self.missiles.add(MineMissile {
                        sheet,
                        from,
                        to: foot.moved(0, -2),
                        flies: true,
                        age: 0,
                    });
                }
            }
            MineEvent::DangerStruck {
                from,
                to,
                kind: DangerKind::Roof | DangerKind::Rockfall | DangerKind::Quake,
            } => {
                for foot in Cell::new(from.x, to.y).span(to) {
                    particles.play(effects.dust, spot(foot), 2.0, 26);
                    particles.spray(spot(foot), 4.0, Color::hex(0xa8a0a0), 4);
                }
                if self.viewport.visible().inset(-8).contains(to.x, to.y) {
                    self.shake = 4.0;
                }
            }
            _ => {}
        }
    }
}
