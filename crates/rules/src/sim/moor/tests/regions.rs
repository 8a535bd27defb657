//! Each region's land and rule, and a region that a mod brings.

use super::*;
use crate::bot::BotKind;
use crate::content::Files;
use crate::content::units::UpTo;

const BOG: &str = r#"{"burning_bog": {
    "act": 3, "land": {"water": 30},
    "props": {"cover": "peat_stack", "stand_tree": "pine", "tree": "oak", "rare_tree": "oak", "rocks": ["snag"]},
    "landmarks": ["stone_circle"], "fold": "sheepfold",
    "rule": {"wildfire": {"sheet": "effect/blaze", "smoulders": 1, "embers": 2, "reach": 0.5, "damage": 5,
                          "enemy_damage": 9, "light": {"radius": 2, "monster_speed": 90}}},
    "map": [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]],
    "sound": {"day": "fen_day", "night": "fen_night"}}}"#;
const PEAT: &str = r#"{"peat_stack": {
    "sheet": "prop/gorse", "cover": 1, "burns": {"lasts": 9, "spreads": 1, "remains": "prop/farmland/ash"}}}"#;

fn with_mod(regions: &str, props: &str) -> Result<Rules, String> {
    let files = [("data/moor/regions.json", regions.as_bytes()), ("data/moor/props.json", props.as_bytes())];
    Rules::load(&Files::with_files(&files)).map_err(|error| error.to_string())
}

fn enter(rules: &Rules, region: &str, seed: u64) -> Game {
    let outing = Outing { region: Some(region.into()), ..Outing::new(Place::Moor, seed, Difficulty::Normal) };
    Game::enter(rules, Hero::new(rules), outing)
}

impl MoorTester {
    fn in_region(region: &str, phase: Phase) -> Self {
        let mut trial = Self::at(phase).manual();
        trial.game.moor_mut().outing.region = Some(region.into());
        trial
    }

    fn in_thick_fog(phase: Phase) -> Self {
        let mut trial = Self::in_region("fen", phase);
        trial.rules.moor.regions.get_mut("fen").unwrap().rule.fog.as_mut().unwrap().share = UpTo(200);
        trial
    }

    /// A strip of wheat along x, from `from` tiles to `to`.
    fn sow(&mut self, from: i32, to: i32) {
        let clumps = (2 * from..=2 * to).map(|half| Prop::new("wheat", spot(f64::from(half) / 2.0, 0.0)));
        self.landscape(|layout| layout.props.extend(clumps));
    }

    fn set_fire(&mut self, at: Point) {
        self.game.moor_mut().ignite(at, Length::tiles(0.1), &self.rules.moor);
    }

    fn is_burning(&self) -> bool {
        !self.moor().region_state.blazes.is_empty()
    }
}

#[test]
fn every_region_has_cover_near_the_start_and_cages_that_can_be_reached() {
    let rules = Rules::built_in();
    for (region, seed) in rules.moor.regions.keys().flat_map(|id| (0..12).map(move |seed| (id, seed))) {
        let game = enter(&rules, region, seed);
        let (moor, start) = (game.moor(), game.moor().land.layout.start);
        assert!(moor.land.field.is_open(start) && moor.land.layout.camps.len() >= 8, "{region} {seed}");
        let cover = moor.land.nearest_cover(start).unwrap();
        assert!(cover.is_within(Length::tiles(6.0), start) && moor.land.is_cover(cover), "{region} {seed}");
        for cage in moor.fixtures.iter().filter(|fixture| fixture.kind == MoorFixtureKind::Cage) {
            let reach = rules.moor.monster.interactions.reach;
            let beside = moor.land.field.nearest_open(cage.at);
            assert!(beside.is_some_and(|at| at.is_within(reach, cage.at)), "{region} {seed}");
        }
    }
}

#[test]
fn fog_hides_the_monster_for_no_fury_until_a_flame_or_a_knight_comes_near() {
    let mut trial = MoorTester::in_thick_fog(Phase::Day);
    trial.dummy("swordsman", spot(4.0, 0.0));
    trial.play(&[], 4.0);
    assert_eq!((trial.moor().monster.hidden, trial.moor().monster.fury), (true, 100));
    let (mut by_flame, mut by_knight) = (trial, MoorTester::in_thick_fog(Phase::Day));
    by_flame.fixture(MoorFixtureKind::Brazier, spot(0.0, 2.0));
    by_knight.dummy("swordsman", spot(1.5, 0.0));
    for mut trial in [by_flame, by_knight] {
        trial.play(&[], 2.0);
        assert!(!trial.moor().monster.hidden);
    }
}

#[test]
fn fog_lies_on_part_of_the_fen_and_drifts() {
    let rules = Rules::built_in();
    let mut game = enter(&rules, "fen", 1);
    let mut fogged = |age| {
        game.moor_mut().age = age;
        let fog = game.moor().fog(&rules.moor).unwrap();
        Vec::from_iter((0..96 * 96).map(|index| fog.thickness(Point::at_corner(index % 96, index / 96)) > 0))
    };
    let (before, after) = (fogged(0), fogged(1200));
    assert!((25..55).contains(&(100 * before.iter().filter(|&&is_in| is_in).count() / before.len())));
    assert!(before.iter().zip(after).filter(|&(&before, after)| before != after).count() > 1500);
}

#[test]
fn a_knight_follows_tracks_into_cover_unless_a_road_has_broken_them() {
    for (region, has_road, is_found) in
        [("pinewood", false, true), ("pinewood", true, false), ("heath", false, false)]
    {
        let mut trial = MoorTester::in_region(region, Phase::Day);
        trial.plant("juniper", spot(9.0, 0.0));
        if has_road {
            trial.landscape(|layout| layout.corners[24 * 48 + 27..24 * 48 + 36].fill(Terrain::Dirt));
        }
        trial.play(&[Command::GoTo(spot(9.0, 0.0))], 6.0);
        assert!(trial.moor().monster.hidden);
        // He has no idea where it went.
        trial.game.moor_mut().last_seen = spot(-9.0, 0.0);
        trial.knight("swordsman", spot(0.0, 0.8));
        trial.play(&[], 9.0);
        assert_eq!(trial.health() < 200, is_found, "{region}, {has_road}");
    }
}

#[test]
fn snow_fills_the_tracks() {
    let mut trial = MoorTester::in_region("pinewood", Phase::Day);
    trial.play(&[Command::GoTo(spot(3.0, 0.0))], 3.0);
    assert!(trial.moor().region_state.tracks.len() > 4);
    trial.play(&[], 31.0);
    assert!(trial.moor().region_state.tracks.is_empty());
}

#[test]
fn fire_runs_along_a_field_hurts_both_sides_and_stops_at_a_lane() {
    let mut trial = MoorTester::in_region("farmland", Phase::Night);
    trial.sow(-3, 2);
    trial.sow(5, 6);
    let knight = trial.post(spot(-2.0, 0.0));
    assert!(
        trial.moor().land.is_cover(spot(0.0, 0.0)) && !trial.moor().is_lit(spot(-3.0, 1.0), &trial.rules)
    );
    trial.set_fire(spot(-3.0, 0.0));
    trial.play(&[], 3.0);
    assert!(trial.moor().is_lit(spot(-3.0, 1.0), &trial.rules) && trial.health() == 200);
    trial.play(&[], 12.0);
    assert!(trial.health() < 200 && trial.health_of(knight) < POST_HEALTH && !trial.is_burning());
    let mut loaded = crate::sim::reloaded(&trial.game);
    loaded.restore(&trial.rules);
    for land in [&trial.moor().land, &loaded.moor().land] {
        assert!(!land.is_cover(spot(0.0, 0.0)) && land.is_cover(spot(5.0, 0.0)));
    }
}

#[test]
fn the_ray_a_spilt_fire_and_a_fallen_torch_start_a_fire_but_only_on_the_farmland() {
    let starts: [fn(&mut MoorTester); 3] = [
        |trial| trial.play(&[Command::Power(Some(spot(3.0, 0.0)))], 1.0),
        |trial| {
            trial.fixture(MoorFixtureKind::Brazier, spot(1.0, 0.0));
            trial.play(&[Command::Use], 1.0);
        },
        |trial| {
            trial.dummy("torchbearer", spot(3.0, 1.0));
            trial.game.moor_mut().knights[0].body.health = 0;
            trial.play(&[], 0.1);
        },
    ];
    for ((index, start), region) in
        starts.into_iter().enumerate().flat_map(|start| [(start, "farmland"), (start, "heath")])
    {
        let mut trial = MoorTester::in_region(region, Phase::Night);
        trial.sow(2, 5);
        start(&mut trial);
        assert_eq!(trial.is_burning(), region == "farmland", "{index} {region}");
    }
}

#[test]
fn a_torchbearer_burns_the_wheat_that_the_monster_hides_in() {
    let mut trial = MoorTester::in_region("farmland", Phase::Day);
    trial.sow(0, 3);
    trial.play(&[], 1.0);
    trial.dummy("torchbearer", spot(3.0, 1.0));
    trial.play(&[], 1.0);
    assert!(!trial.is_burning());
    trial.game.moor_mut().knights[0].is_alerted = true;
    trial.play(&[], 1.0);
    assert!(trial.is_burning());
}

#[test]
fn the_skilled_bot_steps_out_of_a_burning_field() {
    let mut trial = MoorTester::in_region("farmland", Phase::Day);
    trial.sow(-3, 3);
    trial.set_fire(spot(-1.0, 0.0));
    for _ in 0..600 {
        let mut commands = Vec::new();
        BotKind::Skilled.command(&trial.game, &trial.rules, &mut commands);
        trial.play(&commands, 0.0);
    }
    assert!(!trial.moor().land.is_cover(spot(0.0, 0.0)));
    assert_eq!(trial.health(), 200);
}

#[test]
fn a_mod_adds_a_region_and_its_save_plays_on_without_the_mod() {
    let (modded, plain) = (with_mod(BOG, PEAT).unwrap(), Rules::built_in());
    let mut game = enter(&modded, "burning_bog", 3);
    let peat = game.moor().land.nearest_cover(game.moor().land.layout.start).unwrap();
    assert!(game.moor().land.layout.props.iter().any(|prop| prop.at == peat && &*prop.kind == "peat_stack"));
    game.moor_mut().ignite(peat, Length::tiles(0.1), &modded.moor);
    (0..200).for_each(|_| game.tick(&modded, &[], &mut Vec::new()));
    assert!(game.moor().region_state.blazes.len() > 1);

    let mut loaded = crate::sim::reloaded(&game);
    loaded.restore(&plain);
    (0..200).for_each(|_| loaded.tick(&plain, &[], &mut Vec::new()));
    assert!(loaded.moor().land.nearest_cover(peat).is_none());
    loaded.restore(&modded);
    assert!(loaded.moor().land.nearest_cover(peat).is_some());
}

#[test]
fn a_faulty_region_or_prop_is_named() {
    for (regions, props, cause) in [
        (r#"{"heath": null}"#, "{}", "the region `heath` must be there"),
        (r#"{"fen": {"props": {"tree": "yew"}}}"#, "{}", "no prop `yew`"),
        (r#"{"fen": {"props": {"cover": "oak"}}}"#, "{}", "fen.props.cover: `oak` gives no cover"),
        (r#"{"fen": {"props": {"rocks": []}}}"#, "{}", "fen.props.rocks: there must be"),
        (r#"{"fen": {"landmarks": []}}"#, "{}", "fen.landmarks: there must be"),
        (r#"{"fen": {"fold": "pen"}}"#, "{}", "no landmark `pen`"),
        (r#"{"fen": {"ground": "mud"}}"#, "{}", "fen.ground: `mud` has no file"),
        (r#"{"fen": {"rule": {"fog": {"banks": 0}}}}"#, "{}", "fen.rule.fog.banks: less than 2"),
        (r#"{"fen": {"rule": {"fog": {"status": "damp"}}}}"#, "{}", "no status `damp`"),
        (r#"{"farmland": {"fields": {"spacing": 0}}}"#, "{}", "farmland.fields.spacing: less than 6"),
        ("{}", r#"{"reeds": {"cover": 50}}"#, "reeds.cover: reaches more than 3 tiles"),
    ] {
        let error = with_mod(regions, props).err().unwrap_or_default();
        assert!(error.contains(cause), "{cause}: {error}");
    }
}
