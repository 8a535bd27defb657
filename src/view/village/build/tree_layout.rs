//! Where the branches and the skills of the tree lie. Mods may add to either, so all is shared out from the data.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::village::Skill;
use crate::raster::Rect;

/// The room for a branch's name, and that under the last row for the sign of a fork.
pub(super) const HEAD: i32 = 20;
const FOOT: i32 = 22;
const WIDEST_LANE: i32 = 42;
const TALLEST_ROW: i32 = 64;

pub(super) struct TreeLayout {
    /// Each branch's number, and its banner.
    pub branches: Vec<(i32, Rect)>,
    /// In the order of the skills.
    pub nodes: Vec<Rect>,
}

impl TreeLayout {
    pub fn new(skills: &[Skill], board: Rect) -> Self {
        let cell_of = |skill: &Skill| (skill.at.0.0, skill.at.1.0);
        let sharing = |cell, among: &[Skill]| among.iter().filter(|one| cell_of(one) == cell).count() as i32;
        // A branch has a lane for each skill of its fullest cell.
        let mut lanes = BTreeMap::<i32, i32>::new();
        for cell in skills.iter().map(cell_of) {
            let most = lanes.entry(cell.0).or_default();
            *most = sharing(cell, skills).max(*most);
        }
        let rows: BTreeSet<_> = skills.iter().map(|skill| cell_of(skill).1).collect();
        let (all_lanes, all_rows) = (lanes.values().sum::<i32>().max(1), rows.len().max(1) as i32);
        let lane = (board.w / all_lanes).min(WIDEST_LANE);
        let room = board.h - 6 - HEAD - FOOT;
        let side = (lane - 4).min(room / all_rows - 2).clamp(12, 30) & !1;
        let row = ((room - side) / (all_rows - 1).max(1)).min(TALLEST_ROW);
        let height = HEAD + row * (all_rows - 1) + side + FOOT;
        let (mut x, y) = (board.x + (board.w - lane * all_lanes) / 2, board.y + (board.h - height) / 2 + 1);
        let hang = |(branch, lanes): (i32, i32)| {
            x += lanes * lane;
            (branch, Rect::new(x - lanes * lane, y, lanes * lane, height).inset(1))
        };
        let branches: Vec<_> = lanes.into_iter().map(hang).collect();
        let place = |(index, skill): (usize, &Skill)| {
            let cell = cell_of(skill);
            let banner = branches[branches.partition_point(|(branch, _)| *branch < cell.0)].1;
            let (before, count) = (sharing(cell, &skills[..index]), sharing(cell, skills));
            let middle = banner.x + banner.w * (2 * before + 1) / (2 * count);
            Rect::new(middle - side / 2, y + HEAD + row * rows.range(..cell.1).count() as i32, side, side)
                // Abilities are the larger, where the others can spare it.
                .inset(if skill.ability.is_none() && side > 26 { 1 } else { 0 })
        };
        Self { nodes: skills.iter().enumerate().map(place).collect(), branches }
    }
}
