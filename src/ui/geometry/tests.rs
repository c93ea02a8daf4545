use std::collections::BTreeSet;
use std::sync::Arc;

use proptest::prelude::*;

use super::*;
use crate::board::{Direction, Map, Pos, Tiling};

const AREA: Rect = Rect {
    x: 20.0,
    y: 130.0,
    w: 500.0,
    h: 470.0,
};

fn layout(tiling: Tiling, map: Map) -> CellLayout {
    let plan = BoardPlan {
        tiling,
        count: map.size(),
        map: Some(Arc::new(map)),
    };
    CellLayout::of_plan(AREA, plan, 0.12, 0.8)
}

fn layouts() -> impl Strategy<Value = CellLayout> {
    let tiling = prop::sample::select(vec![Tiling::Square, Tiling::Hex]);
    (tiling, 1..9_usize, 1..9_usize, any::<[u64; 2]>())
        .prop_map(|(tiling, width, height, [some, others])| {
            let is_hole = |pos: Pos| (some & others) >> (pos.y * 8 + pos.x) & 1 == 1;
            layout(tiling, Map::with_holes(width, height, is_hole))
        })
        .prop_filter("a board has a cell", |it| it.cells().next().is_some())
}

proptest! {
    #![proptest_config(crate::testing::seeded(100))]

    #[test]
    fn the_cells_fill_the_area_one_way_and_stay_in_it(cells in layouts()) {
        let all = cells.cells().map(|pos| cells.rect(pos)).reduce(Rect::joined).unwrap();
        prop_assert!((all.center().0 - AREA.center().0).abs() < 1.0);
        prop_assert!((all.center().1 - AREA.center().1).abs() < 1.0);
        prop_assert!(cells.frame.w < AREA.w + 0.01 && cells.frame.h < AREA.h + 0.01);
        prop_assert!((cells.frame.w / AREA.w).max(cells.frame.h / AREA.h) > 0.95);
    }

    #[test]
    fn a_point_near_a_corner_hits_its_cell_and_none_in_a_hole(cells in layouts()) {
        let corners: &[Point] = match cells.tiling {
            Tiling::Square => &[(-0.49, -0.49), (0.49, 0.49), (0.49, -0.49)],
            Tiling::Hex => &[(0.0, -0.49), (0.0, 0.49), (0.49, 0.24), (-0.49, -0.24)],
        };
        for pos in Pos::all_within(cells.count) {
            let rect = cells.rect(pos);
            for (x, y) in corners {
                let point = rect.moved(x * rect.w, y * rect.h).center();
                prop_assert_eq!(cells.at(point), cells.has(pos).then_some(pos));
            }
        }
    }

    #[test]
    fn the_arrows_reach_every_cell_and_no_hole(cells in layouts()) {
        let mut reached = BTreeSet::new();
        let mut waiting = vec![cells.middle()];
        while let Some(pos) = waiting.pop() {
            if reached.insert(pos) {
                waiting.extend(Direction::ALL.iter().filter_map(|&way| cells.step(pos, way)));
            }
        }
        prop_assert_eq!(reached, cells.cells().collect());
    }
}

#[test]
fn up_and_down_keep_to_a_column_of_hexagons() {
    let cells = layout(Tiling::Hex, Map::hexagon(5, 5));
    let walk = |direction| {
        let once = cells.step(cells.middle(), direction).unwrap();
        cells.step(once, direction).unwrap()
    };
    assert_eq!(walk(Direction::Up), Pos::new(3, 0));
    assert_eq!(walk(Direction::Down), Pos::new(1, 4));
}
