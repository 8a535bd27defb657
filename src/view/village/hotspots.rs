//! All that can be pointed at while the monster is free, and the names that are shown for it.

use super::areas::SceneAreas;
use super::backdrop::Framing;
use crate::art::FontFace;
use crate::content::village::VillageRules;
use crate::content::{Phrase, Text, phrase};
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::village::{Village, VillageTarget};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::pixels_between;
use crate::view::label_layout::LabelLayout;
use crate::view::shapes::{draw_diamond, draw_outline};
use crate::view::typewriter::reading_face;
use crate::view::widgets::{finger_sized, middle};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum HotspotAction {
    Visit(VillageTarget),
    /// A carried thing, by its place in the rules' list.
    Thing(usize),
    Journal,
    Hint,
    Command(Command),
    ShowAll,
    Menu,
    /// Only touch has these two. The first unfolds the buttons of the counters.
    Counters,
    PutAway,
}

pub(super) struct Hotspot {
    pub rect: Rect,
    pub name: Phrase,
    pub action: HotspotAction,
}

impl HotspotAction {
    pub fn target(self) -> Option<VillageTarget> {
        if let Self::Visit(target) = self { Some(target) } else { None }
    }
}

/// A button that is under the pointer, or else the smallest thing there. A finger also hits anything smaller that it
/// only comes near, and takes whichever has its middle nearest.
pub(super) fn pick(
    hotspots: &[Hotspot],
    at @ (x, y): (i32, i32),
    finger: Option<i32>,
) -> Option<HotspotAction> {
    let rank = |hotspot: &Hotspot| (hotspot.action.target().is_some(), hotspot.rect.w * hotspot.rect.h);
    let under =
        hotspots.iter().filter(|hotspot| hotspot.rect.contains(x, y)).min_by_key(|hotspot| rank(hotspot));
    let near = hotspots.iter().filter(|hotspot| {
        let reach = finger_sized(hotspot.rect.inset(-finger.unwrap_or(0) / 8), finger);
        reach.contains(x, y)
            && under.is_none_or(|under| under.action.target().is_some() && rank(hotspot) < rank(under))
    });
    let nearest =
        under.into_iter().chain(near).min_by_key(|hotspot| pixels_between(at, middle(hotspot.rect)) as i32);
    nearest.map(|hotspot| hotspot.action)
}

/// A locked door is not one, since a thing may be used on it.
pub(super) fn is_exit(target: VillageTarget, village: &Village, rules: &VillageRules) -> bool {
    let spots = &village.scene_rules(rules).spots;
    matches!(target, VillageTarget::Spot(index) if spots.get(index).is_some_and(|spot| spot.exit.is_some() && village.holds(&spot.open_if, rules)))
}

pub(super) fn name_key(target: VillageTarget, village: &Village, rules: &VillageRules) -> Phrase {
    match target {
        VillageTarget::Spot(index) => {
            phrase!("spot.{}.{}", village.scene, village.scene_rules(rules).spots[index].mark)
        }
        VillageTarget::Resident(index) => phrase!("resident.{}", village.residents[index].id),
    }
}

/// Adds the residents and the scenery, from left to right.
pub(super) fn add_scene(hotspots: &mut Vec<Hotspot>, areas: SceneAreas, framing: Framing, text: &Text) {
    let (first, SceneAreas { village, rules, .. }) = (hotspots.len(), areas);
    hotspots.extend(village.targets(rules).filter_map(|target| {
        Some(Hotspot {
            rect: framing.rect(areas.of_target(target)?),
            name: text.get(&name_key(target, village, rules)).into(),
            action: HotspotAction::Visit(target),
        })
    }));
    hotspots[first..].sort_unstable_by_key(|hotspot| middle(hotspot.rect));
    #[cfg(test)]
    for Hotspot { rect, name, .. } in &hotspots[first..] {
        crate::view::widgets::drawn_targets::note(*rect, || format!("Visit {name}"));
    }
}

/// Writes `words` on a plate as near to `rect` as there is room. Only the chosen one is written if there is none.
pub(super) fn draw_label(
    canvas: &mut Canvas,
    layout: &mut LabelLayout,
    words: &str,
    rect: Rect,
    is_chosen: bool,
) {
    let is_large = reading_face(canvas) == FontFace::Large
        && canvas.art.font.width(words, FontFace::Large) < canvas.width / 2;
    let face = match (is_chosen, is_large) {
        (true, true) => FontFace::Large,
        (true, false) => canvas.small_face().bold(),
        (false, _) => canvas.small_face(),
    };
    let (width, height) = (canvas.art.font.width(words, face) + 8, face.capital_height() + 7);
    let (frame, (x, y)) = (canvas.bounds().inset(2), middle(rect));
    let plate = |(x, y): (i32, i32)| {
        let left = (x - width / 2).min(frame.right() - width).max(frame.x);
        Rect::new(left, y.min(frame.bottom() - height).max(frame.y), width, height)
    };
    let above = rect.y - height - 1;
    let beside = (rect.w + width) / 2 + 1;
    let near =
        [(x, above), (x, rect.y), (x, y), (x + beside, rect.y), (x - beside, rect.y), (x, rect.bottom() + 1)];
    let further = (1..9).flat_map(|step| {
        let aside = beside + 8 * step;
        [(x, above - step * 7), (x + aside, rect.y), (x - aside, rect.y), (x, rect.bottom() + step * 7)]
    });
    let free = layout.take_first(near.into_iter().chain(further).map(plate));
    let Some(plate) = free.or(is_chosen.then(|| plate(near[0]))) else { return };
    canvas.list.shade(plate, ink::NIGHT, if is_chosen { 215 } else { 170 });
    if is_chosen {
        draw_outline(canvas, plate, ink::DULL_GILT);
    }
    canvas.write_in(words, plate, Align::Centre, face, if is_chosen { ink::GOLD } else { ink::TEXT });
}

/// A twinkle on something that can be tapped. `phase` counts ticks.
pub(super) fn draw_glint(canvas: &mut Canvas, rect: Rect, phase: u32) {
    let ((x, y), reach) = (middle(rect), 4 + (phase / 6 % 8).abs_diff(4).cast_signed());
    let arms = [Rect::new(x - reach, y, 2 * reach + 1, 1), Rect::new(x, y - reach, 1, 2 * reach + 1)];
    arms.into_iter().for_each(|arm| canvas.list.shade(arm.inset(-1), ink::NIGHT, 150));
    draw_pin(canvas, rect);
    arms.into_iter().for_each(|arm| canvas.list.fill(arm, ink::BRIGHT));
}

/// Shows which piece of scenery a label belongs to.
pub(super) fn draw_pin(canvas: &mut Canvas, rect: Rect) {
    draw_diamond(canvas, middle(rect), 3, ink::NIGHT);
    draw_diamond(canvas, middle(rect), 2, ink::GOLD);
}
