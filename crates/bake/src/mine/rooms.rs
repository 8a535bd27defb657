//! The back walls of rooms. The lowest row of blocks is drawn at a room's floor, and the highest repeats upward.
//! They are darker than any rock, so that they stay behind.

use glam::{Vec2, ivec2, vec2};

use super::blocks::{masonry, mottle, texture};
use crate::job::BakeJob;
use crate::palette::ColorRamp::{self, *};
use crate::scenery::flat::canvas::Fragment;

pub(super) fn jobs() -> Vec<BakeJob> {
    vec![
        texture("room_hall", hall),
        texture("room_bedroom", bedroom),
        texture("room_kitchen", kitchen),
        texture("room_forge", forge),
        texture("room_barracks", barracks),
        texture("room_tomb", tomb),
    ]
}

/// From the middle of the nearest ornament. They hang every `spacing` pixels, at about a dwarf's head.
fn from_ornament(at: Vec2, spacing: f32) -> Vec2 {
    vec2(at.x % spacing - spacing / 2.0, at.y - 41.0)
}

fn boards(at: Vec2, ramp: ColorRamp, tone: f32) -> Fragment {
    let gap = if at.x as i32 % 8 == 7 { -0.15 } else { 0.0 };
    Fragment::new(ramp, tone + gap + 0.06 * mottle(at, (2.0, 16.0), 1))
}

/// Panelling under a rail, along the floor.
fn wainscot(at: Vec2) -> Option<Fragment> {
    match at.y as i32 {
        ..53 => None,
        53 => Some(Fragment::new(Wood, 0.65)),
        55 => Some(Fragment::new(Wood, 0.2)),
        _ => Some(boards(at, Wood, 0.38)),
    }
}

/// Dressed stone, hung with banners.
fn hall(at: Vec2) -> Fragment {
    let from = from_ornament(at, 32.0).abs().with_y(at.y - 41.0);
    let hem = 9.0 - 0.6 * from.x;
    if from.x < 7.0 && (-8.0..-7.0).contains(&from.y) {
        Fragment::new(Gold, 0.6)
    } else if from.x < 5.0 && (-7.0..hem).contains(&from.y) {
        let is_gilt = from.x + from.y.abs() < 3.5 || from.y > hem - 1.0;
        if is_gilt {
            Fragment::new(Gold, 0.55)
        } else {
            Fragment::new(Red, if from.x > 4.0 { 0.25 } else { 0.36 })
        }
    } else {
        wainscot(at).unwrap_or(masonry(at, ivec2(16, 8), Sand, 0.27))
    }
}

/// Striped plaster, and a picture of the mountains.
fn bedroom(at: Vec2) -> Fragment {
    let from = from_ornament(at, 64.0);
    match (from.abs() - vec2(6.0, 4.0)).max_element() {
        ..0.0 if from.y > (from.x + 1.0).abs() - 2.5 => Fragment::new(Snow, 0.55),
        ..0.0 => Fragment::new(Dusk, 0.5),
        ..1.0 => Fragment::new(Gold, 0.5),
        _ => wainscot(at).unwrap_or(Fragment::new(Blue, if at.x as i32 % 8 < 2 { 0.36 } else { 0.22 })),
    }
}

/// Chequered tiles, under a rail of pans.
fn kitchen(at: Vec2) -> Fragment {
    let from = from_ornament(at, 16.0);
    let radius = if at.x % 32.0 < 16.0 { 3.8 } else { 2.4 };
    if at.y > 48.0 {
        let is_pale = (at.x as i32 / 4 + at.y as i32 / 4) % 2 == 0;
        if is_pale { Fragment::new(Wool, 0.36) } else { Fragment::new(Water, 0.4) }
    } else if from.length() < radius {
        Fragment::new(Rust, 0.5 - 0.04 * from.element_sum())
    } else if at.y as i32 == 34 || (0.0..1.0).contains(&from.x) && (-7.0..0.0).contains(&from.y) {
        Fragment::new(Steel, 0.15)
    } else {
        Fragment::new(Wool, 0.26 + 0.05 * mottle(at, (7.0, 5.0), 2))
    }
}

/// Sooty brick, and horseshoes.
fn forge(at: Vec2) -> Fragment {
    let from = from_ornament(at, 32.0);
    if (2.2..4.0).contains(&from.length()) && (from.y > -1.0 || from.x.abs() > 2.0) {
        return Fragment::new(Steel, 0.5);
    }
    masonry(at, ivec2(8, 4), Mane, 0.4 + 0.08 * mottle(at, (14.0, 24.0), 3))
}

/// Planks, and shields over crossed spears.
fn barracks(at: Vec2) -> Fragment {
    let from = from_ornament(at, 32.0);
    match from.length() {
        ..1.6 | 4.2..5.2 => Fragment::new(Steel, 0.55),
        ..4.2 => Fragment::new(if from.x * from.y > 0.0 { Red } else { Wool }, 0.4),
        ..11.0 if (from.x.abs() - from.y.abs()).abs() < 0.8 => Fragment::new(Steel, 0.6),
        _ => boards(at, Pine, 0.4),
    }
}

/// Pointed niches, each with an urn.
fn tomb(at: Vec2) -> Fragment {
    let from = from_ornament(at, 32.0) - vec2(0.0, 4.0);
    let outside = (from.x.abs() - 5.0).max(from.y - 8.0).max(from.x.abs() * 0.8 - from.y - 10.0);
    let is_urn = (from - vec2(0.0, 4.5)).length() < 3.2 || from.x.abs() < 2.0 && (0.0..3.0).contains(&from.y);
    match outside {
        ..0.0 if is_urn => Fragment::new(Gold, 0.42 - 0.04 * from.x),
        ..0.0 => Fragment::new(Void, 0.6),
        ..1.5 => Fragment::new(Hide, 0.5),
        _ => masonry(at, ivec2(16, 16), Hide, 0.24),
    }
}
