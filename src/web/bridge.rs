//! The module's imports and exports. Each way, a message is JSON with some bytes beside it: see `web/page/game.js`.
//!
//! So few calls need no generator of bindings, which would be one more tool to install and to keep at the right version.

#![allow(unsafe_code, reason = "the page is another language")]

use std::cell::RefCell;
use std::time::Duration;

use super::{GameMessage, Tab};
use crate::port::Clock;

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    /// The page reads both before it returns, and keeps neither.
    fn post(json: *const u8, json_length: usize, bytes: *const u8, length: usize);
    /// `Date.now()`.
    safe fn date_millis() -> f64;
    /// `performance.now()`.
    safe fn elapsed_millis() -> f64;
}

struct PageClock;

impl Clock for PageClock {
    fn now_micros(&self) -> u64 {
        (date_millis() * 1e3) as u64
    }

    fn monotonic(&self) -> Duration {
        Duration::from_secs_f64(elapsed_millis() / 1e3)
    }

    /// A browser's clock steps by a tenth of a millisecond, or more.
    fn is_coarse(&self) -> bool {
        true
    }
}

thread_local! {
    static TAB: RefCell<Tab> = RefCell::new(open_tab());
    static INBOX: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

fn open_tab() -> Tab {
    std::panic::set_hook(Box::new(|panic| send(GameMessage::Failed { cause: panic.to_string() }, &[])));
    crate::raster::set_clock(|| PageClock.monotonic());
    Tab::new(&PageClock, Box::new(send))
}

fn send(message: GameMessage, bytes: &[u8]) {
    let json = serde_json::to_vec(&message).expect("a message is plain data");
    // SAFETY: both slices outlive the call.
    unsafe { post(json.as_ptr(), json.len(), bytes.as_ptr(), bytes.len()) }
}

/// Gives the page room to write a message: first its bytes, and then its JSON.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    INBOX.with_borrow_mut(|inbox| {
        inbox.resize(length, 0);
        inbox.as_mut_ptr()
    })
}

/// Acts on the message in the inbox, whose JSON begins at `json_start`.
#[unsafe(no_mangle)]
extern "C" fn deliver(json_start: usize) {
    let mut bytes = INBOX.take();
    let json = bytes.split_off(json_start);
    TAB.with_borrow_mut(|tab| tab.receive(&json, bytes));
}

/// After a panic, offers the replay that leads to it.
#[unsafe(no_mangle)]
extern "C" fn rescue() {
    // SAFETY: a panic traps without unwinding, so the borrow that it left behind will never be used again.
    TAB.with(|tab| unsafe { &*tab.as_ptr() }.offer_crash_replay());
}
