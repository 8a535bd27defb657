//! Where people and things are in a scene's picture, in its own pixels.

use std::collections::BTreeMap;

use crate::art::Art;
use crate::content::village::{Direction, MONSTER, VillageRules};
use crate::content::walk_map::Pixel;
use crate::content::{FileError, Id};
use crate::sim::village::{Village, VillageTarget, Walker};

/// Left, top, width and height.
pub(super) type SceneArea = [i32; 4];

/// Half a figure's width, at a scale of 100.
const RESIDENT_REACH: i32 = 19;
const MONSTER_REACH: i32 = 28;

pub(super) fn centre([x, y, width, height]: SceneArea) -> Pixel {
    (x + width / 2, y + height / 2)
}

/// How tall everybody stands at a scale of 100, as their sheets have it.
pub(super) struct FigureHeights {
    monster: i32,
    residents: BTreeMap<Id, i32>,
}

#[derive(Clone, Copy)]
pub(super) struct SceneAreas<'a> {
    pub village: &'a Village,
    pub rules: &'a VillageRules,
    heights: &'a FigureHeights,
}

impl FigureHeights {
    pub fn new(art: &Art, rules: &VillageRules) -> Result<Self, FileError> {
        // The top of a cell is that of the highest feather or horn, in any frame.
        let height =
            |who: &str| art.sheet(&format!("walker/{who}/idle")).map(|sheet| art[sheet].anchor().1 * 9 / 10);
        let residents = rules.residents.keys().map(|id| Ok((id.clone(), height(id)?)));
        Ok(Self { monster: height("monster")?, residents: residents.collect::<Result<_, FileError>>()? })
    }

    pub fn areas<'a>(&'a self, village: &'a Village, rules: &'a VillageRules) -> SceneAreas<'a> {
        SceneAreas { village, rules, heights: self }
    }
}

impl SceneAreas<'_> {
    fn of_figure(self, walker: &Walker, reach: i32, height: i32) -> SceneArea {
        let ((x, y), scale) = (walker.at(), self.village.scene_rules(self.rules).walk.scale(walker.at()));
        let [reach, height] = [reach, height].map(|side| side * i32::from(scale) / 100);
        [x - reach, y - height, 2 * reach, height]
    }

    fn of_mark(self, mark: &str) -> Option<SceneArea> {
        self.village.scene_rules(self.rules).marks.get(mark).map(|mark| mark.area.map(i32::from))
    }

    pub fn of_monster(self) -> SceneArea {
        self.of_figure(&self.village.monster, MONSTER_REACH, self.heights.monster)
    }

    /// `None` if it is not in this scene.
    pub fn of_target(self, target: VillageTarget) -> Option<SceneArea> {
        match target {
            VillageTarget::Spot(index) => {
                self.of_mark(&self.village.scene_rules(self.rules).spots.get(index)?.mark)
            }
            VillageTarget::Resident(index) => {
                let resident =
                    self.village.residents.get(index).filter(|one| one.scene == self.village.scene)?;
                Some(self.of_figure(
                    &resident.walker,
                    RESIDENT_REACH,
                    *self.heights.residents.get(&resident.id)?,
                ))
            }
        }
    }

    /// Somebody who is painted into the scene may have a mark of the same name.
    pub fn of_speaker(self, who: &str) -> Option<SceneArea> {
        match self.village.residents.iter().position(|resident| *resident.id == *who) {
            Some(index) => self.of_target(VillageTarget::Resident(index)),
            None if who == MONSTER => Some(self.of_monster()),
            None => self.of_mark(who),
        }
    }

    /// The scenery that anybody in the present cutscene turns to.
    pub fn looked_at(self) -> impl Iterator<Item = SceneArea> {
        let steps = self.village.cutscene(self.rules).into_iter().flat_map(|cutscene| &cutscene.steps);
        steps.filter_map(move |step| {
            if let Direction::Face(_, mark) = step {
                self.of_mark(mark).filter(|&[.., height]| height > 1)
            } else {
                None
            }
        })
    }

    /// The middle of a cutscene's cast and of all that they turn to.
    pub fn middle_of_stage(self) -> Pixel {
        let monster = self.of_monster();
        let all = || self.faces().chain(self.looked_at()).chain([monster]);
        let middle = |axis: usize| {
            let (start, end) =
                (all().map(|area| area[axis]).min(), all().map(|area| area[axis] + area[axis + 2]).max());
            (start.unwrap_or(0) + end.unwrap_or(0)) / 2
        };
        // The talk box takes the top of the frame.
        (middle(0), middle(1) - 30)
    }

    /// The upper half of everybody in the scene.
    pub fn faces(self) -> impl Iterator<Item = SceneArea> {
        let residents = (0..self.village.residents.len())
            .filter_map(move |index| self.of_target(VillageTarget::Resident(index)));
        residents.chain([self.of_monster()]).map(|[x, y, width, height]| [x, y, width, height / 2])
    }
}
