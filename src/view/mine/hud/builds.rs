//! The things to build, by group, with what each takes, does and waits for.

use smallvec::SmallVec;

use super::goal::aim_name;
use super::pages::{Paragraphs, below, write_paragraphs};
use super::{MineHud, list, name, pitch, slot_side};
use crate::content::mine::{BuildGroup, Building};
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::mine::controls::MineButton;

const ACROSS: usize = 5;
const LABEL: i32 = 44;
/// Of all but the rows.
const REST: i32 = 94;

impl MineHud<'_> {
    /// Returns the top of its inside.
    pub(super) fn draw_builds(&mut self, canvas: &mut Canvas) -> i32 {
        let (mine, rules, text) = (self.mine, self.rules, canvas.text);
        let members = |group| rules.builds.iter().filter(move |(_, plan)| plan.group.0 == group);
        let rows = |group| members(group).count().div_ceil(ACROSS) as i32;
        let columns = BuildGroup::ALL.as_chunks::<3>().0;
        let (pitch, side, face) = (pitch(canvas), slot_side(canvas), canvas.small_face());
        let height =
            pitch * columns.iter().map(|groups| groups.map(rows).iter().sum::<i32>()).max().unwrap_or(0);
        let inner = self.draw_frame(canvas, height + REST);
        let label = canvas.finger().map_or(LABEL, |_| (inner.w / 2 - 6 - ACROSS as i32 * pitch).min(100));
        for (groups, x) in columns.iter().zip([inner.x, inner.x + inner.w / 2 + 3]) {
            let mut y = inner.y;
            for &group in groups.iter().filter(|&&group| rows(group) > 0) {
                let called = name(text, "group", id_of(group));
                let face = canvas.ruler().face_that_fits(&called, face, label - 3);
                canvas.write_in(&called, Rect::new(x, y, label, side), Align::Left, face, ink::GOLD);
                let mut row: SmallVec<[_; 16]> = members(group).collect();
                // What a mod gave no place comes last.
                row.sort_unstable_by_key(|&(building, plan)| (plan.group.1.wrapping_sub(1), building));
                for (place, (&building, plan)) in row.into_iter().enumerate() {
                    let at =
                        (x + label + pitch * (place % ACROSS) as i32, y + pitch * (place / ACROSS) as i32);
                    let icon = (
                        self.sheets.buildings[&building],
                        if plan.crop.is_some() { 3 } else { usize::from(*building == *"trap") },
                    );
                    self.slot(
                        canvas,
                        at,
                        MineButton::Building(building, mine.is_unlocked(building, rules)),
                        icon,
                        building == self.controls.building,
                    );
                    let (shade, mark) = match mine.is_unlocked(building, rules) {
                        false => (190, text.get("mine.build.locked.mark")),
                        true if !mine.stock.covers(&plan.cost) => (90, text.get("mine.build.short.mark")),
                        true => (0, ""),
                    };
                    canvas.list.shade(Rect::new(at.0 + 2, at.1 + 2, side - 4, side - 4), ink::NIGHT, shade);
                    canvas.write(
                        mark,
                        (at.0 + side - 3, at.1 + side - 3 - face.capital_height()),
                        Align::Right,
                        face.bold(),
                        ink::DIM,
                    );
                }
                y += pitch * rows(group);
            }
        }
        let shown = if let Some(MineButton::Building(building, _)) = self.controls.focused() {
            building
        } else {
            self.controls.building
        };
        write_paragraphs(canvas, below(inner, inner.y + height + 2), &self.describe_building(shown, text));
        inner.y
    }

    /// What it costs, and what it is for.
    pub(super) fn introduce_building(&self, building: Building, text: &Text) -> [(Phrase, Color); 2] {
        let plan = &self.rules.builds[&building];
        let heading = text.phrase(
            "mine.build.cost",
            &[("name", &name(text, "role", building)), ("goods", &list(&plan.cost, text))],
        );
        [(heading, ink::GOLD), (self.line(&phrase!("mine.use.{building}"), text), ink::TEXT)]
    }

    fn describe_building(&self, building: Building, text: &Text) -> Paragraphs {
        let (mine, plan) = (self.mine, &self.rules.builds[&building]);
        let mut lines: Paragraphs = self.introduce_building(building, text).into_iter().collect();
        match &plan.unlock {
            Some(unlock) if !mine.is_unlocked(building, self.rules) => {
                let values = [
                    ("aim", &aim_name(&unlock.aim, text) as _),
                    ("n", &mine.progress(&unlock.aim) as _),
                    ("all", &unlock.count as _),
                ];
                lines.push((text.phrase("mine.build.locked", &values), ink::DANGER));
            }
            _ => lines.extend(self.shortage(&plan.cost, text).map(|line| (line, ink::DANGER))),
        }
        let rooms = self.rules.rooms.iter().filter(|room| room.needs.contains_key(&building));
        let rooms = text.list("list.items", rooms.map(|room| name(text, "room", &room.id)));
        lines.extend(
            (!rooms.is_empty()).then(|| (text.phrase("mine.build.room", &[("rooms", &rooms)]), ink::DIM)),
        );
        lines.extend((plan.noise.0 > 0).then(|| (text.get("mine.build.noise").into(), ink::DIM)));
        lines
    }
}
