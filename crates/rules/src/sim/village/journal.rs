//! What the flags add up to: the journal's threads, hints for them, and the epilogue.

use super::{Dialogue, TickContext, Village};
use crate::content::village::{ThreadKind, ThreadRules, VillageRules};
use crate::content::{Id, Mood};

/// No more answers than this fit in the dialogue box.
const MOST_HINTS: usize = 12;

/// A thread as it stands.
#[derive(Debug, Clone, Copy)]
pub struct JournalThread<'r> {
    pub id: &'r Id,
    pub kind: ThreadKind,
    /// The keys of its name and of its latest entry.
    pub title: &'r Id,
    pub note: &'r Id,
    pub is_done: bool,
    /// How many of its steps are done, and how many it has.
    pub step: usize,
    pub steps: usize,
    rules: &'r ThreadRules,
}

impl<'r> JournalThread<'r> {
    /// The keys of its entries so far, the oldest first.
    pub fn notes(&self) -> impl Iterator<Item = &'r Id> + use<'r> {
        self.rules.steps.iter().take(self.step).map(|step| &step.note).chain([self.note])
    }

    /// The keys of the hints for its present step, the gentlest first.
    pub fn hints(&self) -> &'r [Id] {
        self.rules.steps.get(self.step).map_or(&[], |step| &step.hints)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct EpilogueLine<'r> {
    /// The resident whom it is about.
    pub speaker: Option<&'r Id>,
    pub line: &'r Id,
}

impl Village {
    fn step_in(&self, thread: &ThreadRules, rules: &VillageRules) -> usize {
        thread.steps.iter().rposition(|step| self.holds(&step.until, rules)).map_or(0, |last| last + 1)
    }

    pub(super) fn steps_done(&self, rules: &VillageRules) -> usize {
        rules.threads.iter().map(|thread| self.step_in(thread, rules)).sum()
    }

    /// Those that are in the journal.
    pub fn threads<'r>(&self, rules: &'r VillageRules) -> impl Iterator<Item = JournalThread<'r>> {
        rules.threads.iter().filter_map(move |thread| {
            let (step, steps) = (self.step_in(thread, rules), thread.steps.len());
            (step > 0 || self.holds(&thread.conditions, rules)).then(|| JournalThread {
                id: &thread.id,
                kind: thread.kind,
                title: &thread.title,
                note: thread.steps.get(step).map_or(&thread.done, |step| &step.note),
                is_done: step == steps,
                step,
                steps,
                rules: thread,
            })
        })
    }

    /// Outside a campaign: how many puzzles are solved, and how many there are.
    pub fn goal(&self, rules: &VillageRules) -> Option<(usize, usize)> {
        let all = rules.threads.iter().filter(|thread| thread.kind == ThreadKind::Puzzle);
        let solved = all.clone().filter(|thread| self.step_in(thread, rules) == thread.steps.len());
        (!self.is_in_campaign()).then(|| (solved.count(), all.count()))
    }

    /// Asks which thread a hint is wanted for. With none open, it points to one that has not been found.
    pub(super) fn offer_hints(&mut self, ctx: &mut TickContext) {
        let rules = &ctx.rules.village;
        let open = self.threads(rules).filter(|thread| !thread.hints().is_empty()).take(MOST_HINTS);
        let answers = Vec::from_iter(open.map(|thread| (thread.title.clone(), thread.id.clone())));
        let mut unfound =
            rules.threads.iter().filter(|one| self.threads(rules).all(|found| *found.id != one.id));
        let line = match unfound.find_map(|thread| thread.lead.as_ref()) {
            _ if !answers.is_empty() => &rules.tuning.hint_prompt,
            Some(lead) => lead,
            None => &rules.tuning.no_hint,
        };
        self.say(Dialogue { answers, offers_hints: true, ..Dialogue::new(line, None, Mood::Calm) }, ctx);
    }

    /// Each time that it is asked, it gives the next, and then keeps to the last.
    pub(super) fn give_hint(&mut self, id: &Id, ctx: &mut TickContext) {
        let thread = self.threads(&ctx.rules.village).find(|thread| thread.id == id);
        let hints = thread.map_or(&[][..], |thread| thread.hints());
        let Some(hint) = hints.iter().find(|hint| !self.said.contains(*hint)).or(hints.last()) else {
            return self.say_next(ctx);
        };
        self.said.insert(hint.clone());
        self.say(Dialogue::new(hint, None, Mood::Calm), ctx);
    }

    /// What is true of the campaign, once it has ended.
    pub fn epilogue<'r>(&self, rules: &'r VillageRules) -> Vec<EpilogueLine<'r>> {
        let lines = rules.epilogue.iter().filter_map(|part| {
            let option = part.lines.iter().find(|option| self.holds(&option.conditions, rules))?;
            Some(EpilogueLine { speaker: part.about.as_ref(), line: &option.line })
        });
        lines.collect()
    }
}
