//! Shows frames on X11 through shared memory. minifb would copy each twice more, and send it down a socket.
//!
//! The frame is shared at its own size. The server enlarges the parts that have changed, through the Render extension,
//! straight onto the window and in the window's own depth of colour.

use std::fs::File;

use anyhow::Context;
use memmap2::MmapMut;
use x11rb::connection::Connection;
use x11rb::protocol::render::{ConnectionExt as _, CreatePictureAux, PictOp, Repeat, Transform};
use x11rb::protocol::shm::ConnectionExt as _;
use x11rb::protocol::xproto::{ConnectionExt as _, CreateGCAux, ImageFormat, Rectangle};
use x11rb::rust_connection::RustConnection;

use super::changes::Changes;
use crate::raster::{Bitmap, Rect};

const DEPTH: u8 = 24;
/// 1 in the extension's fixed point.
const FIXED_ONE: i32 = 1 << 16;

/// A frame's size, how many times it is enlarged, and the size of its window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Enlargement {
    pub frame: (u32, u32),
    pub scale: u32,
    pub window: (u32, u32),
}

pub(super) struct SharedPicture {
    pub enlargement: Enlargement,
    /// The window has lost what it showed.
    pub is_exposed: bool,
    /// The last frame that was shown.
    memory: MmapMut,
    changes: Changes,
    clip: Vec<Rectangle>,
    segment: u32,
    /// The server's own copy of the frame.
    pixmap: u32,
    context: u32,
    /// The pixmap and the window, as the extension knows them.
    source: u32,
    target: u32,
}

impl SharedPicture {
    /// Fails if the server is on another machine, or is too old.
    pub fn new(connection: &RustConnection, window: u32, enlargement: Enlargement) -> anyhow::Result<Self> {
        let id = || connection.generate_id();
        let (segment, pixmap, context, source, target) = (id()?, id()?, id()?, id()?, id()?);
        let (width, height) = enlargement.frame;
        let file =
            File::from(connection.shm_create_segment(segment, 4 * width * height, false)?.reply()?.shm_fd);
        // SAFETY: the only other user of this memory is the server, which reads it and never resizes it.
        #[expect(unsafe_code)]
        let memory = unsafe { MmapMut::map_mut(&file) }?;
        connection.create_pixmap(DEPTH, pixmap, window, width as u16, height as u16)?;
        connection.create_gc(context, pixmap, &CreateGCAux::new())?;

        let (frame_format, window_format) = formats(connection, window)?;
        // Padding repeats the last column and row, where the window is not a whole number of frames' pixels.
        connection.render_create_picture(
            source,
            pixmap,
            frame_format,
            &CreatePictureAux::new().repeat(Repeat::PAD),
        )?;
        connection.render_create_picture(target, window, window_format, &CreatePictureAux::new())?.check()?;
        let step = (FIXED_ONE as f32 / enlargement.scale as f32).round() as i32;
        let shrink =
            Transform { matrix11: step, matrix22: step, matrix33: FIXED_ONE, ..Transform::default() };
        connection.render_set_picture_transform(source, shrink)?.check()?;

        let (changes, clip) = Default::default();
        Ok(Self {
            enlargement,
            is_exposed: true,
            memory,
            changes,
            clip,
            segment,
            pixmap,
            context,
            source,
            target,
        })
    }

    /// Returns once the server has taken the frame.
    pub fn show(&mut self, connection: &RustConnection, frame: &Bitmap) -> anyhow::Result<()> {
        let Self { enlargement, segment, pixmap, context, source, target, .. } = *self;
        self.changes.update(&mut bytemuck::cast_slice_mut(&mut self.memory)[..frame.pixels().len()], frame);
        let whole = [frame.bounds()];
        let changed = if std::mem::take(&mut self.is_exposed) { &whole[..] } else { &self.changes.rects };
        let (Some(first), Some(last)) = (changed.first(), changed.last()) else { return Ok(()) };

        let (w, h, top, rows) =
            (frame.width() as u16, frame.height() as u16, first.y as u16, (last.bottom() - first.y) as u16);
        let format = ImageFormat::Z_PIXMAP.into();
        connection.shm_put_image(
            pixmap, context, w, h, 0, top, w, rows, 0, top as i16, DEPTH, format, false, segment, 0,
        )?;
        self.clip.clear();
        self.clip.extend(changed.iter().map(|&rect| enlargement.in_window(rect)));
        connection.render_set_picture_clip_rectangles(target, 0, 0, &self.clip)?;
        let (w, h) = (enlargement.window.0 as u16, enlargement.window.1 as u16);
        Ok(connection
            .render_composite(PictOp::SRC, source, x11rb::NONE, target, 0, 0, 0, 0, 0, 0, w, h)?
            .check()?)
    }

    pub fn free(self, connection: &RustConnection) -> anyhow::Result<()> {
        connection.render_free_picture(self.source)?;
        connection.render_free_picture(self.target)?;
        connection.free_gc(self.context)?;
        connection.free_pixmap(self.pixmap)?;
        connection.shm_detach(self.segment)?;
        Ok(())
    }
}

impl Enlargement {
    fn in_window(self, rect: Rect) -> Rectangle {
        let edge = |at: i32, frame: u32, window: u32| {
            if at as u32 == frame { window } else { at as u32 * self.scale }
        };
        let [left, right] = [rect.x, rect.right()].map(|x| edge(x, self.frame.0, self.window.0));
        let [top, bottom] = [rect.y, rect.bottom()].map(|y| edge(y, self.frame.1, self.window.1));
        Rectangle {
            x: left as i16,
            y: top as i16,
            width: (right - left) as u16,
            height: (bottom - top) as u16,
        }
    }
}

/// The extension's names for `0xRRGGBB`, and for the pixels of the window.
fn formats(connection: &RustConnection, window: u32) -> anyhow::Result<(u32, u32)> {
    let visual = connection.get_window_attributes(window)?.reply()?.visual;
    let known = connection.render_query_pict_formats()?.reply()?;
    let frame = known.formats.iter().find(|format| (format.depth, format.direct.red_shift) == (DEPTH, 16));
    let mut visuals = known.screens.iter().flat_map(|screen| &screen.depths).flat_map(|depth| &depth.visuals);
    let window = visuals.find(|known| known.visual == visual);
    frame.zip(window).map(|(frame, window)| (frame.id, window.format)).context("the server lacks a format")
}
