//! The skilled bot in the village. It calls on everybody, and looks in on every scene.

use crate::content::village::VillageRules;
use crate::sim::Command;
use crate::sim::village::{Busy, Errand, Sight, Village};

pub(super) fn next_command(village: &Village, rules: &VillageRules) -> Option<Command> {
    match village.busy {
        Busy::Talking(_) => return Some(Command::Choose(0)),
        Busy::At(_) | Busy::Browsing | Busy::Hearing(_) => return Some(Command::Errand(Errand::Leave)),
        Busy::Free if village.bound_for.is_some() => return None,
        Busy::Free => {}
    }
    let strangers =
        || village.residents.iter().enumerate().filter(|(_, resident)| !village.met.contains(&resident.id));
    let here = strangers()
        .find(|(_, resident)| resident.scene == village.scene)
        .map(|(index, _)| Sight::Resident(index));
    let unseen = rules.scenes.keys().filter(|&scene| !village.visited.contains(scene));
    let mut wanted = unseen.chain(strangers().map(|(_, resident)| &resident.scene));
    let onward = || wanted.find_map(|scene| rules.exit_toward(&village.scene, scene)).map(Sight::Spot);
    here.or_else(onward).map(|sight| Command::Errand(Errand::Visit(sight)))
}
