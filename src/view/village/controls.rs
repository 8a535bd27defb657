//! The controls while the monster is free to walk.

use std::collections::BTreeSet;

use super::VillageView;
use super::hotspots::{self, HotspotAction};

use crate::content::village::VillageRules;
use crate::content::walk_map::{Pixel, steps};
use crate::sim::Command;
use crate::sim::village::{Village, VillageCommand, VillageTarget};
use crate::view::input::{Action, Button, Control, Input, PadButton};
use crate::view::journal::Journal;
use crate::view::place::ViewContext;
use crate::view::widgets::middle;

/// With keys or a pad, whatever is this near is what Use acts on.
const IN_REACH: i32 = 34;

/// Whether the player has ever used a carried thing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ThingsLesson {
    Unlearnt,
    /// The settings have yet to be told.
    JustLearnt,
    Learnt,
}

impl ThingsLesson {
    const ID: &str = "things";

    pub fn is_learnt(self) -> bool {
        self != Self::Unlearnt
    }

    pub fn share(&mut self, learnt: &mut BTreeSet<String>) {
        if *self == Self::JustLearnt {
            learnt.insert(Self::ID.to_owned());
        }
        *self = if learnt.contains(Self::ID) { Self::Learnt } else { Self::Unlearnt };
    }
}

/// The way that keys or a stick are held, as -1, 0 or 1 along each of the screen's axes.
pub(crate) fn steering(input: &Input) -> Option<(i8, i8)> {
    let (right, down) = input.direction();
    let part =
        |part: f32| if part.abs() > 0.38 * right.abs().max(down.abs()) { part.signum() as i8 } else { 0 };
    Some((part(right), part(down))).filter(|&way| way != (0, 0))
}

impl VillageView {
    /// Returns whether the menu should open.
    pub(super) fn control_walking(
        &mut self,
        input: &Input,
        village: &Village,
        world: ViewContext,
        commands: &mut Vec<Command>,
    ) -> bool {
        let way = steering(input);
        commands.extend(
            way.map(|(right, down)| Command::VillageCommand(VillageCommand::Steer(right, down)))
                .or(self.steering.then_some(Command::Halt)),
        );
        self.steering = way.is_some();
        self.choose(input, village, &world.rules.village);
        self.is_held = input.touches().long_held().is_some();
        let is_scene_held = self.is_held && self.chosen.is_none_or(|action| action.target().is_some());
        self.shows_all = self.latches_all || input.held(Action::Map) || is_scene_held;
        match input.touches().drag() {
            Some(drag) => self.camera.drag(drag, self.framing, middle(self.frame)),
            None if input.finger().is_none() => self.camera.release(),
            None => {}
        }

        let is_right_clicked = input.button_pressed(Button::Right);
        if let Some(HotspotAction::Thing(thing)) = self.chosen.filter(|_| is_right_clicked) {
            commands.push(Command::VillageCommand(VillageCommand::Examine(thing)));
        } else if is_right_clicked
            || input.pressed(Action::Pause)
            || input.presses().contains(&Control::Pad(PadButton::East))
        {
            let had_step_to_undo = self.stepped_to.take().is_some()
                || self.tray.in_hand.take().is_some()
                || std::mem::take(&mut self.shows_counters);
            if !had_step_to_undo && input.pressed(Action::Pause) {
                return true;
            }
        }
        let is_clicked = input.button_pressed(Button::Left);
        let is_pressed = is_clicked || input.pressed(Action::Use) || input.pressed(Action::Strike);
        let keyed = [
            (Action::Journal, HotspotAction::Journal),
            (Action::Hint, HotspotAction::Hint),
            (Action::Inventory, HotspotAction::Command(Command::Browse(true))),
        ];
        let keyed = keyed.into_iter().find(|&(key, _)| input.pressed(key)).map(|(_, action)| action);
        if is_clicked && self.chosen.is_none_or(|action| action.target().is_some()) {
            self.camera.release();
            self.shows_counters = false;
        }
        match self.chosen.filter(|_| is_pressed).or(keyed) {
            Some(HotspotAction::Menu) => return true,
            Some(action) => commands.extend(self.act(action, village, world)),
            None => commands.extend(self.pointer.filter(|_| is_clicked).map(|pointer| {
                Command::VillageCommand(VillageCommand::WalkTo(self.framing.pixel_at(pointer)))
            })),
        }
        false
    }

    /// Works out what is pointed at, stepped to or in reach.
    fn choose(&mut self, input: &Input, village: &Village, rules: &VillageRules) {
        self.pointer = input.pointer().or(input.touches().pressing()).filter(|_| input.device().points());
        self.stepped_to.take_if(|_| self.steering || self.pointer.is_some() || input.finger().is_some());
        let is_thing = |action: &HotspotAction| matches!(action, HotspotAction::Thing(_));
        let all = self.hotspots.iter().map(|hotspot| hotspot.action);
        let after = |from: Option<HotspotAction>| {
            all.clone().skip_while(move |&action| Some(action) != from).skip(1).chain(all.clone())
        };
        if input.pressed(Action::Things) {
            self.stepped_to =
                after(self.stepped_to.or(self.tray.in_hand.map(HotspotAction::Thing))).find(is_thing);
        } else if input.pressed(Action::Power) {
            let x = middle(self.framing.rect(self.heights.areas(village, rules).of_monster())).0;
            let in_scene = self.hotspots.iter().filter(|hotspot| hotspot.action.target().is_some());
            self.stepped_to = match self.chosen {
                Some(_) => after(self.chosen).next(),
                None => in_scene
                    .min_by_key(|hotspot| middle(hotspot.rect).0.abs_diff(x))
                    .map(|hotspot| hotspot.action),
            };
        }
        self.chosen = match self.pointer {
            Some(pointer) => hotspots::pick(&self.hotspots, pointer, input.finger()),
            None if input.finger().is_some() => None,
            None => self.stepped_to.or_else(|| in_reach(village, rules).map(HotspotAction::Visit)),
        };
    }

    fn act(&mut self, action: HotspotAction, village: &Village, world: ViewContext) -> Option<Command> {
        if action != HotspotAction::ShowAll {
            self.stepped_to = None;
        }
        let command = match (action, self.tray.in_hand) {
            (HotspotAction::Visit(target), Some(thing))
                if !hotspots::is_exit(target, village, &world.rules.village) =>
            {
                VillageCommand::Use(thing, target)
            }
            (HotspotAction::Visit(target), _) => VillageCommand::Visit(target),
            (HotspotAction::Thing(thing), Some(held)) if held == thing => VillageCommand::Examine(thing),
            (HotspotAction::Thing(thing), Some(held)) => VillageCommand::Combine(held, thing),
            (HotspotAction::Thing(thing), None) => {
                self.tray.in_hand = Some(thing);
                return None;
            }
            (HotspotAction::Hint, _) => VillageCommand::Hint,
            (HotspotAction::Journal, _) => {
                let unread = self.bookmark.unread.take();
                self.journal = Some(Journal::new(world.game, world.rules, world.text, unread.as_ref()));
                return Some(Command::Halt);
            }
            (HotspotAction::Command(command), _) => return Some(command),
            (HotspotAction::ShowAll, _) => {
                self.latches_all ^= true;
                return None;
            }
            (HotspotAction::Counters, _) => {
                self.shows_counters ^= true;
                return None;
            }
            (HotspotAction::PutAway, _) => {
                self.tray.in_hand = None;
                return None;
            }
            (HotspotAction::Menu, _) => return None,
        };
        if let VillageCommand::Use(..) | VillageCommand::Combine(..) = command {
            self.things_lesson = ThingsLesson::JustLearnt;
        }
        (self.subject, self.steering) = (action.target(), false);
        Some(Command::VillageCommand(command))
    }
}

pub(super) fn in_reach(village: &Village, rules: &VillageRules) -> Option<VillageTarget> {
    let scene_rules = village.scene_rules(rules);
    let stand = |target| -> Pixel {
        match target {
            VillageTarget::Spot(index) => scene_rules.stand(&scene_rules.spots[index].mark),
            VillageTarget::Resident(index) => village.residents[index].walker.at(),
        }
    };
    let near = village.targets(rules).map(|target| (steps(stand(target), village.monster.at()), target));
    near.filter(|&(gap, _)| gap <= IN_REACH).min_by_key(|&(gap, _)| gap).map(|(_, target)| target)
}
