//! The name by which data and saves refer to a piece of content.

use std::borrow::{Borrow, Cow};
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::sync::Arc;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize, Serializer};

/// It sorts as its text does. Every creature's kind is looked up several times a frame, so it keeps its first bytes
/// as a number, and most comparisons never read the text.
#[derive(Clone, Default, Deserialize)]
#[serde(from = "String")]
pub struct Id {
    start: u64,
    text: Arc<str>,
}

impl From<&str> for Id {
    fn from(text: &str) -> Self {
        let start = std::array::from_fn(|index| text.as_bytes().get(index).copied().unwrap_or(0));
        Self { start: u64::from_be_bytes(start), text: text.into() }
    }
}

impl From<String> for Id {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl Ord for Id {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        self.start.cmp(&other.start).then_with(|| {
            let lengths = (self.text.len(), other.text.len());
            if lengths.0.max(lengths.1) <= size_of::<u64>() || Arc::ptr_eq(&self.text, &other.text) {
                lengths.0.cmp(&lengths.1)
            } else {
                self.text.cmp(&other.text)
            }
        })
    }
}

impl PartialOrd for Id {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Id {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Id {}

impl Hash for Id {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.text.hash(hasher);
    }
}

impl Deref for Id {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl Borrow<str> for Id {
    fn borrow(&self) -> &str {
        self
    }
}

impl fmt::Display for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(out)
    }
}

impl fmt::Debug for Id {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.text.fmt(out)
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

impl JsonSchema for Id {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        str::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        str::json_schema(generator)
    }
}

#[cfg(test)]
mod tests {
    use super::Id;

    #[test]
    fn ids_sort_as_their_text_does() {
        let names = ["", "a", "a\0", "ab", "b", "skeleton", "skeleton_archer", "skeleton_king", "zz", "é"];
        for one in names {
            for other in names {
                assert_eq!(Id::from(one).cmp(&other.into()), one.cmp(other), "{one:?} and {other:?}");
            }
        }
    }
}
