//! The moor's sheets, looked up by name once.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};
use crate::content::{FileError, Id, Rules};
use crate::view::sheets::{EffectSheets, EnemySheets, HudSheets, IconSheets, MonsterSheets, sheets};

sheets!(MoorDwarfSheets: idle, walk, cheer);
sheets!(SheepSheets: idle, walk);
sheets!(MoorPropSheets: oak, rust_oak, pine, snag, bush, gorse, heather, reeds, boulder, stone, menhir, ruin_x, ruin_y,
    pillar, tent, campfire, campfire_out, brazier, brazier_out, barrel, banner, fence_x, fence_y, cage, cage_broken,
    meat, bones, ballista);
sheets!(DecalSheets: tuft, flowers, cotton, bracken, pebbles, lily, blood);

#[derive(Debug, Clone)]
pub(super) struct MoorSheets {
    pub monster: MonsterSheets,
    pub knights: BTreeMap<Id, EnemySheets>,
    /// For each kind of knight that can panic.
    pub cowers: BTreeMap<Id, SheetId>,
    pub dwarf: MoorDwarfSheets,
    pub sheep: SheepSheets,
    pub prop: MoorPropSheets,
    pub decal: DecalSheets,
    pub effect: EffectSheets,
    pub hud: HudSheets,
    pub icon: IconSheets,
    pub mutations: BTreeMap<Id, SheetId>,
}

impl MoorSheets {
    pub fn find(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        let fearful = rules.moor.knights.iter().filter(|(_, kind)| !kind.champion);
        let cowers = fearful.map(|(id, kind)| Ok((id.clone(), art.sheet(&format!("{}/cower", kind.art))?)));
        let mutations =
            rules.mutations.keys().map(|id| Ok((id.clone(), art.sheet(&format!("icon/mutation/{id}"))?)));
        Ok(Self {
            monster: MonsterSheets::find(art, "creature/monster")?,
            knights: EnemySheets::find_all(art, &rules.moor.knights)?,
            cowers: cowers.collect::<Result<_, FileError>>()?,
            dwarf: MoorDwarfSheets::find(art, "creature/dwarf")?,
            sheep: SheepSheets::find(art, "creature/sheep")?,
            prop: MoorPropSheets::find(art, "prop")?,
            decal: DecalSheets::find(art, "decal")?,
            effect: EffectSheets::find(art, "effect")?,
            hud: HudSheets::find(art, "hud")?,
            icon: IconSheets::find(art, "icon")?,
            mutations: mutations.collect::<Result<_, FileError>>()?,
        })
    }
}
