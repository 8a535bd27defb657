//! The moor's sheets, looked up by name once.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};
use crate::content::{FileError, Id, Rules};
use crate::view::sheets::{EffectSheets, FoeSheets, HudSheets, IconSheets, MonsterSheets, sheets};

sheets!(DwarfSheets: idle, walk, cheer);
sheets!(SheepSheets: idle, walk);
sheets!(PropSheets: oak, rust_oak, pine, snag, bush, gorse, heather, reeds, boulder, stone, menhir, ruin_x, ruin_y,
    pillar, tent, campfire, campfire_out, brazier, brazier_out, barrel, banner, fence_x, fence_y, cage, cage_broken,
    meat, bones, ballista);
sheets!(DecalSheets: tuft, flowers, cotton, bracken, pebbles, lily, blood);

#[derive(Debug, Clone)]
pub(super) struct Sheets {
    pub monster: MonsterSheets,
    pub knights: BTreeMap<Id, FoeSheets>,
    /// For each kind of knight that can panic.
    pub cowers: BTreeMap<Id, SheetId>,
    pub dwarf: DwarfSheets,
    pub sheep: SheepSheets,
    pub prop: PropSheets,
    pub decal: DecalSheets,
    pub effect: EffectSheets,
    pub hud: HudSheets,
    pub icon: IconSheets,
    pub mutations: BTreeMap<Id, SheetId>,
}

impl Sheets {
    pub fn find(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        let fearful = rules.moor.knights.iter().filter(|(_, kind)| !kind.champion);
        let cowers = fearful.map(|(id, kind)| Ok((id.clone(), art.sheet(&format!("{}/cower", kind.art))?)));
        let mutations =
            rules.mutations.keys().map(|id| Ok((id.clone(), art.sheet(&format!("icon/mutation/{id}"))?)));
        Ok(Self {
            monster: MonsterSheets::find(art, "creature/monster")?,
            knights: FoeSheets::find_all(art, &rules.moor.knights)?,
            cowers: cowers.collect::<Result<_, FileError>>()?,
            dwarf: DwarfSheets::find(art, "creature/dwarf")?,
            sheep: SheepSheets::find(art, "creature/sheep")?,
            prop: PropSheets::find(art, "prop")?,
            decal: DecalSheets::find(art, "decal")?,
            effect: EffectSheets::find(art, "effect")?,
            hud: HudSheets::find(art, "hud")?,
            icon: IconSheets::find(art, "icon")?,
            mutations: mutations.collect::<Result<_, FileError>>()?,
        })
    }
}
