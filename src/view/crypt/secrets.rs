//! False walls, which light betrays: their cracks shine and glint when the monster's eye or a flame is on them.

use super::CryptScene;
use super::walls::LOW_WALL_HEIGHT;
use crate::art::Art;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::crypt::CryptFixture;
use crate::sim::crypt::level::{TileAt, WallFace, centre_of, tile_of};
use crate::sim::skirmish::{Arena, Point};
use crate::view::depth_sort::SpriteQueue;
use crate::view::shapes::Wash;

const LEAK: Color = Color::hex(0xffe9a8);
/// The monster's light begins to show the cracks from this far, and shows them fully from half as far.
const NOTICED_WITHIN: Length = Length::tiles(5.0);
/// How plain a flame alone makes them.
const BY_FLAME: f32 = 0.5;
/// Where the glints come in turn: pixels along the wall, and percent of the way up it.
const GLINTS: [(i32, i32); 5] = [(-6, 70), (8, 35), (-2, 15), (4, 85), (-10, 45)];
const TICKS_PER_GLINT_FRAME: usize = 6;

impl CryptScene<'_> {
    /// From 0, for a wall like any other, to 1.
    fn betrayal(&self, secret: &CryptFixture) -> f32 {
        let monster = &self.crypt.monster;
        let nearness = 2.0 - 2.0 * monster.body.at.distance(secret.at).in_tiles() / NOTICED_WITHIN.in_tiles();
        let by_eye = if monster.eye_shut { 0.0 } else { nearness.clamp(0.0, 1.0) };
        by_eye.max(if self.crypt.is_lit(secret.at, self.fight.rules) { BY_FLAME } else { 0.0 })
    }

    /// The face that the room sees, unless the wall is a near one and shows only its back.
    fn face_of(secret: &CryptFixture, wall: TileAt) -> Option<WallFace> {
        WallFace::BOTH.into_iter().find(|face| face.before(wall) == tile_of(secret.at))
    }

    pub(super) fn add_cracks(
        &self,
        sprites: &mut SpriteQueue,
        secret: &CryptFixture,
        wall: TileAt,
        art: &Art,
    ) {
        let Some(face) = Self::face_of(secret, wall) else { return };
        let fitting = &self.sheets.fitting;
        let cell = art[[fitting.crack_left, fitting.crack_right][face as usize]].cell(0, 0);
        let paint = Paint::new().flash(LEAK, (255.0 * self.betrayal(secret)) as u8);
        self.walls.add_wall_sprite(sprites, cell, (wall, face), (0, 0), Some(paint));
    }

    pub(super) fn draw_leak(&self, list: &mut DrawList, secret: &CryptFixture, wall: TileAt, art: &Art) {
        let (strength, face) = (self.betrayal(secret), Self::face_of(secret, wall));
        if strength == 0.0 {
            return;
        }
        let ((x, y), height) = match face {
            Some(face) => (self.walls.foot_of(wall, face), 56),
            None => (self.projection.point(centre_of(wall)), 30),
        };
        self.draw_halo(list, art, (x, y - height / 2), LEAK, (70.0 * strength) as u8);
        if face.is_none() {
            // Its face is turned away, so the light seeps out along the top of the kerb.
            let inward = (secret.at - centre_of(wall)).scaled(1, 2);
            let ends =
                [-1, 1].map(|way| centre_of(wall) + inward + Point::new(inward.y, inward.x).scaled(way, 1));
            let [from, to] =
                ends.map(|end| self.projection.point(end)).map(|(x, y)| (x, y - LOW_WALL_HEIGHT));
            Wash(LEAK, (190.0 * strength) as u8).dotted(list, from, to, 3.0, 1.0);
        }
        let sheet = &art[self.sheets.spell.glint];
        for lag in [0, 2 * sheet.frames() + 2] {
            let frame = self.crypt.age as usize / TICKS_PER_GLINT_FRAME + lag;
            let (along, up) = GLINTS[frame / sheet.frames() % GLINTS.len()];
            let paint = Paint::new().opacity((255.0 * strength) as u8);
            list.sprite_with(sheet.cell(0, frame).body, x + along, y - height * up / 100, paint);
        }
    }
}
