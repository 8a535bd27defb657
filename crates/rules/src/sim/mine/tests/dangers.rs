//! Water, lava, sand and roofs.

use super::*;
use crate::content::mine::Harm;

type Offset = (i32, i32);

impl MineTester {
    /// With plain stone in view under the hall, and no raids.
    fn on_stone() -> Self {
        let mut colony = Self::small(1);
        colony.lay("stone", (-40, 1), (40, 40));
        colony.mine().threat.next_in = Ticks::seconds(9000.0);
        colony
    }

    fn edit(&mut self, from: Offset, to: Offset, change: impl Fn(&mut Block)) {
        let (from, to) = (self.cell(from.0, from.1), self.cell(to.0, to.1));
        let mine = self.mine();
        for cell in from.span(to) {
            mine.plants.remove(&cell);
            mine.ground.change(cell, |block| {
                block.reveal();
                change(block);
            });
            mine.wake_water(cell);
        }
        mine.reach = mine.reach_without(None);
    }

    pub(super) fn lay(&mut self, id: &str, from: Offset, to: Offset) {
        let rock = self.mine().ground.number_of(id);
        self.edit(from, to, |block| {
            *block = block.drained();
            (block.rock, block.wall, block.occupant) = (rock, rock, Occupant::None);
        });
    }

    pub(super) fn hollow(&mut self, from: Offset, to: Offset) {
        self.edit(from, to, |block| block.rock = 0);
    }

    fn fill(&mut self, liquid: Liquid, from: Offset, to: Offset) {
        self.edit(from, to, |block| {
            block.rock = 0;
            block.fill(liquid, FULL_WATER);
        });
    }

    fn drops(&mut self, liquid: Liquid, from: Offset, to: Offset) -> u32 {
        let cells = self.cell(from.0, from.1).span(self.cell(to.0, to.1));
        cells.map(|cell| u32::from(self.mine().ground.at(cell).amount(liquid))).sum()
    }

    fn is_rock(&mut self, (right, down): Offset) -> bool {
        let cell = self.cell(right, down);
        self.mine().ground.is_solid(cell)
    }

    pub(super) fn erect(&mut self, building: &str, (right, down): Offset) -> Cell {
        let at = self.cell(right, down);
        self.mine().install(at, Building::named(building));
        at
    }

    fn place_dwarf(&mut self, (right, down): Offset) {
        self.mine().dwarves[0].body = MineBody::new(self.cell(right, down));
    }

    pub(super) fn has_logged(&mut self, kind: &str) -> bool {
        self.mine().log.iter().any(|line| *line.kind == *kind)
    }

    /// Waits up to so many seconds for something to hold, and says whether it did.
    pub(super) fn until(&mut self, seconds: u32, holds: impl Fn(&mut Self) -> bool) -> bool {
        (0..seconds * 4).any(|_| {
            (0..15).for_each(|_| self.game.tick(&self.rules, &[], &mut self.news));
            holds(self)
        })
    }

    fn is_unhurt(&self) -> bool {
        !self.news.iter().any(|event| matches!(event, Event::Mine(MineEvent::Hit { is_dwarf: true, .. })))
    }
}

#[test]
fn water_rises_through_a_bend_to_its_own_level() {
    let mut colony = MineTester::on_stone();
    colony.hollow((10, 20), (16, 20));
    colony.hollow((16, 5), (16, 20));
    colony.fill(Liquid::Water, (10, 5), (10, 19));
    assert!(colony.until(20, |colony| colony.mine().moving_water.is_empty()));
    let [left, right] = [10, 16].map(|x| colony.drops(Liquid::Water, (x, 5), (x, 20)));
    assert!(left.abs_diff(right) <= 1 && right == 5 * 16, "{left}, {right}");
    assert_eq!(colony.drops(Liquid::Water, (0, 1), (30, 30)), 15 * 16);
}

#[test]
fn a_dam_is_dug_only_when_urgent_and_then_everyone_outruns_the_flood() {
    let mut colony = MineTester::on_stone();
    colony.hollow((0, 1), (0, 14));
    colony.hollow((0, 13), (12, 14));
    colony.fill(Liquid::Water, (14, 5), (30, 14));
    colony.place_dwarf((8, 14));
    colony.mark(Tool::Dig, (13, 14), (13, 14));
    colony.wait(5);
    assert_eq!(colony.hindrances(), [Blocker::HoldsWater]);
    colony.mark(Tool::Urgent, (13, 14), (13, 14));
    assert!(colony.until(40, |colony| colony.drops(Liquid::Water, (0, 8), (0, 14)) == 7 * 16));
    colony.wait(30);
    let mine = colony.game.mine().unwrap();
    assert!(mine.dwarves.iter().all(|dwarf| mine.ground.is_safe(dwarf.body.at)) && mine.trapped() == 0);
    assert!(mine.dwarves.len() == 4 && colony.is_unhurt());
}

#[test]
fn a_sleeper_wakes_in_water_and_moves_to_a_dry_floor() {
    let mut colony = MineTester::on_stone();
    colony.hollow((2, 1), (6, 3));
    colony.place_dwarf((4, 3));
    colony.mine().dwarves[0].needs[Need::Rest as usize].0 = 100;
    colony.wait(2);
    let pit = colony.cell(4, 3);
    assert_eq!(colony.mine().dwarves[0].task(), Some(&Task::Sleep(pit)));
    colony.fill(Liquid::Water, (2, 1), (6, 3));
    colony.wait(10);
    let mine = colony.mine();
    assert!(
        matches!(mine.dwarves[0].task(), Some(&Task::Sleep(at)) if at == mine.dwarves[0].body.at && mine.ground.is_dry(at))
    );
}

#[test]
fn a_dwarf_with_no_air_is_warned_of_before_he_drowns() {
    let mut colony = MineTester::on_stone();
    colony.lay("bedrock", (9, 9), (13, 12));
    colony.fill(Liquid::Water, (10, 10), (12, 11));
    colony.place_dwarf((11, 11));
    assert!(colony.until(40, |colony| colony.has_logged("drowning")) && colony.is_unhurt());
    assert!(colony.until(40, |colony| colony.mine().dwarves.len() == 3));
    assert_eq!(colony.mine().graves[0].cause, Harm::Drowning);
}

#[test]
fn one_who_is_cut_off_digs_or_swims_home() {
    for is_flood in [false, true] {
        let mut colony = MineTester::on_stone();
        colony.hollow((0, 1), (0, 6));
        colony.hollow((0, 5), (14, 6));
        if is_flood {
            colony.lay("bedrock", (3, 2), (16, 10));
            colony.hollow((3, 5), (4, 6));
            colony.hollow((10, 5), (14, 6));
            colony.fill(Liquid::Water, (4, 7), (10, 8));
        } else {
            colony.lay("sand", (5, 5), (7, 6));
        }
        colony.place_dwarf((13, 6));
        assert_eq!(colony.mine().trapped(), 1);
        assert!(colony.until(40, |colony| colony.mine().trapped() == 0) && colony.is_unhurt(), "{is_flood}");
    }
}

#[test]
fn a_floodgate_holds_water_until_it_is_opened() {
    let mut colony = MineTester::on_stone();
    colony.hollow((5, 10), (15, 11));
    let gate = colony.erect("floodgate", (10, 11));
    colony.fill(Liquid::Water, (11, 10), (15, 11));
    colony.wait(3);
    assert_eq!(colony.drops(Liquid::Water, (5, 10), (10, 11)), 0);
    colony.command(MineCommand::Switch(gate));
    colony.wait(5);
    assert!(colony.drops(Liquid::Water, (5, 10), (9, 11)) > 60);
    colony.command(MineCommand::Switch(gate));
    colony.wait(3);
    assert_eq!(
        [(10, 10), (5, 15)].map(|(left, right)| colony.drops(Liquid::Water, (left, 10), (right, 11))),
        [0, 160]
    );
}

#[test]
fn a_pump_empties_one_pit_into_another() {
    let mut colony = MineTester::on_stone();
    colony.hollow((5, 8), (15, 10));
    colony.fill(Liquid::Water, (6, 11), (8, 15));
    colony.hollow((12, 11), (15, 15));
    let pump = colony.erect("pump", (10, 10));
    colony.wait(2);
    colony.command(MineCommand::Switch(pump));
    let left = colony.drops(Liquid::Water, (5, 8), (9, 15));
    colony.wait(2);
    assert!(left < 240 && colony.drops(Liquid::Water, (5, 8), (9, 15)) == left);
    colony.command(MineCommand::Switch(pump));
    colony.wait(20);
    assert!(colony.drops(Liquid::Water, (5, 8), (9, 15)) < 4);
    assert_eq!(colony.drops(Liquid::Water, (5, 8), (15, 15)), 240);
}

#[test]
fn sand_trickles_and_then_falls_unless_it_is_propped() {
    for is_propped in [false, true] {
        let mut colony = MineTester::on_stone();
        colony.hollow((0, 1), (0, 10));
        colony.hollow((0, 8), (8, 10));
        colony.lay("sand", (5, 5), (5, 6));
        if is_propped {
            colony.erect("prop", (5, 10));
        }
        colony.mark(Tool::Dig, (5, 7), (5, 7));
        assert!(colony.until(30, |colony| !colony.is_rock((5, 7))) && colony.is_rock((5, 6)));
        assert_eq!(colony.mine().dangers.iter().any(|danger| danger.kind == DangerKind::Sand), !is_propped);
        colony.wait(3);
        assert_eq!([(5, 5), (5, 10)].map(|cell| colony.is_rock(cell)), [is_propped, !is_propped]);
        assert!(colony.until(20, |colony| !colony.is_rock((5, 10))) && colony.is_unhurt());
    }
}

#[test]
fn a_wide_roof_cracks_and_falls_unless_a_prop_goes_up_in_time() {
    for (height, is_propped, falls) in [(3, false, true), (3, true, false), (2, false, false)] {
        let mut colony = MineTester::on_stone();
        colony.lay("dirt", (1, 2), (20, 8));
        colony.hollow((0, 1), (0, 8));
        colony.mark(Tool::Dig, (1, 9 - height), (14, 8));
        assert!(colony.until(90, |colony| colony.mine().orders.is_empty()));
        assert_eq!(colony.has_logged("roof"), height == 3);
        if is_propped {
            colony.mark(Tool::Build(Building::named("prop")), (7, 8), (7, 8));
        }
        colony.wait(32);
        assert_eq!([colony.has_logged("collapse"), !colony.is_rock((4, 8 - height))], [falls; 2]);
        assert!(colony.mine().dangers.is_empty() && colony.mine().dwarves.len() == 4);
    }
}

#[test]
fn lava_burns_what_it_reaches_and_water_turns_it_to_obsidian() {
    let mut colony = MineTester::on_stone();
    colony.hollow((0, 1), (0, 10));
    colony.hollow((0, 8), (14, 10));
    let bed = colony.erect("bed", (10, 10));
    colony.place_dwarf((9, 10));
    colony.fill(Liquid::Lava, (15, 6), (19, 10));
    colony.wait(30);
    assert!(colony.has_logged("lava") && !colony.mine().buildings.contains_key(&bed) && colony.is_unhurt());
    colony.fill(Liquid::Water, (15, 3), (19, 5));
    assert!(
        colony.until(5, |colony| colony.mine().dangers.iter().any(|danger| danger.kind == DangerKind::Steam))
    );
    colony.wait(10);
    let (pool, ground) = (colony.cell(15, 8).span(colony.cell(19, 10)), &colony.mine().ground);
    assert!(pool.filter(|&cell| ground.at(cell).rock == ground.number_of("obsidian")).count() >= 5);
}

#[test]
fn a_mine_saved_in_the_midst_of_dangers_goes_on_the_same() {
    let mut colony = MineTester::on_stone();
    colony.hollow((0, 1), (0, 10));
    colony.hollow((-12, 8), (12, 10));
    colony.fill(Liquid::Water, (-12, 3), (-6, 7));
    colony.fill(Liquid::Lava, (8, 4), (12, 7));
    colony.erect("pump", (-2, 10));
    colony.place_dwarf((-9, 10));
    colony.wait(2);
    let mut loaded = MineTester::on_stone();
    let mut mine: Mine = serde_json::from_value(serde_json::json!(colony.mine())).unwrap();
    mine.restore(&loaded.rules.mine);
    *loaded.mine() = mine;
    let [kept, loaded] = [colony, loaded].map(|mut colony| {
        colony.wait(15);
        serde_json::json!(colony.mine())
    });
    assert!(kept == loaded);
}
