//! The alarm, defences, the monster, and how colonies fare against raids.

use super::*;

impl MineTester {
    fn loose(&mut self, kind: &str, right: i32) -> u32 {
        let at = self.cell(right, 0);
        let Site::Mine(mine) = &mut self.game.site else { unreachable!() };
        mine.spawn_enemy(&kind.into(), at, &self.rules.mine).id
    }
}

#[test]
fn a_colony_given_no_orders_falls_by_its_third_raid() {
    let fates = Vec::from_iter((1..=8).map(|seed| {
        let mut colony = MineTester::small(seed);
        colony.until(2400, |colony| {
            colony.mine().stage == MineStage::Lost || colony.mine().tally.raids_repelled >= 3
        });
        (colony.mine().stage, colony.mine().threat.raids)
    }));
    assert!(
        fates.iter().all(|&(stage, raids)| stage == MineStage::Lost && (2..=3).contains(&raids)),
        "{fates:?}"
    );
}

/// The first three goals' worth of defence: a door, three traps and two iron axes. Returns the dwarves left after three
/// raids, each of which is sighted with them spread over the ends of a long hall and a deep shaft.
fn survivors(seed: u64, sounds_alarm: bool) -> usize {
    let mut colony = MineTester::small(seed);
    colony.supply("mushroom", 40);
    colony.supply("iron_axe", 2);
    colony.hollow((9, -1), (50, 0));
    colony.hollow((0, 1), (0, 60));
    for down in 1..=60 {
        let rung = colony.cell(0, down);
        colony.mine().install(rung, Building::LADDER);
    }
    [("trap", -1), ("trap", -2), ("trap", -3), ("door", -4)]
        .into_iter()
        .for_each(|(id, right)| _ = colony.erect(id, (right, 0)));
    let flag = colony.cell(-5, 0);
    colony.command(MineCommand::Rally(flag));
    let ends = [(50, 0), (0, 60), (30, 0), (0, 35)].map(|(right, down)| colony.cell(right, down));
    for raid in 1..=3 {
        colony.until(900, |colony| {
            colony.mine().threat.next_in < Ticks::seconds(50.0) || colony.mine().dwarves.is_empty()
        });
        colony.erect("door", (-4, 0));
        for (dwarf, end) in colony.mine().dwarves.iter_mut().zip(ends) {
            (dwarf.body, dwarf.job) = (MineBody::new(end), None);
        }
        colony.until(10, |colony| colony.mine().is_raid_near());
        // A player needs a moment to read the warning.
        colony.wait(8);
        colony.command(MineCommand::Alarm(sounds_alarm));
        colony.until(500, |colony| {
            colony.mine().tally.raids_repelled == raid || colony.mine().dwarves.is_empty()
        });
    }
    colony.mine().dwarves.len()
}

#[test]
fn a_prepared_colony_survives_three_raids_though_its_dwarves_were_far_apart() {
    let [gathered, scattered] =
        [true, false].map(|alarm| Vec::from_iter((1..=6).map(|seed| survivors(seed, alarm))));
    assert!(gathered.iter().all(|&left| left >= 3), "{gathered:?} {scattered:?}");
    assert!(gathered.iter().sum::<usize>() > scattered.iter().sum(), "{gathered:?} {scattered:?}");
}

#[test]
fn the_alarm_drafts_a_squad_for_the_flag_and_shelters_the_rest() {
    let mut colony = MineTester::plain(1);
    colony.mine().dwarves[0].traits.push("timid".into());
    let (flag, timid) = (colony.cell(6, 0), colony.mine().dwarves[0].name);
    colony.mark(Tool::Dig, (9, 0), (30, 0));
    for command in [MineCommand::Rally(flag), MineCommand::Enlist(timid, true), MineCommand::Alarm(true)] {
        colony.command(command);
    }
    colony.wait(10);
    assert!(colony.heard(MineEvent::Refused(Blocker::Timid)));
    let mine = colony.mine();
    assert!(
        mine.squad().count() == 2 && mine.squad().all(|dwarf| dwarf.name != timid) && mine.tally.dug == 0
    );
    let post = |dwarf: &Dwarf| if dwarf.is_enlisted { flag } else { mine.hearth };
    assert!(mine.dwarves.iter().all(|dwarf| dwarf.body.at.distance(post(dwarf)) <= 3));
    colony.command(MineCommand::Alarm(false));
    assert!(colony.until(20, |colony| colony.mine().tally.dug > 0));
}

#[test]
fn a_ranged_defence_shoots_through_a_door_while_it_has_ammunition() {
    let [loaded, empty] = [3, 0].map(|shots| {
        let mut colony = MineTester::plain(1);
        let engine = r#"{"damage": 20, "reload": 1, "range": 14, "ammo": "coal", "missile": "effect/arrow"}"#;
        colony.rules.mine.builds.get_mut("still").unwrap().defence = serde_json::from_str(engine).ok();
        colony.supply("coal", shots);
        [("still", -4), ("door", 2)].into_iter().for_each(|(id, right)| _ = colony.erect(id, (right, 0)));
        let hearth = colony.mine().hearth;
        colony.mine().dwarves.iter_mut().for_each(|dwarf| dwarf.body = MineBody::new(hearth));
        colony.command(MineCommand::Alarm(true));
        let knight = colony.loose("swordsman", 8);
        colony.wait(5);
        (
            colony.mine().has_enemy(knight),
            colony.mine().stock.count("coal"),
            colony.has_alert(AlertKind::NoAmmo),
        )
    });
    assert_eq!([loaded, empty], [(false, 1, false), (true, 0, true)]);
}

#[test]
fn the_monster_is_fed_fights_with_its_own_build_and_then_sleeps() {
    let [bare, spiny] = ["parry", "quills"].map(|ability| {
        let mut colony = MineTester::plain(1);
        colony.game.hero.slot_ability(0, ability.into());
        colony.game.hero.slot_ability(1, "stoneskin".into());
        colony.hollow((9, -1), (40, 0));
        let (far, meals) = (colony.cell(34, 0), colony.mine().stock.count("mushroom"));
        colony.command(MineCommand::SendMonster(far));
        assert!(colony.heard(MineEvent::Refused(Blocker::NoEnemy)));
        let knights = [36, 37, 38].map(|right| colony.loose("pikeman", right));
        colony.command(MineCommand::SendMonster(far));
        assert!(colony.mine().stock.count("mushroom") < meals);
        let is_poisoned = colony.until(3, |colony| {
            colony.mine().raiders.iter().any(|enemy| enemy.statuses.has(&"poisoned".into()))
        });
        assert!(colony.until(60, |colony| colony.mine().monster.visit.is_none()));
        assert!(knights.iter().all(|&id| !colony.mine().has_enemy(id)));
        colony.command(MineCommand::SendMonster(far));
        assert!(colony.heard(MineEvent::Refused(Blocker::MonsterAsleep)));
        is_poisoned
    });
    assert!(!bare && spiny);
}
