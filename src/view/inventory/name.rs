//! An item's name, put together from its ids.

use crate::content::item::AffixPlace;
use crate::content::{Phrase, Text, phrase};
use crate::sim::items::{Affix, Item};

fn word(group: &str, id: &str, text: &Text) -> Phrase {
    text.get(&phrase!("item.{group}.{id}")).into()
}

pub(crate) fn affix_name(affix: &Affix, text: &Text) -> Phrase {
    word("affix", &affix.id, text)
}

pub(crate) fn item_name(item: &Item, text: &Text) -> Phrase {
    let base = word("base", &item.base, text);
    let mut name = match (&item.unique, &item.material) {
        (Some(unique), _) => word("unique", unique, text),
        (None, Some(material)) => text
            .phrase("item.name.forged", &[("material", &word("material", material, text)), ("base", &base)]),
        (None, None) => base,
    };
    for affix in &item.affixes {
        let pattern = match affix.place {
            AffixPlace::Prefix => "item.name.prefix",
            AffixPlace::Suffix => "item.name.suffix",
        };
        name = text.phrase(pattern, &[("affix", &affix_name(affix, text)), ("name", &name)]);
    }
    (0..item.tempers).for_each(|nth| name.push_str(if nth == 0 { " +" } else { "+" }));
    name
}

/// Only a unique has any.
pub(crate) fn item_flavour(item: &Item, text: &Text) -> Option<Phrase> {
    item.unique.as_ref().map(|unique| word("unique", &phrase!("{unique}.flavour"), text))
}
