//! Instinct runs the body at night, while the player gives no orders. It chases and claws, and never dodges.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Knight, Moor, MoorStage, TickContext};
use crate::content::Stat;
use crate::content::effect::Effect;
use crate::content::units::{Length, Ticks};
use crate::sim::skirmish::{Arena, ArenaRules, EnemyId, EnemyState, MonsterAction, MoveId, Point};

/// Instinct turns from its prey only for a knight this much nearer, or it would dither between two.
const LOYALTY: Length = Length::tiles(0.6);
/// A straggler, who has no light to hearten him, seems this many tiles nearer.
const STRAGGLER: i32 = 2;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Instinct {
    /// The player has switched it off.
    pub is_off: bool,
    pub marked: Option<EnemyId>,
    /// The knight last looked at, and how much longer he is remembered.
    pub last_looked_at: Option<(EnemyId, Ticks)>,
    /// Whom it is chasing.
    pub prey: Option<EnemyId>,
}

impl Instinct {
    pub(super) fn forget(&mut self) {
        *self = Self { is_off: self.is_off, ..Self::default() };
    }
}

impl Moor {
    /// A mark comes first, then a look, then whoever seems nearest.
    fn choose_prey(&mut self, ctx: &TickContext) {
        let (rules, monster) = (&ctx.rules.moor.monster.instinct, &self.monster);
        let is_alive = |id: &EnemyId| self.enemy(*id).is_some();
        let remembered = self.instinct.last_looked_at.map(|(id, left)| (id, left - Ticks(1)));
        let remembered = remembered.filter(|(id, left)| left.is_running() && is_alive(id));
        let last_looked_at = monster.stare.map(|(id, _)| (id, rules.memory)).or(remembered);
        let marked = self.instinct.marked.filter(is_alive);
        let is_held = monster.idle_for < rules.waits
            || monster.eye_shut
            // It lies low in cover, but stalks through fog.
            || monster.hidden && !self.is_in_fog(monster.body.at, &ctx.rules.moor)
            || monster.statuses.is_disabled(ctx.rules);
        let has_body = !self.instinct.is_off && !is_held && self.stage == MoorStage::Playing;
        let prey = has_body
            .then(|| marked.or(last_looked_at.map(|(id, _)| id)).or_else(|| self.nearest_prey(ctx)))
            .flatten();
        self.instinct = Instinct { marked, last_looked_at, prey, ..self.instinct };
    }

    /// The nearest knight, as its stats make them seem.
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
        let leanings = leanings.map(|stat| {
            (stat, ctx.hero.stat(stat).clamp(0, 30) + if stat == SeekFrightened { STRAGGLER } else { 0 })
        });
        let seeming = |knight: &&Knight| {
            let (kind, effect) = (knight.of(rules), &knight.of(rules).attack(knight.next_attack).effect);
            let pull = |stat| match stat {
                SeekTorches => knight.details.has_torch.into(),
                SeekHorns => (matches!(effect, Effect::Summon { .. }) && !kind.champion).into(),
                SeekBows => matches!(effect, Effect::Shot(_)).into(),
                SeekWounded => (knight.body.health < self.full_health(knight, rules)).into(),
                SeekFrightened => knight.is_helpless(ctx.rules).into(),
                SeekChampions => kind.champion.into(),
                ShunMirrors => -i32::from(knight.mirror_toward(at, ctx.rules).is_some()),
                _ => -i32::from(self.is_lit(knight.body.at, ctx.rules)),
            };
            let tiles: i32 = leanings
                .iter()
                .filter(|(_, tiles)| *tiles > 0)
                .map(|&(stat, tiles)| tiles * pull(stat))
                .sum();
            let loyalty = if self.instinct.prey == Some(knight.id) { LOYALTY } else { Length::ZERO };
            knight.body.at.distance(at) - Length::tiles(1.0) * tiles - loyalty
        };
        let shuns_pikes = ctx.hero.has(ShunPikes);
        let near =
            self.knights.iter().filter(|knight| knight.body.at.is_within(rules.monster.instinct.range, at));
        near.filter(|knight| !shuns_pikes || knight.state != EnemyState::Brace)
            .min_by_key(seeming)
            .map(|knight| knight.id)
    }

    /// Whether a braced pike covers any of the way to `goal`.
    fn is_piked(&self, goal: Point, ctx: &TickContext) -> bool {
        let body = &self.monster.body;
        self.knights.iter().any(|knight| knight.bars_way(body.at, goal, body.radius, &ctx.rules.moor))
    }

    pub(super) fn follow_instinct(&mut self, ctx: &mut TickContext) {
        if !self.is_night(ctx.rules) {
            return self.instinct.forget();
        }
        self.choose_prey(ctx);
        let prey = self
            .instinct
            .prey
            .and_then(|id| self.enemy(id))
            .filter(|_| self.monster.action == MonsterAction::Idle);
        let Some((id, goal)) = prey.map(|knight| (knight.id, knight.body.at)) else { return };
        let (at, reach) = (self.monster.body.at, ctx.hero.strike_range(MoveId::Strike(0), ctx.rules));
        let is_far = !goal.is_within(reach, at);
        let can_pounce = self
            .monster
            .ready(MoveId::Pounce, ctx.hero, ctx.rules)
            .is_ok_and(|pounce| goal.is_within(pounce.range, at));
        // It knows only the first strike of a weapon.
        self.monster.combo.0 = 0;
        if is_far && ctx.hero.has(Stat::PounceByInstinct) && can_pounce && !self.is_piked(goal, ctx) {
            self.fight(ctx).begin_move(MoveId::Pounce, Some(goal)).unwrap_or_default();
        } else if !(is_far && ctx.hero.has(Stat::ShunPikes) && self.is_piked(at.toward(goal, reach), ctx)) {
            self.fight(ctx).chase(id);
        }
        self.monster.by_instinct = true;
    }
}
