//! Everything that the window says goes through here, into the player's language.
//!
//! The window's own text is asked for by id, with `tr!`. Text from a mod, a level or a lower layer arrives as it
//! was written, and [`Phrases`] knows it by its wording.

mod bundle;
mod names;
mod phrase_book;
mod phrases;
mod speech;

pub use bundle::Value;
pub use names::{grouped, heading_name, key_name, rule_set_name, said, title_of, words_of};
pub use phrases::Phrases;
pub use speech::Speech;

/// A message of `languages/en.ftl`. Without variables it is a `&'static str`, and with them a `String`.
macro_rules! tr {
    ($id:literal) => {
        $crate::ui::words::Speech::current().label($id)
    };
    ($id:literal, $($name:ident = $value:expr),+ $(,)?) => {
        $crate::ui::words::message($id, &[$((stringify!($name), &$value)),+])
    };
}

pub fn message(id: &str, variables: &[(&str, &dyn Value)]) -> String {
    let arguments = variables
        .iter()
        .map(|&(name, value)| (name, value.to_fluent()));
    Speech::current().message(id, &arguments.collect())
}
