//! Where people and things are in a scene's picture, in its own pixels.

use crate::content::scene::Scene;
use crate::content::village::{Direction, MONSTER, VillageRules};
use crate::content::walk_map::Pixel;
use crate::sim::village::{Village, VillageTarget, Walker};

/// Left, top, width and height.
pub(super) type SceneArea = [i32; 4];

/// Half a figure's width, and its height, at a scale of 100.
const RESIDENT_SIZE: (i32, i32) = (19, 78);
const MONSTER_SIZE: (i32, i32) = (26, 92);

pub(super) fn centre([x, y, width, height]: SceneArea) -> Pixel {
    (x + width / 2, y + height / 2)
}

fn of_figure(walker: &Walker, size: (i32, i32), village: &Village, rules: &VillageRules) -> SceneArea {
    let ((x, y), scale) = (walker.at(), village.scene_rules(rules).walk.scale(walker.at()));
    let [half, height] = [size.0, size.1].map(|side| side * i32::from(scale) / 100);
    [x - half, y - height, 2 * half, height]
}

pub(super) fn of_monster(village: &Village, rules: &VillageRules) -> SceneArea {
    of_figure(&village.monster, MONSTER_SIZE, village, rules)
}

/// `None` if it is not in this scene.
pub(super) fn of_target(target: VillageTarget, village: &Village, rules: &VillageRules) -> Option<SceneArea> {
    let scene_rules = village.scene_rules(rules);
    match target {
        VillageTarget::Spot(index) => {
            Some(scene_rules.marks.get(&scene_rules.spots.get(index)?.mark)?.area.map(i32::from))
        }
        VillageTarget::Resident(index) => {
            let resident = village.residents.get(index).filter(|one| one.scene == village.scene)?;
            Some(of_figure(&resident.walker, RESIDENT_SIZE, village, rules))
        }
    }
}

/// Somebody who is painted into the scene has a mark of the same name.
pub(super) fn of_speaker(who: &str, village: &Village, rules: &VillageRules) -> Option<SceneArea> {
    match village.residents.iter().position(|resident| *resident.id == *who) {
        Some(index) => of_target(VillageTarget::Resident(index), village, rules),
        None if who == MONSTER => Some(of_monster(village, rules)),
        None => village.scene_rules(rules).marks.get(who).map(|mark| mark.area.map(i32::from)),
    }
}

/// The upper half of a prop.
pub(super) fn of_prop(id: &str, scene: &Scene) -> Option<SceneArea> {
    let prop = scene.props.iter().find(|prop| *prop.id == *id)?;
    let object = prop.objects.iter().max_by_key(|object| object.picture.len())?;
    let [width, height] =
        [object.picture.width(), object.picture.height() / prop.frames].map(u32::cast_signed);
    Some([object.corner.0, object.corner.1, width, height / 2])
}

/// The scenery that anybody in the present cutscene turns to.
pub(super) fn looked_at<'a>(
    village: &'a Village,
    rules: &'a VillageRules,
) -> impl Iterator<Item = SceneArea> + 'a {
    village.cutscene(rules).into_iter().flat_map(|cutscene| &cutscene.steps).filter_map(|step| match step {
        Direction::Face(_, mark) => {
            village.scene_rules(rules).marks.get(mark).map(|mark| mark.area.map(i32::from))
        }
        _ => None,
    })
}

/// The upper half of everybody in the scene.
pub(super) fn faces<'a>(
    village: &'a Village,
    rules: &'a VillageRules,
) -> impl Iterator<Item = SceneArea> + 'a {
    let residents = (0..village.residents.len())
        .filter_map(|index| of_target(VillageTarget::Resident(index), village, rules));
    residents.chain([of_monster(village, rules)]).map(|[x, y, width, height]| [x, y, width, height / 2])
}
