//! Sieges that the first release saved, on the open moor.

use super::*;
use crate::bot::{Bot, BotKind};
use crate::sim::Chapter;

const TEN_MINUTES: u64 = 36_000;

#[test]
fn one_in_progress_moves_to_the_village_in_the_same_phase() {
    let (data, mut then) = (Data::built_in(), version_1("campaign-siege"));
    (then["site"]["moor"]["siege"]["guise"], then["site"]["moor"]["clock"]["phase"]) =
        (2.into(), "night".into());
    let mut game = data.load_version_1(&then).game;
    assert_eq!(game.result_so_far().buildings_standing.len(), 6);
    let is_met = |game: &Game| game.hunt().unwrap().moor.marshal(&data.rules.moor).is_some();
    Bot::from(BotKind::Skilled).play_until(&mut game, &data.rules, TEN_MINUTES, &is_met);
    assert_eq!(&*game.hunt().unwrap().moor.marshal(&data.rules.moor).unwrap().kind, "marshal_unbound");

    let mut again = data.reload(&game).game;
    for game in [&mut game, &mut again] {
        Bot::from(BotKind::Skilled).play_until(game, &data.rules, TEN_MINUTES, &Game::is_outing_over);
    }
    assert!(game.is_outing_over() && hash(&game) == hash(&again));
}

#[test]
fn the_strongest_village_does_not_win_with_no_input() {
    let data = Data::built_in();
    let mut game = data.load_version_1(&version_1("../siege-wins-itself")).game;
    let has_begun = |game: &Game| game.outing().terms.chapter == Chapter::Siege;
    Bot::from(BotKind::Skilled).play_until(&mut game, &data.rules, TEN_MINUTES, &has_begun);
    assert!(has_begun(&game));
    Bot::from(BotKind::Idle).play_until(&mut game, &data.rules, 3 * TEN_MINUTES, &Game::is_outing_over);
    assert!(game.is_outing_over() && !game.result_so_far().won);
}
