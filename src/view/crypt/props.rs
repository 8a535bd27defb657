//! Picks the frame that shows each fixture, chest and bag as it is now.

use smallvec::SmallVec;

use super::CryptScene;
use crate::art::{Art, SheetFrame, SheetId};
use crate::content::crypt::Aura;
use crate::content::units::Length;
use crate::raster::{Color, DrawList, Paint};
use crate::sim::crypt::level::{Axis, Sconce, WallFace, centre_of, tile_of};
use crate::sim::crypt::{Breakable, CryptFixture, CryptFixtureKind, Furniture, Trap, TrapPhase};
use crate::sim::items::Container;
use crate::sim::skirmish::{Heading, Point};
use crate::sim::{FixtureId, Target};
use crate::view::depth_sort::{SpriteQueue, WorldSprite};
use crate::view::pose::HOVERED;

const TICKS_A_FRAME: u32 = 6;
pub(super) const UNLIT: Color = Color::hex(0x808080);
const DARK_CRYSTAL: Color = Color::hex(0x585858);

impl CryptScene<'_> {
    /// Each fixture in view, with the sconce that it is if it is one.
    pub(super) fn fixtures_in_view(
        &self,
    ) -> impl Iterator<Item = (FixtureId, &CryptFixture, Option<&Sconce>)> {
        self.fixtures.iter().map(|&(index, id)| {
            (id, &self.crypt.floor.fixtures[index], self.crypt.floor.level.sconces.get(index))
        })
    }

    /// An animation frame, offset by position so that flames do not flicker in sync.
    pub(super) fn anim_frame(&self, at: Point) -> usize {
        let (x, y) = tile_of(at);
        (self.crypt.age / TICKS_A_FRAME) as usize + (3 * x + 5 * y).unsigned_abs() as usize
    }

    /// Pixels by which a floating item has risen.
    pub(super) fn bob(&self, at: Point) -> i32 {
        [0, 1, 2, 3, 3, 2, 1, 0][self.anim_frame(at) % 8]
    }

    /// Flat props need no depth sorting.
    pub(super) fn draw_flat_props(&self, list: &mut DrawList, art: &Art) {
        for (_, fixture, _) in self.fixtures_in_view() {
            let sheet = match fixture.kind {
                CryptFixtureKind::Web => self.sheets.prop.web,
                CryptFixtureKind::Lens => self.sheets.prop.lens,
                _ => continue,
            };
            let (x, y) = self.projection.point(fixture.at);
            list.sprite(art[sheet].cell(0, 0).body, x, y);
        }
    }

    pub(super) fn add_props(&self, sprites: &mut SpriteQueue, art: &mut Art) {
        self.add_arches(sprites, art);
        for (id, fixture, sconce) in self.fixtures_in_view() {
            let hovered = (self.hovered == Some(Target::Fixture(id))).then_some(HOVERED);
            match sconce {
                Some(sconce) => self.walls.add_wall_sprite(
                    sprites,
                    self.torch(fixture, sconce.face, art),
                    (sconce.wall, sconce.face),
                    (0, 0),
                    hovered,
                ),
                None => self.add_fixture(sprites, fixture, hovered, art),
            }
        }
        for pile in
            self.crypt.floor.piles.iter().filter(|pile| !pile.is_loose() && self.shows(centre_of(pile.tile)))
        {
            let sheet = if pile.container == Container::Chest {
                self.sheets.prop.chest
            } else {
                self.sheets.prop.bag
            };
            let is_hovered = self.hovered == Some(Target::Pile(pile.tile.0, pile.tile.1));
            let sprite = self.lit(art[sheet].cell(0, pile.visited.into()), centre_of(pile.tile));
            sprites.add(WorldSprite { paint: if is_hovered { HOVERED } else { Paint::new() }, ..sprite });
        }
    }

    /// An arch stands round each door, gate and seal: its far jamb behind them, and the rest before.
    fn add_arches(&self, sprites: &mut SpriteQueue, art: &Art) {
        let mut built = SmallVec::<[Point; 16]>::new();
        for (_, fixture, _) in self.fixtures_in_view() {
            let Some(axis) = fixture.arch() else { continue };
            if built.contains(&fixture.at) {
                continue;
            }
            built.push(fixture.at);
            let sheet = if axis == Axis::X { self.sheets.prop.arch_x } else { self.sheets.prop.arch_y };
            for (frame, nearer) in [(0, -1), (1, 1)] {
                let sprite = self.lit_in_doorway(art[sheet].cell(0, frame), fixture.at);
                sprites.add_at_row(sprite, sprite.feet.1 + nearer);
            }
        }
    }

    /// A shut door's own tile is dark, so it takes the light of its corners, as the walls beside it do.
    fn lit_in_doorway(&self, cell: SheetFrame, at: Point) -> WorldSprite {
        let sprite = WorldSprite::new(cell, self.projection.point(at));
        let light = Some([self.walls.shading.mean_of_corners(tile_of(at)); 2]);
        WorldSprite { light, paint: self.walls.occlusion_fade(sprite.feet, 0), ..sprite }
    }

    fn lit(&self, cell: SheetFrame, at: Point) -> WorldSprite {
        WorldSprite {
            light: Some([self.walls.lit.tint(tile_of(at)); 2]),
            ..WorldSprite::new(cell, self.projection.point(at))
        }
    }

    fn torch(&self, fixture: &CryptFixture, face: WallFace, art: &Art) -> SheetFrame {
        let fitting = &self.sheets.fitting;
        let sheets = if fixture.done {
            [fitting.torch_out_left, fitting.torch_out_right]
        } else {
            [fitting.torch_left, fitting.torch_right]
        };
        art[sheets[face as usize]].cell(0, self.flame_frame(fixture.at))
    }

    fn add_fixture(
        &self,
        sprites: &mut SpriteQueue,
        fixture: &CryptFixture,
        hovered: Option<Paint>,
        art: &mut Art,
    ) {
        if let (CryptFixtureKind::SecretWall(wall), false) = (fixture.kind, fixture.done) {
            return self.add_cracks(sprites, fixture, wall, art);
        }
        let Some((sheet, frame)) = self.sheet_and_frame(fixture) else { return };
        let mut sprite = self.lit(art[sheet].cell(0, frame), fixture.at);
        let mut row = sprite.feet.1;
        match fixture.kind {
            CryptFixtureKind::Door(_) | CryptFixtureKind::Gate(_) | CryptFixtureKind::Seal(_) => {
                sprite = self.lit_in_doorway(sprite.cell, fixture.at)
            }
            // Its colour is what it asks for, so no lamp may change it.
            CryptFixtureKind::Crystal(need) => {
                (sprite.cell, sprite.light) = (
                    self.crystal(need, fixture.done, art),
                    Some([if fixture.done { UNLIT } else { DARK_CRYSTAL }; 2]),
                )
            }
            CryptFixtureKind::Merchant | CryptFixtureKind::Mirror | CryptFixtureKind::Lamp(_) => {
                sprite.light = self.light_on_creature(fixture.at)
            }
            // Its own green glow would drown its colours.
            CryptFixtureKind::Furniture(Furniture::Mushroom) => {
                (sprite.light, sprite.paint) =
                    (self.light_on_creature(fixture.at), self.walls.occlusion_fade(sprite.feet, 0))
            }
            CryptFixtureKind::Furniture(
                Furniture::Pillar | Furniture::Statue | Furniture::Bookcase | Furniture::Throne,
            ) => {
                sprite.paint = self.walls.occlusion_fade(sprite.feet, 0);
            }
            // Whoever stands on it is drawn over it.
            CryptFixtureKind::Trap(_) | CryptFixtureKind::StairsDown | CryptFixtureKind::Candles(_) => {
                row -= 12
            }
            CryptFixtureKind::Breakable(_) if fixture.done => row -= 12,
            CryptFixtureKind::Key => {
                let ((width, height), bob) = (art[sheet].size(), self.bob(fixture.at));
                (sprite.feet.0, sprite.lift, sprite.light) =
                    (sprite.feet.0 - width / 2, height + 2 + bob, Some([UNLIT; 2]));
            }
            CryptFixtureKind::Cage if fixture.done => {
                let beside = fixture.at + Heading::from_degrees(90).times(Length::tiles(0.6));
                sprites
                    .add(self.lit(art[self.sheets.dwarf_cheering].cell(0, self.anim_frame(beside)), beside));
            }
            _ => {}
        }
        sprites.add_at_row(WorldSprite { paint: hovered.unwrap_or(sprite.paint), ..sprite }, row);
    }

    /// Its sheet and frame, unless it is drawn some other way or is gone.
    fn sheet_and_frame(&self, fixture: &CryptFixture) -> Option<(SheetId, usize)> {
        let (prop, done, anim_frame) =
            (&self.sheets.prop, usize::from(fixture.done), self.anim_frame(fixture.at));
        let ((x, y), flame) = (tile_of(fixture.at), || self.flame_frame(fixture.at));
        Some(match fixture.kind {
            CryptFixtureKind::Sconce
            | CryptFixtureKind::Web
            | CryptFixtureKind::Lens
            | CryptFixtureKind::SecretWall(_) => return None,
            CryptFixtureKind::Key | CryptFixtureKind::Seal(_) | CryptFixtureKind::CagedChest
                if fixture.done =>
            {
                return None;
            }
            CryptFixtureKind::Key => (self.sheets.item.key, 0),
            CryptFixtureKind::Brazier(_) | CryptFixtureKind::Lamp(_) if fixture.done => (prop.brazier_out, 0),
            CryptFixtureKind::Brazier(Aura::Burn) | CryptFixtureKind::Lamp(0) => (prop.brazier_red, flame()),
            CryptFixtureKind::Brazier(Aura::Heal) | CryptFixtureKind::Lamp(1) => {
                (prop.brazier_green, flame())
            }
            CryptFixtureKind::Brazier(Aura::Slow) | CryptFixtureKind::Lamp(_) => (prop.brazier_blue, flame()),
            CryptFixtureKind::Seal(axis) => {
                (if axis == Axis::X { prop.seal_x } else { prop.seal_y }, anim_frame)
            }
            CryptFixtureKind::Mirror => (prop.mirror, usize::from(fixture.progress != 0)),
            CryptFixtureKind::Crystal(_) => (prop.crystal, done),
            CryptFixtureKind::Altar => (prop.altar, done),
            CryptFixtureKind::Merchant => (prop.merchant, anim_frame / 2),
            CryptFixtureKind::Ware => (prop.ware, 0),
            CryptFixtureKind::CagedChest => (prop.cage_chest, 0),
            CryptFixtureKind::Candles(_) => (prop.candles, anim_frame),
            CryptFixtureKind::Door(axis) => (if axis == Axis::X { prop.door_x } else { prop.door_y }, done),
            CryptFixtureKind::Gate(axis) => (if axis == Axis::X { prop.gate_x } else { prop.gate_y }, done),
            CryptFixtureKind::Breakable(Breakable::Urn) => (prop.urn, done),
            CryptFixtureKind::Breakable(Breakable::Barrel) => (prop.barrel, done),
            CryptFixtureKind::Breakable(Breakable::Crate) => (self.sheets.wooden_crate, done),
            CryptFixtureKind::Furniture(Furniture::Pillar) => {
                (prop.pillar, usize::from((x + 2 * y) % 3 == 0))
            }
            CryptFixtureKind::Furniture(Furniture::Tomb) => (prop.tomb, usize::from((x + y) % 3 == 0)),
            CryptFixtureKind::Furniture(Furniture::Statue) => (prop.statue, 0),
            CryptFixtureKind::Furniture(Furniture::Bookcase) => (prop.bookcase, 0),
            CryptFixtureKind::Furniture(Furniture::Throne) => (prop.throne, 0),
            CryptFixtureKind::Furniture(Furniture::Anvil) => (prop.anvil, 0),
            CryptFixtureKind::Furniture(Furniture::Mushroom) => (prop.great_mushroom, 0),
            CryptFixtureKind::Furniture(Furniture::Coffin) => (prop.coffin, 0),
            CryptFixtureKind::Trap(trap) => {
                let frame = match fixture.trap_phase(self.crypt.age, &self.rules.fixtures.trap) {
                    TrapPhase::Resting => 0,
                    TrapPhase::Warning => 1,
                    TrapPhase::Striking(_) if trap == Trap::Vent => 2 + anim_frame % 2,
                    TrapPhase::Striking(_) => 2,
                };
                (if trap == Trap::Vent { prop.vent } else { prop.spikes }, frame)
            }
            CryptFixtureKind::Shrine => {
                (prop.shrine, if fixture.progress > 0 { 1 + anim_frame % 4 } else { 0 })
            }
            CryptFixtureKind::Pedestal => (prop.pedestal, done),
            CryptFixtureKind::Cage if fixture.done => (self.sheets.cage.cage_broken, 0),
            CryptFixtureKind::Cage => (self.sheets.cage.cage, anim_frame / 2),
            CryptFixtureKind::Portal => (prop.portal, anim_frame),
            CryptFixtureKind::StairsDown => (prop.stairs_down, 0),
            CryptFixtureKind::StairsUp => (prop.stairs_up, 0),
        })
    }
}
