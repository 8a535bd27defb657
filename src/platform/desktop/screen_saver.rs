//! Keeps the screen on while a pad is played, which the desktop does not count as being there.

use std::sync::mpsc::{Sender, channel};
use std::time::{Duration, Instant};

/// The screen may sleep again this long after the last reminder.
pub(super) const AWAKE_FOR: Duration = Duration::from_secs(60);
const REMINDERS_APART: Duration = Duration::from_secs(5);

#[derive(Default)]
pub(super) struct ScreenSaver {
    reminded: Option<Instant>,
    /// To a thread of its own, because a desktop can be slow to answer.
    reminders: Option<Sender<()>>,
}

impl ScreenSaver {
    /// Reminds the desktop of the player, unless that was done just now. Returns whether it did.
    pub fn put_off(&mut self) -> bool {
        if self.reminded.is_some_and(|then| then.elapsed() < REMINDERS_APART) {
            return false;
        }
        self.reminded = Some(Instant::now());
        let reminders = self.reminders.get_or_insert_with(|| {
            let (sender, reminders) = channel();
            // Without the thread the screen may sleep, which is no reason to stop the game.
            _ = std::thread::Builder::new().spawn(move || {
                while reminders.recv().is_ok() {
                    let _inhibition = inhibit();
                    while reminders.recv_timeout(AWAKE_FOR).is_ok() {}
                }
            });
            sender
        });
        _ = reminders.send(());
        true
    }
}

/// The desktop keeps the screen on until this connection closes.
#[cfg(target_os = "linux")]
fn inhibit() -> Option<rustbus::RpcConn> {
    const SERVICE: &str = "org.freedesktop.ScreenSaver";
    let timeout = rustbus::connection::Timeout::Duration(REMINDERS_APART);
    let mut bus = rustbus::RpcConn::session_conn(timeout).ok()?;
    let call = rustbus::MessageBuilder::new().call("Inhibit").with_interface(SERVICE);
    let mut call = call.on("/org/freedesktop/ScreenSaver").at(SERVICE).build();
    call.body.push_param2(super::window::TITLE, "A gamepad is being played").ok()?;
    bus.send_message(&mut call).ok()?.write_all().ok()?;
    Some(bus)
}

/// Windows keeps the screen on until this is dropped.
#[cfg(windows)]
#[expect(unsafe_code)]
fn inhibit() -> impl Sized {
    const CONTINUOUS: u32 = 0x8000_0000;
    const DISPLAY_REQUIRED: u32 = 2;
    #[link(name = "kernel32")]
    unsafe extern "system" {
        safe fn SetThreadExecutionState(flags: u32) -> u32;
    }
    struct Inhibition;
    impl Drop for Inhibition {
        fn drop(&mut self) {
            SetThreadExecutionState(CONTINUOUS);
        }
    }
    SetThreadExecutionState(CONTINUOUS | DISPLAY_REQUIRED);
    Inhibition
}

/// Other systems are not asked.
#[cfg(not(any(target_os = "linux", windows)))]
fn inhibit() -> impl Sized {}
