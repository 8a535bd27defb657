//! The map itself: the picture, how far the Lamp has come, the names of the places and the pins.

use smallvec::SmallVec;

use super::BoardContext;
use super::sheets::BoardSheets;
use crate::art::{FontFace, SheetId};
use crate::content::{Phrase, Rules, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::campaign::Campaign;
use crate::sim::{Chapter, Outing, Place};
use crate::view::camera::round;
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::widgets::{draw_brackets, shade_ellipse};

type MapPoint = (i32, i32);

const PIN: (i32, i32) = (26, 32);
/// From a site to where the feet of its pins may stand, best first. They keep clear of its landmark and its name.
const PIN_SPOTS: [MapPoint; 8] =
    [(-34, 2), (34, 2), (-61, 6), (61, 6), (-18, -28), (18, -28), (-46, -30), (46, -30)];
const LAMPLIGHT: Color = Color::hex(0xdc5514);
/// The land lies in the dusk, so that the pins and the Lamp's light stand out.
const DUSK: Color = Color::hex(0x1d1a3e);
const DUSK_ALPHA: u8 = 62;
const FRONT: Color = Color::hex(0xffc13c);
/// Pixels of road from one of the Lamp's camps to the next.
const DAYS_MARCH: f32 = 44.0;
/// At the new moon the Lamp has come this share of the road, which is to the village's gate.
const LAST_HALT: f32 = 0.84;

/// The picture as it lies on the screen.
pub(super) struct LandView {
    origin: MapPoint,
    size: MapPoint,
}

pub(super) fn site_of(offer: Option<&Outing>) -> Phrase {
    match offer.filter(|outing| outing.terms.chapter != Chapter::Siege) {
        Some(outing) if outing.place == Place::Moor => outing.region_id().into(),
        other => id_of(other.map_or(Place::Village, |outing| outing.place)),
    }
}

/// The point `along` pixels down the road, or `None` past its end.
fn on_road(road: &[(u16, u16)], mut along: f32) -> Option<MapPoint> {
    legs(road).find_map(|(from, (across, down), length)| {
        along -= length;
        let share = 1.0 + along / length;
        (along < 0.0).then(|| (round(from.0 + across * share), round(from.1 + down * share)))
    })
}

/// Each one's start, its span and its length.
fn legs(road: &[(u16, u16)]) -> impl Iterator<Item = ((f32, f32), (f32, f32), f32)> {
    road.windows(2).map(|ends| {
        let [from, to] = [ends[0], ends[1]].map(|(x, y)| (f32::from(x), f32::from(y)));
        let span = (to.0 - from.0, to.1 - from.1);
        (from, span, (span.0 * span.0 + span.1 * span.1).sqrt())
    })
}

fn draw_miniature(canvas: &mut Canvas, sheet: SheetId, frame: usize, (x, y): MapPoint) {
    let cell = canvas.art[sheet].cell(0, frame);
    cell.shadow.into_iter().chain([cell.body]).for_each(|sprite| canvas.list.sprite(sprite, x, y));
}

impl LandView {
    pub fn draw(canvas: &mut Canvas, sheets: &BoardSheets, window: Rect, ctx: BoardContext) -> Self {
        let size = canvas.art[sheets.land].size();
        let land =
            Self { origin: (window.x + (window.w - size.0) / 2, window.y + (window.h - size.1) / 2), size };
        canvas.list.set_clip(Some(window));
        canvas.picture(sheets.land, 0, land.origin.0, land.origin.1);
        match ctx.campaign {
            Some(campaign) => land.draw_advance(canvas, sheets, campaign, ctx),
            None => canvas.list.shade(window, DUSK, DUSK_ALPHA),
        }
        canvas.list.set_clip(None);
        land
    }

    fn on_screen(&self, (x, y): MapPoint) -> MapPoint {
        (self.origin.0 + x, self.origin.1 + y)
    }

    fn site(&self, id: &str, rules: &Rules) -> MapPoint {
        let map = &rules.campaign.map;
        let spare = || {
            let mut unplaced = rules.moor.regions.keys().filter(|region| !map.sites.contains_key(*region));
            map.spare_sites
                .get(unplaced.position(|region| **region == *id)?.checked_rem(map.spare_sites.len())?)
        };
        let site = map.sites.get(id).or_else(spare);
        self.on_screen(site.map_or((self.size.0 / 2, self.size.1 / 2), |&(x, y)| (x.into(), y.into())))
    }

    /// The land that the Lamp holds is lit by its fires, up to a front that bulges along the road.
    fn draw_advance(
        &self,
        canvas: &mut Canvas,
        sheets: &BoardSheets,
        campaign: &Campaign,
        ctx: BoardContext,
    ) {
        let (road, age) = (&ctx.rules.campaign.map.road, ctx.village.age);
        let left = campaign.outings_before_siege(ctx.rules) as f32
            / ctx.rules.campaign.tuning.outings.0.max(1) as f32;
        let length: f32 = legs(road).map(|(.., length)| length).sum();
        let marched = length * LAST_HALT * (1.0 - 0.84 * left);
        let Some((x, y)) = on_road(road, marched).map(|head| self.on_screen(head)) else { return };
        let front = |row: i32| {
            let aside = (row - y) as f32;
            x - 5 + round(aside * aside / (90.0 + marched) + 3.0 * libm::sinf(aside / 9.0))
        };
        let (rows, edge) = (self.origin.1..self.origin.1 + self.size.1, self.origin.0 + self.size.0);
        let unlit = rows.clone().map(|row| Rect::new(self.origin.0, row, front(row) - self.origin.0, 1));
        canvas.list.shade_shape(unlit, DUSK, DUSK_ALPHA);
        for (width, alpha) in [(self.size.0, 48), (12, 36), (5, 60)] {
            let spans = rows.clone().map(|row| Rect::new(front(row), row, width.min(edge - front(row)), 1));
            canvas.list.shade_shape(spans, LAMPLIGHT, alpha);
        }
        let reach = |row: i32| (front(row - 1).max(front(row + 1)) - front(row)).max(2);
        let line =
            |shift: i32| rows.clone().map(move |row| Rect::new(front(row) + shift, row, reach(row), 1));
        canvas.list.shade_shape(line(-1), ink::NIGHT, 150);
        let is_dash = |span: &Rect| ((span.y - y).unsigned_abs().wrapping_add(age / 10)) % 9 < 6;
        canvas.list.shade_shape(line(0).filter(is_dash), FRONT, 255);
        for step in 0..(marched / 7.0) as u32 {
            let along = 7.0 * step as f32 + (age / 8 % 7) as f32;
            let Some((x, y)) = on_road(road, along).filter(|_| along > 14.0).map(|at| self.on_screen(at))
            else {
                continue;
            };
            canvas.list.fill(Rect::new(x - 1, y - 1, 3, 3), Color::hex(0x74162a));
            canvas.list.fill(Rect::new(x, y - 1, 1, 1), FRONT);
        }
        for halt in 1..=(marched / DAYS_MARCH) as usize {
            let side = if halt % 2 == 0 { 16 } else { -7 };
            let camp =
                on_road(road, DAYS_MARCH * halt as f32 - 8.0).map(|(x, y)| self.on_screen((x, y + side)));
            camp.inspect(|&at| draw_miniature(canvas, sheets.camp, halt, at));
        }
        for (index, row) in [y - 52, y - 24, y, y + 24, y + 52].into_iter().enumerate() {
            draw_miniature(canvas, sheets.banner, index + age as usize / 9, (front(row) + 2, row));
        }
    }

    /// Where each pin stands: by its site, within `free`, and clear of the others if there is room.
    pub fn place_pins(&self, free: Rect, finger: Option<i32>, ctx: BoardContext) -> SmallVec<[Rect; 16]> {
        let size = finger.map_or(PIN, |finger| (finger.max(PIN.0), finger.max(PIN.1)));
        // Pins for a finger stand further apart, and have more spots to fall back on.
        let (near, far, high) = (16 + size.0 / 2, 16 + size.0 * 3 / 2, 2 - size.1);
        let (half, low) = (size.0 / 2 + 1, 20 + size.1);
        let wide = [
            (-near, 2),
            (near, 2),
            (-far, 2),
            (far, 2),
            (half, high),
            (-half, high),
            (-half, low),
            (half, low),
            (-3 * half, high),
            (3 * half, high),
            (-3 * half, low),
            (3 * half, low),
        ];
        let places: &[MapPoint] = if finger.is_some() { &wide } else { &PIN_SPOTS };
        let mut pins = SmallVec::<[Rect; 16]>::new();
        for offer in ctx.pins() {
            let (x, y) = self.site(&site_of(offer), ctx.rules);
            let spots = places.iter().map(|(right, down)| {
                let left = (x + right - size.0 / 2).min(free.right() - size.0 - 2).max(free.x + 2);
                Rect::new(
                    left,
                    (y + down - size.1).min(free.bottom() - size.1).max(free.y + 8),
                    size.0,
                    size.1,
                )
            });
            let overlap = |spot: &Rect| -> i32 {
                pins.iter()
                    .map(|pin| pin.intersection(*spot))
                    .filter(|both| !both.is_empty())
                    .map(|both| both.w * both.h)
                    .sum()
            };
            let best = spots.min_by_key(overlap);
            pins.extend(best);
        }
        pins
    }

    pub fn draw_names(&self, canvas: &mut Canvas, free: Rect, ctx: BoardContext) {
        let regions = ctx.rules.moor.regions.keys().map(|id| (&**id, phrase!("region.{id}")));
        let places = ["village", "crypt", "mine", "lamp"].map(|id| (id, phrase!("board.site.{id}")));
        for (id, key) in regions.chain(places) {
            let (name, (x, y)) = (canvas.text.get(&key), self.site(id, ctx.rules));
            let face = canvas.small_face();
            let half = canvas.art.font.width(name, face) / 2 + 3;
            let x = x.min(free.right() - half).max(free.x + half);
            let y = (y + 9).min(free.bottom() - 3 - face.capital_height()).max(free.y + 3);
            let is_offered = ctx.pins().any(|offer| site_of(offer) == id);
            canvas.list.shade(
                Rect::new(x - half, y - 2, 2 * half, face.line_height()),
                ink::NIGHT,
                if is_offered { 170 } else { 110 },
            );
            canvas.write(name, (x, y), Align::Centre, face, if is_offered { ink::BRIGHT } else { ink::DIM });
        }
    }
}

pub(super) fn draw_pin(
    canvas: &mut Canvas,
    sheets: &BoardSheets,
    rect: Rect,
    offer: Option<&Outing>,
    [is_chosen, is_focused]: [bool; 2],
    ctx: BoardContext,
) {
    #[cfg(test)]
    crate::view::widgets::drawn_targets::note(rect, || format!("pin {}", site_of(offer)));
    // The room for a finger is larger than the pin.
    let rect = Rect { y: rect.y + (rect.h - PIN.1) / 2, h: PIN.1, ..rect };
    let (x, bob) = (rect.x + rect.w / 2, [1, 2, 3, 2][ctx.village.age as usize / 10 % 4]);
    let y = rect.y + 13 - if is_focused { bob } else { 0 };
    let place =
        offer.filter(|one| one.terms.chapter != Chapter::Siege).map_or(Place::Village, |one| one.place);
    shade_ellipse(canvas, (x + 1, rect.bottom() - 1), (7, 2), ink::NIGHT, 130);
    shade_ellipse(canvas, (x, y), (16, 16), ink::NIGHT, 110);
    if is_focused {
        shade_ellipse(canvas, (x, y), (20, 20), FRONT, 60);
    }
    canvas.picture(sheets.pin, 2 * place as usize + usize::from(is_chosen || is_focused), x, y);
    canvas.picture(sheets.emblem_of(offer), 0, x, y);
    if is_chosen {
        draw_brackets(canvas, Rect::new(x - 17, rect.y - 6, 34, 39));
    }
    let Some((outing, campaign)) = offer.zip(ctx.campaign) else { return };
    if ctx.is_urgent(outing) {
        canvas.picture(sheets.emblem("lamp"), 0, x + 13, y + 8);
    }
    if campaign.is_new(outing) {
        // A word that is wider than a pin stands at the foot of every other one, so that neighbours' do not meet.
        let tag = canvas.text.get("board.new");
        let is_low = canvas.art.font.width(tag, FontFace::Body) >= rect.w && x / (rect.w + 1) % 2 == 1;
        canvas.write(tag, (x, y + if is_low { 11 } else { -17 }), Align::Centre, FontFace::Body, ink::GOLD);
    }
}
