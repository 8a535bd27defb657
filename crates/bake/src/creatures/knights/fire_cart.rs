//! A handcart of burning lamp oil, and the knight who pushes it.

use super::armour::{Outfit, great_helm, lamp};
use super::{RIG, animations};
use crate::job::BakeJob;
use crate::material::{GOLD, PLANK, RED, STEEL, WOOD};
use crate::model::Model;
use crate::render::Camera;
use crate::scenery::camp::barrel;
use crate::scenery::{fires, loop_angle};
use crate::sprite::BakedSprite;
use crate::transform::{at, v3};
use crate::village::wheel;

pub(super) fn jobs() -> Vec<BakeJob> {
    let sheet = |name: &str, frames, facings, build: fn(&mut Model, u32)| {
        BakeJob::model(format!("creature/fire_cart/{name}"), frames, facings, Camera::ISOMETRIC, build)
            .retouched(BakedSprite::with_hard_shadow)
    };
    vec![
        sheet("idle", 1, 8, |m, _| pushed(m, 1.5)),
        sheet("walk", 4, 8, |m, frame| pushed(m, loop_angle(frame, 4))),
        sheet("hurt", 1, 1, |m, _| pushed(m, 0.0)),
        sheet("death", 4, 1, |m, frame| {
            let fallen = frame as f32 / 3.0;
            m.within(at((0, 0, -9.0 * fallen)).rz(50).ry(24.0 * fallen), |m| cart(m, 0.0, frame == 0))
        }),
    ]
}

fn pushed(m: &mut Model, angle: f32) {
    m.within(at((0, 7, 0)), |m| cart(m, angle, true));
    let pose =
        animations::standing().body((0, 0, 15), (-22, 0, 0)).walking(angle, 6.0).both_hands((6, 10, 19));
    m.within(at((0, -23, 0)), |m| {
        RIG.build(m, &pose, |m, skeleton| {
            Outfit::plate(RED).build_body(m, skeleton);
            m.within(skeleton.head, |m| great_helm(m, STEEL));
        })
    });
}

fn cart(m: &mut Model, angle: f32, is_alight: bool) {
    m.cuboid(PLANK, (0, 0, 12), (10, 13, 3)).tone(0.1);
    m.cuboid(RED, (0, 14, 15), (10, 1, 7)).tone(0.1);
    m.within(at((0, 15, 15)), |m| lamp(m, GOLD));
    for side in [-1, 1] {
        m.within(at((side * 12, 0, 9)).rx(-angle.to_degrees() / 8.0), |m| wheel(m, 8.0));
        m.capsules(WOOD, [v3(side * 7, -12, 13), v3(side * 6, -21, 19)], 1.1, 1.1).tone(0.2);
        m.within(at((0, side * 6, 13)).scaled(0.9), |m| {
            barrel(m);
            if is_alight {
                m.within(at((0, 0, 16)).scaled(1.5), |m| fires::flame(m, angle + side as f32));
            }
        });
    }
}
