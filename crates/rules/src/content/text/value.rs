//! What can fill a slot of a line.

use std::fmt::{self, Display};

use crate::content::{FileError, Id, Phrase};

/// It is shown by `Display`, and may also pick the form of the line that it is put in.
pub trait SlotValue: Display {
    /// The size of a number, which picks a plural form.
    fn count(&self) -> Option<u64> {
        None
    }

    fn gender(&self) -> Option<&str> {
        None
    }
}

/// Each slot's name with its value.
pub type SlotValues<'a> = [(&'a str, &'a dyn SlotValue)];

pub(super) fn find<'a>(values: &SlotValues<'a>, slot: &str) -> Option<&'a dyn SlotValue> {
    values.iter().find(|(name, _)| *name == slot).map(|(_, value)| *value)
}

/// A name that other words can agree with.
#[derive(Debug, Clone)]
pub struct Noun<'a> {
    pub name: Phrase,
    pub gender: Option<&'a str>,
}

impl Display for Noun<'_> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.name)
    }
}

impl SlotValue for Noun<'_> {
    fn gender(&self) -> Option<&str> {
        self.gender
    }
}

impl<T: SlotValue + ?Sized> SlotValue for &T {
    fn count(&self) -> Option<u64> {
        T::count(self)
    }

    fn gender(&self) -> Option<&str> {
        T::gender(self)
    }
}

impl SlotValue for str {}
impl SlotValue for char {}
impl SlotValue for String {}
impl SlotValue for Phrase {}
impl SlotValue for Id {}
impl SlotValue for FileError {}
impl SlotValue for std::path::Display<'_> {}

macro_rules! counts {
    ($($number:ty),+) => {$(
        impl SlotValue for $number {
            fn count(&self) -> Option<u64> {
                Some(self.abs_diff(0) as u64)
            }
        }
    )+};
}
counts!(u8, u16, u32, u64, usize, i32, i64);
