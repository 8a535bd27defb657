//! What all the counters share, and the stalls, which are the counters that deal in goods.

mod double_click;
mod keeper;
mod question;
pub(super) mod slate;
mod stall;

pub(super) use double_click::DoubleClickGuard;
pub(super) use keeper::{Keeper, keeper_of};
pub(super) use question::DealQuestion;
pub(super) use stall::StallScreen;

use crate::sim::Command;
use crate::sim::village::{Transaction, VillageCommand};

pub(super) const LEAVE: Command = Command::VillageCommand(VillageCommand::Leave);

pub(super) fn command(transaction: Transaction) -> Command {
    Command::VillageCommand(VillageCommand::Deal(transaction))
}
