//! The sheets that every place with fighting draws with, looked up by name once.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};
use crate::content::enemy::{EnemyKind, EnemyKinds};
use crate::content::{FileError, Id};

/// Declares a struct with a field for each named sheet of one folder.
macro_rules! sheets {
    ($name:ident: $($sheet:ident),+) => {
        #[derive(Debug, Clone, Copy)]
        pub(in crate::view) struct $name {
            $(pub $sheet: SheetId),+
        }

        impl $name {
            pub fn find(art: &Art, folder: &str) -> Result<Self, FileError> {
                Ok(Self { $($sheet: art.sheet(&format!("{folder}/{}", stringify!($sheet)))?),+ })
            }
        }
    };
}
pub(super) use sheets;

sheets!(EnemyPoses: idle, walk, hurt, death);
sheets!(EffectSheets: slash, thrust, quill, spark, smoke, dust, splash, ripple, halo, beam, arrow, alert, mark, notes);
sheets!(HudSheets: bar, orb_frame, orb_health, orb_fury, orb_empty, dial_frame, dial_sky, sun, moon, slot);
sheets!(IconSheets: swing, strongbox, shut, mark, eat, douse, cage, map, menu, skull, dwarf, bag, lantern);

#[derive(Debug, Clone)]
pub(super) struct EnemySheets {
    pub poses: EnemyPoses,
    /// In the order of the kind's attacks.
    attacks: Vec<SheetId>,
}

impl EnemySheets {
    pub fn find_all<Traits>(art: &Art, kinds: &EnemyKinds<Traits>) -> Result<BTreeMap<Id, Self>, FileError> {
        kinds.iter().map(|(id, kind)| Ok((id.clone(), Self::find(art, kind)?))).collect()
    }

    fn find<Traits>(art: &Art, kind: &EnemyKind<Traits>) -> Result<Self, FileError> {
        let attacks =
            kind.attacks.iter().map(|attack| art.sheet(&format!("{}/{}", kind.art, attack.animation)));
        Ok(Self { poses: EnemyPoses::find(art, &kind.art)?, attacks: attacks.collect::<Result<_, _>>()? })
    }

    pub fn attack(&self, turn: u8) -> SheetId {
        self.attacks[usize::from(turn) % self.attacks.len()]
    }
}
