//! The siege on the screen: what it adds to the moor's passes. Its part of the HUD is in `hud/siege.rs`.

mod effects;
mod marshal;
mod sprites;

use std::collections::BTreeMap;

pub(super) use effects::show_events;
pub(super) use marshal::FormPrefetch;
pub(super) use sprites::draw_house;

use crate::art::{Art, SheetId};
use crate::content::moor::MoorRules;
use crate::content::{FileError, Id};
use crate::view::sheets::sheets;

sheets!(SiegePropSheets: ballista, bolt, trap, carrier, flame_small, flame_large);
sheets!(ThrownSheets: axe, water);
sheets!(DefenderSheets: idle, walk, throw, grieve);

#[derive(Debug, Clone)]
pub(super) struct SiegeSheets {
    prop: SiegePropSheets,
    thrown: ThrownSheets,
    buildings: BTreeMap<Id, SheetId>,
    /// With what each throws.
    residents: BTreeMap<Id, (DefenderSheets, SheetId)>,
}

impl SiegeSheets {
    pub fn find(art: &Art, rules: &MoorRules) -> Result<Self, FileError> {
        let buildings =
            rules.siege_map.buildings.iter().map(|plan| Ok((plan.id.clone(), art.sheet(&plan.sheet)?)));
        let residents = rules.siege.residents.iter().map(|role| {
            Ok((role.id.clone(), (DefenderSheets::find(art, &role.art)?, art.sheet(&role.throws)?)))
        });
        Ok(Self {
            prop: SiegePropSheets::find(art, "siege")?,
            thrown: ThrownSheets::find(art, "siege/thrown")?,
            buildings: buildings.collect::<Result<_, FileError>>()?,
            residents: residents.collect::<Result<_, FileError>>()?,
        })
    }
}
