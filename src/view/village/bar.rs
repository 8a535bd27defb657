//! The buttons along the bottom: one for each counter that has been found, and those that are always there.

use super::hotspots::{Hotspot, HotspotAction};
use crate::art::FontFace;
use crate::content::village::Counter;
use crate::content::{Phrase, id_of, phrase};
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::village::{Village, VillageCommand};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::hud::ControlLabels;
use crate::view::input::Action;
use crate::view::widgets::middle;

const HEIGHT: i32 = 22;
const GAP: i32 = 3;

/// The room that the bar takes at the foot of the frame.
pub(super) fn height(canvas: &Canvas) -> i32 {
    canvas.finger().map_or(HEIGHT, |finger| finger + GAP)
}

fn shortcut(counter: Counter) -> HotspotAction {
    HotspotAction::Command(Command::VillageCommand(VillageCommand::Shortcut(counter)))
}

/// Draws the buttons, and adds them to `hotspots`.
pub(super) fn draw(
    canvas: &mut Canvas,
    hotspots: &mut Vec<Hotspot>,
    village: &Village,
    labels: Option<&ControlLabels>,
    is_lit: impl Fn(HotspotAction) -> bool,
) {
    let (text, font, first) = (canvas.text, &canvas.art.font, hotspots.len());
    let shortcuts = village.found.iter().map(|&counter| {
        let number = phrase!("{}", counter as usize + 1);
        let key = labels.map_or(&*number, |labels| labels.badge(Action::SHORTCUTS[counter as usize], font));
        let name: Phrase = text.get(&phrase!("shortcut.{}", id_of(counter))).into();
        let keyed = || text.phrase("shortcut.keyed", &[("key", &key), ("name", &name)]);
        (if key.is_empty() { name.clone() } else { keyed() }, shortcut(counter))
    });
    let always = [
        ("shortcut.all", HotspotAction::ShowAll),
        ("shortcut.bag", HotspotAction::Command(Command::Browse(true))),
        ("shortcut.menu", HotspotAction::Menu),
    ];
    hotspots.extend(shortcuts.chain(always.map(|(key, action)| (text.get(key).into(), action))).map(
        |(name, action): (Phrase, _)| {
            let rect =
                Rect::new(0, canvas.height - HEIGHT + 2, font.width(&name, FontFace::Body), HEIGHT - 4);
            Hotspot { rect, name, action }
        },
    ));
    let buttons = &mut hotspots[first..];
    let (words, count) = (buttons.iter().map(|button| button.rect.w).sum::<i32>(), buttons.len() as i32);
    let padding = ((canvas.width - words) / count - 2).clamp(2, 14);
    let mut x = (canvas.width - words - count * (padding + 2)) / 2;
    for Hotspot { rect, name, action } in buttons {
        (rect.x, rect.w) = (x, rect.w + padding);
        x += rect.w + 2;
        canvas.button(*rect, ButtonState::focused_if(is_lit(*action)));
        let color = if *action == shortcut(Counter::Board) { ink::GOLD } else { ink::TEXT };
        canvas.write_in(name, *rect, Align::Centre, FontFace::Body, color);
    }
}

/// By touch the buttons keep to the corners, so that the ground between them can be tapped. The counters lie folded
/// behind one button, but for the board.
pub(super) fn draw_for_touch(
    canvas: &mut Canvas,
    hotspots: &mut Vec<Hotspot>,
    village: &Village,
    (shows_counters, has_thing_in_hand): (bool, bool),
    is_lit: impl Fn(HotspotAction) -> bool,
) {
    let (side, face) = (height(canvas) - GAP, canvas.small_face().bold());
    // Draws a button from `x` in the direction `way`, and moves `x` past it.
    let mut add = |canvas: &mut Canvas,
                   (x, y, way): (&mut i32, i32, i32),
                   key: &str,
                   icon: Option<&str>,
                   action: HotspotAction| {
        let (name, icon): (Phrase, _) =
            (canvas.text.get(key).into(), icon.and_then(|icon| canvas.art.borrow_sheet(icon)));
        let width = if icon.is_some() { side } else { side.max(canvas.art.font.width(&name, face) + 16) };
        let rect = Rect::new(if way < 0 { *x - width } else { *x }, y, width, side);
        *x += way * (width + GAP);
        canvas.button(rect, ButtonState::focused_if(is_lit(action)));
        let color = if action == shortcut(Counter::Board) { ink::GOLD } else { ink::TEXT };
        match icon {
            Some(icon) => canvas.picture_enlarged(icon, 0, middle(rect), ((side - 4) / 20).max(1)),
            None => canvas.write_in(&name, rect, Align::Centre, face, color),
        }
        #[cfg(test)]
        crate::view::widgets::drawn_targets::note(rect, || format!("{action:?}"));
        hotspots.push(Hotspot { rect, name, action });
    };
    let (y, mut right) = (canvas.height - side - GAP, canvas.width - GAP);
    add(canvas, (&mut right, y, -1), "shortcut.menu", Some("icon/menu"), HotspotAction::Menu);
    add(
        canvas,
        (&mut right, y, -1),
        "shortcut.bag",
        Some("icon/bag"),
        HotspotAction::Command(Command::Browse(true)),
    );
    add(canvas, (&mut right, y, -1), "shortcut.all", None, HotspotAction::ShowAll);
    if has_thing_in_hand {
        add(canvas, (&mut right, y, -1), "shortcut.put_away", None, HotspotAction::PutAway);
    }
    let (mut left, mut upper_left) = (GAP, GAP);
    if village.found.iter().any(|&counter| counter != Counter::Board) {
        add(canvas, (&mut left, y, 1), "shortcut.counters", None, HotspotAction::Counters);
    }
    for &counter in village.found.iter().filter(|&&counter| shows_counters || counter == Counter::Board) {
        let place =
            if counter == Counter::Board { (&mut left, y, 1) } else { (&mut upper_left, y - side - GAP, 1) };
        add(canvas, place, &phrase!("shortcut.{}", id_of(counter)), None, shortcut(counter));
    }
}
