//! The benchmark's chart.

use super::{MenuPage, MenuRow, MenuWidget, PageContext};
use crate::app::timedemo::{BenchScene, SceneReport};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

/// The frames a second that the slowest scene must reach for each verdict.
const VERDICTS: [(f64, &str); 3] = [(300.0, "ample"), (90.0, "smooth"), (0.0, "slow")];

pub(super) fn benchmark(ctx: &PageContext) -> MenuPage {
    let mut page = ctx.page(Dock::Middle, 380, "menu.benchmark");
    page.foot.push(ctx.back_row());
    let Some(benchmark) = ctx.benchmark else { return page };
    let (text, renderer, scenes) = (ctx.text, &benchmark.renderer, &BenchScene::ALL);
    let setup = text.fill(
        "benchmark.setup",
        &[("simd", &renderer.simd_level().to_string()), ("threads", &renderer.threads())],
    );
    page.head.extend(page.lines(ctx.ruler, &setup, ink::DIM, Align::Centre));
    let fps = |report: &SceneReport| 1e6 / report.frame_us.median;
    let best = benchmark.reports.iter().map(fps).fold(1.0, f64::max);
    for (index, &scene) in scenes.iter().enumerate() {
        let (bar, figures) = match benchmark.reports.get(index) {
            Some(report) => {
                let [rate, copies] = [fps(report), report.frame_us.median / benchmark.copy_us]
                    .map(|figure| figure.round() as u64);
                let figures = text.fill("benchmark.result", &[("fps", &rate), ("copies", &copies)]);
                (MenuWidget::Bar { share: (fps(report) / best) as f32, color: ink::GOLD }, figures)
            }
            None => (MenuWidget::Bar { share: benchmark.progress(scene), color: ink::DIM }, String::new()),
        };
        let name = MenuWidget::label(ctx.name("benchmark", scene), ink::TEXT, Align::Left);
        page.body.push(MenuRow::shared([
            (5, name),
            (7, bar),
            (7, MenuWidget::label(figures, ink::BRIGHT, Align::Right)),
        ]));
    }
    let slowest = benchmark.reports.iter().map(fps).fold(f64::MAX, f64::min);
    let verdict =
        VERDICTS.into_iter().find(|(least, _)| slowest >= *least && benchmark.reports.len() == scenes.len());
    let verdict = ctx.line(&format!("benchmark.{}", verdict.map_or("running", |(_, key)| key)));
    page.foot.splice(..0, ctx.hint(&page, &verdict));
    page
}
