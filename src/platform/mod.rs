//! The port for desktops: the only code that names a device, the file system or the system's clock.

#[cfg(feature = "desktop")]
pub(crate) mod desktop;
pub(crate) mod system;
