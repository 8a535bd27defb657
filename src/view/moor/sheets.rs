//! The moor's sheets, looked up by name once.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};
use crate::content::foe::KnightKind;
use crate::content::{FileError, Id, Rules};

/// Declares a struct with a field for each named sheet of one folder.
macro_rules! sheets {
    ($name:ident: $($sheet:ident),+) => {
        #[derive(Debug, Clone)]
        pub(super) struct $name {
            $(pub $sheet: SheetId),+
        }

        impl $name {
            fn find(art: &Art, folder: &str) -> Result<Self, FileError> {
                Ok(Self { $($sheet: art.sheet(&format!("{folder}/{}", stringify!($sheet)))?),+ })
            }
        }
    };
}

sheets!(MonsterSheets: idle, walk, run, swing, slash, roar, pounce, ray, shut, eat, hurt, death);
sheets!(KnightPoses: idle, walk, hurt, death);
sheets!(DwarfSheets: idle, walk, cheer);
sheets!(SheepSheets: idle, walk);
sheets!(PropSheets: oak, rust_oak, pine, snag, bush, gorse, heather, reeds, boulder, stone, menhir, ruin_x, ruin_y,
    pillar, tent, campfire, campfire_out, brazier, brazier_out, barrel, banner, fence_x, fence_y, cage, cage_broken,
    meat, bones);
sheets!(DecalSheets: tuft, flowers, cotton, bracken, pebbles, lily, blood);
sheets!(EffectSheets: slash, spark, smoke, dust, splash, ripple, halo, beam, arrow, alert, stun, mark, notes);
sheets!(HudSheets: bar, orb_frame, orb_health, orb_fury, orb_empty, dial_frame, dial_sky, sun, moon, slot);
sheets!(IconSheets: swing, roar, pounce, ray, shut, mark, eat, douse, cage, map, menu, skull, dwarf);

#[derive(Debug, Clone)]
pub(super) struct KnightSheets {
    pub poses: KnightPoses,
    pub cower: SheetId,
    /// In the order of the kind's attacks.
    pub attacks: Vec<SheetId>,
}

impl KnightSheets {
    fn find(art: &Art, kind: &KnightKind) -> Result<Self, FileError> {
        let sheet = |name: &str| art.sheet(&format!("{}/{name}", kind.art));
        Ok(Self {
            poses: KnightPoses::find(art, &kind.art)?,
            cower: sheet(if kind.champion { "idle" } else { "cower" })?,
            attacks: kind.attacks.iter().map(|attack| sheet(&attack.animation)).collect::<Result<_, _>>()?,
        })
    }
}

#[derive(Debug, Clone)]
pub(super) struct Sheets {
    pub monster: MonsterSheets,
    pub knights: BTreeMap<Id, KnightSheets>,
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
        let knights =
            rules.moor.knights.iter().map(|(id, kind)| Ok((id.clone(), KnightSheets::find(art, kind)?)));
        let mutations =
            rules.mutations.keys().map(|id| Ok((id.clone(), art.sheet(&format!("icon/mutation/{id}"))?)));
        Ok(Self {
            monster: MonsterSheets::find(art, "creature/monster")?,
            knights: knights.collect::<Result<_, FileError>>()?,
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
