//! The keyboard's layout, and SDL's key events as strokes on it.

use sdl2::VideoSubsystem;
use sdl2::keyboard::{Keycode, Mod, Scancode};

#[cfg(unix)]
use super::x11_keys::X11Keys;
use crate::config::keys::{Layout, LayoutKey, NAMED_KEYS, Stroke};

/// The keys that type something, in runs whose X11 key codes count up from the number.
#[rustfmt::skip]
const TYPING_KEYS: [(u8, &[Scancode]); 7] = {
    use Scancode::*;
    [
        (10, &[Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, Minus, Equals]),
        (24, &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket]),
        (38, &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Grave]),
        (51, &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash]),
        // These are on European, Brazilian and Japanese keyboards.
        (94, &[NonUsBackslash]),
        (97, &[International1]),
        (132, &[International3]),
    ]
};

/// Command on macOS, which has the part there that Ctrl has elsewhere.
const SUPER: Mod = Mod::LGUIMOD.union(Mod::RGUIMOD);

pub struct Keyboard {
    /// SDL tells only what a key types alone. X11 also tells what it types with Shift and AltGr.
    #[cfg(unix)]
    x11: Option<X11Keys>,
}

impl Keyboard {
    #[cfg_attr(not(unix), expect(unused_variables))]
    pub fn new(video: &VideoSubsystem) -> Self {
        Self {
            #[cfg(unix)]
            x11: (video.current_video_driver() == "x11")
                .then(X11Keys::connect)
                .flatten(),
        }
    }

    /// As it is at this moment.
    pub fn layout(&self) -> Layout {
        #[cfg(unix)]
        if let Some(x11) = &self.x11 {
            let group = x11.current();
            return layout_from(|_, code| group.symbols(code));
        }
        layout_from(|scancode, _| [symbol_from_sdl(scancode), None, None, None])
    }
}

/// `symbols_of` is given a key as SDL and as X11 know it.
fn layout_from(symbols_of: impl Fn(Scancode, u8) -> [Option<char>; 4]) -> Layout {
    let mut keys = Vec::new();
    for (first_code, run) in TYPING_KEYS {
        for (code, &scancode) in (first_code..).zip(run) {
            keys.push(LayoutKey {
                place: place_of(scancode),
                symbols: symbols_of(scancode, code),
            });
        }
    }
    Layout::new(keys)
}

fn symbol_from_sdl(scancode: Scancode) -> Option<char> {
    let code = Keycode::from_scancode(scancode)?.into_i32();
    char::from_u32(code as u32).filter(|symbol| !symbol.is_control())
}

fn place_of(scancode: Scancode) -> String {
    match scancode.name() {
        "" => format!("{scancode:?}"),
        name => name.to_owned(),
    }
}

/// `None` for a chord with Super, which belongs to the desktop.
pub fn stroke_of(
    scancode: Scancode,
    keycode: Option<Keycode>,
    held: Mod,
    layout: &Layout,
) -> Option<Stroke> {
    if held.intersects(SUPER) && !cfg!(target_os = "macos") {
        return None;
    }
    // A key can be made another, as Caps Lock is made Escape or Backspace.
    let is_this = |name: &&str| keycode.is_some() && Keycode::from_name(name) == keycode;
    let named = NAMED_KEYS.split(',').find(is_this);
    let place = named.map_or_else(|| place_of(scancode), str::to_owned);

    // SDL calls AltGr the right Alt.
    let is_right_alt = held.intersects(Mod::RALTMOD | Mod::MODEMOD);
    let alt_gr = is_right_alt && layout.uses_alt_gr_at(&place);
    Some(Stroke {
        place,
        ctrl: held.intersects(Mod::LCTRLMOD | Mod::RCTRLMOD | SUPER),
        shift: held.intersects(Mod::LSHIFTMOD | Mod::RSHIFTMOD),
        alt: held.intersects(Mod::LALTMOD) || (is_right_alt && !alt_gr),
        alt_gr,
    })
}
