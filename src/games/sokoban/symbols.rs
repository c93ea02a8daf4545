//! The characters that mods add to levels. Each is floor that a mod can tell from other floor.

use std::collections::BTreeSet;
use std::fmt;
use std::str::FromStr;

const MAX_SYMBOLS: usize = 64;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Symbols(BTreeSet<char>);

impl Symbols {
    pub const NONE: Self = Self(BTreeSet::new());

    /// Those characters of `rows` that a mod could have declared.
    pub fn within<R: AsRef<str>>(rows: &[R]) -> Self {
        let characters = rows.iter().flat_map(|row| row.as_ref().chars());
        characters.filter(|&c| objection_to(c).is_none()).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn contains(&self, c: char) -> bool {
        self.0.contains(&c)
    }

    pub fn iter(&self) -> impl Iterator<Item = char> {
        self.0.iter().copied()
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.0.is_superset(&other.0)
    }
}

impl FromIterator<char> for Symbols {
    fn from_iter<I: IntoIterator<Item = char>>(symbols: I) -> Self {
        Self(symbols.into_iter().collect())
    }
}

impl fmt::Display for Symbols {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.iter().try_for_each(|symbol| write!(f, "{symbol}"))
    }
}

/// As a manifest gives them. The error reads on from the key's name.
impl FromStr for Symbols {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        for c in text.chars() {
            if let Some(objection) = objection_to(c) {
                let shown = match c {
                    ' ' => "a space".to_owned(),
                    _ if c.is_ascii_graphic() => format!("`{c}`"),
                    _ => format!("U+{:04X}", c as u32),
                };
                return Err(format!("cannot have {shown}, which {objection}"));
            }
        }
        let symbols: Self = text.chars().collect();
        if symbols.0.len() > MAX_SYMBOLS {
            return Err(format!(
                "has more than the limit of {MAX_SYMBOLS} characters"
            ));
        }
        Ok(symbols)
    }
}

/// Why `c` cannot be a mod's symbol. Digits and `pPbB` can, since the game never writes them in a level: a
/// mod that declares one takes away its usual meaning.
fn objection_to(c: char) -> Option<&'static str> {
    Some(match c {
        '#' => "is a wall in level files",
        ' ' | '-' | '_' => "is plain floor in level files",
        '.' => "is a goal in level files",
        '@' => "is the player in level files",
        '+' => "is the player on a goal in level files",
        '$' => "is a box in level files",
        '*' => "is a box on a goal in level files",
        '(' | ')' | '|' => "is part of run-length encoding in level files",
        ';' => "begins a comment in level files",
        '\u{300}'..='\u{36f}' | '\u{fe00}'..='\u{fe0f}' => "only modifies the character before it",
        _ if c.is_control() || plain(c).is_none() => "cannot be seen",
        _ if plain(c) != Some(c) => "level files take for another character",
        _ => return None,
    })
}

/// The symbol that a word processor, a web page or an input method has turned into `c`. `None` for what takes
/// no room. An em dash is no floor, since it often stands for two hyphens.
pub(super) fn plain(c: char) -> Option<char> {
    const FULL_WIDTH_OFFSET: u32 = '＃' as u32 - '#' as u32;
    match c {
        '\u{c}' | '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => None,
        '-' | '_' | '\u{2010}'..='\u{2013}' | '\u{2212}' | '－' | '＿' => Some(' '),
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        _ if c.is_whitespace() && !c.is_control() => Some(' '),
        _ => Some(c),
    }
}
