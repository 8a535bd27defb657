//! A small graph of how long the last frames took to make.

use std::collections::VecDeque;
use std::time::Duration;

use crate::art::FontFace;
use crate::raster::{Color, Rect};
use crate::view::canvas::{Align, Canvas, ink};

const FRAMES: usize = 120;
const HEIGHT: i32 = 32;
/// A frame that takes longer than this is missed at 60 a second.
const BUDGET_MS: f32 = 1000.0 / 60.0;

#[derive(Default)]
pub(super) struct Graph {
    millis: VecDeque<f32>,
}

impl Graph {
    pub fn add(&mut self, time: Duration) {
        if self.millis.len() == FRAMES {
            self.millis.pop_front();
        }
        self.millis.push_back(time.as_secs_f32() * 1000.0);
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let plot = Rect::new((canvas.width - FRAMES as i32) / 2, 48, FRAMES as i32, HEIGHT);
        let worst = self.millis.iter().copied().fold(0.0, f32::max);
        let mean = self.millis.iter().sum::<f32>() / self.millis.len().max(1) as f32;
        canvas.list.shade(Rect { h: HEIGHT + 12, ..plot }.inset(-3), ink::NIGHT, 200);
        for (x, &time) in (plot.x..).zip(&self.millis) {
            let height = ((time / worst.max(4.0) * HEIGHT as f32) as i32).max(1);
            let color = if time > BUDGET_MS { ink::DANGER } else { Color::hex(0x7fc860) };
            canvas.list.fill(Rect::new(x, plot.bottom() - height, 1, height), color);
        }
        let [mean, worst] = [mean, worst].map(|millis| canvas.text.tenths((millis * 10.0).round() as u32));
        let line = canvas.text.phrase("graph.times", &[("mean", &mean), ("worst", &worst)]);
        canvas.write(&line, (plot.x, plot.bottom() + 4), Align::Left, FontFace::Body, ink::TEXT);
    }
}
