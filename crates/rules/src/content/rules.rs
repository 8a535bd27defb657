//! All the numbers of the game, read and checked once.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Deserialize;

use super::campaign::CampaignRules;
use super::challenge::ChallengeRules;
use super::combat::CombatRules;
use super::crypt::CryptRules;
use super::item::ItemRules;
use super::mine::MineRules;
use super::moor::MoorRules;
use super::perk::{self, Lineage, MutationKind};
use super::scene_sound::{self, SceneSound};
use super::units::Percent;
use super::village::VillageRules;
use super::{FileError, Files, Id, Stats};

#[derive(Debug)]
pub struct Rules {
    /// The stats of a hero with no modifiers.
    pub hero: Stats,
    pub combat: CombatRules,
    pub mutations: BTreeMap<Id, MutationKind>,
    pub lineages: BTreeMap<Id, Lineage>,
    pub items: ItemRules,
    pub difficulties: Difficulties,
    pub moor: MoorRules,
    pub crypt: CryptRules,
    pub village: VillageRules,
    pub scene_sounds: BTreeMap<Id, SceneSound>,
    pub mine: MineRules,
    pub campaign: CampaignRules,
    pub challenges: ChallengeRules,
    /// The paths of the files that all this was read from.
    pub sources: BTreeSet<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Difficulties {
    pub easy: DifficultyRules,
    pub normal: DifficultyRules,
    pub hard: DifficultyRules,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DifficultyRules {
    #[serde(rename = "harm")]
    pub damage: Percent,
    #[serde(rename = "numbers")]
    pub enemy_count: Percent,
    pub wind_up: Percent,
}

impl Rules {
    pub fn load(files: &Files) -> Result<Self, FileError> {
        let (rules, sources) = files.noting_reads(Self::read);
        Ok(Self { sources, ..rules? })
    }

    fn read(files: &Files) -> Result<Self, FileError> {
        let combat = CombatRules::load(files)?;
        let (items, village) = (ItemRules::load(files)?, VillageRules::load(files)?);
        items.check_against(files, &combat)?;
        village.check_skills(files, &combat)?;
        let lineages = perk::load_lineages(files, &combat)?;
        Ok(Self {
            hero: files.json("data/hero.json")?,
            mutations: perk::load_mutations(files, &combat, &lineages)?,
            lineages,
            mine: MineRules::load(files, &items, &combat)?,
            items,
            difficulties: files.json("data/difficulty.json")?,
            moor: MoorRules::load(files, &combat)?,
            crypt: CryptRules::load(files, &combat)?,
            campaign: CampaignRules::load(files, &village, &combat)?,
            challenges: ChallengeRules::load(files, &combat)?,
            scene_sounds: scene_sound::load(files, &village)?,
            village,
            combat,
            sources: BTreeSet::new(),
        })
    }

    #[cfg(test)]
    pub fn built_in() -> Self {
        Self::load(&Files::built_in()).unwrap()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_after(path: &str, from: &str, to: &str) -> String {
        let text = String::from_utf8(Files::built_in().bytes(path).unwrap().into_owned()).unwrap();
        assert!(text.contains(from), "{path} has no {from}");
        let files = Files::with_files(&[(path, text.replacen(from, to, 1).as_bytes())]);
        Rules::load(&files).unwrap_err().to_string()
    }

    #[test]
    fn an_impossible_number_is_named_with_its_file_field_and_line() {
        let error = error_after("data/moor/hunt.json", "\"day\": 50", "\"day\": -50");
        assert!(error.contains("hunt.json: day: -50 is outside") && error.contains("line"), "{error}");
    }

    #[test]
    fn a_misspelt_field_or_stat_is_refused() {
        assert!(error_after("data/moor/monster.json", "day_speed", "day_sped").contains("day_sped"));
        assert!(error_after("data/mutations.json", "\"rays\"", "\"raze\"").contains("raze"));
    }

    #[test]
    fn a_captain_needs_a_voice_and_a_beam_needs_a_torch() {
        let error = error_after("data/moor/captains.json", "\"wick\"", "\"archer\"");
        assert!(error.contains("archer: his kind") && error.contains("a champion with a voice"), "{error}");
        let beam = br#"{"archer": {"traits": {"beam": {"reach": 5, "width": 1}}}}"#;
        let error = Rules::load(&Files::with_files(&[("data/moor/knights.json", &beam[..])]))
            .unwrap_err()
            .to_string();
        assert!(error.contains("archer.traits.beam: it needs a torch"), "{error}");
    }

    #[test]
    fn walk_maps_count_among_the_sources_and_a_mods_is_checked_at_once() {
        let rules = Rules::built_in();
        let maps = Vec::from_iter(rules.sources.iter().filter(|path| path.ends_with(".png")));
        let maps = Vec::from_iter(maps.into_iter().filter(|path| path.starts_with("assets/scene/")));
        assert!(maps.len() >= rules.village.scenes.len(), "{maps:?}");
        let mut nowhere = std::io::Cursor::new(Vec::new());
        image::RgbaImage::new(8, 8).write_to(&mut nowhere, image::ImageFormat::Png).unwrap();
        let error =
            Rules::load(&Files::with_files(&[(maps[0].as_str(), &nowhere.get_ref()[..])])).unwrap_err();
        assert!(error.to_string().contains("nowhere to walk"), "{error}");
    }

    #[test]
    fn a_dangling_id_is_refused() {
        let error = error_after("data/moor/host.json", "\"torchbearer\"", "\"lamplighter\"");
        assert!(error.contains("patrol_leader: no knight `lamplighter`"), "{error}");
    }
}
