//! Topics: what is said, when, and what comes of it.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Counter, SceneMark, TALK};
use crate::content::units::Points;
use crate::content::{FileError, Files, Id, Mood};

/// A topic may have entries in each, and they are tried in this order. So a mod that replaces a topic of the last leaves
/// the story whole.
const TALK_FILES: [&str; 3] = ["data/village/quests.json", "data/village/puzzles.json", TALK];

/// One entry of a topic.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DialogueLine {
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// It is played only when this carried thing is used.
    pub with: Option<Id>,
    /// It is passed over once its line has been said.
    #[serde(default)]
    pub once: bool,
    /// The key of its words. An entry with none only has its effects.
    pub line: Option<Id>,
    /// Who says it, if not the resident who is being talked to.
    pub by: Option<Id>,
    #[serde(default)]
    pub mood: Mood,
    /// The lines that follow it.
    #[serde(default)]
    pub more: Vec<TalkLine>,
    #[serde(default, rename = "do")]
    pub effects: Vec<DialogueEffect>,
    #[serde(default)]
    pub answers: Vec<Answer>,
    #[serde(skip)]
    pub file: &'static str,
}

impl DialogueLine {
    /// An entry that has nothing but answers is never played. It adds them to its resident's.
    pub fn is_menu(&self) -> bool {
        self.line.is_none() && self.effects.is_empty() && !self.answers.is_empty()
    }

    pub fn price(&self) -> i32 {
        let price =
            |effect: &DialogueEffect| if let DialogueEffect::Pay(price) = effect { price.0 } else { 0 };
        self.effects.iter().map(price).fold(0, i32::saturating_add)
    }

    /// The keys of all that it says.
    pub fn lines(&self) -> impl Iterator<Item = &Id> {
        self.line.iter().chain(self.more.iter().map(|speech| &speech.line))
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TalkLine {
    /// A resident, `duskmaw`, `narrator`, or anybody else who has the text `resident.ID`.
    pub by: Option<Id>,
    pub line: Id,
    #[serde(default)]
    pub mood: Mood,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Answer {
    pub line: Id,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// It is offered until it has been chosen, and marks its resident as having news.
    #[serde(default)]
    pub once: bool,
    pub go: Id,
}

#[derive(Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Condition {
    Has(Id),
    Lacks(Id),
    /// The monster's scale where it stands, in percent.
    SmallerThan(u8),
    LargerThan(u8),
}

impl Condition {
    /// A condition on a flag allows any.
    pub fn allows_scale(&self, scale: u8) -> bool {
        match *self {
            Self::SmallerThan(limit) => scale < limit,
            Self::LargerThan(limit) => scale > limit,
            Self::Has(_) | Self::Lacks(_) => true,
        }
    }

    pub fn flag(&self) -> Option<&Id> {
        match self {
            Self::Has(flag) | Self::Lacks(flag) => Some(flag),
            Self::SmallerThan(_) | Self::LargerThan(_) => None,
        }
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum DialogueEffect {
    Set(Id),
    Clear(Id),
    Gold(Points),
    /// The entry is passed over if the monster has less gold.
    Pay(Points),
    /// A plain item of this base.
    Give(Id),
    Treasure,
    SkillPoint,
    Open(Counter),
    Enter(SceneMark),
    Hunt,
    /// The village is given up, which ends the campaign.
    GiveUp,
}

impl DialogueEffect {
    /// Whether it takes the player somewhere else.
    pub(super) fn interrupts(&self) -> bool {
        matches!(self, Self::Open(_) | Self::Enter(_) | Self::Hunt | Self::GiveUp)
    }
}

pub(super) fn load(files: &Files) -> Result<BTreeMap<Id, Vec<DialogueLine>>, FileError> {
    let mut topics = BTreeMap::<Id, Vec<DialogueLine>>::new();
    for file in TALK_FILES {
        for (id, entries) in files.json::<BTreeMap<Id, Vec<DialogueLine>>>(file)? {
            topics
                .entry(id)
                .or_default()
                .extend(entries.into_iter().map(|entry| DialogueLine { file, ..entry }));
        }
    }
    Ok(topics)
}
