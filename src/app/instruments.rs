//! Opens, works and closes what measures the game: the inspector, the graph of frame times and the benchmark.

use super::App;
use super::graph::Graph;
use super::inspector::{Inspector, Wish};
use super::screens::Screen;
use crate::content::FileError;
use crate::raster::Renderer;
use crate::view::input::Action;

impl App {
    pub(super) fn switch_instruments(&mut self, renderer: &Renderer) {
        if self.hotkey(Action::Graph) {
            self.graph = self.graph.is_none().then(Graph::default);
        }
        if self.hotkey(Action::Inspect) && self.menus.is_empty() && self.inspector.take().is_none() {
            self.inspector = Some(Box::new(Inspector::new(renderer.with_same_threads(), self.size())));
            self.input.spend();
        }
    }

    pub(super) fn inspect(&mut self) -> Result<(), FileError> {
        if self.inspector.as_ref().is_some_and(|inspector| inspector.size() != self.picture.size()) {
            self.freeze();
        }
        let Some(inspector) = &mut self.inspector else { return Ok(()) };
        let nudges = self.nudger.nudges(&self.input);
        self.stale |= !nudges.is_empty() || inspector.is_live();
        match inspector.work(nudges, &self.input, &self.assets) {
            Some(Wish::Tick) => {
                self.run_ticks(1)?;
                self.freeze();
            }
            Some(Wish::Close) => {
                self.inspector = None;
                self.input.spend();
            }
            None => {}
        }
        Ok(())
    }

    /// Hands the inspector the frame as it is now.
    fn freeze(&mut self) {
        if let (Some(inspector), Some(run)) = (&mut self.inspector, &mut self.run) {
            inspector.freeze(
                &mut run.session,
                &mut self.assets,
                &self.settings.preferences,
                self.picture.size(),
            );
        }
    }

    /// The benchmark runs while its screen is open, a little in each frame.
    pub(super) fn run_benchmark(&mut self, renderer: &Renderer) -> Result<(), FileError> {
        if self.screen() != Some(Screen::Benchmark) {
            self.benchmark = None;
            return Ok(());
        }
        let benchmark =
            self.benchmark.get_or_insert_with(|| super::Benchmark::new(renderer.with_same_threads()).into());
        self.stale |= benchmark.advance(&mut self.assets)?;
        Ok(())
    }
}
