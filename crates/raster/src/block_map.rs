//! A world of square blocks, seen from the side, with the light on each.

use crate::color::TOP_SHIFT;
use crate::{Color, Premultiplied};

/// The picture of a block in a [`BlockMap`], for when it is seen from near.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct FaceId(pub(crate) u16);

impl FaceId {
    /// Nothing is drawn.
    pub const CLEAR: Self = Self(0);
}

/// The side of a face, in texels.
pub(crate) const FACE_SIDE: usize = 16;
/// The side of its mipmap, in which each texel is the average of four.
pub(crate) const MIPMAP_SIDE: usize = FACE_SIDE / 2;

/// The texels of a face, and of its mipmap.
#[derive(Debug, Clone)]
pub(crate) struct Face {
    pub texels: [u32; FACE_SIDE * FACE_SIDE],
    pub mipmap: [u32; MIPMAP_SIDE * MIPMAP_SIDE],
}

/// Where a [`BlockMap`] is drawn, and under what sky. Its pixels are `texel · (day · skylight + light) / 128`, where
/// `skylight` and `light` run smoothly between a block's corners.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct BlockView {
    /// Where the top-left corner of the map lies on the screen.
    pub origin: (i32, i32),
    /// The pixels along a block's side, from 1. At 8 and 16 it shows its face, and otherwise its one colour.
    pub side: u8,
    /// The sky's light, as it falls on a corner that is open to it. 128 changes nothing.
    pub day: Color,
    /// Added to the light of every corner.
    pub ambient: Color,
}

impl BlockView {
    /// A view in full daylight, with no ambient light.
    pub const fn new(origin: (i32, i32), side: u8) -> Self {
        Self { origin, side, day: Color::hex(0x808080), ambient: Color::BLACK }
    }

    /// Whether blocks show their faces.
    pub const fn is_near(self) -> bool {
        matches!(self.side as usize, FACE_SIDE | MIPMAP_SIDE)
    }

    /// All the light that falls on one of a map's corners.
    #[inline]
    pub(crate) fn illumination(self, corner: u32) -> Color {
        let daylight = self.day.map(|channel| (channel * ((corner >> TOP_SHIFT) + 1)) >> 8);
        let add = |one: Color, other| one.zip(other, |one, other| (one + other).min(255));
        add(add(daylight, Color::hex(corner)), self.ambient)
    }
}

/// A side-on world of square blocks, with the light on each corner. It starts as black blocks with no faces and no
/// light. However large it is, it is drawn by one operation, [`DrawList::blocks`](crate::DrawList::blocks).
#[derive(Debug, Clone, Default)]
pub struct BlockMap {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// The bits of a `Premultiplied` that is opaque or clear.
    pub(crate) colors: Vec<u32>,
    pub(crate) face_ids: Vec<u16>,
    /// Each is `0xSSRRGGBB`: its skylight, and the light of lamps. There is a column and a row more than of blocks.
    pub(crate) corners: Vec<u32>,
    pub(crate) faces: Vec<Face>,
    face_names: Vec<String>,
}

impl BlockMap {
    /// A map holds no more faces than this.
    pub const MAX_FACES: usize = u16::MAX as usize;

    /// Whether it has no blocks.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.colors.is_empty()
    }

    /// A map of so many blocks across and down.
    pub fn new(width: u16, height: u16) -> Self {
        let (width, height) = (usize::from(width), usize::from(height));
        let mut map = Self {
            width,
            height,
            colors: vec![0; width * height],
            face_ids: vec![0; width * height],
            corners: vec![0; (width + 1) * (height + 1)],
            ..Self::default()
        };
        map.add_face("air", |_, _| None);
        map
    }

    /// Adds a picture of 16 by 16 texels, of which `None` is clear. Its name is for a [`trace`](crate::trace()).
    ///
    /// # Panics
    /// If the map holds [`Self::MAX_FACES`] already.
    pub fn add_face(&mut self, name: impl Into<String>, texel: impl Fn(u32, u32) -> Option<Color>) -> FaceId {
        assert!(self.faces.len() < Self::MAX_FACES, "a block map is full of faces");
        let texels: [_; FACE_SIDE * FACE_SIDE] =
            std::array::from_fn(|index| texel((index % FACE_SIDE) as u32, (index / FACE_SIDE) as u32));
        let halved = |index: usize| {
            let corner = 2 * (index / MIPMAP_SIDE * FACE_SIDE + index % MIPMAP_SIDE);
            let [a, b, c, d] = [0, 1, FACE_SIDE, FACE_SIDE + 1].map(|step| texels[corner + step]);
            let blend = |one: Option<Color>, other| one.zip(other).map(|(one, other)| one.mix(other, 0.5));
            bits(blend(blend(a, b), blend(c, d)).or(d))
        };
        self.faces.push(Face { texels: texels.map(bits), mipmap: std::array::from_fn(halved) });
        self.face_names.push(name.into());
        FaceId(self.faces.len() as u16 - 1)
    }

    /// Sets how a block looks from afar; `None` is clear. Like the other setters, it panics outside the map.
    #[inline]
    pub fn set_color(&mut self, x: usize, y: usize, color: Option<Color>) {
        self.colors[y * self.width..][..self.width][x] = bits(color);
    }

    /// Sets how a block looks from near. It panics if the map has no such face.
    #[inline]
    pub fn set_face(&mut self, x: usize, y: usize, face: FaceId) {
        assert!(usize::from(face.0) < self.faces.len(), "the face belongs to another block map");
        self.face_ids[y * self.width..][..self.width][x] = face.0;
    }

    /// Sets `skylight`, the share of daylight that reaches a block's top-left corner, out of 255, and the light that lamps add.
    /// `x` and `y` may be one past the last block.
    #[inline]
    pub fn set_corner(&mut self, x: usize, y: usize, skylight: u8, light: Color) {
        self.corners[y * (self.width + 1)..][..=self.width][x] =
            u32::from(skylight) << TOP_SHIFT | light.to_u32();
    }

    /// All the light on the corner nearest to `x`, `y`, for lighting whatever stands there.
    #[inline]
    pub fn illumination(&self, x: i32, y: i32, view: BlockView) -> Color {
        let (x, y) = ((x.max(0) as usize).min(self.width), (y.max(0) as usize).min(self.height));
        view.illumination(self.corners.get(y * (self.width + 1) + x).copied().unwrap_or_default())
    }

    pub(crate) fn face_name(&self, x: usize, y: usize) -> &str {
        &self.face_names[usize::from(self.face_ids[y * self.width + x])]
    }
}

#[inline]
fn bits(color: Option<Color>) -> u32 {
    color.map_or(Premultiplied::CLEAR.0, Color::to_u32)
}
