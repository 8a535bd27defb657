//! The skilled bot in the mine. It builds to a fixed plan, forges down a list, and tunnels to the nearest ore.

use crate::content::mine::{BlockKind, Building, MineRules};
use crate::sim::mine::{Blocker, Cell, Mine, MineCommand, ProductionOrder, Tool, Work};

/// What goes where along the first hall, counted from the shaft, in the order it is wanted.
const PLAN: [(&str, i32); 21] = {
    [
        ("farm", -10),
        ("bed", 9),
        ("bed", 11),
        ("smelter", 2),
        ("forge", 5),
        ("farm", -12),
        ("still", -15),
        ("bed", 13),
        ("bed", 15),
        ("bed", 17),
        ("door", -4),
        ("bed", 19),
        ("trap", -3),
        ("trap", -2),
        ("farm", -18),
        ("bed", 21),
        ("bed", 23),
        ("trap", -1),
        ("smelter", -21),
        ("bed", 25),
        ("farm", -24),
    ]
};
/// How many of each are forged, in turn, with the bar that each needs and the ore for that.
const FORGING: [(&str, u32, &str, &str); 9] = [
    ("iron_axe", 3, "iron_bar", "iron_ore"),
    ("iron_pick", 3, "iron_bar", "iron_ore"),
    ("iron_mail", 3, "iron_bar", "iron_ore"),
    ("steel_pick", 3, "steel_bar", "iron_ore"),
    ("steel_sword", 3, "steel_bar", "iron_ore"),
    ("steel_mail", 2, "steel_bar", "iron_ore"),
    ("dwarf_pick", 2, "dwarf_bar", "gold_ore"),
    ("dwarf_maul", 1, "dwarf_bar", "gold_ore"),
    ("elven_blade", 1, "elven_bar", "moonsilver_ore"),
];
const BARS: [&str; 4] = ["iron_bar", "steel_bar", "dwarf_bar", "elven_bar"];
/// How far it looks for ore to either side of the shaft, and below the hall.
const PROSPECT: (i32, i32) = (40, 260);
/// The shaft has a stockpile beside it this often.
const CAMP_EVERY: i32 = 36;

pub(super) fn next_command(mine: &Mine, rules: &MineRules) -> Option<MineCommand> {
    let is_danger = mine.is_raid_near() || mine.is_raided();
    if is_danger != mine.alarm {
        return Some(MineCommand::Alarm(is_danger));
    }
    let foot = Cell::new(mine.gate.x, mine.hearth.y);
    cancel_blocked(mine)
        .or_else(|| chop(mine, rules))
        .or_else(|| furnish(mine, foot, rules))
        .or_else(|| demand(mine, rules))
        .or_else(|| fit_out_shaft(mine, foot, rules))
        .or_else(|| prospect(mine, foot, rules))
}

/// All there is of a good, in stock, on a back or on the floor.
fn available(mine: &Mine, good: &str) -> u32 {
    let piles = mine.piles.iter().filter(|(at, _)| mine.is_in_reach(**at)).map(|(_, pile)| &pile.goods);
    let stores = piles.chain(mine.dwarves.iter().map(|dwarf| &dwarf.load)).chain([&mine.stock]);
    stores.map(|store| store.count(good)).sum()
}

fn ordered(mine: &Mine, work: Work) -> usize {
    mine.orders.keys().filter(|key| key.1 == work).count()
}

fn cancel_blocked(mine: &Mine) -> Option<MineCommand> {
    let mut hopeless =
        mine.orders.iter().filter(|(_, order)| order.blocker.is_some_and(|why| why != Blocker::NoGoods));
    hopeless.next().map(|(&(at, _), _)| MineCommand::Mark(Tool::Cancel, at, at))
}

fn chop(mine: &Mine, rules: &MineRules) -> Option<MineCommand> {
    if ordered(mine, Work::Chop) >= 2 || available(mine, "log") >= 30 {
        return None;
    }
    let trees = mine.plants.iter().filter(|(at, plant)| {
        plant.ripe_at <= mine.age
            && rules.plants[&plant.kind].yields.contains_key("log")
            && !mine.orders.contains_key(&(**at, Work::Chop))
            && mine.is_in_reach(**at)
    });
    trees
        .map(|(&at, _)| at)
        .min_by_key(|at| at.distance(mine.gate))
        .map(|at| MineCommand::Mark(Tool::Chop, at, at))
}

fn yields(mine: &Mine, cell: Cell, good: &str) -> bool {
    mine.ground.kind(cell).is_some_and(|kind| kind.yields.as_deref() == Some(good))
}

fn is_undug(mine: &Mine, cell: Cell, rules: &MineRules) -> bool {
    mine.ground.is_solid(cell)
        && !mine.orders.contains_key(&(cell, Work::Dig))
        && is_diggable(mine, cell, rules)
}

fn is_diggable(mine: &Mine, cell: Cell, rules: &MineRules) -> bool {
    let is_soft_enough = |kind: &BlockKind| {
        kind.pick == 0 || mine.dwarves.iter().any(|dwarf| dwarf.pick(rules) >= kind.pick.into())
    };
    mine.refusal((cell, Work::Dig), rules).is_none() && mine.ground.kind(cell).is_some_and(is_soft_enough)
}

fn dig(mine: &Mine, from: Cell, to: Cell, rules: &MineRules) -> Option<MineCommand> {
    from.span(to).any(|cell| is_undug(mine, cell, rules)).then_some(MineCommand::Mark(Tool::Dig, from, to))
}

fn build(mine: &Mine, building: Building, at: Cell, rules: &MineRules) -> Option<MineCommand> {
    let is_clear = at.footprint(mine.ground.size_of(building)).all(|cell| !mine.ground.is_solid(cell));
    (is_clear && mine.refusal((at, Work::Build(building)), rules).is_none() && mine.is_in_reach(at))
        .then_some(MineCommand::Mark(Tool::Build(building), at, at))
}

fn furnish(mine: &Mine, foot: Cell, rules: &MineRules) -> Option<MineCommand> {
    let missing = PLAN
        .iter()
        .map(|&(building, x)| (Building::named(building), foot.moved(x, 0)))
        .filter(|&(building, at)| mine.building_at(at) != Some((at, building)));
    let room = missing.take(3).find_map(|(building, at)| {
        let far_side = if at.x < foot.x { at } else { at.moved(1, 0) };
        let hole = at
            .below()
            .footprint((mine.ground.size_of(building).0, 1))
            .find(|&cell| !mine.ground.is_solid(cell));
        dig(mine, foot.moved(0, -2), far_side, rules)
            .or_else(|| build(mine, building, at, rules))
            .or_else(|| build(mine, Building::WALL, hole?, rules))
    });
    room.or_else(|| {
        [-20, -12, 12, 20].into_iter().find_map(|x| build(mine, Building::TORCH, foot.moved(x, -2), rules))
    })
}

/// What is to be forged next: its place in the list.
fn next_forging(mine: &Mine) -> usize {
    FORGING
        .iter()
        .position(|(good, count, ..)| mine.tally.made.count(good) < *count)
        .unwrap_or(FORGING.len() - 1)
}

fn demand(mine: &Mine, rules: &MineRules) -> Option<MineCommand> {
    let (good, count, bar, _) = FORGING[next_forging(mine)];
    let finest = BARS.iter().position(|each| *each == bar).unwrap_or(0);
    rules.recipes.iter().enumerate().find_map(|(index, recipe)| {
        let wanted = match BARS.iter().position(|bar| **bar == *recipe.id) {
            Some(grade) if grade <= finest => {
                ProductionOrder { make: 0, keep: if grade == finest { 3 } else { 2 } }
            }
            _ if *recipe.id == *good => {
                ProductionOrder { make: count.saturating_sub(mine.tally.made.count(good)) as u8, keep: 0 }
            }
            _ if *recipe.id == *"ale" && mine.stock.count("mushroom") > 8 => {
                ProductionOrder { make: 0, keep: 6 }
            }
            _ => ProductionOrder::default(),
        };
        (mine.demands.get(&recipe.id).copied().unwrap_or_default() != wanted)
            .then_some(MineCommand::Demand(index, wanted))
    })
}

fn fit_out_shaft(mine: &Mine, foot: Cell, rules: &MineRules) -> Option<MineCommand> {
    let shaft = || foot.span(foot.moved(0, PROSPECT.1)).take_while(|&cell| !mine.ground.is_solid(cell));
    let mut bare = shaft().filter(|&cell| build(mine, Building::LADDER, cell, rules).is_some());
    if let Some((top, bottom)) = bare.next().zip(bare.last()).filter(|(top, bottom)| bottom.y - top.y >= 4) {
        return Some(MineCommand::Mark(Tool::Build(Building::LADDER), top, bottom));
    }
    shaft().filter(|cell| cell.y > foot.y && (cell.y - foot.y) % CAMP_EVERY == 0).find_map(|rung| {
        dig(mine, rung.moved(1, -2), rung.moved(3, 0), rules)
            .or_else(|| build(mine, Building::STOCKPILE, rung.moved(1, 0), rules))
            .or_else(|| build(mine, Building::TORCH, rung.moved(3, -1), rules))
    })
}

fn prospect(mine: &Mine, foot: Cell, rules: &MineRules) -> Option<MineCommand> {
    let is_due = |good: &&str| {
        available(mine, good) as usize + mine.orders.keys().filter(|key| yields(mine, key.0, good)).count()
            < 8
    };
    if ordered(mine, Work::Dig) > 90 {
        return None;
    }
    let mut wanted = ["coal", "iron_ore", "stone", FORGING[next_forging(mine)].3].into_iter().filter(is_due);
    let ore = wanted.find_map(|good| cheapest(mine, foot, good, rules))?;
    let rung = Cell::new(foot.x, ore.y);
    dig(mine, foot, rung, rules).or_else(|| dig(mine, rung.above(), ore, rules))
}

/// The block of `good` that needs the least digging, down the shaft and then straight across.
fn cheapest(mine: &Mine, foot: Cell, good: &str, rules: &MineRules) -> Option<Cell> {
    let toll = |cell| match mine.ground.is_solid(cell) {
        true if !is_diggable(mine, cell, rules) => None,
        is_solid => Some(if is_solid && !mine.orders.contains_key(&(cell, Work::Dig)) { 8 } else { 1 }),
    };
    let (mut best, mut sunk) = (None::<(i32, Cell)>, 0);
    for rung in foot.below().span(foot.moved(0, PROSPECT.1)) {
        let Some(step) = toll(rung) else { break };
        sunk += step;
        // The hall's floor is left whole.
        for way in [-1, 1].into_iter().filter(|_| rung.y > foot.y + 3) {
            let mut cost = sunk;
            for cell in (1..=PROSPECT.0).map(|step| rung.moved(way * step, 0)) {
                let Some((feet, head)) =
                    toll(cell).zip(toll(cell.above())).filter(|_| best.is_none_or(|best| cost < best.0))
                else {
                    break;
                };
                cost += feet + head;
                if yields(mine, cell, good) && is_undug(mine, cell, rules) {
                    best = Some((cost, cell));
                }
            }
        }
    }
    best.map(|(_, cell)| cell)
}
