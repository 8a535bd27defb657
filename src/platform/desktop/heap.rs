//! Keeps the process no larger than what it holds.

/// Has glibc hand large blocks back when they are freed. Left alone, it keeps any block up to the size of the largest
/// so far, and the 8 MiB in which a boss's sheet is decoded then leave holes all over the heap.
#[expect(unsafe_code, reason = "the standard library cannot tune its allocator")]
pub(super) fn return_large_blocks() {
    // SAFETY: it takes two numbers, and sets a limit under the allocator's own lock.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10) };
}
