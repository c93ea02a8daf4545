//! What each press does, given the bindings, the layout and what the mods declare. Presses are obeyed and keys
//! are named from this one table, so the two cannot differ.

use super::bindings::Bindings;
use super::claims::{self, Match};
use super::command::Command;
use super::key::Key;
use super::layout::{Layout, Stroke};
use super::mod_keys::ModKeys;
use crate::board::Heading;
use crate::engine::{Action, DeclaredDirection};
use crate::games::GameKind;

/// For a mod's action or direction that cannot have its own key.
const SPARE_DIGITS: &str = "1 2 3 4 5 6 7 8 9 0";
/// For a command that no other key can be found for.
const SPARE_FUNCTION_KEYS: &str = "F2 F3 F4 F5 F6 F7 F8 F9 F10";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Command(Command),
    /// An index into the game's actions.
    Action(usize),
    /// An index into the directions that the mods declare.
    Direction(usize),
}

pub struct Keymap {
    bindings: Bindings,
    layout: Layout,
    mods: ModKeys,
    /// No two have the same stroke.
    entries: Vec<Entry>,
    losses: Vec<Loss>,
}

struct Entry {
    stroke: Stroke,
    meaning: Meaning,
    /// The key that asked for the stroke. `None` for a stand-in.
    written: Option<Key>,
    /// What the player is told to press. `None` for a dead key.
    name: Option<Key>,
}

/// A command or an action that none of its own keys gives.
struct Loss {
    loser: Meaning,
    key: Key,
    /// `None` when the layout has no such key.
    winner: Option<Meaning>,
}

/// The lists that the config needs for a change of one key.
pub struct Rebinding {
    /// In an order in which each can be set.
    pub lists: Vec<(Command, Vec<String>)>,
    pub taken_from: Option<Command>,
}

/// Making it.
impl Keymap {
    pub fn new(bindings: &Bindings, layout: &Layout, mods: &ModKeys) -> Self {
        let mut keymap = Self {
            bindings: bindings.clone(),
            layout: layout.clone(),
            mods: mods.clone(),
            entries: Vec::new(),
            losses: Vec::new(),
        };
        keymap.enter_commands();
        keymap.enter_mods_keys();
        keymap.enter_stand_ins();
        keymap.enter_keyless_directions();
        keymap
    }

    /// Makes it afresh if it was made from anything else.
    pub fn follow(
        &mut self,
        bindings: &Bindings,
        actions: &[Action],
        directions: &[DeclaredDirection],
    ) {
        let has_same_mods = self.mods.actions == actions && self.mods.directions == directions;
        if self.bindings != *bindings || !has_same_mods {
            *self = Self::new(bindings, &self.layout, &ModKeys::new(actions, directions));
        }
    }

    pub fn follow_layout(&mut self, layout: &Layout) {
        if self.layout != *layout {
            *self = Self::new(&self.bindings, layout, &self.mods);
        }
    }

    fn enter_commands(&mut self) {
        let mut ranked = Vec::new();
        for command in Command::ALL {
            for key in self.bindings.of(command) {
                let is_default = self.bindings.is_default(command, key);
                for claim in claims::of_binding(command, key, &self.bindings, &self.layout) {
                    let comes_last = is_default && command.is_occasional();
                    let rank = (comes_last, claim.rank(is_default));
                    ranked.push((rank, self.entry_for(claim, key, Meaning::Command(command))));
                }
            }
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        for (_, entry) in ranked {
            self.enter_if_free(entry);
        }
    }

    /// A mod's key outranks the game's commands, but not the window's, nor an earlier one of a mod.
    fn enter_mods_keys(&mut self) {
        let mut spares = Vec::new();
        for meaning in self.mods_meanings() {
            let Some(key) = self.wanted_key(meaning) else {
                continue;
            };
            for claim in claims::by_symbol(&key, &self.layout) {
                let is_spare = claim.by == Match::Spare;
                let entry = self.entry_for(claim, &key, meaning);
                if is_spare {
                    spares.push(entry);
                    continue;
                }
                self.entries.retain(|held| {
                    let yields =
                        matches!(held.meaning, Meaning::Command(it) if !it.is_for_window());
                    held.stroke != entry.stroke || !yields
                });
                self.enter_if_free(entry);
            }
        }
        for entry in spares {
            self.enter_if_free(entry);
        }
    }

    /// Finds a free key for whatever has been left without one.
    fn enter_stand_ins(&mut self) {
        let commands = Command::ALL.map(Meaning::Command);
        for meaning in commands.into_iter().chain(self.mods_meanings()) {
            let Some(key) = self.wanted_key(meaning) else {
                continue;
            };
            // Many keyboards have no keypad.
            let will_do = |name: &&Key| key.is_on_keypad() || !name.is_on_keypad();
            if self.names(meaning).iter().any(will_do) {
                continue;
            }
            let own = claims::by_symbol(&key, &self.layout).into_iter().next();
            let own = own.map(|claim| claim.stroke);
            let stand_in = self.stand_in(meaning, &key, own.as_ref());
            self.losses.push(Loss {
                loser: meaning,
                winner: own.and_then(|stroke| self.meaning_of(&stroke)),
                key,
            });
            self.entries.extend(stand_in);
        }
    }

    /// A direction that no command gives needs a key, even if its mod names none.
    fn enter_keyless_directions(&mut self) {
        for index in 0..self.mods.directions.len() {
            let declared = &self.mods.directions[index];
            if declared.key.is_none() && Command::toward(declared.heading).is_none() {
                let entry = self.first_free(Meaning::Direction(index), plain_strokes(SPARE_DIGITS));
                self.entries.extend(entry);
            }
        }
    }

    /// The key that it asks for first. A key that the player gave to another command is not asked for.
    fn wanted_key(&self, meaning: Meaning) -> Option<Key> {
        match meaning {
            Meaning::Action(index) => Key::parse(self.mods.actions[index].key.as_deref()?).ok(),
            Meaning::Direction(index) => {
                Key::parse(self.mods.directions[index].key.as_deref()?).ok()
            }
            Meaning::Command(command) => {
                let is_kept = |key: &&Key| {
                    let owner = self.bindings.chosen_for(key);
                    owner.is_none_or(|owner| owner == command)
                };
                let kept = self.bindings.of(command).iter().filter(is_kept);
                kept.min_by_key(|key| key.is_on_keypad()).cloned()
            }
        }
    }

    /// `own` is the press that `key` would have been.
    fn stand_in(&self, meaning: Meaning, key: &Key, own: Option<&Stroke>) -> Option<Entry> {
        let mut candidates = Vec::new();
        let spare_places = match meaning {
            Meaning::Action(_) | Meaning::Direction(_) => SPARE_DIGITS,
            Meaning::Command(_) => {
                candidates.extend(claims::us_stroke(key));
                candidates.extend(own.map(|stroke| Stroke {
                    ctrl: true,
                    ..stroke.clone()
                }));
                SPARE_FUNCTION_KEYS
            }
        };
        candidates.extend(plain_strokes(spare_places));
        self.first_free(meaning, candidates)
    }

    fn first_free(&self, meaning: Meaning, mut candidates: Vec<Stroke>) -> Option<Entry> {
        candidates.retain(|stroke| self.meaning_of(stroke).is_none());
        candidates.into_iter().find_map(|stroke| {
            Some(Entry {
                name: Some(self.layout.key_for(&stroke)?),
                stroke,
                meaning,
                written: None,
            })
        })
    }

    fn entry_for(&self, claim: claims::Claim, key: &Key, meaning: Meaning) -> Entry {
        Entry {
            name: claim.name(key, &self.layout),
            stroke: claim.stroke,
            meaning,
            written: Some(key.clone()),
        }
    }

    fn enter_if_free(&mut self, entry: Entry) {
        if self.entry_at(&entry.stroke).is_none() {
            self.entries.push(entry);
        }
    }
}

fn plain_strokes(places: &str) -> Vec<Stroke> {
    let stroke_at = |place: &str| Stroke {
        place: place.into(),
        ..Stroke::default()
    };
    places.split(' ').map(stroke_at).collect()
}

/// Asking it.
impl Keymap {
    /// All that the mods declare. Directions come first, as a game cannot be played without them.
    pub fn mods_meanings(&self) -> impl Iterator<Item = Meaning> + use<> {
        let directions = (0..self.mods.directions.len()).map(Meaning::Direction);
        directions.chain((0..self.mods.actions.len()).map(Meaning::Action))
    }

    /// Where it moves, if it is a move.
    pub fn heading_of(&self, meaning: Meaning) -> Option<Heading> {
        match meaning {
            Meaning::Command(command) => command.heading(),
            Meaning::Direction(index) => Some(self.mods.directions[index].heading),
            Meaning::Action(_) => None,
        }
    }

    /// The keys that move that way: the one that a mod gave it, and then its command's.
    pub fn names_toward(&self, heading: Heading) -> Vec<&Key> {
        let meanings = self
            .mods_meanings()
            .chain(Command::ALL.map(Meaning::Command));
        let moves = meanings.filter(|&meaning| self.heading_of(meaning) == Some(heading));
        moves.flat_map(|meaning| self.names(meaning)).collect()
    }

    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    fn entry_at(&self, stroke: &Stroke) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.stroke == *stroke)
    }

    pub fn meaning_of(&self, stroke: &Stroke) -> Option<Meaning> {
        Some(self.entry_at(stroke)?.meaning)
    }

    /// The keys that give `meaning`: its stand-in, and then one for each key of its own that works.
    pub fn names(&self, meaning: Meaning) -> Vec<&Key> {
        let name_of = |written: Option<&Key>| {
            self.entries
                .iter()
                .filter(|entry| entry.meaning == meaning && entry.written.as_ref() == written)
                .filter_map(|entry| entry.name.as_ref())
                .find(|name| self.is_true_name(name, meaning))
        };
        let own = match meaning {
            Meaning::Command(command) => self.bindings.of(command).to_vec(),
            Meaning::Action(_) | Meaning::Direction(_) => Vec::from_iter(self.wanted_key(meaning)),
        };
        let own_names = own.iter().filter_map(|key| name_of(Some(key)));
        name_of(None).into_iter().chain(own_names).collect()
    }

    /// A name can describe several presses, and the player will try the easiest.
    fn is_true_name(&self, name: &Key, meaning: Meaning) -> bool {
        let strokes = self.layout.strokes_for(name);
        strokes.first().and_then(|stroke| self.meaning_of(stroke)) == Some(meaning)
    }

    /// The key to mention for `meaning`.
    pub fn name(&self, meaning: Meaning) -> Option<&Key> {
        self.names(meaning).first().copied()
    }

    /// A sentence for each key that is not what it would be without the mods.
    pub fn clashes(&self, game: GameKind) -> Vec<String> {
        let is_news = |loss: &&Loss| match loss.loser {
            Meaning::Action(_) | Meaning::Direction(_) => true,
            Meaning::Command(command) => {
                let is_to_a_mod = matches!(
                    loss.winner,
                    Some(Meaning::Action(_) | Meaning::Direction(_))
                );
                is_to_a_mod && command.is_used_in(game) && !command.is_occasional()
            }
        };
        let news = self.losses.iter().filter(is_news);
        news.map(|loss| self.describe(loss)).collect()
    }

    fn describe(&self, loss: &Loss) -> String {
        let loser = self.label(loss.loser);
        let cause = match loss.winner {
            Some(winner) => format!("{} is for \"{}\"", loss.key, self.label(winner)),
            None => format!("this keyboard has no {}", loss.key),
        };
        match self.name(loss.loser) {
            Some(stand_in) => format!("\"{loser}\" has the key {stand_in}, because {cause}"),
            None => format!("\"{loser}\" has no key, because {cause}"),
        }
    }

    pub fn label(&self, meaning: Meaning) -> &str {
        match meaning {
            Meaning::Command(command) => command.label(),
            Meaning::Action(index) => &self.mods.actions[index].label,
            Meaning::Direction(index) => &self.mods.directions[index].label,
        }
    }

    /// Gives `stroke` to `command`, or takes it away if it has it. `None` if the config has no name for it.
    pub fn toggle(&self, command: Command, stroke: &Stroke) -> Option<Rebinding> {
        let list_without = |owner: Command, key: &Key| {
            let mut names = self.bindings.names(owner);
            names.retain(|name| *name != key.to_string());
            (owner, names)
        };
        let mut rebinding = Rebinding {
            lists: Vec::new(),
            taken_from: None,
        };
        if let Some(entry) = self.entry_at(stroke)
            && let Meaning::Command(owner) = entry.meaning
            && let Some(written) = &entry.written
        {
            rebinding.lists.push(list_without(owner, written));
            if owner == command {
                return Some(rebinding);
            }
            rebinding.taken_from = Some(owner);
        }

        let key = match command.heading() {
            Some(_) => self.layout.key_for_move(stroke)?,
            None => self.layout.key_for(stroke)?,
        };
        // As a place and as a symbol one name can be two keys, but the config lets only one command choose it.
        if let Some(owner) = self.bindings.chosen_for(&key)
            && rebinding.taken_from != Some(owner)
        {
            rebinding.lists.push(list_without(owner, &key));
        }
        let (_, mut names) = list_without(command, &key);
        names.push(key.to_string());
        rebinding.lists.push((command, names));
        Some(rebinding)
    }
}
