//! The arrow at the edge of the frame that leads to the objective, or with none to the strongbox.

use super::super::MoorScene;
use crate::art::SheetId;
use crate::raster::Rect;
use crate::sim::skirmish::Point;
use crate::view::canvas::Canvas;
use crate::view::input::pixels_between;
use crate::view::iso;
use crate::view::thumbs::ThumbLayout;

/// The arrow runs round an ellipse this far inside the frame, which keeps it clear of the prompts and the corners.
const INSET: (f32, f32) = (34.0, 84.0);
/// Pixels from the icon to the arrow.
const LEAD: f32 = 24.0;
/// Pixels from the icon's middle to a panel, which leave room for the arrow.
const CLEARANCE: i32 = 32;

pub(super) fn draw(canvas: &mut Canvas, scene: &MoorScene, panel: Rect) {
    let goal = match scene.moor.mission(scene.rules).zip(scene.mission_sheets) {
        Some((mission, sheets)) => mission.arrow().map(|(_, at)| (at, sheets.icon)),
        None => {
            scene.moor.strongbox().map(|(_, strongbox)| (strongbox.at, scene.sheets.fight.icon.strongbox))
        }
    };
    let Some((goal, picture)) = goal.filter(|_| !scene.moor.is_over()) else { return };
    draw_arrow_to(canvas, scene, (goal, picture), panel);
}

/// It stops short of `panel`, which is under the minimap.
pub(super) fn draw_arrow_to(
    canvas: &mut Canvas,
    scene: &MoorScene,
    (goal, picture): (Point, SheetId),
    panel: Rect,
) {
    let (spot, middle) = (scene.projection.point(goal), (canvas.width / 2, canvas.height / 2 - 26));
    if scene.projection.is_visible(spot, -24) {
        return;
    }
    let (right, down) = ((spot.0 - middle.0) as f32, (spot.1 - middle.1) as f32);
    let radii = (canvas.width as f32 / 2.0 - INSET.0, canvas.height as f32 / 2.0 - INSET.1);
    let at = |share: f32| (middle.0 + (right * share) as i32, middle.1 + (down * share) as i32);
    let mut to_rim = 1.0 / (right / radii.0).hypot(down / radii.1);
    if !panel.is_empty() && right > 0.0 {
        let (left, bottom) = (panel.x - CLEARANCE - middle.0, panel.bottom() + CLEARANCE - middle.1);
        if down * to_rim < bottom as f32 {
            to_rim = to_rim.min(left.max(0) as f32 / right);
        }
    }
    if let Some(layout) = ThumbLayout::of(canvas) {
        let is_covered = |(x, y): (i32, i32)| {
            let covers = layout.buttons(false).any(|button| {
                pixels_between((x, y), button.centre) < (button.diameter / 2 + CLEARANCE) as f32
            });
            covers && (x, y) != middle
        };
        while is_covered(at(to_rim)) {
            to_rim *= 0.98;
        }
    }
    let (icon, tip) = (at(to_rim), at(to_rim + LEAD / right.hypot(down)));
    canvas.inset(Rect::new(icon.0, icon.1, 0, 0).inset(-13));
    canvas.picture_centred(picture, 0, icon.0, icon.1);
    let (arrow, heading) =
        (&canvas.art[scene.sheets.fight.pointer], scene.moor.monster.body.at.heading_to(goal));
    canvas.list.sprite(arrow.cell(iso::facing(heading, arrow.facings()), 0).body, tip.0, tip.1);
}
