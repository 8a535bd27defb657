//! The top left corner: the score, the keys, and what there is to do now.

use super::super::CryptScene;
use super::rooms::CurrentRoom;
use crate::content::crypt::{CryptRules, QuestKind};
use crate::content::{Phrase, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::crypt::{Crypt, QuestGoal};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, MARGIN};

const WIDTH: i32 = 132;
pub(super) const WATER: Color = Color::hex(0x86d4e8);

/// The floor, counted from 1, of the nearest way out of a descent that lies below this one.
pub(super) fn next_exit(crypt: &Crypt, rules: &CryptRules) -> usize {
    (crypt.depth() + 1..).find(|&depth| crypt.quest.ends_at(depth, rules)).map_or(0, |depth| depth + 1)
}

pub(super) fn draw(canvas: &mut Canvas, scene: &CryptScene, banner_left: Option<i32>) {
    let (crypt, sheets, text) = (scene.crypt, scene.sheets, canvas.text);
    let keys = (crypt.keys > 0).then_some((sheets.item.key, crypt.keys));
    let counts = [(sheets.fight.icon.skull, crypt.tally.kills)].into_iter().chain(keys);
    let mut y = hud::draw_score(canvas, crypt.tally.score, counts) + 12;
    // A banner in large text reaches into this corner.
    if banner_left.is_some() && canvas.preferences.large_text {
        return;
    }
    let mut write = |line: Phrase, color| {
        let (width, height) = canvas.paragraph_size(&line, WIDTH);
        if banner_left.is_none_or(|left| MARGIN + width + 8 < left) {
            canvas.list.shade(Rect::new(MARGIN - 3, y, width + 6, height), ink::NIGHT, 150);
            canvas.paragraph(&line, Rect::new(MARGIN, y, WIDTH, 0), Align::Left, color);
        }
        y += height;
    };
    let count = |key: &str, (done, all): (usize, usize)| text.phrase(key, &[("n", &done), ("all", &all)]);

    let is_descent = crypt.quest.kind == QuestKind::Descent;
    if is_descent {
        let key =
            if crypt.quest.ends_at(crypt.depth(), scene.rules) { "goal.floor.exit" } else { "goal.floor" };
        let values = [("floor", &(crypt.depth() + 1) as _), ("exit", &next_exit(crypt, scene.rules) as _)];
        write(text.phrase(key, &values), ink::GOLD);
    }
    let room = CurrentRoom::of(crypt, scene.rules);
    if let Some(wave) = room.and_then(|room| room.wave()) {
        write(count("goal.wave", wave), ink::GOLD);
    }
    if let Some((goal, ..)) = scene.compass.goal {
        let progress = match goal {
            QuestGoal::Key => (crypt.keys as usize, crypt.keys_wanted() as usize),
            QuestGoal::Arena => (crypt.floor.sealed_in().count(), 0),
            _ => crypt.progress(),
        };
        let key = match goal {
            QuestGoal::Exit if is_descent => "goal.exit.descent".into(),
            _ => phrase!("goal.{}", id_of(goal)),
        };
        write(count(&key, progress), ink::TEXT);
    }
    if let Some(crystals) = room.and_then(|room| room.crystals(crypt)) {
        write(count("goal.crystals", crystals), ink::GOLD);
    }
    if let Some(key) = tide(crypt, scene.rules) {
        write(text.get(key).into(), WATER);
    }
}

/// The key for how the water stands, unless it is out.
fn tide(crypt: &Crypt, rules: &CryptRules) -> Option<&'static str> {
    let tide = crypt.theme(rules).rule.tide.as_ref()?;
    let is_early = crypt.age % (tide.ebb + tide.flood).0.max(1) < tide.ebb.0 + tide.flood.0 / 2;
    match crypt.water_level(rules) {
        0 => None,
        100 => Some("tide.high"),
        _ => Some(if is_early { "tide.rising" } else { "tide.falling" }),
    }
}
