//! The skilled bot in the village. It calls on everybody, looks in on every scene, and then solves the puzzles.
//!
//! It knows no puzzle by name. It reads the talk for an entry that it has not heard and that sets a flag, and goes to
//! play that entry.

use crate::content::Id;
use crate::content::village::{Condition, DialogueEffect, DialogueLine, VillageRules};
use crate::content::walk_map::steps;
use crate::sim::Command;
use crate::sim::campaign::LAST_CHOICES;
use crate::sim::village::{Activity, Village, VillageCommand, VillageTarget};

/// How many answers ahead it looks.
const FORESIGHT: u8 = 4;

pub(crate) fn next_command(village: &Village, gold: i32, rules: &VillageRules) -> Option<Command> {
    let solver = Solver { village, rules, gold, wants: &|_| true };
    solver.next_command(|| explore(village, rules))
}

/// Once the siege is won, it settles what becomes of the Lamp.
pub(super) fn make_last_choice(village: &Village, rules: &VillageRules) -> Option<Command> {
    Solver { village, rules, gold: 0, wants: &|flag| LAST_CHOICES.contains(&&**flag) }.next_command(|| None)
}

fn explore(village: &Village, rules: &VillageRules) -> Option<VillageCommand> {
    let strangers =
        || village.residents.iter().enumerate().filter(|(_, resident)| !village.met.contains(&resident.id));
    let here = strangers()
        .find(|(_, resident)| resident.scene == village.scene)
        .map(|(index, _)| VillageTarget::Resident(index));
    let unseen = rules.open_scenes().filter(|&scene| !village.visited.contains(scene));
    let mut wanted = unseen.chain(strangers().map(|(_, resident)| &resident.scene));
    let onward =
        || wanted.find_map(|scene| rules.exit_toward(&village.scene, scene)).map(VillageTarget::Spot);
    here.or_else(onward).map(VillageCommand::Visit)
}

struct Solver<'a> {
    village: &'a Village,
    rules: &'a VillageRules,
    gold: i32,
    /// The flags that are worth setting.
    wants: &'a dyn Fn(&Id) -> bool,
}

impl<'a> Solver<'a> {
    fn next_command(&self, first: impl FnOnce() -> Option<VillageCommand>) -> Option<Command> {
        let Self { village, rules, .. } = *self;
        let command = match &village.activity {
            Activity::Talking(talk) if !village.is_in_cutscene() => {
                // The shortest way is taken, since a longer one may go round in a circle.
                let useful = (0..=FORESIGHT)
                    .find_map(|depth| talk.answers.iter().position(|(_, topic)| self.leads_on(topic, depth)));
                return Some(Command::Choose(useful.unwrap_or(talk.answers.len())));
            }
            Activity::Idle if village.destination.is_some() || village.monster.is_walking() => None,
            Activity::Idle => {
                let elsewhere = rules.scenes.keys().filter(|&scene| self.errand_in(scene).is_some());
                let mut exits = elsewhere.filter_map(|scene| rules.exit_toward(&village.scene, scene));
                (first().or_else(|| self.combination()).or_else(|| self.errand_in(&village.scene)))
                    .or_else(|| exits.next().map(|exit| VillageCommand::Visit(VillageTarget::Spot(exit))))
            }
            _ => Some(VillageCommand::Leave),
        };
        command.map(Command::VillageCommand)
    }

    /// Any scale can be walked to, so only the flags count.
    fn can_hold(&self, conditions: &[Condition]) -> bool {
        let mut of_flags = conditions.iter().filter(|condition| condition.flag().is_some());
        of_flags.all(|condition| self.village.holds(std::slice::from_ref(condition), self.rules))
    }

    fn entry(&self, topic: &Id, thing: Option<&Id>) -> Option<&'a DialogueLine> {
        self.rules.talk.get(topic)?.iter().find(|entry| {
            entry.with.as_ref() == thing
                && !self.village.passes_over(entry)
                && self.can_hold(&entry.conditions)
                && entry.price() <= self.gold.max(0)
        })
    }

    fn is_useful(&self, entry: &DialogueLine, foresight: u8) -> bool {
        let village = self.village;
        let is_new = |effect: &DialogueEffect| matches!(effect, DialogueEffect::Set(flag) if !village.flags.contains(flag) && (self.wants)(flag));
        let mut answers = entry.answers.iter().filter(|answer| village.is_offered(answer, self.rules));
        entry.line.as_ref().is_none_or(|line| village.is_new_answer(line)) && entry.effects.iter().any(is_new)
            || foresight > 0 && answers.any(|answer| self.leads_on(&answer.go, foresight - 1))
    }

    fn leads_on(&self, topic: &Id, foresight: u8) -> bool {
        self.entry(topic, None).is_some_and(|entry| self.is_useful(entry, foresight))
    }

    /// The useful entry of a topic, and the carried thing that plays it.
    fn use_of(&self, topic: &Id) -> Option<(Option<usize>, &'a DialogueLine)> {
        let things = self.village.things(self.rules).map(|(index, id)| (Some(index), Some(id)));
        things
            .chain([(None, None)])
            .filter_map(|(index, thing)| Some((index, self.entry(topic, thing)?)))
            .find(|(_, entry)| self.is_useful(entry, FORESIGHT))
    }

    fn combination(&self) -> Option<VillageCommand> {
        self.village.things(self.rules).find_map(|(index, _)| {
            let (other, _) = self.use_of(&self.rules.things[index].topic)?;
            Some(VillageCommand::Combine(index, other.unwrap_or(index)))
        })
    }

    fn is_locked(&self, scene: &Id) -> bool {
        let spots = self.rules.scenes.values().flat_map(|other| &other.spots);
        let mut ways_in = spots.filter(|spot| spot.exit.as_ref().is_some_and(|(to, _)| to == scene));
        *scene != self.village.scene
            && !ways_in.any(|spot| self.can_hold(&spot.conditions) && self.can_hold(&spot.open_if))
    }

    /// What it would do next if it were in this scene.
    fn errand_in(&self, scene: &Id) -> Option<VillageCommand> {
        let Self { village, rules, .. } = *self;
        let scene_rules = rules.scenes.get(scene).filter(|_| !self.is_locked(scene))?;
        let approach = |target, thing: Option<usize>| {
            thing.map_or(VillageCommand::Visit(target), |thing| VillageCommand::Use(thing, target))
        };
        let at_spot = scene_rules.spots.iter().enumerate().find_map(|(index, spot)| {
            let is_exit = spot.exit.is_some() && self.can_hold(&spot.open_if);
            let topic = spot.topic.as_ref().filter(|_| !is_exit && self.can_hold(&spot.conditions))?;
            let (thing, entry) = self.use_of(topic)?;
            if spot.secret {
                Some(VillageCommand::WalkTo(scene_rules.stand(&spot.mark)))
            } else if spot.from_afar && (*scene != village.scene || !village.holds(&entry.conditions, rules))
            {
                let floor = scene_rules.walk.runs().map(|((left, y), length)| (left + length / 2, y));
                let fitting = floor.filter(|&at| {
                    entry
                        .conditions
                        .iter()
                        .all(|condition| condition.allows_scale(scene_rules.walk.scale(at)))
                });
                fitting.min_by_key(|&at| steps(at, village.monster.at())).map(VillageCommand::WalkTo)
            } else {
                Some(approach(VillageTarget::Spot(index), thing))
            }
        });
        let mut residents = village.residents.iter().enumerate().filter(|(_, one)| one.scene == *scene);
        at_spot.or_else(|| {
            residents.find_map(|(index, resident)| {
                let mut menu =
                    village.menu_of(index, rules).filter(|answer| village.is_offered(answer, rules));
                let by_asking = || menu.any(|answer| self.leads_on(&answer.go, FORESIGHT)).then_some(None);
                let thing = self.use_of(&resident.id).map(|(thing, _)| thing).or_else(by_asking)?;
                Some(approach(VillageTarget::Resident(index), thing))
            })
        })
    }
}
