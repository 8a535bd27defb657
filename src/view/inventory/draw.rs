//! How the inventory screen looks.

use super::icon::{BETTER, draw_enlarged_item, draw_enlarged_trend, item_color, item_zoom};
use super::layout::{BOARD, GROUND_SLOTS, InventoryLayout, InventoryTarget};
use super::portrait::{AURA, gear_overlay_name};
use super::summary::{STAT_ROWS, stat_row};
use super::{InventoryScreen, describe_item, draw_item_icon, last_scroll};
use crate::art::FontFace;
use crate::content::item::{ItemKind, Rarity, TOP_LEVEL};
use crate::content::{Phrase, Rules, Text, phrase};
use crate::raster::{Color, Paint, Rect};
use crate::sim::Hero;
use crate::sim::items::{BAG_SIZE, Item, ItemLocation};
use crate::view::canvas::{Align, ButtonState, Canvas, ink};
use crate::view::input::{Control, Device, Key, PadButton};
use crate::view::shapes::draw_outline;
use crate::view::widgets::{draw_brackets, draw_heading, middle, shade_ellipse, write_fitted};

const WELL: Color = Color::hex(0x15111f);
const RIM: Color = Color::hex(0x4a3f5c);
/// The frame of `hud/slot` that is lit.
const LIT_SLOT: usize = 1;

impl InventoryScreen {
    pub fn draw(&mut self, canvas: &mut Canvas, hero: &Hero, ground: &[Item], rules: &Rules) {
        self.scroll_by(0, ground);
        if let Some(finger) = canvas.finger() {
            return self.draw_for_touch(canvas, finger, hero, ground, rules);
        }
        let has_room_for_large = canvas.height - BOARD.1 >= 3 * FontFace::Large.line_height();
        let hint_face = if has_room_for_large { canvas.face() } else { FontFace::Body };
        let hint_lines = if hint_face == FontFace::Large { 3 } else { 2 };
        self.layout = InventoryLayout::new(canvas.bounds(), hint_lines * hint_face.line_height());
        let layout = self.layout;

        canvas.list.pass("inventory");
        canvas.list.shade(canvas.bounds(), ink::NIGHT, 170);
        canvas.panel(layout.board);
        canvas.list.fill(layout.divider(), ink::NIGHT);
        canvas.list.fill(layout.divider().offset(1, 0), RIM);
        self.draw_headings(
            canvas,
            [layout.hero_heading(), layout.bag_heading(), layout.ground_heading()],
            hero,
            ground,
        );
        draw_experience(canvas, layout.experience(), hero);
        self.draw_gold(canvas, layout.gold_box(), hero);
        InventoryTarget::all().for_each(|target| self.draw_target(canvas, target, hero, ground, rules));
        self.draw_hints(canvas, hint_face, hero, ground);
        self.draw_cursor(canvas, hero, ground, rules);
    }

    pub(super) fn draw_headings(
        &self,
        canvas: &mut Canvas,
        [of_hero, of_bag, of_ground]: [Rect; 3],
        hero: &Hero,
        ground: &[Item],
    ) {
        let text = canvas.text;
        let level = text.phrase("inventory.level", &[("n", &hero.level())]);
        draw_heading(canvas, of_hero, text.get("inventory.hero"), &level);
        let load =
            text.phrase("number.out_of", &[("n", &hero.inventory().carried().count()), ("all", &BAG_SIZE)]);
        draw_heading(canvas, of_bag, text.get("inventory.bag"), &load);
        let (first, last, all) = (self.scroll + 1, self.scroll + GROUND_SLOTS, ground.len());
        let shown = match all {
            0 => text.get("inventory.ground.empty").into(),
            1..=GROUND_SLOTS => phrase!("{all}"),
            _ => text.phrase("inventory.ground.shown", &[("first", &first), ("last", &last), ("all", &all)]),
        };
        draw_heading(canvas, of_ground, text.get("inventory.ground"), &shown);
    }

    pub(super) fn draw_gold(&self, canvas: &mut Canvas, gold_box: Rect, hero: &Hero) {
        canvas.inset(gold_box);
        canvas.picture_centred(self.sheets.gold, 0, gold_box.x + 15, middle(gold_box).1 - 1);
        let room = Rect { x: gold_box.x + 28, w: gold_box.w - 34, ..gold_box };
        write_fitted(canvas, &phrase!("{}", hero.gold), room, Align::Right, ink::GOLD);
    }

    fn draw_target(
        &self,
        canvas: &mut Canvas,
        target: InventoryTarget,
        hero: &Hero,
        ground: &[Item],
        rules: &Rules,
    ) {
        let (rect, is_focused, text) = (self.layout.rect(target), self.focus == Some(target), canvas.text);
        let (x, y) = middle(rect);
        let button = |canvas: &mut Canvas, label: &str, is_useful: bool| {
            canvas.button(rect, ButtonState::focused_if(is_focused));
            let color = if is_focused { ink::BRIGHT } else { ink::TEXT };
            write_fitted(
                canvas,
                label,
                rect,
                Align::Centre,
                if is_useful { color } else { RIM.mix(ink::DIM, 0.4) },
            );
        };
        match target {
            InventoryTarget::Bag(_) | InventoryTarget::Worn(_) | InventoryTarget::Ground(_) => {
                self.draw_slot(canvas, rect, target, is_focused, hero, ground)
            }
            InventoryTarget::Portrait => self.draw_portrait(canvas, rect, hero, rules),
            InventoryTarget::StatRow(index) => draw_stat_row(canvas, rect, index, is_focused, hero),
            InventoryTarget::Sort => button(canvas, text.get("inventory.sort"), true),
            InventoryTarget::TakeAll => button(canvas, text.get("inventory.take_all"), !ground.is_empty()),
            InventoryTarget::Scroll(way) => {
                button(canvas, "", true);
                canvas.picture_centred(canvas.skin.arrow, usize::from(way > 0), x, y);
                if self.scroll == if way < 0 { 0 } else { last_scroll(ground) } {
                    canvas.list.shade(rect, WELL, 170);
                }
            }
            InventoryTarget::Close => {
                button(canvas, "", true);
                for (step, slope) in (-3..=3).flat_map(|step| [(step, 1), (step, -1)]) {
                    canvas.list.fill(Rect::new(x + step, y + step * slope, 1, 1), ink::BRIGHT);
                }
            }
        }
        if is_focused && self.controls.device != Device::Mouse {
            draw_brackets(canvas, rect.inset(-1));
        }
    }

    pub(super) fn draw_slot(
        &self,
        canvas: &mut Canvas,
        rect: Rect,
        target: InventoryTarget,
        is_focused: bool,
        hero: &Hero,
        ground: &[Item],
    ) {
        let (inventory, zoom) = (hero.inventory(), item_zoom(rect));
        let (x, y) = middle(rect);
        let item = self.item_in(target, hero, ground);
        // The slot's picture has one size, which is too small for a finger.
        let is_framed = canvas.finger().is_none();
        if is_framed && is_focused {
            canvas.picture(self.sheets.slot, LIT_SLOT, rect.x, rect.y);
        } else if is_framed && matches!(target, InventoryTarget::Worn(_)) {
            canvas.picture(self.sheets.slot, 0, rect.x, rect.y);
        } else {
            canvas.list.fill(rect, RIM);
            canvas.list.fill(Rect { w: rect.w - 1, h: rect.h - 1, ..rect }, ink::NIGHT);
            canvas.list.fill(rect.inset(1), if is_focused { ink::HIGHLIGHT } else { WELL });
            if let InventoryTarget::Worn(_) = target {
                draw_outline(canvas, rect, ink::GILT);
            }
        }
        if let Some(item) = item {
            let glow = if item.rarity == Rarity::Plain { RIM } else { item_color(item) };
            for rise in [24, 18, 12, 8, 4] {
                canvas.list.shade(
                    Rect::new(rect.x + 1, rect.bottom() - 1 - rise, rect.w - 2, rise),
                    glow,
                    20,
                );
            }
            draw_enlarged_item(canvas, item, (x, y), zoom);
            if item.is_upgrade(inventory, &self.worth) {
                draw_enlarged_trend(canvas, (rect.x + 5 * zoom, rect.y + 4 * zoom), true, zoom);
            }
        }
        if let InventoryTarget::Worn(kind) = target {
            if item.is_none() {
                canvas.picture_enlarged(self.sheets.empty_slots[&kind], 0, (x, y), zoom);
            }
            if inventory.held().is_some_and(|held| held.kind == kind) {
                draw_outline(canvas, rect, BETTER);
                draw_outline(canvas, rect.inset(-1), BETTER);
            }
        }
    }

    pub(super) fn item_in<'a>(
        &self,
        target: InventoryTarget,
        hero: &'a Hero,
        ground: &'a [Item],
    ) -> Option<&'a Item> {
        hero.inventory().item_at(self.spot_of(target)?, ground)
    }

    pub(super) fn draw_portrait(&self, canvas: &mut Canvas, rect: Rect, hero: &Hero, rules: &Rules) {
        canvas.inset(rect);
        let outer_clip = canvas.list.clip();
        canvas.list.set_clip(Some(rect.inset(2)));
        let (x, feet) = (middle(rect).0, rect.bottom() - 11);
        self.portrait.draw(canvas, (x, feet), 1, hero, rules);
        // A mod's weapon may have no picture but the one that it fights with.
        if let Some(weapon) = hero.weapon().filter(|weapon| !canvas.art.has(&gear_overlay_name(weapon)))
            && let Ok(sheet) = canvas.art.sheet(&phrase!("weapon/{}/idle", weapon.base))
        {
            let sprite = canvas.art[sheet].cell(0, 0).body;
            canvas.list.sprite_with(sprite, x, feet - 8, Paint::new().scale(200));
        }
        canvas.list.set_clip(outer_clip);
    }

    fn draw_hints(&self, canvas: &mut Canvas, face: FontFace, hero: &Hero, ground: &[Item]) {
        let (words, color) = match self.notice {
            Some((refusal, _)) => (canvas.text.get(refusal.text_key()).into(), ink::DANGER),
            None => (self.hints(canvas.text, hero, ground), ink::TEXT),
        };
        let lines: Vec<&str> = canvas.art.font.wrap(&words, face, canvas.width - 8).collect();
        let strip = Rect::new(
            0,
            self.layout.board.bottom() + 1,
            canvas.width,
            lines.len() as i32 * face.line_height() + 5,
        );
        canvas.list.shade(strip, ink::NIGHT, 235);
        for (line, row) in lines.into_iter().zip(0..) {
            let y = self.layout.board.bottom() + 5 + row * face.line_height();
            canvas.write(line, (canvas.width / 2, y), Align::Centre, face, color);
        }
    }

    /// What each button would do now, with the buttons as they are bound.
    fn hints(&self, text: &Text, hero: &Hero, ground: &[Item]) -> Phrase {
        let name = |control| match control {
            Some(Control::Key(key)) => key.label(text),
            Some(Control::Pad(button)) => button.label(text),
            _ => text.get("key.none").to_owned(),
        };
        let fixed = |key, button| {
            name(Some(if self.controls.device == Device::Pad {
                Control::Pad(button)
            } else {
                Control::Key(key)
            }))
        };
        let focused = self.focus.and_then(|focus| self.spot_of(focus).zip(self.item_in(focus, hero, ground)));
        let (situation, verb) = match focused {
            _ if hero.inventory().held().is_some() => ("holding", "equip"),
            None => ("idle", "equip"),
            Some((ItemLocation::Worn(_), _)) => ("carried", "remove"),
            Some((spot, item)) => (
                if matches!(spot, ItemLocation::Ground(_)) { "ground" } else { "carried" },
                if item.kind == ItemKind::Potion { "drink" } else { "equip" },
            ),
        };
        let device = if self.controls.device == Device::Mouse { "mouse" } else { "keys" };
        text.phrase(
            &phrase!("inventory.hint.{device}.{situation}"),
            &[
                ("accept", &fixed(Key::Enter, PadButton::South)),
                ("back", &fixed(Key::Escape, PadButton::East)),
                ("jump", &fixed(Key::Tab, PadButton::RightBumper)),
                ("all", &name(self.controls.take_all_control)),
                ("use", &name(self.controls.use_control)),
                ("drop", &name(self.controls.drop_control)),
                ("verb", &text.get(&phrase!("inventory.verb.{verb}"))),
            ],
        )
    }

    /// The held item, or else the card for whatever is in focus.
    fn draw_cursor(&self, canvas: &mut Canvas, hero: &Hero, ground: &[Item], rules: &Rules) {
        if let Some(held) = hero.inventory().held() {
            let (x, y) = self.controls.pointer.unwrap_or_else(|| {
                let (x, y) = middle(self.layout.rect(self.focus.unwrap_or(InventoryTarget::Portrait)));
                (x + 7, y - 9)
            });
            shade_ellipse(canvas, (x + 1, y + 2), (13, 13), ink::NIGHT, 130);
            return draw_item_icon(canvas, held, x, y);
        }
        let Some(focus) = self.focus else { return };
        let card = match (focus, self.item_in(focus, hero, ground)) {
            (_, Some(item)) => describe_item(item, hero, rules, canvas.text),
            (InventoryTarget::Portrait, _) => self.extras_tooltip(hero, canvas.text),
            (InventoryTarget::StatRow(index), _) => self.stat_tooltip(STAT_ROWS[index], hero, canvas.text),
            _ => return,
        };
        card.draw(canvas, self.layout.row_of(focus), self.layout.keep_clear());
    }
}

pub(super) fn draw_experience(canvas: &mut Canvas, rect: Rect, hero: &Hero) {
    let (earned, needed) = hero.experience_progress();
    canvas.list.fill(rect, ink::DULL_GILT);
    let groove = rect.inset(1);
    canvas.list.fill(groove, ink::NIGHT);
    let filled = Rect { w: groove.w * earned / needed.max(1), ..groove };
    canvas.list.fill(filled, Color::hex(0x533570));
    canvas.list.fill(Rect { h: 4, ..filled }, AURA);
    let key = if hero.level() == TOP_LEVEL { "inventory.experience.top" } else { "inventory.experience" };
    let words = canvas.text.phrase(key, &[("earned", &earned), ("needed", &needed)]);
    canvas.write_in(&words, rect, Align::Centre, canvas.small_face(), ink::TEXT);
}

pub(super) fn draw_stat_row(canvas: &mut Canvas, rect: Rect, index: usize, is_focused: bool, hero: &Hero) {
    let ((name, value), face) = (stat_row(STAT_ROWS[index], hero, canvas.text), canvas.small_face());
    if is_focused || index.is_multiple_of(2) {
        canvas.list.fill(rect, if is_focused { ink::HIGHLIGHT } else { ink::STRIPE });
    }
    let width = canvas.art.font.width(&name, face) + canvas.art.font.width(&value, face);
    let name_face = if width + 9 <= rect.w { face } else { FontFace::Body };
    canvas.write_in(&name, rect.inset(3), Align::Left, name_face, ink::DIM);
    canvas.write_in(&value, rect.inset(3), Align::Right, face, ink::BRIGHT);
}
