//! The frame debugger: a frozen draw list, run again and again by the real renderer as its settings are changed.

mod overlays;
mod panel;

use std::time::Duration;

use serde::Serialize;

use super::Assets;
use super::session::{Hud, Session};
use crate::art::FontFace;
use crate::raster::{Bitmap, DrawList, NightVision, Rect, Renderer, SimdLevel, Trace, trace};
use crate::view::canvas::Ruler;
use crate::view::input::{Button, Input, Preferences};
use crate::view::widgets::{Layout, Menu, MenuInput, Reply};

const MAX_THREADS: usize = 8;
const LIGHT_STEPS: usize = 6;
/// At this the light's slider changes nothing.
const EVEN_GAIN: u8 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum InspectorTab {
    Steps,
    Pixel,
    Views,
    Tune,
    Speed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum InspectorView {
    Frame,
    Overdraw,
    Bands,
    Warp,
    Light,
    Tiles,
    Walk,
    Chunks,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Dial {
    Twist,
    Greying,
    Brightness,
    Static,
    Gain,
    Ambient,
}

impl Dial {
    const ALL: [Self; 6] =
        [Self::Twist, Self::Greying, Self::Brightness, Self::Static, Self::Gain, Self::Ambient];
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum InspectorItem {
    Tab(InspectorTab),
    Pass,
    Op,
    Scrub,
    Switch(&'static str),
    Column,
    Row,
    View,
    LightStep,
    Dial(Dial),
    Reset,
    Simd,
    Threads,
    Tick,
    Side,
    Close,
}

/// What the inspector asks of the game.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum InspectorRequest {
    Tick,
    Close,
}

pub(super) struct Inspector {
    /// The frame as the game recorded it; then with the dials applied; then cut short.
    frozen: DrawList,
    tuned: DrawList,
    shown: DrawList,
    renderer: Renderer,
    frame: Bitmap,
    /// Each pass's time in microseconds, smoothed so that it can be read.
    times: Vec<f32>,

    /// How many operations are drawn; `None` for all.
    reach: Option<usize>,
    off: Vec<&'static str>,
    /// Those that have been moved.
    dials: [Option<u8>; 6],
    view: InspectorView,
    light_step: usize,
    pixel: (i32, i32),
    hovered: Option<(i32, i32)>,
    history: Option<Trace>,

    tab: InspectorTab,
    is_right: bool,
    /// The face of the panel, and the finger that it is laid out for.
    face: FontFace,
    finger: Option<i32>,
    menu: Menu<InspectorItem>,
}

impl Inspector {
    /// It draws nothing until it has been given a frame to [`Self::freeze`].
    pub fn new(mut renderer: Renderer, (width, height): (i32, i32)) -> Self {
        renderer.set_timing(true);
        Self {
            frozen: DrawList::new(),
            tuned: DrawList::new(),
            shown: DrawList::new(),
            renderer,
            frame: Bitmap::default(),
            times: Vec::new(),
            reach: None,
            off: Vec::new(),
            dials: [None; 6],
            view: InspectorView::Frame,
            light_step: 1,
            pixel: (width * 2 / 5, height / 2 - 20),
            hovered: None,
            history: None,
            tab: InspectorTab::Steps,
            is_right: true,
            face: FontFace::Body,
            finger: None,
            menu: Menu::new(InspectorItem::Pass),
        }
    }

    pub fn size(&self) -> (u32, u32) {
        self.frame.size()
    }

    pub fn freeze(
        &mut self,
        session: &mut Session,
        assets: &mut Assets,
        shown_as: &Preferences,
        size: (u32, u32),
    ) {
        self.frozen.clear();
        self.frame.resize(size.0, size.1);
        session.draw(&mut assets.canvas_to_inspect(&mut self.frozen, shown_as, size), 1.0, Hud::Shown);
        self.choose_pixel(self.pixel);
        self.rerun(assets);
    }

    /// The panel keeps to the smallest text that can be read, or it would hide the frame.
    pub fn follow(&mut self, preferences: &Preferences, assets: &Assets) {
        if self.finger != preferences.finger {
            self.menu.scroll = 0;
        }
        (self.face, self.finger) = (Ruler::new(&assets.art.font, preferences).small_face, preferences.finger);
    }

    fn ruler<'a>(&self, assets: &'a Assets) -> Ruler<'a> {
        Ruler { font: &assets.art.font, face: self.face, small_face: self.face, finger: self.finger }
    }

    /// Turns to the history of a pixel. It is traced when the frame is next frozen.
    pub fn turn_to_pixel(&mut self, pixel: (i32, i32), frame_width: i32) {
        (self.pixel, self.is_right) = (pixel, pixel.0 < frame_width / 2);
        self.open(InspectorTab::Pixel);
    }

    /// The chosen pixel, with its colour as `shot --pixel` gives it.
    pub fn describe(&self) -> serde_json::Value {
        let color = self.history.as_ref().map(|trace| format!("#{:06x}", trace.color.to_u32()));
        serde_json::json!({"pixel": self.pixel, "color": color})
    }

    /// Whether the picture changes even while nothing is touched.
    pub fn is_live(&self) -> bool {
        self.tab == InspectorTab::Speed || self.view == InspectorView::Bands
    }

    pub fn handle_input(
        &mut self,
        menu_inputs: Vec<MenuInput>,
        input: &Input,
        assets: &Assets,
    ) -> Option<InspectorRequest> {
        let (mut request, has_changed) = (
            None,
            menu_inputs
                .iter()
                .any(|menu_input| !matches!(menu_input, MenuInput::Hover(_) | MenuInput::Swipe { .. })),
        );
        for menu_input in menu_inputs {
            let page = self.page(assets);
            let layout = self.layout(&page, assets);
            let is_clear = |(x, y): (i32, i32)| !layout.panel.contains(x, y);
            match menu_input {
                MenuInput::Hover(at) => self.hovered = is_clear(at).then_some(at),
                MenuInput::Click(at) if is_clear(at) => {
                    self.choose_pixel(at);
                    self.open(InspectorTab::Pixel);
                    continue;
                }
                _ => {}
            }
            request = self
                .menu
                .menu_input(menu_input, &layout)
                .and_then(|reply| self.answer(reply, assets))
                .or(request);
        }
        if !input.button_held(Button::Left) {
            self.menu.let_go();
        }
        if has_changed {
            self.rerun(assets);
        } else if self.is_live() {
            self.render(assets);
        }
        request
    }

    /// Puts the frame in `picture`, and records what goes over it.
    pub fn draw(&self, session: &Session, assets: &mut Assets, list: &mut DrawList, picture: &mut Bitmap) {
        picture.pixels_mut().copy_from_slice(self.frame.pixels());
        let (page, Rect { w, h, .. }) = (self.page(assets), picture.bounds());
        let plain = Preferences { finger: self.finger, ..Preferences::default() };
        let layout = self.layout(&page, assets);
        let canvas = &mut assets.canvas(list, &plain, w, h);
        self.draw_view(canvas, session, picture);
        self.draw_marks(canvas);
        layout.draw(canvas, self.menu.focus, false);
    }

    fn layout<'a>(&self, page: &'a panel::InspectorPage, assets: &Assets) -> Layout<'a, InspectorItem> {
        let Rect { w, h, .. } = self.frame.bounds();
        Layout::new(page, self.ruler(assets), (w, h), self.menu.scroll)
    }

    fn open(&mut self, tab: InspectorTab) {
        (self.tab, self.menu) = (tab, Menu::new(InspectorItem::Tab(tab)));
    }

    fn choose_pixel(&mut self, (x, y): (i32, i32)) {
        let Rect { w, h, .. } = self.frame.bounds();
        (self.pixel, self.hovered) = ((x.min(w - 1).max(0), y.min(h - 1).max(0)), None);
    }

    fn answer(&mut self, reply: Reply<InspectorItem>, assets: &Assets) -> Option<InspectorRequest> {
        let (all, (x, y)) = (self.tuned.op_count(), self.pixel);
        let reach_to = |count: usize| (count < all).then_some(count);
        match reply {
            Reply::Back | Reply::Chose(InspectorItem::Close) => return Some(InspectorRequest::Close),
            Reply::Chose(InspectorItem::Tick) => return Some(InspectorRequest::Tick),
            Reply::Chose(InspectorItem::Tab(tab)) => self.open(tab),
            Reply::Chose(InspectorItem::Side) => self.is_right ^= true,
            Reply::Chose(InspectorItem::Reset) => self.dials = [None; 6],
            Reply::Chose(InspectorItem::Switch(pass)) if self.off.contains(&pass) => {
                self.off.retain(|off| *off != pass)
            }
            Reply::Chose(InspectorItem::Switch(pass)) => self.off.push(pass),
            Reply::Turned(InspectorItem::Pass, way) => {
                let mut ends = (0..=self.tuned.passes().len()).map(|count| self.tuned.ops_in_passes(count));
                let reach = self.reach();
                let next =
                    if way > 0 { ends.find(|end| *end > reach) } else { ends.rfind(|end| *end < reach) };
                self.reach = reach_to(next.unwrap_or(if way > 0 { 0 } else { all }));
            }
            Reply::Turned(InspectorItem::Op, way) => {
                self.reach = reach_to(self.reach().saturating_add_signed(way as isize))
            }
            Reply::Set(InspectorItem::Scrub, percent) => {
                self.reach = reach_to((all * usize::from(percent)).div_ceil(100))
            }
            Reply::Turned(InspectorItem::Column, way) => self.choose_pixel((x + way, y)),
            Reply::Turned(InspectorItem::Row, way) => self.choose_pixel((x, y + way)),
            Reply::Turned(InspectorItem::View, way) => self.view = beside(&overlays::VIEWS, self.view, way),
            Reply::Turned(InspectorItem::LightStep, way) => {
                self.light_step = counted_round(self.light_step, way, LIGHT_STEPS)
            }
            Reply::Set(InspectorItem::Dial(dial), percent) => self.dials[dial as usize] = Some(percent),
            Reply::Turned(InspectorItem::Simd, way) => {
                let levels: Vec<_> = SimdLevel::available().collect();
                self.switch_to(
                    beside(&levels, self.renderer.simd_level(), way),
                    self.renderer.threads(),
                    assets,
                );
            }
            Reply::Turned(InspectorItem::Threads, way) => {
                let threads = counted_round(self.renderer.threads(), way, MAX_THREADS);
                self.switch_to(self.renderer.simd_level(), threads, assets);
            }
            _ => {}
        }
        None
    }

    /// If the threads cannot be had, the switch stays where it was.
    fn switch_to(&mut self, level: SimdLevel, threads: usize, assets: &Assets) {
        if let Ok(renderer) = Renderer::with_caller_in_pool(level, threads) {
            self.renderer = renderer;
            self.renderer.set_timing(true);
            // The first frame grows its buffers, and is not timed.
            self.render(assets);
            self.times.clear();
        }
    }

    fn reach(&self) -> usize {
        self.reach.unwrap_or(usize::MAX).min(self.tuned.op_count())
    }

    fn dial(&self, dial: Dial) -> u8 {
        let recorded = amount_of(dial, &mut self.frozen.first_night_vision())
            .map(|amount| (*amount * 100.0).round() as u8);
        self.dials[dial as usize].or(recorded).unwrap_or(if dial == Dial::Gain { EVEN_GAIN } else { 0 })
    }

    fn rerun(&mut self, assets: &Assets) {
        let mut vision = self.frozen.first_night_vision();
        for (dial, percent) in Dial::ALL.into_iter().zip(self.dials) {
            if let Some((amount, percent)) = amount_of(dial, &mut vision).zip(percent) {
                *amount = f32::from(percent) / 100.0;
            }
        }
        let [gain, ambient] = [Dial::Gain, Dial::Ambient].map(|dial| u32::from(self.dial(dial)));
        let passes = self.frozen.passes();
        self.tuned.clone_from(&self.frozen);
        self.tuned.replace_night_vision(vision, passes.iter().rposition(|pass| *pass != "hud").unwrap_or(0));
        self.tuned.adjust_light(100 * gain / u32::from(EVEN_GAIN), ambient);
        self.shown.clone_from(&self.tuned);
        self.shown.truncate(self.reach());
        self.shown.empty_passes(&self.off);
        self.render(assets);
        self.history = trace(&self.shown, &assets.art.atlas, self.size(), self.pixel.0, self.pixel.1);
    }

    fn render(&mut self, assets: &Assets) {
        self.renderer.render(&self.shown, &assets.art.atlas, &mut self.frame);
        let micros = |time: Duration| time.as_secs_f32() * 1e6;
        let fresh = self.renderer.pass_times().iter().map(|pass| micros(pass.time));
        if self.times.len() == fresh.len() {
            self.times.iter_mut().zip(fresh).for_each(|(time, fresh)| *time += (fresh - *time) / 12.0);
        } else {
            self.times = fresh.collect();
        }
    }

    #[cfg(test)]
    pub fn findings(&self) -> (&Bitmap, (i32, i32), Option<&Trace>) {
        (&self.frame, self.pixel, self.history.as_ref())
    }

    /// Whatever of the panel is cut off or too long for its place.
    #[cfg(test)]
    pub fn faults(&self, assets: &Assets) -> Vec<String> {
        let Rect { w, h, .. } = self.frame.bounds();
        self.layout(&self.page(assets), assets).faults(self.ruler(assets), (w, h))
    }

    #[cfg(test)]
    pub fn click_point(&self, item: InspectorItem, assets: &Assets) -> Option<(i32, i32)> {
        self.layout(&self.page(assets), assets).click_point(item)
    }
}

fn amount_of(dial: Dial, vision: &mut NightVision) -> Option<&mut f32> {
    match dial {
        Dial::Twist => Some(&mut vision.twist),
        Dial::Greying => Some(&mut vision.greying),
        Dial::Brightness => Some(&mut vision.brightness),
        Dial::Static => Some(&mut vision.static_amount),
        Dial::Gain | Dial::Ambient => None,
    }
}

/// Steps from 1 up to `most`, and round again.
fn counted_round(count: usize, way: i32, most: usize) -> usize {
    (count as i32 - 1 + way).rem_euclid(most as i32) as usize + 1
}

fn beside<T: Copy + PartialEq>(all: &[T], current: T, way: i32) -> T {
    let index = all.iter().position(|each| *each == current).unwrap_or(0);
    all[counted_round(index + 1, way, all.len()) - 1]
}
