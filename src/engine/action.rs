//! Something that a mod lets the player do besides moving.

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Action {
    pub mod_id: String,
    pub name: String,
    pub label: String,
    pub key: Option<String>,
    /// How many cells the player picks.
    pub cells: usize,
}
