//! The residents' rounds, which go on in every scene whether or not the monster is there.

use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Activity, Village, VillageTarget, Walker};
use crate::content::Id;
use crate::content::units::Ticks;
use crate::content::village::{RoundStop, VillageRules};
use crate::content::walk_map::Pixel;

/// How far to either side of the monster a crowd keeps, in pixels.
const CROWD_REACH: i32 = 150;
/// Whoever the story has called away waits this long to be talked to.
const LINGERING: Ticks = Ticks::seconds(20.0);

#[derive(Debug, Clone, Serialize, Deserialize, JsonSchema)]
pub struct Resident {
    pub id: Id,
    pub scene: Id,
    pub walker: Walker,
    /// The stop that it is at or is making for, and how much longer it will stay there.
    stop: u8,
    stays: Ticks,
    /// How much longer it stands where the story has put it.
    #[serde(default)]
    lingers: Ticks,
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
            lingers: Ticks::ZERO,
        }
    }

    /// The stop at which it is staying, unless it is between two.
    pub fn stop_reached<'r>(&self, rules: &'r VillageRules) -> Option<&'r RoundStop> {
        let stops = rules.residents.get(&self.id)?;
        let stop = stops.get(usize::from(self.stop) % stops.len())?;
        (self.stays.is_running() && !self.walker.is_walking() && stop.at.0 == self.scene).then_some(stop)
    }

    /// Takes it off its round for a while.
    pub(super) fn place(&mut self, scene: &Id, at: Pixel, facing: Pixel) {
        (self.scene, self.walker, self.stays, self.lingers) =
            (scene.clone(), Walker::new(at), Ticks::ZERO, LINGERING);
        self.walker.face(facing);
    }

    /// Sends it to a stop in another scene, if it is in this one and has such a stop.
    pub(super) fn keep_out_of(&mut self, scene: &Id, rules: &VillageRules) {
        self.walker.halt();
        let elsewhere = (0..=u8::MAX).zip(&rules.residents[&self.id]).find(|(_, stop)| stop.at.0 != *scene);
        if let Some((index, stop)) = elsewhere.filter(|_| self.scene == *scene) {
            *self = Self { stop: index, ..Self::new(&self.id, stop, rules) };
        }
    }

    fn go_round(&mut self, rules: &VillageRules) {
        if self.lingers.is_running() {
            self.lingers.count_down();
            return;
        }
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

    /// Stands a resident beside the monster, and returns its index.
    pub(super) fn call_over(&mut self, id: &Id, rules: &VillageRules) -> Option<usize> {
        let index = self.residents.iter().position(|resident| resident.id == *id)?;
        let at = self.beside(self.monster.at(), rules)?;
        self.residents[index].place(&self.scene, at, self.monster.at());
        self.monster.face(at);
        Some(index)
    }

    pub(super) fn move_residents(&mut self, rules: &VillageRules) {
        let speed = rules.tuning.resident_speed.0;
        for (index, resident) in self.residents.iter_mut().enumerate() {
            let is_wanted = self.destination == Some(VillageTarget::Resident(index))
                || matches!(&self.activity, Activity::Talking(talk) if talk.with == Some(index));
            if is_wanted {
                resident.walker.halt();
            } else if self.performance.is_none() {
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
