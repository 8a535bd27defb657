//! What taking a mutation would do, in words.

use smallvec::SmallVec;

use crate::content::perk::TOP_RANK;
use crate::content::{Id, Phrase, Rules, Text, id_of, phrase};
use crate::raster::Color;
use crate::sim::Hero;
use crate::view::canvas::ink;
use crate::view::feedback::HEALING;

/// A red that can be read on a card in focus.
const LOSS: Color = Color::hex(0xffab78);

pub(super) struct MutationOffer<'a> {
    pub id: &'a Id,
    pub name: Phrase,
    pub slot: Phrase,
    /// The rank that it would have, and the word for that.
    pub rank: u8,
    pub tag: Phrase,
    pub lineage: Option<LineageProgress<'a>>,
    /// What it does, and then what it does for the rest of the build.
    pub effect: SmallVec<[(Phrase, Color); 2]>,
    pub consequences: SmallVec<[(Phrase, Color); 3]>,
}

pub(super) struct LineageProgress<'a> {
    pub id: &'a Id,
    /// How many of its mutations are worn now, and how many would be.
    pub before: i32,
    pub after: i32,
}

impl<'a> MutationOffer<'a> {
    /// `has_lair` is whether a mutation that is replaced can be taken up again.
    pub fn new(id: &'a Id, hero: &Hero, has_lair: bool, rules: &'a Rules, text: &Text) -> Self {
        let (kind, rank) = (&rules.mutations[id], (hero.rank_of(id) + 1).min(TOP_RANK));
        let line = |key: &str| Phrase::from(text.get(key));
        let mut effect = SmallVec::from_iter([(line(&phrase!("mutation.{id}.effect")), ink::TEXT)]);
        let mastery = phrase!("mutation.{id}.mastery");
        match rank {
            1 => {}
            TOP_RANK if text.has(&mastery) => {
                effect.push((text.phrase("choice.mastery", &[("effect", &text.get(&mastery))]), ink::GOLD))
            }
            _ => effect.push((line("choice.stronger"), ink::GOLD)),
        }

        let worn = hero.worn_on(kind.slot, rules).map(|worn| &worn.id);
        let worn_lineage = worn.and_then(|worn| rules.mutations[worn].lineage.as_ref());
        let count = |lineage| hero.worn_of_lineage(lineage, rules) as i32;
        let lineage = kind.lineage.as_ref().map(|id| LineageProgress {
            id,
            before: count(id),
            after: count(id) + i32::from(worn_lineage != Some(id)),
        });
        let mut consequences = SmallVec::new();
        consequences.extend(lineage.as_ref().and_then(|progress| progress.next_bonus(rules, text)));
        if let Some(old) = worn.filter(|worn| *worn != id) {
            let (key, name) = (
                if has_lair { "choice.replaces.lair" } else { "choice.replaces" },
                phrase!("mutation.{old}.name"),
            );
            consequences.push((text.phrase(key, &[("name", &text.noun(&name))]), LOSS));
        }
        if let Some(left) = worn_lineage.filter(|left| Some(*left) != kind.lineage.as_ref())
            && rules.lineages[left].bonuses.iter().any(|bonus| bonus.worn.0 == count(left))
        {
            let name = text.noun(&phrase!("lineage.{left}"));
            consequences.push((text.phrase("choice.loses", &[("name", &name), ("n", &count(left))]), LOSS));
        }
        Self {
            id,
            name: line(&phrase!("mutation.{id}.name")),
            slot: line(&phrase!("body.{}", id_of(kind.slot))),
            rank,
            tag: text
                .phrase(if rank == 1 { "choice.new" } else { "choice.rank" }, &[("n", &u32::from(rank))]),
            lineage,
            effect,
            consequences,
        }
    }
}

impl LineageProgress<'_> {
    /// The bonus that this mutation completes, or else the one to come.
    fn next_bonus(&self, rules: &Rules, text: &Text) -> Option<(Phrase, Color)> {
        let needs = rules.lineages[self.id].bonuses.iter().map(|bonus| bonus.worn.0);
        let needs = needs.filter(|&needs| needs > self.before).min()?;
        let (key, color) =
            if needs <= self.after { ("choice.bonus", HEALING) } else { ("choice.bonus.later", ink::DIM) };
        let effect = text.noun(&phrase!("lineage.{}.{needs}", self.id));
        Some((text.phrase(key, &[("n", &needs), ("effect", &effect)]), color))
    }
}
