//! The pictures of the quest board.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};
use crate::content::{FileError, Id, Rules};
use crate::sim::QuestKind;
use crate::sim::{Chapter, Outing, Place};

/// Besides those of the objectives and the quests.
const EMBLEMS: [&str; 9] =
    ["shift", "siege", "palisade", "ballista", "feast", "traps", "gold", "lamp", "descent"];

pub(super) struct BoardSheets {
    pub land: SheetId,
    pub pin: SheetId,
    pub camp: SheetId,
    pub banner: SheetId,
    emblems: BTreeMap<Id, SheetId>,
    /// The close-up of each site that has one.
    pub views: BTreeMap<Id, SheetId>,
    unknown: SheetId,
}

/// A mod's region or objective need not bring a picture.
fn those_in(
    folder: &str,
    ids: impl Iterator<Item = Id>,
    art: &Art,
) -> Result<BTreeMap<Id, SheetId>, FileError> {
    let named = ids.map(|id| (format!("{folder}/{id}"), id)).filter(|(name, _)| art.has(name));
    named.map(|(name, id)| Ok((id, art.sheet(&name)?))).collect()
}

impl BoardSheets {
    pub fn find(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        let quests = QuestKind::ONE_LEVEL.map(|quest| Id::from(quest.id().as_str()));
        let ids = rules.moor.objectives.keys().cloned().chain(quests).chain(EMBLEMS.map(Id::from));
        let sites = rules.moor.regions.keys().cloned().chain(["village", "crypt", "mine"].map(Id::from));
        let sheets = Self {
            land: art.sheet("map/land")?,
            pin: art.sheet("map/pin")?,
            camp: art.sheet("map/camp")?,
            banner: art.sheet("map/banner")?,
            emblems: those_in("map/emblem", ids, art)?,
            views: those_in("map/view", sites, art)?,
            unknown: art.sheet("map/emblem/unknown")?,
        };
        art.set_prefetch("map", false);
        Ok(sheets)
    }

    pub fn emblem(&self, id: &str) -> SheetId {
        self.emblems.get(id).copied().unwrap_or(self.unknown)
    }

    pub fn emblem_of(&self, offer: Option<&Outing>) -> SheetId {
        match offer.filter(|outing| outing.terms.chapter != Chapter::Siege) {
            None => self.emblem("siege"),
            Some(Outing { quest: Some(quest), .. }) => self.emblem(&quest.id()),
            Some(Outing { place: Place::Mine, .. }) => self.emblem("shift"),
            Some(outing) => self.emblem(outing.objective_id()),
        }
    }
}
