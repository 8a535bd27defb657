//! Shows frames on X11 through shared memory. minifb would copy each twice more, and send it down a socket.

use std::fs::File;

use memmap2::MmapMut;
use x11rb::connection::Connection;
use x11rb::protocol::shm::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, ImageFormat};
use x11rb::rust_connection::RustConnection;

pub(super) struct SharedPicture {
    pub size: (u32, u32),
    memory: MmapMut,
    segment: u32,
    context: u32,
    depth: u8,
}

impl SharedPicture {
    /// Fails if the server is on another machine, or is too old.
    pub fn new(connection: &RustConnection, window: u32, size: (u32, u32)) -> anyhow::Result<Self> {
        let (segment, context) = (connection.generate_id()?, connection.generate_id()?);
        let file =
            File::from(connection.shm_create_segment(segment, 4 * size.0 * size.1, false)?.reply()?.shm_fd);
        // SAFETY: the only other user of this memory is the server, which reads it and never resizes it.
        #[expect(unsafe_code)]
        let memory = unsafe { MmapMut::map_mut(&file) }?;
        connection.create_gc(context, window, &CreateGCAux::new())?;
        Ok(Self { size, memory, segment, context, depth: connection.get_geometry(window)?.reply()?.depth })
    }

    /// Lets `draw` fill the picture, and returns once the server has taken it.
    pub fn show(
        &mut self,
        connection: &RustConnection,
        window: u32,
        draw: impl FnOnce(&mut [u32]),
    ) -> anyhow::Result<()> {
        let Self { size, segment, context, depth, .. } = *self;
        draw(&mut bytemuck::cast_slice_mut(&mut self.memory)[..(size.0 * size.1) as usize]);
        let (w, h, format) = (size.0 as u16, size.1 as u16, ImageFormat::Z_PIXMAP.into());
        Ok(connection
            .shm_put_image(window, context, w, h, 0, 0, w, h, 0, 0, depth, format, false, segment, 0)?
            .check()?)
    }

    pub fn free(self, connection: &RustConnection) -> anyhow::Result<()> {
        connection.shm_detach(self.segment)?;
        connection.free_gc(self.context)?;
        Ok(())
    }
}
