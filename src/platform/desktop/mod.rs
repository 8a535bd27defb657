//! The window, the sound device and gamepads, and the loop that joins them to the game.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(crate) mod heap;
mod keyboard;
#[cfg(any(target_os = "linux", windows))]
mod layout;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod mouse_finger;
mod native;
mod pads;
mod screen_saver;
pub(crate) mod signals;
mod speaker;
mod window;
#[cfg(windows)]
pub(crate) mod windows;

use std::time::{Duration, Instant};

use crate::port::{Viewport, WindowClient};
use crate::raster::Renderer;
use crate::view::input::InputEvent;
use mouse_finger::MouseFinger;
use pads::Pads;
use screen_saver::ScreenSaver;
use speaker::Speaker;
use window::Window;

/// After this long with nothing to draw, input is looked at only `DOZING_PERIOD` apart.
const DOZE_AFTER: Duration = Duration::from_secs(2);
const DOZING_PERIOD: Duration = Duration::from_millis(40);

/// With this much time to spare before the next frame, one more picture is decoded.
const TIME_TO_LOAD: Duration = Duration::from_millis(3);

/// More threads wake in vain until this many frames running have each taken half their time.
const SLOW_FRAMES: u32 = 30;

pub(crate) struct WindowOptions {
    pub size: (u32, u32),
    pub mute: bool,
    pub touch: bool,
    pub may_add_threads: bool,
}

/// Plays in a window until the player quits, or the window system is gone.
pub(crate) fn run(
    app: &mut dyn WindowClient,
    renderer: Renderer,
    options: WindowOptions,
) -> anyhow::Result<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    {
        heap::return_large_blocks();
        heap::release_unused();
    }
    let mut window = Window::open(options.size)?;
    if options.touch {
        window.viewport_of = Viewport::largest;
    }
    let played = play(app, &mut window, renderer, &options);
    if played.is_err() {
        // Closing a window whose server is gone could end the process before the game is saved.
        std::mem::forget(window);
    }
    played
}

fn play(
    app: &mut dyn WindowClient,
    window: &mut Window,
    mut renderer: Renderer,
    options: &WindowOptions,
) -> anyhow::Result<()> {
    let mut speaker = app.sound().filter(|_| !options.mute).map(Speaker::open);
    let (mut pads, mut screen_saver, mut slow_frames) = (Pads::open(), ScreenSaver::default(), 0);
    let [mut deadline, mut last_frame, mut last_drawn] = [Instant::now(); 3];
    let mut finger = options.touch.then(MouseFinger::default);
    while !app.has_quit() && signals::caught().is_none() {
        if !window.is_open() {
            app.request_quit();
            if app.has_quit() {
                break;
            }
            window.reopen()?;
        }
        // Sleep first and poll last, so that the frame shows input that is as fresh as can be.
        window.wait_until(deadline)?;
        finger
            .iter_mut()
            .flat_map(|finger| finger.announce(window.viewport()))
            .for_each(|event| app.feed(event));
        for event in window.events() {
            if matches!(event, InputEvent::Down(_)) {
                pads.set_aside();
            }
            if let Some(event) = finger.as_mut().map_or(Some(event), |finger| finger.translate(event)) {
                app.feed(event);
            }
        }
        let is_played = pads.poll(window.in_use(), |event| app.feed(event));
        if is_played && screen_saver.put_off() {
            window.keep_awake();
        }
        if let Some((speaker, sound)) = speaker.as_mut().zip(app.sound()) {
            speaker.keep_alive(sound);
        }

        let now = Instant::now();
        if let Some(picture) = app.next_picture(now - last_frame, window.viewport().frame, &mut renderer)? {
            window.show(picture, &mut renderer)?;
            last_drawn = now;
        }
        slow_frames = if now.elapsed() > app.frame_period() / 2 { slow_frames + 1 } else { 0 };
        if slow_frames == SLOW_FRAMES && options.may_add_threads && renderer.threads() == 1 {
            renderer = Renderer::with_caller_in_pool(renderer.simd_level(), 0).unwrap_or(renderer);
        }
        window.set_fullscreen(app.fullscreen())?;
        last_frame = now;
        let period = if now - last_drawn > DOZE_AFTER { DOZING_PERIOD } else { app.frame_period() };
        deadline = (deadline + period).max(now);
        while Instant::now() + TIME_TO_LOAD < deadline && app.prefetch() {
            #[cfg(all(target_os = "linux", target_env = "gnu"))]
            heap::release_unused();
        }
    }
    Ok(())
}
