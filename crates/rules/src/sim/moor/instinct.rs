//! Instinct moves the body at night. The player decides what it wants by looking.

use super::{Knight, Moor, MoorAction, TickContext};
use crate::content::Stat;
use crate::content::enemy::AttackEffect;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{EnemyId, EnemyState, MoveOrder, Point};

/// Instinct turns from its prey only for a knight this much nearer, or it would dither between two.
const LOYALTY: Length = Length::tiles(0.6);

impl Moor {
    /// A mark comes first, then a look, then whoever is nearest. While it is steered, only a look counts.
    pub(super) fn choose_prey(&mut self, ctx: &mut TickContext) {
        if !self.clock.is_dark(&ctx.rules.moor.hunt) || self.monster.eye_shut {
            self.monster.prey = None;
            return;
        }
        let instinct = &ctx.rules.moor.monster.instinct;
        let looked_at = self.monster.gaze.and_then(|gaze| {
            self.nearest_knight(gaze).filter(|knight| knight.body.at.is_within(instinct.gaze_radius, gaze))
        });
        let looked_at = looked_at.map(|knight| knight.id);
        self.stare_at(looked_at, ctx);

        let is_alive = |id: &EnemyId| self.knight(*id).is_some();
        let remembered = self.monster.last_looked_at.map(|(id, left)| (id, left - Ticks(1)));
        let remembered = remembered.filter(|(id, left)| left.is_running() && is_alive(id));
        let glimpsed = looked_at.map(|id| (id, instinct.memory)).or(remembered);
        let marked = self.monster.marked.filter(is_alive);
        let prey = match self.monster.order {
            _ if self.monster.manual => None,
            MoveOrder::None => marked.or(glimpsed.map(|(id, _)| id)).or_else(|| self.nearest_prey(ctx)),
            MoveOrder::Steer(_) => looked_at,
            MoveOrder::GoTo(_) | MoveOrder::Approach(_) => None,
        };
        (self.monster.last_looked_at, self.monster.marked, self.monster.prey) = (glimpsed, marked, prey);
    }

    /// The nearest knight, as its relics make them seem.
    fn nearest_prey(&self, ctx: &TickContext) -> Option<EnemyId> {
        use Stat::*;
        let (at, rules) = (self.monster.body.at, &ctx.rules.moor);
        let leanings = [
            SeekTorches,
            SeekHorns,
            SeekBows,
            SeekWounded,
            SeekFrightened,
            SeekChampions,
            ShunMirrors,
            ShunLight,
        ];
        let leanings = leanings.map(|stat| (stat, ctx.hero.stat(stat).clamp(0, 30)));
        let seeming = |knight: &&Knight| {
            let (kind, effect) = (knight.of(rules), &knight.of(rules).attack(knight.next_attack).effect);
            let pull = |stat| match stat {
                SeekTorches => knight.details.has_torch.into(),
                SeekHorns => (matches!(effect, AttackEffect::Summon { .. }) && !kind.champion).into(),
                SeekBows => matches!(effect, AttackEffect::Shot(_)).into(),
                SeekWounded => (knight.body.health < self.full_health(knight, rules)).into(),
                SeekFrightened => knight.is_helpless().into(),
                SeekChampions => kind.champion.into(),
                ShunMirrors => -i32::from(knight.mirror_toward(at, rules).is_some()),
                _ => -i32::from(
                    self.flames(rules).any(|(flame, light)| flame.is_within(light.radius, knight.body.at)),
                ),
            };
            let tiles: i32 = leanings
                .iter()
                .filter(|(_, tiles)| *tiles > 0)
                .map(|&(stat, tiles)| tiles * pull(stat))
                .sum();
            let loyalty = if self.monster.prey == Some(knight.id) { LOYALTY } else { Length::ZERO };
            knight.body.at.distance(at) - Length::tiles(1.0) * tiles - loyalty
        };
        let shuns_pikes = ctx.hero.has(ShunPikes);
        self.knights
            .iter()
            .filter(|knight| !shuns_pikes || knight.state != EnemyState::Brace)
            .min_by_key(seeming)
            .map(|knight| knight.id)
    }

    /// Whether a braced pike covers any of the way to `goal`.
    fn is_piked(&self, goal: Point, ctx: &TickContext) -> bool {
        let body = &self.monster.body;
        self.knights.iter().any(|knight| knight.bars_way(body.at, goal, body.radius, &ctx.rules.moor))
    }

    fn stare_at(&mut self, looked_at: Option<EnemyId>, ctx: &mut TickContext) {
        let held = looked_at.filter(|&id| self.monster.last_looked_at.is_some_and(|(last, _)| last == id));
        let Some(index) = held.filter(|_| ctx.hero.has(Stat::StoneMs)).and_then(|id| self.knight_index(id))
        else {
            self.monster.stare = Ticks::ZERO;
            return;
        };
        self.monster.stare.count_up();
        let knight = &mut self.knights[index];
        let is_flesh = !matches!(knight.state, EnemyState::Petrified(_));
        if self.monster.stare >= ctx.rules.moor.monster.mutated.stare_takes
            && is_flesh
            && !knight.of(&ctx.rules.moor).champion
        {
            knight.set_state(EnemyState::Petrified(Ticks::from_millis(ctx.hero.stat(Stat::StoneMs))));
            ctx.events.push(Event::Petrified { at: knight.body.at });
        }
    }

    fn would_pounce(&self, goal: Point, ctx: &TickContext) -> bool {
        ctx.hero.has(Stat::PounceByInstinct)
            && self.monster.pounces_ready(ctx.hero) > 0
            && goal.is_within(ctx.rules.moor.monster.pounce.range, self.monster.body.at)
            && !self.is_piked(goal, ctx)
    }

    /// Closes on a knight and claws at him, or at whoever stands in the way.
    pub(super) fn chase(&mut self, id: EnemyId, ctx: &mut TickContext) {
        let Some(goal) = self.knight(id).map(|knight| knight.body.at) else { return };
        let (rules, at) = (&ctx.rules.moor.monster, self.monster.body.at);
        let (action, strike) = if self.clock.is_dark(&ctx.rules.moor.hunt) {
            (MoorAction::Slash, &rules.slash)
        } else {
            (MoorAction::Swing, &rules.swing)
        };
        let reach = strike.blow.reach.percent(90);
        let ahead = at.heading_to(goal);
        let mut bodies = self.knights.iter().map(|knight| knight.body.at);
        let victim = Some(goal).filter(|goal| goal.is_within(reach, at)).or_else(|| {
            bodies.find(|body| {
                body.is_within(reach.percent(80), at) && ahead.is_within(35, at.heading_to(*body))
            })
        });
        match victim {
            Some(victim) => {
                self.monster.body.facing = at.heading_to(victim);
                self.monster.begin(action);
            }
            None if action == MoorAction::Slash
                && ctx.hero.has(Stat::ShunPikes)
                && self.is_piked(at.toward(goal, reach), ctx) => {}
            None if action == MoorAction::Slash && self.would_pounce(goal, ctx) => {
                _ = self.strike_at_night(Some(goal), ctx)
            }
            None => _ = self.step_toward(goal, ctx),
        }
    }
}
