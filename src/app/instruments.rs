//! Opens, works and closes what measures the game: the inspector, the graph of frame times and the benchmark.

use super::App;
use super::benchmark::Benchmark;
use super::graph::Graph;
use super::inspector::{Inspector, InspectorRequest};
use super::paint::session_in_view;
use super::screens::Screen;
use crate::content::FileError;
use crate::raster::Renderer;
use crate::view::input::Action;

#[derive(Default)]
pub(super) struct DebugTools {
    pub inspector: Option<Box<Inspector>>,
    pub graph: Option<Graph>,
    /// The pause menu has asked for the inspector, and comes back when that is closed.
    pub is_asked_from_pause: bool,
    pub benchmark: Option<Box<Benchmark>>,
}

impl App {
    pub(super) fn switch_instruments(&mut self, renderer: &Renderer) {
        if self.hotkey(Action::Graph) {
            self.instruments.graph = self.instruments.graph.is_none().then(Graph::default);
        }
        if self.hotkey(Action::Inspect) && self.menus.is_empty() {
            self.instruments.is_asked_from_pause = false;
            if self.instruments.inspector.take().is_none() {
                self.open_inspector(renderer);
            }
        } else if self.instruments.is_asked_from_pause && self.instruments.inspector.is_none() {
            self.open_inspector(renderer);
        }
    }

    pub(super) fn open_inspector(&mut self, renderer: &Renderer) {
        self.instruments.inspector =
            Some(Box::new(Inspector::new(renderer.with_same_threads(), self.buffer.size())));
        self.watching.iter_mut().for_each(|watching| watching.playback.is_paused = true);
        self.buffer.stale = true;
        self.input.spend();
    }

    /// Opens the inspector on one pixel of the run, in a frame of this size.
    pub fn inspect_pixel(
        &mut self,
        pixel: (i32, i32),
        size: (u32, u32),
        renderer: &Renderer,
    ) -> Result<(), FileError> {
        self.buffer.begin_frame(Default::default(), size);
        self.open_inspector(renderer);
        self.instruments
            .inspector
            .iter_mut()
            .for_each(|inspector| inspector.turn_to_pixel(pixel, size.0 as i32));
        self.inspect()
    }

    pub(super) fn inspect(&mut self) -> Result<(), FileError> {
        if self
            .instruments
            .inspector
            .as_ref()
            .is_some_and(|inspector| inspector.size() != self.buffer.picture.size())
        {
            self.freeze();
        }
        let Some(inspector) = &mut self.instruments.inspector else { return Ok(()) };
        inspector.follow(&self.settings.preferences_in_use(), &self.assets);
        let menu_inputs = self.menus.read(&self.input);
        self.buffer.stale |= !menu_inputs.is_empty() || inspector.is_live();
        match inspector.handle_input(menu_inputs, &self.input, &self.assets) {
            Some(InspectorRequest::Tick) => {
                match &mut self.watching {
                    Some(watching) => watching.playback.step(&mut self.assets, Some(&mut self.sound))?,
                    None => self.run_ticks(1)?,
                }
                self.freeze();
            }
            Some(InspectorRequest::Close) => {
                self.instruments.inspector = None;
                self.input.spend();
                if std::mem::take(&mut self.instruments.is_asked_from_pause) {
                    self.pause();
                }
            }
            None => {}
        }
        Ok(())
    }

    /// Hands the inspector the frame as it is now.
    fn freeze(&mut self) {
        let session = session_in_view(&mut self.watching, &mut self.run);
        if let (Some(inspector), Some(session)) = (&mut self.instruments.inspector, session) {
            inspector.freeze(
                session,
                &mut self.assets,
                &self.settings.preferences_in_use(),
                self.buffer.picture.size(),
            );
        }
    }

    /// The benchmark runs while its screen is open, a little in each frame.
    pub(super) fn run_benchmark(&mut self, renderer: &Renderer) -> Result<(), FileError> {
        if self.menus.screen() != Some(Screen::Benchmark) {
            self.instruments.benchmark = None;
            return Ok(());
        }
        let benchmark = self
            .instruments
            .benchmark
            .get_or_insert_with(|| Benchmark::new(renderer.with_same_threads(), self.clock).into());
        if self.assets.files.absent_packs().next().is_none() {
            self.buffer.stale |= benchmark.advance(&mut self.assets)?;
        }
        Ok(())
    }
}
