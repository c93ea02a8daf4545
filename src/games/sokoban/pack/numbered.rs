//! Titles that give a level's number.

const WORDS: [&str; 7] = ["level", "puzzle", "screen", "stage", "maze", "no.", "nr."];
const QUOTES: [(char, char); 4] = [('\'', '\''), ('"', '"'), ('‘', '’'), ('“', '”')];

/// A title such as `12`, `#12`, `Level 12: Attic` or `12 'Attic'`.
#[derive(Debug, PartialEq)]
pub struct Numbered<'a> {
    pub number: usize,
    /// What follows the number. It may be empty.
    pub name: &'a str,
    /// False where the number may just begin a sentence or an item of a list.
    pub is_certain: bool,
}

impl<'a> Numbered<'a> {
    /// What `title` says besides the level's `number`. It may be nothing.
    pub fn name_in(title: &'a str, number: usize) -> &'a str {
        let is_label = |it: &Self| it.is_certain && !it.name.is_empty();
        let is_own = |it: &Self| it.number == number && (it.is_certain || title.contains(". "));
        Self::parse(title)
            .filter(|it| is_own(it) || is_label(it))
            .map_or(title, |it| it.name)
    }

    pub fn parse(title: &'a str) -> Option<Self> {
        let is_mark = |c: char| c.is_whitespace() || "#*=-[]".contains(c);
        let title = title.trim_matches(is_mark);
        let after_word = WORDS.into_iter().find_map(|word| {
            let (start, rest) = title.split_at_checked(word.len())?;
            start.eq_ignore_ascii_case(word).then_some(rest)
        });
        let from_number = after_word.unwrap_or(title).trim_start_matches(is_mark);
        let after_number = from_number.trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &from_number[..from_number.len() - after_number.len()];
        let is_separator = |c: char| c.is_whitespace() || ".:)-–".contains(c);
        let name = after_number.trim_start_matches(is_separator);
        // As in `3rd`, `2x2` and `1-4`.
        if name.len() == after_number.len() && !name.is_empty()
            || name.starts_with(|c: char| c.is_ascii_digit())
        {
            return None;
        }
        let quoted = in_quotes(name);
        Some(Self {
            number: digits.parse().ok()?,
            name: quoted.unwrap_or(name),
            is_certain: after_word.is_some() || name.is_empty() || quoted.is_some(),
        })
    }
}

/// What is between the quotation marks, if `text` is in any.
pub fn in_quotes(text: &str) -> Option<&str> {
    QUOTES
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close))
}

#[cfg(test)]
mod tests {
    use super::Numbered;

    #[test]
    fn a_name_does_not_repeat_its_levels_number() {
        for title in [
            "12 'Attic'",
            "Level 12: Attic",
            "12. Attic",
            "#12 “Attic”",
            "7 'Attic'",
        ] {
            assert_eq!(Numbered::name_in(title, 12), "Attic", "{title}");
        }
        for title in ["12", "012", "Level 12", "## Puzzle 12 ##"] {
            assert_eq!(Numbered::name_in(title, 12), "", "{title}");
        }
        for title in ["12 boxes", "12th floor", "12-1", "Level 7", "Attic"] {
            assert_eq!(Numbered::name_in(title, 12), title);
        }
    }
}
