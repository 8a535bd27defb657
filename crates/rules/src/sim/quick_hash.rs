//! A hash that is cheap enough to take every second of play.
//!
//! [`Game::digest`] writes out the whole game, which takes longer than a frame. This covers only what soon shows any
//! difference between two games: the random generator, the gold, and where everyone stands.

use rand::RngExt;

use super::skirmish::Arena;
use super::{Digest, Game, GameRng, Site};

impl Game {
    pub fn quick_hash(&self) -> u32 {
        let mut digest = Digest::default();
        let rng: &GameRng = match &self.site {
            Site::Moor(moor) => {
                add_fighters(&mut digest, &**moor);
                &moor.rng
            }
            Site::Crypt(crypt) => {
                add_fighters(&mut digest, &**crypt);
                &crypt.rng
            }
            Site::Village(village) => {
                digest.add_json_of(&village.monster);
                &village.rng
            }
            Site::Mine(mine) => {
                digest.add_json_of(&mine.dwarves);
                &mine.rng
            }
        };
        digest.add_words(&[rng.clone().random(), self.hero.gold as u32]);
        digest.number() as u32
    }
}

fn add_fighters(digest: &mut Digest, place: &impl Arena) {
    for body in place.enemies().iter().map(|enemy| &enemy.body).chain([&place.monster().body]) {
        digest.add_words(&[body.at.x, body.at.y, body.health].map(|number| number as u32));
    }
}
