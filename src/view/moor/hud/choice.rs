//! The mutations that dawn offers.

use std::time::Duration;

use super::super::Scene;
use crate::art::Face;
use crate::content::Id;
use crate::content::units::Ticks;
use crate::raster::{Paint, Rect};
use crate::sim::moor::Stage;
use crate::sim::{Command, Event};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::input::{Button, Input};
use crate::view::widgets::{Nudge, Nudger};

/// A player still hammering a key as the offer opens must not pick by accident.
const DEAF_FOR: Ticks = Ticks::seconds(0.6);
const GAP: i32 = 8;

#[derive(Default)]
pub(in crate::view::moor) struct Choice {
    focus: usize,
    nudger: Nudger,
    open_for: Ticks,
    /// Where each card was last drawn.
    cards: Vec<Rect>,
}

impl Choice {
    pub(super) fn tick(&mut self, stage: &Stage, events: &[Event]) {
        self.open_for.count_up();
        if !matches!(stage, Stage::Choosing(_)) || events.contains(&Event::Mutated) {
            (self.focus, self.open_for) = (0, Ticks::ZERO);
        }
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn control(&mut self, input: &Input, offered: usize) -> Option<Command> {
        let under = input.pointer().and_then(|(x, y)| self.cards.iter().position(|card| card.contains(x, y)));
        let mut is_taken = under.is_some() && input.button_pressed(Button::Left);
        if let Some(card) = under.filter(|_| input.pointer_moved() || is_taken) {
            self.focus = card;
        }
        for nudge in self.nudger.nudges(input, Duration::ZERO) {
            match nudge {
                Nudge::Vertical(step) | Nudge::Sideways(step) => {
                    self.focus =
                        self.focus.saturating_add_signed(step as isize).min(offered.saturating_sub(1));
                }
                Nudge::Accept => is_taken = true,
                _ => {}
            }
        }
        (is_taken && self.open_for >= DEAF_FOR).then_some(Command::Choose(self.focus))
    }

    /// Cards side by side or, when large text needs the width, one above another.
    pub(super) fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, offer: &[Id]) {
        let (text, count, is_large) = (canvas.text, offer.len() as i32, canvas.preferences.large_text);
        canvas.list.shade(canvas.bounds(), ink::NIGHT, (160.0 * self.open_for.share_of(Ticks(15))) as u8);
        let (card, step) = if is_large {
            (Rect::new(0, 0, (canvas.width - 24).min(560), 72), (0, 72 + GAP / 2))
        } else {
            (Rect::new(0, 0, 152, 150), (152 + GAP, 0))
        };
        let (width, height) = (card.w + step.0 * (count - 1), card.h + step.1 * (count - 1));
        let first = card.offset((canvas.width - width) / 2, (canvas.height - height) / 2 + 14);
        let middle = canvas.width / 2;
        canvas.write(text.get("choice.title"), (middle, first.y - 38), Align::Centre, Face::Large, ink::GOLD);
        let detail = if scene.moor.gifts > 0 { "choice.detail.gift" } else { "choice.detail" };
        canvas.write(text.get(detail), (middle, first.y - 16), Align::Centre, Face::Body, ink::TEXT);

        self.cards.clear();
        for (index, id) in offer.iter().enumerate() {
            let card = first.offset(step.0 * index as i32, step.1 * index as i32);
            self.cards.push(card);
            let is_focused = index == self.focus;
            canvas.button(card, if is_focused { ButtonState::Hover } else { ButtonState::Rest });
            let (well, words, align) = if is_large {
                (
                    Rect::new(card.x + 2, card.y + 2, 68, 68),
                    Rect::new(card.x + 78, card.y + 7, card.w - 84, 0),
                    Align::Left,
                )
            } else {
                (
                    Rect::new(card.x + 40, card.y + 8, 72, 72),
                    Rect::new(card.x + 8, card.y + 87, card.w - 16, 0),
                    Align::Centre,
                )
            };
            canvas.inset(well);
            if let Some(&icon) = scene.sheets.mutations.get(id) {
                let (icon, (width, height)) = (canvas.art[icon].cell(0, 0).body, canvas.art[icon].size());
                canvas.list.sprite_with(
                    icon,
                    well.x + well.w / 2 - width,
                    well.y + well.h / 2 - height,
                    Paint::new().scale(200),
                );
            }
            let face = if is_large { Face::Large } else { Face::Bold };
            let color = if is_focused { ink::BRIGHT } else { ink::GOLD };
            canvas.write(
                text.get(&format!("mutation.{id}.name")),
                (align.within(words), words.y),
                align,
                face,
                color,
            );
            let below = words.offset(0, face.capital_height() + 4);
            canvas.paragraph(text.get(&format!("mutation.{id}.effect")), below, align, ink::TEXT);
        }
    }
}
