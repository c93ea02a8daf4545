//! Picks the strongest search that the rules and the position allow.

use serde::{Deserialize, Serialize};

use super::chance::imagined;
use super::hooks::{Influence, hook_with};
use super::knowledge::Knowledge;
use super::learn::Model;
use super::lookahead::Lookahead;
use super::packed::{self, LineWorths, Memo};
use super::route::{Bearing, Route, is_puzzle};
use super::solve::{Chance, Limits};
use super::thinking_time::ThinkingTime;
use crate::board::Step;
use crate::engine::{Engine, Failure};
use crate::games::tiles::{Best, State, Tiles};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Play(Step),
    /// The best of a bad lot: it is proved that no win is left.
    Hopeless(Step),
    /// No step is possible.
    Stuck,
    /// A mod hides something from the player, and offers the AI no guess at it.
    Withheld,
}

/// One thread's player.
pub struct Thinker {
    engine: Engine<Tiles>,
    memo: Memo,
    /// Tables know nothing of winning and losing, so such rules need the real engine.
    has_own_ending: bool,
    /// `None` unless the rules are a puzzle.
    solving: Option<Limits>,
    route: Route,
}

impl Thinker {
    /// `solving` is what a search for a whole solution may take.
    pub fn new(engine: Engine<Tiles>, solving: Limits) -> Self {
        let setup = engine.game().setup();
        let has_own_ending = setup.level.is_some()
            || setup.best == Best::Moves
            || hook_with(&engine, Influence::Ending).is_some();
        let solving = Limits {
            chance: Chance::Avoided,
            ..solving
        };
        Self {
            solving: is_puzzle(&engine).then_some(solving),
            engine,
            memo: Memo::default(),
            has_own_ending,
            route: Route::default(),
        }
    }

    /// So that one game has no bearing on the next.
    pub fn forget_game(&mut self) {
        self.route = Route::default();
    }

    /// For a game that is played on after [`Advice::Hopeless`], which would only be proved again at every move.
    pub fn stop_solving(&mut self) {
        self.route.search_no_more();
    }

    /// The best step found. The state's random streams play no part, nor does what mods hide.
    pub fn choose(
        &mut self,
        knowledge: &Knowledge,
        state: &State,
        time: ThinkingTime,
    ) -> Result<Advice, Failure> {
        if state.standing.over {
            return Ok(Advice::Stuck);
        }
        if let Some(step) = self.choose_packed(knowledge, state, time.begun()) {
            return Ok(Advice::Play(step));
        }
        let Some(root) = imagined(&self.engine, state, state.moves)? else {
            return Ok(Advice::Withheld);
        };
        let bearing = match &self.solving {
            Some(limits) => self.route.bearing(&self.engine, &root, limits)?,
            None => Bearing::Unknown,
        };
        let advise = match bearing {
            Bearing::Next(step) => return Ok(Advice::Play(step)),
            Bearing::NoWin => Advice::Hopeless,
            Bearing::Unknown => Advice::Play,
        };
        let best = Lookahead::new(&self.engine, knowledge, root, time.begun())?.best_step()?;
        Ok(best.map_or(Advice::Stuck, advise))
    }

    fn choose_packed(
        &mut self,
        knowledge: &Knowledge,
        state: &State,
        time: ThinkingTime,
    ) -> Option<Step> {
        let tables = knowledge.tables.as_ref().filter(|_| !self.has_own_ending)?;
        let board = tables.pack_position(state)?;
        let direction = match knowledge.trusted_model() {
            Some(Model::Tabled(network)) => {
                packed::best_move(tables, network, &mut self.memo, board, time)
            }
            Some(Model::General(_)) => return None,
            None => {
                let tabulate = || LineWorths::new(tables, &knowledge.heuristic, &self.engine).ok();
                let worths = knowledge.line_worths.get_or_init(tabulate).as_ref()?;
                packed::best_move(tables, worths, &mut self.memo, board, time)
            }
        };
        direction.map(Step::Move)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::ai::chance::reseed;
    use crate::ai::test_rules::Variant;
    use crate::board::Direction;
    use crate::games::tiles::Setup;

    fn choices(variant: Variant, states: &[State], micros: u64) -> Vec<Option<Step>> {
        let (width, height) = (states[0].board.width(), states[0].board.height());
        let engine = variant.engine_with(Setup {
            width,
            height,
            ..variant.setup()
        });
        let knowledge = Knowledge::new(&engine);
        let mut thinker = Thinker::new(engine, Limits::of_time(Duration::ZERO, Duration::ZERO));
        let time = ThinkingTime::of_work(Duration::from_micros(micros));
        let choose = |state| match thinker.choose(&knowledge, state, time).unwrap() {
            Advice::Play(step) => Some(step),
            _ => None,
        };
        states.iter().map(choose).collect()
    }

    fn choice(variant: Variant, board: &str) -> Option<Step> {
        choices(variant, &[variant.at(board).1], 2000).remove(0)
    }

    #[test]
    fn the_random_streams_play_no_part() {
        for variant in [Variant::Classic, Variant::Opaque, Variant::Hammer] {
            let twin = |seed| {
                let mut state = variant.at("2 4 8/4 16 2/. 32 .").1;
                reseed(&mut state, seed);
                state
            };
            let answers = choices(variant, &Vec::from_iter((0..20).map(twin)), 50);
            assert!(answers[0].is_some() && answers.iter().all(|answer| *answer == answers[0]));
        }
    }

    #[test]
    fn even_no_budget_finds_a_possible_step() {
        let wide = vec![["2"; 32].join(" "); 32].join("/");
        for board in ["2 4/8 .", "3 5/7 .", "4194304 4194304/. .", &wide] {
            for variant in [Variant::Classic, Variant::Hammer] {
                let (engine, state) = variant.at(board);
                let step = choices(variant, std::slice::from_ref(&state), 0)
                    .remove(0)
                    .unwrap();
                assert!(engine.after(&state, &step).unwrap().is_some());
            }
        }
        assert_eq!(choice(Variant::Classic, "2 4/8 16"), None);
    }

    #[test]
    fn it_heeds_a_mods_own_way_to_lose() {
        assert_eq!(
            choice(Variant::EightLoses, "4 4 2/. . ./. . ."),
            Some(Step::Move(Direction::Down))
        );
    }

    #[test]
    fn it_keeps_an_action_for_when_it_is_needed_and_spares_the_big_tiles() {
        assert!(matches!(
            choice(Variant::Hammer, "64 32 4/2 . ./. . 2"),
            Some(Step::Move(_))
        ));
        let stuck = "256 128 64/8 16 32/4 2 4";
        let Some(Step::Named(call)) = choice(Variant::Hammer, stuck) else {
            panic!("no action")
        };
        assert!(call.cells[0].y > 0);
    }
}
