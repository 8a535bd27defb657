//! Where the branches and the skills of the tree lie. Mods may add to either, so all is shared out from the data.
//!
//! Only one branch is open at a time, which leaves every skill room for its name. It grows from left to right.

use std::collections::BTreeSet;

use crate::content::village::Skill;
use crate::raster::Rect;
use crate::view::socket::DOUBLED_SOCKET;

/// How far a banner's point hangs below its corners.
pub(super) const POINT: i32 = 6;
const SOCKET: i32 = 30;
const TALLEST_LANE: i32 = 100;

pub(super) struct TreeLayout {
    /// Each branch's number, and its pennant.
    pub tabs: Vec<(i32, Rect)>,
    pub banner: Rect,
    pub nodes: Vec<SkillNode>,
}

#[derive(Clone, Copy)]
pub(super) struct SkillNode {
    /// Its place among all the skills.
    pub index: usize,
    pub socket: Rect,
    /// The room under the socket.
    pub name: Rect,
}

pub(super) fn branches(skills: &[Skill]) -> BTreeSet<i32> {
    skills.iter().map(|skill| skill.at.0.0).collect()
}

impl TreeLayout {
    pub fn new(skills: &[Skill], open: i32, board: Rect, tab_height: i32) -> Self {
        let all = branches(skills);
        let width = board.w / all.len().max(1) as i32;
        let tab = |(branch, index)| {
            (branch, Rect::new(board.x + width * index + 1, board.y + 4, width - 2, tab_height))
        };
        let top = board.y + tab_height + 7;
        let banner = Rect::new(board.x + 1, top, width * all.len() as i32 - 2, board.bottom() - top - 2);
        let shown = || skills.iter().enumerate().filter(move |(_, skill)| skill.at.0.0 == open);
        let rows: BTreeSet<_> = shown().map(|(_, skill)| skill.at.1.0).collect();
        let (across, room) = (banner.w / rows.len().max(1) as i32, banner.h - POINT - 4);
        let is_roomy = room >= 3 * TALLEST_LANE && across >= 2 * DOUBLED_SOCKET;
        let place = |(index, skill): (usize, &Skill)| {
            let row = skill.at.1.0;
            let beside = || shown().filter(move |(_, other)| other.at.1.0 == row);
            let (before, count) =
                (beside().filter(|(other, _)| *other < index).count() as i32, beside().count() as i32);
            let lane = (room / count).min(TALLEST_LANE + room / 8);
            let side = if is_roomy { DOUBLED_SOCKET + 4 } else { (lane - 16).clamp(12, SOCKET) & !1 };
            let (x, y) = (
                banner.x + across * rows.range(..row).count() as i32,
                banner.y + 3 + (room - lane * count) / 2 + lane * before,
            );
            let above = ((lane - side - 20) / 3).max(1);
            SkillNode {
                index,
                socket: Rect::new(x + (across - side) / 2, y + above, side, side),
                name: Rect::new(x + 1, y + above + side + 2, across - 2, lane - above - side - 2),
            }
        };
        Self {
            nodes: shown().map(place).collect(),
            tabs: all.into_iter().zip(0..).map(tab).collect(),
            banner,
        }
    }
}
