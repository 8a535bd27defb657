//! How a mod's JSON is laid over the game's: as a JSON Merge Patch (RFC 7386), except that lists whose entries have
//! ids merge entry by entry.

use serde_json::{Map, Value};

use super::json::{JsonPath, child};

/// The fields that tell one entry of a list from another. An entry is known by the first set whose first field it has.
const ID_FIELDS: [&[&str]; 7] =
    [&["id"], &["mark"], &["block"], &["terrain"], &["name"], &["stat", "place"], &["scene", "at"]];

/// In these folders, a file that has all these keys is a work of its own, and takes nothing from the one beneath it.
const WHOLE_FILES: [(&str, &[&str]); 4] = [
    ("data/sound/effects/", &["tones"]),
    ("data/sound/effects/", &["tunes"]),
    ("data/sound/themes/", &["tracks", "patterns", "song"]),
    ("assets/scene/", &["background", "packed"]),
];

/// Its one key says which of several kinds it is, so two of them cannot merge.
const ONE_OF_SEVERAL: &str = "aim";

pub(super) fn merge_file(path: &str, file: &mut Value, patch: &Value) {
    let is_whole = |(folder, keys): (&str, &[&str])| {
        path.starts_with(folder) && keys.iter().all(|key| !patch[key].is_null())
    };
    if WHOLE_FILES.into_iter().any(is_whole) {
        *file = Value::Null;
    }
    merge(file, patch.clone());
}

pub fn merge(target: &mut Value, mut patch: Value) {
    merge_lists(target, &mut patch);
    json_patch::merge(target, &patch);
}

/// The patch that turns `before` into `after`.
pub fn difference(before: &Value, after: &Value) -> Value {
    let (Value::Object(old), Value::Object(new)) = (before, after) else { return after.clone() };
    let removed = old.keys().filter(|key| !new.contains_key(*key)).map(|key| (key.clone(), Value::Null));
    let changed = new.iter().filter(|(key, value)| old.get(*key) != Some(value));
    changed.map(|(key, value)| (key.clone(), difference(&before[key], value))).chain(removed).collect()
}

/// A merge patch replaces a list whole, so each list of `patch` that has ids is first made the merged one.
fn merge_lists(target: &mut Value, patch: &mut Value) {
    match (target, &mut *patch) {
        (Value::Object(target), Value::Object(entries)) => {
            if entries.contains_key(ONE_OF_SEVERAL) && entries[ONE_OF_SEVERAL].is_object() {
                target.remove(ONE_OF_SEVERAL);
            }
            for (key, inner) in entries {
                target.get_mut(key).into_iter().for_each(|target| merge_lists(target, inner));
            }
        }
        (Value::Array(list), Value::Array(entries)) if has_ids(list) && has_ids(entries) => {
            *patch = merge_entries(std::mem::take(list), std::mem::take(entries)).into();
        }
        (Value::Array(list), Value::Object(by_id)) if has_ids(list) => {
            let field = id_fields(&list[0]).map_or("id", |fields| fields[0]);
            list.retain(|entry| {
                !entry[field].as_str().and_then(|id| by_id.get(id)).is_some_and(Value::is_null)
            });
            let with_id = |(id, mut entry): (String, Value)| {
                entry.as_object_mut().map(|keys| keys.insert(field.into(), id.into()));
                (!entry.is_null()).then_some(entry)
            };
            let entries: Map<_, _> = std::mem::take(by_id);
            for entry in entries.into_iter().filter_map(with_id) {
                *list = merge_entries(std::mem::take(list), vec![entry]);
            }
            *patch = std::mem::take(list).into();
        }
        _ => {}
    }
}

/// A new entry goes after the one that it follows in the patch, or else before the one that it leads, or else last.
/// A patch that names every entry sets their order.
fn merge_entries(list: Vec<Value>, patch: Vec<Value>) -> Vec<Value> {
    let mut old: Vec<_> = list.into_iter().map(Some).collect();
    let mut merged = Vec::new();
    for entry in patch {
        let index = old.iter().position(|old| old.as_ref().is_some_and(|old| is_same_entry(old, &entry)));
        let mut value = index.and_then(|index| old[index].take()).unwrap_or_default();
        merge(&mut value, entry);
        merged.push((index, value));
    }
    let mut place = merged.iter().find_map(|(index, _)| *index).unwrap_or(old.len());
    let names_all = old.iter().all(Option::is_none);
    let mut placed: Vec<_> = (0..).zip(old).filter_map(|(index, entry)| Some((index, entry?))).collect();
    for (index, value) in merged {
        place = index.filter(|_| !names_all).unwrap_or(place);
        placed.push((place, value));
    }
    placed.sort_by_key(|(place, _)| *place);
    placed.into_iter().map(|(_, value)| value).collect()
}

fn id_fields(entry: &Value) -> Option<&'static [&'static str]> {
    ID_FIELDS.into_iter().find(|fields| entry[fields[0]].is_string())
}

/// An empty list has none, so a patch of `[]` empties a list.
fn has_ids(list: &[Value]) -> bool {
    list.iter().any(|entry| id_fields(entry).is_some())
}

fn is_same_entry(old: &Value, patch: &Value) -> bool {
    let agrees = |field: &&str| patch[field].is_null() || patch[field] == old[field];
    id_fields(patch).is_some_and(|fields| fields.iter().all(agrees))
}

/// As much of `path` in `merged` as `layer` has, by the layer's own keys and indices.
pub(super) fn path_in_layer(mut merged: &Value, mut layer: &Value, path: &[String]) -> JsonPath {
    let mut found = Vec::new();
    for step in path {
        let Some(inner) = child(merged, step) else { break };
        let own = match (layer, id_fields(inner).filter(|_| merged.is_array())) {
            (Value::Array(entries), Some(_)) => {
                entries.iter().position(|entry| is_same_entry(inner, entry)).map(|index| index.to_string())
            }
            (Value::Object(_), Some(fields)) => inner[fields[0]].as_str().map(str::to_owned),
            _ => Some(step.clone()),
        };
        let Some((own, within)) = own.and_then(|own| child(layer, &own).map(|within| (own, within))) else {
            break;
        };
        (merged, layer) = (inner, within);
        found.push(own);
    }
    found
}

/// One value that a file sets.
#[derive(Debug)]
pub(super) struct Leaf<'a> {
    /// With entries of lists by their ids, so that it is the same in every layer.
    pub ids: Vec<String>,
    /// With entries of lists by their indices.
    pub path: JsonPath,
    pub value: &'a Value,
}

pub(super) fn leaves(value: &Value) -> Vec<Leaf<'_>> {
    let id = |entry: &Value| {
        let fields = id_fields(entry).unwrap_or_default().iter().map(|field| &entry[field]);
        let words = fields
            .filter(|part| !part.is_null())
            .map(|part| part.as_str().map_or(part.to_string(), str::to_owned));
        words.collect::<Vec<_>>().join(" ")
    };
    let children: Vec<_> = match value {
        Value::Object(entries) if !entries.is_empty() => {
            entries.iter().map(|(key, inner)| (key.clone(), key.clone(), inner)).collect()
        }
        Value::Array(entries) if has_ids(entries) => {
            entries.iter().enumerate().map(|(index, inner)| (id(inner), index.to_string(), inner)).collect()
        }
        _ => return vec![Leaf { ids: Vec::new(), path: Vec::new(), value }],
    };
    let mut all = Vec::new();
    for (id, step, inner) in children {
        all.extend(leaves(inner).into_iter().map(|mut leaf| {
            leaf.ids.insert(0, id.clone());
            leaf.path.insert(0, step.clone());
            leaf
        }));
    }
    all
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn merged(mut target: Value, patch: Value) -> Value {
        merge(&mut target, patch);
        target
    }

    fn order(patch: &str) -> String {
        let list = |ids: &str| ids.chars().map(|id| json!({"id": id})).collect();
        let result = merged(list("abc"), list(patch));
        result.as_array().unwrap().iter().map(|entry| entry["id"].as_str().unwrap()).collect()
    }

    #[test]
    fn objects_merge_null_removes_and_a_list_without_ids_is_replaced() {
        let result =
            merged(json!({"a": {"b": 1, "c": 2}, "d": [1, 2]}), json!({"a": {"b": null, "e": 3}, "d": [9]}));
        assert_eq!(result, json!({"a": {"c": 2, "e": 3}, "d": [9]}));
    }

    #[test]
    fn entries_merge_by_id_at_any_depth() {
        let family = |tiers| json!([{"stat": "reach", "place": "prefix", "tiers": tiers}]);
        let target = family(json!([{"id": "long", "level": 1, "range": [1, 2]}]));
        let patch =
            json!([{"stat": "reach", "tiers": [{"id": "long", "level": 3}, {"id": "vast", "level": 9}]}]);
        let expected = json!([{"id": "long", "level": 3, "range": [1, 2]}, {"id": "vast", "level": 9}]);
        assert_eq!(merged(target, patch), family(expected));
    }

    #[test]
    fn a_new_entry_keeps_its_neighbours_and_a_whole_list_its_order() {
        assert_eq!(
            ["x", "ax", "xb", "cb", "axbyc", "cxab", ""].map(order),
            ["abcx", "axbc", "axbc", "abc", "axbyc", "cxab", ""]
        );
    }

    #[test]
    fn a_list_is_patched_by_id_with_an_object() {
        let target = json!([{"id": "a", "n": 1}, {"id": "b", "n": 2}]);
        let result = merged(target, json!({"a": null, "b": {"n": 5}, "c": {"n": 6}}));
        assert_eq!(result, json!([{"id": "b", "n": 5}, {"id": "c", "n": 6}]));
    }

    #[test]
    fn a_goal_changes_its_aim_and_a_new_sound_owes_nothing_to_the_old() {
        let goal = |aim| json!([{"id": "a", "aim": aim}]);
        assert_eq!(
            merged(goal(json!({"make": "log"})), goal(json!({"build": "bed"}))),
            goal(json!({"build": "bed"}))
        );
        for (patch, expected) in [
            (json!({"gain": 2}), json!({"gain": 2, "tunes": [1]})),
            (json!({"tones": [2]}), json!({"tones": [2]})),
        ] {
            let mut effect = json!({"gain": 1, "tunes": [1]});
            merge_file("data/sound/effects/roar.json", &mut effect, &patch);
            assert_eq!(effect, expected);
        }
    }

    #[test]
    fn a_difference_merges_back() {
        let (before, after) =
            (json!({"a": {"b": 1, "c": 2}, "d": 3, "e": 4}), json!({"a": {"b": 5, "c": 2}, "e": 4}));
        assert_eq!(difference(&before, &after), json!({"a": {"b": 5}, "d": null}));
        assert_eq!(merged(before.clone(), difference(&before, &after)), after);
    }
}
