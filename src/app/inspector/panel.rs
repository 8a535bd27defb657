//! The inspector's panel, tab by tab.

use super::{Dial, Inspector, InspectorItem, InspectorTab, InspectorView};
use crate::app::Assets;
use crate::content::{Text, id_of};
use crate::raster::{Color, TraceStep};
use crate::sim::Digest;
use crate::view::canvas::{Align, ink};
use crate::view::input::Device;
use crate::view::widgets;

pub(super) type InspectorPage = widgets::Page<InspectorItem>;
type InspectorRow = widgets::Row<InspectorItem>;
type InspectorWidget = widgets::Widget<InspectorItem>;

const WIDTH: i32 = 248;
/// The magnifier's pixels across and down, and the side of each.
const LENS: (i32, i32) = (27, 5);
const CELL: i32 = 8;

fn word(text: &Text, key: &str) -> String {
    text.get(&format!("inspect.{key}")).to_owned()
}

fn pass_name(text: &Text, pass: &str) -> String {
    word(text, &format!("pass.{}", pass.replace(' ', "_")))
}

fn choice(text: &Text, id: InspectorItem, key: &str, value: impl ToString) -> InspectorWidget {
    InspectorWidget::Choice { id, text: word(text, key), value: value.to_string() }
}

impl Inspector {
    pub(super) fn page(&self, assets: &Assets) -> InspectorPage {
        let text = &assets.text;
        let mut page = InspectorPage::new(
            widgets::Dock::Corner { is_right: self.is_right },
            WIDTH,
            self.ruler(assets),
            self.frame.bounds().w,
        );
        page.width =
            page.width.max(self.finger.map_or(0, |finger| 6 * finger + 40)).min(self.frame.bounds().w);
        let tab = |tab| InspectorWidget::Tab {
            id: InspectorItem::Tab(tab),
            text: word(text, &id_of(tab)),
            open: tab == self.tab,
        };
        page.head.push(InspectorRow::even(
            [
                InspectorTab::Steps,
                InspectorTab::Pixel,
                InspectorTab::Views,
                InspectorTab::Tune,
                InspectorTab::Speed,
            ]
            .map(tab),
        ));

        match self.tab {
            InspectorTab::Steps => self.steps(&mut page, assets),
            InspectorTab::Pixel => self.pixel(&mut page, assets),
            InspectorTab::Views => self.views(&mut page, assets),
            InspectorTab::Tune => {
                let slider = |dial| InspectorWidget::Slider {
                    id: InspectorItem::Dial(dial),
                    text: word(text, &id_of(dial)),
                    percent: self.dial(dial),
                };
                page.body.extend(Dial::ALL.map(slider).map(InspectorRow::of));
                page.body.push(InspectorRow::centred(InspectorWidget::button(
                    InspectorItem::Reset,
                    word(text, "reset"),
                )));
            }
            InspectorTab::Speed => self.speed(&mut page, text),
        }
        if self.finger.is_some() {
            // Rows for a finger are so high that all but the tabs must scroll.
            let rows = page.head.split_off(1);
            page.body.splice(..0, rows);
        }
        let buttons =
            [(InspectorItem::Tick, "tick"), (InspectorItem::Side, "side"), (InspectorItem::Close, "close")];
        page.foot.push(InspectorRow::even(
            buttons.map(|(item, key)| InspectorWidget::button(item, word(text, key))),
        ));
        page
    }

    fn steps(&self, page: &mut InspectorPage, assets: &Assets) {
        let (text, list, reach) = (&assets.text, &self.tuned, self.reach());
        let last = reach.checked_sub(1).and_then(|index| list.op_at(index, &assets.art.atlas));
        let percent = (100 * reach / list.op_count().max(1)) as u8;
        page.head.extend(
            [
                choice(
                    text,
                    InspectorItem::Pass,
                    "pass",
                    pass_name(text, last.map_or("clear", |(pass, _)| list.passes()[pass])),
                ),
                choice(
                    text,
                    InspectorItem::Op,
                    "op",
                    text.phrase("inspect.op.value", &[("n", &reach), ("all", &list.op_count())]),
                ),
                InspectorWidget::Slider { id: InspectorItem::Scrub, text: word(text, "scrub"), percent },
            ]
            .map(InspectorRow::of),
        );
        for (index, &pass) in list.passes().iter().enumerate() {
            let count = list.ops_in_passes(index + 1) - list.ops_in_passes(index);
            let (on, state) = (!self.off.contains(&pass), text.fill("inspect.ops", &[("n", &count)]));
            page.body.push(InspectorRow::of(InspectorWidget::Toggle {
                id: InspectorItem::Switch(pass),
                text: pass_name(text, pass),
                on,
                state,
            }));
        }
    }

    fn pixel(&self, page: &mut InspectorPage, assets: &Assets) {
        let (text, (x, y)) = (&assets.text, self.hovered.unwrap_or(self.pixel));
        let color = self.frame.get(x, y).unwrap_or(Color::BLACK);
        let [red, green, blue] = color.channels();
        let readout = text.fill(
            "inspect.color",
            &[
                ("x", &x),
                ("y", &y),
                ("color", &color.to_string()),
                ("red", &red),
                ("green", &green),
                ("blue", &blue),
            ],
        );
        page.head.extend([
            InspectorRow::of(self.magnifier((x, y))),
            InspectorRow::of(InspectorWidget::label(readout, ink::BRIGHT, Align::Centre)),
        ]);
        let axes = [
            choice(text, InspectorItem::Column, "x", self.pixel.0),
            choice(text, InspectorItem::Row, "y", self.pixel.1),
        ];
        let across = if self.finger.is_some() { 1 } else { 2 };
        page.head.extend(axes.chunks(across).map(|row| InspectorRow::even(row.to_vec())));
        for (number, step) in self.history.iter().flat_map(|trace| &trace.history).enumerate().skip(1) {
            let TraceStep { pass, op, before, after, .. } = step;
            let title = text.fill("inspect.step", &[("n", &number), ("pass", &pass_name(text, pass))]);
            let swatch = |color: &Color| (2, InspectorWidget::Bar { share: 1.0, color: *color });
            page.body.push(InspectorRow {
                band: Some(ink::HIGHLIGHT),
                ..InspectorRow::shared([
                    (18, InspectorWidget::label(title, ink::GOLD, Align::Left)),
                    swatch(before),
                    (9, InspectorWidget::label(before.to_string(), ink::TEXT, Align::Centre)),
                    swatch(after),
                    (9, InspectorWidget::label(after.to_string(), ink::BRIGHT, Align::Centre)),
                ])
            });
            let texel = step.texel.map(|(x, y)| text.fill("inspect.texel", &[("x", &x), ("y", &y)]));
            let moved = (step.at != self.pixel)
                .then(|| text.fill("inspect.at", &[("x", &step.at.0), ("y", &step.at.1)]));
            let what = text.list("list.clauses", [Some(op.clone()), texel, moved].into_iter().flatten());
            for (words, color) in
                [(&*what, ink::TEXT), (&step.arithmetic, ink::BRIGHT), (step.kernel, ink::DIM)]
            {
                page.body.extend(page.lines(self.ruler(assets), words, color, Align::Left));
            }
        }
    }

    fn magnifier(&self, (x, y): (i32, i32)) -> InspectorWidget {
        let (width, height) = (LENS.0 * CELL + 1, LENS.1 * CELL + 1);
        let pixel = |at: i32| {
            let (across, down) = (at % width - LENS.0 / 2 * CELL, at / width - LENS.1 / 2 * CELL);
            let color =
                self.frame.get(x + across.div_euclid(CELL), y + down.div_euclid(CELL)).unwrap_or(ink::NIGHT);
            match (
                across % CELL == 0 || down % CELL == 0,
                [across, down].iter().all(|at| (0..=CELL).contains(at)),
            ) {
                (true, true) => Color::WHITE,
                (true, false) => color.mix(Color::BLACK, 0.45),
                (false, _) => color,
            }
        };
        let (pixels, mut digest) =
            ((0..width * height).map(|at| pixel(at).to_u32()).collect::<Vec<_>>(), Digest::default());
        digest.add_words(&pixels);
        InspectorWidget::Picture { size: (width as u32, height as u32), pixels, version: digest.number() }
    }

    fn views(&self, page: &mut InspectorPage, assets: &Assets) {
        let (text, name) = (&assets.text, format!("view.{}", id_of(self.view)));
        page.head.push(InspectorRow::of(choice(text, InspectorItem::View, "view", word(text, &name))));
        let device = if self.finger.is_some() { Device::Touch } else { Device::Keyboard };
        let mut legend = text.get(&device.wording(&format!("inspect.{name}.legend"), text)).to_owned();
        if self.view == InspectorView::Light {
            page.head.push(InspectorRow::of(choice(
                text,
                InspectorItem::LightStep,
                "light_step",
                self.light_step,
            )));
            let step = word(text, &format!("light_step.{}", self.light_step));
            legend = text.list("list.sentences", [step, legend]).into_string();
        }
        page.body = page.lines(self.ruler(assets), &legend, ink::TEXT, Align::Left);
        if self.view == InspectorView::Overdraw {
            let heat = super::overlays::HEAT;
            page.body.push(InspectorRow::even(heat.map(|color| InspectorWidget::Bar { share: 1.0, color })));
            page.body.push(InspectorRow::even(
                (0..heat.len()).map(|n| InspectorWidget::label(n.to_string(), ink::TEXT, Align::Centre)),
            ));
        }
    }

    fn speed(&self, page: &mut InspectorPage, text: &Text) {
        page.head.push(InspectorRow::of(choice(
            text,
            InspectorItem::Simd,
            "simd",
            self.renderer.simd_level(),
        )));
        page.head.push(InspectorRow::of(choice(
            text,
            InspectorItem::Threads,
            "threads",
            self.renderer.threads(),
        )));
        let total: f32 = self.times.iter().sum();
        let row = |name: String, time: f32, color| {
            InspectorRow::shared([
                (7, InspectorWidget::label(name, color, Align::Left)),
                (8, InspectorWidget::Bar { share: time / total.max(1.0), color: ink::GOLD }),
                (
                    5,
                    InspectorWidget::label(
                        text.fill("inspect.micros", &[("n", &(time.round() as u32))]),
                        color,
                        Align::Right,
                    ),
                ),
            ])
        };
        page.body.push(row(word(text, "total"), total, ink::GOLD));
        let passes = self.shown.passes().iter().zip(&self.times);
        page.body.extend(passes.map(|(pass, time)| row(pass_name(text, pass), *time, ink::TEXT)));
    }
}
