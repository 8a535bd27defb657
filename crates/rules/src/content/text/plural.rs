//! Which plural form a number takes in a language, by the rules of the Unicode CLDR.

use std::fmt;

use intl_pluralrules::{PluralCategory, PluralRuleType, PluralRules};
use unic_langid::LanguageIdentifier;

const CATEGORIES: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];
/// The rules look at no more than a number's last three digits, but for millions.
const SAMPLED: u64 = 1000;

pub struct Plurals(PluralRules);

impl Plurals {
    /// `code` is a tag such as `ru` or `pt-BR`. A region with no rules of its own has those of its language.
    pub fn of(code: &str) -> Result<Self, String> {
        let create = |id: LanguageIdentifier| PluralRules::create(id, PluralRuleType::CARDINAL).ok();
        let rules = code.trim().parse().ok().and_then(|id: LanguageIdentifier| {
            let language = LanguageIdentifier::from_parts(id.language, None, None, &[]);
            create(id).or_else(|| create(language))
        });
        rules
            .map(Self)
            .ok_or_else(|| format!("language: `{code}` is not a known code such as en, ru or pt-BR"))
    }

    pub fn is_category(name: &str) -> bool {
        CATEGORIES.contains(&name)
    }

    pub fn category(&self, count: u64) -> &'static str {
        match self.0.select(count) {
            Ok(PluralCategory::ZERO) => "zero",
            Ok(PluralCategory::ONE) => "one",
            Ok(PluralCategory::TWO) => "two",
            Ok(PluralCategory::FEW) => "few",
            Ok(PluralCategory::MANY) => "many",
            Ok(PluralCategory::OTHER) | Err(_) => "other",
        }
    }

    /// The categories that whole numbers take in this language, each with the least number that takes it.
    pub fn categories(&self) -> Vec<(&'static str, u64)> {
        let least =
            |name| (0..SAMPLED).find(|&count| self.category(count) == name).map(|count| (name, count));
        CATEGORIES.into_iter().filter_map(least).collect()
    }
}

/// The language's code.
impl fmt::Display for Plurals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.get_locale().fmt(out)
    }
}

impl fmt::Debug for Plurals {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Plurals({self})")
    }
}
