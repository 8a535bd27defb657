//! The minifb window: frames go out, and neutral events come in.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use minifb::{MouseButton, MouseMode, Scale, ScaleMode, WindowOptions};

use super::keyboard::Keyboard;
#[cfg(target_os = "linux")]
use super::x11::X11;
use crate::app::Viewport;
use crate::raster::{Bitmap, Renderer};
use crate::view::input::{Button, Control, Event};

const TITLE: &str = "Duskmaw";
/// minifb loses a click that begins and ends between two updates, so these must be close.
const POLL_PERIOD: Duration = Duration::from_millis(3);
const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

pub(super) struct Window {
    // Dropped first, because it has a child window inside `inner`.
    #[cfg(target_os = "linux")]
    x11: Option<X11>,
    inner: minifb::Window,
    keyboard: Keyboard,
    /// What the window shows. On Windows minifb keeps a pointer to it.
    shown: Bitmap,
    events: Vec<Event>,
    buttons: [bool; 3],
    pointer: Option<(i32, i32)>,
    /// Part of a notch, from a touchpad.
    wheel: f32,
    /// `None` until the first focus, which never comes where there is no window manager.
    focused: Option<bool>,
    fullscreen: bool,
    windowed_size: (u32, u32),
}

impl Window {
    pub fn open(size: (u32, u32)) -> anyhow::Result<Self> {
        Self::open_with(size, WindowOptions { resize: true, ..WindowOptions::default() })
    }

    fn open_with((width, height): (u32, u32), options: WindowOptions) -> anyhow::Result<Self> {
        let options = WindowOptions { scale_mode: ScaleMode::UpperLeft, ..options };
        let mut inner = minifb::Window::new(TITLE, width as usize, height as usize, options).map_err(|error| {
            let cause = match error {
                minifb::Error::WindowCreate(cause) => cause,
                other => other.to_string(),
            };
            anyhow!(
                "cannot open a window ({cause}). Without a display, `duskmaw shot moor --out moor.png` saves a frame."
            )
        })?;
        // minifb's limiter sleeps after polling, which makes input a frame old.
        inner.set_target_fps(0);
        inner.set_cursor_visibility(false);
        let keyboard = Keyboard::default();
        inner.set_input_callback(Box::new(keyboard.clone()));
        // After an update, the X server is sure to know the window.
        inner.update();
        Ok(Self {
            #[cfg(target_os = "linux")]
            x11: X11::attach(&inner),
            inner,
            keyboard,
            shown: Bitmap::default(),
            events: Vec::new(),
            buttons: [false; 3],
            pointer: None,
            wheel: 0.0,
            focused: None,
            fullscreen: false,
            windowed_size: (width, height),
        })
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open()
    }

    /// False while the player is in another window.
    pub fn in_use(&self) -> bool {
        self.focused != Some(false)
    }

    pub fn viewport(&self) -> Viewport {
        let (width, height) = self.inner.get_size();
        Viewport::of((width as u32, height as u32))
    }

    /// Sleeps, and then polls.
    pub fn wait_until(&mut self, deadline: Instant) {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            std::thread::sleep(if self.on_x11() { left } else { left.min(POLL_PERIOD) });
            self.inner.update();
            self.collect_events();
            if Instant::now() >= deadline {
                return;
            }
        }
    }

    /// All that has happened since this was last asked.
    pub fn events(&mut self) -> impl Iterator<Item = Event> {
        self.events.drain(..)
    }

    pub fn show(&mut self, frame: &Bitmap, renderer: &mut Renderer) -> anyhow::Result<()> {
        let viewport = self.viewport();
        #[cfg(target_os = "linux")]
        if self
            .x11
            .as_mut()
            .is_some_and(|x11| x11.show(viewport.window, |pixels| viewport.fit(frame, renderer, pixels)))
        {
            return Ok(());
        }
        self.shown.resize(viewport.window.0, viewport.window.1);
        viewport.fit(frame, renderer, self.shown.pixels_mut());
        self.present()
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) -> anyhow::Result<()> {
        if fullscreen == self.fullscreen {
            return Ok(());
        }
        self.fullscreen = fullscreen;
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            return x11.set_fullscreen(fullscreen);
        }
        // Under Wayland only the compositor can do it, by a key of its own.
        if cfg!(target_os = "linux") {
            return Ok(());
        }
        // minifb can neither change a window nor tell the screen's size, but it can open one that fits.
        let windowed_size = if fullscreen { self.viewport().window } else { self.windowed_size };
        let mut reopened = if fullscreen {
            let options = WindowOptions {
                borderless: true,
                title: false,
                resize: true,
                scale: Scale::FitScreen,
                ..WindowOptions::default()
            };
            let mut window = Self::open_with((640, 360), options)?;
            window.inner.set_position(0, 0);
            window
        } else {
            Self::open(windowed_size)?
        };
        // The old window's keys will never be released, and the new one is blank.
        reopened.events.extend([Event::FocusLost, Event::FocusGained]);
        *self = Self { fullscreen, windowed_size, ..reopened };
        Ok(())
    }

    fn present(&mut self) -> anyhow::Result<()> {
        let (width, height) = (self.shown.width() as usize, self.shown.height() as usize);
        self.inner
            .update_with_buffer(self.shown.pixels(), width, height)
            .context("cannot draw to the window")?;
        // Presenting polls too, and the next update would forget the wheel.
        self.collect_events();
        Ok(())
    }

    fn on_x11(&self) -> bool {
        #[cfg(target_os = "linux")]
        return self.x11.is_some();
        #[cfg(not(target_os = "linux"))]
        false
    }

    fn collect_events(&mut self) {
        // `get_mouse_pos` knows nothing of resizing.
        let place = self.inner.get_unscaled_mouse_pos(MouseMode::Pass);
        let pointer = place.and_then(|place| self.viewport().to_frame(place));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            self.events.push(Event::Pointer(pointer));
        }
        self.keyboard.drain(!self.on_x11(), &mut self.events);
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            x11.poll(&mut self.events);
        }
        for ((theirs, button), was_down) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = self.inner.get_mouse_down(theirs);
            if std::mem::replace(was_down, down) != down {
                self.events.push(Event::change(Control::Button(button), down));
            }
        }
        self.wheel += self.inner.get_scroll_wheel().map_or(0.0, |(_, turn)| turn.clamp(-1.0, 1.0));
        if self.wheel.abs() >= 1.0 {
            self.events.push(Event::Wheel(std::mem::take(&mut self.wheel) as i32));
        }
        match (self.focused, self.inner.is_active()) {
            (Some(true), false) => {
                self.focused = Some(false);
                self.events.push(Event::FocusLost);
            }
            (None | Some(false), true) => {
                self.focused = Some(true);
                self.events.push(Event::FocusGained);
            }
            _ => {}
        }
    }
}
