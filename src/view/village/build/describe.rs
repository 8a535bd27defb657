//! What the caption says about each thing on the two boards.

use super::caption::{Caption, CaptionStyle};
use super::{
    BuildContext, BuildTarget, ability_icon, body_icon, lineage_icon, mutation_icon, skill_name_key,
};
use crate::art::Art;
use crate::content::perk::{BodySlot, TOP_RANK};
use crate::content::units::TICKS_PER_SECOND;
use crate::content::village::Counter;
use crate::content::{Id, Noun, Phrase, SlotValue, Text, id_of, phrase};
use crate::sim::village::Transaction;
use crate::sim::{Mutation, Refusal};
use crate::view::hud::reason;
use crate::view::input::{Device, Key, PadButton};
use crate::view::inventory::describe_stats;
use crate::view::socket::SocketShape;

pub(super) struct Describer<'a> {
    pub ctx: BuildContext<'a>,
    pub art: &'a Art,
    pub text: &'a Text,
    pub device: Device,
}

impl Describer<'_> {
    pub fn target(&self, target: BuildTarget, counter: Counter) -> Caption {
        let caption = match target {
            BuildTarget::Branch(branch) => Some(self.branch(branch)),
            BuildTarget::Skill(index) => self.skill(index),
            BuildTarget::Undo => Some(self.plain("counter.undo")),
            BuildTarget::Refund => Some(self.refund()),
            BuildTarget::Body(slot) => Some(self.body(slot)),
            BuildTarget::Mutation(index) => self.owned_mutation(index),
            BuildTarget::Lineage(index) => self.lineage(index),
            BuildTarget::AbilitySlot(slot) => Some(self.ability_slot(slot)),
            BuildTarget::Ability(index) => self.known_ability(index),
            BuildTarget::Relic(index) => Some(self.relic(index)),
            BuildTarget::Back => None,
        };
        caption.unwrap_or_else(|| self.plain(&phrase!("counter.{}", id_of(counter))))
    }

    /// While a slot is being chosen for the known ability at `index`.
    pub fn placing(&self, index: usize, target: BuildTarget) -> Caption {
        let BuildContext { hero, rules, .. } = self.ctx;
        let known = hero.known_abilities(rules);
        let Some(&id) = known.get(index) else { return Caption::new("", "") };
        let mut caption = self.ability(id);
        if let BuildTarget::AbilitySlot(slot) = target {
            match hero.ability(slot).filter(|held| *held != id && known.contains(held)) {
                Some(held) => self.prompt(&mut caption, "build.place.over", &self.ability_name(held)),
                None => self.prompt(&mut caption, "build.place", &""),
            }
        }
        caption
    }

    /// The line for `key` as a title, over its `.help` line.
    fn plain(&self, key: &str) -> Caption {
        let mut caption = Caption::new(self.text.get(key), "");
        caption.add(CaptionStyle::Effect, self.text.get(&phrase!("{key}.help")));
        caption
    }

    /// Adds what choosing would do, which may be about `name`.
    fn prompt(&self, caption: &mut Caption, key: &str, name: &dyn SlotValue) {
        let accept = match self.device {
            Device::Mouse => self.text.get("build.click").to_owned(),
            Device::Touch => self.text.get("menu.confirm").to_owned(),
            Device::Pad => PadButton::South.label(self.text),
            _ => Key::Enter.label(self.text),
        };
        caption.add(CaptionStyle::Prompt, self.text.phrase(key, &[("accept", &accept), ("name", name)]));
    }

    fn ability_name(&self, id: &Id) -> Noun<'_> {
        self.text.noun(&phrase!("ability.{id}.name"))
    }

    fn mutation_name(&self, mutation: &Mutation) -> Noun<'_> {
        self.text.noun(&phrase!("mutation.{}.name", mutation.id))
    }

    fn skill_name(&self, id: &Id) -> Noun<'_> {
        self.text
            .noun(&self.ctx.rules.village.skill(id).map_or_else(|| phrase!("skill.{id}"), skill_name_key))
    }

    /// The names of all its skills.
    fn branch(&self, branch: i32) -> Caption {
        let (text, key) = (self.text, phrase!("skill.column.{branch}"));
        let skills = self.ctx.rules.village.skills.iter().filter(|skill| skill.at.0.0 == branch);
        let learnt = skills.clone().filter(|skill| self.ctx.hero.knows(&skill.id)).count();
        let note = text.phrase("build.branch", &[("n", &learnt), ("all", &skills.clone().count())]);
        let mut caption = Caption::new(if text.has(&key) { text.get(&key) } else { "" }, note);
        let names = skills.map(|skill| Phrase::from(text.get(&skill_name_key(skill))));
        caption.add(CaptionStyle::Effect, text.list("list.items", names));
        if self.device != Device::Touch {
            self.prompt(&mut caption, "build.branch.open", &"");
        }
        caption
    }

    fn skill(&self, index: usize) -> Option<Caption> {
        let (text, skills) = (self.text, &self.ctx.rules.village.skills);
        let skill = skills.get(index)?;
        let mut caption = match &skill.ability {
            Some(ability) => self.ability(ability),
            None => Caption::new(text.get(&phrase!("skill.{}", skill.id)), text.get("build.skill"))
                .with_icon(&*skill.icon, SocketShape::Square),
        };
        let effect = phrase!("skill.{}.effect", skill.id);
        if text.has(&effect) {
            caption.add(CaptionStyle::Effect, text.get(&effect));
        }
        if !skill.stats.is_empty() {
            let style = if caption.lines.is_empty() { CaptionStyle::Effect } else { CaptionStyle::Remark };
            caption.add(style, describe_stats(&skill.stats, text));
        }
        let named = |key, id: &Id| text.phrase(key, &[("name", &self.skill_name(id))]);
        let check = self.ctx.check(Transaction::Learn(index));
        let mut rivals = skills.iter().filter(|other| {
            other.excludes.as_ref() == Some(&skill.id) || skill.excludes.as_ref() == Some(&other.id)
        });
        if let Some(chosen) = rivals.clone().find(|rival| self.ctx.hero.knows(&rival.id)) {
            caption.add(CaptionStyle::Refusal, named("build.ruled_out", &chosen.id));
            return Some(caption);
        }
        if let Some(rival) = rivals.next().filter(|_| check != Err(Refusal::Known)) {
            caption.add(CaptionStyle::Warning, named("build.fork", &rival.id));
        }
        // An old save is given abilities that no skill has taught it.
        let known = self.ctx.hero.known_abilities(self.ctx.rules);
        if check != Err(Refusal::Known) && skill.ability.as_ref().is_some_and(|id| known.contains(&id)) {
            caption.add(CaptionStyle::Warning, text.get("build.given"));
        }
        match (check, &skill.needs) {
            (Ok(()), _) => self.prompt(&mut caption, "build.learn", &""),
            (Err(Refusal::Known), _) => caption.add(CaptionStyle::Remark, text.get("build.learnt")),
            (Err(Refusal::NotYet), Some(id)) => caption.add(CaptionStyle::Refusal, named("build.needs", id)),
            (Err(refusal), _) => caption.add(CaptionStyle::Refusal, text.get(reason(refusal))),
        }
        Some(caption)
    }

    fn refund(&self) -> Caption {
        let mut caption = self.plain("counter.refund");
        match self.ctx.check(Transaction::Refund) {
            Ok(()) => self.prompt(&mut caption, "build.refund", &""),
            Err(_) => caption.add(CaptionStyle::Remark, self.text.get("build.refund.none")),
        }
        caption
    }

    fn ability(&self, id: &Id) -> Caption {
        let (text, ability) = (self.text, &self.ctx.rules.combat.abilities[id]);
        let tenths =
            (self.ctx.hero.ability_cooldown(ability).0 * 10 + TICKS_PER_SECOND / 2) / TICKS_PER_SECOND;
        let seconds =
            if tenths.is_multiple_of(10) { phrase!("{}", tenths / 10) } else { text.tenths(tenths) };
        let note = text.phrase("build.ability", &[("fury", &ability.fury.0), ("seconds", &seconds)]);
        let mut caption = Caption::new(text.get(&phrase!("ability.{id}.name")), note)
            .with_icon(ability_icon(id, self.ctx.rules), SocketShape::Round);
        caption.add(CaptionStyle::Effect, text.get(&phrase!("ability.{id}.effect")));
        caption
    }

    fn known_ability(&self, index: usize) -> Option<Caption> {
        let mut caption = self.ability(self.ctx.hero.known_abilities(self.ctx.rules).get(index)?);
        self.prompt(&mut caption, "build.pick", &"");
        Some(caption)
    }

    fn ability_slot(&self, slot: usize) -> Caption {
        let BuildContext { hero, rules, .. } = self.ctx;
        let Some(id) = hero.ability(slot).filter(|id| rules.combat.abilities.contains_key(*id)) else {
            return self.plain("build.empty_slot");
        };
        let mut caption = self.ability(id);
        self.prompt(&mut caption, "build.other_slot", &"");
        caption
    }

    fn mutation(&self, mutation: &Mutation) -> Caption {
        let (text, Mutation { id, rank, .. }) = (self.text, mutation);
        let kind = &self.ctx.rules.mutations[id];
        let lineage = kind.lineage.as_ref().map(|id| Phrase::from(text.get(&phrase!("lineage.{id}"))));
        let note = text.phrase(
            if lineage.is_some() { "build.mutation" } else { "build.mutation.stray" },
            &[
                ("part", &text.get(&phrase!("body.{}", id_of(kind.slot)))),
                ("lineage", &lineage.as_deref().unwrap_or_default()),
                ("n", rank),
                ("all", &TOP_RANK),
            ],
        );
        let mut caption = Caption::new(text.get(&phrase!("mutation.{id}.name")), note)
            .with_icon(mutation_icon(id), SocketShape::Square);
        caption.add(CaptionStyle::Effect, text.get(&phrase!("mutation.{id}.effect")));
        let mastery = phrase!("mutation.{id}.mastery");
        if text.has(&mastery) {
            let line = text.phrase("build.mastery", &[("n", &TOP_RANK), ("effect", &text.get(&mastery))]);
            caption.add(CaptionStyle::Bonus { is_earned: *rank >= TOP_RANK }, line);
        }
        caption
    }

    fn owned_mutation(&self, index: usize) -> Option<Caption> {
        let BuildContext { hero, rules, .. } = self.ctx;
        let mutation = hero.mutations().get(index)?;
        let mut caption = self.mutation(mutation);
        match hero.worn_on(rules.mutations[&mutation.id].slot, rules) {
            _ if mutation.is_worn => caption.add(CaptionStyle::Remark, self.text.get("build.worn")),
            Some(worn) => self.prompt(&mut caption, "build.wear.over", &self.mutation_name(worn)),
            None => self.prompt(&mut caption, "build.wear", &""),
        }
        Some(caption)
    }

    fn body(&self, slot: BodySlot) -> Caption {
        let BuildContext { hero, rules, .. } = self.ctx;
        let mut caption = hero.worn_on(slot, rules).map(|worn| self.mutation(worn)).unwrap_or_else(|| {
            let mut bare = Caption::new(self.text.get(&phrase!("body.{}", id_of(slot))), "")
                .with_icon(body_icon(slot), SocketShape::Square);
            bare.add(CaptionStyle::Effect, self.text.get("build.bare"));
            bare
        });
        if let Some(next) = self.ctx.next_mutation(slot) {
            self.prompt(&mut caption, "build.swap", &self.mutation_name(&hero.mutations()[next]));
        }
        caption
    }

    fn lineage(&self, index: usize) -> Option<Caption> {
        let (text, BuildContext { hero, rules, .. }) = (self.text, self.ctx);
        let (id, lineage) = rules.lineages.iter().nth(index)?;
        let worn = hero.worn_of_lineage(id, rules);
        let is_shown = hero.shown_lineage(rules).is_some_and(|(shown, _)| shown == id);
        let key = if is_shown { "build.lineage.shown" } else { "build.lineage" };
        let note = text.phrase(key, &[("n", &worn), ("all", &BodySlot::ALL.len())]);
        let mut caption = Caption::new(text.get(&phrase!("lineage.{id}")), note)
            .with_icon(lineage_icon(id, self.art), SocketShape::Square);
        for bonus in &lineage.bonuses {
            let (n, key) = (bonus.worn.0, phrase!("lineage.{id}.{}", bonus.worn.0));
            let effect: Phrase =
                if text.has(&key) { text.get(&key).into() } else { describe_stats(&bonus.stats, text) };
            let line = text.phrase("build.bonus", &[("n", &n), ("effect", &effect)]);
            caption.add(CaptionStyle::Bonus { is_earned: n <= worn as i32 }, line);
        }
        Some(caption)
    }

    fn relic(&self, index: usize) -> Caption {
        let text = self.text;
        let Some(relic) = self.ctx.hero.relics().get(index) else { return self.plain("build.no_relic") };
        let (note, prompt) = match relic.is_slotted {
            true => ("build.relic.slotted", "build.unslot"),
            false => ("build.relic", "build.slot"),
        };
        let mut caption = Caption::new(text.get(&phrase!("relic.{}", relic.id)), text.get(note))
            .with_icon(&*self.ctx.rules.campaign.relics[&relic.id].icon, SocketShape::Square);
        caption.add(CaptionStyle::Effect, text.get(&phrase!("relic.{}.rule", relic.id)));
        match self.ctx.check(Transaction::SwapRelic(index)) {
            Ok(()) => self.prompt(&mut caption, prompt, &""),
            Err(refusal) => caption.add(CaptionStyle::Refusal, text.get(reason(refusal))),
        }
        caption
    }
}
