//! The mine's sheets, looked up by name once.

use std::collections::{BTreeMap, BTreeSet};

use crate::art::{Art, SheetId};
use crate::content::mine::HintKind;
use crate::content::mine::{Blueprint, Building};
use crate::content::{FileError, Id, Rules, id_of};
use crate::sim::mine::Thought;
use crate::view::sheets::{EffectSheets, sheets};

sheets!(LiquidSheets: surface, body, fall, foam);
sheets!(RockSignSheets: sparkle, fossil, steam, boulder, crack, stripes);
sheets!(MapMarkSheets: dwarf, enemy, boss, home, find, hint, danger);
sheets!(DwarfBadgeSheets: flood, injury, squad);
sheets!(RaiderSheets: idle, walk, attack, death);
sheets!(ToolSheets: select, dig, chop, build, urgent, cancel, recipes, zoom, no_way, raid, speed);

#[derive(Clone, Copy, PartialEq)]
pub(super) struct DwarfPoseSheets {
    pub body: SheetId,
    pub outfit: SheetId,
}

pub(super) struct MineDwarfSheets {
    pub idle: DwarfPoseSheets,
    pub walk: DwarfPoseSheets,
    pub carry: DwarfPoseSheets,
    pub jump: DwarfPoseSheets,
    pub fall: DwarfPoseSheets,
    pub climb: DwarfPoseSheets,
    pub work: DwarfPoseSheets,
    pub attack: DwarfPoseSheets,
    pub eat: DwarfPoseSheets,
    pub sleep: DwarfPoseSheets,
    pub portrait: DwarfPoseSheets,
}

impl MineDwarfSheets {
    fn find(art: &Art) -> Result<Self, FileError> {
        let pose = |name: &str| {
            let [body, outfit] = ["dwarf", "outfit"].map(|layer| art.sheet(&format!("mine/{layer}/{name}")));
            Ok(DwarfPoseSheets { body: body?, outfit: outfit? })
        };
        Ok(Self {
            idle: pose("idle")?,
            walk: pose("walk")?,
            carry: pose("carry")?,
            jump: pose("jump")?,
            fall: pose("fall")?,
            climb: pose("climb")?,
            work: pose("work")?,
            attack: pose("attack")?,
            eat: pose("eat")?,
            sleep: pose("sleep")?,
            portrait: pose("portrait")?,
        })
    }
}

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
    /// The buildings that have recipes.
    pub workshops: BTreeSet<Building>,
    /// By the prop's id.
    pub finds: BTreeMap<Id, SheetId>,
    /// In the order of their enums.
    pub thoughts: Vec<SheetId>,
    pub hints: Vec<SheetId>,
    pub water: LiquidSheets,
    pub lava: LiquidSheets,
    pub signs: RockSignSheets,
    pub markers: MapMarkSheets,
    pub alerts: DwarfBadgeSheets,
    pub tools: ToolSheets,
    pub sky: SkySheets,
    pub effects: EffectSheets,
    pub crack: SheetId,
    pub tuft: SheetId,
    pub grave: SheetId,
    pub flag: SheetId,
    pub trader: SheetId,
    pub lift_car: SheetId,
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
        let props = rules.discoveries.values().filter_map(|kind| kind.prop.as_ref());
        let effects = EffectSheets::find(art, "effect")?;
        Ok(Self {
            dwarf: MineDwarfSheets::find(art)?,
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
            hints: HintKind::ALL.iter().map(|hint| sheet("hint/", &id_of(hint))).collect::<Result<_, _>>()?,
            workshops: rules.recipes.iter().map(|recipe| recipe.at).collect(),
            finds: props.map(|id| Ok((id.clone(), sheet("find/", id)?))).collect::<Result<_, FileError>>()?,
            water: LiquidSheets::find(art, "mine/water")?,
            lava: LiquidSheets::find(art, "mine/lava")?,
            signs: RockSignSheets::find(art, "mine/sign")?,
            markers: MapMarkSheets::find(art, "mine/marker")?,
            alerts: DwarfBadgeSheets::find(art, "mine/alert")?,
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
            flag: sheet("", "flag")?,
            trader: sheet("", "trader")?,
            lift_car: sheet("", "lift_car")?,
            bar: art.sheet("hud/bar")?,
            slot: art.sheet("hud/slot")?,
            menu: art.sheet("icon/menu")?,
        })
    }
}
