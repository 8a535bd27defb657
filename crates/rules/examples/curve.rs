//! Prints the curve of difficulty: how often each bot wins, when it takes over the skilled bot's campaign as an
//! outing on the moor or in the crypt begins. `scripts/curve` runs it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use duskmaw_rules::bot::{Bot, BotKind};
use duskmaw_rules::content::{BuiltIn, Files, OwnFile, ROOTS, Rules, id_of};
use duskmaw_rules::sim::{ABILITY_SLOTS, Difficulty, Game, Place};
use rayon::prelude::*;

const MINUTE: u64 = 3600;
/// An outing that has taken this long is not won.
const LONGEST_OUTING: u64 = 20 * MINUTE;
const LONGEST_CAMPAIGN: u64 = 300 * MINUTE;
const BOTS: [BotKind; 4] = [BotKind::Idle, BotKind::Masher, BotKind::Novice, BotKind::Skilled];
const STAGES: [&str; 3] = ["Outings 1 to 4", "5 to 12", "Siege"];

/// One bot's try at one outing.
struct Trial {
    bot: BotKind,
    stage: usize,
    place: Place,
    is_won: bool,
}

/// The files as they are now, so that tuning them needs no build.
fn read_rules() -> Rules {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let entries = ROOTS.iter().flat_map(|root| walkdir::WalkDir::new(top.join(root))).flatten();
    let files = entries.filter_map(|entry| {
        let name = entry.path().strip_prefix(&top).ok()?.to_str()?.replace('\\', "/");
        Some((name, OwnFile::Here(std::fs::read(entry.path()).ok()?.leak())))
    });
    let files: &BuiltIn = Box::leak(Box::new(files.collect()));
    Rules::load(&Files::new(files)).unwrap_or_else(|error| panic!("{error}"))
}

/// Plays the campaign with the skilled bot, and lets each bot try each outing.
fn try_campaign(rules: &Rules, seed: u64) -> (Vec<Trial>, Game) {
    let (mut game, mut trials) = (Game::begin_campaign(rules, seed, Difficulty::Normal), Vec::new());
    let (skilled, last) = (Bot::from(BotKind::Skilled), rules.campaign.tuning.outings.0);
    for made in 0..=last {
        skilled.play_until(&mut game, rules, LONGEST_CAMPAIGN, &|game| game.has_begun_outing_after(made));
        let (place, stage) = (game.outing().place, usize::from(made >= 4) + usize::from(made == last));
        let start = game.clone();
        for bot in BOTS.into_iter().filter(|_| place != Place::Mine) {
            game = start.clone();
            Bot::from(bot).play_until(&mut game, rules, LONGEST_OUTING, &Game::is_outing_over);
            trials.push(Trial {
                bot,
                stage,
                place,
                is_won: game.is_outing_over() && game.result_so_far().won,
            });
        }
    }
    skilled.play(&mut game, rules, 60 * MINUTE);
    (trials, game)
}

fn print_wins(trials: &[&Trial]) {
    println!("| Bot | {} |\n|{}", STAGES.join(" | "), " --- |".repeat(4));
    for bot in BOTS {
        let cell = |stage| {
            let of_stage = || trials.iter().filter(move |trial| trial.bot == bot && trial.stage == stage);
            let share = |place: Option<Place>| {
                let tried = || of_stage().filter(|trial| place.is_none_or(|place| trial.place == place));
                (100 * tried().filter(|trial| trial.is_won).count()).checked_div(tried().count())
            };
            match [None, Some(Place::Moor), Some(Place::Crypt)].map(share) {
                [Some(all), Some(moor), Some(crypt)] => format!("{all}% (moor {moor}, crypt {crypt})"),
                [all, ..] => format!("{}%", all.unwrap_or(0)),
            }
        };
        println!("| `{}` | {} |", id_of(bot), [0, 1, 2].map(cell).join(" | "));
    }
}

fn print_builds(won: &[&Game], rules: &Rules) {
    let (mut lineages, mut builds) = (BTreeMap::<_, usize>::new(), Vec::new());
    for hero in won.iter().map(|game| &game.hero) {
        *lineages.entry(hero.shown_lineage(rules).map_or("none", |(id, _)| id)).or_default() += 1;
        let abilities = (0..ABILITY_SLOTS).filter_map(|slot| hero.ability(slot));
        builds.push(BTreeSet::from_iter(hero.worn_mutations().map(|mutation| &mutation.id).chain(abilities)));
    }
    let pairs = builds
        .iter()
        .enumerate()
        .flat_map(|(index, one)| builds[..index].iter().map(move |other| (one, other)));
    let shared: Vec<_> = pairs
        .map(|(one, other)| 100 * one.intersection(other).count() / one.len().min(other.len()).max(1))
        .collect();
    let mean = |sum: usize, count: usize| sum / count.max(1);
    println!("\nCampaigns won, by lineage: {lineages:?}");
    println!(
        "Two of them share {}% of their mutations and abilities.",
        mean(shared.iter().sum(), shared.len())
    );
    let mut minutes = Vec::from_iter(won.iter().map(|game| game.ticks / MINUTE));
    minutes.sort_unstable();
    println!("They last these minutes: {minutes:?}");
    let skills = mean(won.iter().map(|game| game.hero.skills().len()).sum(), won.len());
    println!("They end with {skills} of {} skills.", rules.village.skills.len());
}

fn main() {
    let seeds: u64 = std::env::args().nth(1).map_or(20, |count| count.parse().expect("a number of seeds"));
    let rules = read_rules();
    let campaigns: Vec<_> = (1..=seeds).into_par_iter().map(|seed| try_campaign(&rules, seed)).collect();
    print_wins(&Vec::from_iter(campaigns.iter().flat_map(|(trials, _)| trials)));
    print_builds(
        &Vec::from_iter(campaigns.iter().map(|(_, game)| game).filter(|game| game.has_ended())),
        &rules,
    );
    let on_easy = (1..=seeds.div_ceil(4)).into_par_iter().map(|seed| {
        let mut game = Game::begin_campaign(&rules, seed, Difficulty::Easy);
        BotKind::Novice.play(&mut game, &rules, LONGEST_CAMPAIGN);
        usize::from(game.has_ended())
    });
    println!("The novice finishes {} of {} campaigns on Easy.", on_easy.sum::<usize>(), seeds.div_ceil(4));
}
