//! How the skilled bot and the novice fight, in any place. Both read warnings as a player would.

use super::BotKind;
use crate::content::Rules;
use crate::content::combat::{Move, StatusRule, Travel};
use crate::content::effect::Effect;
use crate::content::units::{Length, Ticks};
use crate::sim::items::InventoryCommand;
use crate::sim::skirmish::{Arena, Enemy, Heading, MoveId, Point, Team};
use crate::sim::{ABILITY_SLOTS, Command, Hero, noise};

pub(super) const SIGHT: Length = Length::tiles(8.0);
/// In percent of full health.
const DRINKS_BELOW: i32 = 45;
/// An attack that lands within this time must be answered now, or it will be too late by the next look.
const LAST_MOMENT: Ticks = Ticks(16);
/// With no dodge to hand, it walks out from under an attack that lands within this time.
const WALKS_OUT_WITHIN: Ticks = Ticks::seconds(0.9);
/// Enemies this near each other make a crowd.
const CROWD: Length = Length::tiles(2.2);

/// How well a bot sees and aims.
#[derive(Debug, Clone, Copy)]
pub(super) struct Reflexes {
    /// It notices a warning or a missile this late, and aims at where an enemy was this long ago.
    lateness: Ticks,
    /// Of every three warnings, it never notices this many.
    misses: u32,
    /// In degrees.
    aim_error: i32,
}

impl Reflexes {
    pub fn of(kind: BotKind) -> Self {
        match kind {
            BotKind::Novice => Self { lateness: Ticks::seconds(0.4), misses: 1, aim_error: 15 },
            _ => Self { lateness: Ticks::ZERO, misses: 0, aim_error: 0 },
        }
    }
}

/// The bot's view of one moment of a fight.
pub(super) struct Fighter<'a, A> {
    pub place: &'a A,
    pub hero: &'a Hero,
    pub rules: &'a Rules,
    pub at: Point,
    reflexes: Reflexes,
}

impl<'a, A: Arena> Fighter<'a, A> {
    pub fn new(place: &'a A, hero: &'a Hero, rules: &'a Rules, reflexes: Reflexes) -> Self {
        Self { place, hero, rules, at: place.monster().body.at, reflexes }
    }

    pub fn within(&self, range: Length) -> impl Iterator<Item = &'a Enemy<A::Details>> + Clone + use<'a, A> {
        self.around(self.at, range)
    }

    fn around(
        &self,
        at: Point,
        range: Length,
    ) -> impl Iterator<Item = &'a Enemy<A::Details>> + Clone + use<'a, A> {
        self.place.enemies().iter().filter(move |enemy| enemy.body.at.is_within(range, at))
    }

    pub fn health_percent(&self) -> i32 {
        self.place.monster().health_percent(self.hero)
    }

    pub fn ready(&self, id: MoveId) -> Option<&'a Move> {
        self.place
            .monster()
            .ready(id, self.hero, self.rules)
            .ok()
            .filter(|ready| ready.fury.0 <= self.place.monster().fury)
    }

    pub fn drink(&self) -> Option<Command> {
        let can_drink =
            self.hero.healing_potions() > 0 && !self.place.monster().cooldowns.potion.is_running();
        (can_drink && self.health_percent() < DRINKS_BELOW)
            .then_some(Command::Inventory(InventoryCommand::Drink))
    }

    /// Where its hand points, when it means to point at `spot`.
    fn point_at(&self, spot: Point) -> Point {
        let side = if noise::hash(self.place.age(), 0, 0).is_multiple_of(2) { 1 } else { -1 };
        self.at
            + self.at.heading_to(spot).rotated(side * self.reflexes.aim_error).times(self.at.distance(spot))
    }

    pub fn aim_at(&self, enemy: &Enemy<A::Details>) -> Point {
        let (body, late) = (&enemy.body, self.reflexes.lateness.0.cast_signed());
        self.point_at(body.at - (body.at - body.was).scaled(if body.walking { late } else { 0 }, 1))
    }

    /// Whether it has noticed a warning that has lasted for `shown`. `mark` tells one warning from another.
    pub fn notices(&self, shown: Ticks, mark: i32) -> bool {
        shown >= self.reflexes.lateness
            && noise::hash(self.place.age().wrapping_sub(shown.0), mark, 0) % 3 >= self.reflexes.misses
    }

    /// How soon the first attack that it has noticed would land on a spot.
    fn danger_at(&self, spot: Point) -> Option<Ticks> {
        let radius = self.place.monster().body.radius;
        let attacks = self.within(SIGHT).filter_map(|enemy| {
            let left =
                enemy.wind_up_left().filter(|_| self.notices(enemy.state_time, enemy.id.0.cast_signed()))?;
            let kind = A::kind_of(enemy, self.rules);
            let flight = match &kind.attack(enemy.next_attack).effect {
                Effect::Shot(shot) => {
                    Ticks((enemy.body.at.distance(spot).0 / shot.speed.step.0.max(1)).unsigned_abs())
                }
                _ => Ticks::ZERO,
            };
            enemy.threatens(kind, spot, radius).then_some(left + flight)
        });
        // A missile was aimed in plain view, so it is missed as often as a warning but never noticed late.
        let missiles = self.place.missiles().iter().filter(|missile| {
            let heading = missile.heading.times(Length::tiles(1.0));
            noise::hash(0, heading.x, heading.y) % 3 >= self.reflexes.misses
        });
        let zones = self.place.zones().iter().filter(|zone| zone.side == Team::Enemy).filter_map(|zone| {
            let kind = self.rules.combat.zones.get(&zone.kind)?;
            // Only its first moment can be missed. Nobody goes on standing in a fire.
            let is_noticed =
                self.notices(zone.age, zone.at.x) || zone.age > kind.warns + self.reflexes.lateness;
            (is_noticed && zone.at.is_within(kind.radius() + radius, spot)).then_some(kind.warns - zone.age)
        });
        let zones = zones.chain(self.place.hazard_at(spot, self.rules));
        attacks.chain(zones).chain(missiles.filter_map(|missile| missile.time_to(spot, radius))).min()
    }

    pub fn is_safe(&self, spot: Point) -> bool {
        self.danger_at(spot).is_none()
    }

    /// The best spot `distance` away to get out to. `is_barred` tells which ones the place rules out.
    fn way_out(&self, distance: Length, is_barred: &dyn Fn(Point) -> bool) -> Option<Point> {
        let spots = (0..12).map(|step| self.at + Heading::from_degrees(30 * step).times(distance));
        let open = spots.filter(|&spot| {
            self.place.field().is_open(spot)
                && self.place.first_stop(self.at, spot).is_none()
                && !is_barred(spot)
        });
        // Out of danger, clear of crowds, and yet near enough to strike back.
        open.min_by_key(|&spot| {
            let nearest = self.around(spot, SIGHT).map(|enemy| enemy.body.at.distance(spot)).min();
            (!self.is_safe(spot), self.around(spot, CROWD).count().max(2), nearest)
        })
    }

    /// Its answer to the attack that is about to land on it, if one is.
    pub fn evade(&self, is_barred: &dyn Fn(Point) -> bool) -> Option<Command> {
        let (monster, left) = (self.place.monster(), self.danger_at(self.at)?);
        if monster.safe_for > left || monster.statuses.has_rule(StatusRule::Guards, self.rules) {
            return None;
        }
        let guard = self.abilities().find(|(_, ability)| self.guards(ability));
        match (self.ready(MoveId::dodge(self.place.is_night(self.rules))), guard) {
            (Some(_), _) | (_, Some(_)) if left > LAST_MOMENT => None,
            (_, Some((slot, _))) => Some(Command::Ability(slot, None)),
            (Some(_), _) => self.dodge_clear(is_barred),
            _ if left > WALKS_OUT_WITHIN => None,
            _ => self
                .way_out(Length::tiles(1.1), is_barred)
                .map(|spot| Command::Steer(self.at.heading_to(self.point_at(spot)))),
        }
    }

    /// A dodge to the best spot, if one is ready.
    pub fn dodge_clear(&self, is_barred: &dyn Fn(Point) -> bool) -> Option<Command> {
        let dodge = self.ready(MoveId::dodge(self.place.is_night(self.rules)))?;
        let distance =
            if let Some(Travel::Dash(length)) = dodge.travel { length } else { dodge.range.percent(65) };
        let spot =
            self.way_out(distance, is_barred).or_else(|| self.way_out(distance.percent(50), is_barred));
        Some(Command::Dodge(spot.map(|spot| self.point_at(spot))))
    }

    fn abilities(&self) -> impl Iterator<Item = (u8, &'a Move)> {
        (0..ABILITY_SLOTS as u8).filter_map(|slot| Some((slot, self.ready(MoveId::Ability(slot))?)))
    }

    fn guards(&self, ability: &Move) -> bool {
        let mut statuses =
            ability.effects.iter().filter_map(|effect| self.rules.combat.statuses.get(effect.status()?));
        statuses.any(|status| status.rule == Some(StatusRule::Guards))
    }

    /// An ability, if `enemy` is in its range and is worth it: one of a crowd, or too tough for a few blows.
    fn use_ability(&self, enemy: &Enemy<A::Details>) -> Option<Command> {
        let is_worth_it =
            self.around(enemy.body.at, CROWD).count() >= 2 || enemy.body.health > 3 * self.hero.mean_blow();
        let is_in_range = |ability: &Move| enemy.body.at.is_within(ability.range, self.at);
        let (slot, _) = self
            .abilities()
            .find(|(_, ability)| is_worth_it && is_in_range(ability) && !self.guards(ability))?;
        self.place
            .first_stop(self.at, enemy.body.at)
            .is_none()
            .then(|| Command::Ability(slot, Some(self.aim_at(enemy))))
    }

    /// How near an enemy's edge must be for the next strike to land.
    pub fn reach(&self) -> Length {
        self.hero.strike_range(self.place.monster().next_strike(self.hero, self.rules), self.rules)
    }

    /// Attacks `enemy`, or whoever is in reach on the way. It does not walk in under a blow.
    pub fn attack(&self, enemy: &Enemy<A::Details>, commands: &mut Vec<Command>) {
        let is_in_reach = enemy.body.at.is_within(self.reach() + enemy.body.radius, self.at);
        let victim = Some(enemy).filter(|_| is_in_reach && self.place.is_in_sight(self.at, enemy.body.at));
        let victim = victim.or_else(|| self.place.nearest_enemy(self.reach().percent(80)));
        commands.push(Command::Look(Some(victim.unwrap_or(enemy).body.at)));
        let strike = victim.map(|victim| Command::Strike(Some(self.aim_at(victim))));
        let waits = victim.is_some() || !self.is_safe(self.at.toward(enemy.body.at, Length::tiles(0.9)));
        // Walking on the spot keeps instinct from taking over.
        commands.push(Command::GoTo(if waits { self.at } else { enemy.body.at }));
        commands.extend(self.use_ability(enemy).or(strike));
    }
}
