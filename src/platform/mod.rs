//! The only code that names a device, the file system or the system's clock.

#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "elsewhere it is only checked and tested"))]
pub(crate) mod browser;
#[cfg(feature = "desktop")]
pub(crate) mod desktop;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod system;
mod zipped_mod;
