//! A card under the minimap with one hint: a theme's rule, a creature's trick, or how a puzzle works.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::super::CryptScene;
use super::nameplates::name_of;
use super::rooms::CurrentRoom;
use crate::art::FontFace;
use crate::content::crypt::CryptRules;
use crate::content::units::{Length, Ticks};
use crate::content::{Phrase, Text, phrase};
use crate::raster::{Color, Rect};
use crate::sim::crypt::{Creature, Crypt};
use crate::sim::skirmish::Arena;
use crate::sim::{Event, Target};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{MARGIN, bar};
use crate::view::thumbs::ThumbLayout;

const LASTS: Ticks = Ticks::seconds(6.0);
const SLIDE: Ticks = Ticks::seconds(0.2);
const LOOK_EVERY: Ticks = Ticks::seconds(0.5);
const MET_WITHIN: Length = Length::tiles(6.0);
const WIDTH: i32 = 140;
const PADDING: i32 = 6;
/// Below a banner of two lines.
const TOP: i32 = 94;

struct SideNote {
    title: Phrase,
    /// The key of its words.
    key: Phrase,
    color: Color,
}

impl SideNote {
    /// An elite's rank, and then its kind. A mod's need have no hint.
    fn of_creature(creature: &Creature, rules: &CryptRules, text: &Text) -> impl Iterator<Item = Self> {
        let rank = creature.details.elite.as_ref().map(|rank| phrase!("elite.{rank}.hint"));
        let color = if creature.is_boss(rules) { ink::DANGER } else { ink::GOLD };
        let keys = rank.into_iter().chain([phrase!("creature.{}.hint", creature.kind)]);
        keys.filter(|key| text.has(key)).map(move |key| Self {
            title: name_of(creature, text).name,
            key,
            color,
        })
    }

    fn of_theme(crypt: &Crypt, text: &Text) -> Option<Self> {
        let theme = phrase!("theme.{}", crypt.floor.level.theme);
        let key = phrase!("{theme}.rule");
        text.has(&key).then(|| Self { title: text.noun(&theme).name, key, color: ink::GOLD })
    }
}

/// Each note comes once in an outing. None waits in a queue, so none tells of what has gone.
#[derive(Default)]
pub(super) struct Notes {
    told: BTreeSet<String>,
    showing: Option<(SideNote, Ticks)>,
}

impl Notes {
    pub fn tick(&mut self, crypt: &Crypt, rules: &CryptRules, events: &[Event], text: &Text) {
        let is_stale =
            events.iter().any(|event| matches!(event, Event::LevelEntered | Event::BossDied { .. }));
        self.showing.take_if(|(_, left)| !crypt.is_waiting() && left.count_down() || is_stale);
        let from = crypt.monster.body.at;
        // The name card is gone too soon to be read, so its hint stays on.
        let next = if events.contains(&Event::BossWoke) {
            crypt.boss(rules).and_then(|boss| SideNote::of_creature(boss, rules, text).next())
        } else if self.showing.is_none() && LOOK_EVERY.divides(crypt.age) {
            let met = crypt.floor.creatures.iter().filter(|creature| {
                creature.is_alerted
                    && creature.body.at.is_within(MET_WITHIN, from)
                    && crypt.floor.is_in_sight(from, creature.body.at)
            });
            let of_creatures = met.flat_map(|creature| SideNote::of_creature(creature, rules, text));
            SideNote::of_theme(crypt, text)
                .into_iter()
                .chain(of_creatures)
                .find(|note| !self.told.contains(&*note.key))
        } else {
            None
        };
        if let Some(note) = next {
            self.told.insert(note.key.to_string());
            self.showing = Some((note, LASTS));
        }
    }

    /// With no news, it tells of the puzzle in hand or the creature under the pointer.
    pub fn draw(&self, canvas: &mut Canvas, scene: &CryptScene) {
        let (text, crypt) = (canvas.text, scene.crypt);
        let hovered = || match scene.hovered? {
            Target::Enemy(id) => SideNote::of_creature(crypt.enemy(id)?, scene.rules, text).next(),
            _ => None,
        };
        if let Some((note, left)) = &self.showing {
            draw_card(
                canvas,
                (&note.title, note.color),
                text.get(&note.key),
                (LASTS - *left).min(*left).share_of(SLIDE),
            );
        } else if let Some(note) = hovered().filter(|_| canvas.preferences.prompts) {
            draw_card(canvas, (&note.title, note.color), text.get(&note.key), 1.0);
        } else if let Some(room) =
            CurrentRoom::of(crypt, scene.rules).filter(|room| room.crystals(crypt).is_some())
        {
            draw_card(canvas, (&room.name(text), ink::GOLD), &room.hint(text), 1.0);
        }
    }
}

/// `shown` is how far it has slid in from the edge, from 0 to 1.
fn draw_card(canvas: &mut Canvas, (title, color): (&str, Color), words: &str, shown: f32) {
    let face = canvas.face();
    let title_face = canvas.small_face().bold();
    let title_height = title_face.capital_height() + 5;
    let (font, is_large) = (&canvas.art.font, face != FontFace::Body);
    let room = font.width(title, title_face).max(if is_large { WIDTH * 3 / 2 } else { WIDTH });
    let lines: SmallVec<[_; 8]> = font.wrap(words, face, room).collect();
    let (width, height) =
        (room + 2 * PADDING, lines.len() as i32 * face.line_height() + 2 * PADDING + title_height - 3);
    let left = canvas.width - ((width + MARGIN - 3) as f32 * shown) as i32;
    let below_banner = if is_large { TOP + 2 * face.line_height() } else { TOP };
    let top = ThumbLayout::of(canvas)
        .map_or(below_banner, |layout| below_banner.min(layout.free_above()[1] - height));
    let card = Rect::new(left, top.max(bar::corner_bottom(canvas) + 3), width, height);
    #[cfg(test)]
    crate::art::drawn_text::note_moving_panel(card);
    canvas.list.shade(card, ink::NIGHT, 200);
    canvas.list.fill(Rect { w: 1, ..card }, color);
    let Rect { x, y, .. } = card.inset(PADDING);
    canvas.write(title, (x, y), Align::Left, title_face, color);
    for (row, line) in (0..).zip(lines) {
        canvas.write(line, (x, y + title_height + row * face.line_height()), Align::Left, face, ink::TEXT);
    }
}
