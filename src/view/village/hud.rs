//! What is drawn over the scene while the monster is free to walk. Whatever can move gives way to faces.

use super::hotspots::{self, HotspotAction};
use super::{VillageView, bar, news, tray};
use crate::content::village::VillageRules;
use crate::content::{Phrase, Rules, Text, phrase};
use crate::raster::Rect;
use crate::sim::village::{Village, VillageTarget};
use crate::sim::{Game, Hero};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::input::Device;
use crate::view::label_layout::LabelLayout;
use crate::view::widgets::{draw_brackets, middle};

/// A prompt times out after it has been shown for this many ticks.
const LESSON_TICKS: u32 = 1200;
/// By touch, what can be tapped twinkles for this many ticks in each scene.
const GLINT_TICKS: u32 = 240;

impl VillageView {
    pub(super) fn draw_hud(
        &mut self,
        canvas: &mut Canvas,
        village: &Village,
        game: &Game,
        all_rules: &Rules,
    ) {
        let (rules, labels, mut layout) = (&all_rules.village, self.labels.as_ref(), LabelLayout::default());
        self.heights.areas(village, rules).faces().for_each(|face| layout.reserve(self.framing.rect(face)));
        self.hotspots.clear();
        hotspots::add_scene(
            &mut self.hotspots,
            self.heights.areas(village, rules),
            self.framing,
            canvas.text,
        );
        self.draw_news_bubbles(canvas, &mut layout, village, rules);
        let is_lit = |action: HotspotAction| {
            self.chosen == Some(action)
                || self.shows_all && action == HotspotAction::ShowAll
                || self.shows_counters && action == HotspotAction::Counters
        };
        if canvas.finger().is_some() {
            self.draw_glints(canvas);
            let (first, state) = (self.hotspots.len(), (self.shows_counters, self.tray.in_hand.is_some()));
            bar::draw_for_touch(canvas, &mut self.hotspots, village, state, is_lit);
            self.hotspots[first..].iter().for_each(|button| layout.reserve(button.rect));
        } else {
            bar::draw(canvas, &mut self.hotspots, village, labels, is_lit);
            layout.reserve(Rect::new(
                0,
                canvas.height - bar::height(canvas),
                canvas.width,
                bar::height(canvas),
            ));
        }
        layout.reserve(draw_status(canvas, village, &game.hero));
        game.campaign.iter().for_each(|campaign| {
            layout.reserve(news::draw_calendar(canvas, campaign, &game.hero, all_rules))
        });
        village.goal(rules).into_iter().for_each(|goal| layout.reserve(draw_goal(canvas, goal)));
        let tray = self.tray.draw(canvas, &mut self.hotspots, (village, rules), labels, self.chosen);
        layout.reserve(tray);
        self.bookmark.draw_mark(canvas, tray);
        // A slot's name needs the same room.
        if !matches!(self.chosen, Some(HotspotAction::Thing(_))) {
            self.bookmark.draw_notices(canvas, &mut layout, tray);
        }
        self.draw_lesson(canvas, &mut layout, village, rules);
        self.draw_labels(canvas, &mut layout, village, rules);
        if let Some(thing) = self.tray.in_hand {
            let monster = self.framing.rect(self.heights.areas(village, rules).of_monster());
            let (x, y) = self
                .pointer
                .filter(|_| canvas.finger().is_none())
                .map_or((middle(monster).0, monster.y + monster.h * 3 / 4), |(x, y)| (x + 18, y + 18));
            canvas.picture_centred(self.tray.icon(thing), 0, x, y);
        }
    }

    /// A finger cannot hover, so the scenery shows itself: on arriving, and while a thing is in hand.
    fn draw_glints(&self, canvas: &mut Canvas) {
        let are_wanted = (self.here_for < GLINT_TICKS || self.tray.in_hand.is_some()) && !self.shows_all;
        for (hotspot, place) in self.hotspots.iter().zip(0..).filter(|_| are_wanted) {
            let shown = hotspot.rect.intersection(canvas.bounds());
            if matches!(hotspot.action.target(), Some(VillageTarget::Spot(_))) && !shown.is_empty() {
                hotspots::draw_glint(canvas, shown, self.here_for.wrapping_add(13 * place));
            }
        }
    }

    /// Over each resident who has something new to say.
    fn draw_news_bubbles(
        &self,
        canvas: &mut Canvas,
        layout: &mut LabelLayout,
        village: &Village,
        rules: &VillageRules,
    ) {
        for hotspot in &self.hotspots {
            if let HotspotAction::Visit(VillageTarget::Resident(index)) = hotspot.action
                && village.has_news(index, rules)
            {
                let Rect { x, y, w, .. } = hotspot.rect;
                let places = [(x + w / 2 - 4, y - 22), (x + w, y - 8), (x - 18, y - 8), (x + w, y + 8)];
                let Some(bubble) = layout.take_first(places.map(|(x, y)| Rect::new(x, y, 18, 20))) else {
                    continue;
                };
                let bob = (village.age / 24 % 2).cast_signed();
                canvas.picture_centred(self.news_bubble, 0, middle(bubble).0, middle(bubble).1 - bob);
            }
        }
    }

    /// What a press would do, if a thing is in hand and it would be used.
    fn use_label(
        &self,
        action: HotspotAction,
        village: &Village,
        rules: &VillageRules,
        text: &Text,
    ) -> Option<Phrase> {
        let held = self.tray.in_hand?;
        let thing = text.noun(&tray::name_key(held, rules));
        let target = match action {
            HotspotAction::Thing(other) if other == held => {
                return Some(text.phrase("village.examine", &[("thing", &thing)]));
            }
            HotspotAction::Thing(other) => tray::name_key(other, rules),
            HotspotAction::Visit(target) if !hotspots::is_exit(target, village, rules) => {
                hotspots::name_key(target, village, rules)
            }
            _ => return None,
        };
        let key = if matches!(action, HotspotAction::Visit(VillageTarget::Resident(_))) {
            "village.offer"
        } else {
            "village.use"
        };
        Some(text.phrase(key, &[("thing", &thing), ("target", &text.noun(&target))]))
    }

    fn draw_labels(
        &self,
        canvas: &mut Canvas,
        layout: &mut LabelLayout,
        village: &Village,
        rules: &VillageRules,
    ) {
        // By touch, what was tapped keeps its name while the monster walks there, and so does the thing in hand.
        let tapped = self.subject.map(HotspotAction::Visit).or(self.tray.in_hand.map(HotspotAction::Thing));
        let named = self.chosen.or(tapped.filter(|_| canvas.finger().is_some()));
        let chosen = self.hotspots.iter().find(|hotspot| Some(hotspot.action) == named);
        let bar_top = canvas.height - bar::height(canvas) * if canvas.finger().is_some() { 2 } else { 1 };
        if let Some(hotspot) = chosen
            .filter(|hotspot| hotspot.rect.y < bar_top || hotspot.action.target().is_some() || self.is_held)
        {
            if self.stepped_to.is_some()
                && matches!(hotspot.action, HotspotAction::Visit(VillageTarget::Spot(_)))
            {
                draw_brackets(canvas, hotspot.rect);
            }
            let is_itself = self.chosen.is_none() && matches!(hotspot.action, HotspotAction::Thing(_));
            let words = self.use_label(hotspot.action, village, rules, canvas.text).filter(|_| !is_itself);
            hotspots::draw_label(canvas, layout, words.as_ref().unwrap_or(&hotspot.name), hotspot.rect, true);
        }
        for hotspot in self.hotspots.iter().filter(|hotspot| self.shows_all && Some(hotspot.action) != named)
        {
            let shown = hotspot.rect.intersection(canvas.bounds());
            if let Some(target) = hotspot.action.target().filter(|_| !shown.is_empty()) {
                if let VillageTarget::Spot(_) = target {
                    hotspots::draw_pin(canvas, shown);
                }
                hotspots::draw_label(canvas, layout, &hotspot.name, shown, false);
            }
        }
    }

    fn draw_lesson(
        &self,
        canvas: &mut Canvas,
        layout: &mut LabelLayout,
        village: &Village,
        rules: &VillageRules,
    ) {
        let Some(labels) = self.labels.as_ref().filter(|_| canvas.preferences.prompts) else { return };
        let has_things = !self.things_lesson.is_learnt() && village.things(rules).next().is_some();
        let lesson = match self.tray.in_hand {
            Some(_) if has_things => "village.lesson.use",
            None if has_things && self.carried_for < LESSON_TICKS => "village.lesson.take",
            _ if village.met.is_empty() && village.visited.len() <= 2 && self.free_for < LESSON_TICKS => {
                "village.lesson"
            }
            _ => return,
        };
        let key = if labels.device == Device::Mouse { phrase!("{lesson}.mouse") } else { lesson.into() };
        let line = labels.fill(&key, canvas.text);
        let face = canvas.advice_face();
        let (width, height) = canvas.paragraph_size_in(face, &line, canvas.width - 60);
        let (width, height) = (width + 16, height + 8);
        // By touch the ground is kept clear for tapping.
        let low = canvas.finger().is_none().then_some(canvas.height - bar::height(canvas) - 2 - height);
        let rows = low.into_iter().chain((66..canvas.height / 2).step_by(12));
        let Some(plate) =
            layout.take_first(rows.map(|y| Rect::new((canvas.width - width) / 2, y, width, height)))
        else {
            return;
        };
        canvas.inset(plate);
        canvas.paragraph_in(
            face,
            &line,
            Rect::new(plate.x + 8, plate.y + 4, width - 16, 0),
            Align::Centre,
            ink::TEXT,
        );
    }
}

/// The scene's name, the level and the gold. Returns the room that they take.
fn draw_status(canvas: &mut Canvas, village: &Village, hero: &Hero) -> Rect {
    let (text, key) = (canvas.text, phrase!("scene.{}", village.scene));
    let purse = text.phrase("village.purse", &[("level", &hero.level()), ("gold", &hero.gold)]);
    let face = canvas.small_face();
    canvas.write(text.get(&key), (8, 8), Align::Left, face.bold(), ink::GOLD);
    canvas.write(&purse, (8, 9 + face.line_height()), Align::Left, face, ink::TEXT);
    let font = &canvas.art.font;
    Rect::new(
        0,
        0,
        10 + font.width(text.get(&key), face.bold()).max(font.width(&purse, face)),
        8 + 2 * face.line_height(),
    )
}

/// The aim of free play, where a campaign has its calendar. Returns the room that it takes.
fn draw_goal(canvas: &mut Canvas, (solved, all): (usize, usize)) -> Rect {
    let key = if solved == all { "village.goal.done" } else { "village.goal" };
    let line = canvas.text.phrase(key, &[("n", &solved), ("all", &all)]);
    let (width, height) = canvas.paragraph_size_in(canvas.advice_face(), &line, 250);
    let plate = Rect::new(canvas.width - width - 15, 3, width + 12, height + 8);
    canvas.list.shade(plate, ink::NIGHT, 150);
    canvas.paragraph_in(
        canvas.advice_face(),
        &line,
        Rect::new(plate.x + 6, plate.y + 4, width, height),
        Align::Right,
        ink::GOLD,
    );
    plate
}
