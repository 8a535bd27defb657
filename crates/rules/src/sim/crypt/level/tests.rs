//! What a generated level promises, over many seeds.

use std::collections::BTreeSet;

use rand::SeedableRng;
use serde_json::json;

use super::*;
use crate::content::Files;

fn levels(count: u64) -> impl Iterator<Item = (u32, Level)> {
    let themes = ThemeRules::load(&Files::built_in()).unwrap();
    (0..count).map(move |seed| {
        let (theme, rooms) = (themes.ids().nth(seed as usize % 5).unwrap(), 6 + seed as u32 % 19);
        (rooms, Level::generate(&themes, theme, rooms, &[], &mut GameRng::seed_from_u64(seed)))
    })
}

/// The floor that can be walked to, even between diagonal neighbours, without crossing `shut` tiles.
fn flood(level: &Level, from: TileAt, shut: &[TileAt]) -> BTreeSet<TileAt> {
    let (mut reached, mut stack) = (BTreeSet::from([from]), vec![from]);
    while let Some(at) = stack.pop() {
        let open =
            Area::around(at, 1).tiles().filter(|&(x, y)| level.is_floor(x, y) && !shut.contains(&(x, y)));
        stack.extend(open.filter(|&next| reached.insert(next)));
    }
    reached
}

#[test]
fn rooms_are_as_many_as_asked_and_whole() {
    for (rooms, level) in levels(190) {
        assert_eq!(level.rooms.len(), rooms as usize);
        assert!(level.size().0 <= 80 && level.size().1 <= 80);
        let shut: Vec<_> = level.doorways.iter().map(|doorway| doorway.at).collect();
        for (index, room) in level.rooms.iter().enumerate() {
            assert!([room.area.w, room.area.h].iter().all(|side| (6..=12).contains(side)));
            assert!(Area::around(room.centre, 1).tiles().all(|(x, y)| level.is_floor(x, y)));
            let floor: BTreeSet<_> = room.area.tiles().filter(|&(x, y)| level.is_floor(x, y)).collect();
            assert_eq!(flood(&level, room.centre, &shut), floor, "a room leaks, or is in pieces");
            assert!(room.free.len() >= 12 && room.free.iter().all(|at| floor.contains(at)));
            assert!(level.sconces.iter().any(|sconce| level.room_at(sconce.floor) == Some(index)));
        }
        assert_eq!(level.rooms[level.lair].area.w, 12);
        assert_eq!(level.doorways.iter().filter(|doorway| doorway.rooms[0] == level.lair).count(), 1);
    }
}

#[test]
fn the_room_graph_is_the_truth_about_the_tiles() {
    let mut loops = 0;
    for (_, level) in levels(57) {
        let floor = Area::of_size(level.size()).tiles().filter(|&(x, y)| level.is_floor(x, y));
        assert_eq!(flood(&level, level.rooms[0].centre, &[]), floor.collect());
        assert_eq!(level.rooms[0].depth, 0);
        for doorway in &level.doorways {
            let ((x, y), [near, far]) = (doorway.at, doorway.rooms);
            let (dx, dy) = if doorway.axis == Axis::X { (1, 0) } else { (0, 1) };
            assert!(!level.is_floor(x + dx, y + dy) && !level.is_floor(x - dx, y - dy));
            assert!([(x + dy, y + dx), (x - dy, y - dx)].iter().any(|&at| level.room_at(at) == Some(near)));
            assert!(level.rooms[near].depth.abs_diff(level.rooms[far].depth) <= 1);
        }
        for ends in level.doorways.chunks(2) {
            let [near, far] = ends[0].rooms.map(|room| level.rooms[room].centre);
            let others = level.doorways.iter().filter(|other| !ends.contains(other));
            let joined = flood(&level, near, &others.map(|other| other.at).collect::<Vec<_>>());
            let rooms = level.rooms.iter().filter(|room| joined.contains(&room.centre));
            assert!(joined.contains(&far) && rooms.count() == 2);
            assert_eq!(flood(&level, near, &[ends[0].at]).contains(&far), !ends[0].is_bridge);
        }
        loops += level.doorways.len() / 2 + 1 - level.rooms.len();
    }
    assert!(loops > 57, "{loops}");
}

#[test]
fn what_hangs_on_a_wall_faces_floor_and_has_its_match_at_its_foot() {
    let mut pairs = BTreeSet::new();
    for (_, level) in levels(12) {
        for overlay in &level.overlays {
            assert_eq!(level.is_floor(overlay.at.0, overlay.at.1), overlay.face.is_none());
            let Some(foot) = overlay.face.map(|face| face.before(overlay.at)) else { continue };
            assert!(level.is_floor(foot.0, foot.1));
            for pair in [("drainpipe", "puddle"), ("crack", "bricks")] {
                if *overlay.name == *pair.0 {
                    assert!(level.overlays.iter().any(|below| below.at == foot && *below.name == *pair.1));
                    pairs.insert((pair, overlay.face == Some(WallFace::Left)));
                }
            }
        }
    }
    assert_eq!(pairs.len(), 4);
}

#[test]
fn a_save_comes_back_whole_or_is_refused() {
    let (_, level) = levels(1).next().unwrap();
    let saved = serde_json::to_value(&level).unwrap();
    assert_eq!(crate::sim::reloaded(&level), level);
    for (place, wrong) in [
        ("/size/0", json!(i32::MAX)),
        ("/tiles", json!([1])),
        ("/rooms", json!([])),
        ("/rooms/0/area/w", json!(i32::MAX)),
        ("/rooms/0/centre/0", json!(-1)),
        ("/doorways/0/rooms/1", json!(99)),
        ("/sconces/0/wall/1", json!(i32::MIN)),
        ("/overlays/0/at/0", json!(999)),
    ] {
        let mut broken = saved.clone();
        *broken.pointer_mut(place).unwrap() = wrong;
        assert!(crate::content::json::from_value::<Level>(&broken).is_err(), "{place}");
    }
}
