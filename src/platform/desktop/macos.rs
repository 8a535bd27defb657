//! What minifb gets wrong on macOS, asked of AppKit: the focus, the middle button, and quitting.

#![expect(unsafe_code, reason = "minifb offers no other way to its window")]

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use objc2::rc::Retained;
use objc2::runtime::{AnyObject, NSObject};
use objc2::{ClassType, class, define_class, msg_send};

use super::native::{Native, NativeInput};
use super::window::POLL_PERIOD;
use crate::port::Viewport;
use crate::view::input::{Button, Control, InputEvent};

const TERMINATE_CANCEL: usize = 0;
const MIDDLE_BUTTON: usize = 1 << 2;

static WANTS_TO_QUIT: AtomicBool = AtomicBool::new(false);

define_class!(
    // SAFETY: `NSObject` asks nothing of a subclass.
    #[unsafe(super(NSObject))]
    struct QuitDelegate;

    impl QuitDelegate {
        /// Cmd-Q and the Dock's Quit would end the process on the spot. This makes them a close, which saves first.
        // SAFETY: the signature is that of `NSApplicationDelegate`.
        #[unsafe(method(applicationShouldTerminate:))]
        fn should_terminate(&self, _application: &AnyObject) -> usize {
            WANTS_TO_QUIT.store(true, Ordering::Relaxed);
            TERMINATE_CANCEL
        }
    }
);

struct AppKit {
    window: Retained<AnyObject>,
    is_middle_down: bool,
}

pub(super) fn attach(window: &minifb::Window) -> Option<Box<dyn Native>> {
    // SAFETY: the handle is an `NSWindow`, and minifb has made it on this thread, which is thus the main one. The
    // application does not retain its delegate, so that is never released.
    let window = unsafe {
        let application: Retained<AnyObject> = msg_send![class!(NSApplication), sharedApplication];
        let delegate: Retained<QuitDelegate> = msg_send![QuitDelegate::class(), new];
        let () = msg_send![&*application, setDelegate: &*delegate];
        std::mem::forget(delegate);
        Retained::retain(window.get_window_handle().cast::<AnyObject>())?
    };
    Some(Box::new(AppKit { window, is_middle_down: false }))
}

impl Native for AppKit {
    fn input_coverage(&self) -> NativeInput {
        NativeInput::Nothing
    }

    fn wait(&mut self, time: Duration) {
        std::thread::sleep(time.min(POLL_PERIOD));
    }

    fn poll(&mut self, _: Viewport, events: &mut Vec<InputEvent>) -> anyhow::Result<()> {
        // SAFETY: it takes nothing, and returns an `NSUInteger`.
        let buttons: usize = unsafe { msg_send![class!(NSEvent), pressedMouseButtons] };
        let down = buttons & MIDDLE_BUTTON != 0 && self.has_focus() == Some(true);
        if std::mem::replace(&mut self.is_middle_down, down) != down {
            events.push(InputEvent::change(Control::Button(Button::Middle), down));
        }
        Ok(())
    }

    fn is_closed(&self) -> bool {
        WANTS_TO_QUIT.load(Ordering::Relaxed)
    }

    fn cancel_close(&mut self) -> bool {
        WANTS_TO_QUIT.swap(false, Ordering::Relaxed)
    }

    fn has_focus(&self) -> Option<bool> {
        // SAFETY: it takes nothing, and returns a `BOOL`.
        let is_key: bool = unsafe { msg_send![&*self.window, isKeyWindow] };
        Some(is_key)
    }

    fn set_fullscreen(&mut self, _: bool) -> anyhow::Result<bool> {
        Ok(false)
    }
}
