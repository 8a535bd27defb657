//! Undoes Brotli for the page, as a small WebAssembly module of its own.
//!
//! Brotli makes the first download a quarter smaller than gzip does. A browser undoes it only for a host that sends the
//! right header, and the game asks nothing of its host.

use std::cell::RefCell;

thread_local! {
    static PACKED: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Gives the page room to write the packed bytes.
#[unsafe(no_mangle)]
extern "C" fn inbox(length: usize) -> *mut u8 {
    PACKED.with_borrow_mut(|packed| {
        packed.resize(length, 0);
        packed.as_mut_ptr()
    })
}

/// Gives null unless they come to `length` bytes. The page drops the whole module afterwards.
#[unsafe(no_mangle)]
extern "C" fn unpack(length: usize) -> *const u8 {
    let mut bytes = Vec::with_capacity(length);
    match brotli_decompressor::BrotliDecompress(&mut &PACKED.take()[..], &mut bytes) {
        Ok(()) if bytes.len() == length => bytes.leak().as_ptr(),
        _ => std::ptr::null(),
    }
}
