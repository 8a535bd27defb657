//! The tools and switches along the bottom, and the row of things to build.

use super::{BAR, MineHud, PITCH, SLOT, list, name};
use crate::art::FontFace;

use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::sim::mine::{MineCommand, Tool};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::Action;
use crate::view::mine::controls::MineButton;

const GAP: i32 = 10;

impl MineHud<'_> {
    /// Returns its top.
    pub(super) fn draw_bar(&mut self, canvas: &mut Canvas) -> i32 {
        let (mine, icons, bar) =
            (self.mine, &self.sheets.tools, Rect::new(0, canvas.height - BAR, canvas.width, BAR));
        crate::view::hud::bar::draw_background(canvas, self.sheets.bar);
        self.controls.panels.push(bar);
        let tools = self.controls.tools().into_iter().zip([
            icons.select,
            icons.dig,
            icons.chop,
            icons.build,
            icons.urgent,
            icons.cancel,
        ]);
        let tools =
            tools.map(|(tool, icon)| Some((MineButton::Tool(tool), (icon, 0), tool == self.controls.tool)));
        let stance = if mine.alarm { icons.shelter } else { icons.fight };
        let switches = [
            (MineButton::Workshops, (icons.recipes, 0), self.controls.recipe.is_some()),
            (MineButton::Command(MineCommand::Alarm(!mine.alarm)), (stance, 0), mine.alarm),
            (MineButton::Zoom, (icons.zoom, 0), false),
        ];
        let speeds = [0, 1, 2, 4].into_iter().zip(0..).map(|(speed, frame)| {
            Some((MineButton::Command(MineCommand::Speed(speed)), (icons.speed, frame), mine.speed == speed))
        });
        let leave =
            mine.shift.map(|_| Some((MineButton::Command(MineCommand::EndShift), (icons.leave, 0), false)));
        let menu = Some((MineButton::Menu, (self.sheets.menu, 0), false));
        let slots: smallvec::SmallVec<[_; 24]> = tools
            .chain([None])
            .chain(switches.map(Some))
            .chain([None])
            .chain(speeds)
            .chain([None])
            .chain(leave)
            .chain([menu])
            .collect();
        let mut x = (canvas.width
            - slots.iter().map(|slot| if slot.is_some() { PITCH } else { GAP }).sum::<i32>())
            / 2;
        let first = x;
        for slot in slots {
            slot.inspect(|&(button, icon, is_on)| {
                self.slot(canvas, (x, canvas.height - SLOT - 1), button, icon, is_on)
            });
            x += if slot.is_some() { PITCH } else { GAP };
        }
        if let Some(labels) = self.labels {
            for (&action, place) in Action::SHORTCUTS[..self.controls.tools().len()].iter().zip(0..) {
                let corner = (first + place * PITCH + 3, canvas.height - SLOT + 2);
                let key = labels.badge(action, &canvas.art.font);
                canvas.write(key, corner, Align::Left, FontFace::Body, ink::BRIGHT);
            }
        }
        if !matches!(self.controls.tool, Some(Tool::Build(_))) || self.controls.recipe.is_some() {
            return bar.y;
        }
        let row = Rect::new(first, bar.y - PITCH - 3, PITCH * self.rules.builds.len() as i32 + 4, PITCH + 4);
        canvas.inset(row);
        self.controls.panels.push(row);
        for (building, x) in self.rules.builds.keys().copied().zip((row.x + 3..).step_by(PITCH as usize)) {
            let (tool, frame) = (
                Some(Tool::Build(building)),
                if *building == *"farm" { 3 } else { (*building == *"trap").into() },
            );
            self.slot(
                canvas,
                (x, row.y + 3),
                MineButton::Tool(tool),
                (self.sheets.buildings[&building], frame),
                tool == self.controls.tool,
            );
            let is_affordable = mine.stock.covers(&self.rules.builds[&building].cost);
            canvas.list.shade(
                Rect::new(x + 2, row.y + 5, SLOT - 4, SLOT - 4),
                ink::NIGHT,
                if is_affordable { 0 } else { 120 },
            );
        }
        row.y
    }

    pub(super) fn describe(&self, button: MineButton, text: &Text) -> Option<Phrase> {
        let key = match button {
            MineButton::Tool(Some(Tool::Build(building)))
                if matches!(self.controls.tool, Some(Tool::Build(_))) =>
            {
                let (id, cost) = (id_of(building), list(&self.rules.builds[&building].cost, text));
                let (built, purpose) = (name(text, "role", &id), name(text, "use", &id));
                return Some(
                    text.phrase("mine.hint.build", &[("name", &built), ("cost", &cost), ("use", &purpose)]),
                );
            }
            MineButton::Good(index) => {
                return self.rules.goods.keys().nth(index).map(|good| name(text, "good", good));
            }
            MineButton::Tool(None) | MineButton::Dwarf(_) => "select",
            MineButton::Tool(Some(Tool::Dig)) => "dig",
            MineButton::Tool(Some(Tool::Chop)) => "chop",
            MineButton::Tool(Some(Tool::Build(_))) => "build",
            MineButton::Tool(Some(Tool::Urgent)) => "urgent",
            MineButton::Tool(Some(Tool::Cancel)) => "cancel",
            MineButton::Command(MineCommand::Alarm(true)) => "fight",
            MineButton::Command(MineCommand::Alarm(false)) => "shelter",
            MineButton::Command(MineCommand::Speed(0)) => "pause",
            MineButton::Command(MineCommand::Speed(_)) => "speed",
            MineButton::Command(MineCommand::EndShift) => "leave",
            MineButton::Command(MineCommand::SetProfession(..)) => "trade",
            MineButton::Workshops => "workshops",
            MineButton::Zoom => "zoom",
            MineButton::Menu => "menu",
            MineButton::Command(_) | MineButton::Recipe(_) | MineButton::Back => return None,
        };
        Some(self.labels?.fill(&phrase!("mine.knob.{key}"), text))
    }
}
