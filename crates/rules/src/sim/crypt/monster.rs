//! The monster's body in the crypt: its state, and one tick of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::ailments::Ailments;
use super::level::tile_of;
use super::{Crypt, CryptFixtureKind, CryptStage, TickContext};
use crate::content::Stat;
use crate::content::crypt::CryptMonsterRules;
use crate::content::enemy::Element;
use crate::content::units::{Length, Ticks, percent_of, share_of_second};
use crate::sim::skirmish::{Body, Heading, InputBuffer, MoveOrder, Point, Route, SearchBudget};
use crate::sim::{Event, Hero};

const FOOTSTEP: Length = Length::tiles(0.9);
const REGENERATES_EVERY: Ticks = Ticks::seconds(5.0);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct CryptMonster {
    pub body: Body,
    pub action: CryptAction,
    /// How long the action has lasted.
    pub action_time: Ticks,
    pub order: MoveOrder,
    pub route: Route,
    pub fury: i32,
    pub keys: u32,
    /// Whether the lantern is covered, and whether that leaves it in the dark.
    pub covered: bool,
    pub hidden: bool,
    pub ailments: Ailments,
    pub(super) invulnerable_for: Ticks,
    pub(super) lives_spent: u8,
    pub(super) queued: InputBuffer,
    /// Hundredths of a point of stolen life, kept until they make a whole one.
    pub(super) life_steal_carry: i32,
}

/// What the body is busy with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CryptAction {
    Idle,
    /// Its times depend on the gear worn as it began.
    Swing {
        lands: Ticks,
        ends: Ticks,
    },
    Ray,
    Dead,
}

impl CryptMonster {
    pub(super) fn new(at: Point, rules: &CryptMonsterRules, hero: &Hero) -> Self {
        Self {
            body: Body::new(at, Heading::TO_VIEWER, rules.radius, hero.max_health()),
            action: CryptAction::Idle,
            action_time: Ticks::ZERO,
            order: MoveOrder::None,
            route: Route::default(),
            fury: rules.fury.max.0,
            keys: 0,
            covered: false,
            hidden: false,
            ailments: Ailments::default(),
            invulnerable_for: Ticks::ZERO,
            lives_spent: 0,
            queued: InputBuffer::default(),
            life_steal_carry: 0,
        }
    }

    pub fn missing_health(&self, hero: &Hero) -> i32 {
        hero.max_health().saturating_sub(self.body.health).max(0)
    }

    pub(super) fn begin(&mut self, action: CryptAction) {
        (self.action, self.action_time) = (action, Ticks::ZERO);
    }

    pub(super) fn gain_fury(&mut self, fury: i32, rules: &CryptMonsterRules) {
        self.fury = self.fury.saturating_add(fury).clamp(0, rules.fury.max.0);
    }
}

impl Crypt {
    pub(super) fn move_monster(&mut self, ctx: &mut TickContext) {
        self.monster.body.begin_tick(&self.floor.field);
        self.monster.action_time.count_up();
        if self.stage == CryptStage::Lost {
            return;
        }
        self.tick_action(ctx);
        self.run_queued(ctx);
        if self.monster.action == CryptAction::Idle {
            self.follow_order(ctx);
        }
        let body = &self.monster.body;
        if tile_of(body.at) != tile_of(body.was) {
            self.floor.reveal_from(body.at);
        }
        self.hide(ctx);
        self.regenerate(ctx);
    }

    fn regenerate(&mut self, ctx: &mut TickContext) {
        let (monster, rules) = (&mut self.monster, &ctx.rules.crypt.monster);
        monster.invulnerable_for.count_down();
        // Counted by the ten seconds, so that a small bonus is not rounded away.
        let in_ten_seconds = percent_of(rules.fury.per_second.0 * 10, 100 + ctx.hero.stat(Stat::FuryGain));
        if self.age.is_multiple_of(10) {
            monster.gain_fury(share_of_second(in_ten_seconds, self.age / 10), rules);
        }
        let lingering = monster.ailments.tick_ailments(self.age);
        self.damage_monster(lingering, Element::Physical, ctx);
        if REGENERATES_EVERY.divides(self.age) {
            self.heal(ctx.hero.stat(Stat::Regeneration), ctx);
        }
    }

    /// Darkness hides the monster, which means that its own lantern must be covered.
    fn hide(&mut self, ctx: &mut TickContext) {
        let (x, y) = tile_of(self.monster.body.at);
        let is_dark = self
            .floor
            .light
            .tile(x, y)
            .into_iter()
            .all(|channel| channel <= ctx.rules.crypt.monster.hiding.darkness);
        let hidden = self.monster.covered && is_dark;
        if !std::mem::replace(&mut self.monster.hidden, hidden) && hidden {
            ctx.events.push(Event::Hid);
        }
    }

    fn speed(&self, ctx: &TickContext) -> Length {
        let (monster, rules) = (&self.monster, &ctx.rules.crypt);
        let mut webs = self.floor.fixtures.iter().filter(|fixture| fixture.kind == CryptFixtureKind::Web);
        let is_caught = webs.any(|web| web.at.is_within(rules.fixtures.trap.radius, monster.body.at));
        let shares = [
            100 + ctx.hero.stat(Stat::MoveSpeed).max(-75),
            monster.ailments.speed(&rules.enemies),
            if monster.covered { rules.monster.hiding.speed.0 } else { 100 },
            if is_caught { rules.fixtures.web_speed.0 } else { 100 },
        ];
        shares.into_iter().fold(rules.monster.speed.step, Length::percent)
    }

    pub(super) fn step(&mut self, heading: Heading, ctx: &mut TickContext) {
        let pace = self.speed(ctx);
        if self.monster.body.stride_on(heading, pace, FOOTSTEP, &self.floor.field) {
            ctx.events.push(Event::Footstep { at: self.monster.body.at, wet: false });
        }
    }

    /// Takes one step along the way to `goal`, and returns whether there is further to go.
    pub(super) fn step_toward(&mut self, goal: Point, ctx: &mut TickContext) -> bool {
        let (monster, mut budget) = (&mut self.monster, SearchBudget::MONSTER);
        let heading = monster.route.steer(monster.body.at, goal, &self.floor.field, &mut budget);
        heading.inspect(|&heading| self.step(heading, ctx)).is_some()
    }
}
