//! Lends a `&mut` to natives, which Lua calls with no way to pass one.

use std::cell::Cell;
use std::ptr::NonNull;

pub struct Loan<T>(Cell<Option<NonNull<T>>>);

/// Puts back what a loan held before, even if the work panics.
struct Restore<'a, T> {
    loan: &'a Loan<T>,
    held: Option<NonNull<T>>,
}

impl<T> Drop for Restore<'_, T> {
    #[inline]
    fn drop(&mut self) {
        self.loan.0.set(self.held);
    }
}

impl<T> Default for Loan<T> {
    fn default() -> Self {
        Self(Cell::new(None))
    }
}

impl<T> Loan<T> {
    /// `value` can be borrowed for as long as `work` runs.
    #[inline]
    pub fn lend<R>(&self, value: &mut T, work: impl FnOnce() -> R) -> R {
        let _restore = Restore {
            loan: self,
            held: self.0.replace(Some(NonNull::from(value))),
        };
        work()
    }

    /// `None` when nothing is lent, or when it is borrowed already.
    #[inline]
    pub fn borrow<R>(&self, work: impl FnOnce(&mut T) -> R) -> Option<R> {
        let restore = Restore {
            loan: self,
            held: self.0.take(),
        };
        // SAFETY: the pointer is there only while `lend` holds the `&mut`, and is taken out while it is used.
        Some(work(unsafe { restore.held?.as_mut() }))
    }
}
