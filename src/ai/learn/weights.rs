//! A large table of floats that threads update without locks. A lost update now and then does no harm.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

#[repr(transparent)]
pub struct Weight(AtomicU32);

impl Weight {
    #[inline]
    pub fn get(&self) -> f32 {
        f32::from_bits(self.0.load(Relaxed))
    }

    #[inline]
    pub fn set(&self, value: f32) {
        self.0.store(value.to_bits(), Relaxed);
    }
}

/// A table of zeros that takes memory only where it is written.
pub fn zeroed<const N: usize>() -> Box<[Weight; N]> {
    // SAFETY: a `Weight` is an `AtomicU32`, for which all-zero bytes are a valid value.
    let table = unsafe { Box::<[Weight; N]>::new_zeroed().assume_init() };
    ask_for_huge_pages(&*table);
    table
}

/// Lookups are scattered, so with small pages most of their time goes on translating addresses.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(table: &[Weight]) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = table.as_ptr().cast::<u8>();
    let skipped = start.addr().next_multiple_of(HUGE_PAGE) - start.addr();
    let length = size_of_val(table).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    // SAFETY: the range lies within `table`, and this advice changes no content. A refusal costs only speed.
    unsafe {
        libc::madvise(
            start.wrapping_add(skipped).cast_mut().cast(),
            length,
            libc::MADV_HUGEPAGE,
        )
    };
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages(_table: &[Weight]) {}
