//! Keeps the process no larger than what it holds.

use std::ops::Range;
use std::sync::LazyLock;

use crate::embedded;
use crate::port::TRIM_HEAP;

/// Has glibc hand large blocks back when they are freed. Left alone, it keeps any block up to the size of the largest
/// so far, and the 8 MiB in which a boss's sheet is decoded then leave holes all over the heap. Small blocks are
/// handed back on leaving a place.
#[expect(unsafe_code, reason = "the standard library cannot tune its allocator")]
pub(crate) fn return_large_blocks() {
    // SAFETY: it takes two numbers, and sets a limit under the allocator's own lock.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10) };
    TRIM_HEAP.get_or_init(|| trim);
}

#[expect(unsafe_code, reason = "the standard library cannot trim its allocator")]
fn trim() {
    // SAFETY: it takes a number, and works under the allocator's own locks.
    unsafe { libc::malloc_trim(0) };
}

/// Hands back what loading a place has left unused: the holes where the last place's pictures were, and the files' pages.
pub(crate) fn release_unused() {
    trim();
    release_embedded_files();
}

/// Unmaps the pages of the binary that hold the game's own files. Reading every picture's size maps all of them, though
/// a place needs few, and each only until it is decoded.
#[expect(unsafe_code, reason = "the standard library cannot advise the kernel")]
fn release_embedded_files() {
    /// A multiple of every page size.
    const ALIGNMENT: usize = 64 << 10;
    static FILES: LazyLock<Range<usize>> = LazyLock::new(embedded::address_range);
    let start = FILES.start.next_multiple_of(ALIGNMENT);
    let length = FILES.end.saturating_sub(start) / ALIGNMENT * ALIGNMENT;
    // SAFETY: the range lies between two constant byte strings, and so within the binary's read-only data, which nothing
    // has changed. Such a page is read from the file again when it is next touched.
    unsafe { libc::madvise(std::ptr::without_provenance_mut(start), length, libc::MADV_DONTNEED) };
}
