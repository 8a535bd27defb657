//! How a laid-out page looks.

use super::layout::{ICON_SIDE, Layout, PlacedWidget};
use super::page::CELL_GAP;
use super::{ButtonLabel, Dock, Widget, write_note};
use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::shapes::draw_diamond;

const GROOVE: Color = Color::hex(0x2b2236);
const EMBLEM_SIDE: i32 = 30;
/// Frames of the arrow sheet.
const LEFT: usize = 0;
const RIGHT: usize = 1;
const UP: usize = 2;
const DOWN: usize = 3;

impl<Id: Copy + PartialEq> Layout<'_, Id> {
    /// `pressing` shows the focused button pushed in.
    pub fn draw(&self, canvas: &mut Canvas, focus: Id, pressing: bool) {
        match self.page.dock {
            Dock::Top | Dock::Middle | Dock::Side | Dock::Corner { .. } => {
                canvas.list.shade(self.panel.inset(-1).offset(2, 3), ink::NIGHT, 110);
                canvas.panel(self.panel);
            }
            Dock::Veil => canvas.list.shade(self.panel, ink::NIGHT, 110),
            Dock::Bottom => {}
        }
        for (band, color) in &self.bands {
            canvas.list.fill(Rect { x: band.x - 2, w: band.w + 4, ..*band }, *color);
        }
        for placed in self.placed.iter().filter(|placed| placed.shown) {
            let state = match (placed.widget.id() == Some(focus), pressing) {
                (false, _) => ButtonState::Rest,
                (true, false) => ButtonState::Hover,
                (true, true) => ButtonState::Down,
            };
            canvas.list.set_clip(match placed.widget {
                Widget::Emblem(_) => Some(self.body),
                _ if placed.is_in_body && self.finger.is_some() && self.last_scroll > 0 => {
                    Some(Rect { x: self.panel.x, w: self.panel.w, ..self.body })
                }
                _ => None,
            });
            placed.draw(canvas, state);
        }
        canvas.list.set_clip(None);
        self.page.aside.iter().for_each(|(_, exhibit)| exhibit.draw(canvas, self.aside, false));
        if let Some(bar) = self.scroll_bar {
            self.draw_scroll_bar(canvas, bar);
        }
    }

    fn draw_scroll_bar(&self, canvas: &mut Canvas, bar: Rect) {
        if self.finger.is_some() {
            // It only shows how far the body has been dragged.
            let (groove, whole) = (Rect { x: bar.x + 4, w: 4, ..bar }, bar.h + self.last_scroll as i32);
            let length = (bar.h * bar.h / whole).max(12);
            let top = bar.y + (bar.h - length) * self.scroll as i32 / self.last_scroll as i32;
            canvas.list.fill(groove.inset(-1), ink::NIGHT);
            canvas.list.fill(groove, GROOVE);
            return gilt_bar(canvas, Rect { y: top, h: length, ..groove });
        }
        let groove = Rect::new(bar.x + 3, bar.y + 11, bar.w - 6, bar.h - 22);
        let length = (groove.h * self.shown.len() as i32 / self.page.body.len() as i32).max(6);
        let top = groove.y + (groove.h - length) * self.shown.start as i32 / self.last_scroll as i32;
        canvas.list.fill(groove.inset(-1), ink::NIGHT);
        canvas.list.fill(groove, GROOVE);
        gilt_bar(canvas, Rect { y: top, h: length, ..groove });
        canvas.picture_centred(canvas.skin.arrow, UP, bar.x + bar.w / 2, bar.y + 4);
        canvas.picture_centred(canvas.skin.arrow, DOWN, bar.x + bar.w / 2, bar.bottom() - 4);
    }
}

impl<Id: Copy> PlacedWidget<'_, Id> {
    fn draw(&self, canvas: &mut Canvas, state: ButtonState) {
        let (rect, face, focused) = (self.rect, self.face, state != ButtonState::Rest);
        let color = if focused { ink::BRIGHT } else { ink::TEXT };
        let (is_touch, y) = (canvas.finger().is_some(), rect.y + rect.h / 2);
        let zoom = if is_touch && canvas.face() != FontFace::Body { 2 } else { 1 };
        match self.widget {
            Widget::Note { text, align } => write_note(canvas, text, rect, *align, ink::DIM),
            Widget::BackArrow(_) => ButtonLabel::Arrow(-1).draw(canvas, rect, state == ButtonState::Down),
            Widget::Label { text, color, align } => canvas.write_in(text, rect, *align, face, *color),
            Widget::Title { text, color } => ruled(
                canvas,
                text,
                rect.offset(0, if rect.h > 30 { 0 } else { -3 }),
                Align::Centre,
                face,
                *color,
            ),
            Widget::Heading { text, align } => {
                ruled(canvas, text, rect.offset(0, 2), *align, face, ink::GOLD)
            }
            Widget::Icons(names) => {
                let (sheets, step) = (
                    names.iter().filter_map(|name| canvas.art.sheet(name).ok()).collect::<Vec<_>>(),
                    ICON_SIDE + 4,
                );
                let first = self.middle() - step * (sheets.len() as i32 - 1) / 2;
                for (sheet, index) in sheets.into_iter().zip(0..) {
                    canvas.picture_centred(sheet, 0, first + index * step, rect.y + rect.h / 2);
                }
            }
            Widget::Emblem(name) => {
                let well = Rect::new(rect.x, rect.y + 6, EMBLEM_SIDE, EMBLEM_SIDE);
                canvas.inset(well);
                if let Ok(sheet) = canvas.art.sheet(name) {
                    canvas.picture_centred(sheet, 0, well.x + well.w / 2, well.y + well.h / 2);
                }
            }
            Widget::Figure { sheet, facing } => {
                if let Ok(sheet) = canvas.art.sheet(sheet) {
                    let (x, ground) = (self.middle(), rect.bottom() - 6);
                    for (reach, depth) in [(14, 1), (11, 2), (7, 3)] {
                        canvas.list.shade(
                            Rect::new(x - reach, ground - depth, 2 * reach, 2 * depth + 1),
                            ink::NIGHT,
                            90,
                        );
                    }
                    canvas.list.sprite(canvas.art[sheet].cell(*facing, 0).body, x, ground);
                }
            }
            Widget::Picture { size, pixels, version } => {
                let texel = |x, y| {
                    Color::hex(pixels.get((y * size.0 + x) as usize).copied().unwrap_or(0)).with_alpha(255)
                };
                let sprite = canvas.art.dynamic_sprite(("picture", self.row), *version, || {
                    crate::raster::Sprite::from_fn(*size, (0, 0), texel)
                });
                canvas.list.sprite(sprite, rect.x, rect.y);
            }
            Widget::Bar { share, color } => {
                let well = Rect::new(rect.x + 1, rect.y + rect.h / 2 - 4, rect.w - 2, 8);
                canvas.list.fill(well.inset(-1), ink::NIGHT);
                canvas.list.fill(well, GROOVE);
                canvas
                    .list
                    .fill(Rect { w: (well.w as f32 * share.clamp(0.0, 1.0)).ceil() as i32, ..well }, *color);
            }
            Widget::Exhibit { exhibit, .. } => {
                exhibit.draw(canvas, Rect { h: rect.h - CELL_GAP, ..rect }, focused)
            }
            Widget::Space => {}
            Widget::Link { text, .. } if !is_touch => {
                canvas.list.fill(rect.inset(1), if focused { ink::GILT } else { ink::DULL_GILT });
                canvas.write_in(text, rect, Align::Centre, face, color);
            }
            Widget::Button { text, .. } | Widget::Link { text, .. } => {
                canvas.button(rect, state);
                canvas.write_in(
                    text,
                    rect.offset(0, i32::from(state == ButtonState::Down)),
                    Align::Centre,
                    face,
                    color,
                );
                if focused && !is_touch {
                    self.point_inwards(canvas, text);
                }
            }
            Widget::Tab { text, open, .. } => {
                if *open || focused {
                    canvas.button(rect, state)
                } else {
                    canvas.inset(rect)
                }
                canvas.write_in(text, rect, Align::Centre, face, if *open { ink::GOLD } else { ink::DIM });
            }
            Widget::Slider { text, percent, .. } => {
                self.draw_name(canvas, text, focused);
                let track = self.track();
                let filled = track.w * i32::from(*percent) / 100;
                canvas.list.fill(track.inset(-1), ink::NIGHT);
                canvas.list.fill(track, GROOVE);
                gilt_bar(canvas, Rect { w: filled, ..track });
                canvas.picture_enlarged(canvas.skin.knob, focused.into(), (track.x + filled, y), zoom);
                canvas.write_in(&percent.to_string(), self.control(), Align::Right, face, color);
            }
            Widget::Toggle { text, on, state, .. } => {
                self.draw_name(canvas, text, focused);
                let control = self.control();
                canvas.picture_enlarged(canvas.skin.check, (*on).into(), (control.x + 6 * zoom, y), zoom);
                canvas.write_in(
                    state,
                    control.offset(6 + 13 * zoom, 0),
                    Align::Left,
                    face,
                    if *on { color } else { ink::DIM },
                );
            }
            Widget::Choice { text, value, .. } => {
                self.draw_name(canvas, text, focused);
                let control = self.control();
                if is_touch {
                    canvas.inset(Rect { x: control.x - 2, w: control.w + 5, ..control.inset(3) });
                }
                let margin = if is_touch { 4 } else { 0 };
                canvas.picture_enlarged(canvas.skin.arrow, LEFT, (control.x + 6 + margin, y), zoom);
                canvas.picture_enlarged(canvas.skin.arrow, RIGHT, (control.right() - 4 - margin, y), zoom);
                canvas.write_in(
                    value,
                    Rect { x: control.x + 4 * margin, w: control.w - 8 * margin, ..control },
                    Align::Centre,
                    face,
                    color,
                );
            }
        }
    }

    /// The name of a setting. In focus it has a band and an arrow, so that colour is not the only sign.
    fn draw_name(&self, canvas: &mut Canvas, name: &str, focused: bool) {
        if focused {
            canvas.list.fill(self.rect, ink::HIGHLIGHT);
        }
        if focused && canvas.finger().is_none() {
            canvas.picture_centred(canvas.skin.arrow, RIGHT, self.rect.x + 5, self.rect.y + self.rect.h / 2);
        }
        canvas.write_in(
            name,
            self.rect.offset(12, 0),
            Align::Left,
            self.face,
            if focused { ink::BRIGHT } else { ink::TEXT },
        );
    }

    /// Arrows on both sides of a button's word, where there is room.
    fn point_inwards(&self, canvas: &mut Canvas, text: &str) {
        let reach = canvas.art.font.width(text, self.face) / 2 + 8;
        if reach + 7 <= self.rect.w / 2 {
            for (frame, offset) in [(RIGHT, -reach), (LEFT, reach)] {
                canvas.picture_centred(
                    canvas.skin.arrow,
                    frame,
                    self.middle() + offset,
                    self.rect.y + self.rect.h / 2,
                );
            }
        }
    }
}

/// A line of text, with gold rules that run from it to the edges of `rect`.
fn ruled(canvas: &mut Canvas, text: &str, rect: Rect, align: Align, face: FontFace, color: Color) {
    canvas.write_in(text, rect, align, face, color);
    let width = canvas.art.font.width(text, face);
    let left = align.within(Rect { w: rect.w - width, ..rect });
    let y = rect.y + rect.h / 2 - 1;
    for (near, far) in [(left - 8, rect.x), (left + width + 8, rect.right())] {
        if (rect.x + 8..rect.right() - 8).contains(&near) {
            let rule = Rect::new(near.min(far), y, (far - near).abs(), 1);
            canvas.list.fill(rule, if face == FontFace::Large { ink::GILT } else { ink::DULL_GILT });
            canvas.list.fill(rule.offset(0, 1), ink::NIGHT);
            draw_diamond(canvas, (near, y), 2, ink::GILT);
        }
    }
}

/// Gold, lit from the upper left.
fn gilt_bar(canvas: &mut Canvas, rect: Rect) {
    canvas.list.fill(rect, ink::DULL_GILT);
    canvas.list.fill(Rect { w: rect.w - 1, h: rect.h - 1, ..rect }, ink::GOLD);
    canvas.list.fill(rect.inset(1), ink::GILT);
}
