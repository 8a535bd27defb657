//! Hiding. Each place says where the monster is concealed; what that costs and earns is the same everywhere.

use super::{ArenaRules, Fight};
use crate::content::combat::StatusRule;
use crate::content::perk::Occasion;
use crate::content::units::share_of_second;
use crate::sim::Event;

impl<A: ArenaRules> Fight<'_, '_, A> {
    pub(super) fn shut_eye(&mut self, shut: bool) {
        if std::mem::replace(&mut self.monster().eye_shut, shut) != shut {
            self.ctx.events.push(Event::EyeShut(shut));
        }
    }

    /// Call this once a tick. Lying low near enemies spends fury, and a monster that runs out gives itself away.
    pub fn hide(&mut self, is_concealed: bool) {
        let (rules, age) = (self.ctx.rules, self.place.age());
        let (tuning, statuses) = (&rules.combat.tuning, &self.place.monster().statuses);
        let is_veiled = statuses.has_rule(StatusRule::Hides, rules);
        let hidden = (is_concealed || is_veiled) && !statuses.has_rule(StatusRule::Reveals, rules);
        let hidden = hidden && self.ctx.hero.handicaps(rules).all(|handicap| !handicap.no_hiding);
        let is_costly = hidden && !is_veiled && self.place.nearest_enemy(tuning.hiding.near).is_some();
        let monster = self.monster();
        let was_hidden = std::mem::replace(&mut monster.hidden, hidden);
        if hidden {
            monster.ambush = tuning.hiding.ambush_lasts;
        }
        if is_costly {
            monster.gain_fury(-share_of_second(tuning.hiding.fury.0, age), rules);
        }
        if is_costly && monster.fury == 0 {
            self.afflict_monster(&tuning.statuses.exposed, 0, None);
            self.shut_eye(false);
            self.ctx.events.push(Event::Exposed);
        } else if hidden && !was_hidden {
            self.ctx.events.push(Event::Hid);
            self.fire(Occasion::Hide, None);
        }
    }
}
