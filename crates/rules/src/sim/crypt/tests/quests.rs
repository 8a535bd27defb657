//! Whole levels: that each can be finished, and what lasts from one to the next.

use rand::{RngExt, SeedableRng};
use rayon::prelude::*;

use super::*;
use crate::content::units::Length;
use crate::sim::items::{self, BAG_SIZE, InventoryCommand, ItemLocation};
use crate::sim::skirmish::Heading;
use crate::sim::{GameRng, Target};

/// Does the next thing that the quest asks, with the creatures out of the way. The walk is skipped, but only to
/// ground that is joined to the way in with the gates as they now stand, and the state is done by command.
fn take_step(game: &mut Game, rules: &Rules) -> Result<QuestGoal, String> {
    let (crypt, mut events) = (game.crypt_mut(), Vec::new());
    let (goal, target) = crypt.next_goal(&rules.crypt).ok_or("nothing is left that can be reached")?;
    let is_goal = |creature: &Creature| target == Target::Enemy(creature.id);
    crypt.floor.creatures.retain(|creature| creature.is_boss(&rules.crypt) || is_goal(creature));
    crypt
        .floor
        .creatures
        .iter_mut()
        .filter(|creature| is_goal(creature))
        .for_each(|goal| goal.body.health = 1);
    let at = crypt.position_of(target).ok_or("the goal is nowhere")?;
    let beside = [(1, 0), (-1, 0), (0, 1), (0, -1), (0, 0)].map(|(x, y)| at + Point::at_corner(x, y));
    let stand =
        beside.into_iter().find(|&spot| crypt.floor.field.is_open(spot) && crypt.floor.is_in_sight(spot, at));
    let stand = stand.ok_or(format!("{goal:?} has no open ground beside it"))?;
    (crypt.monster.body.at, crypt.monster.body.health) = (stand, 200);

    game.tick_rules(rules, &[Command::Approach(target)], &mut events);
    for _ in 0..45 {
        game.tick_rules(rules, &[], &mut events);
        while game.crypt().cutscene.is_some() {
            game.tick_rules(rules, &[], &mut events);
        }
    }
    Ok(goal)
}

fn finish(game: &mut Game, rules: &Rules) -> Result<Vec<QuestGoal>, String> {
    let mut steps = Vec::new();
    while !game.crypt().is_over() && steps.len() < 60 {
        steps.push(take_step(game, rules)?);
    }
    if game.crypt().was_won() { Ok(steps) } else { Err(format!("not won after {steps:?}")) }
}

fn rules_with_quick_shrines() -> Rules {
    let mut rules = Rules::built_in();
    rules.crypt.quests.shrine_takes = Ticks(10);
    rules
}

#[test]
fn a_thousand_seeds_can_each_be_finished() {
    let rules = rules_with_quick_shrines();
    let themes = Vec::from_iter(rules.crypt.themes.ids());
    let solve = |seed| {
        let (outing, mut hero) = (Outing::new(Place::Crypt, seed, Difficulty::Normal), Hero::new(&rules));
        hero.give_any_abilities(&rules, &mut GameRng::seed_from_u64(seed));
        let crypt = Crypt::with_quest(&rules, &hero, outing, |quest| {
            (quest.theme, quest.is_guarded) = (themes[seed as usize % themes.len()].clone(), seed % 3 == 0);
        });
        let mut game = Game { ticks: 0, hero, site: Site::Crypt(crypt.into()), home: None, campaign: None };
        finish(&mut game, &rules).unwrap_or_else(|why| panic!("seed {seed}: {why}"))
    };
    let all: Vec<_> = (1..=1000).into_par_iter().map(solve).collect();
    for goal in [
        QuestGoal::Key,
        QuestGoal::Gate,
        QuestGoal::Boss,
        QuestGoal::Relic,
        QuestGoal::Cage,
        QuestGoal::Shrine,
    ] {
        assert!(all.iter().filter(|steps| steps.contains(&goal)).count() > 150, "{goal:?}");
    }
}

#[test]
fn a_gate_bars_the_lair_until_its_key_is_found() {
    let mut rules = Rules::built_in();
    rules.crypt.quests.key_chance.0 = 100;
    let mut game = enter(&rules, 1, Some(QuestKind::Slay));
    let boss = game.crypt().boss(&rules.crypt).unwrap().id;
    let mut events = Vec::new();
    game.tick(&rules, &[Command::Approach(Target::Enemy(boss))], &mut events);
    assert!(events.contains(&Event::Refused(Refusal::NoWay)));
    let steps = finish(&mut game, &rules).unwrap();
    assert!(
        [QuestGoal::Key, QuestGoal::Gate, QuestGoal::Boss, QuestGoal::Exit]
            .map(|goal| steps.iter().position(|&step| step == goal).unwrap())
            .is_sorted(),
        "{steps:?}"
    );
}

#[test]
fn a_descent_meets_every_boss_and_its_floors_stay_as_they_were_left() {
    let rules = Rules::built_in();
    for seed in 1..=10 {
        let mut game = enter(&rules, seed, Some(QuestKind::Descent));
        while take_step(&mut game, &rules).unwrap() != QuestGoal::Stairs {}
        let left = serde_json::json!([&game.crypt().above[0].level, &game.crypt().above[0].piles]);
        let (stairs, _) = game
            .crypt()
            .floor
            .numbered_fixtures()
            .find(|(_, fixture)| fixture.kind == CryptFixtureKind::StairsUp)
            .unwrap();
        game.tick(&rules, &[Command::Approach(Target::Fixture(stairs))], &mut Vec::new());
        (0..60).for_each(|_| game.tick(&rules, &[], &mut Vec::new()));
        let floor = &game.crypt().floor;
        assert_eq!((game.crypt().depth(), serde_json::json!([&floor.level, &floor.piles])), (0, left));
        assert!(
            floor
                .fixtures
                .iter()
                .all(|fixture| fixture.done || !matches!(fixture.kind, CryptFixtureKind::Gate(_)))
        );
        let steps = finish(&mut game, &rules).unwrap();
        assert!(steps.iter().filter(|&&goal| goal == QuestGoal::Boss).count() >= 3, "{steps:?}");
    }
}

#[test]
fn a_descent_goes_on_past_its_ways_out_and_scores_each_floor() {
    let rules = Rules::built_in();
    let (mut game, mut themes) = (enter(&rules, 3, Some(QuestKind::Descent)), BTreeSet::new());
    while game.crypt().depth() < 20 {
        let (depth, score) = (game.crypt().depth(), game.crypt().tally.score);
        themes.insert(game.crypt().floor.level.theme.clone());
        while game.crypt().depth() == depth {
            let portals = game
                .crypt_mut()
                .floor
                .fixtures
                .iter_mut()
                .filter(|fixture| fixture.kind == CryptFixtureKind::Portal);
            portals.for_each(|portal| portal.done = true);
            take_step(&mut game, &rules).unwrap();
            game.crypt_mut().floor.creatures.iter_mut().for_each(|creature| creature.cooldown = Ticks(600));
        }
        assert!(game.crypt().tally.score > score && game.crypt().floor.base_level == depth as i32 + 2);
    }
    assert!(themes.len() == 5 && game.crypt().above.len() < 10);
}

#[test]
fn a_finished_quest_pays_even_into_a_full_bag_and_offers_three_others() {
    let rules = rules_with_quick_shrines();
    let mut game = enter(&rules, 2, Some(QuestKind::Rescue));
    for _ in 0..BAG_SIZE {
        game.hero.receive(items::plain(&rules.items, "mace", 1).unwrap(), &mut Default::default(), MIDDLE);
    }
    finish(&mut game, &rules).unwrap();
    let CryptStage::Won(report) = game.crypt().stage.clone() else { panic!("not won") };
    assert!(game.hero.gold >= report.gold && report.gold > 0 && report.score > 0);
    assert!(report.offer.len() == 3 && report.offer.iter().all(|quest| quest.kind != QuestKind::Rescue));
    game.tick(&rules, &[Command::Choose(2)], &mut Vec::new());
    let crypt = game.crypt();
    assert_eq!((&crypt.stage, &crypt.quest), (&CryptStage::Playing, &report.offer[2]));
    assert!(crypt.floor.piles.items_at(crypt.floor.level.rooms[0].centre).contains(&report.reward.unwrap()));
}

fn any_command(crypt: &Crypt, rules: &Rules, rng: &mut GameRng) -> Command {
    let heading = Heading::from_degrees(rng.random_range(0..360));
    let (at, index) = (crypt.monster.body.at + heading.times(Length::tiles(6.0)), rng.random_range(0..40));
    let onward = crypt.next_goal(&rules.crypt).map_or(Command::Halt, |(_, target)| Command::Approach(target));
    let handling = [
        InventoryCommand::TakeAll,
        InventoryCommand::Lift(ItemLocation::Bag(index % 3)),
        InventoryCommand::Use(ItemLocation::Bag(index)),
        InventoryCommand::Drink,
    ];
    let mut commands = vec![onward; 8];
    commands.extend([
        Command::Steer(heading),
        Command::GoTo(at),
        Command::Strike(None),
        Command::Power(Some(at)),
        Command::Use,
    ]);
    commands.extend([
        Command::ShutEye(index < 9),
        Command::Browse(index < 9),
        Command::Browse(false),
        Command::Choose(index),
    ]);
    commands.extend(
        [Target::Fixture(FixtureId(index * 40)), Target::Enemy(EnemyId(index as u32)), Target::Pile(-1, 900)]
            .map(Command::Approach),
    );
    commands.extend(handling.map(Command::Inventory));
    commands[rng.random_range(0..commands.len())]
}

#[test]
fn under_any_commands_nobody_enters_a_wall_and_a_saved_game_goes_on_the_same() {
    let mut rules = Rules::built_in();
    rules.difficulties.normal.damage.0 = 5;
    for seed in 0..3 {
        let (mut game, mut rng) = (enter(&rules, seed, None), GameRng::seed_from_u64(seed));
        for _ in 0..8 {
            let mut loaded = crate::sim::reloaded(&game);
            loaded.restore(&rules);
            for tick in 0..600 {
                let command = (tick % 20 == 0).then(|| any_command(game.crypt(), &rules, &mut rng));
                for game in [&mut game, &mut loaded] {
                    game.tick(&rules, command.as_slice(), &mut Vec::new());
                }
                let floor = &game.crypt().floor;
                let mut bodies = floor
                    .creatures
                    .iter()
                    .map(|creature| &creature.body)
                    .chain(game.monster().map(|monster| &monster.body));
                assert!(bodies.all(|body| floor.field.footing(body.at).bears()), "seed {seed}");
            }
            assert_eq!(game.digest().to_string(), loaded.digest().to_string(), "seed {seed}");
        }
    }
}
