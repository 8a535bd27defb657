//! The controls of a replay, which work as a video player's do.

use std::time::Duration;

use super::countdown::Countdown;
use super::playback::Playback;
use crate::art::FontFace;
use crate::content::Text;
use crate::content::units::TICKS_PER_SECOND;
use crate::raster::Rect;
use crate::view::canvas::{Align, ButtonState, Canvas, Ruler, ink};
use crate::view::input::{Button, Device, Input};
use crate::view::widgets::MenuInput;

/// While the replay runs, the bar hides this long after the last input.
const SHOWN_FOR: Duration = Duration::from_secs(3);
const SKIP_TICKS: i32 = 10 * TICKS_PER_SECOND as i32;
/// A long jump is this part of the replay.
const JUMPS: u32 = 10;
const PADDING: i32 = 10;
const GAP: i32 = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum ReplayButton {
    Rewind,
    Play,
    Skip,
    Slower,
    Faster,
    Inspect,
    Close,
}

impl ReplayButton {
    const ALL: [Self; 7] =
        [Self::Rewind, Self::Play, Self::Skip, Self::Slower, Self::Faster, Self::Inspect, Self::Close];

    fn label_key(self, playback: &Playback) -> &'static str {
        match self {
            Self::Rewind => "replay.rewind",
            Self::Play if playback.is_running() => "replay.pause",
            Self::Play => "replay.play",
            Self::Skip => "replay.skip",
            Self::Slower => "replay.slower",
            Self::Faster => "replay.faster",
            Self::Inspect => "replay.inspect",
            Self::Close => "replay.close",
        }
    }
}

/// Where the parts of the bar stand.
pub(super) struct ReplayBarLayout {
    panel: Rect,
    status: Rect,
    pub timeline: Rect,
    pub buttons: [(ReplayButton, Rect); 7],
    hint: Rect,
    /// Where a press seeks.
    pub seek_area: Rect,
}

impl ReplayBarLayout {
    pub fn new(ruler: Ruler, (frame_width, frame_height): (i32, i32)) -> Self {
        let (line, button) =
            (ruler.face.line_height(), ruler.finger.unwrap_or(0).max(ruler.face.capital_height() + 12));
        let width = (frame_width - 8).min(500 * line / FontFace::Body.line_height());
        // A finger needs no hint about keys, and seeks on all that is above the buttons.
        let heights = match ruler.finger {
            Some(finger) => [line, (finger - PADDING - line).max(14), button, 0],
            None => [line, 12, button, FontFace::Body.line_height()],
        };
        let height = heights.iter().sum::<i32>() + 3 * GAP + 2 * PADDING;
        let panel = Rect::new((frame_width - width) / 2, frame_height - height - 4, width, height);
        let mut top = panel.y + PADDING;
        let [status, timeline, row, hint] = heights.map(|height| {
            top += height + GAP;
            Rect::new(panel.x + PADDING + 2, top - height - GAP, width - 2 * PADDING - 4, height)
        });
        let edge = |index: i32| row.x + (row.w + GAP) * index / ReplayButton::ALL.len() as i32;
        let buttons = ReplayButton::ALL.map(|button| {
            let index = button as i32;
            (button, Rect { x: edge(index), w: edge(index + 1) - edge(index) - GAP, ..row })
        });
        let seek_area =
            if ruler.finger.is_some() { Rect { h: row.y - panel.y, ..panel } } else { timeline.inset(-GAP) };
        Self { panel, status, timeline, buttons, hint, seek_area }
    }

    fn button_at(&self, (x, y): (i32, i32)) -> Option<ReplayButton> {
        self.buttons.iter().find(|(_, rect)| rect.contains(x, y)).map(|(button, _)| *button)
    }
}

pub(super) struct ReplayBar {
    shown_for: Countdown,
    hovered: Option<ReplayButton>,
    is_dragging: bool,
    uses_pad: bool,
}

impl Default for ReplayBar {
    fn default() -> Self {
        Self { shown_for: Countdown(SHOWN_FOR), hovered: None, is_dragging: false, uses_pad: false }
    }
}

impl ReplayBar {
    /// Works `playback`. Returns a button that only the app can answer, if one was pressed.
    pub fn control(
        &mut self,
        menu_inputs: &[MenuInput],
        input: &Input,
        layout: &ReplayBarLayout,
        playback: &mut Playback,
    ) -> Option<ReplayButton> {
        self.shown_for.advance(input.elapsed);
        let was_hidden = self.is_hidden(playback);
        self.uses_pad = input.device() == Device::Pad;
        let mut for_app = None;
        if input.finger().is_some() {
            self.hovered = input.touches().pressing().and_then(|at| layout.button_at(at));
        }
        for &menu_input in menu_inputs {
            // A finger cannot aim at a bar that is hidden, so its first tap only brings it back.
            let is_blind = was_hidden && input.finger().is_some() && menu_input != MenuInput::Back;
            self.shown_for = Countdown(SHOWN_FOR);
            if is_blind {
                continue;
            }
            match self.button_for(menu_input, layout, playback) {
                Some(ReplayButton::Rewind) => playback.seek_by(-SKIP_TICKS),
                Some(ReplayButton::Play) => playback.toggle_pause(),
                Some(ReplayButton::Skip) => playback.seek_by(SKIP_TICKS),
                Some(ReplayButton::Slower) => playback.change_speed(-1),
                Some(ReplayButton::Faster) => playback.change_speed(1),
                other => for_app = other.or(for_app),
            }
        }
        if input.touches().tap().is_some() {
            self.hovered = None;
        }
        self.is_dragging &= input.button_held(Button::Left);
        for_app
    }

    /// What no button does is done here.
    fn button_for(
        &mut self,
        menu_input: MenuInput,
        layout: &ReplayBarLayout,
        playback: &mut Playback,
    ) -> Option<ReplayButton> {
        let timeline = layout.timeline;
        match menu_input {
            MenuInput::Accept => return Some(ReplayButton::Play),
            MenuInput::Back => return Some(ReplayButton::Close),
            MenuInput::Start => return Some(ReplayButton::Inspect),
            MenuInput::Sideways(way) => {
                return Some(if way < 0 { ReplayButton::Rewind } else { ReplayButton::Skip });
            }
            MenuInput::Vertical(way) => {
                return Some(if way < 0 { ReplayButton::Faster } else { ReplayButton::Slower });
            }
            MenuInput::Tab(way) => playback.seek_by(way * playback.length().div_ceil(JUMPS) as i32),
            MenuInput::Scroll(way) => {
                playback.is_paused = true;
                playback.seek_by(way.signum());
            }
            MenuInput::Hover(at) => self.hovered = layout.button_at(at),
            MenuInput::Click((x, y)) if !layout.panel.contains(x, y) => return Some(ReplayButton::Play),
            MenuInput::Click(at) if !layout.seek_area.contains(at.0, at.1) => {
                return layout.button_at(at);
            }
            MenuInput::Drag(_) if !self.is_dragging => {}
            MenuInput::Slide { start: (x, y), .. } if !layout.seek_area.contains(x, y) => {}
            MenuInput::Swipe { .. } => {}
            MenuInput::Click((x, _)) | MenuInput::Drag((x, _)) | MenuInput::Slide { at: (x, _), .. } => {
                self.is_dragging = true;
                let along = i64::from((x - timeline.x).clamp(0, timeline.w));
                playback.seek_to((i64::from(playback.length()) * along / i64::from(timeline.w)) as u32);
            }
        }
        None
    }

    fn is_hidden(&self, playback: &Playback) -> bool {
        !self.shown_for.is_running() && playback.is_running() && playback.sought_so_far().is_none()
    }

    pub fn draw(&self, canvas: &mut Canvas, playback: &Playback) {
        if self.is_hidden(playback) {
            return;
        }
        let layout = ReplayBarLayout::new(canvas.ruler(), (canvas.width, canvas.height));
        let (text, face) = (canvas.text, canvas.face());
        canvas.panel(layout.panel);
        canvas.write_in(&time_line(playback, text), layout.status, Align::Left, face, ink::TEXT);
        let color = if playback.desync.is_some() { ink::DANGER } else { ink::GOLD };
        canvas.write_in(&state_line(playback, text), layout.status, Align::Right, face, color);

        let groove = Rect { y: layout.timeline.y + 4, h: 4, ..layout.timeline };
        let width_to =
            |tick: u32| (i64::from(groove.w) * i64::from(tick) / i64::from(playback.length().max(1))) as i32;
        canvas.list.fill(groove.inset(-1), ink::NIGHT);
        canvas.list.fill(groove, ink::STRIPE);
        canvas.list.fill(
            Rect { w: width_to(playback.sought_so_far().unwrap_or(playback.position())), ..groove },
            ink::GILT,
        );
        canvas.picture_centred(
            canvas.skin.knob,
            usize::from(self.is_dragging),
            groove.x + width_to(playback.position()),
            groove.y + 2,
        );

        let word = |button: ReplayButton| text.get(button.label_key(playback));
        let fits = |face: &FontFace| {
            layout
                .buttons
                .iter()
                .all(|(button, rect)| canvas.art.font.width(word(*button), *face) <= rect.w - 8)
        };
        let face = [face, canvas.small_face().bold(), FontFace::Bold]
            .into_iter()
            .find(fits)
            .unwrap_or(FontFace::Body);
        for (button, rect) in layout.buttons {
            canvas.button(rect, ButtonState::focused_if(self.hovered == Some(button)));
            canvas.write_in(word(button), rect, Align::Centre, face, ink::TEXT);
        }
        let hint = text.get(if self.uses_pad { "replay.hint.pad" } else { "replay.hint.keys" });
        if layout.hint.h > 0 {
            canvas.write_in(hint, layout.hint, Align::Centre, FontFace::Body, ink::DIM);
        }
    }
}

fn time_line(playback: &Playback, text: &Text) -> String {
    let [now, length] =
        [playback.position(), playback.length()].map(|tick| text.clock((tick / TICKS_PER_SECOND).into()));
    text.fill("replay.time", &[("now", &now), ("length", &length)])
}

fn state_line(playback: &Playback, text: &Text) -> String {
    match playback.desync {
        _ if playback.sought_so_far().is_some() => text.get("replay.seeking").to_owned(),
        Some(desync) if playback.is_at_end() => text.fill("replay.desync", &[("tick", &desync.tick)]),
        _ if playback.is_running() => text.fill("replay.speed", &[("percent", &playback.speed_percent())]),
        _ => text.fill("replay.tick", &[("tick", &playback.position())]),
    }
}
