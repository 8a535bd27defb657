//! Saves a map as a list of pairs, because JSON has only text for keys. Use it with `#[serde(with = "pairs")]`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub(super) fn serialize<K: Serialize, V: Serialize, S: Serializer>(
    map: &BTreeMap<K, V>,
    writer: S,
) -> Result<S::Ok, S::Error> {
    writer.collect_seq(map)
}

pub(super) fn deserialize<'de, K: Deserialize<'de> + Ord, V: Deserialize<'de>, D: Deserializer<'de>>(
    reader: D,
) -> Result<BTreeMap<K, V>, D::Error> {
    Ok(Vec::deserialize(reader)?.into_iter().collect())
}
