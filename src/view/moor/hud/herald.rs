//! Announcements across the top of the frame, and the reason when an order is refused.

use super::super::Scene;
use crate::art::Face;
use crate::content::Text;
use crate::content::moor::MoorRules;
use crate::content::units::{TICKS_PER_SECOND, Ticks};
use crate::raster::{Color, Rect};
use crate::sim::moor::{Moor, Phase};
use crate::sim::{Event, Refusal};
use crate::view::canvas::{Align, Canvas, ink};

const NEWS_LASTS: Ticks = Ticks::seconds(3.0);
const REFUSAL_LASTS: Ticks = Ticks::seconds(1.2);
const TOP: i32 = 44;

struct News {
    headline: String,
    detail: String,
    color: Color,
    left: Ticks,
}

#[derive(Default)]
pub(super) struct Herald {
    news: Option<News>,
    refusal: Option<(Refusal, Ticks)>,
}

impl Herald {
    pub fn tick(&mut self, moor: &Moor, rules: &MoorRules, events: &[Event], text: &Text) {
        self.news.take_if(|news| news.left.count_down());
        self.refusal.take_if(|(_, left)| left.count_down());
        let mut announce = |key: &str, color| {
            let name = moor
                .captain(rules)
                .map(|captain| format!("captain.name.{}", moor.captain_name(captain.id, rules)));
            let name = text.get(name.as_deref().unwrap_or_default());
            let values: [(_, &dyn std::fmt::Display); 3] =
                [("n", &moor.clock.day), ("goal", &rules.hunt.nights_to_win.0), ("name", &name)];
            let detail = text.fill(&format!("{key}.detail"), &values);
            self.news = Some(News { headline: text.fill(key, &values), detail, color, left: NEWS_LASTS });
        };
        if moor.age == 1 && moor.clock.phase == Phase::Day {
            announce("news.start", ink::GOLD);
        }
        for event in events {
            match event {
                Event::PhaseBegan(Phase::Dusk) => announce("news.dusk", ink::GOLD),
                Event::DawnAnnounced => announce("news.dawn_near", ink::GOLD),
                Event::Sunrise { covered: true } => announce("news.covered", ink::GOLD),
                Event::Sunrise { covered: false } => announce("news.caught", ink::DANGER),
                Event::Mutated => announce("news.day", ink::GOLD),
                Event::CaptainArrived => announce("news.captain", ink::DANGER),
                Event::CaptainKilled => announce("news.captain_killed", ink::GOLD),
                Event::DwarfFreed { .. } if moor.has_just_earned_gift(&rules.hunt) => {
                    announce("news.gift", ink::GOLD)
                }
                Event::Revived => announce("news.revived", ink::DANGER),
                Event::Won => announce("news.won", ink::GOLD),
                Event::Died => announce("news.died", ink::DANGER),
                &Event::Refused(refusal) => self.refusal = Some((refusal, REFUSAL_LASTS)),
                _ => {}
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene) {
        let (middle, clock, hunt) = (canvas.width / 2, &scene.moor.clock, &scene.rules.hunt);
        if let Some(news) = &self.news {
            // It unrolls from the middle, and rolls up again.
            let open = (NEWS_LASTS - news.left).min(news.left).share_of(Ticks::seconds(0.2));
            let (width, height) = canvas.paragraph_size(&news.detail, canvas.width - 200);
            let half = ((width.max(canvas.art.font.width(&news.headline, Face::Large)) / 2 + 30) as f32
                * open) as i32;
            let band = Rect::new(middle - half, TOP - 7, 2 * half, height + 29);
            canvas.list.set_clip(Some(band));
            (0..4).for_each(|step| {
                canvas.list.shade(
                    Rect { x: band.x + 7 * step, w: band.w - 14 * step, ..band },
                    ink::NIGHT,
                    45,
                )
            });
            canvas.write(&news.headline, (middle, TOP), Align::Centre, Face::Large, news.color);
            canvas.paragraph(
                &news.detail,
                Rect::new(middle - width / 2, TOP + 18, width, height),
                Align::Centre,
                ink::TEXT,
            );
            canvas.list.set_clip(None);
        } else if clock.is_dawn_near(hunt) {
            let line =
                canvas.text.fill("moor.until_dawn", &[("n", &clock.left(hunt).0.div_ceil(TICKS_PER_SECOND))]);
            canvas.write(&line, (middle, TOP), Align::Centre, Face::Large, ink::GOLD);
        }
        if let Some((refusal, _)) = self.refusal {
            let key = match refusal {
                Refusal::NoFury => "refused.no_fury",
                Refusal::PounceNotReady => "refused.pounce_not_ready",
                Refusal::NothingInReach => "refused.nothing_in_reach",
                Refusal::NotHungry => "refused.not_hungry",
                Refusal::OnlyAtNight => "refused.only_at_night",
                Refusal::NoWay => "refused.no_way",
            };
            canvas.write(
                canvas.text.get(key),
                (middle, canvas.height / 2 + 30),
                Align::Centre,
                canvas.face(),
                ink::BRIGHT,
            );
        }
    }
}
