//! The sheets that any fight is drawn with, looked up by name once.

use std::collections::BTreeMap;

use crate::art::{Art, SheetId};

use crate::content::item::ItemKind;
use crate::content::{FileError, Id, Rules};
use crate::sim::{ABILITY_SLOTS, Hero};
use crate::view::sheets::{EffectSheets, HudSheets, IconSheets, sheets};

/// The monster's animations that no move has to name.
const POSES: [&str; 8] = ["idle", "walk", "run", "slash", "shut", "eat", "hurt", "death"];

sheets!(MissileSheets: bolt, glob);

/// One animation of the monster, with the overlays that exist for it.
#[derive(Debug, Clone)]
pub(super) struct MonsterAnimation {
    pub body: SheetId,
    /// By item base.
    pub weapons: BTreeMap<Id, SheetId>,
    pub lineages: BTreeMap<Id, SheetId>,
}

#[derive(Debug, Clone)]
pub(in crate::view) struct FightSheets {
    pub effect: EffectSheets,
    pub hud: HudSheets,
    pub icon: IconSheets,
    /// An arrow, in many facings.
    pub pointer: SheetId,
    /// The icon of using what is in reach.
    pub hand: SheetId,
    pub(super) potion: SheetId,
    pub(super) ambush: SheetId,
    pub(super) missile: MissileSheets,
    pub(super) animations: BTreeMap<String, MonsterAnimation>,
    /// The icons and pictures that the data names.
    named: BTreeMap<String, SheetId>,
}

impl MonsterAnimation {
    fn find(art: &Art, name: &str, rules: &Rules) -> Result<Self, FileError> {
        let overlays = |folder: &str, ids: &mut dyn Iterator<Item = &Id>| {
            let names = ids.map(|id| (id, format!("{folder}/{id}/{name}"))).filter(|(_, name)| art.has(name));
            names.map(|(id, name)| Ok((id.clone(), art.sheet(&name)?))).collect::<Result<_, FileError>>()
        };
        Ok(Self {
            body: art.sheet(&format!("creature/monster/{name}"))?,
            weapons: overlays("weapon", &mut rules.items.bases.keys())?,
            lineages: overlays("lineage", &mut rules.lineages.keys())?,
        })
    }
}

impl FightSheets {
    pub fn find(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        let combat = &rules.combat;
        let moves = || combat.moves.all().chain(combat.abilities.values());
        let animations = moves().map(|one| &*one.animation).chain(POSES);
        let weapons = rules.items.bases.iter().filter(|(_, base)| base.kind == ItemKind::Weapon);
        let optional = weapons
            .map(|(id, _)| format!("icon/item/{id}"))
            .chain(rules.lineages.keys().map(|id| format!("icon/lineage/{id}")))
            .filter(|name| art.has(name));
        let names =
            moves()
                .flat_map(|one| one.icon.iter().chain(&one.picture))
                .chain(combat.statuses.values().flat_map(|status| {
                    [&status.icon].into_iter().chain(&status.missile).chain(&status.overlay)
                }))
                .chain(combat.zones.values().flat_map(|zone| &zone.picture))
                .cloned()
                .chain(optional)
                .chain(rules.mutations.keys().map(|id| format!("icon/mutation/{id}")));
        Ok(Self {
            effect: EffectSheets::find(art, "effect")?,
            hud: HudSheets::find(art, "hud")?,
            icon: IconSheets::find(art, "icon")?,
            pointer: art.sheet("crypt/effect/pointer")?,
            hand: art.sheet("icon/item/gauntlets")?,
            potion: art.sheet("icon/item/healing_potion")?,
            ambush: art.sheet("icon/status/ambush")?,
            missile: MissileSheets::find(art, "crypt/effect")?,
            animations: animations
                .map(|name| Ok((name.to_owned(), MonsterAnimation::find(art, name, rules)?)))
                .collect::<Result<_, FileError>>()?,
            named: names.map(|name| art.sheet(&name).map(|sheet| (name, sheet))).collect::<Result<_, _>>()?,
        })
    }

    /// A sheet that the combat data names, or the icon of a mutation, a lineage or a weapon.
    pub fn named(&self, name: &str) -> Option<SheetId> {
        self.named.get(name).copied()
    }

    /// Of all the weapons, blows, lineages and abilities, only the hero's own are worth their memory.
    pub fn prefetch_for(&self, art: &Art, hero: &Hero, rules: &Rules) {
        ["weapon", "lineage", "effect/ability"].into_iter().for_each(|all| art.set_prefetch(all, false));
        let (weapon, lineage, moves) = (hero.weapon(), hero.growths(rules), &rules.combat.moves);
        let abilities =
            || (0..ABILITY_SLOTS).filter_map(|slot| rules.combat.abilities.get(hero.ability(slot)?));
        let is_used = |name: &str| {
            let always = [&moves.lurch, &moves.pounce, &moves.roar, &moves.ray];
            let mut known = hero.strikes(rules).iter().chain(always).chain(abilities());
            POSES.contains(&name) || known.any(|one| *one.animation == *name)
        };
        for (name, animation) in &self.animations {
            art.set_sheet_prefetch(animation.body, is_used(name));
        }
        let overlays = self.animations.iter().filter(|(name, _)| is_used(name)).flat_map(|(_, animation)| {
            [
                weapon.and_then(|item| animation.weapons.get(&item.base)),
                lineage.and_then(|id| animation.lineages.get(id)),
            ]
        });
        let pictures = abilities().filter_map(|ability| self.named(ability.picture.as_ref()?));
        overlays.flatten().copied().chain(pictures).for_each(|sheet| art.prefetch(sheet));
    }
}
