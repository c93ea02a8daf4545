//! What a match needs from a game, beyond its rules.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

use super::packs::SharedLevel;
use crate::engine::record::{Header, Record, Script};
use crate::engine::{Engine, Failure, Game};
use crate::games::GameKind;
use crate::lua::{self, Loaded};
use crate::store::Score;
use crate::text::clip;

pub type RecordOf<G> = Record<<G as Playable>::Setup, <G as Game>::State>;

/// A record of `G`, or of a game of its own that is built on it.
pub fn read_record<G: Playable>(text: &str) -> Result<RecordOf<G>, String> {
    let named = GameKind::named(&Header::read(text)?.game);
    let read = RecordOf::<G>::read(text, named.name());
    let is_as_named = |record: &RecordOf<G>| {
        let mut segments = record.segments.iter();
        segments.all(|segment| G::kind_of(&segment.rules) == named)
    };
    match read {
        Ok(record) if is_as_named(&record) => Ok(record),
        Err(why) if named.base() == G::KIND => Err(why),
        _ if named == G::KIND => Err("its rules are those of another game".into()),
        _ => Err(format!(
            "it is a game of {}, not of {}",
            clip(named.name(), 60),
            G::KIND.name()
        )),
    }
}

/// Part of a JSON object, in the order in which it is printed.
pub type Fields = Vec<(&'static str, Json)>;

/// A file that belongs to a mod.
pub struct ModFile {
    pub mod_id: String,
    pub path: String,
}

/// A setup without what mods' `setup` hooks make of no account.
pub struct Reduced<S> {
    /// The plainest setup that comes to the same rules.
    pub essential: S,
    /// The same, with the values that are in force.
    pub shown: S,
}

/// A setup, in terms that every installation understands.
#[derive(Default)]
pub struct SharedSetup {
    /// The fields that differ from the usual rules.
    pub rules: Map<String, Json>,
    /// One of the levels of a mod in play, from 1.
    pub level_number: Option<usize>,
    pub level: Option<SharedLevel>,
}

pub trait Playable: Game {
    const KIND: GameKind;
    /// Whether a result that used undo counts as assisted, outside a level.
    const UNDO_ASSISTS: bool;
    /// Whether its setup is a level that the player chooses. Otherwise the config gives it.
    const HAS_LEVELS: bool;

    /// The rules before any mod changes them.
    type Setup: Clone + PartialEq + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// [`Self::KIND`], or a game of its own that is built on it.
    fn kind_of(_setup: &Self::Setup) -> GameKind {
        Self::KIND
    }

    /// Of a level only the solutions are results. Otherwise every game is one.
    fn is_level(_setup: &Self::Setup) -> bool {
        Self::HAS_LEVELS
    }

    /// Whether it matters how many moves a win took, although play may go on after it.
    fn counts_moves_to_win(_engine: &Engine<Self>) -> bool {
        false
    }

    /// Makes `setup` name exactly the level that loading it has found.
    fn pin_level(_setup: &mut Self::Setup, _loaded: &Loaded<Self>) {}

    /// The id of a mod that a setup is played under, whether or not it is switched on.
    fn needed_mod(_setup: &Self::Setup) -> Option<&str> {
        None
    }

    /// `size` is that of a board that already exists.
    fn load(
        setup: &Self::Setup,
        size: Option<(usize, usize)>,
        mods: &[Script],
        options: lua::Options,
    ) -> Result<Loaded<Self>, Failure>;

    /// Whether a setup that came from a file can be played, on a board of `size`.
    fn check_setup(setup: &Self::Setup, size: (usize, usize)) -> Result<(), String>;

    /// The part of a setup that tells one rule set from another. It names folders of saves, so it
    /// must never change.
    fn identity(setup: &Self::Setup) -> Json;

    /// `loaded` is `setup` under `mods`.
    fn reduce(
        setup: &Self::Setup,
        _mods: &[Script],
        _loaded: &Loaded<Self>,
    ) -> Reduced<Self::Setup> {
        Reduced {
            essential: setup.clone(),
            shown: setup.clone(),
        }
    }

    /// What a game's code must say of a setup.
    fn shared(setup: &Self::Setup) -> SharedSetup;

    /// What players call a setup.
    fn label(setup: &Self::Setup) -> String;

    /// A state's counters.
    fn score(state: &Self::State) -> Score;

    /// Every image that a state shows.
    fn images(_engine: &Engine<Self>, _state: &Self::State) -> Result<Vec<ModFile>, Failure> {
        Ok(Vec::new())
    }

    /// Those that later states may show, as far as can be told without playing.
    fn foreseen_images(_engine: &Engine<Self>, _state: &Self::State) -> Vec<ModFile> {
        Vec::new()
    }

    /// The position as text for people.
    fn picture(engine: &Engine<Self>, state: &Self::State) -> String;

    /// The board and the counters, as `run --json` prints them.
    fn summary(engine: &Engine<Self>, state: &Self::State) -> Fields;

    /// What `run` has to add about the final position.
    fn remarks(_engine: &Engine<Self>, _state: &Self::State) -> Fields {
        Fields::new()
    }

    /// The board in the forms that a mod's tests can expect.
    fn test_fields(engine: &Engine<Self>, state: &Self::State) -> Result<Fields, Failure>;

    /// Each event as a line of a trace.
    fn describe(events: &Self::Events) -> Vec<String>;
}
