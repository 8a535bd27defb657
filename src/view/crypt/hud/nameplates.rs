//! Labels in the world: elites' names, braziers' effects, the action under the pointer, and the target's health bar.

use super::super::drop_label::keyed;
use super::super::{CryptScene, FloorDrops};
use super::offers::Offer;
use super::puzzles;
use crate::content::units::Length;
use crate::content::{Noun, Text, id_of, phrase};
use crate::raster::Color;
use crate::sim::Target;
use crate::sim::crypt::{Creature, CryptFixture, CryptFixtureKind, CryptStage};
use crate::sim::items::Container;
use crate::sim::skirmish::{Arena, MoveOrder, Point};
use crate::view::canvas::{Align, Canvas, ink};
use crate::view::hud::{self, ControlLabels};
use crate::view::input::{Action, Device};

const FLAMES_NAMED_WITHIN: Length = Length::tiles(3.2);
/// Pixels over a creature's head, for its health bar, its statuses and a raised weapon.
const HEADROOM: i32 = 17;
const MARKER_ROOM: i32 = 7;

pub(super) fn name_of<'a>(creature: &Creature, text: &'a Text) -> Noun<'a> {
    let kind = text.noun(&phrase!("creature.{}", creature.kind));
    match &creature.details.elite {
        Some(rank) => Noun { name: text.phrase(&phrase!("elite.{rank}"), &[("name", &kind)]), ..kind },
        None => kind,
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    scene: &CryptScene,
    labels: Option<&ControlLabels>,
    drops: &mut FloorDrops,
) {
    let (crypt, text) = (scene.crypt, canvas.text);
    if crypt.stage != CryptStage::Playing {
        return;
    }
    let mut layout = scene.label_layout(canvas.art);
    FloorDrops::reserve(scene, &mut layout);
    let spot = |at: Point, down: i32| {
        let (x, y) = scene.projection.point(at);
        (x, y + down)
    };

    // The prompt is placed first, because a name that finds no room is left out.
    if let Some(target) = prompted(scene, labels)
        && let Some(at) = crypt.position_of(target)
        && let Some(Offer { deed, is_affordable }) = Offer::of(target, scene, text).or_else(|| {
            action_key(target, scene).map(|key| Offer { deed: text.get(key).into(), is_affordable: true })
        })
    {
        let key = labels.filter(|_| scene.hovered != Some(target)).map(|labels| labels.name(Action::Use));
        let words = key.map_or(deed.clone(), |key| keyed(&deed, key, canvas));
        let (face, under_monster) = (canvas.face(), spot(crypt.monster.body.at, 10));
        let color = if is_affordable { ink::BRIGHT } else { ink::DANGER.mix(Color::WHITE, 0.4) };
        if !layout.write(canvas, &words, spot(at, 10), face, color) {
            canvas.write(&words, under_monster, Align::Centre, face, color);
        }
    }

    puzzles::draw_labels(canvas, scene, &mut layout);
    for (_, fixture, _) in scene.fixtures_in_view().filter(|(_, fixture, _)| fixture.is_flame()) {
        if let CryptFixtureKind::Brazier(aura) = fixture.kind
            && fixture.at.is_within(FLAMES_NAMED_WITHIN, crypt.monster.body.at)
        {
            let color =
                Color::from_channels(scene.rules.fixtures.glows.of_aura(aura).color).mix(Color::WHITE, 0.45);
            layout.write(
                canvas,
                text.get(&phrase!("aura.{}", id_of(aura))),
                spot(fixture.at, -58),
                canvas.small_face(),
                color,
            );
        }
    }
    for creature in scene.creatures_in_view().filter(|creature| creature.details.elite.is_some()) {
        // A name that must make way for another goes aside or up, and never down onto the head.
        let is_marked = scene.compass.goal.is_some_and(|(_, target, _)| target == Target::Enemy(creature.id));
        let height =
            scene.sprite_height(creature, canvas.art) + HEADROOM + if is_marked { MARKER_ROOM } else { 0 };
        layout.spare_face(scene.projection.feet(&creature.body), height);
        let above = -height - canvas.small_face().capital_height() - 2;
        layout.write(
            canvas,
            &name_of(creature, text).name,
            spot(creature.body.at, above),
            canvas.small_face(),
            ink::GOLD,
        );
    }

    drops.draw_labels(canvas, scene, labels, &mut layout);

    let fought = match (scene.hovered, crypt.monster.order) {
        (Some(Target::Enemy(id)), _) | (_, MoveOrder::Approach(Target::Enemy(id))) => crypt.enemy(id),
        _ => None,
    };
    if let Some(creature) = crypt.boss(scene.rules).filter(|boss| boss.is_alerted).or(fought) {
        let meter = hud::draw_enemy_bar(
            canvas,
            &name_of(creature, text).name,
            creature.body.health,
            creature.details.max_health,
        );
        hud::draw_notches(canvas, meter, &creature.of(scene.rules).phases, creature.phase);
    }
}

/// The thing whose prompt shows: that under the pointer, or else that in reach.
pub(super) fn prompted(scene: &CryptScene, labels: Option<&ControlLabels>) -> Option<Target> {
    let is_calm = !scene.creatures_in_view().any(|creature| creature.is_alerted);
    scene.hovered.filter(|target| !matches!(target, Target::Enemy(_))).or_else(|| {
        let (device, target) = (labels?.device, scene.crypt.nearest_usable(scene.rules)?);
        (is_calm && device != Device::Mouse || matters_to_quest(target, scene)).then_some(target)
    })
}

/// Whether its prompt shows even in a fight. A boss is fought with its lamps, and no price is paid unseen.
fn matters_to_quest(target: Target, scene: &CryptScene) -> bool {
    use CryptFixtureKind::*;
    let Target::Fixture(id) = target else { return false };
    scene.crypt.floor.fixture(id).is_some_and(|fixture| {
        matches!(
            fixture.kind,
            Cage | Gate(_)
                | Key
                | Pedestal
                | Portal
                | Shrine
                | StairsDown
                | StairsUp
                | Lamp(_)
                | Mirror
                | Altar
                | Ware
        )
    })
}

/// The text key of the action that using `target` would perform.
fn action_key(target: Target, scene: &CryptScene) -> Option<&'static str> {
    let floor = &scene.crypt.floor;
    let CryptFixture { kind, done, progress, .. } = match target {
        Target::Enemy(_) => return None,
        Target::Fixture(id) => floor.fixture(id)?,
        Target::Pile(x, y) => {
            // What lies loose has a label of its own.
            return floor.piles.at((x, y)).filter(|pile| !pile.is_loose()).map(|pile| match pile.container {
                _ if pile.items.is_empty() => "deed.empty",
                Container::Chest => "deed.open",
                Container::Bag => "deed.search",
            });
        }
    };
    Some(match kind {
        CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) if !done => "deed.douse",
        CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) | CryptFixtureKind::Shrine => "deed.light",
        CryptFixtureKind::Lamp(_) if !done => "deed.douse",
        CryptFixtureKind::Lamp(_) => "deed.light",
        CryptFixtureKind::Mirror => "deed.turn",
        CryptFixtureKind::SecretWall(_) => "deed.push",
        CryptFixtureKind::Gate(_) if scene.crypt.keys < *progress => "deed.locked",
        CryptFixtureKind::Gate(_) => "deed.unlock",
        CryptFixtureKind::Key | CryptFixtureKind::Pedestal => "deed.take",
        CryptFixtureKind::Breakable(_) | CryptFixtureKind::Cage => "deed.smash",
        CryptFixtureKind::Door(_) => "deed.open",
        CryptFixtureKind::Portal => "deed.leave",
        CryptFixtureKind::StairsDown => "deed.descend",
        CryptFixtureKind::StairsUp => "deed.climb",
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::super::super::CryptView;
    use super::*;
    use crate::app::Assets;
    use crate::art::drawn_text;
    use crate::content::crypt::Aura;
    use crate::raster::DrawList;
    use crate::sim::{Difficulty, Game, Hero, Outing, Place, Site};
    use crate::view::input::{Input, Preferences};
    use crate::view::place::PlaceView;
    use crate::{embedded, testing};

    #[test]
    fn in_a_fight_only_what_matters_to_the_quest_shows_its_prompt() {
        let (mut assets, rules) = (Assets::load(embedded::files()).unwrap(), &testing::rules());
        for (kind, deed, shows) in [
            (CryptFixtureKind::Shrine, "deed.light", true),
            (CryptFixtureKind::Brazier(Aura::Burn), "deed.douse", false),
        ] {
            let mut game =
                Game::enter(rules, Hero::new(rules), Outing::new(Place::Crypt, 1, Difficulty::Normal));
            let Site::Crypt(crypt) = &mut game.site else { unreachable!() };
            let (at, floor) = (crypt.monster.body.at, &mut crypt.floor);
            floor.fixtures.truncate(floor.level.sconces.len());
            floor.fixtures.push(CryptFixture { at, kind, done: false, progress: 0 });
            let hunter = &mut floor.creatures[0];
            (hunter.body.at, hunter.body.was, hunter.is_alerted) = (at, at, true);

            let mut view = CryptView::new(crypt, &Hero::new(rules), rules, &assets.art).unwrap();
            ControlLabels::refresh(&mut view.hud.labels, &Input::default(), &assets.text);
            let (mut list, preferences) = (DrawList::new(), Preferences::default());
            let drawn = drawn_text::record(|| {
                view.draw(&mut assets.canvas(&mut list, &preferences, 640, 360), &game, rules, 1.0, true);
            });
            assert_eq!(drawn.iter().any(|line| line.ends_with(assets.text.get(deed))), shows, "{drawn:?}");
        }
    }
}
