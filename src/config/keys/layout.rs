//! A keyboard's layout, and the presses that are made on it.

use std::sync::LazyLock;

use super::key::{Key, capital};

/// The keys of a US keyboard that type something, row by row.
const US_PLAIN: &str = "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";
const US_SHIFTED: &str = "~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:\"ZXCVBNM<>?";

static US: LazyLock<Layout> = LazyLock::new(|| Layout::from_rows(&[US_PLAIN, US_SHIFTED]));

/// A key that goes down, and what is held with it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Stroke {
    /// What a US keyboard has there, or the name of a key that types nothing.
    pub place: String,
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    pub alt_gr: bool,
}

impl Stroke {
    /// Takes `key`'s name as a place.
    pub fn at(key: &Key) -> Self {
        Self {
            place: key.name.clone(),
            ctrl: key.ctrl,
            shift: key.shift,
            alt: key.alt,
            alt_gr: false,
        }
    }

    pub fn is_plain(&self) -> bool {
        !(self.ctrl || self.shift || self.alt || self.alt_gr)
    }

    /// An index into [`LayoutKey::symbols`].
    fn level(&self) -> usize {
        usize::from(self.shift) + 2 * usize::from(self.alt_gr)
    }

    fn with_name(&self, name: String) -> Key {
        Key {
            name,
            ctrl: self.ctrl,
            shift: self.shift,
            alt: self.alt,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LayoutKey {
    pub place: String,
    /// Alone, with Shift, with AltGr and with both. `None` for a dead key, and for what is not known.
    pub symbols: [Option<char>; 4],
}

impl LayoutKey {
    /// What the key is called. The top row goes by its digits even where they need Shift, as on AZERTY.
    fn label(&self) -> Option<char> {
        let [alone, shifted, ..] = self.symbols;
        let digit = shifted.filter(|it| it.is_ascii_digit() && self.place == it.to_string());
        digit.or(alone).map(capital)
    }
}

/// The keys that type something.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(Vec<LayoutKey>);

impl Layout {
    pub fn new(keys: Vec<LayoutKey>) -> Self {
        Self(keys)
    }

    pub fn us() -> &'static Self {
        &US
    }

    /// `levels` are in the order of [`LayoutKey::symbols`], and each in that of a US keyboard's keys.
    /// A space stands for no symbol.
    pub(super) fn from_rows(levels: &[&str]) -> Self {
        let key = |(index, us): (usize, char)| LayoutKey {
            place: capital(us).into(),
            symbols: std::array::from_fn(|level| {
                let symbol = levels.get(level)?.chars().nth(index)?;
                (symbol != ' ').then_some(symbol)
            }),
        };
        Self(US_PLAIN.chars().enumerate().map(key).collect())
    }

    /// Notes what `stroke` types. No other key is then thought to type that.
    #[cfg(target_os = "emscripten")]
    pub fn learn(&mut self, stroke: &Stroke, symbol: char) {
        if !self.has(&stroke.place) {
            self.0.push(LayoutKey {
                place: stroke.place.clone(),
                symbols: [None; 4],
            });
        }
        for key in &mut self.0 {
            let known = &mut key.symbols[stroke.level()];
            if key.place == stroke.place {
                *known = Some(symbol);
            } else {
                known.take_if(|it| *it == symbol);
            }
        }
    }

    fn key_at(&self, place: &str) -> Option<&LayoutKey> {
        self.0.iter().find(|key| key.place == place)
    }

    /// Whether the key at `place` is one for typing, as dead keys are too.
    pub fn has(&self, place: &str) -> bool {
        self.key_at(place).is_some()
    }

    pub fn knows_shifted_symbols(&self) -> bool {
        self.0.iter().any(|key| key.symbols[1].is_some())
    }

    pub fn typed_by(&self, stroke: &Stroke) -> Option<char> {
        if stroke.ctrl || stroke.alt {
            return None;
        }
        match stroke.place.strip_prefix("Keypad ") {
            Some(symbol) => symbol.parse().ok(),
            None if stroke.place == "Space" => Some(' '),
            None => self.key_at(&stroke.place)?.symbols[stroke.level()],
        }
    }

    pub fn uses_alt_gr_at(&self, place: &str) -> bool {
        let key = self.key_at(place);
        key.is_some_and(|key| key.symbols[2..].iter().any(Option::is_some))
    }

    /// Whether the key at `place` types ASCII when it is pressed alone.
    pub(super) fn is_ascii_at(&self, place: &str) -> bool {
        let alone = self.key_at(place).and_then(|key| key.symbols[0]);
        alone.is_some_and(|symbol| symbol.is_ascii())
    }

    /// The presses that `key` describes, the easiest first. The Shift or AltGr that its symbol needs is added.
    pub fn strokes_for(&self, key: &Key) -> Vec<Stroke> {
        let Some(wanted) = key.symbol() else {
            return vec![Stroke::at(key)];
        };
        let mut strokes = Vec::new();
        for candidate in &self.0 {
            let stroke = |level: usize| Stroke {
                place: candidate.place.clone(),
                shift: key.shift || level % 2 == 1,
                alt_gr: level >= 2,
                ..Stroke::at(key)
            };
            if candidate.label() == Some(wanted) {
                strokes.push(stroke(0));
            }
            // The first level that has it, since a letter's capital is no other symbol.
            let mut symbols = candidate.symbols.iter();
            if let Some(level) = symbols.position(|symbol| symbol.map(capital) == Some(wanted)) {
                strokes.push(stroke(level));
            }
        }
        strokes.dedup();
        strokes.sort_by_key(Stroke::level);
        strokes
    }

    /// How the config would write `stroke`. `None` for a dead key.
    pub fn key_for(&self, stroke: &Stroke) -> Option<Key> {
        let Some(key) = self.key_at(&stroke.place) else {
            return Key::parse(&stroke.with_name(stroke.place.clone()).to_string()).ok();
        };
        if stroke.alt_gr {
            let symbol = capital(key.symbols[stroke.level()]?);
            return Some(Key {
                shift: false,
                ..stroke.with_name(symbol.into())
            });
        }
        Some(stroke.with_name(key.label()?.into()))
    }

    /// How the config would write `stroke` for a move, whose keys go by place.
    pub(super) fn key_for_move(&self, stroke: &Stroke) -> Option<Key> {
        if US.has(&stroke.place) && !stroke.alt_gr {
            return Some(stroke.with_name(stroke.place.clone()));
        }
        self.key_for(stroke)
    }
}
