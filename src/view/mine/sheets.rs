//! The mine's sheets, looked up by name once.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};
use crate::content::mine::{Blueprint, Building};
use crate::content::{FileError, Id, Rules, id_of};
use crate::sim::mine::Thought;
use crate::view::sheets::{EffectSheets, sheets};

sheets!(MineDwarfSheets: idle, walk, carry, jump, fall, climb, work, attack, eat, sleep);
sheets!(RaiderSheets: idle, walk, attack, death);
sheets!(ToolSheets: select, dig, chop, build, urgent, cancel, recipes, fight, shelter, zoom, no_way, raid, leave, speed);

pub(super) struct SkySheets {
    pub peaks: SheetId,
    pub downs: SheetId,
    pub woods: SheetId,
    pub cloud: SheetId,
    pub sun: SheetId,
    pub moon: SheetId,
    pub halo: SheetId,
}

pub(super) struct MineSheets {
    pub dwarf: MineDwarfSheets,
    pub raiders: BTreeMap<Id, RaiderSheets>,
    pub plants: BTreeMap<Id, SheetId>,
    /// Each with its frame, which for an item is its material.
    pub goods: BTreeMap<Id, (SheetId, usize)>,
    pub buildings: BTreeMap<Building, SheetId>,
    /// In the order of their enum.
    pub thoughts: Vec<SheetId>,
    pub tools: ToolSheets,
    pub sky: SkySheets,
    pub effects: EffectSheets,
    pub crack: SheetId,
    pub tuft: SheetId,
    pub grave: SheetId,
    pub monster: SheetId,
    pub bar: SheetId,
    pub slot: SheetId,
    pub menu: SheetId,
}

impl MineSheets {
    pub fn find(art: &Art, all_rules: &Rules) -> Result<Self, FileError> {
        let (rules, sheet) =
            (&all_rules.mine, |folder: &str, name: &str| art.sheet(&format!("mine/{folder}{name}")));
        let good = |(id, good): (&Id, &crate::content::mine::Good)| match &good.item {
            None => Ok((id.clone(), (sheet("good/", id)?, 0))),
            Some((base, material)) => {
                let frame =
                    all_rules.items.loot.materials.iter().position(|rule| rule.id == *material).unwrap_or(0);
                Ok((id.clone(), (art.sheet(&format!("icon/item/{base}"))?, frame)))
            }
        };
        let placed = |(&building, plan): (&Building, &Blueprint)| {
            let folder = if building == Building::WALL { "good/" } else { "fitting/" };
            Ok((building, sheet(folder, plan.sheet.as_deref().unwrap_or(&building))?))
        };
        let [peaks, downs, woods, cloud, sun, moon] =
            ["peaks", "downs", "woods", "cloud", "sun", "moon"].map(|name| sheet("sky/", name));
        let effects = EffectSheets::find(art, "effect")?;
        Ok(Self {
            dwarf: MineDwarfSheets::find(art, "mine/dwarf")?,
            raiders: rules
                .raiders
                .iter()
                .map(|(id, kind)| {
                    let sheet = kind.sheet.as_ref().unwrap_or(id);
                    Ok((id.clone(), RaiderSheets::find(art, &format!("mine/{sheet}"))?))
                })
                .collect::<Result<_, _>>()?,
            plants: rules
                .plants
                .keys()
                .map(|id| Ok((id.clone(), sheet("plant/", id)?)))
                .collect::<Result<_, _>>()?,
            goods: rules.goods.iter().map(good).collect::<Result<_, FileError>>()?,
            buildings: rules.builds.iter().map(placed).collect::<Result<_, FileError>>()?,
            thoughts: Thought::ALL
                .iter()
                .map(|thought| sheet("thought/", &id_of(thought)))
                .collect::<Result<_, _>>()?,
            tools: ToolSheets::find(art, "mine/tool")?,
            sky: SkySheets {
                peaks: peaks?,
                downs: downs?,
                woods: woods?,
                cloud: cloud?,
                sun: sun?,
                moon: moon?,
                halo: effects.halo,
            },
            effects,
            crack: sheet("", "crack")?,
            tuft: sheet("", "tuft")?,
            grave: sheet("", "grave")?,
            monster: art.sheet("creature/monster/idle")?,
            bar: art.sheet("hud/bar")?,
            slot: art.sheet("hud/slot")?,
            menu: art.sheet("icon/menu")?,
        })
    }
}
