//! What a quest asks, how it goes on, and what follows it.

use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::level::{centre_of, tile_of};
use super::{Creature, Crypt, Fixture, FixtureKind, Floor, Monster, Stage, Turn};
use crate::content::crypt::{CryptRules, QuestKind};
use crate::content::item::TOP_LEVEL;
use crate::content::units::{Length, Ticks};
use crate::content::{Id, Stat};
use crate::sim::dice::one_of;
use crate::sim::items::{self, Item};
use crate::sim::skirmish::{Order, Point};
use crate::sim::{Chapter, Dice, Event, Hero, Outing, Refusal, Target};

const WAVES_RISE_AT: Length = Length::tiles(4.5);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Quest {
    pub kind: QuestKind,
    pub level: i32,
    pub theme: Id,
}

/// The score screen: how a quest went, what it paid, and what may come next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Report {
    pub score: u64,
    pub kills: u32,
    pub items_looted: u32,
    pub gold: i32,
    /// None if it came from a mod that is missing.
    pub reward: Option<Item>,
    /// The easiest first. In the campaign there are none, as an outing is one quest.
    pub offer: Vec<Quest>,
}

/// The next step of a quest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    Key,
    Gate,
    Boss,
    Relic,
    Cage,
    Shrine,
    /// Stay by a shrine that is kindling.
    Vigil,
    Stairs,
    Exit,
}

impl Quest {
    pub(super) fn first(outing: Outing, hero: &Hero, rules: &CryptRules, dice: &mut Dice) -> Self {
        let kind = one_of(&QuestKind::ONE_LEVEL, dice);
        Self::of(outing.quest.unwrap_or(kind), hero.level() + i32::from(outing.terms.danger), rules, dice)
    }

    fn of(kind: QuestKind, level: i32, rules: &CryptRules, dice: &mut Dice) -> Self {
        let themes: Vec<_> = rules.themes.ids().collect();
        Self { kind, level: level.clamp(1, TOP_LEVEL), theme: one_of(&themes, dice).clone() }
    }

    pub fn gold(&self, rules: &CryptRules) -> i32 {
        rules.quests.reward_gold.0.saturating_mul(self.level)
    }

    /// A descent passes into the next theme after each boss.
    pub(super) fn theme_at<'a>(&'a self, depth: usize, rules: &'a CryptRules) -> &'a Id {
        let themes: Vec<_> = rules.themes.ids().collect();
        let first = themes.iter().position(|&theme| *theme == self.theme).unwrap_or(0);
        themes[(first + depth / rules.quests.boss_every.0.max(1) as usize) % themes.len()]
    }

    pub fn ends_at(&self, depth: usize, rules: &CryptRules) -> bool {
        self.kind != QuestKind::Descent || depth + 1 >= rules.quests.floors.0 as usize
    }

    pub(super) fn has_boss_at(&self, depth: usize, rules: &CryptRules) -> bool {
        match self.kind {
            QuestKind::Descent => {
                self.ends_at(depth, rules) || (depth + 1).is_multiple_of(rules.quests.boss_every.0 as usize)
            }
            kind => kind == QuestKind::Slay,
        }
    }
}

impl Fixture {
    fn is_goal(&self) -> bool {
        matches!(self.kind, FixtureKind::Pedestal | FixtureKind::Cage | FixtureKind::Shrine)
    }
}

impl Crypt {
    pub fn boss(&self, rules: &CryptRules) -> Option<&Creature> {
        self.floor.creatures.iter().find(|creature| creature.is_boss(rules))
    }

    /// How many cages, shrines or relics are dealt with, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        let goals = self.floor.fixtures.iter().filter(|fixture| fixture.is_goal());
        (goals.clone().filter(|goal| goal.done).count(), goals.count())
    }

    /// How many keys the next gate takes.
    pub fn keys_wanted(&self) -> u32 {
        let mut gates =
            self.floor.fixtures.iter().filter(|fixture| matches!(fixture.kind, FixtureKind::Gate(_)));
        gates.find(|gate| !gate.done).map_or(0, |gate| gate.progress)
    }

    /// What the marker points to: the first thing to do that can be reached, or else the way through a gate.
    pub fn next_goal(&self, rules: &CryptRules) -> Option<(Goal, Target)> {
        let boss = self.boss(rules);
        if let Some(boss) = boss.filter(|boss| self.floor.is_reachable(boss.body.at)) {
            return Some((Goal::Boss, Target::Foe(boss.id)));
        }
        let steps = self.floor.numbered_fixtures().filter(|(_, fixture)| !fixture.done).filter_map(
            |(id, fixture)| {
                let (urgency, goal) = match fixture.kind {
                    FixtureKind::Shrine if fixture.progress > 0 => (0, Goal::Vigil),
                    FixtureKind::Shrine => (1, Goal::Shrine),
                    FixtureKind::Pedestal => (1, Goal::Relic),
                    FixtureKind::Cage => (1, Goal::Cage),
                    FixtureKind::Portal => (1, Goal::Exit),
                    FixtureKind::StairsDown => (1, Goal::Stairs),
                    FixtureKind::Gate(_) if self.monster.keys >= fixture.progress => (2, Goal::Gate),
                    FixtureKind::Key => (3, Goal::Key),
                    _ => return None,
                };
                self.floor.is_reachable(fixture.at).then_some((urgency, goal, Target::Fixture(id)))
            },
        );
        steps.min_by_key(|(urgency, ..)| *urgency).map(|(_, goal, target)| (goal, target))
    }

    pub(super) fn pursue_quest(&mut self, turn: &mut Turn) {
        self.kindle_shrines(turn);
        let (quests, (done, goals)) = (&turn.rules.quests, self.progress());
        let is_pursued = match self.quest.kind {
            QuestKind::Escape => true,
            QuestKind::Recover => done > 0,
            _ => false,
        };
        if is_pursued && quests.pursuit_waves.divides(self.age) {
            self.summon(Some(&quests.pursuer), quests.wave.0, self.monster.body.at, WAVES_RISE_AT, turn);
        }
        let has_exit = self.floor.fixtures.iter().any(|fixture| fixture.kind == FixtureKind::Portal);
        if !has_exit
            && done == goals
            && self.quest.ends_at(self.depth(), turn.rules)
            && self.boss(turn.rules).is_none()
        {
            // The relic must be carried back. Otherwise the way out opens close by, and the spoils can wait.
            let at = match self.quest.kind {
                QuestKind::Recover => centre_of(self.floor.level.rooms[0].centre),
                _ => self.spot_near(self.monster.body.at, Length::tiles(3.0)),
            };
            self.floor.fixtures.push(Fixture::new(tile_of(at), FixtureKind::Portal));
            turn.events.push(Event::Summoned { at });
        }
    }

    /// A shrine catches only while the monster stays by it, and its light draws the dead.
    fn kindle_shrines(&mut self, turn: &mut Turn) {
        let (quests, monster) = (&turn.rules.quests, self.monster.body.at);
        let is_tended = |shrine: &&mut Fixture| {
            shrine.kind == FixtureKind::Shrine
                && shrine.progress > 0
                && !shrine.done
                && shrine.at.is_within(quests.shrine_radius, monster)
        };
        let Some(shrine) = self.floor.fixtures.iter_mut().find(is_tended) else { return };
        let (at, is_wave) = (shrine.at, quests.shrine_waves.divides(shrine.progress - 1));
        shrine.progress = shrine.progress.saturating_add(1);
        shrine.done = Ticks(shrine.progress) >= quests.shrine_takes;
        if shrine.done {
            turn.events.extend([Event::Lit { at }, Event::Progress]);
        } else if is_wave {
            self.summon(None, quests.wave.0, at, WAVES_RISE_AT, turn);
        }
    }

    pub(super) fn finish_quest(&mut self, turn: &mut Turn) {
        if self.stage != Stage::Playing {
            return;
        }
        self.stop_browsing(turn);
        let (rules, level) = (turn.rules, self.floor.rank);
        let reward = items::roll_magic(
            &turn.all.items,
            turn.hero.loot_level(level + 2),
            100 + turn.hero.stat(Stat::MagicFind),
            &mut self.dice,
        );
        if turn.hero.inventory().has_room() {
            turn.hero.receive(reward.clone(), &mut self.floor.piles, tile_of(self.monster.body.at));
        } else {
            self.owed = Some(reward.clone());
        }
        let (tally, before) = (&mut self.tally, self.tally_before);
        tally.quests_done = tally.quests_done.saturating_add(1);
        tally.score = tally.score.saturating_add(
            u64::from(rules.quests.reward_score.0.unsigned_abs()) * u64::from(level.unsigned_abs()),
        );
        let mut kinds: Vec<_> =
            QuestKind::ONE_LEVEL.into_iter().filter(|&kind| kind != self.quest.kind).collect();
        kinds.shuffle(&mut self.dice);
        let offer = (-1..=1)
            .zip(kinds)
            .filter(|_| self.outing.terms.chapter == Chapter::Free)
            .map(|(risk, kind)| Quest::of(kind, turn.hero.level() + 2 * risk, rules, &mut self.dice))
            .collect();
        self.stage = Stage::Won(Box::new(Report {
            score: tally.score.saturating_sub(before.score),
            kills: tally.kills.saturating_sub(before.kills),
            items_looted: tally.items_looted.saturating_sub(before.items_looted),
            gold: turn.hero.gain_gold(self.quest.gold(rules)),
            reward: Some(reward),
            offer,
        }));
        turn.events.push(Event::Won);
    }

    pub(super) fn choose_quest(&mut self, index: usize, turn: &mut Turn) {
        let Stage::Won(report) = &self.stage else { return };
        let Some(quest) = report.offer.get(index).cloned() else { return };
        self.floor = Floor::build(&quest, 0, self.outing.difficulty, turn.all, &mut self.dice);
        (self.quest, self.stage, self.age, self.tally_before) = (quest, Stage::Playing, 0, self.tally);
        (self.above, self.below) = (Vec::new(), Vec::new());
        self.monster = Monster::new(self.floor.start(), &turn.rules.monster, turn.hero);
        if let Some(reward) = self.owed.take() {
            self.floor.piles.drop(self.floor.level.rooms[0].centre, reward);
        }
        self.arrive(self.floor.start(), turn);
    }

    pub(super) fn descend(&mut self, turn: &mut Turn) {
        if self.boss(turn.rules).is_some() {
            return turn.refuse(Refusal::Guarded);
        }
        let (depth, difficulty) = (self.depth() + 1, self.outing.difficulty);
        let next = self
            .below
            .pop()
            .unwrap_or_else(|| Floor::build(&self.quest, depth, difficulty, turn.all, &mut self.dice));
        self.above.push(std::mem::replace(&mut self.floor, next));
        self.arrive(self.floor.start(), turn);
    }

    pub(super) fn climb(&mut self, turn: &mut Turn) {
        let Some(next) = self.above.pop() else { return };
        self.below.push(std::mem::replace(&mut self.floor, next));
        let (x, y) = self.floor.level.rooms[self.floor.level.lair].centre;
        self.arrive(centre_of((x + 1, y + 1)), turn);
    }

    fn arrive(&mut self, at: Point, turn: &mut Turn) {
        let monster = &mut self.monster;
        (monster.body.at, monster.body.was, monster.order) = (at, at, Order::None);
        monster.route.forget();
        self.missiles.clear();
        self.floor.reveal_from(at);
        turn.events.push(Event::LevelEntered);
    }
}
