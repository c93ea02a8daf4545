//! Hints and whole solutions for the position in play.

use std::sync::Arc;

use super::SokobanPlay;
use crate::app::{Session, Sokoban};
use crate::board::{Direction, Step};
use crate::games::sokoban::follow;
use crate::games::sokoban::level::Level;
use crate::ui::context::{Context, Request};
use crate::ui::format::sentence;
use crate::ui::play::sokoban_solver::Search;

impl SokobanPlay {
    /// The level as it stands now.
    pub(super) fn position(&self) -> Option<Arc<Level>> {
        let (level, state) = (
            self.table.session().engine().game().level(),
            self.table.session().state(),
        );
        Level::new(level.map_with(state.player, &state.boxes))
            .ok()
            .map(Arc::new)
    }

    pub(super) fn consult(&mut self, wants_solution: bool, cx: &mut Context) {
        let (session, Some(position)) = (self.table.session(), self.position()) else {
            return;
        };
        if session.loaded.engine.has_changed_rules() {
            return cx.say("The solver is off under mods that change the rules");
        }
        if !session.state().standing.over {
            (self.wants_solution, self.serial) = (wants_solution, self.table.serial);
            // A player who follows hints is kept on one solution, instead of being sent back and forth.
            let stored = self
                .place
                .entry()
                .into_iter()
                .flat_map(|it| &it.solutions)
                .map(|it| (session.engine().game().level(), it));
            let mut known = self
                .plan
                .iter()
                .map(|(start, moves)| (start, moves))
                .chain(stored);
            match known.find_map(|(start, moves)| follow::rest_of_solution(start, moves, &position))
            {
                Some(moves) => self.use_solution(position, moves, cx),
                None => self.search = Search::start(position, &cx.waker),
            }
        }
    }

    pub(super) fn use_solution(
        &mut self,
        position: Arc<Level>,
        moves: Vec<Direction>,
        cx: &mut Context,
    ) {
        self.table.mark_assisted();
        self.hint = follow::pushes_of(&position, &moves).first().copied();
        if self.wants_solution {
            let solved =
                Session::<Sokoban>::resume(&self.table.session().record(), Default::default())
                    .and_then(|mut session| {
                        moves
                            .iter()
                            .try_for_each(|&way| session.play(Step::Move(way)).map(drop))?;
                        Ok(Box::new(session.record()))
                    });
            match solved {
                Ok(record) => cx.ask(Request::ShowSolution {
                    record,
                    steps: moves.len(),
                    may_play_on: !self.is_trial,
                }),
                Err(why) => cx.say(sentence(why)),
            }
        }
        self.plan = Some((position, moves));
    }
}
