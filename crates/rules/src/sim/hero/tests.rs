//! What stats, levels and potions come to.

use rand::SeedableRng;

use super::combat::Damage;
use super::*;
use crate::content::effect::Element;
use crate::content::item::TOP_LEVEL;
use crate::sim::GameRng;
use crate::sim::items::{
    InventoryChange, InventoryCommand, InventoryRefusal, ItemLocation, Piles, plain, roll,
};

fn whole(damage: Damage) -> i32 {
    damage.physical + damage.fire + damage.ice + damage.poison
}

fn hero_with(stats: &[(Stat, i32)]) -> Hero {
    let mut hero = Hero::new(&Rules::built_in());
    stats.iter().for_each(|&(stat, amount)| hero.boost(stat, amount));
    hero
}

/// Of a thousand blows.
fn total(hero: &Hero, part: impl Fn(Damage) -> i32) -> i32 {
    let mut rng = GameRng::seed_from_u64(1);
    (0..1000).map(|_| part(hero.roll_blow(&mut rng))).sum()
}

#[test]
fn each_offensive_stat_shows_in_a_blow() {
    let bare = hero_with(&[]);
    assert_eq!((bare.blow_range(), bare.max_health()), (10..=14, 200));
    assert_eq!(hero_with(&[(Stat::Strength, 25)]).blow_range(), 15..=21);
    for stat in
        [Stat::DamageMin, Stat::DamageMax, Stat::DamageBonus, Stat::CriticalChance, Stat::CriticalDamage]
    {
        assert!(total(&hero_with(&[(stat, 30)]), whole) > total(&bare, whole), "{stat:?}");
    }
    let elemental = hero_with(&[(Stat::FireDamage, 1), (Stat::IceDamage, 2), (Stat::PoisonDamage, 3)]);
    let blow = elemental.roll_blow(&mut GameRng::seed_from_u64(1));
    assert_eq!((blow.fire, blow.ice, blow.poison), (1, 2, 3));
    assert!((30..70).contains(&total(&bare, |blow| blow.critical.into())));
}

#[test]
fn armour_and_resistances_soften_their_own_element_up_to_a_cap() {
    let elements = [Element::Physical, Element::Fire, Element::Ice, Element::Poison];
    let left = |stat, amount| elements.map(|element| hero_with(&[(stat, amount)]).mitigate(100, element));
    assert_eq!(left(Stat::Armour, 100), [50, 100, 100, 100]);
    assert_eq!(left(Stat::Armour, 9000), [40, 100, 100, 100]);
    assert_eq!(left(Stat::FireResistance, 9000), [100, 25, 100, 100]);
    assert_eq!(left(Stat::IceResistance, 30), [100, 100, 70, 100]);
    assert_eq!(left(Stat::PoisonResistance, -20), [100, 100, 100, 120]);
    let proof = hero_with(&[(Stat::FireResistance, 75)]);
    assert_eq!([0, 1].map(|amount| proof.mitigate(amount, Element::Fire)), [0, 1]);
}

#[test]
fn agility_dodge_and_block_each_avoid_blows() {
    let avoided = |stats| {
        let (hero, mut rng) = (hero_with(stats), GameRng::seed_from_u64(1));
        (0..1000).filter(|_| hero.dodges(&mut rng)).count()
    };
    assert_eq!(avoided(&[]), 0);
    for stats in [&[(Stat::Agility, 20)], &[(Stat::Dodge, 20)], &[(Stat::Block, 20)]] {
        assert!((160..240).contains(&avoided(stats)));
    }
    assert!(avoided(&[(Stat::Dodge, 900), (Stat::Block, 900)]) < 560);
}

#[test]
fn a_quest_gives_a_level_or_two_up_to_the_top() {
    let mut hero = hero_with(&[]);
    let mut quests = 0;
    while hero.level() < TOP_LEVEL {
        let level = hero.level();
        let rises = (0..70).filter(|_| hero.gain_experience(10 * level)).count() as i32;
        assert!((1..=2).contains(&rises) && hero.level() == level + rises, "level {level}");
        quests += 1;
    }
    assert!(quests >= 12 && !hero.gain_experience(i32::MAX));
    assert_eq!((hero.max_health(), hero.experience_progress()), (390, (1, 1)));
    assert_eq!([2, 20, 99].map(|level| hero.loot_level(level)), [11, 20, 20]);
}

#[test]
fn finds_and_vitality_count() {
    let mut hero = hero_with(&[(Stat::GoldFind, 50), (Stat::ExperienceGain, 10), (Stat::Vitality, 4)]);
    hero.gain_experience(100);
    assert_eq!(
        (hero.gain_gold(10), hero.gold, hero.experience_progress().0, hero.max_health()),
        (15, 15, 110, 220)
    );
}

#[test]
fn potions_restore_or_raise_a_stat_for_good() {
    let (rules, mut piles) = (Rules::built_in(), Piles::default());
    let mut hero = hero_with(&[(Stat::PotionPower, 25)]);
    for base in ["fury_potion", "vitality_potion", "healing_potion"] {
        hero.receive(plain(&rules.items, base, 1).unwrap(), &mut piles, (0, 0));
    }
    assert_eq!(hero.healing_potions(), 1);
    let mut handle = |command| hero.handle(command, &mut piles, (0, 0), &rules.items);
    assert_eq!(handle(InventoryCommand::Drink), Ok(InventoryChange::Drank { health: 100, fury: 0 }));
    assert_eq!(handle(InventoryCommand::Drink), Err(InventoryRefusal::NoPotion));
    assert_eq!(
        handle(InventoryCommand::Use(ItemLocation::Bag(0))),
        Ok(InventoryChange::Drank { health: 0, fury: 100 })
    );
    handle(InventoryCommand::Use(ItemLocation::Bag(1))).unwrap();
    assert_eq!((hero.max_health(), hero.inventory().carried().count()), (205, 0));
}

/// The mean blow of heroes who wear the best of twenty finds from each of their last two levels.
fn typical_blow(rules: &Rules, level: i32) -> i32 {
    let blows = (0..20).map(|seed| {
        let (mut hero, mut piles, mut rng) =
            (Hero::new(rules), Piles::default(), GameRng::seed_from_u64(seed));
        while hero.level() < level {
            hero.gain_experience(100);
        }
        for find in 0..40 {
            let item = roll(&rules.items, level - find % 2, 0, &mut rng);
            if item.is_upgrade(hero.inventory(), &rules.items.loot.worth) {
                piles.drop((0, 0), item);
                let last = ItemLocation::Ground(piles.items_at((0, 0)).len() - 1);
                hero.handle(InventoryCommand::Use(last), &mut piles, (0, 0), &rules.items).unwrap();
            }
        }
        total(&hero, whole)
    });
    blows.sum::<i32>() / 20_000
}

#[test]
fn a_typical_blow_grows_steadily_to_about_four_times_the_first() {
    let rules = Rules::built_in();
    let blows = [1, 5, 10, 15, 20].map(|level| typical_blow(&rules, level));
    assert!(blows.is_sorted() && (blows[0] * 7 / 2..=blows[0] * 9 / 2).contains(&blows[4]), "{blows:?}");
    assert!((blows[2] - blows[0].midpoint(blows[4])).abs() < 8, "{blows:?}");
}
