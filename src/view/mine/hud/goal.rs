//! The box at the top left, which holds the next goal or the shift's objective, and the page of what the siege gets.

use super::pages::{Paragraphs, write_paragraphs};
use super::rooms::{furniture, needs_of};
use super::{EDGE, MineHud, clock, list, name};
use crate::art::FontFace;
use crate::content::mine::{GoalKind, Milestone};
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::Rect;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::draw_meter;
use crate::view::mine::controls::MineButton;

pub(super) fn aim_name(aim: &GoalKind, text: &Text) -> Phrase {
    let (key, what) = match aim {
        GoalKind::Dig => ("dig", Phrase::new()),
        GoalKind::Depth => ("depth", Phrase::new()),
        GoalKind::Repel => ("repel", Phrase::new()),
        GoalKind::Discover => ("discover", Phrase::new()),
        GoalKind::Dwarves => ("dwarves", Phrase::new()),
        GoalKind::Trade => ("trade", Phrase::new()),
        GoalKind::Build(building) => ("build", name(text, "role", building)),
        GoalKind::Make(good) => ("make", name(text, "good", good)),
        GoalKind::Room(room) => ("room", name(text, "room", room)),
        GoalKind::Claim(find) => ("claim", name(text, "discovery", find)),
    };
    text.phrase(&phrase!("mine.aim.{key}"), &[("what", &what)])
}

fn out_of(done: u32, all: u32, text: &Text) -> Phrase {
    text.phrase("number.out_of", &[("n", &done.min(all)), ("all", &all)])
}

impl MineHud<'_> {
    /// Returns its bottom edge.
    pub(super) fn draw_goal(&mut self, canvas: &mut Canvas) -> i32 {
        match self.mine.shift {
            Some(_) => self.draw_objective(canvas),
            None => self.draw_next_goal(canvas),
        }
    }

    /// Draws the box with its advice under so many lines, and returns the room for those, and its bottom edge.
    fn draw_goal_box(
        &mut self,
        canvas: &mut Canvas,
        (title, count, lines): (&str, &str, i32),
        how: Option<Phrase>,
        share: f32,
    ) -> (Rect, i32) {
        let (face, advice) = (canvas.small_face(), canvas.advice_face());
        let width = if advice == FontFace::Body { 150 } else { 240 };
        let is_folded =
            self.controls.has_panel() || self.controls.is_goal_folded && canvas.finger().is_some();
        let mut how = how.filter(|_| canvas.preferences.prompts && self.labels.is_some() && !is_folded);
        // On a phone a banner needs the advice's room. What stands under the box keeps its place meanwhile.
        let is_covered = self.has_banner && canvas.finger().is_some();
        let kept =
            how.take_if(|_| is_covered).map_or(0, |how| canvas.paragraph_size_in(advice, &how, width).1 + 3);
        let rows = Rect::new(EDGE + 5, EDGE + 15 + face.capital_height(), width, lines * face.line_height());
        let words = Rect {
            y: rows.bottom() + if how.is_some() { 2 } else { -1 },
            h: how.as_ref().map_or(0, |how| canvas.paragraph_size_in(advice, how, width).1),
            ..rows
        };
        let panel =
            Rect::new(EDGE, EDGE, width + 10, (words.bottom() + 3 - EDGE).max(canvas.finger().unwrap_or(0)));
        canvas.inset(panel);
        if canvas.finger().is_some() {
            self.controls.add_button(panel, MineButton::Goal);
        }
        self.controls.panels.push(panel);
        let heading = Rect::new(rows.x, EDGE + 5, width, face.capital_height());
        let beside_count = Rect { w: width - canvas.art.font.width(count, face) - 3, ..heading };
        canvas.write_in(title, beside_count, Align::Left, face.bold(), ink::GOLD);
        canvas.write_in(count, heading, Align::Right, face, ink::TEXT);
        draw_meter(canvas, Rect::new(rows.x, heading.bottom() + 4, width, 3), share, ink::GOLD);
        how.inspect(|how| canvas.paragraph_in(advice, how, words, Align::Left, ink::TEXT));
        (rows, panel.bottom().max(words.bottom() + 3 + kept) + EDGE)
    }

    fn draw_next_goal(&mut self, canvas: &mut Canvas) -> i32 {
        let (mine, text) = (self.mine, canvas.text);
        let Some(goal) = mine.goal(self.rules) else { return EDGE };
        let (done, by_keys) = (mine.progress(&goal.aim), phrase!("mine.goal.{}.keys", goal.id));
        let how = self.labels.map(|labels| match !labels.device.points() && text.has(&by_keys) {
            true => labels.fill(&by_keys, text),
            false => labels.fill(&phrase!("mine.goal.{}.how", goal.id), text),
        });
        let share = (done as f32 / f32::from(goal.count.max(1))).min(1.0);
        let (title, count) = (name(text, "goal", &goal.id), out_of(done, goal.count.into(), text));
        let (row, bottom) =
            self.draw_goal_box(canvas, (&title, &count, (!mine.was_won()).into()), how, share);
        if !mine.was_won() {
            let to_win =
                text.phrase("mine.to_win", &[("prize", &name(text, "good", &self.rules.colony.prize))]);
            canvas.write_in(
                &to_win,
                Rect { h: canvas.small_face().capital_height() + 2, ..row },
                Align::Left,
                canvas.small_face(),
                ink::GILT,
            );
        }
        bottom
    }

    fn draw_objective(&mut self, canvas: &mut Canvas) -> i32 {
        let (mine, rules, text) = (self.mine, self.rules, canvas.text);
        let (kind, is_met) = (mine.objective(rules), |&(_, done, all): &(&GoalKind, u32, u32)| done == all);
        let how = mine.aims(rules).find(|aim| !is_met(aim)).map(|(next, ..)| self.advise(next, text));
        let share = mine.aims(rules).filter(is_met).count() as f32 / kind.aims.len() as f32;
        let (rows, bottom) = self.draw_goal_box(
            canvas,
            (&name(text, "shift", &kind.id), "", kind.aims.len() as i32),
            how,
            share,
        );
        let face = canvas.small_face();
        for ((aim, done, all), y) in mine.aims(rules).zip((rows.y + 1..).step_by(face.line_height() as usize))
        {
            let (state, color) = match aim {
                _ if done == all => (text.get("mine.aim.done").into(), ink::DIM),
                GoalKind::Repel if !mine.is_raided() => (clock(mine.threat.next_in, text), ink::BRIGHT),
                _ => (out_of(done, all, text), ink::BRIGHT),
            };
            canvas.write(&aim_name(aim, text), (rows.x, y), Align::Left, face, color);
            canvas.write(&state, (rows.right(), y), Align::Right, face, color);
        }
        bottom
    }

    /// How to go about an aim.
    fn advise(&self, aim: &GoalKind, text: &Text) -> Phrase {
        let (rules, plain) = (self.rules, |key: &str| self.line(&phrase!("mine.aim.how.{key}"), text));
        match aim {
            GoalKind::Dig => plain("dig"),
            GoalKind::Depth => plain("depth"),
            GoalKind::Repel => plain("repel"),
            GoalKind::Discover => plain("discover"),
            GoalKind::Dwarves => plain("dwarves"),
            GoalKind::Trade => plain("trade"),
            GoalKind::Claim(_) => plain("claim"),
            GoalKind::Build(building) => {
                text.phrase("mine.aim.how.build", &[("goods", &list(&rules.builds[building].cost, text))])
            }
            GoalKind::Make(good) => rules.recipes.iter().rfind(|recipe| recipe.makes.0 == *good).map_or_else(
                Phrase::new,
                |recipe| {
                    text.phrase(
                        "mine.aim.how.make",
                        &[("workshop", &name(text, "role", recipe.at)), ("goods", &list(&recipe.from, text))],
                    )
                },
            ),
            GoalKind::Room(room) => rules.room(room).map_or_else(Phrase::new, |kind| {
                text.phrase(
                    "mine.aim.how.room",
                    &[("n", &kind.size.0), ("furniture", &furniture(needs_of(kind), text))],
                )
            }),
        }
    }

    pub(super) fn draw_siege(&mut self, canvas: &mut Canvas, area: Rect) {
        let (mine, rules, text) = (self.mine, self.rules, canvas.text);
        let ((traps, edge), (room, drill)) = (mine.siege_support(rules), &rules.shifts.drill);
        let mut lines = Paragraphs::new();
        lines.push((text.phrase("mine.siege.traps", &[("n", &traps)]), ink::TEXT));
        lines.push((
            text.phrase(
                "mine.siege.edge",
                &[("n", &edge), ("room", &name(text, "room", room)), ("drill", &drill.0)],
            ),
            ink::TEXT,
        ));
        for (work, needs) in &rules.shifts.works {
            let need = |need: &Milestone| {
                let state = out_of(mine.progress(&need.aim), need.count.into(), text);
                text.phrase("mine.siege.need", &[("aim", &aim_name(&need.aim, text)), ("state", &state)])
            };
            let is_ready = needs.iter().all(|need| mine.has_reached(need));
            let values = [
                ("name", &name(text, "siege", id_of(work)) as _),
                ("needs", &text.list("list.clauses", needs.iter().map(need)) as _),
            ];
            lines.push((
                text.phrase(if is_ready { "mine.siege.ready" } else { "mine.siege.work" }, &values),
                if is_ready { ink::GOLD } else { ink::DIM },
            ));
        }
        write_paragraphs(canvas, area, &lines);
    }
}
