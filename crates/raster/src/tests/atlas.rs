//! Pictures can be replaced and removed, and a stale id never shows another picture.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::*;

const SIZE: (u32, u32) = (70, 40);
const RED: Color = Color::rgb(200, 0, 0);
const BLUE: Color = Color::rgb(0, 0, 200);

fn square(color: Color) -> Sprite {
    Sprite::from_fn((20, 20), (0, 0), |_, _| color.with_alpha(255))
}

/// The colour at 5, 5, which every SIMD level and a trace must agree on.
fn shown(list: &DrawList, atlas: &Atlas) -> Color {
    let traced = trace(list, atlas, SIZE, 5, 5).unwrap().color;
    for level in SimdLevel::available() {
        let mut frame = Bitmap::new(SIZE.0, SIZE.1);
        Renderer::new(level, 1).unwrap().render(list, atlas, &mut frame);
        assert_eq!(frame.get(5, 5), Some(traced), "{level}");
    }
    traced
}

/// Takes one kind of picture through its life. `stale` is what shows over white once it has been removed.
fn check_life<Id: AtlasId>(
    picture: impl Fn(Color) -> Id::Picture,
    add: impl Fn(&mut Atlas, Id::Picture) -> Id,
    record: impl Fn(&mut DrawList, Id),
    stale: Color,
) {
    let (mut atlas, mut list) = (Atlas::new(), DrawList::new());
    let id = add(&mut atlas, picture(RED));
    list.fill(Rect::of_size(SIZE), Color::WHITE);
    record(&mut list, id);
    let first = shown(&list, &atlas);
    assert!(atlas.contains(id) && first != stale);

    let old = atlas.replace(id, picture(BLUE)).ok().unwrap();
    assert!(![first, stale].contains(&shown(&list, &atlas)));
    assert!(atlas.replace(id, old).is_ok());
    assert_eq!(shown(&list, &atlas), first);

    assert!(atlas.remove(id).is_ok());
    let successor = add(&mut atlas, picture(BLUE));
    assert_eq!(shown(&list, &atlas), stale);
    assert_eq!(shown(&list, &Atlas::new()), stale);
    assert_eq!(atlas.remove(id).err(), Some(AtlasError::Stale));
    assert_eq!(atlas.replace(id, picture(RED)).err(), Some(AtlasError::Stale));
    assert!(!atlas.contains(id) && atlas.contains(successor));
}

#[test]
fn a_sprite_is_replaced_and_removed() {
    let add = |atlas: &mut Atlas, sprite| atlas.add_sprite("square", sprite);
    check_life(square, add, |list, id| list.sprite(id, 0, 0), Color::WHITE);
    check_life(square, add, |list, id| list.sprite_with(id, 0, 0, Paint::new().scale(150)), Color::WHITE);
    check_life(
        square,
        add,
        |list, id| list.lit_sprite(id, 0, 0, Paint::new(), [Color::WHITE; 2]),
        Color::WHITE,
    );
}

#[test]
fn a_sprite_set_is_replaced_and_removed() {
    let set = |color| SpriteSet::new("squares", 2, move || vec![square(Color::BLACK), square(color)]);
    check_life(set, Atlas::add_sprite_set, |list, id| list.sprite(id.sprite(1), 0, 0), Color::WHITE);
}

#[test]
fn a_glyph_is_replaced_and_removed() {
    let glyph = |color: Color| Glyph::from_fn((9, 9), (0, 0), |_, _| Some(color.channels()[0]));
    let add = |atlas: &mut Atlas, glyph| atlas.add_glyph("block", glyph);
    check_life(glyph, add, |list, id| list.glyph(id, 0, 0, RED), Color::WHITE);
}

#[test]
fn a_tile_is_replaced_and_removed() {
    let add = |atlas: &mut Atlas, tile| atlas.add_tile("plain", tile);
    let record = |list: &mut DrawList, id| list.ground(0, 0, SIZE, |_, _| id);
    check_life(|color| Tile::from_fn(|_, _| color), add, record, Color::BLACK);
}

#[test]
fn a_block_map_is_replaced_and_removed() {
    let map = |color| {
        let mut map = BlockMap::new(1, 1);
        map.set_color(0, 0, Some(color));
        map.set_corner(0, 0, 255, Color::BLACK);
        map
    };
    check_life(
        map,
        Atlas::add_block_map,
        |list, id| list.blocks(id, BlockView::new((0, 0), 9)),
        Color::WHITE,
    );
}

#[test]
#[should_panic = "the block map has been removed"]
fn changing_a_removed_block_map_panics() {
    let mut atlas = Atlas::new();
    let id = atlas.add_block_map(BlockMap::new(1, 1));
    atlas.remove(id).unwrap();
    atlas.block_map_mut(id);
}

#[test]
#[should_panic = "another block map"]
fn a_face_that_the_map_lacks_is_refused() {
    let face = BlockMap::new(1, 1).add_face("stone", |_, _| Some(RED));
    BlockMap::new(1, 1).set_face(0, 0, face);
}

#[test]
fn clearing_tiles_leaves_their_ids_stale_for_good() {
    let mut atlas = Atlas::new();
    let add = |atlas: &mut Atlas, name| atlas.add_tile(name, Tile::from_fn(|_, _| RED));
    let old = ["a", "b"].map(|name| add(&mut atlas, name));
    atlas.clear_tiles();
    let new = ["c", "d"].map(|name| add(&mut atlas, name));
    assert_eq!([old, new].map(|ids| ids.map(|id| atlas.tile_name(id))), [["", ""], ["c", "d"]]);
}

#[test]
fn a_set_loads_when_it_is_drawn_and_again_after_it_is_unloaded() {
    let (loads, mut atlas, mut list) = (Arc::new(AtomicUsize::new(0)), Atlas::new(), DrawList::new());
    let counter = loads.clone();
    let set = atlas.add_sprite_set(SpriteSet::new("walk", 2, move || {
        counter.fetch_add(1, Ordering::Relaxed);
        vec![square(BLUE), square(BLUE), square(RED)]
    }));
    list.sprite(set.sprite(2), 0, 0);
    for before in [0, 1] {
        assert_eq!(loads.load(Ordering::Relaxed), before);
        assert_eq!(shown(&list, &atlas), RED);
        assert_eq!(atlas.sprite_name(set.sprite(2)), "walk facing 1 frame 0");
        atlas.unload_sprite_set(set);
    }
    assert_eq!(loads.load(Ordering::Relaxed), 2);
}

#[test]
fn a_set_owns_its_sprites_and_has_none_past_its_end() {
    let mut atlas = Atlas::new();
    let [set, _next] =
        [RED, BLUE].map(|color| atlas.add_sprite_set(SpriteSet::new("", 0, move || vec![square(color)])));
    assert_eq!(atlas.remove(set.sprite(0)).err(), Some(AtlasError::InSet));
    for index in [1, SpriteSet::MAX_SPRITES as usize, usize::MAX] {
        assert!(!atlas.contains(set.sprite(index)) && atlas.sprite(set.sprite(index)).bounds().is_empty());
    }
}
