//! Variants written in Rust, for the tests.

use std::rc::Rc;

use crate::board::Pos;
use crate::engine::hooks::{self, Action, Failure, Verdict};
use crate::games::tiles::{Engine, Hooks, Kind, Setup, State, Tile, Turn, board, default_merge};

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
    /// Fails when it scores a move that merges into 32.
    Faulty,
}

struct Mod(Variant, Vec<Action>);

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

    pub fn engine_with(self, setup: Setup) -> Engine {
        let hammer = Action {
            mod_id: String::new(),
            name: "hammer".into(),
            label: String::new(),
            key: None,
            cells: 1,
        };
        Engine::new(
            setup,
            Rc::new(Mod(
                self,
                Vec::from_iter((self == Self::Hammer).then_some(hammer)),
            )),
        )
    }

    /// An engine of the board's size, and the state that starts from that board.
    pub fn at(self, board: &str) -> (Engine, State) {
        let board = board::parse(board).unwrap();
        let engine = self.engine_with(Setup {
            width: board.width(),
            height: board.height(),
            ..self.setup()
        });
        let (state, _) = engine.start(1, Some(board)).unwrap();
        (engine, state)
    }
}

impl hooks::Hooks<Turn> for Mod {
    fn lose(&self, turn: &mut Turn, _won: bool) -> Result<Verdict, Failure> {
        let holds = self.0 == Variant::EightLoses && board::top_value(&turn.state.board) == Some(8);
        Ok(Verdict {
            holds,
            message: None,
        })
    }

    fn actions(&self) -> &[Action] {
        &self.1
    }

    fn is_enabled(&self, _turn: &mut Turn, _action: usize) -> Result<bool, Failure> {
        Ok(true)
    }

    fn run_action(&self, turn: &mut Turn, _action: usize, cells: &[Pos]) -> Result<bool, Failure> {
        Ok(turn.set(cells[0], None, None).is_some())
    }
}

impl Hooks for Mod {
    fn merge(&self, tiles: &[&Tile]) -> Result<Option<Tile>, Failure> {
        let (a, b) = (tiles[0].value, tiles[1].value);
        let sum_if = |merges: bool| merges.then(|| Tile::plain(a + b));
        Ok(match self.0 {
            Variant::Fibonacci => sum_if(a + b == 2 || a != b && a.max(b) <= 2 * a.min(b)),
            Variant::Sums => sum_if(true),
            Variant::Lopsided => (a >= b).then(|| Tile::plain(2 * a)),
            Variant::Kinds if tiles[0].kind.is_some() != tiles[1].kind.is_some() => {
                Some(Tile::plain(2 * (a + b)))
            }
            _ => default_merge(tiles),
        })
    }

    fn is_fixed(&self, kind: &Kind) -> bool {
        **kind == "wall"
    }

    fn score(&self, turn: &mut Turn, points: i64) -> Result<i64, Failure> {
        let made_32 = turn
            .moved
            .iter()
            .flat_map(|moved| &moved.merges)
            .any(|merge| merge.tile.value == 32);
        if self.0 == Variant::Faulty && made_32 {
            Err(Failure::new("32 is unlucky"))
        } else {
            Ok(points)
        }
    }

    fn defines(&self, hook: &str) -> bool {
        matches!(
            (self.0, hook),
            (Variant::Opaque, "after_move")
                | (Variant::EightLoses, "lose")
                | (Variant::Faulty, "score")
        )
    }
}
