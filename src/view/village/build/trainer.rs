//! How the skill tree looks: a pennant for each branch hangs from one pole, over the banner of the one that is open.

use super::tree_layout::{POINT, SkillNode, TreeLayout};
use super::{BuildContext, BuildScreen, BuildTarget, skill_name_key};
use crate::art::FontFace;
use crate::content::village::Skill;
use crate::content::{Id, phrase};
use crate::raster::{Color, Paint, Rect};
use crate::sim::Refusal;
use crate::sim::village::Transaction;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;
use crate::view::socket::{DOUBLED_SOCKET, IRON, IconSocket, READY, SocketShape, SocketState, draw_outlined};
use crate::view::village::counter::slate::{largest_face, line_pitch, reading_face};
use crate::view::widgets::middle;

/// By the branch's number.
const CLOTHS: [u32; 8] = [0x2a2b38, 0x450f22, 0x573217, 0x272e42, 0x431c30, 0x173631, 0x35214f, 0x142e4a];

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
        let (skills, text, face) = (&ctx.rules.village.skills, canvas.text, reading_face(canvas));
        let TreeLayout { tabs, banner, nodes } = TreeLayout::new(
            skills,
            self.branch,
            board,
            (face.line_height() + 16).max(canvas.finger().unwrap_or(0)),
        );
        draw_banner(canvas, cloth_of(self.branch), banner);
        let emblem = nodes.iter().map(|node| &skills[node.index]).find(|skill| skill.ability.is_some());
        draw_embroidery(canvas, banner, cloth_of(self.branch), emblem.map(|skill| &*skill.icon));
        let largest = |&(branch, rect): &(i32, Rect)| {
            let key = phrase!("skill.column.{branch}");
            text.has(&key).then(|| largest_face(canvas, text.get(&key), words_of_tab(rect), face).0)
        };
        let tab_face = tabs.iter().filter_map(largest).min_by_key(|face| face.line_height()).unwrap_or(face);
        for &(branch, rect) in &tabs {
            self.draw_tab(canvas, branch, rect, tab_face.bold(), ctx);
        }
        draw_pole(canvas, Rect::new(banner.x - 1, board.y + 2, banner.w + 2, 3));
        let node_of = |id: &Id| nodes.iter().find(|node| skills[node.index].id == *id);
        for node in &nodes {
            let skill = &skills[node.index];
            if let Some((needed, from)) = skill.needs.as_ref().and_then(|id| Some((id, node_of(id)?))) {
                let (color, thickness) = match (ctx.hero.knows(needed), ctx.hero.knows(&skill.id)) {
                    (_, true) => (ink::GOLD, 3),
                    (true, _) if !ctx.hero.has_ruled_out(skill, ctx.rules) => (ink::TEXT, 2),
                    _ => (IRON.mix(ink::DIM, 0.55), 1),
                };
                draw_link(canvas, from.socket, node.socket, color, thickness);
            }
            if let Some(rival) = skill.excludes.as_ref().and_then(node_of) {
                draw_fork(canvas, rival.socket, node.socket);
            }
        }
        // A long word may reach a little into the next column, where the names stand at other heights.
        let room_of = |node: &SkillNode| Rect { w: node.name.w + 12, ..node.name };
        let largest = |node: &SkillNode| {
            largest_face(canvas, text.get(&skill_name_key(&skills[node.index])), room_of(node), face).0
        };
        let face = nodes.iter().map(largest).min_by_key(|face| face.line_height()).unwrap_or(face);
        for node in &nodes {
            let (skill, rect) = (&skills[node.index], node.socket);
            let state = state_of(node.index, skill, ctx);
            IconSocket { rect, shape: shape_of(skill), icon: Some(&skill.icon), state }.draw(canvas);
            let color = match state {
                SocketState::Ticked => ink::GOLD,
                SocketState::Locked | SocketState::RuledOut => ink::DIM,
                _ => ink::BRIGHT,
            };
            let (key, font, mut whole) = (skill_name_key(skill), &canvas.art.font, rect);
            let most = (node.name.h / line_pitch(face)).max(1) as usize;
            for (line, row) in font.wrap(text.get(&key), face, room_of(node).w).take(most).zip(0..) {
                let (width, y) = (font.width(line, face), node.name.y + 1 + row * line_pitch(face));
                font.draw(canvas.list, line, middle(rect).0 - width / 2, y, face, color);
                let w = width.min(node.name.w).max(whole.w);
                whole = Rect::new(middle(rect).0 - w / 2, rect.y, w, y + face.capital_height() + 1 - rect.y);
            }
            whole.h = whole.h.max(canvas.finger().unwrap_or(0));
            self.offer(canvas, whole, BuildTarget::Skill(node.index));
        }
    }

    /// A branch's name, over a mark for each of its skills: a square if it is learnt, and a plus if it can be.
    fn draw_tab(&mut self, canvas: &mut Canvas, branch: i32, rect: Rect, face: FontFace, ctx: BuildContext) {
        let (is_open, key) = (branch == self.branch, phrase!("skill.column.{branch}"));
        let hung = if is_open { Rect { h: rect.h + POINT, ..rect } } else { rect };
        draw_banner(canvas, cloth_of(branch).mix(if is_open { ink::GILT } else { ink::NIGHT }, 0.2), hung);
        let words = words_of_tab(rect);
        if canvas.text.has(&key) {
            let name = canvas.text.get(&key);
            let color = if is_open { ink::GOLD } else { ink::TEXT };
            canvas.write_in(canvas.art.font.truncate(name, face, words.w), words, Align::Centre, face, color);
        }
        let skills = ctx.rules.village.skills.iter().enumerate().filter(|(_, skill)| skill.at.0.0 == branch);
        let count = skills.clone().count() as i32;
        let pitch = (words.w / (count + 1)).min(7);
        for ((index, skill), place) in skills.zip(0..) {
            let (x, y) = (middle(rect).0 + pitch * (2 * place + 1 - count) / 2, words.bottom() + 3);
            match state_of(index, skill, ctx) {
                SocketState::Ticked => canvas.list.fill(Rect::new(x - 2, y - 2, 4, 4), ink::GOLD),
                SocketState::Ready => draw_diamond(canvas, (x, y), 1, READY),
                _ => canvas.list.fill(Rect::new(x, y, 1, 1), ink::DIM),
            }
        }
        self.offer(canvas, rect, BuildTarget::Branch(branch));
    }
}

fn words_of_tab(tab: Rect) -> Rect {
    Rect { y: tab.y + 2, h: tab.h - 16, ..tab.inset(2) }
}

fn cloth_of(branch: i32) -> Color {
    Color::hex(CLOTHS[branch as usize % CLOTHS.len()])
}

fn draw_banner(canvas: &mut Canvas, cloth: Color, rect: Rect) {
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

/// A straight line from a skill to one that needs it.
fn draw_link(canvas: &mut Canvas, from: Rect, to: Rect, color: Color, thickness: i32) {
    let (start, end) = ((from.right() + 1, middle(from).1), (to.x - 1, middle(to).1));
    let (across, down) = (end.0 - start.0, end.1 - start.1);
    let steps = across.abs().max(down.abs()).max(1);
    let dot = |step| {
        Rect::new(start.0 + across * step / steps - 1, start.1 + down * step / steps, thickness, thickness)
    };
    (0..=steps).map(dot).for_each(|dot| canvas.list.fill(dot, color));
}

/// A word between two skills of which only one can be learnt, on a dotted line that joins them.
fn draw_fork(canvas: &mut Canvas, one: Rect, other: Rect) {
    let (word, face) = (
        canvas.text.get("build.or"),
        if one.w >= DOUBLED_SOCKET { FontFace::Large } else { canvas.small_face() },
    );
    let (x, bottom) = (middle(other).0, one.y.max(other.y) - 2);
    // The upper one's name is in the way.
    let top = one.bottom().min(other.bottom()) + 6 + line_pitch(reading_face(canvas));
    (top..bottom).step_by(3).for_each(|y| canvas.list.fill(Rect::new(x, y, 1, 2), ink::GILT));
    let (width, height) = (canvas.art.font.width(word, face) + 8, face.line_height() + 1);
    let plate = Rect::new(x - width / 2, ((top + bottom - height) / 2).min(bottom - height), width, height);
    canvas.list.fill(plate, ink::GILT);
    canvas.list.fill(plate.inset(1), ink::NIGHT);
    canvas.write_in(word, plate.offset(0, -1), Align::Centre, face, ink::BRIGHT);
}

/// The stitched border of the open banner, and the emblem that is worked large into its cloth.
fn draw_embroidery(canvas: &mut Canvas, banner: Rect, cloth: Color, emblem: Option<&str>) {
    let field = Rect { h: banner.h - POINT, ..banner }.inset(3);
    if let Some(sheet) = emblem.and_then(|name| canvas.art.sheet(name).ok()) {
        let sheet = &canvas.art[sheet];
        let ((width, height), anchor, (x, y)) = (sheet.size(), sheet.anchor(), middle(field));
        let zoom = (field.h * 9 / 10 / height.max(1)).clamp(1, 12);
        let paint = Paint::new().scale(100 * zoom as u16).flash(cloth.mix(ink::GILT, 0.5), 150).opacity(34);
        let (x, y) = (x + zoom * (anchor.0 - width / 2), y + zoom * (anchor.1 - height / 2));
        canvas.list.sprite_with(sheet.cell(0, 0).body, x, y, paint);
    }
    let thread = ink::GILT.mix(cloth, 0.35);
    for x in (field.x..field.right() - 3).step_by(6) {
        [field.y, field.bottom()].into_iter().for_each(|y| canvas.list.fill(Rect::new(x, y, 4, 1), thread));
    }
    for x in [field.x, field.right() - 1] {
        (field.y..field.bottom() - 3)
            .step_by(6)
            .for_each(|y| canvas.list.fill(Rect::new(x, y, 1, 4), thread));
        [field.y + 1, field.bottom() - 1]
            .into_iter()
            .for_each(|y| draw_diamond(canvas, (x, y), 3, ink::GILT));
    }
}
