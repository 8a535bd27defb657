//! Random draw lists that stray over every edge of the frame.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::{
    Atlas, Bitmap, BlockMap, BlockView, Color, DrawList, FaceId, Glyph, Lids, NightVision, Paint, Rect,
    Sprite, SpriteId, Tile,
};

/// What a scene draws: one kernel's operations, or all kinds together.
#[derive(Debug, Clone, Copy)]
pub enum Subject {
    Fill,
    Ground,
    Blocks,
    Sprite,
    /// So many sprites that most are hidden.
    Crowd,
    Painted,
    Scaled,
    Lit,
    Text,
    Light,
    NightVision,
    Everything,
}

pub struct RandomScene {
    pub list: DrawList,
    pub atlas: Atlas,
    pub size: (u32, u32),
    pub random: Xoshiro256PlusPlus,
}

impl RandomScene {
    pub fn empty(seed: u64, size: (u32, u32)) -> Self {
        Self { list: DrawList::new(), atlas: Atlas::new(), size, random: SeedableRng::seed_from_u64(seed) }
    }

    /// A few operations over a backdrop of noise, half of them clipped.
    pub fn new(seed: u64, size: (u32, u32), subject: Subject) -> Self {
        let mut scene = Self::empty(seed, size);
        scene.backdrop();
        for _ in 0..scene.random.random_range(1..12) {
            let clip = scene.random.random_bool(0.5).then(|| scene.rect());
            scene.list.set_clip(clip);
            scene.list.pass("subject");
            scene.add(subject);
        }
        scene
    }

    pub fn noise(&mut self) -> Bitmap {
        Bitmap::from_fn(self.size.0, self.size.1, |_, _| Color::hex(self.random.random()))
    }

    /// Covers the frame with noise, and returns it.
    pub fn backdrop(&mut self) -> Bitmap {
        let noise = self.noise();
        let sprite =
            Sprite::from_fn(self.size, (0, 0), |x, y| noise.get(x as i32, y as i32).unwrap().with_alpha(255));
        self.list.sprite(self.atlas.add_sprite("backdrop", sprite), 0, 0);
        noise
    }

    fn add(&mut self, subject: Subject) {
        use Subject::*;
        let ((x, y), color) = (self.place(), self.color());
        match subject {
            Fill => {
                let (rect, alpha) = (self.rect(), self.byte());
                let run = Rect::new(x, y, self.random.random_range(1..6), 1);
                let rects = [rect, self.rect(), self.rect(), run];
                match self.random.random() {
                    true => self.list.shade(rect, color, alpha),
                    false => self.list.shade_shape(rects, color, alpha),
                }
            }
            Ground => {
                let tile = |_| Tile::from_fn(|_, _| Color::hex(self.random.random()));
                let tiles = [(); 3].map(tile).map(|tile| self.atlas.add_tile("tile", tile));
                self.list.ground(x, y, self.size, |_, _| tiles[self.random.random_range(0..3)]);
            }
            Blocks => self.blocks(x - 100, y - 40, color),
            Sprite => self.sprite(x, y, Paint::new()),
            Crowd => self.crowd(),
            Painted => {
                let paint = self.paint();
                self.sprite(x, y, paint);
            }
            Scaled => {
                let paint = if self.random.random() { self.paint() } else { Paint::new() };
                let percent = self.random.random_range(0..350);
                self.sprite(x, y, paint.scale(percent));
            }
            Lit => {
                let paint = if self.random.random() { self.paint() } else { Paint::new() };
                let (sprite, light) =
                    (self.new_sprite(), [color, if self.random.random() { color } else { self.color() }]);
                self.list.lit_sprite(sprite, x, y, paint, light);
            }
            Text => {
                let (size, texels) = self.texels();
                let glyph = Glyph::from_fn(size, (1, 1), |x, y| {
                    let (color, alpha) = texels[(y * size.0 + x) as usize];
                    (alpha > 0).then_some(color.channels()[0])
                });
                self.list.glyph(self.atlas.add_glyph("glyph", glyph), x, y, color);
            }
            Light => {
                let greying = f32::from(self.byte()) / 255.0;
                self.list.greying_light((x, y), self.size, greying, |_, row| {
                    row.fill_with(|| Color::hex(self.random.random()));
                });
            }
            NightVision => {
                let vision = self.vision();
                self.list.night_vision(vision);
            }
            Everything => {
                let kinds = [Fill, Ground, Blocks, Sprite, Painted, Scaled, Lit, Text, Light, NightVision];
                let kind = kinds[self.random.random_range(0..kinds.len())];
                self.add(kind);
            }
        }
    }

    fn blocks(&mut self, x: i32, y: i32, day: Color) {
        let (width, height) = (self.random.random_range(1..70), self.random.random_range(1..30));
        let mut map = BlockMap::new(width, height);
        let faces = [0.0, 0.3].map(|gaps| {
            let texels = [(); 256].map(|()| Some(self.color()).filter(|_| !self.random.random_bool(gaps)));
            map.add_face("face", |x, y| texels[(y * 16 + x) as usize])
        });
        for (x, y) in (0..=usize::from(width)).flat_map(|x| (0..=usize::from(height)).map(move |y| (x, y))) {
            map.set_corner(x, y, self.byte(), self.color().mix(Color::BLACK, 0.5));
            if x < width.into() && y < height.into() {
                map.set_face(x, y, [faces[0], faces[1], FaceId::CLEAR][self.random.random_range(0..3)]);
                map.set_color(x, y, Some(self.color()).filter(|_| y % 2 == 0 || self.random.random()));
            }
        }
        let side = [1, 2, 3, 4, 5, 8, 8, 16, 16][self.random.random_range(0..9)];
        let view = BlockView { day, ambient: Color::hex(0x201008), ..BlockView::new((x, y), side) };
        self.list.blocks(self.atlas.add_block_map(map), view);
    }

    fn crowd(&mut self) {
        let (side, color) = (self.random.random_range(4..90), self.color());
        let disc = Sprite::from_fn((side, side), (9, 9), |x, y| {
            let distance = (2 * x).abs_diff(side).pow(2) + (2 * y).abs_diff(side).pow(2);
            color
                .mix(Color::WHITE, x as f32 / 50.0)
                .with_alpha((side * side).saturating_sub(distance).min(255) as u8)
        });
        let sprites = [self.atlas.add_sprite("disc", disc), self.new_sprite()];
        for index in 0..150 {
            let ((x, y), paint) = (self.place(), if index % 7 == 0 { self.paint() } else { Paint::new() });
            self.list.sprite_with(sprites[usize::from(index % 3 == 0)], x, y, paint);
        }
    }

    fn sprite(&mut self, x: i32, y: i32, paint: Paint) {
        let sprite = self.new_sprite();
        self.list.sprite_with(sprite, x, y, paint);
    }

    fn new_sprite(&mut self) -> SpriteId {
        let (size, texels) = self.texels();
        let anchor = (self.random.random_range(-5..40), self.random.random_range(-5..40));
        let sprite = Sprite::from_fn(size, anchor, |x, y| {
            let (color, alpha) = texels[(y * size.0 + x) as usize];
            color.with_alpha(alpha)
        });
        let sprite = if self.random.random_bool(0.25) { sprite.into_shadow(self.color()) } else { sprite };
        let id = self.atlas.add_sprite("sprite", sprite);
        if self.random.random_bool(0.1) { id.outline() } else { id }
    }

    /// Colours in runs of one alpha, so that chunks of every kind arise.
    fn texels(&mut self) -> ((u32, u32), Vec<(Color, u8)>) {
        let (width, height) = (self.random.random_range(1..60), self.random.random_range(1..50));
        let mut alpha = 255;
        // Palettes of one to four banks, with and without translucency, and pictures that fit no palette.
        let (colors, is_cutout) = (self.random.random_range(1..90), self.random.random_bool(0.5));
        let palette: Vec<_> = (0..colors).map(|_| (self.color(), self.byte())).collect();
        if self.random.random_bool(0.6) {
            let texel = |_| match palette[self.random.random_range(0..colors)] {
                (color, alpha) if is_cutout => (color, if alpha > 0 { 255 } else { 0 }),
                texel => texel,
            };
            return ((width, height), (0..width * height).map(texel).collect());
        }
        let texels = (0..width * height).map(|_| {
            alpha = if self.random.random_bool(0.12) { self.byte() } else { alpha };
            (self.color(), alpha)
        });
        ((width, height), texels.collect())
    }

    fn paint(&mut self) -> Paint {
        let paint = Paint::new().tint(self.color()).flash(self.color(), self.byte()).opacity(self.byte());
        if self.random.random() { paint.additive() } else { paint }
    }

    fn vision(&mut self) -> NightVision {
        let [twist, greying, brightness, static_amount] = [(); 4].map(|()| f32::from(self.byte()) / 255.0);
        let (greying, brightness) = if self.random.random() { (greying, brightness) } else { (0.0, 1.0) };
        let lids = if self.random.random() { Lids::Flat } else { Lids::Shaded };
        NightVision { twist, greying, brightness, static_amount, seed: self.random.random(), lids }
    }

    fn place(&mut self) -> (i32, i32) {
        let [x, y] = [self.size.0, self.size.1].map(|side| self.random.random_range(-30..side as i32 + 30));
        (x, y)
    }

    fn rect(&mut self) -> Rect {
        let ((x, y), (other_x, other_y)) = (self.place(), self.place());
        Rect::new(x.min(other_x), y.min(other_y), (x - other_x).abs(), (y - other_y).abs())
    }

    fn color(&mut self) -> Color {
        Color::rgb(self.byte(), self.byte(), self.byte())
    }

    /// Often 0 or 255, where rounding and overflow go wrong.
    fn byte(&mut self) -> u8 {
        [0, 255, self.random.random(), self.random.random()][self.random.random_range(0..4)]
    }
}
