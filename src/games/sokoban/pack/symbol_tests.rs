use proptest::prelude::*;

use super::{Entry, Pack, read, write_json, write_xsb};
use crate::games::sokoban::Symbols;
use crate::games::sokoban::level::{Level, Square};
use crate::games::sokoban::samples::small_level;
use crate::random::Random;
use crate::testing::seeded;

/// Among them are those that begin remarks, quotations and properties, and those that are counts and pieces without a mod.
const SYMBOLS: &str = "12pPbBKTitle:<>/\"é★";

fn marked_level(seed: u64) -> Entry {
    let level = small_level(seed);
    let mut random = Random::stream(seed, "symbols");
    let symbols: Vec<char> = SYMBOLS.chars().collect();
    let mut map = level.map().clone();
    for pos in map.positions() {
        if level.is_inside(pos) && map[pos] == Square::default() && random.index(3) > 0 {
            map[pos] = Square::marked(symbols[random.index(symbols.len())]);
        }
    }
    Entry {
        title: "Tile".into(),
        ..Entry::new(Level::new(map).unwrap().into())
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn levels_with_symbols_read_back_as_they_were_written(first: u64, second: u64) {
        let symbols: Symbols = SYMBOLS.parse().unwrap();
        let pack = Pack { entries: vec![marked_level(first), marked_level(second)], ..Pack::default() };
        prop_assert!(!write_xsb(&pack).contains("Map:"));
        for text in [write_xsb(&pack), write_json(&pack)] {
            prop_assert_eq!(&read(text.as_bytes(), &symbols).unwrap(), &pack, "{}", text);
        }
    }
}
