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

pub(super) const HEIGHT: i32 = 22;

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
