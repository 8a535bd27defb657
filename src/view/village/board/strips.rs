//! The strips above and below the map: the calendar, and what each side will bring to the siege.

use super::BoardContext;
use super::sheets::BoardSheets;
use crate::art::FontFace;
use crate::content::{id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::campaign::Campaign;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;

const TOP: i32 = 17;
const BOTTOM: i32 = 21;
/// Of the calendar's beads.
const LEAST_PITCH: i32 = 6;
const SPENT: Color = Color::hex(0x4d4650);

/// Returns the part of `window` that is left for the map.
pub(super) fn draw(canvas: &mut Canvas, sheets: &BoardSheets, window: Rect, ctx: BoardContext) -> Rect {
    let (text, top) = (canvas.text, Rect { h: TOP, ..window });
    let face = canvas.small_face().bold();
    draw_band(canvas, top, top.bottom());
    let gold = text.phrase("counter.gold", &[("n", &ctx.hero.gold)]);
    let room_beside = |title: &str| {
        let [before, after] = [title, gold.as_str()].map(|words| canvas.art.font.width(words, face) + 14);
        Rect { x: top.x + before, w: top.w - before - after, ..top }
    };
    let title = match ctx.campaign {
        Some(campaign) => {
            let act = campaign.act(ctx.rules);
            let named = text.phrase("board.act", &[("n", &act), ("name", &text.get(&phrase!("act.{act}")))]);
            let leaves_room =
                room_beside(&named).w >= LEAST_PITCH * (ctx.rules.campaign.tuning.outings.0 + 1);
            if leaves_room { named } else { text.phrase("act.number", &[("n", &act)]) }
        }
        None => text.get("counter.board").into(),
    };
    let calendar = room_beside(&title);
    canvas.write_in(&title, top.offset(5, 0), Align::Left, face, ink::GOLD);
    canvas.write_in(&gold, top.offset(-5, 0), Align::Right, face, ink::TEXT);
    let free = Rect { y: top.bottom(), h: window.h - TOP, ..window };
    let Some(campaign) = ctx.campaign else { return free };
    draw_calendar(canvas, calendar, campaign, ctx);
    let bottom = Rect { y: window.bottom() - BOTTOM, h: BOTTOM, ..window };
    draw_band(canvas, bottom, bottom.y - 1);
    draw_forces(canvas, sheets, bottom, campaign, ctx);
    Rect { h: free.h - BOTTOM, ..free }
}

pub(super) fn draw_band(canvas: &mut Canvas, band: Rect, rule: i32) {
    canvas.list.shade(band, ink::NIGHT, 215);
    canvas.list.fill(Rect { y: rule, h: 1, ..band }, ink::GILT);
}

/// A bead for each outing. Those of the set pieces and the siege are larger.
fn draw_calendar(canvas: &mut Canvas, room: Rect, campaign: &Campaign, ctx: BoardContext) {
    let last = ctx.rules.campaign.tuning.outings.0;
    let (pitch, now) = ((room.w / (last + 1)).min(12), campaign.outings_made().min(last));
    if pitch < LEAST_PITCH {
        return;
    }
    let (left, y) = (room.x + (room.w - pitch * last) / 2, room.y + room.h / 2);
    canvas.list.fill(Rect::new(left, y, pitch * last, 1), ink::DULL_GILT);
    for made in 0..=last {
        let (at, is_great) =
            ((left + pitch * made, y), made == last || Campaign::is_set_piece(made, ctx.rules));
        let (radius, ahead) = if is_great { (4, ink::DANGER) } else { (2, ink::GILT) };
        if made == now {
            draw_diamond(canvas, at, radius + 2, ink::BRIGHT);
        }
        draw_diamond(canvas, at, radius, if made < now { SPENT } else { ahead });
    }
}

/// The village's from the left, and the Lamp's from the right.
fn draw_forces(
    canvas: &mut Canvas,
    sheets: &BoardSheets,
    band: Rect,
    campaign: &Campaign,
    ctx: BoardContext,
) {
    let face = canvas.small_face().bold();
    let works = campaign.works().map(|work| (sheets.emblem(&id_of(work)), 1));
    let counted = [("rescue", campaign.dwarves.into()), ("traps", campaign.mine_support(ctx.rules).0)];
    let ours = counted.into_iter().map(|(id, count)| (sheets.emblem(id), count)).chain(works);
    let setbacks = campaign.setbacks(ctx.rules).map(|(id, times)| (sheets.emblem(id), usize::from(times)));
    let captains = campaign.captains_at_siege(ctx.rules).count();
    let theirs =
        [(sheets.emblem("lamp"), 1), (sheets.emblem("captain"), captains)].into_iter().chain(setbacks);
    let mut row = |things: &mut dyn Iterator<Item = _>, (key, color), start: i32, way: i32| {
        let (name, align) = (canvas.text.get(key), if way > 0 { Align::Left } else { Align::Right });
        let mut x = start;
        if band.w > 400 {
            canvas.write_in(name, band.offset(5 * way, 0), align, face, color);
            x += way * (canvas.art.font.width(name, face) + 6);
        }
        for (emblem, count) in things.filter(|&(_, count): &(_, usize)| count > 0) {
            x += way * 20;
            canvas.picture(emblem, 0, x - way * 8, band.y + band.h / 2);
            if count > 1 {
                let at = (x - way * 8 + 10, band.bottom() - 9);
                canvas.write(&phrase!("{count}"), at, Align::Right, FontFace::Body, ink::BRIGHT);
            }
        }
    };
    row(&mut { ours }, ("board.ours", ink::GOLD), band.x, 1);
    row(&mut { theirs }, ("board.theirs", ink::DANGER), band.right(), -1);
}
