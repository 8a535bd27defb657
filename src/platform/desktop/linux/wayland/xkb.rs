//! A keymap in libxkbcommon, which is loaded at run time.
#![expect(unsafe_code)]

use std::ffi::{CStr, CString};
use std::ptr::{NonNull, null};

use xkbcommon_dl::xkb_compose_compile_flags::XKB_COMPOSE_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_state_flags::XKB_COMPOSE_STATE_NO_FLAGS;
use xkbcommon_dl::xkb_compose_status::{XKB_COMPOSE_COMPOSED, XKB_COMPOSE_NOTHING};
use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
use xkbcommon_dl::{
    XkbCommon, XkbCommonCompose, keysyms, xkb_compose_state, xkb_context, xkb_keymap, xkb_state,
};

use crate::view::input::Edit;

/// It holds a reference to each of its objects until it is dropped, which is what makes every call below sound.
pub(super) struct Keymap {
    xkb: &'static XkbCommon,
    composing: &'static XkbCommonCompose,
    keymap: NonNull<xkb_keymap>,
    state: NonNull<xkb_state>,
    /// Joins dead keys to their letters. `None` where the system has no table for that.
    composer: Option<NonNull<xkb_compose_state>>,
}

impl Keymap {
    /// `text` ends with a zero.
    pub fn new(text: &[u8]) -> Option<Self> {
        let (xkb, composing) = (xkbcommon_dl::xkbcommon_option()?, xkbcommon_dl::xkbcommon_compose_option()?);
        let text = CStr::from_bytes_until_nul(text).ok()?.as_ptr();
        // SAFETY: each object is checked before it is used, and those made from the context keep it alive.
        unsafe {
            let context = NonNull::new((xkb.xkb_context_new)(XKB_CONTEXT_NO_FLAGS))?.as_ptr();
            let keymap = (xkb.xkb_keymap_new_from_string)(
                context,
                text,
                XKB_KEYMAP_FORMAT_TEXT_V1,
                XKB_KEYMAP_COMPILE_NO_FLAGS,
            );
            let composer = if keymap.is_null() { None } else { composer(composing, context) };
            (xkb.xkb_context_unref)(context);
            let keymap = NonNull::new(keymap)?;
            Some(Self {
                xkb,
                composing,
                keymap,
                state: NonNull::new((xkb.xkb_state_new)(keymap.as_ptr()))?,
                composer,
            })
        }
    }

    /// Each key's code, and its keysyms in the first layout without and with Shift.
    pub fn symbols(&self) -> impl Iterator<Item = (u8, [u32; 2])> {
        let symbol = |code: u8, level| {
            let mut symbols = null();
            // SAFETY: the pointer is read only when it is said to hold a keysym.
            unsafe {
                let count = (self.xkb.xkb_keymap_key_get_syms_by_level)(
                    self.keymap.as_ptr(),
                    code.into(),
                    0,
                    level,
                    &mut symbols,
                );
                if count > 0 { *symbols } else { 0 }
            }
        };
        (0..=u8::MAX).map(move |code| (code, [symbol(code, 0), symbol(code, 1)]))
    }

    pub fn set_modifiers(&mut self, [held, latched, locked]: [u32; 3], layout: u32) {
        // SAFETY: see the type.
        unsafe { (self.xkb.xkb_state_update_mask)(self.state.as_ptr(), held, latched, locked, 0, 0, layout) };
    }

    /// What pressing a key does to a text field.
    pub fn edit(&mut self, code: u32) -> Option<Edit> {
        let Self { xkb, composing, state, .. } = *self;
        // SAFETY: see the type.
        let sign = unsafe {
            let symbol = (xkb.xkb_state_key_get_one_sym)(state.as_ptr(), code);
            let composed = self.composer.map(NonNull::as_ptr).map(|composer| {
                (composing.xkb_compose_state_feed)(composer, symbol);
                ((composing.xkb_compose_state_get_status)(composer), composer)
            });
            match composed {
                None | Some((XKB_COMPOSE_NOTHING, _)) if symbol == keysyms::BackSpace => {
                    return Some(Edit::Backspace);
                }
                None | Some((XKB_COMPOSE_NOTHING, _)) => (xkb.xkb_state_key_get_utf32)(state.as_ptr(), code),
                Some((XKB_COMPOSE_COMPOSED, composer)) => {
                    let composed = (composing.xkb_compose_state_get_one_sym)(composer);
                    (composing.xkb_compose_state_reset)(composer);
                    (xkb.xkb_keysym_to_utf32)(composed)
                }
                Some(_) => return None,
            }
        };
        char::from_u32(sign).filter(|sign| !sign.is_control()).map(Edit::Insert)
    }
}

/// The dead keys of the player's locale, or else the usual ones.
///
/// # Safety
///
/// `context` must be alive.
unsafe fn composer(
    composing: &XkbCommonCompose,
    context: *mut xkb_context,
) -> Option<NonNull<xkb_compose_state>> {
    let set = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().filter_map(|name| std::env::var(name).ok());
    let locales = set.filter(|locale| !locale.is_empty()).take(1).chain(["C".to_owned()]);
    // SAFETY: a table is checked before it is used, and the state keeps it alive.
    locales.filter_map(|locale| CString::new(locale).ok()).find_map(|locale| unsafe {
        let table = (composing.xkb_compose_table_new_from_locale)(
            context,
            locale.as_ptr(),
            XKB_COMPOSE_COMPILE_NO_FLAGS,
        );
        let state =
            (composing.xkb_compose_state_new)(NonNull::new(table)?.as_ptr(), XKB_COMPOSE_STATE_NO_FLAGS);
        (composing.xkb_compose_table_unref)(table);
        NonNull::new(state)
    })
}

impl Drop for Keymap {
    fn drop(&mut self) {
        // SAFETY: each reference is given up once.
        unsafe {
            self.composer.inspect(|composer| (self.composing.xkb_compose_state_unref)(composer.as_ptr()));
            (self.xkb.xkb_state_unref)(self.state.as_ptr());
            (self.xkb.xkb_keymap_unref)(self.keymap.as_ptr());
        }
    }
}
