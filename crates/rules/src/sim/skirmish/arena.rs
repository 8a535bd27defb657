//! The seam between a place and the fighting that places share.

use super::{Corpse, Enemy, EnemyId, Field, Heading, Hit, Missile, Monster, Point, Zone, index_of};
use crate::content::effect::Element;
use crate::content::enemy::{EnemyKind, EnemyKinds};
use crate::content::units::{Length, Ticks};
use crate::content::{Id, Rules};
use crate::sim::{Event, FixtureId, GameRng, Refusal, Target, TickContext};

/// What can be seen of a fight. Bots and views read a place through this.
pub trait Arena {
    /// What the place remembers of each enemy, and what sets its kinds apart.
    type Details;
    type Traits: 'static;

    fn kinds(rules: &Rules) -> &EnemyKinds<Self::Traits>;
    fn monster(&self) -> &Monster;
    /// In order of id.
    fn enemies(&self) -> &[Enemy<Self::Details>];
    fn missiles(&self) -> &[Missile];
    fn zones(&self) -> &[Zone];
    fn field(&self) -> &Field;
    fn age(&self) -> u32;
    /// Whether the monster has the moves of the night.
    fn is_night(&self, rules: &Rules) -> bool;
    /// Whether the sun or a flame shines on a spot.
    fn is_lit(&self, at: Point, rules: &Rules) -> bool;
    /// Where a missile or a ray is stopped on its way.
    fn first_stop(&self, from: Point, to: Point) -> Option<Point>;
    /// Where a leap is stopped on its way.
    fn first_wall(&self, from: Point, to: Point) -> Option<Point>;
    fn is_in_sight(&self, from: Point, to: Point) -> bool;
    fn max_health(&self, enemy: &Enemy<Self::Details>, rules: &Rules) -> i32;
    fn position_of(&self, target: Target) -> Option<Point>;

    /// How soon the ground itself will hurt whoever stands on a spot, if it shows that it will.
    fn hazard_at(&self, _at: Point, _rules: &Rules) -> Option<Ticks> {
        None
    }

    fn kind_of<'r>(enemy: &Enemy<Self::Details>, rules: &'r Rules) -> &'r EnemyKind<Self::Traits> {
        &Self::kinds(rules)[&enemy.kind]
    }

    fn enemy(&self, id: EnemyId) -> Option<&Enemy<Self::Details>> {
        index_of(self.enemies(), id).map(|index| &self.enemies()[index])
    }

    /// The nearest living enemy within `range` of the monster that no wall hides.
    fn nearest_enemy(&self, range: Length) -> Option<&Enemy<Self::Details>> {
        let from = self.monster().body.at;
        let near = self.enemies().iter().filter(|enemy| {
            enemy.body.at.is_within(range + enemy.body.radius, from)
                && enemy.body.is_alive()
                && self.is_in_sight(from, enemy.body.at)
        });
        near.min_by_key(|enemy| enemy.body.at.distance_squared(from))
    }

    /// Whether the monster's open eye sees a flash at `spot` that carries for `radius`.
    fn is_looking_at(&self, spot: Point, radius: Length) -> bool {
        let Monster { body, eye_shut, .. } = self.monster();
        !eye_shut && body.sees(spot, radius) && self.is_in_sight(body.at, spot)
    }

    /// Whether a zone makes it dark there.
    fn is_darkened(&self, at: Point, rules: &Rules) -> bool {
        let radius = |zone: &Zone| rules.combat.zones.get(&zone.kind)?.darkens;
        self.zones().iter().any(|zone| radius(zone).is_some_and(|radius| zone.at.is_within(radius, at)))
    }
}

/// The parts of a place that a fight changes, borrowed together.
pub(in crate::sim) struct ArenaParts<'a, Details> {
    pub monster: &'a mut Monster,
    pub enemies: &'a mut [Enemy<Details>],
    pub corpses: &'a mut [Corpse],
    pub missiles: &'a mut Vec<Missile>,
    pub zones: &'a mut Vec<Zone>,
    pub field: &'a Field,
    pub rng: &'a mut GameRng,
}

/// How an enemy meets a hit.
pub(in crate::sim) struct Guard {
    /// The percent of the damage that it takes.
    pub share: i32,
    /// A shield or a shell is in the way.
    pub is_blocked: bool,
    /// Only a heavy blow staggers it.
    pub is_steady: bool,
}

/// What each place decides for itself.
pub(in crate::sim) trait ArenaRules: Arena + Sized {
    fn parts(&mut self) -> ArenaParts<'_, Self::Details>;
    /// Whether the outing is neither won nor lost.
    fn is_playing(&self) -> bool;
    /// Whether a move opens a shut eye.
    fn opens_eye_to_act(&self) -> bool;
    /// One tick's step of the monster, before its stats and statuses.
    fn step_length(&self, ctx: &TickContext) -> Length;
    /// The damage of an enemy's attacks in percent, and the element that replaces theirs.
    fn enemy_power(&self, index: usize, rules: &Rules) -> (i32, Option<Element>);
    /// The percent of all damage that the monster takes, by the difficulty.
    fn damage_percent(&self, rules: &Rules) -> i32;
    fn guard(&mut self, index: usize, hit: &Hit, rules: &Rules) -> Guard;
    fn is_immune(&self, index: usize, element: Element, rules: &Rules) -> bool;
    /// The damage that an enemy sends back, if it turns a ray that comes from `from`.
    fn reflect(&mut self, index: usize, from: Point, bounces: u8, ctx: &mut TickContext) -> Option<i32>;
    /// Where a ray that has been turned `bounces` times is turned again on its way to `to`, and which way.
    fn turn_ray(&self, _from: Point, _to: Point, _bounces: u8, _rules: &Rules) -> Option<(Point, Heading)> {
        None
    }
    /// Lets a stretch of the monster's ray work on what it passes.
    fn shine_along(&mut self, _from: Point, _to: Point, _bounces: u8, _ctx: &mut TickContext) {}
    /// The way that a missile flies on from the wall that stopped it, if walls turn it.
    fn bounce(&self, _missile: &Missile, _rules: &Rules) -> Option<Heading> {
        None
    }
    fn kindle(&mut self, centre: Point, radius: Length, ctx: &mut TickContext);
    /// Marks the start of a boss's next phase.
    fn begin_phase(&mut self, _index: usize, ctx: &mut TickContext) {
        ctx.events.push(Event::BossEnraged);
    }
    /// Lets an enemy gloat over having hurt the monster.
    fn gloat(&mut self, _index: usize, _ctx: &mut TickContext) {}
    /// Sets an enemy on the monster.
    fn alert(&mut self, index: usize, ctx: &mut TickContext);
    fn summon_near(&mut self, at: Point, kind: Option<&Id>, count: i32, ctx: &mut TickContext);
    /// Returns how many flames went out.
    fn douse(&mut self, centre: Point, radius: Length, ctx: &mut TickContext) -> i32;
    /// Lands a blow on the cages, pots and so on that `is_struck`, given where each is and its radius.
    fn strike_scenery(&mut self, is_struck: &dyn Fn(Point, Length) -> bool, ctx: &mut TickContext);
    /// How near the monster must be to use something, and what it would use.
    fn use_reach(rules: &Rules) -> Length;
    fn in_reach(&self, rules: &Rules) -> Option<Target>;
    fn use_target(&mut self, target: Target, ctx: &mut TickContext) -> Result<(), Refusal>;
    /// Ends a [`super::MonsterAction::Use`].
    fn finish_use(&mut self, fixture: FixtureId, ctx: &mut TickContext);
    fn lose(&mut self, ctx: &mut TickContext);

    fn fight<'a, 'b>(&'a mut self, ctx: &'a mut TickContext<'b>) -> Fight<'a, 'b, Self> {
        Fight { place: self, ctx, depth: 0 }
    }
}

/// A place, with all else that its fighting needs during one tick.
pub(in crate::sim) struct Fight<'a, 'b, A> {
    pub(super) place: &'a mut A,
    pub(super) ctx: &'a mut TickContext<'b>,
    /// How many triggers are running, each set off by the one before.
    pub(super) depth: u8,
}

impl<A: ArenaRules> Fight<'_, '_, A> {
    pub(super) fn monster(&mut self) -> &mut Monster {
        self.place.parts().monster
    }

    pub(super) fn enemy(&mut self, index: usize) -> &mut Enemy<A::Details> {
        &mut self.place.parts().enemies[index]
    }

    pub(super) fn monster_at(&self) -> Point {
        self.place.monster().body.at
    }
}
