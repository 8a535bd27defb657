//! The benchmark's chart.

use clap::ValueEnum;

use super::{Facts, Page, Row, Widget};
use crate::app::timedemo::{Scene, SceneReport};
use crate::view::canvas::{Align, ink};
use crate::view::widgets::Dock;

/// The frames a second that the slowest scene must reach for each verdict.
const VERDICTS: [(f64, &str); 3] = [(300.0, "ample"), (90.0, "smooth"), (0.0, "slow")];

pub(super) fn benchmark(facts: &Facts) -> Page {
    let mut page = facts.page(Dock::Middle, 380, "menu.benchmark");
    page.foot.push(facts.back_row());
    let Some(benchmark) = facts.benchmark else { return page };
    let (text, renderer, scenes) = (facts.text, &benchmark.renderer, Scene::value_variants());
    let setup = text.fill(
        "benchmark.setup",
        &[("simd", &renderer.simd_level().to_string()), ("threads", &renderer.threads())],
    );
    page.head.extend(page.lines(facts.ruler, &setup, ink::DIM, Align::Centre));
    let fps = |report: &SceneReport| 1e6 / report.frame_us.median;
    let best = benchmark.reports.iter().map(fps).fold(1.0, f64::max);
    for (index, &scene) in scenes.iter().enumerate() {
        let (bar, figures) = match benchmark.reports.get(index) {
            Some(report) => {
                let [rate, copies] = [fps(report), report.frame_us.median / benchmark.copy_us]
                    .map(|figure| figure.round() as u64);
                let figures = text.fill("benchmark.result", &[("fps", &rate), ("copies", &copies)]);
                (Widget::Bar { share: (fps(report) / best) as f32, color: ink::GOLD }, figures)
            }
            None => (Widget::Bar { share: benchmark.progress(scene), color: ink::DIM }, String::new()),
        };
        let name = Widget::label(facts.name("benchmark", scene), ink::TEXT, Align::Left);
        page.body.push(Row::shared([
            (5, name),
            (7, bar),
            (7, Widget::label(figures, ink::BRIGHT, Align::Right)),
        ]));
    }
    let slowest = benchmark.reports.iter().map(fps).fold(f64::MAX, f64::min);
    let verdict =
        VERDICTS.into_iter().find(|(least, _)| slowest >= *least && benchmark.reports.len() == scenes.len());
    let verdict = facts.line(&format!("benchmark.{}", verdict.map_or("running", |(_, key)| key)));
    page.foot.splice(..0, facts.hint(&page, &verdict));
    page
}
