//! Picks the strongest search that the rules and the position allow.

use std::sync::OnceLock;

use super::appraisal::Learnt;
use super::heuristic::Heuristic;
use super::hooks::{Influence, hook_with};
use super::learn::Network;
use super::lookahead::Lookahead;
use super::packed::{self, LineWorths, Memo, Tables};
use super::thinking_time::ThinkingTime;
use crate::board::Step;
use crate::engine::{Engine, Failure};
use crate::games::tiles::{Best, State, Tiles};

/// What is known about one set of rules. Threads share it.
pub struct Knowledge {
    pub(super) tables: Option<Tables>,
    network: Option<Network>,
    heuristic: Heuristic,
    line_worths: OnceLock<Option<LineWorths>>,
}

impl Knowledge {
    /// `tables` were compiled from `engine`, and `network` was trained on them.
    pub fn new(engine: &Engine<Tiles>, tables: Option<Tables>, network: Option<Network>) -> Self {
        Self {
            tables,
            network,
            heuristic: Heuristic::new(engine.game().setup()),
            line_worths: OnceLock::new(),
        }
    }

    fn learnt(&self) -> Option<Learnt<'_>> {
        Some(Learnt {
            tables: self.tables.as_ref()?,
            network: self.network.as_ref()?,
        })
    }
}

/// One thread's player.
pub struct Thinker {
    engine: Engine<Tiles>,
    memo: Memo,
    /// Tables know nothing of winning and losing, so such rules need the real engine.
    has_own_ending: bool,
}

impl Thinker {
    pub fn new(engine: Engine<Tiles>) -> Self {
        let setup = engine.game().setup();
        let is_puzzle = setup.level.is_some() || setup.best == Best::Moves;
        let has_own_ending = is_puzzle || hook_with(&engine, Influence::Ending).is_some();
        Self {
            engine,
            memo: Memo::default(),
            has_own_ending,
        }
    }

    /// The best step found, or `None` when there is no step. The state's random streams play no part.
    pub fn choose(
        &mut self,
        knowledge: &Knowledge,
        state: &State,
        time: ThinkingTime,
    ) -> Result<Option<Step>, Failure> {
        if state.standing.over {
            return Ok(None);
        }
        if let Some(step) = self.choose_packed(knowledge, state, time) {
            return Ok(Some(step));
        }
        Lookahead::new(
            &self.engine,
            &knowledge.heuristic,
            knowledge.learnt(),
            state,
            time,
        )?
        .best_step()
    }

    fn choose_packed(
        &mut self,
        knowledge: &Knowledge,
        state: &State,
        time: ThinkingTime,
    ) -> Option<Step> {
        let tables = knowledge.tables.as_ref().filter(|_| !self.has_own_ending)?;
        let board = tables.pack_position(state)?;
        let direction = match &knowledge.network {
            Some(network) => packed::best_move(tables, network, &mut self.memo, board, time),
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
        let knowledge = Knowledge::new(&engine, Tables::compile(&engine).ok(), None);
        let (mut thinker, time) = (
            Thinker::new(engine),
            ThinkingTime::of_work(Duration::from_micros(micros)),
        );
        states
            .iter()
            .map(|state| thinker.choose(&knowledge, state, time).unwrap())
            .collect()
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
