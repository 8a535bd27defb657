//! The figures that stand in a scene: the monster, the residents, and what the story has put there.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::backdrop::{Actor, Costume};
use crate::art::{Art, SheetId};
use crate::content::scene::Mark;
use crate::content::village::{RoundStop, SceneRules, VillageRules};
use crate::content::walk_map::{Pixel, steps};
use crate::content::{FileError, Id, Rules, phrase};
use crate::raster::Paint;
use crate::sim::Hero;
use crate::sim::village::{Activity, Village, VillageTarget};
use crate::view::pose::HOVERED;
use crate::view::speaker::Syllable;

/// How long each frame of talk or work shows.
const FRAME_TICKS: u32 = 8;
/// A speaker goes on gesturing through a silence this long.
const PAUSE_TICKS: u32 = 24;

pub(super) struct VillageFigures {
    monster: Costume,
    /// The overlay of each lineage.
    growths: BTreeMap<Id, Costume>,
    residents: BTreeMap<Id, ResidentFigure>,
    /// The ticks since a voice was last heard.
    silence: u32,
}

struct ResidentFigure {
    costume: Costume,
    /// This and each trade face right in their first row, and left in their second. A mod's resident need not have it.
    talk: Option<SheetId>,
    /// Each with the ticks of one loop.
    trades: BTreeMap<Id, (SheetId, u32)>,
}

impl ResidentFigure {
    fn find(art: &Art, id: &Id, stops: &[RoundStop]) -> Result<Self, FileError> {
        let sheet = |animation: &str| art.sheet(&format!("walker/{id}/{animation}"));
        let trades = stops.iter().flat_map(|stop| &stop.does).map(|trade| {
            sheet(trade).map(|sheet| (trade.clone(), (sheet, FRAME_TICKS * art[sheet].frames() as u32)))
        });
        // The talk box finds it by name. This reports one that is missing.
        art.sheet(&format!("portrait/{id}"))?;
        Ok(Self {
            costume: Costume::find(art, id)?,
            talk: art.has(&format!("walker/{id}/talk")).then(|| sheet("talk")).transpose()?,
            trades: trades.collect::<Result<_, FileError>>()?,
        })
    }

    /// The sheet of what a resident who stands still is busy with, and whether it faces left.
    fn occupation(
        &self,
        index: usize,
        village: &Village,
        rules: &VillageRules,
        is_voiced: bool,
    ) -> Option<(SheetId, bool)> {
        let resident = village.residents.get(index).filter(|resident| !resident.walker.is_walking())?;
        if is_voiced
            && matches!(&village.activity, Activity::Talking(talk) if talk.speaker.as_ref() == Some(&resident.id))
        {
            return Some((self.talk?, resident.walker.facing.0 < 0));
        }
        let (sheet, _) = self.trades.get(trade_of(index, village, rules)?)?;
        Some((*sheet, faces_left(resident.walker.at(), village.scene_rules(rules))))
    }
}

/// The residents are out of step with each other.
fn age_of(index: usize, village: &Village) -> u32 {
    village.age.wrapping_add(19 * index as u32)
}

/// The work in hand. It stops for a talk.
fn trade_of<'r>(index: usize, village: &Village, rules: &'r VillageRules) -> Option<&'r Id> {
    let is_talking = matches!(&village.activity, Activity::Talking(talk) if talk.with == Some(index));
    village.residents.get(index).filter(|_| !is_talking)?.stop_reached(rules)?.does.as_ref()
}

/// A worker turns to the nearest thing that is marked, such as the anvil or the dummy.
fn faces_left(at: Pixel, scene: &SceneRules) -> bool {
    let things = scene.marks.values().filter(|mark| mark.area[2] > 0).map(Mark::foot);
    things.min_by_key(|&foot| steps(foot, at)).is_some_and(|foot| foot.0 < at.0)
}

impl VillageFigures {
    pub fn new(rules: &Rules, art: &Art) -> Result<Self, FileError> {
        let residents = rules.village.residents.iter();
        let residents = residents.map(|(id, stops)| Ok((id.clone(), ResidentFigure::find(art, id, stops)?)));
        let shown = rules
            .village
            .scenes
            .values()
            .flat_map(|scene_rules| &scene_rules.spots)
            .flat_map(|spot| &spot.shows);
        let changes = rules.campaign.changes.iter().map(|change| &change.shows);
        shown.chain(changes).try_for_each(|sheet| art.sheet(sheet).map(drop))?;
        let figures = Self {
            monster: Costume::find(art, "monster")?,
            growths: rules
                .lineages
                .keys()
                .filter_map(|id| Some((id.clone(), Costume::of_lineage(art, id)?)))
                .collect(),
            residents: residents.collect::<Result<_, FileError>>()?,
            silence: u32::MAX,
        };
        // The monster has one lineage at most, and a visit meets few of the faces.
        ["lineage", "portrait"].into_iter().for_each(|folder| art.set_prefetch(folder, false));
        Ok(figures)
    }

    /// Returns the sound of any loop of work that begins in this scene, which is the effect `work_TRADE`.
    pub fn tick(&mut self, village: &Village, rules: &VillageRules, is_voiced: bool) -> Option<Syllable> {
        self.silence = if is_voiced { 0 } else { self.silence.saturating_add(1) };
        let is_in_view = !matches!(village.activity, Activity::At(_));
        let mut here =
            village.residents.iter().enumerate().filter(|(_, one)| is_in_view && one.scene == village.scene);
        here.find_map(|(index, resident)| {
            let trade = trade_of(index, village, rules)?;
            let (_, period) = self.residents.get(&resident.id)?.trades.get(trade)?;
            let is_starting = age_of(index, village).is_multiple_of(*period);
            is_starting.then(|| Syllable { effect: phrase!("work_{trade}"), semitones: 0.0 })
        })
    }

    /// `chosen` is lit up. The monster comes last.
    pub fn actors(
        &self,
        village: &Village,
        hero: &Hero,
        all_rules: &Rules,
        art: &Art,
        chosen: Option<VillageTarget>,
        blend: f32,
    ) -> SmallVec<[Actor; 64]> {
        let (rules, mut actors) = (&all_rules.village, SmallVec::new());
        let scene_rules = village.scene_rules(rules);
        for change in all_rules
            .campaign
            .changes
            .iter()
            .filter(|change| change.scene == village.scene && village.holds(&change.conditions, rules))
        {
            let (at, frame) = (
                (change.at.0.into(), change.at.1.into()),
                (village.age / 16).wrapping_add(change.at.0.into()),
            );
            actors.extend(art.sheet(&change.shows).map(|sheet| Actor {
                cell: art[sheet].cell(change.facing.into(), frame as usize),
                at,
                paint: Paint::new(),
            }));
        }
        for target in village.targets(rules) {
            let actor = match target {
                VillageTarget::Resident(index) => {
                    let resident = &village.residents[index];
                    let (figure, age) = (&self.residents[&resident.id], age_of(index, village));
                    let mut actor = figure.costume.on(&resident.walker, art, age, blend);
                    if let Some((sheet, is_left)) =
                        figure.occupation(index, village, rules, self.silence < PAUSE_TICKS)
                    {
                        actor.cell = art[sheet].cell(is_left.into(), (age / FRAME_TICKS) as usize);
                    }
                    actor
                }
                VillageTarget::Spot(index) => {
                    let Some(sheet) =
                        scene_rules.spots[index].shows.as_ref().and_then(|name| art.sheet(name).ok())
                    else {
                        continue;
                    };
                    let [x, y, ..] = scene_rules.marks[&scene_rules.spots[index].mark].area.map(i32::from);
                    Actor { cell: art[sheet].cell(0, 0), at: (x, y), paint: Paint::new() }
                }
            };
            actors.push(if chosen == Some(target) { Actor { paint: HOVERED, ..actor } } else { actor });
        }
        actors.extend(
            village
                .crowd
                .iter()
                .map(|extra| self.residents[&extra.id].costume.on(&extra.walker, art, village.age, blend)),
        );
        let growth = hero.growths(all_rules).and_then(|id| self.growths.get(id));
        let layers = [&self.monster].into_iter().chain(growth);
        actors.extend(layers.map(|costume| costume.on(&village.monster, art, village.age, blend)));
        actors
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Difficulty, Game, Outing, Place, Site};
    use crate::{embedded, testing};

    #[test]
    fn the_smith_is_seen_and_heard_at_her_anvil_until_her_counter_hides_her() {
        let (rules, art) = (testing::rules(), Art::load(&embedded::files()).unwrap());
        let mut game =
            Game::enter(&rules, Hero::new(&rules), Outing::new(Place::Village, 1, Difficulty::Normal));
        let (Site::Village(village), mut figures) =
            (&mut game.site, VillageFigures::new(&rules, &art).unwrap())
        else {
            unreachable!()
        };
        let index = village.residents.iter().position(|one| &*one.id == "brunna").unwrap();
        village.scene = village.residents[index].scene.clone();
        let working = figures.residents["brunna"].occupation(index, village, &rules.village, false);
        assert_eq!(working.map(|(sheet, _)| sheet), art.sheet("walker/brunna/hammer").ok());
        let blows = [Activity::Idle, Activity::At(crate::content::village::Counter::Smith)].map(|activity| {
            village.activity = activity;
            let sounds = (0..128).filter_map(|age| {
                village.age = age;
                figures.tick(village, &rules.village, false)
            });
            sounds.filter(|sound| &*sound.effect == "work_hammer").count()
        });
        assert_eq!(blows, [2, 0]);
    }
}
