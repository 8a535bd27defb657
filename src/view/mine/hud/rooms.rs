//! Rooms and what stands in them: their page, their labels in the world, and what pointing at them tells.

use super::pages::write_paragraphs;
use super::stock::{EffectList, effect, stat_effects};
use super::{MineHud, draw_icon, name, reason};
use crate::art::FontFace;
use crate::content::mine::{Building, BuildingMount, BuildingPart, FortRoomKind, LARGEST_ROOM};
use crate::content::units::percent_of;
use crate::content::{Phrase, Text, phrase};
use crate::raster::Rect;
use crate::sim::mine::{Blocker, Cell, FortRoom};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::camera::MAX_ZOOM;

const LABEL: i32 = 80;

/// Such as "Bed x2, Torch x1".
pub(super) fn furniture(pieces: impl Iterator<Item = (Building, usize)>, text: &Text) -> Phrase {
    let piece = |(building, count)| {
        text.phrase("mine.room.piece", &[("n", &count), ("what", &name(text, "role", building))])
    };
    text.list("list.items", pieces.map(piece))
}

pub(super) fn needs_of(kind: &FortRoomKind) -> impl Iterator<Item = (Building, usize)> {
    kind.needs.iter().map(|(&building, &count)| (building, count.into()))
}

fn room_effects(kind: &FortRoomKind, quality: i32, text: &Text) -> Phrase {
    let amounts = [
        ("consoles", kind.consoles.into()),
        ("speed", percent_of(kind.speed.0, quality)),
        ("extra", kind.extra.0),
        ("mood", percent_of(kind.mood.0, quality)),
        ("draws", percent_of(kind.draws.0, quality)),
    ];
    let mut effects: EffectList = amounts
        .into_iter()
        .filter(|(_, amount)| *amount > 0)
        .map(|(key, amount)| effect(key, amount, text))
        .collect();
    effects.extend(stat_effects(&kind.stats, quality, text));
    text.list("list.items", effects)
}

impl MineHud<'_> {
    pub(super) fn draw_room_kinds(&mut self, canvas: &mut Canvas, area: Rect) {
        let (text, height) = (canvas.text, (area.h / self.rules.rooms.len().max(1) as i32).max(22));
        for (kind, place) in self.rules.rooms.iter().rev().zip(0..area.h / height) {
            let row = Rect { y: area.y + place * height, h: height, ..area };
            canvas.list.shade(row, ink::STRIPE, if place % 2 == 0 { 255 } else { 0 });
            let called = name(text, "room", &kind.id);
            let face = if height >= 2 * canvas.small_face().line_height() {
                canvas.small_face()
            } else {
                FontFace::Body
            };
            canvas.write(&called, (row.x + 3, row.y + 4), Align::Left, face.bold(), ink::GOLD);
            let needs = text.phrase(
                "mine.room.needs",
                &[("n", &kind.size.0), ("furniture", &furniture(needs_of(kind), text))],
            );
            let label = LABEL * face.line_height() / FontFace::Body.line_height();
            let indent = label.max(canvas.art.font.width(&called, face.bold()) + 9);
            canvas.write(&needs, (row.x + indent, row.y + 4), Align::Left, face, ink::DIM);
            let count = text.phrase("mine.room.count", &[("n", &self.mine.rooms_of(&kind.id).count())]);
            canvas.write(&count, (row.right() - 3, row.y + 4), Align::Right, face, ink::TEXT);
            let words = Rect::new(
                row.x + 3,
                row.y + 3 + face.line_height(),
                row.w - 6,
                row.h - 1 - face.line_height(),
            );
            // By touch all the rows share one face.
            let words = canvas.finger().map_or(words, |_| Rect { h: face.line_height() + 4, ..words });
            write_paragraphs(canvas, words, &[(room_effects(kind, 100, text), ink::TEXT)]);
        }
    }

    /// Each room's name over it, and a mark over each workshop that waits for the player.
    pub(super) fn draw_room_labels(&self, canvas: &mut Canvas) {
        let (mine, viewport, text) = (self.mine, self.viewport, canvas.text);
        if viewport.side < MAX_ZOOM / 2 {
            return;
        }
        for room in &mine.rooms {
            // Over its middle column, as a room of an odd shape may have rock at its centre.
            let middle = room
                .cells
                .get(room.cells.len() / 2)
                .and_then(|middle| room.cells.iter().find(|cell| cell.x == middle.x));
            let Some((kind, &top)) = room.kind.as_ref().zip(middle) else { continue };
            let rect = viewport.rect(top, top);
            let key = match room.quality {
                _ if room.is_noisy => "mine.room.label.noisy",
                100 => "mine.room.label.plain",
                _ => "mine.room.label",
            };
            let label = text.phrase(key, &[("name", &name(text, "room", kind)), ("n", &room.quality)]);
            let face = if viewport.side == MAX_ZOOM { canvas.small_face() } else { FontFace::Body };
            let (width, height) = (canvas.art.font.width(&label, face) + 6, face.capital_height() + 3);
            let plate = Rect::new(rect.x + (rect.w - width) / 2, rect.y - height, width, height);
            canvas.list.shade(plate, ink::NIGHT, 150);
            canvas.write_in(&label, plate, Align::Centre, face, ink::TEXT);
        }
        let visible = viewport.visible();
        let stands =
            |at: &&Cell| mine.ground.shape(**at).is_some_and(|shape| shape.mount == BuildingMount::Floor);
        for &at in mine.buildings.keys().filter(|at| visible.contains(at.x, at.y)).filter(stands) {
            let (x, y) = viewport.foot(at.moved(0, -2), 2);
            match mine.workshop_blocker(at, self.rules) {
                Some((Blocker::NoGoods, Some(recipe))) => {
                    let Some(good) = mine.lacking(&recipe.from) else { continue };
                    draw_icon(canvas, self.sheets.goods[good], (x - 4, y - 6), 12);
                    draw_icon(canvas, (self.state.icons.danger, 0), (x + 6, y - 6), 9);
                }
                Some((Blocker::NoRoom | Blocker::Flooded | Blocker::NoWay | Blocker::SwitchedOff, _)) => {
                    draw_icon(canvas, (self.state.icons.workshop, 0), (x, y - 6), 11)
                }
                _ => {}
            }
        }
    }

    /// What is amiss or afoot with the pile, the building or the room in a cell.
    pub(super) fn inspect_fortress(&self, cell: Cell, text: &Text) -> Option<Phrase> {
        let mine = self.mine;
        if !mine.ground.is_seen(cell) {
            return None;
        }
        let Some((at, building)) = mine.building_at(cell) else {
            return self
                .describe_pile(cell, text)
                .or_else(|| self.describe_room(mine.enclosure_at(cell)?, None, text));
        };
        let (called, plan) = (name(text, "role", building), &self.rules.builds[&building]);
        let state = if let Some((why, recipe)) = mine.workshop_blocker(at, self.rules) {
            text.phrase("mine.hint.idle", &[("name", &called), ("why", &self.explain(why, recipe, text))])
        } else if mine.buildings[&at].is_off {
            let key = if plan.has(BuildingPart::Floodgate) { "mine.hint.open" } else { "mine.hint.off" };
            text.phrase(&self.worded(key, text), &[("name", &called)])
        } else if let Some(why) = plan.crop.as_ref().and_then(|crop| mine.site_blocker(at, crop)) {
            text.phrase("mine.hint.hindered", &[("name", &called), ("why", &reason(why, text))])
        } else if let Some(percent) = mine.growth(at, self.rules) {
            text.phrase("mine.hint.growing", &[("name", &called), ("n", &percent)])
        } else {
            text.phrase("mine.hint.plain", &[("name", &called)])
        };
        let furnishes = plan.mount == BuildingMount::Floor
            && self.rules.rooms.iter().any(|kind| kind.needs.contains_key(&building));
        let room = match mine.enclosure_at(at) {
            Some(room) => self.describe_room(room, Some(building), text),
            None => furnishes.then(|| text.phrase("mine.room.open", &[("n", &LARGEST_ROOM)])),
        };
        Some(text.list("list.sentences", [state].into_iter().chain(room)))
    }

    fn describe_pile(&self, cell: Cell, text: &Text) -> Option<Phrase> {
        let amounts = self.mine.piles.get(&cell)?.goods.iter().map(|(good, count)| {
            let good = text.phrase(&phrase!("mine.good.{good}"), &[("n", &count)]);
            text.phrase("mine.amount", &[("n", &count), ("good", &good)])
        });
        let lying = text.phrase("mine.hint.pile", &[("goods", &text.list("list.items", amounts))]);
        let why = self.mine.pile_blocker(cell, self.rules).map(|why| reason(why, text));
        Some(text.list("list.sentences", [lying].into_iter().chain(why)))
    }

    /// What a room gives, or what it lacks to be the nearest kind that `piece` belongs in.
    fn describe_room(&self, room: &FortRoom, piece: Option<Building>, text: &Text) -> Option<Phrase> {
        if let Some(kind) = room.kind.as_ref().and_then(|kind| self.rules.room(kind)) {
            let key = if room.is_noisy { "mine.room.hint.noisy" } else { "mine.room.hint" };
            let effects = room_effects(kind, room.quality.into(), text);
            return Some(text.phrase(key, &[("name", &name(text, "room", &kind.id)), ("effects", &effects)]));
        }
        let lacks = |kind| {
            let short = needs_of(kind).map(|(building, count)| {
                (building, count.saturating_sub(self.mine.furniture(room, building)))
            });
            short.filter(|(_, count)| *count > 0)
        };
        let kinds = self
            .rules
            .rooms
            .iter()
            .rev()
            .filter(|kind| piece.is_some_and(|piece| kind.needs.contains_key(&piece)));
        let kind = kinds.min_by_key(|kind| lacks(kind).map(|(_, count)| count).sum::<usize>())?;
        let (called, missing) = (name(text, "room", &kind.id), furniture(lacks(kind), text));
        Some(match missing.is_empty() {
            true => text.phrase(
                "mine.room.small",
                &[("room", &called), ("n", &kind.size.0), ("has", &room.cells.len())],
            ),
            false => text.phrase("mine.room.lacks", &[("room", &called), ("furniture", &missing)]),
        })
    }
}
