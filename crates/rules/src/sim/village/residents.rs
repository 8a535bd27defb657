//! The residents' rounds, which go on in every scene whether or not the monster is there.

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activity, Village, VillageTarget, Walker};
use crate::content::Id;
use crate::content::units::Ticks;
use crate::content::village::{RoundStop, VillageRules};

/// How far to either side of the monster a crowd keeps, in pixels.
const CROWD_REACH: i32 = 150;

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Resident {
    pub id: Id,
    pub scene: Id,
    pub walker: Walker,
    /// The stop that it is at or is making for, and how much longer it will stay there.
    stop: u8,
    stays: Ticks,
}

impl Resident {
    pub(super) fn new(
        id: &Id,
        RoundStop { at: (scene, mark), stays, .. }: &RoundStop,
        rules: &VillageRules,
    ) -> Self {
        Self {
            id: id.clone(),
            scene: scene.clone(),
            walker: Walker::new(rules.scenes[scene].stand(mark)),
            stop: 0,
            stays: *stays,
        }
    }

    /// The stop at which it is staying, unless it is between two.
    pub fn stop_reached<'r>(&self, rules: &'r VillageRules) -> Option<&'r RoundStop> {
        let stops = rules.residents.get(&self.id)?;
        let stop = stops.get(usize::from(self.stop) % stops.len())?;
        (self.stays.is_running() && !self.walker.is_walking() && stop.at.0 == self.scene).then_some(stop)
    }

    fn go_round(&mut self, rules: &VillageRules) {
        let (stops, scene_rules) = (&rules.residents[&self.id], &rules.scenes[&self.scene]);
        if self.stays.count_down() {
            self.stop = ((usize::from(self.stop) + 1) % stops.len()) as u8;
        }
        if self.walker.is_walking() || self.stays.is_running() {
            return;
        }
        let RoundStop { at: (scene, mark), stays, .. } = &stops[usize::from(self.stop) % stops.len()];
        let exit = rules.exit_toward(&self.scene, scene).map(|index| &scene_rules.spots[index]);
        self.walker.go_to(scene_rules.stand(exit.map_or(mark, |exit| &exit.mark)), &scene_rules.walk);
        match exit.and_then(|exit| exit.exit.as_ref()) {
            _ if self.walker.is_walking() => {}
            Some((scene, mark)) => {
                (self.scene, self.walker) = (scene.clone(), Walker::new(rules.scenes[scene].stand(mark)))
            }
            None => (self.stays, self.walker.facing) = ((*stays).max(Ticks(1)), (0, 1)),
        }
    }
}

impl Village {
    pub fn gather_crowd(&mut self, count: usize) {
        self.crowd = self.residents.iter().cycle().take(count).cloned().collect();
    }

    pub(super) fn move_residents(&mut self, rules: &VillageRules) {
        let speed = rules.tuning.resident_speed.0;
        for (index, resident) in self.residents.iter_mut().enumerate() {
            let is_wanted = self.destination == Some(VillageTarget::Resident(index))
                || matches!(&self.activity, Activity::Talking(talk) if talk.with == Some(index));
            if is_wanted {
                resident.walker.halt();
            } else {
                resident.go_round(rules);
            }
            resident.walker.tick(speed, &rules.scenes[&resident.scene].walk);
        }
        let (map, from) = (&self.scene_rules(rules).walk, self.monster.at());
        for Resident { scene, walker, .. } in &mut self.crowd {
            let mut spot = || {
                (
                    from.0 + self.rng.random_range(-CROWD_REACH..CROWD_REACH),
                    self.rng.random_range(map.size().1 * 2 / 3..map.size().1),
                )
            };
            if *scene != self.scene || (walker.at().0 - from.0).abs() > 2 * CROWD_REACH {
                (*scene, *walker) = (self.scene.clone(), Walker::new(map.nearest(spot(), Some(from))));
            }
            if !walker.is_walking() {
                walker.go_to(spot(), map);
            }
            walker.tick(speed, map);
        }
    }
}
