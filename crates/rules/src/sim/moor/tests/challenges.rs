//! What each starting form and each handicap does in a fight.

use super::*;
use crate::sim::Target;
use crate::sim::skirmish::{ArenaRules, Hit};

impl MoorTester {
    /// At night, with instinct off.
    fn born(form: Option<&str>, handicap: Option<&str>) -> Self {
        let mut trial = Self::at(Phase::Night).manual();
        trial.game.hero = Hero::in_form(&trial.rules, form.map(Into::into), handicap.map(Into::into));
        trial.game.moor_mut().monster.body.health = trial.game.hero.max_health();
        trial
    }

    /// Kills a knight who stands next to the monster.
    fn kill_one(&mut self) {
        self.dummy("swordsman", spot(0.8, 0.0));
        self.game.moor_mut().knights.last_mut().unwrap().body.health = 0;
        self.play(&[], 0.05);
    }

    fn wounds(&self) -> i32 {
        self.moor().monster.missing_health(&self.game.hero)
    }

    /// Returns the damage.
    fn take_a_blow(&mut self) -> i32 {
        let (before, hit) = (self.wounds(), Hit::direct(20, spot(1.0, 0.0)));
        let Site::Moor(moor) = &mut self.game.site else { unreachable!() };
        let ctx =
            &mut TickContext { rules: &self.rules, hero: &mut self.game.hero, events: &mut self.events };
        moor.fight(ctx).hit_monster(hit, None);
        self.wounds() - before
    }
}

/// What a scene comes to without the handicap, and with it.
fn without_and_with<T>(handicap: &str, scene: impl Fn(&mut MoorTester) -> T) -> (T, T) {
    [None, Some(handicap)].map(|borne| scene(&mut MoorTester::born(None, borne))).into()
}

#[test]
fn the_cinder_sets_fire_from_afar_and_as_it_dodges() {
    let mut trial = MoorTester::born(Some("cinder"), None);
    let far = trial.post(spot(3.5, 0.0));
    trial.play(&[Command::Strike(Some(spot(3.5, 0.0)))], 1.0);
    assert!(trial.has(far, "burning"));
    trial.play(&[Command::Dodge(Some(spot(-3.0, 0.0)))], 0.5);
    assert_eq!(&*trial.moor().zones[0].kind, "fire");
}

#[test]
fn the_gargoyle_opens_with_a_finisher_and_bursts_its_statues() {
    let mut trial = MoorTester::born(Some("gargoyle"), None);
    assert!(
        trial
            .moor()
            .monster
            .next_strike(&trial.game.hero, &trial.rules)
            .is_finisher(&trial.game.hero, &trial.rules)
    );
    let (bystander, _) = (trial.post(spot(3.0, 0.0)), trial.dummy("swordsman", spot(2.0, 0.0)));
    trial.play(&[Command::Ability(0, Some(spot(2.0, 0.0)))], 0.6);
    assert_eq!(trial.health_of(bystander), POST_HEALTH);
    trial.game.moor_mut().knights.last_mut().unwrap().body.health = 0;
    trial.play(&[], 0.1);
    assert!(trial.health_of(bystander) < POST_HEALTH);
}

#[test]
fn the_pale_has_two_dodges_and_vanishes_with_a_kill() {
    let mut trial = MoorTester::born(Some("pale"), None);
    assert_eq!((trial.moor().monster.dodges_ready(&trial.game.hero), trial.health()), (2, 120));
    trial.kill_one();
    assert!(trial.moor().monster.hidden);
}

#[test]
fn each_form_has_a_look_of_its_own_and_keeps_its_hide() {
    let rules = Rules::built_in();
    let lineage_ramps = Vec::from_iter(rules.lineages.values().map(|lineage| &lineage.ramp));
    for form in &rules.challenges.forms {
        let mut hero = Hero::in_form(&rules, Some(form.id.clone()), []);
        assert!(hero.growths(&rules).is_some() && !lineage_ramps.contains(&&form.ramp));
        ["carrion", "whirl"].into_iter().for_each(|id| hero.mutate(&id.into(), &rules));
        assert_eq!((hero.growths(&rules), hero.hide_ramp(&rules)), (Some(&"beast".into()), Some(&form.ramp)));
    }
}

#[test]
fn last_words_burn_whoever_stays_by_a_kill() {
    let wounds = |walks: bool| {
        without_and_with("last_words", |trial| {
            trial.kill_one();
            trial.play(&Vec::from_iter(walks.then_some(Command::GoTo(spot(-3.0, 0.0)))), 2.0);
            trial.wounds() > 0
        })
    };
    assert_eq!((wounds(false), wounds(true)), ((false, true), (false, false)));
}

#[test]
fn martyrs_quicken_only_those_near_them() {
    let quickened = without_and_with("martyrs", |trial| {
        let others = [2.0, 6.0].map(|x| trial.post(spot(x, 0.0)));
        trial.kill_one();
        others.map(|other| trial.has(other, "quickened"))
    });
    assert_eq!(quickened, ([false, false], [true, false]));
}

#[test]
fn falling_stars_hit_only_a_monster_that_stands_still() {
    let mut trials = [(); 2].map(|()| MoorTester::born(None, Some("falling_stars")));
    trials[0].play(&[], 4.0);
    trials[1].play(&[Command::Steer(Heading::from_degrees(0))], 4.0);
    assert_eq!(trials.map(|trial| trial.wounds() > 0), [true, false]);
}

#[test]
fn the_watched_cannot_hide() {
    let hidden = without_and_with("watched", |trial| {
        trial.play(&[Command::ShutEye(true)], 1.0);
        trial.moor().monster.hidden
    });
    assert_eq!(hidden, (true, false));
}

#[test]
fn wax_skin_melts_by_a_fire_at_night_and_not_in_the_dark_or_by_day() {
    for (phase, has_fire, melts) in
        [(Phase::Night, true, true), (Phase::Night, false, false), (Phase::Day, true, false)]
    {
        let taken = without_and_with("wax_skin", |trial| {
            trial.game.moor_mut().clock = DayCycle::at(1, phase);
            if has_fire {
                trial.fixture(MoorFixtureKind::Campfire, spot(1.5, 0.0));
            }
            trial.play(&[], 1.5);
            trial.take_a_blow()
        });
        assert_eq!(2 * taken.1 > 3 * taken.0, melts, "{phase:?}");
    }
}

#[test]
fn short_wind_slows_every_dodge_but_a_close_call() {
    for is_close in [false, true] {
        let mut trial = MoorTester::born(None, Some("short_wind"));
        if is_close {
            trial.knight("swordsman", spot(0.8, 0.0));
            trial.game.moor_mut().knights[0].state = EnemyState::WindUp(Ticks::seconds(0.2));
        }
        trial.play(&[Command::Dodge(Some(spot(-3.0, 0.0)))], 0.8);
        assert_eq!((trial.events.contains(&Event::CloseCall), trial.bears("winded")), (is_close, !is_close));
    }
}

#[test]
fn open_wounds_make_the_second_blow_worse_unless_it_waits() {
    let blows = without_and_with("open_wounds", |trial| {
        [0.1, 1.0, 3.0].map(|pause| {
            trial.play(&[], pause);
            trial.take_a_blow()
        })
    });
    let (usual, [first, soon, late]) = (blows.0[0], blows.1);
    assert!(blows.0 == [usual; 3] && (first, late) == (usual, usual) && 2 * soon > 3 * usual, "{blows:?}");
}

#[test]
fn a_heavy_draught_holds_the_monster_after_a_meal() {
    let walks = without_and_with("heavy_draught", |trial| {
        trial.game.moor_mut().clock = DayCycle::at(1, Phase::Day);
        trial.take_a_blow();
        trial.play(&[], 0.5);
        trial.fixture(MoorFixtureKind::Meat, trial.moor().monster.body.at);
        trial.play(&[Command::Use], 1.3);
        assert_eq!(trial.wounds(), 0);
        trial.tiles_in_a_second() > 0.1
    });
    assert_eq!(walks, (true, false));
}

#[test]
fn a_cold_hearth_gains_fury_only_from_finishers() {
    let mut trial = MoorTester::born(None, Some("cold_hearth"));
    trial.game.moor_mut().monster.fury = 0;
    trial.kill_one();
    trial.play(&[], 3.0);
    assert_eq!(trial.moor().monster.fury, 0);
    let post = trial.post(spot(0.8, 0.0));
    trial.play(&[Command::Approach(Target::Enemy(post))], 3.0);
    assert!(trial.moor().monster.fury >= 6);
}

#[test]
fn a_nosebleed_follows_the_ray_and_not_a_strike() {
    for (command, bleeds) in [(Command::Power(None), true), (Command::Strike(None), false)] {
        let hurt = without_and_with("nosebleed", |trial| {
            trial.play(&[command], 2.0);
            trial.wounds() > 0
        });
        assert_eq!(hurt, (false, bleeds));
    }
}

#[test]
fn a_form_and_a_handicap_wait_in_the_save_for_their_mod() {
    let trial = MoorTester::born(Some("pale"), Some("watched"));
    let (mut game, mut without) = (crate::sim::reloaded(&trial.game), Rules::built_in());
    (without.challenges.forms, without.challenges.handicaps) = Default::default();
    assert_eq!((game.restore(&without), game.hero.max_health()), (2, 200));
    let mut game = crate::sim::reloaded(&game);
    assert_eq!((game.restore(&trial.rules), game.hero.max_health()), (0, 120));
}
