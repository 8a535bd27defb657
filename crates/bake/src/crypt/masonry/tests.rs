//! Blocks must close up exactly, and any variant must continue any other.

use std::collections::HashMap;

use glam::{IVec2, ivec2, vec2};

use super::layout::{self, SPAN};
use super::*;

/// How many times each pixel is covered by sprites whose anchors are set at the given places.
fn coverage(placed: &[(BakedSprite, IVec2)]) -> HashMap<IVec2, u32> {
    let mut counts = HashMap::new();
    for (sprite, position) in placed {
        for (x, y, colour) in sprite.body.enumerate_pixels().filter(|(_, _, colour)| colour[3] > 0) {
            assert_eq!(colour[3], 255);
            *counts.entry(ivec2(x as i32, y as i32) - sprite.anchor + *position).or_default() += 1;
        }
    }
    counts
}

#[test]
fn a_square_of_four_blocks_has_no_gap_and_no_overlap() {
    for (_, theme) in THEMES {
        for (height, variant) in (0..6).map(|variant| (WALL_HEIGHT, variant)).chain([(LOW_HEIGHT, 1)]) {
            let corner = |x: i32, y: i32| ivec2((x - y) * 32, (x + y) * 16);
            let mut placed = Vec::new();
            for along in 0..2 {
                placed.push((faces::face(theme, Side::Left, height, variant), corner(along + 1, 2)));
                placed.push((faces::face(theme, Side::Right, height, variant), corner(2, along + 1)));
                for row in 0..2 {
                    placed.push((
                        floors::top(theme, variant % 4),
                        corner(along, row) - IVec2::Y * height as i32,
                    ));
                }
            }
            let counts = coverage(&placed);
            assert!(counts.values().all(|&count| count == 1));
            assert_eq!(counts.len() as u32, 4 * 1024 + 4 * 32 * height);
            for x in -64..64 {
                let rows: Vec<i32> =
                    counts.keys().filter(|pixel| pixel.x == x).map(|pixel| pixel.y).collect();
                let span = rows.iter().max().unwrap() - rows.iter().min().unwrap() + 1;
                assert_eq!(span as usize, rows.len(), "column {x} has a hole");
            }
        }
    }
}

#[test]
fn a_stone_that_leaves_one_variant_enters_every_other() {
    for variant in 0..8 {
        let leaving = layout::coursed(vec2(SPAN - 0.5, 4.5), &[16.0, 16.0], 16.0, variant);
        let entering = layout::coursed(vec2(0.5, 4.5), &[16.0, 16.0], 16.0, 7 - variant);
        assert_eq!(leaving.seed, entering.seed);
        assert_eq!(entering.local - leaving.local, vec2(1.0, 0.0));
    }
}
