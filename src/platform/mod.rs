//! The only code that names the window, the sound device or a gamepad.

mod keyboard;
mod pads;
mod speaker;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use crate::app::App;
use crate::raster::Renderer;
use pads::Pads;
use speaker::Speaker;
use window::Window;

/// After this long with nothing to draw, input is looked at only `DOZING_PERIOD` apart.
const DOZE_AFTER: Duration = Duration::from_secs(2);
const DOZING_PERIOD: Duration = Duration::from_millis(40);

/// Plays in a window of `size` until the player quits. The app is closed whatever happens, so nothing is lost.
pub(crate) fn run(
    app: &mut App,
    renderer: &mut Renderer,
    size: (u32, u32),
    mute: bool,
) -> anyhow::Result<()> {
    let result = Window::open(size).and_then(|window| play(app, renderer, window, mute));
    app.close();
    result
}

fn play(app: &mut App, renderer: &mut Renderer, mut window: Window, mute: bool) -> anyhow::Result<()> {
    let mut speaker = (!mute).then(|| Speaker::open(app.sound()));
    let mut pads = Pads::open();
    let [mut deadline, mut last_frame, mut last_drawn] = [Instant::now(); 3];
    while window.is_open() && !app.has_quit() {
        // Sleep first and poll last, so that the frame shows input that is as fresh as can be.
        window.wait_until(deadline);
        window.events().for_each(|event| app.feed(event));
        pads.poll(window.in_use(), |event| app.feed(event));
        if let Some(speaker) = &mut speaker {
            speaker.keep_alive(app.sound());
        }

        let now = Instant::now();
        if app.frame(now - last_frame, window.viewport().frame, renderer)? {
            window.show(app.picture(), renderer)?;
            last_drawn = now;
        }
        window.set_fullscreen(app.fullscreen())?;
        last_frame = now;
        let period = if now - last_drawn > DOZE_AFTER { DOZING_PERIOD } else { app.frame_period() };
        deadline = (deadline + period).max(now);
    }
    Ok(())
}
