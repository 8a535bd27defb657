//! The top of the frame: the score and its chain, what has been won so far, and the captain's health.

use super::super::MoorScene;
use crate::content::phrase;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, MARGIN, draw_meter};

pub(super) fn draw(canvas: &mut Canvas, scene: &MoorScene) {
    let (tally, hunt, icon) = (&scene.moor.tally, &scene.rules.hunt, &scene.sheets.fight.icon);
    let y =
        hud::draw_score(canvas, tally.score, [(icon.skull, tally.kills), (icon.dwarf, tally.dwarves_freed)]);

    if tally.chain > 1 {
        let line =
            canvas.text.phrase("moor.chain", &[("n", &tally.chain), ("times", &tally.multiplier(hunt))]);
        canvas.write(&line, (MARGIN, y + 14), Align::Left, canvas.small_face().bold(), ink::BRIGHT);
        let left = tally.chain_left.share_of(hunt.chain_timeout);
        draw_meter(
            canvas,
            Rect::new(MARGIN, y + 18 + canvas.small_face().capital_height(), 72, 4),
            left,
            Color::hex(0xee6d42),
        );
    }

    let (moor, rules) = (scene.moor, scene.rules);
    let marshal = moor.marshal(rules).map(|marshal| (marshal, phrase!("foe.{}", marshal.kind)));
    let captain = || {
        moor.captain(rules)
            .map(|captain| (captain, phrase!("captain.name.{}", moor.captain_name(captain.id, rules))))
    };
    let named = || {
        let captain = moor.named_captain(rules).filter(|captain| captain.has_made_entrance())?;
        Some((captain, phrase!("foe.{}", captain.kind)))
    };
    if let Some((champion, key)) = marshal.or_else(named).or_else(captain) {
        let meter = hud::draw_enemy_bar(
            canvas,
            canvas.text.get(&key),
            champion.body.health,
            moor.full_health(champion, rules),
        );
        hud::draw_notches(canvas, meter, &champion.of(rules).phases, champion.phase);
    }
}
