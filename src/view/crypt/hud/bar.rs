//! What the crypt puts in the bar: its own slots, the hero's level and state, and a compass.

use super::super::CryptScene;
use crate::content::crypt::Aura;
use crate::content::effect::Element;
use crate::raster::Color;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::feedback::{HEALING, element_color};
use crate::view::fight::PlaceBar;
use crate::view::hud::bar::{self, BarSlots, SlotState};
use crate::view::hud::draw_meter;
use crate::view::input::Action;
use crate::view::iso;

pub(in crate::view::crypt) const SLOTS: BarSlots = bar::slots_with([Action::Inventory, Action::Map]);

pub(super) fn slot_state(slot: Action, scene: &CryptScene) -> SlotState {
    let (icon, is_active) = (&scene.sheets.fight.icon, scene.crypt.monster.eye_shut);
    match slot {
        Action::Shut => SlotState { is_active, ..SlotState::new(icon.lantern, "crypt.slot.lantern") },
        Action::Use => {
            let is_usable = scene.crypt.nearest_usable(scene.rules).is_some();
            let state = SlotState::new(scene.sheets.fight.hand, "crypt.slot.use");
            SlotState { is_usable, is_active: is_usable, ..state }
        }
        _ => SlotState::new(icon.bag, "crypt.slot.inventory"),
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &CryptScene, bar: &PlaceBar) {
    let (hero, text, [left, right]) = (scene.hero, canvas.text, scene.fight.draw_bar(canvas, bar));
    let ((state, color), face) = (state(scene), canvas.small_face().bold());
    canvas.write_in(
        &text.phrase("crypt.gold", &[("n", &hero.gold)]),
        left[0],
        Align::Centre,
        face,
        ink::GOLD,
    );
    canvas.write_in(text.get(state), left[1], Align::Centre, face, color);
    canvas.write_in(
        &text.phrase("crypt.level", &[("n", &hero.level())]),
        right[0],
        Align::Centre,
        face,
        ink::GOLD,
    );
    let (earned, needed) = hero.experience_progress();
    draw_meter(canvas, bar::meter_in(right[1]), earned as f32 / needed.max(1) as f32, Color::hex(0xdc9a38));
    draw_compass(canvas, scene);
}

/// The key and colour of how the monster stands with the crypt. Its statuses have a list of their own.
fn state(scene: &CryptScene) -> (&'static str, Color) {
    let monster = &scene.crypt.monster;
    match scene.crypt.auras_at(monster.body.at, scene.rules).next() {
        Some(Aura::Burn) => ("crypt.burning", element_color(Element::Fire)),
        Some(Aura::Slow) => ("crypt.slowed", element_color(Element::Ice)),
        Some(Aura::Heal) => ("crypt.healing", HEALING),
        _ if monster.hidden => ("crypt.hidden", HEALING),
        _ if monster.eye_shut => ("crypt.lit", ink::DANGER),
        _ if scene.crypt.floor.creatures.iter().any(|creature| creature.is_alerted) => {
            ("crypt.hunted", ink::TEXT)
        }
        _ => ("crypt.unseen", ink::TEXT),
    }
}

fn draw_compass(canvas: &mut Canvas, scene: &CryptScene) {
    let (hud, (x, y)) = (&scene.sheets.fight.hud, bar::dial_middle(canvas));
    canvas.picture_centred(hud.dial_frame, 0, x, y);
    // It covers the trees that stand in the frame.
    canvas.picture_centred(hud.orb_empty, 0, x, y);
    let pointer = &canvas.art[scene.sheets.spell.pointer];
    canvas.list.sprite(pointer.cell(iso::facing(scene.compass.heading, pointer.facings()), 0).body, x, y);
}
