//! The bot's fortress: defences and farms in the first hall, and rooms on floors to either side of the shaft below it.

use super::Foreman;
use crate::content::mine::{Building, BuildingPart, GoalKind};
use crate::sim::mine::{Cell, MineCommand, Tool, Work};

/// A room is so many blocks across and three high, behind a door in the shaft's wall.
const WIDTH: i32 = 8;
const STOREY: i32 = 4;
const FLOORS: i32 = 5;
/// The shaft has a stockpile and a bed beside it this often.
const CAMP_EVERY: i32 = 28;

/// Buildings, each with its distance from the door. A room is known by its first.
type Furnishing = &'static [(&'static str, i32)];

const BEDROOM: Furnishing = &[("bed", 0), ("bed", 2), ("bed", 4), ("bed", 6)];
/// In the order in which they are wanted, each with the dwarves that it waits for.
const ROOMS: [(&str, usize, Furnishing); 9] = [
    ("forge", 0, &[("smelter", 0), ("forge", 2), ("stockpile", 4), ("smelter", 6)]),
    ("bedroom", 0, BEDROOM),
    ("kitchen", 5, &[("workbench", 0), ("still", 2), ("stove", 4), ("stockpile", 6)]),
    ("bedroom", 4, BEDROOM),
    ("hall", 6, &[("table", 0), ("table", 3), ("statue", 7)]),
    ("barracks", 7, &[("dummy", 0), ("dummy", 1), ("bed", 3), ("bed", 5)]),
    ("", 8, &[("grove", 0), ("grove", 2), ("farm", 4), ("farm", 6)]),
    ("bedroom", 10, BEDROOM),
    ("tomb", usize::MAX, &[("coffin", 0), ("coffin", 2), ("coffin", 4), ("statue", 7)]),
];
/// Along the first hall from the shaft, each with the raids that it waits for.
const FIRST_HALL: [(&str, i32, u16); 11] = [
    ("farm", 3, 0),
    ("farm", 5, 0),
    ("door", -3, 0),
    ("trap", -2, 0),
    ("trap", -1, 0),
    ("farm", 7, 1),
    ("ballista", -5, 1),
    ("trap", 1, 1),
    ("iron_door", -3, 3),
    ("ballista", -9, 3),
    ("ballista", -11, 5),
];

/// The place for one room.
#[derive(Clone, Copy, PartialEq, Eq)]
struct RoomSite {
    door: Cell,
    /// 1 to the right of the shaft, and -1 to the left.
    side: i32,
}

impl RoomSite {
    fn cell(self, inward: i32, up: i32) -> Cell {
        self.door.moved(self.side * (1 + inward), -up)
    }

    /// The bottom left of something `width` across.
    fn anchor(self, inward: i32, width: i32) -> Cell {
        self.cell(inward, 0).min(self.cell(inward + width - 1, 0))
    }

    /// The blocks that enclose it, the floor first.
    fn shell(self) -> impl Iterator<Item = Cell> {
        let floor = self.cell(-1, -1).span(self.cell(WIDTH - 1, -1));
        let roof = self.cell(0, 3).span(self.cell(WIDTH - 1, 3));
        floor.chain(roof).chain(self.cell(WIDTH, 0).span(self.cell(WIDTH, 2))).chain([self.cell(-1, 2)])
    }
}

impl Foreman<'_> {
    /// Whether tunnels should keep out of `cell`, as a room is or may be there.
    pub(super) fn is_reserved(&self, cell: Cell) -> bool {
        cell.x != self.foot.x
            && cell
                .is_within(self.foot.moved(-WIDTH - 4, -4), self.foot.moved(WIDTH + 2, STOREY * FLOORS + 1))
    }

    /// The first row under the rooms.
    pub(super) fn cellar(&self) -> i32 {
        self.foot.y + STOREY * FLOORS + 4
    }

    fn sites(&self) -> impl Iterator<Item = RoomSite> {
        (1..=FLOORS).flat_map(move |floor| {
            [1, -1].map(|side| RoomSite { door: self.foot.moved(side, STOREY * floor), side })
        })
    }

    fn place(&self, site: RoomSite, (id, inward): (&str, i32)) -> (Building, Cell) {
        let building = Building::named(id);
        (building, site.anchor(inward, self.mine.ground.size_of(building).0))
    }

    fn is_vacant(&self, site: RoomSite) -> bool {
        let ground = &self.mine.ground;
        let is_fit =
            |cell| !ground.is_seen(cell) || ground.at(cell).level() <= 2 && !self.mine.is_guarded(cell);
        let is_built = |&(.., furnishing): &(_, _, Furnishing)| {
            let (building, at) = self.place(site, furnishing[0]);
            self.is_planned(building, at)
        };
        !ROOMS.iter().any(is_built) && site.cell(0, 3).span(site.cell(WIDTH, 0)).all(is_fit)
    }

    pub(super) fn furnish(&self) -> Option<MineCommand> {
        self.hurry_farms()
            .or_else(|| self.furnish_first_hall())
            .or_else(|| self.furnish_rooms())
            .or_else(|| self.build_for_objective())
    }

    /// Or ladders, which are nearer to the diggers, would take every log.
    fn hurry_farms(&self) -> Option<MineCommand> {
        let farm = Work::Build(Building::named("farm"));
        let (&(at, _), _) = self.mine.orders.iter().find(|(key, order)| key.1 == farm && !order.urgent)?;
        Some(MineCommand::Mark(Tool::Urgent, at, at))
    }

    /// It orders nothing that the colony would long wait for the goods of.
    fn build_if_supplied(&self, building: Building, at: Cell) -> Option<MineCommand> {
        let is_waiting = self
            .mine
            .orders
            .iter()
            .any(|(key, order)| key.1 == Work::Build(building) && order.blocker.is_some());
        self.build(building, at).filter(|_| !is_waiting)
    }

    fn furnish_first_hall(&self) -> Option<MineCommand> {
        let mine = self.mine;
        FIRST_HALL.iter().find_map(|&(id, x, raids)| {
            let (building, at) = (Building::named(id), self.foot.moved(x, 0));
            let is_due = mine.threat.raids >= raids || self.is_asked(&GoalKind::Build(building));
            if !is_due || !mine.is_unlocked(building, self.rules) || self.is_planned(building, at) {
                return None;
            }
            let mut floor = at.below().footprint((mine.ground.size_of(building).0, 1));
            self.excavate(at.moved(0, -1), self.foot)
                .or_else(|| floor.find_map(|cell| self.build(Building::WALL, cell)))
                .or_else(|| self.build_if_supplied(building, at))
        })
    }

    fn furnish_rooms(&self) -> Option<MineCommand> {
        let (mine, mut taken, mut is_opening) = (self.mine, Vec::new(), false);
        let is_asked =
            |kind: &str| self.aims().any(|(aim, _)| matches!(aim, GoalKind::Room(id) if **id == *kind));
        let mut rooms = ROOMS;
        rooms.sort_by_key(|room| !(room.0 == "forge" || is_asked(room.0)));
        for (kind, dwarves, furnishing) in rooms {
            let holds_it = |site: &RoomSite| {
                let (building, at) = self.place(*site, furnishing[0]);
                !taken.contains(site) && self.is_planned(building, at)
            };
            let is_due = match kind {
                "forge" => true,
                _ if is_asked(kind) => {
                    mine.rooms_of(kind).count() == 0
                        && self.sites().all(|site| {
                            let (building, at) = self.place(site, furnishing[0]);
                            !self.is_planned(building, at)
                        })
                }
                "kitchen" if self.is_pressed() => mine.tally.shifts_won > 0,
                _ if self.is_pressed() => false,
                "tomb" => !mine.graves.is_empty(),
                _ => mine.dwarves.len() >= dwarves,
            };
            let can_begin =
                is_due && !is_opening && mine.is_unlocked(Building::named(furnishing[0].0), self.rules);
            let begun = self.sites().find(holds_it);
            is_opening |= begun.is_none() && can_begin;
            let Some(site) =
                begun.or_else(|| self.sites().filter(|_| can_begin).find(|&site| self.is_vacant(site)))
            else {
                continue;
            };
            taken.push(site);
            if let Some(command) = self.furnish_room(site, furnishing) {
                return Some(command);
            }
        }
        None
    }

    fn furnish_room(&self, site: RoomSite, furnishing: Furnishing) -> Option<MineCommand> {
        let furniture = furnishing.iter().map(|&piece| self.place(site, piece));
        let fittings = [(Building::named("door"), site.door), (Building::TORCH, site.cell(3, 2))];
        let is_urgent = |&(building, at): &(Building, Cell)| {
            // A second of a kind can wait while a shift's objective does.
            let is_spare =
                self.mine.ground.size_of(building).0 > 1 && at.distance(site.door) > 6 && self.is_pressed();
            !is_spare || self.rules.builds.get(&building).is_some_and(|plan| plan.has(BuildingPart::Bed))
        };
        self.excavate(self.foot, Cell::new(self.foot.x, site.door.y))
            .or_else(|| self.excavate(site.door.above(), site.door))
            .or_else(|| self.excavate(site.cell(0, 2), site.cell(WIDTH - 1, 0)))
            .or_else(|| site.shell().find_map(|cell| self.build(Building::WALL, cell)))
            .or_else(|| {
                furniture
                    .chain(fittings)
                    .filter(is_urgent)
                    .find_map(|(building, at)| self.build_if_supplied(building, at))
            })
    }

    /// What a shift asks for beyond the plan goes on the ground by the gate.
    fn build_for_objective(&self) -> Option<MineCommand> {
        let trading = Some((Building::named("trading_post"), 1)).filter(|&(post, _)| {
            self.mine.standing(post).next().is_none()
                && (self.is_asked(&GoalKind::Trade) || self.mine.dwarves.len() >= 8 && !self.is_pressed())
        });
        let asked = self.aims().filter_map(|(aim, left)| {
            if let &GoalKind::Build(building) = aim { Some((building, left)) } else { None }
        });
        asked
            .chain(trading)
            .filter(|&(building, left)| self.ordered(Work::Build(building)).count() < left as usize)
            .find_map(|(building, _)| {
                let is_in_plan = FIRST_HALL
                    .iter()
                    .any(|&(id, x, _)| *id == *building && !self.is_planned(building, self.foot.moved(x, 0)));
                let mut spots =
                    (1..40).flat_map(|far| [far, -far]).map(|x| self.mine.ground.surface(self.foot.x + x));
                spots.find_map(|at| self.build_if_supplied(building, at)).filter(|_| !is_in_plan)
            })
    }

    /// Ladders, later lifts, and the camps that save a climb.
    pub(super) fn fit_out_shaft(&self) -> Option<MineCommand> {
        let (mine, ground) = (self.mine, &self.mine.ground);
        let shaft = || {
            self.foot.span(self.foot.moved(0, mine.tally.depth.into())).filter(|&cell| mine.is_joined(cell))
        };
        let lift = Building::named("lift");
        let rides =
            mine.is_unlocked(lift, self.rules) && mine.stock.count("plank") >= 8 && !self.is_pressed();
        let way = if rides { lift } else { Building::LADDER };
        let is_bare = |&cell: &Cell| {
            !ground.is_flooded(cell)
                && !ground.holds(cell, BuildingPart::Lift)
                && self.build(way, cell).is_some()
        };
        if self.ordered(Work::Build(way)).count() < 10 {
            let mut tops = shaft().filter(is_bare);
            let run = tops
                .find_map(|top| Some((top, top.span(top.moved(0, 19)).take_while(is_bare).skip(3).last()?)));
            if let Some((top, bottom)) = run {
                return Some(MineCommand::Mark(Tool::Build(way), top, bottom));
            }
        }
        let mut rungs = shaft().filter(|rung| rung.y >= self.cellar());
        rungs.find_map(|rung| {
            [
                (Building::STOCKPILE, rung.moved(1, 0), CAMP_EVERY),
                (Building::named("bed"), rung.moved(-2, 0), 2 * CAMP_EVERY),
            ]
            .into_iter()
            .filter(|&(building, ..)| building == Building::STOCKPILE || !self.is_pressed())
            .find(|&(building, at, every)| {
                self.planned(building).all(|other| other.distance(at) >= every - 8)
                    && at.footprint((2, 2)).all(|cell| self.toll(cell).is_some() && ground.is_dry(cell))
                    && at.below().footprint((2, 1)).all(|cell| !mine.orders.contains_key(&(cell, Work::Dig)))
                    && mine.refusal((at, Work::Build(building)), self.rules).is_none()
            })
            .map(|(building, at, _)| MineCommand::Mark(Tool::Build(building), at, at))
        })
    }
}
