//! The overlays `portrait/worn/SLOT` and `portrait/held/WEAPON`: the visible part of a piece of gear, with a frame for
//! each material.

use super::body::{self, HEAD_SCALE, RIG};
use super::portrait_overlay;
use crate::items::{Metal, WORN_MODELS, Weapon, Wearer, held};
use crate::job::BakeJob;
use crate::model::Model;

pub(super) fn jobs() -> impl Iterator<Item = BakeJob> {
    let worn = WORN_MODELS.map(|(slot, build)| overlay(format!("portrait/worn/{slot}"), build));
    let weapons = Weapon::ALL.map(|weapon| {
        overlay(format!("portrait/held/{}", weapon.name()), move |m, wearer, metal| {
            held(m, wearer, weapon, metal)
        })
    });
    worn.into_iter().chain(weapons)
}

fn overlay(name: String, build: impl Fn(&mut Model, &Wearer, &Metal) + Sync + 'static) -> BakeJob {
    portrait_overlay(name, Metal::ALL.len() as u32, move |m, pose, frame| {
        m.hold_out(|m| body::monster(m, pose));
        RIG.build(m, pose, |m, skeleton| {
            let wearer = Wearer {
                head: skeleton.head.scaled(HEAD_SCALE),
                torso: skeleton.torso,
                pelvis: skeleton.pelvis,
                forearms: skeleton.arms.map(|arm| (arm.joint, arm.end)),
                shins: skeleton.legs.map(|leg| (leg.joint, leg.end)),
            };
            build(m, &wearer, &Metal::ALL[frame as usize]);
        });
    })
}
