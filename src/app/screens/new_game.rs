//! The start of a campaign, for a player who has unlocked something: the form, the handicaps and the daily seed.

use super::{MenuItem, MenuPage, MenuRow, MenuWidget, PageContext, grid};
use crate::content::challenge::StartingForm;
use crate::content::{Id, Rules, id_of};
use crate::persist::{Profile, UtcDate};
use crate::sim::{Difficulty, GameSetup};
use crate::view::canvas::{Align, ink};
use crate::view::exhibit::{Exhibit, ExhibitCaption, FigureStage, PaintedBackdrop, ShownFigure, StageLight};
use crate::view::socket::SocketState;
use crate::view::widgets::Dock;

const FORMS_ACROSS: usize = 5;
const HANDICAPS_ACROSS: usize = 12;

/// They are ids, so that they outlast a change of mods.
#[derive(Debug, Default)]
pub(in crate::app) struct NewGameChoices {
    form: Option<Id>,
    handicaps: Vec<Id>,
    pub is_daily: bool,
}

impl NewGameChoices {
    pub fn choose_form(&mut self, index: Option<usize>, rules: &Rules) {
        self.form = index.map(|index| rules.challenges.forms[index].id.clone());
    }

    pub fn switch_handicap(&mut self, index: usize, rules: &Rules) {
        let id = &rules.challenges.handicaps[index].id;
        match self.handicaps.iter().position(|chosen| chosen == id) {
            Some(place) => _ = self.handicaps.remove(place),
            None => self.handicaps.push(id.clone()),
        }
    }

    fn form<'r>(&self, rules: &'r Rules) -> Option<&'r Id> {
        Some(&rules.challenges.form(self.form.as_ref()?)?.id)
    }

    /// `now` is in microseconds since 1970.
    pub fn setup(&self, rules: &Rules, difficulty: Difficulty, now: u64) -> GameSetup {
        GameSetup::Campaign {
            seed: if self.is_daily { UtcDate::at(now).seed() } else { now },
            difficulty,
            form: self.form(rules).cloned(),
            handicaps: self.handicaps.clone(),
        }
    }
}

impl MenuItem {
    pub fn is_locked(self, rules: &Rules, profile: &Profile) -> bool {
        match self {
            Self::Form(Some(index)) => !profile.has_unlocked(&rules.challenges.forms[index]),
            Self::Handicap(_) => profile.first_win.is_none(),
            _ => false,
        }
    }
}

pub(super) fn offers_choices(ctx: &PageContext) -> bool {
    ctx.profile.first_win.is_some()
        || ctx.rules.challenges.forms.iter().any(|form| ctx.profile.has_unlocked(form))
}

pub(super) fn daily_switch(ctx: &PageContext) -> MenuWidget {
    let on = ctx.new_game.is_daily;
    let state = match ctx.profile.daily.get(&ctx.today) {
        Some(&best) => ctx.text.fill("difficulty.best", &[("score", &ctx.text.grouped(best))]),
        None => ctx.today.written(ctx.text),
    };
    MenuWidget::Toggle { id: MenuItem::Daily, text: ctx.line("new_game.daily"), on, state }
}

pub(super) fn form_name(ctx: &PageContext, form: Option<&Id>) -> String {
    let id = form.map_or("plain", |id| id);
    ctx.line_or_id(&format!("form.{id}"), id)
}

pub(super) fn new_game(ctx: &PageContext) -> MenuPage {
    let (mut page, rules) = (ctx.page(Dock::Middle, 560, "menu.new_game"), &ctx.rules.challenges);
    if ctx.is_touch() || !ctx.is_roomy() && ctx.frame_height < 320 {
        page.head.clear();
    }
    let forms = [None].into_iter().chain((0..rules.forms.len()).map(Some));
    page.body = grid(forms.map(|index| form_stage(ctx, index)), FORMS_ACROSS.min(rules.forms.len() + 1));
    page.body.push(MenuRow::of(MenuWidget::Space));
    let handicaps = rules.handicaps.iter().enumerate().map(|(index, handicap)| {
        let item = MenuItem::Handicap(index);
        let state = match () {
            () if item.is_locked(ctx.rules, ctx.profile) => SocketState::Locked,
            () if ctx.new_game.handicaps.contains(&handicap.id) => SocketState::Ticked,
            () => SocketState::Empty,
        };
        MenuWidget::Exhibit {
            id: Some(item),
            height: 36,
            exhibit: Exhibit::Icon(handicap.icon.clone(), state),
        }
    });
    page.body.extend(grid(handicaps, ctx.across(HANDICAPS_ACROSS, page.width - 40)));
    let (count, bonus) = (ctx.new_game.handicaps.len(), rules.bonus(&ctx.new_game.handicaps));
    let total = match count {
        0 => MenuWidget::label(ctx.line("new_game.handicaps.none"), ink::DIM, Align::Right),
        _ => MenuWidget::label(
            ctx.text.fill("new_game.total", &[("n", &count), ("percent", &bonus)]),
            ink::GOLD,
            Align::Right,
        ),
    };
    page.body.push(MenuRow::shared([(2, daily_switch(ctx)), (3, total)]));
    let starts = Difficulty::ALL.map(|difficulty| {
        let name = ctx.name("difficulty", difficulty);
        MenuWidget::button(
            MenuItem::Campaign(difficulty),
            ctx.text.fill("new_game.begin", &[("difficulty", &name)]),
        )
    });
    let buttons =
        starts.map(|start| (3, start)).into_iter().chain([(2, ctx.button(MenuItem::Back, "menu.back"))]);
    page.foot = vec![ctx.caption_row(caption(ctx)), MenuRow::shared(buttons)];
    page
}

fn form_at<'a>(ctx: &PageContext<'a>, index: Option<usize>) -> Option<&'a StartingForm> {
    ctx.rules.challenges.forms.get(index?)
}

fn form_stage(ctx: &PageContext, index: Option<usize>) -> MenuWidget {
    let (item, form) = (MenuItem::Form(index), form_at(ctx, index));
    let (id, slot) = (form.map(|form| &form.id), index.map_or(0, |index| index + 1));
    let (is_locked, is_chosen) = (item.is_locked(ctx.rules, ctx.profile), ctx.new_game.form(ctx.rules) == id);
    let ticks = if is_chosen || ctx.focus == item { ctx.ticks } else { 0 };
    let (ramp, growths) = (form.map(|form| &form.ramp), form.and_then(|form| form.lineage.as_ref()));
    let figure = ShownFigure {
        is_silhouette: is_locked,
        slot,
        ..ShownFigure::monster(ramp, growths, ctx.is_tall(), ticks)
    };
    let light = match () {
        () if is_chosen => StageLight::Spot,
        () if ctx.focus == item => StageLight::Plain,
        () => StageLight::Dim,
    };
    let name = if is_locked { ctx.line("new_game.locked") } else { form_name(ctx, id) };
    let stage = FigureStage { backdrop: PaintedBackdrop::Moor, figure, light, name: Some(name) };
    MenuWidget::Exhibit {
        id: Some(item),
        height: if ctx.is_tall() { 146 } else { 90 },
        exhibit: Exhibit::Stage(stage),
    }
}

fn form_caption(ctx: &PageContext, form: Option<&StartingForm>) -> ExhibitCaption {
    let (id, name) = (form.map_or("plain", |form| &form.id), form_name(ctx, form.map(|form| &form.id)));
    let Some(deed) = form.filter(|form| !ctx.profile.has_unlocked(form)).and_then(|form| form.deed.as_ref())
    else {
        return ExhibitCaption { name, note: String::new(), text: ctx.line(&format!("form.{id}.text")) };
    };
    let (done, asked) = ctx.profile.progress(deed);
    let deed = ctx.text.fill(&format!("form.{id}.deed"), &[("count", &asked)]);
    ExhibitCaption {
        name,
        note: ctx.text.fill("number.out_of", &[("n", &done), ("all", &asked)]),
        text: ctx.text.fill("new_game.deed", &[("deed", &deed)]),
    }
}

pub(super) fn handicap_caption(ctx: &PageContext, id: &Id) -> ExhibitCaption {
    let bonus = ctx.rules.challenges.handicap(id).map(|handicap| handicap.score.0);
    ExhibitCaption {
        note: bonus.map_or(String::new(), |bonus| ctx.text.fill("new_game.bonus", &[("n", &bonus)])),
        ..super::summary::described(ctx, id, [&format!("handicap.{id}"), &format!("handicap.{id}.text")])
    }
}

fn caption(ctx: &PageContext) -> ExhibitCaption {
    let rules = &ctx.rules.challenges;
    let plain = |name: &str, text: &str| ExhibitCaption {
        name: ctx.line(name),
        note: String::new(),
        text: ctx.line(text),
    };
    match ctx.focus {
        MenuItem::Form(index) => form_caption(ctx, form_at(ctx, index)),
        item @ MenuItem::Handicap(_) if item.is_locked(ctx.rules, ctx.profile) => {
            plain("new_game.handicaps", "new_game.handicaps.locked")
        }
        MenuItem::Handicap(index) if index < rules.handicaps.len() => {
            handicap_caption(ctx, &rules.handicaps[index].id)
        }
        MenuItem::Daily => ExhibitCaption {
            note: ctx.today.written(ctx.text),
            ..plain("new_game.daily", "new_game.daily.text")
        },
        focus => {
            let chosen = form_caption(ctx, ctx.new_game.form(ctx.rules).and_then(|id| rules.form(id)));
            let MenuItem::Campaign(difficulty) = focus else { return chosen };
            ExhibitCaption { note: ctx.line(&format!("difficulty.{}.hint", id_of(difficulty))), ..chosen }
        }
    }
}
