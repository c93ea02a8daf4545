//! Measures the work of a Lua pattern match. Lua's own matcher cannot be interrupted, so it is only handed
//! matches that this dry run finished within the budget.

/// About where Lua gives up on a pattern as too complex.
const MAX_DEPTH: usize = 200;

/// The budget is spent, or the pattern is malformed, which Lua reports at the same point.
struct Stop;

struct DryRun<'a> {
    subject: &'a [u8],
    pattern: &'a [u8],
    captures: Vec<Capture>,
    steps: u64,
    limit: u64,
}

#[derive(Clone, Copy)]
enum Capture {
    Open {
        start: usize,
    },
    Closed {
        start: usize,
        end: usize,
    },
    /// `()`, which no back-reference matches.
    Position,
}

/// The ways in which Lua's string functions use a pattern.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scan {
    /// The first match.
    Find,
    /// Every match, with `^` as an ordinary character.
    Gmatch,
    /// Every match.
    Gsub,
}

/// The steps that a scan from `start` takes. Counting ends past `limit`.
pub fn cost(subject: &[u8], pattern: &[u8], mut start: usize, scan: Scan, limit: u64) -> u64 {
    let anchored = scan != Scan::Gmatch && pattern.first() == Some(&b'^');
    let all = scan != Scan::Find;
    let mut run = DryRun {
        subject,
        pattern,
        captures: Vec::new(),
        steps: 0,
        limit,
    };
    let mut last_end = None;
    while start <= subject.len() {
        run.captures.clear();
        match run.matches(start, usize::from(anchored), 0) {
            Ok(Some(end)) if all && !anchored && last_end != Some(end) => {
                start = end;
                last_end = Some(end);
            }
            Ok(found) if !anchored && (all || found.is_none()) => start += 1,
            _ => break,
        }
    }
    run.steps
}

impl DryRun<'_> {
    fn spend(&mut self, steps: usize) -> Result<(), Stop> {
        self.steps += steps as u64;
        if self.steps > self.limit {
            Err(Stop)
        } else {
            Ok(())
        }
    }

    fn matches(
        &mut self,
        mut at: usize,
        mut item: usize,
        depth: usize,
    ) -> Result<Option<usize>, Stop> {
        if depth > MAX_DEPTH {
            self.steps = u64::MAX;
            return Err(Stop);
        }
        loop {
            self.spend(1)?;
            let (end, length) = match self.pattern[item..] {
                [] => return Ok(Some(at)),
                [b'$'] => return Ok((at == self.subject.len()).then_some(at)),
                [b'(' | b')', ..] => return self.capture(at, item, depth),
                [b'%', b'b', open, close, ..] => (self.balanced(at, open, close)?, 4),
                [b'%', b'f', b'[', ..] => {
                    let set = self.class_at(item + 2)?;
                    (self.is_frontier(&set, at).then_some(at), 2 + set.len())
                }
                [b'%', digit @ b'0'..=b'9', ..] => (self.back_reference(at, digit)?, 2),
                _ => {
                    let class = self.class_at(item)?;
                    match self.pattern.get(class.end) {
                        Some(&repeat @ (b'*' | b'+' | b'-' | b'?')) => {
                            if repeat == b'+' || self.accepts_at(&class, at)? {
                                return self.repeated(at, class, repeat, depth);
                            }
                            (Some(at), class.len() + 1)
                        }
                        _ => (self.accepts_at(&class, at)?.then_some(at + 1), class.len()),
                    }
                }
            };
            let Some(end) = end else { return Ok(None) };
            at = end;
            item += length;
        }
    }

    fn is_frontier(&self, set: &Class, at: usize) -> bool {
        let set = &self.pattern[set.clone()];
        // Lua sees a zero byte beyond either end.
        let byte = |at: usize| self.subject.get(at).copied().unwrap_or(0);
        !accepts(set, byte(at.wrapping_sub(1))) && accepts(set, byte(at))
    }

    fn back_reference(&mut self, at: usize, digit: u8) -> Result<Option<usize>, Stop> {
        let index = digit.checked_sub(b'1').ok_or(Stop)?;
        let text = match *self.captures.get(usize::from(index)).ok_or(Stop)? {
            Capture::Open { .. } => return Err(Stop),
            Capture::Position => return Ok(None),
            Capture::Closed { start, end } => &self.subject[start..end],
        };
        self.spend(text.len() / 16)?;
        Ok(self.subject[at..]
            .starts_with(text)
            .then_some(at + text.len()))
    }

    fn repeated(
        &mut self,
        at: usize,
        class: Class,
        repeat: u8,
        depth: usize,
    ) -> Result<Option<usize>, Stop> {
        let rest = class.end + 1;
        let mut end = at;
        if repeat == b'-' {
            loop {
                let found = self.matches(end, rest, depth + 1)?;
                if found.is_some() || !self.accepts_at(&class, end)? {
                    return Ok(found);
                }
                end += 1;
            }
        }
        while (repeat != b'?' || end == at) && self.accepts_at(&class, end)? {
            end += 1;
        }
        for end in (at + usize::from(repeat == b'+')..=end).rev() {
            let found = self.matches(end, rest, depth + 1)?;
            if found.is_some() {
                return Ok(found);
            }
        }
        Ok(None)
    }

    fn capture(&mut self, at: usize, item: usize, depth: usize) -> Result<Option<usize>, Stop> {
        let before = self.captures.clone();
        let mut rest = item + 1;
        match self.pattern[item..] {
            [b'(', b')', ..] => {
                self.captures.push(Capture::Position);
                rest += 1;
            }
            [b'(', ..] => self.captures.push(Capture::Open { start: at }),
            _ => self.close_capture(at)?,
        }
        let found = self.matches(at, rest, depth + 1)?;
        self.captures = before;
        Ok(found)
    }

    fn close_capture(&mut self, end: usize) -> Result<(), Stop> {
        for capture in self.captures.iter_mut().rev() {
            if let Capture::Open { start } = *capture {
                *capture = Capture::Closed { start, end };
                return Ok(());
            }
        }
        Err(Stop)
    }

    fn balanced(&mut self, at: usize, open: u8, close: u8) -> Result<Option<usize>, Stop> {
        let mut depth = 1;
        if self.subject.get(at) == Some(&open) {
            for end in at + 1..self.subject.len() {
                self.spend(1)?;
                match self.subject[end] {
                    byte if byte == close && depth == 1 => return Ok(Some(end + 1)),
                    byte if byte == close => depth -= 1,
                    byte if byte == open => depth += 1,
                    _ => {}
                }
            }
        }
        Ok(None)
    }

    fn class_at(&mut self, start: usize) -> Result<Class, Stop> {
        let mut end = start + 1;
        match self.pattern[start] {
            b'%' => end += 1,
            b'[' => {
                end += usize::from(self.pattern.get(end) == Some(&b'^'));
                loop {
                    let is_escape = *self.pattern.get(end).ok_or(Stop)? == b'%';
                    end += if is_escape { 2 } else { 1 };
                    if self.pattern.get(end) == Some(&b']') {
                        end += 1;
                        break;
                    }
                }
            }
            _ => {}
        }
        self.spend((end - start) / 4)?;
        if end > self.pattern.len() {
            Err(Stop)
        } else {
            Ok(start..end)
        }
    }

    fn accepts_at(&mut self, class: &Class, at: usize) -> Result<bool, Stop> {
        self.spend(1 + class.len() / 4)?;
        Ok(self
            .subject
            .get(at)
            .is_some_and(|&byte| accepts(&self.pattern[class.clone()], byte)))
    }
}

/// Where a single-character item is in the pattern.
type Class = std::ops::Range<usize>;

fn accepts(class: &[u8], byte: u8) -> bool {
    match *class {
        [b'.'] => true,
        [b'%', name] => is_in_named_class(name, byte),
        [b'[', b'^', ref set @ .., b']'] => !is_in_set(set, byte),
        [b'[', ref set @ .., b']'] => is_in_set(set, byte),
        _ => class == [byte],
    }
}

fn is_in_set(mut set: &[u8], byte: u8) -> bool {
    loop {
        let (found, length) = match *set {
            [] => return false,
            [b'%', name, ..] => (is_in_named_class(name, byte), 2),
            [low, b'-', high, ..] => ((low..=high).contains(&byte), 3),
            [single, ..] => (single == byte, 1),
        };
        if found {
            return true;
        }
        set = &set[length..];
    }
}

fn is_in_named_class(name: u8, byte: u8) -> bool {
    let found = match name.to_ascii_lowercase() {
        b'a' => byte.is_ascii_alphabetic(),
        b'c' => byte.is_ascii_control(),
        b'd' => byte.is_ascii_digit(),
        b'g' => byte.is_ascii_graphic(),
        b'l' => byte.is_ascii_lowercase(),
        b'p' => byte.is_ascii_punctuation(),
        b's' => byte.is_ascii_whitespace() || byte == 0x0b,
        b'u' => byte.is_ascii_uppercase(),
        b'w' => byte.is_ascii_alphanumeric(),
        b'x' => byte.is_ascii_hexdigit(),
        _ => return name == byte,
    };
    found != name.is_ascii_uppercase()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::lua::vm::{self, Vm};

    fn end_by_lua(subject: &str, pattern: &str) -> vm::Result<Option<usize>> {
        Vm::new().enter(|frame| {
            let find = frame.compile(b"return string.find(...)", c"test", None)?;
            let [_, end] = frame.call(find, &[&subject, &pattern])?;
            Ok(end.as_integer().map(|end| end as usize))
        })
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(3000))]

        /// A dry run that took another path than Lua would measure the wrong work.
        #[test]
        fn matches_end_where_luas_own_do(
            subject in "[ab() 1]{0,10}",
            items in prop::collection::vec(
                prop::sample::select(&["a", "b", ".", "%a", "%D", "[a-b]", "[^a]", "[]a]", "*", "+", "-", "?",
                    "(", ")", "()", "%1", "%b()", "%f[%w]", "$", "%", "[", "%("][..]), 0..6),
        ) {
            let pattern = items.concat();
            let mut run = DryRun {
                subject: subject.as_bytes(), pattern: pattern.as_bytes(), captures: vec![], steps: 0, limit: 1 << 20,
            };
            let ours = run.matches(0, 0, 0);
            if let Ok(end) = end_by_lua(&subject, &format!("^{pattern}")) {
                prop_assert_eq!(ours.ok(), Some(end));
            }
        }
    }
}
