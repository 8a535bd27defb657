//! Each theme's rule, the packs' leaders, and the bosses.

use super::*;
use crate::content::crypt::Aura;
use crate::content::room::RoomRole;
use crate::sim::Target;

impl CryptTester {
    fn of_theme(theme: &str) -> Self {
        let mut trial = Self::with(Rules::built_in());
        trial.game.crypt_mut().floor.level.theme = theme.into();
        trial.rules.difficulties.normal.damage.0 = 10;
        trial
    }

    fn alerted(&mut self, kind: &str, at: Point) -> EnemyId {
        let id = self.creature(kind, at);
        self.game.crypt_mut().floor.creatures.last_mut().unwrap().alert(spot(0, 0), &self.rules.crypt);
        id
    }

    fn has(&self, id: EnemyId, status: &str) -> bool {
        self.crypt().enemy(id).unwrap().statuses.has(&status.into())
    }

    fn set_health(&mut self, id: EnemyId, health: i32) {
        let creatures = &mut self.game.crypt_mut().floor.creatures;
        creatures.iter_mut().find(|creature| creature.id == id).unwrap().body.health = health;
    }

    fn slay(&mut self, id: EnemyId) {
        self.set_health(id, 1);
        while self.crypt().enemy(id).is_some() {
            self.play(&[Command::Approach(Target::Enemy(id))], 0.1);
        }
    }
}

#[test]
fn in_the_barrow_flames_gutter_and_the_dark_shrouds_what_is_in_it() {
    let mut trial = CryptTester::of_theme("barrow");
    trial.fixture(CryptFixtureKind::Lamp(0), spot(0, 1));
    let skeleton = trial.alerted("skeleton", spot(1, 0));
    trial.play(&[], 2.0);
    assert!(!trial.has(skeleton, "shrouded"));
    trial.play(&[], 7.0);
    assert!(trial.has(skeleton, "shrouded"));
}

#[test]
fn the_flood_slows_the_monster_speeds_swimmers_and_drowns_low_flames() {
    let mut trial = CryptTester::of_theme("drowned");
    let flame = trial.fixture(CryptFixtureKind::Brazier(Aura::Slow), spot(0, 7));
    let is_flooded = |trial: &CryptTester| {
        [
            trial.crypt().monster.statuses.has(&"soaked".into()),
            trial.crypt().floor.fixture(flame).unwrap().done,
        ]
    };
    trial.play(&[], 25.0);
    assert_eq!(is_flooded(&trial), [false; 2]);
    let hookman = trial.alerted("hookman", spot(3, 0));
    trial.play(&[], 6.0);
    assert_eq!((is_flooded(&trial), trial.has(hookman, "quickened")), ([true; 2], true));
    trial.play(&[], 14.0);
    assert_eq!(is_flooded(&trial), [false, true]);
}

#[test]
fn magma_hurts_only_a_monster_that_stays_after_its_warning() {
    let [stayed, left] = [false, true].map(|leaves| {
        let mut trial = CryptTester::of_theme("ember");
        trial.rules.difficulties.normal.damage.0 = 100;
        while trial.crypt().zones.is_empty() {
            trial.play(&[], 0.1);
        }
        trial.play(Vec::from_iter(leaves.then_some(Command::GoTo(spot(5, 0)))).as_slice(), 2.0);
        trial.wounds()
    });
    assert!(stayed > 0 && left == 0, "{stayed}, {left}");
}

#[test]
fn only_in_the_fungal_halls_do_the_dead_leave_spores() {
    let zones = ["fungal", "glass"].map(|theme| {
        let mut trial = CryptTester::of_theme(theme);
        let rat = trial.creature("rat", spot(1, 0));
        trial.slay(rat);
        trial.crypt().zones.len()
    });
    assert_eq!(zones, [1, 0]);
}

#[test]
fn only_glass_walls_send_the_ray_back() {
    let hits = ["glass", "fungal"].map(|theme| {
        let mut trial = CryptTester::of_theme(theme);
        trial.stand(spot(8, -1));
        trial.creature("toadstool", spot(8, 2));
        trial.game.crypt_mut().monster.fury = 100;
        trial.play(&[Command::Power(Some(spot(9, 0)))], 0.8);
        trial.first_blow().is_some()
    });
    assert_eq!(hits, [true, false]);
}

#[test]
fn a_leader_shelters_quickens_heals_or_raises_its_pack() {
    for (leader, status) in [("tomb_guard", "sheltered"), ("stoker", "quickened")] {
        let mut trial = CryptTester::of_theme("glass");
        let follower = trial.alerted("skeleton", spot(2, 0));
        trial.alerted(leader, spot(2, 1));
        trial.play(&[], 2.2);
        assert!(trial.has(follower, status), "{leader}");
    }
    let mut trial = CryptTester::of_theme("glass");
    let golem = trial.alerted("golem", spot(2, 0));
    trial.set_health(golem, 5);
    trial.alerted("toadstool", spot(2, 1));
    trial.play(&[], 3.0);
    assert!(trial.crypt().enemy(golem).unwrap().body.health > 5);

    let mut trial = CryptTester::of_theme("glass");
    let skeleton = trial.creature("skeleton", spot(1, 0));
    trial.slay(skeleton);
    trial.alerted("sexton", spot(4, 0));
    trial.play(&[], 8.0);
    assert_eq!((trial.crypt().floor.creatures.len(), trial.crypt().floor.corpses.len()), (2, 0));
}

#[test]
fn each_theme_has_a_boss_with_a_lair_an_entrance_phases_and_a_death() {
    let rules = Rules::built_in();
    for theme in rules.crypt.themes.ids() {
        let (boss, _) = rules
            .crypt
            .creatures
            .iter()
            .find(|(_, kind)| kind.traits.boss_of.as_ref() == Some(theme))
            .unwrap();
        let (lair, _) = rules
            .crypt
            .rooms
            .iter()
            .find(|(_, design)| design.role == RoomRole::Lair && design.suits(theme))
            .unwrap();
        let mut trial = CryptTester::in_design(Rules::built_in(), lair);
        trial.rules.difficulties.normal.damage.0 = 1;
        let id = trial.creature(boss, spot(0, 0));
        trial.stand(spot(0, 5));
        let kind = |trial: &CryptTester| trial.crypt().cutscene.map(|scene| scene.kind);
        trial.play(&[], 1.0);
        assert_eq!((kind(&trial), trial.crypt().age), (Some(CutsceneKind::Entrance), 1), "{boss}");
        trial.play(&[], 1.5);
        trial.set_health(id, trial.crypt().enemy(id).unwrap().body.health / 2);
        trial.play(&[Command::Approach(Target::Enemy(id))], 6.0);
        assert!(trial.saw(|event| *event == Event::BossEnraged), "{boss}");
        assert!(trial.crypt().floor.creatures.len() > 1, "{boss} calls for help");
        trial.slay(id);
        assert_eq!(kind(&trial), Some(CutsceneKind::Death), "{boss}");
        trial.play(&[], 1.0);
        let floor = &trial.crypt().floor;
        assert!(floor.creatures.is_empty(), "{boss}'s servants fall with it");
        assert!(floor.corpses.iter().all(|corpse| corpse.age > Ticks::seconds(0.6)), "{boss}");
        trial.play(&[], 2.0);
        assert!(kind(&trial).is_none() && trial.crypt().floor.sealed_room().is_none(), "{boss}");
    }
}

#[test]
fn a_flame_beside_a_boss_changes_its_state() {
    for (boss, in_dark, in_light) in [
        ("bone_king", Some("shrouded"), "lit"),
        ("brood_mother", Some("quickened"), "chilled"),
        ("lich", None, "fuelled"),
        ("bloom", Some("regrowing"), "lit"),
    ] {
        for is_lit in [false, true] {
            let mut trial = CryptTester::of_theme("glass");
            let id = trial.alerted(boss, spot(3, 0));
            if is_lit {
                trial.fixture(CryptFixtureKind::Lamp(0), spot(3, 1));
            }
            trial.play(&[], 0.5);
            assert_eq!(trial.has(id, in_light), is_lit, "{boss}");
            assert!(in_dark.is_none_or(|status| trial.has(id, status) != is_lit), "{boss}");
        }
    }
}

#[test]
fn the_reflection_sends_a_straight_ray_back_and_cracks_under_a_turned_one() {
    for is_turned in [false, true] {
        let mut trial = CryptTester::of_theme("glass");
        trial.stand(spot(8, -1));
        let id = trial.creature("reflection", spot(8, 2));
        trial.game.crypt_mut().floor.creatures[0].cooldown = Ticks::seconds(9.0);
        trial.game.crypt_mut().monster.fury = 100;
        trial.play(&[Command::Power(Some(if is_turned { spot(9, 0) } else { spot(8, 2) }))], 0.8);
        assert_eq!(trial.has(id, "cracked"), is_turned);
    }
}
