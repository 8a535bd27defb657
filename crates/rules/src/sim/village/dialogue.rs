//! Talk, puzzles and secrets: all are topics, whose lines test flags and set them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activity, TickContext, Village};
use crate::content::village::{Answer, Condition, DialogueEffect, VillageRules};
use crate::content::walk_map::steps;
use crate::content::{Id, Stat};
use crate::sim::items::{self, Item};
use crate::sim::{Event, Outcome, Place};

pub(super) const KNOWS_ALL: &str = "knows_all";
/// Flags that begin so tell of the last outing only.
const NEWS: &str = "just_";
const SECRET_WITHIN: i32 = 13;

/// The beat that is on the screen.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Dialogue {
    pub line: Id,
    /// The resident who speaks. With none, the monster is thinking.
    pub with: Option<usize>,
    /// The line of each answer that is open, and the topic that it leads to.
    pub answers: Vec<(Id, Id)>,
    /// What was just handed over.
    pub gift: Option<Box<Item>>,
}

/// A piece of the campaign's news.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Welcome,
    /// The gold won, or lost.
    Paid(i32),
    Beaten(i32),
    Retreated(i32),
    /// The monster fell in the first night.
    Found,
    Tally {
        kills: u32,
        score: u64,
    },
    Dwarves(u32),
    Relic(Id),
    Mutation(Id),
    Grudge {
        name: u32,
        warded: Id,
    },
    Mined {
        gold: i32,
        crafted: u32,
    },
    Forged(Vec<Item>),
    DeepWay,
    /// The outings left.
    Moon(i32),
    /// An act begins. It is shown by itself, after the rest.
    Act(u8),
    LampStopped,
    /// The Lamp has had its way with this objective.
    Undone(Id),
    CaptainSlain(Id),
    CaptainLives(Id),
    /// The outings that are left to prepare in. While this is shown, the village may be given up.
    SiegeLost(u8),
    Respite(u8),
}

impl Village {
    pub fn holds(&self, conditions: &[Condition], rules: &VillageRules) -> bool {
        conditions.iter().all(|condition| match condition {
            Condition::Has(flag) => self.flags.contains(flag),
            Condition::Lacks(flag) => !self.flags.contains(flag),
            Condition::SmallerThan(scale) => self.scene_rules(rules).walk.scale(self.monster.at()) < *scale,
        })
    }

    pub(super) fn start_topic(&mut self, topic: &Id, with: Option<usize>, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        self.set_activity(Activity::Idle);
        let Some(beat) =
            rules.talk.get(topic).into_iter().flatten().find(|beat| self.holds(&beat.conditions, rules))
        else {
            return;
        };
        let mut gift = None;
        for effect in &beat.effects {
            gift = self.apply_effect(effect, ctx).or(gift);
        }
        if let Some(line) = beat.line.clone() {
            let open = beat.answers.iter().filter(|answer| self.holds(&answer.conditions, rules));
            let answers = open.map(|Answer { line, go, .. }| (line.clone(), go.clone())).collect();
            self.activity = Activity::Talking(Dialogue { line, with, answers, gift: gift.map(Box::new) });
            ctx.events.push(Event::Spoke);
        }
    }

    /// Any number past the last answer ends the talk.
    pub(super) fn answer(&mut self, index: usize, ctx: &mut TickContext) {
        if let Activity::Talking(Dialogue { with, answers, .. }) =
            std::mem::replace(&mut self.activity, Activity::Idle)
            && let Some((_, topic)) = answers.get(index)
        {
            self.start_topic(topic, with, ctx);
        }
    }

    /// Returns the item that it gave, if it gave one.
    fn apply_effect(&mut self, effect: &DialogueEffect, ctx: &mut TickContext) -> Option<Item> {
        let (rules, level) = (&ctx.rules.items, ctx.hero.level());
        let mut gift = None;
        match effect {
            DialogueEffect::Set(flag) => _ = self.flags.insert(flag.clone()),
            DialogueEffect::Clear(flag) => _ = self.flags.remove(flag),
            DialogueEffect::Gold(amount) => {
                ctx.hero.gold = ctx.hero.gold.saturating_add(amount.0);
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
            DialogueEffect::Hunt => {
                self.departure = self.shops.board.iter().find(|outing| outing.place == Place::Moor).cloned()
            }
        }
        self.give_item(gift.clone()?, ctx.hero);
        ctx.events.push(Event::KeyTaken);
        gift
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

    pub(super) fn spread_news(&mut self, place: Place, outcome: &Outcome) {
        self.flags.retain(|flag| !flag.starts_with(NEWS));
        let flag = match (place, outcome.won) {
            (_, false) => "fell",
            (Place::Moor, true) => "won_moor",
            (Place::Mine, true) => "worked_mine",
            (_, true) => "won_crypt",
        };
        for flag in [flag].into_iter().chain((outcome.dwarves_freed > 0).then_some("freed_dwarves")) {
            self.flags.extend([flag.into(), format!("{NEWS}{flag}").into()]);
        }
    }
}
