//! What the moor puts in the bar: its own slots, and the time of day.

use super::super::MoorScene;
use crate::content::units::TICKS_PER_SECOND;
use crate::raster::{Color, Rect};
use crate::sim::moor::{MoorFixtureKind, Phase};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::feedback::HEALING;
use crate::view::fight::PlaceBar;
use crate::view::hud::bar::{self, BarSlots, SlotState};
use crate::view::hud::draw_meter;
use crate::view::input::Action;

pub(in crate::view::moor) const SLOTS: BarSlots = bar::slots_with([Action::Use, Action::Map]);

pub(super) fn slot_state(slot: Action, scene: &MoorScene) -> SlotState {
    let (icon, moor) = (&scene.sheets.fight.icon, scene.moor);
    if slot == Action::Shut {
        let (is_active, is_usable) = (moor.monster.eye_shut, scene.is_dark());
        return SlotState { is_active, is_usable, ..SlotState::new(icon.shut, "slot.shut") };
    }
    let at_hand =
        match moor.fixture_within(scene.rules.monster.interactions.reach).map(|(_, thing)| thing.kind) {
            Some(MoorFixtureKind::Meat) => icon.eat,
            Some(MoorFixtureKind::Cage) => icon.cage,
            Some(MoorFixtureKind::Strongbox) => icon.strongbox,
            Some(MoorFixtureKind::Campfire | MoorFixtureKind::Brazier | MoorFixtureKind::Blaze) => icon.douse,
            Some(MoorFixtureKind::Piece) => scene.mission_sheets.map_or(icon.cage, |sheets| sheets.icon),
            None if scene.is_dark() => return SlotState::new(icon.mark, "slot.mark"),
            None => return SlotState { is_usable: false, ..SlotState::new(icon.eat, "slot.use") },
        };
    SlotState { is_active: true, ..SlotState::new(at_hand, "slot.use") }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &MoorScene, bar: &PlaceBar) {
    let plates = scene.fight.draw_bar(canvas, bar);
    draw_plates(canvas, scene, plates);
    draw_dial(canvas, scene);
}

/// The sun crosses the dial by day and the moon by night, so its place tells how long is left.
fn draw_dial(canvas: &mut Canvas, scene: &MoorScene) {
    let (hud, clock, hunt) = (&scene.sheets.fight.hud, &scene.moor.clock, &scene.rules.hunt);
    let (x, y) = bar::dial_middle(canvas);
    let through = clock.elapsed.share_of(clock.length(hunt));
    let nearing = 1.0 - clock.left(hunt).share_of(hunt.dawn_warning);
    let darkness = match clock.phase {
        Phase::Day => 0.4 * nearing,
        Phase::Dusk => 0.4 + 0.6 * through,
        Phase::Night => 1.0 - 0.35 * nearing,
        Phase::Dawn => 0.65 * (1.0 - through),
    };
    let last_sky = canvas.art[hud.dial_sky].frames() - 1;
    canvas.picture_centred(hud.dial_sky, (darkness * last_sky as f32) as usize, x, y);
    if clock.phase == Phase::Day || (clock.phase == Phase::Night && scene.moor.siege.is_none()) {
        let across = 2.0 * through - 1.0;
        let body = if clock.phase == Phase::Day { hud.sun } else { hud.moon };
        canvas.picture_centred(body, 0, x + (12.0 * across) as i32, y - 10 + (11.0 * across * across) as i32);
    }
    canvas.picture_centred(hud.dial_frame, 0, x, y);
}

fn draw_plates(canvas: &mut Canvas, scene: &MoorScene, [[upper, lower], right]: [[Rect; 2]; 2]) {
    let (moor, hunt, text) = (scene.moor, &scene.rules.hunt, canvas.text);
    let face = canvas.small_face().bold();
    let is_hunted = || moor.knights.iter().any(|knight| knight.is_alerted);
    let (state, color) = match scene.is_dark() {
        _ if moor.monster.hidden => ("moor.hidden", HEALING),
        true if moor.speed_in_firelight(scene.hero, scene.fight.rules) < 100 => ("moor.dazzled", ink::DANGER),
        true => ("moor.hunting", ink::TEXT),
        false if is_hunted() => ("moor.hunted", ink::TEXT),
        false => ("moor.unseen", ink::TEXT),
    };
    let date = text.phrase(
        if moor.siege.is_some() {
            "moor.siege"
        } else if scene.is_dark() || moor.clock.phase == Phase::Dawn {
            "moor.night"
        } else {
            "moor.day"
        },
        &[("n", &moor.clock.day)],
    );
    canvas.write_in(&date, upper, Align::Centre, face, ink::GOLD);
    canvas.write_in(text.get(state), lower, Align::Centre, face, color);

    let [upper, lower] = right;
    let seconds = moor.clock.left(hunt).0.div_ceil(TICKS_PER_SECOND);
    let coming = match moor.clock.phase {
        Phase::Day => text.phrase("moor.until_dusk", &[("n", &seconds)]),
        Phase::Night if moor.siege.is_some() => text.get("moor.no_dawn").into(),
        Phase::Night => text.phrase("moor.until_dawn", &[("n", &seconds)]),
        Phase::Dusk => text.get("moor.dusk").into(),
        Phase::Dawn => text.get("moor.dawn").into(),
    };
    canvas.write_in(&coming, upper, Align::Centre, face, ink::GOLD);
    let color = if scene.is_dark() { Color::hex(0x74a0d6) } else { Color::hex(0xdc9a38) };
    draw_meter(canvas, bar::meter_in(lower), moor.clock.left(hunt).share_of(moor.clock.length(hunt)), color);
}
