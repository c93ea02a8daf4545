//! Asks the X server what its keys type.

use std::ptr::{NonNull, null};

use x11_dl::xlib::{Display, True, XkbStateRec, Xlib};
use xkeysym::Keysym;

/// XKB's `XkbUseCoreKbd`.
const CORE_KEYBOARD: u32 = 0x100;

/// A connection beside SDL's. Xlib keeps its copy of the keymap up to date.
pub struct X11Keys {
    xlib: Box<Xlib>,
    display: NonNull<Display>,
}

/// The layout in use, of the several that a keymap can hold.
pub struct Group<'a> {
    keys: &'a X11Keys,
    number: i32,
}

impl X11Keys {
    pub fn connect() -> Option<Self> {
        let xlib = Box::new(Xlib::open().ok()?);
        // SAFETY: a null name means the display that `DISPLAY` names.
        let display = NonNull::new(unsafe { (xlib.XOpenDisplay)(null()) })?;
        let keys = Self { xlib, display };
        // The first lookup makes Xlib ask for news of the keymap, but the request waits in its buffer, and a
        // change that came before it was sent would never be heard of.
        keys.keysym(0, 0, 0);
        keys.sync();
        Some(keys)
    }

    /// Sends what is waiting, takes in news of a changed keymap, and drops the events that brought it.
    fn sync(&self) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSync)(self.display.as_ptr(), True) };
    }

    pub fn current(&self) -> Group<'_> {
        self.sync();
        let display = self.display.as_ptr();
        // SAFETY: the display is open, and the state is plain numbers.
        let state = unsafe {
            let mut state: XkbStateRec = std::mem::zeroed();
            (self.xlib.XkbGetState)(display, CORE_KEYBOARD, &mut state);
            state
        };
        Group {
            keys: self,
            number: state.group.into(),
        }
    }

    /// 0 where the key has no such group or level.
    fn keysym(&self, code: u8, group: i32, level: usize) -> u32 {
        let display = self.display.as_ptr();
        // SAFETY: the display is open, and Xlib checks the numbers.
        unsafe { (self.xlib.XkbKeycodeToKeysym)(display, code, group, level as i32) as u32 }
    }
}

impl Drop for X11Keys {
    fn drop(&mut self) {
        // SAFETY: the display is open, and is not used again.
        unsafe { (self.xlib.XCloseDisplay)(self.display.as_ptr()) };
    }
}

impl Group<'_> {
    /// Alone, with Shift, with AltGr and with both.
    pub fn symbols(&self, code: u8) -> [Option<char>; 4] {
        // A key that is alike in all layouts can be defined in the first alone.
        let is_defined = self.keys.keysym(code, self.number, 0) != 0;
        let group = if is_defined { self.number } else { 0 };
        std::array::from_fn(|level| {
            let symbol = Keysym::new(self.keys.keysym(code, group, level)).key_char();
            symbol.filter(|symbol| !symbol.is_control())
        })
    }
}
