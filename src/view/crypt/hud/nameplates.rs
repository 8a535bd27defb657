//! Labels in the world: elites' names, braziers' effects, the action under the pointer, and the target's health bar.

use super::super::CryptScene;
use crate::art::FontFace;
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

pub(super) fn name_of<'a>(creature: &Creature, text: &'a Text) -> Noun<'a> {
    let kind = text.noun(&phrase!("creature.{}", creature.kind));
    match &creature.details.elite {
        Some(rank) => Noun { name: text.phrase(&phrase!("elite.{rank}"), &[("name", &kind)]), ..kind },
        None => kind,
    }
}

pub(super) fn draw(canvas: &mut Canvas, scene: &CryptScene, labels: Option<&ControlLabels>) {
    let (crypt, text) = (scene.crypt, canvas.text);
    if crypt.stage != CryptStage::Playing {
        return;
    }
    for (_, fixture, _) in scene.fixtures_in_view().filter(|(_, fixture, _)| fixture.is_flame()) {
        if let CryptFixtureKind::Brazier(aura) = fixture.kind
            && fixture.at.is_within(FLAMES_NAMED_WITHIN, crypt.monster.body.at)
        {
            let color =
                Color::from_channels(scene.rules.fixtures.glows.of_aura(aura).color).mix(Color::WHITE, 0.45);
            write_at(canvas, scene, text.get(&phrase!("aura.{}", id_of(aura))), (fixture.at, -58), color);
        }
    }
    for creature in scene.creatures_in_view().filter(|creature| creature.details.elite.is_some()) {
        let above = -scene.sprite_height(creature, canvas.art) - 16;
        write_at(canvas, scene, &name_of(creature, text).name, (creature.body.at, above), ink::GOLD);
    }

    let keyed = labels.filter(|labels| labels.device != Device::Mouse);
    let is_calm = !scene.creatures_in_view().any(|creature| creature.is_alerted);
    let target =
        scene.hovered.or_else(|| keyed.filter(|_| is_calm).and_then(|_| crypt.nearest_usable(scene.rules)));
    if let Some((action, at)) =
        target.and_then(|target| action_key(target, scene).zip(crypt.position_of(target)))
    {
        let key = keyed.filter(|_| scene.hovered.is_none()).map(|labels| labels.name(Action::Use));
        let words = key.map_or(text.get(action).into(), |key| {
            text.phrase("deed.keyed", &[("key", &key), ("deed", &text.get(action))])
        });
        write_at(canvas, scene, &words, (at, 10), ink::BRIGHT);
    }

    let fought = match (scene.hovered, crypt.monster.order) {
        (Some(Target::Enemy(id)), _) | (_, MoveOrder::Approach(Target::Enemy(id))) => crypt.enemy(id),
        _ => None,
    };
    if let Some(creature) = crypt.boss(scene.rules).filter(|boss| boss.is_alerted).or(fought) {
        hud::draw_enemy_bar(
            canvas,
            &name_of(creature, text).name,
            creature.body.health,
            creature.details.max_health,
        );
    }
}

fn write_at(canvas: &mut Canvas, scene: &CryptScene, words: &str, (at, down): (Point, i32), color: Color) {
    let (x, y) = scene.projection.point(at);
    let face = if down > 0 { canvas.face() } else { FontFace::Body };
    canvas.write(words, (x, y + down), Align::Centre, face, color);
}

/// The text key of the action that using `target` would perform.
fn action_key(target: Target, scene: &CryptScene) -> Option<&'static str> {
    let floor = &scene.crypt.floor;
    let CryptFixture { kind, done, progress, .. } = match target {
        Target::Enemy(_) => return None,
        Target::Fixture(id) => floor.fixture(id)?,
        Target::Pile(x, y) => {
            return floor.piles.at((x, y)).map(|pile| match pile.container {
                _ if pile.items.is_empty() => "deed.empty",
                Container::Chest => "deed.open",
                Container::Bag => "deed.search",
            });
        }
    };
    Some(match kind {
        CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) if !done => "deed.douse",
        CryptFixtureKind::Sconce | CryptFixtureKind::Brazier(_) | CryptFixtureKind::Shrine => "deed.light",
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
