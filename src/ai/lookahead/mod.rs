//! Expectimax through the real engine. Mods may draw on chance anywhere, so chance is sampled: each step
//! is played under a few reseedings, the same few for every step that it is compared with.

mod choice;
mod plans;
mod root;
mod tree;

pub use root::Lookahead;
