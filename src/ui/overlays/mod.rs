//! What shows on top of any screen: the error banner and short messages.

mod banner;
mod toast;

pub use banner::Banner;
pub use toast::{show_toast, time_to_read};
