//! Plays moves under mods, apart from any match: for a level's par, for hints and for routes.

use super::solving::steps_of;
use crate::ai::{Position, imagined};
use crate::app::play::Match;
use crate::app::playable::Playable;
use crate::board::{Direction, Pos, Step};
use crate::engine::record::Script;
use crate::engine::{Engine, Hook};
use crate::games::sokoban::pack::{Entry, Par};
use crate::games::sokoban::route::Trials;
use crate::games::sokoban::{Setup, Sokoban, State};
use crate::lua;

/// Mods run for every move, so longer solutions, and later ones, are passed over.
const LONGEST_SOLUTION: usize = 2_000;
const MOST_SOLUTIONS: usize = 4;

/// It has mods of its own, so that nothing they print in it reaches the player.
pub struct Rehearsal {
    engine: Engine<Sokoban>,
}

/// Steps that win.
pub struct Win {
    pub steps: Vec<Step>,
    /// Before each step, and after the last.
    pub states: Vec<State>,
}

impl Win {
    /// Whether it holds only for one imagined future, or one guess at what mods hide.
    pub fn is_guess(&self, engine: &Engine<Sokoban>) -> bool {
        let has_drawn = |states: &[State]| states[0].luck() != states[1].luck();
        engine.defines(Hook::Imagine) || self.states.windows(2).any(has_drawn)
    }

    pub fn par(&self) -> Par {
        let end = &self.states[self.steps.len()];
        Par {
            moves: end.moves,
            pushes: end.pushes,
        }
    }
}

impl Rehearsal {
    /// `None` when the mods do not load.
    pub fn new(setup: &Setup, mods: &[Script]) -> Option<Self> {
        let loaded = Sokoban::load(setup, None, mods, lua::Options::default()).ok()?;
        Some(Self {
            engine: loaded.engine,
        })
    }

    /// `None` unless the level was made for a mod, and the mods change the rules.
    pub fn for_level(setup: &Setup, mods: &[Script]) -> Option<Self> {
        let rehearsal = setup.is_for_mod().then(|| Self::new(setup, mods))??;
        rehearsal.engine.has_changed_rules().then_some(rehearsal)
    }

    /// Like [`Self::for_level`].
    pub fn of(game: &Match<Sokoban>) -> Option<Self> {
        Self::for_level(game.setup(), game.mods())
    }

    pub fn engine(&self) -> &Engine<Sokoban> {
        &self.engine
    }

    /// The best of the level's stored solutions that wins under the mods.
    pub fn stored_win(&self, entry: &Entry) -> Option<Win> {
        let solutions = entry.solutions.iter().take(MOST_SOLUTIONS);
        solutions
            .filter_map(|moves| self.win_by(moves))
            .min_by_key(Win::par)
    }

    /// A par for the plain rules means nothing under others, unless the level was made for those.
    pub fn par(&self, entry: &Entry) -> Option<Par> {
        if !self.engine.has_changed_rules() {
            return entry.par();
        }
        let win = self
            .engine
            .game()
            .setup()
            .is_for_mod()
            .then(|| self.stored_win(entry))??;
        Some(win.par())
    }

    /// `None` unless `moves` win from the start.
    pub fn win_by(&self, moves: &[Direction]) -> Option<Win> {
        if moves.len() > LONGEST_SOLUTION {
            return None;
        }
        self.play(self.engine.start(0).ok()?.state, &steps_of(moves))
    }

    /// The way from `state` onto `win` and along it, if its board is as it is somewhere on the way.
    pub fn rejoin(&self, win: &Win, state: &State) -> Option<Win> {
        let alike = (0..win.steps.len()).filter(|&done| win.states[done].has_board_of(state));
        let walks = self.trials(state, None, None)?;
        let ways = alike.filter_map(|done| {
            let mut steps = steps_of(&walks.moves_to(win.states[done].player)?);
            steps.extend_from_slice(&win.steps[done..]);
            Some(steps)
        });
        let mut ways: Vec<_> = ways.collect();
        ways.sort_by_key(Vec::len);
        let mut shortest = ways.iter().take(MOST_SOLUTIONS);
        shortest.find_map(|steps| self.play(state.clone(), steps))
    }

    /// See [`imagined`]. A mod's failure is left for the solver to report.
    pub fn imagine(&self, state: &State) -> Option<State> {
        imagined(&self.engine, state, state.moves).ok()?
    }

    pub fn trials(
        &self,
        state: &State,
        pushed: Option<Pos>,
        target: Option<Pos>,
    ) -> Option<Trials> {
        Trials::run(&self.engine, state, pushed, target)
    }

    /// `None` unless `steps` win.
    pub fn play(&self, start: State, steps: &[Step]) -> Option<Win> {
        let mut states = vec![start];
        for (done, step) in steps.iter().enumerate() {
            let next = self.engine.after(&states[done], step).ok()??;
            let is_won = next.standing.won;
            states.push(next);
            if is_won {
                let steps = steps[..=done].to_vec();
                return Some(Win { steps, states });
            }
        }
        None
    }
}
