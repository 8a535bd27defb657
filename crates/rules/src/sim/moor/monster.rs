//! The monster's body on the moor: its state, and one tick of it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{FixtureId, Knight, Moor, Stage, Turn};
use crate::content::Stat;
use crate::content::moor::{MonsterRules, MoorRules};
use crate::content::units::{Length, TICKS_PER_SECOND, Ticks, share_of_second};
use crate::sim::skirmish::{Body, FoeId, Heading, Order, Point, Queued, Route, SearchBudget};
use crate::sim::{Event, Hero};

const FOOTSTEP: Length = Length::tiles(0.5);
/// How near a flame or a corpse must be to be swallowed in passing.
const TOUCH: Length = Length::tiles(0.9);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Monster {
    pub body: Body,
    pub act: Act,
    /// How long the act has lasted.
    pub acted: Ticks,
    pub order: Order,
    pub route: Route,
    pub fury: i32,
    /// Pounces used and not yet regained, and the wait for the next.
    pub pounces_spent: u8,
    pub pounce_wait: Ticks,
    pub eye_shut: bool,
    pub manual: bool,
    pub gaze: Option<Point>,
    pub marked: Option<FoeId>,
    /// The knight last looked at, and how much longer he is remembered.
    pub glimpsed: Option<(FoeId, Ticks)>,
    /// Whom instinct is chasing.
    pub prey: Option<FoeId>,
    pub hidden: bool,
    /// Its next blow comes out of hiding.
    pub ambushing: bool,
    pub(super) stare: Ticks,
    pub(super) grace: Ticks,
    pub(super) lives_spent: u8,
    pub(super) queued: Queued,
    unseen: Ticks,
}

/// What the body is busy with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Free,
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
    Reel(Ticks),
    Dead,
}

impl Act {
    pub fn length(self, rules: &MonsterRules) -> Option<Ticks> {
        match self {
            Self::Free | Self::Dead => None,
            Self::Swing => Some(rules.swing.wind_up + rules.swing.recovery),
            Self::Slash => Some(rules.slash.wind_up + rules.slash.recovery),
            Self::Roar => Some(rules.roar.lasts),
            Self::Pounce { .. } => Some(rules.pounce.flight),
            Self::Ray => Some(rules.ray.lasts),
            Self::Eat(_) => Some(rules.chores.eating),
            Self::Douse(_) => Some(rules.chores.dousing),
            Self::Reel(ticks) => Some(ticks),
        }
    }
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
            pounces_spent: 0,
            pounce_wait: Ticks::ZERO,
            eye_shut: false,
            manual: false,
            gaze: None,
            marked: None,
            glimpsed: None,
            prey: None,
            hidden: false,
            ambushing: false,
            stare: Ticks::ZERO,
            grace: Ticks::ZERO,
            lives_spent: 0,
            queued: Queued::default(),
            unseen: Ticks::ZERO,
        }
    }

    pub fn pounces_ready(&self, hero: &Hero) -> i32 {
        hero.stat(Stat::Pounces) - i32::from(self.pounces_spent)
    }

    pub(super) fn begin(&mut self, act: Act) {
        (self.act, self.acted) = (act, Ticks::ZERO);
    }

    pub(super) fn gain_fury(&mut self, fury: i32, rules: &MonsterRules) {
        self.fury = self.fury.saturating_add(fury).min(rules.fury.most.0);
    }

    pub(super) fn lose_the_night(&mut self) {
        (self.eye_shut, self.marked, self.glimpsed, self.prey) = (false, None, None, None);
    }
}

impl Moor {
    pub(super) fn move_monster(&mut self, turn: &mut Turn) {
        self.monster.body.begin_tick(&self.land.field);
        self.monster.acted.count_up();
        if self.stage == Stage::Lost {
            return;
        }
        self.recover(turn);
        self.choose_prey(turn);
        self.carry_on_act(turn);
        self.run_queued(turn);
        if self.monster.act == Act::Free {
            self.follow_will(turn);
        }
        self.feed_in_passing(turn);
        self.hide(turn);
    }

    fn recover(&mut self, turn: &mut Turn) {
        let (monster, rules) = (&mut self.monster, &turn.rules.monster);
        monster.grace.count_down();
        monster.gain_fury(share_of_second(rules.fury.per_second.0, self.age), rules);
        monster.pounce_wait.count_down();
        if monster.pounces_spent > 0 && !monster.pounce_wait.is_running() {
            monster.pounces_spent -= 1;
            monster.pounce_wait = rules.pounce.recharge;
        }
        if monster.eye_shut && Ticks(TICKS_PER_SECOND).divides(self.age) {
            self.heal(turn.hero.stat(Stat::ShutHealing), turn);
        }
    }

    /// The share of its speed, in percent, that flames leave the monster where it stands.
    pub fn dazzle(&self, rules: &MoorRules) -> i32 {
        let shining =
            self.flames(rules).filter(|(at, flame)| at.is_within(flame.radius, self.monster.body.at));
        let slowest = shining.map(|(_, flame)| flame.monster_speed.0).min();
        slowest.filter(|_| self.clock.is_dark(&rules.hunt)).unwrap_or(100)
    }

    fn pace(&self, turn: &Turn) -> Length {
        let rules = &turn.rules.monster;
        let speed = if self.clock.is_dark(&turn.rules.hunt) { rules.night_speed } else { rules.day_speed };
        let mut step = speed
            .step
            .percent(self.dazzle(turn.rules))
            .percent(100 + turn.hero.stat(Stat::MoveSpeed).max(-75));
        if self.land.field.is_wet(self.monster.body.at) {
            step = step.percent(rules.water_speed.0 + turn.hero.stat(Stat::WaterSpeed));
        }
        if self.monster.eye_shut {
            step = step.percent(turn.hero.stat(Stat::ShutSpeed));
        }
        step
    }

    pub(super) fn step(&mut self, heading: Heading, turn: &mut Turn) {
        let step = self.pace(turn);
        if step == Length::ZERO {
            return;
        }
        let body = &mut self.monster.body;
        // A lope covers more ground with each footfall than a walk.
        let footfall = if self.clock.is_dark(&turn.rules.hunt) { FOOTSTEP * 2 } else { FOOTSTEP };
        if body.stride_on(heading, step, footfall, &self.land.field) {
            turn.events.push(Event::Footstep { at: body.at, wet: self.land.field.is_wet(body.at) });
        }
    }

    /// Takes one step along the way to `goal`, and says whether there is further to go.
    pub(super) fn step_toward(&mut self, goal: Point, turn: &mut Turn) -> bool {
        let monster = &mut self.monster;
        let heading =
            monster.route.steer(monster.body.at, goal, &self.land.field, &mut { SearchBudget::MONSTER });
        heading.inspect(|&heading| self.step(heading, turn)).is_some()
    }

    fn feed_in_passing(&mut self, turn: &mut Turn) {
        let at = self.monster.body.at;
        if turn.hero.has(Stat::FlameHealing) {
            self.douse_within(TOUCH, turn);
            let in_touch = |knight: &&mut Knight| knight.body.at.is_within(TOUCH + knight.body.radius, at);
            if let Some(knight) =
                self.knights.iter_mut().filter(in_touch).find(|knight| knight.mind.has_torch)
            {
                knight.mind.has_torch = false;
                turn.events.push(Event::Doused { at: knight.body.at });
                self.heal(turn.hero.stat(Stat::FlameHealing), turn);
            }
        }
        if turn.hero.has(Stat::CorpseHealing)
            && let Some(corpse) =
                self.corpses.iter_mut().find(|corpse| corpse.is_edible() && corpse.at.is_within(TOUCH, at))
        {
            corpse.eaten = true;
            self.heal(turn.hero.stat(Stat::CorpseHealing), turn);
        }
    }

    /// A shut eye hides the monster at night, and reeds do by day. Knights hunt the spot where it was last seen.
    fn hide(&mut self, turn: &mut Turn) {
        let (at, hiding) = (self.monster.body.at, &turn.rules.monster.hiding);
        let is_quiet = matches!(self.monster.act, Act::Free | Act::Eat(_));
        let in_reeds = || {
            !self.clock.is_dark(&turn.rules.hunt)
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
            turn.events.push(Event::Hid);
        }
        monster.hidden = hidden;
        monster.ambushing |= hidden && turn.hero.has(Stat::Ambush);
        if !hidden {
            self.trail = at;
        }
    }
}
