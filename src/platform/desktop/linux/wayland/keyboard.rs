//! The keyboard, as Wayland tells of it. Making text of keys, and repeating it, is left to each program.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::time::{Duration, Instant};

use wayland_client::protocol::wl_keyboard::{Event as Theirs, KeyState, WlKeyboard};
use wayland_client::{Connection, Dispatch, QueueHandle, WEnum};

use super::State;
use super::xkb::Keymap;
use crate::platform::desktop::layout::KeyboardLayout;
use crate::platform::desktop::linux::keysyms::keycap;
use crate::view::input::{Edit, InputEvent};

/// From the kernel's key codes to XKB's.
const CODE_OFFSET: u32 = 8;

#[derive(Default)]
pub(super) struct WaylandKeyboard {
    pub device: Option<WlKeyboard>,
    keymap: Option<Keymap>,
    layout: KeyboardLayout,
    /// The wait before the first repeat, and between the others.
    repeat_after: Option<(Duration, Duration)>,
    /// The held key's code and edit, and when that is next due.
    repeating: Option<(u32, Edit, Instant)>,
    has_focus: bool,
    had_focus: bool,
}

impl WaylandKeyboard {
    /// Adds what comes of time passing. A focus that only moved between our own surfaces is no news.
    pub fn poll(&mut self, events: &mut Vec<InputEvent>) {
        if std::mem::replace(&mut self.had_focus, self.has_focus) != self.has_focus {
            events.push(if self.has_focus { InputEvent::FocusGained } else { InputEvent::FocusLost });
        }
        let now = Instant::now();
        if let Some(((_, edit, due), (_, period))) = self.repeating.as_mut().zip(self.repeat_after)
            && now >= *due
        {
            *due = (*due + period).max(now);
            events.push(InputEvent::Edit(*edit));
        }
    }

    fn press(&mut self, code: u32, events: &mut Vec<InputEvent>) {
        events.extend(u8::try_from(code).map(|code| self.layout.press(code)));
        if let Some(edit) = self.keymap.as_mut().and_then(|keymap| keymap.edit(code)) {
            events.push(InputEvent::Edit(edit));
            self.repeating = self.repeat_after.map(|(delay, _)| (code, edit, Instant::now() + delay));
        }
    }
}

impl Dispatch<WlKeyboard, ()> for State {
    fn event(state: &mut Self, _: &WlKeyboard, event: Theirs, _: &(), _: &Connection, _: &QueueHandle<Self>) {
        let Self { keyboard, events, .. } = state;
        match event {
            Theirs::Keymap { fd, size, .. } => {
                let mut text = vec![0; size as usize];
                keyboard.keymap =
                    File::from(fd).read_exact_at(&mut text, 0).ok().and_then(|()| Keymap::new(&text));
                events.extend(
                    keyboard
                        .keymap
                        .as_ref()
                        .map(|keymap| keyboard.layout.change(keymap.symbols().map(keycap))),
                );
            }
            Theirs::Enter { .. } => keyboard.has_focus = true,
            Theirs::Leave { .. } => {
                (keyboard.has_focus, keyboard.repeating) = (false, None);
                events.extend(keyboard.layout.release_all());
            }
            Theirs::Key { key, state: WEnum::Value(KeyState::Pressed), .. } => {
                keyboard.press(key.saturating_add(CODE_OFFSET), events);
            }
            Theirs::Key { key, .. } => {
                let code = key.saturating_add(CODE_OFFSET);
                keyboard.repeating.take_if(|(held, ..)| *held == code);
                events.extend(u8::try_from(code).ok().and_then(|code| keyboard.layout.release(code)));
            }
            Theirs::Modifiers { mods_depressed, mods_latched, mods_locked, group, .. } => {
                if let Some(keymap) = &mut keyboard.keymap {
                    keymap.set_modifiers([mods_depressed, mods_latched, mods_locked], group);
                }
            }
            Theirs::RepeatInfo { rate, delay } => {
                let period = Duration::from_secs(1).checked_div(rate.unsigned_abs());
                keyboard.repeat_after =
                    period.map(|period| (Duration::from_millis(delay.unsigned_abs().into()), period));
            }
            _ => {}
        }
    }
}
