//! An item's name, from its ids. The `item.name.` lines set the word order, and each adjective agrees with the noun.

use crate::content::item::AffixPlace;
use crate::content::{Noun, Phrase, Text, phrase};
use crate::sim::items::{Affix, Item};

/// The line `item.GROUP.ID`, in the form that agrees with `noun`.
pub(super) fn adjective(group: &str, id: &str, noun: &Noun, text: &Text) -> Phrase {
    text.phrase(&phrase!("item.{group}.{id}"), &[("name", noun)])
}

pub(crate) fn affix_name(affix: &Affix, text: &Text) -> Phrase {
    text.get(&phrase!("item.affix.{}", affix.id)).into()
}

/// What the adjectives in its name agree with.
pub(super) fn item_noun<'t>(item: &Item, text: &'t Text) -> Noun<'t> {
    match &item.unique {
        Some(unique) => text.noun(&phrase!("item.unique.{unique}")),
        None => text.noun(&phrase!("item.base.{}", item.base)),
    }
}

pub(crate) fn item_name(item: &Item, text: &Text) -> Phrase {
    let mut noun = item_noun(item, text);
    if let (None, Some(material)) = (&item.unique, &item.material) {
        let material = adjective("material", material, &noun, text);
        noun.name = text.phrase("item.name.forged", &[("material", &material), ("base", &noun)]);
    }
    // Prefixes come first, so that they stay next to the noun in a language that puts both kinds after it.
    for (place, key) in [(AffixPlace::Prefix, "item.name.prefix"), (AffixPlace::Suffix, "item.name.suffix")] {
        for affix in item.affixes.iter().filter(|affix| affix.place == place) {
            let affix = adjective("affix", &affix.id, &noun, text);
            noun.name = text.phrase(key, &[("affix", &affix), ("name", &noun)]);
        }
    }
    if item.tempers == 0 {
        return noun.name;
    }
    let pluses: Phrase = std::iter::repeat_n('+', item.tempers.into()).collect();
    text.phrase("item.name.tempered", &[("name", &noun), ("pluses", &pluses), ("n", &item.tempers)])
}

/// Only a unique has any.
pub(crate) fn item_flavour(item: &Item, text: &Text) -> Option<Phrase> {
    item.unique.as_ref().map(|unique| text.get(&phrase!("item.unique.{unique}.flavour")).into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::{Amount, Files, Stat};
    use crate::sim::items::plain;

    const SPANISH: &str = r#"{"language": "es",
        "item.name.forged": "{base} {material}", "item.name.prefix": "{name} {affix}",
        "item.name.tempered": "{name} +{n}",
        "item.base.mace": {"label": "Maza", "gender": "feminine"},
        "item.base.helm": {"label": "Yelmo", "gender": "masculine"},
        "item.base.boots": {"label": "Botas", "gender": "plural"},
        "item.material.iron": {"masculine": "férreo", "feminine": "férrea", "plural": "férreas"},
        "item.affix.keen": {"masculine": "afilado", "feminine": "afilada", "plural": "afiladas"},
        "item.affix.of_the_ox": "del buey"}"#;

    fn name(base: &str, files: &Files) -> String {
        let affix = |id: &str, place| Affix { id: id.into(), place, stat: Stat::Strength, amount: Amount(1) };
        let mut item = plain(&crate::testing::rules().items, base, 1).unwrap();
        item.affixes = vec![affix("of_the_ox", AffixPlace::Suffix), affix("keen", AffixPlace::Prefix)];
        item.tempers = 2;
        item_name(&item, &Text::load(files).unwrap()).into_string()
    }

    #[test]
    fn a_translation_reorders_a_name_and_its_adjectives_agree_with_the_noun() {
        assert_eq!(name("mace", &crate::embedded::files()), "Keen Iron Mace of the Ox ++");
        let files = crate::testing::modded(&[("data/text/es.json", SPANISH.as_bytes())]);
        assert_eq!(name("mace", &files), "Maza férrea afilada del buey +2");
        assert_eq!(name("helm", &files), "Yelmo férreo afilado del buey +2");
        assert_eq!(name("boots", &files), "Botas férreas afiladas del buey +2");
    }
}
