//! Lines as mods and translations write them.

use super::*;

/// A mod for each file, the lowest first.
fn load(mods: &[&str]) -> Result<Text, FileError> {
    let loaded =
        Vec::from_iter(mods.iter().map(|json| Files::with_files(&[("data/text/a.json", json.as_bytes())])));
    Text::load(&Files::built_in().under(loaded.iter().flat_map(|files| files.mods().to_vec()).collect()))
}

fn counted<const COUNT: usize>(text: &Text, key: &str, counts: [i32; COUNT]) -> [String; COUNT] {
    counts.map(|count| text.fill(key, &[("n", &count)]))
}

const RUSSIAN: &str = r#"{"language": "ru",
    "saves.minutes": {"one": "{n} минута", "few": "{n} минуты", "many": "{n} минут"}}"#;

#[test]
fn a_mod_changes_single_lines_and_keeps_their_case() {
    let text = load(&[r#"{"Moor.Day": "Tag {n}"}"#]).unwrap();
    assert_eq!(text.fill("moor.day", &[("n", &2)]), "Tag 2");
    assert_eq!(text.get("moor.name"), "Bleakwater Moor");
}

#[test]
fn a_russian_mod_gets_russian_plurals() {
    assert_eq!(
        counted(&load(&[RUSSIAN]).unwrap(), "saves.minutes", [0, 1, 2, 5, 11, 21, 22, 112, -1]),
        [
            "0 минут",
            "1 минута",
            "2 минуты",
            "5 минут",
            "11 минут",
            "21 минута",
            "22 минуты",
            "112 минут",
            "-1 минута"
        ]
    );
}

#[test]
fn english_lines_keep_english_plurals_under_and_over_a_translation() {
    let text = load(&[RUSSIAN, r#"{"counter.gold": {"one": "a coin", "other": "{n} coins"}}"#]).unwrap();
    assert_eq!(counted(&text, "counter.gold", [1, 21]), ["a coin", "21 coins"]);
    assert_eq!(
        counted(&text, "mine.news.raid.detail", [1, 21]),
        ["There is only one.", "There are 21 of them."]
    );
}

#[test]
fn a_region_has_its_own_rules_or_else_its_languages() {
    for (code, zero) in [("pt-BR", "one"), ("pt_br", "one"), ("pt-PT", "other"), ("DE", "other")] {
        assert_eq!(Plurals::of(code).unwrap().category(0), zero, "{code}");
    }
}

#[test]
fn a_plain_string_stands_for_every_form() {
    let text = load(&[r#"{"mine.news.raid.detail": "{n} come", "theme.barrow": "The Mound"}"#]).unwrap();
    assert_eq!(counted(&text, "mine.news.raid.detail", [1, 2]), ["1 come", "2 come"]);
    assert_eq!(text.phrase_as(NamedForm::Banner, "theme.barrow", &[]), "The Mound");
    assert_eq!(text.phrase_as(NamedForm::Banner, "theme.ember", &[]), "THE EMBER HALLS");
}

#[test]
fn the_first_number_shown_picks_the_form_unless_another_is_named() {
    let text = load(&[r#"{
        "first": {"one": "{name}: {gold} coin, {n}", "other": "{name}: {gold} coins, {n}"},
        "named": {"by": "n", "one": "{gold}, {n} day", "other": "{gold}, {n} days"},
        "both": {"one": {"by": "n", "one": "coin, day", "other": "coin, days"}, "other": "{gold} coins"}}"#]);
    let text = text.unwrap();
    let lines =
        ["first", "named", "both"].map(|key| text.fill(key, &[("n", &3), ("name", &"Pip"), ("gold", &1)]));
    assert_eq!(lines, ["Pip: 1 coin, 3", "1, 3 days", "coin, days"]);
}

#[test]
fn numbers_and_lists_take_a_translations_signs() {
    let german = r#"{"language": "de", "number.thousands": "{thousands}.{units}", "number.decimal": "{whole},{fraction}",
        "number.loss": "−{n}", "list.items.last": "{items} und {item}",
        "results.score": {"one": "{score} Punkt", "other": "{score} Punkte"}}"#;
    let text = load(&[german]).unwrap();
    assert_eq!(text.fill("results.score", &[("score", &text.grouped(1_002_003))]), "1.002.003 Punkte");
    assert_eq!(text.fill("results.score", &[("score", &text.signed(-1))]), "−1 Punkt");
    assert_eq!([text.tenths(15), text.clock(125)], ["1,5", "2:05"]);
    assert_eq!(
        [0, 1, 2, 3].map(|count| text.list("list.items", 1..=count)),
        ["", "1", "1 und 2", "1, 2 und 3"]
    );
}

#[test]
fn an_unknown_language_or_a_form_that_is_no_text_is_named_with_its_line() {
    for (json, cause) in [
        ("{\n\"language\": \"Russian\"}", "`Russian` is not a known code such as en, ru or pt-BR at line 2"),
        (
            "{\n\"moor.day\": {\"one\": 1}}",
            "moor.day: expected text, or an object of forms that each hold text at line 2",
        ),
    ] {
        let error = load(&[json]).unwrap_err();
        assert!(error.file.ends_with("a.json") && error.cause.contains(cause), "{error}");
    }
}
