//! Talk, puzzles and secrets: all are topics, whose lines test flags and set them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activity, TickContext, Village};
use crate::content::village::{Answer, Condition, DialogueEffect, DialogueLine, NARRATOR, VillageRules};
use crate::content::walk_map::steps;
use crate::content::{Id, Mood, Stat};
use crate::sim::items::{self, Item};
use crate::sim::{Event, Place};

const SECRET_WITHIN: i32 = 13;

/// The line that is on the screen.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Dialogue {
    pub line: Id,
    /// The resident who is being talked to.
    pub with: Option<usize>,
    /// With none, the line is narration.
    #[serde(default)]
    pub speaker: Option<Id>,
    #[serde(default)]
    pub mood: Mood,
    /// The line of each answer that is open, and the topic that it leads to.
    pub answers: Vec<(Id, Id)>,
    /// The answers name threads to have a hint for, and not topics.
    #[serde(default)]
    pub offers_hints: bool,
    /// What was just handed over.
    pub gift: Option<Box<Item>>,
    /// A carried thing that was just gained.
    #[serde(default)]
    pub thing: Option<Id>,
}

impl Dialogue {
    pub(super) fn new(line: &Id, by: Option<&Id>, mood: Mood) -> Self {
        let speaker = by.filter(|by| ***by != *NARRATOR).cloned();
        Self { line: line.clone(), speaker, mood, ..Self::default() }
    }

    /// The key of the button that follows the answers.
    pub fn closing_line(&self) -> &'static str {
        match self.with {
            _ if self.answers.is_empty() => "talk.done",
            Some(_) => "talk.bye",
            None => "talk.not_now",
        }
    }

    pub(super) fn showing(self, Gains { gift, thing }: Gains) -> Self {
        Self { gift: gift.map(Box::new), thing, ..self }
    }
}

/// What a list of effects handed over.
#[derive(Default)]
pub(super) struct Gains {
    gift: Option<Item>,
    thing: Option<Id>,
}

impl Village {
    pub fn holds(&self, conditions: &[Condition], rules: &VillageRules) -> bool {
        let scale = || self.scene_rules(rules).walk.scale(self.monster.at());
        conditions.iter().all(|condition| match condition {
            Condition::Has(flag) => self.flags.contains(flag),
            Condition::Lacks(flag) => !self.flags.contains(flag),
            Condition::SmallerThan(_) | Condition::LargerThan(_) => condition.allows_scale(scale()),
        })
    }

    /// Whether an entry is no longer played, or never is.
    pub(crate) fn passes_over(&self, entry: &DialogueLine) -> bool {
        entry.is_menu() || entry.once && entry.line.as_ref().is_some_and(|line| self.said.contains(line))
    }

    /// The entries of a topic that could be played now, in order.
    pub(super) fn open_entries<'r>(
        &self,
        topic: &Id,
        rules: &'r VillageRules,
    ) -> impl Iterator<Item = &'r DialogueLine> {
        let entries = rules.talk.get(topic).into_iter().flatten();
        entries.filter(move |entry| !self.passes_over(entry) && self.holds(&entry.conditions, rules))
    }

    pub(crate) fn is_offered(&self, answer: &Answer, rules: &VillageRules) -> bool {
        (!answer.once || self.is_new_answer(&answer.line)) && self.holds(&answer.conditions, rules)
    }

    pub fn is_new_answer(&self, line: &Id) -> bool {
        !self.said.contains(line)
    }

    /// What a talk with a resident returns to: the answers of their last entry, and those that are added to them.
    pub(crate) fn menu_of<'r>(
        &self,
        resident: usize,
        rules: &'r VillageRules,
    ) -> impl Iterator<Item = &'r Answer> {
        let usual = self.topic_of(resident, rules).iter().rfind(|entry| !entry.is_menu());
        usual.into_iter().flat_map(|entry| &entry.answers).chain(self.added_answers(resident, rules))
    }

    fn topic_of<'r>(&self, resident: usize, rules: &'r VillageRules) -> &'r [DialogueLine] {
        self.residents.get(resident).and_then(|one| rules.talk.get(&one.id)).map_or(&[], Vec::as_slice)
    }

    fn added_answers<'r>(
        &self,
        resident: usize,
        rules: &'r VillageRules,
    ) -> impl Iterator<Item = &'r Answer> {
        let menus = self.topic_of(resident, rules).iter().filter(|entry| entry.is_menu());
        menus.filter(move |entry| self.holds(&entry.conditions, rules)).flat_map(|entry| &entry.answers)
    }

    /// An entry with no answers returns to its resident's menu, and a greeting with its own gains the added ones.
    fn answers_after<'r>(
        &self,
        entry: &'r DialogueLine,
        with: Option<usize>,
        rules: &'r VillageRules,
    ) -> Vec<&'r Answer> {
        let is_greeting =
            |resident| self.topic_of(resident, rules).iter().any(|one| std::ptr::eq(one, entry));
        match with {
            Some(resident) if entry.answers.is_empty() => self.menu_of(resident, rules).collect(),
            Some(resident) if is_greeting(resident) => {
                entry.answers.iter().chain(self.added_answers(resident, rules)).collect()
            }
            _ => entry.answers.iter().collect(),
        }
    }

    /// Whether a talk with this resident would bring anything that has not been heard.
    pub fn has_news(&self, resident: usize, rules: &VillageRules) -> bool {
        let Some(id) = self.residents.get(resident).map(|one| &one.id) else { return false };
        let is_new = |effect: &DialogueEffect| matches!(effect, DialogueEffect::Set(flag) if !self.flags.contains(flag));
        let greeting = self.open_entries(id, rules).find(|entry| entry.with.is_none());
        greeting.is_some_and(|entry| entry.once || entry.effects.iter().any(is_new))
            || self.menu_of(resident, rules).any(|answer| answer.once && self.is_offered(answer, rules))
    }

    pub(super) fn start_topic(&mut self, topic: &Id, with: Option<usize>, ctx: &mut TickContext) {
        self.set_activity(Activity::Idle);
        let entry = self
            .open_entries(topic, &ctx.rules.village)
            .find(|entry| entry.with.is_none() && entry.price() <= ctx.hero.gold.max(0));
        if let Some(entry) = entry {
            self.play_entry(entry, with, ctx);
        }
    }

    pub(super) fn play_entry(&mut self, entry: &DialogueLine, with: Option<usize>, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        self.set_activity(Activity::Idle);
        let gains = self.apply_effects(&entry.effects, ctx);
        let Some(line) = &entry.line else { return };
        self.said.insert(line.clone());
        let resident = with.and_then(|index| self.residents.get(index)).map(|one| &one.id);
        let more = entry.more.iter().map(|speech| (&speech.line, &speech.by, speech.mood));
        let mut lines = Vec::from_iter([(line, &entry.by, entry.mood)].into_iter().chain(more).map(
            |(line, by, mood)| Dialogue { with, ..Dialogue::new(line, by.as_ref().or(resident), mood) },
        ));
        // The last line shows what was gained, and offers the answers.
        let answers = self.answers_after(entry, with, rules).into_iter();
        let open = answers.filter(|answer| self.is_offered(answer, rules));
        let answers = open.map(|Answer { line, go, .. }| (line.clone(), go.clone())).collect();
        let last = lines.pop().map(|last| Dialogue { answers, ..last.showing(gains) });
        self.coming_lines = lines.into_iter().chain(last).collect();
        self.say_next(ctx);
    }

    pub(super) fn say(&mut self, dialogue: Dialogue, ctx: &mut TickContext) {
        self.set_activity(Activity::Talking(dialogue));
        ctx.events.push(Event::Spoke);
    }

    /// Shows the next line that is waiting, or goes back to what the lines broke into.
    pub(super) fn say_next(&mut self, ctx: &mut TickContext) {
        match self.coming_lines.pop_front() {
            Some(next) => self.say(next, ctx),
            None if self.is_in_cutscene() => self.activity = Activity::Watching,
            None => self.activity = Activity::Idle,
        }
    }

    /// Any number past the last answer goes on to the next line, or ends the talk.
    pub(super) fn answer(&mut self, index: usize, ctx: &mut TickContext) {
        let Activity::Talking(talk) = &self.activity else { return };
        let (with, offers_hints) = (talk.with, talk.offers_hints);
        match talk.answers.get(index).cloned() {
            Some((_, thread)) if offers_hints => self.give_hint(&thread, ctx),
            Some((line, topic)) => {
                self.said.insert(line);
                self.start_topic(&topic, with, ctx);
            }
            None => self.say_next(ctx),
        }
    }

    pub(super) fn apply_effects<'r>(
        &mut self,
        effects: impl IntoIterator<Item = &'r DialogueEffect>,
        ctx: &mut TickContext,
    ) -> Gains {
        let (before, mut gains) = (self.steps_done(&ctx.rules.village), Gains::default());
        effects.into_iter().for_each(|effect| self.apply_effect(effect, &mut gains, ctx));
        ctx.events.extend((gains.gift.is_some() || gains.thing.is_some()).then_some(Event::KeyTaken));
        ctx.events.extend((self.steps_done(&ctx.rules.village) > before).then_some(Event::Progress));
        gains
    }

    fn apply_effect(&mut self, effect: &DialogueEffect, gains: &mut Gains, ctx: &mut TickContext) {
        let (rules, level) = (&ctx.rules.items, ctx.hero.level());
        let mut gift = None;
        match effect {
            DialogueEffect::Set(flag) => {
                if self.flags.insert(flag.clone()) && ctx.rules.village.thing(flag).is_some() {
                    gains.thing = Some(flag.clone());
                }
            }
            DialogueEffect::Clear(flag) => _ = self.flags.remove(flag),
            DialogueEffect::Gold(amount) => {
                ctx.hero.gold = ctx.hero.gold.saturating_add(amount.0);
                ctx.events.push(Event::Paid);
            }
            DialogueEffect::Pay(price) => {
                ctx.hero.gold = ctx.hero.gold.saturating_sub(price.0).max(0);
                ctx.events.push(Event::Paid);
            }
            DialogueEffect::Give(base) => gift = items::plain(rules, base, level),
            DialogueEffect::Treasure => {
                gift =
                    Some(items::roll_magic(rules, level + 1, ctx.hero.stat(Stat::MagicFind), &mut self.rng))
            }
            DialogueEffect::SkillPoint => {
                ctx.hero.gain_skill_point();
                ctx.events.push(Event::Progress);
            }
            &DialogueEffect::Open(counter) => {
                self.found.insert(counter);
                self.activity = Activity::At(counter);
            }
            DialogueEffect::Enter(address) => {
                self.enter(address, &ctx.rules.village);
                ctx.events.push(Event::LevelEntered);
            }
            DialogueEffect::Hunt => {
                self.departure = self.shops.board.iter().find(|outing| outing.place == Place::Moor).cloned()
            }
            DialogueEffect::GiveUp => self.is_given_up = true,
        }
        if let Some(item) = gift {
            self.give_item(item.clone(), ctx.hero);
            gains.gift = Some(item);
        }
    }

    pub(super) fn find_secrets(&mut self, ctx: &mut TickContext) {
        let (rules, scene_rules) = (&ctx.rules.village, self.scene_rules(&ctx.rules.village));
        let mut secrets =
            scene_rules.spots.iter().filter(|spot| spot.secret && self.holds(&spot.conditions, rules));
        let underfoot = secrets
            .find(|spot| steps(scene_rules.marks[&spot.mark].stand(), self.monster.at()) <= SECRET_WITHIN);
        if let Some(topic) = underfoot
            .and_then(|spot| spot.topic.as_ref())
            .filter(|_| self.activity == Activity::Idle && self.destination.is_none())
        {
            self.start_topic(topic, None, ctx);
        }
    }
}
