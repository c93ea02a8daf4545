//! The kinds of tile that mods declare.

use std::fmt;
use std::num::NonZeroU32;
use std::sync::{LazyLock, PoisonError, RwLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::text::intern;

/// Every name that the process has met. States pass between engines and threads, and are read from files
/// before any mod has loaded, so a kind's number cannot belong to one engine.
static NAMES: LazyLock<RwLock<Names>> = LazyLock::new(RwLock::default);

#[derive(Default)]
struct Names {
    in_order: Vec<&'static str>,
    kinds: FxHashMap<&'static str, Kind>,
}

/// A kind's name, as a number that is cheap to copy and compare. The number is never shown or stored.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Kind(pub NonZeroU32);

impl Kind {
    pub fn named(name: &str) -> Self {
        let mut names = NAMES.write().unwrap_or_else(PoisonError::into_inner);
        if let Some(&kind) = names.kinds.get(name) {
            return kind;
        }
        let kind = Self(NonZeroU32::MIN.saturating_add(names.in_order.len() as u32));
        let name = intern(name);
        names.in_order.push(name);
        names.kinds.insert(name, kind);
        kind
    }

    pub fn name(self) -> &'static str {
        let names = NAMES.read().unwrap_or_else(PoisonError::into_inner);
        names.in_order[self.0.get() as usize - 1]
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:?}", self.name())
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(deserializer)?))
    }
}
