//! Harm to dwarves: injuries, healing, death and graves.

use rand::seq::IteratorRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::mood::{COMPANY, SECOND};
use super::{Cell, Dwarf, Goods, LogLine, Mine, MineEvent, Need, Task, Thought, TickContext};
use crate::content::mine::{BuildingPart, DwarfStat, Harm, InjuryKind, MineRules};
use crate::content::units::Ticks;
use crate::content::{Id, id_of, phrase};
use crate::sim::skirmish::Statuses;

/// He gains a point of health, or loses one to hunger, once in so many seconds.
const MENDS_EVERY: u32 = 3;

#[derive(Debug, Clone, Default, Serialize, Deserialize, JsonSchema)]
pub struct Wounds {
    /// Each with the time that it still needs.
    injuries: Vec<(Id, Ticks)>,
    pub statuses: Statuses,
    /// What last hurt him, and whether that was within this second.
    harm: Harm,
    attacker: Option<Id>,
    is_fresh: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Grave {
    pub at: Cell,
    /// Graves from before names were kept have none.
    pub name: Option<u8>,
    #[serde(default)]
    pub cause: Harm,
    /// The kind of enemy, if it was one.
    pub killer: Option<Id>,
}

impl Dwarf {
    pub(super) fn hurt(&mut self, damage: i32, harm: Harm) {
        self.health = self.health.saturating_sub(damage);
        (self.wounds.harm, self.wounds.is_fresh) = (harm, true);
    }

    pub(super) fn hurt_by(&mut self, damage: i32, enemy: &Id) {
        self.hurt(damage, Harm::Enemy);
        self.wounds.attacker = Some(enemy.clone());
    }

    /// Each with the time that it still needs.
    pub fn injuries<'r>(
        &self,
        rules: &'r MineRules,
    ) -> impl Iterator<Item = (&'r Id, &'r InjuryKind, Ticks)> {
        self.wounds.injuries.iter().filter_map(|(id, left)| {
            rules.people.injuries.get_key_value(id).map(|(id, kind)| (id, kind, *left))
        })
    }

    /// Takes `time` off each of his injuries.
    pub(super) fn treat(&mut self, time: Ticks) {
        self.wounds.injuries.retain_mut(|(_, left)| {
            *left = *left - time;
            left.is_running()
        });
    }

    pub fn is_injured(&self) -> bool {
        !self.wounds.injuries.is_empty()
    }
}

impl Mine {
    pub(super) fn tick_statuses(&self, dwarf: &mut Dwarf, ctx: &mut TickContext) {
        let damage = dwarf.wounds.statuses.tick(self.age, ctx.rules);
        if damage > 0 {
            dwarf.hurt(damage, Harm::Enemy);
        }
    }

    /// Lets a second pass.
    pub(super) fn tick_wounds(&mut self, dwarf: &mut Dwarf, second: u32, ctx: &mut TickContext) {
        let (rules, at) = (&ctx.rules.mine, dwarf.body.at);
        let is_fresh = std::mem::take(&mut dwarf.wounds.is_fresh);
        if is_fresh && dwarf.health > 0 {
            self.injure(dwarf, ctx);
        }
        let is_abed =
            matches!(dwarf.task(), Some(Task::Sleep(_))) && self.ground.holds(at, BuildingPart::Bed);
        dwarf.treat(if is_abed { SECOND.percent(rules.people.bed_rest.0) } else { SECOND });
        let (is_due, most) = (second.is_multiple_of(MENDS_EVERY), dwarf.max_health(rules));
        if dwarf.need(Need::Food) == 0 {
            if is_due {
                dwarf.hurt(1, Harm::Hunger);
            }
        } else if (1..most).contains(&dwarf.health) {
            let near = self.dwarves.iter().filter(|other| other.body.at.distance(at) <= COMPANY);
            let nursing = near.map(|other| other.stat(DwarfStat::Nursing, rules)).fold(0, i32::max);
            dwarf.health += nursing + i32::from(!is_fresh && (is_due || is_abed));
        }
        dwarf.health = dwarf.health.min(most);
    }

    fn injure(&mut self, dwarf: &mut Dwarf, ctx: &mut TickContext) {
        let (rules, had) = (&ctx.rules.mine, &dwarf.wounds.injuries);
        if had.len() >= 2 || dwarf.health_percent(rules) >= rules.people.injured_below.0 >> had.len() {
            return;
        }
        let kinds = rules.people.injuries.iter().filter(|(id, kind)| {
            kind.from.contains(&dwarf.wounds.harm) && had.iter().all(|(own, _)| own != *id)
        });
        let Some((id, kind)) = kinds.choose_stable(&mut self.rng) else { return };
        dwarf.wounds.injuries.push((id.clone(), kind.lasts));
        let at = dwarf.body.at;
        self.record(LogLine::new("injured", at).by(dwarf.name).about(&phrase!("injury.{id}")).bad());
        ctx.tell(MineEvent::Injured { at });
    }

    /// The dead leave all that they had, and a grave.
    pub(super) fn bury_dead(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.mine;
        for dead in self.dwarves.extract_if(.., |dwarf| dwarf.health <= 0).collect::<Vec<_>>() {
            let Wounds { harm: cause, attacker, .. } = dead.wounds;
            let has_starved = cause == Harm::Hunger && self.best_meal(Need::Food, rules).is_some();
            self.tally.starved_beside_food =
                self.tally.starved_beside_food.saturating_add(has_starved.into());
            let mut belongings: Goods = dead.load;
            dead.gear.values().for_each(|good| belongings.add(good, 1));
            self.spill(dead.body.at, belongings);
            let killer = attacker.filter(|_| cause == Harm::Enemy);
            let grave = Grave { at: self.grave_plot(dead.body.at), name: Some(dead.name), cause, killer };
            self.record(grave.epitaph());
            self.graves.push(grave);
            for mourner in &mut self.dwarves {
                mourner.notice("death", rules);
                mourner.think(Thought::Sad);
            }
            ctx.tell(MineEvent::Died { name: dead.name });
        }
    }

    /// The nearest floor on which a grave hides no other, nor a building.
    fn grave_plot(&self, death: Cell) -> Cell {
        let floor = self.ground.landing(death);
        let is_free = |&cell: &Cell| {
            !self.ground.is_solid(cell)
                && self.ground.is_solid(cell.below())
                && self.building_at(cell).is_none()
                && self.graves.iter().all(|grave| grave.at != cell)
        };
        (0..6).flat_map(|far| [far, -far]).map(|right| floor.moved(right, 0)).find(is_free).unwrap_or(floor)
    }
}

impl Grave {
    /// Who lies here and why, as a line of the log.
    pub fn epitaph(&self) -> LogLine {
        let line = LogLine::new(&phrase!("died.{}", id_of(self.cause)), self.at).bad();
        let line = LogLine { dwarf: self.name, ..line };
        match &self.killer {
            Some(kind) => line.about(&phrase!("raider.{kind}")),
            None => line,
        }
    }
}
