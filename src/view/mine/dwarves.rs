//! A dwarf is drawn in layers: a body with one of four faces, then his coat, beard, hair and gear, each tinted.
//! His looks follow from his name, so a save needs nothing for them.

use super::sheets::{DwarfPoseSheets, MineSheets};
use super::sprites::{MIN_CREATURE_LIGHT, MineScene, SpritePlacing};
use crate::content::item::ItemKind;
use crate::content::mine::{BuildingPart, GearSlot, MineRules};
use crate::raster::{Color, Paint, Rect};
use crate::sim::mine::{Dwarf, Gait, SWING, Task, Work};
use crate::view::canvas::Canvas;
use crate::view::fight::metal_tint;
use crate::view::pose::HOVERED;

/// The overlays of `mine/outfit`, in the order of their rows.
mod overlay {
    pub const COAT: usize = 0;
    pub const STRIPED_COAT: usize = 1;
    pub const MAIL: usize = 2;
    pub const FIRST_BEARD: usize = 3;
    /// Five kinds of hair, then the hood and the cap.
    pub const FRINGE: usize = 9;
    pub const HOOD: usize = 14;
    pub const CAP: usize = 15;
    pub const HELM: usize = 16;
    pub const SHIELD: usize = 17;
    pub const PICK: usize = 18;
    pub const AXE: usize = 19;
    pub const SWORD: usize = 20;
    pub const MAUL: usize = 21;
    pub const SPEAR: usize = 22;
    pub const CROSSBOW: usize = 23;
}

const FACES: [usize; 5] = [0, 1, 0, 3, 2];
const HAIR: [u32; 8] = [0xf07830, 0xffffff, 0x5a4a52, 0xffd868, 0xa06a40, 0xd84830, 0xa8b0c0, 0xe0b088];
const CLOTH: [u32; 8] = [0x4a80e0, 0xd84040, 0x58b048, 0xa060d8, 0xf0b040, 0x38b8b0, 0xe878a8, 0x8890a0];
/// A pick of the poorest grade, and the tools that every dwarf has.
const PLAIN_TOOL: Color = Color::hex(0x9a8878);

/// An overlay and its tint.
type OutfitLayer = (usize, Color);

/// The overlay for the base of an item that is held. One that is not known is drawn as a sword.
fn held_overlay(base: &str) -> usize {
    match base {
        "axe" | "cleaver" => overlay::AXE,
        "mace" | "maul" => overlay::MAUL,
        "spear" => overlay::SPEAR,
        "crossbow" => overlay::CROSSBOW,
        _ => overlay::SWORD,
    }
}

/// The base of what he wears of this kind, and the tint of its metal.
fn worn<'r>(
    dwarf: &Dwarf,
    kind: ItemKind,
    sheets: &MineSheets,
    rules: &'r MineRules,
) -> Option<(&'r str, Color)> {
    let good = dwarf.gear.get(&GearSlot::Worn(kind))?;
    Some((&rules.goods.get(good)?.item.as_ref()?.0, metal_tint(sheets.goods.get(good)?.1)))
}

/// All but what he holds, from the back to the front.
fn outfit(dwarf: &Dwarf, sheets: &MineSheets, rules: &MineRules) -> [Option<OutfitLayer>; 4] {
    let name = usize::from(dwarf.name);
    // Six beards and eight colours come round together every 24 names, so each round starts one colour on.
    let hair = Color::hex(HAIR[(name + name / 24) % HAIR.len()]);
    let cloth = Color::hex(CLOTH[(3 * name + name / 8) % CLOTH.len()]);
    let metal = |kind, overlay| worn(dwarf, kind, sheets, rules).map(|(_, tint)| (overlay, tint));
    let coat = if name % 5 == 2 { overlay::STRIPED_COAT } else { overlay::COAT };
    let helm = metal(ItemKind::Head, overlay::HELM);
    let (locks, hat) = match overlay::FRINGE + (2 * name + name / 7) % 7 {
        _ if helm.is_some() => (overlay::FRINGE, helm),
        overlay::HOOD => (overlay::FRINGE, Some((overlay::HOOD, cloth))),
        overlay::CAP => (overlay::FRINGE, Some((overlay::CAP, Color::WHITE))),
        locks => (locks, None),
    };
    let coat = metal(ItemKind::Chest, overlay::MAIL).unwrap_or((coat, cloth));
    [Some(coat), Some((overlay::FIRST_BEARD + name % 6, hair)), Some((locks, hair)), hat]
}

fn draw_layers(
    canvas: &mut Canvas,
    placing: SpritePlacing,
    (pose, frame, side): (DwarfPoseSheets, usize, usize),
    name: u8,
    layers: impl IntoIterator<Item = Option<OutfitLayer>>,
) {
    let body = canvas.art[pose.body].cell(2 * FACES[usize::from(name) % FACES.len()] + side, frame);
    placing.draw(canvas, body, Color::WHITE);
    for (overlay, tint) in layers.into_iter().flatten() {
        let picture = canvas.art[pose.outfit].cell(2 * overlay + side, frame);
        placing.draw(canvas, picture, tint);
    }
}

/// His head and shoulders. They are drawn twice as large in a `rect` of 24 pixels or more.
pub(super) fn draw_portrait(
    canvas: &mut Canvas,
    sheets: &MineSheets,
    rules: &MineRules,
    dwarf: &Dwarf,
    rect: Rect,
) {
    let (clip, at) = (canvas.list.clip(), (rect.x + rect.w / 2, rect.y + rect.h * 4 / 9));
    let placing = SpritePlacing { at, light: [Color::hex(0x808080); 2], paint: Paint::new(), percent: 100 };
    canvas.list.set_clip(Some(clip.map_or(rect, |clip| clip.intersection(rect))));
    let pose = (sheets.dwarf.portrait, usize::from(rect.h >= 24), 0);
    draw_layers(canvas, placing, pose, dwarf.name, outfit(dwarf, sheets, rules));
    canvas.list.set_clip(clip);
}

impl MineScene<'_> {
    pub fn draw_dwarves(&self, canvas: &mut Canvas) {
        for dwarf in self.mine.dwarves.iter().filter(|dwarf| self.is_near_view(dwarf.body.at)) {
            let (body, (pose, frame)) = (&dwarf.body, self.dwarf_pose(dwarf));
            let (x, y) = self.dwarf_feet(dwarf);
            let is_asleep = pose == self.sheets.dwarf.sleep;
            let is_abed = is_asleep && self.mine.ground.holds(body.at, BuildingPart::Bed);
            let feet = if is_abed { (x + self.zoomed(8), y - self.zoomed(5)) } else { (x, y) };
            let mut placing = self.placing(canvas, body.at, feet, MIN_CREATURE_LIGHT);
            if body.gait == Gait::Lift && self.mine.ground.holds(body.at, BuildingPart::Lift) {
                let car = canvas.art[self.sheets.lift_car].cell(0, 0);
                placing.draw(canvas, car, Color::WHITE);
            }
            let hovered = (self.chosen == Some(dwarf.name)).then_some(HOVERED);
            placing.paint =
                self.body_paint(canvas, body.at, &dwarf.wounds.statuses).or(hovered).unwrap_or_default();
            let shield = worn(dwarf, ItemKind::Shield, self.sheets, self.rules)
                .map(|(_, tint)| (overlay::SHIELD, tint));
            let in_hands = [Some(self.held(dwarf)), shield].map(|layer| layer.filter(|_| !is_asleep));
            let layers = outfit(dwarf, self.sheets, self.rules).into_iter().chain(in_hands);
            let side = usize::from(body.faces_left && !is_abed);
            draw_layers(canvas, placing, (pose, frame as usize, side), dwarf.name, layers);
        }
    }

    /// Under the alarm they crowd into a few cells, so each stands a little to one side.
    pub fn dwarf_feet(&self, dwarf: &Dwarf) -> (i32, i32) {
        let (x, y) = self.viewport.feet(&dwarf.body, self.mine.speed);
        let is_crowded = self.mine.alarm && dwarf.body.gait == Gait::Walk;
        (x + if is_crowded { self.zoomed(i32::from(dwarf.name % 4) * 4 - 6) } else { 0 }, y)
    }

    /// The tool for his job, or else his weapon if he has one.
    fn held(&self, dwarf: &Dwarf) -> OutfitLayer {
        let grade = usize::try_from(dwarf.pick(self.rules) - 1);
        let pick = (overlay::PICK, grade.map_or(PLAIN_TOOL, metal_tint));
        match dwarf.task() {
            Some(Task::Order((_, Work::Dig))) => pick,
            Some(Task::Order((_, Work::Chop)) | Task::Harvest(_)) => (overlay::AXE, PLAIN_TOOL),
            Some(Task::Order(_) | Task::Craft(..)) => (overlay::MAUL, PLAIN_TOOL),
            _ => worn(dwarf, ItemKind::Weapon, self.sheets, self.rules)
                .map_or(pick, |(base, tint)| (held_overlay(base), tint)),
        }
    }

    fn dwarf_pose(&self, dwarf: &Dwarf) -> (DwarfPoseSheets, u32) {
        let (sheets, body) = (&self.sheets.dwarf, &dwarf.body);
        let (clock, worked) =
            (self.mine.age + u32::from(dwarf.name) * 7, dwarf.job.as_ref().map_or(0, |job| job.worked.0));
        let is_still = body.step.0 == 0 && self.mine.ground.has_footing(body.at);
        match (body.gait, dwarf.task().filter(|_| worked > 0)) {
            (_, Some(Task::Fight(_) | Task::Drill(_))) => {
                (sheets.attack, (worked % (2 * SWING.0) * 8 / SWING.0).min(8))
            }
            (_, Some(Task::Meal(_))) => (sheets.eat, clock / 8),
            (_, Some(Task::Sleep(_))) => (sheets.sleep, clock / 50),
            (
                _,
                Some(Task::Order(_) | Task::Craft(..) | Task::Harvest(_) | Task::DigOut(_) | Task::Search(_)),
            ) => (sheets.work, worked * 8 / SWING.0),
            _ if is_still && (worked > 0 || dwarf.job.is_none()) => (sheets.idle, clock / 16),
            (Gait::Ladder, _) => (sheets.climb, clock / 4),
            (Gait::Lift, _) => (sheets.idle, 0),
            (Gait::Scramble, _) => (sheets.climb, clock / 9),
            (Gait::Jump, _) => (sheets.jump, 0),
            (Gait::Fall, _) => (sheets.fall, clock / 4),
            (Gait::Walk, _) => (if dwarf.load.is_empty() { sheets.walk } else { sheets.carry }, clock / 4),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::art::Art;
    use crate::{embedded, testing};

    #[test]
    fn no_two_names_share_a_beard_and_gear_replaces_what_it_covers() {
        let (rules, art) = (testing::rules(), Art::load(&embedded::files()).unwrap());
        let sheets = MineSheets::find(&art, &rules).unwrap();
        assert_eq!(art[sheets.dwarf.idle.outfit].facings(), 2 * (overlay::CROSSBOW + 1));
        let (mut dwarf, mut beards) = (Dwarf::default(), HashSet::new());
        for name in 0..rules.mine.colony.names.0 {
            dwarf.name = name as u8;
            assert!(beards.insert(outfit(&dwarf, &sheets, &rules.mine)[1]), "{name}");
        }
        let plain = outfit(&dwarf, &sheets, &rules.mine);
        dwarf.gear.insert(GearSlot::Worn(ItemKind::Head), "iron_helm".into());
        dwarf.gear.insert(GearSlot::Worn(ItemKind::Chest), "elven_mail".into());
        let [coat, beard, _, hat] = outfit(&dwarf, &sheets, &rules.mine).map(Option::unwrap);
        assert_eq!((coat.0, hat.0, Some(beard)), (overlay::MAIL, overlay::HELM, plain[1]));
        assert_ne!(coat.1, hat.1);
    }
}
