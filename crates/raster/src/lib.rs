//! A software renderer for 2D and isometric games. It draws sprites, tiles and coloured light into an array of `u32`
//! pixels, and leaves the window to you.
//!
//! # The design
//!
//! A frame is recorded first and drawn afterward.
//!
//! ```text
//! once         Sprite, Tile, Glyph, BlockMap ──> Atlas ──> ids
//! each frame   ids and positions ──> DrawList ──> Renderer ──> &mut [u32]
//!                                                    │
//!                         band 0   ground, sprites, light, text     one thread
//!                         band 1   ground, sprites, light, text     another
//! ```
//!
//! 1. An [`Atlas`] owns the pictures. Each is encoded once, in the form that its drawing loop reads fastest.
//! 2. A [`DrawList`] records operations as plain data, and touches no pixel.
//! 3. A [`Renderer`] cuts the frame into horizontal *bands*, and sorts each operation into the bands that it touches.
//!    A thread draws one band from its first operation to its last, through loops called *kernels*.
//!
//! The simpler way is a canvas whose methods draw at once. It was turned down for three reasons. Each effect would sweep
//! the whole frame, and a large frame would leave the cache between effects. Threads would have to meet after every call,
//! where bands share no pixel and need no lock. And nothing would be left to examine, where a list can be drawn again in
//! part, or asked how one pixel came to be ([`trace()`]). The price is that you cannot read pixels back in the middle of a
//! list. To do that, render one list and then [draw another over it](Renderer::render_over_into).
//!
//! Every kernel has a scalar version that reads like its formula, and a vector version that is chosen at run time. A
//! frame has the same bytes on every [`SimdLevel`] and thread count. The crate has no `unsafe` code.
//!
//! # A whole program
//!
//! ```
//! use duskmaw_raster::{Atlas, Color, DrawList, Renderer, SimdLevel, Sprite};
//!
//! let mut atlas = Atlas::new();
//! let ember = Sprite::from_fn((8, 8), (4, 4), |_, _| Color::rgb(200, 100, 40).with_alpha(255));
//! let ember = atlas.add_sprite("ember", ember);
//!
//! let mut list = DrawList::new();
//! list.sprite(ember, 32, 24);
//! list.light(0, 0, (64, 48), |_, _| Color::rgb(64, 128, 192));
//!
//! let mut pixels = vec![0; 64 * 48];
//! Renderer::new(SimdLevel::Auto, 1)?.render_into(&list, &atlas, &mut pixels, (64, 48))?;
//! assert_eq!(pixels[24 * 64 + 32], Color::rgb(100, 100, 60).to_u32());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to look
//!
//! | To | Use |
//! | --- | --- |
//! | Load, replace or free a picture | [`Sprite::from_fn`], [`Atlas::replace`], [`Atlas::remove`] |
//! | Load a sprite sheet only when it is drawn | [`SpriteSet`] |
//! | Tint, flash, fade, add or scale a sprite | [`Paint`] |
//! | Draw an isometric floor | [`Tile`], [`DrawList::ground`], [`transitions`] |
//! | Draw a side-on world of blocks | [`BlockMap`], [`DrawList::blocks`] |
//! | Light the frame, or one sprite | [`DrawList::light`], [`DrawList::lit_sprite`] |
//! | Draw text | [`Glyph`] |
//! | Twist and grey the frame | [`NightVision`] |
//! | Enlarge a frame for the window | [`Renderer::upscale_into`] |
//! | Draw on several threads | [`Renderer::new`] |
//! | See where the time or a colour comes from | [`Renderer::set_timing`], [`DrawList::overdraw`], [`trace()`] |
//!
//! A *pixel* belongs to the frame, and is `0x00RRGGBB`. A *texel* belongs to a picture. `x` runs right and `y` runs down,
//! and whatever lies outside the frame is clipped.

/// Runs the README's program as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;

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
mod lid_texture;
mod night_vision;
mod occlusion;
mod paint;
mod pool;
mod prefetch;
mod recorded;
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
mod workers;

pub use atlas::{Atlas, AtlasId};
pub use bitmap::Bitmap;
pub use block_map::{BlockMap, BlockView, FaceId};
pub use color::{Color, Premultiplied};
pub use draw_list::DrawList;
pub use error::{AtlasError, BufferError, RendererError};
pub use glyph::Glyph;
pub use id::{BlockMapId, GlyphId, SpriteId, SpriteSetId, TileId};
pub use night_vision::{Lids, NightVision};
pub use paint::Paint;
pub use recorded::Recorded;
pub use rect::Rect;
pub use renderer::Renderer;
pub use simd_level::{ParseSimdLevelError, SimdLevel};
pub use sprite::Sprite;
pub use sprite_set::SpriteSet;
pub use tile::Tile;
pub use timing::{DrawnBand, PassTime, set_clock};
pub use trace::{Trace, TraceStep, trace};
