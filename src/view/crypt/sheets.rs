//! The crypt's sheets, looked up by name once.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};
use crate::content::theme::ThemeRules;
use crate::content::{FileError, Id, Rules};
use crate::view::fight::FightSheets;
use crate::view::sheets::{EnemySheets, sheets};

sheets!(ThemeSheets: floor, top, left, right, left_low, right_low);
sheets!(OverlaySheets: torch_left, torch_right, torch_out_left, torch_out_right, sigil, crack_left, crack_right);
sheets!(CryptPropSheets: bag, barrel, brazier_blue, brazier_green, brazier_out, brazier_red, candles, chest, door_x, door_y,
    gate_x, gate_y, pedestal, pillar, portal, shrine, spikes, stairs_down, stairs_up, statue, tomb, urn, vent, web,
    altar, anvil, arch_x, arch_y, bookcase, cage_chest, coffin, crystal, great_mushroom, lens, merchant, mirror, seal_x, seal_y,
    throne, ware);
sheets!(CageSheets: cage, cage_broken);
sheets!(SpellSheets: blast, level_up, marker, pointer, glint, water);
sheets!(ItemSheets: key);

/// What levels are built from.
#[derive(Debug, Clone)]
pub(super) struct LevelSheets {
    pub themes: BTreeMap<Id, ThemeSheets>,
    pub on_floor: BTreeMap<Id, SheetId>,
    /// For a left face, and for a right one.
    pub on_wall: BTreeMap<Id, [SheetId; 2]>,
}

impl LevelSheets {
    pub fn find(art: &Art, themes: &ThemeRules) -> Result<Self, FileError> {
        let mut found = Self { themes: BTreeMap::new(), on_floor: BTreeMap::new(), on_wall: BTreeMap::new() };
        let overlay = |name: &Id, ending: &str| art.sheet(&format!("crypt/overlay/{name}{ending}"));
        for (id, theme) in themes.ids().map(|id| themes.get_or_first(id)) {
            found.themes.insert(id.clone(), ThemeSheets::find(art, &format!("crypt/{id}"))?);
            let (hanging, lying) = (&theme.wall_overlays.kinds, &theme.floor_overlays.kinds);
            for name in hanging.iter().map(|kind| &kind.name) {
                found.on_wall.insert(name.clone(), [overlay(name, "_left")?, overlay(name, "_right")?]);
            }
            for name in lying.iter().map(|kind| &kind.name).chain(hanging.iter().flat_map(|kind| &kind.below))
            {
                found.on_floor.insert(name.clone(), overlay(name, "")?);
            }
        }
        Ok(found)
    }
}

#[derive(Debug, Clone)]
pub(super) struct CryptSheets {
    pub level_sheets: LevelSheets,
    pub fight: FightSheets,
    pub creatures: BTreeMap<Id, EnemySheets>,
    pub fitting: OverlaySheets,
    pub prop: CryptPropSheets,
    pub wooden_crate: SheetId,
    pub cage: CageSheets,
    pub dwarf_cheering: SheetId,
    pub spell: SpellSheets,
    pub item: ItemSheets,
}

impl CryptSheets {
    pub fn find(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        Ok(Self {
            level_sheets: LevelSheets::find(art, &rules.crypt.themes)?,
            fight: FightSheets::find(art, rules)?,
            creatures: EnemySheets::find_all(art, &rules.crypt.creatures)?,
            fitting: OverlaySheets::find(art, "crypt/overlay")?,
            prop: CryptPropSheets::find(art, "crypt/prop")?,
            wooden_crate: art.sheet("crypt/prop/crate")?,
            cage: CageSheets::find(art, "prop")?,
            dwarf_cheering: art.sheet("creature/dwarf/cheer")?,
            spell: SpellSheets::find(art, "crypt/effect")?,
            item: ItemSheets::find(art, "icon/item")?,
        })
    }
}
