//! Fuzzes whichever loaders its corpus names. `scripts/fuzz` runs it.
#![no_main]

use std::cell::RefCell;

use duskmaw::fuzz::Loaders;
use fastrand::Rng;
use libfuzzer_sys::{fuzz_mutator, fuzz_target, fuzzer_mutate};
use serde_json::{Value, json};

const EDGES: [i64; 16] =
    [0, 1, -1, 2, 100, 127, 255, 256, 1000, 10_000, 32_767, -32_768, 65_535, 1_000_000, i32::MAX as i64, i64::MAX];

thread_local! {
    static LOADERS: RefCell<Loaders> =
        RefCell::new(Loaders::new(&std::env::temp_dir().join(format!("duskmaw-fuzz-{}", std::process::id()))));
}

fuzz_target!(|input: &[u8]| {
    LOADERS.with_borrow_mut(|loaders| loaders.try_input(input));
});

// Changed bytes seldom get past the parser, so most changes are made to a value instead.
fuzz_mutator!(|input: &mut [u8], size: usize, room: usize, seed: u32| {
    let mut random = Rng::with_seed(seed.into());
    let start = input[..size].iter().position(|&byte| byte == b'\n').map_or(0, |end| end + 1);
    // A replay holds many values, one a line.
    let values: Result<Vec<Value>, _> = serde_json::Deserializer::from_slice(&input[start..size]).into_iter().collect();
    if let Some(mut values) = values.ok().filter(|values| !values.is_empty())
        && random.u8(..8) > 0
    {
        let index = random.usize(..values.len());
        change(&mut values[index], &mut random);
        let bytes = Vec::from_iter(values.iter().map(Value::to_string)).join("\n").into_bytes();
        if start + bytes.len() <= room {
            input[start..][..bytes.len()].copy_from_slice(&bytes);
            return start + bytes.len();
        }
    }
    if start < size.min(room) { start + fuzzer_mutate(&mut input[start..], size - start, room - start) } else { 0 }
});

fn change(value: &mut Value, random: &mut Rng) {
    let goes_deeper = random.u8(..8) > 0;
    match value {
        Value::Array(items) if !items.is_empty() => {
            let index = random.usize(..items.len());
            match random.u8(..3) {
                _ if goes_deeper => change(&mut items[index], random),
                0 => items.clear(),
                1 => drop(items.remove(index)),
                _ => items.push(items[index].clone()),
            }
        }
        Value::Object(fields) if !fields.is_empty() => {
            let key = fields.keys().nth(random.usize(..fields.len())).cloned().unwrap_or_default();
            match random.u8(..3) {
                _ if goes_deeper => change(&mut fields[&key], random),
                0 => fields.clear(),
                _ => drop(fields.remove(&key)),
            }
        }
        Value::Number(_) if !goes_deeper => *value = json!([0.001, 0.5, -0.5, 1e30][random.usize(..4)]),
        Value::String(text) => *text = [String::new(), text.repeat(40), "é\u{0}{x}".into()][random.usize(..3)].clone(),
        Value::Bool(truth) => *truth ^= true,
        _ => *value = json!(EDGES[random.usize(..EDGES.len())]),
    }
}
