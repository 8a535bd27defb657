//! The mine's flat pictures: goods, tools, thoughts, and the cracks in a block that is being dug.

use crate::job::Job;
use crate::palette::Ramp::{self, *};
use crate::scenery::flat::canvas::Canvas;
use crate::scenery::flat::emblems::{droplet, heart, helm};
use crate::scenery::flat::shape::*;
use crate::scenery::flat::{Drawing, centred, fixed};

pub(super) fn jobs() -> Vec<Job> {
    let goods: [(&str, Drawing); 19] = [
        ("earth", |canvas| lump(canvas, Dirt, 0.6, None)),
        ("stone", |canvas| lump(canvas, Stone, 0.66, None)),
        ("coal", |canvas| lump(canvas, Steel, 0.22, None)),
        ("iron_ore", |canvas| lump(canvas, Stone, 0.5, Some(Rust))),
        ("gold_ore", |canvas| lump(canvas, Heath, 0.5, Some(Gold))),
        ("moonsilver_ore", |canvas| lump(canvas, Steel, 0.35, Some(Spirit))),
        ("log", log),
        ("mushroom", |canvas| mushroom(canvas, Red)),
        ("glowcap", |canvas| mushroom(canvas, Ghost)),
        ("ale", |canvas| mug(canvas, Wool)),
        ("glow_ale", |canvas| mug(canvas, Ghost)),
        ("iron_bar", |canvas| bar(canvas, Stone)),
        ("steel_bar", |canvas| bar(canvas, Steel)),
        ("dwarf_bar", |canvas| bar(canvas, Gold)),
        ("elven_bar", |canvas| bar(canvas, Elven)),
        ("iron_pick", |canvas| pick(canvas, Stone)),
        ("steel_pick", |canvas| pick(canvas, Steel)),
        ("dwarf_pick", |canvas| pick(canvas, Gold)),
        ("wall", |canvas| {
            [(-3.5, -3.0), (3.5, -3.0), (0.0, 3.0)]
                .into_iter()
                .for_each(|at| canvas.bevelled(Wool, 0.6, 0.5, &rect(at, (3, 2.5))))
        }),
    ];
    let tools: [(&str, Drawing); 13] = [
        ("select", |canvas| canvas.at((0, 0), 0.95, crate::scenery::flat::emblems::dwarf)),
        ("dig", |canvas| canvas.at((0, 0), 1.3, |canvas| pick(canvas, Steel))),
        ("chop", axe),
        ("build", hammer),
        ("urgent", |canvas| {
            canvas.solid(Fire, 0.6, &line(&[(0, -6), (0, 1)], 2.8, 1.6).and(disc((0, 6.5), 2.2)))
        }),
        ("cancel", |canvas| canvas.solid(Red, 0.65, &line(&[(-6, -6), (6, 6)], 2, 2).mirrored())),
        ("recipes", anvil),
        ("fight", swords),
        ("shelter", |canvas| {
            canvas.solid(Blue, 0.7, &polygon(&[(-7, -8), (7, -8), (7, 2), (0, 9), (-7, 2)]))
        }),
        ("zoom", |canvas| {
            canvas.solid(Wood, 0.75, &line(&[(2, 2), (7, 7)], 1.6, 1.6));
            canvas.solid(Spirit, 0.7, &disc((-2, -2), 5));
            canvas.solid(Gold, 0.7, &disc((-2, -2), 5.6).rim(0.9));
        }),
        ("no_way", |canvas| {
            canvas.solid(Red, 0.7, &disc((0, 0), 5).rim(1).and(line(&[(-3, -3), (3, 3)], 1, 1)))
        }),
        ("raid", |canvas| canvas.at((0, 0), 0.9, |canvas| helm(canvas, Red))),
        ("leave", |canvas| {
            canvas.solid(Gold, 0.7, &polygon(&[(0, -8), (8, 0), (3, 0), (3, 8), (-3, 8), (-3, 0), (-8, 0)]))
        }),
    ];
    let thoughts: [(&str, Drawing); 10] = [
        ("hungry", |canvas| mushroom(canvas, Red)),
        ("thirsty", |canvas| mug(canvas, Wool)),
        ("tired", |canvas| canvas.flat(Blue, 0.45, &line(&[(-5, -5), (5, -5), (-5, 5), (5, 5)], 1.3, 1.3))),
        ("bored", |canvas| [-5, 0, 5].into_iter().for_each(|x| canvas.flat(Stone, 0.3, &disc((x, 1), 1.8)))),
        ("glad", |canvas| canvas.at((0, 0), 0.85, |canvas| heart(canvas, Red))),
        ("sad", |canvas| {
            canvas.solid(Blue, 0.8, &disc((0, 0), 7));
            canvas.flat(
                Void,
                0.0,
                &disc((3, -2), 1.2).mirrored().and(curve(&[(-3, 4), (0, 1), (3, 4)], 0.8, 0.8)),
            );
        }),
        ("wet", |canvas| canvas.at((0, 0), 0.9, |canvas| droplet(canvas, Blue))),
        ("afraid", |canvas| canvas.flat(Red, 0.6, &line(&[(0, -5), (0, 1)], 2, 1.3).and(disc((0, 6), 1.8)))),
        ("angry", |canvas| canvas.at((0, 0), 0.8, swords)),
        ("stuck", |canvas| {
            canvas.flat(
                Hide,
                0.3,
                &curve(&[(-4, -3), (0, -8), (6, -3), (0, 0), (0, 2)], 1.3, 1.3).and(disc((0, 6.5), 1.6)),
            )
        }),
    ];
    let goods = goods.map(|(name, draw)| {
        centred(&format!("mine/good/{name}"), (16, 16), 1, move |canvas, _| draw(canvas))
    });
    let tools = tools
        .map(|(name, draw)| fixed(&format!("mine/tool/{name}"), (20, 20), 1, move |canvas, _| draw(canvas)));
    let thoughts = thoughts.map(|(name, draw)| {
        centred(&format!("mine/thought/{name}"), (22, 24), 1, move |canvas, _| bubble(canvas, draw))
    });
    let others = [fixed("mine/crack", (16, 16), 4, crack), fixed("mine/tool/speed", (20, 20), 4, speed)];
    goods.into_iter().chain(tools).chain(thoughts).chain(others).collect()
}

fn lump(canvas: &mut Canvas, ramp: Ramp, tone: f32, ore: Option<Ramp>) {
    canvas.solid(ramp, tone, &polygon(&[(-6, 4), (-5, -2), (-1, -5), (4, -4), (6, 1), (4, 5)]));
    for (ore, at) in
        ore.into_iter().flat_map(|ore| [(-2.5, 1.5), (0.5, -2.0), (3.0, 2.0)].map(|at| (ore, at)))
    {
        canvas.glowing(ore, &disc(at, 1.6));
    }
}

fn log(canvas: &mut Canvas) {
    canvas.solid(Wood, 0.6, &line(&[(-3, 2), (4, -2)], 3, 3));
    canvas.solid(Sand, 0.85, &disc((-3, 2), 2.6));
}

fn mushroom(canvas: &mut Canvas, cap: Ramp) {
    canvas.solid(Wool, 0.85, &line(&[(0, 0), (0, 4)], 1.8, 2.2));
    canvas.solid(cap, 0.68, &oval((0, 0), (6.4, 6)).within(rect((0, -4), (8, 4.6))));
    canvas.flat(Wool, 1.0, &disc((-2.5, -2.5), 1).and(disc((2.5, -1.5), 1)));
}

fn mug(canvas: &mut Canvas, foam: Ramp) {
    canvas.solid(Steel, 0.6, &disc((3.5, 1), 2.4).rim(0.8));
    canvas.solid(Gold, 0.62, &rect((-1, 1.5), (4, 4.5)));
    canvas.solid(foam, 0.9, &line(&[(-4, -4), (2, -4)], 2, 2));
}

fn bar(canvas: &mut Canvas, ramp: Ramp) {
    canvas.bevelled(ramp, 0.62, 1.0, &polygon(&[(-7, 4), (-5, -3), (5, -3), (7, 4)]));
    canvas.flat(ramp, 0.9, &rect((0, -2), (4.6, 1)));
}

fn pick(canvas: &mut Canvas, ramp: Ramp) {
    canvas.solid(Wood, 0.8, &line(&[(-5, 6), (3, -3)], 1, 1));
    canvas.solid(ramp, 0.78, &sweep(9, -105, 15, 1.8).moved((-3, 3)));
}

fn axe(canvas: &mut Canvas) {
    canvas.solid(Wood, 0.8, &line(&[(-6, 8), (4, -7)], 1.2, 1.2));
    canvas.solid(Steel, 0.75, &polygon(&[(0, -7), (-1, -3), (3, -1), (4, 4), (8, 1), (9, -4), (5, -4)]));
}

fn hammer(canvas: &mut Canvas) {
    canvas.solid(Wood, 0.8, &line(&[(-6, 7), (2, -2)], 1.3, 1.3));
    canvas.bevelled(Steel, 0.66, 1.5, &rect((0, 0), (6, 3.2)).turned(45).moved((2, -2)));
}

fn anvil(canvas: &mut Canvas) {
    canvas.solid(
        Steel,
        0.62,
        &polygon(&[(-9, -3), (8, -3), (8, 1), (3, 3), (6, 8), (-5, 8), (-2, 3), (-5, 1)]),
    );
    canvas.blazing(Fire, &star((1, -6), 4, 4, 1.4));
}

fn swords(canvas: &mut Canvas) {
    canvas.solid(Steel, 0.8, &line(&[(-5, 5), (7, -7)], 1.6, 0.8).mirrored());
    canvas.solid(
        Gold,
        0.7,
        &line(&[(-7, 2), (-2, 7)], 0.9, 0.9).and(line(&[(-5, 5), (-7, 7)], 1, 1)).mirrored(),
    );
}

fn bubble(canvas: &mut Canvas, thought: Drawing) {
    canvas.bevelled(
        Wool,
        0.95,
        0.8,
        &rect((0, -2), (4, 3)).grown(4).within(disc((0, -2), 8.8)).and(disc((-3, 8.5), 1.7)),
    );
    canvas.at((0, -2), 0.72, thought);
}

/// Paused, then one to three arrows.
fn speed(canvas: &mut Canvas, arrows: u32) {
    if arrows == 0 {
        canvas.solid(Bone, 0.8, &rect((3.5, 0), (2, 6)).mirrored());
    }
    for arrow in (0..arrows).rev() {
        canvas.solid(
            Gold,
            0.78,
            &polygon(&[(-3, -6), (4, 0), (-3, 6)]).moved((5.0 * arrow as f32 - 2.5 * (arrows - 1) as f32, 0)),
        );
    }
}

fn crack(canvas: &mut Canvas, stage: u32) {
    for branch in 0..2 + stage {
        let (turn, length) = (137.0 * branch as f32, 3.0 + 1.8 * stage as f32);
        let shape = line(&[polar(0, 0), polar(turn + 24.0, length * 0.5), polar(turn, length)], 0.7, 0.45);
        canvas.flat(Void, 0.3, &shape);
    }
}
