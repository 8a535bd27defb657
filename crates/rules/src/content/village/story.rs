//! The story's parts besides talk: carried things, cutscenes, homecomings, the journal's threads and the epilogue.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::{Condition, DialogueEffect, Fault, LIFE, TalkLine, VillageRules};
use crate::content::units::Ticks;
use crate::content::{Id, Mood};

pub(super) const THINGS: &str = "data/village/things.json";
pub(super) const CUTSCENES: &str = "data/village/cutscenes.json";
pub(super) const HOMECOMING: &str = "data/village/homecoming.json";
pub(super) const THREADS: &str = "data/village/threads.json";
pub(super) const EPILOGUE: &str = "data/village/epilogue.json";

/// The player, as a speaker and an actor.
pub const MONSTER: &str = "duskmaw";
/// The speaker of a line that nobody says aloud.
pub const NARRATOR: &str = "narrator";

/// It is carried while the flag of its id is set. The text `keepsake.ID` names it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Thing {
    pub id: Id,
    pub icon: String,
    /// It is played when the thing is examined, and when another is used on it.
    pub topic: Id,
}

/// It plays once, as soon as its conditions hold and the monster is free.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VillageCutscene {
    /// Also the flag that is set when it begins.
    pub id: Id,
    #[serde(rename = "if")]
    pub conditions: Vec<Condition>,
    pub scene: Id,
    /// The mark at which each actor starts. Actors are the residents and `duskmaw`, and anybody else speaks from
    /// off stage or is part of the painting.
    pub cast: BTreeMap<Id, Id>,
    pub steps: Vec<Direction>,
    /// A topic that follows it, even if it is skipped.
    pub then: Option<Id>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Say(TalkLine),
    /// An actor and a mark. Walks that follow one another are made together.
    Walk(Id, Id),
    /// An actor, and another actor or a mark.
    Face(Id, Id),
    Wait(Ticks),
    Do(Vec<DialogueEffect>),
}

impl VillageCutscene {
    pub fn effects_from(&self, step: usize) -> impl Iterator<Item = &DialogueEffect> {
        self.steps.iter().skip(step).flat_map(|direction| match direction {
            Direction::Do(effects) => &effects[..],
            _ => &[],
        })
    }

    fn speeches(&self) -> impl Iterator<Item = &TalkLine> {
        self.steps
            .iter()
            .filter_map(|step| if let Direction::Say(speech) = step { Some(speech) } else { None })
    }
}

/// What follows an outing. Nothing here is said twice in a campaign.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Homecoming {
    /// The first whose conditions hold is said.
    pub remarks: Vec<HomecomingLine>,
    /// Then every one of these whose conditions hold.
    pub finds: Vec<HomecomingLine>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HomecomingLine {
    /// Also the key of its words.
    pub id: Id,
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    pub by: Option<Id>,
    #[serde(default)]
    pub mood: Mood,
    #[serde(default, rename = "do")]
    pub effects: Vec<DialogueEffect>,
}

impl Homecoming {
    pub fn all(&self) -> impl Iterator<Item = &HomecomingLine> {
        self.remarks.iter().chain(&self.finds)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ThreadKind {
    Story,
    Quest,
    Puzzle,
}

/// A thread of the journal. It only reads flags, and its other ids are text keys.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThreadRules {
    pub id: Id,
    pub kind: ThreadKind,
    pub title: Id,
    /// It is in the journal while these hold, and once any step is done.
    #[serde(rename = "if")]
    pub conditions: Vec<Condition>,
    /// The hint that leads to it, before it is in the journal.
    pub lead: Option<Id>,
    pub steps: Vec<ThreadStep>,
    pub done: Id,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ThreadStep {
    pub note: Id,
    /// When these hold, it and all the steps before it are done.
    pub until: Vec<Condition>,
    /// The gentlest first.
    #[serde(default)]
    pub hints: Vec<Id>,
}

impl ThreadRules {
    fn lines(&self) -> impl Iterator<Item = &Id> {
        let of_steps = self.steps.iter().flat_map(|step| step.hints.iter().chain([&step.note]));
        of_steps.chain(&self.lead).chain([&self.title, &self.done])
    }
}

/// Of its lines, the first whose conditions hold is shown.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EpiloguePart {
    pub id: Id,
    /// The resident whose portrait goes with it.
    pub about: Option<Id>,
    pub lines: Vec<EpilogueOption>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EpilogueOption {
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    pub line: Id,
}

impl VillageRules {
    /// The key of every line of talk and story, with the file that names it.
    pub fn lines(&self) -> impl Iterator<Item = (&'static str, &Id)> {
        let talk = self.talk.values().flatten().flat_map(|entry| {
            entry
                .lines()
                .chain(entry.answers.iter().map(|answer| &answer.line))
                .map(|line| (entry.file, line))
        });
        let staged = self.cutscenes.iter().flat_map(VillageCutscene::speeches);
        let last_words = self.epilogue.iter().flat_map(|part| &part.lines);
        talk.chain(staged.map(|speech| (CUTSCENES, &speech.line)))
            .chain(self.homecoming.all().map(|remark| (HOMECOMING, &remark.id)))
            .chain(self.threads.iter().flat_map(ThreadRules::lines).map(|line| (THREADS, line)))
            .chain(last_words.map(|option| (EPILOGUE, &option.line)))
            .chain([&self.tuning.hint_prompt, &self.tuning.no_hint].map(|line| (LIFE, line)))
    }

    /// Everybody who is named as a speaker, with the file that names them.
    pub fn speakers(&self) -> impl Iterator<Item = (&'static str, &Id)> {
        let talk = self.talk.values().flatten().flat_map(|entry| {
            entry.more.iter().map(|speech| &speech.by).chain([&entry.by]).map(|by| (entry.file, by))
        });
        talk.chain(
            self.cutscenes.iter().flat_map(VillageCutscene::speeches).map(|speech| (CUTSCENES, &speech.by)),
        )
        .chain(self.homecoming.all().map(|remark| (HOMECOMING, &remark.by)))
        .chain(self.epilogue.iter().map(|part| (EPILOGUE, &part.about)))
        .filter_map(|(file, by)| Some((file, by.as_ref().filter(|by| ***by != *NARRATOR)?)))
    }

    /// Every effect, with its file.
    pub fn effects(&self) -> impl Iterator<Item = (&'static str, &DialogueEffect)> {
        let entries = self.talk.values().flatten();
        entries
            .flat_map(|entry| entry.effects.iter().map(|effect| (entry.file, effect)))
            .chain(self.unasked_effects())
    }

    /// Those that come about without the player's choosing them.
    fn unasked_effects(&self) -> impl Iterator<Item = (&'static str, &DialogueEffect)> {
        let staged = self.cutscenes.iter().flat_map(|cutscene| cutscene.effects_from(0));
        let at_home = self.homecoming.all().flat_map(|remark| &remark.effects);
        staged.map(|effect| (CUTSCENES, effect)).chain(at_home.map(|effect| (HOMECOMING, effect)))
    }

    pub fn thing(&self, id: &Id) -> Option<&Thing> {
        self.things.iter().find(|thing| thing.id == *id)
    }

    pub fn cutscene(&self, id: &Id) -> Option<&VillageCutscene> {
        self.cutscenes.iter().find(|cutscene| cutscene.id == *id)
    }

    pub(super) fn check_story(&self) -> Result<(), Fault> {
        self.things.iter().try_for_each(|thing| self.check_topic(THINGS, &thing.topic))?;
        for (topic, entries) in &self.talk {
            for entry in entries {
                if let Some(id) = entry.with.as_ref().filter(|id| self.thing(id).is_none()) {
                    return Err((entry.file, format!("{topic}: no thing `{id}` in {THINGS}")));
                }
                if entry.line.is_none() && (entry.once || !entry.more.is_empty()) {
                    return Err((
                        entry.file,
                        format!("{topic}: an entry with `once` or `more` needs a line"),
                    ));
                }
            }
        }
        for (file, effect) in self.effects() {
            if let DialogueEffect::Enter(address) = effect {
                self.check_place(file, address)?;
            }
        }
        if let Some((file, _)) = self.unasked_effects().find(|(_, effect)| effect.interrupts()) {
            return Err((file, "only a topic can use `open`, `enter`, `hunt` or `give_up`".into()));
        }
        if let Some(thread) = self.threads.iter().find(|thread| thread.steps.is_empty()) {
            return Err((THREADS, format!("`{}` must have at least one step", thread.id)));
        }
        self.cutscenes.iter().try_for_each(|cutscene| self.check_cutscene(cutscene))
    }

    /// An actor that a mod has taken out of the village is no fault: its lines are said from off stage.
    fn check_cutscene(
        &self,
        VillageCutscene { id, scene, cast, steps, then, .. }: &VillageCutscene,
    ) -> Result<(), Fault> {
        let mark = |mark: &Id| self.check_place(CUTSCENES, &(scene.clone(), mark.clone()));
        let actor = |actor: &Id| match cast.contains_key(actor) {
            true => Ok(()),
            false => Err((CUTSCENES, format!("`{id}` has no `{actor}` in its cast"))),
        };
        actor(&MONSTER.into())?;
        cast.values().try_for_each(mark)?;
        then.iter().try_for_each(|topic| self.check_topic(CUTSCENES, topic))?;
        steps.iter().try_for_each(|direction| match direction {
            Direction::Walk(who, to) => actor(who).and(mark(to)),
            Direction::Face(who, toward) => actor(who).and(actor(toward).or(mark(toward))),
            Direction::Say(_) | Direction::Wait(_) | Direction::Do(_) => Ok(()),
        })
    }
}
