//! Every kind of enemy in the rules, with what to do about each that has been met.

use super::{MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, Screen, grid};
use crate::content::enemy::EnemyKind;
use crate::content::{Id, Rules};
use crate::persist::Habitat;
use crate::view::exhibit::{Exhibit, ExhibitCaption, FigureStage, PaintedBackdrop, ShownFigure, StageLight};
use crate::view::widgets::Dock;

/// Up to so many kinds stand five to a row, and more stand six.
const FEW: usize = 20;
/// In ticks: it stands, walks, stands and attacks, in a round.
const ROUND: [u64; 4] = [70, 96, 30, 64];

struct BestiaryEntry<'a> {
    id: &'a Id,
    art: &'a str,
    attacks: Vec<&'a str>,
    ramp: Option<&'a Id>,
    /// The rank and file come first, and of them the weakest.
    rank: (bool, i32),
}

impl<'a> BestiaryEntry<'a> {
    fn of<Traits>(id: &'a Id, kind: &'a EnemyKind<Traits>, ramp: Option<&'a Id>) -> Self {
        let attacks = kind.attacks.iter().map(|attack| &*attack.animation).collect();
        Self { id, art: &kind.art, attacks, ramp, rank: (kind.champion, kind.health.0) }
    }

    fn figure(&self, (animation, frame): (&str, u64), slot: usize, is_met: bool) -> ShownFigure {
        let figure = ShownFigure::of(format!("{}/{animation}", self.art), frame as usize);
        let enlarges_by = Some(format!("{}/idle", self.art));
        ShownFigure { enlarges_by, ramp: self.ramp.cloned(), is_silhouette: !is_met, slot, ..figure }
    }

    fn pose(&self, ticks: u64) -> (&'a str, u64) {
        let (whole, [stands, walks, waits, _]) = (ROUND.iter().sum::<u64>(), ROUND);
        match ticks % whole {
            time if (stands..stands + walks).contains(&time) => ("walk", (time - stands) / 6),
            time if time >= stands + walks + waits => (
                self.attacks[(ticks / whole) as usize % self.attacks.len()],
                (time - stands - walks - waits) / 8,
            ),
            time => ("idle", time / 15),
        }
    }

    fn caption(&self, ctx: &PageContext, habitat: Habitat) -> ExhibitCaption {
        let id = self.id;
        let Some(&kills) = ctx.profile.kills(habitat).get(id) else {
            let text = ctx.name("bestiary.unmet", habitat);
            return ExhibitCaption { name: ctx.line("bestiary.unmet"), note: String::new(), text };
        };
        let (name, answers) = match habitat {
            Habitat::Moor => (format!("foe.{id}"), vec![format!("foe.{id}.text")]),
            Habitat::Crypt => (
                format!("creature.{id}"),
                vec![format!("creature.{id}.answer"), format!("creature.{id}.hint")],
            ),
        };
        ExhibitCaption {
            name: ctx.line_or_id(&name, id),
            note: ctx.text.fill("bestiary.kills", &[("n", &ctx.text.grouped(kills))]),
            text: ctx
                .line(answers.iter().find(|key| ctx.text.has(key)).map_or("bestiary.no_answer", |key| key)),
        }
    }
}

fn entries(rules: &Rules, habitat: Habitat) -> Vec<BestiaryEntry<'_>> {
    let mut entries: Vec<_> = match habitat {
        Habitat::Moor => {
            rules.moor.knights.iter().map(|(id, kind)| BestiaryEntry::of(id, kind, None)).collect()
        }
        Habitat::Crypt => rules
            .crypt
            .creatures
            .iter()
            .map(|(id, kind)| BestiaryEntry::of(id, kind, kind.traits.ramp.as_ref()))
            .collect(),
    };
    entries.sort_by_key(|entry| entry.rank);
    entries
}

fn tab(ctx: &PageContext, habitat: Habitat, is_open: bool) -> MenuWidget {
    let all = entries(ctx.rules, habitat);
    let met = all.iter().filter(|entry| ctx.profile.kills(habitat).contains_key(entry.id)).count();
    let text = ctx
        .text
        .fill("bestiary.tab", &[("place", &ctx.name("place", habitat)), ("n", &met), ("all", &all.len())]);
    MenuWidget::Tab { id: MenuItem::Tab(Screen::Bestiary(habitat)), text, open: is_open }
}

pub(super) fn bestiary(ctx: &PageContext, habitat: Habitat) -> MenuPage {
    let (mut page, entries) = (ctx.page(Dock::Middle, 570, "menu.bestiary"), entries(ctx.rules, habitat));
    page.head.push(MenuRow::even(Habitat::ALL.map(|each| tab(ctx, each, each == habitat))));
    page.foot.push(ctx.back_row());
    page.body_lines = Some(if ctx.is_roomy() { 18 } else { 12 });
    let is_met = |entry: &BestiaryEntry| ctx.profile.kills(habitat).contains_key(entry.id);
    let across = ctx.across(if entries.len() <= FEW { 5 } else { 6 }, page.width * 45 / 100) as i32;
    let side = page.width * 45 / 100 / across;
    let busts = entries.iter().enumerate().map(|(index, entry)| MenuWidget::Exhibit {
        id: Some(MenuItem::Look(index)),
        height: side.min(51),
        exhibit: Exhibit::Bust(entry.figure(("idle", 0), index + 1, is_met(entry))),
    });
    page.body = grid(busts, across as usize);
    let focused = if let MenuItem::Look(index) = ctx.focus { entries.get(index) } else { None };
    page.aside = focused.or(entries.iter().find(|entry| is_met(entry))).or(entries.first()).map(|entry| {
        let stage = FigureStage {
            backdrop: if habitat == Habitat::Moor { PaintedBackdrop::Moor } else { PaintedBackdrop::Crypt },
            figure: entry.figure(
                if is_met(entry) { entry.pose(ctx.ticks) } else { ("idle", 0) },
                0,
                is_met(entry),
            ),
            light: StageLight::Plain,
            name: None,
        };
        (48, Exhibit::Plate(stage, entry.caption(ctx, habitat)))
    });
    page
}
