//! The monster's body on the moor: its state, and one tick of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FixtureId, Knight, Moor, MoorStage, TickContext};
use crate::content::Stat;
use crate::content::moor::{MoorMonsterRules, MoorRules};
use crate::content::units::{Length, TICKS_PER_SECOND, Ticks, share_of_second};
use crate::sim::skirmish::{Body, EnemyId, Heading, InputBuffer, MoveOrder, Point, Route, SearchBudget};
use crate::sim::{Event, Hero};

const FOOTSTEP: Length = Length::tiles(0.5);
/// How near a flame or a corpse must be to be swallowed in passing.
const TOUCH: Length = Length::tiles(0.9);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct MoorMonster {
    pub body: Body,
    pub action: MoorAction,
    /// How long the action has lasted.
    pub action_time: Ticks,
    pub order: MoveOrder,
    pub route: Route,
    pub fury: i32,
    /// Pounces used and not yet regained, and the wait for the next.
    pub pounces_spent: u8,
    pub pounce_cooldown: Ticks,
    pub eye_shut: bool,
    pub manual: bool,
    pub gaze: Option<Point>,
    pub marked: Option<EnemyId>,
    /// The knight last looked at, and how much longer he is remembered.
    pub last_looked_at: Option<(EnemyId, Ticks)>,
    /// Whom instinct is chasing.
    pub prey: Option<EnemyId>,
    pub hidden: bool,
    /// Its next blow comes out of hiding.
    pub ambushing: bool,
    pub(super) stare: Ticks,
    pub(super) invulnerable_for: Ticks,
    pub(super) lives_spent: u8,
    pub(super) queued: InputBuffer,
    unseen: Ticks,
}

/// What the body is busy with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum MoorAction {
    Idle,
    Swing,
    Slash,
    Roar,
    Pounce {
        from: Point,
        to: Point,
    },
    Ray,
    Eat(FixtureId),
    Douse(FixtureId),
    /// Stunned for this long.
    Stunned(Ticks),
    Dead,
}

impl MoorAction {
    pub fn length(self, rules: &MoorMonsterRules) -> Option<Ticks> {
        match self {
            Self::Idle | Self::Dead => None,
            Self::Swing => Some(rules.swing.wind_up + rules.swing.recovery),
            Self::Slash => Some(rules.slash.wind_up + rules.slash.recovery),
            Self::Roar => Some(rules.roar.duration),
            Self::Pounce { .. } => Some(rules.pounce.flight),
            Self::Ray => Some(rules.ray.duration),
            Self::Eat(_) => Some(rules.interactions.eating),
            Self::Douse(_) => Some(rules.interactions.dousing),
            Self::Stunned(ticks) => Some(ticks),
        }
    }
}

impl MoorMonster {
    pub(super) fn new(at: Point, rules: &MoorMonsterRules, hero: &Hero) -> Self {
        Self {
            body: Body::new(at, Heading::TO_VIEWER, rules.radius, hero.max_health()),
            action: MoorAction::Idle,
            action_time: Ticks::ZERO,
            order: MoveOrder::None,
            route: Route::default(),
            fury: rules.fury.max.0,
            pounces_spent: 0,
            pounce_cooldown: Ticks::ZERO,
            eye_shut: false,
            manual: false,
            gaze: None,
            marked: None,
            last_looked_at: None,
            prey: None,
            hidden: false,
            ambushing: false,
            stare: Ticks::ZERO,
            invulnerable_for: Ticks::ZERO,
            lives_spent: 0,
            queued: InputBuffer::default(),
            unseen: Ticks::ZERO,
        }
    }

    pub fn pounces_ready(&self, hero: &Hero) -> i32 {
        hero.stat(Stat::Pounces) - i32::from(self.pounces_spent)
    }

    pub(super) fn begin(&mut self, action: MoorAction) {
        (self.action, self.action_time) = (action, Ticks::ZERO);
    }

    pub(super) fn gain_fury(&mut self, fury: i32, rules: &MoorMonsterRules) {
        self.fury = self.fury.saturating_add(fury).min(rules.fury.max.0);
    }

    pub(super) fn end_night(&mut self) {
        (self.eye_shut, self.marked, self.last_looked_at, self.prey) = (false, None, None, None);
    }
}

impl Moor {
    pub(super) fn move_monster(&mut self, ctx: &mut TickContext) {
        self.monster.body.begin_tick(&self.land.field);
        self.monster.action_time.count_up();
        if self.stage == MoorStage::Lost {
            return;
        }
        self.regenerate(ctx);
        self.choose_prey(ctx);
        self.tick_action(ctx);
        self.run_queued(ctx);
        if self.monster.action == MoorAction::Idle {
            self.follow_order(ctx);
        }
        self.feed_in_passing(ctx);
        self.hide(ctx);
    }

    fn regenerate(&mut self, ctx: &mut TickContext) {
        let (monster, rules) = (&mut self.monster, &ctx.rules.moor.monster);
        monster.invulnerable_for.count_down();
        monster.gain_fury(share_of_second(rules.fury.per_second.0, self.age), rules);
        monster.pounce_cooldown.count_down();
        if monster.pounces_spent > 0 && !monster.pounce_cooldown.is_running() {
            monster.pounces_spent -= 1;
            monster.pounce_cooldown = rules.pounce.cooldown;
        }
        if monster.eye_shut && Ticks(TICKS_PER_SECOND).divides(self.age) {
            self.heal(ctx.hero.stat(Stat::ShutHealing), ctx);
        }
    }

    /// The share of its speed, in percent, that flames leave the monster where it stands.
    pub fn speed_in_firelight(&self, rules: &MoorRules) -> i32 {
        let shining =
            self.flames(rules).filter(|(at, flame)| at.is_within(flame.radius, self.monster.body.at));
        let slowest = shining.map(|(_, flame)| flame.monster_speed.0).min();
        slowest.filter(|_| self.clock.is_dark(&rules.hunt)).unwrap_or(100)
    }

    fn speed(&self, ctx: &TickContext) -> Length {
        let rules = &ctx.rules.moor.monster;
        let speed =
            if self.clock.is_dark(&ctx.rules.moor.hunt) { rules.night_speed } else { rules.day_speed };
        let mut step = speed
            .step
            .percent(self.speed_in_firelight(&ctx.rules.moor))
            .percent(100 + ctx.hero.stat(Stat::MoveSpeed).max(-75));
        if self.land.field.is_wet(self.monster.body.at) {
            step = step.percent(rules.water_speed.0 + ctx.hero.stat(Stat::WaterSpeed));
        }
        if self.monster.eye_shut {
            step = step.percent(ctx.hero.stat(Stat::ShutSpeed));
        }
        step
    }

    pub(super) fn step(&mut self, heading: Heading, ctx: &mut TickContext) {
        let step = self.speed(ctx);
        if step == Length::ZERO {
            return;
        }
        let body = &mut self.monster.body;
        // A lope covers more ground with each footfall than a walk.
        let footfall = if self.clock.is_dark(&ctx.rules.moor.hunt) { FOOTSTEP * 2 } else { FOOTSTEP };
        if body.stride_on(heading, step, footfall, &self.land.field) {
            ctx.events.push(Event::Footstep { at: body.at, wet: self.land.field.is_wet(body.at) });
        }
    }

    /// Takes one step along the way to `goal`, and returns whether there is further to go.
    pub(super) fn step_toward(&mut self, goal: Point, ctx: &mut TickContext) -> bool {
        let monster = &mut self.monster;
        let heading =
            monster.route.steer(monster.body.at, goal, &self.land.field, &mut { SearchBudget::MONSTER });
        heading.inspect(|&heading| self.step(heading, ctx)).is_some()
    }

    fn feed_in_passing(&mut self, ctx: &mut TickContext) {
        let at = self.monster.body.at;
        if ctx.hero.has(Stat::FlameHealing) {
            self.douse_within(TOUCH, ctx);
            let in_touch = |knight: &&mut Knight| knight.body.at.is_within(TOUCH + knight.body.radius, at);
            if let Some(knight) =
                self.knights.iter_mut().filter(in_touch).find(|knight| knight.details.has_torch)
            {
                knight.details.has_torch = false;
                ctx.events.push(Event::Doused { at: knight.body.at });
                self.heal(ctx.hero.stat(Stat::FlameHealing), ctx);
            }
        }
        if ctx.hero.has(Stat::CorpseHealing)
            && let Some(corpse) =
                self.corpses.iter_mut().find(|corpse| corpse.is_edible() && corpse.at.is_within(TOUCH, at))
        {
            corpse.eaten = true;
            self.heal(ctx.hero.stat(Stat::CorpseHealing), ctx);
        }
    }

    /// A shut eye hides the monster at night, and reeds do by day. Knights hunt the spot where it was last seen.
    fn hide(&mut self, ctx: &mut TickContext) {
        let (at, hiding) = (self.monster.body.at, &ctx.rules.moor.monster.hiding);
        let is_quiet = matches!(self.monster.action, MoorAction::Idle | MoorAction::Eat(_));
        let in_reeds = || {
            !self.clock.is_dark(&ctx.rules.moor.hunt)
                && self.land.is_cover(at)
                && self.knights.iter().all(|knight| !knight.body.at.is_within(hiding.found_within, at))
        };
        if is_quiet && (self.monster.eye_shut || in_reeds()) {
            self.monster.unseen.count_up();
        } else {
            self.monster.unseen = Ticks::ZERO;
        }
        let monster = &mut self.monster;
        let hidden = monster.unseen > if monster.eye_shut { hiding.takes.percent(30) } else { hiding.takes };
        if hidden && !monster.hidden {
            ctx.events.push(Event::Hid);
        }
        monster.hidden = hidden;
        monster.ambushing |= hidden && ctx.hero.has(Stat::Ambush);
        if !hidden {
            self.last_seen = at;
        }
    }
}
