//! The parts of the HUD that show the monster: the bar with its moves, its statuses and its mutations.

use super::FightScene;
use super::tooltip::HudTooltip;
use crate::content::perk::TOP_RANK;
use crate::content::units::Ticks;
use crate::content::{Stat, phrase};
use crate::raster::{Color, Paint, Rect};
use crate::sim::Mutation;
use crate::sim::skirmish::{Arena, MoveId};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::bar::{self, ABOVE_ORBS, ActionBar, BarSlots, SlotState, SlotSubject};
use crate::view::hud::{ControlLabels, MARGIN, draw_meter, draw_pips};
use crate::view::input::Action;
use crate::view::thumbs::{ButtonLook, ThumbLayout, Thumbs};

const MAX_STATUS_ROWS: usize = 5;
/// The cell of a worn mutation: its icon at half size, and its rank under that.
const MUTATION_CELL: (i32, i32) = (18, 22);

/// What a place puts in the bar.
pub(in crate::view) struct PlaceBar<'a> {
    pub slots: BarSlots,
    /// For each slot that is not a move or the potion.
    pub state_of: &'a dyn Fn(Action) -> SlotState,
    /// `None` while a bot plays.
    pub labels: Option<&'a ControlLabels>,
    pub hovered: Option<Action>,
    pub thumbs: &'a Thumbs,
}

impl<'a, A: Arena> FightScene<'a, A> {
    /// Returns the two lines of each plate, for the place to fill.
    pub fn draw_bar(&self, canvas: &mut Canvas, place: &PlaceBar) -> [[Rect; 2]; 2] {
        self.draw_statuses(canvas);
        self.draw_mutations(canvas);
        let monster = self.arena.monster();
        let bar = ActionBar {
            sheets: &self.sheets.hud,
            slots: place.slots.map(|slot| (slot, self.slot_state(slot, place))),
            health: (monster.body.health, self.hero.max_health()),
            fury: (monster.fury, self.rules.combat.tuning.fury.max.0),
            labels: place.labels,
            hovered: place.hovered,
        };
        bar.draw(canvas)
    }

    /// On a touch screen, the stick and the buttons. `taught` flashes.
    pub fn draw_thumbs(
        &self,
        canvas: &mut Canvas,
        place: &PlaceBar,
        map_is_open: bool,
        taught: Option<Action>,
    ) {
        let Some(layout) = ThumbLayout::of(canvas).filter(|_| place.labels.is_some()) else { return };
        let taught = taught.filter(|_| canvas.preferences.prompts);
        place.thumbs.draw_stick(canvas, layout);
        let buttons = layout.buttons(place.slots.contains(&Action::Inventory));
        for button in buttons.chain(map_is_open.then(|| layout.map_button())) {
            let flashing = (taught == Some(button.action)).then(|| self.arena.age());
            let look = ButtonLook { state: self.slot_state(button.action, place), flashing };
            place.thumbs.draw_button(canvas, button, look);
        }
        place.thumbs.draw_aiming(canvas, layout);
    }

    /// Of the slot or the worn mutation under the pointer. Returns whether there is one.
    pub fn draw_tooltip(&self, canvas: &mut Canvas, place: &PlaceBar, pointer: Option<(i32, i32)>) -> bool {
        let (frame, text) = ((canvas.width, canvas.height), canvas.text);
        if canvas.finger().is_some() {
            // The hand hides all that is beside the thumb, and the fight goes on in the middle.
            let foot = (frame.0 / 2, 0);
            let of_mutation = || {
                let (x, _) = place.thumbs.reading()?;
                let cells = self.mutation_cells(canvas);
                let (worn, _) = cells.min_by_key(|(_, cell)| (cell.x + cell.w / 2 - x).abs())?;
                Some(HudTooltip::of_mutation(worn, text))
            };
            let tooltip =
                place.hovered.map(|slot| self.slot_tooltip(slot, place, canvas)).or_else(of_mutation);
            return canvas
                .small_text_if(true, |canvas| tooltip.map(|tooltip| tooltip.draw(canvas, foot)).is_some());
        }
        let of_slot =
            (0..).zip(place.slots).find(|(_, slot)| place.hovered == Some(*slot)).map(|(index, slot)| {
                (
                    self.slot_tooltip(slot, place, canvas),
                    (bar::slot_rect(index, frame).x + 13, frame.1 - ABOVE_ORBS + 4),
                )
            });
        let of_mutation = || {
            let (x, y) = pointer?;
            let (worn, cell) = self.mutation_cells(canvas).find(|(_, cell)| cell.contains(x, y))?;
            Some((
                HudTooltip::of_mutation(worn, text),
                (cell.x, frame.1 - ABOVE_ORBS - 2 * MUTATION_CELL.1 - 2),
            ))
        };
        of_slot.or_else(of_mutation).map(|(tooltip, foot)| tooltip.draw(canvas, foot)).is_some()
    }

    fn slot_tooltip(&self, slot: Action, place: &PlaceBar, canvas: &Canvas) -> HudTooltip {
        let (by_touch, text) = (canvas.finger().is_some(), canvas.text);
        match self.slot_state(slot, place).subject {
            SlotSubject::Line(key) => HudTooltip::of_line(key, text),
            SlotSubject::Move(id) => HudTooltip::of_move(id, self.hero, self.rules, by_touch, text),
        }
    }

    fn slot_state(&self, slot: Action, place: &PlaceBar) -> SlotState {
        let (monster, is_night) = (self.arena.monster(), self.arena.is_night(self.rules));
        match slot {
            Action::Strike => self.strike_state(),
            Action::Dodge => {
                let charges = self.hero.stat(Stat::Pounces);
                let pips = (monster.dodges_ready(self.hero), if charges > 1 { charges } else { 0 });
                SlotState { pips, ..self.move_state(MoveId::dodge(is_night)) }
            }
            Action::Power => self.move_state(MoveId::power(is_night)),
            Action::Ability1 => self.move_state(MoveId::Ability(0)),
            Action::Ability2 => self.move_state(MoveId::Ability(1)),
            Action::Drink => SlotState {
                count: Some(self.hero.healing_potions()),
                is_usable: self.hero.healing_potions() > 0,
                cooldown: (monster.cooldowns.potion, self.rules.combat.tuning.potion_cooldown),
                ..SlotState::new(self.sheets.potion, "slot.drink")
            },
            Action::Map => SlotState::new(self.sheets.icon.map, "slot.map"),
            Action::Pause => SlotState::new(self.sheets.icon.menu, "slot.menu"),
            own => (place.state_of)(own),
        }
    }

    /// The weapon, with a pip lit for each strike of the combo that has been made.
    fn strike_state(&self) -> SlotState {
        let (monster, count) = (self.arena.monster(), self.hero.strikes(self.rules).len() as i32);
        let made = match monster.current_move().map(|current| current.id) {
            Some(MoveId::Strike(step)) => i32::from(step) + 1,
            _ => i32::from(monster.combo.0) % count,
        };
        let state = self.move_state(monster.next_strike(self.hero, self.rules));
        let weapon = self.hero.weapon().and_then(|item| {
            Some((self.sheets.named(&phrase!("icon/item/{}", item.base))?, item.material_index()))
        });
        SlotState { icon: weapon.or(state.icon), pips: (made, count), ..state }
    }

    fn move_state(&self, id: MoveId) -> SlotState {
        let (monster, plain) = (self.arena.monster(), SlotState::new(self.sheets.icon.swing, "slot.empty"));
        let Some(kind) = id.of(self.hero, self.rules) else { return SlotState { icon: None, ..plain } };
        let is_free = kind.fury.0 == 0 || self.hero.has(Stat::BloodPrice);
        SlotState {
            icon: kind.icon.as_ref().and_then(|name| Some((self.sheets.named(name)?, 0))).or(plain.icon),
            subject: SlotSubject::Move(id),
            cooldown: (monster.wait_for(id, self.hero), super::cooldown_of(id, kind, self.hero)),
            paid: if is_free { 1.0 } else { (monster.fury as f32 / kind.fury.0 as f32).min(1.0) },
            ..plain
        }
    }

    /// Over the health orb or the left thumb, each by name and with the time that it has left.
    fn draw_statuses(&self, canvas: &mut Canvas) {
        let statuses = self.arena.monster().statuses.iter(self.rules).take(MAX_STATUS_ROWS);
        let foot =
            ThumbLayout::of(canvas).map_or(canvas.height - ABOVE_ORBS, |layout| layout.free_above()[0]);
        let face = canvas.small_face();
        let height = face.capital_height() + 8;
        for (row, (status, kind)) in (1..).zip(statuses) {
            let (name, color) =
                (canvas.text.noun(&phrase!("status.{}", status.id)).name, Color::from_channels(kind.color));
            let width = canvas.art.font.width(&name, face) + 17;
            let plate = Rect::new(MARGIN / 2, foot - row * height, width, height - 1);
            canvas.list.shade(plate, ink::NIGHT, 200);
            if let Some(icon) = self.sheets.named(&kind.icon) {
                canvas.picture_centred(icon, 0, plate.x + 6, plate.y + height / 2 - 1);
            }
            canvas.write(&name, (plate.x + 14, plate.y + 3), Align::Left, face, ink::BRIGHT);
            let meter = Rect { y: plate.bottom() - 2, h: 2, ..plate };
            draw_meter(canvas, meter, status.left.share_of(kind.lasts.max(Ticks(1))), color);
        }
    }

    /// Three abreast, over the fury orb or over each plate of the console.
    fn mutation_cells(&self, canvas: &Canvas) -> impl Iterator<Item = (&'a Mutation, Rect)> + use<'a, A> {
        let (across, down) = MUTATION_CELL;
        let (left, top, next_three) = match ThumbLayout::of(canvas)
            .map(|layout| bar::console_plates(layout.console(), canvas.small_face()))
        {
            Some([left, right]) => (
                left.x + (left.w - 3 * across) / 2,
                left.y.min(canvas.height - bar::HEIGHT) - down,
                (right.x - left.x, 0),
            ),
            None => (canvas.width - MARGIN - 3 * across, canvas.height - ABOVE_ORBS - down, (0, -down)),
        };
        let cells = (0..).map(move |index: i32| {
            Rect::new(left + index % 3 * across, top, across, down)
                .offset(index / 3 * next_three.0, index / 3 * next_three.1)
        });
        self.hero.worn_mutations().zip(cells)
    }

    fn draw_mutations(&self, canvas: &mut Canvas) {
        for (worn, cell) in self.mutation_cells(canvas) {
            let Some(icon) = self.sheets.named(&phrase!("icon/mutation/{}", worn.id)) else { continue };
            canvas.list.sprite_with(canvas.art[icon].cell(0, 0).body, cell.x, cell.y, Paint::new().scale(50));
            draw_pips(canvas, (cell.x + 1, cell.y + 16), (worn.rank.into(), TOP_RANK.into()), ink::GOLD);
        }
    }
}
