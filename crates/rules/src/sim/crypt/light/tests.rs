//! The six steps by worked example, and the shortcuts against a full rebuild.

use rand::{RngExt, SeedableRng};

use super::*;
use crate::content::units::TILE;
use crate::sim::GameRng;
use crate::sim::crypt::level::{Area, centre_of};

fn lit(rows: &[&str], ambient: Rgb, lights: &[Light]) -> LightMap {
    let size = (rows[0].len() as i32, rows.len() as i32);
    let mut map = LightMap::new(size, |x, y| rows[y as usize].as_bytes()[x as usize] == b'#', ambient);
    map.update(lights);
    map
}

fn red(at: TileAt, red: u8, radius: u8) -> Light {
    Light { at: centre_of(at), color: [red, 0, 0], radius }
}

#[test]
fn each_step_gives_the_numbers_worked_by_hand() {
    let map = lit(&["......"], [10, 0, 7], &[red((0, 0), 240, 1)]);
    let at = |x| map.grid.index((x, 0));
    let reds = |blend: usize, x| map.blended[blend][at(x)].map(|corner| corner[0]);
    let row = |spreads: usize| [0, 1, 2, 3, 4].map(|x| map.flat[spreads][at(x)][0]);
    assert_eq!(row(0), [240, 135, 0, 0, 0]);
    assert_eq!(row(1), [240, 135, 67, 0, 0]);
    assert_eq!(row(2), [240, 135, 67, 33, 0]);
    assert_eq!(reds(0, 0), [240, 240, 205, 240]);
    assert_eq!(reds(0, 1), [170, 135, 112, 135]);
    assert_eq!(reds(1, 1)[0], (170 + (135 + 112) / 2 + (240 + 205) / 2) / 3);
    assert_eq!(map.tile(5, 0), [10, 0, 7]);
}

#[test]
fn lights_add_up_to_the_maximum() {
    let cast = |count| lit(&["."], [0; 3], &vec![red((0, 0), 100, 3); count]).tile(0, 0);
    assert_eq!([1, 2, 3, 900].map(cast), [[100, 0, 0], [200, 0, 0], [255, 0, 0], [255, 0, 0]]);
}

#[test]
fn a_wall_is_lit_but_lets_nothing_through_even_where_it_runs_aslant() {
    for rows in [["..#..", "..#..", "..#..", "..#.."], ["...#.", "..#..", ".#...", "#...."]] {
        for nudge in [0, TILE / 2 - 1] {
            let light = Light { at: centre_of((1, 1)) + Point::new(nudge, nudge), ..red((1, 1), 255, 9) };
            let map = lit(&rows, [0; 3], &[light]);
            assert!(map.tile(2, 1)[0] > 100);
            for (x, y) in Area::of_size((5, 4)).tiles() {
                let is_beyond = rows[y as usize][..x as usize].contains('#');
                assert!(!is_beyond || map.tile(x, y) == [0; 3], "{x}, {y} of {rows:?}");
            }
        }
    }
}

#[test]
fn a_door_stops_sight_and_light_while_it_is_shut() {
    let lights = [red((0, 0), 255, 6)];
    let mut map = lit(&["....."], [0; 3], &lights);
    for is_shut in [true, false] {
        map.set_wall(2, 0, is_shut);
        map.update(&lights);
        assert_eq!((map.line_is_clear((0, 0), (4, 0)), map.tile(3, 0)[0] > 0), (!is_shut, !is_shut));
        assert!(map.line_is_clear((0, 0), (2, 0)));
    }
}

#[test]
fn a_light_that_walks_past_a_pillar_glides() {
    let rows = ["..........", "..........", "....#.....", "..........", "..........", ".........."];
    let at = |step: i32| {
        let at = Point::new(TILE + step * TILE / 32, TILE * 3 / 2);
        lit(&rows, [0; 3], &[Light { at, color: [255, 0, 0], radius: 6 }])
    };
    for step in 0..7 * 32 {
        let (before, after) = (at(step), at(step + 1));
        let jumps =
            Area::of_size((10, 6)).tiles().map(|(x, y)| before.tile(x, y)[0].abs_diff(after.tile(x, y)[0]));
        assert!((1..=24).contains(&jumps.max().unwrap()), "at step {step}");
    }
}

#[test]
fn updating_what_changed_equals_a_full_rebuild() {
    for seed in 0..8 {
        let rng = &mut GameRng::seed_from_u64(seed);
        let size = (rng.random_range(58..70), rng.random_range(6..14));
        let mut walls: Vec<bool> = (0..size.0 * size.1).map(|_| rng.random_bool(0.2)).collect();
        let fresh = |walls: &[bool]| LightMap::new(size, |x, y| walls[(y * size.0 + x) as usize], [9, 20, 3]);
        let (mut map, mut lights) = (fresh(&walls), Vec::<Light>::new());
        for tick in 0..80 {
            let (x, y) = (rng.random_range(0..size.0), rng.random_range(0..size.1));
            let (place, color) = (rng.random_range(0..=lights.len()), rng.random());
            match rng.random_range(0..8) {
                0..=2 => lights.insert(place, Light { color, ..red((x, y), 0, rng.random_range(0..8)) }),
                3 if place < lights.len() => drop(lights.remove(place)),
                4 if place < lights.len() => lights[place].color = color,
                5 if place < lights.len() => lights.push(lights[place]),
                _ => {
                    walls[(y * size.0 + x) as usize] ^= true;
                    map.set_wall(x, y, walls[(y * size.0 + x) as usize]);
                }
            }
            for light in lights.iter_mut().step_by(3) {
                light.at += Point::new(rng.random_range(-900..900), rng.random_range(-900..900));
            }
            map.update(&lights);
            let mut rebuilt = fresh(&walls);
            rebuilt.update(&lights);
            assert!(map.flat == rebuilt.flat && map.blended == rebuilt.blended, "seed {seed}, tick {tick}");
        }
    }
}
