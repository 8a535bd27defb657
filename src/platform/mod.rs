//! The only code that names the window, the sound device or a gamepad.

mod speaker;
