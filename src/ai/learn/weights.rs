//! A large table of floats that threads update without locks. A lost update now and then does no harm.

use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::Relaxed;

/// As bytes, each group of weights is its number, a mask of those that are not zero, and then those.
const GROUP: usize = 64;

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

/// Most weights are never touched, so only the others are written.
pub fn write(weights: &[Weight], bytes: &mut Vec<u8>) {
    for (index, group) in (0_u32..).zip(weights.chunks(GROUP)) {
        let mask = group
            .iter()
            .rev()
            .fold(0, |mask, weight| mask << 1 | u64::from(weight.get() != 0.0));
        if mask != 0 {
            bytes.extend(index.to_le_bytes());
            bytes.extend(mask.to_le_bytes());
            let touched = group
                .iter()
                .map(Weight::get)
                .filter(|&weight| weight != 0.0);
            bytes.extend(touched.flat_map(f32::to_le_bytes));
        }
    }
}

/// Fills a table of zeros. `None` unless all of `bytes` fit it, and it may then be half filled.
pub fn read(weights: &[Weight], mut bytes: &[u8]) -> Option<()> {
    while !bytes.is_empty() {
        let index = u32::from_le_bytes(take(&mut bytes)?);
        let group = weights.chunks(GROUP).nth(index as usize)?;
        let mut mask = u64::from_le_bytes(take(&mut bytes)?);
        while mask != 0 {
            // Even sums of such weights are finite, which the search relies on.
            let weight =
                Some(f32::from_le_bytes(take(&mut bytes)?)).filter(|it| it.abs() < 1e30)?;
            group[mask.trailing_zeros() as usize].set(weight);
            mask &= mask - 1;
        }
    }
    Some(())
}

pub fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}
