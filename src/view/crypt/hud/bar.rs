//! What the crypt puts in the bar: the slots, the hero's level and state, and a compass.

use super::super::CryptScene;
use crate::art::FontFace;
use crate::content::crypt::Aura;
use crate::content::effect::Element;
use crate::raster::Color;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::feedback::{HEALING, element_color};
use crate::view::hud::bar::{self, ActionBar, BarSlots, SlotState};
use crate::view::hud::{ControlLabels, draw_meter};
use crate::view::input::Action;
use crate::view::iso;

pub(in crate::view::crypt) const SLOTS: BarSlots =
    [Action::Strike, Action::Power, Action::Shut, Action::Drink, Action::Inventory, Action::Pause];

pub(super) fn slot_state(slot: Action, scene: &CryptScene) -> SlotState {
    let (icon, monster) = (&scene.sheets.fight.icon, &scene.crypt.monster);
    match slot {
        Action::Strike => SlotState::new(icon.swing, "crypt.slot.swing", 1.0),
        Action::Power => SlotState::new(
            icon.ray,
            "crypt.slot.ray",
            monster.fury as f32 / scene.fight.rules.combat.moves.ray.fury.0.max(1) as f32,
        ),
        Action::Shut => SlotState {
            is_active: monster.eye_shut,
            ..SlotState::new(icon.lantern, "crypt.slot.lantern", 1.0)
        },
        Action::Drink => {
            let potions = scene.hero.healing_potions();
            SlotState {
                count: Some(potions),
                ..SlotState::new(scene.sheets.item.healing_potion, "crypt.slot.drink", (potions > 0).into())
            }
        }
        Action::Inventory => SlotState::new(icon.bag, "crypt.slot.inventory", 1.0),
        _ => SlotState::new(icon.menu, "slot.menu", 1.0),
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    scene: &CryptScene,
    labels: Option<&ControlLabels>,
    hovered: Option<Action>,
) {
    let (hero, text, monster) = (scene.hero, canvas.text, &scene.crypt.monster);
    let bar = ActionBar {
        sheets: &scene.sheets.fight.hud,
        slots: SLOTS.map(|slot| (slot, slot_state(slot, scene))),
        health: (monster.body.health, hero.max_health()),
        fury: (monster.fury, scene.fight.rules.combat.tuning.fury.max.0),
        labels,
        hovered,
    };
    let [left, right] = bar.draw(canvas);
    let (state, color) = state(scene);
    canvas.write_in(
        &text.phrase("crypt.gold", &[("n", &hero.gold)]),
        left[0],
        Align::Centre,
        FontFace::Bold,
        ink::GOLD,
    );
    canvas.write_in(text.get(state), left[1], Align::Centre, FontFace::Bold, color);
    canvas.write_in(
        &text.phrase("crypt.level", &[("n", &hero.level())]),
        right[0],
        Align::Centre,
        FontFace::Bold,
        ink::GOLD,
    );
    let (earned, needed) = hero.experience_progress();
    draw_meter(canvas, bar::meter_in(right[1]), earned as f32 / needed.max(1) as f32, Color::hex(0xdc9a38));
    draw_compass(canvas, scene);
}

/// The key and colour of the monster's most important status.
fn state(scene: &CryptScene) -> (&'static str, Color) {
    let (monster, named) = (&scene.crypt.monster, &scene.fight.rules.combat.tuning.statuses);
    match scene.crypt.auras_at(monster.body.at, scene.rules).next() {
        aura if aura == Some(Aura::Burn) || monster.statuses.has(&named.fire) => {
            ("crypt.burning", element_color(Element::Fire))
        }
        _ if monster.statuses.has(&named.poison) => ("crypt.poisoned", ink::DANGER),
        _ if monster.statuses.has(&named.ice) => ("crypt.slowed", element_color(Element::Ice)),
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
