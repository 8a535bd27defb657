//! A surface of our own that fills the screen. minifb keeps to itself the object that could make its window do so.

use std::fs::File;
use std::os::fd::AsFd;

use memmap2::MmapMut;
use rustix::fs::{MemfdFlags, memfd_create};
use wayland_client::globals::GlobalList;
use wayland_client::protocol::wl_buffer::{self, WlBuffer};
use wayland_client::protocol::wl_compositor::WlCompositor;
use wayland_client::protocol::wl_shm::{Format, WlShm};
use wayland_client::protocol::wl_shm_pool::WlShmPool;
use wayland_client::protocol::wl_surface::WlSurface;
use wayland_client::{Connection, Dispatch, QueueHandle, delegate_noop};
use wayland_protocols::xdg::shell::client::xdg_surface::{self, XdgSurface};
use wayland_protocols::xdg::shell::client::xdg_toplevel::{self, XdgToplevel};
use wayland_protocols::xdg::shell::client::xdg_wm_base::{self, XdgWmBase};

use super::State;
use crate::platform::desktop::window::TITLE;
use crate::view::input::InputEvent;

const MAX_BUFFERS: usize = 3;

pub(super) struct Fullscreen {
    pub surface: WlSurface,
    /// `None` until the compositor has chosen one.
    pub size: Option<(u32, u32)>,
    pub is_closed: bool,
    is_configured: bool,
    shm: WlShm,
    buffers: Vec<Buffer>,
    /// A frame was dropped because the compositor had every buffer.
    owes_a_frame: bool,
}

struct Buffer {
    handle: WlBuffer,
    memory: MmapMut,
    size: (u32, u32),
    is_lent: bool,
}

impl Fullscreen {
    pub fn open(globals: &GlobalList, queue: &QueueHandle<State>) -> anyhow::Result<Self> {
        let surface = globals.bind::<WlCompositor, _, _>(queue, 1..=4, ())?.create_surface(queue, ());
        let shell: XdgWmBase = globals.bind(queue, 1..=1, ())?;
        let toplevel = shell.get_xdg_surface(&surface, queue, ()).get_toplevel(queue, ());
        toplevel.set_title(TITLE.to_owned());
        toplevel.set_app_id(TITLE.to_owned());
        toplevel.set_fullscreen(None);
        surface.commit();
        let (size, is_closed, is_configured, buffers, owes_a_frame) = Default::default();
        Ok(Self {
            surface,
            size,
            is_closed,
            is_configured,
            shm: globals.bind(queue, 1..=1, ())?,
            buffers,
            owes_a_frame,
        })
    }

    pub fn is_shown(&self) -> bool {
        !self.buffers.is_empty()
    }

    pub fn show(&mut self, size: (u32, u32), draw: &mut dyn FnMut(&mut [u32]), queue: &QueueHandle<State>) {
        if !self.is_configured {
            return;
        }
        let outgrown = self.buffers.extract_if(.., |buffer| buffer.size != size && !buffer.is_lent);
        outgrown.for_each(|buffer| buffer.handle.destroy());
        if self.buffers.len() < MAX_BUFFERS && self.buffers.iter().all(|buffer| buffer.is_lent) {
            self.buffers.extend(Buffer::new(&self.shm, size, queue));
        }
        let free = self.buffers.iter_mut().find(|buffer| !buffer.is_lent);
        self.owes_a_frame = free.is_none();
        let Some(buffer) = free else { return };
        draw(bytemuck::cast_slice_mut(&mut buffer.memory));
        buffer.is_lent = true;
        self.surface.attach(Some(&buffer.handle), 0, 0);
        self.surface.damage(0, 0, i32::MAX, i32::MAX);
        self.surface.commit();
    }
}

impl Buffer {
    fn new(shm: &WlShm, size: (u32, u32), queue: &QueueHandle<State>) -> anyhow::Result<Self> {
        let (width, height, bytes) =
            (size.0 as i32, size.1 as i32, 4 * u64::from(size.0) * u64::from(size.1));
        let file = File::from(memfd_create("duskmaw", MemfdFlags::CLOEXEC)?);
        file.set_len(bytes)?;
        // SAFETY: the only other user of this memory is the compositor, which reads it and never resizes it.
        #[expect(unsafe_code)]
        let memory = unsafe { MmapMut::map_mut(&file) }?;
        let pool = shm.create_pool(file.as_fd(), bytes.try_into()?, queue, ());
        let handle = pool.create_buffer(0, width, height, 4 * width, Format::Xrgb8888, queue, ());
        pool.destroy();
        Ok(Self { handle, memory, size, is_lent: false })
    }
}

impl Dispatch<WlBuffer, ()> for State {
    fn event(
        state: &mut Self,
        released: &WlBuffer,
        _: wl_buffer::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let Some(Fullscreen { buffers, owes_a_frame, .. }) = &mut state.fullscreen else { return };
        buffers.iter_mut().for_each(|buffer| buffer.is_lent &= buffer.handle != *released);
        state.events.extend(owes_a_frame.then_some(InputEvent::Exposed));
    }
}

impl Dispatch<XdgToplevel, ()> for State {
    fn event(
        state: &mut Self,
        _: &XdgToplevel,
        event: xdg_toplevel::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        let Some(fullscreen) = &mut state.fullscreen else { return };
        match event {
            xdg_toplevel::Event::Configure { width, height, .. } => {
                fullscreen.size = (width > 0 && height > 0).then_some((width as u32, height as u32));
            }
            xdg_toplevel::Event::Close => fullscreen.is_closed = true,
            _ => {}
        }
    }
}

impl Dispatch<XdgSurface, ()> for State {
    fn event(
        state: &mut Self,
        surface: &XdgSurface,
        event: xdg_surface::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let (xdg_surface::Event::Configure { serial }, Some(fullscreen)) = (event, &mut state.fullscreen) {
            surface.ack_configure(serial);
            fullscreen.is_configured = true;
            state.events.push(InputEvent::Exposed);
        }
    }
}

impl Dispatch<XdgWmBase, ()> for State {
    fn event(
        _: &mut Self,
        shell: &XdgWmBase,
        event: xdg_wm_base::Event,
        _: &(),
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
        if let xdg_wm_base::Event::Ping { serial } = event {
            shell.pong(serial);
        }
    }
}

delegate_noop!(State: WlCompositor);
delegate_noop!(State: WlShmPool);
delegate_noop!(State: ignore WlShm);
delegate_noop!(State: ignore WlSurface);
