//! What the app needs of the view of any place.

use std::collections::BTreeSet;

use super::canvas::Canvas;
use super::crypt::CryptView;
use super::diagram::Diagram;
use super::input::{Input, Preferences};
use super::mine::MineView;
use super::moor::MoorView;
use super::speaker::Syllable;
use super::village::VillageView;
use super::waiting::{WaitingView, awaited_packs};
use crate::art::Art;
use crate::content::{FileError, Files, Rules, Text};
use crate::sim::mine::Cell;
use crate::sim::{Command, Event, Game, Site};

#[derive(Clone, Copy)]
pub(crate) struct ViewContext<'a> {
    pub game: &'a Game,
    pub rules: &'a Rules,
    pub text: &'a Text,
}

/// Counts of what the last frame showed, for the timedemo to report.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct FrameCounts {
    pub lights_on_map: usize,
    pub knights: usize,
    pub moving_lights: usize,
    pub walkers: usize,
    pub blocks: usize,
}

/// A place's view state, kept between frames. The rules never see it.
pub(crate) trait PlaceView {
    /// Adds this frame's commands, and returns whether the menu should open.
    fn control(
        &mut self,
        input: &Input,
        preferences: &Preferences,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool;

    /// Whether it only stands in for a place whose pictures have not come. The game stands still meanwhile.
    fn is_waiting(&self) -> bool {
        false
    }

    /// In a replay nobody moves the camera, so a place where the player does that follows the commands instead.
    fn follow_commands(&mut self, _commands: &[Command]) {}

    /// Updates the view after one tick of the game.
    fn tick(&mut self, world: ViewContext, events: &[Event]);

    /// Records a frame `blend` of the way from the last tick but one to the last.
    fn draw(&mut self, canvas: &mut Canvas, game: &Game, rules: &Rules, blend: f32, with_hud: bool);

    /// Takes in the keys of the lessons that the player has learnt anywhere, and adds those learnt here.
    fn share_lessons(&mut self, _learnt: &mut BTreeSet<String>) {}

    /// The index of the focused choice. A change plays a sound.
    fn choice_focus(&self) -> usize;

    /// What a speaker's voice says on this tick.
    fn syllable(&self) -> Option<&Syllable> {
        None
    }

    /// Whether the cursor is drawn as an eye.
    fn is_gazing(&self, game: &Game, rules: &Rules) -> bool;

    /// The position of the audio listener in a block world.
    fn ear(&self) -> Option<Cell> {
        None
    }

    /// Zooms out as far as the place allows.
    fn zoom_out(&mut self) {}

    /// Lays a diagram over the last frame, if it is one of this place.
    fn draw_diagram(&self, canvas: &mut Canvas, game: &Game, diagram: Diagram);

    fn frame_counts(&self, game: &Game, rules: &Rules) -> FrameCounts;
}

pub(crate) fn view_of(
    game: &Game,
    rules: &Rules,
    art: &Art,
    files: &Files,
) -> Result<Box<dyn PlaceView>, FileError> {
    if !awaited_packs(files, game.outing().place).is_empty() {
        return Ok(Box::new(WaitingView));
    }
    Ok(match &game.site {
        Site::Moor(moor) => Box::new(MoorView::new(moor, &game.hero, rules, art)?),
        Site::Village(village) => Box::new(VillageView::new(village, rules, art, files)?),
        Site::Mine(mine) => Box::new(MineView::new(mine, rules, art, files)?),
        Site::Crypt(crypt) => Box::new(CryptView::new(crypt, &game.hero, rules, art)?),
    })
}
