//! What stands in for a place while its pictures are downloaded. The page shows how far they have come.

use super::canvas::{Canvas, ink};
use super::diagram::Diagram;
use super::input::{Action, Input, Preferences};
use super::place::{FrameCounts, PlaceView, ViewContext};
use crate::content::{FilePack, Files, Rules, id_of};
use crate::sim::{Command, Event, Game, Place};

/// It comes with the title.
const PICTURE: &str = "story/host";

pub(crate) fn pack_serves(pack: &str, place: Place) -> bool {
    pack == FilePack::COMMON || pack == &*id_of(place)
}

/// Those that the place cannot be shown without.
pub(crate) fn awaited_packs(files: &Files, place: Place) -> Vec<&'static str> {
    files.absent_packs().filter(|pack| pack_serves(pack, place)).collect()
}

pub(super) struct WaitingView;

impl PlaceView for WaitingView {
    fn is_waiting(&self) -> bool {
        true
    }

    fn control(&mut self, input: &Input, _: &Preferences, _: ViewContext, _: &mut Vec<Command>) -> bool {
        input.pressed(Action::Pause) || input.touches().tap().is_some()
    }

    fn tick(&mut self, _: ViewContext, _: &[Event]) {}

    fn draw(&mut self, canvas: &mut Canvas, _: &Game, _: &Rules, _: f32, _: bool) {
        canvas.list.pass("background");
        canvas.list.fill(canvas.bounds(), ink::NIGHT);
        if let Some(sheet) = canvas.art.borrow_sheet(PICTURE) {
            canvas.picture_centred(sheet, 0, canvas.width / 2, canvas.height / 2);
        }
    }

    fn choice_focus(&self) -> usize {
        0
    }

    fn is_gazing(&self, _: &Game, _: &Rules) -> bool {
        false
    }

    fn draw_diagram(&self, _: &mut Canvas, _: &Game, _: Diagram) {}

    fn frame_counts(&self, _: &Game, _: &Rules) -> FrameCounts {
        FrameCounts::default()
    }
}
