//! A game in play: its state, the view of wherever the hero is, and whoever is playing.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Assets;
use crate::bot::BotKind;
use crate::content::units::Ticks;
use crate::content::{FileError, Rules, Text};
use crate::persist::replay::{Desync, Recorder, Replay};
use crate::port::TRIM_HEAP;
use crate::raster::DrawList;
use crate::sim::crypt::CryptStage;
use crate::sim::moor::MoorStage;
use crate::sim::village::Activity;
use crate::sim::{Command, Event, Game, Hero, Outcome, Outing, Site};
use crate::sound::{Sound, cues};
use crate::view::canvas::Canvas;
use crate::view::diagram::Diagram;
use crate::view::fight::recolor_hide;
use crate::view::input::{Input, Preferences};
use crate::view::place::{FrameCounts, PlaceView, ViewContext, view_of};

/// A death or a win is left on the screen this long before its results.
const LAST_LOOK: Ticks = Ticks::seconds(2.6);
/// A lament follows the death cry after this long.
const LAMENT_AFTER: Ticks = Ticks::seconds(1.0);

pub(crate) enum Pilot {
    Player,
    Bot(BotKind),
    Replay(Arc<Replay>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Hud {
    Shown,
    Hidden,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Cursor {
    Claw,
    Eye,
}

pub(crate) struct Session {
    pub game: Game,
    view: Box<dyn PlaceView>,
    /// The outing that the view was made for.
    viewed: Outing,
    pub(super) pilot: Pilot,
    pub(super) recorder: Option<Recorder>,
    rules: Arc<Rules>,
    text: Text,
    /// Gathered since the last tick.
    pub(super) commands: Vec<Command>,
    /// Those of the last tick.
    pub(super) events: Vec<Event>,
    over_for: Ticks,
    /// A choice was on offer before the last tick.
    was_asking: bool,
    /// The choice that was picked out when the last tick was heard.
    heard_focus: usize,
}

impl Session {
    pub fn new(assets: &Assets, outing: Outing, pilot: Pilot) -> Result<Self, FileError> {
        Self::of(assets, Game::enter(&assets.rules, Hero::new(&assets.rules), outing), pilot)
    }

    pub fn of(assets: &Assets, game: Game, pilot: Pilot) -> Result<Self, FileError> {
        Ok(Self {
            view: view_of(&game, &assets.rules, &assets.art, &assets.files)?,
            viewed: game.outing().clone(),
            game,
            pilot,
            recorder: None,
            rules: assets.rules.clone(),
            text: assets.text.clone(),
            commands: Vec::new(),
            events: Vec::new(),
            over_for: Ticks::ZERO,
            was_asking: false,
            heard_focus: 0,
        })
    }

    /// Call this after each tick in which the hero may have left the village or come back. Returns whether it has.
    pub fn follow_hero(&mut self, assets: &mut Assets) -> Result<bool, FileError> {
        let has_moved = std::mem::replace(&mut self.viewed, self.game.outing().clone()) != self.viewed;
        if has_moved {
            self.over_for = Ticks::ZERO;
            self.renew_view(assets)?;
        }
        Ok(has_moved)
    }

    /// Plays so many ticks in silence, through any change of place.
    pub fn play_for(&mut self, ticks: u32, assets: &mut Assets) -> Result<(), FileError> {
        for _ in 0..ticks {
            self.tick(None);
            self.follow_hero(assets)?;
        }
        Ok(())
    }

    /// Frees the pictures of whatever was shown before.
    pub(super) fn renew_view(&mut self, assets: &mut Assets) -> Result<(), FileError> {
        self.text = assets.text.clone();
        assets.art.unload(&mut assets.ground);
        if let Some(trim) = TRIM_HEAP.get() {
            trim();
        }
        self.view = view_of(&self.game, &self.rules, &assets.art, &assets.files)?;
        Ok(())
    }

    /// Call this after each tick of a replay.
    pub fn verify(&self) -> Result<(), Desync> {
        if let Pilot::Replay(replay) = &self.pilot { replay.verify(&self.game) } else { Ok(()) }
    }

    pub(super) fn zoom_out(&mut self) {
        self.view.zoom_out();
    }

    pub(super) fn frame_counts(&self) -> FrameCounts {
        self.view.frame_counts(&self.game, &self.rules)
    }

    /// Reads one frame's input, and returns whether the menu was asked for. Its commands wait for the next tick.
    pub fn control(&mut self, input: &Input, preferences: &Preferences) -> bool {
        let world = ViewContext { game: &self.game, rules: &self.rules, text: &self.text };
        self.view.control(input, preferences, world, &mut self.commands)
    }

    pub fn share_lessons(&mut self, learnt: &mut BTreeSet<String>) {
        self.view.share_lessons(learnt);
    }

    /// Whether a fight has stopped for a choice among cards.
    fn is_asking(&self) -> bool {
        match &self.game.site {
            Site::Moor(moor) => matches!(moor.stage, MoorStage::Choosing(_)),
            Site::Crypt(crypt) => matches!(crypt.stage, CryptStage::Won(_)),
            Site::Village(_) | Site::Mine(_) => false,
        }
    }

    /// Whether the last tick brought a choice. One offer of mutations may follow straight on another.
    pub fn has_just_asked(&self) -> bool {
        self.is_asking() && (!self.was_asking || self.events.contains(&Event::Mutated))
    }

    /// Whether cards, the bag or a counter take the input in place of the world.
    pub fn shows_screen(&self) -> bool {
        self.is_asking()
            || match &self.game.site {
                Site::Crypt(crypt) => crypt.browsing.is_some(),
                Site::Village(village) => matches!(village.activity, Activity::Browsing | Activity::At(_)),
                Site::Moor(_) | Site::Mine(_) => false,
            }
    }

    pub fn is_fighting(&self) -> bool {
        self.game.monster().is_some() && !self.is_asking()
    }

    pub fn is_waiting(&self) -> bool {
        self.view.is_waiting()
    }

    pub fn tick(&mut self, sound: Option<&mut Sound>) {
        if self.is_waiting() {
            return;
        }
        self.tick_rules();
        self.tick_view();
        let Some(sound) = sound else { return };
        cues::play(sound, &self.game, &self.events, self.view.ear());
        if let Some(syllable) = self.view.syllable() {
            sound.play_pitched(&syllable.effect, 0.0, 1.0, syllable.semitones);
        }
        if std::mem::replace(&mut self.heard_focus, self.view.choice_focus()) != self.heard_focus {
            sound.play("ui_move", 0.0, 1.0);
        }
        if self.over_for == LAMENT_AFTER
            && self.game.monster().is_some_and(|monster| !monster.body.is_alive())
        {
            sound.play("defeat", 0.0, 1.0);
        }
    }

    pub(super) fn tick_rules(&mut self) {
        if let Pilot::Bot(bot) = self.pilot {
            bot.command(&self.game, &self.rules, &mut self.commands);
        }
        if let Pilot::Replay(replay) = &self.pilot {
            self.commands.extend(replay.commands_for(&self.game));
            self.view.follow_commands(&self.commands);
        } else if self.over_for >= LAST_LOOK && self.game.has_ended() {
            self.commands.push(Command::GoHome);
        }
        if let Some(recorder) = &mut self.recorder {
            recorder.record(&self.game, &self.commands);
        }
        self.events.clear();
        self.was_asking = self.is_asking();
        self.game.tick_rules(&self.rules, &self.commands, &mut self.events);
        self.commands.clear();
        if self.game.has_ended() { self.over_for.count_up() } else { self.over_for = Ticks::ZERO }
    }

    /// With the light, which the timedemo counts as part of the frame.
    pub(super) fn tick_view(&mut self) {
        self.game.tick_light(&self.rules);
        self.view.tick(ViewContext { game: &self.game, rules: &self.rules, text: &self.text }, &self.events);
    }

    /// `blend` is how far the frame lies between the last two ticks.
    pub fn draw(&mut self, canvas: &mut Canvas, blend: f32, hud: Hud) {
        recolor_hide(canvas.art, &self.game.hero, &self.rules);
        self.view.draw(canvas, &self.game, &self.rules, blend, hud == Hud::Shown);
    }

    /// The present frame under the default settings, recorded step by step.
    pub fn list_to_inspect(&mut self, assets: &mut Assets, size: (u32, u32)) -> DrawList {
        let mut list = DrawList::new();
        self.draw(&mut assets.canvas_to_inspect(&mut list, &Preferences::default(), size), 1.0, Hud::Shown);
        list
    }

    pub fn draw_diagram(&self, canvas: &mut Canvas, diagram: Diagram) {
        self.view.draw_diagram(canvas, &self.game, diagram);
    }

    pub fn theme(&self) -> Option<&str> {
        cues::theme(&self.game, &self.rules)
    }

    pub fn ambience(&self) -> Option<&str> {
        cues::ambience(&self.game, &self.rules)
    }

    pub fn is_in_danger(&self) -> bool {
        cues::is_in_danger(&self.game)
    }

    pub fn muffled(&self) -> bool {
        self.game.monster().is_some_and(|monster| monster.eye_shut)
    }

    pub fn cursor(&self) -> Cursor {
        if self.view.is_gazing(&self.game, &self.rules) { Cursor::Eye } else { Cursor::Claw }
    }

    /// The result, once the end has played out.
    pub fn outcome(&self) -> Option<Outcome> {
        (self.over_for >= LAST_LOOK && self.game.home.is_none()).then(|| self.game.result_so_far())
    }

    /// The result so far.
    pub fn result_so_far(&self) -> Outcome {
        self.game.result_so_far()
    }

    /// Gives up an outing of the campaign.
    pub fn retreat(&mut self) {
        self.commands.extend([Command::Browse(false), Command::GoHome]);
    }

    /// Plays on after a win.
    pub fn go_on(&mut self) {
        self.commands.push(Command::GoOn);
        self.over_for = Ticks::ZERO;
    }
}
