//! Rooms, unlocks, chains of goods, the trader and shifts.

use super::*;
use crate::content::mine::DwarfStat;

impl MineTester {
    /// With rock all around the first hall, and no raids.
    fn settled() -> Self {
        let mut colony = Self::small(1);
        let stone = colony.mine().ground.number_of("stone");
        for cell in colony.cell(-50, 1).span(colony.cell(50, 20)) {
            colony.mine().plants.remove(&cell);
            colony.mine().ground.change(cell, |block| {
                *block = block.drained();
                (block.rock, block.wall, block.occupant) = (stone, stone, Occupant::None);
                block.reveal();
            });
        }
        colony.mine().threat.next_in = Ticks::seconds(3600.0);
        colony.carve((0, 1), (0, 12));
        (1..=12).for_each(|down| colony.put("ladder", 0, down));
        colony
    }

    fn carve(&mut self, from: (i32, i32), to: (i32, i32)) {
        for cell in self.cell(from.0, from.1).span(self.cell(to.0, to.1)) {
            self.mine().ground.change(cell, |block| block.rock = 0);
        }
        self.mine().reach = self.mine().reach_without(None);
    }

    fn put(&mut self, id: &str, right: i32, down: i32) {
        let at = self.cell(right, down);
        self.mine().install(at, Building::named(id));
    }

    /// A room of nine by three to the right of the shaft, behind a door.
    fn furnish(&mut self, floor: i32, pieces: &[(&str, i32)]) {
        self.carve((1, floor - 2), (10, floor));
        self.put("door", 1, floor);
        self.put("torch", 5, floor - 2);
        pieces.iter().for_each(|&(id, right)| self.put(id, right, floor));
        self.wait(2);
    }

    fn order(&mut self, recipe: &str, make: u8) {
        let index = self.rules.mine.recipes.iter().position(|each| *each.id == *recipe).unwrap();
        self.command(MineCommand::Demand(index, ProductionOrder { make, keep: 0 }));
    }

    fn view(&self) -> (&Mine, &MineRules) {
        (self.game.mine().unwrap(), &self.rules.mine)
    }

    fn room(&mut self, floor: i32) -> Option<(String, u8)> {
        let at = self.cell(3, floor);
        let room = self.mine().enclosure_at(at)?;
        Some((room.kind.as_ref()?.to_string(), room.quality))
    }
}

#[test]
fn furniture_behind_a_door_makes_each_room_and_a_hole_unmakes_it() {
    let rooms: [(_, &[_]); 6] = [
        ("bedroom", &[("bed", 2), ("bed", 4)]),
        ("hall", &[("table", 2), ("table", 6)]),
        ("kitchen", &[("stove", 2), ("still", 4)]),
        ("forge", &[("smelter", 2), ("forge", 4)]),
        ("barracks", &[("dummy", 2), ("dummy", 3), ("bed", 4), ("bed", 6)]),
        ("tomb", &[("coffin", 2), ("statue", 4)]),
    ];
    for (kind, pieces) in rooms {
        let mut colony = MineTester::settled();
        colony.furnish(4, &pieces[1..pieces.len().min(3)]);
        assert_eq!(colony.room(4), None, "{kind}");
        colony.furnish(4, pieces);
        assert_eq!((colony.room(4).unwrap().0.as_str(), colony.mine().room_count()), (kind, 1));
        colony.carve((6, 1), (6, 1));
        colony.wait(2);
        assert_eq!(colony.mine().room_count(), 0, "{kind}");
    }
}

#[test]
fn a_statue_betters_a_bedroom_and_a_forge_under_it_spoils_it() {
    let mut colony = MineTester::settled();
    colony.furnish(4, &[("bed", 2), ("bed", 4), ("statue", 7)]);
    assert_eq!(colony.room(4), Some(("bedroom".into(), 125)));
    colony.furnish(12, &[("forge", 2)]);
    assert_eq!(colony.room(4), Some(("bedroom".into(), 125)));
    colony.furnish(8, &[("forge", 2)]);
    assert_eq!(colony.room(4), Some(("bedroom".into(), 62)));
}

/// Both colonies have the same workshops, beds and tables.
#[test]
fn rooms_by_a_stockpile_make_far_more_than_a_corridor_and_happier_dwarves() {
    let run = |is_planned: bool| {
        let mut colony = MineTester::settled();
        if is_planned {
            colony.furnish(4, &[("smelter", 2), ("stockpile", 4), ("forge", 6)]);
            colony.furnish(8, &[("table", 2), ("table", 6)]);
            colony.furnish(12, &[("bed", 2), ("bed", 4), ("bed", 6), ("bed", 8)]);
        } else {
            colony.carve((1, 3), (24, 4));
            let row = ["smelter", "forge", "bed", "bed", "bed", "bed", "table", "table"];
            row.into_iter().zip((1..).step_by(3)).for_each(|(id, right)| colony.put(id, right, 4));
        }
        colony.rules.mine.colony.newcomer_every = Ticks::seconds(3600.0);
        ["iron_ore", "coal"].into_iter().for_each(|good| colony.supply(good, 200));
        ["iron_bar", "cog"].into_iter().for_each(|recipe| colony.order(recipe, 99));
        colony
            .mine()
            .dwarves
            .iter_mut()
            .for_each(|dwarf| dwarf.needs.iter_mut().for_each(|need| need.0 = 3300));
        colony.wait(300);
        let mine = colony.mine();
        (mine.tally.crafted, mine.dwarves.iter().map(|dwarf| dwarf.mood.0).sum::<i32>() / 4)
    };
    let (planned, corridor) = (run(true), run(false));
    println!("goods made and mean mood: {planned:?} in rooms, {corridor:?} in a corridor");
    assert!(planned.0 > corridor.0 * 3 / 2 && planned.1 > corridor.1 + 5);
}

#[test]
fn a_kitchen_makes_more_of_a_chain_and_its_bread_stays_hunger() {
    let mut colony = MineTester::settled();
    colony.furnish(4, &[("stove", 2), ("still", 4)]);
    colony.supply("barley", 2);
    ["flour", "bread"].into_iter().for_each(|recipe| colony.order(recipe, 1));
    colony.wait(50);
    assert_eq!(colony.mine().stock.count("bread"), 4);
    let hunger = |colony: &MineTester| colony.view().0.dwarves[0].stat(DwarfStat::Hunger, colony.view().1);
    let before = hunger(&colony);
    colony.mine().dwarves[0].needs[0].0 = 2000;
    colony.wait(20);
    assert_eq!((hunger(&colony) - before, colony.mine().stock.count("bread")), (-35, 3));
}

#[test]
fn a_tomb_takes_the_dead_and_ends_the_grief() {
    let mut colony = MineTester::settled();
    colony.mine().dwarves[0].health = 0;
    colony.wait(20);
    assert!(colony.mine().dwarves.iter().all(|dwarf| dwarf.feels("death")));
    colony.furnish(4, &[("coffin", 2), ("statue", 4)]);
    colony.wait(20);
    let coffin = colony.cell(2, 4);
    assert!(
        colony.mine().is_entombed(coffin) && !colony.mine().dwarves.iter().any(|dwarf| dwarf.feels("death"))
    );
}

#[test]
fn the_squad_drills_in_a_barracks_and_hits_harder() {
    let mut colony = MineTester::settled();
    colony.furnish(4, &[("dummy", 2), ("dummy", 3), ("bed", 4)]);
    colony
        .mine()
        .dwarves
        .iter_mut()
        .zip([true, false, false, false])
        .for_each(|(dwarf, joins)| dwarf.is_enlisted = joins);
    let damage =
        |colony: &MineTester| [0, 1].map(|index| colony.view().0.dwarves[index].damage(colony.view().1));
    let before = damage(&colony);
    colony.wait(90);
    let after = damage(&colony);
    assert!(after[0] > before[0] && after[1] == before[1], "{before:?} {after:?}");
}

#[test]
fn a_lift_is_locked_until_a_cog_is_made_and_then_replaces_a_ladder() {
    let (mut colony, lift) = (MineTester::settled(), Building::named("lift"));
    ["plank", "iron_bar"].into_iter().for_each(|good| colony.supply(good, 20));
    colony.mark(Tool::Build(lift), (0, 1), (0, 12));
    assert!(colony.heard(MineEvent::Refused(Blocker::Locked)));
    colony.put("forge", 3, 0);
    colony.order("cog", 1);
    colony.wait(25);
    assert!(colony.heard(MineEvent::Unlocked(lift)));
    colony.mark(Tool::Build(lift), (0, 1), (0, 12));
    colony.wait(40);
    let (top, next) = (colony.cell(0, 5), colony.cell(0, 6));
    assert_eq!(
        (colony.mine().standing(lift).count(), colony.mine().ground.gait(top, next)),
        (12, Some(Gait::Lift))
    );
}

#[test]
fn a_workshop_and_a_pile_each_say_why_they_wait() {
    let mut colony = MineTester::settled();
    colony.put("forge", 3, 0);
    let at = colony.cell(3, 0);
    let why = |colony: &MineTester| colony.view().0.workshop_blocker(at, colony.view().1).map(|(why, _)| why);
    assert_eq!(why(&colony), Some(Blocker::NoOrders));
    colony.order("elven_blade", 1);
    assert_eq!(why(&colony), Some(Blocker::NoRoom));
    colony.order("elven_blade", 0);
    colony.order("cog", 1);
    assert_eq!(colony.view().0.idle_workshop(colony.view().1), Some((at, Blocker::NoGoods)));
    colony.command(MineCommand::Switch(at));
    colony.supply("iron_bar", 1);
    colony.supply("stone", 40);
    colony.mark(Tool::Dig, (1, 4), (3, 4));
    colony.wait(25);
    assert_eq!((why(&colony), colony.mine().tally.crafted), (Some(Blocker::SwitchedOff), 0));
    let (mine, rules) = colony.view();
    assert_eq!((mine.lying("stone"), mine.haul_blocker(&"stone".into(), rules)), (6, Some(Blocker::Enough)));
    assert!(mine.log.iter().any(|line| &*line.kind == "stock_full"));
}

#[test]
fn the_trader_buys_and_sells_for_coins_while_he_is_here() {
    let mut colony = MineTester::settled();
    let place = |colony: &MineTester, good: &str| {
        colony.rules.mine.goods.keys().position(|id| **id == *good).unwrap()
    };
    colony.put("trading_post", 3, 0);
    colony.supply("gem", 20);
    let gem = place(&colony, "gem");
    colony.command(MineCommand::Sell(gem));
    assert!(colony.heard(MineEvent::Refused(Blocker::NoTrader)));
    colony.wait(32);
    let ware = colony.mine().trader.wares.iter().next().unwrap().0.clone();
    let (index, had) = (place(&colony, &ware), colony.mine().stock.count(&ware));
    colony.command(MineCommand::Buy(index));
    assert!(colony.heard(MineEvent::Refused(Blocker::NoCoins)));
    (0..20).for_each(|_| colony.command(MineCommand::Sell(gem)));
    assert!(colony.heard(MineEvent::Refused(Blocker::EmptyPurse)));
    colony.command(MineCommand::Buy(index));
    colony.command(MineCommand::Buy(usize::MAX));
    let mine = colony.mine();
    assert_eq!((mine.stock.count("gem"), mine.stock.count(&ware)), (14, had + 1));
    assert_eq!(mine.stock.count("coin") + mine.trader.purse, 200);
    colony.wait(125);
    assert!(!colony.mine().trader.is_here());
}

#[test]
fn every_recipe_can_be_reached_from_what_the_world_gives() {
    let rules = Rules::built_in().mine;
    let dug = rules.blocks.values().flat_map(|kind| &kind.yields);
    let crops = rules.builds.values().flat_map(|plan| &plan.crop).map(|crop| &crop.yields);
    let grown = rules.plants.values().map(|plant| &plant.yields).chain(crops).flat_map(|goods| goods.keys());
    let mut had: BTreeSet<_> = dug.chain(grown).collect();
    for _ in 0..8 {
        for recipe in &rules.recipes {
            if recipe.from.keys().chain(rules.builds[&recipe.at].cost.keys()).all(|good| had.contains(good)) {
                had.insert(&recipe.makes.0);
            }
        }
    }
    assert_eq!((had.len(), rules.recipes.len(), rules.builds.len()), (rules.goods.len(), 50, 30));
}

#[test]
fn no_shift_is_passed_by_doing_nothing_in_a_colony_that_has_everything() {
    for objective in 0..Rules::built_in().mine.shifts.objectives.len() {
        let mut colony = MineTester::settled();
        colony.furnish(4, &[("smelter", 2), ("forge", 4)]);
        colony.furnish(8, &[("stove", 2), ("still", 4), ("workbench", 6)]);
        colony.furnish(12, &[("bed", 2), ("bed", 4)]);
        let MineTester { rules, game: Game { site: Site::Mine(mine), .. }, .. } = &mut colony else {
            unreachable!()
        };
        mine.tally.shifts_won = objective as u16;
        mine.begin_shift(4, &rules.mine);
        // All that standing orders and an unled squad could bring about.
        rules.mine.goods.keys().for_each(|good| mine.tally.made.add(good, 99));
        (mine.tally.raids_repelled, mine.tally.depth) = (9, 200);
        colony.wait(2);
        assert_eq!(colony.mine().stage, MineStage::Playing, "{objective}");
    }
}

#[test]
fn a_shift_ends_as_soon_as_its_objective_is_met_and_the_next_has_another() {
    let mut colony = MineTester::settled();
    let MineTester { rules, game: Game { site: Site::Mine(mine), .. }, .. } = &mut colony else {
        unreachable!()
    };
    mine.begin_shift(4, &rules.mine);
    mine.tally.made.add(&"iron_axe".into(), 9);
    mine.tally.raids_repelled = 1;
    colony.put("farm", 3, 0);
    colony.wait(2);
    assert_eq!(colony.mine().stage, MineStage::Playing);
    colony.furnish(4, &[("bed", 2), ("bed", 4)]);
    colony.wait(1);
    assert_eq!(colony.mine().stage, MineStage::Won);
    colony.mine().end_shift();
    assert_eq!(&*colony.view().0.objective(colony.view().1).id, "snares");
}

#[test]
fn what_is_built_arms_the_siege() {
    let mut colony = MineTester::settled();
    assert_eq!(
        (colony.view().0.works(colony.view().1).count(), colony.view().0.siege_support(colony.view().1)),
        (0, (0, 0))
    );
    colony
        .furnish(4, &[("dummy", 2), ("dummy", 3), ("bed", 4), ("trap", 6), ("ballista", 7), ("ballista", 9)]);
    let (mine, rules) = colony.view();
    assert_eq!(mine.works(rules).collect::<Vec<_>>(), [crate::content::campaign::Purchase::Ballista]);
    assert_eq!(mine.siege_support(rules), (1, 6));
}
