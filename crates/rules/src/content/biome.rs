//! What the mine's world is made from: an index with a biome or a mix of them for each chunk, and a file for each biome.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::units::{Count, UpTo};
use super::{FileError, Files, Id};

pub(super) const INDEX: &str = "data/mine/index.json";
/// The blocks along a chunk's side.
pub const CHUNK: i32 = 64;
/// In chunks, across and down.
const LEAST: (usize, usize) = (2, 2);
/// A larger world would not fit in a save.
pub const MAX_CHUNKS: (usize, usize) = (160, 16);

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Index {
    /// The biome that each letter stands for.
    key: BTreeMap<char, Id>,
    /// A letter that is not in the key leaves the choice to the seed, among these letters of the key.
    #[serde(default)]
    mixes: BTreeMap<char, String>,
    rows: Vec<String>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Biome {
    pub rock: Id,
    /// Needed in the top row only.
    pub surface: Option<Surface>,
    /// How hollow it is, and the percent of hollows that hold water.
    #[serde(default)]
    pub caves: UpTo<100>,
    #[serde(default)]
    pub pools: UpTo<100>,
    /// Its pools are of lava.
    #[serde(default)]
    pub molten: bool,
    /// The percent of cave floors on which each plant grows.
    #[serde(default)]
    pub plants: BTreeMap<Id, UpTo<100>>,
    pub minerals: Vec<Mineral>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Surface {
    /// The row of the ground, and how far it strays. Water stands in whatever is lower than row 44.
    pub level: UpTo<60>,
    pub roughness: UpTo<20>,
    pub soil: Id,
    pub soil_depth: UpTo<30>,
    /// The percent of columns on which each tree stands.
    #[serde(default)]
    pub trees: BTreeMap<Id, UpTo<100>>,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mineral {
    pub block: Id,
    /// How many veins a chunk has, and how many steps each one wanders.
    pub veins: Count,
    pub length: Count,
}

#[derive(Debug)]
pub struct Biomes {
    pub all: BTreeMap<Id, Biome>,
    /// The biomes that each chunk may be, by rows that are all of one length. None has an empty list.
    pub chunks: Vec<Vec<Vec<Id>>>,
}

pub(super) fn path_of(biome: &str) -> String {
    format!("data/mine/biomes/{biome}.json")
}

impl Biomes {
    /// The rock under the gate.
    pub fn common_rock(&self) -> &Id {
        let top = &self.chunks[0];
        &self.all[&top[top.len() / 2][0]].rock
    }

    pub(super) fn load(files: &Files) -> Result<Self, FileError> {
        let Index { key, mixes, rows } = files.json(INDEX)?;
        let mut all = BTreeMap::new();
        for id in key.values() {
            if !files.exists(&path_of(id)) {
                return Err(files.error(INDEX, format!("key: there is no {} for `{id}`", path_of(id))));
            }
            all.insert(id.clone(), files.json::<Biome>(&path_of(id))?);
        }
        let width = rows.first().map_or(0, |row| row.chars().count());
        if !(LEAST.0..=MAX_CHUNKS.0).contains(&width) || !(LEAST.1..=MAX_CHUNKS.1).contains(&rows.len()) {
            let cause = format!(
                "rows: there must be {} to {} of {} to {} letters",
                LEAST.1, MAX_CHUNKS.1, LEAST.0, MAX_CHUNKS.0
            );
            return Err(files.error(INDEX, cause));
        }
        let read_row = |(depth, row): (usize, &String)| {
            let refuse = |cause: String| files.error(INDEX, format!("rows[{depth}]: {cause}"));
            if row.chars().count() != width {
                return Err(refuse(format!("it is not {width} letters long like the first")));
            }
            let biome = |letter| match key.get(&letter) {
                None => Err(refuse(format!("the key has no `{letter}`"))),
                Some(id) if depth == 0 && all[id].surface.is_none() => {
                    Err(refuse(format!("`{id}` has no surface")))
                }
                Some(id) => Ok(id.clone()),
            };
            let choices = |letter| match mixes.get(&letter).filter(|_| !key.contains_key(&letter)) {
                Some(mix) if mix.is_empty() => Err(refuse(format!("the mix `{letter}` is empty"))),
                Some(mix) => mix.chars().map(&biome).collect(),
                None => Ok(vec![biome(letter)?]),
            };
            row.chars().map(choices).collect()
        };
        Ok(Self { chunks: rows.iter().enumerate().map(read_row).collect::<Result<_, _>>()?, all })
    }
}
