//! Puts the frame together: the place, then the menu, the notices and the cursor.

use std::time::Duration;

use super::countdown::Countdown;
use super::reading::Reading;
use super::replays::Watching;
use super::run::Run;
use super::screens::Screen;
use super::session::{Cursor, Hud, Session};
use super::{App, notices};
use crate::raster::{Bitmap, Color, DrawList, Rect, Renderer};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::{Button, Device, Preferences};
use crate::view::storybook::Storybook;
use crate::view::widgets::Dock;

const FADE: Duration = Duration::from_millis(300);

/// The last picture, and the draw list that it was made from.
#[derive(Default)]
pub(super) struct FrameBuffer {
    pub list: DrawList,
    pub picture: Bitmap,
    /// The picture no longer shows how things are.
    pub stale: bool,
    fade: Countdown,
}

impl FrameBuffer {
    pub fn begin_frame(&mut self, elapsed: Duration, (width, height): (u32, u32)) {
        self.stale |= self.is_fading();
        self.fade.advance(elapsed);
        if self.picture.size() != (width, height) {
            self.picture.resize(width, height);
            self.stale = true;
        }
    }

    pub fn size(&self) -> (i32, i32) {
        (self.picture.width() as i32, self.picture.height() as i32)
    }

    /// Hides a jump in the picture.
    pub fn fade_in(&mut self) {
        self.fade = Countdown(FADE);
    }

    pub fn end_fade(&mut self) {
        self.fade = Countdown::default();
    }

    pub fn is_fading(&self) -> bool {
        self.fade.is_running()
    }
}

/// The notices and the cursor, which a screenshot leaves out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extras {
    Shown,
    Hidden,
}

impl App {
    pub(super) fn paint(&mut self, renderer: &mut Renderer, extras: Extras) {
        self.buffer.list.clear();
        let cursor = match self
            .instruments
            .inspector
            .as_ref()
            .zip(session_in_view(&mut self.watching, &mut self.run))
        {
            Some((inspector, session)) => {
                inspector.draw(session, &mut self.assets, &mut self.buffer.list, &mut self.buffer.picture);
                Cursor::Claw
            }
            None => self.record_game(),
        };
        let (width, height) = self.buffer.size();
        let preferences = self.settings.preferences_in_use();
        let canvas = &mut self.assets.canvas(&mut self.buffer.list, &preferences, width, height);
        if extras == Extras::Shown {
            self.instruments
                .graph
                .iter()
                .filter(|_| self.instruments.inspector.is_none())
                .for_each(|graph| graph.draw(canvas));
            self.notices.set_story_open(matches!(self.reading, Some(Reading::Story(_))));
            self.notices.draw(canvas);
            match (self.input.pointer().filter(|_| self.window.shows_cursor), cursor) {
                (Some((x, y)), Cursor::Claw) => canvas.picture(canvas.skin.cursor, 0, x, y),
                (Some((x, y)), Cursor::Eye) => canvas.picture_centred(canvas.skin.eye_cursor, 0, x, y),
                (None, _) => {}
            }
        }
        let render =
            if self.instruments.inspector.is_some() { Renderer::render_over } else { Renderer::render };
        render(renderer, &self.buffer.list, &self.assets.art.atlas, &mut self.buffer.picture);
    }

    /// Records the place and the menu over it, and returns the cursor that suits them.
    fn record_game(&mut self) -> Cursor {
        let (page, (width, height), screen) = (self.page(), self.buffer.size(), self.menus.screen());
        let menu = self.menus.top();
        let layout = page.as_ref().map(|page| self.layout(page));
        let (shows_attract, is_watching) = (self.shows_attract(), self.watching.is_some());
        let blend =
            self.watching.as_ref().map_or(self.timestep.blend(), |watching| watching.playback.blend());
        // A prompt would ask the viewer to press keys that do something else in a replay.
        let preferences = Preferences {
            prompts: self.settings.preferences.prompts && !is_watching,
            ..self.settings.preferences_in_use()
        };
        let ending = self.game().and_then(|game| game.campaign.as_ref()?.ending());
        let ending = ending.filter(|_| self.menus.bottom() == Some(Screen::Ending));
        let hud = if shows_attract
            || self.reading.is_some()
            || screen.is_some_and(|screen| screen != Screen::Pause)
        {
            Hud::Hidden
        } else {
            Hud::Shown
        };
        let session = match shows_attract {
            true => self
                .instruments
                .benchmark
                .as_mut()
                .and_then(|benchmark| benchmark.session())
                .or(self.attract.as_mut().map(|attract| &mut attract.session)),
            false => session_in_view(&mut self.watching, &mut self.run),
        };
        let cursor = session
            .as_ref()
            .filter(|_| screen.is_none() && !is_watching)
            .map_or(Cursor::Claw, |session| session.cursor());

        let canvas = &mut self.assets.canvas(&mut self.buffer.list, &preferences, width, height);
        match (&mut self.reading, ending, session) {
            (Some(Reading::Story(book)), ..) => {
                book.draw(canvas);
                return Cursor::Claw;
            }
            (_, Some(ending), _) => Storybook::draw_cover(canvas, ending),
            (.., Some(session)) => session.draw(canvas, blend, hud),
            _ => {}
        }
        canvas.list.pass("menu");
        if let Some(Reading::Journal(journal)) = &mut self.reading {
            journal.draw(canvas);
            return Cursor::Claw;
        }
        let fade = self.buffer.fade.0.div_duration_f32(FADE);
        canvas.list.shade(canvas.bounds(), ink::NIGHT, (255.0 * fade) as u8);
        self.watching.iter().for_each(|watching| watching.bar.draw(canvas, &watching.playback));
        if let (Some(screen), Some(page), Some(layout), Some(menu)) = (screen, &page, &layout, menu) {
            match page.dock {
                _ if screen == Screen::Ending => {}
                Dock::Bottom => draw_title(canvas),
                _ if screen.previews_night() => {}
                _ => canvas.list.shade(canvas.bounds(), ink::NIGHT, 130),
            }
            let pressed = self.input.touches().pressing().and_then(|at| layout.id_at(at));
            layout.draw(
                canvas,
                pressed.unwrap_or(menu.focus),
                pressed.is_some()
                    || self.menus.rebinding.is_some()
                    || (self.input.button_held(Button::Left) && self.input.device() == Device::Mouse),
            );
        }
        cursor
    }

    pub(super) fn take_screenshot(&mut self, renderer: &mut Renderer) {
        self.paint(renderer, Extras::Hidden);
        let text = &self.assets.text;
        let (line, cue) = match self.home.add_screenshot(&self.buffer.picture) {
            Ok(path) => (text.fill("notice.screenshot", &[("path", &path.display())]), "screenshot"),
            Err(error) => (notices::describe(&error, text), "ui_deny"),
        };
        self.notices.show(&line);
        self.cue(cue);
    }
}

/// The replay that is being watched, or else the run. It takes the fields, so that the rest of the app stays free.
pub(super) fn session_in_view<'a>(
    watching: &'a mut Option<Box<Watching>>,
    run: &'a mut Option<Run>,
) -> Option<&'a mut Session> {
    let watched = watching.as_mut().map(|watching| &mut watching.playback.session);
    watched.or(run.as_mut().map(|run| &mut run.session))
}

/// The logo and its motto, with dusk gathering at the top and bottom so that they stand out from any ground.
fn draw_title(canvas: &mut Canvas) {
    const DUSK: Color = Color::hex(0x140c24);
    let (width, height) = (canvas.width, canvas.height);
    let logo_height = canvas.art[canvas.skin.logo].size().1;
    let logo_middle = (height - 240) / 8 + logo_height / 2;
    for (depth, from_top) in [(logo_middle + logo_height + 24, true), (height * 3 / 10, false)] {
        for row in 0..depth {
            let nearness = 1.0 - row as f32 / depth as f32;
            let alpha = 225.0 * nearness * nearness * (3.0 - 2.0 * nearness);
            canvas.list.shade(
                Rect::new(0, if from_top { row } else { height - 1 - row }, width, 1),
                DUSK,
                alpha as u8,
            );
        }
    }
    canvas.picture_centred(canvas.skin.logo, 0, width / 2, logo_middle);
    let motto = canvas.text.get("title.motto");
    canvas.write(
        motto,
        (width / 2, logo_middle + logo_height / 2 + 4),
        Align::Centre,
        canvas.small_face().bold(),
        ink::TEXT,
    );
}
