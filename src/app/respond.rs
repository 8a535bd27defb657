//! What the menus do when they are pressed.

use std::time::Duration;

use super::screens::{Facts, Item, Leave, Screen, Slot};
use super::settings::{Level, Switch};
use super::{App, FADE, fresh_number};
use crate::content::{FileError, id_of};
use crate::sim::{Game, Outing, Place};
use crate::view::canvas::Ruler;
use crate::view::input::{Action, Bindings, Button, Control, Key, Refusal};
use crate::view::widgets::{Layout, Menu, Nudge, Page, Reply};

/// Every pad button can be bound, so none is left to cancel with. Waiting does that.
const LISTENING_TIME: Duration = Duration::from_secs(5);

impl App {
    pub(super) fn work_menus(&mut self) -> Result<(), FileError> {
        if let Some(slot) = self.listening {
            self.listen(slot);
            return Ok(());
        }
        if !self.timers.deafness.is_zero() {
            return Ok(());
        }
        for nudge in self.nudger.nudges(&self.input) {
            let nudge = match (self.screen(), nudge) {
                (Some(Screen::Pause), Nudge::Start) => Nudge::Back,
                // The right button fights too, and one late blow must not throw a victory away.
                (Some(Screen::Results | Screen::Ending), Nudge::Back)
                    if self.input.button_pressed(Button::Right) =>
                {
                    continue;
                }
                _ if self.listening.is_some() => break,
                _ => nudge,
            };
            if let Some(reply) = self.with_menu(|menu, layout| menu.nudge(nudge, layout)).flatten() {
                self.answer(reply)?;
            }
            self.stale = true;
        }
        if !self.input.button_held(Button::Left) {
            self.menus.iter_mut().for_each(|(_, menu)| menu.let_go());
        }
        Ok(())
    }

    /// Works on the topmost menu, as it is laid out now.
    fn with_menu<T>(&mut self, work: impl FnOnce(&mut Menu<Item>, &Layout<Item>) -> T) -> Option<T> {
        let page = self.page()?;
        let layout = self.layout(&page);
        self.menus.last_mut().map(|(_, menu)| work(menu, &layout))
    }

    pub(super) fn layout<'a>(&self, page: &'a Page<Item>) -> Layout<'a, Item> {
        Layout::new(page, self.ruler(), self.size(), self.menus.last().map_or(0, |(_, menu)| menu.scroll))
    }

    /// The page of the topmost menu.
    pub(super) fn page(&self) -> Option<Page<Item>> {
        let (screen, menu) = self.menus.last()?;
        Some(screen.page(&Facts {
            text: &self.assets.text,
            ruler: self.ruler(),
            frame_width: self.size().0,
            settings: &self.settings,
            fullscreen: self.fullscreen(),
            scores: &self.scores,
            standing: &self.standing,
            saves: &self.saves,
            mods: &self.mods,
            rules: &self.assets.rules,
            benchmark: self.benchmark.as_deref(),
            game: self.game(),
            focus: menu.focus,
            listening: self.listening,
        }))
    }

    pub(super) fn ruler(&self) -> Ruler<'_> {
        Ruler::new(&self.assets.art.font, &self.settings.preferences)
    }

    pub(super) fn size(&self) -> (i32, i32) {
        (self.picture.width() as i32, self.picture.height() as i32)
    }

    fn answer(&mut self, reply: Reply<Item>) -> Result<(), FileError> {
        let cue = match reply {
            Reply::Back | Reply::Chose(Item::Back) => {
                self.notices.dismiss_those_read();
                self.go_back()?;
                "ui_back"
            }
            Reply::Chose(item) => {
                self.notices.dismiss_those_read();
                self.choose(item)?;
                self.with_menu(Menu::reveal_focus);
                "ui_accept"
            }
            Reply::Set(Item::Level(level), percent) => {
                *level.within(&mut self.settings) = percent;
                "ui_move"
            }
            Reply::Turned(Item::FrameCap, way) => {
                self.settings.frame_cap = self.settings.frame_cap.turned(way);
                "ui_move"
            }
            Reply::Moved | Reply::Set(..) | Reply::Turned(..) => "ui_move",
        };
        self.apply_settings();
        self.cue(cue);
        Ok(())
    }

    fn go_back(&mut self) -> Result<(), FileError> {
        match self.menus.last_mut() {
            Some((Screen::Title, menu)) => menu.focus = Item::Quit,
            Some((Screen::Pause, _)) => self.resume(),
            Some((Screen::Results | Screen::Ending, _)) => self.leave(Leave::ToTitle)?,
            Some((screen, _)) => {
                self.settings.welcomed |= *screen == Screen::Welcome;
                self.menus.pop();
            }
            None => {}
        }
        Ok(())
    }

    fn choose(&mut self, item: Item) -> Result<(), FileError> {
        match item {
            Item::Open(screen) => self.open(screen),
            Item::Tab(screen) => {
                self.menus.pop();
                self.open(screen);
            }
            Item::Quit => self.has_quit = true,
            Item::NextScores(league @ (mode, difficulty)) => {
                let next = mode.next();
                self.menus.pop();
                self.menus.push((Screen::Scores(league), Menu::new(Item::NextScores((next, difficulty)))));
            }
            Item::Play((mode, difficulty)) => {
                self.settings.difficulty = difficulty;
                self.play(mode.outing(fresh_number(), difficulty), false)?;
            }
            Item::Campaign(difficulty) => {
                self.settings.difficulty = difficulty;
                self.begin(
                    Game::begin_campaign(self.rules(), fresh_number(), difficulty),
                    fresh_number(),
                    false,
                )?;
            }
            Item::NextCycle => {
                if let Some(game) = self.game().map(|game| game.next_cycle(self.rules(), fresh_number())) {
                    // The hero goes on in the new campaign even if the old one could not be saved.
                    let _told = self.autosave_now();
                    self.begin(game, fresh_number(), false)?;
                }
            }
            Item::Save(slot) => self.save_by_hand(slot),
            Item::Load(slot) => self.load(slot, false)?,
            Item::LoadEarlier(slot) => self.load(slot, true)?,
            Item::Delete(slot) => self.delete_save(slot),
            Item::Village => {
                self.play(Outing::new(Place::Village, fresh_number(), self.settings.difficulty), false)?
            }
            Item::Leave(leave) => self.leave(leave)?,
            Item::GoOn => {
                self.run.iter_mut().for_each(|run| run.session.go_on());
                self.standing.went_on = true;
                self.resume();
            }
            Item::Switch(Switch::Fullscreen) => self.toggle_fullscreen(),
            Item::Switch(switch) => *switch.within(&mut self.settings) ^= true,
            Item::Comfort(percent) => {
                Level::COMFORTS.into_iter().for_each(|level| *level.within(&mut self.settings) = percent)
            }
            Item::Bind(slot) => (self.listening, self.timers.listening) = (Some(slot), LISTENING_TIME),
            Item::ResetBindings => {
                self.settings.bindings = Bindings::default();
                self.notices.show(self.assets.text.get("bind.were_reset"));
            }
            Item::SwitchMod(index) => self.switch_mod(index)?,
            Item::MoveMod { from, to } => {
                // The focus follows the mod, so that another press moves it further.
                let now = self.move_mod(from, to)?;
                let further = Item::MoveMod { from: now, to: (now + to).wrapping_sub(from) };
                let is_offered = self.page().is_some_and(|page| page.offers(further));
                self.menus.last_mut().into_iter().for_each(|(_, menu)| {
                    menu.focus = if is_offered { further } else { Item::SwitchMod(now) }
                });
            }
            Item::ReloadMods => self.reload_mods()?,
            Item::Back | Item::Level(_) | Item::FrameCap => {}
        }
        Ok(())
    }

    /// The run's score was recorded when it was paused or ended.
    fn leave(&mut self, leave: Leave) -> Result<(), FileError> {
        match leave {
            Leave::Retreat => {
                self.run.iter_mut().for_each(|run| run.session.retreat());
                self.resume();
                return Ok(());
            }
            // If it cannot be saved, the player is asked before it is lost.
            Leave::ToTitle if self.autosave_now().is_err() => {
                self.open(Screen::Confirm(Leave::Abandon));
                return Ok(());
            }
            Leave::Restart => self.discard_autosave(),
            Leave::Exit => self.has_quit = true,
            _ => {}
        }
        match (leave, self.run.take()) {
            (Leave::Restart, Some(run)) => {
                let seed = if run.keeps_seed { run.outing.seed } else { fresh_number() };
                self.play(Outing { seed, ..run.outing }, run.keeps_seed)?;
            }
            _ => {
                self.menus.clear();
                self.open(Screen::Title);
                self.timers.fade = FADE;
            }
        }
        Ok(())
    }

    /// Binds the first thing pressed, if it is of the kind that `slot` holds. Anything else cancels.
    fn listen(&mut self, slot: Slot) {
        let Some(&control) = self.input.presses().first() else { return };
        self.listening = None;
        let (Bindings { keys, pad }, text) = (&mut self.settings.bindings, &self.assets.text);
        let (name, result) = match (slot, control) {
            (Slot::Key(action), Control::Key(key)) if key != Key::Escape => {
                (key.label(text), keys.bind(action, key))
            }
            (Slot::Pad(action), Control::Pad(button)) => (button.label(text), pad.bind(action, button)),
            _ => return self.cue("ui_back"),
        };
        let mut tell = |key, other: Action| {
            let now = match slot {
                Slot::Key(_) => keys.label(other, text),
                Slot::Pad(_) => pad.label(other, text),
            };
            let other = format!("action.{}", id_of(other));
            self.notices
                .show(&text.fill(key, &[("name", &name), ("action", &text.get(&other)), ("now", &now)]));
        };
        match result {
            Ok(None) => {}
            Ok(Some(rival)) => tell("bind.taken", rival),
            Err(Refusal::Reserved(owner)) => tell("bind.reserved", owner),
            Err(Refusal::Needed(rival)) => tell("bind.needed", rival),
            Err(Refusal::WorksMenus) => tell("bind.works_menus", Action::TakeAll),
        }
        self.apply_settings();
        self.cue(if result.is_ok() { "ui_accept" } else { "ui_deny" });
    }
}
