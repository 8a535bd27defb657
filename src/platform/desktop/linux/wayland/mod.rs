//! What minifb cannot do on Wayland, done on a second queue of its connection: every key and click, the wheel the
//! right way round, text, and fullscreen.

mod fullscreen;
mod keyboard;
mod pointer;
mod xkb;

use std::io::ErrorKind;
use std::time::{Duration, Instant};

use anyhow::Context;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use wayland_client::backend::{Backend, ObjectId, WaylandError};
use wayland_client::globals::{GlobalList, GlobalListContents, registry_queue_init};
use wayland_client::protocol::wl_registry::{self, WlRegistry};
use wayland_client::protocol::wl_seat::{self, Capability, WlSeat};
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, EventQueue, Proxy, QueueHandle, WEnum, delegate_noop};
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibit_manager_v1::ZwpIdleInhibitManagerV1;
use wayland_protocols::wp::idle_inhibit::zv1::client::zwp_idle_inhibitor_v1::ZwpIdleInhibitorV1;

use crate::platform::desktop::native::{Native, NativeInput};
use crate::platform::desktop::screen_saver::AWAKE_FOR;
use crate::port::Viewport;
use crate::view::input::InputEvent;
use fullscreen::Fullscreen;
use keyboard::WaylandKeyboard;
use pointer::WaylandPointer;

pub(super) struct Wayland {
    queue: EventQueue<State>,
    globals: GlobalList,
    state: State,
    /// minifb's.
    surface: WlSurface,
    idleness: Option<ZwpIdleInhibitManagerV1>,
    /// What keeps the screen on, and since when.
    inhibitor: Option<(ZwpIdleInhibitorV1, Instant)>,
}

#[derive(Default)]
struct State {
    events: Vec<InputEvent>,
    keyboard: WaylandKeyboard,
    pointer: WaylandPointer,
    fullscreen: Option<Fullscreen>,
}

impl Wayland {
    /// `None` if the window is not on Wayland. This must be dropped before the window.
    pub fn attach(window: &minifb::Window) -> Option<Self> {
        let handles = (window.display_handle().ok()?.as_raw(), window.window_handle().ok()?.as_raw());
        let (RawDisplayHandle::Wayland(display), RawWindowHandle::Wayland(handle)) = handles else {
            return None;
        };
        // SAFETY: minifb keeps its display and its surface for as long as the window, which outlives this.
        #[expect(unsafe_code)]
        let (backend, surface) = unsafe {
            let surface = ObjectId::from_ptr(WlSurface::interface(), handle.surface.as_ptr().cast());
            (Backend::from_foreign_display(display.display.as_ptr().cast()), surface.ok()?)
        };
        let connection = Connection::from_backend(backend);
        let (globals, queue) = registry_queue_init(&connection).ok()?;
        globals.bind::<WlSeat, _, _>(&queue.handle(), 5..=5, ()).ok()?;
        Some(Self {
            surface: WlSurface::from_id(&connection, surface).ok()?,
            idleness: globals.bind(&queue.handle(), 1..=1, ()).ok(),
            inhibitor: None,
            state: State::default(),
            queue,
            globals,
        })
    }

    fn dispatch(&mut self) -> anyhow::Result<()> {
        let unless_idle = |result: Result<(), WaylandError>| match result {
            Err(WaylandError::Io(error)) if error.kind() == ErrorKind::WouldBlock => Ok(()),
            other => other,
        };
        unless_idle(self.queue.prepare_read().map_or(Ok(()), |guard| guard.read().map(drop)))?;
        self.queue.dispatch_pending(&mut self.state)?;
        Ok(unless_idle(self.queue.flush())?)
    }

    fn stop_inhibiting_after(&mut self, time: Duration) {
        self.inhibitor
            .take_if(|(_, since)| since.elapsed() >= time)
            .inspect(|(inhibitor, _)| inhibitor.destroy());
    }
}

impl Native for Wayland {
    fn input_coverage(&self) -> NativeInput {
        NativeInput::Everything
    }

    fn poll(&mut self, viewport: Viewport, events: &mut Vec<InputEvent>) -> anyhow::Result<()> {
        self.stop_inhibiting_after(AWAKE_FOR);
        self.state.pointer.viewport = Some(viewport);
        self.dispatch().context("the Wayland compositor is gone")?;
        events.append(&mut self.state.events);
        self.state.keyboard.poll(events);
        Ok(())
    }

    fn is_closed(&self) -> bool {
        self.state.fullscreen.as_ref().is_some_and(|fullscreen| fullscreen.is_closed)
    }

    fn size(&self) -> Option<(u32, u32)> {
        self.state.fullscreen.as_ref()?.size
    }

    fn show(&mut self, size: (u32, u32), draw: &mut dyn FnMut(&mut [u32])) -> bool {
        let Some(fullscreen) = self.state.fullscreen.as_mut() else { return false };
        let was_shown = fullscreen.is_shown();
        fullscreen.show(size, draw, &self.queue.handle());
        // minifb's window goes only now, so that the focus passes straight from one to the other.
        if fullscreen.is_shown() && !was_shown {
            self.surface.attach(None, 0, 0);
            self.surface.commit();
        }
        // A lost compositor is reported by the next poll.
        _ = self.queue.flush();
        true
    }

    fn set_fullscreen(&mut self, fullscreen: bool) -> anyhow::Result<bool> {
        if fullscreen {
            let opened = Fullscreen::open(&self.globals, &self.queue.handle());
            self.state.fullscreen = Some(opened.context("cannot change to fullscreen")?);
        }
        Ok(fullscreen)
    }

    fn keep_awake(&mut self) {
        let surface = self.state.fullscreen.as_ref().map_or(&self.surface, |fullscreen| &fullscreen.surface);
        let fresh = self
            .idleness
            .as_ref()
            .map(|idleness| idleness.create_inhibitor(surface, &self.queue.handle(), ()));
        self.stop_inhibiting_after(Duration::ZERO);
        self.inhibitor = fresh.map(|inhibitor| (inhibitor, Instant::now()));
    }
}

impl Dispatch<WlSeat, ()> for State {
    fn event(
        state: &mut Self,
        seat: &WlSeat,
        event: wl_seat::Event,
        _: &(),
        _: &Connection,
        queue: &QueueHandle<Self>,
    ) {
        let wl_seat::Event::Capabilities { capabilities: WEnum::Value(has) } = event else { return };
        let Self {
            keyboard: WaylandKeyboard { device: keyboard, .. },
            pointer: WaylandPointer { device: pointer, .. },
            ..
        } = state;
        if has.contains(Capability::Keyboard) {
            keyboard.get_or_insert_with(|| seat.get_keyboard(queue, ()));
        } else if let Some(unplugged) = keyboard.take() {
            unplugged.release();
        }
        if has.contains(Capability::Pointer) {
            pointer.get_or_insert_with(|| seat.get_pointer(queue, ()));
        } else if let Some(unplugged) = pointer.take() {
            unplugged.release();
        }
    }
}

impl Dispatch<WlRegistry, GlobalListContents> for State {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(State: ZwpIdleInhibitManagerV1);
delegate_noop!(State: ZwpIdleInhibitorV1);
