//! What makes a puzzle of light readable: each crystal's colour, and which lamps reach it.

use super::CryptScene;
use crate::art::{Art, RampSwap, SheetFrame};
use crate::content::room::CrystalNeed;
use crate::raster::{Color, DrawList, Paint, Rect};
use crate::sim::crypt::{CryptFixture, CryptFixtureKind, LAMP_REACH};
use crate::view::canvas::ink;
use crate::view::shapes::Wash;

/// By channel.
pub(super) const LAMP_COLORS: [Color; 3] = [Color::hex(0xff4030), Color::hex(0x48e860), Color::hex(0x4890ff)];
/// Pixels above the floor.
const CRYSTAL_HEIGHT: i32 = 28;
const PIP_HEIGHT: i32 = 52;
const PIP_STEP: i32 = 9;

/// The ramp of the palette that a crystal is drawn in, and the colour of its halo.
fn look_of(need: CrystalNeed) -> (&'static str, Color) {
    match need {
        CrystalNeed::Beam => ("fire", Color::hex(0xffa040)),
        CrystalNeed::Red => ("red", LAMP_COLORS[0]),
        CrystalNeed::Green => ("venom", LAMP_COLORS[1]),
        CrystalNeed::Blue => ("spirit", LAMP_COLORS[2]),
        CrystalNeed::Yellow => ("gold", Color::hex(0xffe850)),
        CrystalNeed::Violet => ("hex", Color::hex(0xe060ff)),
        CrystalNeed::Cyan => ("ghost", Color::hex(0x50f0e8)),
        CrystalNeed::White => ("steel", Color::WHITE),
    }
}

impl CryptScene<'_> {
    pub(super) fn crystal(&self, need: CrystalNeed, is_lit: bool, art: &mut Art) -> SheetFrame {
        let (frame, from) = if is_lit { (1, "spirit") } else { (0, "blue") };
        let cell = art[self.sheets.prop.crystal].cell(0, frame);
        art.swap_ramp(
            ("crystal", 2 * need as usize + frame),
            cell,
            RampSwap::Ramp { from, to: look_of(need).0 },
        )
    }

    fn crystals_in_view(&self) -> impl Iterator<Item = (&CryptFixture, CrystalNeed)> {
        self.fixtures_in_view().filter_map(|(_, fixture, _)| match fixture.kind {
            CryptFixtureKind::Crystal(need) => Some((fixture, need)),
            _ => None,
        })
    }

    /// A line of its colour to each crystal that it reaches. The dots run while it burns.
    pub(super) fn draw_lamp_links(&self, list: &mut DrawList, lamp: &CryptFixture, channel: u8) {
        let (from, color) = (self.projection.point(lamp.at), LAMP_COLORS[usize::from(channel) % 3]);
        let (wash, gap, lead) = if lamp.done {
            (Wash(color, 190), 10.0, 0.0)
        } else {
            (Wash(color.mix(Color::WHITE, 0.3), 255), 6.0, (self.crypt.age % 18) as f32 / 3.0)
        };
        for (crystal, need) in self.crystals_in_view() {
            if need != CrystalNeed::Beam && lamp.at.is_within(LAMP_REACH, crystal.at) {
                Wash(color, 220).ring(list, from, 19.0, 1.5);
                wash.dotted(list, from, self.projection.point(crystal.at), gap, 20.0 + lead);
            }
        }
    }

    /// Halos, and over each dark crystal a pip for each lamp that it needs, filled once that lamp shines on it.
    pub(super) fn draw_crystal_lights(&self, list: &mut DrawList, art: &Art) {
        for (crystal, need) in self.crystals_in_view() {
            let ((x, y), color) = (self.projection.point(crystal.at), look_of(need).1);
            let pulse = (self.crypt.age % 80).abs_diff(40) as f32 * self.flash;
            let strength = if crystal.done { 150.0 + pulse } else { 14.0 + pulse / 2.0 };
            self.draw_halo(list, art, (x, y - CRYSTAL_HEIGHT), color, strength as u8);
            if crystal.done {
                let glint = art[self.sheets.spell.glint].cell(0, self.anim_frame(crystal.at) / 2);
                list.sprite_with(glint.body, x + 3, y - CRYSTAL_HEIGHT - 8, Paint::new().additive());
            } else if need != CrystalNeed::Beam {
                draw_pips(list, (x, y - PIP_HEIGHT), need.channels(), self.crypt.lamplight_at(crystal.at));
            }
        }
    }
}

/// A light that is there and must not be shows as a cross.
fn draw_pips(list: &mut DrawList, (x, y): (i32, i32), needed: [bool; 3], shining: [bool; 3]) {
    let channels = || (0..3).filter(|&channel| needed[channel] || shining[channel]);
    let left = x - (channels().count() as i32 - 1) * PIP_STEP / 2;
    for (place, channel) in (0..).zip(channels()) {
        let (x, color) = (left + place * PIP_STEP, LAMP_COLORS[channel]);
        let mut disc = |radius: i32, color| {
            let square = Rect::new(x, y, 1, 1).inset(-radius);
            list.fill(Rect { x: square.x + 1, w: square.w - 2, ..square }, color);
            list.fill(Rect { y: square.y + 1, h: square.h - 2, ..square }, color);
        };
        disc(4, ink::NIGHT);
        if needed[channel] {
            disc(3, color);
            disc(2, if shining[channel] { color.mix(Color::WHITE, 0.45) } else { ink::NIGHT });
        } else {
            let strokes =
                (-2..=2).flat_map(|along| [along, -along].map(|down| Rect::new(x + along, y + down, 1, 1)));
            list.shade_shape(strokes, color.mix(Color::WHITE, 0.2), 255);
        }
    }
}
