//! `check`: loads the game under its mods, and lists every mistake.

mod languages;
mod text;
mod unused;

use std::io::Write;
use std::path::PathBuf;

use anyhow::bail;

use super::Common;
use crate::app::{Assets, mods_of};
use crate::content::mods::{ModState, conflicts};
use crate::content::{FileError, Files};
use crate::embedded;
use crate::platform::system::HomeFolder;

/// Validates the game's data under the installed mods, and lists every mistake
#[derive(Debug, clap::Args)]
pub(super) struct CheckArgs {
    /// One more mod, laid over those: a folder or a zip
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl CheckArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        let named: Vec<_> = common.mods.iter().cloned().chain(self.folder).collect();
        let mods = mods_of(&HomeFolder::new(common.home.clone(), named));
        let mut out = std::io::stdout();
        for off in mods.0.iter().filter(|one| one.state == ModState::Off) {
            writeln!(out, "{} is switched off, and was not checked.", off.name())?;
        }
        for conflict in conflicts(&mods) {
            let [winner, loser] = [conflict.winner, conflict.loser].map(|index| mods.0[index].name());
            writeln!(out, "{winner} overrides {loser} in {}", conflict.describe())?;
        }
        let files = mods.files(&embedded::files());
        write!(out, "{}", languages::report(&files, &common.language(&files)?))?;
        let unopened = mods.broken().map(|(_, error)| error.clone());
        match &unopened.chain(mistakes(files)).collect::<Vec<_>>()[..] {
            [] => Ok(writeln!(out, "All is well.")?),
            [only] => Err(only.clone().into()),
            errors => bail!(
                "{} mistakes\n{}",
                errors.len(),
                errors.iter().map(FileError::to_string).collect::<Vec<_>>().join("\n")
            ),
        }
    }
}

/// First those that would turn a mod off, and then those that would leave a part of it without effect.
fn mistakes(files: Files) -> Vec<FileError> {
    let (mut findings, loaded) = Assets::audit(files);
    let mut errors = std::mem::take(&mut findings.errors);
    if let Some((assets, sound)) = &loaded {
        // Where loading stopped short, what lies beyond was never asked for.
        if errors.is_empty() {
            errors.extend(unused::unused_files(&assets.files, &findings));
            errors.extend(unused::unplayed_sounds(assets));
        }
        errors.extend(unused::unknown_ids(assets, sound));
        errors.extend(unused::unreachable_story(assets));
        errors.extend(unused::marks_off_the_picture(assets));
        errors.extend(text::missing_names(assets));
        errors.extend(text::faulty_lines(assets));
    }
    errors.dedup();
    errors
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::text::Language;
    use crate::testing;

    const THORN: &str = r#"{"thorn": {"base": "dagger", "level": 1, "stats": {}}}"#;

    fn told(files: &[(&str, &[u8])]) -> String {
        let files = testing::modded(files);
        mistakes(files).iter().map(|error| format!("{error}\n")).collect()
    }

    #[test]
    fn the_games_own_files_have_no_mistake() {
        assert_eq!(mistakes(embedded::files()), []);
    }

    #[test]
    fn the_games_own_translations_are_whole() {
        assert_eq!(languages::report(&embedded::files(), &Language::ENGLISH), "");
    }

    #[test]
    fn every_slip_is_named_with_its_file() {
        let own = |path| embedded::files().bytes(path).unwrap();
        let (png, json) = (own("assets/creature/rat/idle.png"), own("assets/creature/rat/idle.json"));
        let told = told(&[
            ("data/items/uniques.json", THORN.as_bytes()),
            ("data/items/unique.json", THORN.as_bytes()),
            ("hero.json", b"{}"),
            ("README.md", b"Notes are no slip."),
            ("assets/creature/ratt/idle.png", &png),
            ("assets/creature/ratt/idle.json", &json),
            ("data/sound/effects/raor.json", &own("data/sound/effects/roar.json")),
            (
                "assets/scene/tavern/scene.json",
                br#"{"marks": {"lost": {"area": [9000, 10, 40, 24], "stand": [9, 9]}}}"#,
            ),
            ("data/village/talk.json", br#"{"gift": [{"line": "say.gift", "do": [{"give": "spoon"}]}]}"#),
            ("data/crypt/creatures.json", br#"{"rat": {"traits": {"weights": {"barow": 1}}}}"#),
            ("data/text/a.json", "{\"menu.resmue\": \"Go\",\n\"saves.minutes\": \"{m} 分\"}".as_bytes()),
        ]);
        let expected = [
            "unique.json: the game never reads",
            "hero.json: the game never reads",
            "ratt/idle.png: nothing draws",
            "raor.json: nothing plays",
            "talk.json: no base `spoon`",
            "talk.json: nothing leads to the topic `gift`",
            "creatures.json: rat: no theme `barow`",
            "scene.json: the mark `lost` lies off the picture",
            "uniques.json: `thorn` has no text under the key item.unique.thorn at line 1",
            "item.unique.thorn.flavour",
            "talk.json: `say.gift` has no text",
            "a.json: the game has no line `menu.resmue` at line 1",
            "a.json: saves.minutes: nothing fills {m} at line 2",
            "a.json: saves.minutes: the font lacks the letters 分 at line 2",
        ];
        assert!(
            expected.iter().all(|words| told.contains(words)) && told.lines().count() == expected.len(),
            "{told}"
        );
    }

    #[test]
    fn a_new_ability_status_or_zone_is_told_what_it_lacks() {
        let ability = r#"{"spit": {"animation": "spit", "icon": "icon/spit", "picture": "effect/spat",
            "sound": "ptui", "recovery": 0.2, "range": 3}}"#;
        let told = told(&[
            ("data/combat/abilities.json", ability.as_bytes()),
            (
                "data/combat/statuses.json",
                br#"{"wet": {"lasts": 1, "icon": "icon/wet", "color": [0, 0, 9]}}"#,
            ),
            ("data/combat/zones.json", br#"{"pond": {"picture": "effect/pond", "lasts": 1, "every": 1}}"#),
            ("data/lineages.json", br#"{"ember": {"ramp": "pink"}}"#),
        ]);
        let expected = [
            "abilities.json: `spit` at line 1",
            "abilities.json: `icon/spit` at line 1",
            "abilities.json: `effect/spat` at line 1",
            "abilities.json: spit: no sound `ptui`",
            "ability.spit.name",
            "ability.spit.effect",
            "statuses.json: `icon/wet`",
            "status.wet",
            "zones.json: `effect/pond`",
            "lineages.json: ember: the palette has no ramp `pink`",
        ];
        assert!(expected.iter().all(|words| told.contains(words)), "{told}");
    }

    #[test]
    fn a_new_discovery_is_told_only_of_the_line_that_it_lacks() {
        let larder = r#"{"larder": {"depth": [12, 20], "across": [8, 20], "hint": "scratching", "prop": "chest",
            "stamp": ["         ", " ....... ", " ...*... ", "         "]}}"#;
        let told = told(&[
            ("data/mine/discoveries.json", larder.as_bytes()),
            (
                "data/text/a.json",
                br#"{"mine.discovery.larder": "A larder", "mine.log.claimed.larder": "Ale!"}"#,
            ),
        ]);
        assert!(told.contains("mine.discovery.larder.detail") && told.lines().count() == 1, "{told}");
    }

    #[test]
    fn a_missing_or_unknown_form_is_named_with_its_line() {
        let russian = r#"{"language": "ru",
            "saves.minutes": {"one": "{n} минута", "few": "{n} минуты", "many": "{n} минут"},
            "counter.gold": {"one": "{n} монета",
                "fwe": "{n} монеты", "many": "{m} монет"},
            "item.base.axe": {"label": "Топор", "gender": "masculine"},
            "item.base.mace": {"label": "Булава", "gender": "feminine"},
            "item.affix.keen": {"masculine": "Острый"},
            "moor.day": {"by": "days", "other": "ДЕНЬ {n}"}}"#;
        let told = told(&[("data/text/ru.json", russian.as_bytes())]);
        let expected = [
            "ru.json: counter.gold: missing form `few`, which language ru needs for 2 at line 3",
            "ru.json: counter.gold: unknown form `fwe`; in language ru it can have one, few, many, other",
            "short at line 4",
            "ru.json: counter.gold: nothing fills {m} at line 4",
            "ru.json: item.affix.keen: missing form `feminine`, which is the gender of a noun at line 7",
            "ru.json: moor.day: nothing fills {days} at line 8",
        ];
        assert!(expected.iter().all(|words| told.contains(words)) && told.lines().count() == 5, "{told}");
    }

    #[test]
    fn a_language_is_told_its_missing_lines_wrong_slots_and_letters() {
        let greek = r#"{"menu.back": "Πίσω", "saves.minutes": "{gold} min", "village.purse": "{gold}"}"#;
        let files = [("data/lang/EL/a.json", greek.as_bytes())];
        let told = told(&files);
        let expected =
            ["menu.back: the font lacks the letters Πίσω at line 1", "saves.minutes: nothing fills {gold}"];
        assert!(expected.iter().all(|words| told.contains(words)) && told.lines().count() == 2, "{told}");
        let files = testing::modded(&files);
        let report = languages::report(&files, &Language::nearest("el", &Language::all(&files)).unwrap());
        assert!(
            report.contains("el: `menu.resume` is missing")
                && report.contains("el: `village.purse` leaves out {level}")
        );
        assert!(!report.contains("el: `menu.back`"));
    }

    #[test]
    fn the_games_own_lines_pass_as_a_mod() {
        let files = crate::embedded::files();
        let copies = Vec::from_iter(
            files.list("data/text").into_iter().map(|path| (files.bytes(&path).unwrap(), path)),
        );
        assert_eq!(told(&Vec::from_iter(copies.iter().map(|(bytes, path)| (path.as_str(), &**bytes)))), "");
    }

    #[test]
    fn a_missing_picture_is_traced_to_the_line_that_asks_for_it() {
        for (path, file, words) in [
            (
                "data/crypt/creatures.json",
                "{\"rat\":\n{\"art\": \"creature/ratt\"}}",
                "creatures.json: `creature/ratt` at line 2",
            ),
            ("data/mine/goods.json", "{\n\"salt\": {}}", "goods.json: `salt` at line 2"),
        ] {
            let told = told(&[(path, file.as_bytes())]);
            assert!(told.contains(words) && told.contains("no such sheet"), "{told}");
        }
    }
}
