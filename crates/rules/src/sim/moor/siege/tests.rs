use super::*;
use crate::bot::BotKind;
use crate::content::effect::Effect;
use crate::content::siege::ResidentAim;
use crate::content::{Files, Rules, Stat};
use crate::sim::moor::{Knight, MoorFixtureKind, SpokenLine};
use crate::sim::skirmish::{ArenaRules, Cause, EffectSource};
use crate::sim::{Chapter, Command, Difficulty, Event, Game, Hero, Outing, Place, Site, Target};

/// A siege at nightfall, with a monster that cannot die.
struct SiegeTester {
    game: Game,
    rules: Rules,
    events: Vec<Event>,
}

impl SiegeTester {
    fn new(defence: Defence) -> Self {
        let rules = Rules::built_in();
        let (mut hero, mut outing) = (Hero::new(&rules), Outing::new(Place::Moor, 1, Difficulty::Normal));
        hero.boost(Stat::ExtraLives, 10_000);
        outing.terms.chapter = Chapter::Siege;
        let mut tester = Self { game: Game::enter(&rules, hero, outing), rules, events: Vec::new() };
        let Site::Moor(moor) = &mut tester.game.site else { unreachable!() };
        moor.begin_siege(defence, &tester.rules.moor);
        moor.clock = DayCycle::at(DAY, Phase::Night);
        tester
    }

    /// No knight comes, and the monster stands still.
    fn quiet(mut self) -> Self {
        let siege = &mut self.rules.moor.siege;
        (siege.wave_every, siege.raid_every, siege.assault) =
            (Ticks(u32::MAX), Ticks(u32::MAX), Ticks(u32::MAX));
        self.moor().instinct.is_off = true;
        self.siege().begin(SiegeStep::Assault);
        self
    }

    fn with_marshal(mut self) -> Self {
        self.rules.moor.siege.assault = Ticks::ZERO;
        self.wait(0.1);
        self
    }

    fn moor(&mut self) -> &mut Moor {
        let Site::Moor(moor) = &mut self.game.site else { unreachable!() };
        moor
    }

    fn siege(&mut self) -> &mut Siege {
        self.moor().siege.as_mut().unwrap()
    }

    fn act<T>(&mut self, deed: impl FnOnce(&mut Moor, &mut TickContext) -> T) -> T {
        let Site::Moor(moor) = &mut self.game.site else { unreachable!() };
        deed(
            moor,
            &mut TickContext { rules: &self.rules, hero: &mut self.game.hero, events: &mut self.events },
        )
    }

    fn wait(&mut self, seconds: f64) {
        (0..Ticks::seconds(seconds).0).for_each(|_| self.game.tick(&self.rules, &[], &mut self.events));
    }

    fn marshal(&mut self) -> Knight {
        self.act(|moor, ctx| moor.marshal(&ctx.rules.moor).unwrap().clone())
    }

    fn saw(&self, news: SiegeEvent) -> bool {
        self.events.contains(&Event::Siege(news))
    }
}

#[test]
fn every_door_ground_and_way_can_be_walked_to_with_a_palisade_or_without() {
    for defence in [Defence::default(), Defence::ready_made()] {
        SiegeTester::new(defence).act(|moor, ctx| {
            let (map, siege) = (&ctx.rules.moor.siege_map, &ctx.rules.moor.siege);
            let spots = (map.buildings.iter().map(|plan| &plan.door))
                .chain(siege.grounds.iter().map(|ground| &ground.at))
                .chain(map.back_ways.iter().chain(&map.traps).chain([&map.road]));
            for at in spots.map(|&spot| Point::from(spot)) {
                let open = moor.land.field.nearest_open(at).unwrap();
                assert!(open.is_within(Length::tiles(0.5), at), "{at:?}");
            }
        });
    }
}

#[test]
fn a_raider_fires_a_building_which_falls_and_takes_its_resident_out_of_the_fight() {
    let mut trial = SiegeTester::new(Defence::default()).quiet();
    trial.rules.moor.siege.residents.iter_mut().for_each(|role| role.effects.clear());
    trial.rules.moor.siege.raid_every = Ticks::seconds(1.0);
    trial.wait(1.5);
    trial.rules.moor.siege.raid_every = Ticks(u32::MAX);
    trial.wait(95.0);
    let outcome = trial.game.result_so_far();
    assert_eq!((outcome.buildings_burnt.len(), outcome.buildings_standing.len()), (1, 5));
    let owner = trial
        .rules
        .moor
        .siege
        .residents
        .iter()
        .find(|role| role.home == outcome.buildings_burnt[0])
        .unwrap()
        .id
        .clone();
    assert!(trial.siege().battle.residents.iter().all(|resident| resident.is_out == (resident.id == owner)));
}

#[test]
fn the_monster_saves_a_building_at_its_door_and_dwarves_with_buckets_do_too() {
    for dwarves in [0, 12] {
        let mut trial = SiegeTester::new(Defence { dwarves, ..Defence::default() }).quiet();
        trial.act(|moor, ctx| moor.fire_building(2, 40, ctx));
        if dwarves == 0 {
            let order = Command::Approach(Target::Fixture(trial.siege().battle.buildings[2].blaze()));
            trial.game.tick(&trial.rules, &[order], &mut trial.events);
        }
        trial.wait(30.0);
        assert!(trial.saw(SiegeEvent::Saved("tavern".into())), "{dwarves} dwarves");
    }
}

#[test]
fn it_is_lost_with_the_last_building() {
    let mut trial = SiegeTester::new(Defence::default()).quiet();
    (0..6).for_each(|building| trial.act(|moor, ctx| moor.fire_building(building, 100, ctx)));
    trial.wait(60.0);
    assert!(trial.saw(SiegeEvent::Razed) && trial.moor().stage == MoorStage::Lost);
}

#[test]
fn plated_roofs_stand_longer_and_brewed_ale_thins_a_wave() {
    let with =
        |boon: Option<&str>| Defence { boons: Vec::from_iter(boon.map(Id::from)), ..Defence::default() };
    let burnt = [None, Some("brunna_done")].map(|boon| {
        let mut trial = SiegeTester::new(with(boon)).quiet();
        trial.act(|moor, ctx| moor.fire_building(0, 100, ctx));
        trial.wait(60.0);
        trial.game.result_so_far().buildings_burnt.len()
    });
    let waves = [None, Some("tallow_done")].map(|boon| {
        let mut trial = SiegeTester::new(with(boon)).quiet();
        trial.act(|moor, ctx| moor.send_wave(ctx));
        trial.moor().knights.len()
    });
    assert!(burnt == [1, 0] && waves[0] == waves[1] + 1, "{burnt:?} {waves:?}");
}

#[test]
fn one_that_drags_on_is_overrun() {
    let mut trial = SiegeTester::new(Defence::default()).quiet();
    trial.rules.moor.siege.raid_every = Ticks::seconds(1.0);
    trial.moor().age = trial.rules.moor.siege.overrun_after.0;
    trial.wait(1.0);
    assert!(trial.siege().battle.buildings.iter().all(VillageBuilding::is_burning));
}

#[test]
fn no_dwarf_is_wasted() {
    let volley = |dwarves| {
        let mut trial = SiegeTester::new(Defence { dwarves, ..Defence::default() }).quiet();
        trial.act(|moor, ctx| {
            moor.spawn(&"swordsman".into(), moor.monster.body.at, &ctx.rules.moor);
            moor.throw_volley(ctx);
        });
        let axes = trial.siege().battle.throws.iter();
        axes.map(|throw| if let Payload::Axe(damage) = throw.payload { damage } else { 0 }).sum::<i32>()
    };
    assert!([12, 13, 20, 21, 300, 301].map(volley).is_sorted_by(|fewer, more| fewer < more));
}

#[test]
fn the_skilled_bot_follows_the_marshal_over_three_grounds_and_sees_him_die_while_every_resident_helps() {
    let mut trial = SiegeTester::new(Defence::ready_made());
    let (mut commands, mut stands) = (Vec::new(), Vec::new());
    while trial.game.outcome().is_none() && trial.game.ticks < 15 * 3600 {
        BotKind::Skilled.command(&trial.game, &trial.rules, &mut commands);
        trial.game.tick(&trial.rules, &std::mem::take(&mut commands), &mut trial.events);
        let battle = &trial.siege().battle;
        if (battle.step, battle.step_time) == (SiegeStep::Challenge, Ticks::ZERO) {
            stands.push(trial.marshal());
        }
    }
    assert!(trial.game.outcome().unwrap().won && trial.moor().clock.phase == Phase::Dawn);
    let siege = &trial.rules.moor.siege;
    stands.dedup_by_key(|marshal| marshal.kind.clone());
    assert_eq!(Vec::from_iter(stands.iter().map(|marshal| marshal.kind.clone())), siege.boss_phases);
    assert!(
        stands
            .iter()
            .zip(&siege.grounds)
            .all(|(marshal, ground)| marshal.body.at.is_within(Length::tiles(2.0), ground.at.into()))
    );
    let said = |line| {
        trial
            .events
            .iter()
            .filter(|event| matches!(event, Event::Spoken(speech) if speech.line == line))
            .count()
    };
    assert_eq!([SpokenLine::Entrance, SpokenLine::Death].map(said), [3, 1]);
    for role in siege.residents.iter().filter(|role| role.aims_at != ResidentAim::WoundedMonster) {
        assert!(trial.saw(SiegeEvent::Helped(role.id.clone())), "{}", role.id);
    }
}

#[test]
fn neither_instinct_nor_the_village_strikes_him_down() {
    let mut trial =
        SiegeTester::new(Defence { dwarves: 500, ..Defence::ready_made() }).quiet().with_marshal();
    trial.moor().instinct.is_off = false;
    trial.moor().monster.body.at = trial.rules.moor.siege.ground(0).at.into();
    trial.wait(120.0);
    assert!(trial.saw(SiegeEvent::Recovered) && trial.siege().phase == 0);
}

#[test]
fn nothing_puts_out_his_lamp() {
    let mut trial = SiegeTester::new(Defence::default()).quiet().with_marshal();
    let at = trial.marshal().body.at;
    trial.act(|moor, ctx| {
        let source =
            EffectSource { at, aim: at, ..EffectSource::monster(&moor.monster, Cause::Ability, 100) };
        moor.fight(ctx).apply_all(&[Effect::Douse(Length::tiles(9.0)), Effect::Zone("dark".into())], source);
        moor.knights.iter_mut().for_each(|knight| knight.details.has_torch = false);
    });
    trial.wait(0.1);
    assert!(trial.marshal().details.has_torch);
}

#[test]
fn he_is_never_left_stranded() {
    let mut trial = SiegeTester::new(Defence::default()).quiet().with_marshal();
    trial.moor().knights[0].body.at = Point::at_corner(2, 2);
    trial.wait(6.0);
    let at = trial.marshal().body.at;
    assert!(at.is_within(Length::tiles(9.0), trial.rules.moor.siege.ground(0).at.into()), "{at:?}");
}

#[test]
fn what_was_left_undone_and_who_was_left_alive_come_to_the_village() {
    let rules = Rules::built_in();
    let undone = rules
        .moor
        .siege
        .undone
        .keys()
        .map(|id| (id.clone(), 200))
        .chain([("of a lost mod".into(), 1)])
        .collect();
    let defence = Defence {
        palisade: true,
        undone,
        captains: rules.moor.captains.keys().cloned().collect(),
        ..Defence::default()
    };
    assert!(!defence.has(Preparation::ShutWays, &rules.moor.siege));
    let mut trial = SiegeTester::new(defence);
    assert_eq!(trial.moor().fixtures.iter().filter(|fire| fire.kind == MoorFixtureKind::Brazier).count(), 2);
    assert_eq!(trial.siege().battle.residents.iter().filter(|resident| resident.is_out).count(), 1);
    trial.wait(65.0);
    assert!(trial.saw(SiegeEvent::Raid("fire_cart".into())));
    assert!(trial.siege().battle.captains_sent > 0 || rules.moor.captains.is_empty());
}

#[test]
fn a_faulty_map_is_refused_with_its_cause() {
    for (file, patch, cause) in [
        ("siege_map", r#"{"rows": ["?"]}"#, "is not on dry land"),
        ("siege_map", r#"{"key": {"p": null}}"#, "the letter `p` is not in the key"),
        ("siege_map", r#"{"road": [1, 1]}"#, "road: 1, 1 is not on dry land"),
        ("siege_map", r#"{"buildings": {"tavern": null}}"#, "no building `tavern`"),
        ("siege", r#"{"grounds": []}"#, "at least one"),
    ] {
        let files = Files::with_files(&[(&format!("data/moor/{file}.json"), patch.as_bytes())]);
        let error = Rules::load(&files).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
