//! The layers of `docs/architecture.md`.

use std::path::{Path, PathBuf};

use crate::common::project_file;

const LAYERS: [&[&str]; 11] = [
    &["platform"],
    &["text"],
    &["color", "fields", "random"],
    &["board"],
    &["engine"],
    &["games"],
    &["ai", "lua", "config", "catalog", "store"],
    &["app"],
    &["ui"],
    &["desktop"],
    &["cli", "bench"],
];

fn files_in(path: &Path) -> Vec<PathBuf> {
    match std::fs::read_dir(path) {
        Ok(entries) => entries
            .flat_map(|entry| files_in(&entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn modules_use_only_the_layers_below_them() {
    let layer = |module: &str| LAYERS.iter().position(|layer| layer.contains(&module));
    for file in files_in(&project_file("src"))
        .iter()
        .filter(|file| file.extension().unwrap() == "rs")
    {
        let (path, source) = (
            file.strip_prefix(project_file("src")).unwrap(),
            std::fs::read_to_string(file).unwrap(),
        );
        let own = Path::new(path.iter().next().unwrap())
            .file_stem()
            .unwrap()
            .to_str()
            .unwrap();
        for rest in source
            .split("crate::")
            .skip(1)
            .filter(|_| layer(own).is_some())
        {
            let names = rest
                .strip_prefix('{')
                .map_or(rest.split([':', ';']).next(), |group| {
                    group.split('}').next()
                })
                .unwrap();
            for used in names
                .split(", ")
                .filter(|used| *used != own && layer(used).is_some())
            {
                assert!(layer(used) < layer(own), "{} uses {used}", path.display());
            }
        }
        for (library, owner) in [("mlua::", "lua"), ("sdl2::", "desktop")] {
            assert!(
                !source.contains(library) || path.starts_with(owner),
                "{} uses {library}",
                path.display()
            );
        }
    }
}
