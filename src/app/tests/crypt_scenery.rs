//! What the crypt's rooms and rules look like.

use crate::app::Assets;
use crate::app::session::{Hud, Pilot, Session};
use crate::content::crypt::QuestKind;
use crate::content::room::CrystalNeed;
use crate::embedded;
use crate::raster::{Bitmap, DrawList, Renderer, SimdLevel};
use crate::sim::crypt::level::{Axis, centre_of, tile_of};
use crate::sim::crypt::{Crypt, CryptFixture, CryptFixtureKind, Floor, Furniture};
use crate::sim::skirmish::Point;
use crate::sim::{Command, Difficulty, Game, Hero, Outing, Place, Site, Target};
use crate::view::input::Preferences;

const SIZE: (u32, u32) = (640, 360);

fn crypt_of(game: &mut Game) -> &mut Crypt {
    let Site::Crypt(crypt) = &mut game.site else { panic!("not in the crypt") };
    crypt
}

/// The first level that `suits`, with no fog.
fn find_level(assets: &Assets, suits: impl Fn(&Floor) -> bool) -> Game {
    let games = (0..3000).map(|seed| {
        let mut outing = Outing::new(Place::Crypt, seed, Difficulty::Easy);
        (outing.quest, outing.terms.danger) = (Some(QuestKind::Slay), 5);
        Game::enter(&assets.rules, Hero::new(&assets.rules), outing)
    });
    let mut game = games.into_iter().find(|game| suits(&game.in_crypt().unwrap().crypt.floor)).unwrap();
    let floor = &mut crypt_of(&mut game).floor;
    let mut saved = serde_json::to_value(&*floor).unwrap();
    saved["seen"].as_array_mut().unwrap().fill(u32::MAX.into());
    let old = std::mem::replace(floor, serde_json::from_value(saved).unwrap());
    (floor.field, floor.light) = (old.field, old.light);
    game
}

fn put_monster(game: &mut Game, at: Point) {
    let body = &mut crypt_of(game).monster.body;
    (body.at, body.was) = (at, at);
}

fn picture(assets: &mut Assets, session: &mut Session) -> Bitmap {
    let (mut list, mut frame) = (DrawList::new(), Bitmap::new(SIZE.0, SIZE.1));
    session.draw(&mut assets.canvas_to_inspect(&mut list, &Preferences::default(), SIZE), 1.0, Hud::Hidden);
    Renderer::new(SimdLevel::Scalar, 1).unwrap().render(&list, &assets.art.atlas, &mut frame);
    frame
}

/// In a view of its own, as after loading a save.
fn fresh_picture(assets: &mut Assets, game: &Game) -> Bitmap {
    let mut session = Session::of(assets, game.clone(), Pilot::Player).unwrap();
    picture(assets, &mut session)
}

fn pixels_changed(one: &Bitmap, other: &Bitmap) -> usize {
    one.pixels().iter().zip(other.pixels()).filter(|(one, other)| one != other).count()
}

#[test]
fn each_fixture_of_a_designed_room_has_a_look_of_its_own() {
    use {CryptFixtureKind as Kind, CrystalNeed::*, Furniture::*};
    let mut assets = Assets::load(embedded::files()).unwrap();
    let game = find_level(&assets, |_| true);
    let kinds = [Kind::Seal(Axis::X), Kind::Seal(Axis::Y), Kind::Mirror, Kind::Lens, Kind::Altar]
        .into_iter()
        .chain([Kind::Merchant, Kind::Ware, Kind::CagedChest])
        .chain([0, 1, 2].map(Kind::Lamp))
        .chain([Beam, Red, Green, Blue, Yellow, Violet, Cyan, White].map(Kind::Crystal))
        .chain([Bookcase, Throne, Anvil, Mushroom, Coffin].map(Kind::Furniture));
    let mut pictures = vec![fresh_picture(&mut assets, &game)];
    for kind in kinds {
        let mut game = game.clone();
        let crypt = crypt_of(&mut game);
        let (x, y) = tile_of(crypt.monster.body.at);
        crypt.floor.fixtures.push(CryptFixture { at: centre_of((x - 2, y)), kind, done: false, progress: 0 });
        let picture = fresh_picture(&mut assets, &game);
        assert!(pictures.iter().all(|other| pixels_changed(&picture, other) > 100), "{kind:?}");
        pictures.push(picture);
    }
}

#[test]
fn every_theme_is_drawn_and_only_the_drowned_one_floods() {
    let mut assets = Assets::load(embedded::files()).unwrap();
    let rules = assets.rules.clone();
    for theme in rules.crypt.themes.ids() {
        let mut game = find_level(&assets, |floor| floor.level.theme == *theme);
        let dry = fresh_picture(&mut assets, &game);
        crypt_of(&mut game).age = 35 * 60;
        let changed = pixels_changed(&dry, &fresh_picture(&mut assets, &game));
        assert_eq!(changed > 20_000, **theme == *"drowned", "{theme}: {changed}");
    }
}

#[test]
fn a_false_wall_is_gone_once_found_just_as_after_loading() {
    let mut assets = Assets::load(embedded::files()).unwrap();
    let secret_of = |floor: &Floor| {
        let mut fixtures = floor.numbered_fixtures();
        let (id, secret) =
            fixtures.find(|(_, fixture)| matches!(fixture.kind, CryptFixtureKind::SecretWall(_)))?;
        Some((id, secret.at))
    };
    let mut game = find_level(&assets, |floor| secret_of(floor).is_some() && *floor.level.theme == *"glass");
    crypt_of(&mut game).floor.creatures.retain(|creature| creature.is_boss(&assets.rules.crypt));
    let (id, at) = secret_of(&crypt_of(&mut game).floor).unwrap();
    put_monster(&mut game, at);
    let mut session = Session::of(&assets, game, Pilot::Player).unwrap();
    session.tick(None);
    let shut = picture(&mut assets, &mut session);
    session.commands.push(Command::Approach(Target::Fixture(id)));
    (0..400).for_each(|_| session.tick(None));
    assert!(crypt_of(&mut session.game).floor.fixture(id).unwrap().done);
    let open = picture(&mut assets, &mut session);
    assert!(pixels_changed(&shut, &open) > 1000);
    // The compass of a new view has yet to turn.
    let changed = pixels_changed(&open, &fresh_picture(&mut assets, &session.game));
    assert!(changed < 500, "{changed}");
}
