//! The only code that names the window, the sound device or a gamepad.

mod keyboard;
mod pads;
mod speaker;
mod window;
#[cfg(target_os = "linux")]
mod x11;

use std::time::{Duration, Instant};

use crate::app::Show;
use crate::raster::Renderer;
use pads::Pads;
use speaker::Speaker;
use window::Window;

/// After this long with nothing to draw, input is looked at only `DOZING_PERIOD` apart.
const DOZE_AFTER: Duration = Duration::from_secs(2);
const DOZING_PERIOD: Duration = Duration::from_millis(40);

/// With this much time to spare before the next frame, one more picture is decoded.
const TIME_TO_LOAD: Duration = Duration::from_millis(3);

/// Plays in a window of `size` until the player quits.
pub(crate) fn run(
    app: &mut dyn Show,
    renderer: &mut Renderer,
    size: (u32, u32),
    mute: bool,
) -> anyhow::Result<()> {
    play(app, renderer, Window::open(size)?, mute)
}

fn play(app: &mut dyn Show, renderer: &mut Renderer, mut window: Window, mute: bool) -> anyhow::Result<()> {
    let mut speaker = app.sound().filter(|_| !mute).map(Speaker::open);
    let mut pads = Pads::open();
    let [mut deadline, mut last_frame, mut last_drawn] = [Instant::now(); 3];
    while window.is_open() && !app.has_quit() {
        // Sleep first and poll last, so that the frame shows input that is as fresh as can be.
        window.wait_until(deadline);
        window.events().for_each(|event| app.feed(event));
        pads.poll(window.in_use(), |event| app.feed(event));
        if let Some((speaker, sound)) = speaker.as_mut().zip(app.sound()) {
            speaker.keep_alive(sound);
        }

        let now = Instant::now();
        if let Some(picture) = app.next_picture(now - last_frame, window.viewport().frame, renderer)? {
            window.show(picture, renderer)?;
            last_drawn = now;
        }
        window.set_fullscreen(app.fullscreen())?;
        last_frame = now;
        let period = if now - last_drawn > DOZE_AFTER { DOZING_PERIOD } else { app.frame_period() };
        deadline = (deadline + period).max(now);
        while Instant::now() + TIME_TO_LOAD < deadline && app.load_ahead() {}
    }
    Ok(())
}
