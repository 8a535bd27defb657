//! Software prefetching: asks for memory some time before it is read.
//!
//! Between two frames of a game the CPU sleeps or does other work, so a frame starts with its pictures out of the cache.
//! The hardware fetches ahead by itself only along a few long, straight runs of memory, and pictures are many and small.

const LINE_BYTES: usize = 64;

/// Starts to load every cache line of `values`, and does not wait for any.
#[inline(always)]
pub(crate) fn prefetch<T>(values: &[T]) {
    for index in (0..values.len()).step_by((LINE_BYTES / size_of::<T>()).max(1)) {
        prefetch_index::prefetch_index(values, index);
    }
}

/// The same for one value of up to a line's length, which may lie across two lines.
#[inline(always)]
pub(crate) fn prefetch_value<T>(value: &T) {
    prefetch_index::prefetch_index(std::slice::from_ref(value), 0);
    prefetch_index::prefetch_index(std::slice::from_ref(value), 1);
}
