//! Steps 2 to 5, for one tile. Light may enter a wall but never leaves one, so none passes through.

use super::grid::WallMap;

/// Red, green, blue and how lit the tile is, each wide enough for a sum, so that the compiler works on all
/// four at once.
pub(super) type Wide = [u16; 4];

pub(super) const UNLIT: Wide = [0; 4];
/// The lane that is 0 on an unlit tile and 255 on a lit one. It lies between where a light that is between
/// tiles reaches from only some of them; with a plain yes or no, the spread would snap at a shadow's edge.
const LIT: usize = 3;

/// An unlit tile takes the mean of those of its four neighbours that are not walls.
#[inline]
pub(super) fn spread(grid: &WallMap, before: &[Wide], index: usize) -> Wide {
    let own = before[index];
    if own[LIT] == 255 {
        return own;
    }
    let (mut sum, mut count, mut most_lit) = (UNLIT, 0, 0);
    for neighbour in grid.neighbours(index).into_iter().filter(|&neighbour| !grid.walls[neighbour]) {
        sum = std::array::from_fn(|lane| sum[lane] + before[neighbour][lane]);
        (count, most_lit) = (count + 1, most_lit.max(before[neighbour][LIT]));
    }
    if sum == UNLIT {
        return own;
    }
    let mut taken = sum.map(|lane| lane / count);
    taken[LIT] = most_lit;
    std::array::from_fn(|lane| (own[lane] + taken[lane] * (255 - own[LIT]) / 255).min(255))
}

/// Corner 0 becomes the mean of itself, the average of its tile's corners 3 and 2, and the average of corners
/// 1 and 2 of the tile at x − 1. The others follow by rotation. A wall counts as the tile's own mirror image.
#[inline]
pub(super) fn blend(grid: &WallMap, before: impl Fn(usize, usize) -> Wide, index: usize) -> [Wide; 4] {
    let neighbours = grid.neighbours(index);
    let average =
        |one: Wide, other: Wide| -> Wide { std::array::from_fn(|lane| (one[lane] + other[lane]) / 2) };
    std::array::from_fn(|corner| {
        let turned = |index: usize, turns: usize| before(index, (corner + turns) % 4);
        let (itself, neighbour) = (turned(index, 0), neighbours[corner]);
        let within = average(turned(index, 3), turned(index, 2));
        let beyond = if grid.walls[neighbour] {
            average(itself, turned(index, 3))
        } else {
            average(turned(neighbour, 1), turned(neighbour, 2))
        };
        std::array::from_fn(|lane| (itself[lane] + within[lane] + beyond[lane]) / 3)
    })
}
