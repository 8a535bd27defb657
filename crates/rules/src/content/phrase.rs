//! Short text that lives on the stack, so that a frame can show text with no allocation.

pub type Phrase = smallstr::SmallString<[u8; 192]>;

/// Like `format!`. What cannot be shown is left out.
#[macro_export]
macro_rules! phrase {
    ($($arguments:tt)*) => {{
        let mut phrase = $crate::content::Phrase::new();
        let _left_out = std::fmt::Write::write_fmt(&mut phrase, format_args!($($arguments)*));
        phrase
    }};
}
