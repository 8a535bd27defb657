//! The crypt, as a player meets it through the shell.

use super::*;
use crate::app::session::{Pilot, Session};
use crate::bot::BotKind;
use crate::sim::crypt::Stage;
use crate::sim::{Game, Hero};

fn in_the_crypt() -> (Rig, TempDir) {
    let (mut rig, home) = Rig::at_title();
    rig.click(&[
        Item::Open(Screen::FreePlay),
        Item::Open(Screen::Difficulty(Some(Mode::Quests))),
        Item::Play((Mode::Quests, Difficulty::Easy)),
    ]);
    rig.send([]);
    (rig, home)
}

fn game(rig: &Rig) -> &Game {
    &rig.app.run.as_ref().unwrap().session.game
}

#[test]
fn escape_closes_the_inventory_before_it_pauses() {
    let (mut rig, _home) = in_the_crypt();
    for (key, is_browsing) in
        [(Key::Char('i'), true), (Key::Char('i'), false), (Key::Char('i'), true), (Key::Escape, false)]
    {
        rig.keys(&[key]);
        assert_eq!((game(&rig).crypt().browsing.is_some(), rig.screen()), (is_browsing, None));
    }
    rig.keys(&[Key::Escape]);
    assert_eq!(rig.screen(), Some(Screen::Pause));
}

#[test]
fn a_won_quest_waits_at_its_score_screen_for_the_next_and_its_score_is_kept() {
    let (mut rig, _home) = in_the_crypt();
    let rules = &rig.app.assets.rules;
    let mut won = Game::enter(rules, Hero::new(rules), Mode::Quests.outing(3, Difficulty::Easy));
    BotKind::Skilled.play(&mut won, rules, 60_000);
    let Stage::Won(report) = won.crypt().stage.clone() else { panic!("the bot lost") };
    rig.app.run.as_mut().unwrap().session = Session::of(&rig.app.assets, won, Pilot::Player).unwrap();
    (0..25).for_each(|_| _ = rig.wait(Duration::from_millis(200)));
    assert_eq!(rig.screen(), None);
    rig.pad(&[PadButton::Right, PadButton::South]);
    assert_eq!((&game(&rig).crypt().quest, &game(&rig).crypt().stage), (&report.offer[1], &Stage::Playing));
    rig.app.close();
    let kept = rig.app.scores.table((Mode::Quests, Difficulty::Easy));
    assert_eq!((kept[0].score, kept[0].quests, kept[0].won), (report.score, 1, true));
    assert_eq!(rig.app.scores.table((Mode::Hunt, Difficulty::Easy)), []);
}
