//! Where gates and keys go. Every key lies on the near side of its gate, so every level can be finished.

use std::collections::VecDeque;

use super::level::{Doorway, Level};

/// A gate, and the room that holds its key.
pub(super) struct Lock {
    pub doorway: Doorway,
    pub key_room: usize,
}

/// Up to `most` locks on the only way to the lair, the first to be met first.
pub(super) fn plan(level: &Level, most: usize) -> Vec<Lock> {
    let bridges: Vec<_> = way_to_lair(level).into_iter().filter(|doorway| doorway.is_bridge).collect();
    let count = most.min(bridges.len());
    let mut locks: Vec<Lock> = Vec::new();
    for nth in 1..=count {
        let doorway = bridges[nth * bridges.len() / count - 1];
        let steps = steps_from(level, doorway.rooms[0], Some(doorway));
        let is_vacant = |room: &usize| *room != 0 && locks.iter().all(|lock| lock.key_room != *room);
        let rooms = (0..level.rooms.len()).filter(|&room| steps[room].is_some()).filter(is_vacant);
        // A key in a dead end is a detour; one on the way there would be picked up in passing.
        let is_dead_end =
            |room| level.doorways.iter().filter(|doorway| doorway.rooms[0] == room).count() == 1;
        let best =
            rooms.max_by_key(|&room| (is_dead_end(room), steps[room].min(Some(4)), level.rooms[room].depth));
        locks.extend(best.map(|key_room| Lock { doorway, key_room }));
    }
    locks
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
pub(super) fn steps_from(level: &Level, start: usize, shut: Option<Doorway>) -> Vec<Option<u32>> {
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
