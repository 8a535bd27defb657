//! The village: painted scenes to walk in, and all that lies between outings.

mod cutscene;
mod dialogue;
mod homecoming;
mod journal;
mod residents;
mod restore;
mod shops;
#[cfg(test)]
mod tests;
mod things;
mod walker;

use super::TickContext;
use std::collections::{BTreeSet, VecDeque};

use rand::SeedableRng;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use dialogue::Dialogue;
pub use homecoming::{News, known_flags};
pub use journal::{EpilogueLine, JournalThread};
pub use residents::Resident;
pub use shops::{STASH_SIZE, Shops, Transaction};
pub use walker::Walker;

use super::items::{InventoryCommand, Item, Piles, TileAt};
use super::{Chapter, Command, Event, GameRng, Hero, Outcome, Outing, Place, Refusal};
use crate::content::campaign::Purchase;
use crate::content::village::{Counter, SceneMark, SceneRules, VillageRules};
use crate::content::walk_map::{Pixel, steps};
use crate::content::{Id, Rules};

/// All that is dropped in the village, or fits nowhere, lies in one heap that is always at hand.
const HEAP: TileAt = (0, 0);
/// It is set when free play is won.
const KNOWS_ALL: &str = "knows_all";
/// The flags that a campaign sets while there is one, and once it has ended.
pub(super) const IN_CAMPAIGN: &str = "campaign";
pub(super) const IS_OVER: &str = "campaign_over";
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
    pub destination: Option<VillageTarget>,
    /// The carried thing that it means to use there.
    #[serde(default)]
    in_hand: Option<Id>,
    steering: Option<(i8, i8)>,
    pub activity: Activity,
    /// What will be said after the line on the screen, or as soon as the monster is free.
    #[serde(default)]
    coming_lines: VecDeque<Dialogue>,
    #[serde(default)]
    performance: Option<cutscene::Performance>,
    pub residents: Vec<Resident>,
    /// The timedemo's load: walkers who keep round the monster.
    #[serde(skip)]
    pub crowd: Vec<Resident>,
    /// All that has been done, said or picked up.
    pub flags: BTreeSet<Id>,
    /// The keys of the lines, answers and hints that have been heard.
    #[serde(default)]
    said: BTreeSet<Id>,
    pub visited: BTreeSet<Id>,
    pub met: BTreeSet<Id>,
    /// The counters that have a shortcut.
    pub found: BTreeSet<Counter>,
    pub shops: Shops,
    heap: Piles,
    /// What has just been asked for, which the game takes up in the same tick.
    #[serde(skip)]
    pub(super) departure: Option<Outing>,
    #[serde(skip)]
    pub(super) purchase: Option<Purchase>,
    #[serde(skip)]
    pub(super) is_given_up: bool,
    #[serde(default)]
    set_aside: restore::VillageSetAside,
    #[schemars(with = "crate::sim::rng::RngState")]
    pub(super) rng: GameRng,
}

/// A hotspot of the present scene, or a resident, by its place in their list.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum VillageTarget {
    Spot(usize),
    Resident(usize),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    Idle,
    Talking(Dialogue),
    At(Counter),
    Browsing,
    ReadingNews(Vec<News>),
    /// A cutscene is between two lines.
    Watching,
}

/// The commands that only the village knows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum VillageCommand {
    WalkTo(Pixel),
    /// Across and down, until [`Command::Halt`].
    Steer(i8, i8),
    Visit(VillageTarget),
    /// Walks there, and uses a carried thing on it. A thing goes by its place in the rules' list.
    Use(usize, VillageTarget),
    Combine(usize, usize),
    Examine(usize),
    Hint,
    /// Goes straight to a counter that has been found.
    Shortcut(Counter),
    Deal(Transaction),
    /// Ends a talk, leaves a counter, or skips a cutscene.
    Leave,
    /// Answers the news of a lost siege by ending the campaign.
    GiveUp,
}

impl Village {
    pub(super) fn new(all_rules: &Rules, hero: &Hero, outing: Outing) -> Self {
        let (rules, mut rng) = (&all_rules.village, GameRng::seed_from_u64(outing.seed));
        let mut shops = Shops::default();
        shops.renew(all_rules, hero, outing.difficulty, &mut rng);
        let (scene, monster) = (rules.tuning.start.0.clone(), Walker::new((0, 0)));
        let residents =
            rules.residents.iter().map(|(id, stops)| Resident::new(id, &stops[0], rules)).collect();
        let mut village = Self {
            outing,
            age: 0,
            scene,
            monster,
            destination: None,
            in_hand: None,
            steering: None,
            activity: Activity::Idle,
            coming_lines: VecDeque::new(),
            performance: None,
            said: BTreeSet::new(),
            residents,
            crowd: Vec::new(),
            flags: BTreeSet::new(),
            visited: BTreeSet::new(),
            met: BTreeSet::new(),
            found: BTreeSet::new(),
            shops,
            heap: Piles::default(),
            departure: None,
            purchase: None,
            is_given_up: false,
            set_aside: Default::default(),
            rng,
        };
        village.enter(&rules.tuning.start, rules);
        village
    }

    pub fn scene_rules<'a>(&self, rules: &'a VillageRules) -> &'a SceneRules {
        &rules.scenes[&self.scene]
    }

    pub fn heap(&self) -> &[Item] {
        self.heap.items_at(HEAP)
    }

    /// Where an item falls that fits nowhere else.
    pub(super) fn ground(&mut self) -> (&mut Piles, TileAt) {
        (&mut self.heap, HEAP)
    }

    /// Gives the monster an item, which waits in the heap if its bag is full.
    pub(super) fn give_item(&mut self, item: Item, hero: &mut Hero) {
        hero.receive(item, &mut self.heap, HEAP);
    }

    pub(super) fn show_news(&mut self, news: Vec<News>) {
        if !news.is_empty() {
            self.set_activity(Activity::ReadingNews(news));
        }
    }

    /// Takes over all that the monster kept in the village of an earlier campaign.
    pub(super) fn inherit(&mut self, old: &Self) {
        (self.shops.stash, self.heap) = (old.shops.stash.clone(), old.heap.clone());
        self.set_aside.stash.clone_from(&old.set_aside.stash);
        self.set_aside.heap.clone_from(&old.set_aside.heap);
    }

    fn is_in_campaign(&self) -> bool {
        self.flags.contains(IN_CAMPAIGN)
    }

    /// Alone, the village is won by seeing every scene that is not locked, meeting everybody and solving every puzzle.
    pub fn is_explored(&self) -> bool {
        self.flags.contains(KNOWS_ALL)
    }

    fn note_if_explored(&mut self, rules: &VillageRules) {
        if self.goal(rules).is_some_and(|(solved, all)| solved == all)
            && self.residents.iter().all(|resident| self.met.contains(&resident.id))
            && rules.open_scenes().all(|scene| self.visited.contains(scene))
        {
            self.flags.insert(KNOWS_ALL.into());
        }
    }

    /// Whether the painting of the present scene shows this prop now.
    #[cfg(test)]
    fn shows_prop(&self, name: &str, rules: &VillageRules) -> bool {
        self.scene_rules(rules).props.get(name).is_some_and(|conditions| self.holds(conditions, rules))
    }

    pub(super) fn tick(&mut self, commands: &[Command], ctx: &mut TickContext) {
        commands.iter().for_each(|&command| self.apply_command(command, ctx));
        self.age = self.age.wrapping_add(1);
        let rules = &ctx.rules.village;
        let (map, footfalls) = (&self.scene_rules(rules).walk, |walker: &Walker| {
            walker.stride / (FOOTSTEP * Walker::STRIDE_UNIT)
        });
        if let Some(way) = self.steering.filter(|_| self.activity == Activity::Idle) {
            self.monster.steer(way, map);
        }
        let before = footfalls(&self.monster);
        self.monster.tick(rules.tuning.monster_speed.0, map);
        ctx.events.extend((footfalls(&self.monster) != before).then_some(Event::VillageFootstep));
        if !self.monster.is_walking()
            && let Some(target) = self.destination.take()
        {
            self.arrive(target, ctx);
        }
        self.find_secrets(ctx);
        match self.activity {
            Activity::Watching => self.perform(ctx),
            Activity::Idle
                if self.departure.is_some() || self.is_given_up || self.flags.contains(IS_OVER) => {}
            Activity::Idle => self.start_what_is_due(ctx),
            _ => {}
        }
        self.move_residents(rules);
    }

    fn apply_command(&mut self, command: Command, ctx: &mut TickContext) {
        self.shops.expire_undo(&self.activity);
        let rules = &ctx.rules.village;
        match (command, &self.activity) {
            (Command::Choose(answer), Activity::Talking(_)) => self.answer(answer, ctx),
            (Command::VillageCommand(VillageCommand::Leave), _) if self.is_in_cutscene() => {
                self.end_cutscene(ctx)
            }
            _ if self.is_in_cutscene() => {}
            (Command::VillageCommand(VillageCommand::Leave), Activity::Talking(_)) => {
                self.coming_lines.clear();
                self.activity = Activity::Idle;
            }
            (Command::Halt, _) => self.stop(),
            (Command::VillageCommand(VillageCommand::Leave), Activity::ReadingNews(news))
                if news.len() > 1 =>
            {
                let act = news.iter().find(|entry| matches!(entry, News::Act(_))).cloned();
                self.activity = act.map_or(Activity::Idle, |act| Activity::ReadingNews(vec![act]));
            }
            (Command::VillageCommand(VillageCommand::GiveUp), Activity::ReadingNews(news))
                if news.iter().any(|entry| matches!(entry, News::SiegeLost(_))) =>
            {
                (self.is_given_up, self.activity) = (true, Activity::Idle)
            }
            (
                Command::Browse(false)
                | Command::Inventory(InventoryCommand::Close)
                | Command::VillageCommand(VillageCommand::Leave),
                _,
            ) => {
                ctx.hero.put_down_held(&mut self.heap, HEAP);
                self.activity = Activity::Idle;
            }
            (Command::Inventory(command), Activity::Browsing) => {
                // The monster is always rested here, so a potion that only restores would be thrown away.
                let is_wasted = match command {
                    InventoryCommand::Drink => true,
                    InventoryCommand::Use(spot) => {
                        ctx.hero.inventory().item_at(spot, self.heap()).is_some_and(Item::only_restores)
                    }
                    _ => false,
                };
                let handled = if is_wasted {
                    Err(Refusal::FullHealth)
                } else {
                    ctx.hero
                        .handle(command, &mut self.heap, HEAP, &ctx.rules.items)
                        .map_err(Refusal::Inventory)
                };
                ctx.events.push(handled.map_or_else(Event::Refused, Event::Inventory));
            }
            (Command::VillageCommand(VillageCommand::Deal(transaction)), &Activity::At(counter))
                if transaction.counter() == counter =>
            {
                self.transact(transaction, ctx)
            }
            (
                Command::VillageCommand(VillageCommand::Shortcut(counter)),
                Activity::Idle | Activity::At(_),
            ) if self.found.contains(&counter) => self.set_activity(Activity::At(counter)),
            (Command::Browse(true), Activity::Idle) => self.set_activity(Activity::Browsing),
            (Command::VillageCommand(VillageCommand::Steer(right, down)), Activity::Idle) => {
                (self.steering, self.destination) = (Some((right, down)), None)
            }
            (Command::VillageCommand(VillageCommand::WalkTo(goal)), Activity::Idle) => {
                self.stop();
                self.monster.go_to(goal, &self.scene_rules(rules).walk);
            }
            (Command::VillageCommand(VillageCommand::Visit(target)), Activity::Idle) => {
                self.visit(target, None, rules)
            }
            (Command::VillageCommand(VillageCommand::Use(thing, target)), Activity::Idle) => {
                if let Some(thing) = self.carried(thing, rules) {
                    self.visit(target, Some(thing), rules);
                }
            }
            (Command::VillageCommand(VillageCommand::Combine(one, other)), Activity::Idle) => {
                self.combine(one, other, ctx)
            }
            (Command::VillageCommand(VillageCommand::Examine(thing)), Activity::Idle) => {
                self.examine(thing, ctx)
            }
            (Command::VillageCommand(VillageCommand::Hint), Activity::Idle) => self.offer_hints(ctx),
            _ => {}
        }
    }

    fn visit(&mut self, target: VillageTarget, thing: Option<Id>, rules: &VillageRules) {
        self.stop();
        if let Some(goal) = self.stand_for(target, rules) {
            self.monster.go_to(goal, &self.scene_rules(rules).walk);
            (self.destination, self.in_hand) = (Some(target), thing);
        }
    }

    /// Where to stand to talk to whoever is at a spot, on the side that is nearer to the monster.
    fn beside(&self, (x, y): Pixel, rules: &VillageRules) -> Option<Pixel> {
        let (map, from) = (&self.scene_rules(rules).walk, self.monster.at());
        let gap = TALKING_DISTANCE * i32::from(map.scale((x, y))) / 100;
        let sides = [x - gap, x + gap].map(|side| (side, map.nearest((side, y), Some(from))));
        let best =
            sides.into_iter().min_by_key(|&(side, stand)| 8 * steps((side, y), stand) + steps(from, stand));
        best.map(|(_, stand)| stand)
    }

    fn stop(&mut self) {
        self.monster.halt();
        (self.steering, self.destination) = (None, None);
    }

    fn set_activity(&mut self, activity: Activity) {
        self.stop();
        self.activity = activity;
    }

    /// Every resident and named hotspot that is here now.
    pub fn targets<'a>(&'a self, rules: &'a VillageRules) -> impl Iterator<Item = VillageTarget> + 'a {
        let residents =
            self.residents.iter().enumerate().filter(|(_, resident)| resident.scene == self.scene);
        let spots = self
            .scene_rules(rules)
            .spots
            .iter()
            .enumerate()
            .filter(move |(_, spot)| !spot.secret && self.holds(&spot.conditions, rules));
        residents
            .map(|(index, _)| VillageTarget::Resident(index))
            .chain(spots.map(|(index, _)| VillageTarget::Spot(index)))
    }

    /// Where the monster must be to deal with something, if it is here.
    pub fn stand_for(&self, target: VillageTarget, rules: &VillageRules) -> Option<Pixel> {
        let (scene_rules, from) = (self.scene_rules(rules), self.monster.at());
        let beside = |spot| self.beside(spot, rules);
        match self.targets(rules).find(|&here| here == target)? {
            VillageTarget::Spot(index) if scene_rules.spots[index].from_afar => Some(from),
            VillageTarget::Spot(index) => {
                let stand = scene_rules.stand(&scene_rules.spots[index].mark);
                let is_taken =
                    self.residents.iter().any(|one| one.scene == self.scene && one.walker.at() == stand);
                if is_taken { beside(stand) } else { Some(stand) }
            }
            VillageTarget::Resident(index) => beside(self.residents[index].walker.at()),
        }
    }

    fn arrive(&mut self, target: VillageTarget, ctx: &mut TickContext) {
        let (rules, scene_rules) = (&ctx.rules.village, self.scene_rules(&ctx.rules.village));
        let still_here = self.targets(rules).find(|&here| here == target);
        let (topic, with) = match still_here {
            None => return,
            Some(VillageTarget::Resident(index)) => {
                let resident = &mut self.residents[index];
                resident.walker.face(self.monster.at());
                self.monster.face(resident.walker.at());
                self.met.insert(resident.id.clone());
                (Some(resident.id.clone()), Some(index))
            }
            Some(VillageTarget::Spot(index)) => {
                let spot = &scene_rules.spots[index];
                self.monster.face(scene_rules.marks[&spot.mark].foot());
                let exit = spot.exit.as_ref().filter(|_| self.holds(&spot.open_if, rules));
                if let Some(address) = exit {
                    self.enter(address, rules);
                    ctx.events.push(Event::LevelEntered);
                }
                (spot.topic.clone().filter(|_| exit.is_none()), None)
            }
        };
        match (topic, self.in_hand.take()) {
            (Some(topic), Some(thing)) => self.use_thing(&thing, &topic, with, ctx),
            (Some(topic), None) => self.start_topic(&topic, with, ctx),
            (None, _) => {}
        }
    }

    fn enter(&mut self, (scene, mark): &SceneMark, rules: &VillageRules) {
        self.set_activity(Activity::Idle);
        (self.scene, self.monster) = (scene.clone(), Walker::new(rules.scenes[scene].stand(mark)));
        self.visited.insert(scene.clone());
    }

    /// Takes the monster back from an outing: pays it, tells the neighbours, and changes the stock and the board.
    pub(super) fn welcome(
        &mut self,
        outing: &Outing,
        outcome: &Outcome,
        owed: Option<Item>,
        ctx: &mut TickContext,
    ) {
        let (tuning, place) = (&ctx.rules.village.tuning, outing.place);
        // In the campaign an outing pays what the board said, and no more.
        if place == Place::Moor && outing.terms.chapter == Chapter::Free {
            ctx.hero.gain_gold((outcome.score / tuning.score_for_gold.0.max(1) as u64).min(10_000) as i32);
        }
        if place == Place::Moor {
            ctx.hero.gain_experience(tuning.experience_for_kill.0 * outcome.kills.min(10_000) as i32);
        }
        if let Some(item) = owed {
            self.give_item(item, ctx.hero);
        }
        self.spread_news(outing, outcome);
        self.set_aside.stock = Default::default();
        self.shops.renew(ctx.rules, ctx.hero, self.outing.difficulty, &mut self.rng);
        self.enter(if outcome.won { &tuning.back } else { &tuning.carried_back }, &ctx.rules.village);
    }
}
