//! What can be pointed at on the moor.

use crate::sim::Target;
use crate::sim::moor::{Moor, MoorFixtureKind};
use crate::view::camera::Projection;
use crate::view::pick::{self, Hitbox, LOW_HITBOX, Pick, TALL_HITBOX};

const PIECE_HITBOX: Hitbox = (22, 26);

pub(super) fn pick(
    moor: &Moor,
    projection: &Projection,
    pointer: (i32, i32),
    finger: Option<i32>,
) -> Option<Pick> {
    let knights = moor.knights.iter().map(|knight| (Target::Enemy(knight.id), knight.body.at, TALL_HITBOX));
    let fixtures = moor.usable().map(|(id, fixture)| {
        let hitbox = match fixture.kind {
            MoorFixtureKind::Meat | MoorFixtureKind::Campfire => LOW_HITBOX,
            MoorFixtureKind::Piece => PIECE_HITBOX,
            _ => TALL_HITBOX,
        };
        (Target::Fixture(id), fixture.at, hitbox)
    });
    pick::pick(knights.chain(fixtures), projection, pointer, finger)
}

#[cfg(test)]
mod tests {
    use super::super::MoorView;
    use crate::app::Assets;
    use crate::content::units::TILE;
    use crate::raster::{DrawList, trace};
    use crate::sim::moor::{DayCycle, Phase};
    use crate::sim::skirmish::{Arena, Point};
    use crate::sim::{Command, Difficulty, Game, Hero, Outing, Place, Site};
    use crate::view::input::{Button, Control, Input, InputEvent, Preferences};
    use crate::view::place::{PlaceView, ViewContext};
    use crate::{embedded, testing};

    /// What is shown at a pixel is learnt from the renderer's own history of it, not from the picking code.
    #[test]
    fn a_click_under_the_warp_picks_the_knight_shown_there() {
        let mut assets = Assets::load(embedded::files()).unwrap();
        let rules = &testing::rules();
        let mut game = Game::enter(rules, Hero::new(rules), Outing::new(Place::Moor, 1, Difficulty::Normal));
        let Site::Moor(moor) = &mut game.site else { unreachable!() };
        (moor.clock, moor.knights, moor.fixtures) = (DayCycle::at(1, Phase::Night), vec![], vec![]);
        let crowd = [("swordsman", -1, -11), ("archer", 11, 1), ("mirror", 1, 11), ("hornblower", -11, -1)];
        let crowd = crowd.map(|(kind, x, y)| {
            let at = moor.monster.body.at + Point::new(x * TILE / 2, y * TILE / 2);
            (format!("creature/{kind}/"), moor.spawn(&kind.into(), at, &rules.moor).unwrap().id)
        });
        let (game, moor) = (&game, game.hunt().unwrap().moor);
        for classic_night in [false, true] {
            let preferences = Preferences { classic_night, ..Preferences::default() };
            let (mut view, mut list) =
                (MoorView::new(moor, &game.hero, rules, &assets.art).unwrap(), DrawList::new());
            view.draw(&mut assets.canvas(&mut list, &preferences, 640, 360), game, rules, 1.0, false);
            let projection = view.projection.unwrap();
            for (sheets, id) in &crowd {
                let feet = projection.feet(&moor.enemy(*id).unwrap().body);
                let is_chest = |&pixel: &(i32, i32)| {
                    projection
                        .unwarp(pixel)
                        .is_some_and(|(x, y)| (x - feet.0).abs() <= 1 && (y + 20 - feet.1).abs() <= 1)
                };
                let (x, y) = (0..640 * 360).map(|index| (index % 640, index / 640)).find(is_chest).unwrap();
                assert!((x - feet.0).abs() + (y + 20 - feet.1).abs() > 25, "the warp hardly moved {sheets}");
                let history = trace(&list, &assets.art.atlas, (640, 360), x, y).unwrap().history;
                assert!(
                    history.iter().any(|step| step.pass == "sprites" && step.op.contains(sheets)),
                    "{history:?}"
                );

                let click = Input::from_events([
                    InputEvent::Pointer(Some((x, y))),
                    InputEvent::Down(Control::Button(Button::Left)),
                ]);
                let mut commands = Vec::new();
                view.control(
                    &click,
                    &preferences,
                    ViewContext { game, rules, text: &assets.text },
                    &mut commands,
                );
                assert!(commands.contains(&Command::Mark(*id)), "{sheets}: {commands:?}");
            }
        }
    }
}
