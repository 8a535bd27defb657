//! Each unique, triggered affix and set bonus does what its case says, and the same gear without its rule does not.

mod cases;

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::*;
use crate::content::effect::Element;
use crate::content::item::{RULE_STATS, TOP_LEVEL};
use crate::sim::items::{self, Affix, InventoryCommand, Item, ItemLocation, Piles};
use crate::sim::skirmish::{ArenaRules, Fight, Hit, Missile, Team};

type Case = (&'static str, &'static [Given], Deed, &'static [Outcome]);

/// The knights who stand round the monster, in the order of [`SPOTS`].
#[derive(Debug, Clone, Copy)]
enum Post {
    Target,
    Beside,
    Behind,
    Far,
}

const SPOTS: [(f64, f64); 4] = [(1.0, 0.0), (1.9, 1.3), (-1.2, 0.0), (3.8, 0.0)];

#[derive(Debug, Clone, Copy)]
enum Given {
    /// The target has this status, or the monster has.
    Foe(&'static str),
    Own(&'static str),
    FoeWounded,
    Wounded,
    Light,
    NoFury,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Deed {
    Strike,
    /// Enough for any chance to come up.
    Strikes,
    Finisher,
    Ambush,
    Power,
    Ability,
    Dodge,
    DodgeTwice,
    CloseCall,
    Kill,
    Hurt,
    Block,
    Die,
    Hide,
    Douse,
    Drink,
    Stare,
    Wait,
}

#[derive(Debug, Clone, Copy)]
enum Outcome {
    Wounds(Post),
    Bears(Post, &'static str),
    Pushes(Post),
    Pulls(Post),
    Gains(&'static str),
    Lays(&'static str),
    Shoots,
    Deflects,
    Rays,
    Dodges,
    Darkens,
    Heals,
    Fury,
    ReadiesDodge,
    ReadiesAbilities,
}

struct GearTrial {
    trial: MoorTester,
    posts: [EnemyId; 4],
    outcomes: &'static [Outcome],
    /// The most that has been seen of each outcome.
    seen: Vec<i32>,
}

impl GearTrial {
    fn new(rules: Rules, gear: Vec<Item>, outcomes: &'static [Outcome]) -> Self {
        let mut trial = MoorTester::under(rules, Phase::Night).manual();
        let (hero, rules, piles) = (&mut trial.game.hero, &trial.rules, &mut Piles::default());
        for item in gear {
            hero.receive(item, piles, (0, 0));
            hero.handle(InventoryCommand::Use(ItemLocation::Bag(0)), piles, (0, 0), &rules.items).unwrap();
        }
        hero.receive(items::plain(&rules.items, "healing_potion", 1).unwrap(), piles, (0, 0));
        hero.give_ability("reap".into(), rules);
        // Every blow is the same, and none is avoided by luck.
        let fixed =
            [(Stat::DamageMin, 30), (Stat::DamageMax, -100), (Stat::Block, -100), (Stat::Dodge, -100)];
        fixed.into_iter().for_each(|(stat, by)| hero.boost(stat, by));
        let posts = SPOTS.map(|(x, y)| trial.post(spot(x, y)));
        let moor = trial.game.moor_mut();
        moor.monster.body.facing = spot(0.0, 0.0).heading_to(spot(1.0, 0.0));
        (moor.monster.body.health, moor.monster.fury) = (150, 50);
        moor.monster.cooldowns.abilities[1] = Ticks::seconds(60.0);
        // An arrow that hangs in the air, to be turned back.
        moor.missiles.push(Missile {
            bounces: 0,
            side: Team::Enemy,
            at: spot(0.0, -2.0),
            was: spot(0.0, -2.0),
            heading: Heading::from_degrees(0),
            step: Length::ZERO,
            flight_left: Length::tiles(1.0),
            damage: 1,
            element: Element::Physical,
            status: None,
        });
        Self { trial, posts, outcomes, seen: vec![i32::MIN; outcomes.len()] }
    }

    fn in_fight(&mut self, act: impl FnOnce(&mut Fight<Moor>)) {
        let MoorTester { game: Game { site: Site::Moor(moor), hero, .. }, rules, events } = &mut self.trial
        else {
            unreachable!()
        };
        act(&mut moor.fight(&mut TickContext { rules, hero, events }));
    }

    fn arrange(&mut self, given: Given) {
        let moor = self.trial.game.moor_mut();
        match given {
            Given::Foe(status) => self.in_fight(|fight| fight.inflict(0, &status.into(), 0, None)),
            Given::Own(status) => self.in_fight(|fight| fight.afflict_monster(&status.into(), 0, None)),
            Given::FoeWounded => {
                let kind = moor.knights[0].kind.clone();
                self.trial.rules.moor.knights.get_mut(&kind).unwrap().health.0 = POST_HEALTH;
                moor.knights[0].body.health = POST_HEALTH / 10;
            }
            Given::Wounded => moor.monster.body.health = 40,
            Given::Light => self.trial.fixture(MoorFixtureKind::Brazier, spot(0.6, -1.3)),
            Given::NoFury => moor.monster.fury = 0,
        }
    }

    fn act(&mut self, deed: Deed) {
        let (target, strikes) = (Some(spot(1.0, 0.0)), self.trial.game.hero.strikes(&self.trial.rules).len());
        let (blow, moor) = (Hit::direct(5, spot(1.0, 0.0)), self.trial.game.moor_mut());
        if !matches!(deed, Deed::Dodge | Deed::DodgeTwice | Deed::CloseCall) {
            (moor.monster.cooldowns.dodges_spent, moor.monster.cooldowns.dodge) = (1, Ticks::seconds(60.0));
        }
        match deed {
            Deed::Finisher => moor.monster.combo = (strikes as u8 - 1, Ticks::seconds(1.0)),
            Deed::Ambush => moor.monster.ambush = Ticks::seconds(1.0),
            Deed::CloseCall => moor.knights[0].state = EnemyState::WindUp(Ticks(12)),
            Deed::Kill => moor.knights[0].body.health = 0,
            Deed::Hurt => self.in_fight(|fight| _ = fight.hit_monster(blow, Some(0))),
            Deed::Block => {
                self.trial.rules.combat.statuses.get_mut(&Id::from("parrying")).unwrap().triggers.clear();
                self.arrange(Given::Own("parrying"));
                self.in_fight(|fight| _ = fight.hit_monster(blow, Some(0)));
            }
            Deed::Die => self.in_fight(|fight| fight.damage_monster(1000, false)),
            Deed::Hide => self.arrange(Given::Own("hidden")),
            Deed::Douse => self.in_fight(|fight| fight.douse(spot(0.0, 0.0), Length::tiles(2.0))),
            Deed::Strikes => (0..40).for_each(|_| {
                self.trial.game.moor_mut().monster.combo.0 = 0;
                self.watch(&[Command::Strike(target)], 30);
            }),
            Deed::DodgeTwice => self.watch(&[Command::Dodge(Some(spot(0.0, 3.0)))], 45),
            _ => {}
        }
        let command = match deed {
            Deed::Strike | Deed::Finisher | Deed::Ambush => Command::Strike(target),
            Deed::Power => Command::Power(target),
            Deed::Ability => Command::Ability(0, target),
            Deed::Dodge | Deed::DodgeTwice => Command::Dodge(Some(spot(2.7, 0.0))),
            Deed::CloseCall => Command::Dodge(Some(spot(0.0, 3.0))),
            Deed::Drink => Command::Inventory(InventoryCommand::Drink),
            Deed::Stare => Command::Look(target),
            _ => Command::Halt,
        };
        self.watch(&[command], if deed == Deed::Wait { 130 } else { 65 });
    }

    fn watch(&mut self, commands: &[Command], ticks: usize) {
        for tick in 0..ticks {
            self.trial.play(if tick == 0 { commands } else { &[] }, 0.0);
            for (index, &outcome) in self.outcomes.iter().enumerate() {
                let is_a_level = matches!(outcome, Outcome::Heals | Outcome::Fury);
                self.seen[index] =
                    self.measure(outcome).max(if is_a_level { i32::MIN } else { self.seen[index] });
            }
        }
    }

    fn measure(&self, outcome: Outcome) -> i32 {
        let (trial, moor) = (&self.trial, self.trial.moor());
        let id = |post: Post| self.posts[post as usize];
        let distance =
            |post| moor.enemy(id(post)).map_or(0, |knight| knight.body.at.distance(spot(0.0, 0.0)).0);
        let count =
            |is_it: fn(&Event) -> bool| trial.events.iter().filter(|event| is_it(event)).count() as i32;
        let mut missiles = moor.missiles.iter().filter(|missile| missile.side == Team::Monster);
        match outcome {
            Outcome::Wounds(post) => -trial.health_of(id(post)),
            Outcome::Bears(post, status) => trial.has(id(post), status).into(),
            Outcome::Pushes(post) => distance(post),
            Outcome::Pulls(post) => -distance(post),
            Outcome::Gains(status) => moor.monster.statuses.has(&status.into()).into(),
            Outcome::Lays(kind) => moor.zones.iter().any(|zone| *zone.kind == *kind).into(),
            Outcome::Shoots => missiles.any(|missile| missile.step != Length::ZERO).into(),
            Outcome::Deflects => missiles.any(|missile| missile.step == Length::ZERO).into(),
            Outcome::Rays => count(|event| matches!(event, Event::Ray { .. })),
            Outcome::Dodges => count(|event| matches!(event, Event::MoveBegan { id: MoveId::Pounce, .. })),
            Outcome::Darkens => (!moor.is_lit(spot(0.0, 0.0), &trial.rules)).into(),
            Outcome::Heals => trial.health(),
            Outcome::Fury => moor.monster.fury,
            Outcome::ReadiesDodge => (moor.monster.cooldowns.dodges_spent == 0).into(),
            Outcome::ReadiesAbilities => (!moor.monster.cooldowns.abilities[1].is_running()).into(),
        }
    }
}

/// What is wrong with a case, if anything is. `equip` makes the gear, and takes its rule away if it is told `false`.
fn fault(case: &Case, equip: impl Fn(&mut Rules, bool) -> Vec<Item>) -> Option<String> {
    let &(id, givens, deed, outcomes) = case;
    let gains = |givens: &[Given]| {
        let [with, without] = [true, false].map(|has_rule| {
            let mut rules = Rules::built_in();
            let gear = equip(&mut rules, has_rule);
            let mut trial = GearTrial::new(rules, gear, outcomes);
            givens.iter().for_each(|&given| trial.arrange(given));
            trial.act(deed);
            trial.seen
        });
        Vec::from_iter(with.into_iter().zip(without).map(|(with, without)| with > without))
    };
    if let Some(missing) = gains(givens).iter().position(|has_gained| !has_gained) {
        return Some(format!("{id}: {deed:?} lacks {:?}", outcomes[missing]));
    }
    (!givens.is_empty() && !gains(&[]).contains(&false)).then(|| format!("{id}: it does not need {givens:?}"))
}

fn assert_sound(faults: impl ParallelIterator<Item = Option<String>>) {
    assert_eq!(faults.flatten().collect::<Vec<_>>(), [""; 0]);
}

fn owners(cases: &[Case]) -> BTreeSet<Id> {
    cases.iter().map(|case| case.0.into()).collect()
}

#[test]
fn each_unique_does_what_its_case_says() {
    let uniques = Rules::built_in().items.uniques;
    let lone = uniques.into_iter().filter(|(_, unique)| unique.set.is_none()).map(|(id, _)| id);
    assert_eq!(owners(cases::UNIQUES), lone.collect());
    assert!(owners(cases::UNIQUES).len() >= 60);
    assert_sound(cases::UNIQUES.par_iter().map(|case| {
        fault(case, |rules, has_rule| {
            let unique = rules.items.uniques.get_mut(&Id::from(case.0)).unwrap();
            unique.triggers.retain(|_| has_rule);
            unique.stats.retain(|stat, _| has_rule || !RULE_STATS.contains(stat));
            Vec::from_iter(items::unique(&rules.items, &case.0.into(), 1))
        })
    }));
}

#[test]
fn each_triggered_affix_does_what_its_case_says() {
    assert_eq!(owners(cases::AFFIXES), Rules::built_in().items.triggered_affixes.into_keys().collect());
    assert_sound(cases::AFFIXES.par_iter().map(|case| {
        fault(case, |rules, has_rule| {
            let kind = rules.items.triggered_affixes.get_mut(&Id::from(case.0)).unwrap();
            kind.triggers.retain(|_| has_rule);
            let affix =
                Affix { id: case.0.into(), stat: kind.stat, amount: kind.range[0], place: kind.place };
            let mut ring = items::plain(&rules.items, "ring", TOP_LEVEL).unwrap();
            ring.affixes.push(affix);
            assert!(ring.restore(rules));
            vec![ring]
        })
    }));
}

#[test]
fn each_set_bonus_comes_with_its_piece_and_not_before() {
    let sets = Rules::built_in().items.sets;
    let bonuses = sets.values().map(|set| set.bonuses.len()).sum();
    assert_eq!((owners(cases::SETS), cases::SETS.len()), (sets.into_keys().collect(), bonuses));
    assert_sound(cases::SETS.par_iter().enumerate().map(|(index, case)| {
        fault(case, |rules, has_rule| {
            let (id, bonus) = (Id::from(case.0), index % 2);
            let needed = &mut rules.items.sets.get_mut(&id).unwrap().bonuses[bonus].worn.0;
            let worn = *needed as usize;
            *needed += i32::from(!has_rule);
            let pieces = rules.items.pieces_of(&id).take(worn);
            pieces.filter_map(|piece| items::unique(&rules.items, piece, 1)).collect()
        })
    }));
}
