//! The controls while the monster is free to walk.

use super::VillageView;
use super::hotspots::HotspotAction;
use crate::content::village::VillageRules;
use crate::content::walk_map::{Pixel, steps};
use crate::sim::Command;
use crate::sim::village::{Village, VillageCommand, VillageTarget};
use crate::view::input::{Action, Button, Device, Input};

/// With keys or a pad, whatever is this near is what Use acts on.
const IN_REACH: i32 = 34;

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
        rules: &VillageRules,
        commands: &mut Vec<Command>,
    ) -> bool {
        let way = steering(input);
        commands.extend(
            way.map(|(right, down)| Command::VillageCommand(VillageCommand::Steer(right, down)))
                .or(self.steering.then_some(Command::Halt)),
        );
        self.steering = way.is_some();
        let pointer = input.pointer().filter(|_| input.device() == Device::Mouse);
        self.stepped_to.take_if(|_| self.steering || pointer.is_some());
        if input.pressed(Action::Power) {
            let next = self
                .hotspots
                .iter()
                .position(|hotspot| Some(hotspot.action) == self.chosen)
                .map_or(0, |index| index + 1);
            self.stepped_to = self.hotspots.get(next).or(self.hotspots.first()).map(|hotspot| hotspot.action);
        }
        self.chosen = match pointer {
            Some((x, y)) => {
                let under = self.hotspots.iter().filter(|hotspot| hotspot.rect.contains(x, y));
                under
                    .min_by_key(|hotspot| {
                        (hotspot.action.target().is_some(), hotspot.rect.w * hotspot.rect.h)
                    })
                    .map(|hotspot| hotspot.action)
            }
            None => self.stepped_to.or_else(|| {
                in_reach(village, rules).map(|target| {
                    HotspotAction::Command(Command::VillageCommand(VillageCommand::Visit(target)))
                })
            }),
        };
        let is_clicked = input.button_pressed(Button::Left);
        match self
            .chosen
            .filter(|_| is_clicked || input.pressed(Action::Use) || input.pressed(Action::Strike))
        {
            Some(HotspotAction::Command(command)) => {
                commands.push(command);
                (self.stepped_to, self.steering) = (None, false);
            }
            Some(HotspotAction::ShowAll) => self.latches_all ^= true,
            Some(HotspotAction::Menu) => return true,
            None => commands.extend(pointer.filter(|_| is_clicked).map(|pointer| {
                Command::VillageCommand(VillageCommand::WalkTo(self.framing.pixel_at(pointer)))
            })),
        }
        commands.extend(input.pressed(Action::Inventory).then_some(Command::Browse(true)));
        self.shows_all = self.latches_all || input.held(Action::Map);
        input.pressed(Action::Pause)
    }
}

fn in_reach(village: &Village, rules: &VillageRules) -> Option<VillageTarget> {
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
