//! Talk, puzzles and secrets: all are topics, whose beats test flags and set them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Busy, Turn, Village};
use crate::content::village::{Answer, Condition, Effect, VillageRules};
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
pub struct Talk {
    pub line: Id,
    /// The resident who speaks. With none, the monster is thinking.
    pub with: Option<usize>,
    /// The line of each answer that is open, and the topic that it leads to.
    pub answers: Vec<(Id, Id)>,
    /// What was just handed over.
    pub gift: Option<Item>,
}

/// A piece of the campaign's news.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tiding {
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
}

impl Village {
    pub fn holds(&self, conditions: &[Condition], rules: &VillageRules) -> bool {
        conditions.iter().all(|condition| match condition {
            Condition::Has(flag) => self.flags.contains(flag),
            Condition::Lacks(flag) => !self.flags.contains(flag),
            Condition::SmallerThan(scale) => self.locale(rules).walk.scale(self.monster.at()) < *scale,
        })
    }

    pub(super) fn take_up(&mut self, topic: &Id, with: Option<usize>, turn: &mut Turn) {
        let rules = &turn.all.village;
        self.occupy(Busy::Free);
        let Some(beat) =
            rules.talk.get(topic).into_iter().flatten().find(|beat| self.holds(&beat.conditions, rules))
        else {
            return;
        };
        let mut gift = None;
        for effect in &beat.effects {
            gift = self.bring_about(effect, turn).or(gift);
        }
        if let Some(line) = beat.line.clone() {
            let open = beat.answers.iter().filter(|answer| self.holds(&answer.conditions, rules));
            let answers = open.map(|Answer { line, go, .. }| (line.clone(), go.clone())).collect();
            self.busy = Busy::Talking(Talk { line, with, answers, gift });
            turn.events.push(Event::Spoke);
        }
    }

    /// Any number past the last answer ends the talk.
    pub(super) fn answer(&mut self, index: usize, turn: &mut Turn) {
        if let Busy::Talking(Talk { with, answers, .. }) = std::mem::replace(&mut self.busy, Busy::Free)
            && let Some((_, topic)) = answers.get(index)
        {
            self.take_up(topic, with, turn);
        }
    }

    /// Returns the item that it gave, if it gave one.
    fn bring_about(&mut self, effect: &Effect, turn: &mut Turn) -> Option<Item> {
        let (rules, level) = (&turn.all.items, turn.hero.level());
        let mut gift = None;
        match effect {
            Effect::Set(flag) => _ = self.flags.insert(flag.clone()),
            Effect::Clear(flag) => _ = self.flags.remove(flag),
            Effect::Gold(amount) => {
                turn.hero.gold = turn.hero.gold.saturating_add(amount.0);
                turn.events.push(Event::Paid);
            }
            Effect::Give(base) => gift = items::plain(rules, base, level),
            Effect::Treasure => {
                gift =
                    Some(items::roll_magic(rules, level + 1, turn.hero.stat(Stat::MagicFind), &mut self.dice))
            }
            Effect::SkillPoint => {
                turn.hero.gain_skill_point();
                turn.events.push(Event::Progress);
            }
            &Effect::Open(counter) => {
                self.found.insert(counter);
                self.busy = Busy::At(counter);
            }
            Effect::Hunt => {
                self.departure =
                    self.dealings.board.iter().copied().find(|outing| outing.place == Place::Moor)
            }
        }
        self.hand(gift.clone()?, turn.hero);
        turn.events.push(Event::KeyTaken);
        gift
    }

    pub(super) fn stumble_on_secrets(&mut self, turn: &mut Turn) {
        let (rules, locale) = (&turn.all.village, self.locale(&turn.all.village));
        let mut secrets =
            locale.spots.iter().filter(|spot| spot.secret && self.holds(&spot.conditions, rules));
        let underfoot =
            secrets.find(|spot| steps(locale.marks[&spot.mark].stand(), self.monster.at()) <= SECRET_WITHIN);
        if let Some(topic) = underfoot
            .and_then(|spot| spot.topic.as_ref())
            .filter(|_| self.busy == Busy::Free && self.bound_for.is_none())
        {
            self.take_up(topic, None, turn);
        }
    }

    pub(super) fn spread_news(&mut self, place: Place, outcome: &Outcome) {
        self.flags.retain(|flag| !flag.starts_with(NEWS));
        let deed = match (place, outcome.won) {
            (_, false) => "fell",
            (Place::Moor, true) => "won_moor",
            (Place::Mine, true) => "worked_mine",
            (_, true) => "won_crypt",
        };
        for deed in [deed].into_iter().chain((outcome.dwarves_freed > 0).then_some("freed_dwarves")) {
            self.flags.extend([deed.into(), format!("{NEWS}{deed}").into()]);
        }
    }
}
