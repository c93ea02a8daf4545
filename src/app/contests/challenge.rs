//! A mix of mods with three medals.

use std::sync::LazyLock;

use serde_json::json;

use super::mix::{Mix, bundled_tables};
use crate::app::any_game::NewGame;
use crate::app::deal::{Deal, Opening};
use crate::app::games;
use crate::app::medal::Medal;
use crate::app::play::AnyMatch;
use crate::app::workspace::Workspace;
use crate::catalog::{self, Catalog, Mod, NamedTable};
use crate::fields;
use crate::games::GameKind;
use crate::lua;
use crate::schema::{Key, Values};
use crate::store::{Score, Scores};
use crate::text::{Problems, clip, suggest};

const MARK: Values = Values::Other(|| json!({ "type": "integer" }));

/// Besides those of a mix.
pub const KEYS: [Key; 5] = [
    Key::new(
        "by",
        Values::Choice(&["score", "moves"]),
        "What medals go by: the score, or the fewest moves to a win.",
    ),
    Key::new("bronze", MARK, "The result that earns bronze."),
    Key::new("silver", MARK, "The result that earns silver."),
    Key::new("gold", MARK, "The result that earns gold."),
    Key::new(
        "seed",
        Values::Whole(0, None),
        "The same game at every try. Without it each is fresh.",
    ),
];

#[derive(Clone, Debug, PartialEq)]
pub struct Challenge {
    /// Its table's name. That of a mod's comes after the mod's id and a dot.
    pub id: String,
    pub mix: Mix,
    pub measure: Measure,
    /// What each medal takes, from bronze to gold.
    marks: [i64; 3],
    /// `None` for a fresh one at each try.
    pub seed: Option<u64>,
    /// A bundled one is played with the bundled mods, whatever hides them.
    is_bundled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Score,
    /// The fewest to a win.
    Moves,
}

impl Measure {
    /// `None` for a game that has nothing to show by this measure.
    pub fn of(self, result: &Score) -> Option<i64> {
        match self {
            Self::Score => Some(result.score),
            Self::Moves => result.won.then(|| result.moves_to_win().cast_signed()),
        }
    }

    pub fn reaches(self, figure: i64, mark: i64) -> bool {
        match self {
            Self::Score => figure >= mark,
            Self::Moves => figure <= mark,
        }
    }

    /// The best result without help.
    pub fn best(self, scores: &Scores) -> Option<&Score> {
        match self {
            Self::Score => scores
                .results
                .iter()
                .filter(|it| !it.assisted)
                .max_by_key(|it| it.score),
            Self::Moves => scores.wins_by_moves().first().copied(),
        }
    }
}

impl Challenge {
    pub fn bundled() -> Vec<Self> {
        static BUNDLED: LazyLock<Vec<Challenge>> =
            LazyLock::new(|| Challenge::bundled_in(include_str!("../../../data/challenges.toml")));
        BUNDLED.clone()
    }

    pub(super) fn bundled_in(text: &str) -> Vec<Self> {
        let tables = bundled_tables(text, "challenges");
        tables
            .iter()
            .filter_map(|table| Self::read(table, None).ok())
            .collect()
    }

    /// Those in a mod's manifest.
    pub fn of_mod(owner: &Mod) -> impl Iterator<Item = Result<Self, Problems>> {
        owner
            .manifest
            .challenges
            .iter()
            .map(|table| Self::read(table, Some(owner)))
    }

    /// The bundled ones, and then those of mods.
    pub fn all(catalog: &Catalog) -> Vec<Result<Self, Problems>> {
        let bundled = Self::bundled().into_iter().map(Ok);
        bundled
            .chain(catalog.mods().flat_map(Self::of_mod))
            .collect()
    }

    pub fn find(catalog: &Catalog, id: &str) -> Result<Self, Problems> {
        for owner in catalog.mods() {
            let is_meant = |table: &&NamedTable| id_of(table, Some(owner)).eq_ignore_ascii_case(id);
            if let Some(table) = owner.manifest.challenges.iter().find(is_meant) {
                return Self::read(table, Some(owner));
            }
        }
        let owner = id
            .rsplit_once('.')
            .and_then(|(owner, _)| catalog.get(owner));
        if let Some(fault) = owner.and_then(|it| catalog.fault_of(it)) {
            return Err(Problems::one(fault));
        }
        let all: Vec<Self> = Self::all(catalog).into_iter().flatten().collect();
        all.iter()
            .find(|it| it.id.eq_ignore_ascii_case(id))
            .cloned()
            .ok_or_else(|| {
                let ids = all.iter().map(|it| it.id.as_str());
                let advice = suggest(
                    id,
                    ids.filter(|other| owner.is_none_or(|it| other.starts_with(&it.id))),
                );
                Problems::one(format!(
                    "there is no challenge `{}`; {advice}",
                    clip(id, 60)
                ))
            })
    }

    fn read(table: &NamedTable, owner: Option<&Mod>) -> Result<Self, Problems> {
        let mut mix = Mix::read(table, &KEYS.map(|key| key.name))?;
        if let Some(owner) = owner
            && !mix.config.mods.contains(&owner.id)
        {
            mix.config.mods.insert(0, owner.id.clone());
        }
        let measure = field(table, "by", |value| match fields::text(value)?.trim() {
            "score" => Ok(Measure::Score),
            "moves" => Ok(Measure::Moves),
            _ => Err(fields::mismatch(r#""score" or "moves""#, value)),
        })?;
        let measure = measure.unwrap_or(Measure::Score);
        if measure == Measure::Moves {
            // Only then does a game note the moves that its win took.
            let place = |_: &str| table.place.clone();
            mix.config.set_all(
                "rules.best",
                &"moves".into(),
                &place,
                &mut Problems::default(),
            );
        }
        let mistake = |why: &str| {
            Problems::one(format!(
                "{}: the challenge `{}` {why}",
                table.place,
                clip(&table.name, 60)
            ))
        };
        let mut marks = [0; 3];
        for (mark, medal) in marks.iter_mut().zip(Medal::ALL) {
            let given = field(table, medal.name(), fields::whole)?;
            *mark = given.ok_or_else(|| {
                mistake(&format!(
                    "lacks `{}`, the result that earns that medal",
                    medal.name()
                ))
            })?;
        }
        if marks
            .windows(2)
            .any(|pair| !measure.reaches(pair[1], pair[0]))
        {
            return Err(mistake(match measure {
                Measure::Score => r#"needs scores that rise from bronze to gold, or by = "moves""#,
                Measure::Moves => "needs moves that fall from bronze to gold",
            }));
        }
        Ok(Self {
            id: id_of(table, owner),
            mix,
            measure,
            marks,
            seed: field(table, "seed", fields::count)?.map(|seed| seed as u64),
            is_bundled: owner.is_none(),
        })
    }

    pub fn mark(&self, medal: Medal) -> i64 {
        self.marks[medal as usize]
    }

    /// The best medal that a result earns. One that had help earns none.
    pub fn medal_for(&self, result: &Score) -> Option<Medal> {
        let figure = self.measure.of(result).filter(|_| !result.assisted)?;
        Medal::ALL
            .into_iter()
            .rfind(|&medal| self.measure.reaches(figure, self.mark(medal)))
    }

    pub fn best_medal(&self, scores: &Scores) -> Option<Medal> {
        self.medal_for(self.measure.best(scores)?)
    }

    /// A new try.
    pub fn start(&self, own: &Workspace) -> anyhow::Result<Box<dyn AnyMatch>> {
        let deal = self.deal(own)?;
        games::get(deal.game).start(NewGame::of(&deal, lua::Options::default()))
    }

    pub fn deal(&self, own: &Workspace) -> Result<Deal, Problems> {
        let ids = self.mix.config.mods.iter().filter(|_| self.is_bundled);
        let stand_ins: Vec<Mod> = ids.filter_map(|id| catalog::bundled(id)).collect();
        let workspace = own.with_game_of(&self.mix.config, &stand_ins)?;
        let game = workspace.asked_game()?.unwrap_or_default();
        if let Some(why) = idle_part(&workspace, game) {
            return Err(Problems::one(format!(
                "the challenge `{}` {why}",
                clip(&self.id, 60)
            )));
        }
        Ok(Deal {
            game,
            workspace,
            seed: self.seed,
            opening: Opening::default(),
            notes: Vec::new(),
        })
    }
}

/// What a challenge asks for that would do nothing in `game`.
fn idle_part(workspace: &Workspace, game: GameKind) -> Option<String> {
    for id in &workspace.enabled {
        match workspace.game_of(id) {
            other if other == game => {}
            GameKind::OF_PACKS => {
                return Some(format!(
                    "has the mod `{id}`, whose levels have medals against par instead"
                ));
            }
            other => {
                return Some(format!(
                    "plays {}, but its mod `{id}` is for {}",
                    game.name(),
                    other.name()
                ));
            }
        }
    }
    let in_play = workspace.mods_in_order(game).ok()?;
    let is_idle = |id: &&String| !in_play.iter().any(|it| it.id.eq_ignore_ascii_case(id));
    if let Some(id) = workspace.config.settings.keys().find(is_idle) {
        return Some(format!(
            "has settings for `{}`, which is not among its mods",
            clip(id, 60)
        ));
    }
    let mut rules = workspace.config.rules.unusual_fields();
    rules.remove("best");
    let has_idle_rules = game.own_id().is_some() && !rules.is_empty();
    has_idle_rules.then(|| "has a size or rules, but a game of its own takes only settings".into())
}

fn id_of(table: &NamedTable, owner: Option<&Mod>) -> String {
    match owner {
        Some(owner) => format!("{}.{}", owner.id, table.name),
        None => table.name.clone(),
    }
}

fn field<T>(
    table: &NamedTable,
    key: &str,
    read: impl FnOnce(&serde_json::Value) -> Result<T, String>,
) -> Result<Option<T>, Problems> {
    let entry = table.entries.iter().find(|entry| entry.key == key);
    let value = entry.map(|entry| {
        read(&entry.value).map_err(|why| Problems::one(format!("{}: `{key}` {why}", entry.place)))
    });
    value.transpose()
}
