//! What a quest asks, how it goes on, and what follows it.

use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::level::{centre_of, tile_of};
use super::{Creature, Crypt, CryptFixture, CryptFixtureKind, CryptStage, Floor, TickContext};
use crate::content::crypt::{CryptRules, QuestKind};
use crate::content::item::TOP_LEVEL;
use crate::content::units::{Length, Ticks};
use crate::content::{Id, Stat};
use crate::sim::items::{self, Item};
use crate::sim::rng::one_of;
use crate::sim::skirmish::{ArenaRules, Monster, MoveOrder, Point};
use crate::sim::{Chapter, Event, GameRng, Hero, Outing, Refusal, Target};

const FIRST_HUNTERS: Ticks = Ticks::seconds(12.0);
/// A shrine lights the torches this near it.
const SHRINE_LIGHTS: Length = Length::tiles(22.0);
/// A descent keeps this many floors above the monster. The stairs to those beyond have fallen in.
const FLOORS_KEPT: usize = 6;
const WAVES_RISE_AT: Length = Length::tiles(4.5);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Quest {
    pub kind: QuestKind,
    pub level: i32,
    pub theme: Id,
    /// A boss holds its lair, whatever it asks.
    #[serde(default)]
    pub is_guarded: bool,
}

/// The score screen: how a quest went, what it paid, and what may come next.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct QuestReport {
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
pub enum QuestGoal {
    Key,
    Gate,
    Boss,
    /// Kill all that are in a sealed room.
    Arena,
    Relic,
    Cage,
    Shrine,
    /// Stay by a shrine that is kindling.
    Vigil,
    Stairs,
    Exit,
}

impl Quest {
    pub(super) fn first(outing: &Outing, hero: &Hero, rules: &CryptRules, rng: &mut GameRng) -> Self {
        let kind = one_of(&QuestKind::ONE_LEVEL, rng);
        Self::of(outing.quest.unwrap_or(kind), outing.crypt_level(hero), rules, rng)
    }

    fn of(kind: QuestKind, level: i32, rules: &CryptRules, rng: &mut GameRng) -> Self {
        let theme = one_of(&rules.themes.open_at(level), rng).clone();
        Self { kind, level: level.clamp(1, TOP_LEVEL), theme, is_guarded: false }
    }

    pub fn gold(&self, rules: &CryptRules) -> i32 {
        Self::gold_at(self.level, rules)
    }

    pub fn gold_at(level: i32, rules: &CryptRules) -> i32 {
        rules.quests.reward_gold.0.saturating_mul(level)
    }

    /// A descent passes into the next theme after each boss.
    pub(super) fn theme_at<'a>(&'a self, depth: usize, rules: &'a CryptRules) -> &'a Id {
        let themes: Vec<_> = rules.themes.ids().collect();
        let first = themes.iter().position(|&theme| *theme == self.theme).unwrap_or(0);
        themes[(first + depth / rules.quests.boss_every.0.max(1) as usize) % themes.len()]
    }

    /// Whether a way out opens on this floor. A descent has one every so often, and stairs that go on past it.
    pub fn ends_at(&self, depth: usize, rules: &CryptRules) -> bool {
        self.kind != QuestKind::Descent || (depth + 1).is_multiple_of(rules.quests.floors.0.max(1) as usize)
    }

    pub(super) fn has_boss_at(&self, depth: usize, rules: &CryptRules) -> bool {
        match self.kind {
            QuestKind::Descent => {
                self.ends_at(depth, rules) || (depth + 1).is_multiple_of(rules.quests.boss_every.0 as usize)
            }
            kind => kind == QuestKind::Slay || self.is_guarded,
        }
    }
}

impl CryptFixture {
    fn is_goal(&self) -> bool {
        matches!(self.kind, CryptFixtureKind::Pedestal | CryptFixtureKind::Cage | CryptFixtureKind::Shrine)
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
            self.floor.fixtures.iter().filter(|fixture| matches!(fixture.kind, CryptFixtureKind::Gate(_)));
        gates.find(|gate| !gate.done).map_or(0, |gate| gate.progress)
    }

    /// What the marker points to: the first thing to do that can be reached, or else the way through a gate.
    pub fn next_goal(&self, rules: &CryptRules) -> Option<(QuestGoal, Target)> {
        let boss = self.boss(rules).filter(|boss| self.floor.is_reachable(boss.body.at));
        let at = self.monster.body.at;
        let in_arena = self
            .floor
            .sealed_in()
            .min_by_key(|creature| creature.body.at.distance_squared(at))
            .filter(|_| boss.is_none());
        if let Some(creature) = in_arena {
            return Some((QuestGoal::Arena, Target::Enemy(creature.id)));
        }
        let lair = self.floor.level.rooms[self.floor.level.lair].area;
        let steps = self.floor.numbered_fixtures().filter(|(_, fixture)| !fixture.done).filter_map(
            |(id, fixture)| {
                let (urgency, goal) = match fixture.kind {
                    CryptFixtureKind::Shrine if fixture.progress > 0 => (0, QuestGoal::Vigil),
                    CryptFixtureKind::Shrine => (1, QuestGoal::Shrine),
                    CryptFixtureKind::Pedestal => (1, QuestGoal::Relic),
                    CryptFixtureKind::Cage => (1, QuestGoal::Cage),
                    CryptFixtureKind::Portal => (0, QuestGoal::Exit),
                    CryptFixtureKind::StairsDown => (1, QuestGoal::Stairs),
                    CryptFixtureKind::Gate(_) if self.keys >= fixture.progress => (2, QuestGoal::Gate),
                    CryptFixtureKind::Key => (3, QuestGoal::Key),
                    _ => return None,
                };
                // What lies in the lair waits for its boss.
                let is_barred = boss.is_some() && (urgency > 1 || lair.contains(tile_of(fixture.at)));
                (self.floor.is_reachable(fixture.at) && !is_barred).then_some((
                    urgency,
                    goal,
                    Target::Fixture(id),
                ))
            },
        );
        steps
            .min_by_key(|(urgency, ..)| *urgency)
            .map(|(_, goal, target)| (goal, target))
            .or(boss.map(|boss| (QuestGoal::Boss, Target::Enemy(boss.id))))
    }

    pub(super) fn tick_quest(&mut self, ctx: &mut TickContext) {
        self.tick_shrines(ctx);
        let (quests, (done, goals)) = (&ctx.rules.crypt.quests, self.progress());
        let is_pursued = match self.quest.kind {
            QuestKind::Escape => true,
            QuestKind::Recover => done > 0,
            _ => false,
        };
        let (extent, is_free) = (quests.size(self.quest.kind), self.floor.sealed_room().is_none());
        if let Some(gift) = extent.gift.as_ref().filter(|gift| done > 0 && !self.monster.statuses.has(gift)) {
            self.fight(ctx).afflict_monster(gift, 0, None);
        }
        // The first come early, so that the quest shows its nature at once.
        if extent.hunters.is_some_and(|every| every.divides(self.age.wrapping_sub(FIRST_HUNTERS.0)))
            && is_free
            && self.boss(&ctx.rules.crypt).is_some()
        {
            self.send_hunters(ctx);
        }
        if is_pursued && is_free && quests.pursuit_waves.divides(self.age) {
            self.summon(Some(&quests.pursuer), quests.wave.0, self.monster.body.at, WAVES_RISE_AT, ctx);
        }
        let has_exit = self.floor.fixtures.iter().any(|fixture| fixture.kind == CryptFixtureKind::Portal);
        if !has_exit
            && self.cutscene.is_none()
            && done == goals
            && (self.quest.ends_at(self.depth(), &ctx.rules.crypt) || self.may_leave_descent(ctx.rules))
            && self.boss(&ctx.rules.crypt).is_none()
        {
            // The relic must be carried back. Otherwise the way out opens close by, and the spoils can wait.
            let at = match self.quest.kind {
                QuestKind::Recover => centre_of(self.floor.level.rooms[0].centre),
                _ => {
                    self.spot_near(self.campaign_stairs().unwrap_or(self.monster.body.at), Length::tiles(3.0))
                }
            };
            self.floor.fixtures.push(CryptFixture::new(tile_of(at), CryptFixtureKind::Portal));
            ctx.events.push(Event::Summoned { at });
        }
    }

    fn send_hunters(&mut self, ctx: &mut TickContext) {
        let first = self.floor.creatures.len();
        self.summon(None, 1 + ctx.rules.crypt.quests.wave.0, self.monster.body.at, WAVES_RISE_AT, ctx);
        if let Some(leader) = self.floor.creatures.get_mut(first) {
            leader.make_any_elite(&ctx.rules.crypt, &mut self.rng);
            ctx.events.push(Event::HuntersSent);
        }
    }

    /// A shrine catches only while the monster stays by it, and its light draws the dead.
    fn tick_shrines(&mut self, ctx: &mut TickContext) {
        let (quests, monster) = (&ctx.rules.crypt.quests, self.monster.body.at);
        let is_tended = |shrine: &&mut CryptFixture| {
            shrine.kind == CryptFixtureKind::Shrine
                && shrine.progress > 0
                && !shrine.done
                && shrine.at.is_within(quests.shrine_radius, monster)
        };
        let Some(shrine) = self.floor.fixtures.iter_mut().find(is_tended) else { return };
        let (at, is_wave) = (shrine.at, quests.shrine_waves.divides(shrine.progress - 1));
        shrine.progress = shrine.progress.saturating_add(1);
        shrine.done = Ticks(shrine.progress) >= quests.shrine_takes;
        if shrine.done {
            ctx.events.extend([Event::Lit { at }, Event::Progress]);
            self.kindle_within(at, SHRINE_LIGHTS, ctx);
        } else if is_wave {
            self.summon(None, quests.wave.0, at, WAVES_RISE_AT, ctx);
        }
    }

    pub(super) fn finish_quest(&mut self, ctx: &mut TickContext) {
        if self.stage != CryptStage::Playing {
            return;
        }
        if self.boss(&ctx.rules.crypt).is_some() {
            return ctx.refuse(Refusal::Guarded);
        }
        self.stop_browsing(ctx);
        let (rules, level) = (&ctx.rules.crypt, self.floor.base_level);
        let reward = items::roll_magic(
            &ctx.rules.items,
            ctx.hero.loot_level(level + 2),
            100 + ctx.hero.stat(Stat::MagicFind),
            &mut self.rng,
        );
        if ctx.hero.inventory().has_room() {
            ctx.hero.receive(reward.clone(), &mut self.floor.piles, tile_of(self.monster.body.at));
        } else {
            self.pending_reward = Some(reward.clone());
        }
        let (tally, before) = (&mut self.tally, self.tally_before);
        tally.quests_done = tally.quests_done.saturating_add(1);
        tally.score = tally.score.saturating_add(
            u64::from(rules.quests.reward_score.0.unsigned_abs()) * u64::from(level.unsigned_abs()),
        );
        let mut kinds: Vec<_> =
            QuestKind::ONE_LEVEL.into_iter().filter(|&kind| kind != self.quest.kind).collect();
        kinds.shuffle(&mut self.rng);
        let offer = (-1..=1)
            .zip(kinds)
            .filter(|_| self.outing.terms.chapter == Chapter::Free)
            .map(|(risk, kind)| Quest::of(kind, ctx.hero.level() + 2 * risk, rules, &mut self.rng))
            .collect();
        self.stage = CryptStage::Won(Box::new(QuestReport {
            score: tally.score.saturating_sub(before.score),
            kills: tally.kills.saturating_sub(before.kills),
            items_looted: tally.items_looted.saturating_sub(before.items_looted),
            gold: ctx.hero.gain_gold(self.bounty(rules)),
            reward: Some(reward),
            offer,
        }));
        ctx.events.push(Event::Won);
    }

    pub(super) fn choose_quest(&mut self, index: usize, ctx: &mut TickContext) {
        let CryptStage::Won(report) = &self.stage else { return };
        let Some(quest) = report.offer.get(index).cloned() else { return };
        self.floor = Floor::build(&quest, 0, self.outing.difficulty, ctx.rules, &mut self.rng);
        (self.quest, self.stage, self.age, self.tally_before) = (quest, CryptStage::Playing, 0, self.tally);
        (self.above, self.below, self.forgotten) = (Vec::new(), Vec::new(), 0);
        (self.monster, self.keys) = (Monster::new(self.floor.start(), ctx.rules, ctx.hero), 0);
        if let Some(reward) = self.pending_reward.take() {
            self.floor.piles.drop(self.floor.level.rooms[0].centre, reward);
        }
        self.arrive(self.floor.start(), ctx);
    }

    pub(super) fn descend(&mut self, ctx: &mut TickContext) {
        if self.boss(&ctx.rules.crypt).is_some() {
            return ctx.refuse(Refusal::Guarded);
        }
        let (depth, difficulty) = (self.depth() + 1, self.outing.difficulty);
        if self.below.is_empty() {
            let score = u64::from(ctx.rules.crypt.quests.reward_score.0.unsigned_abs()) * depth as u64;
            self.tally.score = self.tally.score.saturating_add(score);
        }
        let next = self
            .below
            .pop()
            .unwrap_or_else(|| Floor::build(&self.quest, depth, difficulty, ctx.rules, &mut self.rng));
        self.above.push(std::mem::replace(&mut self.floor, next));
        if self.above.len() > FLOORS_KEPT {
            self.above.remove(0);
            self.forgotten = self.forgotten.saturating_add(1);
        }
        self.arrive(self.floor.start(), ctx);
    }

    pub(super) fn climb(&mut self, ctx: &mut TickContext) {
        let Some(next) = self.above.pop() else { return ctx.refuse(Refusal::NoWay) };
        self.below.push(std::mem::replace(&mut self.floor, next));
        let (x, y) = self.floor.level.rooms[self.floor.level.lair].centre;
        self.arrive(centre_of((x + 1, y + 1)), ctx);
    }

    fn arrive(&mut self, at: Point, ctx: &mut TickContext) {
        let monster = &mut self.monster;
        (monster.body.at, monster.body.was, monster.order) = (at, at, MoveOrder::None);
        monster.route.forget();
        self.missiles.clear();
        self.zones.clear();
        self.floor.reveal_from(at);
        ctx.events.push(Event::LevelEntered);
    }
}
