//! The village: painted scenes to walk in, and all that lies between outings.

mod counters;
mod residents;
mod restore;
mod story;
#[cfg(test)]
mod tests;
mod walker;

use std::collections::BTreeSet;

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use counters::{Deal, Dealings, STASH_SIZE};
pub use residents::Resident;
pub use story::{Talk, Tiding};
pub use walker::Walker;

use super::items::{InventoryCommand, Item, Piles, Tile};
use super::{Command, Dice, Event, Hero, Outcome, Outing, Place, Refusal};
use crate::content::campaign::Venture;
use crate::content::village::{Address, Counter, Locale, VillageRules};
use crate::content::walk_map::{Pixel, steps};
use crate::content::{Id, Rules};

/// All that is dropped in the village, or fits nowhere, lies in one heap that is always at hand.
const HEAP: Tile = (0, 0);
/// In pixels at a scale of 100.
const FOOTSTEP: u32 = 52;
const TALKING_DISTANCE: i32 = 58;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Village {
    pub outing: Outing,
    pub age: u32,
    pub scene: Id,
    pub monster: Walker,
    /// What the monster is on its way to.
    pub bound_for: Option<Sight>,
    steering: Option<(i8, i8)>,
    pub busy: Busy,
    pub residents: Vec<Resident>,
    /// The timedemo's load: walkers who keep round the monster.
    #[serde(skip)]
    pub crowd: Vec<Resident>,
    /// All that has been done, said or picked up.
    pub flags: BTreeSet<Id>,
    pub visited: BTreeSet<Id>,
    pub met: BTreeSet<Id>,
    /// The counters that have a shortcut.
    pub found: BTreeSet<Counter>,
    pub dealings: Dealings,
    heap: Piles,
    /// What has just been asked for, which the game takes up in the same tick.
    #[serde(skip)]
    pub(super) departure: Option<Outing>,
    #[serde(skip)]
    pub(super) commission: Option<Venture>,
    #[serde(default)]
    set_aside: restore::VillageSetAside,
    #[schemars(with = "crate::sim::dice::DiceState")]
    dice: Dice,
}

/// A hotspot of the present scene, or a resident, by its place in their list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Sight {
    Spot(usize),
    Resident(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Busy {
    Free,
    Talking(Talk),
    At(Counter),
    Browsing,
    Hearing(Vec<Tiding>),
}

/// The commands that only the village knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    WalkTo(Pixel),
    /// Across and down, until [`Command::Halt`].
    Steer(i8, i8),
    Visit(Sight),
    /// Goes straight to a counter that has been found.
    Shortcut(Counter),
    Deal(Deal),
    /// Ends a talk, or leaves a counter.
    Leave,
}

/// What the rules need during one tick, apart from the village itself.
pub(super) struct Turn<'a> {
    pub all: &'a Rules,
    pub hero: &'a mut Hero,
    pub events: &'a mut Vec<Event>,
}

impl Village {
    pub(super) fn new(all: &Rules, hero: &Hero, outing: Outing) -> Self {
        let (rules, mut dice) = (&all.village, Dice::seed_from_u64(outing.seed));
        let mut dealings = Dealings::default();
        dealings.renew(all, hero, outing.difficulty, &mut dice);
        let (scene, monster) = (rules.life.start.0.clone(), Walker::new((0, 0)));
        let residents =
            rules.residents.iter().map(|(id, stops)| Resident::new(id, &stops[0], rules)).collect();
        let mut village = Self {
            outing,
            age: 0,
            scene,
            monster,
            bound_for: None,
            steering: None,
            busy: Busy::Free,
            residents,
            crowd: Vec::new(),
            flags: BTreeSet::new(),
            visited: BTreeSet::new(),
            met: BTreeSet::new(),
            found: BTreeSet::new(),
            dealings,
            heap: Piles::default(),
            departure: None,
            commission: None,
            set_aside: Default::default(),
            dice,
        };
        village.enter(&rules.life.start, rules);
        village
    }

    pub fn locale<'a>(&self, rules: &'a VillageRules) -> &'a Locale {
        &rules.scenes[&self.scene]
    }

    pub fn heap(&self) -> &[Item] {
        self.heap.items_at(HEAP)
    }

    /// Where an item falls that fits nowhere else.
    pub(super) fn ground(&mut self) -> (&mut Piles, Tile) {
        (&mut self.heap, HEAP)
    }

    /// Gives the monster an item, which waits in the heap if its bag is full.
    pub(super) fn hand(&mut self, item: Item, hero: &mut Hero) {
        hero.receive(item, &mut self.heap, HEAP);
    }

    pub(super) fn tell(&mut self, tidings: Vec<Tiding>) {
        if !tidings.is_empty() {
            self.occupy(Busy::Hearing(tidings));
        }
    }

    /// Takes over all that the monster kept in the village of an earlier campaign.
    pub(super) fn inherit(&mut self, old: &Self) {
        (self.dealings.stash, self.heap) = (old.dealings.stash.clone(), old.heap.clone());
        self.set_aside.stash.clone_from(&old.set_aside.stash);
        self.set_aside.heap.clone_from(&old.set_aside.heap);
    }

    /// Alone, the village is won by seeing every scene and meeting everybody.
    pub fn is_known(&self) -> bool {
        self.flags.contains(story::KNOWS_ALL)
    }

    pub(super) fn tick(&mut self, commands: &[Command], turn: &mut Turn) {
        commands.iter().for_each(|&command| self.obey(command, turn));
        self.age = self.age.wrapping_add(1);
        let rules = &turn.all.village;
        let (map, footfalls) =
            (&self.locale(rules).walk, |walker: &Walker| walker.stride / (FOOTSTEP * Walker::STRIDE_UNIT));
        if let Some(way) = self.steering.filter(|_| self.busy == Busy::Free) {
            self.monster.steer(way, map);
        }
        let before = footfalls(&self.monster);
        self.monster.tick(rules.life.monster_speed.0, map);
        turn.events.extend((footfalls(&self.monster) != before).then_some(Event::Trod));
        if !self.monster.is_walking()
            && let Some(sight) = self.bound_for.take()
        {
            self.arrive(sight, turn);
        }
        self.stumble_on_secrets(turn);
        self.move_residents(rules);
        if !self.is_known()
            && rules.scenes.keys().all(|scene| self.visited.contains(scene))
            && self.residents.iter().all(|resident| self.met.contains(&resident.id))
        {
            self.flags.insert(story::KNOWS_ALL.into());
        }
    }

    fn obey(&mut self, command: Command, turn: &mut Turn) {
        let rules = &turn.all.village;
        match (command, &self.busy) {
            (Command::Halt, _) => self.stop(),
            (Command::Choose(answer), Busy::Talking(_)) => self.answer(answer, turn),
            (
                Command::Browse(false)
                | Command::Inventory(InventoryCommand::Close)
                | Command::Errand(Errand::Leave),
                _,
            ) => {
                turn.hero.put_down_held(&mut self.heap, HEAP);
                self.busy = Busy::Free;
            }
            (Command::Inventory(command), Busy::Browsing) => {
                // The monster is always rested here, so a potion that only restores would be thrown away.
                let is_wasted = match command {
                    InventoryCommand::Drink => true,
                    InventoryCommand::Use(spot) => {
                        turn.hero.inventory().item_at(spot, self.heap()).is_some_and(Item::only_restores)
                    }
                    _ => false,
                };
                let handled = if is_wasted {
                    Err(Refusal::NotHungry)
                } else {
                    turn.hero
                        .handle(command, &mut self.heap, HEAP, &turn.all.items)
                        .map_err(Refusal::Inventory)
                };
                turn.events.push(handled.map_or_else(Event::Refused, Event::Handled));
            }
            (Command::Errand(Errand::Deal(deal)), &Busy::At(counter)) if deal.counter() == counter => {
                self.deal(deal, turn)
            }
            (Command::Errand(Errand::Shortcut(counter)), Busy::Free | Busy::At(_))
                if self.found.contains(&counter) =>
            {
                self.occupy(Busy::At(counter))
            }
            (Command::Browse(true), Busy::Free) => self.occupy(Busy::Browsing),
            (Command::Errand(Errand::Steer(right, down)), Busy::Free) => {
                (self.steering, self.bound_for) = (Some((right, down)), None)
            }
            (Command::Errand(Errand::WalkTo(goal)), Busy::Free) => {
                self.stop();
                self.monster.go_to(goal, &self.locale(rules).walk);
            }
            (Command::Errand(Errand::Visit(sight)), Busy::Free) => {
                self.stop();
                if let Some(goal) = self.stand_for(sight, rules) {
                    self.monster.go_to(goal, &self.locale(rules).walk);
                    self.bound_for = Some(sight);
                }
            }
            _ => {}
        }
    }

    fn stop(&mut self) {
        self.monster.halt();
        (self.steering, self.bound_for) = (None, None);
    }

    fn occupy(&mut self, busy: Busy) {
        self.stop();
        self.busy = busy;
    }

    /// Every resident and named hotspot that is here now.
    pub fn sights<'a>(&'a self, rules: &'a VillageRules) -> impl Iterator<Item = Sight> + 'a {
        let residents =
            self.residents.iter().enumerate().filter(|(_, resident)| resident.scene == self.scene);
        let spots = self
            .locale(rules)
            .spots
            .iter()
            .enumerate()
            .filter(move |(_, spot)| !spot.secret && self.holds(&spot.conditions, rules));
        residents.map(|(index, _)| Sight::Resident(index)).chain(spots.map(|(index, _)| Sight::Spot(index)))
    }

    /// Where the monster must be to deal with something, if it is here.
    pub fn stand_for(&self, sight: Sight, rules: &VillageRules) -> Option<Pixel> {
        let (locale, from) = (self.locale(rules), self.monster.at());
        let beside = |(x, y): Pixel| {
            let gap = TALKING_DISTANCE * i32::from(locale.walk.scale((x, y))) / 100;
            let sides = [x - gap, x + gap].map(|side| (side, locale.walk.nearest((side, y), Some(from))));
            let best = sides
                .into_iter()
                .min_by_key(|&(side, stand)| 8 * steps((side, y), stand) + steps(from, stand));
            best.map(|(_, stand)| stand)
        };
        match self.sights(rules).find(|&here| here == sight)? {
            Sight::Spot(index) if locale.spots[index].from_afar => Some(from),
            Sight::Spot(index) => {
                let stand = locale.stand(&locale.spots[index].mark);
                let is_taken =
                    self.residents.iter().any(|one| one.scene == self.scene && one.walker.at() == stand);
                if is_taken { beside(stand) } else { Some(stand) }
            }
            Sight::Resident(index) => beside(self.residents[index].walker.at()),
        }
    }

    fn arrive(&mut self, sight: Sight, turn: &mut Turn) {
        let (rules, locale) = (&turn.all.village, self.locale(&turn.all.village));
        let still_here = self.sights(rules).find(|&here| here == sight);
        match still_here {
            None => {}
            Some(Sight::Resident(index)) => {
                let resident = &mut self.residents[index];
                resident.walker.face(self.monster.at());
                self.monster.face(resident.walker.at());
                let id = resident.id.clone();
                self.met.insert(id.clone());
                self.take_up(&id, Some(index), turn);
            }
            Some(Sight::Spot(index)) => {
                let spot = &locale.spots[index];
                let [left, top, width, height] = locale.marks[&spot.mark].area.map(i32::from);
                self.monster.face((left + width / 2, top + height));
                if let Some(address) = &spot.exit {
                    self.enter(address, rules);
                    turn.events.push(Event::LevelEntered);
                } else if let Some(topic) = &spot.topic {
                    self.take_up(topic, None, turn);
                }
            }
        }
    }

    fn enter(&mut self, (scene, mark): &Address, rules: &VillageRules) {
        self.occupy(Busy::Free);
        (self.scene, self.monster) = (scene.clone(), Walker::new(rules.scenes[scene].stand(mark)));
        self.visited.insert(scene.clone());
    }

    /// Takes the monster back from an outing: pays it, tells the neighbours, and changes the stock and the board.
    pub(super) fn welcome(&mut self, place: Place, outcome: &Outcome, owed: Option<Item>, turn: &mut Turn) {
        let life = &turn.all.village.life;
        if place == Place::Moor {
            turn.hero.gain_gold((outcome.score / life.score_for_gold.0.max(1) as u64).min(10_000) as i32);
            turn.hero.gain_experience(life.experience_for_kill.0 * outcome.kills.min(10_000) as i32);
        }
        if let Some(item) = owed {
            self.hand(item, turn.hero);
        }
        self.spread_news(place, outcome);
        self.set_aside.stock = Default::default();
        self.dealings.renew(turn.all, turn.hero, self.outing.difficulty, &mut self.dice);
        self.enter(if outcome.won { &life.back } else { &life.carried_back }, &turn.all.village);
    }
}
