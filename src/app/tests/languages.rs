//! Choosing a language, and what mods do to it.

use super::*;
use crate::app::LanguageWishes;
use crate::app::screens::Section;
use crate::art::{FontFace, drawn_text};
use crate::content::Text;
use crate::content::text::Language;

fn launch(home: &Path, forced: Option<&str>, system: &[&str]) -> AppTester {
    let wishes = LanguageWishes {
        forced: forced.map(Into::into),
        system: system.iter().map(|&code| code.into()).collect(),
    };
    AppTester::of(App::new(&crate::embedded::files(), testing::home(home), &SystemClock, wishes).unwrap())
}

fn language_of(rig: &AppTester) -> String {
    rig.app.assets.files.language.to_string()
}

fn text_in(code: &str, files: &[(&str, &[u8])]) -> Text {
    let files = if files.is_empty() { crate::embedded::files() } else { testing::modded(files) };
    let language = Language::nearest(code, &Language::all(&files)).unwrap();
    Text::load(&files.in_language(language)).unwrap()
}

#[test]
fn the_flag_comes_before_the_setting_and_that_before_the_system() {
    let (unset, set) = (home_with(&[]), home_with(&[("settings.json", r#"{"language": "PT_br"}"#)]));
    let gone = home_with(&[("settings.json", r#"{"language": "el"}"#)]);
    for (home, forced, system, expected) in [
        (&unset, None, &["C"][..], "en"),
        (&unset, None, &["fr-FR", "de-AT", "en"], "de"),
        (&unset, None, &["en-GB", "de"], "en"),
        (&set, None, &["ru"], "pt-BR"),
        (&set, Some("es"), &["ru"], "es"),
        (&gone, None, &["ru-RU"], "ru"),
    ] {
        assert_eq!(language_of(&launch(home.path(), forced, system)), expected);
    }
}

#[test]
fn the_setting_changes_a_game_in_play_at_once_and_is_kept() {
    let (mut rig, home) = AppTester::playing();
    rig.keys(&[Key::Escape]);
    let (state, english) = (rig.state(), rig.app.assets.text.get("menu.resume").to_owned());
    rig.click(&[MenuItem::Open(Screen::Settings(Section::Game)), MenuItem::Language]);
    rig.keys(&[Key::Left, Key::Left]);
    let drawn = drawn_text::record(|| rig.keys(&[Key::Escape]));
    assert_eq!((language_of(&rig), rig.state()), ("ru".into(), state));
    let is_russian = |line: &&String| line.chars().any(|sign| ('А'..='я').contains(&sign));
    assert!(!drawn.contains(&english) && drawn.iter().filter(is_russian).count() > 8, "{drawn:?}");
    rig.app.close().unwrap();
    assert_eq!(language_of(&launch(home.path(), None, &["de"])), "ru");
}

#[test]
fn a_line_that_a_mod_changes_shows_in_every_language_unless_the_mod_translates_it() {
    let (english, german) = (text_in("en", &[]), text_in("de", &[]));
    let changed = format!(
        r#"{{"menu.back": "Flee", "menu.quit": "Sleep", "menu.resume": "{}"}}"#,
        english.get("menu.resume")
    );
    let text = text_in(
        "de",
        &[("data/text/a.json", changed.as_bytes()), ("data/lang/de/a.json", br#"{"menu.quit": "Schlafen"}"#)],
    );
    assert_eq!(
        ["menu.back", "menu.quit", "menu.resume"].map(|key| text.get(key)),
        ["Flee", "Schlafen", german.get("menu.resume")]
    );
}

#[test]
fn a_mods_language_has_its_own_plurals_and_falls_back_to_english() {
    let polish = r#"{"language": "en", "saves.minutes": {"one": "{n} minuta", "few": "{n} minuty", "many": "{n} minut"}}"#;
    let text = text_in("pl", &[("data/lang/pl/a.json", polish.as_bytes())]);
    assert_eq!(
        [1, 22, 25].map(|n| text.fill("saves.minutes", &[("n", &n)])),
        ["1 minuta", "22 minuty", "25 minut"]
    );
    assert_eq!([text.get("menu.resume"), text.get(Language::NAME)], ["Resume", "pl"]);
}

#[test]
fn a_mods_font_gives_the_letters_that_the_game_lacks() {
    let font = font_with_greek();
    let greek = ("data/lang/el/a.json", r#"{"menu.back": "Α分"}"#.as_bytes());
    let files = testing::modded(&[
        greek,
        ("assets/font/greek.ttf", &font),
        ("assets/font/greek.json", br#"{"size": 16}"#),
    ]);
    let font = crate::art::Art::load(&files).unwrap().font;
    assert!(
        !font.lacks('Α')
            && font.lacks('分')
            && font.width("Α", FontFace::Body) == font.width("A", FontFace::Body)
    );
    let broken =
        crate::art::Art::load(&testing::modded(&[("assets/font/a.ttf", b"not a font")])).unwrap_err();
    assert!(broken.to_string().contains("a.ttf: it is not a TrueType or OpenType font"), "{broken}");
}

/// The game's own font, with a new table of letters in which the Greek capital alpha is drawn as its A.
fn font_with_greek() -> Vec<u8> {
    let letter_a =
        fontdue::Font::from_bytes(m5x7::BYTES, Default::default()).unwrap().lookup_glyph_index('A');
    // One subtable for Unicode, in format 6: a first character, a count, and their glyphs.
    let table = [0, 1, 0, 3, 0, 12, 6, 12, 0, 'Α' as u16, 1, letter_a].map(u16::to_be_bytes).concat();
    let mut font = m5x7::BYTES.to_vec();
    let entry = font.windows(4).position(|tag| tag == b"cmap").unwrap();
    let place = [font.len(), table.len()].map(|number| (number as u32).to_be_bytes()).concat();
    font[entry + 8..entry + 16].copy_from_slice(&place);
    [font, table].concat()
}
