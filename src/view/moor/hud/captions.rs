//! The plate over the bar that shows an enemy's face with a line: what he says, or how to answer his kind.

use super::super::MoorScene;
use crate::content::moor::MoorRules;
use crate::content::units::{Length, Ticks};
use crate::content::{Id, Text, phrase};
use crate::raster::{Color, Rect};
use crate::sim::moor::{Moor, MoorStage, Speech, SpokenLine};
use crate::sim::{Chapter, Event};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, Banners, Tutorial};
use crate::view::thumbs::ThumbLayout;

const SHORTEST: Ticks = Ticks::seconds(2.0);
const TICKS_PER_LETTER: u32 = 3;
const UNROLL: Ticks = Ticks::seconds(0.15);
/// A kind has been met once one comes this near, which is looked for this often.
const MET_WITHIN: Length = Length::tiles(5.0);
const LOOK_EVERY: Ticks = Ticks::seconds(0.5);
/// The side of the portrait, in pixels.
const PORTRAIT: i32 = 30;
const PORTRAIT_GROUND: Color = Color::hex(0x4a3545);

struct EnemyCaption {
    kind: Id,
    key: String,
    is_speech: bool,
    age: Ticks,
    lasts: Ticks,
}

impl EnemyCaption {
    /// `None` if there is no such line, as there may not be for a mod's enemy.
    fn new(kind: &Id, key: &str, is_speech: bool, text: &Text) -> Option<Self> {
        let lasts = SHORTEST + Ticks(TICKS_PER_LETTER * text.get(key).chars().count().min(1000) as u32);
        text.has(key).then(|| Self {
            kind: kind.clone(),
            key: key.into(),
            is_speech,
            age: Ticks::ZERO,
            lasts,
        })
    }
}

#[derive(Default)]
pub(super) struct Captions(Option<EnemyCaption>);

impl Captions {
    /// Whether it has the place of the tutorial's prompts.
    pub fn is_showing(&self) -> bool {
        self.0.is_some()
    }

    pub fn tick(&mut self, rules: &MoorRules, events: &[Event], banners: &mut Banners, text: &Text) {
        self.0.iter_mut().for_each(|caption| caption.age.count_up());
        self.0.take_if(|caption| caption.age >= caption.lasts);
        for event in events {
            let Event::Spoken(Speech { speaker, line, .. }) = event else { continue };
            let caption = EnemyCaption::new(speaker, &phrase!("voice.{speaker}.{line}"), true, text);
            self.0 = caption.or(self.0.take());
            let news = phrase!("news.captain.{speaker}.{line}");
            if rules.captains.contains_key(speaker) && text.has(&news) {
                banners.announce(
                    &news,
                    &[],
                    if *line == SpokenLine::Death { ink::GOLD } else { ink::DANGER },
                    text,
                );
            }
        }
    }

    /// Introduces a kind that the player has never met. The first dusk has enough to teach.
    pub fn introduce(&mut self, moor: &Moor, rules: &MoorRules, tutorial: &mut Tutorial, text: &Text) {
        let is_time = LOOK_EVERY.divides(moor.age) && !self.is_showing() && tutorial.is_idle();
        if !is_time || moor.stage != MoorStage::Playing || moor.outing.terms.chapter == Chapter::Prologue {
            return;
        }
        let near =
            moor.knights.iter().filter(|knight| knight.body.at.is_within(MET_WITHIN, moor.monster.body.at));
        // Those with a voice introduce themselves.
        for knight in near.filter(|knight| knight.of(rules).traits.voice.is_none()) {
            let key = phrase!("foe.{}.text", knight.kind);
            if text.has(&key) && tutorial.learn(&phrase!("foe.{}", knight.kind)) {
                return self.0 = EnemyCaption::new(&knight.kind, &key, false, text);
            }
        }
    }

    /// Advice is shown only `with_prompts`.
    pub fn draw(&self, canvas: &mut Canvas, scene: &MoorScene, with_prompts: bool) {
        let Some(caption) = self.0.as_ref().filter(|caption| caption.is_speech || with_prompts) else {
            return;
        };
        let Some(area) = ThumbLayout::of(canvas).map(ThumbLayout::prompt_area) else {
            // Large text takes the whole width, or the plate would grow up over the monster.
            let margins = if canvas.preferences.large_text { PORTRAIT + 26 } else { 190 };
            let area = Rect::new(0, 0, canvas.width, canvas.height - hud::bar::HEIGHT - 20);
            return caption.draw(canvas, scene, area, area.w - margins);
        };
        let widest = area.w - PORTRAIT - 24;
        let is_too_long = canvas.paragraph_size(canvas.text.get(&caption.key), widest).1 + 24 > area.h;
        canvas.small_text_if(is_too_long, |canvas| caption.draw(canvas, scene, area, widest));
    }
}

impl EnemyCaption {
    /// In the middle of the bottom of `area`, with lines no wider than `widest`.
    fn draw(&self, canvas: &mut Canvas, scene: &MoorScene, area: Rect, widest: i32) {
        let (text, name_key) = (canvas.text, phrase!("foe.{}", self.kind));
        let (name, line) = (text.noun(&name_key).name, text.get(&self.key));
        let (width, height) = canvas.paragraph_size(line, widest);
        let name_face = canvas.small_face().bold();
        let name_height = name_face.capital_height() + 5;
        let width = width.max(canvas.art.font.width(&name, name_face));
        let size = (width + PORTRAIT + 20, (height + name_height).max(PORTRAIT) + 8);
        let plate = Rect::new(area.x + (area.w - size.0) / 2, area.bottom() - size.1, size.0, size.1);

        let open = self.age.min(self.lasts - self.age).share_of(UNROLL);
        let half = (plate.w as f32 / 2.0 * open).ceil() as i32;
        let shown = Rect { x: plate.x + plate.w / 2 - half, w: 2 * half + 1, ..plate };
        canvas.list.set_clip(Some(shown));
        canvas.inset(plate);
        let left = plate.x + PORTRAIT + 11;
        let (title, words) = if self.is_speech { (ink::DANGER, ink::BRIGHT) } else { (ink::GOLD, ink::TEXT) };
        canvas.write(&name, (left, plate.y + 7), Align::Left, name_face, title);
        canvas.paragraph(line, Rect::new(left, plate.y + 4 + name_height, width, height), Align::Left, words);
        if open >= 1.0 {
            let frame = Rect::new(plate.x + 4, plate.y + (plate.h - PORTRAIT) / 2, PORTRAIT, PORTRAIT);
            draw_portrait(canvas, scene, self, frame);
        }
        canvas.list.set_clip(None);
    }
}

/// The head and shoulders of his own sprite.
fn draw_portrait(canvas: &mut Canvas, scene: &MoorScene, caption: &EnemyCaption, frame: Rect) {
    let Some((sheets, kind)) =
        scene.sheets.knights.get(&caption.kind).zip(scene.rules.knights.get(&caption.kind))
    else {
        return;
    };
    canvas.list.fill(frame, ink::DULL_GILT);
    canvas.list.fill(frame.inset(1), PORTRAIT_GROUND);
    canvas.list.set_clip(Some(frame.inset(1)));
    let cell = canvas.art[sheets.poses.idle].cell(7, caption.age.0 as usize / 16);
    let feet = frame.y + (super::super::sprites::overhead(kind) - 6).max(PORTRAIT - 5);
    canvas.list.sprite(cell.body, frame.x + PORTRAIT / 2, feet);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::{Difficulty, Game, Hero, Outing, Place, Site};
    use crate::{embedded, testing};

    #[test]
    fn a_kind_is_introduced_once() {
        let (rules, text) = (&testing::rules(), Text::load(&embedded::files()).unwrap());
        let mut game = Game::enter(rules, Hero::new(rules), Outing::new(Place::Moor, 1, Difficulty::Normal));
        let Site::Moor(moor) = &mut game.site else { unreachable!() };
        moor.knights.clear();
        moor.spawn(&"netter".into(), moor.monster.body.at, &rules.moor).unwrap();
        let mut tutorial = Tutorial::new(&[]);
        (0..60).for_each(|_| tutorial.tick((&moor.monster, &game.hero), rules, &[], |_| false));
        for is_new in [true, false] {
            let mut captions = Captions::default();
            captions.introduce(moor, &rules.moor, &mut tutorial, &text);
            assert_eq!(captions.is_showing(), is_new);
        }
    }

    #[test]
    fn each_named_captain_has_words_for_every_line() {
        let (rules, text) = (&testing::rules().moor, Text::load(&embedded::files()).unwrap());
        for (id, kind) in rules.knights.iter().filter(|(id, _)| rules.captains.contains_key(*id)) {
            let taunts = (0..kind.traits.voice.as_ref().unwrap().taunts.0 as u8).map(SpokenLine::Taunt);
            let phases = (2..).take(kind.phases.len()).map(SpokenLine::Phase);
            for line in
                taunts.chain(phases).chain([SpokenLine::Entrance, SpokenLine::Triumph, SpokenLine::Death])
            {
                assert!(text.has(&format!("voice.{id}.{line}")), "{id}: {line}");
            }
        }
    }
}
