//! The card beside the map: what an offer asks, risks and pays, and what comes of leaving it.

use smallvec::SmallVec;

use super::BoardContext;
use super::land::site_of;
use super::sheets::BoardSheets;
use crate::art::{FontFace, SheetId};
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Phrase, Text, id_of, phrase};
use crate::raster::{Color, Rect};
use crate::sim::QuestKind;
use crate::sim::campaign::Campaign;

use crate::sim::{Chapter, Outing, Place, Risk};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::shapes::draw_diamond;
use crate::view::village::counter::Keeper;
use crate::view::village::counter::slate::{draw_board, line_pitch, reading_face};

const SAFE: Color = Color::hex(0x9be060);
const RISK_COLORS: [Color; 4] = [SAFE, ink::GOLD, Color::hex(0xf98d1e), ink::DANGER];
const EMBLEM: i32 = 26;
const CAMEO: i32 = 44;
const SMALLEST_VIEW: i32 = 34;
const RULE_HEIGHT: i32 = 8;

/// When the card is too small for all its lines, it gives up the less needed first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    Flavour,
    Detail,
    Vital,
}

#[expect(clippy::large_enum_variant, reason = "a box would allocate in every frame")]
enum OfferRow {
    Words(Phrase, Color, Priority),
    Risk(Risk),
    Rule,
}

struct OfferCard<'a> {
    text: &'a Text,
    ctx: BoardContext<'a>,
    rows: SmallVec<[OfferRow; 24]>,
}

impl OfferCard<'_> {
    fn say(&mut self, words: Phrase, color: Color, priority: Priority) {
        self.rows.push(OfferRow::Words(words, color, priority));
    }

    fn line(&mut self, key: &str, color: Color, priority: Priority) {
        if self.text.has(key) {
            self.say(self.text.get(key).into(), color, priority);
        }
    }

    /// The rule, the risk, the length and the pay.
    fn terms(&mut self, outing: &Outing, [length, pay]: [Phrase; 2]) {
        self.rows.extend([OfferRow::Rule, OfferRow::Risk(outing.risk(self.ctx.hero, self.ctx.rules))]);
        self.say(length, ink::TEXT, Priority::Vital);
        self.say(pay, ink::GOLD, Priority::Vital);
    }

    fn pay(&self, key: &str, gold: i32) -> Phrase {
        self.text.phrase(key, &[("gold", &self.ctx.hero.with_gold_find(gold))])
    }

    /// This and the next three fill in the rows, and return the keys of the title and of the place's name.
    fn hunt(&mut self, outing: &Outing) -> [Phrase; 2] {
        let (text, region, objective) = (self.text, outing.region_id(), outing.objective_id());
        let title =
            outing.captain.as_ref().map_or(phrase!("objective.{objective}"), |id| phrase!("foe.{id}"));
        let goal = outing.captain.as_ref().map_or(phrase!("{title}.goal"), |_| "board.set_piece".into());
        self.line(&goal, ink::TEXT, Priority::Vital);
        self.line(&phrase!("region.{region}.rule"), ink::DIM, Priority::Flavour);
        let minutes = self.ctx.rules.moor.objectives.get(objective).map_or(0, |known| known.minutes.0);
        let pay = if outing.terms.chapter == Chapter::Free { "board.pay.score" } else { "board.pay" };
        self.terms(
            outing,
            [text.phrase("board.minutes", &[("n", &minutes)]), self.pay(pay, outing.terms.gold.into())],
        );
        self.line("board.spoils.moor", ink::DIM, Priority::Flavour);
        if let Some(campaign) = self.ctx.campaign {
            self.rows.push(OfferRow::Rule);
            match campaign.lamp_move.as_ref().filter(|next| next.is(outing)) {
                Some(next) => {
                    let left = next.due - campaign.outings_made();
                    let when = if left > 1 { "board.due" } else { "board.due.now" };
                    self.say(text.phrase(when, &[("n", &left)]), ink::DANGER, Priority::Vital);
                    let cost = match &next.captain {
                        Some(_) => text.phrase("board.captain_comes", &[("name", &text.noun(&title))]),
                        None => text.get(&phrase!("siege.undone.{objective}")).into(),
                    };
                    self.say(cost, ink::TEXT, Priority::Vital);
                }
                None => self.line("board.no_hurry", ink::DIM, Priority::Detail),
            }
        }
        [title, phrase!("region.{region}")]
    }

    fn quest(&mut self, outing: &Outing, kind: QuestKind) -> [Phrase; 2] {
        let (BoardContext { hero, rules, campaign, .. }, title) = (self.ctx, phrase!("quest.{}", kind.id()));
        self.line(&phrase!("{title}.brief"), ink::TEXT, Priority::Vital);
        let (level, tuning) = (outing.crypt_level(hero), &rules.campaign.tuning);
        let levels = self.text.phrase("board.level", &[("n", &level), ("level", &hero.level())]);
        self.say(levels, ink::DIM, Priority::Detail);
        let gold = campaign.map_or(outing.quest_gold(hero, rules), |_| outing.terms.gold.into());
        let is_descent = kind == QuestKind::Descent;
        let (length, minutes) = if is_descent {
            ("board.minutes.floor", tuning.descent.minutes)
        } else {
            ("board.minutes", tuning.quest_minutes)
        };
        let pay =
            self.pay(if is_descent && campaign.is_some() { "board.pay.floor" } else { "board.pay" }, gold);
        self.terms(outing, [self.text.phrase(length, &[("n", &minutes.0)]), pay]);
        let has_relic = campaign.is_some() && hero.relics().len() < rules.campaign.relics.len();
        self.line(
            if has_relic { "board.spoils.relic" } else { "board.spoils.crypt" },
            ink::GOLD,
            Priority::Detail,
        );
        if is_descent && campaign.is_some() {
            self.rows.push(OfferRow::Rule);
            let floor = tuning.descent.first_way_out.0;
            self.say(self.text.phrase("board.way_out", &[("n", &floor)]), ink::TEXT, Priority::Detail);
        }
        [title, if outing.terms.is_deep { "quest.deep" } else { "board.site.crypt" }.into()]
    }

    fn shift(&mut self, outing: &Outing) -> [Phrase; 2] {
        let rules = self.ctx.rules;
        let shift = self
            .ctx
            .campaign
            .map_or(&rules.mine.shifts.objective(0).id, |campaign| campaign.next_shift(rules));
        self.line(&phrase!("mine.shift.{shift}.brief"), ink::TEXT, Priority::Vital);
        let minutes = self.ctx.rules.campaign.tuning.shift.0.div_ceil(60 * TICKS_PER_SECOND);
        let length = self.text.phrase("board.minutes", &[("n", &minutes)]);
        self.terms(outing, [length, self.pay("board.pay", outing.terms.gold.into())]);
        self.line("board.spoils.mine", ink::DIM, Priority::Flavour);
        [phrase!("mine.shift.{shift}"), "board.site.mine".into()]
    }

    fn siege(&mut self, campaign: &Campaign, is_offered: bool) -> [Phrase; 2] {
        let (text, BoardContext { hero, rules, .. }) = (self.text, self.ctx);
        let left = campaign.outings_left(rules);
        let when = match (is_offered, left) {
            (false, _) => "board.siege.ahead",
            (true, 0) => "quest.siege.brief",
            (true, _) => "board.siege.respite",
        };
        self.say(text.phrase(when, &[("n", &left)]), ink::TEXT, Priority::Detail);
        self.rows.extend([OfferRow::Risk(campaign.siege(0, rules).risk(hero, rules)), OfferRow::Rule]);
        self.line("board.ours", ink::GOLD, Priority::Vital);
        let works = campaign.works().map(|work| text.get(&phrase!("venture.{}", id_of(work))).into());
        let works: SmallVec<[Phrase; 3]> = works.collect();
        let works = if works.is_empty() {
            text.get("journal.no_works").into()
        } else {
            text.list("list.items", works)
        };
        let forces = [
            ("dwarves", &campaign.dwarves as _),
            ("traps", &campaign.mine_support(rules).0 as _),
            ("works", &works as _),
        ];
        self.say(text.phrase("journal.forces.text", &forces), ink::TEXT, Priority::Vital);
        self.rows.push(OfferRow::Rule);
        self.line("board.theirs", ink::DANGER, Priority::Vital);
        let marshal = rules.moor.siege.boss_phases.first();
        let leaders = marshal.into_iter().chain(campaign.captains_at_siege(rules));
        let names = leaders.map(|id| Phrase::from(text.get(&phrase!("foe.{id}"))));
        self.say(text.list("list.items", names), ink::TEXT, Priority::Vital);
        for (index, (id, _)) in campaign.setbacks(rules).enumerate() {
            let priority = if index < 3 { Priority::Detail } else { Priority::Flavour };
            self.line(&phrase!("siege.undone.{id}"), [ink::DIM, ink::TEXT][index % 2], priority);
        }
        ["quest.siege".into(), "board.site.village".into()]
    }

    fn height(&self, canvas: &Canvas, width: i32, (face, least): (FontFace, Priority)) -> i32 {
        let each = self.rows.iter().map(|row| match row {
            OfferRow::Words(.., priority) if *priority < least => 0,
            OfferRow::Words(words, ..) => {
                canvas.art.font.wrap(words, face, width).count() as i32 * line_pitch(face) + 2
            }
            OfferRow::Risk(_) => line_pitch(face) + 2,
            OfferRow::Rule => RULE_HEIGHT,
        });
        each.sum()
    }
}

/// Draws as much of a site's close-up as there is room for, and returns its height.
fn draw_view(canvas: &mut Canvas, view: SheetId, room: Rect) -> i32 {
    let (width, height) = canvas.art[view].size();
    let (w, h) = (room.w.min(width + 2), room.h.min(height + 2));
    let frame = Rect::new(room.x + (room.w - w) / 2, room.y, w, h);
    canvas.list.fill(frame, ink::GILT);
    canvas.list.set_clip(Some(frame.inset(1)));
    // The landmark stands low in the picture.
    canvas.picture(view, 0, frame.x + (w - width) / 2, frame.y + 1 + (h - 2 - height) * 3 / 4);
    canvas.list.set_clip(None);
    h
}

/// `cameo` is the keeper, if the map has no room for her. Her face then takes the place of the offer's emblem.
pub(super) fn draw(
    canvas: &mut Canvas,
    sheets: &BoardSheets,
    area: Rect,
    offer: Option<&Outing>,
    cameo: Option<&Keeper>,
    ctx: BoardContext,
) {
    let text = canvas.text;
    let mut card = OfferCard { text, ctx, rows: SmallVec::new() };
    let [title, place] = match (offer.filter(|outing| outing.terms.chapter != Chapter::Siege), ctx.campaign) {
        (Some(outing @ Outing { quest: Some(kind), .. }), _) => card.quest(outing, *kind),
        (Some(outing @ Outing { place: Place::Mine, .. }), _) => card.shift(outing),
        (Some(outing), _) => card.hunt(outing),
        (None, Some(campaign)) => card.siege(campaign, offer.is_some()),
        (None, None) => return,
    };
    let side = if cameo.is_some() { CAMEO } else { EMBLEM };
    let (badge, head) = (Rect { w: side, h: side, ..area }, side + 4);
    draw_board(canvas, badge, 2);
    match cameo {
        Some(keeper) => {
            canvas.list.set_clip(Some(badge.inset(2)));
            keeper.draw(canvas, (badge.x - 26, badge.y - 26), 1);
            canvas.list.set_clip(None);
        }
        None => canvas.picture(sheets.emblem_of(offer), 0, area.x + side / 2, area.y + side / 2),
    }
    let (font, title) = (&canvas.art.font, text.get(&title));
    let mut faces = [reading_face(canvas), canvas.small_face(), FontFace::Bold]
        .into_iter()
        .filter(|face| *face != FontFace::Body);
    let heading = faces.find(|&face| font.width(title, face) <= area.w - head).unwrap_or(FontFace::Body);
    let above = -3 - heading.capital_height();
    for (words, y, face, color) in [
        (title, above, heading, ink::GOLD),
        (
            text.get(&place),
            3,
            canvas.ruler().face_that_fits(text.get(&place), canvas.small_face(), area.w - head),
            ink::DIM,
        ),
    ] {
        let words = canvas.art.font.truncate(words, face, area.w - head);
        canvas.write(words, (area.x + head, area.y + side / 2 + 1 + y), Align::Left, face, color);
    }

    let (faces, small) =
        ([reading_face(canvas), canvas.small_face(), FontFace::Body].into_iter(), canvas.small_face());
    let mut styles = faces.flat_map(|face| {
        [Priority::Flavour, Priority::Detail, Priority::Vital].map(|priority| (face, priority))
    });
    // While a smaller face is still easy to read, it is better than leaving lines out.
    let is_wanted = |(face, least): (FontFace, Priority)| {
        small == FontFace::Body || face != FontFace::Large || least == Priority::Flavour
    };
    let fitting =
        styles.find(|&style| is_wanted(style) && card.height(canvas, area.w, style) <= area.h - head);
    let (style @ (face, least), mut y) =
        (fitting.unwrap_or((FontFace::Body, Priority::Vital)), area.y + head + 2);
    let spare = area.h - head - card.height(canvas, area.w, style) - 8;
    if let Some(&view) = sheets.views.get(site_of(offer).as_str()).filter(|_| spare >= SMALLEST_VIEW) {
        y += draw_view(canvas, view, Rect { y: y - 2, h: spare, ..area }) + 4;
    }
    for row in &card.rows {
        match row {
            OfferRow::Words(.., priority) if *priority < least => {}
            OfferRow::Words(words, color, _) => {
                for line in canvas.art.font.wrap(words, face, area.w) {
                    canvas.art.font.draw(canvas.list, line, area.x, y, face, *color);
                    y += line_pitch(face);
                }
                y += 2;
            }
            &OfferRow::Risk(risk) => {
                let (color, key) = (RISK_COLORS[risk as usize], phrase!("risk.{}", id_of(risk)));
                let beside_diamonds = Rect { y, w: area.w - 45, h: face.capital_height(), ..area };
                canvas.write_in(text.get(&key), beside_diamonds, Align::Left, face.bold(), color);
                for grade in Risk::ALL {
                    let at = (area.right() - 38 + 11 * grade as i32, y + face.capital_height() / 2);
                    draw_diamond(canvas, at, 4, if grade <= risk { color } else { ink::DULL_GILT });
                    draw_diamond(canvas, at, 3, if grade <= risk { color } else { ink::NIGHT });
                }
                y += line_pitch(face) + 2;
            }
            OfferRow::Rule => {
                canvas.list.fill(Rect { y: y + 1, h: 1, ..area }, ink::DULL_GILT);
                draw_diamond(canvas, (area.x + area.w / 2, y + 1), 2, ink::GILT);
                y += RULE_HEIGHT;
            }
        }
    }
}
