//! The effects of abilities: bursts that play once, zones that loop, and a missile.
//!
//! Every pixel of them shines, so a glow layer would only repeat the body. Draw them after the light pass.

mod aimed;
mod areas;
mod knights;
mod parts;
mod personal;
mod zones;

use super::canvas::FlatCanvas;
use super::{centred_sheet, directional_sheet};
use crate::job::BakeJob;
use parts::Aim;

const BURST_FRAMES: u32 = 6;
const ZONE_FRAMES: u32 = 4;
/// Room for the largest effect. Sheets are cropped to what is painted.
const ROOM: (u32, u32) = (340, 240);

/// Draws a burst at an age from 0 to 1, or a zone at that fraction of its loop.
type AbilityEffect = fn(&mut FlatCanvas, f32);
type AimedEffect = fn(&mut FlatCanvas, f32, Aim);

pub(super) fn jobs() -> Vec<BakeJob> {
    let bursts: [(&str, AbilityEffect); 13] = [
        ("reap", areas::reap),
        ("earthshaker", areas::earthshaker),
        ("flare", areas::flare),
        ("bile", areas::bile),
        ("snare", areas::snare),
        ("eclipse", areas::eclipse),
        ("maelstrom", areas::maelstrom),
        ("parry", personal::parry),
        ("quills", personal::quills),
        ("stoneskin", personal::stoneskin),
        ("blink", personal::blink),
        ("decoy", personal::decoy),
        ("frenzy", personal::frenzy),
    ];
    let aimed: [(&str, u32, AimedEffect); 6] = [
        ("ability/gore", BURST_FRAMES, aimed::gore),
        ("ability/petrify", BURST_FRAMES, aimed::petrify),
        ("ability/sunlance", BURST_FRAMES, aimed::sunlance),
        ("ability/devour", BURST_FRAMES, aimed::devour),
        ("ability/tongue", BURST_FRAMES, aimed::tongue),
        ("thrust", 4, aimed::thrust),
    ];
    let zones: [(&str, AbilityEffect); 8] = [
        ("fire", zones::fire),
        ("bile", zones::bile),
        ("snare", zones::snare),
        ("dark", zones::dark),
        ("maelstrom", zones::maelstrom),
        ("frost", zones::frost),
        ("spores", zones::spores),
        ("magma", zones::magma),
    ];
    let bursts = bursts.map(|(id, draw)| {
        centred_sheet(&format!("effect/ability/{id}"), ROOM, BURST_FRAMES, move |canvas, frame| {
            draw(canvas, age(frame, BURST_FRAMES));
        })
    });
    let aimed = aimed.map(|(name, frames, draw)| {
        directional_sheet(&format!("effect/{name}"), ROOM, frames, 8, move |canvas, frame, degrees| {
            draw(canvas, age(frame, frames), Aim(degrees));
        })
    });
    let zones = zones.map(|(id, draw)| {
        centred_sheet(&format!("effect/zone/{id}"), ROOM, ZONE_FRAMES, move |canvas, frame| {
            draw(canvas, frame as f32 / ZONE_FRAMES as f32);
        })
    });
    let quill = directional_sheet("effect/quill", (28, 20), 1, 16, |canvas, _, degrees| {
        parts::quill(canvas, Aim(degrees).point(-9, 0, 0), Aim(degrees).point(11, 0, 0));
    });
    bursts.into_iter().chain(aimed).chain(zones).chain([quill]).chain(knights::jobs()).collect()
}

/// The middle of a frame's share of the time, so that no frame is empty.
fn age(frame: u32, frames: u32) -> f32 {
    (frame as f32 + 0.5) / frames as f32
}
