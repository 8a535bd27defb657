//! The tools and switches along the bottom.

use super::pages::below;
use super::{FortPage, MineHud, bar_top, clock, pitch, reason, slot_side};
use crate::art::FontFace;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Phrase, Text, phrase};
use crate::raster::Rect;
use crate::sim::ABILITY_SLOTS;
use crate::sim::mine::{Blocker, MineCommand, Tool};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::bar::{HEIGHT, draw_background, draw_background_above};
use crate::view::input::Action;
use crate::view::mine::controls::{MineAim, MineButton, next_speed};
use crate::view::shapes::draw_outline;

const GAP: i32 = 10;
const WIDE: i32 = 600;

impl MineHud<'_> {
    /// Returns its top.
    pub(super) fn draw_bar(&mut self, canvas: &mut Canvas) -> i32 {
        let (mine, icons, pitch, side) = (self.mine, &self.sheets.tools, pitch(canvas), slot_side(canvas));
        let bar = below(canvas.bounds(), bar_top(canvas));
        draw_background(canvas, self.sheets.bar);
        if bar.h > HEIGHT {
            draw_background_above(canvas, self.sheets.bar, bar.y + HEIGHT);
        }
        self.controls.panels.push(bar);
        let tools = self.controls.tools().into_iter().zip([
            icons.select,
            icons.dig,
            icons.chop,
            icons.build,
            icons.urgent,
            icons.cancel,
        ]);
        let controls = &*self.controls;
        let tools = tools.map(|(tool, icon)| {
            Some((MineButton::Tool(tool), (icon, 0), tool == controls.tool && controls.aim.is_none()))
        });
        let (own, ring) = (&self.state.switches, usize::from(mine.alarm && self.state.is_blink_on()));
        let aim = |aim, icon| Some((MineButton::Aim(aim), (icon, 0), controls.aim == Some(aim)));
        let switches = [
            None,
            Some((
                MineButton::Workshops,
                (icons.recipes, 0),
                controls.page.is_some_and(|page| page != FortPage::Builds),
            )),
            Some((MineButton::Log, (own.log, 0), controls.log_page.is_some())),
            None,
            Some((MineButton::Command(MineCommand::Alarm(!mine.alarm)), (own.alarm, ring), mine.alarm)),
            aim(MineAim::Rally, own.rally),
            aim(MineAim::Monster, own.monster),
            None,
            Some((MineButton::Home, (own.home, 0), false)),
            Some((MineButton::Zoom, (icons.zoom, 0), false)),
            None,
        ];
        // A narrow bar has one button for all three speeds.
        let is_wide = canvas.width >= WIDE && canvas.finger().is_none();
        let speeds = [0, 1, 2, 4]
            .into_iter()
            .zip(0..)
            .filter(|&(speed, _)| is_wide || [0, mine.speed.max(1)].contains(&speed));
        let speeds = speeds.map(|(speed, frame)| {
            let to = if is_wide || speed == 0 { speed } else { next_speed(mine) };
            Some((MineButton::Command(MineCommand::Speed(to)), (icons.speed, frame), mine.speed == speed))
        });
        let menu = Some((MineButton::Menu, (self.sheets.menu, 0), false));
        let slots: smallvec::SmallVec<[_; 32]> =
            tools.chain(switches).chain(speeds).chain([None]).chain([menu]).collect();
        let buttons = slots.iter().flatten().count() as i32;
        let gaps = slots.len() as i32 - buttons;
        let gap = ((canvas.width - 4 - buttons * pitch) / gaps).clamp(0, GAP);
        // Those that a narrow frame has no room for stand on its right end.
        let in_row = buttons.min(canvas.width / pitch);
        let (mut x, mut y) = ((canvas.width - in_row * pitch - gaps * gap) / 2 + 1, canvas.height - side - 1);
        let mut placed = 0;
        for slot in slots {
            if let Some((button, icon, is_on)) = slot {
                if placed == in_row {
                    (x, y) = (canvas.width - (buttons - in_row) * pitch + 1, bar.y - side - 1);
                }
                self.slot(canvas, (x, y), button, icon, is_on);
                self.mark_slot(canvas, Rect::new(x, y, side, side), button);
                placed += 1;
            }
            x += if slot.is_some() { pitch } else { gap };
        }
        bar.y.min(y - 1)
    }

    /// A button's key, and whether it calls for a press or cannot take one.
    fn mark_slot(&self, canvas: &mut Canvas, rect: Rect, button: MineButton) {
        let mine = self.mine;
        let action = match button {
            MineButton::Tool(tool) => self
                .controls
                .tools()
                .iter()
                .position(|own| *own == tool)
                .map(|place| Action::SHORTCUTS[place]),
            MineButton::Aim(MineAim::Rally) => Some(Action::Shortcut7),
            MineButton::Command(MineCommand::Alarm(_)) => Some(Action::TakeAll),
            MineButton::Workshops => Some(Action::Inventory),
            MineButton::Home => Some(Action::Dodge),
            _ => None,
        };
        if let Some((labels, action)) = self.labels.zip(action) {
            let key = labels.badge(action, &canvas.art.font);
            canvas.write(key, (rect.x + 3, rect.y + 3), Align::Left, FontFace::Body, ink::BRIGHT);
        }
        match button {
            MineButton::Command(MineCommand::Alarm(true))
                if mine.raid_front().is_some() && self.state.is_blink_on() =>
            {
                [0, -1].into_iter().for_each(|by| draw_outline(canvas, rect.inset(by), ink::DANGER))
            }
            MineButton::Aim(MineAim::Monster) if mine.monster_blocker(self.rules).is_some() => {
                canvas.list.shade(rect.inset(2), ink::NIGHT, 150);
                if mine.monster.sleeps_for.is_running() {
                    let seconds = mine.monster.sleeps_for.0.div_ceil(TICKS_PER_SECOND);
                    canvas.write_in(
                        &phrase!("{seconds}"),
                        rect,
                        Align::Centre,
                        canvas.small_face(),
                        ink::TEXT,
                    );
                }
            }
            _ => {}
        }
    }

    fn describe_monster(&self, text: &Text) -> Phrase {
        let (terms, sleep) = (&self.rules.colony.raids.monster, self.mine.monster.sleeps_for);
        let offer = text.phrase(
            "mine.knob.monster",
            &[
                ("meals", &terms.meals.0),
                ("stays", &clock(terms.stays, text)),
                ("rests", &clock(terms.rests, text)),
            ],
        );
        let abilities = (0..ABILITY_SLOTS).filter_map(|slot| self.hero.ability(slot));
        let abilities = text.list("list.items", abilities.map(|id| text.noun(&phrase!("ability.{id}"))));
        match self.mine.monster_blocker(self.rules) {
            Some(Blocker::MonsterAsleep) => {
                text.phrase("mine.knob.monster.asleep", &[("time", &clock(sleep, text))])
            }
            Some(why) => {
                text.phrase("mine.knob.monster.unfed", &[("terms", &offer), ("why", &reason(why, text))])
            }
            None if abilities.is_empty() => offer,
            None => {
                text.phrase("mine.knob.monster.abilities", &[("terms", &offer), ("abilities", &abilities)])
            }
        }
    }

    pub(super) fn describe(&self, button: MineButton, text: &Text) -> Option<Phrase> {
        let key = match button {
            MineButton::Good(index) => {
                return self.rules.goods.keys().nth(index).map(|good| self.describe_stock(good, text));
            }
            MineButton::Dwarf(name) => {
                return self.mine.dwarf(name).map(|dwarf| self.describe_dwarf(dwarf, text));
            }
            MineButton::Detail(detail) => return self.describe_detail(detail, text),
            MineButton::Alert(alert) => return Some(Self::describe_alert(&alert, text)),
            MineButton::LogLine(age, at) => return self.describe_line(age, at, text),
            MineButton::Aim(MineAim::Monster) => return Some(self.describe_monster(text)),
            MineButton::Building(building, _) => {
                let [(cost, _), (purpose, _)] = self.introduce_building(building, text);
                return Some(text.phrase("mine.build.hint", &[("cost", &cost), ("use", &purpose)]));
            }
            MineButton::Goal => "goal",
            MineButton::GiveDraft => "give",
            MineButton::StretchDraft | MineButton::MoveDraft => "stretch",
            MineButton::Page(FortPage::Dwarf) => "dwarf",
            MineButton::Aim(MineAim::Rally) => "rally",
            MineButton::Trouble => "raid",
            MineButton::Home => "home",
            MineButton::Log => "log",
            MineButton::Map(_) => "map",
            MineButton::Gauge(_) => "depth",
            MineButton::Command(MineCommand::Enlist(..)) => "enlist",
            MineButton::Tool(None) => "select",
            MineButton::Tool(Some(Tool::Dig)) => "dig",
            MineButton::Tool(Some(Tool::Chop)) => "chop",
            MineButton::Tool(Some(Tool::Build(_))) => "build",
            MineButton::Tool(Some(Tool::Urgent)) => "urgent",
            MineButton::Tool(Some(Tool::Cancel)) => "cancel",
            MineButton::Command(MineCommand::Alarm(true)) => "alarm",
            MineButton::Command(MineCommand::Alarm(false)) => "all_clear",
            MineButton::Command(MineCommand::Speed(0)) => "pause",
            MineButton::Command(MineCommand::Speed(_)) => "speed",

            MineButton::Command(MineCommand::SetProfession(..)) => "trade",
            MineButton::Workshops => "workshops",
            MineButton::Zoom => "zoom",
            MineButton::Menu => "menu",
            MineButton::Command(_)
            | MineButton::Page(_)
            | MineButton::Look(_)
            | MineButton::LogPage(_)
            | MineButton::Back => return None,
        };
        Some(self.labels?.fill(&phrase!("mine.knob.{key}"), text))
    }
}
