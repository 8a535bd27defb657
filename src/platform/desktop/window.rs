//! The minifb window: frames go out, and neutral events come in.

use std::time::{Duration, Instant};

use anyhow::{Context, anyhow};
use minifb::{MouseButton, MouseMode, Scale, ScaleMode, UseGPU, WindowOptions};

use super::keyboard::Keyboard;
use super::native::{Native, NativeInput};
use crate::port::Viewport;
use crate::raster::{Bitmap, Renderer};
use crate::view::input::{Button, Control, InputEvent};

pub(super) const TITLE: &str = "Duskmaw";
/// minifb loses a click that begins and ends between two updates, so these must be close.
pub(super) const POLL_PERIOD: Duration = Duration::from_millis(3);
const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Right, Button::Right),
    (MouseButton::Middle, Button::Middle),
];

pub(super) struct Window {
    // Dropped first, because it uses `inner`'s window and connection.
    native: Option<Box<dyn Native>>,
    inner: minifb::Window,
    keyboard: Keyboard,
    /// What the window shows. On Windows minifb keeps a pointer to it.
    shown: Bitmap,
    events: Vec<InputEvent>,
    buttons: [bool; 3],
    pointer: Option<(i32, i32)>,
    /// Part of a notch, from a touchpad.
    wheel: f32,
    /// `None` until the first focus, which never comes where there is no window manager.
    focused: Option<bool>,
    fullscreen: bool,
    windowed_size: (u32, u32),
    /// As last polled.
    size: (u32, u32),
    pub viewport_of: fn((u32, u32)) -> Viewport,
}

impl Window {
    pub fn open(size: (u32, u32)) -> anyhow::Result<Self> {
        Self::open_with(size, WindowOptions { resize: true, ..WindowOptions::default() })
    }

    fn open_with((width, height): (u32, u32), options: WindowOptions) -> anyhow::Result<Self> {
        let options =
            WindowOptions { scale_mode: ScaleMode::UpperLeft, use_gpu: UseGPU::Disabled, ..options };
        let create = |options| minifb::Window::new(TITLE, width as usize, height as usize, options);
        #[cfg(target_os = "linux")]
        let opened = super::linux::open(create, options);
        #[cfg(not(target_os = "linux"))]
        let opened = create(options);
        let mut inner = opened.map_err(|error| {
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
        // On Windows this would hide the pointer over the title bar too.
        #[cfg(not(windows))]
        inner.set_cursor_visibility(false);
        let keyboard = Keyboard::default();
        inner.set_input_callback(Box::new(keyboard.clone()));
        // After an update, the X server is sure to know the window.
        inner.update();
        Ok(Self {
            #[cfg(target_os = "linux")]
            native: super::linux::attach(&inner),
            #[cfg(windows)]
            native: super::windows::attach(&inner, (width, height)),
            #[cfg(target_os = "macos")]
            native: super::macos::attach(&inner),
            #[cfg(not(any(target_os = "linux", windows, target_os = "macos")))]
            native: None,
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
            size: (width, height),
            viewport_of: Viewport::of,
        })
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open() && !self.native.as_ref().is_some_and(|native| native.is_closed())
    }

    /// Takes back a close. minifb cannot, so that may take a new window of the same size.
    pub fn reopen(&mut self) -> anyhow::Result<()> {
        if self.native.as_mut().is_some_and(|native| native.cancel_close()) && self.inner.is_open() {
            return Ok(());
        }
        let size = if self.fullscreen { self.windowed_size } else { self.size };
        self.replace_with(Self::open(size)?);
        Ok(())
    }

    fn replace_with(&mut self, window: Self) {
        *self = Self { viewport_of: self.viewport_of, ..window };
        self.events.push(InputEvent::Reopened);
    }

    /// False while the player is in another window.
    pub fn in_use(&self) -> bool {
        self.focused != Some(false)
    }

    pub fn viewport(&self) -> Viewport {
        (self.viewport_of)(self.size)
    }

    /// Sleeps, and then polls.
    pub fn wait_until(&mut self, deadline: Instant) -> anyhow::Result<()> {
        loop {
            let left = deadline.saturating_duration_since(Instant::now());
            match &mut self.native {
                Some(native) => native.wait(left),
                None => std::thread::sleep(left.min(POLL_PERIOD)),
            }
            // minifb comes second, so that the text it hears is never behind the Enter that ends it.
            self.poll_natively()?;
            self.inner.update();
            self.collect_events();
            if Instant::now() >= deadline {
                return Ok(());
            }
        }
    }

    /// All that has happened since this was last asked.
    pub fn events(&mut self) -> impl Iterator<Item = InputEvent> {
        self.events.drain(..)
    }

    pub fn show(&mut self, frame: &Bitmap, renderer: &mut Renderer) -> anyhow::Result<()> {
        let viewport = self.viewport();
        let mut draw = |pixels: &mut [u32]| viewport.fit(frame, renderer, pixels);
        if let Some(native) = &mut self.native
            && (viewport.scale.is_some_and(|scale| native.show_enlarged(frame, scale, viewport.window))
                || native.show(viewport.window, &mut draw))
        {
            return Ok(());
        }
        self.shown.resize(viewport.window.0, viewport.window.1);
        draw(self.shown.pixels_mut());
        if let Some(native) = &mut self.native {
            if native.show_enlarged(&self.shown, 1, viewport.window) {
                return Ok(());
            }
            native.encode(self.shown.pixels_mut());
        }
        self.present()
    }

    pub fn set_fullscreen(&mut self, fullscreen: bool) -> anyhow::Result<()> {
        if fullscreen == self.fullscreen {
            return Ok(());
        }
        let windowed_size = if fullscreen { self.size } else { self.windowed_size };
        let is_done = self.native.as_mut().map_or(Ok(false), |native| native.set_fullscreen(fullscreen))?;
        if !is_done {
            self.replace_with(if fullscreen { Self::open_borderless()? } else { Self::open(windowed_size)? });
        }
        (self.fullscreen, self.windowed_size) = (fullscreen, windowed_size);
        Ok(())
    }

    /// minifb can neither change a window nor tell the screen's size, but it can open one that fits.
    fn open_borderless() -> anyhow::Result<Self> {
        let options = WindowOptions {
            borderless: true,
            title: false,
            resize: true,
            scale: Scale::FitScreen,
            ..WindowOptions::default()
        };
        let mut window = Self::open_with((640, 360), options)?;
        window.inner.set_position(0, 0);
        Ok(window)
    }

    pub fn keep_awake(&mut self) {
        self.native.iter_mut().for_each(|native| native.keep_awake());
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

    fn input_coverage(&self) -> NativeInput {
        self.native.as_ref().map_or(NativeInput::Nothing, |native| native.input_coverage())
    }

    fn poll_natively(&mut self) -> anyhow::Result<()> {
        let (viewport, heard) = (self.viewport(), self.events.len());
        self.native.as_mut().map_or(Ok(()), |native| native.poll(viewport, &mut self.events))?;
        for event in &self.events[heard..] {
            if matches!(event, InputEvent::FocusGained | InputEvent::FocusLost) {
                self.focused = Some(*event == InputEvent::FocusGained);
            }
        }
        Ok(())
    }

    /// Adds what minifb has seen and is not heard natively.
    fn collect_events(&mut self) {
        let (width, height) = self.inner.get_size();
        let size =
            self.native.as_ref().and_then(|native| native.size()).unwrap_or((width as u32, height as u32));
        if std::mem::replace(&mut self.size, size) != size {
            self.events.push(InputEvent::Exposed);
        }
        self.keyboard.drain(self.input_coverage(), &mut self.events);
        if self.input_coverage() == NativeInput::Everything {
            return;
        }
        // `get_mouse_pos` knows nothing of resizing.
        let place = self.inner.get_unscaled_mouse_pos(MouseMode::Pass);
        let pointer = place.and_then(|place| self.viewport().to_frame(place));
        if std::mem::replace(&mut self.pointer, pointer) != pointer {
            self.events.push(InputEvent::Pointer(pointer));
        }
        for ((theirs, button), was_down) in BUTTONS.into_iter().zip(&mut self.buttons) {
            let down = self.inner.get_mouse_down(theirs);
            if std::mem::replace(was_down, down) != down {
                self.events.push(InputEvent::change(Control::Button(button), down));
            }
        }
        self.wheel += self.inner.get_scroll_wheel().map_or(0.0, |(_, turn)| turn.clamp(-1.0, 1.0));
        if self.wheel.abs() >= 1.0 {
            self.events.push(InputEvent::Wheel(std::mem::take(&mut self.wheel) as i32));
        }
        let has_focus = self.native.as_ref().and_then(|native| native.has_focus());
        match (self.focused, has_focus.unwrap_or_else(|| self.inner.is_active())) {
            (Some(true), false) => {
                self.focused = Some(false);
                self.events.push(InputEvent::FocusLost);
            }
            (None | Some(false), true) => {
                self.focused = Some(true);
                self.events.push(InputEvent::FocusGained);
            }
            _ => {}
        }
    }
}
