//! The tooltips of the bar's slots and of worn mutations.

use smallvec::{SmallVec, smallvec};

use crate::content::perk::TOP_RANK;
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Phrase, Rules, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::skirmish::MoveId;
use crate::sim::{Hero, Mutation};
use crate::view::canvas::{Align, Canvas, ink};

const WIDTH: i32 = 230;
const PADDING: i32 = 6;

/// Paragraphs, each with its colour.
pub(super) struct HudTooltip(SmallVec<[(Phrase, Color); 4]>);

impl HudTooltip {
    pub fn of_line(key: &str, text: &Text) -> Self {
        Self(smallvec![(text.get(key).into(), ink::TEXT)])
    }

    pub fn of_move(id: MoveId, hero: &Hero, rules: &Rules, by_touch: bool, text: &Text) -> Self {
        let line = |key: &str, color| (Phrase::from(text.get(key)), color);
        let (subject, mouse) = match id {
            MoveId::Strike(_) => ("move.strike".into(), "slot.mouse.strike"),
            MoveId::Lurch | MoveId::Pounce => (phrase!("move.{}", id_of(id)), "slot.mouse.dodge"),
            MoveId::Roar | MoveId::Ray => (phrase!("move.{}", id_of(id)), "slot.mouse.power"),
            MoveId::Ability(slot) => (
                phrase!("ability.{}", hero.ability(slot.into()).map_or("", |ability| ability)),
                if slot == 0 { "slot.mouse.ability1" } else { "slot.mouse.ability2" },
            ),
        };
        let effect = match id {
            MoveId::Strike(_) => phrase!("class.{}", hero.weapon_class(rules)),
            _ => phrase!("{subject}.effect"),
        };
        let mut lines: SmallVec<_> =
            smallvec![line(&phrase!("{subject}.name"), ink::GOLD), line(&effect, ink::TEXT)];
        if let Some(kind) = id.of(hero, rules).filter(|kind| kind.cooldown.is_running() || kind.fury.0 > 0) {
            let tenths =
                (10 * super::cooldown_of(id, kind, hero).0 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
            let seconds = match (tenths / 10, tenths % 10) {
                (whole, 0) => phrase!("{whole}"),
                (whole, fraction) => {
                    text.phrase("number.decimal", &[("whole", &whole), ("fraction", &fraction)])
                }
            };
            let key = if kind.fury.0 > 0 { "slot.cost" } else { "slot.cost.free" };
            lines.push((text.phrase(key, &[("n", &kind.fury.0), ("seconds", &seconds)]), ink::BRIGHT));
        }
        lines.push(line(if by_touch { "slot.touch" } else { mouse }, ink::DIM));
        Self(lines)
    }

    pub fn of_mutation(Mutation { id, rank, .. }: &Mutation, text: &Text) -> Self {
        let name = text.noun(&phrase!("mutation.{id}.name"));
        let mut tooltip = Self::of_line(&phrase!("mutation.{id}.effect"), text);
        tooltip.0.insert(
            0,
            (text.phrase("slot.mutation", &[("name", &name), ("n", &u32::from(*rank))]), ink::GOLD),
        );
        let mastery = phrase!("mutation.{id}.mastery");
        tooltip.0.extend(
            (*rank == TOP_RANK && text.has(&mastery)).then(|| (text.get(&mastery).into(), ink::BRIGHT)),
        );
        tooltip
    }

    /// With the middle of its bottom edge at `x`, `y`, or as near as the frame allows.
    pub fn draw(&self, canvas: &mut Canvas, (x, y): (i32, i32)) {
        let widest = if canvas.preferences.large_text { canvas.width - 4 * PADDING } else { WIDTH };
        let sizes = self.0.iter().map(|(line, _)| canvas.paragraph_size(line, widest));
        let (width, height) = sizes.fold((0, 0), |all, one| (all.0.max(one.0), all.1 + one.1));
        let left = (x - width / 2).min(canvas.width - width - 2 * PADDING).max(2 * PADDING);
        let mut words = Rect::new(left, (y - height - PADDING).max(PADDING), width, height);
        canvas.inset(words.inset(-PADDING));
        for (line, color) in &self.0 {
            canvas.paragraph(line, words, Align::Left, *color);
            words.y += canvas.paragraph_size(line, width).1;
        }
    }
}
