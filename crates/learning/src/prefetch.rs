//! A large batch does not fit in the processor's own cache, and waiting for memory would take much
//! of a step. So a member's memory is asked for while those before it are stepped.

const CACHE_LINE: usize = 64;

/// A long list is read in order, which the processor foresees by itself.
const MOST_BYTES: usize = 4096;

/// Each stage asks for what the memory of the one before points at.
#[derive(Clone, Copy)]
pub enum Stage {
    First,
    Second,
}

#[inline]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    let length = size_of_val(value).min(MOST_BYTES) + start.addr() % CACHE_LINE;
    for line in 0..length.div_ceil(CACHE_LINE) {
        branches::prefetch_read_data::<_, 0>(start.wrapping_add(line * CACHE_LINE));
    }
}
