//! The skilled bot in the village. It calls on everybody, and looks in on every scene.

use crate::content::village::VillageRules;
use crate::sim::Command;
use crate::sim::village::{Activity, Village, VillageCommand, VillageTarget};

pub(super) fn next_command(village: &Village, rules: &VillageRules) -> Option<Command> {
    match village.activity {
        Activity::Talking(_) | Activity::Watching | Activity::At(_) | Activity::Browsing | Activity::ReadingNews(_) => {
            return Some(Command::VillageCommand(VillageCommand::Leave));
        }
        Activity::Idle if village.destination.is_some() => return None,
        Activity::Idle => {}
    }
    let strangers =
        || village.residents.iter().enumerate().filter(|(_, resident)| !village.met.contains(&resident.id));
    let here = strangers()
        .find(|(_, resident)| resident.scene == village.scene)
        .map(|(index, _)| VillageTarget::Resident(index));
    let unseen = rules.open_scenes().filter(|&scene| !village.visited.contains(scene));
    let mut wanted = unseen.chain(strangers().map(|(_, resident)| &resident.scene));
    let onward =
        || wanted.find_map(|scene| rules.exit_toward(&village.scene, scene)).map(VillageTarget::Spot);
    here.or_else(onward).map(|target| Command::VillageCommand(VillageCommand::Visit(target)))
}
