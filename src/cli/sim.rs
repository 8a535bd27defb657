//! `sim`: a bot plays with nothing drawn.

use std::io::Write;
use std::path::PathBuf;

use serde_json::json;

use super::outing::{OutingArgs, PlaceArg};
use super::{Common, warn};
use crate::bot::{Bot, BotKind};
use crate::content::units::TICKS_PER_SECOND;
use crate::content::{Rules, Text, id_of};
use crate::persist::replay::{Recorder, RulesStamp};
use crate::persist::snapshot::{GameData, LoadedGame, SaveLabel};
use crate::platform::system::{SystemClock, save_file};
use crate::port::Clock;
use crate::sim::{ABILITY_SLOTS, Game, Place, RunSummary, Site};

/// Plays without drawing until the game is won or lost, and prints the result as JSON
#[derive(Debug, clap::Args)]
pub(super) struct SimArgs {
    #[command(flatten)]
    outing: OutingArgs,
    /// Picks the map and all that happens on it
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Who plays
    #[arg(long, value_parser = super::choices::bot(), ignore_case = true, default_value = "skilled")]
    bot: BotKind,
    /// In the campaign, a place that the bot makes no outing to
    #[arg(long, value_parser = super::choices::place(), ignore_case = true, value_name = "PLACE")]
    avoid: Option<Place>,
    /// Stop after this many more ticks, at 60 a second [default: 30 minutes; 120 in the mine, 300 in the campaign]
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// In the campaign, stop as the outing after the first N begins. The siege is outing 13
    #[arg(long, value_name = "N")]
    outings: Option<u16>,
    /// Go on from a saved game, which brings its own seed and difficulty
    #[arg(long, value_name = "FILE", conflicts_with_all = ["form", "handicap", "daily"])]
    load: Option<PathBuf>,
    /// Save the game when it stops
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Write a replay of what is played
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
}

impl SimArgs {
    pub fn run(self, common: &Common) -> anyhow::Result<()> {
        anyhow::ensure!(
            self.outings.is_none() || self.outing.subject == PlaceArg::Campaign,
            "--outings counts the outings of the campaign, and the {} has none",
            id_of(self.outing.subject)
        );
        let (rules, text, files) =
            common.load(|files| Ok((Rules::load(&files)?, Text::load(&files)?, files)))?;
        let (mut game, avoided, setup) = match &self.load {
            Some(path) => {
                let LoadedGame { game, label, set_aside } =
                    save_file::load(path, GameData { rules: &rules, text: &text })?;
                if set_aside > 0 {
                    warn(format_args!(
                        "{}: things from mods that are off, set aside in the save: {set_aside}",
                        path.display()
                    ));
                }
                let (saved, asked) = (PlaceArg::of(&game), self.outing.subject);
                anyhow::ensure!(
                    saved == asked,
                    "{}: it was saved in the {}, not the {}",
                    path.display(),
                    id_of(saved),
                    id_of(asked)
                );
                (game, label.avoid, None)
            }
            None => {
                let setup = self.outing.setup(&rules, self.seed, SystemClock.now_micros())?;
                (setup.begin(&rules), None, Some(setup))
            }
        };
        let minutes = match self.outing.subject {
            PlaceArg::Campaign => 300,
            PlaceArg::Mine => 120,
            _ => 30,
        };
        let bot = Bot { kind: self.bot, avoid: self.avoid.or(avoided) };
        let ticks = self.ticks.unwrap_or(u64::from(minutes * 60 * TICKS_PER_SECOND));
        let is_done =
            |game: &Game| self.outings.is_some_and(|count| game.has_begun_outing_after(count.into()));
        let begin_recording =
            |_| setup.map_or_else(|| Recorder::from_state(&game), |setup| Ok(Recorder::from_setup(setup)));
        let mut recorder = self.record.as_ref().map(begin_recording).transpose()?;
        bot.play_observed(&mut game, &rules, ticks, &is_done, &mut |game, commands| {
            recorder.iter_mut().for_each(|recorder| recorder.record(game, commands))
        });
        if let Some(path) = &self.save {
            save_file::save(path, &game, &SaveLabel { avoid: bot.avoid, ..SaveLabel::of(&game) })?;
        }
        if let Some((path, recorder)) = self.record.as_ref().zip(recorder) {
            save_file::write(path, &recorder.to_file(&RulesStamp::of(&files, &rules)?, Some(&game)))?;
            anyhow::ensure!(
                !recorder.is_full(),
                "{}: the replay reached its limit, and holds only the first {} ticks",
                path.display(),
                recorder.ticks()
            );
        }
        print_result(&game, &rules)
    }
}

pub(super) fn print_result(game: &Game, rules: &Rules) -> anyhow::Result<()> {
    let result = json!({
        "outcome": game.outcome().map_or("running", |outcome| if outcome.won { "won" } else { "lost" }),
        "ticks": game.ticks,
        "state_hash": game.digest().to_string(),
        "stats": stats(game, rules),
    });
    Ok(writeln!(std::io::stdout(), "{result}")?)
}

fn stats(game: &Game, rules: &Rules) -> serde_json::Value {
    let standing = game.result_so_far();
    if let Some((campaign, summary)) = game.campaign.as_ref().zip(RunSummary::of(game, rules)) {
        return json!({
            "outings": campaign.outings_made(),
            "outings_by_place": campaign.outings,
            "defeats": campaign.defeats,
            "seed": summary.seed,
            "form": summary.form,
            "handicaps": summary.handicaps,
            "score": summary.score,
            "act": campaign.act(rules),
            "regions": campaign.regions_met(),
            "objectives": campaign.objectives_met(),
            "ending": campaign.ending(),
            "sieges_lost": campaign.sieges_lost,
            "pressure": game.outing().pressure(&game.hero, rules),
            "place": game.outing().place,
            "level": standing.level,
            "gold": game.hero.gold,
            "dwarves": campaign.dwarves,
            "relics": game.hero.relics().len(),
            "mutations": standing.mutations,
            "abilities": Vec::from_iter((0..ABILITY_SLOTS).filter_map(|slot| game.hero.ability(slot))),
        });
    }
    match &game.site {
        Site::Moor(moor) => json!({
            "region": moor.outing.region_id(),
            "objective": moor.outing.objective_id(),
            "score": standing.score,
            "kills": standing.kills,
            "nights": standing.nights,
            "best_chain": standing.best_chain,
            "dwarves_freed": standing.dwarves_freed,
            "mutations": standing.mutations,
        }),
        Site::Mine(mine) => json!({
            "score": standing.score,
            "dwarves_alive": mine.dwarves.len(),
            "dwarves_trapped": mine.trapped(),
            "dwarves_starved_beside_food": mine.tally.starved_beside_food,
            "blocks_dug": standing.blocks_dug,
            "items_crafted": standing.items_crafted,
            "raids_repelled": standing.raids_repelled,
            "depth": mine.tally.depth,
            "rooms": mine.room_count(),
            "discoveries": mine.discovered(),
            "revealed_percent": f64::from(mine.ground.revealed_share()) / 100.0,
        }),
        Site::Village(village) => {
            json!({"scenes_visited": village.visited.len(), "residents_met": village.met.len()})
        }
        Site::Crypt(crypt) => json!({
            "quest": crypt.quest.kind,
            "theme": crypt.floor.level.theme,
            "floor": crypt.depth() + 1,
            "score": standing.score,
            "kills": standing.kills,
            "items_looted": standing.items_looted,
            "dwarves_freed": standing.dwarves_freed,
            "level": standing.level,
            "gold": game.hero.gold,
        }),
    }
}
