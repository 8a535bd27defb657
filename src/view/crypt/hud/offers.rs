//! What an altar or a merchant's stand asks, and what it gives.

use super::super::CryptScene;
use crate::content::room::{Price, RoomDesign};
use crate::content::units::{TICKS_PER_SECOND, percent_of};
use crate::content::{Id, Phrase, Rules, Text, phrase};
use crate::raster::Rect;
use crate::sim::Target;
use crate::sim::crypt::{CryptFixture, CryptFixtureKind};
use crate::view::canvas::Canvas;
use crate::view::hud::{self, bar};

/// The tooltip keeps this far to the side of the monster and the stand, to leave room for the prompt.
const CLEARANCE: i32 = 64;

/// The prompt of an altar or a stand.
pub(super) struct Offer {
    pub deed: Phrase,
    pub is_affordable: bool,
}

impl Offer {
    pub fn of(target: Target, scene: &CryptScene, text: &Text) -> Option<Self> {
        let (fixture, crypt, hero) = (fixture_of(target, scene)?, scene.crypt, scene.hero);
        let costing =
            |key, n: i32, is_affordable| Self { deed: text.phrase(key, &[("n", &n)]), is_affordable };
        let for_gold = |key, gold| costing(key, gold, hero.gold >= gold);
        if fixture.kind == CryptFixtureKind::Ware {
            return Some(for_gold("deed.buy", crypt.floor.ware(fixture, scene.fight.rules).1));
        }
        Some(match &altar_design(fixture, scene)?.price {
            Some(Price::Gold(gold)) => for_gold("deed.pay", crypt.altar_gold(gold.0)),
            Some(Price::Health(percent)) => costing(
                "deed.bleed",
                percent_of(hero.max_health(), percent.0),
                crypt.monster.health_percent(hero) > percent.0,
            ),
            Some(Price::Curse(_)) => costing("deed.curse", 0, true),
            None => costing("deed.accept", 0, true),
        })
    }
}

/// A ware's tooltip, or an altar's terms. Returns whether `target` has either.
pub(super) fn draw_details(canvas: &mut Canvas, scene: &CryptScene, target: Target) -> bool {
    let (Some(fixture), rules) = (fixture_of(target, scene), scene.fight.rules) else { return false };
    if fixture.kind == CryptFixtureKind::Ware {
        let [stand, monster] =
            [fixture.at, scene.crypt.monster.body.at].map(|at| scene.projection.point(at).0);
        let (left, right) = (stand.min(monster) - CLEARANCE, stand.max(monster) + CLEARANCE);
        let subject = Rect::new(left, (canvas.height - bar::ABOVE_ORBS) / 2, right - left, 0);
        scene.draw_item_card(canvas, &scene.crypt.floor.ware(fixture, rules).0, subject);
        return true;
    }
    altar_design(fixture, scene)
        .map(|design| hud::draw_hint(canvas, &terms(design, rules, canvas.text)))
        .is_some()
}

fn fixture_of<'a>(target: Target, scene: &CryptScene<'a>) -> Option<&'a CryptFixture> {
    let Target::Fixture(id) = target else { return None };
    scene.crypt.floor.fixture(id).filter(|fixture| fixture.is_usable())
}

fn altar_design<'a>(fixture: &CryptFixture, scene: &CryptScene<'a>) -> Option<&'a RoomDesign> {
    let altar = Some(fixture).filter(|fixture| fixture.kind == CryptFixtureKind::Altar)?;
    Some(scene.crypt.floor.chamber_at(altar.at, scene.rules)?.1)
}

/// A line for the curse, for the waves and for the reward, of those that it has.
fn terms(design: &RoomDesign, rules: &Rules, text: &Text) -> String {
    let curse = match &design.price {
        Some(Price::Curse(status)) => describe_curse(status, rules, text),
        _ => None,
    };
    let waves = (!design.waves.is_empty()).then(|| text.fill("altar.waves", &[("n", &design.waves.len())]));
    let cages = design.signs().filter(|(_, sign)| *sign == '%').count();
    let reward = text.fill("altar.reward", &[("n", &(cages * design.reward.0.max(1) as usize))]);
    Vec::from_iter(curse.into_iter().chain(waves).chain([reward])).join("\n")
}

fn describe_curse(status: &Id, rules: &Rules, text: &Text) -> Option<String> {
    let kind = rules.combat.statuses.get(status)?;
    let shares = [("takes", kind.takes), ("deals", kind.deals), ("speed", kind.speed), ("haste", kind.haste)];
    let changes = shares.into_iter().filter_map(|(name, share)| {
        Some(text.fill(&phrase!("altar.curse.{name}"), &[("n", &text.signed(share?.0 - 100))]))
    });
    Some(text.fill(
        "altar.curse",
        &[
            ("name", &text.noun(&phrase!("status.{status}"))),
            ("time", &text.clock((kind.lasts.0 / TICKS_PER_SECOND).into())),
            ("effect", &text.list("list.items", changes)),
        ],
    ))
}
