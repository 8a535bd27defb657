//! Sand falls, and so does a roof that was dug too wide. Only ground near a change is looked at.

use super::{BlockGrid, Cell, Danger, DangerKind, LogLine, Mine, MineEvent, TickContext, Work};
use crate::content::mine::{BuildingMount, BuildingPart, Harm};
use crate::content::units::Ticks;

const FALLS_EVERY: u32 = 4;
/// A tunnel lower than this holds its roof at any length.
const HALL_HEIGHT: i32 = 3;

impl BlockGrid {
    fn open_column(&self, from: Cell, down: i32) -> impl Iterator<Item = Cell> {
        (0..).map(move |step| from.moved(0, step * down)).take_while(|&cell| !self.is_solid(cell))
    }

    /// Whether a prop stands anywhere under this block.
    fn is_propped(&self, roof: Cell) -> bool {
        self.open_column(roof.below(), 1).any(|cell| self.holds(cell, BuildingPart::Prop))
    }

    /// If this block is a dug hall's roof with no prop, how wide such a roof may be.
    fn span_of(&self, roof: Cell) -> Option<i32> {
        let is_hall = self.open_column(roof.below(), 1).nth(HALL_HEIGHT as usize - 1).is_some();
        let is_bare = is_hall && self.at(roof.below()).is_dug() && !self.is_propped(roof);
        self.kind(roof).filter(|kind| is_bare && kind.yields.is_some()).map(|kind| kind.span.0)
    }

    /// The ends of the run of roof through this block, if it is too wide for the rock that it is made of.
    fn overhang(&self, roof: Cell) -> Option<(Cell, Cell)> {
        self.span_of(roof)?;
        let end = |way: i32| {
            let run = (0..).map(|step| roof.moved(way * step, 0));
            run.take_while(|&cell| self.span_of(cell).is_some()).last().unwrap_or(roof)
        };
        let (left, right) = (end(-1), end(1));
        let (width, spans) = (right.x - left.x + 1, left.span(right).filter_map(|cell| self.span_of(cell)));
        (width * width > spans.sum()).then_some((left, right))
    }
}

impl Mine {
    /// Looks at what lies over each cell that has been opened, or has lost a building, in this step.
    pub(super) fn settle_ground(&mut self, ctx: &mut TickContext) {
        let hazards = &ctx.rules.mine.hazards;
        if self.age.is_multiple_of(FALLS_EVERY) {
            for cell in std::mem::take(&mut self.falling).into_iter().rev() {
                self.fall(cell, ctx);
            }
        }
        while let Some(cell) = self.disturbed.pop() {
            let Some(roof) = self.ground.open_column(cell, -1).last().map(Cell::above) else { continue };
            let is_new = |kind| !self.dangers.iter().any(|old| old.kind == kind && old.from == roof);
            if self.is_loose(roof) && is_new(DangerKind::Sand) {
                let floor = self.ground.landing(cell);
                self.signal(Danger::new(DangerKind::Sand, roof, floor, hazards.sand_warning), ctx);
            } else if let Some(crack) = self.crack(roof, hazards.roof_warning) {
                self.signal(crack, ctx);
                self.warn(LogLine::new("roof", crack.middle()), ctx);
            }
        }
    }

    /// Returns a new crack. One that is there already is widened, and keeps its time.
    fn crack(&mut self, roof: Cell, warning: Ticks) -> Option<Danger> {
        let (left, right) = self.ground.overhang(roof)?;
        let to = Cell::new(right.x, self.ground.landing(roof.below()).y);
        let old = self.dangers.iter_mut().find(|old| {
            old.kind == DangerKind::Roof
                && old.from.y == left.y
                && old.from.x <= right.x
                && left.x <= old.to.x
        });
        let Some(old) = old else { return Some(Danger::new(DangerKind::Roof, left, to, warning)) };
        (old.from, old.to) = (left, to);
        None
    }

    /// Drops or narrows each crack that a prop or a wall now holds up.
    pub(super) fn review_cracks(&mut self) {
        for old in self.dangers.extract_if(.., |danger| danger.kind == DangerKind::Roof).collect::<Vec<_>>() {
            let mut roof = old.from;
            while roof.x <= old.to.x {
                let crack = self.crack(roof, old.warning);
                self.dangers.extend(crack.map(|crack| Danger { left: old.left, ..crack }));
                roof.x = crack.map_or(roof.x, |crack| crack.to.x) + 1;
            }
        }
    }

    /// What is left is arched, and holds.
    pub(super) fn bring_down(&mut self, crack: &Danger) {
        let roof = (crack.from.x + 1..crack.to.x).map(|x| Cell::new(x, crack.from.y));
        let unheld: Vec<_> = roof.filter(|&cell| self.ground.span_of(cell).is_some()).collect();
        self.falling.extend(unheld);
        self.record(LogLine::new("collapse", crack.middle()).bad());
    }

    fn is_loose(&self, cell: Cell) -> bool {
        self.ground.kind(cell).is_some_and(|kind| kind.falls)
            && !self.bears_load(cell)
            && !self.ground.is_propped(cell)
    }

    pub(super) fn loosen(&mut self, cell: Cell) {
        if self.is_loose(cell) {
            self.falling.insert(cell);
        }
    }

    /// Moves a block one cell down. It breaks on a body or a building, so that nothing is ever inside rock.
    fn fall(&mut self, cell: Cell, ctx: &mut TickContext) {
        let (rock, below) = (self.ground.at(cell).rock, cell.below());
        let Some(is_sand) = self.ground.kind(cell).map(|kind| kind.falls) else { return };
        if self.ground.is_solid(below) || self.bears_load(cell) {
            // The colony clears its own tunnels unasked.
            if self.ground.at(cell).is_dug() || self.is_in_reach(cell) {
                self.orders.entry((cell, Work::Dig)).or_default();
            }
            return ctx.tell(MineEvent::Landed { at: cell, rock });
        }
        let hazards = &ctx.rules.mine.hazards;
        let damage = if is_sand { hazards.falling_sand } else { hazards.falling_rock }.0;
        if self.crush(below, damage, is_sand, ctx) {
            self.remove_block(cell, ctx);
            self.is_reach_stale = true;
        } else {
            let displaced = self.ground.at(below);
            self.uproot(below, ctx);
            self.ground.change(cell, |block| {
                block.rock = 0;
                block.fill(displaced.liquid(), displaced.level());
            });
            self.ground.change(below, |block| {
                *block = block.drained();
                (block.rock, block.wall) = (rock, if block.wall == 0 { rock } else { block.wall });
            });
            self.drop_what_rests_on(cell, ctx);
            if let Some(pile) = self.piles.remove(&below) {
                self.spill(cell, pile.goods);
            }
            self.falling.insert(below);
            self.wake_water(cell);
            self.is_reach_stale |= self.ground.is_seen(cell) || self.ground.is_seen(below);
        }
        self.loosen(cell.above());
    }

    /// Returns whether anything was there.
    fn crush(&mut self, cell: Cell, damage: i32, is_sand: bool, ctx: &mut TickContext) -> bool {
        for dwarf in self.dwarves.iter_mut().filter(|dwarf| dwarf.body.fills(cell)) {
            dwarf.hurt(damage, Harm::CaveIn);
            ctx.tell(MineEvent::Hit { at: dwarf.body.at, damage, is_dwarf: true });
        }
        for index in 0..self.raiders.len() {
            if self.raiders[index].body.fills(cell) {
                self.hit_enemy(index, damage, ctx);
            }
        }
        let Some((at, building)) = self.building_at(cell) else { return self.is_anyone_in(cell) };
        if !is_sand && at != self.hearth && ctx.rules.mine.builds[&building].mount == BuildingMount::Floor {
            self.take_down(at, &ctx.rules.mine);
        }
        true
    }
}
