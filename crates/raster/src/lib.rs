//! The pixel pipeline: record a [`DrawList`], then let a [`Renderer`] run it over a [`Bitmap`].
//!
//! Recording decides what is visible and touches no pixel. Rendering cuts the frame into horizontal bands
//! and runs each band's operations through the kernels. A frame has the same bytes on every [`SimdLevel`]
//! and thread count, and [`trace`] tells how any one of its pixels came to be.
//!
//! ```
//! use duskmaw_raster::{Atlas, Bitmap, Color, DrawList, Renderer, SimdLevel, Sprite};
//!
//! let mut atlas = Atlas::new();
//! let ember = Sprite::from_fn((8, 8), (4, 4), |_, _| Color::rgb(200, 100, 40).with_alpha(255));
//! let ember = atlas.add_sprite("ember", ember);
//!
//! let mut frame = Bitmap::new(64, 48);
//! let mut list = DrawList::new();
//! list.pass("sprites");
//! list.sprite(ember, 32, 24);
//! list.pass("light");
//! list.light(0, 0, frame.size(), |_, _| Color::rgb(64, 128, 192));
//!
//! Renderer::new(SimdLevel::Auto, 1)?.render(&list, &atlas, &mut frame);
//! assert_eq!(frame.get(32, 24), Some(Color::rgb(100, 100, 60)));
//! # Ok::<(), duskmaw_raster::RendererError>(())
//! ```

mod aligned;
mod atlas;
mod band;
mod bins;
mod bitmap;
mod block_map;
mod color;
mod draw_list;
mod error;
mod execute;
mod explain;
mod glyph;
mod id;
mod inspect;
mod kernel;
mod night_vision;
mod paint;
mod pool;
mod rect;
mod renderer;
mod simd_level;
mod slots;
mod sprite;
mod sprite_set;
#[cfg(test)]
mod tests;
mod tile;
mod timing;
mod trace;
pub mod transitions;
mod unpacked;
mod workers;

pub use atlas::{Atlas, AtlasId};
pub use bitmap::Bitmap;
pub use block_map::{BlockMap, BlockView, FaceId};
pub use color::{Color, Premultiplied};
pub use draw_list::DrawList;
pub use error::{AtlasError, BufferError, RendererError};
pub use glyph::Glyph;
pub use id::{BlockMapId, GlyphId, SpriteId, SpriteSetId, TileId};
pub use night_vision::NightVision;
pub use paint::Paint;
pub use rect::Rect;
pub use renderer::Renderer;
pub use simd_level::{ParseSimdLevelError, SimdLevel};
pub use sprite::Sprite;
pub use sprite_set::SpriteSet;
pub use tile::Tile;
pub use timing::{DrawnBand, PassTime};
pub use trace::{Trace, TraceStep, trace};
