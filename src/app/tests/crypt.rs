//! The crypt, as a player meets it through the shell.

use super::*;
use crate::app::session::{Pilot, Session};
use crate::bot::BotKind;
use crate::sim::crypt::CryptStage;
use crate::sim::items::{self, InventoryCommand};
use crate::sim::{Command, Game, Hero};

fn in_the_crypt() -> (AppTester, TempDir) {
    let (mut rig, home) = AppTester::at_title();
    rig.click(&[
        MenuItem::Open(Screen::FreePlay),
        MenuItem::Open(Screen::Difficulty(Some(Mode::Quests))),
        MenuItem::Play((Mode::Quests, Difficulty::Easy)),
    ]);
    rig.send([]);
    (rig, home)
}

fn game(rig: &AppTester) -> &Game {
    &rig.app.run.as_ref().unwrap().session.game
}

#[test]
fn escape_closes_the_inventory_before_it_pauses() {
    let (mut rig, _home) = in_the_crypt();
    for (key, is_browsing) in
        [(Key::Char('i'), true), (Key::Char('i'), false), (Key::Char('i'), true), (Key::Escape, false)]
    {
        rig.keys(&[key]);
        assert_eq!(
            (game(&rig).in_crypt().unwrap().crypt.browsing.is_some(), rig.screen()),
            (is_browsing, None)
        );
    }
    rig.keys(&[Key::Escape]);
    assert_eq!(rig.screen(), Some(Screen::Pause));
}

#[test]
fn a_held_item_is_neither_lost_nor_doubled_by_acting_or_quitting() {
    let copies =
        |rig: &AppTester| serde_json::to_string(game(rig)).unwrap().matches("\"level\":19,\"affixes").count();
    let acts: [&[Key]; 4] = [
        &[],
        &[Key::Escape, Key::Escape],
        &[Key::Char('i'), Key::Space, Key::Char('d')],
        &[Key::Space, Key::Char('f'), Key::Char('q'), Key::Char('e'), Key::Tab, Key::Enter],
    ];
    for keys in acts {
        let (mut rig, home) = in_the_crypt();
        rig.keys(&[Key::Char('i')]);
        let (rules, game_now) = (&rig.app.assets.rules, &mut rig.app.run.as_mut().unwrap().session.game);
        let heirloom = items::plain(&rules.items, "mace", 19).unwrap();
        game_now.hero.receive(heirloom, &mut Default::default(), (0, 0));
        let (spot, _) = game_now.hero.inventory().carried().last().unwrap();
        game_now.tick_rules(rules, &[Command::Inventory(InventoryCommand::Lift(spot))], &mut Vec::new());
        assert_eq!(game(&rig).hero.inventory().held().unwrap().level, 19);
        rig.keys(keys);
        rig.app.close().unwrap();
        let mut next = AppTester::launch(home.path());
        next.keys(&[Key::Enter, Key::Escape]);
        assert_eq!((copies(&rig), copies(&next)), (1, 1), "{keys:?}");
    }
}

#[test]
fn a_won_quest_waits_at_its_score_screen_for_the_next_and_its_score_is_kept() {
    let (mut rig, _home) = in_the_crypt();
    let rules = &rig.app.assets.rules;
    let mut won = Game::enter(rules, Hero::new(rules), Mode::Quests.outing(3, Difficulty::Easy));
    BotKind::Skilled.play(&mut won, rules, 60_000);
    let CryptStage::Won(report) = won.in_crypt().unwrap().crypt.stage.clone() else { panic!("the bot lost") };
    rig.app.run.as_mut().unwrap().session = Session::of(&rig.app.assets, won, Pilot::Player).unwrap();
    (0..25).for_each(|_| _ = rig.wait(Duration::from_millis(200)));
    assert_eq!(rig.screen(), None);
    rig.pad(&[PadButton::Right, PadButton::South]);
    assert_eq!(
        (&game(&rig).in_crypt().unwrap().crypt.quest, &game(&rig).in_crypt().unwrap().crypt.stage),
        (&report.offer[1], &CryptStage::Playing)
    );
    rig.app.close().unwrap();
    let kept = rig.app.scores.table((Mode::Quests, Difficulty::Easy));
    assert_eq!((kept[0].score, kept[0].quests, kept[0].won), (report.score, 1, true));
    assert_eq!(rig.app.scores.table((Mode::Hunt, Difficulty::Easy)), []);
}
