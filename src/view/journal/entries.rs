//! What the journal says: how the campaign stands, and each thread of the story.

use crate::content::village::{ThreadKind, VillageRules};
use crate::content::{Id, Rules, Text, id_of};
use crate::sim::campaign::Campaign;
use crate::sim::village::{JournalThread, Village};
use crate::sim::{Chapter, Game, Place};
use crate::view::village::date_line;

/// A heading's key, and the paragraphs under it.
pub(super) type JournalPassage = (&'static str, Vec<String>);

pub(super) enum JournalPicture {
    /// A sheet, and the pixel of it that is shown in the middle of a strip.
    Strip(&'static str, (i32, i32)),
    Portrait(Id),
    None,
}

pub(super) struct JournalEntry {
    pub thread: Option<Id>,
    /// The key of the heading that it is listed under.
    pub section: &'static str,
    pub title: String,
    pub picture: JournalPicture,
    /// The steps that are done, and all that there are.
    pub progress: Option<(usize, usize)>,
    pub passages: Vec<JournalPassage>,
}

impl JournalEntry {
    pub fn is_done(&self) -> bool {
        self.progress.is_some_and(|(done, all)| done == all)
    }
}

pub(super) fn of(game: &Game, rules: &Rules, text: &Text) -> Vec<JournalEntry> {
    let mut entries =
        Vec::from_iter(game.campaign.iter().map(|campaign| of_campaign(game, campaign, rules, text)));
    if let Some(village) = game.home_village() {
        let mut threads = Vec::from_iter(village.threads(&rules.village));
        threads.sort_by_key(|thread| (thread.kind as u8, thread.is_done));
        entries.extend(threads.iter().map(|thread| of_thread(thread, village, &rules.village, text)));
    }
    entries
}

fn of_thread(thread: &JournalThread, village: &Village, rules: &VillageRules, text: &Text) -> JournalEntry {
    let words = |key: &Id| text.get(key).to_owned();
    let resident = rules.residents.keys().find(|id| thread.id.split(['_', '.']).any(|word| *word == ***id));
    let (section, picture) = match thread.kind {
        ThreadKind::Story => ("journal.section.story", JournalPicture::Strip("story/parting", (410, 162))),
        ThreadKind::Quest => (
            "journal.section.quests",
            resident.cloned().map_or(JournalPicture::None, JournalPicture::Portrait),
        ),
        ThreadKind::Puzzle => ("journal.section.puzzles", JournalPicture::None),
    };
    let mut earlier = Vec::from_iter(thread.notes().take(thread.step).map(words));
    earlier.reverse();
    let heard = thread.hints().iter().filter(|hint| !village.is_new_answer(hint));
    JournalEntry {
        thread: Some(thread.id.clone()),
        section,
        title: words(thread.title),
        picture,
        progress: Some((thread.step, thread.steps)),
        passages: vec![
            (if thread.is_done { "journal.done" } else { "journal.now" }, vec![words(thread.note)]),
            ("journal.hints", heard.map(words).collect()),
            ("journal.earlier", earlier),
        ],
    }
}

fn of_campaign(game: &Game, campaign: &Campaign, rules: &Rules, text: &Text) -> JournalEntry {
    let (outing, defence) = (game.outing(), campaign.defence(rules));
    let line = |key: String| text.get(&key).to_owned();
    let next = line(match outing.terms.chapter {
        Chapter::Free => format!("counsel.{}", id_of(campaign.journal_hint(&game.hero, rules))),
        Chapter::Outing if outing.place == Place::Moor => format!("objective.{}.goal", outing.objective_id()),
        Chapter::Outing => format!("journal.task.{}", id_of(outing.place)),
        chapter => format!("journal.task.{}", id_of(chapter)),
    });
    let relics = game.hero.slotted_relics().map(|relic| line(format!("relic.{relic}.rule")));
    let grudge = campaign.grudge.map(|grudge| {
        let name = text.noun(&format!("captain.name.{}", grudge.name));
        let warded = text.noun(&format!("means.{}", id_of(grudge.warded)));
        text.fill("tiding.grudge", &[("name", &name), ("warded", &warded)])
    });
    let built = Vec::from_iter(campaign.works().map(|work| text.noun(&format!("venture.{}", id_of(work)))));
    let works =
        if built.is_empty() { text.get("journal.no_works").into() } else { text.list("list.items", built) };
    let forces = text.fill(
        "journal.forces.text",
        &[("dwarves", &defence.dwarves), ("traps", &defence.traps), ("works", &works)],
    );
    let captains = defence
        .captains
        .iter()
        .map(|id| text.fill("board.captain_comes", &[("name", &text.noun(&format!("foe.{id}")))]));
    let threats = captains.chain(defence.undone.keys().map(|id| line(format!("siege.undone.{id}"))));
    let is_ahead = !campaign.is_won;
    JournalEntry {
        thread: None,
        section: "journal.section.story",
        title: text.get("journal.campaign").to_owned(),
        picture: JournalPicture::Strip("story/host", (200, 218)),
        progress: None,
        passages: vec![
            ("journal.next", vec![next]),
            ("journal.moon", Vec::from_iter(is_ahead.then(|| date_line(campaign, rules, text)))),
            ("journal.forces", Vec::from_iter(is_ahead.then_some(forces))),
            ("board.theirs", threats.filter(|_| is_ahead).collect()),
            ("journal.relics", relics.collect()),
            ("journal.grudge", grudge.into_iter().collect()),
        ],
    }
}
