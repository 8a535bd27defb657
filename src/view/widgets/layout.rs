//! Places a page's widgets in a frame of any size.

use std::ops::Range;

use super::page::{CELL_GAP, MARGIN, PADDING, SCROLL_BAR_ROOM};
use super::{Dock, Page, Row, Widget};
use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::view::canvas::Ruler;

pub(super) const ICON_SIDE: i32 = 32;
const FIGURE_HEIGHT: i32 = 68;

/// Above and below the body.
const BODY_GAP: i32 = 5;
const SCROLL_BAR_WIDTH: i32 = 10;

pub(super) struct PlacedWidget<'a, Id> {
    pub widget: &'a Widget<Id>,
    pub rect: Rect,
    /// Counted from the top of the page.
    pub row: usize,
    /// False for a row of the body that is scrolled out of view.
    pub shown: bool,
    pub face: FontFace,
    /// It scrolls with the body.
    pub is_in_body: bool,
}

impl<Id> PlacedWidget<'_, Id> {
    pub fn middle(&self) -> i32 {
        self.rect.x + self.rect.w / 2
    }

    /// The right-hand part of a setting, beside its name.
    pub fn control(&self) -> Rect {
        let Rect { x, y, w: width, h: height } = self.rect;
        Rect::new(x + width / 2, y, width - width / 2 - 4, height)
    }

    /// The line along which a slider's knob runs. Its number stands to the right.
    pub fn track(&self) -> Rect {
        let Rect { x, y, w: width, h: height } = self.control();
        let number = 2 * height.min(FontFace::Large.capital_height() + 12);
        Rect::new(x + 3, y + height / 2 - 2, width - number - 4, 4)
    }
}

pub(crate) struct Layout<'a, Id> {
    pub(super) page: &'a Page<Id>,
    pub panel: Rect,
    pub(super) placed: Vec<PlacedWidget<'a, Id>>,
    pub(super) bands: Vec<(Rect, Color)>,
    /// The rows of the body that show.
    pub(super) shown: Range<usize>,
    /// A scroll is counted in rows, but by touch in pixels, so that the body follows the finger.
    pub(super) scroll: usize,
    pub(super) last_scroll: usize,
    pub(super) finger: Option<i32>,
    pub(super) scroll_bar: Option<Rect>,
    body_heights: Vec<i32>,
    /// Where the body shows.
    pub(super) body: Rect,
    pub(super) aside: Rect,
}

impl<'a, Id: Copy + PartialEq> Layout<'a, Id> {
    /// What can be pressed and is in view.
    pub fn targets(&self) -> Vec<(Id, Rect)> {
        let shown = self.placed.iter().filter(|placed| placed.shown);
        shown.filter_map(|placed| Some((placed.widget.id()?, placed.rect))).collect()
    }

    pub fn new(
        page: &'a Page<Id>,
        ruler: Ruler,
        (frame_width, frame_height): (i32, i32),
        scroll: usize,
    ) -> Self {
        let heights = |rows: &[Row<Id>]| rows.iter().map(|row| row_height(row, ruler)).collect::<Vec<_>>();
        let [head, body_heights, foot] = [&page.head, &page.body, &page.foot].map(|rows| heights(rows));
        let around = head.iter().chain(&foot).sum::<i32>() + 2 * (BODY_GAP + PADDING) - CELL_GAP;
        let (whole, finger) = (body_heights.iter().sum::<i32>(), ruler.finger);
        let wanted = page
            .body_lines
            .map_or(whole, |lines| lines * line_height(ruler).max(finger.unwrap_or(0) * 2 / 3));
        let body_room = wanted.min(frame_height - 2 * MARGIN - around).max(0);
        let (spare_width, spare_height) = (frame_width - page.width, frame_height - around - body_room);
        let (x, y) = match page.dock {
            Dock::Middle => (spare_width / 2, spare_height / 2),
            Dock::Side | Dock::Veil => ((spare_width / 2).min(3 * MARGIN), spare_height / 2),
            Dock::Corner { is_right } => (if is_right { spare_width - MARGIN } else { MARGIN }, MARGIN),
            Dock::Top => (spare_width / 2, MARGIN),
            Dock::Bottom => (spare_width / 2, spare_height),
        };
        let last_scroll = match finger {
            Some(_) => (whole - body_room).max(0) as usize,
            None => body_heights.len() - rows_that_fit(body_heights.iter().rev(), body_room),
        };
        let scroll = scroll.min(last_scroll);
        let (scrolled_away, shown) = if finger.is_some() {
            let above = |y: i32| rows_that_fit(body_heights.iter(), y);
            (
                scroll as i32,
                above(scroll as i32)..body_heights.len().min(above(scroll as i32 + body_room - 1) + 1),
            )
        } else {
            let count = rows_that_fit(body_heights[scroll..].iter(), body_room);
            (body_heights[..scroll].iter().sum(), scroll..scroll + count)
        };

        let (left, width) = (x + PADDING, page.width - 2 * PADDING);
        let body_top = y + PADDING + head.iter().sum::<i32>() + BODY_GAP;
        let aside_width = page.aside.as_ref().map_or(0, |(percent, _)| width * percent / 100);
        let beside = width - aside_width - if aside_width > 0 { BODY_GAP } else { 0 };
        let scroll_bar = Rect::new(left + beside - SCROLL_BAR_WIDTH, body_top, SCROLL_BAR_WIDTH, body_room);
        let body_width = if last_scroll > 0 { beside - SCROLL_BAR_ROOM } else { beside };
        let mut layout = Self {
            page,
            panel: Rect::new(x, y, page.width, around + body_room),
            placed: Vec::new(),
            bands: Vec::new(),
            shown: shown.clone(),
            scroll,
            finger,
            last_scroll,
            scroll_bar: (last_scroll > 0 && body_room > 0).then_some(scroll_bar),
            body_heights,
            body: Rect::new(left, body_top, width, body_room),
            aside: Rect::new(left + width - aside_width, body_top, aside_width, body_room),
        };
        let parts = [
            (&page.head, y + PADDING, width, 0..usize::MAX),
            (&page.body, body_top - scrolled_away, body_width, shown),
            (&page.foot, body_top + body_room + BODY_GAP, width, 0..usize::MAX),
        ];
        for (rows, mut top, width, shown) in parts {
            for (index, row) in rows.iter().enumerate() {
                let height = row_height(row, ruler);
                layout.place(row, Rect::new(left, top, width, height), shown.contains(&index), ruler);
                top += height;
            }
        }
        layout
    }

    fn place(&mut self, row: &'a Row<Id>, area: Rect, shown: bool, ruler: Ruler) {
        let number = self.placed.last().map_or(0, |last| last.row + 1);
        let shares: i32 = row.cells.iter().map(|(share, _)| share).sum();
        let has_buttons = row.cells.iter().any(|(_, widget)| is_button(widget, ruler));
        let is_in_body =
            (self.page.head.len()..self.page.head.len() + self.page.body.len()).contains(&number);
        let height = if has_buttons { area.h - CELL_GAP } else { area.h };
        let edge = |share: i32| area.x + (area.w + CELL_GAP) * share / shares;
        let (mut taken, first) = (0, self.placed.len());
        for (share, widget) in &row.cells {
            let rect = Rect::new(edge(taken), area.y, edge(taken + share) - edge(taken) - CELL_GAP, height);
            self.placed.push(PlacedWidget {
                widget,
                rect,
                row: number,
                shown,
                face: FontFace::Body,
                is_in_body,
            });
            taken += share;
        }
        // A row whose words are too long for large text, perhaps in translation, takes the largest face that fits.
        let cells = &mut self.placed[first..];
        let fits = |face: &FontFace| {
            cells
                .iter()
                .filter_map(|cell| cell.widget.words(cell.rect.w))
                .all(|(text, room)| ruler.font.width(text, *face) <= room)
        };
        let faces: &[FontFace] = match (&row.cells[..], ruler.face) {
            ([(_, Widget::Title { .. })] | [_, (_, Widget::Title { .. }), _], _) | (_, FontFace::Large)
                if ruler.finger.is_some() =>
            {
                &[FontFace::Large, FontFace::Medium, FontFace::Bold]
            }
            (_, FontFace::Medium) => &[FontFace::Medium, FontFace::Bold],
            ([(_, Widget::Title { .. })], _) | (_, FontFace::Large) => &[FontFace::Large, FontFace::Bold],
            ([.., (_, Widget::Heading { .. })], _) => &[FontFace::Bold],
            _ if has_buttons => &[FontFace::Bold],
            _ => &[],
        };
        let face = faces.iter().copied().find(fits).unwrap_or(FontFace::Body);
        cells.iter_mut().for_each(|cell| cell.face = face);
        let band = if is_in_body && ruler.finger.is_some() { area.intersection(self.body) } else { area };
        self.bands.extend(row.band.filter(|_| shown).map(|color| (band, color)));
    }

    pub(super) fn pressable(&self) -> impl Iterator<Item = &PlacedWidget<'a, Id>> {
        self.placed.iter().filter(|placed| placed.widget.id().is_some())
    }

    pub(super) fn find(&self, id: Id) -> Option<&PlacedWidget<'a, Id>> {
        self.placed.iter().find(|placed| placed.widget.id() == Some(id))
    }

    pub(super) fn at(&self, (x, y): (i32, i32)) -> Option<&PlacedWidget<'a, Id>> {
        let is_hidden =
            |placed: &PlacedWidget<Id>| !placed.shown || placed.is_in_body && !self.body.contains(x, y);
        self.pressable().find(|placed| !is_hidden(placed) && placed.rect.contains(x, y))
    }

    pub fn id_at(&self, point: (i32, i32)) -> Option<Id> {
        self.at(point)?.widget.id()
    }

    /// The tab after or before the open one, round at the ends.
    pub(super) fn tab_beside(&self, way: i32) -> Option<Id> {
        let tabs: Vec<_> =
            self.pressable().filter(|placed| matches!(placed.widget, Widget::Tab { .. })).collect();
        let open = tabs.iter().position(|tab| matches!(tab.widget, Widget::Tab { open: true, .. }))?;
        tabs[(open as i32 + way).rem_euclid(tabs.len() as i32) as usize].widget.id()
    }

    pub(super) fn is_for_reading(&self) -> bool {
        self.page.body.iter().flat_map(|row| &row.cells).all(|(_, widget)| widget.id().is_none())
    }

    pub(super) fn can_scroll(&self, way: i32) -> bool {
        if way < 0 { self.scroll > 0 } else { self.scroll < self.last_scroll }
    }

    /// The nearest scroll at which `placed` shows.
    pub(super) fn scroll_to_show(&self, placed: &PlacedWidget<Id>) -> usize {
        if self.finger.is_some() {
            let (above, below) = (placed.rect.y - self.body.y, placed.rect.bottom() - self.body.bottom());
            let by = if placed.is_in_body { below.max(0).min(above) } else { 0 };
            return self.scroll.saturating_add_signed(by as isize);
        }
        match placed.row.checked_sub(self.page.head.len()).filter(|_| !placed.shown) {
            // What stands above the first thing to press could otherwise never be seen again.
            Some(row)
                if self.page.body[..row]
                    .iter()
                    .flat_map(|row| &row.cells)
                    .all(|(_, widget)| widget.id().is_none()) =>
            {
                self.scroll_to_end_with(row)
            }
            Some(row) if row < self.shown.start => row,
            Some(row) => self.scroll_to_end_with(row),
            None => self.shown.start,
        }
    }

    fn scroll_to_end_with(&self, row: usize) -> usize {
        row + 1 - rows_that_fit(self.body_heights[..=row].iter().rev(), self.body.h).max(1)
    }
}

#[cfg(test)]
impl<Id: Copy + PartialEq + std::fmt::Debug> Layout<'_, Id> {
    /// Where to click `id`, if it is in view: on a slider, a quarter of the way along.
    pub fn click_point(&self, id: Id) -> Option<(i32, i32)> {
        let placed = self.find(id).filter(|placed| placed.shown)?;
        let on_slider = matches!(placed.widget, Widget::Slider { .. });
        let x = if on_slider {
            placed.track().x + placed.track().w / 4
        } else {
            placed.rect.x + placed.rect.w - 8
        };
        Some((x, placed.rect.y + placed.rect.h / 2))
    }

    /// What is wrong with the layout: the panel outside the frame, no room for the body, a target under a finger, or text that is
    /// missing or too wide for its place.
    pub fn faults(&self, ruler: Ruler, (width, height): (i32, i32)) -> Vec<String> {
        let mut faults = Vec::new();
        let panel = self.panel;
        if panel.x < 0 || panel.y < 0 || panel.x + panel.w > width || panel.y + panel.h > height {
            faults.push(format!("the panel is {panel:?}"));
        }
        if self.shown.len() < self.page.body.len().min(if self.finger.is_some() { 2 } else { 3 }) {
            faults.push(format!("only rows {:?} show", self.shown));
        }
        for placed in self.pressable().filter(|placed| Some(placed.rect.w.min(placed.rect.h)) < self.finger) {
            faults.push(format!("{:?} is only {:?}", placed.widget.id(), placed.rect));
        }
        for placed in &self.placed {
            let Some((text, room)) = placed.widget.words(placed.rect.w) else { continue };
            let is_key =
                text.contains('.') && !text.contains([' ', '/']) && text.ends_with(char::is_lowercase);
            if ruler.font.width(text, placed.face) > room || is_key {
                faults.push(format!("`{text}` is {} wide in {room}", ruler.font.width(text, placed.face)));
            }
        }
        faults
    }
}

fn line_height(ruler: Ruler) -> i32 {
    ruler.face.line_height().max(13)
}

fn row_height<Id: Copy>(row: &Row<Id>, ruler: Ruler) -> i32 {
    let height = |widget: &Widget<Id>| match widget {
        Widget::Label { .. } | Widget::Link { .. } | Widget::Bar { .. } => line_height(ruler),
        Widget::Emblem(_) | Widget::Space => BODY_GAP,
        Widget::Note { .. } => 2 * ruler.small_face.line_height() + 2,
        Widget::Figure { .. } => FIGURE_HEIGHT,
        Widget::Exhibit { height, .. } => height + CELL_GAP,
        Widget::Picture { size, .. } => size.1 as i32 + CELL_GAP,
        Widget::Title { .. } => FontFace::Large.line_height() + 2,
        Widget::Heading { .. } => ruler.face.line_height() + 8,
        Widget::Icons(_) => ICON_SIDE + 4,
        Widget::BackArrow(_) | Widget::Button { .. } | Widget::Tab { .. } => {
            ruler.face.capital_height() + 12 + CELL_GAP
        }
        Widget::Slider { .. } | Widget::Toggle { .. } | Widget::Choice { .. } => {
            ruler.face.capital_height() + 12
        }
    };
    let least = |widget: &Widget<Id>| match ruler.finger.filter(|_| widget.id().is_some()) {
        Some(finger) if is_button(widget, ruler) => finger + CELL_GAP,
        finger => finger.unwrap_or(0),
    };
    row.cells.iter().map(|(_, widget)| height(widget).max(least(widget))).max().unwrap_or(0)
}

/// By touch a link is as large as a button, and is drawn as one.
fn is_button<Id>(widget: &Widget<Id>, ruler: Ruler) -> bool {
    match widget {
        Widget::Button { .. } | Widget::Tab { .. } | Widget::BackArrow(_) => true,
        Widget::Link { .. } => ruler.finger.is_some(),
        _ => false,
    }
}

fn rows_that_fit<'a>(heights: impl Iterator<Item = &'a i32>, mut room: i32) -> usize {
    heights
        .take_while(|height| {
            room -= **height;
            room >= 0
        })
        .count()
}
