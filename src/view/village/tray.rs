//! The slots in the top corner: the journal, the hints, and the things that are carried.

use super::hotspots::{Hotspot, HotspotAction};
use crate::art::{Art, FontFace, SheetId};
use crate::content::village::VillageRules;
use crate::content::{FileError, Phrase, phrase};
use crate::raster::Rect;
use crate::sim::village::Village;
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::hud::ControlLabels;
use crate::view::input::Action;
use crate::view::widgets::{draw_brackets, middle};

const LEFT: i32 = 6;
const SLOT: i32 = 30;
/// The width that the calendar may take, in the opposite corner.
const CALENDAR_ROOM: i32 = 286;

pub(super) struct Tray {
    journal: SheetId,
    hint: SheetId,
    /// In the order of the rules' list.
    icons: Vec<SheetId>,
    /// The thing that has been taken out, to be used on something.
    pub in_hand: Option<usize>,
}

/// From one slot to the next.
pub(super) fn pitch(canvas: &Canvas) -> i32 {
    canvas.finger().map_or(SLOT, |finger| SLOT.max(finger + 1))
}

pub(super) fn name_key(thing: usize, rules: &VillageRules) -> Phrase {
    phrase!("keepsake.{}", rules.things[thing].id)
}

impl Tray {
    pub fn new(art: &Art, rules: &VillageRules) -> Result<Self, FileError> {
        Ok(Self {
            journal: art.sheet("icon/journal")?,
            hint: art.sheet("icon/hint")?,
            icons: rules.things.iter().map(|thing| art.sheet(&thing.icon)).collect::<Result<_, _>>()?,
            in_hand: None,
        })
    }

    pub fn icon(&self, thing: usize) -> SheetId {
        self.icons[thing]
    }

    /// Draws the slots, adds them to `hotspots`, and returns the room that they take.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        hotspots: &mut Vec<Hotspot>,
        (village, rules): (&Village, &VillageRules),
        labels: Option<&ControlLabels>,
        chosen: Option<HotspotAction>,
    ) -> Rect {
        let fixed = [
            (HotspotAction::Journal, self.journal, "menu.journal".into(), Some(Action::Journal)),
            (HotspotAction::Hint, self.hint, "village.hint".into(), Some(Action::Hint)),
        ];
        let things = village.things(rules).enumerate().map(|(place, (thing, _))| {
            (
                HotspotAction::Thing(thing),
                self.icons[thing],
                name_key(thing, rules),
                (place == 0).then_some(Action::Things),
            )
        });
        // It stands under the two lines of the status.
        let (pitch, top) = (pitch(canvas), 10 + 2 * canvas.small_face().line_height());
        let (columns, mut room) =
            (((canvas.width - CALENDAR_ROOM) / pitch).clamp(4, 12), Rect::new(LEFT, top, 0, 0));
        for (place, (action, icon, key, bound_to)) in (0..).zip(fixed.into_iter().chain(things)) {
            let rect = Rect::new(
                room.x + place % columns * pitch,
                room.y + place / columns * pitch,
                pitch - 1,
                pitch - 1,
            );
            (room.w, room.h) = (room.w.max(rect.right() - room.x), rect.bottom() - room.y);
            let is_in_hand = self.in_hand.map(HotspotAction::Thing) == Some(action);
            match action {
                HotspotAction::Thing(_) if chosen != Some(action) => canvas.inset(rect),
                _ => canvas.button(rect, ButtonState::focused_if(chosen == Some(action))),
            }
            canvas.picture_centred(icon, 0, middle(rect).0, middle(rect).1);
            if is_in_hand {
                canvas.list.shade(rect.inset(2), ink::NIGHT, 130);
                draw_brackets(canvas, rect);
            }
            if let Some((labels, bound_to)) = labels.filter(|labels| !labels.device.points()).zip(bound_to) {
                let badge = labels.badge(bound_to, &canvas.art.font);
                canvas.write(
                    badge,
                    (rect.right() - 2, rect.bottom() - 9),
                    Align::Right,
                    FontFace::Body,
                    ink::BRIGHT,
                );
            }
            let key: Phrase = key;
            #[cfg(test)]
            crate::view::widgets::drawn_targets::note(rect, || format!("{action:?}"));
            hotspots.push(Hotspot { rect, name: canvas.text.get(&key).into(), action });
        }
        room
    }
}
