//! The figures that stand in a scene: the monster, the residents, and what the story has put there.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::backdrop::{Actor, Costume};
use crate::art::{Art, SheetId};
use crate::content::{FileError, Id, Rules};
use crate::raster::Paint;
use crate::sim::Hero;
use crate::sim::village::{Village, VillageTarget};
use crate::view::pose::HOVERED;

pub(super) struct VillageFigures {
    monster: Costume,
    /// The overlay of each lineage.
    growths: BTreeMap<Id, Costume>,
    /// Each resident's costume and portrait.
    residents: BTreeMap<Id, (Costume, SheetId)>,
}

impl VillageFigures {
    pub fn new(rules: &Rules, art: &Art) -> Result<Self, FileError> {
        let resident =
            |id: &Id| Ok((id.clone(), (Costume::find(art, id)?, art.sheet(&format!("portrait/{id}"))?)));
        let shown = rules
            .village
            .scenes
            .values()
            .flat_map(|scene_rules| &scene_rules.spots)
            .flat_map(|spot| &spot.shows);
        let changes = rules.campaign.changes.iter().map(|change| &change.shows);
        shown.chain(changes).try_for_each(|sheet| art.sheet(sheet).map(drop))?;
        Ok(Self {
            monster: Costume::find(art, "monster")?,
            growths: rules
                .lineages
                .keys()
                .filter_map(|id| Some((id.clone(), Costume::of_lineage(art, id)?)))
                .collect(),
            residents: rules.village.residents.keys().map(resident).collect::<Result<_, FileError>>()?,
        })
    }

    pub fn portrait(&self, resident: &Id) -> SheetId {
        self.residents[resident].1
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
                    self.residents[&resident.id].0.on(
                        &resident.walker,
                        art,
                        village.age.wrapping_add(19 * index as u32),
                        blend,
                    )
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
                .map(|extra| self.residents[&extra.id].0.on(&extra.walker, art, village.age, blend)),
        );
        let growth = hero.growths(all_rules).and_then(|id| self.growths.get(id));
        let layers = [&self.monster].into_iter().chain(growth);
        actors.extend(layers.map(|costume| costume.on(&village.monster, art, village.age, blend)));
        actors
    }
}
