//! The two screens where a build is made: the trainer's skill tree, and the lair.

mod caption;
mod describe;
mod dock;
mod lair;
mod lair_layout;
#[cfg(test)]
mod tests;
mod touch;
mod trainer;
mod tree_layout;

use super::counter::{Keeper, LEAVE, command};
use crate::art::{Art, SheetId};
use crate::content::perk::BodySlot;
use crate::content::village::{Counter, Skill};
use crate::content::{FileError, Id, Phrase, Rules, id_of, phrase};
use crate::raster::Rect;
use crate::sim::village::{Activity, Transaction, Village};
use crate::sim::{ABILITY_SLOTS, Command, Event, Hero, Refusal};
use crate::view::canvas::{Canvas, ink};
use crate::view::hud::ControlLabels;
use crate::view::input::{Device, Input};
use crate::view::inventory::Portrait;
use crate::view::widgets::{
    FocusGrid, MenuInput, MenuInputReader, TouchButtons, draw_brackets, finger_sized,
};
use touch::{BuildButton, LairTray};

const FLASH_TICKS: u8 = 14;

/// Anything that can be pointed at. A number is a place in the list that its transaction takes from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum BuildTarget {
    Branch(i32),
    Skill(usize),
    Undo,
    Refund,
    Body(BodySlot),
    Mutation(usize),
    Lineage(usize),
    AbilitySlot(usize),
    Ability(usize),
    Relic(usize),
    Back,
}

#[derive(Clone, Copy)]
pub(super) struct BuildContext<'a> {
    pub village: &'a Village,
    pub hero: &'a Hero,
    pub rules: &'a Rules,
}

pub(super) struct BuildScreen {
    wall: SheetId,
    portrait: Portrait,
    cells: FocusGrid<BuildTarget>,
    /// The number of the branch that is open, and what turns to the next.
    branch: i32,
    reader: MenuInputReader,
    /// An ability that has been picked, and the slots to choose between for it.
    placing: Option<(usize, FocusGrid<BuildTarget>)>,
    /// What was last chosen, and the ticks for which it still flashes.
    flash: (BuildTarget, u8),
    /// By touch the lair shows one tray at a time.
    tray: LairTray,
    buttons: TouchButtons<BuildButton>,
}

/// A skill that teaches an ability goes by the ability's name.
fn skill_name_key(skill: &Skill) -> Phrase {
    skill.ability.as_ref().map_or_else(|| phrase!("skill.{}", skill.id), |id| phrase!("ability.{id}.name"))
}

fn mutation_icon(id: &Id) -> Phrase {
    phrase!("icon/mutation/{id}")
}

fn body_icon(slot: BodySlot) -> Phrase {
    phrase!("icon/body/{}", id_of(slot))
}

/// A mod's lineage or ability need not have an icon.
const SPARE_ICON: &str = "icon/lair";

fn lineage_icon(id: &Id, art: &Art) -> Phrase {
    Some(phrase!("icon/lineage/{id}")).filter(|name| art.has(name)).unwrap_or_else(|| SPARE_ICON.into())
}

fn ability_icon<'r>(id: &Id, rules: &'r Rules) -> &'r str {
    rules.combat.abilities.get(id).and_then(|ability| ability.icon.as_deref()).unwrap_or(SPARE_ICON)
}

impl BuildContext<'_> {
    pub fn price(self, transaction: Transaction) -> i32 {
        self.village.price(transaction, self.hero, self.rules)
    }

    pub fn check(self, transaction: Transaction) -> Result<(), Refusal> {
        self.village.check(transaction, self.hero, self.rules)
    }

    /// What choosing `target` asks of the rules.
    fn transaction(self, target: BuildTarget) -> Option<Transaction> {
        match target {
            BuildTarget::Skill(index) => Some(Transaction::Learn(index)),
            BuildTarget::Undo => Some(Transaction::Undo(Counter::Trainer)),
            BuildTarget::Refund => Some(Transaction::Refund),
            BuildTarget::Body(slot) => self.next_mutation(slot).map(Transaction::WearMutation),
            BuildTarget::Mutation(index) => {
                (!self.hero.mutations().get(index)?.is_worn).then_some(Transaction::WearMutation(index))
            }
            BuildTarget::AbilitySlot(slot) => {
                let held = self.hero.ability(slot)?;
                let ability = self.hero.known_abilities(self.rules).iter().position(|id| *id == held)?;
                Some(Transaction::SlotAbility { ability, slot: (slot + 1) % ABILITY_SLOTS })
            }
            BuildTarget::Relic(index) => Some(Transaction::SwapRelic(index)),
            BuildTarget::Branch(_)
            | BuildTarget::Lineage(_)
            | BuildTarget::Ability(_)
            | BuildTarget::Back => None,
        }
    }

    /// Of those that wait for `slot`, the one whose turn comes after the one that is worn.
    fn next_mutation(self, slot: BodySlot) -> Option<usize> {
        let all = self.hero.mutations();
        let fitting = (0..all.len()).filter(|&index| self.rules.mutations[&all[index].id].slot == slot);
        let from_worn = fitting.clone().skip_while(|&index| !all[index].is_worn);
        from_worn.chain(fitting).find(|&index| !all[index].is_worn)
    }
}

impl BuildScreen {
    pub fn new(art: &Art, rules: &Rules) -> Result<Self, FileError> {
        let skills = rules.village.skills.iter().map(|skill| Phrase::from(&*skill.icon));
        let mut icons = skills
            .chain(rules.campaign.relics.values().map(|relic| Phrase::from(&*relic.icon)))
            .chain(rules.combat.abilities.keys().map(|id| ability_icon(id, rules).into()))
            .chain(rules.mutations.keys().map(mutation_icon))
            .chain(rules.lineages.keys().map(|id| lineage_icon(id, art)))
            .chain(BodySlot::ALL.map(body_icon));
        icons.try_for_each(|name| art.sheet(&name).map(drop))?;
        Ok(Self {
            wall: art.sheet("hud/bar")?,
            portrait: Portrait::new(art, rules)?,
            cells: FocusGrid::new(),
            branch: 0,
            reader: MenuInputReader::default(),
            placing: None,
            flash: (BuildTarget::Back, 0),
            tray: LairTray::Mutations,
            buttons: TouchButtons::default(),
        })
    }

    pub fn shows(counter: Counter) -> bool {
        matches!(counter, Counter::Trainer | Counter::Lair)
    }

    /// Starts afresh. A monster with no ability finds the focus on one that it can learn.
    pub fn open(&mut self, counter: Counter, ctx: BuildContext) {
        (self.cells, self.placing, self.flash.1) = (FocusGrid::new(), None, 0);
        self.tray = LairTray::Mutations;
        self.buttons.clear();
        if counter == Counter::Trainer {
            let skills = &ctx.rules.village.skills;
            let is_wanted = |skill: &&Skill| {
                ctx.hero.known_abilities(ctx.rules).is_empty()
                    && skill.ability.is_some()
                    && skill.needs.is_none()
            };
            let last_learnt = ctx.hero.skills().last().and_then(|id| ctx.rules.village.skill(id));
            skills
                .iter()
                .find(is_wanted)
                .or(last_learnt)
                .or(skills.first())
                .inspect(|skill| self.show(skill, skills));
        }
    }

    /// Opens the branch of `skill`, and gives it the focus. The branches' tabs come first among the cells.
    fn show(&mut self, skill: &Skill, skills: &[Skill]) {
        let before = skills
            .iter()
            .take_while(|other| other.id != skill.id)
            .filter(|other| other.at.0.0 == skill.at.0.0);
        (self.branch, self.cells.focus) =
            (skill.at.0.0, tree_layout::branches(skills).len() + before.count());
    }

    /// Tab, the bumpers and the wheel go round the branches.
    fn turn_branches(&mut self, input: &Input, skills: &[Skill]) {
        for menu_input in self.reader.menu_inputs(input) {
            if let MenuInput::Tab(way) | MenuInput::Scroll(way) = menu_input {
                self.turn_branch(way, skills);
            }
        }
    }

    fn turn_branch(&mut self, way: i32, skills: &[Skill]) {
        let all = tree_layout::branches(skills);
        let next = match way > 0 {
            true => all.range(self.branch + 1..).next().or(all.first()),
            false => all.range(..self.branch).next_back().or(all.last()),
        };
        skills.iter().find(|skill| Some(&skill.at.0.0) == next).inspect(|skill| self.show(skill, skills));
    }

    pub fn control(&mut self, input: &Input, is_used: bool, ctx: BuildContext) -> Option<Command> {
        if input.finger().is_some() {
            let chosen = self.control_by_touch(input, &ctx.rules.village.skills)?;
            return self.choose(chosen, ctx);
        }
        if ctx.village.activity == Activity::At(Counter::Trainer) {
            self.turn_branches(input, &ctx.rules.village.skills);
        }
        let is_placing = self.placing.is_some();
        let cells = self.placing.as_mut().map_or(&mut self.cells, |(_, slots)| slots);
        let by_use = cells.focused().filter(|_| is_used).map(|(_, target)| target);
        let chosen = cells.control(input, BuildTarget::Back, is_placing).or(by_use)?;
        self.choose(chosen, ctx)
    }

    fn choose(&mut self, chosen: BuildTarget, ctx: BuildContext) -> Option<Command> {
        self.flash = (chosen, 0);
        match (self.placing.take(), chosen) {
            (Some((ability, _)), BuildTarget::AbilitySlot(slot)) => {
                Some(command(Transaction::SlotAbility { ability, slot }))
            }
            (Some(_), _) => None,
            (None, BuildTarget::Ability(ability)) => {
                self.placing = Some((ability, FocusGrid::new()));
                None
            }
            (None, BuildTarget::Back) => Some(LEAVE),
            (None, BuildTarget::Branch(branch)) => {
                self.branch = branch;
                None
            }
            (None, target) => ctx.transaction(target).map(command),
        }
    }

    pub fn tick(&mut self, events: &[Event]) {
        self.flash.1 =
            if events.contains(&Event::Mutated) { FLASH_TICKS } else { self.flash.1.saturating_sub(1) };
    }

    fn active_cells(&self) -> &FocusGrid<BuildTarget> {
        self.placing.as_ref().map_or(&self.cells, |(_, slots)| slots)
    }

    pub fn focus(&self) -> usize {
        self.active_cells().focus
    }

    fn focused(&self) -> Option<BuildTarget> {
        self.active_cells().focused().map(|(_, target)| target)
    }

    /// `labels` is `None` while a bot plays.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        counter: Counter,
        ctx: BuildContext,
        keeper: &Keeper,
        labels: Option<&ControlLabels>,
    ) {
        let (dock, pointed) = (dock::DockLayout::new(canvas, counter), self.focused());
        self.cells.clear();
        self.buttons.clear();
        self.placing.iter_mut().for_each(|(_, slots)| slots.clear());
        dock::draw_header(canvas, counter, ctx);
        match counter {
            Counter::Trainer => self.draw_tree(canvas, dock.board, ctx),
            _ => self.draw_lair(canvas, dock.board, ctx, pointed, labels),
        }
        self.draw_dock(canvas, &dock, ctx, keeper);
        if let Some((rect, target)) = self.active_cells().focused() {
            draw_brackets(canvas, rect.inset(if canvas.finger().is_some() { -1 } else { -3 }));
            let describer = describe::Describer {
                ctx,
                art: canvas.art,
                text: canvas.text,
                device: canvas
                    .finger()
                    .map(|_| Device::Touch)
                    .or(labels.map(|labels| labels.device))
                    .unwrap_or(Device::Mouse),
            };
            let caption = match self.placing {
                Some((ability, _)) => describer.placing(ability, target),
                None => describer.target(target, counter),
            };
            caption.draw(canvas, dock.plate.inset(5), dock.face);
        }
    }

    /// Makes what has been drawn in `rect` a thing that can be chosen, and returns whether it has the focus.
    fn offer(&mut self, canvas: &mut Canvas, rect: Rect, target: BuildTarget) -> bool {
        let rect = finger_sized(rect, canvas.finger());
        let mut is_focused = self.cells.add(rect, target);
        if let Some((_, slots)) = &mut self.placing {
            is_focused =
                matches!(target, BuildTarget::AbilitySlot(_) | BuildTarget::Back) && slots.add(rect, target);
        }
        if self.flash.0 == target && self.flash.1 > 0 {
            let spread = i32::from(FLASH_TICKS - self.flash.1) / 3;
            canvas.list.shade(rect.inset(-spread), ink::BRIGHT, self.flash.1 * 14);
        }
        is_focused
    }
}
