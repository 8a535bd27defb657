//! Free play on a chosen region and objective, from the menu to the results.

use super::*;
use crate::app::screens::Leave;
use crate::bot::BotKind;
use crate::view::widgets::Widget;

fn says(rig: &AppTester, words: &str) -> bool {
    let page = rig.app.page().unwrap();
    let mut widgets = page.head.iter().chain(&page.body).flat_map(|row| &row.cells);
    widgets.any(|(_, widget)| matches!(widget, Widget::Title { text, .. } if text.contains(words)))
}

fn play_out(rig: &mut AppTester, bot: BotKind) {
    bot.play(&mut rig.app.run.as_mut().unwrap().session.game, &rig.app.assets.rules, 60 * 60 * 15);
    rig.app.run_ticks(600).unwrap();
    rig.send([]);
    assert_eq!(rig.screen(), Some(Screen::Results));
}

#[test]
fn the_chosen_course_is_played_and_scored_apart_and_its_win_is_the_end() {
    let (mut rig, _home) = AppTester::at_title();
    rig.click(&[MenuItem::Open(Screen::FreePlay), MenuItem::Open(Screen::Difficulty(Some(Mode::Hunt)))]);
    rig.keys(&[Key::Up, Key::Up, Key::Right, Key::Up, Key::Left]);
    rig.click(&[MenuItem::Play((Mode::Hunt, Difficulty::Easy))]);
    let outing = rig.app.game().unwrap().outing().clone();
    assert!(outing.objective_id() == "captain" && outing.region.is_some(), "{outing:?}");

    rig.app.play(Outing { seed: 1, ..outing }, true).unwrap();
    play_out(&mut rig, BotKind::Skilled);
    assert!(says(&rig, "THE CAPTAIN FALLS") && !rig.app.page().unwrap().offers(MenuItem::GoOn));
    assert_eq!(rig.focus(), MenuItem::Leave(Leave::Restart));
    let counts = [&rig.app.run_status.course, &Default::default()]
        .map(|course| rig.app.scores.table_on((Mode::Hunt, Difficulty::Easy), course).len());
    assert_eq!(counts, [1, 0]);
}

#[test]
fn the_results_say_why_an_objective_was_lost() {
    let hurried = r#"{"convoy": {"plan": {"steps": [{"id": "first", "journey": {"takes": 2}}]}}}"#;
    let home = home_with(&[("mods/hurry/data/moor/objectives.json", hurried)]);
    let mut rig = AppTester::launch(home.path());
    rig.app.play(Outing { objective: Some("convoy".into()), ..OUTING }, true).unwrap();
    play_out(&mut rig, BotKind::Idle);
    assert!(says(&rig, "A WAGON GOT THROUGH"));
}
