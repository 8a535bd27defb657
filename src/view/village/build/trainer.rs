//! How the skill tree looks: each branch is a banner, and they hang from one pole.

use super::tree_layout::{HEAD, TreeLayout};
use super::{BuildContext, BuildScreen, BuildTarget};
use crate::art::FontFace;
use crate::content::village::Skill;
use crate::content::{Id, phrase};
use crate::raster::{Color, Rect};
use crate::sim::Refusal;
use crate::sim::village::Transaction;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;
use crate::view::socket::{IRON, IconSocket, SocketShape, SocketState, draw_outlined};
use crate::view::widgets::{middle, write_fitted};

/// By the branch's number.
const CLOTHS: [u32; 8] = [0x2a2b38, 0x450f22, 0x573217, 0x272e42, 0x431c30, 0x173631, 0x35214f, 0x142e4a];
/// How far a banner's point hangs below its corners.
const POINT: i32 = 9;

pub(super) fn state_of(index: usize, skill: &Skill, ctx: BuildContext) -> SocketState {
    match ctx.check(Transaction::Learn(index)) {
        Ok(()) => SocketState::Ready,
        Err(Refusal::Known) => SocketState::Ticked,
        Err(_) if ctx.hero.has_ruled_out(skill, ctx.rules) => SocketState::RuledOut,
        Err(Refusal::NotYet) => SocketState::Locked,
        Err(_) => SocketState::Idle,
    }
}

fn shape_of(skill: &Skill) -> SocketShape {
    if skill.ability.is_some() { SocketShape::Round } else { SocketShape::Square }
}

impl BuildScreen {
    pub(super) fn draw_tree(&mut self, canvas: &mut Canvas, board: Rect, ctx: BuildContext) {
        let skills = &ctx.rules.village.skills;
        let TreeLayout { branches, nodes } = TreeLayout::new(skills, board);
        branches.iter().for_each(|&(branch, rect)| draw_banner(canvas, branch, rect));
        if let Some(((_, first), (_, last))) = branches.first().zip(branches.last()) {
            draw_pole(canvas, Rect::new(first.x - 2, first.y - 2, last.right() - first.x + 4, 3));
        }
        let node_of = |id: &Id| skills.iter().position(|skill| skill.id == *id).map(|index| nodes[index]);
        for (skill, &node) in skills.iter().zip(&nodes) {
            if let Some((needed, from)) = skill.needs.as_ref().and_then(|id| Some((id, node_of(id)?))) {
                let (color, thickness) = match (ctx.hero.knows(needed), ctx.hero.knows(&skill.id)) {
                    (_, true) => (ink::GOLD, 2),
                    (true, _) if !ctx.hero.has_ruled_out(skill, ctx.rules) => (ink::TEXT, 1),
                    _ => (IRON.mix(ink::DIM, 0.55), 1),
                };
                draw_link(canvas, from, node, color, thickness);
            }
            if let Some(rival) = skill.excludes.as_ref().and_then(node_of) {
                draw_fork(canvas, rival, node);
            }
        }
        for (index, (skill, &rect)) in skills.iter().zip(&nodes).enumerate() {
            IconSocket {
                rect,
                shape: shape_of(skill),
                icon: Some(&skill.icon),
                state: state_of(index, skill, ctx),
            }
            .draw(canvas);
            self.offer(canvas, rect, BuildTarget::Skill(index));
        }
    }
}

fn draw_banner(canvas: &mut Canvas, branch: i32, rect: Rect) {
    let cloth = Color::hex(CLOTHS[branch as usize % CLOTHS.len()]);
    let body = Rect { h: rect.h - POINT, ..rect };
    let outline = |margin: i32| {
        let point = (0..POINT - margin).map(move |row| {
            let cut = margin + (row + margin.max(0)) * rect.w / (2 * POINT);
            Rect::new(rect.x + cut, body.bottom() + row, rect.w - 2 * cut, 1)
        });
        [Rect { x: body.x + margin, w: body.w - 2 * margin, ..body }].into_iter().chain(point)
    };
    for (margin, color) in [(-1, ink::NIGHT), (0, ink::GILT.mix(cloth, 0.45)), (1, cloth)] {
        canvas.list.shade_shape(outline(margin), color, 255);
    }
    // Folds, and a shadow that deepens toward the point.
    for fold in 0..4 {
        let crease = Rect { x: body.x + body.w * (4 * fold + 1) / 16, w: body.w / 12, ..body };
        canvas.list.shade(crease, ink::NIGHT, 34);
        canvas.list.shade(Rect { x: crease.right(), w: 2, ..crease }, Color::WHITE, 7);
    }
    for fifth in 1..5 {
        let top = rect.y + rect.h * fifth / 5;
        let lower = outline(1).map(|row| row.intersection(Rect { y: top, ..rect }));
        canvas.list.shade_shape(lower, ink::NIGHT, 22);
    }
    let head = Rect { h: HEAD - 5, ..rect.inset(1) };
    canvas.list.shade(head, ink::NIGHT, 110);
    let key = phrase!("skill.column.{branch}");
    if canvas.text.has(&key) {
        write_fitted(canvas, canvas.text.get(&key), head.offset(0, 1), Align::Centre, ink::GOLD);
    }
}

fn draw_pole(canvas: &mut Canvas, pole: Rect) {
    draw_outlined(canvas, [pole].into_iter(), ink::GILT);
    canvas.list.fill(Rect { h: 1, ..pole }, ink::GOLD);
    canvas.list.fill(Rect { y: pole.bottom() - 1, h: 1, ..pole }, ink::DULL_GILT);
    for x in [pole.x, pole.right() - 1] {
        draw_diamond(canvas, (x, pole.y + 1), 4, ink::NIGHT);
        draw_diamond(canvas, (x, pole.y + 1), 3, ink::GOLD);
    }
}

/// A straight line from the foot of a skill to the head of one that needs it.
fn draw_link(canvas: &mut Canvas, from: Rect, to: Rect, color: Color, thickness: i32) {
    let (start, end) = ((middle(from).0, from.bottom()), (middle(to).0, to.y - 1));
    let (across, down) = (end.0 - start.0, end.1 - start.1);
    let steps = across.abs().max(down.abs()).max(1);
    let dot = |step| {
        Rect::new(start.0 + across * step / steps - 1, start.1 + down * step / steps, thickness, thickness)
    };
    (0..=steps).map(dot).for_each(|dot| canvas.list.fill(dot, color));
}

/// A bracket under two skills of which only one can be learnt, with a word on it.
fn draw_fork(canvas: &mut Canvas, one: Rect, other: Rect) {
    let (ends, y) =
        ([one, other].map(|node| (middle(node).0, node.bottom())), one.bottom().max(other.bottom()) + 6);
    let bar = Rect::new(ends[0].0.min(ends[1].0), y, (ends[0].0 - ends[1].0).abs() + 1, 1);
    let arms = ends.map(|(x, top)| Rect::new(x, top, 1, y - top));
    draw_outlined(canvas, arms.into_iter().chain([bar]), ink::GILT);
    let word = canvas.text.get("build.or");
    let width = canvas.art.font.width(word, FontFace::Body) + 6;
    let plate = Rect::new(middle(bar).0 - width / 2, y - 5, width, 11);
    canvas.list.fill(plate, ink::GILT);
    canvas.list.fill(plate.inset(1), ink::NIGHT);
    canvas.write_in(word, plate.offset(0, -1), Align::Centre, FontFace::Body, ink::BRIGHT);
}
