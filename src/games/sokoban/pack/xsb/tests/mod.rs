mod boards;
mod titles;

use crate::games::sokoban::Symbols;
use crate::games::sokoban::pack::{self, Pack};

const HALL: &str = "  ####\n###  ##\n#@ $ .#\n#   ###\n#####\n";
const CELL: &str = "#######\n#.$ @ #\n#######\n";
const NOOK: &str = "####\n#. #\n#$ #\n#@ #\n####\n";

fn read(bytes: &[u8]) -> Result<Pack, String> {
    pack::read(bytes, &Symbols::NONE)
}

fn pack(text: &str) -> Pack {
    read(text.as_bytes()).unwrap_or_else(|why| panic!("{why}:\n{text}"))
}
