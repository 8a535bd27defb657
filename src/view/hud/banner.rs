//! Banners across the top of the frame, and the message when a command is refused.

use std::collections::VecDeque;

use super::minimap_rect;
use crate::art::FontFace;
use crate::content::units::Ticks;
use crate::content::{SlotValues, Text, phrase};
use crate::raster::{Color, Rect};
use crate::sim::{Event, Refusal};
use crate::view::canvas::{Align, Canvas, ink};

/// A banner stays long enough for its letters to be read, and never less than this.
const BANNER_TIME: Ticks = Ticks::seconds(3.0);
const TICKS_PER_LETTER: u32 = 3;
const REFUSAL_TIME: Ticks = Ticks::seconds(1.8);
/// A banner that another waits behind is cut short, but not to less than this.
const SHORTEST: Ticks = Ticks::seconds(2.0);
const UNROLL: Ticks = Ticks::seconds(0.2);
const MAX_WAITING: usize = 2;
const TOP: i32 = 44;
const DETAIL_TOP: i32 = TOP + 18;
/// From the middle of the frame up to the top of the monster.
const HEADROOM: i32 = 40;

struct Banner {
    headline: String,
    detail: String,
    color: Color,
    lasts: Ticks,
    left: Ticks,
}

impl Banner {
    fn new(key: &str, values: &SlotValues, color: Color, text: &Text) -> Self {
        let [headline, detail] = [key, &phrase!("{key}.detail")].map(|key| text.fill(key, values));
        let letters = headline.chars().count() + detail.chars().count();
        let lasts = BANNER_TIME.max(Ticks(TICKS_PER_LETTER * letters as u32));
        Self { headline, detail, color, lasts, left: lasts }
    }

    /// The largest that keeps clear of the minimap.
    fn headline_face(&self, canvas: &Canvas) -> FontFace {
        let room = 2 * (minimap_rect(canvas.width).x - 4) - canvas.width;
        let fits = |&face: &FontFace| canvas.art.font.width(&self.headline, face) <= room;
        [FontFace::Large, FontFace::Medium].into_iter().find(fits).unwrap_or(FontFace::Bold)
    }

    /// The largest face that keeps clear of the monster, and the size that the detail takes in it.
    fn detail_layout(&self, canvas: &Canvas) -> (FontFace, (i32, i32)) {
        let room = (canvas.width - 200, canvas.height / 2 - HEADROOM - DETAIL_TOP);
        let face = canvas.paragraph_face(&self.detail, room);
        (face, canvas.paragraph_size_in(face, &self.detail, room.0))
    }

    /// That of its words.
    fn width(&self, canvas: &Canvas) -> i32 {
        let (_, (detail, _)) = self.detail_layout(canvas);
        detail.max(canvas.art.font.width(&self.headline, self.headline_face(canvas)))
    }
}

#[derive(Default)]
pub(in crate::view) struct Banners {
    banner: Option<Banner>,
    waiting: VecDeque<Banner>,
    refusal: Option<(String, Ticks)>,
}

impl Banners {
    pub fn tick(&mut self, events: &[Event], text: &Text) {
        self.banner.take_if(|banner| banner.left.count_down());
        match &mut self.banner {
            None => self.banner = self.waiting.pop_front(),
            Some(banner) if !self.waiting.is_empty() && banner.lasts - banner.left >= SHORTEST => {
                banner.left = banner.left.min(UNROLL);
            }
            Some(_) => {}
        }
        self.refusal.take_if(|(_, left)| left.count_down());
        for event in events {
            // A move's slot shows its cooldown, so a message on every early press would only annoy.
            if let &Event::Refused(refusal) = event
                && refusal != Refusal::NotReady
            {
                self.show_refusal(text.get(reason(refusal)).to_owned());
            }
        }
    }

    pub fn show_refusal(&mut self, why: String) {
        self.refusal = Some((why, REFUSAL_TIME));
    }

    /// Shows the lines `key` and `key.detail`.
    pub fn announce(&mut self, key: &str, values: &SlotValues, color: Color, text: &Text) {
        self.banner = Some(Banner::new(key, values, color, text));
    }

    /// As [`Self::announce`], but after the banner that is showing. Of too many, the oldest news is dropped.
    pub fn enqueue(&mut self, key: &str, values: &SlotValues, color: Color, text: &Text) {
        if self.banner.is_none() {
            return self.announce(key, values, color, text);
        }
        self.waiting.push_back(Banner::new(key, values, color, text));
        self.waiting.drain(..self.waiting.len().saturating_sub(MAX_WAITING));
    }

    pub fn is_showing(&self) -> bool {
        self.banner.is_some()
    }

    /// Where the words of the banner on show begin.
    pub fn left_edge(&self, canvas: &Canvas) -> Option<i32> {
        self.banner.as_ref().map(|banner| (canvas.width - banner.width(canvas)) / 2)
    }

    pub fn clear(&mut self) {
        self.banner = None;
        self.waiting.clear();
    }

    /// `idle_line` is shown while there is no banner.
    pub fn draw(&self, canvas: &mut Canvas, idle_line: Option<&str>) {
        let middle = canvas.width / 2;
        if let Some(banner) = &self.banner {
            // It unrolls from the middle, and rolls up again.
            let open = (banner.lasts - banner.left).min(banner.left).share_of(UNROLL);
            let (headline_face, (face, (width, height))) =
                (banner.headline_face(canvas), banner.detail_layout(canvas));
            let half = ((banner.width(canvas) / 2 + 30) as f32 * open) as i32;
            let band = Rect::new(middle - half, TOP - 7, 2 * half, height + 29);
            canvas.list.set_clip(Some(band));
            (0..4).for_each(|step| {
                canvas.list.shade(
                    Rect { x: band.x + 7 * step, w: band.w - 14 * step, ..band },
                    ink::NIGHT,
                    45,
                )
            });
            canvas.write(&banner.headline, (middle, TOP), Align::Centre, headline_face, banner.color);
            canvas.paragraph_in(
                face,
                &banner.detail,
                Rect::new(middle - width / 2, DETAIL_TOP, width, height),
                Align::Centre,
                ink::TEXT,
            );
            canvas.list.set_clip(None);
        } else if let Some(line) = idle_line {
            canvas.write(line, (middle, TOP), Align::Centre, FontFace::Large, ink::GOLD);
        }
        if let Some((why, _)) = &self.refusal {
            let line = Rect::new(0, canvas.height / 2 + 30, canvas.width, canvas.face().capital_height());
            canvas.write_in(why, line, Align::Centre, canvas.face(), ink::BRIGHT);
        }
    }
}

/// The text key of a refusal.
pub(in crate::view) fn reason(refusal: Refusal) -> &'static str {
    match refusal {
        Refusal::NoFury => "refused.no_fury",
        Refusal::NotReady => "refused.not_ready",
        Refusal::NoAbility => "refused.no_ability",
        Refusal::TooSoon => "refused.too_soon",
        Refusal::Excluded => "refused.excluded",
        Refusal::NothingInReach => "refused.nothing_in_reach",
        Refusal::FullHealth => "refused.not_hungry",
        Refusal::OnlyAtNight => "refused.only_at_night",
        Refusal::NoWay => "refused.no_way",
        Refusal::Locked => "refused.locked",
        Refusal::NoGold => "refused.no_gold",
        Refusal::TooWeak => "refused.too_weak",
        Refusal::StashFull => "refused.stash_full",
        Refusal::Untemperable => "refused.untemperable",
        Refusal::NoPoints => "refused.no_points",
        Refusal::NotYet => "refused.not_yet",
        Refusal::NoSlot => "refused.no_slot",
        Refusal::Known => "refused.known",
        Refusal::Guarded => "refused.guarded",
        Refusal::Inventory(refusal) => refusal.text_key(),
    }
}
