//! Text in scripts that the embedded fonts lack.

use std::sync::Arc;

use proptest::prelude::*;

use crate::ui::paint::{Face, Fonts};

fn fonts_with(text: &str) -> Fonts {
    let mut fonts = Fonts::new(Arc::new(|| {}));
    assert!(fonts.can_draw(text), "./test installs fonts for {text}");
    fonts
}

#[test]
fn hebrew_runs_from_the_right_around_its_numbers() {
    let text = "שלב 12";
    let mut fonts = fonts_with(text);
    let [first, second, one, two] =
        [2, 4, 8, 9].map(|bytes| fonts.caret(text, Face::Regular, bytes));
    assert!(fonts.is_right_to_left(text, Face::Regular));
    assert!(
        one < two && two < second && second < first,
        "{first} {second} {one} {two}"
    );
}

#[test]
fn arabic_letters_join() {
    let mut fonts = fonts_with("ببب");
    let joined = fonts.width("ببب", Face::Bold);
    assert!(joined < 0.8 * 3.0 * fonts.width("ب", Face::Bold));
}

#[test]
fn playing_cards_have_glyphs() {
    let mut fonts = fonts_with("🂡🂱🃁🃑♠");
    assert_ne!(
        fonts.sprite("🂡", Face::Bold, 40.0).mask,
        fonts.sprite("🂱", Face::Bold, 40.0).mask
    );
}

#[test]
fn japanese_breaks_between_characters_but_not_before_a_full_stop() {
    let text = "同じ数字は合体します。同じ数字は合体します。";
    let wrapped = fonts_with(text).wrap(text, Face::Regular, 10.0, 9);
    assert_eq!(wrapped.lines[0], "同じ数字は合体しま");
    assert!(!wrapped.splits_a_word);
}

proptest! {
    #![proptest_config(crate::testing::seeded(150))]

    #[test]
    fn wrapping_loses_nothing_and_clipping_fits(
        text in "([a-z ]{1,6}|[אבג ]{1,4}|[\n\u{2029}\u{85}\u{200f}\u{202e}\u{2067}\u{301}\u{fe0f}\u{200d}❤😀.1-]){0,14}",
        width in 0.1_f32..12.0,
        most in 1_usize..6,
    ) {
        let mut fonts = Fonts::new(Arc::new(|| {}));
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        let lines = fonts.wrap(&text, Face::Regular, width, most).lines;
        prop_assert!(lines.len() <= most);
        prop_assert_eq!(letters(&lines.concat()), letters(&text));
        let clipped = fonts.clipped(&text, Face::Regular, width + 1.0).into_owned();
        prop_assert!(fonts.width(&clipped, Face::Regular) <= width + 1.2, "{clipped:?}");
    }
}
