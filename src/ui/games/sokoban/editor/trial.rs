//! Test play of the editor's level, without saving.

use std::cell::RefCell;
use std::rc::Rc;

use crate::app::Match;
use crate::app::games::sokoban::Place;
use crate::board::Direction;
use crate::engine::record::Script;
use crate::games::sokoban::Sokoban;
use crate::lua;
use crate::store::Store;
use crate::ui::context::{Context, Screen};
use crate::ui::games::sokoban::screen::SokobanScreen;
use crate::ui::play::MatchView;
use crate::ui::widgets::Ui;

/// The moves that last won the level, in a test or by the solver.
pub type LastSolution = Rc<RefCell<Vec<Direction>>>;

pub struct Trial {
    screen: SokobanScreen,
    solution: LastSolution,
}

impl Trial {
    pub fn new(
        place: Place,
        mods: Vec<Script>,
        solution: LastSolution,
        cx: &mut Context,
    ) -> anyhow::Result<Self> {
        let setup = place.setup().map_err(anyhow::Error::msg)?;
        let set = cx.library().rule_set::<Sokoban>(&setup, &mods);
        let mut game = Match::new(setup, mods, 1, lua::Options::default())?;
        // A store without a folder still keeps the best result, and the game before a restart.
        game.keep_in(&Rc::new(Store::open(None, || {})), set, &mut Vec::new());
        let screen = SokobanScreen::trial(MatchView::new(game, cx), place);
        Ok(Self { screen, solution })
    }
}

impl Screen for Trial {
    fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        self.screen.show(ui, cx);
        if self.screen.game().state().standing.won {
            self.solution
                .replace(self.screen.moves().unwrap_or_default());
        }
    }
}
