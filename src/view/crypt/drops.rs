//! Loot that lies on the floor as itself: its toss, its picture, its beam and its label.

use std::cmp::Reverse;

use smallvec::SmallVec;

use super::CryptScene;
use super::drop_label::{DropLabel, PICTURE};
use crate::art::{Art, SheetFrame};
use crate::content::item::{ItemKind, Rarity};
use crate::content::{FileError, Phrase, Rules, phrase};
use crate::raster::{Color, DrawList, Paint, Rect};
use crate::sim::crypt::level::{TileAt, centre_of, tile_of};
use crate::sim::crypt::{Crypt, CryptStage};
use crate::sim::items::{Item, ItemPile};
use crate::sim::skirmish::MoveOrder;
use crate::sim::{Event, Target};
use crate::view::canvas::{Canvas, ink};
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::hud::{ControlLabels, bar, draw_side_panel};
use crate::view::input::{Action, Device};
use crate::view::inventory::{draw_tooltip, item_color};
use crate::view::label_layout::LabelLayout;
use crate::view::pose::HOVERED;
use crate::view::shapes::Wash;
use crate::view::thumbs::ThumbLayout;

const TOSS_TICKS: u32 = 26;
const TOSS_HEIGHT: i32 = 30;
const BEAM_HEIGHT: i32 = 64;
/// The light that leaves a sprite as it was drawn. Loot keeps its own colours, to be told at a glance.
const UNLIT: Color = Color::hex(0x808080);

#[derive(Default)]
pub(super) struct FloorDrops {
    /// Those in the air, each with its age in ticks.
    tossed: SmallVec<[(TileAt, u32); 8]>,
    /// As last drawn.
    labels: SmallVec<[(Rect, TileAt); 16]>,
}

/// A mod's base need have no picture for the floor but its icon.
fn sheet_name(base: &str, art: &Art) -> Phrase {
    Some(phrase!("icon/drop/{base}"))
        .filter(|name| art.has(name))
        .unwrap_or_else(|| phrase!("icon/item/{base}"))
}

fn cell(pile: &ItemPile, art: &Art) -> Option<SheetFrame> {
    let (base, frame) = pile.items.first().map_or(("gold", 0), |item| (&item.base, item.material_index()));
    art.sheet(&sheet_name(base, art)).ok().map(|sheet| art[sheet].cell(0, frame))
}

impl CryptScene<'_> {
    fn loose_piles(&self) -> impl Iterator<Item = &ItemPile> {
        self.crypt.floor.piles.iter().filter(|pile| pile.is_loose() && self.shows(centre_of(pile.tile)))
    }

    fn loose_items(&self) -> impl Iterator<Item = (TileAt, &Item)> {
        self.loose_piles().filter_map(|pile| Some((pile.tile, pile.items.first()?)))
    }

    /// The tile under the pointer, or that which a player with no pointer would take from.
    fn chosen_drop(&self, controls: Option<&ControlLabels>) -> Option<TileAt> {
        let has_no_pointer = controls.is_some_and(|controls| controls.device != Device::Mouse);
        match self.hovered.or_else(|| has_no_pointer.then(|| self.crypt.nearest_usable(self.rules))?)? {
            Target::Pile(x, y) => Some((x, y)),
            _ => None,
        }
    }

    /// Beside `subject`, and never over the buttons of a touch screen.
    pub(super) fn draw_item_card(&self, canvas: &mut Canvas, item: &Item, subject: Rect) {
        let subject = ThumbLayout::of(canvas).map_or(subject, |layout| layout.with_buttons_side(subject));
        draw_side_panel(canvas, |canvas| draw_tooltip(canvas, item, self.hero, self.fight.rules, subject));
    }

    fn is_fighting(&self) -> bool {
        self.creatures_in_view().any(|creature| creature.is_alerted)
    }
}

impl FloorDrops {
    pub fn find_sheets(art: &Art, rules: &Rules) -> Result<(), FileError> {
        rules.items.bases.keys().try_for_each(|base| art.sheet(&sheet_name(base, art)).map(drop))
    }

    pub fn tick(&mut self, events: &[Event]) {
        self.tossed.retain(|(_, age)| {
            *age += 1;
            *age < TOSS_TICKS
        });
        for event in events {
            if let Event::ItemDropped { at } = *event {
                self.tossed.push((tile_of(at), 0));
            }
        }
    }

    /// Pixels above the floor.
    fn lift(&self, tile: TileAt) -> i32 {
        let age = self.tossed.iter().find(|(tossed, _)| *tossed == tile).map_or(0, |(_, age)| *age);
        4 * TOSS_HEIGHT * (age * (TOSS_TICKS - age)) as i32 / TOSS_TICKS.pow(2) as i32
    }

    /// The tile of the drop whose label is under the pointer, if each counts as at least so high.
    pub fn label_under(&self, (x, y): (i32, i32), least_height: i32, crypt: &Crypt) -> Option<TileAt> {
        let is_under = |rect: &Rect| rect.inset(-(least_height - rect.h + 1).max(0) / 2).contains(x, y);
        let under = self.labels.iter().filter(|(rect, _)| is_under(rect));
        let under = under.min_by_key(|(rect, _)| (rect.y + rect.h / 2 - y).abs());
        under.map(|(_, tile)| *tile).filter(|&tile| crypt.floor.piles.at(tile).is_some())
    }

    pub fn add_sprites(&self, scene: &CryptScene, sprites: &mut SpriteQueue, art: &Art) {
        for (pile, cell) in scene.loose_piles().filter_map(|pile| Some((pile, cell(pile, art)?))) {
            let ((x, y), tile) = (scene.projection.point(centre_of(pile.tile)), pile.tile);
            let paint =
                if scene.hovered == Some(Target::Pile(tile.0, tile.1)) { HOVERED } else { Paint::new() };
            let sprite = WorldSprite {
                lift: self.lift(tile),
                paint,
                light: Some([UNLIT; 2]),
                ..WorldSprite::new(cell, (x - 12, y - 17))
            };
            // Whoever stands on it is drawn over it.
            sprites.add_at_row(sprite.with_role(Role::Backdrop), y - 8);
        }
    }

    /// A shadow under each, a ring round what is magic, and a beam over what is rare or better.
    pub fn draw_ground(&self, scene: &CryptScene, list: &mut DrawList) {
        for pile in scene.loose_piles() {
            let (x, y) = scene.projection.point(centre_of(pile.tile));
            Wash(ink::NIGHT, 110).ring(list, (x, y), 9.0, 9.0);
            let Some(item) = pile.items.first().filter(|item| item.rarity > Rarity::Plain) else { continue };
            let color = item_color(item);
            Wash(color, 50).ring(list, (x, y), 16.0, 6.0);
            Wash(color, 190).ring(list, (x, y), 14.0, 1.0);
            let height = BEAM_HEIGHT * (item.rarity as i32 - 1) / 2;
            for step in 1..=8 {
                for half_width in [0, 1, 4] {
                    let rise = height * step / 8;
                    list.shade(
                        Rect::new(x - half_width, y - rise, 2 * half_width + 1, rise),
                        color,
                        if half_width == 4 { 10 } else { 20 },
                    );
                }
            }
        }
    }

    /// Keeps all labels off the drops.
    pub fn reserve(scene: &CryptScene, layout: &mut LabelLayout) {
        for (x, y) in scene.loose_items().map(|(tile, _)| scene.projection.point(centre_of(tile))) {
            layout.reserve(PICTURE.offset(x, y));
        }
    }

    /// Names each drop where `layout` has room. A fight hides all but the best, so that the foes can be seen.
    pub fn draw_labels(
        &mut self,
        canvas: &mut Canvas,
        scene: &CryptScene,
        controls: Option<&ControlLabels>,
        layout: &mut LabelLayout,
    ) {
        let least = if scene.is_fighting() { Rarity::Unique } else { Rarity::Plain };
        let world = Rect { h: canvas.height - bar::HEIGHT, ..canvas.bounds() };
        let chosen = scene.chosen_drop(controls);
        let mut named: SmallVec<[_; 16]> = (scene.loose_items())
            .map(|(tile, item)| (tile, item, scene.projection.point(centre_of(tile))))
            .filter(|&(tile, item, (x, y))| {
                (item.rarity >= least || chosen == Some(tile)) && self.lift(tile) == 0 && world.contains(x, y)
            })
            .collect();
        named.sort_by_key(|(_, item, _)| Reverse(item.rarity));
        let key = controls.filter(|_| scene.hovered.is_none()).map(|controls| controls.name(Action::Use));
        let place = |(tile, item, spot)| {
            let mut label = DropLabel::new(item, chosen == Some(tile), key, scene, canvas);
            label.rect = layout.take_first(label.places(spot, world))?;
            Some((tile, label, spot))
        };
        let placed: SmallVec<[_; 8]> = named.into_iter().filter_map(place).collect();
        placed.iter().for_each(|(_, label, spot)| label.draw_leader(canvas, *spot));
        placed.iter().for_each(|(_, label, _)| label.draw(canvas));
        self.labels = placed.iter().map(|(tile, label, _)| (label.rect, *tile)).collect();
    }

    /// Describes the gear under the pointer, or that which a player with no pointer has stopped beside. Returns
    /// whether there is any.
    pub fn draw_tooltip(
        &self,
        canvas: &mut Canvas,
        scene: &CryptScene,
        labels: Option<&ControlLabels>,
    ) -> bool {
        let (crypt, body, chosen) = (scene.crypt, &scene.crypt.monster.body, scene.chosen_drop(labels));
        let is_at_ease = crypt.stage == CryptStage::Playing
            && crypt.monster.order == MoveOrder::None
            && !scene.is_fighting();
        let found =
            scene.loose_items().find(|(tile, item)| chosen == Some(*tile) && item.kind != ItemKind::Potion);
        let Some((tile, item)) = found.filter(|_| is_at_ease) else { return false };
        // The card goes beside the monster, the drop and its label together.
        let ((feet, _), (x, y)) = (scene.projection.feet(body), scene.projection.point(centre_of(tile)));
        let label = self
            .labels
            .iter()
            .find(|(_, labelled)| *labelled == tile)
            .map_or(PICTURE.offset(x, y), |(rect, _)| *rect);
        let (left, right) = (
            label.x.min(x + PICTURE.x).min(feet - 28),
            label.right().max(x + PICTURE.right()).max(feet + 28),
        );
        let subject = Rect::new(left, canvas.height / 2 - bar::HEIGHT, right - left, 0);
        scene.draw_item_card(canvas, item, subject);
        true
    }
}
