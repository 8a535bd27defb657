//! Keeps the process no larger than what it holds.

use std::ops::Range;
use std::sync::{LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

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

/// Hands back what loading a place has left unused: the holes where the last place's pictures were, and the pages of
/// the files and of the code.
pub(crate) fn release_unused() {
    trim();
    release_embedded_files();
    release_code();
}

/// Unmaps the pages of the binary that hold the game's own files. Reading every picture's size maps all of them, though
/// a place needs few, and each only until it is decoded.
fn release_embedded_files() {
    static FILES: LazyLock<Range<usize>> = LazyLock::new(embedded::address_range);
    unmap_constant_pages(&FILES);
}

/// Unmaps the pages of code, since most of it has run only to load, or in another place. What is still in use takes
/// about a millisecond to map again, so this is done at most once a second.
fn release_code() {
    static LAST: Mutex<Option<Instant>> = Mutex::new(None);
    let mut last = LAST.lock().unwrap_or_else(PoisonError::into_inner);
    if last.is_none_or(|last| last.elapsed() >= Duration::from_secs(1)) {
        *last = Some(Instant::now());
        unchanged_code().iter().for_each(unmap_constant_pages);
    }
}

/// Where the program's code is mapped from its file. None under a debugger, whose breakpoints are changes to it.
fn unchanged_code() -> Option<Range<usize>> {
    let read = |name| std::fs::read_to_string(format!("/proc/self/{name}")).ok();
    read("status")?.lines().find(|line| *line == "TracerPid:\t0")?;
    let (maps, here) = (read("maps")?, (unchanged_code as *const ()).addr());
    let address = |hex| usize::from_str_radix(hex, 16).ok();
    let from_files = maps.lines().filter(|line| line.contains(" r-xp ") && line.contains(" /"));
    let spans = from_files.filter_map(|line| line.split(' ').next()?.split_once('-'));
    spans.filter_map(|(start, end)| Some(address(start)?..address(end)?)).find(|range| range.contains(&here))
}

#[expect(unsafe_code, reason = "the standard library cannot advise the kernel")]
fn unmap_constant_pages(range: &Range<usize>) {
    /// A multiple of every page size.
    const ALIGNMENT: usize = 64 << 10;
    let start = range.start.next_multiple_of(ALIGNMENT);
    let length = range.end.saturating_sub(start) / ALIGNMENT * ALIGNMENT;
    // SAFETY: both ranges that come here lie in read-only parts of the binary, which nothing has changed: its code, and
    // the stretch between two constant byte strings. Such a page is read from the file again when it is next touched.
    unsafe { libc::madvise(std::ptr::without_provenance_mut(start), length, libc::MADV_DONTNEED) };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_code_is_found_and_runs_on_once_it_is_unmapped() {
        let code = unchanged_code().unwrap();
        assert!(code.contains(&(release_unused as *const ()).addr()));
        unmap_constant_pages(&code);
        assert_eq!(unchanged_code(), Some(code));
    }
}
