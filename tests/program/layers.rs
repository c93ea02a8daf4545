//! The structure that `docs/architecture.md` describes. Code that only tests compile is left out.

mod source;

use std::collections::{BTreeMap, BTreeSet};

use source::{Source, Target, Use};

/// A module may use only those in earlier rows.
const LAYERS: &[&[&str]] = &[
    &["platform"],
    &["text"],
    &["color", "fields", "random"],
    &["schema"],
    &["board"],
    &["engine"],
    &["games"],
    &["ai", "lua", "config", "catalog", "store"],
    &["app"],
    &["ui"],
    &["desktop", "web"],
    &["cli", "bench"],
];

/// The seam, and the entry points, which a port replaces.
const NEAR_THE_SYSTEM: &[&str] = &["platform", "desktop", "cli", "bench"];

/// Paths outside this crate, each with the only modules that may name it.
const CONFINED: &[(&str, &[&str])] = &[
    ("std::fs", NEAR_THE_SYSTEM),
    ("std::thread", NEAR_THE_SYSTEM),
    ("std::time::Instant", NEAR_THE_SYSTEM),
    ("std::time::SystemTime", NEAR_THE_SYSTEM),
    ("std::time::UNIX_EPOCH", NEAR_THE_SYSTEM),
    ("notify", NEAR_THE_SYSTEM),
    ("rayon", NEAR_THE_SYSTEM),
    ("tempfile", NEAR_THE_SYSTEM),
    // It is also the only way to the system's clipboard.
    ("sdl2", &["desktop"]),
    ("mlua", &["lua"]),
    ("mlua_sys", &["lua"]),
];

/// The methods of `Path` that ask the file system.
const FILE_METHODS: &[&str] = &[
    "canonicalize",
    "exists",
    "is_dir",
    "is_file",
    "is_symlink",
    "metadata",
    "read_dir",
    "read_link",
    "symlink_metadata",
    "try_exists",
];

fn layer_faults(source: &Source) -> BTreeSet<String> {
    let layer_of = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    let mut faults = BTreeSet::new();
    for module in source.top_modules() {
        if layer_of(module).is_none() {
            faults.insert(format!("{module} is in no layer"));
        }
    }
    for Use { by, target } in source.uses() {
        if let Target::Item { module, .. } = target
            && let (Some(user), Some(used)) = (by.first(), module.first())
            && user != used
            && layer_of(used) >= layer_of(user)
        {
            faults.insert(format!("{} uses {used}", by.join("::")));
        }
    }
    faults
}

fn confinement_faults(source: &Source) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for Use { by, target } in source.uses() {
        let is_among = |modules: &[&str]| by.first().is_some_and(|top| modules.contains(&&**top));
        match target {
            Target::External(path) => {
                for (confined, owners) in CONFINED {
                    let is_within = format!("{path}::").starts_with(&format!("{confined}::"));
                    if is_within && !is_among(owners) {
                        faults.insert(format!("{} uses {confined}", by.join("::")));
                    }
                }
            }
            Target::Method(name)
                if FILE_METHODS.contains(&&*name) && !is_among(NEAR_THE_SYSTEM) =>
            {
                faults.insert(format!("{} calls .{name}()", by.join("::")));
            }
            Target::Method(_) | Target::Item { .. } => {}
        }
    }
    faults
}

/// For each module, the modules that it uses, with one example of each use.
type Graph = BTreeMap<String, BTreeMap<String, String>>;

/// A use counts where the two paths part: between two siblings, each with all that is inside it,
/// or between a parent's own file and one of its children.
fn graph_of(source: &Source) -> Graph {
    let mut graph = Graph::new();
    for Use { by, target } in source.uses() {
        let Target::Item { module, name } = target else {
            continue;
        };
        if by == module {
            continue;
        }
        let shared = by.iter().zip(&module).take_while(|(a, b)| a == b).count();
        let node = |path: &[String]| match path.get(..=shared) {
            Some(child) => child.join("::"),
            None => format!("{} itself", path.join("::")),
        };
        let example = format!("{} uses {}::{name}", by.join("::"), module.join("::"));
        let used = graph.entry(node(&by)).or_default();
        used.entry(node(&module)).or_insert(example);
    }
    graph
}

/// The fewest uses that lead from `start` to `goal`.
fn distance(graph: &Graph, start: &str, goal: &str) -> Option<usize> {
    let mut reached = BTreeSet::from([start]);
    for steps in 0..graph.len() {
        if reached.contains(goal) {
            return Some(steps);
        }
        let uses = reached.iter().filter_map(|node| graph.get(*node));
        reached = uses
            .flat_map(|used| used.keys().map(String::as_str))
            .collect();
    }
    None
}

/// The uses on the shortest cycles. One wrong use can put a whole folder on longer ones.
fn cycle_faults(source: &Source) -> BTreeSet<String> {
    let graph = graph_of(source);
    let mut by_length: BTreeMap<usize, BTreeSet<String>> = BTreeMap::new();
    for (user, used) in &graph {
        for (module, example) in used {
            if let Some(length) = distance(&graph, module, user) {
                by_length.entry(length).or_default().insert(example.clone());
            }
        }
    }
    by_length.into_values().next().unwrap_or_default()
}

#[track_caller]
fn assert_faults(found: BTreeSet<String>, expected: &[&str]) {
    assert!(found.iter().eq(expected), "found {found:#?}");
}

#[test]
fn modules_use_only_the_layers_below_them() {
    assert_faults(layer_faults(&Source::of_project()), &[]);
}

#[test]
fn the_system_and_its_libraries_are_reached_only_by_their_owners() {
    assert_faults(confinement_faults(&Source::of_project()), &[]);
}

#[test]
fn no_modules_form_a_cycle() {
    assert_faults(cycle_faults(&Source::of_project()), &[]);
}

#[test]
fn a_use_upwards_or_sideways_and_a_module_in_no_layer_are_found() {
    let source = Source::of_text(
        "mod board { pub use crate::{text::clip, ui::{Shell as Window}}; }
         mod ai { mod deep { fn f() { println!(\"{}\", super::super::lua::VERSION); } } }
         mod lua { #[cfg(test)] mod tests { use crate::app::Match; } }
         mod text {} mod app {} mod ui {} mod extra {}",
    );
    let expected = ["ai::deep uses lua", "board uses ui", "extra is in no layer"];
    assert_faults(layer_faults(&source), &expected);
}

#[test]
fn a_way_round_the_seam_is_found_however_it_is_spelt() {
    let source = Source::of_text(
        "mod platform { pub use std::time::Instant; }
         mod desktop { use sdl2::Sdl; use std::fs; }
         mod ai { use std::{thread as t, time}; fn f() { time::Instant::now(); } }
         mod app { use crate::platform::Instant; fn f() { assert!(path.exists()); Instant::now(); } }
         mod cli { fn f(_: sdl2::Sdl, _: *mut mlua_sys::lua_State) {} }
         mod store { use rayon::prelude::*; fn f() { vec![std::fs::read(path); 2]; } }",
    );
    let expected = [
        "ai uses std::thread",
        "ai uses std::time::Instant",
        "app calls .exists()",
        "cli uses mlua_sys",
        "cli uses sdl2",
        "store uses rayon",
        "store uses std::fs",
    ];
    assert_faults(confinement_faults(&source), &expected);
}

#[test]
fn a_cycle_among_siblings_is_found_through_their_parents_exports() {
    let source = Source::of_text(
        "mod ui {
             pub use a::A;
             mod a { use super::b::B; }
             mod b { mod deep { use crate::ui::c::C; } }
             mod c { use super::A; }
             mod innocent { use super::A; }
         }",
    );
    let expected = [
        "ui::a uses ui::b::B",
        "ui::b::deep uses ui::c::C",
        "ui::c uses ui::a::A",
    ];
    assert_faults(cycle_faults(&source), &expected);
}

#[test]
fn a_parent_may_export_a_child_that_uses_it_but_not_use_one() {
    let exports = "pub use child::Child; struct Parent; mod child { use super::Parent; }";
    assert_faults(
        cycle_faults(&Source::of_text(&format!("mod ui {{ {exports} }}"))),
        &[],
    );
    let uses = format!("mod ui {{ {exports} fn f(_: Child) {{}} }}");
    let expected = ["ui uses ui::child::Child", "ui::child uses ui::Parent"];
    assert_faults(cycle_faults(&Source::of_text(&uses)), &expected);
}
