//! What can be read in a frame of the night.

use super::MoorView;
use crate::app::Assets;
use crate::content::units::{TILE, Ticks};
use crate::raster::{Color, DrawList, TraceStep, trace};
use crate::sim::moor::{DayCycle, Moor, MoorFixtureKind, Phase};
use crate::sim::skirmish::{EnemyState, Point};
use crate::sim::{Difficulty, Game, Hero, Outing, Place, Site};
use crate::view::input::Preferences;
use crate::view::place::PlaceView;
use crate::view::telegraph::DANGER_ZONE;
use crate::{embedded, testing};

const SIZE: (u32, u32) = (320, 180);

/// A swordsman by a campfire at midnight.
struct Camp {
    assets: Assets,
    list: DrawList,
    feet: (i32, i32),
}

impl Camp {
    fn draw(preferences: Preferences, arrange: impl FnOnce(&mut Moor)) -> Self {
        let (mut assets, rules) = (Assets::load(embedded::files()).unwrap(), &testing::rules());
        let mut game = Game::enter(rules, Hero::new(rules), Outing::new(Place::Moor, 1, Difficulty::Normal));
        let Site::Moor(moor) = &mut game.site else { unreachable!() };
        (moor.clock, moor.knights) = (DayCycle::at(1, Phase::Night), vec![]);
        let at = moor.monster.body.at + Point::new(TILE, -TILE);
        moor.spawn(&"swordsman".into(), at, &rules.moor).unwrap();
        moor.fixtures.retain(|fixture| fixture.kind == MoorFixtureKind::Campfire);
        moor.fixtures[0].at = at + Point::new(-TILE / 2, -TILE);
        arrange(moor);
        let (mut view, mut list) =
            (MoorView::new(moor, &Hero::new(rules), rules, &assets.art).unwrap(), DrawList::new());
        let canvas = &mut assets.canvas(&mut list, &preferences, SIZE.0 as i32, SIZE.1 as i32);
        view.draw(canvas, &game, rules, 1.0, false);
        Self { assets, list, feet: view.projection.unwrap().point(at) }
    }

    fn last_step(&self, (x, y): (i32, i32)) -> TraceStep {
        trace(&self.list, &self.assets.art.atlas, SIZE, x, y).unwrap().history.pop().unwrap()
    }
}

fn unwarped() -> Preferences {
    Preferences { warp: 0, ..Preferences::default() }
}

#[test]
fn neither_fire_nor_night_changes_a_knights_colours_much() {
    let (night, noon) = (|_: &mut Moor| {}, |moor: &mut Moor| moor.clock = DayCycle::at(1, Phase::Day));
    let (night, noon) = (Camp::draw(unwarped(), night), Camp::draw(unwarped(), noon));
    for up in 14..26 {
        let pixel = (night.feet.0, night.feet.1 - up);
        // At noon the light is the last step, so what it found is the texel itself.
        let (own, shown) = (noon.last_step(pixel).before, night.last_step(pixel).after);
        let is_near = |(own, shown): (u8, u8)| own.abs_diff(shown) <= own / 6 + 1;
        assert!(own.channels().into_iter().zip(shown.channels()).all(is_near), "{own} became {shown}");
    }
}

#[test]
fn a_warnings_edge_keeps_its_colour_by_the_fire() {
    let camp = Camp::draw(unwarped(), |moor| moor.knights[0].set_state(EnemyState::WindUp(Ticks(60))));
    let around = (-40..40).flat_map(|right| [-8, 0, 8].map(|down| (camp.feet.0 + right, camp.feet.1 + down)));
    assert!(around.map(|pixel| camp.last_step(pixel).after).any(|color| color == DANGER_ZONE));
}

#[test]
fn the_lids_are_flat_red_only_in_the_classic_night() {
    let corner = |classic_night| {
        Camp::draw(Preferences { classic_night, noise: 0, ..Preferences::default() }, |_| {})
            .last_step((0, 0))
    };
    assert_eq!(corner(true).after, Color::hex(0x4c0000));
    let [red, _, blue] = corner(false).after.channels();
    assert!(red < 0x40 && red < blue);
}

#[test]
fn a_region_decodes_no_other_regions_pictures() {
    let (mut assets, rules) = (Assets::load(embedded::files()).unwrap(), &testing::rules());
    let own = [("fen", "weather/fog"), ("pinewood", "weather/snow"), ("farmland", "effect/blaze")];
    // One after another with the same ground, as in a campaign.
    for region in ["fen", "heath", "pinewood", "farmland"] {
        let outing =
            Outing { region: Some(region.into()), ..Outing::new(Place::Moor, 1, Difficulty::Normal) };
        let game = Game::enter(rules, Hero::new(rules), outing);
        assets.art.unload(&mut assets.ground);
        let mut view = MoorView::new(game.hunt().unwrap().moor, &game.hero, rules, &assets.art).unwrap();
        view.draw(&mut assets.canvas(&mut DrawList::new(), &unwarped(), 160, 90), &game, rules, 1.0, false);
        let wanted = assets.art.wanted_names();
        for (other, sheet) in own {
            let has_props = wanted.iter().any(|name| name.starts_with(&format!("prop/{other}/")));
            assert_eq!([has_props, wanted.contains(&sheet)], [other == region; 2], "{other} in {region}");
        }
    }
}
