//! What the menus do when they are pressed.

use super::screens::{Leave, MenuItem, PageContext, Screen};
use super::settings::{SliderSetting, ToggleSetting};
use super::{App, FileKind};
use crate::content::FileError;
use crate::content::units::TICKS_PER_SECOND;
use crate::persist::UtcDate;
use crate::port::WindowClient;
use crate::sim::{Outing, Place};
use crate::view::canvas::Ruler;
use crate::view::input::{Bindings, Button};
use crate::view::widgets::{Layout, Menu, MenuInput, Page, Reply};

impl App {
    pub(super) fn open(&mut self, screen: Screen) {
        if matches!(screen, Screen::Results | Screen::Scores(_) | Screen::Summary(_)) {
            self.runs_with_replays = self.list_replays();
        }
        match screen {
            Screen::Title | Screen::Load | Screen::Save => {
                self.wait_for_autosave();
                self.saves.slots = self.home.slots();
            }
            Screen::Difficulty(_) | Screen::Scores(_) => {
                self.run_status.course.fit_to(&self.assets.rules.moor)
            }
            Screen::Name => self.saves.name.clear(),
            Screen::Bestiary(_) => self.assets.art.free_unwanted(),
            _ => {}
        }
        self.menus.push(
            screen,
            screen.first_focus(&self.settings, &self.run_status, &self.saves, &self.profile.current),
        );
    }

    pub(super) fn update_menus(&mut self) -> Result<(), FileError> {
        if let Some(slot) = self.menus.rebinding {
            self.rebind(slot);
            return Ok(());
        }
        for menu_input in self.menus.read(&self.input) {
            let menu_input = match (self.menus.screen(), menu_input) {
                (Some(Screen::Pause), MenuInput::Start) => MenuInput::Back,
                // The right button fights too, and one late blow must not throw a victory away.
                (Some(Screen::Results | Screen::Ending), MenuInput::Back)
                    if self.input.button_pressed(Button::Right) =>
                {
                    continue;
                }
                _ if self.menus.rebinding.is_some() || self.reading.is_some() => break,
                _ => menu_input,
            };
            if let Some(reply) = self.with_menu(|menu, layout| menu.menu_input(menu_input, layout)).flatten()
            {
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
    fn with_menu<T>(&mut self, work: impl FnOnce(&mut Menu<MenuItem>, &Layout<MenuItem>) -> T) -> Option<T> {
        let page = self.page()?;
        let layout = self.layout(&page);
        self.menus.top_mut().map(|menu| work(menu, &layout))
    }

    pub(super) fn layout<'a>(&self, page: &'a Page<MenuItem>) -> Layout<'a, MenuItem> {
        Layout::new(page, self.ruler(), self.buffer.size(), self.menus.top().map_or(0, |menu| menu.scroll))
    }

    /// The page of the topmost menu.
    pub(super) fn page(&self) -> Option<Page<MenuItem>> {
        let (screen, menu) = self.menus.screen().zip(self.menus.top())?;
        Some(screen.page(&PageContext {
            text: &self.assets.text,
            ruler: self.ruler(),
            frame_width: self.buffer.size().0,
            settings: &self.settings,
            fullscreen: self.fullscreen(),
            is_browser: self.window.is_browser,
            language: self.chosen_language(),
            frame_height: self.buffer.size().1,
            ticks: (self.clock.monotonic().as_secs_f64() * f64::from(TICKS_PER_SECOND)) as u64,
            today: UtcDate::at(self.clock.now_micros()),
            profile: &self.profile.current,
            new_game: &self.new_game,
            scores: &self.scores,
            standing: &self.run_status,
            saves: &self.saves,
            runs_with_replays: &self.runs_with_replays,
            mods: &self.mods,
            rules: &self.assets.rules,
            benchmark: self.instruments.benchmark.as_deref(),
            game: self.game(),
            focus: menu.focus,
            rebinding: self.menus.rebinding,
        }))
    }

    pub(super) fn ruler(&self) -> Ruler<'_> {
        Ruler::new(&self.assets.art.font, &self.settings.preferences_in_use())
    }

    fn answer(&mut self, reply: Reply<MenuItem>) -> Result<(), FileError> {
        let cue = match reply {
            Reply::Back | Reply::Chose(MenuItem::Back) => {
                self.notices.dismiss_those_read();
                self.go_back()?;
                "ui_back"
            }
            Reply::Chose(item) if item.is_locked(self.rules(), &self.profile.current) => "ui_deny",
            Reply::Chose(item) => {
                self.notices.dismiss_those_read();
                self.choose(item)?;
                self.with_menu(Menu::reveal_focus);
                "ui_accept"
            }
            Reply::Set(MenuItem::Level(level), percent) => {
                *level.within(&mut self.settings) = percent;
                "ui_move"
            }
            Reply::Turned(MenuItem::FrameCap, way) => {
                self.settings.frame_cap = self.settings.frame_cap.turned(way);
                "ui_move"
            }
            Reply::Turned(MenuItem::ButtonSize, way) => {
                let touch = &mut self.settings.preferences.touch;
                touch.button_size = touch.button_size.turned(way);
                "ui_move"
            }
            Reply::Turned(MenuItem::Language, way) => {
                self.turn_language(way)?;
                "ui_move"
            }
            Reply::Turned(MenuItem::Region, way) => {
                self.run_status.course.turn_region(way, &self.assets.rules.moor);
                "ui_move"
            }
            Reply::Turned(MenuItem::Objective, way) => {
                self.run_status.course.turn_objective(way, &self.assets.rules.moor);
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
            Some(Screen::Title) if self.window.is_browser => {}
            Some(Screen::Title) => self.menus.focus_on(MenuItem::Quit),
            Some(Screen::Pause) => self.resume(),
            Some(Screen::Results | Screen::Ending) => self.leave(Leave::ToTitle)?,
            Some(screen) => {
                self.settings.welcomed |= screen == Screen::Welcome;
                self.menus.pop();
                if screen.has_exhibits() {
                    self.assets.art.free_unwanted();
                }
            }
            None => {}
        }
        Ok(())
    }

    fn choose(&mut self, item: MenuItem) -> Result<(), FileError> {
        match item {
            MenuItem::Open(screen) => self.open(screen),
            MenuItem::Tab(screen) => {
                self.menus.pop();
                self.open(screen);
            }
            MenuItem::Quit => self.window.has_quit = true,
            MenuItem::NextScores(table_id @ (mode, difficulty)) => {
                let next = mode.next();
                self.menus.pop();
                self.menus.push(Screen::Scores(table_id), MenuItem::NextScores((next, difficulty)));
            }
            MenuItem::Play((mode, difficulty)) => {
                self.settings.difficulty = difficulty;
                self.play(
                    self.run_status.course.set(mode.outing(self.clock.now_micros(), difficulty)),
                    false,
                )?;
            }
            MenuItem::Campaign(difficulty) => {
                self.settings.difficulty = difficulty;
                let now = self.clock.now_micros();
                self.begin_new(self.new_game.setup(self.rules(), difficulty, now), now, false)?;
                self.open_opening();
            }
            MenuItem::Journal => self.open_journal(),
            MenuItem::Inspect => {
                self.resume();
                self.instruments.is_asked_from_pause = true;
            }
            MenuItem::Epilogue => self.open_ending(),
            MenuItem::Form(index) => self.new_game.choose_form(index, &self.assets.rules),
            MenuItem::Handicap(index) => self.new_game.switch_handicap(index, &self.assets.rules),
            MenuItem::Daily => self.new_game.is_daily ^= true,
            MenuItem::NextCycle => {
                if let Some(game) =
                    self.game().map(|game| game.next_cycle(self.rules(), self.clock.now_micros()))
                {
                    // The hero goes on in the new campaign even if the old one could not be saved.
                    let _told = self.autosave_now();
                    self.begin(game, self.clock.now_micros(), false)?;
                }
            }
            MenuItem::Watch(run) => self.watch_run(run)?,
            MenuItem::Save(slot) => self.save_by_hand(slot),
            MenuItem::Load(slot) => self.load(slot, false)?,
            MenuItem::LoadEarlier(slot) => self.load(slot, true)?,
            MenuItem::Delete(slot) => self.delete_save(slot),
            MenuItem::Village => self.play(
                Outing::new(Place::Village, self.clock.now_micros(), self.settings.difficulty),
                false,
            )?,
            MenuItem::Leave(leave) => self.leave(leave)?,
            MenuItem::GoOn => {
                self.run.iter_mut().for_each(|run| run.session.go_on());
                self.run_status.went_on = true;
                self.resume();
            }
            MenuItem::Switch(ToggleSetting::Fullscreen) => self.toggle_fullscreen(),
            MenuItem::Switch(ToggleSetting::Prompts) => {
                // Whoever asks for the prompts again wants them from the start.
                self.settings.preferences.prompts ^= true;
                self.settings.learnt.clear();
            }
            MenuItem::Switch(switch) => *switch.within(&mut self.settings) ^= true,
            MenuItem::Comfort(percent) => SliderSetting::COMFORTS
                .into_iter()
                .for_each(|level| *level.within(&mut self.settings) = percent),
            MenuItem::Bind(slot) => self.menus.start_rebinding(slot),
            MenuItem::ResetBindings => {
                self.settings.bindings = Bindings::default();
                self.notices.show(self.assets.text.get("bind.were_reset"));
            }
            MenuItem::SwitchMod(index) => self.switch_mod(index)?,
            MenuItem::MoveMod { from, to } => {
                // The focus follows the mod, so that another press moves it further.
                let now = self.move_mod(from, to)?;
                let further = MenuItem::MoveMod { from: now, to: (now + to).wrapping_sub(from) };
                let is_offered = self.page().is_some_and(|page| page.offers(further));
                self.menus.focus_on(if is_offered { further } else { MenuItem::SwitchMod(now) });
            }
            MenuItem::ReloadMods => self.reload_mods()?,
            MenuItem::AddMod => self.window.wanted_file = Some(FileKind::Mod),
            MenuItem::RemoveMod(index) => self.remove_mod(index)?,
            MenuItem::Export(slot) => self.export_save(slot),
            MenuItem::Import => self.ask_for_saves(),
            MenuItem::Back
            | MenuItem::Look(_)
            | MenuItem::Level(_)
            | MenuItem::FrameCap
            | MenuItem::ButtonSize
            | MenuItem::Language
            | MenuItem::Region
            | MenuItem::Objective => {}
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
