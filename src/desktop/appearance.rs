//! Whether the desktop is light or dark. It is asked only for a config that follows it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::channel;
use std::time::Duration;

use dark_light::Mode;

use crate::platform::job::Waker;
use crate::platform::threads;
use crate::ui::context::Context;

/// A desktop that is slower to answer must not hold up the window.
const LONGEST_WAIT: Duration = Duration::from_millis(150);

#[derive(Default)]
pub struct Appearance {
    /// `None` until the desktop has been asked.
    is_dark: Option<Arc<AtomicBool>>,
}

impl Appearance {
    pub fn follow(&mut self, cx: &mut Context) {
        if cx.config().theme.follows_desktop() {
            let is_dark = self
                .is_dark
                .get_or_insert_with(|| listen(cx.waker().clone()));
            cx.follow_desktop(is_dark.load(Ordering::Relaxed));
        }
    }
}

/// A desktop that does not say counts as light.
fn listen(wake: Waker) -> Arc<AtomicBool> {
    let is_dark = Arc::new(AtomicBool::new(false));
    let shared = is_dark.clone();
    let (answered, first_answer) = channel::<()>();
    threads::spawn(move || {
        let note = |mode: Mode| {
            shared.store(mode == Mode::Dark, Ordering::Relaxed);
            wake();
        };
        note(dark_light::detect().unwrap_or(Mode::Unspecified));
        drop(answered);
        if let Ok(changes) = dark_light::subscribe() {
            for mode in changes.iter() {
                note(mode);
            }
        }
    });
    // It ends when the sender is dropped, or the time is up.
    let _ = first_answer.recv_timeout(LONGEST_WAIT);
    is_dark
}
