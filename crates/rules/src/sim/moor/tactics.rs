//! What a knight decides to do. By day they ring the monster and take turns; in the dark they run for the light.

use super::{Knight, Moor, MoorStage, TickContext};
use crate::content::moor::MoorRules;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{Arena, EnemyState, Point};

/// How far a frightened knight will run for a light.
const REFUGE_RANGE: Length = Length::tiles(11.0);
const SEARCH_EVERY: Ticks = Ticks::seconds(3.0);

impl Moor {
    pub(super) fn decide(&mut self, index: usize, ctx: &mut TickContext) {
        let (rules, knight) = (&ctx.rules.moor, &self.knights[index]);
        let (kind, at, monster) = (knight.of(rules), knight.body.at, self.monster.body.at);
        if let Some(order) = self.siege_order(index, rules) {
            return self.knights[index].set_state(order);
        }
        if kind.traits.object {
            return self.decide_for_object(index, rules);
        }
        let is_dark = self.is_night(ctx.rules) || self.is_darkened(at, ctx.rules);
        let is_shown = !self.monster.hidden && self.stage != MoorStage::Lost;
        let sees = is_shown
            && at.is_within(
                if is_dark { rules.enemies.night_sight } else { rules.enemies.day_sight },
                monster,
            );
        let is_bold = !is_dark
            || kind.champion
            || kind.traits.fearless
            || knight.details.has_torch
            || knight.details.rallied.is_running();
        let refuge = if is_bold { None } else { self.nearest_flame(at, rules) };
        let afraid = !is_bold && !refuge.is_some_and(|(flame, radius)| flame.is_within(radius, at));
        let is_ready = knight.can_attack(rules);
        let in_range = at.is_within(kind.attack(knight.next_attack).range, monster);

        let braces = kind.traits.pike.as_ref().is_some_and(|pike| {
            // Once the monster is inside the point, a braced pike is no use.
            at.is_within(pike.braces_within, monster)
                && !at.is_within(pike.impales.reach.percent(70), monster)
        });
        // At night a bow or a horn is used from a safe distance, and a blade only from within the light.
        let is_close = at.is_within(rules.enemies.ring, monster);
        let dares = if is_close { !afraid } else { kind.keeps_distance.is_some() && in_range };
        let state = if is_dark && sees && braces && (is_ready || knight.state == EnemyState::Brace) {
            EnemyState::Brace
        } else if self.has_scent(knight, rules) {
            EnemyState::MoveTo(monster)
        } else if is_bold && (knight.is_alerted || sees) {
            if is_shown { self.close_in(knight, rules) } else { self.search(knight, rules) }
        } else if is_bold {
            knight.go(knight.details.home, EnemyState::Idle)
        } else if sees && is_ready && dares && self.has_turn(knight, rules) {
            EnemyState::Engage
        } else {
            self.seek_light(knight, refuge.map(|(flame, _)| flame), sees, afraid)
        };

        let state = self.on_open_ground(state);
        let knight = &mut self.knights[index];
        match state {
            EnemyState::Brace if knight.state != state => ctx.events.push(Event::PikeBraced { at }),
            EnemyState::Flee(_) if !matches!(knight.state, EnemyState::Flee(_)) && sees => {
                ctx.events.push(Event::Panicked { at })
            }
            _ if sees && !knight.is_alerted => ctx.events.push(Event::Alerted { at }),
            _ => {}
        }
        knight.is_alerted = sees || knight.is_alerted && is_bold;
        knight.details.afraid = afraid;
        knight.set_state(state);
        self.hail(index, ctx);
        self.seek_out(index, ctx);
    }

    fn on_open_ground(&self, state: EnemyState) -> EnemyState {
        match state {
            EnemyState::MoveTo(goal) => {
                self.land.field.nearest_open(goal).map_or(EnemyState::Idle, EnemyState::MoveTo)
            }
            EnemyState::Flee(goal) => {
                self.land.field.nearest_open(goal).map_or(EnemyState::Cower, EnemyState::Flee)
            }
            other => other,
        }
    }

    fn nearest_flame(&self, at: Point, rules: &MoorRules) -> Option<(Point, Length)> {
        let near = self.flames(rules).filter(|(flame, _)| flame.is_within(REFUGE_RANGE, at));
        near.min_by_key(|(flame, _)| flame.distance_squared(at)).map(|(at, flame)| (at, flame.radius))
    }

    /// Only a few attack hand to hand at once, and as many from afar, so a crowd can still be read.
    fn has_turn(&self, knight: &Knight, rules: &MoorRules) -> bool {
        let is_ranged = |knight: &Knight| knight.of(rules).keeps_distance.is_some();
        let attacking = self.knights.iter().filter(|other| {
            other.id != knight.id
                && matches!(other.state, EnemyState::Engage | EnemyState::WindUp(_))
                && other.body.at.is_within(rules.enemies.spawn_distance, self.last_seen)
                && is_ranged(other) == is_ranged(knight)
        });
        knight.of(rules).champion
            || (attacking.count() as i32) < rules.enemies.max_attackers.on(self.clock.day)
    }

    fn close_in(&self, knight: &Knight, rules: &MoorRules) -> EnemyState {
        let (kind, at) = (knight.of(rules), knight.body.at);
        let wait_at = kind.keeps_distance.unwrap_or(rules.enemies.ring);
        let is_near =
            at.is_within(kind.attack(knight.next_attack).range.max(wait_at.percent(175)), self.last_seen);
        if is_near && knight.can_attack(rules) && self.has_turn(knight, rules) {
            return EnemyState::Engage;
        }
        let (centre, way, distance) = knight.station(&self.monster.body);
        knight.go(centre + way.times(wait_at.percent(distance)), EnemyState::Idle)
    }

    /// Beats the ground round where the monster was last seen, ever further from it.
    fn search(&self, knight: &Knight, rules: &MoorRules) -> EnemyState {
        if let Some(print) =
            self.region(rules).rule.tracks.as_ref().and_then(|rule| self.trail_ahead(knight, rule))
        {
            return EnemyState::MoveTo(print);
        }
        let round = self.age.wrapping_add(knight.id.0.wrapping_mul(37)) / SEARCH_EVERY.0;
        let bearing = knight.bearing().rotated((round % 9 * 40).cast_signed());
        let spread = (round.wrapping_add(knight.id.0) % 4).cast_signed();
        knight.go(
            self.last_seen + bearing.times(rules.enemies.ring.percent(90 + 60 * spread)),
            EnemyState::Idle,
        )
    }

    /// Huddles by a flame. A frightened knight runs to it even past the monster's nose, which makes him bait.
    fn seek_light(&self, knight: &Knight, flame: Option<Point>, sees: bool, afraid: bool) -> EnemyState {
        let at = knight.body.at;
        let huddle = flame.map(|flame| flame + knight.bearing().times(Length::tiles(1.15)));
        match huddle {
            Some(place) if afraid => EnemyState::Flee(place),
            Some(place) => knight.go(place, if sees { EnemyState::Idle } else { EnemyState::Cower }),
            None if sees => {
                EnemyState::Flee(at + self.monster.body.at.heading_to(at).times(Length::tiles(3.0)))
            }
            None => EnemyState::Cower,
        }
    }
}
