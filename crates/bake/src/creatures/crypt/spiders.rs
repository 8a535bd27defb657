//! The spitting spider, and the brood mother with her glowing sac of eggs.

use super::motion::{Beast, Motion};
use super::{EMBER, VENOM, eyes};
use crate::creatures::pose::SIDES;
use crate::job::Job;
use crate::material::{HIDE, IVORY, Material, RUST, Spot, VOID, WOOL};
use crate::model::Model;
use crate::palette::Ramp;
use crate::render::Camera;
use crate::space::{Place, at, v3};

const PALE: Material = WOOL.shiny(0.3).patterned(|spot| (spot.ramp, 0.1));
const LEGS: Material = RUST.shiny(0.3).patterned(|spot| (spot.ramp, 0.12));
const ROYAL: Material = HIDE.shiny(0.4).patterned(|spot| (spot.ramp, 0.1));

#[derive(Clone, Copy, PartialEq)]
enum Attack {
    /// Rears with its forelegs high, and comes down fangs first.
    Bite,
    /// Draws back low with venom swelling at its mouth, and jerks forward.
    Spit,
    /// Lifts the sac until it is fit to burst, and dumps it on the floor.
    Lay,
}

pub(super) fn jobs() -> Vec<Job> {
    let spider = Beast { name: "spider", scale: 1.12, camera: Camera::MOOR, build: spider };
    let biting = Beast {
        name: "brood_mother",
        scale: 2.2,
        build: |m, motion| mother(m, motion, Attack::Bite),
        ..spider
    };
    let spitting = Beast { build: |m, motion| mother(m, motion, Attack::Spit), ..biting };
    let laying = Beast { build: |m, motion| mother(m, motion, Attack::Lay), ..biting };
    spider
        .burrowing(0.95)
        .into_iter()
        .chain(biting.jobs())
        .chain([spitting.attack("spit"), laying.attack("summon")])
        .collect()
}

fn spider(m: &mut Model, motion: &Motion) {
    let thorax = forebody(m, motion, Attack::Spit, LEGS, 1.0);
    m.within(thorax.rx(-30.0 - 30.0 * motion.wind_up + 34.0 * motion.death), |m| {
        m.ball(PALE.patterned(hourglass), (0, -10, 0.5), v3(6.8, 8, 6.4) * (1.0 - 0.2 * motion.death));
    });
}

/// A red hourglass on the back.
fn hourglass(spot: &Spot) -> (Ramp, f32) {
    let across = spot.local.x.abs();
    let marked = across < 0.6 + 0.62 * (spot.local.y + 1.0).abs() && across < 4.0;
    if marked { (Ramp::Red, 0.0) } else { (spot.ramp, 0.12) }
}

fn mother(m: &mut Model, motion: &Motion, attack: Attack) {
    let thorax = forebody(m, motion, attack, ROYAL, 0.8);
    let (strain, spent) = if attack == Attack::Lay { (motion.wind_up, motion.strike) } else { (0.0, 0.0) };
    let swell = 1.0 + 0.025 * motion.phase.sin() + 0.2 * strain - 0.15 * spent - 0.4 * motion.death;
    let tilt = (-42.0 - 22.0 * strain + 40.0 * spent) * (1.0 - motion.death);
    let egg =
        if motion.death < 1.0 { VENOM.glowing(0.62 + 0.2 * strain) } else { Material::matte(Ramp::Straw) };
    m.within(at(thorax.point((0, -3, 1))).rx(tilt).scaled(swell), |m| {
        m.within(at((0, -10, 1)), |m| {
            m.ball(egg, 0, (7.6, 9, 7.6)).tone(-0.42);
            for index in 0..46 {
                // A golden-angle spiral spaces the eggs evenly.
                let latitude = (index as f32 / 23.0 - 0.98).asin().to_degrees();
                let outward = at(0).ry(137.5 * index as f32).rz(latitude).point((1, 0, 0));
                let tone = 0.1 * (motion.phase + index as f32).sin();
                m.ball(egg, outward * v3(6.8, 8.2, 6.8), 2.1).tone(tone);
            }
            for turn in [-100, -50, 0, 50, 100] {
                let rib = [v3(0, 9, 2), v3(0, 6.4, 7), v3(0, 1, 9.2), v3(0, -4, 8.8)]
                    .map(|point| at(0).ry(turn).point(point));
                m.limb(ROYAL, rib, 1.7, 0.4);
                m.limb(IVORY, [rib[1], rib[1] * 1.42], 0.9, 0.2);
            }
        });
    });
    if spent > 0.4 {
        for x in [-7, -2, 4, 8] {
            m.ball(VENOM, (x as f32 * (2.0 - spent), -24.0 + 0.6 * (x as f32).abs(), 1.6), 1.7);
        }
    }
    m.within(thorax, |m| {
        for x in [-2.4, -0.9, 0.9, 2.4f32] {
            m.limb(IVORY, [v3(x, 4.6, 3), v3(x * 1.7, 3.2, 8.4 - 0.5 * x.abs())], 0.8, 0.2);
        }
    });
}

/// Builds the legs, thorax and head, and gives the thorax's place.
fn forebody(m: &mut Model, motion: &Motion, attack: Attack, shell: Material, slimness: f32) -> Place {
    let &Motion { phase, wind_up, strike, pain, death, .. } = motion;
    let (rear, lunge) = match attack {
        Attack::Bite => (1.2 * wind_up, 7.0 * strike - 2.0 * wind_up),
        Attack::Spit => (0.55 * wind_up, 4.0 * strike - 4.0 * wind_up),
        Attack::Lay => (-0.3 * wind_up, 0.0),
    };
    let height =
        8.5 + 0.4 * (2.0 * phase).cos() + 0.4 * phase.sin() + 4.0 * rear - 2.0 * strike - 6.6 * death;
    let thorax = at((0, 2.0 + lunge - 2.5 * pain, height)).rx(34.0 * rear + 16.0 * pain).ry(10.0 * pain);
    for side in SIDES {
        for (index, (bearing, beat)) in
            [(36, 1.0), (70, -1.0), (106, 1.0), (142, -1.0)].into_iter().enumerate()
        {
            let outward = at(0).rz(-side * bearing as f32).point((0, 1, 0));
            let (ahead, lift) = motion.step(beat * side);
            let mut foot = outward * (18.0 - 7.0 * death) + v3(0, 2.0 + 3.6 * ahead, 0.5 + 4.0 * lift);
            if index == 0 {
                foot += v3(0, lunge, 32.0 * rear.max(0.0) + 8.0 * pain);
            }
            let hip = thorax.point(outward * 3.0);
            let knee = hip.lerp(foot, 0.45) + outward * 6.0 * death + v3(0, 0, 9.0 - 6.5 * death);
            let ankle = knee.lerp(foot, 0.5) + outward * 2.0;
            m.limb(shell, [hip, knee, ankle], 1.3 * slimness, 1.0 * slimness);
            m.limb(IVORY, [ankle, foot], 1.05 * slimness, 0.45 * slimness);
            m.ball(shell, knee, 1.45 * slimness).tone(0.1);
        }
    }
    m.within(thorax, |m| {
        m.ball(shell, 0, (4.2, 4.8, 3.2));
        m.within(m.snap(at((0, 5.8, 0.8)).rx(14)).scaled(1.25), |m| {
            head(m, motion, shell, attack == Attack::Spit)
        });
    });
    thorax
}

fn head(m: &mut Model, motion: &Motion, shell: Material, spits: bool) {
    m.ball(shell, 0, (3.5, 3, 2.8));
    m.ball(VOID, (0, 1.3, 0.6), (3.1, 2, 1.7));
    eyes(m, EMBER, (1.3, 3, 0.6), 0.95, motion.fire());
    eyes(m, EMBER, (2.7, 1.7, 1.5), 0.6, motion.fire());
    for side in SIDES {
        let spread = 1.0 + 2.4 * motion.wind_up;
        m.limb(
            IVORY,
            [v3(side * 1.7, 2, -1.4), v3(side * (1.6 + spread), 4.4, -2.2), v3(side * spread, 5.6, -4.6)],
            1.15,
            0.3,
        );
    }
    if spits && motion.wind_up > 0.0 {
        m.ball(VENOM, (0, 4.4, -2), 2.3 * motion.wind_up);
    }
    if spits && motion.strike == 1.0 {
        m.limb(VENOM, [v3(0, 4, -1.6), v3(0, 12, -1)], 0.7, 2);
    }
}
