//! What minifb cannot do on X11, done over a second connection: shared memory, any depth of colour, fullscreen,
//! knowing when to redraw, every click however short, and the keys of every layout.

mod changes;
mod pixel_format;
mod shared_picture;
pub(super) mod xlib;

use std::time::Duration;

use anyhow::Context;
use raw_window_handle::{HasWindowHandle, RawWindowHandle};
use rustix::event::{PollFd, PollFlags};
use x11rb::connection::Connection;
use x11rb::protocol::Event as Theirs;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask,
    Mapping, PropMode, ScreenSaver, Setup, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::keysyms::keycap;
use crate::platform::desktop::layout::KeyboardLayout;
use crate::platform::desktop::native::{Native, NativeInput};
use crate::port::Viewport;
use crate::raster::Bitmap;
use crate::view::input::{Button, Control, InputEvent};
use pixel_format::PixelFormat;
use shared_picture::{Enlargement, SharedPicture};

pub(super) struct X11 {
    connection: RustConnection,
    root: u32,
    window: u32,
    format: PixelFormat,
    picture: Option<SharedPicture>,
    /// False once the server has refused.
    shares_memory: bool,
    layout: KeyboardLayout,
    knows_layout: bool,
    is_destroyed: bool,
    /// The event that cut a wait short.
    first_event: Option<Theirs>,
}

/// minifb crashes unless a window has 32 bits a pixel. On a screen with fewer, the server converts a transparent one.
pub(super) fn needs_alpha(setup: &Setup, screen: usize) -> minifb::Result<bool> {
    let screen = &setup.roots[screen];
    if setup
        .pixmap_formats
        .iter()
        .any(|format| (format.depth, format.bits_per_pixel) == (screen.root_depth, 32))
    {
        Ok(false)
    } else if screen.allowed_depths.iter().any(|depth| depth.depth == 32 && !depth.visuals.is_empty()) {
        Ok(true)
    } else {
        Err(minifb::Error::WindowCreate(format!("the screen has only {} bits of colour", screen.root_depth)))
    }
}

impl X11 {
    /// `None` if the window is not on X11.
    pub fn attach(window: &minifb::Window) -> Option<Self> {
        let RawWindowHandle::Xlib(handle) = window.window_handle().ok()?.as_raw() else { return None };
        let (connection, screen) = x11rb::connect(None).ok()?;
        let (screen, id) = (&connection.setup().roots[screen], handle.window as u32);
        let visual = connection.get_window_attributes(id).ok()?.reply().ok()?.visual;
        let format = screen.allowed_depths.iter().find_map(|depth| {
            let visual = depth.visuals.iter().find(|known| known.visual_id == visual)?;
            Some(PixelFormat::new(depth.depth, [visual.red_mask, visual.green_mask, visual.blue_mask]))
        })?;
        let x11 = Self {
            root: screen.root,
            window: id,
            connection,
            format,
            picture: None,
            shares_memory: true,
            layout: KeyboardLayout::default(),
            knows_layout: false,
            is_destroyed: false,
            first_event: None,
        };
        x11.listen().ok()?;
        xlib::survive_errors(window);
        Some(x11)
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
        // minifb makes a transparent window only without a border.
        connection
            .delete_property(*window, connection.intern_atom(false, b"_MOTIF_WM_HINTS")?.reply()?.atom)?;
        let wanted = EventMask::EXPOSURE
            | EventMask::KEY_PRESS
            | EventMask::KEY_RELEASE
            | EventMask::FOCUS_CHANGE
            | EventMask::STRUCTURE_NOTIFY;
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

    fn share(&mut self, frame: &Bitmap, enlargement: Enlargement) -> anyhow::Result<()> {
        let Self { connection, window, picture, .. } = self;
        picture
            .take_if(|picture| picture.enlargement != enlargement)
            .map_or(Ok(()), |old| old.free(connection))?;
        let picture = match picture {
            Some(picture) => picture,
            None => picture.insert(SharedPicture::new(connection, *window, enlargement)?),
        };
        picture.show(connection, frame)
    }

    fn read_layout(&mut self) -> anyhow::Result<InputEvent> {
        let (first, last) = (self.connection.setup().min_keycode, self.connection.setup().max_keycode);
        let keymap = self.connection.get_keyboard_mapping(first, last - first + 1)?.reply()?;
        let keys = keymap.keysyms.chunks(keymap.keysyms_per_keycode.max(1).into());
        self.knows_layout = true;
        let symbols = keys.map(|key| [key[0], key.get(1).copied().unwrap_or(0)]);
        Ok(self.layout.change((first..=last).zip(symbols).map(keycap)))
    }

    fn read_events(&mut self, events: &mut Vec<InputEvent>) -> anyhow::Result<()> {
        let queue = std::iter::from_fn(|| self.connection.poll_for_event().transpose());
        let queue = self.first_event.take().map(Ok).into_iter().chain(queue);
        let mut queue = queue.collect::<Result<Vec<_>, _>>()?.into_iter().peekable();
        loop {
            if !self.knows_layout {
                events.push(self.read_layout()?);
            }
            let Some(event) = queue.next() else { return Ok(()) };
            match event {
                Theirs::Expose(_) => {
                    self.picture.iter_mut().for_each(|picture| picture.is_exposed = true);
                    events.push(InputEvent::Exposed);
                }
                Theirs::ButtonPress(press) => events.extend(button(press.detail, true)),
                Theirs::ButtonRelease(release) => events.extend(button(release.detail, false)),
                Theirs::KeyPress(press) => events.push(self.layout.press(press.detail)),
                // A held key repeats as a release and a press at the same instant.
                Theirs::KeyRelease(release) => match queue.peek() {
                    Some(Theirs::KeyPress(press))
                        if (press.detail, press.time) == (release.detail, release.time) => {}
                    _ => events.extend(self.layout.release(release.detail)),
                },
                Theirs::FocusOut(_) => events.extend(self.layout.release_all()),
                Theirs::MappingNotify(change) => self.knows_layout &= change.request != Mapping::KEYBOARD,
                Theirs::DestroyNotify(_) => self.is_destroyed = true,
                _ => {}
            }
        }
    }
}

impl Native for X11 {
    fn input_coverage(&self) -> NativeInput {
        NativeInput::KeysAndButtons
    }

    /// An on-screen keyboard lends a key its letter only for an instant, so text must be read as soon as it comes.
    fn wait(&mut self, time: Duration) {
        // A lost server is reported by the next poll.
        self.first_event = self.connection.poll_for_event().ok().flatten();
        if let (None, Ok(time)) = (&self.first_event, time.try_into()) {
            _ = rustix::event::poll(&mut [PollFd::new(self.connection.stream(), PollFlags::IN)], Some(&time));
        }
    }

    fn poll(&mut self, _: Viewport, events: &mut Vec<InputEvent>) -> anyhow::Result<()> {
        self.read_events(events).context("the X server is gone")
    }

    fn is_closed(&self) -> bool {
        self.is_destroyed
    }

    fn show_enlarged(&mut self, frame: &Bitmap, scale: u32, window: (u32, u32)) -> bool {
        let enlargement = Enlargement { frame: frame.size(), scale, window };
        self.shares_memory = self.shares_memory && self.share(frame, enlargement).is_ok();
        self.shares_memory
    }

    fn encode(&self, pixels: &mut [u32]) {
        self.format.encode(pixels);
    }

    fn set_fullscreen(&mut self, fullscreen: bool) -> anyhow::Result<bool> {
        let atom =
            |name: &str| anyhow::Ok(self.connection.intern_atom(false, name.as_bytes())?.reply()?.atom);
        let from_an_application = 1;
        let change = [fullscreen.into(), atom("_NET_WM_STATE_FULLSCREEN")?, 0, from_an_application, 0];
        let message = ClientMessageEvent::new(32, self.window, atom("_NET_WM_STATE")?, change);
        let to_the_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        let sent = self.connection.send_event(false, self.root, to_the_manager, message)?;
        sent.check().map(|()| true).context("cannot change to fullscreen")
    }

    fn keep_awake(&mut self) {
        // A lost server is reported by the next poll.
        _ = self.connection.force_screen_saver(ScreenSaver::RESET).and_then(|_| self.connection.flush());
    }
}

fn button(number: u8, down: bool) -> Option<InputEvent> {
    let change = |button| Some(InputEvent::change(Control::Button(button), down));
    match number {
        1 => change(Button::Left),
        2 => change(Button::Middle),
        3 => change(Button::Right),
        4 if down => Some(InputEvent::Wheel(1)),
        5 if down => Some(InputEvent::Wheel(-1)),
        _ => None,
    }
}
