//! What the HUD keeps between frames.

use crate::art::{Art, SheetId};
use crate::content::FileError;
use crate::content::mine::MineRules;
use crate::sim::mine::{Mine, MineAlert};
use crate::view::sheets::sheets;

/// In ticks: alerts and the map take too long to work out for every frame.
const SURVEY_EVERY: u32 = 20;

sheets!(SwitchIcons: alarm, rally, monster, home, log);
sheets!(AlertIcons: raid, food, flood, injury, idle, hauling, workshop, danger, mood, squad);

pub(in crate::view::mine) struct MineHudState {
    pub(super) switches: SwitchIcons,
    pub(super) icons: AlertIcons,

    pub(super) alerts: Vec<MineAlert>,
    /// It changes when the ground has.
    pub(super) ground_version: u32,
    /// For what blinks. Unlike the mine's age, it runs on through a pause.
    ticks: u32,
    is_stale: bool,
}

impl MineHudState {
    pub fn new(art: &Art) -> Result<Self, FileError> {
        Ok(Self {
            switches: SwitchIcons::find(art, "mine/tool")?,
            icons: AlertIcons::find(art, "mine/alert")?,

            alerts: Vec::new(),
            ground_version: 0,
            ticks: 0,
            is_stale: true,
        })
    }

    pub fn tick(&mut self) {
        self.ticks = self.ticks.wrapping_add(1);
        self.is_stale |= self.ticks.is_multiple_of(SURVEY_EVERY);
    }

    pub fn refresh(&mut self, mine: &Mine, rules: &MineRules) {
        if std::mem::take(&mut self.is_stale) {
            self.alerts.clear();
            self.alerts.extend(mine.alerts(rules));
            self.ground_version = mine.ground.versions().iter().fold(0, |sum, &each| sum.wrapping_add(each));
        }
    }

    pub(super) fn is_blink_on(&self) -> bool {
        self.ticks % 48 < 30
    }
}
