//! Settings and scores: small files that people also edit, in which one bad value costs that value alone.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Home, HomeError, Migration, migrate};
use crate::content::FileError;
use crate::content::json::{self, JsonSource, TypeMismatch};
use crate::content::merge::{difference, merge};
use crate::port::Storage;

const MAX_BYTES: u64 = 1 << 20;
/// A file with more bad values than this counts as damaged.
const MAX_BAD_VALUES: usize = 200;

/// A file of the home folder. Each of its fields has a default.
pub(crate) trait Document: Default + Serialize + DeserializeOwned {
    const FILE: &str;
    const MIGRATIONS: &[Migration];
    const VERSION: u64 = Self::MIGRATIONS.len() as u64 + 1;

    /// As [`Home::load`], but it repairs and reports nothing.
    fn peek(storage: &dyn Storage) -> Self {
        read(storage).ok().and_then(|reading| reading.document).unwrap_or_default()
    }
}

/// What could be read of a file.
struct ReadDocument<D> {
    /// None if there is no file, or nothing in it can be used.
    document: Option<D>,
    mistakes: Option<FileError>,
}

impl Home {
    /// The document, with defaults for whatever cannot be had.
    pub fn load<D: Document>(&mut self) -> D {
        let loaded = read(&*self.storage).map(|ReadDocument { document, mistakes }| {
            let Some(error) = mistakes else { return document };
            // Another copy may be mending it just now, so look again under the lock.
            self.storage
                .lock()
                .map_err(HomeError::from)
                .and_then(|_lock| self.read_and_mend())
                .unwrap_or_else(|_| {
                    let is_lost = document.is_none();
                    self.errors.push(if is_lost {
                        HomeError::Unusable(error)
                    } else {
                        HomeError::BadValues { error, kept_as: None }
                    });
                    document
                })
        });
        self.note(loaded).flatten().unwrap_or_default()
    }

    /// Reads the document afresh, changes it and writes it, while no other copy of the game can. `change` gets none if
    /// there is no file. Returns what was written.
    pub fn update<D: Document>(&mut self, change: impl FnOnce(Option<D>) -> D) -> Option<D> {
        let written = self.storage.lock().map_err(HomeError::from).and_then(|_lock| {
            let document = change(self.read_and_mend()?);
            write(&*self.storage, &document).map(|()| document)
        });
        self.note(written)
    }

    /// Writes only what differs between `before` and `after`, so that another copy's changes stay. Returns whether it could.
    pub fn save_changes<D: Document + Clone>(&mut self, before: &D, after: &D) -> bool {
        let patched = |saved: D| {
            let [mut saved, before, after] =
                [&saved, before, after].map(|one| serde_json::to_value(one).unwrap_or_default());
            merge(&mut saved, difference(&before, &after));
            json::from_value(&saved).ok()
        };
        self.update(|saved| saved.and_then(patched).unwrap_or_else(|| after.clone())).is_some()
    }

    /// A file with mistakes is copied to a new name, and written again without them.
    fn read_and_mend<D: Document>(&mut self) -> Result<Option<D>, HomeError> {
        let ReadDocument { document, mistakes } = read::<D>(&*self.storage)?;
        let Some(error) = mistakes else { return Ok(document) };
        let kept_as = self.free_name("", |number| format!("{}.damaged-{number}", D::FILE));
        self.storage.back_up(D::FILE, &kept_as)?;
        write(&*self.storage, document.as_ref().unwrap_or(&D::default()))?;
        self.errors.push(match document {
            Some(_) => HomeError::BadValues { error, kept_as: Some(kept_as) },
            None => HomeError::Damaged { error, kept_as },
        });
        Ok(document)
    }

    fn note<T>(&mut self, result: Result<T, HomeError>) -> Option<T> {
        result.map_err(|error| self.errors.push(error)).ok()
    }
}

fn write<D: Document>(storage: &dyn Storage, document: &D) -> Result<(), HomeError> {
    #[derive(Serialize)]
    struct Versioned<'a, D> {
        version: u64,
        #[serde(flatten)]
        document: &'a D,
    }

    let text = serde_json::to_string_pretty(&Versioned { version: D::VERSION, document });
    let text = text.map_err(|error| HomeError::Unusable(FileError::new(D::FILE, error)))?;
    Ok(storage.write(D::FILE, (text + "\n").as_bytes())?)
}

fn read<D: Document>(storage: &dyn Storage) -> Result<ReadDocument<D>, HomeError> {
    let damaged =
        |cause: String| ReadDocument { document: None, mistakes: Some(FileError::new(D::FILE, cause)) };
    let Some(bytes) = storage.read(D::FILE, MAX_BYTES)? else {
        return Ok(ReadDocument { document: None, mistakes: None });
    };
    let (mut source, mut mistakes) = match JsonSource::read_leniently(&bytes) {
        Ok((source, _)) if !source.value.is_object() => {
            return Ok(damaged("expected an object at line 1".into()));
        }
        Ok(read) => read,
        Err(cause) => return Ok(damaged(cause)),
    };
    // Anything else under that key is one more bad value.
    let version = source.value["version"].as_u64().filter(|&version| version > 0);
    if version > Some(D::VERSION) {
        return Err(HomeError::Newer { file: D::FILE });
    }
    version.and_then(|_| json::remove(&mut source.value, &["version".into()]));
    migrate::apply(D::MIGRATIONS, &mut source.value, version.unwrap_or(1), &());
    loop {
        let mismatch = match json::from_value(&source.value) {
            Ok(document) => {
                let mistakes = (!mistakes.is_empty()).then(|| FileError::new(D::FILE, mistakes.join("; ")));
                return Ok(ReadDocument { document: Some(document), mistakes });
            }
            Err(mismatch) => mismatch,
        };
        // A list of all that would be right leaves a notice no room for the next mistake.
        let message = mismatch.message.split(", expected one of").next().unwrap_or_default().to_owned();
        let mistake = source.describe(&TypeMismatch { message, path: mismatch.path.clone() });
        if mistakes.len() >= MAX_BAD_VALUES || !drop_value(&mut source.value, &mismatch.path) {
            return Ok(damaged(mistake));
        }
        mistakes.push(mistake);
    }
}

/// A list that it leaves empty goes too, so that an action whose one key was misspelt has its default.
fn drop_value(document: &mut Value, path: &[String]) -> bool {
    let Some(depth) = (1..=path.len()).rev().find(|&depth| json::remove(document, &path[..depth]).is_some())
    else {
        return false;
    };
    let parent = &path[..depth - 1];
    if json::at_mut(document, parent).is_some_and(|list| list.as_array().is_some_and(Vec::is_empty)) {
        json::remove(document, parent);
    }
    true
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde::Deserialize;

    use super::*;
    use crate::testing;

    #[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
    #[serde(default, deny_unknown_fields)]
    struct Counts {
        count: u32,
        marks: Vec<u8>,
    }

    impl Document for Counts {
        const FILE: &str = "tally.json";
        const MIGRATIONS: &[Migration] = &[
            |file, ()| _ = json::remove(file, &["dozens".into()]).map(|dozens| file["count"] = dozens),
            |file, ()| _ = file["count"].as_u64().map(|dozens| file["count"] = (12 * dozens).into()),
        ];
    }

    fn home_with(contents: &str) -> (Home, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(Counts::FILE), contents).unwrap();
        (testing::home(folder.path()), folder)
    }

    fn count_one(home: &mut Home) -> Option<u32> {
        let add = |tally: Counts| Counts { count: tally.count + 1, ..tally };
        home.update(|tally: Option<Counts>| add(tally.unwrap_or_default())).map(|tally| tally.count)
    }

    #[test]
    fn a_new_home_with_spaces_and_accents_is_made_and_kept() {
        let parent = tempfile::tempdir().unwrap();
        let open = || testing::home(&parent.path().join("mes jeux/été"));
        assert_eq!(count_one(&mut open()), Some(1));
        let mut home = open();
        assert_eq!(home.load::<Counts>().count, 1);
        assert!(home.take_errors().is_empty());
    }

    #[test]
    fn each_damaged_file_is_kept_under_a_name_of_its_own() {
        let (mut home, folder) = home_with("");
        let damages = ["", "{\"count\": 3", "[3]", "\0\0\0"];
        for damage in damages {
            fs::write(folder.path().join(Counts::FILE), damage).unwrap();
            assert_eq!(home.load::<Counts>(), Counts::default());
            assert!(matches!(home.take_errors()[..], [HomeError::Damaged { .. }]), "{damage}");
            assert_eq!(count_one(&mut home), Some(1));
        }
        let kept = |index: usize| {
            fs::read_to_string(folder.path().join(format!("tally.json.damaged-{}", index + 1)))
        };
        assert!(damages.iter().enumerate().all(|(index, damage)| kept(index).unwrap() == *damage));
    }

    #[test]
    fn a_file_takes_the_migrations_from_its_version_on() {
        for file in [
            r#"{"version": 1, "dozens": 2}"#,
            r#"{"version": 2, "count": 2}"#,
            r#"{"version": 3, "count": 24}"#,
        ] {
            let (mut home, _folder) = home_with(file);
            assert_eq!((count_one(&mut home), home.load::<Counts>().count), (Some(25), 25), "{file}");
        }
    }

    #[test]
    fn a_bad_value_is_named_and_costs_only_itself() {
        for (bad, told) in [
            (r#""count": -3"#, "count: invalid value: integer `-3`, expected u32 at line 2"),
            (r#""cuont": 3"#, "cuont: unknown field"),
            (r#""count": three"#, "count: invalid type"),
            (r#""count": 3x"#, "count: invalid type"),
            (r#""version": 0"#, "version"),
            (r#""marks": [1, 300, 2]"#, "marks[1]: invalid value"),
        ] {
            let file = format!("{{\"marks\": [1, 2],\n{bad}}}");
            let (mut home, folder) = home_with(&file);
            assert_eq!(home.load::<Counts>(), Counts { count: 0, marks: vec![1, 2] }, "{bad}");
            let [HomeError::BadValues { error, kept_as: Some(kept_as) }] = &home.take_errors()[..] else {
                panic!("{bad}")
            };
            assert!(error.cause.contains(told), "{error}");
            assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), file);
            assert!(home.load::<Counts>().marks == [1, 2] && home.take_errors().is_empty());
        }
    }

    #[test]
    fn a_file_from_a_newer_version_is_left_whole() {
        let newer = r#"{"version": 4, "count": {"high": 1}}"#;
        let (mut home, folder) = home_with(newer);
        assert_eq!(home.load::<Counts>(), Counts::default());
        assert_eq!(count_one(&mut home), None);
        assert!(matches!(home.take_errors()[..], [HomeError::Newer { .. }, HomeError::Newer { .. }]));
        assert_eq!(fs::read_to_string(folder.path().join(Counts::FILE)).unwrap(), newer);
    }

    #[test]
    fn a_home_that_cannot_be_made_is_reported_at_once() {
        let (_, folder) = home_with("{}");
        let mut home = testing::home(&folder.path().join(Counts::FILE).join("below a file"));
        assert_eq!(home.load::<Counts>(), Counts::default());
        assert!(
            matches!(&home.take_errors()[..], [HomeError::Unusable(error)] if error.file.ends_with("a file"))
        );
        assert_eq!(count_one(&mut home), None);
    }

    #[test]
    fn two_copies_lose_none_of_each_others_changes() {
        let (mut home, folder) = home_with("{}");
        std::thread::scope(|scope| {
            for _copy in 0..2 {
                scope.spawn(|| {
                    let mut home = testing::home(folder.path());
                    assert!((0..15).all(|_| count_one(&mut home).is_some()));
                });
            }
        });
        assert_eq!(home.load::<Counts>().count, 30);
    }
}
