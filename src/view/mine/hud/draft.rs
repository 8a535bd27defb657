//! The buttons and the handle of an order that a finger has drafted.

use super::{MineHud, pitch};
use crate::raster::Rect;
use crate::sim::mine::Cell;
use crate::view::canvas::{Canvas, ink};
use crate::view::label_layout::LabelLayout;
use crate::view::mine::controls::MineButton;
use crate::view::shapes::{Wash, draw_diamond};
use crate::view::widgets::{ButtonLabel, finger_sized, middle};

const GAP: i32 = 4;
/// The room over a draft that its size is written in.
const CAPTION: i32 = 18;

impl MineHud<'_> {
    /// Lines across the frame, which show the block under a finger that hides it.
    pub(super) fn draw_guides(&self, canvas: &mut Canvas) {
        let Some((_, cursor)) = self.controls.draft().filter(|_| self.controls.touch.is_drafting()) else {
            return;
        };
        let block = self.viewport.rect(cursor, cursor);
        canvas.list.shade(Rect { x: 0, w: canvas.width, ..block }, ink::BRIGHT, 26);
        canvas.list.shade(Rect { y: 0, h: canvas.height, ..block }, ink::BRIGHT, 26);
    }

    /// They keep within `room`, and off the draft and all that has been drawn.
    pub(super) fn draw_draft_buttons(&mut self, canvas: &mut Canvas, room: Rect, hint: Option<Rect>) {
        let Some((anchor, cursor)) = self.controls.draft().filter(|_| !self.controls.touch.is_drafting())
        else {
            return;
        };
        let tool = self.controls.marking_tool();
        let area = |to: Cell| tool.map_or((anchor, anchor), |tool| tool.area(anchor, to, self.rules));
        let ((from, to), (near, far)) = (area(cursor), area(anchor.moved(1, 1)));
        let (side, marked) = (pitch(canvas), self.viewport.rect(from, to));
        let (body, mut layout) = (finger_sized(marked, Some(side)), LabelLayout::default());
        self.controls.panels.iter().chain([&body]).for_each(|&taken| layout.reserve(taken));
        let in_room = |(x, y): (i32, i32), width: i32| {
            Rect::new(
                x.min(room.right() - width).max(room.x),
                y.min(room.bottom() - side).max(room.y),
                width,
                side,
            )
        };

        // The handle lies beyond the end that it moves, or else on whichever side is free.
        let end = middle(self.viewport.rect(to, to));
        let (x, y) = (end.0 - side / 2, end.1 - side / 2);
        let (mut across, mut down) =
            ([(body.right(), y), (body.x - side, y)], [(x, body.bottom()), (x, body.y - side)]);
        across.rotate_left(usize::from(to.x < from.x));
        down.rotate_left(usize::from(to.y < from.y));
        let is_upright = near.x == far.x || marked.h > marked.w;
        let [first, second] = if is_upright { [down, across] } else { [across, down] };
        let places = [first[0], second[0], second[1], first[1]].map(|place| in_room(place, side));
        if let Some(handle) = layout.take_first(places.into_iter().filter(|_| near != far)) {
            self.controls.add_button(handle, MineButton::StretchDraft);
            Wash(ink::BRIGHT, 220).dotted(canvas.list, end, middle(handle), 5.0, 10.0);
            for (radius, color) in [(3, ink::NIGHT), (2, ink::BRIGHT), (0, ink::GILT), (-3, ink::GOLD)] {
                draw_diamond(canvas, middle(handle), side / 5 + radius, color);
            }
        }

        let width = 2 * side + GAP;
        let left = middle(body).0 - width / 2;
        hint.into_iter().for_each(|hint| layout.reserve(hint));
        let places = [
            (left, body.y.min(marked.y - CAPTION) - side),
            (left, body.bottom() + GAP),
            (body.x - GAP - width, y),
            (body.right() + GAP, y),
            (body.right() + side + GAP, y),
            (body.x - side - GAP - width, y),
        ];
        let places = places.map(|place| in_room(place, width));
        let in_middle = Rect::new((canvas.width - width) / 2, room.h / 2, width, side);
        let pair = layout.take_first(places).unwrap_or(in_middle);
        let (cross, tick) = (Rect { w: side, ..pair }, Rect { x: pair.right() - side, w: side, ..pair });
        ButtonLabel::Cross.draw(canvas, cross, self.controls.add_button(cross, MineButton::Back));
        ButtonLabel::Main("").draw(canvas, tick, self.controls.add_button(tick, MineButton::GiveDraft));
        draw_tick(canvas, tick);
        self.controls.add_button(body, MineButton::MoveDraft);
    }
}

fn draw_tick(canvas: &mut Canvas, rect: Rect) {
    let ((x, y), short) = (middle(rect), rect.h / 7);
    for (margin, color) in [(-1, ink::NIGHT), (0, super::roster::HEALTH)] {
        for step in -short..=2 * short {
            let dot = Rect::new(x + step - short / 2 - 2, y + short - step.abs() - 2, 4, 4);
            canvas.list.fill(dot.inset(margin), color);
        }
    }
}
