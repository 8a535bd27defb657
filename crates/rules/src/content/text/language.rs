//! The languages besides English. Each is a folder of text files, `data/lang/CODE`, which a mod may add to or bring.

use std::collections::BTreeSet;
use std::fmt;

use super::Plurals;
use crate::content::Files;

const FOLDER: &str = "data/lang/";

/// A code such as `pt-BR`. It is kept in lower case, as paths are.
#[derive(Debug, Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Language(Option<String>);

impl Language {
    pub const ENGLISH: Self = Self(None);
    /// The line that holds a language's name for itself.
    pub const NAME: &str = "language.name";

    /// Any letter case will do, and `pt_BR` too.
    fn of_code(code: &str) -> Self {
        Self(Some(code.trim().to_lowercase().replace('_', "-")).filter(|code| code != "en"))
    }

    /// The one that the file at `path` has lines of, if it is a file of text.
    pub fn of_file(path: &str) -> Option<Self> {
        let stem = path.strip_suffix(".json")?;
        match stem.strip_prefix(FOLDER) {
            Some(rest) => Some(Self::of_code(rest.split_once('/')?.0)),
            None => stem.starts_with("data/text/").then_some(Self::ENGLISH),
        }
    }

    /// English comes first.
    pub fn all(files: &Files) -> Vec<Self> {
        let paths = files.list("data");
        BTreeSet::from_iter(paths.iter().filter_map(|path| Self::of_file(path))).into_iter().collect()
    }

    /// The one of `known` with this code. Failing that, one for another region: `pt-BR` for `pt-PT`, or `de` for `de-AT`.
    pub fn nearest(code: &str, known: &[Self]) -> Option<Self> {
        let wanted = Self::of_code(code);
        let shared = |one: &Self| {
            one.code().split('-').zip(wanted.code().split('-')).take_while(|(a, b)| a == b).count()
        };
        let related = known.iter().filter(|one| shared(one) > 0);
        related.min_by_key(|one| (std::cmp::Reverse(shared(one)), one.code().len())).cloned()
    }

    fn code(&self) -> &str {
        self.0.as_deref().unwrap_or("en")
    }

    /// `named` is the code in the files' own line `language`. It counts in `data/text`, and in a folder whose code has no
    /// rules. Elsewhere it may only be left over from the English files that the translator copied.
    pub fn plurals(&self, named: Option<&str>) -> Result<Plurals, String> {
        match (Plurals::of(self.code()), named) {
            (Ok(own), Some(_)) if *self != Self::ENGLISH => Ok(own),
            (_, Some(code)) => Plurals::of(code),
            (own, None) => own,
        }
    }
}

/// The code as it is usually written.
impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.code().parse::<unic_langid::LanguageIdentifier>() {
            Ok(id) => id.fmt(out),
            Err(_) => self.code().fmt(out),
        }
    }
}
