//! What minifb cannot do on X11, done over a second connection: shared memory, fullscreen, knowing
//! when to redraw, every click however short, and the keys of layouts that it does not know.

use anyhow::Context;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use x11rb::connection::Connection;
use x11rb::protocol::Event as Theirs;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask,
    PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::shared_picture::SharedPicture;
use crate::view::input::{Button, Control, Event, Key};

/// The rows of a US keyboard, each with the key code of its first key.
const US_ROWS: [(u8, &str); 4] =
    [(10, "1234567890-="), (24, "qwertyuiop[]"), (38, "asdfghjkl;'`"), (51, "\\zxcvbnm,./")];

pub(super) struct X11 {
    connection: RustConnection,
    root: u32,
    window: u32,
    picture: Option<SharedPicture>,
    /// False once the server has refused.
    shares_memory: bool,
}

impl X11 {
    /// `None` if the window is not on X11.
    pub fn attach(window: &minifb::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        let (connection, screen) = x11rb::connect(None).ok()?;
        let x11 = Self {
            root: connection.setup().roots[screen].root,
            window: handle.window as u32,
            connection,
            picture: None,
            shares_memory: true,
        };
        x11.listen().ok().map(|()| x11)
    }

    fn listen(&self) -> anyhow::Result<()> {
        let Self { connection, window, .. } = self;
        connection.change_property8(
            PropMode::REPLACE,
            *window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            b"duskmaw\0Duskmaw\0",
        )?;
        let wanted = EventMask::EXPOSURE | EventMask::KEY_PRESS | EventMask::KEY_RELEASE;
        connection.change_window_attributes(*window, &ChangeWindowAttributesAux::new().event_mask(wanted))?;
        // Only one client may hear a window's clicks, so ours go to an invisible child that covers it.
        let (cover, side) = (connection.generate_id()?, i16::MAX as u16);
        let clicks = CreateWindowAux::new().event_mask(EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE);
        connection.create_window(
            0,
            cover,
            *window,
            0,
            0,
            side,
            side,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &clicks,
        )?;
        Ok(connection.map_window(cover)?.check()?)
    }

    /// Shows the pixels that `draw` writes, and says whether it could.
    pub fn show(&mut self, size: (u32, u32), draw: impl FnOnce(&mut [u32])) -> bool {
        self.shares_memory = self.shares_memory && self.share(size, draw).is_ok();
        self.shares_memory
    }

    fn share(&mut self, size: (u32, u32), draw: impl FnOnce(&mut [u32])) -> anyhow::Result<()> {
        let Self { connection, window, picture, .. } = self;
        picture.take_if(|picture| picture.size != size).map_or(Ok(()), |old| old.free(connection))?;
        let picture = match picture {
            Some(picture) => picture,
            None => picture.insert(SharedPicture::new(connection, *window, size)?),
        };
        picture.show(connection, *window, draw)
    }

    pub fn set_fullscreen(&self, fullscreen: bool) -> anyhow::Result<()> {
        let atom =
            |name: &str| anyhow::Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom);
        let from_an_application = 1;
        let change = [fullscreen.into(), atom("_NET_WM_STATE_FULLSCREEN")?, 0, from_an_application, 0];
        let message = ClientMessageEvent::new(32, self.window, atom("_NET_WM_STATE")?, change);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.connection
            .send_event(false, self.root, to_the_manager, message)?
            .check()
            .context("cannot change to fullscreen")
    }

    pub fn poll(&self, events: &mut Vec<Event>) {
        let mut queue = std::iter::from_fn(|| self.connection.poll_for_event().ok().flatten()).peekable();
        while let Some(event) = queue.next() {
            events.extend(match event {
                Theirs::Expose(_) => Some(Event::Exposed),
                Theirs::ButtonPress(press) => button(press.detail, true),
                Theirs::ButtonRelease(release) => button(release.detail, false),
                Theirs::KeyPress(press) => self.key(press.detail, true),
                // A held key repeats as a release and a press at the same instant.
                Theirs::KeyRelease(release) => match queue.peek() {
                    Some(Theirs::KeyPress(press))
                        if (press.detail, press.time) == (release.detail, release.time) =>
                    {
                        None
                    }
                    _ => self.key(release.detail, false),
                },
                _ => None,
            });
        }
    }

    /// The layout is asked for each time, because it can change during play.
    fn key(&self, code: u8, down: bool) -> Option<Event> {
        let symbol = *self.connection.get_keyboard_mapping(code, 1).ok()?.reply().ok()?.keysyms.first()?;
        key_unknown_to_minifb(code, symbol).map(|key| Event::change(Control::Key(key), down))
    }
}

/// A Latin-1 sign is its own key. A key of any other script counts as the US key in its place.
fn key_unknown_to_minifb(code: u8, symbol: u32) -> Option<Key> {
    const FUNCTION_KEYS: std::ops::RangeInclusive<u32> = 0xff00..=0xffff;
    match u8::try_from(symbol).map(char::from) {
        Ok(sign) if sign.is_ascii_alphanumeric() || sign.is_control() || " '`\\,=[]-.;/".contains(sign) => {
            None
        }
        Ok(sign) => Some(Key::typing(sign)),
        Err(_) if FUNCTION_KEYS.contains(&symbol) => None,
        Err(_) => US_ROWS
            .iter()
            .find_map(|(first, row)| row.chars().nth(code.checked_sub(*first)?.into()))
            .map(Key::Char),
    }
}

fn button(number: u8, down: bool) -> Option<Event> {
    let change = |button| Some(Event::change(Control::Button(button), down));
    match number {
        1 => change(Button::Left),
        2 => change(Button::Middle),
        3 => change(Button::Right),
        4 if down => Some(Event::Wheel(1)),
        5 if down => Some(Event::Wheel(-1)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_keys_that_minifb_misses_are_added() {
        let (cyrillic_tse, greek_alpha, escape) = (0x6c3, 0x7e1, 0xff1b);
        assert_eq!(key_unknown_to_minifb(25, cyrillic_tse), Some(Key::Char('w')));
        assert_eq!(key_unknown_to_minifb(38, greek_alpha), Some(Key::Char('a')));
        assert_eq!(key_unknown_to_minifb(11, 'é'.into()), Some(Key::Char('é')));
        assert_eq!(key_unknown_to_minifb(25, 'z'.into()), None);
        assert_eq!(key_unknown_to_minifb(9, escape), None);
    }
}
