//! The forms that a message's text can take, so that it can be known when a mod or the engine says it.

use std::collections::HashMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::unicode::unescape_unicode_to_string;

use super::file::MessageFile;

/// Each choice within a message multiplies its forms.
const MOST_FORMS: usize = 32;
/// Of other messages and terms, in one message.
const MOST_MENTIONS: usize = 16;

/// One form of a message: `opening`, then each variable with the text after it.
#[derive(Clone, Debug, Default)]
pub struct Wording {
    opening: String,
    gaps: Vec<Gap>,
    /// What the variables are known to be, since this form was chosen.
    implied: Vec<Argument>,
    /// The variables by whose number it was chosen.
    counts: Vec<String>,
}

#[derive(Clone, Debug)]
struct Gap {
    variable: String,
    followed_by: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Argument {
    pub name: String,
    pub value: String,
}

pub struct Original {
    pub id: String,
    pub wordings: Vec<Wording>,
}

impl Original {
    pub fn all_in(file: &MessageFile) -> Vec<Self> {
        let patterns: Patterns = file.resource.entries().filter_map(pattern_of).collect();
        let read = |entry| {
            let (id, pattern) = pattern_of(entry).filter(|_| matches!(entry, Entry::Message(_)))?;
            let mut reader = Reader {
                patterns: &patterns,
                mentions: 0,
            };
            Some(Self {
                id: id.to_owned(),
                wordings: reader.pattern(pattern, vec![Wording::default()]),
            })
        };
        file.resource.entries().filter_map(read).collect()
    }

    pub fn variables(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for wording in &self.wordings {
            names.extend(wording.gaps.iter().map(|gap| gap.variable.as_str()));
            names.extend(wording.implied.iter().map(|it| it.name.as_str()));
        }
        names.sort_unstable();
        names.dedup();
        names
    }
}

impl Wording {
    /// All of it, if it has no variable.
    pub fn plain(&self) -> Option<&str> {
        self.gaps.is_empty().then_some(&self.opening)
    }

    /// The text before, between and after its variables.
    pub fn fixed_parts(&self) -> impl Iterator<Item = &str> {
        let later = self.gaps.iter().map(|gap| gap.followed_by.as_str());
        [self.opening.as_str()].into_iter().chain(later)
    }

    /// What its variables are in `text`, if that is this wording.
    pub fn read(&self, text: &str) -> Option<Vec<Argument>> {
        let mut arguments = self.implied.clone();
        let mut before = self.opening.as_str();
        let mut rest = text.strip_prefix(before)?;
        for (index, gap) in self.gaps.iter().enumerate() {
            let after = gap.followed_by.as_str();
            let end = if index + 1 == self.gaps.len() {
                rest.strip_suffix(after)?.len()
            } else {
                rest.find(after)?
            };
            let value = &rest[..end];
            // Or else `R{ $round }` would be any word that starts with an R.
            let is_in_word = before.ends_with(|c: char| c.is_ascii_alphabetic())
                || after.starts_with(|c: char| c.is_ascii_alphabetic());
            let must_be_number = is_in_word || self.counts.contains(&gap.variable);
            if value.is_empty() || (must_be_number && whole_number(value).is_none()) {
                return None;
            }
            arguments.retain(|it| it.name != gap.variable);
            arguments.push(Argument {
                name: gap.variable.clone(),
                value: value.to_owned(),
            });
            rest = &rest[end + after.len()..];
            before = after;
        }
        rest.is_empty().then_some(arguments)
    }

    fn add_text(&mut self, text: &str) {
        match self.gaps.last_mut() {
            Some(gap) => gap.followed_by += text,
            None => self.opening += text,
        }
    }

    fn imply(&mut self, variable: &str, key: &VariantKey<&str>) {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) =
            *key;
        let value = match key {
            "zero" => "0",
            "one" => "1",
            "two" => "2",
            "few" => "3",
            "many" => "11",
            key => key,
        };
        if whole_number(value).is_some() {
            self.counts.push(variable.to_owned());
        }
        self.implied.push(Argument {
            name: variable.to_owned(),
            value: value.to_owned(),
        });
    }
}

/// `12` or `1,200`, but not `007`, which would not be written the same again.
pub fn whole_number(text: &str) -> Option<i64> {
    let digits = text.replace(',', "");
    let number: i64 = digits.parse().ok()?;
    let is_well_grouped = text.split(',').skip(1).all(|group| group.len() == 3);
    (number.to_string() == digits && is_well_grouped).then_some(number)
}

/// Of messages and terms, by id.
type Patterns<'a> = HashMap<&'a str, &'a Pattern<&'a str>>;

fn pattern_of<'a>(entry: &'a Entry<&'a str>) -> Option<(&'a str, &'a Pattern<&'a str>)> {
    match entry {
        Entry::Message(message) => Some((message.id.name, message.value.as_ref()?)),
        Entry::Term(term) => Some((term.id.name, &term.value)),
        _ => None,
    }
}

/// Each method adds a piece of a message to the forms that it has so far.
struct Reader<'a> {
    patterns: &'a Patterns<'a>,
    mentions: usize,
}

impl Reader<'_> {
    fn pattern(&mut self, pattern: &Pattern<&str>, mut forms: Vec<Wording>) -> Vec<Wording> {
        for element in &pattern.elements {
            forms = match element {
                PatternElement::TextElement { value } => with_text(forms, value),
                PatternElement::Placeable { expression } => self.expression(expression, forms),
            };
        }
        forms
    }

    fn expression(&mut self, expression: &Expression<&str>, forms: Vec<Wording>) -> Vec<Wording> {
        let (selector, variants) = match expression {
            Expression::Inline(inline) => return self.inline(inline, forms),
            Expression::Select { selector, variants } => (selector, variants),
        };
        let mut all = Vec::new();
        for variant in variants.iter().take(MOST_FORMS) {
            let mut chosen = forms.clone();
            if let Some(variable) = variable_in(selector) {
                for form in &mut chosen {
                    form.imply(variable, &variant.key);
                }
            }
            all.extend(self.pattern(&variant.value, chosen));
        }
        // A count's catch-all is for counts too.
        let counts: Vec<String> = all.iter().flat_map(|form| form.counts.clone()).collect();
        all.truncate(MOST_FORMS);
        for form in &mut all {
            form.counts.extend(counts.iter().cloned());
            form.counts.sort();
            form.counts.dedup();
        }
        all
    }

    fn inline(&mut self, inline: &InlineExpression<&str>, mut forms: Vec<Wording>) -> Vec<Wording> {
        match inline {
            InlineExpression::StringLiteral { value }
            | InlineExpression::NumberLiteral { value } => {
                with_text(forms, &unescape_unicode_to_string(value))
            }
            InlineExpression::Placeable { expression } => self.expression(expression, forms),
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::TermReference { id, .. } => self.mention(id.name, forms),
            InlineExpression::VariableReference { .. }
            | InlineExpression::FunctionReference { .. } => {
                let variable = variable_in(inline).unwrap_or_default();
                for form in &mut forms {
                    form.gaps.push(Gap {
                        variable: variable.to_owned(),
                        followed_by: String::new(),
                    });
                }
                forms
            }
        }
    }

    fn mention(&mut self, id: &str, forms: Vec<Wording>) -> Vec<Wording> {
        self.mentions += 1;
        match self.patterns.get(id) {
            Some(pattern) if self.mentions <= MOST_MENTIONS => self.pattern(pattern, forms),
            _ => Vec::new(),
        }
    }
}

fn with_text(mut forms: Vec<Wording>, text: &str) -> Vec<Wording> {
    for form in &mut forms {
        form.add_text(text);
    }
    forms
}

/// In `$count` or `NUMBER($count)`.
fn variable_in<'a>(inline: &InlineExpression<&'a str>) -> Option<&'a str> {
    match inline {
        InlineExpression::VariableReference { id } => Some(id.name),
        InlineExpression::FunctionReference { arguments, .. } => {
            variable_in(arguments.positional.first()?)
        }
        _ => None,
    }
}
