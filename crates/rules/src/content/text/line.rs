//! One line of text, and the choice among its forms.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::plural::Plurals;
use super::value::{self, SlotValues};

#[derive(Debug, Clone, Deserialize)]
#[serde(untagged, expecting = "expected text, or an object of forms that each hold text")]
pub enum TextLine {
    /// It stands for every form.
    Plain(String),
    Forms(Box<Forms>),
}

/// The wordings of a line. A form may have forms of its own, for a line with two counts.
#[derive(Debug, Clone, Deserialize)]
pub struct Forms {
    /// The slot that picks the form, in place of the first that could.
    pub by: Option<String>,
    /// Of a noun: the form that lines which agree with it take.
    pub gender: Option<String>,
    /// By plural category, gender or [`NamedForm`].
    #[serde(flatten)]
    pub named: BTreeMap<String, TextLine>,
}

/// A form that depends on where the line is shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum NamedForm {
    /// Standing alone, and not inside another line.
    Label,
    /// As a headline across the screen.
    Banner,
    /// In the corner of a button.
    Short,
}

impl NamedForm {
    pub const ALL: [Self; 3] = [Self::Label, Self::Banner, Self::Short];

    pub fn id(self) -> &'static str {
        match self {
            Self::Label => "label",
            Self::Banner => "banner",
            Self::Short => "short",
        }
    }
}

/// The names between braces.
pub fn slots_in(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0))
}

impl TextLine {
    /// The text of each form.
    pub fn texts(&self) -> Box<dyn Iterator<Item = &str> + '_> {
        match self {
            Self::Plain(text) => Box::new(std::iter::once(text.as_str())),
            Self::Forms(forms) => Box::new(forms.named.values().flat_map(Self::texts)),
        }
    }

    pub(super) fn gender(&self) -> Option<&str> {
        match self {
            Self::Plain(_) => None,
            Self::Forms(forms) => forms.gender.as_deref(),
        }
    }

    /// The `wanted` form if there is one, or else the one that agrees with `values`, or else the fallback.
    pub(super) fn select(&self, wanted: Option<NamedForm>, values: &SlotValues, plurals: &Plurals) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Forms(forms) => wanted
                .and_then(|wanted| forms.named.get(wanted.id()))
                .or_else(|| forms.agreeing(values, plurals))
                .or_else(|| forms.fallback())
                .map_or("", |form| form.select(wanted, values, plurals)),
        }
    }

    fn fallback_text(&self) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::Forms(forms) => forms.fallback().map_or("", Self::fallback_text),
        }
    }
}

impl Forms {
    /// The form for whatever has none of its own.
    pub const OTHER: &str = "other";

    /// Whether a number picks the form. If not, a noun's gender does.
    pub fn is_plural(&self) -> bool {
        self.named.keys().any(|name| Plurals::is_category(name) && name != Self::OTHER)
    }

    fn agreeing(&self, values: &SlotValues, plurals: &Plurals) -> Option<&TextLine> {
        let is_plural = self.is_plural();
        let form_for = |slot: &str| {
            let value = value::find(values, slot)?;
            if is_plural { value.count().map(|count| plurals.category(count)) } else { value.gender() }
        };
        let name = match &self.by {
            Some(slot) => form_for(slot),
            // A line need not show what it agrees with: an adjective does not hold its noun.
            None => slots_in(self.fallback()?.fallback_text())
                .find_map(form_for)
                .or_else(|| values.iter().find_map(|(slot, _)| form_for(slot))),
        };
        self.named.get(name?)
    }

    /// Russian needs no `other` for whole numbers, and its `many` is the nearest.
    fn fallback(&self) -> Option<&TextLine> {
        let usual = [Self::OTHER, "many", NamedForm::Label.id()];
        usual.into_iter().find_map(|name| self.named.get(name)).or(self.named.values().next())
    }
}
