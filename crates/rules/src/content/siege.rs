//! The siege of the village: its course, its defenders, and what was left undone. The place itself is in `siege_map`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::combat::CombatRules;
use super::effect::{Effect, Shot};
use super::moor::{MoorRules, PerDay};
use super::siege_map::{MapSpot, SIEGE_MAP};
use super::units::{Count, Length, Percent, Points, Speed, Ticks, UpTo};
use super::{FileError, Files, Id, Stats};

pub const SIEGE: &str = "data/moor/siege.json";

/// The damage of the village's own weapons grows with the outing's danger, as the knights' health does.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiegeRules {
    /// The daylight that is left when it begins.
    pub last_light: Ticks,
    /// The Marshal comes no sooner than this after dark.
    pub assault: Ticks,
    /// He waits for his named captains to fall, but no longer than this.
    pub longest_assault: Ticks,
    /// The health that a named captain comes with.
    pub captain_health: UpTo<100>,
    /// The kinds of knight that the Marshal is, one after another.
    #[serde(rename = "guises")]
    pub boss_phases: Vec<Id>,
    /// Where he fights in each of them. The last holds from then on.
    pub grounds: Vec<Battleground>,
    pub marshal: MarshalRules,
    /// The share of a blow that the Marshal takes while he recovers from an attack, and at other times.
    #[serde(rename = "harm_off_guard")]
    pub damage_off_guard: Percent,
    #[serde(rename = "harm_on_guard")]
    pub damage_on_guard: Percent,
    pub wave: PerDay,
    pub wave_every: Ticks,
    #[serde(rename = "most_knights")]
    pub max_knights: Count,
    /// The kind of knight that is sent to fire a building.
    pub raider: Id,
    pub raid_every: Ticks,
    /// From this time on, every raid sets all the buildings fully alight, so that no siege lasts for ever.
    pub overrun_after: Ticks,
    pub fire: HouseFireRules,
    /// So many of each wave.
    pub palisade_stops: Count,
    pub bolt: Shot,
    pub bolt_every: Ticks,
    /// With a feast, so many are laid out on each of the Marshal's grounds.
    pub meals: UpTo<24>,
    pub trap: SiegeTrapRules,
    /// So many fight in the street. The rest throw from the roofs.
    #[serde(rename = "most_dwarves")]
    pub max_dwarves: Count,
    pub axe_damage: Points,
    /// What each point of the mine's best weapon adds to every axe.
    pub weapon_adds: Percent,
    /// What each dwarf on the roofs adds to a volley.
    pub volley_damage: Points,
    pub volley_every: Ticks,
    pub residents: Vec<ResidentRole>,
    /// What comes of leaving each objective undone. The text `siege.undone.ID` tells the player.
    pub undone: BTreeMap<Id, Setback>,
    /// What each of these flags of the village does for the defence.
    pub boons: BTreeMap<Id, SiegeBoon>,
    /// What the monster gains when the siege is played by itself, in place of a campaign's growth.
    pub head_start: Stats,
}

/// The text `news.siege.ground.ID` announces it.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Battleground {
    pub id: Id,
    pub at: MapSpot,
    pub music: Id,
    /// More knights in each wave.
    pub wave: Count,
    /// How many come in each raid.
    pub raiders: Count,
    /// The buildings that the Marshal fires as he sets out for it.
    pub fires: Count,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MarshalRules {
    /// He fights the monster within this distance of his ground. While it keeps away he paces there, and keeps one building alight.
    pub holds: Length,
    pub hurls_every: Ticks,
    /// Beaten, he kneels for this long. If the monster has not struck him down by then, he rises with this much health.
    pub kneels_for: Ticks,
    pub rises_with: UpTo<100>,
}

/// A fire's heat runs from 0 to 100 percent.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HouseFireRules {
    /// How long a raider must stand at the door.
    pub kindling: Ticks,
    pub starts_at: UpTo<100>,
    /// The heat that it gains in a second, and loses to a bucket.
    pub grows: UpTo<100>,
    pub bucket: UpTo<100>,
    /// One in so many of the dwarves in the street carries water.
    pub carriers_one_in: Count,
    /// A building falls after this long at full heat.
    pub falls_after: Ticks,
    /// More knights in each wave, for each that has fallen.
    pub ruin_brings: Count,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiegeTrapRules {
    pub radius: Length,
    pub damage: Points,
    pub status: Id,
    /// Traps beyond those that the map has room for shorten this.
    pub resets_in: Ticks,
}

/// What a resident does, for as long as their home stands. The text `siege.cry.ID` is what they shout.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ResidentRole {
    pub id: Id,
    /// The folder of the sheets `idle`, `walk`, `throw` and `grieve`.
    pub art: String,
    /// A building of the map.
    pub home: Id,
    /// With none, they go wherever the Marshal does.
    pub post: Option<MapSpot>,
    pub speed: Speed,
    pub aims_at: ResidentAim,
    pub range: Length,
    pub every: Ticks,
    /// The sheet of what is thrown, and the sound effect of its landing.
    pub throws: String,
    pub sound: Id,
    /// They count as the monster's own, made where the throw lands.
    pub effects: Vec<Effect>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ResidentAim {
    /// The monster, while an enemy is at hand.
    FightingMonster,
    /// The monster, while it has less than half its health.
    WoundedMonster,
    /// The knight who is nearest to the monster, of all or of one sort.
    Knight,
    Champion,
    Torchbearer,
    Raider,
}

/// The price of an objective left undone. It is paid once for each time, up to `most`.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Setback {
    pub most: Count,
    /// More knights in each wave.
    #[serde(default)]
    pub wave: Count,
    /// A kind of knight that comes with every other raid, to fire a house.
    pub raider: Option<Id>,
    /// A kind of knight that comes once, with the Marshal.
    pub champion: Option<Id>,
    /// Fires that are lit on each of the Marshal's grounds.
    #[serde(default)]
    pub braziers: Count,
    /// Residents who take no part, counted from the end of their list.
    #[serde(default)]
    pub absent: Count,
    /// Raiders get in by the back ways, palisade or not.
    #[serde(default)]
    pub opens_ways: bool,
}

/// The reward of a resident's quest.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SiegeBoon {
    /// A resident who throws twice as often.
    pub quickens: Option<Id>,
    /// Fewer knights in each wave.
    #[serde(default)]
    pub deserters: Count,
    /// Fewer buildings that the Marshal fires as he sets out for each ground.
    #[serde(default)]
    pub misfires: Count,
    /// How much longer a raider must stand at a door.
    #[serde(default)]
    pub kindling: Ticks,
    /// How much longer a building stands at full heat.
    #[serde(default)]
    pub fireproofing: Ticks,
    /// The percent of his health that a named captain comes without.
    #[serde(default)]
    pub captains_wounded: UpTo<100>,
}

impl SiegeRules {
    pub fn ground(&self, phase: u8) -> &Battleground {
        &self.grounds[usize::from(phase).min(self.grounds.len() - 1)]
    }

    pub fn role(&self, resident: &Id) -> Option<&ResidentRole> {
        self.residents.iter().find(|role| role.id == *resident)
    }

    /// The kinds of knight that it names.
    pub fn knights(&self) -> impl Iterator<Item = &Id> {
        let of_setbacks =
            self.undone.values().flat_map(|setback| setback.raider.iter().chain(&setback.champion));
        self.boss_phases.iter().chain([&self.raider]).chain(of_setbacks)
    }
}

pub(super) fn check(files: &Files, rules: &MoorRules, combat: &CombatRules) -> Result<(), FileError> {
    let (siege, map) = (&rules.siege, &rules.siege_map);
    files.check_ids(SIEGE, siege.knights(), &rules.knights, "knight")?;
    files.check_ids(SIEGE, [&siege.trap.status], &combat.statuses, "status")?;
    let mut quickened = siege.boons.values().flat_map(|boon| &boon.quickens);
    if let Some(id) = quickened.find(|id| siege.role(id).is_none()) {
        return Err(files.error(SIEGE, format!("boons: no resident `{id}`")));
    }
    let effects = siege.residents.iter().flat_map(|role| &role.effects);
    combat.check_effects(files, SIEGE, effects.chain([&Effect::Shot(siege.bolt.clone())]))?;
    let homeless = siege.residents.iter().find(|role| map.building(&role.home).is_none());
    let flooded = siege.grounds.iter().find(|ground| !map.is_dry(ground.at));
    let fault = match (homeless, flooded) {
        _ if !(1..=9).contains(&siege.boss_phases.len()) => "guises: there must be 1 to 9".into(),
        _ if siege.grounds.is_empty() => "grounds: there must be at least one".into(),
        (Some(role), _) => format!("residents: no building `{}` in {SIEGE_MAP}", role.home),
        (_, Some(ground)) => format!("grounds: `{}` is not on dry land", ground.id),
        (None, None) => return map.check(files, &rules.props),
    };
    Err(files.error(SIEGE, fault))
}
