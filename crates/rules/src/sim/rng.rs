//! Chance.

use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::content::units::UpTo;

/// Portable, and saved with the place that owns it.
pub type GameRng = rand::rngs::Xoshiro256PlusPlus;
/// How a save holds it: four words under one key.
pub(super) type RngState = std::collections::BTreeMap<String, [u64; 4]>;

pub(super) fn happens(percent: UpTo<100>, rng: &mut GameRng) -> bool {
    rng.random_range(0..100) < percent.0
}

pub(super) fn one_of<T: Copy>(choices: &[T], rng: &mut GameRng) -> T {
    *choices.choose(rng).expect("every list of choices has some in it")
}

/// One of `choices`, each as likely as its weight. `None` if all weigh nothing.
pub(super) fn pick<T, W: Into<i32>>(
    choices: impl Iterator<Item = (T, W)> + Clone,
    rng: &mut GameRng,
) -> Option<T> {
    let mut choices = choices.map(|(choice, weight)| (choice, i64::from(weight.into().max(0))));
    let total: i64 = choices.clone().map(|(_, weight)| weight).sum();
    let mut left = rng.random_range(0..total.max(1));
    choices.find_map(|(choice, weight)| {
        left -= weight;
        (left < 0).then_some(choice)
    })
}
