//! The village: its scenes and hotspots, who lives there, what is said, and what is sold and taught.

mod reach;
mod story;
mod talk;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use story::{
    Direction, EpiloguePart, Homecoming, HomecomingLine, MONSTER, NARRATOR, Thing, ThreadKind, ThreadRules,
    VillageCutscene,
};
pub use talk::{Answer, Condition, DialogueEffect, DialogueLine, TalkLine};

use super::combat::CombatRules;
use super::perk::Trigger;
use super::scene::{Mark, Scene};
use super::units::{Count, Points, Ticks, UpTo};
use super::walk_map::{LazyWalkMap, Pixel};
use super::{FileError, Files, Id, Stats};

const SCENES: &str = "data/village/scenes.json";
const PROPS: &str = "data/village/props.json";
const RESIDENTS: &str = "data/village/residents.json";
pub const TALK: &str = "data/village/talk.json";
const SKILLS: &str = "data/village/skills.json";
const LIFE: &str = "data/village/life.json";

/// The file that a mistake is in, and its cause.
pub type Fault = (&'static str, String);

#[derive(Debug)]
pub struct VillageRules {
    pub scenes: BTreeMap<Id, SceneRules>,
    /// Each one's stops, in the order it goes round them.
    pub residents: BTreeMap<Id, Vec<RoundStop>>,
    /// Of a topic's lines, the first whose conditions hold is played.
    pub talk: BTreeMap<Id, Vec<DialogueLine>>,
    pub things: Vec<Thing>,
    pub cutscenes: Vec<VillageCutscene>,
    pub homecoming: Homecoming,
    pub threads: Vec<ThreadRules>,
    pub epilogue: Vec<EpiloguePart>,
    pub skills: Vec<Skill>,
    pub tuning: VillageTuning,
}

#[derive(Debug)]
pub struct SceneRules {
    pub walk: LazyWalkMap,
    pub marks: BTreeMap<Id, Mark>,
    pub spots: Vec<HotspotRules>,
    /// When each of the painting's props is shown.
    pub props: BTreeMap<Id, Vec<Condition>>,
}

/// A scene, and a mark in it.
pub type SceneMark = (Id, Id);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HotspotRules {
    pub mark: Id,
    pub exit: Option<SceneMark>,
    pub topic: Option<Id>,
    /// It is there only while these hold.
    #[serde(default, rename = "if")]
    pub conditions: Vec<Condition>,
    /// Its exit is locked unless these hold, and its topic is then played instead.
    #[serde(default)]
    pub open_if: Vec<Condition>,
    /// A sheet that is drawn on it.
    pub shows: Option<String>,
    /// It has no name, and is found by walking on it.
    #[serde(default)]
    pub secret: bool,
    /// It is tried from wherever the monster stands.
    #[serde(default)]
    pub from_afar: bool,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RoundStop {
    pub at: SceneMark,
    pub stays: Ticks,
    /// The animation of the work that is done there, such as `hammer`.
    pub does: Option<Id>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Counter {
    Shop,
    Smith,
    Stash,
    Board,
    Trainer,
    /// Where mutations, abilities and relics are swapped.
    #[serde(rename = "relics")]
    Lair,
    Works,
}

impl Counter {
    pub const ALL: [Self; 7] =
        [Self::Shop, Self::Smith, Self::Stash, Self::Board, Self::Trainer, Self::Lair, Self::Works];
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: Id,
    /// Its branch and its row in the tree. Several may share them, and then stand side by side.
    pub at: (UpTo<7>, UpTo<5>),
    pub needs: Option<Id>,
    /// The other side of a fork. Only one of the two can be learnt.
    pub excludes: Option<Id>,
    pub icon: String,
    /// The ability that it teaches.
    pub ability: Option<Id>,
    #[serde(default)]
    pub stats: Stats,
    #[serde(default)]
    pub triggers: Vec<Trigger>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct VillageTuning {
    pub start: SceneMark,
    /// Where the monster comes back to, on its feet or not.
    pub back: SceneMark,
    pub carried_back: SceneMark,
    /// What the monster starts with, outside a campaign.
    pub free_play_gold: Points,
    /// The topics for a thing that is used in vain: on the scenery or another thing, and on a resident.
    pub no_use: Id,
    pub no_gift: Id,
    /// The keys of the line that asks which hint is wanted, and of the line for when none is left.
    pub hint_prompt: Id,
    pub no_hint: Id,
    /// Pixels a second, at a scale of 100.
    pub monster_speed: UpTo<2000>,
    pub resident_speed: UpTo<2000>,
    pub stock: UpTo<12>,
    /// The percent of its price that the shop pays for an item.
    pub shop_pays: UpTo<100>,
    /// The percent that each tempering adds, and how often an item can take it.
    pub temper: UpTo<100>,
    #[serde(rename = "most_tempers")]
    pub max_tempers: UpTo<9>,
    /// The flag that halves the smith's price.
    pub smiths_favour: Id,
    /// What the moor pays: the score for one gold, and the experience for one kill.
    pub score_for_gold: Points,
    pub experience_for_kill: Count,
}

impl SceneRules {
    /// Where to stand for a mark. Loading has checked every mark that the rules name.
    pub fn stand(&self, mark: &str) -> Pixel {
        let size = self.walk.size();
        let ashore = self.walk.nearest((size.0 / 2, size.1), None);
        self.walk.nearest(self.marks.get(mark).map_or(ashore, Mark::stand), Some(ashore))
    }
}

impl VillageRules {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let mut props: BTreeMap<Id, _> = files.json(PROPS)?;
        let scene_rules = |(name, spots): (Id, Vec<HotspotRules>)| {
            let (walk, mut marks) = Scene::load_plan(files, &name)?;
            // A mod that repaints a scene need not know of every mark that the story uses.
            if !files.mods().is_empty() {
                for (id, mark) in Scene::load_marks(&files.without_mods(), &name).unwrap_or_default() {
                    marks.entry(id).or_insert(mark);
                }
            }
            let props = props.remove(&name).unwrap_or_default();
            Ok((name, SceneRules { walk, marks, spots, props }))
        };
        let scenes = files
            .json::<BTreeMap<_, _>>(SCENES)?
            .into_iter()
            .map(scene_rules)
            .collect::<Result<_, FileError>>()?;
        let rules = Self {
            scenes,
            residents: files.json(RESIDENTS)?,
            talk: talk::load(files)?,
            things: files.json(story::THINGS)?,
            cutscenes: files.json(story::CUTSCENES)?,
            homecoming: files.json(story::HOMECOMING)?,
            threads: files.json(story::THREADS)?,
            epilogue: files.json(story::EPILOGUE)?,
            skills: files.json(SKILLS)?,
            tuning: files.json(LIFE)?,
        };
        rules.check().map_err(|(path, cause)| files.error(path, cause))?;
        Ok(rules)
    }

    fn check_place(&self, path: &'static str, (scene, mark): &SceneMark) -> Result<(), Fault> {
        match self.scenes.get(scene) {
            Some(scene_rules) if scene_rules.marks.contains_key(mark) => Ok(()),
            _ => Err((path, format!("there is no scene `{scene}` with a mark `{mark}`"))),
        }
    }

    fn check_topic(&self, path: &'static str, id: &Id) -> Result<(), Fault> {
        if self.talk.contains_key(id) { Ok(()) } else { Err((path, format!("no topic `{id}` in {TALK}"))) }
    }

    fn check(&self) -> Result<(), Fault> {
        let place = |path, address: &SceneMark| self.check_place(path, address);
        let topic = |path, id: &Id| self.check_topic(path, id);
        [&self.tuning.no_use, &self.tuning.no_gift].into_iter().try_for_each(|id| topic(LIFE, id))?;
        [&self.tuning.start, &self.tuning.back, &self.tuning.carried_back]
            .into_iter()
            .try_for_each(|address| place(LIFE, address))?;
        for (scene, spot) in self
            .scenes
            .iter()
            .flat_map(|(scene, scene_rules)| scene_rules.spots.iter().map(move |spot| (scene, spot)))
        {
            place(SCENES, &(scene.clone(), spot.mark.clone()))?;
            spot.exit.iter().try_for_each(|exit| place(SCENES, exit))?;
            spot.topic.iter().try_for_each(|id| topic(SCENES, id))?;
        }
        for (id, stops) in &self.residents {
            topic(RESIDENTS, id)?;
            stops.first().ok_or((RESIDENTS, format!("{id}: there must be at least one stop")))?;
            stops.iter().try_for_each(|stop| place(RESIDENTS, &stop.at))?;
        }
        for entry in self.talk.values().flatten() {
            entry.answers.iter().try_for_each(|answer| topic(entry.file, &answer.go))?;
        }
        self.check_story()?;
        match self
            .skills
            .iter()
            .flat_map(|skill| skill.needs.iter().chain(&skill.excludes))
            .find(|&needed| self.skills.iter().all(|skill| skill.id != *needed))
        {
            Some(needed) => Err((SKILLS, format!("no skill `{needed}`"))),
            None => Ok(()),
        }
    }

    pub(super) fn check_skills(&self, files: &Files, combat: &CombatRules) -> Result<(), FileError> {
        let taught = self.skills.iter().filter_map(|skill| skill.ability.as_ref());
        files.check_ids(SKILLS, taught, &combat.abilities, "ability")?;
        combat.check_triggers(files, SKILLS, self.skills.iter().flat_map(|skill| &skill.triggers))
    }

    pub fn skill(&self, id: &Id) -> Option<&Skill> {
        self.skills.iter().find(|skill| skill.id == *id)
    }

    /// The scenes that the exits lead to from the start, with no puzzle in the way.
    pub fn open_scenes(&self) -> impl Iterator<Item = &Id> {
        pathfinding::prelude::bfs_reach(&self.tuning.start.0, |scene| {
            let open = self.scenes[*scene]
                .spots
                .iter()
                .filter(|spot| spot.conditions.is_empty() && spot.open_if.is_empty());
            open.filter_map(|spot| Some(&spot.exit.as_ref()?.0))
        })
    }

    /// The index of the exit of scene `from` that lies on a shortest way to scene `to`.
    pub fn exit_toward(&self, from: &Id, to: &Id) -> Option<usize> {
        let leads_to = |spot: &HotspotRules| spot.exit.as_ref().map(|(scene, _)| scene.clone());
        let beyond = |scene: &Id| self.scenes[scene].spots.iter().filter_map(leads_to).collect::<Vec<_>>();
        let way = pathfinding::prelude::bfs(from, beyond, |scene| scene == to)?;
        self.scenes[from]
            .spots
            .iter()
            .position(|spot| spot.exit.is_some() && leads_to(spot).as_ref() == way.get(1))
    }
}
