//! The monster's body in the crypt: its state, and one tick of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ailments::Ailments;
use super::level::tile_of;
use super::{Crypt, FixtureKind, Stage, Turn};
use crate::content::Stat;
use crate::content::crypt::MonsterRules;
use crate::content::foe::Element;
use crate::content::units::{Length, Ticks, percent_of, share_of_second};
use crate::sim::skirmish::{Body, Heading, Order, Point, Queued, Route, SearchBudget};
use crate::sim::{Event, Hero};

const FOOTSTEP: Length = Length::tiles(0.9);
const REGENERATES_EVERY: Ticks = Ticks::seconds(5.0);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Monster {
    pub body: Body,
    pub act: Act,
    /// How long the act has lasted.
    pub acted: Ticks,
    pub order: Order,
    pub route: Route,
    pub fury: i32,
    pub keys: u32,
    /// Whether the lantern is covered, and whether that leaves it in the dark.
    pub covered: bool,
    pub hidden: bool,
    pub ailments: Ailments,
    pub(super) grace: Ticks,
    pub(super) lives_spent: u8,
    pub(super) queued: Queued,
    /// Hundredths of a point of stolen life, kept until they make a whole one.
    pub(super) stolen: i32,
}

/// What the body is busy with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Free,
    /// Its times depend on the gear worn as it began.
    Swing {
        lands: Ticks,
        ends: Ticks,
    },
    Ray,
    Dead,
}

impl Monster {
    pub(super) fn new(at: Point, rules: &MonsterRules, hero: &Hero) -> Self {
        Self {
            body: Body::new(at, Heading::TO_VIEWER, rules.radius, hero.max_health()),
            act: Act::Free,
            acted: Ticks::ZERO,
            order: Order::None,
            route: Route::default(),
            fury: rules.fury.most.0,
            keys: 0,
            covered: false,
            hidden: false,
            ailments: Ailments::default(),
            grace: Ticks::ZERO,
            lives_spent: 0,
            queued: Queued::default(),
            stolen: 0,
        }
    }

    pub fn wounds(&self, hero: &Hero) -> i32 {
        hero.max_health().saturating_sub(self.body.health).max(0)
    }

    pub(super) fn begin(&mut self, act: Act) {
        (self.act, self.acted) = (act, Ticks::ZERO);
    }

    pub(super) fn gain_fury(&mut self, fury: i32, rules: &MonsterRules) {
        self.fury = self.fury.saturating_add(fury).clamp(0, rules.fury.most.0);
    }
}

impl Crypt {
    pub(super) fn move_monster(&mut self, turn: &mut Turn) {
        self.monster.body.begin_tick(&self.floor.field);
        self.monster.acted.count_up();
        if self.stage == Stage::Lost {
            return;
        }
        self.carry_on_act(turn);
        self.run_queued(turn);
        if self.monster.act == Act::Free {
            self.follow_order(turn);
        }
        let body = &self.monster.body;
        if tile_of(body.at) != tile_of(body.was) {
            self.floor.reveal_from(body.at);
        }
        self.hide(turn);
        self.recover(turn);
    }

    fn recover(&mut self, turn: &mut Turn) {
        let (monster, rules) = (&mut self.monster, &turn.rules.monster);
        monster.grace.count_down();
        // Counted by the ten seconds, so that a small bonus is not rounded away.
        let in_ten_seconds = percent_of(rules.fury.per_second.0 * 10, 100 + turn.hero.stat(Stat::FuryGain));
        if self.age.is_multiple_of(10) {
            monster.gain_fury(share_of_second(in_ten_seconds, self.age / 10), rules);
        }
        let lingering = monster.ailments.throb(self.age);
        self.wound_monster(lingering, Element::Physical, turn);
        if REGENERATES_EVERY.divides(self.age) {
            self.heal(turn.hero.stat(Stat::Regeneration), turn);
        }
    }

    /// Darkness hides the monster, which means that its own lantern must be covered.
    fn hide(&mut self, turn: &mut Turn) {
        let (x, y) = tile_of(self.monster.body.at);
        let is_dark = self
            .floor
            .light
            .tile(x, y)
            .into_iter()
            .all(|channel| channel <= turn.rules.monster.hiding.darkness);
        let hidden = self.monster.covered && is_dark;
        if !std::mem::replace(&mut self.monster.hidden, hidden) && hidden {
            turn.events.push(Event::Hid);
        }
    }

    fn pace(&self, turn: &Turn) -> Length {
        let (monster, rules) = (&self.monster, turn.rules);
        let mut webs = self.floor.fixtures.iter().filter(|fixture| fixture.kind == FixtureKind::Web);
        let is_caught = webs.any(|web| web.at.is_within(rules.fittings.trap.radius, monster.body.at));
        let shares = [
            100 + turn.hero.stat(Stat::MoveSpeed).max(-75),
            monster.ailments.speed(&rules.host),
            if monster.covered { rules.monster.hiding.speed.0 } else { 100 },
            if is_caught { rules.fittings.web_speed.0 } else { 100 },
        ];
        shares.into_iter().fold(rules.monster.speed.step, Length::percent)
    }

    pub(super) fn step(&mut self, heading: Heading, turn: &mut Turn) {
        let pace = self.pace(turn);
        if self.monster.body.stride_on(heading, pace, FOOTSTEP, &self.floor.field) {
            turn.events.push(Event::Footstep { at: self.monster.body.at, wet: false });
        }
    }

    /// Takes one step along the way to `goal`, and says whether there is further to go.
    pub(super) fn step_toward(&mut self, goal: Point, turn: &mut Turn) -> bool {
        let (monster, mut budget) = (&mut self.monster, SearchBudget::MONSTER);
        let heading = monster.route.steer(monster.body.at, goal, &self.floor.field, &mut budget);
        heading.inspect(|&heading| self.step(heading, turn)).is_some()
    }
}
