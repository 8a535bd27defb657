//! Coming home from an outing: the news, the flags that tell of it, and what the neighbours make of them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Dialogue, TickContext, Village};
use crate::content::village::HomecomingLine;
use crate::content::{Id, Rules, id_of};

use crate::sim::items::Item;
use crate::sim::{Chapter, Outcome, Outing, Place};

/// Flags that begin so tell of the last outing only.
const JUST: &str = "just_";
/// These are also kept for good, without [`JUST`].
const LASTING: [&str; 5] = ["fell", "won_moor", "worked_mine", "won_crypt", "freed_dwarves"];
const MANY_KILLS: u32 = 150;
const MANY_FLOORS: u32 = 4;

/// A piece of the campaign's news.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Welcome,
    /// The gold won, or lost.
    Paid(i32),
    Beaten(i32),
    Retreated(i32),
    /// The monster fell in the first night.
    Found,
    Tally {
        kills: u32,
        score: u64,
    },
    Dwarves(u32),
    Relic(Id),
    Mutation(Id),
    Grudge {
        name: u32,
        warded: Id,
    },
    Mined {
        gold: i32,
        crafted: u32,
    },
    Forged(Vec<Item>),
    /// The mine has built one of the works.
    MineWork(crate::content::campaign::Purchase),
    DeepWay,
    /// The outings left.
    Moon(i32),
    /// An act begins. It is shown by itself, after the rest.
    Act(u8),
    LampStopped,
    /// The Lamp has had its way with this objective.
    Undone(Id),
    CaptainSlain(Id),
    CaptainLives(Id),
    /// The outings that are left to prepare in. While this is shown, the village may be given up.
    SiegeLost(u8),
    Respite(u8),
}

/// Each flag that can tell of any outing, without its [`JUST`], and whether it does of this one.
fn deeds(outing: &Outing, outcome: &Outcome) -> [(&'static str, bool); 15] {
    let (place, chapter) = (outing.place, outing.terms.chapter);
    let is_outing = matches!(chapter, Chapter::Free | Chapter::Outing);
    [
        ("fell", !outcome.won),
        ("won_moor", outcome.won && place == Place::Moor),
        ("won_crypt", outcome.won && place == Place::Crypt),
        ("worked_mine", outcome.won && place == Place::Mine),
        ("freed_dwarves", outcome.dwarves_freed > 0),
        ("out", is_outing),
        ("won", is_outing && outcome.won),
        ("moor", is_outing && place == Place::Moor),
        ("crypt", place == Place::Crypt),
        ("mine", place == Place::Mine),
        ("siege", chapter == Chapter::Siege),
        ("deep_crypt", outing.terms.is_deep),
        ("many_floors", outcome.deepest_floor >= MANY_FLOORS),
        ("many_kills", outcome.kills >= MANY_KILLS),
        ("no_kills", outcome.kills == 0),
    ]
}

/// Every flag that the village sets by itself, but for those that name a quest.
pub fn known_flags(rules: &Rules) -> impl Iterator<Item = Id> {
    let any = Outing::new(Place::Moor, 0, Default::default());
    let of_outing = (deeds(&any, &Outcome::default()).into_iter().map(|(deed, _)| deed.to_owned()))
        .chain(rules.moor.regions.keys().map(|id| format!("region_{id}")))
        .chain(rules.moor.objectives.keys().map(|id| format!("objective_{id}")));
    of_outing
        .map(|deed| format!("{JUST}{deed}").into())
        .chain(LASTING.map(Id::from))
        .chain([super::KNOWS_ALL.into()])
}

impl Village {
    pub(super) fn spread_news(&mut self, outing: &Outing, outcome: &Outcome) {
        self.flags.retain(|flag| !flag.starts_with(JUST));
        for (deed, _) in deeds(outing, outcome).into_iter().filter(|(_, is_so)| *is_so) {
            self.flags.extend(LASTING.contains(&deed).then(|| deed.into()));
            self.note_deed(deed);
        }
        if outing.place == Place::Moor && matches!(outing.terms.chapter, Chapter::Free | Chapter::Outing) {
            self.note_deed(&format!("region_{}", outing.region_id()));
            self.note_deed(&format!("objective_{}", outing.objective_id()));
        }
        if let Some(quest) = outing.quest {
            self.note_deed(&format!("quest_{}", id_of(quest)));
        }
    }

    /// Sets a flag that lasts until the next outing is over.
    pub(in crate::sim) fn note_deed(&mut self, deed: &str) {
        self.flags.insert(format!("{JUST}{deed}").into());
    }

    /// Lines up the remark and the finds that follow an outing. Call this once all its flags are set.
    pub(in crate::sim) fn greet(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        let is_due =
            |line: &&HomecomingLine| !self.said.contains(&line.id) && self.holds(&line.conditions, rules);
        let (remark, finds) = (rules.homecoming.remarks.iter().find(is_due), rules.homecoming.finds.iter());
        let due = Vec::from_iter(remark.into_iter().chain(finds.filter(is_due)));
        self.coming_lines.clear();
        for HomecomingLine { id, by, mood, effects, .. } in due {
            let gains = self.apply_effects(effects, ctx);
            self.said.insert(id.clone());
            let with = by.as_ref().and_then(|by| self.call_over(by, rules));
            self.coming_lines
                .push_back(Dialogue { with, ..Dialogue::new(id, by.as_ref(), *mood).showing(gains) });
        }
    }
}
