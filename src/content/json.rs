//! JSON as people save it, with errors that give the field, the line and the cause.

use serde::de::DeserializeOwned;

use super::{Phrase, phrase};

pub(crate) const MAX_JSON_BYTES: usize = 16 << 20;

/// Parses a document whose keys and strings are all ids, so that their letter case means nothing.
pub(crate) fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    deserialize(&decode(bytes)?.to_ascii_lowercase())
}

/// Parses a document that holds words for people to read, keeping their letter case.
pub(crate) fn parse_prose<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, String> {
    deserialize(&decode(bytes)?)
}

/// The name that a plain enum value has in files, which is also its name in text keys.
pub(crate) fn id_of<T: serde::Serialize>(value: T) -> Phrase {
    struct Named<T>(T);
    impl<T: serde::Serialize> std::fmt::Display for Named<T> {
        fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
            self.0.serialize(out)
        }
    }
    phrase!("{}", Named(value))
}

/// The first line that holds `word` as a whole string, in any letter case.
pub(super) fn line_of(bytes: &[u8], word: &str) -> Option<usize> {
    let quoted = format!("\"{word}\"");
    decode(bytes)
        .ok()?
        .to_ascii_lowercase()
        .lines()
        .position(|line| line.contains(&quoted))
        .map(|index| index + 1)
}

fn decode(bytes: &[u8]) -> Result<std::borrow::Cow<'_, str>, String> {
    if bytes.len() > MAX_JSON_BYTES {
        return Err(format!("larger than the limit of {} MiB", MAX_JSON_BYTES >> 20));
    }
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)).unwrap_or(0) + 1;
        return Err(format!("not UTF-8 at line {line}; save the file as UTF-8"));
    }
    Ok(text)
}

fn deserialize<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut reader = serde_json::Deserializer::from_str(text);
    let value = serde_path_to_error::deserialize(&mut reader).map_err(|error| error.to_string())?;
    reader.end().map_err(|error| error.to_string())?;
    Ok(value)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn a_file_from_notepad_reads_like_a_clean_one() {
        let clean: BTreeMap<String, bool> = parse(br#"{"large": true}"#).unwrap();
        let typed = "\u{feff}\r\n{\r\n\r\n\"Large\": TRUE}\r\n";
        let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(parse(typed.as_bytes()), Ok(clean.clone()));
        assert_eq!(parse(&utf16), Ok(clean));
    }

    #[test]
    fn an_error_gives_the_field_and_the_line() {
        let error = parse::<BTreeMap<String, u8>>(b"{\n\"speed\": -1}").unwrap_err();
        assert!(error.starts_with("speed: ") && error.contains("line 2"), "{error}");
    }
}
