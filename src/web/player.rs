//! The app behind the page: its frames, its sound and the files that the player hands it.

use std::time::Duration;

use super::address::GameWish;
use super::message::{GameState, PageMessage};
use super::{FIXED_FRAME, GameMessage, PageLink, TabResult};
use crate::app::{App, FileKind};
use crate::content::Files;
use crate::persist::Home;
use crate::port::WindowClient;
use crate::sound::Output;
use crate::view::input::InputEvent;

/// The least side of a target for a finger, in CSS pixels.
const FINGER: f32 = 44.0;
/// While a frame has taken less than this, one more picture is decoded.
const TIME_TO_LOAD: Duration = Duration::from_millis(6);

pub(super) struct Player {
    pub app: App,
    /// None until the page may make sound.
    output: Option<Output>,
    /// What the page was last told.
    state: Option<GameState>,
    awaited: Vec<&'static str>,
    has_begun: bool,
}

impl Player {
    pub fn new(files: Files, wish: &GameWish, languages: &[String], page: &mut PageLink) -> TabResult<Self> {
        let mut app =
            App::new(&files, Home::open(page.storage.clone()), page.clock, wish.languages(languages))?;
        app.live_in_browser();
        if page.size.is_phone && !page.has_fixed_frame {
            app.feed(InputEvent::TouchScreen);
            // The browser's own bars would leave too little of a phone's height.
            app.force_fullscreen();
        }
        if let Some(play) = &wish.play {
            let now = page.clock.now_micros();
            // A link that shows a game must show the same one every time, as `shot` does.
            let seed = play.seed.unwrap_or(if play.ticks.is_some() { 1 } else { now });
            app.begin_new(play.setup(seed), now, play.seed.is_some())?;
            app.let_bot_play(play.ticks.unwrap_or(0))?;
            if let Some(pixel) = play.pixel {
                app.inspect_pixel(pixel, FIXED_FRAME, &page.renderer)?;
            }
        }
        let mut player = Self { app, output: None, state: None, awaited: Vec::new(), has_begun: false };
        player.fit(page);
        Ok(player)
    }

    pub fn act_on(&mut self, message: PageMessage, bytes: Vec<u8>, page: &mut PageLink) -> TabResult {
        match message {
            PageMessage::Resize(_) => self.fit(page),
            PageMessage::Input { event } => self.app.feed(event),
            PageMessage::Frame { elapsed } => {
                self.frame(Duration::from_secs_f64(elapsed.max(0.0) / 1e3), page)?
            }
            PageMessage::Sound { frames } => {
                if self.output.is_none() {
                    self.output = self.app.sound().map(|sound| sound.connect());
                }
                let samples = Vec::from_iter(self.output.iter_mut().flatten().take(2 * frames));
                (page.post)(GameMessage::Sound, bytemuck::cast_slice(&samples));
            }
            PageMessage::Save => {
                self.app.feed(InputEvent::FocusLost);
                let _told_by_a_notice = self.app.close();
            }
            PageMessage::Picked { kind: FileKind::Mod, name } => {
                self.app.take_up_mod(page.storage.add_mod(&name, bytes))?
            }
            PageMessage::Picked { kind: FileKind::Game, name } => self.app.import(name.as_ref(), &bytes)?,
            PageMessage::LeftFullscreen if self.app.fullscreen() => self.app.toggle_fullscreen(),
            PageMessage::Describe => page.send(GameMessage::Description { game: self.app.describe() }),
            _ => {}
        }
        Ok(())
    }

    fn fit(&mut self, page: &PageLink) {
        let viewport = page.viewport();
        let shrunk = viewport.window.1.max(1) as f32 / viewport.frame.1 as f32;
        let scale = viewport.scale.map_or(shrunk, |scale| scale as f32);
        self.app.feed(InputEvent::FingerSize((FINGER * page.size.ratio / scale).ceil() as i32));
        self.app.feed(InputEvent::Exposed);
    }

    fn frame(&mut self, elapsed: Duration, page: &mut PageLink) -> TabResult {
        let started = page.clock.monotonic();
        // The first picture is in the player's language.
        self.has_begun |= self.app.awaited_language().is_none();
        if self.has_begun
            && let Some(picture) =
                self.app.next_picture(elapsed, page.viewport().frame, &mut page.renderer)?
        {
            page.show(picture);
        }
        while page.clock.monotonic() - started < TIME_TO_LOAD && self.app.prefetch() {}

        let app = &mut self.app;
        if let Some(kind) = app.take_wanted_file() {
            page.send(GameMessage::Pick { kind });
        }
        let packs = app.awaited_packs();
        if self.awaited != packs {
            self.awaited.clone_from(&packs);
            page.send(GameMessage::Awaited { packs });
        }
        let state = GameState {
            language: app.assets().files.language.to_string(),
            fullscreen: app.fullscreen(),
            is_typing: app.is_typing(),
            has_run: app.has_run(),
            is_in_menu: app.is_in_menu(),
            frame_period: app.frame_period().as_secs_f64() * 1e3,
        };
        if self.state.as_ref() != Some(&state) {
            self.state = Some(state.clone());
            page.send(GameMessage::State(state));
        }
        Ok(())
    }
}
