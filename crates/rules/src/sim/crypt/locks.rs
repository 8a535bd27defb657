//! Where gates and keys go. Every key lies on the near side of its gate, so every level can be finished.

use std::collections::VecDeque;

use super::level::{Doorway, Level};

const MAX_GATES: usize = 3;

/// A gate, and the rooms that hold its keys.
pub(super) struct Lock {
    pub doorway: Doorway,
    pub key_rooms: Vec<usize>,
}

/// Gates on the only way to the lair, the first to be met first. Each takes a key. If the way has too few
/// narrows for all `keys`, the last gate takes those left over, so that a quest is as long on any level.
pub(super) fn plan(level: &Level, keys: usize) -> Vec<Lock> {
    let way = way_to_lair(level);
    let bridges: Vec<_> = way.iter().filter(|doorway| doorway.is_bridge).collect();
    let count = keys.min(bridges.len()).min(MAX_GATES);
    // A key on the way would be picked up in passing, so each lies as far from it and from the others as can be.
    let mut trodden: Vec<_> = way.iter().map(|doorway| doorway.rooms[0]).collect();
    let mut lock = |nth: usize| {
        let doorway = *bridges[nth * bridges.len() / count - 1];
        let near_side = steps_from(level, doorway.rooms[0], Some(doorway));
        let hide_key = |_| {
            let room = remotest(level, &trodden, |room| near_side[room].is_some())?;
            trodden.push(room);
            Some(room)
        };
        let mut key_rooms: Vec<_> =
            (0..if nth == count { keys + 1 - count } else { 1 }).filter_map(hide_key).collect();
        key_rooms.sort_by_key(|&room| level.rooms[room].depth);
        Lock { doorway, key_rooms }
    };
    (1..=count).map(&mut lock).filter(|lock| !lock.key_rooms.is_empty()).collect()
}

/// Of the plain rooms that `is_allowed`, the one that is furthest from all of `others`.
pub(super) fn remotest(level: &Level, others: &[usize], is_allowed: impl Fn(usize) -> bool) -> Option<usize> {
    let steps: Vec<_> = others.iter().map(|&room| steps_from(level, room, None)).collect();
    let rooms = (0..level.rooms.len())
        .filter(|&room| !others.contains(&room) && level.rooms[room].design.is_none() && is_allowed(room));
    rooms.max_by_key(|&room| steps.iter().map(|steps| steps[room]).min())
}

/// The doorway by which each room on a shortest way from the entrance to the lair is left.
fn way_to_lair(level: &Level) -> Vec<Doorway> {
    let into = |room: usize| {
        let leads_in = |doorway: &&Doorway| {
            doorway.rooms[1] == room && level.rooms[doorway.rooms[0]].depth < level.rooms[room].depth
        };
        level.doorways.iter().find(leads_in).copied()
    };
    let mut way: Vec<_> = std::iter::successors(into(level.lair), |doorway| into(doorway.rooms[0])).collect();
    way.reverse();
    way
}

/// The fewest corridors from `start` to each room, without going through `shut`.
fn steps_from(level: &Level, start: usize, shut: Option<Doorway>) -> Vec<Option<u32>> {
    let mut steps = vec![None; level.rooms.len()];
    let mut queue = VecDeque::from([(start, 0)]);
    while let Some((room, count)) = queue.pop_front() {
        if steps[room].is_none() {
            steps[room] = Some(count);
            let exits =
                level.doorways.iter().filter(|&&doorway| doorway.rooms[0] == room && Some(doorway) != shut);
            queue.extend(exits.map(|doorway| (doorway.rooms[1], count + 1)));
        }
    }
    steps
}
