//! The files of the release that writes saves of version 2 open whole.

use super::*;
use crate::bot::BotKind;
use crate::persist::{HighScores, Profile, snapshot};

/// Each of `tests/cases/saves-2`, and where it holds the state that it was saved for.
const SAVES: [(&str, &str); 11] = [
    ("free-moor", "/site/moor/missiles/0"),
    ("free-moor-cards", "/site/moor/stage/choosing"),
    ("free-crypt", "/site/crypt/monster"),
    ("free-crypt-reward", "/site/crypt/stage/won"),
    ("free-village-talk", "/site/village/activity/talking"),
    ("free-mine-raid", "/site/mine/raiders/0"),
    ("campaign-news", "/site/village/activity/reading_news"),
    ("campaign-cutscene", "/site/village/performance/id"),
    ("campaign-counter", "/site/village/activity/at"),
    ("campaign-siege", "/site/moor/siege/battle"),
    ("campaign-last-choice", "/site/village/activity/talking"),
];

#[test]
fn each_kind_of_state_opens_whole_and_plays_on() {
    let data = Data::built_in();
    for (name, state) in SAVES {
        let file = unpacked(&format!("saves-2/{name}"));
        let then = serde_json::from_slice::<Value>(&file).unwrap()["game"].take();
        let LoadedGame { mut game, set_aside, .. } =
            snapshot::load(Path::new(name), &file, data.get()).unwrap();
        assert_eq!(differences(&then, &json_of(&game), ""), [""; 0], "{name}");
        assert!(set_aside == 0 && then.pointer(state).is_some(), "{name}");
        // `play` would stop at the crypt's reward, which counts as a win.
        for _ in 0..60 {
            let mut commands = Vec::new();
            BotKind::Skilled.command(&game, &data.rules, &mut commands);
            game.tick(&data.rules, &commands, &mut Vec::new());
        }
        assert!(json_of(&game).pointer(state) != then.pointer(state), "{name} is stuck");
    }
}

#[test]
fn the_scores_and_the_profile_open_whole() {
    assert_opens_whole::<HighScores>(include_str!("../fixtures/scores-2.json"));
    assert_opens_whole::<Profile>(include_str!("../fixtures/profile-1.json"));
}
