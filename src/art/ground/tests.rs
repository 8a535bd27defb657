//! Tiles join, move only where they should and are built once; bad data is named.

use std::collections::HashSet;

use super::*;
use crate::embedded;
use crate::raster::transitions::diamond_to_square;
use crate::raster::{Bitmap, Color};
use crate::testing;
use Terrain::*;

/// Paints the tiles under a frame whose top-left is the top corner of tile 0, 0.
fn paint(
    ground: &TerrainTiles,
    size: (u32, u32),
    frame: u32,
    terrain: impl Fn(i32, i32) -> Terrain,
) -> Bitmap {
    let mut composed = std::collections::HashMap::new();
    Bitmap::from_fn(size.0, size.1, |x, y| {
        let (right, down) = (2 * x as i32 + 1, 4 * y as i32 + 2);
        let (tile_x, tile_y) = ((down + right).div_euclid(128), (down - right).div_euclid(128));
        let (left, top) = ((tile_x - tile_y - 1) * 32, (tile_x + tile_y) * 16);
        let pixels = composed.entry((tile_x, tile_y)).or_insert_with(|| {
            let corners = [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(x, y)| terrain(tile_x + x, tile_y + y));
            let (left, top) = (left as u32 % PERIOD, top as u32 % PERIOD);
            TileRecipe { corners, left, top, frame }.compose(&ground.layers)
        });
        let (x, y) = (x as i32 - left, y as i32 - top);
        assert!(diamond_to_square(x as u32, y as u32, 32).is_some());
        pixels[y as usize][x as usize]
    })
}

fn built_in() -> TerrainTiles {
    TerrainTiles::load(&embedded::files(), HOME_GROUND).unwrap()
}

fn jumbled(x: i32, y: i32) -> Terrain {
    Terrain::ALL[((x * 7919 + y * 104_729) as u32).wrapping_pow(3) as usize / 64 % 6]
}

#[test]
fn one_terrain_shows_its_texture_unbroken() {
    let ground = built_in();
    for layer in &ground.layers {
        let picture = paint(&ground, (300, 280), 3, |_, _| layer.terrain);
        for (x, y) in (0..300).flat_map(|x| (0..280).map(move |y| (x, y))) {
            assert_eq!(picture.get(x as i32, y as i32), Some(layer.texture.row(y, 3)(x)));
        }
    }
}

#[test]
fn colours_change_no_more_between_tiles_than_within_them() {
    let picture = paint(&built_in(), (768, 512), 2, jumbled);
    let tile_of = |x: i32, y: i32| [2 * x + 1, -2 * x - 1].map(|right| (4 * y + 2 + right).div_euclid(128));
    let channels = |x, y| picture.get(x, y).map(Color::channels).unwrap();
    // The total change and the count of pairs: within a tile, then across a seam.
    let mut changes = [(0.0, 0.0); 2];
    for (x, y) in (0..768).flat_map(|x| (0..511).map(move |y| (x, y))) {
        let (total, count) = &mut changes[usize::from(tile_of(x, y) != tile_of(x, y + 1))];
        let pairs = channels(x, y).into_iter().zip(channels(x, y + 1));
        *total += pairs.map(|(above, below)| f64::from(above.abs_diff(below))).sum::<f64>();
        *count += 1.0;
    }
    let [within, across] = changes.map(|(total, count)| total / count);
    assert!(across < within * 1.1, "{across} across seams, {within} within tiles");
}

#[test]
fn every_corner_shows_its_own_terrain() {
    let ground = built_in();
    let picture = paint(&ground, (512, 512), 0, jumbled);
    for (x, y) in (8..14).flat_map(|x| (1..8).map(move |y| (x, y))) {
        let (screen_x, screen_y) = ((x - y) * 32, (x + y) * 16);
        let layer = ground.layers.iter().find(|layer| layer.terrain == jumbled(x, y)).unwrap();
        let expected = layer.texture.row(screen_y as u32, 0)(screen_x as u32);
        assert_eq!(picture.get(screen_x, screen_y), Some(expected), "corner {x},{y}");
    }
}

#[test]
fn tiles_are_shared_by_period_and_only_water_moves() {
    let (mut ground, mut atlas) = (built_in(), Atlas::new());
    let frames = ground.frames;
    let mut distinct = |corners| {
        let places = (0..20).flat_map(|frame| (-9..9).flat_map(move |x| (-9..9).map(move |y| (x, y, frame))));
        places
            .map(|(x, y, frame)| ground.tile(&mut atlas, corners, x, y, frame))
            .collect::<HashSet<_>>()
            .len() as u32
    };
    assert_eq!(distinct([Sand, Dirt, Grass, Heath]), PLACES);
    assert_eq!(distinct([Grass, Grass, Grass, Water]), PLACES * frames);
    let far = ground.tile(&mut atlas, [Deep; 4], i32::MAX, i32::MIN, u32::MAX);
    assert_eq!(atlas.tile_name(far), "terrain [deep, deep, deep, deep]");
}

#[test]
fn bad_data_is_named() {
    let good = String::from_utf8(embedded::files().bytes("data/terrain.json").unwrap().into_owned()).unwrap();
    for (right, wrong, file, cause) in [
        ("\"frames\": 8", "\"frames\": 0", "terrain.json", "frames: 0 is not between"),
        ("\"frames\": 8", "\"frames\": 7", "deep.png", "each of its 7 frames"),
        ("\"frames\": 8", "\"frames\": 2", "deep.png", "powers of two up to 256"),
        (
            "\"terrain\": \"heath\"",
            "\"terrain\": \"grass\"",
            "terrain.json",
            "grass must have one layer, but has 2",
        ),
        ("\"roughness\": 0", "\"roughness\": 9", "terrain.json", "layers[1].edge.roughness: 9"),
        ("\"roughness\"", "\"rough\"", "terrain.json", "unknown field `rough`"),
        ("\"tint\": \"#", "\"tint\": \"#é", "terrain.json", "is not a colour and opacity"),
        ("grass.png", "lawn.png", "lawn.png", "no such file"),
    ] {
        let files = testing::modded(&[("data/terrain.json", good.replacen(right, wrong, 1).as_bytes())]);
        let error = TerrainTiles::load(&files, HOME_GROUND).err().unwrap();
        assert!(error.file.ends_with(file) && error.cause.contains(cause), "{error}");
    }
}

#[test]
fn a_long_walk_reuses_the_room_of_old_tiles_and_spares_those_in_view() {
    let (mut ground, mut atlas) = (built_in(), Atlas::new());
    for step in 0..120 {
        let corners =
            |x, y| [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(right, down)| jumbled(x + right, y + down));
        let in_view = || (step..step + 5).flat_map(|x| (0..5).map(move |y| (x, y)));
        let ids: Vec<_> =
            in_view().map(|(x, y)| ground.tile(&mut atlas, corners(x, y), x, y, step as u32)).collect();
        for ((x, y), id) in in_view().zip(ids) {
            assert_eq!(atlas.tile_name(id), format!("terrain {:?}", corners(x, y)).to_lowercase());
        }
    }
    assert_eq!(ground.cached.len(), CAPACITY);
}
