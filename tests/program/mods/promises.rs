//! What the bundled games promise of every deal, checked by players that share no code with them.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::common::{Home, items, words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Cell {
    x: i32,
    y: i32,
}

impl Cell {
    fn plus(self, dx: i32, dy: i32) -> Self {
        Self {
            x: self.x + dx,
            y: self.y + dy,
        }
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "@{},{}", self.x, self.y)
    }
}

fn play(home: &Home, options: &str, seed: u32, steps: &str) -> Value {
    home.json(&words(&format!(
        r#"run {options} --seed {seed} --moves " {steps}""#
    )))
}

fn cells_where(result: &Value, test: impl Fn(&Value) -> bool) -> BTreeSet<Cell> {
    let mut cells = BTreeSet::new();
    for (row, y) in items(&result["board"]).iter().zip(1..) {
        for (place, x) in items(row).iter().zip(1..) {
            if test(place) {
                cells.insert(Cell { x, y });
            }
        }
    }
    cells
}

fn cells_of_kind(result: &Value, kinds: &[&str]) -> BTreeSet<Cell> {
    cells_where(result, |place| kinds.iter().any(|it| place["kind"] == *it))
}

/// The presses in the top row settle all the others: each puts out the lamp above it.
fn chase_lights(mut lit: BTreeSet<Cell>, top_row: u32) -> Option<Vec<Cell>> {
    let is_lamp = |cell: &Cell| (1..=5).contains(&cell.x) && (1..=5).contains(&cell.y);
    let mut presses = Vec::new();
    for cell in (1..=5).flat_map(|y| (1..=5).map(move |x| Cell { x, y })) {
        let is_pressed = match cell.y {
            1 => top_row >> (cell.x - 1) & 1 == 1,
            _ => lit.contains(&cell.plus(0, -1)),
        };
        if is_pressed {
            let cross = [(0, 0), (1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| cell.plus(x, y));
            lit = &lit ^ &cross.into_iter().filter(is_lamp).collect();
            presses.push(cell);
        }
    }
    lit.is_empty().then_some(presses)
}

#[test]
fn lights_can_be_solved_in_par_and_no_fewer() {
    let home = Home::new();
    for seed in 1..=10 {
        let lit = cells_of_kind(&play(&home, "--mod lights", seed, ""), &["on"]);
        let solutions = (0..32).filter_map(|top_row| chase_lights(lit.clone(), top_row));
        let shortest = solutions.min_by_key(Vec::len).expect("a solution");
        let steps: Vec<String> = shortest.iter().map(|it| format!("press{it}")).collect();
        let result = play(&home, "--mod lights", seed, &steps.join(" "));
        assert_eq!(result["won"], true, "{result}");
        assert_eq!(result["moves"], result["state"]["lights"]["par"]);
    }
}

/// So many of these cells have a mine.
struct Clue {
    cells: BTreeSet<Cell>,
    mines: usize,
}

struct Sweeper {
    mines: BTreeSet<Cell>,
    unknown: BTreeSet<Cell>,
    open: Vec<Cell>,
}

impl Sweeper {
    /// The cell's number, less the mines that have been worked out.
    fn clue_at(&self, cell: Cell) -> Clue {
        let around = (-1..=1).flat_map(|dy| (-1..=1).map(move |dx| cell.plus(dx, dy)));
        let cells: BTreeSet<Cell> = around.filter(|it| self.unknown.contains(it)).collect();
        let mines = cells.intersection(&self.mines).count();
        Clue { cells, mines }
    }

    /// The cells that follow from one number, or from two.
    fn deductions(&self) -> BTreeSet<Cell> {
        let mut clues: Vec<Clue> = self.open.iter().map(|&it| self.clue_at(it)).collect();
        clues.retain(|clue| !clue.cells.is_empty());
        clues.push(Clue {
            cells: BTreeSet::new(),
            mines: 0,
        });
        let mut settled = BTreeSet::new();
        for more in &clues {
            for less in &clues {
                if more.mines == less.mines + more.cells.difference(&less.cells).count() {
                    settled.extend(more.cells.symmetric_difference(&less.cells));
                }
            }
        }
        settled
    }

    fn can_finish(&mut self) -> bool {
        loop {
            let settled = self.deductions();
            if settled.is_empty() {
                return self.unknown.is_subset(&self.mines);
            }
            self.open.extend(settled.difference(&self.mines));
            self.unknown = &self.unknown - &settled;
        }
    }
}

#[test]
fn mines_opens_safely_and_never_needs_a_guess() {
    let home = Home::new();
    for (size, count) in [("small", 10), ("medium", 30), ("large", 68)] {
        for seed in 1..=5 {
            let options = format!("--mod mines --set settings.mines.size={size}");
            let first = Cell {
                x: seed as i32,
                y: 2 * seed as i32 - 1,
            };
            let opened = play(&home, &options, seed, &format!("dig{first}"));
            assert!(cells_where(&opened, |place| place == 0).contains(&first));

            // Digging everywhere ends the game, which shows the mines.
            let covered = cells_of_kind(&opened, &["cover"]);
            let digs: String = covered.iter().map(|it| format!(" dig{it}")).collect();
            let ended = play(&home, &options, seed, &format!("dig{first}{digs}"));
            let mines = cells_of_kind(&ended, &["mine", "struck", "flag"]);
            assert_eq!(mines.len(), count, "{ended}");

            let mut sweeper = Sweeper {
                mines,
                unknown: covered,
                open: cells_where(&opened, Value::is_number).into_iter().collect(),
            };
            assert!(sweeper.can_finish(), "{size}, seed {seed}");
        }
    }
}

const GEMS: [&str; 6] = ["ruby", "topaz", "emerald", "sapphire", "amethyst", "pearl"];

fn has_three(cells: &BTreeSet<Cell>) -> bool {
    let starts_run = |cell: &Cell, dx, dy| {
        cells.contains(&cell.plus(dx, dy)) && cells.contains(&cell.plus(2 * dx, 2 * dy))
    };
    cells
        .iter()
        .any(|cell| starts_run(cell, 1, 0) || starts_run(cell, 0, 1))
}

fn good_swap(result: &Value) -> Option<String> {
    let all = cells_where(result, Value::is_object);
    let prisms = cells_of_kind(result, &["prism"]);
    let colors = GEMS.map(|gem| cells_of_kind(result, &[gem]));
    let powered = cells_where(result, |place| place["value"].as_i64() > Some(0));
    for &from in &all {
        for to in [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| from.plus(dx, dy)) {
            let pair = BTreeSet::from([from, to]);
            let lines_up = |color: &BTreeSet<Cell>| {
                color.contains(&from) && !color.contains(&to) && has_three(&(color ^ &pair))
            };
            let needs_no_match = prisms.contains(&from) || pair.is_subset(&powered);
            if all.contains(&to) && (needs_no_match || colors.iter().any(lines_up)) {
                return Some(format!("swap{from}{to}"));
            }
        }
    }
    None
}

#[test]
fn gems_always_rests_full_without_a_match_and_with_a_swap() {
    let home = Home::new();
    for level in 1..=10 {
        let options = format!("--mod gems --level {level}");
        let mut steps = Vec::new();
        while steps.len() < 6 {
            let result = play(&home, &options, level, &steps.join(" "));
            assert_eq!(result["moves"], steps.len(), "{result}");
            assert!(cells_where(&result, Value::is_null).is_empty(), "{result}");
            for gem in GEMS {
                assert!(!has_three(&cells_of_kind(&result, &[gem])), "{result}");
            }
            if result["over"] == true {
                break;
            }
            steps.push(good_swap(&result).expect("a swap"));
        }
    }
}

#[test]
fn gravity_starts_without_a_score() {
    let home = Home::new();
    for options in ["", "--mod hex", "--mod fibonacci", "--mod triples"] {
        let options = format!("--mod gravity {options} --set rules.start_tiles=14");
        let result = play(&home, &options, 1, "");
        assert!(
            cells_where(&result, Value::is_number).len() < 14,
            "{result}"
        );
        assert_eq!(result["score"], 0, "{result}");
    }
}

/// A mod that loads last changes nothing by repeating what is on show.
#[test]
fn emoji_shows_its_number_and_decay_its_count_in_either_order() {
    let home = Home::new();
    for mods in ["--mod emoji --mod decay", "--mod decay --mod emoji"] {
        let picture_with = |look: &str| {
            let code = format!("function mod.look() return {{ {look} }} end");
            home.write("last.lua", code);
            let command =
                format!(r#"run {mods} --mod last.lua --board "8 ./. ." --screenshot x.png"#);
            home.run(&words(&command)).ok();
            std::fs::read(home.path("x.png")).unwrap()
        };
        let usual = picture_with("");
        assert!(usual == picture_with("badge = 12, caption = 8"), "{mods}");
        assert!(usual != picture_with("badge = ''"), "{mods}");
        assert!(usual != picture_with("caption = ''"), "{mods}");
    }
}
