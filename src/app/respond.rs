//! What the menus do when they are pressed.

use super::App;
use super::screens::{Facts, Item, Leave, Screen};
use super::settings::{Level, Switch};
use crate::content::FileError;
use crate::port::WindowClient;
use crate::sim::{Game, Outing, Place};
use crate::view::canvas::Ruler;
use crate::view::input::{Bindings, Button};
use crate::view::widgets::{Layout, Menu, Nudge, Page, Reply};

impl App {
    pub(super) fn open(&mut self, screen: Screen) {
        match screen {
            Screen::Title | Screen::Load | Screen::Save => {
                self.wait_for_autosave();
                self.saves.slots = self.home.slots();
            }
            Screen::Name => self.saves.name.clear(),
            _ => {}
        }
        self.menus.push(screen, screen.first_focus(&self.settings, &self.standing, &self.saves));
    }

    pub(super) fn work_menus(&mut self) -> Result<(), FileError> {
        if let Some(slot) = self.menus.rebinding {
            self.rebind(slot);
            return Ok(());
        }
        for nudge in self.menus.read(&self.input) {
            let nudge = match (self.menus.screen(), nudge) {
                (Some(Screen::Pause), Nudge::Start) => Nudge::Back,
                // The right button fights too, and one late blow must not throw a victory away.
                (Some(Screen::Results | Screen::Ending), Nudge::Back)
                    if self.input.button_pressed(Button::Right) =>
                {
                    continue;
                }
                _ if self.menus.rebinding.is_some() => break,
                _ => nudge,
            };
            if let Some(reply) = self.with_menu(|menu, layout| menu.nudge(nudge, layout)).flatten() {
                self.answer(reply)?;
            }
            self.buffer.stale = true;
        }
        if !self.input.button_held(Button::Left) {
            self.menus.release_pointer();
        }
        Ok(())
    }

    /// Works on the topmost menu, as it is laid out now.
    fn with_menu<T>(&mut self, work: impl FnOnce(&mut Menu<Item>, &Layout<Item>) -> T) -> Option<T> {
        let page = self.page()?;
        let layout = self.layout(&page);
        self.menus.top_mut().map(|menu| work(menu, &layout))
    }

    pub(super) fn layout<'a>(&self, page: &'a Page<Item>) -> Layout<'a, Item> {
        Layout::new(page, self.ruler(), self.buffer.size(), self.menus.top().map_or(0, |menu| menu.scroll))
    }

    /// The page of the topmost menu.
    pub(super) fn page(&self) -> Option<Page<Item>> {
        let (screen, menu) = self.menus.screen().zip(self.menus.top())?;
        Some(screen.page(&Facts {
            text: &self.assets.text,
            ruler: self.ruler(),
            frame_width: self.buffer.size().0,
            settings: &self.settings,
            fullscreen: self.fullscreen(),
            scores: &self.scores,
            standing: &self.standing,
            saves: &self.saves,
            mods: &self.mods,
            rules: &self.assets.rules,
            benchmark: self.instruments.benchmark.as_deref(),
            game: self.game(),
            focus: menu.focus,
            listening: self.menus.rebinding,
        }))
    }

    pub(super) fn ruler(&self) -> Ruler<'_> {
        Ruler::new(&self.assets.art.font, &self.settings.preferences)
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
        match self.menus.screen() {
            Some(Screen::Title) => self.menus.focus_on(Item::Quit),
            Some(Screen::Pause) => self.resume(),
            Some(Screen::Results | Screen::Ending) => self.leave(Leave::ToTitle)?,
            Some(screen) => {
                self.settings.welcomed |= screen == Screen::Welcome;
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
            Item::Quit => self.window.has_quit = true,
            Item::NextScores(league @ (mode, difficulty)) => {
                let next = mode.next();
                self.menus.pop();
                self.menus.push(Screen::Scores(league), Item::NextScores((next, difficulty)));
            }
            Item::Play((mode, difficulty)) => {
                self.settings.difficulty = difficulty;
                self.play(mode.outing(self.clock.now_micros(), difficulty), false)?;
            }
            Item::Campaign(difficulty) => {
                self.settings.difficulty = difficulty;
                self.begin(
                    Game::begin_campaign(self.rules(), self.clock.now_micros(), difficulty),
                    self.clock.now_micros(),
                    false,
                )?;
            }
            Item::NextCycle => {
                if let Some(game) =
                    self.game().map(|game| game.next_cycle(self.rules(), self.clock.now_micros()))
                {
                    // The hero goes on in the new campaign even if the old one could not be saved.
                    let _told = self.autosave_now();
                    self.begin(game, self.clock.now_micros(), false)?;
                }
            }
            Item::Save(slot) => self.save_by_hand(slot),
            Item::Load(slot) => self.load(slot, false)?,
            Item::LoadEarlier(slot) => self.load(slot, true)?,
            Item::Delete(slot) => self.delete_save(slot),
            Item::Village => self.play(
                Outing::new(Place::Village, self.clock.now_micros(), self.settings.difficulty),
                false,
            )?,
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
            Item::Bind(slot) => self.menus.start_rebinding(slot),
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
                self.menus.focus_on(if is_offered { further } else { Item::SwitchMod(now) });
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
            Leave::Exit => self.window.has_quit = true,
            _ => {}
        }
        match (leave, self.run.take()) {
            (Leave::Restart, Some(run)) => {
                let seed = if run.keeps_seed { run.outing.seed } else { self.clock.now_micros() };
                self.play(Outing { seed, ..run.outing }, run.keeps_seed)?;
            }
            _ => {
                self.menus.clear();
                self.open(Screen::Title);
                self.buffer.fade_in();
            }
        }
        Ok(())
    }
}
