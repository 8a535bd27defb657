//! Harm that marks its place before it comes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::enemy::HALF_DAMAGE_ARMOUR;
use super::{Cell, Mine, MineEvent, TickContext};
use crate::content::mine::Harm;
use crate::content::units::{Points, Ticks, percent_of};

#[derive(Debug, Clone, Copy, Serialize, Deserialize, JsonSchema)]
pub struct Danger {
    pub kind: DangerKind,
    /// The top left and the bottom right of what it threatens.
    pub from: Cell,
    pub to: Cell,
    /// The time until it comes, and what that was at first. Steam is there from the start, and then goes.
    pub left: Ticks,
    pub warning: Ticks,
    pub(super) damage: Points,
    /// The enemy that is winding up for it.
    pub(super) by: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DangerKind {
    /// The top row of each of these two is about to fall.
    Roof,
    Sand,
    Rockfall,
    Quake,
    Beam,
    Darts,
    Steam,
}

impl Danger {
    pub(super) fn new(kind: DangerKind, from: Cell, to: Cell, warning: Ticks) -> Self {
        let warning = warning.max(Ticks(1));
        Self { kind, from, to, left: warning, warning, damage: Points::default(), by: None }
    }

    /// Of its bottom row.
    pub fn middle(&self) -> Cell {
        Cell::new(self.from.x.midpoint(self.to.x), self.to.y)
    }

    /// Whether it would hit one who stands here.
    pub fn covers(&self, stand: Cell) -> bool {
        stand.is_within(self.from, self.to.below())
    }

    /// Whether dwarves run from it yet. They react to a strike so late that only a narrow one can be dodged.
    fn is_imminent(&self) -> bool {
        match self.kind {
            DangerKind::Roof => self.left <= Ticks::seconds(2.0),
            DangerKind::Sand | DangerKind::Steam => true,
            _ => self.left <= Ticks::seconds(0.7),
        }
    }
}

impl Mine {
    pub fn is_winding_up(&self, enemy: u32) -> Option<&Danger> {
        self.dangers.iter().find(|danger| danger.by == Some(enemy))
    }

    /// Whether something is about to hit one who stands here.
    pub(super) fn is_marked(&self, stand: Cell) -> bool {
        let is_over =
            |block: &Cell| (block.y + 1..stand.y).all(|y| !self.ground.is_solid(Cell::new(stand.x, y)));
        self.dangers.iter().any(|danger| danger.is_imminent() && danger.covers(stand))
            || self
                .falling
                .range(..stand)
                .next_back()
                .is_some_and(|block| block.x == stand.x && is_over(block))
    }

    pub(super) fn signal(&mut self, danger: Danger, ctx: &mut TickContext) {
        self.dangers.push(danger);
        ctx.tell(MineEvent::DangerNear { at: danger.middle(), kind: danger.kind });
    }

    pub(super) fn tick_dangers(&mut self, ctx: &mut TickContext) {
        self.dangers.iter_mut().for_each(|danger| _ = danger.left.count_down());
        for danger in self.dangers.extract_if(.., |danger| !danger.left.is_running()).collect::<Vec<_>>() {
            let Danger { kind, from, to, .. } = danger;
            match kind {
                DangerKind::Steam => continue,
                DangerKind::Roof => self.bring_down(&danger),
                DangerKind::Sand => self.loosen(from),
                _ if danger.by.is_some_and(|id| !self.has_enemy(id)) => continue,
                _ => self.land_strike(&danger, ctx),
            }
            ctx.tell(MineEvent::DangerStruck { from, to, kind });
        }
    }

    fn land_strike(&mut self, danger: &Danger, ctx: &mut TickContext) {
        let striker = self.raiders.iter().position(|enemy| Some(enemy.id) == danger.by);
        let damage = percent_of(danger.damage.0, self.outing.difficulty.rules(ctx.rules).damage.0);
        for dwarf in self.dwarves.iter_mut().filter(|dwarf| danger.covers(dwarf.body.at)) {
            let damage = damage * HALF_DAMAGE_ARMOUR / (HALF_DAMAGE_ARMOUR + dwarf.armour(&ctx.rules.mine));
            match striker {
                Some(index) => dwarf.hurt_by(damage, &self.raiders[index].kind),
                None => dwarf.hurt(damage, Harm::Trap),
            }
            ctx.tell(MineEvent::Hit { at: dwarf.body.at, damage, is_dwarf: true });
        }
        if let Some(index) = striker
            && self.monster.visit.as_ref().is_some_and(|visit| danger.covers(visit.body.at))
        {
            self.strike_monster(index, damage, ctx);
        }
    }
}
