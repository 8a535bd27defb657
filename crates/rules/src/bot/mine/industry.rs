//! What the bot has made, and what it must find or buy for that.

use std::collections::BTreeMap;

use super::Foreman;
use crate::content::Id;
use crate::content::mine::{Building, GoalKind, Recipe};
use crate::sim::mine::{Blocker, MineCommand, ProductionOrder, Tool, Work};

/// How many of each it forges in all, in turn.
const FORGING: [(&str, u32); 18] = [
    ("iron_axe", 2),
    ("iron_pick", 2),
    ("iron_axe", 4),
    ("cog", 1),
    ("iron_mail", 2),
    ("iron_pick", 4),
    ("steel_sword", 3),
    ("iron_mail", 5),
    ("steel_pick", 3),
    ("steel_sword", 7),
    ("iron_helm", 6),
    ("dwarf_pick", 2),
    ("steel_shield", 5),
    ("dwarf_maul", 2),
    ("steel_mail", 6),
    ("iron_helm", 12),
    ("steel_sword", 12),
    ("steel_mail", 12),
];

impl<'a> Foreman<'a> {
    /// The goods that it is working towards, and how many more of each.
    fn targets(&self) -> Vec<(&'a str, u32)> {
        let (mine, prize) = (self.mine, &*self.rules.colony.prize);
        let left = |(good, count): (&'a str, u32)| {
            Some((good, count.checked_sub(mine.tally.made.count(good)).filter(|&left| left > 0)?))
        };
        let asked =
            self.aims().filter_map(
                |(aim, left)| if let GoalKind::Make(good) = aim { Some((&**good, left)) } else { None },
            );
        let mut targets: Vec<_> = asked.collect();
        if self.available("moonsilver_ore") + self.available("elven_bar") > 0
            || self.is_lair_open() && self.pick >= 3
        {
            targets.extend(left((prize, 1)));
        }
        // The forge would take every bar before a builder could.
        let wants_bars = |building| self.rules.builds[&building].cost.contains_key("iron_bar");
        let is_building = mine.orders.iter().any(|(key, order)| {
            order.blocker == Some(Blocker::NoGoods)
                && matches!(key.1, Work::Build(building) if wants_bars(building))
        });
        if targets.is_empty() && !is_building && !self.is_pressed() {
            let is_skipped = |good| self.is_lair_open() && !str::ends_with(good, "_pick");
            targets.extend(FORGING.into_iter().filter(|(good, _)| !is_skipped(good)).find_map(left));
        }
        // A pick that was lost with its bearer is replaced.
        let pick = ["iron_pick", "steel_pick", "dwarf_pick"].get(self.pick as usize).copied();
        targets.extend(
            pick.filter(|pick| mine.tally.made.count(pick) > 1 && self.available(pick) == 0)
                .map(|pick| (pick, 1)),
        );
        targets
    }

    pub(super) fn is_lair_open(&self) -> bool {
        self.mine.progress(&GoalKind::Claim("lair".into())) > 0
    }

    /// How many of each good it wants in stock, down to the raw ones.
    pub(super) fn needs(&self) -> BTreeMap<&'a str, u32> {
        let (mine, mut needs) = (self.mine, BTreeMap::new());
        let has = |id| mine.standing(Building::named(id)).next().is_some();
        let food = mine.stock.count("mushroom").saturating_sub(mine.dwarves.len() as u32);
        let staples = [
            ("ale", 5, food >= 4),
            ("stew", 5, food >= 4 && has("stove")),
            ("plank", 12, has("workbench")),
            ("bolt", 30, has("ballista")),
            ("iron_bar", 2, true),
            ("stone", 12, true),
            ("log", 16, true),
        ];
        staples
            .into_iter()
            .filter(|staple| staple.2)
            .for_each(|(good, count, _)| self.need(good, count, &mut needs));
        let builds = mine
            .orders
            .keys()
            .filter_map(|key| if let Work::Build(building) = key.1 { Some(building) } else { None });
        for (good, &count) in builds.flat_map(|building| &self.rules.builds[&building].cost) {
            self.need(good, count.into(), &mut needs);
        }
        for (good, count) in self.targets() {
            self.need_makings(good, count.min(3), &mut needs, 0);
        }
        needs
    }

    fn need(&self, good: &'a str, count: u32, needs: &mut BTreeMap<&'a str, u32>) {
        let total = needs.entry(good).or_default();
        *total += count;
        let short = total.saturating_sub(self.mine.stock.count(good)).min(count);
        self.need_makings(good, short, needs, 0);
    }

    fn need_makings(&self, good: &str, count: u32, needs: &mut BTreeMap<&'a str, u32>, depth: u8) {
        // A mod's recipes may go round in a circle.
        let Some(recipe) = self.rules.recipe(good).filter(|_| count > 0 && depth < 8) else { return };
        for (making, &each) in &recipe.from {
            let (more, total) = (
                u32::from(each) * count.div_ceil(recipe.makes.1.max(1).into()),
                needs.entry(making).or_default(),
            );
            *total += more;
            let short = total.saturating_sub(self.mine.stock.count(making)).min(more);
            self.need_makings(making, short, needs, depth + 1);
        }
    }

    pub(super) fn produce(&self) -> Option<MineCommand> {
        let (mine, needs, targets) = (self.mine, self.needs(), self.targets());
        let wanted = |recipe: &Recipe| {
            let make = targets.iter().find(|(good, _)| **good == *recipe.id).map_or(0, |(_, count)| *count);
            let keep = match &*recipe.id {
                "charcoal" if self.available("coal") == 0 && mine.stock.count("log") > 10 => 2,
                id => needs.get(id).copied().unwrap_or(0),
            };
            // In fours, so that the order is not changed with every bar.
            ProductionOrder {
                make: make.min(20) as u8,
                keep: if keep > 4 { keep.min(40).next_multiple_of(4) } else { keep } as u8,
            }
        };
        let mut recipes = self
            .rules
            .recipes
            .iter()
            .enumerate()
            .filter(|(_, recipe)| mine.standing(recipe.at).next().is_some());
        recipes.find_map(|(index, recipe)| {
            let order = wanted(recipe);
            (mine.demands.get(&recipe.id).copied().unwrap_or_default() != order)
                .then_some(MineCommand::Demand(index, order))
        })
    }

    /// What comes from the surface: timber, earth and the trader's wares.
    pub(super) fn supply(&self) -> Option<MineCommand> {
        let needs = self.needs();
        let is_short = |good: &str, spare: u32| {
            needs.get(good).is_some_and(|&count| self.available(good) < count + spare)
        };
        let is_hungry = self.mine.meals_in_stock(self.rules) < 3;
        (is_short("log", 14).then(|| self.gather("log")).flatten())
            .or_else(|| is_hungry.then(|| self.gather("glowcap")).flatten())
            .or_else(|| (is_short("earth", 0) || self.mine.age < 600).then(|| self.dig_earth()).flatten())
            .or_else(|| self.trade(&is_short))
    }

    fn gather(&self, good: &str) -> Option<MineCommand> {
        let mine = self.mine;
        if self.ordered(Work::Chop).count() >= 2 {
            return None;
        }
        let ripe = mine.plants.iter().filter(|&(&at, plant)| {
            plant.ripe_at <= mine.age
                && mine.is_joined(at)
                && self.rules.plants[&plant.kind].yields.contains_key(good)
                && mine.can_work_at(at)
                && !mine.orders.contains_key(&(at, Work::Chop))
        });
        let at = ripe.map(|(&at, _)| at).min_by_key(|at| at.distance(self.foot))?;
        (at.distance(self.foot) < 110).then_some(MineCommand::Mark(Tool::Chop, at, at))
    }

    fn dig_earth(&self) -> Option<MineCommand> {
        let (mine, ground) = (self.mine, &self.mine.ground);
        let is_earth =
            |cell| ground.seen_kind(cell).is_some_and(|kind| kind.yields.as_deref() == Some("earth"));
        if self.ordered(Work::Dig).filter(|&cell| is_earth(cell) && cell.y < self.foot.y).count() >= 8 {
            return None;
        }
        let tops = (13..30).flat_map(|far| [far, -far]).map(|x| ground.surface(self.foot.x + x));
        let mut patches = tops.map(|top| (top.below(), top.moved(3, 1)));
        let (from, to) = patches.find(|&(from, to)| {
            from.span(to).all(|cell| {
                is_earth(cell)
                    && cell.y < self.foot.y
                    && !self.is_reserved(cell)
                    && !mine.plants.contains_key(&cell.above())
                    && self.is_undug(cell)
            })
        })?;
        Some(MineCommand::Mark(Tool::Dig, from, to))
    }

    fn trade(&self, is_short: &dyn Fn(&str, u32) -> bool) -> Option<MineCommand> {
        let (mine, rules) = (self.mine, self.rules);
        let find = |is_it: &dyn Fn(&Id) -> bool| {
            rules.goods.keys().position(is_it).filter(|_| mine.trader.is_here())
        };
        let is_spare = |good: &Id| {
            matches!(&**good, "gem" | "figurine")
                || rules.gear.contains_key(good) && mine.stock.count(good) > 1
        };
        let sale = find(&|good| is_spare(good) && mine.sell_blocker(good, rules).is_none());
        sale.map(MineCommand::Sell).or_else(|| {
            find(&|good| mine.buy_blocker(good, rules).is_none() && is_short(good, 0)).map(MineCommand::Buy)
        })
    }
}
