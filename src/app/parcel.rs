//! A mod with the rules that it is played under, as text that a link or a page can carry.

use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use data_encoding::BASE64URL_NOPAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json, json};

use super::workspace::Workspace;
use crate::catalog::archive::NamedFile;
use crate::catalog::files::{MAX_FILES, is_visible};
use crate::catalog::{self, META_FILE, Mod, Origin};
use crate::config::edit::{Change, apply_all};
use crate::config::{self, Config};
use crate::text::{clip, is_inner_path};

/// The text's first character.
const VERSION: char = '1';
const MOST_MODS: usize = 100;
const LONGEST_PATH: usize = 255;
/// Of the rules and the settings together.
const MOST_CONFIG_BYTES: usize = 64 << 10;

/// What carries a parcel, and so how large that may be.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Carrier {
    Link,
    Page,
}

impl Carrier {
    fn name(self) -> &'static str {
        match self {
            Self::Link => "link",
            Self::Page => "page",
        }
    }

    fn most_characters(self) -> usize {
        match self {
            Self::Link => 500_000,
            Self::Page => 90_000_000,
        }
    }

    fn most_megabytes_unpacked(self) -> u64 {
        match self {
            Self::Link => 4,
            Self::Page => 64,
        }
    }
}

/// Links last, so its fields are fixed for each [`VERSION`].
#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub struct Parcel {
    /// Of the mod that it is about.
    pub id: String,
    /// The config's `mods`.
    pub mods: Vec<String>,
    /// JSON: the rules that differ from the defaults.
    rules: String,
    /// JSON: the config's `settings`, for these mods.
    settings: String,
    /// Those of the mods that are not bundled, as a mods folder has them.
    pub files: Vec<NamedFile>,
}

impl Parcel {
    /// Of the mod `id`, with the others that are switched on for its game if it is itself.
    pub fn of(workspace: &Workspace, id: &str) -> anyhow::Result<Self> {
        let found = workspace
            .catalog
            .find(id)
            .map_err(|why| anyhow!("cannot share {why}"))?;
        let game = workspace.catalog.game_of(found);
        let mut mods: Vec<String> = workspace.enabled_for(game).cloned().collect();
        if !mods.contains(&found.id) {
            mods = vec![found.id.clone()];
        }
        let in_play = workspace.with_only(&mods);
        let mut files = Vec::new();
        let mut settings = Map::new();
        for it in in_play.mods_in_order(game)? {
            if !is_bundled(it, workspace) {
                files.extend(files_of(it, is_needed_to_play)?);
            }
            let given = workspace
                .config
                .settings
                .iter()
                .find(|(id, _)| id.eq_ignore_ascii_case(&it.id));
            settings.extend(given.map(|(_, values)| (it.id.clone(), json!(values))));
        }
        let rules = workspace.config.rules.unusual_fields();
        Ok(Self {
            id: found.id.clone(),
            mods,
            rules: json!(rules).to_string(),
            settings: json!(settings).to_string(),
            files,
        })
    }

    /// In characters that need no escaping in an address or in HTML.
    pub fn to_text(&self, carrier: Carrier) -> anyhow::Result<String> {
        self.check()
            .with_context(|| format!("cannot share `{}`", self.id))?;
        self.pack(carrier)
    }

    fn pack(&self, carrier: Carrier) -> anyhow::Result<String> {
        let content = postcard::to_stdvec(self)?;
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
        packer.write_all(&content)?;
        let text = format!("{VERSION}{}", BASE64URL_NOPAD.encode(&packer.finish()?));
        let (characters, megabytes) =
            (carrier.most_characters(), carrier.most_megabytes_unpacked());
        ensure!(
            text.len() <= characters && content.len() as u64 <= megabytes << 20,
            "`{}` is too large for a {}, which has at most {characters} characters for {megabytes} MB; pass it on as a zip",
            self.id,
            carrier.name()
        );
        Ok(text)
    }

    fn check(&self) -> anyhow::Result<()> {
        ensure!(
            self.files.len() <= MAX_FILES,
            "it has more than the limit of {MAX_FILES} files"
        );
        ensure!(
            self.mods.len() <= MOST_MODS,
            "it has more than the limit of {MOST_MODS} mods"
        );
        ensure!(
            self.rules.len() + self.settings.len() <= MOST_CONFIG_BYTES,
            "its rules and settings are longer than the limit of 64 KB"
        );
        for file in &self.files {
            ensure!(
                file.path.len() <= LONGEST_PATH,
                "the path `{}` is longer than the limit of {LONGEST_PATH} bytes",
                clip(&file.path, 80)
            );
            let is_fit = is_inner_path(&file.path)
                && file.path.split('/').all(|it| is_visible(Path::new(it)));
            ensure!(
                is_fit,
                "`{}` is no name for a mod's file",
                clip(&file.path, 80)
            );
        }
        for id in self.mods.iter().chain([&self.id]) {
            ensure!(
                !catalog::is_path(id),
                "`{}` is no name for a mod",
                clip(id, 80)
            );
        }
        Ok(())
    }
}

#[cfg_attr(not(target_os = "emscripten"), allow(dead_code))]
impl Parcel {
    pub fn read(text: &str, carrier: Carrier) -> anyhow::Result<Self> {
        let name = carrier.name();
        let damaged = || format!("the {name} is damaged or cut off; ask for it again");
        ensure!(
            text.len() <= carrier.most_characters(),
            "the {name} is longer than the limit of {} characters",
            carrier.most_characters()
        );
        // A link that ends a sentence is often copied with its punctuation.
        let text = text
            .trim()
            .trim_end_matches(['.', ',', ')', ']', '>', '!', '?']);
        let packed = match text.strip_prefix(VERSION) {
            Some(rest) => BASE64URL_NOPAD
                .decode(rest.as_bytes())
                .ok()
                .with_context(damaged)?,
            None if text.starts_with(|it| ('2'..='9').contains(&it)) => {
                bail!("the {name} is from a newer Tilewright")
            }
            None => bail!(damaged()),
        };
        let megabytes = carrier.most_megabytes_unpacked();
        let mut content = Vec::new();
        let mut unpacker = ZlibDecoder::new(&packed[..]).take((megabytes << 20) + 1);
        unpacker
            .read_to_end(&mut content)
            .ok()
            .with_context(damaged)?;
        ensure!(
            content.len() as u64 <= megabytes << 20,
            "the {name} unpacks to more than the limit of {megabytes} MB"
        );
        let parcel: Self = postcard::from_bytes(&content).ok().with_context(damaged)?;
        parcel
            .check()
            .with_context(|| format!("the {name} cannot be used"))?;
        Ok(parcel)
    }

    /// The text of a config that plays it, and otherwise says what `own` does.
    pub fn config_beside(&self, own: &str) -> String {
        let mut rules: Map<String, Json> = serde_json::from_str(&self.rules).unwrap_or_default();
        let usual = Config::defaults().rules;
        let width = rules.remove("width").unwrap_or(usual.width.into());
        let height = rules.remove("height").unwrap_or(usual.height.into());
        let changes = [
            Change::new(&["rules"], Json::Null),
            Change::new(&["settings"], Json::Null),
            Change::new(&["grid_size"], json!([width, height])),
            Change::new(&["mods"], self.mods.clone()),
            Change::new(&["rules"], rules),
            Change::new(&["settings"], self.settings()),
        ];
        apply_all(own, &changes)
            .or_else(|_| apply_all(config::DEFAULT, &changes))
            .unwrap_or_default()
    }

    /// By mod, and then by name.
    pub fn settings(&self) -> Map<String, Json> {
        serde_json::from_str(&self.settings).unwrap_or_default()
    }
}

/// A checkout has the bundled mods in its mods folder, where they can be edited.
fn is_bundled(it: &Mod, workspace: &Workspace) -> bool {
    let code_of = |it: &Mod| it.files.read_all("", is_needed_to_play).ok();
    it.origin == Origin::Bundled
        || workspace.paths.in_checkout
            && catalog::bundled(&it.id).is_some_and(|built_in| code_of(&built_in) == code_of(it))
}

fn is_needed_to_play(name: &str) -> bool {
    !matches!(name, "tests.toml" | META_FILE) && !name.ends_with(".schema.json")
}

/// As a mods folder would have them.
pub fn files_of(it: &Mod, is_wanted: impl Fn(&str) -> bool) -> std::io::Result<Vec<NamedFile>> {
    if it.files.is_single() {
        let path = format!("{}.lua", it.id);
        return Ok(vec![NamedFile {
            path,
            bytes: it.files.read(&it.files.main())?,
        }]);
    }
    it.files.read_all(&format!("{}/", it.id), is_wanted)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing;

    fn parcel_with(path: &str, bytes: Vec<u8>) -> Parcel {
        Parcel {
            id: "a".into(),
            mods: vec!["a".into()],
            rules: r#"{"width":5,"goal":64}"#.into(),
            settings: r#"{"a":{"bonus":3}}"#.into(),
            files: vec![NamedFile {
                path: path.into(),
                bytes,
            }],
        }
    }

    fn refusal(text: &str) -> String {
        format!("{:#}", Parcel::read(text, Carrier::Link).unwrap_err())
    }

    proptest! {
        #![proptest_config(testing::seeded(200))]

        #[test]
        fn a_link_comes_back_whole_or_is_refused(bytes: Vec<u8>, place: prop::sample::Index, typo in "[A-Za-z0-9_%é-]") {
            let parcel = parcel_with("a/init.lua", bytes);
            let text = parcel.to_text(Carrier::Link).unwrap();
            prop_assert_eq!(&Parcel::read(&format!("{text})."), Carrier::Link).unwrap(), &parcel);
            let at = place.index(text.len());
            prop_assert!(refusal(&text[..at]).contains("damaged or cut off"));
            let mistyped = [&text[..at], &typo, &text[at + 1..]].concat();
            prop_assert!(Parcel::read(&mistyped, Carrier::Link).ok().is_none_or(|it| it == parcel));
        }
    }

    #[test]
    fn what_is_too_large_or_leads_outside_is_refused() {
        let large = parcel_with("a/init.lua", vec![0; 5 << 20]);
        assert!(
            large
                .to_text(Carrier::Link)
                .unwrap_err()
                .to_string()
                .contains("too large for a link")
        );
        assert!(refusal(&large.to_text(Carrier::Page).unwrap()).contains("limit of 4 MB"));
        assert!(refusal(&"1".repeat(500_001)).contains("limit of 500000 characters"));
        assert!(refusal("2abc").contains("newer Tilewright"));
        let long = parcel_with(&"a/a".repeat(99), Vec::new());
        assert!(refusal(&long.pack(Carrier::Link).unwrap()).contains("limit of 255 bytes"));
        for path in ["../config.toml", "/home/config.toml", "a/./b", "a//b"] {
            let text = parcel_with(path, Vec::new()).pack(Carrier::Link).unwrap();
            assert!(
                refusal(&text).contains("no name for a mod's file"),
                "{path}"
            );
        }
    }

    #[test]
    fn the_rules_are_the_senders_and_the_looks_the_readers() {
        let own =
            "grid_size = 8\ntheme = 'dark'\n[rules]\nundo = false\n[settings.combo]\nstep = 1\n";
        let mut config = Config::defaults();
        let problems = config.read("", &parcel_with("a.lua", Vec::new()).config_beside(own));
        assert_eq!(problems.0, [""; 0]);
        let rules = &config.rules;
        assert_eq!(
            (rules.width, rules.height, rules.goal, rules.undo),
            (5, 4, 64, true)
        );
        assert_eq!(json!(config.settings), json!({ "a": { "bonus": 3 } }));
        assert_ne!(config.theme, Config::defaults().theme);
    }
}
