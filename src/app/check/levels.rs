//! The levels that a mod brings in its `levels` folder, or in `mod.levels`.

use super::recipe::{Fault, Finding, LevelFile, Recipe, Report};
use crate::app::packs::{GivenLevel, PackSource, of_mods};
use crate::app::workspace::Workspace;
use crate::board::Step;
use crate::catalog::files::has_extension;
use crate::platform::files;
use crate::text::count;

/// A file of another kind may be a note that lies among the packs.
const PACK_EXTENSIONS: [&str; 4] = ["xsb", "sok", "slc", "json"];
pub const MOST_BROKEN_NAMED: usize = 10;
const MOST_SOLUTIONS: usize = 4;

pub struct OwnLevel {
    /// What messages call it.
    pub name: String,
    /// `None` for one of `mod.levels`.
    pub level: Option<GivenLevel>,
    /// Its place in `mod.levels`.
    pub number: Option<usize>,
    /// `None` when `run` cannot be given its pack.
    pub file: Option<LevelFile>,
    /// Those that its file stores. Some may be saved games, which do not win.
    pub solutions: Vec<Vec<Step>>,
}

impl OwnLevel {
    pub fn numbered(number: usize) -> Self {
        Self {
            name: format!("level {number}"),
            level: None,
            number: Some(number),
            file: None,
            solutions: Vec::new(),
        }
    }

    /// `base`, on this level.
    pub fn recipe(&self, base: &Recipe) -> Recipe {
        Recipe {
            level: self.level.clone(),
            level_number: self.number,
            level_file: self.file.clone(),
            ..base.clone()
        }
    }
}

/// Reports on each pack, and returns the levels that can be played.
pub fn read(workspace: &Workspace, mod_id: &str, report: &mut Report) -> Vec<OwnLevel> {
    let Some(owner) = workspace.catalog.get(mod_id) else {
        return Vec::new();
    };
    let folder = owner.files.path();
    let mut levels = Vec::new();
    for name in &of_mods::files(owner) {
        if has_extension(name, "sol") {
            continue;
        }
        let source = PackSource::InMod(owner.id.clone(), name.clone());
        let pack = match source.read(Some(workspace)) {
            Ok(pack) => pack,
            Err(why) if PACK_EXTENSIONS.iter().any(|it| has_extension(name, it)) => {
                report.fail(name, why);
                continue;
            }
            Err(why) => {
                report.warn(why);
                continue;
            }
        };
        let path = folder
            .map(|folder| folder.join(name))
            .filter(|path| files::exists(path));
        let mut broken = Vec::new();
        for (number, entry) in (1..).zip(&pack.entries) {
            let stored = entry.solutions.iter().take(MOST_SOLUTIONS);
            let solutions = stored.map(|moves| moves.iter().copied().map(Step::Move).collect());
            match GivenLevel::in_pack(&pack, number) {
                Ok(level) => levels.push(OwnLevel {
                    name: format!("level {number} of {name}"),
                    level: Some(level),
                    number: None,
                    file: path.clone().map(|path| LevelFile { path, number }),
                    solutions: solutions.collect(),
                }),
                Err(why) => broken.push(why),
            }
        }
        broken.truncate(MOST_BROKEN_NAMED);
        report.findings.push(Finding {
            name: format!(
                "{name}, with {}",
                count(pack.entries.len(), "level", "levels")
            ),
            fault: (!broken.is_empty()).then(|| Fault::plain(broken.join("\n  "))),
        });
    }
    levels
}
