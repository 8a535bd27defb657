//! A boss on the HUD: the letterbox and name card of its cutscenes.

use super::super::CryptScene;
use super::super::cutscene::{THROES, dying_boss};
use crate::art::FontFace;
use crate::content::phrase;
use crate::content::units::Ticks;
use crate::raster::{Color, Rect};
use crate::sim::crypt::{Cutscene, CutsceneKind};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;

const SLIDE: Ticks = Ticks::seconds(0.25);
const NAME_HEIGHT: i32 = 22;
const RULE_LENGTH: i32 = 60;

pub(super) fn draw_cutscene(
    canvas: &mut Canvas,
    scene: &CryptScene,
    Cutscene { kind, elapsed, .. }: Cutscene,
) {
    let (text, crypt, width) = (canvas.text, scene.crypt, canvas.width - 40);
    let (boss, color) = match kind {
        CutsceneKind::Entrance => (crypt.boss(scene.rules).map(|boss| &boss.kind), ink::DANGER),
        CutsceneKind::Death => (dying_boss(crypt, scene.rules).map(|boss| &boss.kind), ink::GOLD),
    };
    let Some(key) = boss.map(|boss| phrase!("creature.{boss}")) else { return };
    let line = phrase!("{key}.{}", if kind == CutsceneKind::Death { "epitaph" } else { "hint" });
    let line = if text.has(&line) { text.get(&line) } else { "" };
    let card_height = NAME_HEIGHT + canvas.paragraph_size(line, width).1;

    let open = elapsed.min(Cutscene::LASTS - elapsed).share_of(SLIDE);
    let (height, slid) =
        ((canvas.height / 8).max(card_height + 18), |whole: i32| (whole as f32 * open) as i32);
    let top = Rect::new(0, 0, canvas.width, slid(canvas.height / 8));
    let bottom = Rect::new(0, canvas.height - slid(height), canvas.width, height);
    for (bar, edge) in [(top, top.bottom() - 1), (bottom, bottom.y)] {
        canvas.list.fill(bar, Color::BLACK);
        canvas.list.fill(Rect { y: edge, h: 1, ..bar }, ink::DULL_GILT);
    }
    if let Some(id) = &crypt.floor.level.rooms[crypt.floor.level.lair].design {
        let room = text.noun(&phrase!("room.{id}")).name;
        let whole = Rect { y: top.h - canvas.height / 8, h: canvas.height / 8, ..top };
        canvas.write_in(&room, whole, Align::Centre, canvas.small_face().bold(), ink::DIM);
    }

    let (middle, y) = (canvas.width / 2, bottom.y + (height - card_height) / 2 + 2);
    let name = text.noun(&key).name;
    canvas.write(&name, (middle, y), Align::Centre, FontFace::Large, color);
    let gap = canvas.art.font.width(&name, FontFace::Large) / 2 + 12;
    let (length, level) = ((RULE_LENGTH as f32 * elapsed.share_of(THROES).sqrt()) as i32, y + 7);
    for (start, inner) in [(middle - gap - length, middle - gap), (middle + gap, middle + gap)] {
        canvas.list.fill(Rect::new(start, level, length, 1), ink::GILT);
        draw_diamond(canvas, (inner, level), 2, ink::GOLD);
    }
    canvas.paragraph(line, Rect::new(20, y + NAME_HEIGHT - 3, width, 0), Align::Centre, ink::TEXT);
}
