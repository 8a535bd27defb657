//! The moor's sheets, looked up by name once.

use std::collections::BTreeMap;

use super::siege::SiegeSheets;
use super::weather::WeatherView;
use crate::art::{Art, SheetId};
use crate::content::moor::MoorRules;
use crate::content::{FileError, Id, Rules};
use crate::sim::moor::Moor;
use crate::view::fight::FightSheets;
use crate::view::sheets::{EnemySheets, sheets};

sheets!(MoorDwarfSheets: idle, walk, cheer);
sheets!(KnightSignSheets: glare, stun);
sheets!(SheepSheets: idle, walk);
sheets!(MoorPropSheets: campfire, campfire_out, brazier, brazier_out, cage, cage_broken,
    meat, bones, strongbox, strongbox_open);
sheets!(DecalSheets: blood);

#[derive(Debug, Clone)]
pub(super) struct MoorSheets {
    pub fight: FightSheets,
    pub knights: BTreeMap<Id, EnemySheets>,
    /// For each kind of knight that has a sheet of its panic.
    pub cowers: BTreeMap<Id, SheetId>,
    pub dwarf: MoorDwarfSheets,
    pub sign: KnightSignSheets,
    pub sheep: SheepSheets,
    pub prop: MoorPropSheets,
    pub decal: DecalSheets,
    pub siege: Option<SiegeSheets>,
}

impl MoorSheets {
    pub fn find(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        let fearful = rules.moor.knights.iter().filter(|(_, kind)| art.has(&format!("{}/cower", kind.art)));
        let cowers = fearful.map(|(id, kind)| Ok((id.clone(), art.sheet(&format!("{}/cower", kind.art))?)));
        Ok(Self {
            fight: FightSheets::find(art, rules)?,
            knights: EnemySheets::find_all(art, &rules.moor.knights)?,
            cowers: cowers.collect::<Result<_, FileError>>()?,
            dwarf: MoorDwarfSheets::find(art, "creature/dwarf")?,
            sign: KnightSignSheets::find(art, "effect")?,
            sheep: SheepSheets::find(art, "creature/sheep")?,
            prop: MoorPropSheets::find(art, "prop")?,
            decal: DecalSheets::find(art, "decal")?,
            siege: None,
        })
    }
}

/// Asks for the sheets of every prop and region, so that a mod's missing one is found before it is needed.
pub(crate) fn find_region_sheets(art: &Art, rules: &MoorRules) -> Result<(), FileError> {
    let of_props = rules
        .props
        .values()
        .flat_map(|kind| kind.sheet.iter().chain(kind.burns.iter().map(|fuel| &fuel.remains)));
    let of_plants = rules
        .regions
        .values()
        .flat_map(|region| &region.undergrowth)
        .chain(&rules.siege_map.undergrowth)
        .map(|plant| &plant.sheet);
    of_props.chain(of_plants).try_for_each(|name| art.sheet(name).map(drop))?;
    SiegeSheets::find(art, rules)?;
    rules.regions.values().try_for_each(|region| WeatherView::new(region, art).map(drop))
}

/// All the kinds together would fill a small machine's memory, so only those that this outing may hold are decoded.
pub(super) fn prefetch_knights(art: &Art, moor: &Moor, rules: &MoorRules) {
    rules.knights.values().for_each(|kind| art.set_prefetch(&kind.art, false));
    moor.expected_kinds(rules).for_each(|id| art.set_prefetch(&rules.knights[id].art, true));
}
