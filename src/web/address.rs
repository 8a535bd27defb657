//! What the query of the page's address asks for.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::app::timedemo::BenchScene;
use crate::app::{LanguageWishes, pack_translates};
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Files, id_of};
use crate::sim::{Difficulty, GameSetup, Outing, Place};
use crate::view::waiting::pack_serves;

/// An hour of play, which keeps the page busy for some seconds.
const MAX_TICKS: u64 = 60 * 60 * TICKS_PER_SECOND as u64;

pub(super) enum Address {
    Game(GameWish),
    Bench { scenes: Vec<BenchScene>, frames: u32 },
}

pub(super) struct GameWish {
    language: Option<String>,
    pub play: Option<PlayWish>,
}

impl GameWish {
    pub fn languages(&self, system: &[String]) -> LanguageWishes {
        LanguageWishes { forced: self.language.clone(), system: system.to_vec() }
    }
}

pub(super) struct PlayWish {
    /// With none, the campaign.
    place: Option<Place>,
    pub seed: Option<u64>,
    difficulty: Difficulty,
    /// How long the bot plays first, in a game that a link shows.
    pub ticks: Option<u32>,
    pub pixel: Option<(i32, i32)>,
}

impl PlayWish {
    pub fn setup(&self, seed: u64) -> GameSetup {
        let campaign =
            GameSetup::Campaign { seed, difficulty: self.difficulty, form: None, handicaps: Vec::new() };
        self.place.map_or(campaign, |place| GameSetup::FreePlay(Outing::new(place, seed, self.difficulty)))
    }
}

impl Address {
    /// Other keys are passed over, since sites add their own to the links that they show.
    pub fn parse(query: &BTreeMap<String, String>) -> Result<Self, String> {
        let value = |key: &str| query.get(key).map(|value| value.trim());
        let number_at = |key, range| value(key).map(|given| number(key, given, range)).transpose();
        if let Some(scene) = value("bench") {
            let scenes = one_of("bench", scene, &BenchScene::ALL, Some("all"))?;
            return Ok(Self::Bench {
                scenes: scenes.map_or(BenchScene::ALL.to_vec(), |scene| vec![scene]),
                frames: number_at("frames", 1..=1_000_000)?.unwrap_or(600) as u32,
            });
        }
        let play = |place| -> Result<_, String> {
            let (pixel, ticks) = (value("pixel").map(pixel).transpose()?, number_at("ticks", 0..=MAX_TICKS)?);
            let difficulty =
                one_of("difficulty", value("difficulty").unwrap_or("normal"), &Difficulty::ALL, None)?;
            Ok(PlayWish {
                place: one_of("play", place, &Place::ALL, Some("campaign"))?,
                seed: number_at("seed", 0..=u64::MAX)?,
                difficulty: difficulty.unwrap_or(Difficulty::Normal),
                ticks: ticks.or(pixel.map(|_| 0)).map(|ticks| ticks as u32),
                pixel,
            })
        };
        let play = value("play").map(play).transpose()?;
        Ok(Self::Game(GameWish { language: value("lang").map(str::to_owned), play }))
    }

    pub fn has_fixed_frame(&self) -> bool {
        match self {
            Self::Game(wish) => wish.play.as_ref().is_some_and(|play| play.ticks.is_some()),
            Self::Bench { .. } => true,
        }
    }

    /// Whether it cannot even begin without that pack. A game that is only played waits inside, as it needs to.
    pub fn needs(&self, pack: &str, files: &Files, system_languages: &[String]) -> bool {
        let is_for = |place: Place| pack_serves(pack, place);
        match self {
            Self::Bench { scenes, .. } => scenes.iter().any(|scene| is_for(scene.place())),
            // A change of language would make the view anew, and lose what the bot has left in it.
            Self::Game(wish @ GameWish { play: Some(PlayWish { ticks: Some(_), place, .. }), .. }) => {
                place.is_none_or(is_for)
                    || pack_translates(pack, &wish.languages(system_languages).pick(None, files))
            }
            Self::Game(_) => false,
        }
    }
}

/// Gives none for `other`, the one word besides the ids of `all`.
fn one_of<T: Copy + Serialize>(
    key: &str,
    given: &str,
    all: &[T],
    other: Option<&str>,
) -> Result<Option<T>, String> {
    let found = all.iter().copied().find(|one| id_of(one).eq_ignore_ascii_case(given));
    if found.is_some() || other.is_some_and(|other| other.eq_ignore_ascii_case(given)) {
        return Ok(found);
    }
    let known = Vec::from_iter(all.iter().map(|one| id_of(one).to_string()).chain(other.map(str::to_owned)));
    Err(format!("{key}={given}: expected one of {}", known.join(", ")))
}

fn number(key: &str, given: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    let refusal =
        || format!("{key}={given}: expected a whole number from {} to {}", range.start(), range.end());
    given.parse().ok().filter(|number| range.contains(number)).ok_or_else(refusal)
}

fn pixel(given: &str) -> Result<(i32, i32), String> {
    let (x, y) = given.split_once(',').ok_or_else(|| format!("pixel={given}: expected X,Y"))?;
    let along = |part: &str, side: u32| number("pixel", part.trim(), 0..=u64::from(side) - 1);
    Ok((along(x, super::FIXED_FRAME.0)? as i32, along(y, super::FIXED_FRAME.1)? as i32))
}
