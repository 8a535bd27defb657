//! The colony, left to itself and under orders.

mod dangers;
mod discoveries;
mod equipment;
mod fortress;
mod people;
mod raids;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::blocks::Liquid;
use super::*;
use crate::bot::BotKind;
use crate::content::Files;
use crate::content::Rules;
use crate::sim::{Difficulty, Game, Hero, Place, Site};

struct MineTester {
    rules: Rules,
    game: Game,
    news: Vec<Event>,
}

impl MineTester {
    /// In a world of two chunks by two, which is quick to make.
    fn small(seed: u64) -> Self {
        let mut rules = Self::small_rules();
        rules.mine.discoveries.clear();
        Self::new(rules, seed)
    }

    fn small_rules() -> Rules {
        let mut rules = Rules::built_in();
        rules.mine.biomes.chunks = ["plain", "cave"].map(|id| vec![vec![id.into()]; 2]).into();
        rules
    }

    fn new(rules: Rules, seed: u64) -> Self {
        let game = Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Mine, seed, Difficulty::Normal));
        Self { rules, game, news: Vec::new() }
    }

    fn mine(&mut self) -> &mut Mine {
        let Site::Mine(mine) = &mut self.game.site else { unreachable!() };
        mine
    }

    /// Counted from the foot of the first shaft.
    fn cell(&mut self, right: i32, down: i32) -> Cell {
        Cell::new(self.mine().gate.x + right, self.mine().hearth.y + down)
    }

    fn command(&mut self, command: MineCommand) {
        self.game.tick(&self.rules, &[Command::MineCommand(command)], &mut self.news);
    }

    fn mark(&mut self, tool: Tool, from: (i32, i32), to: (i32, i32)) {
        let (from, to) = (self.cell(from.0, from.1), self.cell(to.0, to.1));
        self.command(MineCommand::Mark(tool, from, to));
    }

    fn wait(&mut self, seconds: u32) {
        (0..seconds * 60).for_each(|_| self.game.tick(&self.rules, &[], &mut self.news));
    }

    fn supply(&mut self, good: &str, count: u32) {
        self.mine().stock.add(&good.into(), count);
    }

    fn hindrances(&mut self) -> Vec<Blocker> {
        let mut found: Vec<_> = self.mine().orders.values().filter_map(|order| order.blocker).collect();
        found.dedup();
        found
    }

    fn heard(&self, news: MineEvent) -> bool {
        self.news.contains(&Event::Mine(news))
    }

    /// All goods in any form, and those spent; less those made, this never changes.
    fn ledger(&self) -> BTreeMap<Id, i64> {
        let (mine, rules, mut all) = (self.game.mine().unwrap(), &self.rules.mine, Goods::default());
        let cells = Cell::new(0, 0).span(Cell::new(mine.ground.width - 1, mine.ground.height - 1));
        cells.filter_map(|cell| mine.ground.kind(cell)?.yields.as_ref()).for_each(|good| all.add(good, 1));
        mine.buildings
            .values()
            .for_each(|placed| all.add_all(&Goods::of(&rules.builds[&placed.building].cost)));
        mine.dwarves.iter().flat_map(|dwarf| dwarf.gear.values()).for_each(|good| all.add(good, 1));
        let stores =
            mine.piles.values().map(|pile| &pile.goods).chain(mine.dwarves.iter().map(|dwarf| &dwarf.load));
        stores.chain([&mine.stock, &mine.tally.spent]).for_each(|store| all.add_all(store));
        let net =
            |good: &Id| (good.clone(), i64::from(all.count(good)) - i64::from(mine.tally.made.count(good)));
        rules.goods.keys().map(net).collect()
    }
}

fn any_decree() -> impl Strategy<Value = (u8, u8, (i32, i32), (i32, i32))> {
    (0..24_u8, 0..4_u8, (-14..14, -10..8), (-5..6, -3..4))
}

proptest! {
    #![proptest_config(Config { cases: 12, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_orders_conserve_materials_and_trap_nobody(seed in 0..1000_u64, decrees in prop::collection::vec(any_decree(), 60)) {
        let mut colony = MineTester::small(seed);
        ["log", "stone", "earth", "iron_bar", "iron_ore", "coal"].into_iter().for_each(|good| colony.supply(good, 40));
        colony.mine().threat.next_in = Ticks::seconds(60.0);
        let before = colony.ledger();
        for (kind, dwarf, from, (right, down)) in decrees {
            let (name, at) = (colony.mine().dwarves.get(usize::from(dwarf)).map_or(0, |dwarf| dwarf.name), colony.cell(from.0, from.1));
            let tools = [Tool::Dig, Tool::Dig, Tool::Dig, Tool::Chop, Tool::Urgent, Tool::Cancel, Tool::Build(Building::WALL), Tool::Build(Building::WALL)];
            match tools.into_iter().chain(["ladder", "torch", "wall", "door", "trap", "bed", "stockpile", "farm", "still", "smelter", "forge"].map(|id| Tool::Build(Building::named(id)))).nth(kind.into()) {
                Some(tool) => colony.command(MineCommand::Mark(tool, at, at.moved(right, down))),
                None if kind == 19 => colony.command(MineCommand::Mark(Tool::Cancel, at, at)),
                None if kind == 20 => colony.command(MineCommand::Direct(name, at)),
                None => colony.command(MineCommand::Demand((from.0 + 14) as usize, ProductionOrder { make: dwarf, keep: 1 })),
            }
            colony.wait(3);
            prop_assert_eq!(colony.mine().trapped(), 0);
        }
        prop_assert!(colony.mine().tally.dug > 0);
        prop_assert_eq!(colony.ledger(), before);
        let fresh = colony.mine().reach_without(None);
        prop_assert!(fresh == colony.mine().reach);
    }
}

#[test]
fn the_bot_forges_the_blade_in_a_fortress_without_seeing_through_the_fog() {
    let MineTester { rules, mut game, .. } = MineTester::new(Rules::built_in(), 3);
    for _ in 0..5 {
        BotKind::Skilled.play(&mut game, &rules, 4 * 3600);
        // What lies in hidden ground makes no difference to its orders.
        let mut altered = game.clone();
        let Site::Mine(mine) = &mut altered.site else { unreachable!() };
        let gold = mine.ground.number_of("gold_ore");
        for cell in mine.gate.moved(-70, 0).span(mine.gate.moved(70, 200)) {
            if !mine.ground.is_seen(cell) {
                mine.ground.change(cell, |block| block.rock = if block.rock == 0 { gold } else { 0 });
            }
        }
        let orders = |mut game: Game| {
            let mut commands = Vec::new();
            for _ in 0..10 {
                game.ticks += 60;
                BotKind::Skilled.command(&game, &rules, &mut commands);
            }
            format!("{commands:?}")
        };
        assert_eq!(orders(altered), orders(game.clone()));
    }
    BotKind::Skilled.play(&mut game, &rules, 120 * 3600);
    let mine = game.mine().unwrap();
    assert!(mine.room_count() >= 4 && mine.discovered() >= 5);
    assert!(game.outcome().unwrap().won && mine.tally.raids_repelled > 0 && mine.dwarves.len() > 4);
    assert_eq!((mine.trapped(), mine.tally.starved_beside_food), (0, 0));
}

#[test]
fn a_neglected_colony_grows_sad_and_is_lost() {
    let mut colony = MineTester::plain(1);
    colony.wait(200);
    assert!(colony.mine().dwarves.iter().all(|dwarf| dwarf.mood.0 < 45));
    colony.wait(3600);
    assert!(!colony.game.outcome().unwrap().won && colony.mine().tally.starved_beside_food == 0);
}

#[test]
fn digging_leaves_a_wall_and_a_pile_and_the_digger_climbs_out_to_eat() {
    let mut colony = MineTester::small(1);
    colony.mark(Tool::Dig, (2, 1), (2, 12));
    colony.wait(60);
    let bottom = colony.cell(2, 12);
    assert!(matches!(colony.mine().ground.at(bottom), Block { rock: 0, wall: 1.., .. }));
    assert!(colony.mine().stock.count("stone") > 0);
    colony.mine().dwarves[0].body = MineBody::new(bottom);
    colony.mine().dwarves[0].needs[0].0 = 2000;
    colony.wait(20);
    assert!(colony.mine().dwarves[0].need(Need::Food) > 9000);
}

#[test]
fn an_order_that_cannot_be_done_says_why_and_takes_nobody() {
    for (tool, from, to, why) in [
        (Tool::Dig, (14, 5), (16, 6), Blocker::NoWay),
        (Tool::Build(Building::named("smelter")), (3, 0), (3, 0), Blocker::NoGoods),
    ] {
        let mut colony = MineTester::small(1);
        colony.mark(tool, from, to);
        colony.wait(2);
        assert_eq!(colony.hindrances(), [why]);
        assert!(colony.mine().dwarves.iter().all(|dwarf| dwarf.job.is_none()));
    }
    let mut colony = MineTester::small(1);
    colony.mark(Tool::Dig, (-7, 1), (-7, 1));
    colony.mark(Tool::Build(Building::named("bed")), (2, -1), (2, -1));
    colony.mark(Tool::Cancel, (-7, 0), (-7, 0));
    assert!(
        [Blocker::BearsLoad, Blocker::NoFloor, Blocker::Hearth]
            .into_iter()
            .all(|why| colony.heard(MineEvent::Refused(why)))
    );
}

#[test]
fn the_last_stone_of_a_prison_is_not_laid() {
    let mut colony = MineTester::small(1);
    colony.supply("stone", 9);
    let (corner, name) = (colony.cell(8, 0), colony.mine().dwarves[0].name);
    colony.mine().dwarves[0].body = MineBody::new(corner);
    colony.mark(Tool::Build(Building::WALL), (6, 0), (6, -2));
    for _ in 0..5 {
        colony.command(MineCommand::Direct(name, corner));
        colony.wait(6);
    }
    assert_eq!((colony.hindrances(), colony.mine().trapped()), (vec![Blocker::WallsIn], 0));
}

#[test]
fn water_runs_into_a_pit_and_settles_with_none_lost() {
    let mut colony = MineTester::small(1);
    colony.mark(Tool::Dig, (2, 1), (5, 2));
    colony.wait(30);
    for right in 3..6 {
        let cell = colony.cell(right, -2);
        colony.mine().ground.change(cell, |block| block.fill(Liquid::Water, FULL_WATER));
        colony.mine().wake_water(cell);
    }
    colony.wait(10);
    let levels =
        [2, 3, 4, 5].map(|right| colony.cell(right, 2)).map(|cell| colony.mine().ground.at(cell).water());
    let hall = colony.cell(-9, -3).span(colony.cell(9, 3));
    assert_eq!(hall.map(|cell| colony.mine().ground.at(cell).water()).sum::<u8>(), 3 * FULL_WATER);
    assert!(
        colony.mine().moving_water.is_empty() && levels.iter().all(|level| (10..=12).contains(level)),
        "{levels:?}"
    );
}

#[test]
fn a_standing_order_is_kept_up_and_dwarves_arm_themselves() {
    let mut colony = MineTester::small(1);
    colony.supply("iron_bar", 30);
    colony.supply("stone", 5);
    colony.mine().unlocked.insert(Building::named("forge"));
    colony.mark(Tool::Build(Building::named("forge")), (3, 0), (3, 0));
    let axe = colony.rules.mine.recipes.iter().position(|recipe| *recipe.id == *"iron_axe").unwrap();
    colony.command(MineCommand::Demand(axe, ProductionOrder { make: 0, keep: 2 }));
    colony.wait(150);
    assert!(colony.mine().dwarves.iter().all(|dwarf| dwarf.gear.len() == 1));
    assert_eq!((colony.mine().stock.count("iron_axe"), colony.mine().tally.crafted), (2, 6));
}

#[test]
fn doors_and_traps_spare_the_dwarves_blows() {
    let harm = |is_defended: bool| {
        let mut colony = MineTester::small(1);
        let defences = [
            (Building::named("trap"), -1),
            (Building::named("trap"), -2),
            (Building::named("trap"), -3),
            (Building::named("door"), -4),
        ];
        for (building, right) in defences.into_iter().filter(|_| is_defended) {
            let at = colony.cell(right, 0);
            colony.mine().install(at, building);
        }
        colony.command(MineCommand::Alarm(true));
        colony.mine().threat.next_in = Ticks::seconds(46.0);
        colony.wait(120);
        assert!(
            colony.heard(MineEvent::RaidNear { burrows: false }) && colony.heard(MineEvent::RaidRepelled)
        );
        colony
            .news
            .iter()
            .filter(|event| matches!(event, Event::Mine(MineEvent::Hit { is_dwarf: true, .. })))
            .count()
    };
    let [defended, open] = [true, false].map(harm);
    assert!(defended < open, "{defended} blows, against {open}");
}

#[test]
fn a_pause_stops_time_and_speed_only_hurries_it() {
    let state = |speed: u8, seconds| {
        let mut colony = MineTester::small(1);
        colony.command(MineCommand::Speed(0));
        colony.mark(Tool::Dig, (9, 0), (16, 0));
        colony.wait(1);
        assert_eq!(colony.mine().age, 0);
        colony.mine().speed = speed;
        colony.wait(seconds);
        colony.mine().speed = 1;
        serde_json::json!(colony.mine()).to_string()
    };
    assert_eq!(state(4, 5), state(1, 20));
}

#[test]
fn a_new_biome_needs_no_code_and_a_bad_one_is_named_with_its_line() {
    let load = |biome: &str| {
        let index = br#"{"key": {"p": "plain", "x": "Hoard"}, "rows": ["pp", "xx"]}"#;
        let files = Files::with_files(&[
            ("data/mine/index.json", index),
            ("data/mine/biomes/hoard.json", biome.as_bytes()),
        ]);
        Rules::load(&files).map_err(|error| error.to_string())
    };
    let mut colony = MineTester::new(load(r#"{"rock": "gold_ore", "minerals": []}"#).unwrap(), 1);
    assert_eq!(colony.mine().ground.kind(Cell::new(60, 110)).unwrap().yields.as_deref(), Some("gold_ore"));
    for (biome, cause) in [
        ("{\"minerals\": [],\n\"rock\": \"cheese\"}", "no block `cheese` at line 2"),
        ("{\"rock\": \"stone\",\n\n\"caves\": 700}", "caves: 700 is outside 0 to 100 at line 3"),
    ] {
        let error = load(biome).unwrap_err();
        assert!(error.contains(&format!("hoard.json: {cause}")), "{error}");
    }
}
