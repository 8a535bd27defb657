//! The village's rules, tried through the same commands as a player's.

use std::sync::LazyLock;

use rand::RngExt;

use super::*;
use crate::bot::BotKind;

use crate::sim::items::ItemLocation;
use crate::sim::{Difficulty, Game, Site};

static RULES: LazyLock<Rules> = LazyLock::new(Rules::built_in);

struct Stay(Game);

impl Stay {
    fn new(seed: u64) -> Self {
        Self(Game::enter(&RULES, Hero::new(&RULES), Outing::new(Place::Village, seed, Difficulty::Normal)))
    }

    fn village(&mut self) -> &mut Village {
        let Site::Village(village) = &mut self.0.site else { panic!("not in the village") };
        village
    }

    /// Gives the order, and waits until the monster stands still.
    fn run(&mut self, command: VillageCommand) {
        self.0.tick(&RULES, &[Command::VillageCommand(command)], &mut Vec::new());
        while self.0.village().is_some_and(|village| village.monster.is_walking()) {
            self.0.tick(&RULES, &[], &mut Vec::new());
        }
    }

    fn try_spot(&mut self, scene: &str, mark: &str) {
        let target = self.go_near(scene, mark);
        self.run(VillageCommand::Visit(target));
    }

    fn use_on(&mut self, thing: &str, scene: &str, mark: &str) {
        let (target, things) = (self.go_near(scene, mark), &RULES.village.things);
        self.run(VillageCommand::Use(things.iter().position(|one| *one.id == *thing).unwrap(), target));
    }

    fn stand_at(&mut self, scene: &str, mark: &str) {
        self.run(VillageCommand::Leave);
        self.village().enter(&(scene.into(), mark.into()), &RULES.village);
    }

    fn choose(&mut self, answer: usize) {
        self.0.tick(&RULES, &[Command::Choose(answer)], &mut Vec::new());
    }

    fn talk(&mut self) -> Dialogue {
        let Activity::Talking(talk) = &self.village().activity else { panic!("nobody is talking") };
        talk.clone()
    }

    /// Walks to a hotspot's scene.
    fn go_near(&mut self, scene: &str, mark: &str) -> VillageTarget {
        self.run(VillageCommand::Leave);
        while let Some(exit) = RULES.village.exit_toward(&self.village().scene, &scene.into()) {
            self.run(VillageCommand::Visit(VillageTarget::Spot(exit)));
        }
        let index = RULES.village.scenes[scene].spots.iter().position(|spot| *spot.mark == *mark);
        VillageTarget::Spot(index.unwrap())
    }

    fn has(&mut self, flag: &str) -> bool {
        self.village().flags.contains(flag)
    }
}

#[test]
fn from_anywhere_every_exit_hotspot_and_resident_is_reached_without_leaving_the_map() {
    let mut rng = GameRng::seed_from_u64(1);
    for (name, scene_rules) in &RULES.village.scenes {
        let stops = RULES.village.residents.values().flatten().filter(|stop| stop.at.0 == *name);
        let marks = scene_rules.spots.iter().map(|spot| &spot.mark).chain(stops.map(|stop| &stop.at.1));
        let runs: Vec<_> = scene_rules.walk.runs().collect();
        for mark in marks {
            let goal = scene_rules.stand(mark);
            assert!(steps(goal, scene_rules.marks[mark].stand()) <= 12, "{name}: {mark} is off the map");
            for _ in 0..12 {
                let ((left, y), length) = runs[rng.random_range(0..runs.len())];
                let start = (left + rng.random_range(0..length), y);
                let mut walker = Walker::new(start);
                walker.go_to(goal, &scene_rules.walk);
                // So slow that it treads on every pixel of its way.
                while walker.is_walking() {
                    walker.tick(30, &scene_rules.walk);
                    assert!(scene_rules.walk.scale(walker.at()) > 0, "{name}: from {start:?} to {mark}");
                }
                assert_eq!(walker.at(), goal, "{name}: from {start:?} to {mark}");
            }
        }
    }
}

#[test]
fn the_skilled_bot_sees_every_scene_talks_to_everybody_and_solves_every_puzzle() {
    for seed in 1..=3 {
        let mut stay = Stay::new(seed);
        BotKind::Skilled.play(&mut stay.0, &RULES, 60 * 300);
        assert_eq!((stay.village().visited.len(), stay.village().met.len()), (8, 6));
        assert!(stay.village().goal(&RULES.village) == Some((10, 10)) && stay.0.outcome().unwrap().won);
    }
}

#[test]
fn a_double_click_buys_one_thing() {
    let mut stay = Stay::new(1);
    stay.village().activity = Activity::At(Counter::Shop);
    stay.0.hero.gold = 5000;
    let purses = [(); 2].map(|()| {
        stay.run(VillageCommand::Deal(Transaction::Buy(0)));
        stay.0.hero.gold
    });
    assert!(purses[0] < 5000 && purses[1] == purses[0], "{purses:?}");
}

#[test]
fn a_double_click_takes_one_thing_from_the_stash_or_from_what_was_sold() {
    type Deal = fn(usize) -> Transaction;
    for (give, take) in
        [(Transaction::Store as Deal, Transaction::Fetch as Deal), (Transaction::Sell, Transaction::BuyBack)]
    {
        let mut stay = Stay::new(1);
        stay.village().activity = Activity::At(give(0).counter());
        (0..8).for_each(|slot| _ = stay.0.hero.hand_over(slot));
        for (slot, base) in ["axe", "mace", "spear"].into_iter().enumerate() {
            let item = crate::sim::items::plain(&RULES.items, base, 1).unwrap();
            stay.0.hero.receive(item, &mut Piles::default(), HEAP);
            assert!(stay.0.hero.inventory().item_at(ItemLocation::Bag(slot), &[]).is_some());
        }
        (0..3).map(give).chain([take(0), take(0)]).for_each(|deal| stay.run(VillageCommand::Deal(deal)));
        assert_eq!(stay.0.hero.inventory().carried().count(), 1);
    }
}

#[test]
fn deals_are_undone_in_turn_until_the_counter_is_left_or_dice_are_rolled() {
    let (mut stay, spot) = (Stay::new(1), ItemLocation::Bag(0));
    let mut rng = GameRng::seed_from_u64(1);
    let mut finds = std::iter::repeat_with(|| crate::sim::items::roll_magic(&RULES.items, 12, 0, &mut rng));
    stay.0.hero.hand_over(0);
    stay.0.hero.receive(finds.find(Item::can_be_tempered).unwrap(), &mut Piles::default(), HEAP);
    stay.0.hero.gold = 50_000;
    stay.village().found.extend(Counter::ALL);
    let state =
        |stay: &Stay| serde_json::to_string(&(&stay.0.hero, &stay.0.village().unwrap().shops)).unwrap();
    let root = RULES.village.skills.iter().position(|skill| skill.needs.is_none()).unwrap();
    let visits: [&[Transaction]; 4] = [
        &[Transaction::Buy(5), Transaction::Sell(0), Transaction::BuyBack(0)],
        &[Transaction::Temper(spot), Transaction::Temper(spot)],
        &[Transaction::Store(0), Transaction::Fetch(0)],
        &[Transaction::Learn(root), Transaction::Refund],
    ];
    for deals in visits {
        let (counter, mut before) = (deals[0].counter(), Vec::new());
        stay.run(VillageCommand::Shortcut(counter));
        for &deal in deals {
            before.push(state(&stay));
            stay.run(VillageCommand::Deal(deal));
            assert_ne!(before.last(), Some(&state(&stay)), "{deal:?}");
        }
        while let Some(expected) = before.pop() {
            stay.run(VillageCommand::Deal(Transaction::Undo(counter)));
            assert_eq!(state(&stay), expected, "{counter:?}");
        }
    }
    let reroll = VillageCommand::Deal(Transaction::Reroll { spot, affix: 0 });
    for point_of_no_return in [VillageCommand::Leave, VillageCommand::Shortcut(Counter::Shop), reroll] {
        let smith = VillageCommand::Shortcut(Counter::Smith);
        let temper = VillageCommand::Deal(Transaction::Temper(spot));
        [smith, temper, point_of_no_return, smith].into_iter().for_each(|command| stay.run(command));
        let before = state(&stay);
        stay.run(VillageCommand::Deal(Transaction::Undo(Counter::Smith)));
        assert_eq!(state(&stay), before, "{point_of_no_return:?}");
    }
}

#[test]
fn no_run_of_deals_makes_gold() {
    for seed in 0..40 {
        let (mut stay, mut rng) = (Stay::new(seed), GameRng::seed_from_u64(seed));
        // What the monster sets out with is sold first, since selling that is honest gain.
        stay.village().activity = Activity::At(Counter::Shop);
        (0..8).for_each(|slot| stay.run(VillageCommand::Deal(Transaction::Sell(slot))));
        let (purse, mut transactions) = (5000, 0);
        stay.0.hero.gold = purse;
        for _ in 0..400 {
            let (index, before) = (rng.random_range(0..6), stay.0.hero.gold);
            let on_shelf = rng.random_range(0..stay.village().shops.stock.len());
            let choices = [
                Transaction::Buy(on_shelf),
                Transaction::Sell(index),
                Transaction::BuyBack(index),
                Transaction::Undo(Counter::Shop),
                Transaction::Temper(ItemLocation::Bag(index)),
                Transaction::Reroll { spot: ItemLocation::Bag(index), affix: index % 3 },
            ];
            let transaction = choices[rng.random_range(0..choices.len())];
            stay.village().activity = Activity::At(transaction.counter());
            stay.run(VillageCommand::Deal(transaction));
            transactions += usize::from(stay.0.hero.gold != before);
            assert!((0..=purse).contains(&stay.0.hero.gold), "seed {seed}: {transaction:?}");
        }
        assert!(transactions > 20, "seed {seed}: only {transactions} deals");
    }
}

#[test]
fn the_smith_rerolls_one_affix_at_a_rising_price() {
    let (mut stay, mut rng, spot) = (Stay::new(1), GameRng::seed_from_u64(1), ItemLocation::Bag(0));
    let mut finds = std::iter::repeat_with(|| crate::sim::items::roll_magic(&RULES.items, 12, 0, &mut rng));
    let rare = finds.find(|item| item.affixes.len() == 3 && item.can_be_tempered()).unwrap();
    stay.0.hero.hand_over(0);
    stay.0.hero.receive(rare, &mut Piles::default(), HEAP);
    stay.0.hero.temper(spot, RULES.village.tuning.temper.0);
    (stay.0.hero.gold, stay.village().activity) = (100_000, Activity::At(Counter::Smith));
    let mut last_price = 0;
    for affix in [0, 1, 2, 1, 1, 0, 2, 2, 3] {
        let state =
            |stay: &Stay| (stay.0.hero.inventory().item_at(spot, &[]).unwrap().clone(), stay.0.hero.gold);
        let (before, purse) = state(&stay);
        stay.run(VillageCommand::Deal(Transaction::Reroll { spot, affix }));
        let (after, left) = state(&stay);
        for (index, (old, new)) in before.affixes.iter().zip(&after.affixes).enumerate() {
            assert!(old.place == new.place && if index == affix { old.id != new.id } else { old == new });
        }
        assert!(if affix < 3 { purse - left > last_price } else { purse == left });
        last_price = purse - left;
        let mut loaded = crate::sim::reloaded(&after);
        assert!(loaded.restore(&RULES) && loaded == after && after.tempers == 1);
    }
}

#[test]
fn the_dovecote_lets_in_only_a_monster_that_is_far_away() {
    let mut stay = Stay::new(1);
    stay.try_spot("street", "dovecote");
    assert!(!stay.has("dovecote_opened"));
    stay.run(VillageCommand::Leave);
    stay.run(VillageCommand::WalkTo(RULES.village.scenes["street"].stand("to_hill")));
    stay.try_spot("street", "dovecote");
    assert!(stay.has("dovecote_opened"));
}

#[test]
fn marking_the_barrels_pays_once() {
    let mut stay = Stay::new(1);
    let before = stay.0.hero.gold;
    for _ in 0..2 {
        stay.village().flags.extend(["charcoal", "sentry_fed", "heard_of_mark"].map(Into::into));
        stay.use_on("charcoal", "causeway", "barrels");
    }
    assert_eq!(stay.0.hero.gold, before + 150);
}

#[test]
fn the_kegs_open_in_the_order_of_the_rhyme() {
    let mut stay = Stay::new(1);
    ["keg_eye", "keg_lamp", "keg_moon", "keg_lamp"].into_iter().for_each(|keg| stay.try_spot("tavern", keg));
    let purse = RULES.village.tuning.free_play_gold.0;
    assert!(
        purse > 0 && stay.0.hero.gold == purse && !stay.village().shows_prop("panel_open", &RULES.village)
    );
    (0..2).for_each(|_| {
        ["keg_eye", "keg_moon", "keg_lamp"].into_iter().for_each(|keg| stay.try_spot("tavern", keg))
    });
    assert!(stay.0.hero.gold == purse + 120 && stay.village().shows_prop("panel_open", &RULES.village));
}

#[test]
fn the_strap_mends_the_bellows() {
    let mut stay = Stay::new(1);
    stay.try_spot("smithy", "bellows");
    assert!(!stay.has("bellows_mended"));
    stay.use_on("spoon", "hill", "strap");
    assert!(!stay.has("strap"), "the spoon is not carried");
    stay.try_spot("tavern", "spoon");
    stay.use_on("spoon", "smithy", "bellows");
    assert!(stay.talk().line.starts_with("say.no_use") && stay.has("spoon"));
    stay.use_on("spoon", "hill", "strap");
    stay.use_on("strap", "smithy", "bellows");
    assert!(stay.has("bellows_mended") && !stay.has("strap") && !stay.has("spoon"));
}

#[test]
fn the_bell_is_lifted_and_hung_only_from_where_the_monster_looks_large() {
    let mut stay = Stay::new(1);
    stay.try_spot("tavern", "spoon");
    for (thing, scene, mark, small_at, flag) in [
        ("spoon", "causeway", "bell", "bell", "took_bell"),
        ("bell", "street", "chapel", "chapel", "bell_hung"),
    ] {
        for from in [small_at, "front"] {
            stay.stand_at(scene, from);
            stay.use_on(thing, scene, mark);
            assert_eq!(stay.has(flag), from == "front", "{flag}");
        }
    }
}

#[test]
fn the_undercroft_needs_its_key_and_a_light_and_its_stone_answers_one_knock_of_all() {
    let mut stay = Stay::new(1);
    stay.try_spot("chapel", "to_undercroft");
    assert_eq!(&*stay.village().scene, "chapel");
    stay.village().flags.extend(["key", "glow_jar"].map(Id::from));
    stay.use_on("key", "chapel", "to_undercroft");
    stay.try_spot("undercroft", "niche");
    assert!(&*stay.village().scene == "undercroft" && !stay.has("saw_niche"));
    stay.use_on("glow_jar", "undercroft", "bracket");
    let mut opened = Vec::new();
    for knocks in (0..27).map(|all| [all / 9, all / 3 % 3, all % 3]) {
        stay.try_spot("undercroft", "niche");
        knocks.into_iter().for_each(|knock| stay.choose(knock));
        opened.extend(stay.village().flags.remove("niche_opened").then_some(knocks));
    }
    assert_eq!(opened, [[0, 1, 1]]);
}

#[test]
fn hints_lead_to_a_puzzle_and_then_grow_plainer() {
    let mut stay = Stay::new(1);
    stay.run(VillageCommand::Hint);
    assert_eq!(&*stay.talk().line, "thread.bellows.lead");
    stay.try_spot("smithy", "bellows");
    let hints = [(); 3].map(|()| {
        [VillageCommand::Leave, VillageCommand::Hint].into_iter().for_each(|command| stay.run(command));
        stay.choose(0);
        stay.talk().line
    });
    assert_eq!(hints, [1, 2, 2].map(|hint| Id::from(format!("thread.bellows.1.hint.{hint}"))));
}

#[test]
fn a_talk_returns_to_its_topics_without_those_that_are_used_up() {
    let mut stay = Stay::new(1);
    let snick = stay.village().residents.iter().position(|one| *one.id == *"snick").unwrap();
    stay.run(VillageCommand::Visit(VillageTarget::Resident(snick)));
    let mut topics = stay.talk().answers;
    let asked = topics.iter().position(|(line, _)| **line == *"ask.mother.snick").unwrap();
    stay.choose(asked);
    topics.remove(asked);
    assert!(topics.len() > 2 && stay.talk().answers == topics);
}

#[test]
fn each_secret_is_found_by_walking_behind_something() {
    for (name, scene_rules) in &RULES.village.scenes {
        let Some(secret) = scene_rules.spots.iter().find(|spot| spot.secret) else { continue };
        let mut stay = Stay::new(1);
        stay.village().enter(&(name.clone(), scene_rules.spots[0].mark.clone()), &RULES.village);
        stay.run(VillageCommand::WalkTo(scene_rules.stand(&secret.mark)));
        assert!(stay.has(&format!("found_{}", secret.mark)), "{name}");
    }
}

#[test]
fn skills_are_learnt_in_order_and_refunded_whole() {
    let mut stay = Stay::new(1);
    stay.run(VillageCommand::Shortcut(Counter::Trainer));
    assert_eq!(stay.village().activity, Activity::Idle);
    stay.try_spot("hill", "dummy");
    for (skill, known) in [(2, 0), (0, 1), (2, 1)] {
        stay.run(VillageCommand::Deal(Transaction::Learn(skill)));
        assert_eq!(stay.0.hero.skills().len(), known);
    }
    stay.try_spot("street", "well");
    [
        VillageCommand::Leave,
        VillageCommand::Shortcut(Counter::Trainer),
        VillageCommand::Deal(Transaction::Refund),
    ]
    .into_iter()
    .for_each(|command| stay.run(command));
    assert_eq!((stay.0.hero.skills().len(), stay.0.hero.skill_points()), (0, 1));
}

#[test]
fn a_fork_allows_one_side_and_a_taught_ability_is_at_hand_until_it_is_refunded() {
    let mut stay = Stay::new(1);
    stay.try_spot("hill", "dummy");
    stay.0.hero.gain_experience(i32::MAX);
    for id in ["gore", "heavy_hand", "follow_through", "gore", "left_hook", "windmill", "shockwave"] {
        stay.run(VillageCommand::Deal(Transaction::Learn(
            RULES.village.skills.iter().position(|skill| *skill.id == *id).unwrap(),
        )));
    }
    let hero = &stay.0.hero;
    assert_eq!(
        (hero.skills().len(), hero.knows("shockwave"), hero.ability(0)),
        (5, false, Some(&"gore".into()))
    );
    assert!(3 * (hero.skills().len() + hero.skill_points()) < RULES.village.skills.len() * 5 / 4);
    stay.run(VillageCommand::Deal(Transaction::Refund));
    assert_eq!(stay.0.hero.ability(0), None);
}

#[test]
fn a_lost_outing_ends_in_bed_and_the_neighbours_know() {
    let mut stay = Stay::new(1);
    stay.try_spot("street", "board");
    let stock = stay.village().shops.stock.clone();
    stay.run(VillageCommand::Deal(Transaction::SetOut(0)));
    BotKind::Idle.play(&mut stay.0, &RULES, 60 * 600);
    stay.0.tick(&RULES, &[Command::GoHome], &mut Vec::new());
    assert!(stay.has("just_fell") && &*stay.village().scene == "lair");
    assert_ne!(stay.village().shops.stock, stock);
}
