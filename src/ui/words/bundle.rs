//! Messages of one language, ready to be filled in.

use fluent_bundle::types::FluentNumberType;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::CharacterDirection;

use crate::app::languages::{Language, MessageFile};
use crate::text::RIGHT_TO_LEFT_MARK;

/// Fluent's formatter cannot be told the separator, so it writes this character, which no text has.
const BETWEEN_THOUSANDS: &str = "\u{fdd0}";
/// Fluent counts with an `f64`.
const LARGEST_EXACT: u128 = 1 << 53;

/// A message can repeat a variable that is a message in its turn, and so grow without end.
pub const LONGEST_TEXT: usize = 16 << 10;

pub struct Bundle {
    fluent: FluentBundle<FluentResource>,
    is_right_to_left: bool,
}

impl Bundle {
    /// A later file overrides an earlier one.
    pub fn new(language: &Language, files: Vec<MessageFile>) -> Self {
        let mut bundle = FluentBundle::new(vec![language.clone()]);
        // Each label is a paragraph of its own, and results are copied to other programs.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(write_number));
        // A new bundle has no function of that name.
        let _ = bundle.add_function("NUMBER", number_of_type);
        for file in files {
            bundle.add_resource_overriding(file.resource);
        }
        Self {
            fluent: bundle,
            is_right_to_left: language.character_direction() == CharacterDirection::RTL,
        }
    }

    /// `None` if there is no such message, or it cannot be filled in. `separator` goes between thousands.
    pub fn format(&self, id: &str, arguments: &FluentArgs, separator: &str) -> Option<String> {
        let pattern = self.fluent.get_message(id)?.value()?;
        let mut errors = Vec::new();
        let mut text = self
            .fluent
            .format_pattern(pattern, Some(arguments), &mut errors);
        // A line takes the direction of its first letter, which may be a name's.
        if self.is_right_to_left
            && text
                .chars()
                .find(|it| it.is_alphabetic())
                .is_some_and(|it| it.is_ascii())
            && !text.is_ascii()
        {
            text.to_mut().insert(0, RIGHT_TO_LEFT_MARK);
        }
        (errors.is_empty() && text.len() <= LONGEST_TEXT)
            .then(|| text.replace(BETWEEN_THOUSANDS, separator))
    }
}

/// What a message's variable can be.
pub trait Value {
    fn to_fluent(&self) -> FluentValue<'_>;
}

impl Value for str {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Value for String {
    fn to_fluent(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl<T: Value + ?Sized> Value for &T {
    fn to_fluent(&self) -> FluentValue<'_> {
        T::to_fluent(self)
    }
}

macro_rules! whole_numbers {
    ($($kind:ty),*) => {$(
        impl Value for $kind {
            fn to_fluent(&self) -> FluentValue<'_> {
                whole(*self as i128)
            }
        }
    )*};
}

whole_numbers!(i8, i32, i64, i128, u32, u64, usize);

pub fn whole(number: i128) -> FluentValue<'static> {
    if number.unsigned_abs() <= LARGEST_EXACT {
        (number as f64).into()
    } else {
        in_groups(number, BETWEEN_THOUSANDS).into()
    }
}

pub fn in_groups(number: i128, separator: &str) -> String {
    let digits = number.unsigned_abs().to_string();
    let mut text = String::from(if number < 0 { "-" } else { "" });
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text += separator;
        }
        text.push(digit);
    }
    text
}

fn write_number<Memoizer>(value: &FluentValue, _: &Memoizer) -> Option<String> {
    match value {
        FluentValue::Number(number) if number.value.fract() == 0.0 => {
            Some(in_groups(number.value as i128, BETWEEN_THOUSANDS))
        }
        _ => None,
    }
}

/// Fluent's own `NUMBER` pads with as many zeros as a file asks for.
fn number_of_type<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let mut value = positional.first().cloned().unwrap_or(FluentValue::Error);
    if let FluentValue::Number(number) = &mut value
        && named.get("type") == Some(&"ordinal".into())
    {
        number.options.r#type = FluentNumberType::Ordinal;
    }
    value
}
