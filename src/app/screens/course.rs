//! Free play's choice of a region and an objective, and how an objective's end is told.

use super::{MenuItem, MenuRow, MenuWidget, PageContext};
use crate::content::id_of;
use crate::persist::Course;

/// Two rows that step through every region and objective that is loaded.
pub(super) fn choosers(ctx: &PageContext) -> [MenuRow; 2] {
    let course = &ctx.standing.course;
    [(MenuItem::Region, "region", course.region()), (MenuItem::Objective, "objective", course.objective())]
        .map(|(id, group, chosen)| {
            let (text, value) =
                (ctx.line(&format!("course.{group}")), ctx.line(&format!("{group}.{chosen}")));
            MenuRow::of(MenuWidget::Choice { id, text, value })
        })
}

pub(super) fn region_rule(ctx: &PageContext) -> String {
    ctx.line(&format!("region.{}.rule", ctx.standing.course.region()))
}

/// What the chooser in focus has to say of its choice.
pub(super) fn hint(ctx: &PageContext) -> Option<String> {
    let course = &ctx.standing.course;
    match ctx.focus {
        MenuItem::Region => Some(region_rule(ctx)),
        MenuItem::Objective => {
            let minutes = ctx.rules.moor.objectives.get(course.objective())?.minutes.0;
            let goal = ctx.text.noun(&format!("objective.{}.goal", course.objective()));
            Some(ctx.text.fill("course.hint", &[("goal", &goal), ("n", &minutes)]))
        }
        _ => None,
    }
}

/// The region and the objective, unless they are the usual ones.
pub(super) fn name(ctx: &PageContext) -> Option<String> {
    let course = Some(&ctx.standing.course).filter(|&course| *course != Course::default())?;
    let [region, objective] = [("region", course.region()), ("objective", course.objective())]
        .map(|(group, id)| ctx.text.noun(&format!("{group}.{id}")));
    Some(ctx.text.fill("course.name", &[("region", &region), ("name", &objective)]))
}

/// The headline of an objective that was met or failed, and the sentence under it. A death has none.
pub(super) fn verdict(ctx: &PageContext) -> Option<[String; 2]> {
    let moor = ctx.game?.hunt()?.moor;
    if let Some(siege) = &moor.siege {
        let razed = siege.battle.is_razed().then_some("news.siege.razed");
        let key = razed.or(moor.was_won().then_some("news.won.siege"))?;
        return Some([ctx.line(key), ctx.line(&format!("{key}.detail"))]);
    }
    moor.mission(&ctx.rules.moor)?;
    let line = moor
        .failure()
        .map(|why| format!("lost.{}", id_of(why)))
        .or(moor.was_won().then(|| "won".to_owned()))?;
    let own = format!("objective.{}.{line}", moor.outing.objective_id());
    let key = if ctx.text.has(&own) { own } else { format!("objective.{line}") };
    Some([ctx.line(&key), ctx.line(&format!("{key}.detail"))])
}
