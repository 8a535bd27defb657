//! A screen's widgets, without positions. `Id` is the screen's own type for what can be pressed.

use crate::art::FontFace;
use crate::raster::Color;
use crate::view::canvas::{Align, Ruler, ink};
use crate::view::exhibit::Exhibit;

/// From a panel's edge to what is on it.
pub(super) const PADDING: i32 = 13;
/// The least room between a panel and the frame's edge.
pub(super) const MARGIN: i32 = 4;
pub(super) const SCROLL_BAR_ROOM: i32 = 14;
pub(super) const CELL_GAP: i32 = 3;
const EMBLEM_ROOM: i32 = 38;

#[derive(Debug, Clone)]
pub(crate) enum Widget<Id> {
    Label {
        text: String,
        color: Color,
        align: Align,
    },
    /// Small print, wrapped to at most two lines.
    Note {
        text: String,
        align: Align,
    },
    /// Twice the size of other text, between ornaments.
    Title {
        text: String,
        color: Color,
    },
    /// A word and a line, which begin a part of the page.
    Heading {
        text: String,
        align: Align,
    },
    /// Pictures in a line, by the names of their sheets.
    Icons(Vec<String>),
    /// An icon that takes no height, and hangs down beside the rows that follow.
    Emblem(String),
    /// A creature's sheet, standing.
    Figure {
        sheet: String,
        facing: usize,
    },
    /// Rows of `0xRRGGBB`. The pixels are uploaded again only when `version` changes.
    Picture {
        size: (u32, u32),
        pixels: Vec<u32>,
        version: u64,
    },
    /// Fills a share of its cell, from the left.
    Bar {
        share: f32,
        color: Color,
    },
    /// A picture that fills its cell. With an `id`, it takes the focus.
    Exhibit {
        id: Option<Id>,
        height: i32,
        exhibit: Exhibit,
    },
    /// A small gap between two rows.
    Space,
    Button {
        id: Id,
        text: String,
    },
    /// A square button with an arrow that points back, for a finger.
    BackArrow(Id),
    /// A button that is no higher than a line of text, for a row of a table.
    Link {
        id: Id,
        text: String,
    },
    Tab {
        id: Id,
        text: String,
        open: bool,
    },
    Slider {
        id: Id,
        text: String,
        percent: u8,
    },
    Toggle {
        id: Id,
        text: String,
        on: bool,
        state: String,
    },
    Choice {
        id: Id,
        text: String,
        value: String,
    },
}

impl<Id: Copy> Widget<Id> {
    pub fn label(text: impl Into<String>, color: Color, align: Align) -> Self {
        Self::Label { text: text.into(), color, align }
    }

    pub fn button(id: Id, text: impl Into<String>) -> Self {
        Self::Button { id, text: text.into() }
    }

    pub fn note(text: impl Into<String>, align: Align) -> Self {
        Self::Note { text: text.into(), align }
    }

    /// An empty line.
    pub fn gap() -> Self {
        Self::label("", ink::TEXT, Align::Left)
    }

    /// Its text, and how much of `width` the text may take.
    pub(super) fn words(&self, width: i32) -> Option<(&str, i32)> {
        match self {
            Self::Label { text, .. } | Self::Title { text, .. } | Self::Heading { text, .. } => {
                Some((text, width))
            }
            Self::Button { text, .. } | Self::Link { text, .. } | Self::Tab { text, .. } => {
                Some((text, width - 8))
            }
            Self::Slider { text, .. } | Self::Toggle { text, .. } | Self::Choice { text, .. } => {
                Some((text, width / 2 - 14))
            }
            Self::Note { .. }
            | Self::BackArrow(_)
            | Self::Icons(_)
            | Self::Emblem(_)
            | Self::Figure { .. }
            | Self::Picture { .. }
            | Self::Bar { .. }
            | Self::Exhibit { .. }
            | Self::Space => None,
        }
    }

    pub fn id(&self) -> Option<Id> {
        match *self {
            Self::BackArrow(id)
            | Self::Button { id, .. }
            | Self::Link { id, .. }
            | Self::Tab { id, .. }
            | Self::Slider { id, .. }
            | Self::Toggle { id, .. }
            | Self::Choice { id, .. } => Some(id),
            Self::Exhibit { id, .. } => id,
            _ => None,
        }
    }
}

/// Widgets side by side, each with its share of the width.
#[derive(Debug, Clone)]
pub(crate) struct Row<Id> {
    pub cells: Vec<(i32, Widget<Id>)>,
    /// A colour behind the whole row.
    pub band: Option<Color>,
}

impl<Id: Copy> Row<Id> {
    pub fn shared(cells: impl IntoIterator<Item = (i32, Widget<Id>)>) -> Self {
        Self { cells: cells.into_iter().collect(), band: None }
    }

    pub fn even(widgets: impl IntoIterator<Item = Widget<Id>>) -> Self {
        Self::shared(widgets.into_iter().map(|widget| (1, widget)))
    }

    pub fn of(widget: Widget<Id>) -> Self {
        Self::even([widget])
    }

    /// One widget, a third of the row wide.
    pub fn centred(widget: Widget<Id>) -> Self {
        Self::even([Widget::gap(), widget, Widget::gap()])
    }
}

/// Where a page stands in the frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dock {
    /// On a panel in the middle, over a dimmed scene.
    Middle,
    /// On a panel at the left, leaving the scene in plain view.
    Side,
    /// On a panel in a corner at the top.
    Corner { is_right: bool },
    /// As `Side`, on a panel that the scene shows through.
    Veil,
    /// On a panel at the top, above where a phone shows its keyboard.
    Top,
    /// Along the bottom, with no panel.
    Bottom,
}

#[derive(Debug, Clone)]
pub(crate) struct Page<Id> {
    pub dock: Dock,
    pub width: i32,
    /// Room for this many lines of text in the body, so that a page keeps its size from tab to tab.
    pub body_lines: Option<i32>,
    pub head: Vec<Row<Id>>,
    /// The rows that scroll when the frame is too low for them.
    pub body: Vec<Row<Id>>,
    /// What stands to the right of the body and does not scroll, with its percent of the width.
    pub aside: Option<(i32, Exhibit)>,
    pub foot: Vec<Row<Id>>,
}

impl<Id: Copy> Page<Id> {
    /// An empty page that is `width` wide, or twice that with large text, if the frame allows.
    pub fn new(dock: Dock, width: i32, ruler: Ruler, frame_width: i32) -> Self {
        let width =
            (width * ruler.face.line_height() / FontFace::Body.line_height()).min(frame_width - 2 * MARGIN);
        Self {
            dock,
            width,
            body_lines: None,
            head: Vec::new(),
            body: Vec::new(),
            aside: None,
            foot: Vec::new(),
        }
    }

    /// An emblem, with a heading and wrapped `text` beside it.
    pub fn entry(&self, ruler: Ruler, emblem: &str, heading: &str, text: &str) -> Vec<Row<Id>> {
        let width = self.text_width() - EMBLEM_ROOM;
        let row = |left, right| Row::shared([(EMBLEM_ROOM, left), (width, right)]);
        let heading = Widget::Heading { text: heading.to_owned(), align: Align::Left };
        let lines = ruler.font.wrap(text, ruler.face, width - EMBLEM_ROOM / 4);
        let lines = lines.map(|line| row(Widget::Space, Widget::label(line, ink::TEXT, Align::Left)));
        [row(Widget::Emblem(emblem.to_owned()), heading)].into_iter().chain(lines).collect()
    }

    /// Puts an arrow that leads back before the first row of the head. A title stays in the middle.
    pub fn add_back_arrow(&mut self, id: Id, finger: i32) {
        let Some(Row { cells, .. }) = self.head.first_mut() else { return };
        // The shares become pixels.
        let (side, shares) = (finger + CELL_GAP + 1, cells.iter().map(|(share, _)| share).sum::<i32>());
        if matches!(cells[..], [(_, Widget::Title { .. })]) {
            cells.push((0, Widget::Space));
        }
        let spacers = cells.iter().filter(|(share, _)| *share == 0).count() as i32;
        let rest = self.width - 2 * PADDING + CELL_GAP - (1 + spacers) * side;
        for (share, _) in cells.iter_mut() {
            *share = if *share == 0 { side } else { (rest * *share / shares).max(1) };
        }
        cells.insert(0, (side, Widget::BackArrow(id)));
    }

    pub fn offers(&self, id: Id) -> bool
    where
        Id: PartialEq,
    {
        let rows = self.head.iter().chain(&self.body).chain(&self.foot);
        rows.flat_map(|row| &row.cells).any(|(_, widget)| widget.id() == Some(id))
    }

    fn text_width(&self) -> i32 {
        self.width - 2 * PADDING - SCROLL_BAR_ROOM
    }

    /// `text`, wrapped to the page: a row a line.
    pub fn lines(&self, ruler: Ruler, text: &str, color: Color, align: Align) -> Vec<Row<Id>> {
        let lines = ruler.font.wrap(text, ruler.face, self.text_width());
        lines.map(|line| Row::of(Widget::label(line, color, align))).collect()
    }
}
