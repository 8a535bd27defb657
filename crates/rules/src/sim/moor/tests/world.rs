use rand::RngExt;

use super::*;
use crate::sim::Target;
use crate::sim::skirmish::{Footing, MoveOrder};

fn enter(rules: &Rules, seed: u64) -> Game {
    Game::enter(rules, Hero::new(rules), Outing::new(Place::Moor, seed, Difficulty::Normal))
}

#[test]
fn every_moor_has_room_cover_and_camps_that_can_be_reached() {
    let rules = Rules::built_in();
    for seed in 0..60 {
        let moor = enter(&rules, seed).moor().clone();
        let (layout, field) = (&moor.land.layout, &moor.land.field);
        assert!(field.is_open(layout.start) && !field.is_wet(layout.start), "seed {seed}");
        assert!(layout.camps.len() >= 8, "seed {seed} has {} camps", layout.camps.len());
        assert!(Terrain::ALL.iter().all(|terrain| layout.corners.contains(terrain)), "seed {seed}");
        let cover = moor.land.nearest_cover(layout.start).unwrap();
        assert!(cover.is_within(Length::tiles(6.0), layout.start), "seed {seed}");
        for cage in moor.fixtures.iter().filter(|fixture| fixture.kind == MoorFixtureKind::Cage) {
            let beside = field.nearest_open(cage.at);
            assert!(
                beside.is_some_and(|at| at.is_within(rules.moor.monster.interactions.reach, cage.at)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn the_monster_finds_its_way_to_any_camp() {
    let mut rules = Rules::built_in();
    (rules.moor.enemies.max_knights.0, rules.moor.hunt.day) = (0, Ticks(u32::MAX));
    rules.moor.monster.day_speed = rules.moor.monster.night_speed;
    for seed in 0..6 {
        let mut game = enter(&rules, seed);
        for camp in game.moor().land.layout.camps.clone() {
            game.tick(&rules, &[Command::GoTo(camp)], &mut Vec::new());
            for _ in 0..4000 {
                game.tick(&rules, &[], &mut Vec::new());
                if game.moor().monster.order == MoveOrder::None {
                    break;
                }
            }
            assert!(game.moor().monster.body.at.is_within(Length::tiles(1.2), camp), "seed {seed}, {camp:?}");
        }
    }
}

fn any_command(game: &Game, rng: &mut GameRng) -> Command {
    let at = game.moor().monster.body.at
        + Point::new(rng.random_range(-40_000..40_000), rng.random_range(-40_000..40_000));
    let knight = EnemyId(rng.random_range(0..200));
    match rng.random_range(0..14) {
        0 => Command::Steer(Heading::from_degrees(rng.random_range(0..360))),
        1 => Command::GoTo(at),
        2 => Command::Approach(Target::Enemy(knight)),
        3 => Command::Strike(Some(at)),
        4 => Command::Power(Some(at)),
        5 => Command::Look(Some(at)),
        6 => Command::Mark(knight),
        7 => Command::ShutEye(rng.random_ratio(1, 4)),
        8 => Command::Choose(rng.random_range(0..5)),
        9 => Command::Use,
        10 => Command::Dodge(Some(at)),
        11 | 12 => Command::Ability(rng.random_range(0..3), Some(at)),
        _ => Command::Halt,
    }
}

#[test]
fn under_any_commands_nobody_leaves_the_ground_and_a_saved_game_goes_on_the_same() {
    let mut rules = Rules::built_in();
    rules.difficulties.normal.damage.0 = 5;
    for seed in 0..3 {
        let (mut game, mut rng) = (enter(&rules, seed), GameRng::seed_from_u64(seed));
        let mut reloaded = game.clone();
        for tick in 0..9000 {
            let commands: Vec<_> =
                rng.random_ratio(1, 12).then(|| any_command(&game, &mut rng)).into_iter().collect();
            game.tick(&rules, &commands, &mut Vec::new());
            reloaded.tick(&rules, &commands, &mut Vec::new());
            if tick % 997 == 0 {
                reloaded = crate::sim::reloaded(&reloaded);
                reloaded.restore(&rules);
            }
            let moor = game.moor();
            let walker = Some(&moor.monster.body).filter(|_| !moor.monster.is_in_the_air());
            let mut bodies = moor.knights.iter().map(|knight| &knight.body).chain(walker);
            assert!(
                bodies.all(|body| moor.land.field.footing(body.at) != Footing::None),
                "seed {seed}, tick {tick}"
            );
        }
        assert_eq!(game.digest().to_string(), reloaded.digest().to_string());
    }
}
