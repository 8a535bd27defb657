//! Flags whose values are the game's enums, which know nothing of the command line.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use crate::app::timedemo::BenchScene;
use crate::bot::BotKind;
use crate::content::crypt::QuestKind;
use crate::content::id_of;
use crate::sim::{Difficulty, Place};

/// Takes the id of one of `choices`, each of which may have a line of help.
fn one_of<T: Copy + Serialize + Send + Sync + 'static, const N: usize>(
    choices: [(T, Option<&'static str>); N],
) -> impl TypedValueParser<Value = T> {
    let names = choices.map(|(choice, help)| match (PossibleValue::new(id_of(choice).to_string()), help) {
        (name, Some(help)) => name.help(help),
        (name, None) => name,
    });
    PossibleValuesParser::new(names).try_map(move |name| {
        let mut all = choices.iter().map(|(choice, _)| *choice);
        all.find(|choice| id_of(choice).eq_ignore_ascii_case(&name)).ok_or("no such value")
    })
}

pub(super) fn place() -> impl TypedValueParser<Value = Place> {
    one_of(Place::ALL.map(|place| (place, None)))
}

pub(super) fn scene() -> impl TypedValueParser<Value = BenchScene> {
    one_of(BenchScene::ALL.map(|scene| (scene, None)))
}

pub(super) fn difficulty() -> impl TypedValueParser<Value = Difficulty> {
    one_of(Difficulty::ALL.map(|difficulty| (difficulty, None)))
}

pub(super) fn bot() -> impl TypedValueParser<Value = BotKind> {
    one_of([
        (BotKind::Idle, Some("Sends nothing, except to dismiss a choice that blocks play")),
        (BotKind::Masher, Some("Follows the objective, and uses every move as soon as it is ready, unaimed")),
        (BotKind::Novice, Some("Plays as the skilled bot does, but late, and misses warnings and aims wide")),
        (BotKind::Skilled, Some("Plays well")),
    ])
}

pub(super) fn quest() -> impl TypedValueParser<Value = QuestKind> {
    one_of([
        (QuestKind::Slay, Some("Kill the lair's master")),
        (QuestKind::Recover, Some("Bring the relic back to the way in")),
        (QuestKind::Rescue, Some("Break open the dwarves' cages")),
        (QuestKind::Shrines, Some("Light the shrines, and guard each until it burns")),
        (QuestKind::Escape, Some("Reach the way out, under a falling roof")),
        (QuestKind::Descent, Some("Go down without end, for a score")),
    ])
}
