//! What the HUD tells of an objective: the lines under the minimap, and its banners.

use super::super::MoorScene;
use crate::art::FontFace;
use crate::content::objective::StepSequel;
use crate::content::units::{TICKS_PER_SECOND, Ticks};
use crate::content::{Phrase, SlotValues, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::Event;
use crate::sim::moor::{Hindrance, MissionRef, Phase, Piece, PieceNews, PieceState};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, Banners};

const METER_ROW: i32 = 11;
/// A journey with less than this to go is shown in red.
const NEARLY_THERE: Ticks = Ticks::seconds(20.0);

/// The key of a line about a piece. Its step's own words come first, then its objective's, then its kind's.
fn key_for(mission: MissionRef, piece: &Piece, line: &str, text: &Text) -> Option<Phrase> {
    let objective = mission.moor.outing.objective_id();
    let keys = [
        phrase!("objective.{objective}.{}.{line}", piece.step),
        phrase!("piece.{}.{line}", piece.kind),
        phrase!("piece.{line}"),
    ];
    keys.into_iter().find(|key| text.has(key))
}

/// The last part of the key of what to do about a piece now.
fn task_of(mission: MissionRef, piece: &Piece) -> &'static str {
    let step = mission.step(piece);
    match (piece.state, step.then) {
        (PieceState::Active, Some(StepSequel::Lead { .. })) if piece.held.is_running() => "task.held",
        (PieceState::Active, _) if !mission.is_attended(piece) => "task.far",
        (PieceState::Active, Some(StepSequel::Lead { .. })) if !mission.is_travel_time(step) => {
            "task.resting"
        }
        (PieceState::Active, _) => "task.active",
        _ if mission.is_shut(step) => "task.shut",
        _ => "task",
    }
}

/// Returns where it is, if it is shown.
pub(super) fn draw(canvas: &mut Canvas, scene: &MoorScene, has_banner: bool) -> Option<Rect> {
    let mission = scene.moor.mission(scene.rules)?;
    let piece = mission.goal()?;
    let (text, step, is_large) = (canvas.text, mission.step(piece), canvas.preferences.large_text);
    // A banner in large text reaches into this corner.
    if has_banner && is_large {
        return None;
    }
    let (task, (done, all)) = (task_of(mission, piece), mission.count(piece));
    let key = key_for(mission, piece, task, text).or_else(|| key_for(mission, piece, "task", text));
    let is_urgent = matches!(task, "task.held" | "task.far");
    let first =
        (text.get(key.as_deref().unwrap_or_default()), if is_urgent { ink::DANGER } else { ink::TEXT });

    let escape = mission.travel_left(step).filter(|_| step.then.is_none() && mission.is_travel_time(step));
    let second = match (escape, mission.sunrises_left()) {
        (Some(left), _) => Some((
            text.phrase("objective.escapes_in", &[("n", &left.0.div_ceil(TICKS_PER_SECOND))]),
            if left < NEARLY_THERE { ink::DANGER } else { ink::DIM },
        )),
        (None, Some(left)) => Some((
            text.phrase("objective.dawns_left", &[("n", &left)]),
            if left <= 1 { ink::DANGER } else { ink::DIM },
        )),
        (None, None) => None,
    };
    let share = match (piece.state, step.then, mission.road(piece)) {
        (PieceState::Active, Some(StepSequel::Hold { lasts, .. }), _) => piece.held.share_of(lasts),
        (PieceState::Active, _, Some(road)) => piece.along as f32 / road.length().max(1) as f32,
        _ => done as f32 / all as f32,
    };

    let width = match canvas.face() {
        FontFace::Large | FontFace::Medium => 150,
        _ if canvas.finger().is_some() => 110,
        _ => 82,
    };
    let map = hud::minimap_rect(canvas.width);
    let first_height = canvas.paragraph_size(first.0, width).1;
    let second_height = second.as_ref().map_or(0, |(line, _)| canvas.paragraph_size(line, width).1);
    let words = Rect::new(
        map.right() - 1 - width,
        hud::bar::corner_bottom(canvas) + 5,
        width,
        first_height + METER_ROW + second_height,
    );
    canvas.inset(words.inset(-4));
    canvas.paragraph(first.0, words, Align::Centre, first.1);
    let mut row = Rect::new(words.x + 1, words.y + first_height, width - 2, METER_ROW);
    if all > 1 {
        let count = text.phrase("objective.count", &[("n", &done), ("all", &all)]);
        canvas.write_in(&count, row, Align::Right, canvas.small_face().bold(), ink::GOLD);
        row.w -= canvas.art.font.width(&count, canvas.small_face().bold()) + 4;
    }
    hud::draw_meter(canvas, Rect { y: row.y + 3, h: 5, ..row }, share, ink::GOLD);
    if let Some((line, color)) = second {
        canvas.paragraph(&line, words.offset(0, first_height + METER_ROW), Align::Centre, color);
    }
    Some(words.inset(-4))
}

/// Whether the objective has banners of its own for this event, in place of the hunt's.
pub(super) fn has_own_words(event: &Event) -> bool {
    matches!(event, Event::PhaseBegan(Phase::Dusk) | Event::DawnAnnounced | Event::Mutated | Event::Won)
}

pub(super) fn announce(banners: &mut Banners, mission: MissionRef, events: &[Event], text: &Text) {
    let (moor, objective) = (mission.moor, mission.moor.outing.objective_id());
    let own = |line: &str| {
        let keys = [phrase!("objective.{objective}.{line}"), phrase!("objective.{line}")];
        keys.into_iter().find(|key| text.has(key))
    };
    let keys = [phrase!("objective.{objective}"), phrase!("objective.{objective}.goal")];
    let values: &SlotValues = &[("name", &text.noun(&keys[0])), ("goal", &text.noun(&keys[1]))];
    if moor.age == 1 && mission.is_underway() {
        let start =
            mission.goal().and_then(|piece| key_for(mission, piece, "start", text)).or_else(|| own("start"));
        banners.announce(start.as_deref().unwrap_or_default(), values, ink::GOLD, text);
    }
    let is_last_night = mission.sunrises_left() == Some(1);
    for event in events {
        let (key, color) = match *event {
            Event::PhaseBegan(Phase::Dusk) if is_last_night => (own("last_night"), ink::DANGER),
            Event::PhaseBegan(Phase::Dusk) => (own("dusk"), ink::GOLD),
            Event::DawnAnnounced if is_last_night => (own("last_dawn"), ink::DANGER),
            Event::DawnAnnounced => (Some("news.dawn_near".into()), ink::GOLD),
            Event::ObjectiveMet => (own("won"), ink::GOLD),
            Event::ObjectiveFailed => {
                (moor.failure().and_then(|why| own(&phrase!("lost.{}", id_of(why)))), ink::DANGER)
            }
            Event::Piece { piece, news } => {
                tell_of_piece(banners, mission, &mission.mission.pieces[piece], news, text);
                continue;
            }
            _ => continue,
        };
        key.into_iter().for_each(|key| banners.announce(&key, values, color, text));
    }
}

fn tell_of_piece(banners: &mut Banners, mission: MissionRef, piece: &Piece, news: PieceNews, text: &Text) {
    let key = |line| key_for(mission, piece, line, text);
    let (key, color) = match news {
        PieceNews::Refused(hindrance) => {
            let why = key(if hindrance == Hindrance::Locked { "refused.locked" } else { "refused.shut" });
            return banners.show_refusal(text.get(why.as_deref().unwrap_or_default()).to_owned());
        }
        PieceNews::Struck | PieceNews::Retreated(_) => return,
        PieceNews::Done if mission.is_done(mission.step(piece)) => {
            (key("all_done").or_else(|| key("done")), ink::GOLD)
        }
        PieceNews::Done => (key("done"), ink::GOLD),
        PieceNews::Began => (key("began"), ink::GOLD),
        PieceNews::SetOut => (key("set_out"), ink::GOLD),
        PieceNews::Entered => (key("entered"), ink::DANGER),
        PieceNews::Alarm => (key("alarm"), ink::DANGER),
        PieceNews::Grabbed => (key("grabbed"), ink::DANGER),
        PieceNews::Mended => (key("mended"), ink::DANGER),
    };
    let Some(key) = key else { return };
    let (done, all) = mission.count(piece);
    let name = mission
        .quarry()
        .map(|captain| phrase!("captain.name.{}", mission.moor.captain_name(captain.id, mission.rules)));
    let values: &SlotValues =
        &[("n", &(all - done)), ("all", &all), ("name", &text.noun(name.as_deref().unwrap_or_default()))];
    // One morning may bring several.
    if matches!(news, PieceNews::SetOut | PieceNews::Mended) {
        banners.enqueue(&key, values, color, text);
    } else {
        banners.announce(&key, values, color, text);
    }
}
