//! The inventory screen by touch. A tap selects an item and shows its card, buttons act on it, and a drag moves it.
//!
//! A dragged item stays where it is until the finger lifts, so nothing is ever left on a cursor that cannot be seen.

use super::card::{Card, CardLine};
use super::controls::NOTICE_TIME;
use super::draw::{draw_experience, draw_stat_row};
use super::icon::{BETTER, draw_enlarged_item, item_zoom};
use super::layout::{GROUND_SLOTS, InventoryTarget};
use super::summary::STAT_ROWS;
use super::touch_layout::TouchBagLayout;
use super::{InventoryScreen, describe_item, last_scroll};
use crate::content::item::ItemKind;
use crate::content::{Rules, Text};
use crate::raster::Rect;
use crate::sim::Hero;
use crate::sim::items::{Inventory, InventoryCommand, InventoryRefusal, Item, ItemLocation};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::{FingerDrag, Input};
use crate::view::shapes::draw_outline;
use crate::view::widgets::{ButtonLabel, FocusGrid, MenuInput, TouchButtons, draw_brackets, write_note};

/// A lower one would show only the monster's feet.
const LOWEST_PORTRAIT: i32 = 100;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum BagButton {
    Send(InventoryCommand),
    Scroll(i32),
    /// Shows what the stats mean, or stops.
    Explain,
}

pub(super) struct TouchBag {
    /// A slot, or the portrait while the stats are explained.
    selected: Option<InventoryTarget>,
    card_scroll: i32,
    /// The slot that an item is being dragged from, and where the finger is.
    dragged: Option<(InventoryTarget, (i32, i32))>,
    /// As last drawn.
    slots: FocusGrid<InventoryTarget>,
    buttons: TouchButtons<BagButton>,
    side: Rect,
}

impl TouchBag {
    /// The loot is selected, if there is any.
    pub fn over(ground: &[Item]) -> Self {
        Self {
            selected: (!ground.is_empty()).then_some(InventoryTarget::Ground(0)),
            card_scroll: 0,
            dragged: None,
            slots: FocusGrid::new(),
            buttons: TouchButtons::default(),
            side: Rect::default(),
        }
    }

    fn select(&mut self, target: Option<InventoryTarget>) {
        (self.selected, self.card_scroll) = (target, 0);
    }
}

impl InventoryScreen {
    pub(super) fn control_by_touch(
        &mut self,
        input: &Input,
        inventory: &Inventory,
        ground: &[Item],
        commands: &mut Vec<InventoryCommand>,
    ) {
        if inventory.held().is_some() && input.touches().fingers().iter().any(|finger| finger.is_new) {
            commands.push(InventoryCommand::SendBack);
        }
        for menu_input in self.menu_reader.menu_inputs(input) {
            match menu_input {
                MenuInput::Back => commands.push(InventoryCommand::Close),
                MenuInput::Hover(point) => {
                    if let Some(slot) = self.touch.slots.hover(point) {
                        self.touch.select(Some(slot));
                    }
                }
                MenuInput::Swipe { start: (x, y), down } if self.touch.side.contains(x, y) => {
                    self.touch.card_scroll -= down;
                }
                _ => {}
            }
        }
        match self.touch.buttons.tapped(input) {
            Some(BagButton::Send(command)) => {
                self.note_refusal(command, inventory, ground);
                commands.push(command);
            }
            Some(BagButton::Scroll(way)) => _ = self.scroll_by(way * GROUND_SLOTS as i32, ground),
            Some(BagButton::Explain) => {
                let explained = Some(InventoryTarget::Portrait);
                self.touch.select(explained.filter(|_| self.touch.selected != explained));
            }
            None => {}
        }
        match input.touches().drag() {
            Some(drag) => commands.extend(self.follow_drag(drag, inventory, ground).into_iter().flatten()),
            None => self.touch.dragged = None,
        }
    }

    /// The commands that move the dragged item, once it is let go over another slot.
    fn follow_drag(
        &mut self,
        drag: FingerDrag,
        inventory: &Inventory,
        ground: &[Item],
    ) -> Option<Vec<InventoryCommand>> {
        let source = self.touch.slots.hover(drag.start)?;
        let from = self.spot_of(source)?;
        let item = inventory.item_at(from, ground)?;
        self.touch.select(Some(source));
        self.touch.dragged = (!drag.ended).then_some((source, drag.at));
        let target = self.touch.slots.hover(drag.at).filter(|_| drag.ended && !drag.cancelled)?;
        match (from, self.spot_of(target).filter(|to| *to != from)?) {
            (ItemLocation::Ground(_), ItemLocation::Ground(_)) => None,
            (_, ItemLocation::Ground(_)) => Some(vec![InventoryCommand::Drop(from)]),
            (_, ItemLocation::Worn(kind)) if kind != item.kind => {
                self.notice = Some((InventoryRefusal::WrongSlot, NOTICE_TIME));
                None
            }
            (_, to) => {
                self.touch.select(Some(target));
                // What it displaces takes its place.
                let swap = inventory.item_at(to, ground).map(|_| InventoryCommand::SendBack);
                Some(
                    [InventoryCommand::Lift(from), InventoryCommand::Place(to)]
                        .into_iter()
                        .chain(swap)
                        .collect(),
                )
            }
        }
    }

    pub(super) fn draw_for_touch(
        &mut self,
        canvas: &mut Canvas,
        finger: i32,
        hero: &Hero,
        ground: &[Item],
        rules: &Rules,
    ) {
        let (layout, text) = (TouchBagLayout::new(canvas.bounds(), finger), canvas.text);
        canvas.list.pass("inventory");
        canvas.list.shade(canvas.bounds(), ink::NIGHT, 170);
        canvas.panel(layout.board);
        self.touch.slots.clear();
        self.touch.buttons.clear();
        self.touch.side = layout.side();

        let is_long = ground.len() > GROUND_SLOTS;
        let headings = [layout.cells(2, 0, 5), layout.cells(2, 5, if is_long { 4 } else { 5 })];
        let [of_bag, of_ground] = headings.map(|rect| Rect { w: rect.w - 6, ..rect });
        let of_hero = Rect { h: canvas.face().line_height().max(16), ..layout.side() };
        self.draw_headings(canvas, [of_hero, of_bag, of_ground], hero, ground);
        self.draw_gold(canvas, layout.cells(0, 6, 2).inset(2), hero);
        let useful_if = |is_useful: bool, key: &'static str| match is_useful {
            true => ButtonLabel::Words(text.get(key)),
            false => ButtonLabel::Faded(text.get(key)),
        };
        let take_all = if is_long { layout.cells(8, 5, 2) } else { layout.cells(7, 5, 3) };
        for (rect, label, command) in [
            (layout.cells(0, 0, 2), ButtonLabel::Arrow(-1), InventoryCommand::Close),
            (layout.cells(7, 0, 3), useful_if(true, "inventory.sort"), InventoryCommand::Sort),
            (take_all, useful_if(!ground.is_empty(), "inventory.take_all"), InventoryCommand::TakeAll),
        ] {
            self.touch.buttons.draw(canvas, rect, label, BagButton::Send(command));
        }
        for (column, way, end) in [(6, -1, 0), (7, 1, last_scroll(ground))].into_iter().filter(|_| is_long) {
            let rect = layout.cells(column, 5, 1);
            self.touch.buttons.draw(canvas, rect, ButtonLabel::Arrow(way), BagButton::Scroll(way));
            canvas.list.shade(rect, ink::NIGHT, if self.scroll == end { 150 } else { 0 });
        }
        for (target, rect) in InventoryTarget::all().filter_map(|target| Some((target, layout.slot(target)?)))
        {
            self.touch.slots.add(rect, target);
            self.draw_slot(canvas, rect, target, self.touch.selected == Some(target), hero, ground);
        }
        self.touch
            .selected
            .and_then(|target| layout.slot(target))
            .inspect(|rect| draw_brackets(canvas, *rect));
        let (hint, color) = match self.notice {
            Some((refusal, _)) => (text.get(refusal.text_key()), ink::DANGER),
            None => (text.get("inventory.hint.touch"), ink::DIM),
        };
        write_note(canvas, hint, layout.hint(), Align::Centre, color);
        let below = Rect { y: of_hero.bottom() + 2, h: layout.side().h - of_hero.h - 2, ..of_hero };
        self.draw_side(canvas, layout, below, hero, ground, rules);
        self.draw_dragged(canvas, layout, hero, ground);
    }

    /// The selected item's card and what can be done with it, or else the monster and its stats.
    fn draw_side(
        &mut self,
        canvas: &mut Canvas,
        layout: TouchBagLayout,
        below_heading: Rect,
        hero: &Hero,
        ground: &[Item],
        rules: &Rules,
    ) {
        let (text, selected) = (canvas.text, self.touch.selected);
        let item = selected.and_then(|target| self.spot_of(target).zip(self.item_in(target, hero, ground)));
        let card = match item {
            Some((_, item)) => Some(describe_item(item, hero, rules, text)),
            None => (selected == Some(InventoryTarget::Portrait)).then(|| self.explanation(hero, text)),
        };
        match &card {
            Some(card) => {
                canvas.list.fill(layout.side().inset(1), ink::NIGHT);
                canvas.inset(layout.side());
                card.draw_within(
                    canvas,
                    layout.side().inset(8),
                    canvas.face(),
                    &mut self.touch.card_scroll,
                    |_, _| {},
                );
            }
            None => self.draw_hero(canvas, below_heading, hero, rules),
        }
        let Some((spot, item)) = item else {
            let label = ButtonLabel::Tab { words: text.get("inventory.explain"), is_open: true };
            let label =
                if card.is_some() { label } else { ButtonLabel::Words(text.get("inventory.explain")) };
            return self.touch.buttons.draw(canvas, layout.action(0, 1), label, BagButton::Explain);
        };
        let verb = match spot {
            ItemLocation::Worn(_) => "inventory.do.remove",
            _ if item.kind == ItemKind::Potion => "inventory.do.drink",
            _ => "inventory.do.equip",
        };
        let [(main, first), (other, second)] = match spot {
            ItemLocation::Ground(index) => {
                [("deal.fetch", InventoryCommand::Take(index)), (verb, InventoryCommand::Use(spot))]
            }
            _ => [(verb, InventoryCommand::Use(spot)), ("inventory.do.drop", InventoryCommand::Drop(spot))],
        };
        let buttons = &mut self.touch.buttons;
        buttons.draw(canvas, layout.action(0, 2), ButtonLabel::Main(text.get(main)), BagButton::Send(first));
        buttons.draw(
            canvas,
            layout.action(1, 2),
            ButtonLabel::Words(text.get(other)),
            BagButton::Send(second),
        );
    }

    /// The portrait takes what the stats leave. A narrow column has them in one row each.
    fn draw_hero(&self, canvas: &mut Canvas, room: Rect, hero: &Hero, rules: &Rules) {
        let line = canvas.small_face().line_height() + 1;
        let columns = if room.w >= 200 { 2 } else { 1 };
        let rows = STAT_ROWS.len() as i32 / columns;
        let top = room.bottom() - rows * line;
        let portrait = Rect { h: top - line - 5 - room.y, ..room };
        if portrait.h >= LOWEST_PORTRAIT {
            self.draw_portrait(canvas, portrait, hero, rules);
        }
        draw_experience(canvas, Rect { y: top - line - 3, h: line, ..room }, hero);
        for (index, place) in (0..STAT_ROWS.len()).zip(0..) {
            let step = (room.w + 6) / columns;
            let rect = Rect::new(room.x + place / rows * step, top + place % rows * line, step - 6, line);
            draw_stat_row(canvas, rect, index, false, hero);
        }
    }

    /// The tooltips of all the stats, as one card.
    fn explanation(&self, hero: &Hero, text: &Text) -> Card {
        let cards = STAT_ROWS.into_iter().map(|stat| self.stat_tooltip(stat, hero, text));
        let lines = cards.chain([self.extras_tooltip(hero, text)]).flat_map(|card| card.lines);
        Card { color: ink::GOLD, lines: lines.filter(|line| *line != CardLine::Rule).collect() }
    }

    /// Above the finger, which would hide it, with the slot that fits it marked.
    fn draw_dragged(&self, canvas: &mut Canvas, layout: TouchBagLayout, hero: &Hero, ground: &[Item]) {
        let Some((source, (x, y))) = self.touch.dragged else { return };
        let (Some(item), Some(slot)) = (self.item_in(source, hero, ground), layout.slot(source)) else {
            return;
        };
        canvas.list.shade(slot, ink::NIGHT, 150);
        if let Some(worn) = layout.slot(InventoryTarget::Worn(item.kind)) {
            [worn, worn.inset(1)].into_iter().for_each(|rect| draw_outline(canvas, rect, BETTER));
        }
        draw_enlarged_item(canvas, item, (x, y - slot.h * 2 / 3), item_zoom(slot));
    }
}
