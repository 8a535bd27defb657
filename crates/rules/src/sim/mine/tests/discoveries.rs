//! What is hidden, how it is found, and what each kind asks and gives.

use super::*;
use crate::content::units::UpTo;

impl MineTester {
    /// A small world with one discovery, a few blocks under the hall, and no raids.
    fn beside(id: &str) -> Self {
        let mut rules = Self::small_rules();
        rules.mine.biomes.chunks[1] = rules.mine.biomes.chunks[0].clone();
        let plain = rules.mine.biomes.all.get_mut("plain").unwrap();
        (plain.caves, plain.pools) = (UpTo(0), UpTo(0));
        rules.mine.discoveries.retain(|kind, _| **kind == *id);
        let kind = rules.mine.discoveries.get_mut(id).unwrap();
        (kind.depth, kind.across, kind.more) = ((UpTo(28), UpTo(28)), (UpTo(10), UpTo(10)), UpTo(0));
        let mut colony = Self::new(rules, 1);
        colony.mine().threat.next_in = Ticks::seconds(9000.0);
        colony.supply("mushroom", 60);
        colony
    }

    fn equip(&mut self, dwarves: usize, gear: &[&str]) {
        let (Site::Mine(mine), rules) = (&mut self.game.site, &self.rules.mine) else { unreachable!() };
        while mine.dwarves.len() < dwarves && mine.add_dwarf(mine.hearth, rules).is_some() {}
        for dwarf in &mut mine.dwarves {
            dwarf.gear.extend(gear.iter().map(|&good| (rules.gear[good].slot, good.into())));
            dwarf.is_enlisted = true;
        }
        mine.has_picked_squad = true;
    }

    /// Digs to the hint as a player would, and returns its cell.
    fn tunnel_in(&mut self) -> Cell {
        self.wait(1);
        let at = self.game.mine().unwrap().hints(&self.rules.mine).next().unwrap().at;
        let foot = self.cell(0, 0);
        let turn = Cell::new(foot.x, at.y);
        assert!(!self.mine().ground.is_seen(at) && self.mine().discovered() == 0);
        self.command(MineCommand::Mark(Tool::Dig, foot, turn));
        self.command(MineCommand::Mark(Tool::Dig, turn, at));
        assert!(self.until(240, |colony| colony.mine().is_joined(at)), "{:?}", self.hindrances());
        assert!(self.mine().discovered() == 1 && self.has_logged("found"));
        at
    }

    /// Returns whether the guards died.
    fn assault(&mut self) -> bool {
        let post = self.mine().raiders[0].post.unwrap().at;
        self.command(MineCommand::Rally(post));
        self.command(MineCommand::Alarm(true));
        let is_won = self.until(120, |colony| colony.mine().raiders.is_empty());
        self.command(MineCommand::Alarm(false));
        is_won
    }

    fn is_claimed_within(&mut self, seconds: u32) -> bool {
        self.until(seconds, |colony| colony.mine().discoveries[0].stage == DiscoveryStage::Claimed)
    }

    fn prop(&self) -> Cell {
        self.game.mine().unwrap().props(&self.rules.mine).next().unwrap().0
    }
}

#[test]
fn each_seed_hides_every_kind_within_sense_of_the_shaft() {
    for seed in 1..=3 {
        let MineTester { rules, game, .. } = MineTester::new(Rules::built_in(), seed);
        let mine = game.mine().unwrap();
        let is_near = |found: &&Discovery| (found.entrance.x - mine.gate.x).abs() <= 42;
        let near: BTreeSet<_> = mine.discoveries.iter().filter(is_near).map(|found| &found.kind).collect();
        assert!(near.len() > 12 && near.into_iter().eq(rules.mine.discoveries.keys()), "seed {seed}");
        assert!(mine.discoveries.iter().all(|found| !mine.ground.is_seen(found.entrance)));
        assert!(mine.ground.revealed_share() < 200 && mine.moving_water.is_empty());
    }
}

#[test]
fn the_seed_lays_out_the_biomes_that_the_index_leaves_open() {
    let rocks = |files: &Files, seed| -> Vec<Vec<Id>> {
        let rules = Rules::load(files).unwrap();
        let rows = generate::lay_out(&rules.mine.biomes, &mut GameRng::seed_from_u64(seed));
        rows.iter().map(|row| row.iter().map(|biome| biome.rock.clone()).collect()).collect()
    };
    let index = |text: &'static str| Files::with_files(&[("data/mine/index.json", text.as_bytes())]);
    let (open, fixed) = (index("{}"), index(r#"{"rows": ["pdhl", "scga"]}"#));
    assert!(rocks(&open, 1) == rocks(&open, 1) && rocks(&open, 1) != rocks(&open, 2));
    assert_eq!(rocks(&fixed, 1), rocks(&fixed, 2));
    let error = Rules::load(&index(r#"{"mixes": {"1": "pq"}}"#)).unwrap_err().to_string();
    assert!(error.contains("index.json: rows[0]: the key has no `q`"), "{error}");
}

#[test]
fn a_bad_stamp_is_named() {
    for (patch, cause) in [
        (r#"{"geode": {"stamp": ["   ", " x ", "   "]}}"#, "geode.stamp[1]: the key has no `x`"),
        (r#"{"geode": {"stamp": ["   ", " ..", "   "]}}"#, "geode.stamp[1]: the rim must be"),
        (r#"{"geode": {"key": {"q": {"guard": "imp"}}}}"#, "geode.key: no raider `imp`"),
    ] {
        let files = Files::with_files(&[("data/mine/discoveries.json", patch.as_bytes())]);
        let error = Rules::load(&files).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn unguarded_finds_are_opened_unasked() {
    type Gain = fn(&Mine, &MineRules) -> bool;
    let gains: [(&str, Gain); 5] = [
        ("camp", |mine, _| mine.tally.made.count("iron_pick") == 1 && mine.stockpiles.len() == 2),
        ("grove", |mine, _| {
            mine.plants.iter().any(|(&at, plant)| *plant.kind == *"towercap" && mine.is_in_reach(at))
        }),
        ("ruin", |mine, rules| mine.is_taught(Building::named("pump"), rules) && mine.dangers.len() == 1),
        ("survey", |mine, _| mine.ground.is_seen(mine.discoveries[0].entrance.moved(0, 40))),
        ("vault", |mine, _| mine.tally.made.count("dwarf_bar") == 3),
    ];
    for (id, gain) in gains {
        let mut colony = MineTester::beside(id);
        colony.equip(4, &["steel_pick"]);
        assert!(!gain(colony.game.mine().unwrap(), &colony.rules.mine), "{id}");
        colony.tunnel_in();
        assert!(
            colony.is_claimed_within(25) && gain(colony.game.mine().unwrap(), &colony.rules.mine),
            "{id}"
        );
        let is_dart = |event: &Event| {
            matches!(event, Event::Mine(MineEvent::DangerNear { kind: DangerKind::Darts, .. }))
        };
        assert_eq!(colony.news.iter().any(is_dart), id == "vault");
    }
}

#[test]
fn guarded_finds_wait_for_the_squad() {
    for (id, dwarves, ways) in [("gaol", 6, 0), ("crypt_gate", 4, 1), ("nest", 4, 0)] {
        let mut colony = MineTester::beside(id);
        colony.equip(4, &["iron_axe", "iron_pick"]);
        colony.tunnel_in();
        assert!(!colony.is_claimed_within(30), "{id}");
        assert!(colony.assault() && colony.is_claimed_within(60), "{id}");
        let mine = colony.game.mine().unwrap();
        assert_eq!((mine.dwarves.len(), mine.crypt_ways(&colony.rules.mine)), (dwarves, ways), "{id}");
    }
}

#[test]
fn the_tomb_wakes_only_when_a_dwarf_is_sent_to_it() {
    let mut colony = MineTester::beside("tomb");
    colony.tunnel_in();
    assert!(!colony.is_claimed_within(20) && colony.mine().raiders.is_empty());
    let name = colony.mine().dwarves[0].name;
    colony.command(MineCommand::Direct(name, colony.prop()));
    assert!(colony.is_claimed_within(40) && colony.mine().raiders.len() == 3);
}

#[test]
fn the_cistern_gives_up_its_chest_to_a_pump() {
    let mut colony = MineTester::beside("cistern");
    let entrance = colony.tunnel_in();
    assert!(!colony.is_claimed_within(20));
    let corner = colony.mine().discoveries[0].corner;
    let rim = corner.moved(if entrance.x < colony.prop().x { 6 } else { 10 }, 3);
    colony.mine().install(rim, Building::named("pump"));
    assert!(colony.is_claimed_within(60) && colony.mine().dwarves.len() == 4);
}

#[test]
fn the_water_over_the_magma_quenches_it() {
    let mut colony = MineTester::beside("magma");
    colony.equip(4, &["iron_pick"]);
    colony.tunnel_in();
    let corner = colony.mine().discoveries[0].corner;
    let plug = corner.moved(6, 3);
    colony.command(MineCommand::Mark(Tool::Dig, plug, plug));
    colony.command(MineCommand::Mark(Tool::Urgent, plug, plug));
    colony.wait(45);
    let mine = colony.mine();
    assert!(corner.moved(6, 7).span(corner.moved(13, 7)).all(|cell| mine.ground.is_solid(cell)));
    assert_eq!(mine.dwarves.len(), 4);
}

#[test]
fn the_warden_keeps_its_ore_from_all_but_a_squad_in_steel() {
    for (gear, wins) in
        [(&["dwarf_pick", "iron_axe"][..], false), (&["dwarf_pick", "steel_sword", "steel_mail"], true)]
    {
        let mut colony = MineTester::beside("lair");
        colony.equip(if wins { 12 } else { 4 }, gear);
        colony.tunnel_in();
        let ore = colony.mine().discoveries[0].corner.moved(4, 9);
        let refusal =
            |colony: &MineTester| colony.game.mine().unwrap().refusal((ore, Work::Dig), &colony.rules.mine);
        assert_eq!(refusal(&colony), Some(Blocker::Guarded));
        assert_eq!(colony.assault(), wins);
        colony.wait(1);
        assert_eq!(refusal(&colony).is_none(), wins);
        let is_struck = |kind| {
            colony.news.iter().any(|event| matches!(event, Event::Mine(MineEvent::DangerStruck { kind: struck, .. }) if *struck == kind))
        };
        assert!(
            !wins || [DangerKind::Rockfall, DangerKind::Quake, DangerKind::Beam].map(is_struck) == [true; 3]
        );
    }
}
