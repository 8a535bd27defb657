//! Installed mods, and the Mods screen.

use super::*;
use crate::content::Stat;
use crate::testing;

const WELCOMED: (&str, &str) = ("settings.json", r#"{"welcomed": true}"#);

#[test]
fn mods_are_ordered_and_switched_at_once_and_for_good() {
    let home = home_with(&[
        WELCOMED,
        ("mods/a/data/hero.json", r#"{"max_health": 111}"#),
        ("mods/B/data/hero.json", r#"{"max_health": 222}"#),
    ]);
    let (mut rig, health) =
        (AppTester::launch(home.path()), |rig: &AppTester| rig.app.rules().hero[&Stat::MaxHealth].0);
    assert_eq!((health(&rig), rig.app.mods.conflicts.len()), (222, 1));
    rig.click(&[
        MenuItem::Open(Screen::Mods),
        MenuItem::Open(Screen::Mod(0)),
        MenuItem::Back,
        MenuItem::MoveMod { from: 1, to: 0 },
    ]);
    assert_eq!(health(&rig), 111);
    rig.click(&[MenuItem::SwitchMod(1)]);
    assert_eq!((health(&rig), rig.app.mods.conflicts.len()), (222, 0));
    rig.app.close().unwrap();
    let mut again = AppTester::launch(home.path());
    assert_eq!(health(&again), 222);
    again.click(&[MenuItem::Open(Screen::Mods), MenuItem::SwitchMod(1)]);
    assert_eq!(health(&again), 111);
}

#[test]
fn a_mod_that_would_fail_in_some_place_is_off_from_the_start_until_it_is_mended() {
    let home = home_with(&[
        WELCOMED,
        ("mods/good/data/hero.json", r#"{"max_health": 111}"#),
        ("mods/rats/data/crypt/creatures.json", r#"{"rat": {"art": "creature/ratt"}}"#),
        ("mods/salt/data/mine/goods.json", r#"{"salt": {}}"#),
    ]);
    let mut rig = AppTester::launch(home.path());
    assert!(
        rig.was_told("rats is off: rats/data/crypt/creatures.json")
            && rig.was_told("salt is off: salt/data/mine/goods.json")
    );
    assert_eq!(rig.app.rules().hero[&Stat::MaxHealth].0, 111);
    testing::write_files(
        home.path(),
        &[("mods/rats/data/crypt/creatures.json", r#"{"rat": {"art": "creature/spider"}}"#)],
    );
    rig.click(&[MenuItem::Open(Screen::Mods), MenuItem::ReloadMods]);
    assert_eq!(rig.app.mods().broken().count(), 1);
    for place in Place::ALL {
        rig.app.play(Outing::new(place, 1, Difficulty::Easy), true).unwrap();
        assert!(rig.send([]));
    }
}
