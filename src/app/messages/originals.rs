//! The messages that translations are made from. Text that has its home elsewhere, such as a manifest or a
//! level, is turned into messages here, so that it is written only once.

use crate::app::contests::{Challenge, Mix, daily};
use crate::app::languages::{Language, MessageFile, check_limits, english, files_of_mod};
use crate::app::packs::texts::{self, PackText};
use crate::catalog::Mod;
use crate::config::keys::Command;
use crate::engine::record::Setting;
use std::collections::HashSet;

use crate::text::read_language;

pub const PROGRAM: &str = include_str!("../../../languages/en.ftl");
/// The program translates these for every mod.
pub const USUAL_DIFFICULTIES: [&str; 6] =
    ["Trivial", "Easy", "Moderate", "Hard", "Very hard", "Rising"];

/// The program's own text that the window knows only by its wording.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// What the command line says too.
    Said,
    /// The parts of a rule set's label.
    Named,
    Contests,
    Levels,
}

impl Topic {
    /// What the ids of its messages start with.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::Said => "said-",
            Self::Named => "named-",
            Self::Contests => "contest-",
            Self::Levels => "pack-",
        }
    }

    /// A file with its messages, and maybe others.
    pub fn originals(self) -> MessageFile {
        let text = match self {
            Self::Said => PROGRAM.to_owned() + &commands(),
            Self::Named => PROGRAM.to_owned(),
            Self::Contests => contests(),
            Self::Levels => bundled_levels(),
        };
        MessageFile::parse("en.ftl", text)
    }
}

pub fn of_program() -> MessageFile {
    MessageFile::parse(
        "en.ftl",
        [PROGRAM, &commands(), &contests(), &bundled_levels()].concat(),
    )
}

pub fn of_mod(owner: &Mod) -> Vec<MessageFile> {
    [of_manifest(owner)]
        .into_iter()
        .chain(of_code(owner))
        .collect()
}

/// With those of its levels.
pub fn of_manifest(owner: &Mod) -> MessageFile {
    MessageFile::parse(&owner.id, manifest_and_levels(owner))
}

/// Those that a mod lists itself.
pub fn of_code(owner: &Mod) -> Vec<MessageFile> {
    let own_language = language_of(owner);
    files_of_mod(owner, |tag| *tag == own_language)
        .map(|it| it.file)
        .collect()
}

pub fn language_of(owner: &Mod) -> Language {
    read_language(&owner.manifest.language).unwrap_or_else(english)
}

/// Any name, in the letters that Fluent allows in an id.
pub fn id_part(name: &str) -> String {
    let mut id = String::new();
    for letter in name.chars() {
        match letter {
            '-' | '_' | ' ' | '.' => id.push('-'),
            _ if letter.is_ascii_alphanumeric() => id.push(letter),
            _ => id += &format!("u{:x}", u32::from(letter)),
        }
    }
    id
}

fn commands() -> String {
    let mut list = MessageList::headed("What the keys do");
    for command in Command::ALL {
        list.add(&format!("said-command-{}", command.name()), command.label());
    }
    list.text
}

fn contests() -> String {
    let mut list = MessageList::headed("Challenges, daily games and mixes to start from");
    let groups = [
        ("challenge", Challenge::bundled()),
        ("daily", daily::ROTA.clone()),
    ];
    for (group, challenges) in groups {
        for challenge in challenges {
            list.add_mix(&format!("contest-{group}-{}", challenge.id), &challenge.mix);
        }
    }
    for mix in Mix::presets() {
        list.add_mix(&format!("contest-preset-{}", mix.name.to_lowercase()), &mix);
    }
    list.text
}

fn bundled_levels() -> String {
    let mut list = MessageList::headed("Level packs and their lessons");
    list.add_packs(texts::bundled());
    list.text
}

fn manifest_and_levels(owner: &Mod) -> String {
    let manifest = &owner.manifest;
    let mut list = MessageList {
        variables: manifest
            .settings
            .iter()
            .map(|spec| spec.name.clone())
            .collect(),
        ..MessageList::default()
    };
    list.add("name", &manifest.name);
    list.add("summary", manifest.summary_or_first_sentence());
    list.add("description", &manifest.description);
    list.add("aim", &manifest.aim);
    if !USUAL_DIFFICULTIES.contains(&manifest.difficulty.as_str()) {
        list.add("difficulty", &manifest.difficulty);
    }
    for spec in &manifest.settings {
        let id = format!("setting-{}", spec.name);
        list.add(&id, &spec.label);
        list.add(&format!("{id}-description"), &spec.description);
        for (value, name) in &spec.names {
            list.add(&format!("{id}-is-{value}"), name);
        }
        for choice in spec
            .choices
            .iter()
            .filter(|it| matches!(it, Setting::Text(_)))
        {
            list.add(&format!("{id}-is-{choice}"), &spec.shown(choice));
        }
    }
    for challenge in Challenge::of_mod(owner).flatten() {
        let name = &challenge.id[owner.id.len() + 1..];
        list.add_mix(&format!("challenge-{name}"), &challenge.mix);
    }
    list.add_packs(texts::of_mod(owner));
    list.text
}

/// A file in the making.
#[derive(Default)]
struct MessageList {
    text: String,
    /// The same words need only one translation.
    wordings: HashSet<String>,
    /// The names that stand for a value when they are in braces.
    variables: Vec<String>,
}

impl MessageList {
    fn headed(heading: &str) -> Self {
        Self {
            text: format!("\n## {heading}\n\n"),
            ..Self::default()
        }
    }

    fn add(&mut self, id: &str, wording: &str) {
        let wording = wording.trim();
        if !wording.contains(char::is_alphabetic) || !self.wordings.insert(wording.to_owned()) {
            return;
        }

        let lines: Vec<String> = wording.lines().map(|line| self.in_fluent(line)).collect();
        let message = format!("{} = {}\n", id_part(id), lines.join("\n    "));
        // One that is past a limit stays untranslated, and must not take the others with it.
        if check_limits(id, &message).is_ok() {
            self.text += &message;
        }
    }

    fn add_mix(&mut self, id: &str, mix: &Mix) {
        self.add(id, &mix.name);
        self.add(&format!("{id}-description"), &mix.description);
    }

    fn add_packs(&mut self, texts: Vec<PackText>) {
        for PackText { name, text } in texts {
            self.add(&format!("pack-{name}"), &text);
        }
    }

    fn in_fluent(&self, line: &str) -> String {
        let mut written = String::new();
        let mut rest = line;
        while let Some(letter) = rest.chars().next() {
            let is_next = |name: &&String| rest.starts_with(&format!("{{{name}}}"));
            if let Some(name) = self.variables.iter().find(is_next) {
                written += &format!("{{ ${} }}", variable_for(name));
                rest = &rest[name.len() + 2..];
                continue;
            }
            let is_syntax = matches!(letter, '{' | '}')
                || (written.is_empty() && matches!(letter, '[' | '*' | '.' | ' '));
            if is_syntax {
                written += &format!("{{ \"{letter}\" }}");
            } else {
                written.push(letter);
            }
            rest = &rest[letter.len_utf8()..];
        }
        written
    }
}

/// Fluent's variables start with a letter.
fn variable_for(setting: &str) -> String {
    let id = id_part(setting);
    if id.starts_with(|c: char| c.is_ascii_alphabetic()) {
        id
    } else {
        format!("n{id}")
    }
}
