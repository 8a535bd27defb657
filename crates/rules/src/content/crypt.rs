//! The numbers of the crypt.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::combat::CombatRules;
use super::effect::{Effect, Element};
use super::enemy::{self, EnemyKind, EnemyKinds};
use super::room::{Pack, Price, ROOMS, RoomDesign};
use super::theme::{self, Hazard, ThemeRules, Weight};
use super::units::{Count, Length, Percent, Points, Speed, Ticks, UpTo};
use super::{FileError, Files, Id, Phrase, id_of};

const CREATURES: &str = "data/crypt/creatures.json";
const HOST: &str = "data/crypt/host.json";
const PACKS: &str = "data/crypt/packs.json";
const QUESTS: &str = "data/crypt/quests.json";

pub type CreatureKind = EnemyKind<CreatureTraits>;
pub type Chance = UpTo<100>;

#[derive(Debug)]
pub struct CryptRules {
    pub monster: CryptMonsterRules,
    pub creatures: EnemyKinds<CreatureTraits>,
    pub enemies: CreatureRules,
    pub fixtures: FixtureRules,
    pub quests: QuestRules,
    pub themes: ThemeRules,
    pub packs: BTreeMap<Id, Pack>,
    pub rooms: BTreeMap<Id, RoomDesign>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Glow {
    pub color: [u8; 3],
    /// In tiles.
    pub radius: UpTo<16>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CryptMonsterRules {
    pub speed: Speed,
    /// How near it must be to use something.
    pub reach: Length,
    pub lantern: Glow,
    pub hiding: CryptStealth,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CryptStealth {
    /// No channel of the light on its tile may pass this.
    pub darkness: u8,
    /// With the lantern covered.
    pub speed: Percent,
    pub found_within: Length,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreatureTraits {
    /// How often it is met in each theme.
    #[serde(default)]
    pub weights: BTreeMap<Id, Weight>,
    /// How much of a room's numbers it takes up, in percent of an ordinary creature.
    #[serde(rename = "bulk")]
    pub spawn_cost: Percent,
    pub glow: Option<Glow>,
    pub immune: Option<Element>,
    /// It crosses traps unharmed.
    #[serde(default)]
    pub flies: bool,
    /// It wheels round the monster between attacks.
    #[serde(default)]
    pub circles: bool,
    /// It flees from a flame that is nearer than this.
    pub shuns_flame: Option<Length>,
    /// It puts out the flames that it passes, and seeks them out.
    #[serde(default)]
    pub snuffs_flame: bool,
    /// It dies into this many lesser ones.
    #[serde(default)]
    pub splits: UpTo<6>,
    /// The percent of a blow from the front that gets through.
    #[serde(rename = "shell")]
    pub frontal_damage: Option<Percent>,
    /// The theme whose lair it rules.
    pub boss_of: Option<Id>,
    /// The tide helps it.
    #[serde(default)]
    pub swims: bool,
    /// The ramp of `assets/palette.json` that replaces the monster's hide, for one that borrows the monster's sheets.
    pub ramp: Option<Id>,
    #[serde(default)]
    pub habits: Habits,
}

/// What a kind of creature, or a rank of elite, does besides its attacks.
#[derive(Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Habits {
    /// While it fights, `effects` come this often.
    pub every: Ticks,
    pub effects: Vec<Effect>,
    pub on_death: Vec<Effect>,
    /// The status that it has where a flame shines, and where none does.
    pub in_light: Option<Id>,
    pub in_dark: Option<Id>,
    /// It turns the ray back with this damage, unless a mirror has turned the ray already.
    pub reflects: Option<Points>,
    /// The status that such a turned ray gives it.
    pub cracks: Option<Id>,
}

impl Habits {
    /// With the statuses that it names, as effects.
    fn all_effects(&self) -> impl Iterator<Item = Effect> {
        let statuses =
            [&self.in_light, &self.in_dark, &self.cracks].into_iter().flatten().cloned().map(Effect::Gain);
        self.effects.iter().chain(&self.on_death).cloned().chain(statuses)
    }
}

/// What makes one creature of a pack worse than the rest.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Elite {
    pub health: Percent,
    #[serde(rename = "harm")]
    pub damage: Percent,
    pub speed: Percent,
    pub element: Option<Element>,
    pub glow: Glow,
    #[serde(default)]
    pub habits: Habits,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CreatureRules {
    /// Creatures for each hundred tiles of a room.
    pub density: Count,
    pub sight: Length,
    /// A creature that notices the monster alerts those this near it.
    #[serde(rename = "shout")]
    pub alert_radius: Length,
    /// How long it hunts what it cannot see.
    #[serde(rename = "patience")]
    pub search_time: Ticks,
    /// How many may close in at once, and how far off the others wait.
    #[serde(rename = "attackers")]
    pub max_attackers: Count,
    pub ring: Length,
    pub health_per_level: Percent,
    #[serde(rename = "harm_per_level")]
    pub damage_per_level: Percent,
    /// The most summoned creatures that may be alive.
    #[serde(rename = "most_summoned")]
    pub max_summoned: Count,
    /// That a room holds one of the packs, and not any two kinds.
    pub pack_chance: Chance,
    /// The size of a wave in a sealed room, in percent of an ordinary creature.
    pub wave_bulk: Percent,
    /// Of each room.
    pub elite_chance: Chance,
    pub elites: BTreeMap<Id, Elite>,

    pub drops: Drops,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Drops {
    pub item: Chance,
    pub gold: Chance,
    /// Magic items.
    pub elite: UpTo<12>,
    pub boss: UpTo<12>,
}

/// What a brazier's colour does to those in its light.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Aura {
    Burn,
    Slow,
    Heal,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FixtureRules {
    /// Each is the chance that a room has some.
    pub chests: Chance,
    pub braziers: Chance,
    pub furniture: Chance,
    pub traps: Chance,
    /// The chance of a door in each doorway.
    pub doors: Chance,
    pub chest_items: UpTo<24>,
    /// The most in one room.
    pub breakables: UpTo<24>,
    pub trap: TrapRules,
    pub web_speed: Percent,
    pub auras: AuraRules,
    pub glows: Glows,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TrapRules {
    pub rests: Ticks,
    pub warns: Ticks,
    pub strikes: Ticks,
    pub radius: Length,
    pub damage: Points,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct AuraRules {
    pub radius: Length,
    pub pulse: Ticks,
    /// Damage, and percent of full health, in one pulse.
    pub burn: Points,
    pub heal: Chance,
    /// A healing flame goes out after this many.
    pub heal_pulses: Count,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Glows {
    pub fire: Glow,
    pub ice: Glow,
    pub poison: Glow,
    pub burn: Glow,
    pub slow: Glow,
    pub heal: Glow,
    pub candles: Glow,
    pub shrine: Glow,
    pub portal: Glow,
    pub treasure: Glow,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum QuestKind {
    /// Kill the lair's master
    Slay,
    /// Bring the relic back to the way in
    Recover,
    /// Break open the dwarves' cages
    Rescue,
    /// Light the shrines, and guard each until it burns
    Shrines,
    /// Reach the way out, with the dark at your heels
    Escape,
    /// Go down through levels that persist, past every boss
    Descent,
}

impl QuestKind {
    pub const ONE_LEVEL: [Self; 5] = [Self::Slay, Self::Recover, Self::Rescue, Self::Shrines, Self::Escape];

    /// The name that files know it by.
    pub fn id(self) -> Phrase {
        id_of(self)
    }
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuestRules {
    pub slay: QuestSize,
    pub recover: QuestSize,
    pub rescue: QuestSize,
    pub shrines: QuestSize,
    pub escape: QuestSize,
    pub descent: QuestSize,
    pub shrine_takes: Ticks,
    pub shrine_radius: Length,
    /// While a shrine kindles, a relic is carried or an escape is on, this many come this often.
    pub wave: Count,
    pub shrine_waves: Ticks,
    pub pursuit_waves: Ticks,
    pub pursuer: Id,
    /// Of the descent: the floors to its first way out, those from one boss to the next, and the levels that each adds.
    pub floors: UpTo<20>,
    pub boss_every: UpTo<20>,
    pub levels_a_floor: UpTo<5>,
    /// For each level of the quest.
    pub reward_gold: Points,
    pub reward_score: Points,
    /// That a level has its keys and gates.
    pub key_chance: Chance,
    /// The percent of a level's rooms that are designed ones.
    pub designed_rooms: UpTo<60>,
    /// In the campaign, one visit in this many has a boss, whatever its quest.
    pub boss_visits: UpTo<60>,
}

/// How large a quest's level is, and what sets it apart.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct QuestSize {
    pub rooms: UpTo<24>,
    /// The most keys to be found.
    pub keys: UpTo<8>,
    /// Cages or shrines.
    #[serde(default)]
    pub goals: UpTo<8>,
    /// The first of them stands at the way in.
    #[serde(default)]
    pub starts_at_goal: bool,
    /// Its torches are out, and each shrine lights those near it.
    #[serde(default)]
    pub dark: bool,
    /// Its creatures notice little, until the relic is taken.
    #[serde(default)]
    pub asleep: bool,
    /// An elite comes for the monster this often, with a few followers.
    pub hunters: Option<Ticks>,
    pub hazard: Option<Hazard>,
    /// The status that each cage gives.
    pub gift: Option<Id>,
}

impl QuestRules {
    pub fn size(&self, kind: QuestKind) -> &QuestSize {
        [&self.slay, &self.recover, &self.rescue, &self.shrines, &self.escape, &self.descent][kind as usize]
    }
}

impl Glows {
    pub fn of_element(&self, element: Element) -> Option<Glow> {
        match element {
            Element::Physical => None,
            Element::Fire => Some(self.fire),
            Element::Ice => Some(self.ice),
            Element::Poison => Some(self.poison),
        }
    }

    pub fn of_aura(&self, aura: Aura) -> Glow {
        match aura {
            Aura::Burn => self.burn,
            Aura::Slow => self.slow,
            Aura::Heal => self.heal,
        }
    }
}

impl CryptRules {
    pub fn load(files: &Files, combat: &CombatRules) -> Result<Self, FileError> {
        let rules = Self {
            monster: files.json("data/crypt/monster.json")?,
            creatures: enemy::load(files, CREATURES, combat)?,
            enemies: files.json(HOST)?,
            packs: files.json(PACKS)?,
            rooms: files.json(ROOMS)?,
            fixtures: files.json("data/crypt/fittings.json")?,
            quests: files.json(QUESTS)?,
            themes: ThemeRules::load(files)?,
        };
        let pursuer = &rules.quests.pursuer;
        if !rules.creatures.contains_key(pursuer) {
            return Err(files.error(QUESTS, format!("pursuer: no creature `{pursuer}` in {CREATURES}")));
        }
        for theme in rules.themes.ids() {
            if rules.spawn_table(theme).next().is_none() {
                return Err(
                    files.error(CREATURES, format!("no creature has a weight in the theme `{theme}`"))
                );
            }
        }
        if rules.bosses().next().is_none() {
            return Err(files.error(CREATURES, "some creature must have `boss_of`"));
        }
        rules.check_ids(files, combat)?;
        Ok(rules)
    }

    fn check_ids(&self, files: &Files, combat: &CombatRules) -> Result<(), FileError> {
        for (id, pack) in &self.packs {
            files.check_ids(
                PACKS,
                pack.leaders.iter().chain(&pack.followers),
                &self.creatures,
                "creature",
            )?;
            if pack.followers.is_empty() {
                return Err(files.error(PACKS, format!("{id}.followers: there must be at least one")));
            }
        }
        for (id, room) in &self.rooms {
            room.check(&self.packs).map_err(|cause| files.error(ROOMS, format!("{id}.{cause}")))?;
        }
        let curses = self
            .rooms
            .values()
            .filter_map(|room| if let Some(Price::Curse(id)) = &room.price { Some(id) } else { None });
        files.check_ids(ROOMS, curses, &combat.statuses, "status")?;
        let quests = || {
            QuestKind::ONE_LEVEL.into_iter().chain([QuestKind::Descent]).map(|kind| self.quests.size(kind))
        };
        files.check_ids(
            QUESTS,
            quests().filter_map(|quest| quest.gift.as_ref()),
            &combat.statuses,
            "status",
        )?;
        files.check_ids(
            QUESTS,
            quests().filter_map(|quest| Some(&quest.hazard.as_ref()?.zone)),
            &combat.zones,
            "zone",
        )?;
        let of_kinds = self.creatures.values().flat_map(|kind| kind.traits.habits.all_effects());
        let of_elites = self.enemies.elites.values().flat_map(|elite| elite.habits.all_effects());
        let all = [
            (CREATURES, of_kinds.collect()),
            (HOST, of_elites.collect()),
            (theme::PATH, self.themes.effects()),
        ];
        all.iter().try_for_each(|(path, effects): &(_, Vec<_>)| combat.check_effects(files, path, effects))
    }

    /// The kinds met in a theme, with their weights.
    pub fn spawn_table<'a>(&'a self, theme: &'a Id) -> impl Iterator<Item = (&'a Id, Weight)> + Clone {
        let weight =
            |kind: &CreatureKind| kind.traits.weights.get(theme).copied().filter(|weight| weight.0 > 0);
        self.creatures.iter().filter_map(move |(id, kind)| Some((id, weight(kind)?)))
    }

    fn bosses(&self) -> impl Iterator<Item = (&Id, &Id)> {
        self.creatures.iter().filter_map(|(id, kind)| Some((id, kind.traits.boss_of.as_ref()?)))
    }

    /// A theme with no boss of its own borrows one.
    pub fn boss(&self, theme: &Id) -> &Id {
        self.bosses().min_by_key(|(_, ruled)| *ruled != theme).expect("loading checks that there is one").0
    }
}
