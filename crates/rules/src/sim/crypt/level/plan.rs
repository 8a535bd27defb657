//! Lays out rooms and corridors. Rooms bud from one another, starting at the lair, so all are joined; then
//! some that happen to face each other are joined again, to make loops.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};

use super::{Area, Axis, Doorway, Level, Room, TileAt};
use crate::content::Id;
use crate::content::room::{RoomDesign, RoomRole};
use crate::content::theme::{RoomShape, Theme};
use crate::content::units::UpTo;
use crate::sim::rng::{GameRng, happens, pick};

/// Where floor may lie. With a wall around it, that makes 80 tiles a side.
const SITE: Area = Area { x: 1, y: 1, w: 78, h: 78 };
/// The tiles between two joined rooms, both doorways included.
const GAP: RangeInclusive<i32> = 4..=6;
const LOOP_GAP: RangeInclusive<i32> = 3..=9;
/// With this much rock between rooms, the tall walls of one hide no floor of the next.
const ROCK: i32 = 3;
const TRIES_FOR_A_ROOM: i32 = 300;
/// For this many tries a room may be a designed one, and for this many it buds from the end of the longest way.
const TRIES_FOR_A_DESIGN: i32 = 120;
const TRIES_AT_THE_END: i32 = 25;
/// In percent: how many rooms lengthen the way to the lair, rather than branch from it.
const LENGTHENS: UpTo<100> = UpTo(65);
/// The lair's place in a plan.
const LAIR: usize = 0;

#[derive(Clone, Copy)]
struct PlannedRoom {
    area: Area,
    shape: RoomShape,
    /// The corner that an ell lacks: whether it is at the greatest x, and at the greatest y.
    notch: (bool, bool),
    /// Its place in the list of designs.
    design: Option<usize>,
    /// Only one corridor may lead to it.
    is_dead_end: bool,
    /// The corridors between it and the lair, as the rooms budded.
    steps: u32,
}

struct Corridor {
    rooms: [usize; 2],
    doorways: [TileAt; 2],
    axis: Axis,
    /// The floor between the doorways.
    body: Area,
}

pub(super) struct LevelPlan {
    chambers: Vec<PlannedRoom>,
    corridors: Vec<Corridor>,
}

impl PlannedRoom {
    fn new(area: Area, theme: &Theme, rng: &mut GameRng) -> Self {
        let shape = pick(theme.shapes.iter().map(|(&shape, &weight)| (shape, weight)), rng);
        Self {
            area,
            shape: shape.unwrap_or(RoomShape::Hall),
            notch: rng.random(),
            design: None,
            is_dead_end: false,
            steps: 0,
        }
    }

    fn built_to(self, design: Option<(usize, &RoomDesign)>) -> Self {
        let Some((index, design)) = design else { return self };
        Self {
            shape: RoomShape::Hall,
            design: Some(index),
            is_dead_end: design.role == RoomRole::Secret,
            ..self
        }
    }

    fn has_floor(self, at: TileAt) -> bool {
        let (Area { w, h, .. }, x, y) = (self.area, at.0 - self.area.x, at.1 - self.area.y);
        // How far in it lies from the nearer edge, on each axis.
        let (in_x, in_y, side) = (x.min(w - 1 - x), y.min(h - 1 - y), w.min(h));
        let is_pier = |along: i32, length: i32| along % 4 == 3 && along < length - 2;
        let is_cut = match self.shape {
            RoomShape::Hall => false,
            RoomShape::Cross => in_x.max(in_y) < side / 4,
            RoomShape::Round => in_x + in_y < side / 4,
            RoomShape::Ell => {
                (x > w / 2, y > h / 2) == self.notch && in_x < (w - 3) / 2 && in_y < (h - 3) / 2
            }
            RoomShape::Bays => (y == 0 && is_pier(x, w)) || (x == 0 && is_pier(y, h)),
        };
        self.area.contains(at) && !is_cut
    }
}

/// Swaps x and y for [`Axis::X`], so that one piece of code lays corridors both ways.
fn turned(axis: Axis, Area { x, y, w, h }: Area) -> Area {
    if axis == Axis::X { Area { x: y, y: x, w: h, h: w } } else { Area { x, y, w, h } }
}

impl LevelPlan {
    pub fn new(theme: &Theme, rooms: usize, designs: &[(&Id, &RoomDesign)], rng: &mut GameRng) -> Self {
        let designs = || designs.iter().map(|(_, design)| *design).enumerate();
        let is_lair = |(_, design): &(usize, &RoomDesign)| design.role == RoomRole::Lair;
        // A crowded plan may wall itself in. Few do, so starting again ends soon.
        loop {
            let (x, y) = (rng.random_range(20..48), rng.random_range(20..48));
            let lair =
                PlannedRoom::new(Area { x, y, w: 12, h: 12 }, theme, rng).built_to(designs().find(is_lair));
            let mut plan = Self { chambers: vec![lair], corridors: Vec::new() };
            // The first room is a plain one, so that there is always one to be the way in.
            let mut wanted: Vec<_> = designs().filter(|design| !is_lair(design)).map(Some).collect();
            wanted.resize(rooms - 2, None);
            wanted.shuffle(rng);
            let mut add = |design: Option<_>| {
                let lengthens = happens(LENGTHENS, rng)
                    && design.is_none_or(|(_, design): (_, &RoomDesign)| design.role != RoomRole::Secret);
                (0..TRIES_FOR_A_ROOM).any(|tries| {
                    let design = design.filter(|_| tries < TRIES_FOR_A_DESIGN);
                    plan.try_add_room(theme, design, lengthens && tries < TRIES_AT_THE_END, tries, rng)
                })
            };
            if add(None) && wanted.into_iter().all(add) {
                plan.close_loops(theme, rng);
                return plan;
            }
        }
    }

    /// Tries one new room beside an old one. The more `tries` have failed, the smaller it is.
    fn try_add_room(
        &mut self,
        theme: &Theme,
        design: Option<(usize, &RoomDesign)>,
        at_the_end: bool,
        tries: i32,
        rng: &mut GameRng,
    ) -> bool {
        let count = self.chambers.len();
        let parents: Vec<_> = (1..count).filter(|&room| !self.chambers[room].is_dead_end).collect();
        let parent = if at_the_end {
            parents.iter().max_by_key(|&&room| self.chambers[room].steps)
        } else {
            parents.choose(rng)
        };
        let parent = parent.copied().unwrap_or(LAIR);
        let (from, longest) = (self.chambers[parent].area, (11 - tries / 40).max(6));
        let mut side = || rng.random_range(6..=longest).max(rng.random_range(6..=longest));
        let (w, h) =
            design.map_or_else(|| (side(), side()), |(_, design)| (design.size().0 + 2, design.size().1 + 2));
        let gap = rng.random_range(GAP);
        let mut beside = |start: i32, old: i32, new: i32| start + (old - new) / 2 + rng.random_range(-3..=3);
        let (x, y) = (beside(from.x, from.w, w), beside(from.y, from.h, h));
        let (x, y) = match rng.random_range(0..4) {
            0 => (from.x + from.w + gap, y),
            1 => (from.x - gap - w, y),
            2 => (x, from.y + from.h + gap),
            _ => (x, from.y - gap - h),
        };
        let area = Area { x, y, w, h };
        if !SITE.contains((x, y))
            || !SITE.contains((x + w - 1, y + h - 1))
            || self.chambers.iter().any(|other| other.area.overlaps(area.grown(ROCK)))
            || self.corridors.iter().any(|other| other.body.overlaps(area.grown(2)))
        {
            return false;
        }
        let steps = self.chambers[parent].steps + 1;
        self.chambers.push(PlannedRoom { steps, ..PlannedRoom::new(area, theme, rng).built_to(design) });
        let is_joined = self.join([parent, count], GAP, theme, rng);
        self.chambers.truncate(count + usize::from(is_joined));
        is_joined
    }

    fn close_loops(&mut self, theme: &Theme, rng: &mut GameRng) {
        let count = self.chambers.len();
        let wanted = self.corridors.len() + (count * theme.loops.0 as usize).div_ceil(100);
        let mut pairs: Vec<_> =
            (1..count).flat_map(|last| (1..last).map(move |first| [first, last])).collect();
        pairs.shuffle(rng);
        for pair in pairs {
            let is_new = |corridor: &Corridor| !pair.iter().all(|room| corridor.rooms.contains(room));
            // A loop between rooms that are far apart would be a short cut past most of the level.
            let [one, other] = pair.map(|room| self.chambers[room]);
            let may_join = !one.is_dead_end && !other.is_dead_end && one.steps.abs_diff(other.steps) <= 3;
            if may_join && self.corridors.len() < wanted && self.corridors.iter().all(is_new) {
                self.join(pair, LOOP_GAP, theme, rng);
            }
        }
    }

    /// Lays a straight corridor between two rooms, if they face each other and nothing is in the way.
    fn join(
        &mut self,
        [one, other]: [usize; 2],
        gap: RangeInclusive<i32>,
        theme: &Theme,
        rng: &mut GameRng,
    ) -> bool {
        let width = if happens(theme.wide_corridors, rng) { 3 } else { 2 };
        let ways =
            [Axis::X, Axis::Y].into_iter().flat_map(|axis| [(axis, [one, other]), (axis, [other, one])]);
        let corridors: Vec<_> = ways
            .flat_map(|(axis, rooms)| self.corridors_between(rooms, axis, width, gap.clone()))
            .filter(|corridor| self.has_space_for(corridor))
            .collect();
        let chosen = rng.random_range(0..corridors.len().max(1));
        corridors.into_iter().nth(chosen).map(|corridor| self.corridors.push(corridor)).is_some()
    }

    /// Every corridor from the first room to the second, which lies further along the way it runs.
    fn corridors_between(
        &self,
        rooms: [usize; 2],
        axis: Axis,
        width: i32,
        gap: RangeInclusive<i32>,
    ) -> impl Iterator<Item = Corridor> {
        let chambers = rooms.map(|room| self.chambers[room]);
        let [from, to] = chambers.map(|chamber| turned(axis, chamber.area));
        let (start, end) = (from.x + from.w, to.x - 1);
        let at = move |x, y| if axis == Axis::X { (y, x) } else { (x, y) };
        // A doorway opens on a straight stretch of wall, never in a corner.
        let opens = move |end: usize, x, y| (y - 1..=y + 1).all(|y| chambers[end].has_floor(at(x, y)));
        let fits = gap.contains(&(end - start + 1));
        (from.y..from.y + from.h)
            .filter(move |&y| fits && opens(0, start - 1, y) && opens(1, end + 1, y))
            .map(move |y| Corridor {
                rooms,
                doorways: [at(start, y), at(end, y)],
                axis,
                body: turned(axis, Area { x: start + 1, y: y - 1, w: end - start - 1, h: width }),
            })
    }

    fn has_space_for(&self, corridor: &Corridor) -> bool {
        let reach = corridor.body.grown(2);
        let mut others = self.chambers.iter().enumerate().filter(|(room, _)| !corridor.rooms.contains(room));
        others.all(|(_, other)| !other.area.overlaps(reach))
            && self.corridors.iter().all(|other| !other.body.overlaps(reach))
    }

    /// The fewest corridors from one room to each, leaving out one corridor if asked.
    fn distances(&self, from: usize, without: Option<usize>) -> Vec<Option<u32>> {
        let mut distances = vec![None; self.chambers.len()];
        let mut queue = VecDeque::from([(from, 0)]);
        while let Some((room, distance)) = queue.pop_front() {
            if distances[room].is_none() {
                distances[room] = Some(distance);
                for (index, Corridor { rooms, .. }) in self.corridors.iter().enumerate() {
                    if Some(index) != without && rooms.contains(&room) {
                        queue.push_back((rooms[0] + rooms[1] - room, distance + 1));
                    }
                }
            }
        }
        distances
    }

    /// Makes the plain room furthest from the lair room 0, and returns the lair's new number.
    fn put_entrance_first(&mut self) -> usize {
        let from_lair = self.distances(LAIR, None);
        let plain = (1..self.chambers.len()).filter(|&room| self.chambers[room].design.is_none());
        let entrance = plain.max_by_key(|&room| from_lair[room]).unwrap_or(LAIR);
        self.chambers.swap(LAIR, entrance);
        for room in self.corridors.iter_mut().flat_map(|corridor| &mut corridor.rooms) {
            if *room == LAIR || *room == entrance {
                *room = LAIR + entrance - *room;
            }
        }
        entrance
    }

    /// Moves the plan up against the corner, and returns the size that holds it and its walls.
    fn crop(&mut self) -> (i32, i32) {
        let areas = || self.chambers.iter().map(|chamber| chamber.area.grown(1));
        let (left, top) = areas().fold((i32::MAX, i32::MAX), |(x, y), area| (x.min(area.x), y.min(area.y)));
        let (right, bottom) =
            areas().fold((0, 0), |(x, y), area| (x.max(area.x + area.w), y.max(area.y + area.h)));
        let shift = |x: &mut i32, y: &mut i32| (*x, *y) = (*x - left, *y - top);
        self.chambers.iter_mut().for_each(|PlannedRoom { area, .. }| shift(&mut area.x, &mut area.y));
        for Corridor { body, doorways, .. } in &mut self.corridors {
            shift(&mut body.x, &mut body.y);
            doorways.iter_mut().for_each(|(x, y)| shift(x, y));
        }
        (right - left, bottom - top)
    }

    pub fn carve(mut self, theme: &Id, designs: &[(&Id, &RoomDesign)], rng: &mut GameRng) -> Level {
        let (lair, size) = (self.put_entrance_first(), self.crop());
        let mut level = Level { lair, ..Level::bare(theme, size, |_, _| false) };
        let mut dig = |(x, y): TileAt| level.tiles[(y * size.0 + x) as usize].is_floor = true;
        for (index, corridor) in self.corridors.iter().enumerate() {
            let &Corridor { rooms: [from, to], doorways, axis, body } = corridor;
            body.tiles().chain(doorways).for_each(&mut dig);
            let is_bridge = self.distances(from, Some(index))[to].is_none();
            let ends = doorways.into_iter().zip([[from, to], [to, from]]);
            level.doorways.extend(ends.map(|(at, rooms)| Doorway { at, axis, rooms, is_bridge }));
        }
        for (chamber, depth) in self.chambers.iter().zip(self.distances(0, None)) {
            let area = chamber.area;
            let centre = (area.x + area.w / 2, area.y + area.h / 2);
            let design = chamber.design.map(|index| designs[index]);
            let signs = design.into_iter().flat_map(|(_, design)| design.signs());
            let walls = Vec::from_iter(
                signs.filter(|(_, sign)| *sign == '#').map(|((x, y), _)| (centre.0 + x, centre.1 + y)),
            );
            let mut free: Vec<_> =
                area.tiles().filter(|&at| chamber.has_floor(at) && !walls.contains(&at)).collect();
            free.iter().copied().for_each(&mut dig);
            let is_by_doorway =
                |at| level.doorways.iter().any(|doorway| Area::around(doorway.at, 1).contains(at));
            free.retain(|&at| at != centre && !is_by_doorway(at));
            free.shuffle(rng);
            level.rooms.push(Room {
                area,
                centre,
                depth: depth.unwrap_or(0),
                free,
                design: design.map(|(id, _)| id.clone()),
            });
        }
        level
    }
}
