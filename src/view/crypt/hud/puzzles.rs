//! Labels on the parts of a light puzzle. They name each colour, so that none need be told by eye.

use super::super::CryptScene;
use super::rooms::CurrentRoom;
use crate::content::room::CrystalNeed;
use crate::content::{id_of, phrase};
use crate::raster::Color;
use crate::sim::crypt::CryptFixtureKind;
use crate::sim::crypt::level::tile_of;
use crate::view::canvas::Canvas;
use crate::view::label_layout::LabelLayout;

/// By a lamp's channel.
const LAMPS: [CrystalNeed; 3] = [CrystalNeed::Red, CrystalNeed::Green, CrystalNeed::Blue];

pub(super) fn draw_labels(canvas: &mut Canvas, scene: &CryptScene, layout: &mut LabelLayout) {
    let (crypt, text) = (scene.crypt, canvas.text);
    let Some(room) = CurrentRoom::of(crypt, scene.rules).filter(|room| room.crystals(crypt).is_some()) else {
        return;
    };
    for (_, fixture, _) in
        scene.fixtures_in_view().filter(|(_, fixture, _)| room.area.contains(tile_of(fixture.at)))
    {
        let (key, need, down) = match fixture.kind {
            CryptFixtureKind::Crystal(need) if !fixture.done => {
                (phrase!("crystal.{}", id_of(need)), need, -56)
            }
            CryptFixtureKind::Lamp(channel) => {
                let color = LAMPS[usize::from(channel) % LAMPS.len()];
                (phrase!("lamp.{}", id_of(color)), color, if fixture.done { -40 } else { -54 })
            }
            CryptFixtureKind::Lens => ("puzzle.lens".into(), CrystalNeed::Beam, 12),
            _ => continue,
        };
        let color = Color::from_channels(need.channels().map(|has| if has { 255 } else { 165 }));
        let (x, y) = scene.projection.point(fixture.at);
        layout.write(canvas, text.get(&key), (x, y + down), canvas.small_face(), color);
    }
}
