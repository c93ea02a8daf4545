//! Variants written in Rust, for the tests.

use crate::board::Pos;
use crate::engine::{Action, Engine, Failure, Hook, Mods, Verdict};
use crate::games::tiles::{
    Board, Cell, Kind, KindRule, Merger, Parts, Setup, State, TileMods, Tiles, Turn, default_merge,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Variant {
    Classic,
    Fibonacci,
    /// Any two tiles add up, so that there are far more tiles than codes.
    Sums,
    /// A tile takes in a smaller one that slides into it, but not the other way round.
    Lopsided,
    /// Walls and jokers spawn.
    Kinds,
    /// Says that it has a hook which rules out tables, and changes nothing.
    Opaque,
    /// A hammer can always remove a tile.
    Hammer,
    /// A tile of 8 loses the game.
    EightLoses,
    /// Fails when it scores a move on a board whose top tile is 32.
    Faulty,
}

struct Mod {
    variant: Variant,
    actions: Vec<Action>,
}

/// The classic setup with other spawns: each a value, a weight and a kind.
pub fn spawning(chances: &[(i64, u32, Option<&str>)]) -> Setup {
    Setup {
        spawn: serde_json::from_value(serde_json::json!(chances)).unwrap(),
        ..Setup::default()
    }
}

impl Variant {
    pub fn setup(self) -> Setup {
        match self {
            Self::Fibonacci | Self::Sums => spawning(&[(1, 9, None), (2, 1, None)]),
            Self::Kinds => spawning(&[(2, 30, None), (0, 1, Some("wall")), (0, 3, Some("joker"))]),
            _ => Setup::default(),
        }
    }

    pub fn engine_with(self, setup: Setup) -> Engine<Tiles> {
        let hammer = Action {
            icon: None,
            counter: None,
            mod_id: String::new(),
            name: "hammer",
            label: String::new(),
            key: None,
            cells: 1,
            gesture: None,
            is_move: false,
            is_hidden: false,
        };
        let actions = if self == Self::Hammer {
            vec![hammer]
        } else {
            Vec::new()
        };
        let kind = |name, is_fixed| KindRule {
            kind: Kind::named(name),
            is_fixed,
        };
        let parts = Parts {
            kinds: vec![kind("wall", true), kind("joker", false)],
            ..Parts::default()
        };
        let game = Tiles::new(setup, parts, &[]);
        Engine::new(
            game,
            Box::new(Mod {
                variant: self,
                actions,
            }),
        )
    }

    /// An engine of the board's size, and the state that starts from that board.
    pub fn at(self, board: &str) -> (Engine<Tiles>, State) {
        let board = Board::parse(board).unwrap();
        let engine = self.engine_with(Setup {
            width: board.width(),
            height: board.height(),
            ..self.setup()
        });
        let state = engine.start_on(board, 1).unwrap().state;
        (engine, state)
    }
}

impl Mods<Turn> for Mod {
    fn defines(&self, hook: Hook) -> bool {
        hook == Hook::Merge
            || matches!(
                (self.variant, hook),
                (Variant::Opaque, Hook::AfterMove)
                    | (Variant::EightLoses, Hook::Lose)
                    | (Variant::Faulty, Hook::Score)
            )
    }

    fn lose(&self, turn: &mut Turn) -> Result<Verdict, Failure> {
        let holds = self.variant == Variant::EightLoses && turn.state.board.top_value() == Some(8);
        Ok(Verdict {
            holds,
            message: None,
        })
    }

    fn actions(&self) -> &[Action] {
        &self.actions
    }

    fn is_enabled(&self, _turn: &mut Turn, _action: usize) -> Result<bool, Failure> {
        Ok(true)
    }

    fn run_action(&self, turn: &mut Turn, _action: usize, cells: &[Pos]) -> Result<bool, Failure> {
        let at = turn.state.board.index_of(cells[0]).unwrap();
        let has_tile = !turn.state.board.cell(at).is_empty();
        turn.set(at, Cell::EMPTY, None);
        Ok(has_tile)
    }
}

impl Merger for Mod {
    fn merge(&self, tiles: &[Cell]) -> Result<Option<Cell>, Failure> {
        let (a, b) = (tiles[0].value, tiles[1].value);
        let sum_if = |merges: bool| merges.then(|| Cell::plain(a + b));
        Ok(match self.variant {
            Variant::Fibonacci => sum_if(a + b == 2 || a != b && a.max(b) <= 2 * a.min(b)),
            Variant::Sums => sum_if(true),
            Variant::Lopsided => (a >= b).then(|| Cell::plain(2 * a)),
            Variant::Kinds if tiles[0].is_plain() != tiles[1].is_plain() => {
                Some(Cell::plain(2 * (a + b)))
            }
            _ => default_merge(tiles),
        })
    }
}

impl TileMods for Mod {
    fn merger(&self) -> Option<&dyn Merger> {
        Some(self)
    }

    fn score(&self, turn: &mut Turn, points: i64) -> Result<i64, Failure> {
        let made_32 = turn.state.board.top_value() == Some(32);
        if self.variant == Variant::Faulty && made_32 {
            return Err(Failure::new("32 is unlucky"));
        }
        Ok(points)
    }
}
