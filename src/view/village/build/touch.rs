//! The trainer and the lair by touch. A tap selects a thing and shows its caption, and a button confirms it.

use super::{BuildContext, BuildScreen, BuildTarget};
use crate::content::perk::BodySlot;
use crate::content::village::Skill;
use crate::raster::Rect;
use crate::view::canvas::Canvas;
use crate::view::input::Input;
use crate::view::widgets::{ButtonLabel, MenuInput, flick};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum LairTray {
    Mutations,
    Lineages,
    Abilities,
    Relics,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum BuildButton {
    Choose(BuildTarget),
    Tray(LairTray),
}

impl BuildScreen {
    /// What was chosen.
    pub(super) fn control_by_touch(&mut self, input: &Input, skills: &[Skill]) -> Option<BuildTarget> {
        match self.buttons.tapped(input) {
            Some(BuildButton::Choose(target)) => return Some(target),
            // The body's slots come first among the cells, and are all that an empty tray leaves.
            Some(BuildButton::Tray(tray)) => {
                (self.tray, self.placing, self.cells.focus) = (tray, None, BodySlot::ALL.len())
            }
            None => {}
        }
        if let Some(way) = flick(input).filter(|_| matches!(self.focused(), Some(BuildTarget::Skill(_)))) {
            self.turn_branch(way, skills);
        }
        for menu_input in self.reader.menu_inputs(input) {
            match (menu_input, &mut self.placing) {
                (MenuInput::Back, _) => return Some(BuildTarget::Back),
                (MenuInput::Click(point), Some((_, slots))) => {
                    return slots.hover(point).or(Some(BuildTarget::Back));
                }
                (MenuInput::Hover(point), None) => {
                    if let Some(BuildTarget::Branch(branch)) = self.cells.hover(point) {
                        skills
                            .iter()
                            .find(|skill| skill.at.0.0 == branch)
                            .inspect(|skill| self.show(skill, skills));
                    }
                }
                _ => {}
            }
        }
        None
    }

    pub(super) fn draw_tray_tabs(&mut self, canvas: &mut Canvas, row: Rect) {
        let tabs = [
            (LairTray::Mutations, "build.mutations"),
            (LairTray::Lineages, "build.lineages"),
            (LairTray::Abilities, "build.abilities"),
            (LairTray::Relics, "build.relics"),
        ];
        let step = (row.w + 2) / tabs.len() as i32;
        for ((tray, key), index) in tabs.into_iter().zip(0..) {
            let label = ButtonLabel::Tab { words: canvas.text.get(key), is_open: tray == self.tray };
            let rect = Rect { x: row.x + index * step, w: step - 2, ..row };
            self.buttons.draw(canvas, rect, label, BuildButton::Tray(tray));
        }
    }

    /// Confirm stands on the way out, which is at `back`. The trainer has two more beside them.
    pub(super) fn draw_touch_buttons(
        &mut self,
        canvas: &mut Canvas,
        back: Rect,
        is_trainer: bool,
        ctx: BuildContext,
    ) {
        let (text, up, left) = (canvas.text, -back.h - 1, -back.w - 1);
        let is_useful = |target| match target {
            BuildTarget::Ability(_) => true,
            _ => ctx.transaction(target).is_some_and(|transaction| ctx.check(transaction).is_ok()),
        };
        let label = |key: &'static str, is_useful: bool| match is_useful {
            true => ButtonLabel::Words(text.get(key)),
            false => ButtonLabel::Faded(text.get(key)),
        };
        if is_trainer {
            let undo = label("counter.undo", is_useful(BuildTarget::Undo));
            self.buttons.draw(canvas, back.offset(left, up), undo, BuildButton::Choose(BuildTarget::Undo));
            // It is selected as a skill is, so that its caption is read first.
            let refund = back.offset(left, 0);
            label("counter.refund", is_useful(BuildTarget::Refund)).draw(canvas, refund, false);
            self.offer(canvas, refund, BuildTarget::Refund);
        }
        if self.placing.is_none() && self.focused().is_none() {
            self.cells.focus = 0;
        }
        if let Some(target) = self.focused() {
            let confirm = match self.placing.is_some() || is_useful(target) {
                true => ButtonLabel::Main(text.get("menu.confirm")),
                false => label("menu.confirm", false),
            };
            self.buttons.draw(canvas, back.offset(0, up), confirm, BuildButton::Choose(target));
        }
        let leave = label(if self.placing.is_some() { "build.cancel" } else { "counter.close" }, true);
        self.buttons.draw(canvas, back, leave, BuildButton::Choose(BuildTarget::Back));
    }
}
