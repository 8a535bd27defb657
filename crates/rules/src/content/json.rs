//! JSON as people save it, with errors that give the field, the line and the cause.
//!
//! A comment, a trailing comma and `38.0` for a whole number are all taken, since each can mean only one thing.

use std::borrow::Cow;
use std::collections::BTreeSet;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde::de::DeserializeOwned;
use serde_json::{Map, Number, Value};

pub use super::typed::from_value;
use super::{Phrase, phrase};

pub const MAX_BYTES: usize = 16 << 20;
const MAX_DEPTH: usize = 64;

/// The keys and indices that lead to a value.
pub type JsonPath = Vec<String>;

/// What the strings of a document are. Keys are always ids.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strings {
    /// Their letter case means nothing.
    Ids,
    /// Words for people to read.
    Prose,
}

/// A file's value, with the text that it came from.
#[derive(Debug)]
pub struct JsonSource {
    text: String,
    pub value: Value,
}

/// A value that does not fit its type.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TypeMismatch {
    pub path: JsonPath,
    /// The place and the cause.
    pub message: String,
}

/// Parses a document whose keys and strings are all ids.
pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    JsonSource::read(bytes, Strings::Ids)?.typed()
}

/// The name that a plain enum value has in files, which is also its name in text keys.
pub fn id_of<T: serde::Serialize>(value: T) -> Phrase {
    struct Named<T>(T);
    impl<T: serde::Serialize> std::fmt::Display for Named<T> {
        fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
            self.0.serialize(out)
        }
    }
    phrase!("{}", Named(value))
}

pub fn child<'a>(parent: &'a Value, step: &str) -> Option<&'a Value> {
    match parent {
        Value::Array(entries) => entries.get(step.parse::<usize>().ok()?),
        _ => parent.get(step),
    }
}

pub fn at_mut<'a>(root: &'a mut Value, path: &[String]) -> Option<&'a mut Value> {
    path.iter().try_fold(root, |parent, step| match parent {
        Value::Array(entries) => entries.get_mut(step.parse::<usize>().ok()?),
        _ => parent.get_mut(step),
    })
}

/// Takes a value out of its object or its list.
pub fn remove(root: &mut Value, path: &[String]) -> Option<Value> {
    let (last, parents) = path.split_last()?;
    match at_mut(root, parents)? {
        Value::Object(entries) => entries.remove(last),
        Value::Array(entries) => {
            last.parse().ok().filter(|&index| index < entries.len()).map(|index| entries.remove(index))
        }
        _ => None,
    }
}

/// UTF-8, or UTF-16 with a byte-order mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, String> {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = line_at(&text, text.find(char::REPLACEMENT_CHARACTER).unwrap_or(0));
        return Err(format!("not UTF-8 at line {line}; save the file as UTF-8"));
    }
    Ok(text)
}

impl JsonSource {
    /// Refuses a key or an id that is given twice, since one of the two would be lost.
    pub fn read(bytes: &[u8], strings: Strings) -> Result<Self, String> {
        let (source, repeats) = Self::of(text_of(bytes, strings)?)?;
        repeats.into_iter().next().map_or(Ok(source), Err)
    }

    /// Reads on past whatever spoils only one value. A value that is no JSON becomes a string, for its type to refuse.
    /// Of a key that is given twice the last counts, and the second result says so.
    pub fn read_leniently(bytes: &[u8]) -> Result<(Self, Vec<String>), String> {
        let mut text = text_of(bytes, Strings::Ids)?;
        for _ in 0..MAX_DEPTH {
            let Some(value) = syntax(&text).err().and_then(|error| value_around(&text, error.range().start))
            else {
                break;
            };
            let quoted = Value::from(text[value.clone()].trim().replace('"', "")).to_string();
            text.replace_range(value, &quoted);
        }
        Self::of(text)
    }

    fn of(text: String) -> Result<(Self, Vec<String>), String> {
        let root = syntax(&text).map_err(|error| {
            let cause = error.kind().to_string().to_lowercase();
            format!("{cause} at line {} column {}", error.line_display(), error.column_display())
        })?;
        let mut reader = Reader { text: &text, repeats: Vec::new() };
        let mut value = reader.value(&root.ok_or("it is empty")?, 0)?;
        // It is there for editors.
        value.as_object_mut().map(|keys| keys.remove("$schema"));
        let repeats = reader.repeats;
        Ok((Self { text, value }, repeats))
    }

    pub fn typed<T: DeserializeOwned>(&self) -> Result<T, String> {
        from_value(&self.value).map_err(|mismatch| self.describe(&mismatch))
    }

    pub fn describe(&self, mismatch: &TypeMismatch) -> String {
        format!("{} at line {}", mismatch.message, self.line(&mismatch.path))
    }

    /// The line of the value at `path`, or of the nearest to it that is there.
    pub fn line(&self, path: &[String]) -> usize {
        let Ok(Some(root)) = syntax(&self.text) else { return 1 };
        let (mut node, mut start) = (&root, root.start());
        for step in path {
            let inner = match node {
                ast::Value::Object(object) => {
                    let entry = object.properties.iter().rfind(|entry| key_of(entry) == *step);
                    entry.map(|entry| (&entry.value, entry.start()))
                }
                ast::Value::Array(list) => {
                    let entry = step.parse().ok().and_then(|index: usize| list.elements.get(index));
                    entry.map(|entry| (entry, entry.start()))
                }
                _ => None,
            };
            let Some(inner) = inner else { break };
            (node, start) = inner;
        }
        line_at(&self.text, start)
    }
}

fn text_of(bytes: &[u8], strings: Strings) -> Result<String, String> {
    if bytes.len() > MAX_BYTES {
        return Err(format!("larger than the limit of {} MiB", MAX_BYTES >> 20));
    }
    let text = decode(bytes)?;
    Ok(if strings == Strings::Ids { text.to_ascii_lowercase() } else { text.into_owned() })
}

fn syntax(text: &str) -> Result<Option<ast::Value<'_>>, ParseError> {
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options).map(|parsed| parsed.value)
}

/// From the colon before `offset` to the end of that entry, if nothing but one plain value lies there.
fn value_around(text: &str, offset: usize) -> Option<std::ops::Range<usize>> {
    const MARKS: [char; 7] = [':', ',', '{', '}', '[', ']', '\n'];
    let start = text.get(..offset)?.rfind(MARKS).filter(|&mark| text[mark..].starts_with(':'))? + 1;
    let end = start + text[start..].find(MARKS)?;
    text[end..].starts_with([',', '}', '\n']).then_some(start..end)
}

fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}

fn key_of(entry: &ast::ObjectProp) -> String {
    entry.name.as_str().to_ascii_lowercase()
}

/// Turns the parser's tree into a value.
struct Reader<'a> {
    text: &'a str,
    repeats: Vec<String>,
}

impl Reader<'_> {
    fn value(&mut self, node: &ast::Value, depth: usize) -> Result<Value, String> {
        if depth > MAX_DEPTH {
            let line = line_at(self.text, node.start());
            return Err(format!("nested deeper than the limit of {MAX_DEPTH} at line {line}"));
        }
        Ok(match node {
            ast::Value::NullKeyword(_) => Value::Null,
            ast::Value::BooleanLit(truth) => truth.value.into(),
            ast::Value::StringLit(string) => string.value.as_ref().into(),
            // What is no number to serde is left for the type to refuse, with its place.
            ast::Value::NumberLit(digits) => number(digits.value).map_or(digits.value.into(), Value::Number),
            ast::Value::Array(list) => {
                let (mut entries, mut ids) = (Vec::new(), BTreeSet::new());
                for element in &list.elements {
                    let entry = self.value(element, depth + 1)?;
                    if let Some(id) = entry["id"].as_str().filter(|&id| !ids.insert(id.to_owned())) {
                        self.note_repeat(id, element.start());
                    }
                    entries.push(entry);
                }
                entries.into()
            }
            ast::Value::Object(object) => {
                let mut entries = Map::new();
                for entry in &object.properties {
                    if entries.insert(key_of(entry), self.value(&entry.value, depth + 1)?).is_some() {
                        self.note_repeat(&key_of(entry), entry.start());
                    }
                }
                entries.into()
            }
        })
    }

    fn note_repeat(&mut self, id: &str, offset: usize) {
        // Finding a line reads the whole text, so a file full of repeats must not have each one found.
        if self.repeats.len() < MAX_DEPTH {
            self.repeats.push(format!(
                "`{id}` is given twice, the second time at line {}",
                line_at(self.text, offset)
            ));
        }
    }
}

fn number(digits: &str) -> Option<Number> {
    if let Ok(whole) = digits.parse::<u64>() {
        return Some(whole.into());
    }
    let real: f64 = digits.parse().ok()?;
    let is_whole = real.fract() == 0.0 && real.abs() < 2_f64.powi(53);
    if is_whole { Some((real as i64).into()) } else { Number::from_f64(real) }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    type Counts = BTreeMap<String, u8>;

    #[test]
    fn a_file_from_notepad_reads_like_a_clean_one() {
        let clean: BTreeMap<String, bool> = parse(br#"{"large": true}"#).unwrap();
        let typed = "\u{feff}\r\n{\r\n\r\n\"Large\": TRUE}\r\n";
        let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(parse(typed.as_bytes()), Ok(clean.clone()));
        assert_eq!(parse(&utf16), Ok(clean));
    }

    #[test]
    fn what_can_mean_only_one_thing_is_taken() {
        for typed in [
            r#"{"speed": 38.0}"#,
            r#"{"speed": 3.8e1,}"#,
            "// Faster\n{\"speed\": /* was 30 */ 38}",
            r#"{"$schema": "../schemas/a.json", "speed": +38}"#,
        ] {
            assert_eq!(parse(typed.as_bytes()), Ok(Counts::from([("speed".into(), 38)])), "{typed}");
        }
    }

    #[test]
    fn an_error_gives_the_place_the_cause_and_the_line() {
        for (typed, told) in [
            ("{\n\"speed\": -1}", "speed: invalid value: integer `-1`, expected u8 at line 2"),
            ("{\n\"speed\": 38.5}", "speed: invalid type: floating point `38.5`, expected u8 at line 2"),
            ("{\"a\": 1,\n\n\"A\": 2}", "`a` is given twice, the second time at line 3"),
            ("[{\"id\": \"a\"},\n{\"id\": \"a\"}]", "`a` is given twice, the second time at line 2"),
            ("{\"a\": 1\n\"b\": 2}", "expected comma at line"),
            (" \n", "it is empty"),
            (&format!("{}{}", "[".repeat(99), "]".repeat(99)), "nested deeper than the limit of 64"),
            (&"[".repeat(100_000), "nesting depth"),
        ] {
            let error = parse::<Counts>(typed.as_bytes()).unwrap_err();
            assert!(error.contains(told), "{error}");
        }
    }
}
