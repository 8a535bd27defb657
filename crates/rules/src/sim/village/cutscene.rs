//! Plays the staged scenes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::dialogue::Gains;
use super::{Activity, Dialogue, TickContext, Village, Walker};
use crate::content::Id;
use crate::content::units::Ticks;
use crate::content::village::{Direction, MONSTER, VillageCutscene, VillageRules};
use crate::content::walk_map::Pixel;
use crate::sim::Event;

/// The picture fades in before anybody speaks.
const CURTAIN: Ticks = Ticks::seconds(0.5);

/// How far a cutscene has got.
#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub(super) struct Performance {
    pub id: Id,
    /// The next to be taken.
    step: usize,
    wait: Ticks,
}

impl Village {
    pub fn is_in_cutscene(&self) -> bool {
        self.performance.is_some()
    }

    pub fn cutscene<'r>(&self, rules: &'r VillageRules) -> Option<&'r VillageCutscene> {
        rules.cutscene(&self.performance.as_ref()?.id)
    }

    /// The monster is free, so whatever was waiting for that begins.
    pub(super) fn start_what_is_due(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        let is_due =
            |one: &&VillageCutscene| !self.flags.contains(&one.id) && self.holds(&one.conditions, rules);
        if !self.coming_lines.is_empty() {
            self.say_next(ctx);
        } else if let Some(cutscene) = rules.cutscenes.iter().find(is_due) {
            self.set_stage(cutscene, rules);
            ctx.events.push(Event::LevelEntered);
        } else {
            self.note_if_explored(rules);
        }
    }

    fn set_stage(&mut self, VillageCutscene { id, scene, cast, .. }: &VillageCutscene, rules: &VillageRules) {
        self.enter(&(scene.clone(), cast[MONSTER].clone()), rules);
        for resident in &mut self.residents {
            match cast.get(&resident.id) {
                Some(mark) => resident.place(scene, rules.scenes[scene].stand(mark), self.monster.at()),
                None => resident.keep_out_of(scene, rules),
            }
        }
        self.flags.insert(id.clone());
        self.performance = Some(Performance { id: id.clone(), step: 0, wait: CURTAIN });
        self.activity = Activity::Watching;
    }

    fn actor(&mut self, id: &Id) -> Option<&mut Walker> {
        let resident = self.residents.iter_mut().find(|one| one.id == *id && one.scene == self.scene);
        if **id == *MONSTER { Some(&mut self.monster) } else { resident.map(|one| &mut one.walker) }
    }

    fn turn(&mut self, actor: &Id, toward: Pixel) {
        self.actor(actor).into_iter().for_each(|walker| walker.face(toward));
    }

    fn is_anybody_walking(&self) -> bool {
        self.monster.is_walking()
            || self.residents.iter().any(|one| one.scene == self.scene && one.walker.is_walking())
    }

    /// Takes steps until one of them takes time.
    pub(super) fn perform(&mut self, ctx: &mut TickContext) {
        let (rules, mut gains) = (&ctx.rules.village, Gains::default());
        let scene_rules = self.scene_rules(rules);
        self.performance.iter_mut().for_each(|performance| _ = performance.wait.count_down());
        while let Some(Performance { id, step, wait: Ticks::ZERO }) = self.performance.clone() {
            let direction = rules.cutscene(&id).and_then(|cutscene| cutscene.steps.get(step));
            if self.is_anybody_walking() && !matches!(direction, Some(Direction::Walk(..))) {
                return;
            }
            let Some(direction) = direction else { return self.end_cutscene(ctx) };
            let wait = if let Direction::Wait(wait) = direction { *wait } else { Ticks::ZERO };
            self.performance = Some(Performance { id, step: step + 1, wait });
            match direction {
                Direction::Say(speech) => {
                    if let Some(at) = speech.by.as_ref().and_then(|by| Some(self.actor(by)?.at())) {
                        self.monster.face(at);
                    }
                    let dialogue = Dialogue::new(&speech.line, speech.by.as_ref(), speech.mood);
                    let with = self.residents.iter().position(|one| Some(&one.id) == speech.by.as_ref());
                    return self.say(Dialogue { with, ..dialogue.showing(gains) }, ctx);
                }
                Direction::Walk(actor, mark) => {
                    if let Some(walker) = self.actor(actor) {
                        walker.go_to(scene_rules.stand(mark), &scene_rules.walk);
                    }
                }
                Direction::Face(actor, toward) => {
                    let mark = scene_rules.marks.get(toward).map(|mark| mark.foot());
                    if let Some(at) = self.actor(toward).map(|other| other.at()).or(mark) {
                        self.turn(actor, at);
                    }
                }
                Direction::Do(effects) => gains = self.apply_effects(effects, ctx),
                Direction::Wait(_) => {}
            }
        }
    }

    /// Whatever it had still to do is done, so skipping a cutscene loses only its words.
    pub(super) fn end_cutscene(&mut self, ctx: &mut TickContext) {
        let Some(Performance { id, step, .. }) = self.performance.take() else { return };
        self.set_activity(Activity::Idle);
        self.coming_lines.clear();
        self.residents.iter_mut().for_each(|resident| resident.walker.halt());
        let Some(cutscene) = ctx.rules.village.cutscene(&id) else { return };
        self.apply_effects(cutscene.effects_from(step), ctx);
        if let Some(topic) = &cutscene.then {
            self.start_topic(topic, None, ctx);
        }
    }
}
