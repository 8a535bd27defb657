//! Plots, machines, medicine, tools and meals, each against a colony without it.

use super::*;

impl MineTester {
    /// So many dwarves at the hearth, with no traits, no needs and no raids.
    fn rested(dwarves: usize) -> Self {
        let mut colony = Self::plain(1);
        let mine = colony.mine();
        mine.threat.next_in = Ticks::seconds(3600.0);
        mine.dwarves.truncate(dwarves);
        for dwarf in &mut mine.dwarves {
            (dwarf.body, dwarf.health) = (MineBody::new(mine.hearth), 60);
            dwarf.needs.iter_mut().for_each(|need| need.0 = SATED);
        }
        colony
    }

    /// Unlocks a building, supplies its cost and orders it.
    fn commission(&mut self, id: &str, at: (i32, i32)) {
        let building = Building::named(id);
        let cost = Goods::of(&self.rules.mine.builds[&building].cost);
        self.mine().stock.add_all(&cost);
        self.mine().unlocked.insert(building);
        self.mark(Tool::Build(building), at, at);
    }

    /// Shows the first dwarf to `watch` after each tick of so many seconds.
    fn follow(&mut self, seconds: u32, mut watch: impl FnMut(&Dwarf)) {
        for _ in 0..seconds * 60 {
            self.game.tick(&self.rules, &[], &mut self.news);
            watch(&self.mine().dwarves[0]);
        }
    }

    /// Sends the first dwarf somewhere, and returns the ticks that he takes if he is there in ten seconds.
    fn trip(&mut self, right: i32, down: i32) -> Option<usize> {
        let (name, to) = (self.mine().dwarves[0].name, self.cell(right, down));
        let mut way = Vec::new();
        self.command(MineCommand::Direct(name, to));
        self.follow(10, |dwarf| way.push(dwarf.body.at));
        way.iter().position(|&at| at == to)
    }
}

#[test]
fn a_field_grows_only_under_the_sky_and_a_sickle_reaps_more() {
    let harvests = [((3, 0), 0), ((2, -7), 0), ((2, -7), 1)].map(|(at, sickles)| {
        let mut colony = MineTester::rested(1);
        colony.supply("sickle", sickles);
        colony.commission("field", at);
        colony.wait(135);
        assert_eq!(colony.mine().stock.count("barley"), 0);
        colony.wait(55);
        let crop = ["barley", "flax"].map(|good| colony.mine().stock.count(good));
        (colony.heard(MineEvent::Refused(Blocker::NoSky)), crop)
    });
    assert_eq!(harvests, [(true, [0, 0]), (false, [4, 2]), (false, [6, 3])]);
}

#[test]
fn a_fish_trap_catches_beside_water_or_in_it_but_not_far_from_it() {
    let catches = [(-4, 0), (5, 0), (3, 1)].map(|at| {
        let mut colony = MineTester::rested(1);
        colony.lay("stone", (-9, 1), (9, 5));
        colony.hollow((2, 1), (4, 1));
        for cell in colony.cell(2, 1).span(colony.cell(4, 1)) {
            colony.mine().ground.change(cell, |block| block.fill(Liquid::Water, FULL_WATER));
        }
        colony.commission("fish_trap", at);
        colony.wait(150);
        (colony.heard(MineEvent::Refused(Blocker::NoWater)), colony.mine().stock.count("fish"))
    });
    assert_eq!(catches, [(true, 0), (false, 3), (false, 3)]);
}

#[test]
fn a_flamer_burns_coal_to_set_a_crowd_alight() {
    let [bare, empty, loaded] = [(false, 1), (true, 0), (true, 1)].map(|(has_flamer, coal)| {
        let mut colony = MineTester::rested(1);
        colony.lay("stone", (8, 6), (26, 13));
        colony.hollow((10, 9), (24, 10));
        colony.supply("coal", coal);
        if has_flamer {
            colony.erect("flamer", (12, 10));
        }
        // One in range, one whom only the splash reaches, and one beyond both.
        for right in [16, 18, 19] {
            let at = colony.cell(right, 10);
            let Site::Mine(mine) = &mut colony.game.site else { unreachable!() };
            let knight = mine.spawn_enemy(&"swordsman".into(), at, &colony.rules.mine);
            knight.body.stand_for(Ticks::seconds(10.0));
        }
        colony.wait(6);
        let whole = colony.rules.mine.raiders["swordsman"].health.0;
        let losses = [0, 1, 2].map(|index| whole - colony.mine().raiders[index].health);
        (losses, colony.mine().stock.count("coal"))
    });
    assert_eq!([bare, empty], [([0; 3], 1), ([0; 3], 0)]);
    // The one shot does 7, and the rest is the fire.
    assert!(matches!(loaded, ([8..=20, 8..=20, 0], 0)), "{loaded:?}");
}

#[test]
fn a_sounder_shows_the_ground_for_26_blocks_unless_it_is_switched_off() {
    let seen = [(false, false), (true, true), (true, false)].map(|(has_sounder, is_off)| {
        let mut colony = MineTester::rested(1);
        let at = if has_sounder { colony.erect("sounder", (3, 0)) } else { colony.cell(3, 0) };
        if is_off {
            colony.command(MineCommand::Switch(at));
        }
        colony.wait(23);
        [26, 27].map(|down| colony.mine().ground.is_seen(at.moved(0, down)))
    });
    assert_eq!(seen, [[false, false], [false, false], [true, false]]);
}

#[test]
fn a_hatch_lets_a_dwarf_by_and_holds_a_knight_until_he_breaks_it() {
    for has_hatch in [false, true] {
        let mut colony = MineTester::rested(1);
        colony.lay("stone", (-8, -6), (-1, -3));
        colony.lay("stone", (1, -6), (8, -3));
        if has_hatch {
            colony.commission("hatch", (0, -3));
        }
        colony.wait(15);
        assert!(colony.trip(3, -7).is_some());
        let (gate, hearth) = (colony.mine().gate, colony.mine().hearth);
        colony.mine().dwarves[0].body = MineBody::new(hearth);
        colony.command(MineCommand::Alarm(true));
        let Site::Mine(mine) = &mut colony.game.site else { unreachable!() };
        mine.spawn_enemy(&"swordsman".into(), gate, &colony.rules.mine);
        let is_in_hall = |colony: &mut MineTester| colony.mine().raiders[0].body.at.y >= hearth.y - 2;
        assert_eq!(colony.until(8, is_in_hall), !has_hatch);
        assert!(colony.until(8, is_in_hall));
        assert_eq!(colony.has_logged("breach"), has_hatch);
    }
}

#[test]
fn a_lift_is_three_times_as_quick_as_a_ladder() {
    let [ladder, lift] = ["ladder", "lift"].map(|id| {
        let mut colony = MineTester::rested(1);
        colony.lay("stone", (-3, 1), (3, 33));
        colony.hollow((0, 1), (0, 30));
        for down in 1..=30 {
            colony.erect(id, (0, down));
        }
        colony.mine().dwarves[0].body = MineBody::new(colony.cell(0, 0));
        colony.trip(0, 30).unwrap()
    });
    assert!((250..=350).contains(&(ladder * 100 / lift)), "{lift} ticks, against {ladder}");
}

#[test]
fn a_bandage_heals_near_a_stockpile_and_none_is_spent_on_a_scratch() {
    let [bare, far, near] = [(0, -7), (5, 8), (5, -7)].map(|(bandages, right)| {
        let mut colony = MineTester::rested(1);
        colony.supply("bandage", bandages);
        colony.mine().dwarves[0].body = MineBody::new(colony.cell(right, 0));
        colony.mine().dwarves[0].health = 30;
        colony.wait(5);
        let mine = colony.mine();
        (mine.dwarves[0].health, mine.stock.count("bandage"))
    });
    assert_eq!([far, near], [(bare.0, 5), (bare.0 + 20, 4)]);
}

#[test]
fn salve_ends_an_injury_and_no_more_is_spent_after_that() {
    let [bare, salved] = [0, 5].map(|salves| {
        let mut colony = MineTester::rested(1);
        colony.supply("salve", salves);
        colony.mine().dwarves[0].hurt(38, crate::content::mine::Harm::CaveIn);
        colony.wait(10);
        assert!(colony.has_logged("injured"));
        let mine = colony.mine();
        (mine.dwarves[0].is_injured(), mine.stock.count("salve"))
    });
    // Cracked ribs take two doses.
    assert!(bare.0 && matches!(salved, (false, 3..=4)), "{bare:?} {salved:?}");
}

#[test]
fn a_mallet_a_saw_and_an_apron_each_speed_their_own_work_only() {
    // The ticks spent on a bed, an oak and a batch of planks.
    let times = |tool: Option<&str>| {
        let mut colony = MineTester::rested(1);
        tool.into_iter().for_each(|tool| colony.supply(tool, 1));
        colony.wait(5);
        colony.commission("bed", (4, 0));
        let oak = colony.cell(2, 0);
        colony.mine().plants.insert(oak, Plant { kind: "oak".into(), ripe_at: 0 });
        colony.mark(Tool::Chop, (2, 0), (2, 0));
        colony.erect("workbench", (-3, 0));
        colony.mine().demands.insert("plank".into(), ProductionOrder { make: 1, keep: 0 });
        let mut times = [0_u32; 3];
        colony.follow(60, |dwarf| {
            let Some(job) = &dwarf.job else { return };
            let index = match job.task {
                Task::Order((_, Work::Build(_))) => 0,
                Task::Order((_, Work::Chop)) => 1,
                Task::Craft(..) => 2,
                _ => return,
            };
            times[index] = job.worked.0;
        });
        times
    };
    let bare = times(None);
    assert!(bare.iter().all(|&ticks| ticks > 120), "{bare:?}");
    for (own, (tool, percent)) in [("mallet", 63), ("saw", 41), ("apron", 77)].into_iter().enumerate() {
        for (index, ticks) in times(Some(tool)).into_iter().enumerate() {
            let due = if index == own { percent } else { 100 };
            assert!(
                (ticks * 100 / bare[index]).abs_diff(due) <= 8,
                "{tool}: {ticks} for {index} of {bare:?}"
            );
        }
    }
}

#[test]
fn a_pack_doubles_a_load() {
    let loads = [0, 1].map(|packs| {
        let mut colony = MineTester::rested(1);
        colony.supply("pack", packs);
        let (at, mut logs, mut most) = (colony.cell(3, 0), Goods::default(), 0);
        logs.add(&"log".into(), 30);
        colony.mine().spill(at, logs);
        colony.follow(15, |dwarf| most = dwarf.load.total().max(most));
        most
    });
    assert_eq!(loads, [10, 20]);
}

#[test]
fn a_crown_cheers_those_near_its_wearer() {
    let [bare, crowned] = [0, 1].map(|crowns| {
        let mut colony = MineTester::rested(4);
        colony.supply("crown", crowns);
        colony.wait(11);
        colony.mine().dwarves.iter().map(|dwarf| dwarf.mood.0).sum::<i32>()
    });
    assert!((24..=48).contains(&(crowned - bare)), "{crowned} against {bare}");
}

#[test]
fn each_meal_does_its_own_good_for_eight_minutes() {
    let fed = |good: &str, need: Need| {
        let mut colony = MineTester::rested(1);
        colony.supply(good, 1);
        colony.mine().dwarves[0].needs[need as usize].0 = 2000;
        colony.wait(8);
        colony
    };
    // In the order of the meals below. The last two are the food and the rest that he uses up.
    let measure = |colony: &mut MineTester| {
        colony.mine().dwarves[0].needs.iter_mut().for_each(|need| need.0 = SATED);
        colony.wait(20);
        let mut dwarf = colony.mine().dwarves[0].clone();
        (dwarf.mood.0, dwarf.breath_held) = (60, Ticks::seconds(10.0));
        let rules = &colony.rules.mine;
        [
            dwarf.zeal(rules),
            dwarf.max_health(rules),
            dwarf.carries(rules) as i32,
            dwarf.damage(rules),
            dwarf.breath_left(rules),
            SATED - dwarf.need(Need::Food),
            SATED - dwarf.need(Need::Rest),
        ]
    };
    let bare = measure(&mut fed("mushroom", Need::Food));
    let meals = [
        ("stew", Need::Food, 110),
        ("pie", Need::Food, 125),
        ("beer", Need::Drink, 150),
        ("spirits", Need::Drink, 120),
        ("smoked_fish", Need::Food, 160),
        ("bread", Need::Food, 65),
        ("glow_ale", Need::Drink, 60),
    ];
    for (own, (good, need, percent)) in meals.into_iter().enumerate() {
        let mut colony = fed(good, need);
        for (index, value) in measure(&mut colony).into_iter().enumerate() {
            let due = if index == own { percent } else { 100 };
            assert!(
                (value * 100 / bare[index]).abs_diff(due) <= 5,
                "{good}: {value} for {index} of {bare:?}"
            );
        }
        colony.mine().age += Ticks::seconds(480.0).0;
        colony.wait(2);
        assert_eq!(measure(&mut colony), bare, "{good}");
    }
}
