//! Finds the topics, cutscenes and flags that no player could come to.
//!
//! It grows the set of flags that can be set until it grows no more. It takes every `lacks` and every scale to be
//! possible, so it never blames what can be reached.

use std::collections::BTreeSet;

use super::story::{CUTSCENES, EPILOGUE, HOMECOMING, THINGS, THREADS};
use super::{Condition, DialogueEffect, DialogueLine, Fault, PROPS, SCENES, TALK, VillageRules};
use crate::content::Id;

struct Reached<'r> {
    flags: BTreeSet<Id>,
    topics: BTreeSet<&'r Id>,
    scenes: BTreeSet<&'r Id>,
}

impl<'r> Reached<'r> {
    fn count(&self) -> usize {
        self.flags.len() + self.topics.len() + self.scenes.len()
    }

    fn can_hold(&self, conditions: &[Condition]) -> bool {
        conditions
            .iter()
            .all(|condition| !matches!(condition, Condition::Has(flag) if !self.flags.contains(flag)))
    }

    fn apply(&mut self, effects: impl IntoIterator<Item = &'r DialogueEffect>) {
        for effect in effects {
            match effect {
                DialogueEffect::Set(flag) => _ = self.flags.insert(flag.clone()),
                DialogueEffect::Enter((scene, _)) => _ = self.scenes.insert(scene),
                _ => {}
            }
        }
    }

    fn play(&mut self, entries: &'r [DialogueLine]) {
        // An entry that always holds hides the plain ones after it.
        let mut is_hidden = false;
        for entry in entries {
            let is_open =
                entry.with.as_ref().map_or(!is_hidden || entry.is_menu(), |id| self.flags.contains(id));
            if is_open && self.can_hold(&entry.conditions) {
                self.apply(&entry.effects);
                let answers =
                    Vec::from_iter(entry.answers.iter().filter(|one| self.can_hold(&one.conditions)));
                self.topics.extend(answers.into_iter().map(|answer| &answer.go));
            }
            is_hidden |= entry.conditions.is_empty()
                && !(entry.with.is_some() || entry.once || entry.is_menu() || entry.price() > 0);
        }
    }

    fn grow(&mut self, rules: &'r VillageRules) {
        for spot in self.scenes.clone().into_iter().flat_map(|scene| &rules.scenes[scene].spots) {
            if self.can_hold(&spot.conditions) {
                let exit = spot.exit.as_ref().filter(|_| self.can_hold(&spot.open_if));
                self.scenes.extend(exit.map(|(scene, _)| scene));
                self.topics.extend(&spot.topic);
            }
        }
        let carried = rules.things.iter().filter(|thing| self.flags.contains(&thing.id));
        self.topics.extend(carried.map(|thing| &thing.topic));
        for cutscene in &rules.cutscenes {
            if self.can_hold(&cutscene.conditions) {
                self.flags.insert(cutscene.id.clone());
                self.scenes.insert(&cutscene.scene);
                self.topics.extend(&cutscene.then);
                self.apply(cutscene.effects_from(0));
            }
        }
        for remark in rules.homecoming.all() {
            if self.can_hold(&remark.conditions) {
                self.apply(&remark.effects);
            }
        }
        self.topics.clone().into_iter().for_each(|topic| self.play(&rules.talk[topic]));
    }
}

impl VillageRules {
    /// `facts` are the flags that the game sets by itself, and `wanted` those that other files test, each with its file.
    pub fn unreachable<'r>(
        &'r self,
        facts: BTreeSet<Id>,
        wanted: impl Iterator<Item = (&'static str, &'r Id)>,
    ) -> Vec<Fault> {
        let tuning = &self.tuning;
        let mut reached = Reached {
            flags: facts,
            topics: self.residents.keys().chain([&tuning.no_use, &tuning.no_gift]).collect(),
            scenes: [&tuning.start.0, &tuning.back.0, &tuning.carried_back.0].into(),
        };
        let mut count = 0;
        while count < reached.count() {
            count = reached.count();
            reached.grow(self);
        }
        let topics = self.talk.iter().filter(|(id, _)| !reached.topics.contains(id)).map(|(id, entries)| {
            (entries.first().map_or(TALK, |entry| entry.file), format!("nothing leads to the topic `{id}`"))
        });
        let tested = self
            .conditions()
            .flat_map(|(file, all)| all.iter().filter_map(move |condition| Some((file, condition.flag()?))))
            .chain(self.things.iter().map(|thing| (THINGS, &thing.id)))
            .chain(wanted);
        let unset = BTreeSet::from_iter(tested.filter(|(_, flag)| !reached.flags.contains(*flag)));
        let flags = unset
            .into_iter()
            .map(|(file, flag)| (file, format!("nothing that can be reached sets the flag `{flag}`")));
        topics.chain(flags).collect()
    }

    fn conditions(&self) -> impl Iterator<Item = (&'static str, &Vec<Condition>)> {
        let talk = self.talk.values().flatten().flat_map(|entry| {
            let of_answers = entry.answers.iter().map(|answer| &answer.conditions);
            of_answers.chain([&entry.conditions]).map(|all| (entry.file, all))
        });
        let spots = self.scenes.values().flat_map(|scene| &scene.spots);
        let threads = self
            .threads
            .iter()
            .flat_map(|thread| thread.steps.iter().map(|step| &step.until).chain([&thread.conditions]));
        let last_words = self.epilogue.iter().flat_map(|part| &part.lines);
        let props = self.scenes.values().flat_map(|scene| scene.props.values());
        talk.chain(spots.flat_map(|spot| [(SCENES, &spot.conditions), (SCENES, &spot.open_if)]))
            .chain(props.map(|all| (PROPS, all)))
            .chain(self.cutscenes.iter().map(|cutscene| (CUTSCENES, &cutscene.conditions)))
            .chain(self.homecoming.all().map(|remark| (HOMECOMING, &remark.conditions)))
            .chain(threads.map(|all| (THREADS, all)))
            .chain(last_words.map(|option| (EPILOGUE, &option.conditions)))
    }
}
