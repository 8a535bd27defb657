//! The dialogue box: a line, the speaker's portrait and the answers.

use crate::art::{FontFace, SheetId};
use crate::raster::Rect;
use crate::sim::Command;
use crate::sim::village::Dialogue;
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::inventory::{draw_item_icon, item_color, item_name};
use crate::view::widgets::FocusGrid;

const PORTRAIT: i32 = 68;
const PADDING: i32 = 10;

/// `speaker` is a name and a portrait. The panel keeps to the top, clear of those who are talking.
pub(super) fn draw(
    canvas: &mut Canvas,
    cells: &mut FocusGrid<Command>,
    talk: &Dialogue,
    speaker: Option<(&str, SheetId)>,
) {
    let (text, face) = (canvas.text, canvas.face());
    let width = (canvas.width - 12).min(if face == FontFace::Large { 628 } else { 440 });
    let indent = PADDING + speaker.map_or(0, |_| PORTRAIT + PADDING);
    let mut words = Rect::new((canvas.width - width) / 2 + indent, 6 + PADDING, width - indent - PADDING, 0);
    let (line, row) = (text.get(&talk.line), face.line_height() + 5);
    let heights = [
        speaker.map_or(0, |_| 12),
        canvas.paragraph_size(line, words.w).1 + 5,
        talk.gift.as_ref().map_or(0, |_| 28),
    ];
    let answers = talk.answers.iter().map(|(line, _)| &**line).chain([if speaker.is_some() {
        "talk.bye"
    } else {
        "talk.done"
    }]);
    let height = heights.iter().sum::<i32>() + row * answers.clone().count() as i32;
    canvas.panel(Rect::new(
        words.x - indent,
        6,
        width,
        height.max(speaker.map_or(0, |_| PORTRAIT)) + 2 * PADDING,
    ));
    if let Some((name, portrait)) = speaker {
        let frame = Rect::new(words.x - PORTRAIT - PADDING, words.y, PORTRAIT, PORTRAIT);
        canvas.inset(frame);
        canvas.picture(portrait, 0, frame.x + 2, frame.y + 2);
        canvas.write(name, (words.x, words.y), Align::Left, FontFace::Bold, ink::GOLD);
    }
    words.y += heights[0];
    canvas.paragraph(line, words, Align::Left, ink::TEXT);
    words.y += heights[1];
    if let Some(gift) = &talk.gift {
        draw_item_icon(canvas, gift, words.x + 12, words.y + 11);
        canvas.write(
            &item_name(gift, canvas.text),
            (words.x + 30, words.y + 8),
            Align::Left,
            FontFace::Bold,
            item_color(gift),
        );
    }
    for (index, answer) in answers.enumerate() {
        let rect = Rect { y: words.y + heights[2] + row * index as i32, h: row - 1, ..words };
        let is_focused = cells.add(rect, Command::Choose(index));
        canvas.button(rect, ButtonState::focused_if(is_focused));
        canvas.write_in(
            text.get(answer),
            rect.offset(7, 0),
            Align::Left,
            face,
            if is_focused { ink::BRIGHT } else { ink::TEXT },
        );
    }
}
