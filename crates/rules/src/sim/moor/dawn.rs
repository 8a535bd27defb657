//! What the turning of the hours brings: the warning, the sunrise, a mutation, and in the end the win.

use super::{DayCycle, Moor, MoorStage, Phase, TickContext};
use crate::content::perk::Occasion;
use crate::content::units::Length;
use crate::sim::Event;
use crate::sim::skirmish::ArenaRules;

/// Knights this near see a monster that the sunrise catches in the open.
const SUNRISE_SIGHT: Length = Length::tiles(12.0);

impl Moor {
    pub(super) fn tick_day_cycle(&mut self, ctx: &mut TickContext) {
        let hunt = &ctx.rules.moor.hunt;
        if self.tally.chain_left.count_down() {
            self.tally.end_chain(ctx.events);
        }
        let was_dawn_near = self.clock.is_dawn_near(hunt);
        if !self.clock.advance(hunt) {
            if self.clock.is_dawn_near(hunt) && !was_dawn_near {
                ctx.events.push(Event::DawnAnnounced);
            }
            return;
        }
        if let Some(horde) = self.horde {
            self.clock = DayCycle::at(Self::HORDE_DAY, horde.phase);
            return;
        }
        ctx.events.push(Event::PhaseBegan(self.clock.phase));
        match self.clock.phase {
            Phase::Dawn => {
                self.sunrise(ctx);
                self.check_deadline(ctx);
            }
            Phase::Day => self.morning(ctx),
            Phase::Dusk => {
                self.carry_off_strongbox();
                // A mission has other uses for the night.
                let quota = ctx.rules.moor.enemies.quota.kills.on(self.clock.day).unsigned_abs();
                self.tally.kills_owed = if self.mission.is_some() { 0 } else { quota };
            }
            Phase::Night => self.fight(ctx).fire(Occasion::Dusk, None),
        }
    }

    fn sunrise(&mut self, ctx: &mut TickContext) {
        let at = self.monster.body.at;
        let covered = self.land.is_cover(at);
        let (is_last, healing) = (
            self.is_last_night(&ctx.rules.moor),
            ctx.hero.scaled_to_health(ctx.rules.moor.hunt.cover_healing.0),
        );
        ctx.events.push(Event::Sunrise { covered: (!is_last).then_some(covered) });
        self.monster.eye_shut = false;
        if covered {
            self.fight(ctx).heal(healing);
        }
        // The last sunrise is the win, and nothing may snatch it away.
        if is_last {
            self.monster.safe_for = ctx.rules.moor.hunt.dawn;
        }
        for knight in &mut self.knights {
            knight.is_alerted = !covered && knight.body.at.is_within(SUNRISE_SIGHT, at);
        }
    }

    fn morning(&mut self, ctx: &mut TickContext) {
        let (hunt, is_won) = (&ctx.rules.moor.hunt, self.is_last_night(&ctx.rules.moor));
        self.tally.nights = self.tally.nights.saturating_add(1);
        self.tally.add(hunt.dawn_score.0);
        self.restock_camps();
        self.set_out_strongbox();
        self.fill_garrisons(ctx.rules);
        self.restock_mission(ctx);
        if is_won {
            self.stage = MoorStage::Won;
            ctx.events.push(Event::Won);
        } else {
            self.offer_mutations(ctx);
        }
    }

    pub(super) fn offer_mutations(&mut self, ctx: &TickContext) {
        let offer = ctx.hero.roll_mutations(
            ctx.rules.moor.hunt.mutations_offered.0 as usize,
            ctx.rules,
            &mut self.rng,
        );
        self.stage = if offer.is_empty() { MoorStage::Playing } else { MoorStage::Choosing(offer) };
    }

    pub(super) fn choose(&mut self, index: usize, ctx: &mut TickContext) {
        let MoorStage::Choosing(offer) = &self.stage else { return };
        match offer.get(index) {
            Some(id) => ctx.hero.mutate(id, ctx.rules),
            None if index == offer.len() => {}
            None => return,
        }
        self.monster.body.health = self.monster.body.health.min(ctx.hero.max_health());
        ctx.events.push(Event::Mutated);
        self.stage = MoorStage::Playing;
        if self.bonus_offers > 0 {
            self.bonus_offers -= 1;
            self.offer_mutations(ctx);
        }
    }

    pub(super) fn go_on(&mut self, ctx: &TickContext) {
        if self.stage == MoorStage::Won && self.mission.is_none() {
            self.endless = true;
            self.offer_mutations(ctx);
        }
    }
}
