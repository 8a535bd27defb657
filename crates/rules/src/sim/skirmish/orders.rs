//! Turns the player's commands into what the monster does: at once, or as soon as it is free.

use super::{ArenaRules, EnemyId, Fight, Heading, MonsterAction, MoveId, MoveOrder, Point, SearchBudget};
use crate::content::Stat;
use crate::content::combat::StatusRule;
use crate::content::units::{Length, Ticks};
use crate::sim::{Command, Event, Refusal, Target};

/// A press that comes this much too early still counts.
const BUFFER: Ticks = Ticks::seconds(0.35);
/// A strike with no aim closes in on an enemy this far beyond its reach.
const CLOSES_IN: Length = Length::tiles(2.2);
/// The ground that a step covers from one footfall to the next, by day and at night.
const FOOTFALL: [Length; 2] = [Length::tiles(0.5), Length::tiles(1.0)];

impl<A: ArenaRules> Fight<'_, '_, A> {
    /// Takes any command of movement or fighting, and passes over the rest.
    pub fn command(&mut self, command: Command) {
        let order = match command {
            Command::Halt => return self.monster().order = MoveOrder::None,
            _ if !self.place.is_playing() => return,
            Command::Look(spot) => return self.monster().gaze = spot,
            Command::ShutEye(shut) => return self.shut_eye(shut),
            Command::Steer(heading) => MoveOrder::Steer(heading),
            Command::GoTo(spot) => match self.place.field().nearest_open(spot) {
                Some(spot) => MoveOrder::GoTo(spot),
                None => return self.ctx.refuse(Refusal::NoWay),
            },
            Command::Approach(target) => MoveOrder::Approach(target),
            Command::Strike(_)
            | Command::Dodge(_)
            | Command::Power(_)
            | Command::Ability(..)
            | Command::Use => {
                return self.queue(command);
            }
            _ => return,
        };
        self.monster().order = order;
        self.take_control();
    }

    fn take_control(&mut self) {
        let monster = self.monster();
        monster.idle_for = Ticks::ZERO;
        if monster.is_free() {
            monster.begin(MonsterAction::Idle);
        }
    }

    fn move_for(&self, command: Command) -> Option<(MoveId, Option<Point>)> {
        let is_night = self.place.is_night(self.ctx.rules);
        Some(match command {
            Command::Strike(aim) => (self.place.monster().next_strike(self.ctx.hero, self.ctx.rules), aim),
            Command::Dodge(aim) => (MoveId::dodge(is_night), aim),
            Command::Power(aim) => (MoveId::power(is_night), aim),
            Command::Ability(slot, aim) => (MoveId::Ability(slot), aim),
            _ => return None,
        })
    }

    fn queue(&mut self, command: Command) {
        self.take_control();
        let monster = self.place.monster();
        if let Some((id, _)) = self.move_for(command)
            && let Err(refusal) = monster.ready(id, self.ctx.hero, self.ctx.rules)
            && (refusal != Refusal::NotReady || monster.wait_for(id, self.ctx.hero) >= BUFFER)
        {
            return self.ctx.refuse(refusal);
        }
        // A held strike is sent again and again, and must not wipe out the press that is waiting.
        let is_strike = |command| matches!(command, Command::Strike(_));
        if !is_strike(command) || monster.queued.is_none_or(|(waiting, _)| is_strike(waiting)) {
            self.monster().queued = Some((command, BUFFER));
        }
    }

    /// A dodge cancels all but a journey that is under way. Any other move cancels the end of a strike.
    fn may_begin(&self, next: Option<MoveId>) -> bool {
        let monster = self.place.monster();
        let is_recharged = next.is_none_or(|id| !monster.wait_for(id, self.ctx.hero).is_running());
        is_recharged
            && match (monster.action, next) {
                (MonsterAction::Idle, _) => true,
                (MonsterAction::Dead, _) | (_, None | Some(MoveId::Strike(_))) => false,
                (MonsterAction::Use(..), Some(_)) => true,
                (MonsterAction::Move(current), Some(next)) => {
                    let has_landed = monster.action_time >= current.lands;
                    if next.is_dodge() {
                        has_landed || monster.is_striking()
                    } else {
                        has_landed && monster.is_striking()
                    }
                }
            }
    }

    /// Begins the press that is waiting, if it can. Otherwise the monster goes where it was sent.
    pub(super) fn act(&mut self) {
        if self.place.monster().statuses.has_rule(StatusRule::Holds, self.ctx.rules) {
            return;
        }
        if let Some((command, mut left)) = self.monster().queued.take() {
            let (next, is_last_chance) = (self.move_for(command), left.count_down());
            let may_begin = self.may_begin(next.map(|(id, _)| id));
            let closes_in =
                may_begin && !is_last_chance && command == Command::Strike(None) && self.close_in();
            if may_begin && !closes_in {
                let done = match next {
                    Some((id, aim)) => self.begin_move(id, aim),
                    None => self.use_what_is_in_reach(),
                };
                done.unwrap_or_else(|refusal| self.ctx.refuse(refusal));
            } else if !is_last_chance {
                self.monster().queued = Some((command, left));
            }
        }
        self.follow_order();
    }

    fn use_what_is_in_reach(&mut self) -> Result<(), Refusal> {
        let target = self.place.in_reach(self.ctx.rules).ok_or(Refusal::NothingInReach)?;
        self.place.use_target(target, self.ctx)
    }

    /// How near an enemy's edge must be for the next strike to land.
    fn strike_range(&self) -> Length {
        self.ctx
            .hero
            .strike_range(self.place.monster().next_strike(self.ctx.hero, self.ctx.rules), self.ctx.rules)
    }

    /// Steps toward an enemy who is just out of reach, unless the player steers. Returns whether it did.
    fn close_in(&mut self) -> bool {
        let range = self.strike_range();
        let is_needed =
            self.place.monster().order == MoveOrder::None && self.place.nearest_enemy(range).is_none();
        let next =
            self.place.nearest_enemy(range + CLOSES_IN).filter(|_| is_needed).map(|enemy| enemy.body.at);
        next.is_some_and(|at| self.step_toward(at))
    }

    fn follow_order(&mut self) {
        let monster = self.place.monster();
        let is_idle = monster.action == MonsterAction::Idle;
        if monster.order == MoveOrder::None || !is_idle && !monster.is_striking() {
            return;
        }
        let goes_on = match monster.order {
            MoveOrder::None => false,
            MoveOrder::Steer(heading) => {
                self.monster().route.forget();
                self.step(heading);
                true
            }
            MoveOrder::GoTo(spot) => self.step_toward(spot),
            MoveOrder::Approach(Target::Enemy(id)) => self.chase(id),
            MoveOrder::Approach(target) => match self.place.position_of(target) {
                Some(at) if !self.is_at_hand(at, A::use_reach(self.ctx.rules).percent(85)) => {
                    self.step_toward(at)
                }
                Some(_) if is_idle => {
                    self.place
                        .use_target(target, self.ctx)
                        .unwrap_or_else(|refusal| self.ctx.refuse(refusal));
                    // What has to be broken open takes several blows.
                    self.place.monster().is_striking()
                }
                found => found.is_some(),
            },
        };
        let monster = self.monster();
        monster.idle_for = Ticks::ZERO;
        if !goes_on {
            monster.order = MoveOrder::None;
        }
    }

    fn is_at_hand(&self, at: Point, reach: Length) -> bool {
        at.is_within(reach, self.monster_at()) && self.place.is_in_sight(self.monster_at(), at)
    }

    /// Closes on an enemy and strikes at it, or at whoever stands in the way. Returns whether it still lives.
    pub fn chase(&mut self, id: EnemyId) -> bool {
        let Some((goal, radius)) = self.place.enemy(id).map(|enemy| (enemy.body.at, enemy.body.radius))
        else {
            return false;
        };
        if self.place.monster().action == MonsterAction::Idle {
            let (at, range) = (self.monster_at(), self.strike_range());
            let in_the_way = || {
                let nearest = self.place.nearest_enemy(range.percent(60))?.body.at;
                at.heading_to(goal).is_within(35, at.heading_to(nearest)).then_some(nearest)
            };
            match self.is_at_hand(goal, range.percent(90) + radius).then_some(goal).or_else(in_the_way) {
                Some(victim) => self.strike(victim),
                None => _ = self.step_toward(goal),
            }
        }
        true
    }

    pub fn strike(&mut self, at: Point) {
        let next = self.place.monster().next_strike(self.ctx.hero, self.ctx.rules);
        self.begin_move(next, Some(at)).unwrap_or_else(|refusal| self.ctx.refuse(refusal));
    }

    fn step(&mut self, heading: Heading) {
        let (rules, monster) = (self.ctx.rules, self.place.monster());
        let (is_striking, footfall) =
            (monster.is_striking(), FOOTFALL[usize::from(self.place.is_night(rules))]);
        let shares = [
            100 + self.ctx.hero.stat(Stat::MoveSpeed).max(-75),
            monster.statuses.percent(|status| status.speed, rules),
            if is_striking { rules.combat.tuning.strike_walk.0 } else { 100 },
        ];
        let step = shares.into_iter().fold(self.place.step_length(self.ctx), Length::percent);
        let parts = self.place.parts();
        let body = &mut parts.monster.body;
        if is_striking {
            body.walk(heading, step, parts.field);
        } else if step > Length::ZERO && body.stride_on(heading, step, footfall, parts.field) {
            self.ctx.events.push(Event::Footstep { at: body.at, wet: parts.field.is_wet(body.at) });
        }
    }

    /// Takes one step along the way to `goal`, and returns whether there is further to go.
    fn step_toward(&mut self, goal: Point) -> bool {
        let (parts, mut budget) = (self.place.parts(), SearchBudget::MONSTER);
        let heading = parts.monster.route.steer(parts.monster.body.at, goal, parts.field, &mut budget);
        heading.inspect(|&heading| self.step(heading)).is_some()
    }
}
