//! The items on the merchant's stands.

use std::collections::BTreeMap;

use super::CryptScene;
use crate::art::{Art, SheetFrame, SheetId};
use crate::raster::{Color, Paint};
use crate::sim::crypt::{CryptFixture, CryptFixtureKind};
use crate::view::depth_sort::{Role, SpriteQueue, WorldSprite};
use crate::view::inventory::item_color;

/// Pixels from the floor to the middle of an item.
const HEIGHT: i32 = 27;

#[derive(Debug, Clone, Copy)]
struct WareIcon {
    sheet: SheetId,
    frame: usize,
    rarity: Color,
}

/// Those of the stands in view, by seed and level. Rolling an item is too slow to do in each frame.
#[derive(Debug, Default)]
pub(super) struct WareIcons(BTreeMap<(u32, i32), Option<WareIcon>>);

impl WareIcon {
    fn of(stand: &CryptFixture, scene: &CryptScene, art: &Art) -> Option<Self> {
        let (item, _) = scene.crypt.floor.ware(stand, scene.fight.rules);
        let sheet = art.sheet(&format!("icon/item/{}", item.base)).ok()?;
        Some(Self { sheet, frame: item.material_index(), rarity: item_color(&item) })
    }
}

impl WareIcons {
    pub fn add_to(&mut self, sprites: &mut SpriteQueue, scene: &CryptScene, art: &Art) {
        let fixtures = scene.fixtures_in_view().map(|(_, fixture, _)| fixture);
        let mut stands =
            fixtures.filter(|stand| stand.kind == CryptFixtureKind::Ware && !stand.done).peekable();
        if stands.peek().is_none() {
            self.0.clear();
        }
        for stand in stands {
            let key = (stand.progress, scene.crypt.floor.base_level);
            let Some(icon) = *self.0.entry(key).or_insert_with(|| WareIcon::of(stand, scene, art)) else {
                continue;
            };
            let ((x, y), (width, height)) = (scene.projection.point(stand.at), art[icon.sheet].size());
            let (lift, cell) = (HEIGHT + scene.bob(stand.at), art[icon.sheet].cell(0, icon.frame));
            let mut add = |cell, (x, lift), paint| {
                sprites.add(WorldSprite {
                    lift,
                    paint,
                    ..WorldSprite::new(cell, (x, y)).with_role(Role::Neutral)
                })
            };
            let halo = art[scene.sheets.fight.effect.halo].cell(0, 0);
            add(halo, (x, lift), Paint::new().tint(icon.rarity).opacity(130).additive());
            let corner = (x - width / 2, lift + height / 2);
            add(
                SheetFrame { body: cell.body.outline(), ..cell },
                corner,
                Paint::new().flash(icon.rarity, 255),
            );
            add(cell, corner, Paint::new());
        }
    }
}
