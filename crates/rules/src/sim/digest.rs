//! A short fingerprint of a game or of frames, the same on every machine.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::Error as _;
use serde_json::Value;
use serde_json::value::RawValue;
use xxhash_rust::xxh3::Xxh3;

/// As deep as `serde_json` itself reads.
const MAX_DEPTH: u32 = 128;

#[derive(Default)]
pub struct Digest(Xxh3);

impl Digest {
    pub fn add_words(&mut self, words: &[u32]) {
        self.0.update(bytemuck::cast_slice(words));
    }

    pub(super) fn add_json_of(&mut self, state: &impl serde::Serialize) {
        self.add_bytes(&serde_json::to_vec(state).expect("every key in a game is text"));
    }

    pub fn add_bytes(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    pub fn number(&self) -> u64 {
        self.0.digest()
    }

    /// That of `json` with no spaces and with its keys in order, so it depends on neither.
    pub fn of(json: &RawValue) -> serde_json::Result<Self> {
        let mut digest = Self::default();
        digest.add_json(json, MAX_DEPTH).map(|()| digest)
    }

    /// Reads one level at a time. As a whole tree of values, a campaign would take twenty times the memory of its text.
    fn add_json(&mut self, json: &RawValue, depth_left: u32) -> serde_json::Result<()> {
        let text = json.get();
        let depth_left =
            depth_left.checked_sub(1).ok_or_else(|| serde_json::Error::custom("it is nested too deeply"))?;
        if is_written_plainly(text) {
            self.0.update(text.as_bytes());
        } else if text.starts_with('{') {
            self.0.update(b"{");
            for (index, (key, value)) in
                serde_json::from_str::<BTreeMap<String, _>>(text)?.into_iter().enumerate()
            {
                self.0.update(if index > 0 { b"," } else { b"" });
                self.0.update(&serde_json::to_vec(&key)?);
                self.0.update(b":");
                self.add_json(value, depth_left)?;
            }
            self.0.update(b"}");
        } else if text.starts_with('[') {
            self.0.update(b"[");
            for (index, value) in serde_json::from_str::<Vec<_>>(text)?.into_iter().enumerate() {
                self.0.update(if index > 0 { b"," } else { b"" });
                self.add_json(value, depth_left)?;
            }
            self.0.update(b"]");
        } else {
            self.0.update(&serde_json::to_vec(&serde_json::from_str::<Value>(text)?)?);
        }
        Ok(())
    }
}

/// Whether it is a small whole number or a flat list of them, just as `serde_json` writes it. Most of a mine is.
fn is_written_plainly(text: &str) -> bool {
    let list = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    list.unwrap_or(text).as_bytes().split(|&byte| byte == b',').all(|number| {
        let digits = number.strip_prefix(b"-").unwrap_or(number);
        number != b"-0" && (1..=18).contains(&digits.len()) && digits.iter().all(u8::is_ascii_digit)
    })
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:016x}", self.number())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn digest(text: &str) -> serde_json::Result<u64> {
        Digest::of(serde_json::from_str(text)?).map(|digest| digest.number())
    }

    #[test]
    fn json_is_hashed_as_if_it_were_compact_and_sorted() {
        let loose = "{ \"b\" : [ 1, {\"z\": null, \"\\u0061\": [ ]} , 2.50 ],\r\n \"a\": {} }";
        let compact = br#"{"a":{},"b":[1,{"a":[],"z":null},2.5]}"#;
        assert_eq!(digest(loose).unwrap(), xxhash_rust::xxh3::xxh3_64(compact));
    }

    #[test]
    fn whole_numbers_are_hashed_alike_however_they_are_spaced() {
        assert_eq!(digest("[[1,-20,0],[-0],[]]").unwrap(), digest("[[1, -20, 0],[ -0],[ ]]").unwrap());
    }

    #[test]
    fn endless_nesting_is_refused() {
        assert!(digest(&("[".repeat(5000) + &"]".repeat(5000))).is_err());
    }
}
