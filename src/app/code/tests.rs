use proptest::prelude::*;

use super::content::{Content, Part, Word};
use super::spelling::{spell, unspell};
use crate::testing::seeded;

fn content(seed: u64, board: String) -> Content {
    let parts = vec![Part::BundledMod(Word::of("walls")), Part::Board(board)];
    Content { seed, parts }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn a_code_reads_back_however_it_is_typed(seed: u64, board in "[2 4./]{0,200}") {
        let content = content(seed, board);
        let code = spell(&content);
        let typed = code.to_lowercase().replace('0', "O").replace('1', "l");
        let (head, tail) = typed.split_at(7);
        for text in [format!(" \"{head}-\r\n{tail}\"."), format!("> One for you: {head}\n> {tail}\u{200b}\n-- Sent from my phone"), format!("Beat this!\nCode:`{code}`, 加油 🙂\n")] {
            let read = unspell(&text);
            prop_assert_eq!(read.as_ref(), Ok(&content));
        }
    }

    #[test]
    fn a_wrong_missing_or_swapped_letter_is_refused(seed: u64, board in "[2 4./]{0,30}") {
        let code: Vec<char> = spell(&content(seed, board)).chars().collect();
        for at in 0..code.len() {
            let mut slips = vec![code.clone(); 3];
            slips[0][at] = if code[at] == 'X' { 'Y' } else { 'X' };
            slips[1].remove(at);
            slips[2].swap(at, (at + 1) % code.len());
            for slip in slips.into_iter().filter(|slip| *slip != code) {
                prop_assert!(unspell(&String::from_iter(slip)).is_err());
            }
        }
    }
}
