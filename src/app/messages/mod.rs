//! All that there is to translate, in the program and in mods.

pub mod originals;
pub mod review;
