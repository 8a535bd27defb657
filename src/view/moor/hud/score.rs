//! The top of the frame: the score and its chain, what has been won so far, and the captain's health.

use super::super::Scene;
use super::bar::draw_meter;
use crate::art::Face;
use crate::raster::{Color, Paint, Rect};
use crate::view::canvas::{Align, Canvas, ink};

const MARGIN: i32 = 8;

pub(super) fn draw(canvas: &mut Canvas, scene: &Scene) {
    let (tally, hunt, icon) = (&scene.moor.tally, &scene.rules.hunt, &scene.sheets.icon);
    canvas.write(&tally.score.to_string(), (MARGIN, MARGIN), Align::Left, Face::Large, ink::GOLD);

    let (mut x, y) = (MARGIN, MARGIN + 27);
    for (icon, count) in [(icon.skull, tally.kills), (icon.dwarf, tally.dwarves_freed)] {
        let count = count.to_string();
        canvas.picture_centred(icon, 0, x + 7, y);
        canvas.write(&count, (x + 18, y - 3), Align::Left, Face::Bold, ink::TEXT);
        x += 26 + canvas.art.font.width(&count, Face::Bold);
    }

    let mutations =
        scene.hero.modifiers().iter().filter_map(|modifier| scene.sheets.mutations.get(&modifier.id));
    for (index, &icon) in (0..).zip(mutations) {
        let (x, y) = (MARGIN - 2 + index / 8 * 18, y + 40 + index % 8 * 18);
        canvas.list.sprite_with(canvas.art[icon].cell(0, 0).body, x, y, Paint::new().scale(50));
    }

    if tally.chain > 1 {
        let line = canvas.text.fill("moor.chain", &[("n", &tally.chain), ("times", &tally.multiplier(hunt))]);
        canvas.write(&line, (MARGIN, y + 14), Align::Left, Face::Bold, ink::BRIGHT);
        let left = tally.chain_left.share_of(hunt.chain_lasts);
        draw_meter(canvas, Rect::new(MARGIN, y + 25, 72, 4), left, Color::hex(0xee6d42));
    }

    if let Some(captain) = scene.moor.captain(scene.rules) {
        let key = format!("captain.name.{}", scene.moor.captain_name(captain.id, scene.rules));
        let plate = Rect::new(canvas.width / 2 - 105, MARGIN - 2, 210, 27);
        canvas.inset(plate);
        canvas.write(
            canvas.text.get(&key),
            (canvas.width / 2, plate.y + 5),
            Align::Centre,
            Face::Bold,
            ink::GOLD,
        );
        let health = captain.body.health as f32 / captain.of(scene.rules).health.0.max(1) as f32;
        draw_meter(
            canvas,
            Rect::new(plate.x + 6, plate.y + 16, plate.w - 12, 6),
            health,
            Color::hex(0xd03d2e),
        );
    }
}
