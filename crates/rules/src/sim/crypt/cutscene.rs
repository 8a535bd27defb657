//! A boss's entrance and its death. The world stands still for each.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::level::tile_of;
use super::{Crypt, Origin, TickContext};
use crate::content::effect::Element;
use crate::content::units::{Length, Ticks};
use crate::sim::Event;
use crate::sim::skirmish::{Heading, MoveOrder, Point};

/// The light of a boss's death spreads this far, and a blast comes this often.
const DEATH_LIGHTS: Length = Length::tiles(10.0);
const BLAST_EVERY: Ticks = Ticks(14);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Cutscene {
    pub kind: CutsceneKind,
    /// Where the boss is.
    pub at: Point,
    pub elapsed: Ticks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum CutsceneKind {
    Entrance,
    Death,
}

impl Cutscene {
    pub const LASTS: Ticks = Ticks::seconds(2.4);
}

impl Crypt {
    pub(super) fn begin_entrance(&mut self, ctx: &mut TickContext) {
        let (rules, monster) = (&ctx.rules.crypt, self.monster.body.at);
        let Some(boss) = self.floor.creatures.iter_mut().find(|creature| creature.is_boss(rules)) else {
            return;
        };
        boss.alert(monster, rules);
        (boss.body.facing, boss.cooldown) = (boss.body.at.heading_to(monster), Ticks::seconds(0.8));
        self.cutscene =
            Some(Cutscene { kind: CutsceneKind::Entrance, at: boss.body.at, elapsed: Ticks::ZERO });
        self.monster.order = MoveOrder::None;
        ctx.events.push(Event::BossWoke);
    }

    /// Its servants fall with it, and leave nothing behind.
    pub(super) fn begin_death(&mut self, at: Point, ctx: &mut TickContext) {
        self.cutscene = Some(Cutscene { kind: CutsceneKind::Death, at, elapsed: Ticks::ZERO });
        let lair = self.floor.sealed_room().map(|room| room.area);
        for creature in &mut self.floor.creatures {
            let is_in_lair = lair.is_some_and(|area| area.contains(tile_of(creature.body.at)));
            if is_in_lair || creature.details.origin == Origin::Summoned {
                creature.body.health = 0;
            }
        }
        self.missiles.clear();
        self.zones.clear();
        ctx.events.push(Event::BossDied { at });
    }

    pub(super) fn tick_cutscene(&mut self, ctx: &mut TickContext) {
        let Some(scene) = &mut self.cutscene else { return };
        scene.elapsed.count_up();
        let Cutscene { kind, at, elapsed } = *scene;
        self.floor.corpses.iter_mut().for_each(|corpse| corpse.age.count_up());
        if kind == CutsceneKind::Death && BLAST_EVERY.divides(elapsed.0) {
            let spot = at + Heading::from_degrees(137 * elapsed.0.cast_signed()).times(Length::tiles(0.7));
            ctx.events.push(Event::Blast { at: spot, radius: Length::tiles(1.4), element: Element::Fire });
            self.kindle_within(
                at,
                DEATH_LIGHTS.percent((100 * elapsed.0 / Cutscene::LASTS.0).cast_signed()),
                ctx,
            );
        }
        self.cutscene.take_if(|_| elapsed >= Cutscene::LASTS);
    }
}
