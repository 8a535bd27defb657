//! Spikes, the flame vent and the web.

use glam::vec2;

use super::ON_WALL;
use super::materials::{GLOWING_COAL, IRON};
use super::wall_props::silk;
use crate::job::BakeJob;
use crate::material::{BLOOD, GOLD, STEEL, VOID};
use crate::model::Model;
use crate::scenery::cylindrical;
use crate::scenery::fires::flame;
use crate::scenery::flat::centred_sheet;
use crate::scenery::flat::shape::polar;
use crate::transform::{at, v3};

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        BakeJob::model("crypt/prop/spikes", 3, 1, ON_WALL, |m, frame| {
            spikes(m, [0.0, 4.0, 19.0][frame as usize])
        }),
        BakeJob::model("crypt/prop/vent", 4, 1, ON_WALL, vent),
        centred_sheet("crypt/prop/web", (68, 36), 1, |canvas, _| {
            let reach = |spoke: i32| [32, 27, 30][spoke as usize % 3];
            let ends: Vec<_> =
                (0..=9).map(|spoke| polar(spoke * 40 + 8, reach(spoke)) * vec2(1.0, 0.5)).collect();
            silk(canvas, vec2(0.0, -1.0), &ends);
        }),
    ]
}

fn spikes(m: &mut Model, height: f32) {
    m.cuboid(IRON, 0, (17, 17, 0.7)).tone(-0.12);
    for side in 0..4 {
        m.within(at(0).rz(side * 90), |m| _ = m.cuboid(IRON, (0, 17, 0.3), (18, 1, 0.9)).tone(0.05));
    }
    for hole in 0..9 {
        let foot = v3(hole % 3 - 1, hole / 3 - 1, 0) * 10.5;
        m.cone(VOID, foot.with_z(0.6), (3, 3, 0.3));
        if height > 0.0 {
            m.cone(STEEL, foot.with_z(0.8 + height / 2.0), (1.6 + height * 0.05, 0.3, height / 2.0))
                .tone(0.25);
        }
        if height > 10.0 && hole % 4 == 1 {
            m.cone(BLOOD, foot.with_z(height - 2.5), (1.3, 0.4, 3.5));
        }
    }
}

fn vent(m: &mut Model, frame: u32) {
    m.cone(IRON, 0, (15, 14, 0.8)).tone(-0.15);
    m.cone(if frame == 0 { VOID } else { GLOWING_COAL }, (0, 0, 0.7), (9.5, 9.5, 0.3)).tone(0.15);
    m.capsules(GOLD, (0..=16).map(|step| cylindrical(step as f32 * 22.5, 10.5, 1)), 1.3, 1.3).tone(-0.1);
    for spoke in 0..3 {
        m.capsules(
            IRON,
            [cylindrical(spoke * 60 + 15, 10, 1.2), cylindrical(spoke * 60 + 195, 10, 1.2)],
            0.9,
            0.9,
        )
        .tone(-0.1);
    }
    if frame >= 2 {
        for (level, size, phase) in [(7, 2.2, 0.0), (20, 1.9, 2.0)] {
            m.within(at((0, 0, level)).rz(-45).scaled(size), |m| flame(m, frame as f32 * 3.1 + phase));
        }
    }
}
