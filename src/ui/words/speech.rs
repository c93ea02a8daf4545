//! The language that the window speaks.

use std::cell::RefCell;
use std::cmp::Reverse;
use std::rc::Rc;

use fluent_bundle::FluentArgs;
use rustc_hash::FxHashMap;

use super::bundle::{Bundle, LONGEST_TEXT, whole};
use super::phrase_book::PhraseBook;
use crate::app::Workspace;
use crate::app::languages::wording::whole_number;
use crate::app::languages::{Language, MessageFile, english};
use crate::app::messages::originals::{self, Topic};
use crate::app::messages::review::{prefix_for, translations_of_mod};
use crate::catalog::{Catalog, Mod};
use crate::text::intern;

/// How deep a phrase within a phrase is still translated.
const MOST_NESTED: usize = 4;

thread_local! {
    static CURRENT: RefCell<Rc<Speech>> = RefCell::new(Rc::new(Speech::in_english()));
    static ENGLISH: Bundle = english_bundle();
}

fn english_bundle() -> Bundle {
    Bundle::new(
        &english(),
        vec![MessageFile::within_limits(
            "en.ftl",
            originals::PROGRAM.into(),
        )],
    )
}

/// Whose words a text may be.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Author {
    Program(Topic),
    /// A mod's manifest and levels.
    Manifest(String),
    /// What a mod lists as shown by its Lua.
    Code(String),
}

pub struct Speech {
    pub language: Language,
    /// `None` in English, unless the player has reworded that.
    program: Option<Bundle>,
    /// Between thousands.
    pub separator: String,
    pub catalog: Catalog,
    /// The messages without variables, by id. Every frame asks for them.
    labels: RefCell<FxHashMap<&'static str, &'static str>>,
    /// Each is made when it is first needed, and is `None` where nothing is translated.
    books: RefCell<FxHashMap<Author, Option<Rc<Book>>>>,
}

/// One author's phrases, and their translations.
struct Book {
    phrases: PhraseBook,
    /// What their ids start with in the program's bundle, which comes first.
    prefix: String,
    own: Bundle,
}

impl Speech {
    pub fn current() -> Rc<Self> {
        CURRENT.with_borrow(Rc::clone)
    }

    /// Has this thread speak it from now on.
    pub fn take_up(self) {
        CURRENT.set(Rc::new(self));
    }

    pub fn of(workspace: &Workspace) -> Self {
        Self::new(workspace.language.clone(), workspace)
    }

    pub fn new(language: Language, workspace: &Workspace) -> Self {
        let files = workspace.languages().translations(&language);
        // Nearly everyone who reads English has no mod to translate, and need not keep a copy of them all.
        let is_foreign = |it: &Mod| originals::language_of(it) != language;
        let translates_mods = !files.is_empty() || workspace.catalog.mods().any(is_foreign);
        let mut speech = Self {
            program: (!files.is_empty()).then(|| Bundle::new(&language, files)),
            catalog: if translates_mods {
                workspace.catalog.clone()
            } else {
                Catalog::default()
            },
            language,
            ..Self::in_english()
        };
        speech.separator = speech.message("thousands-separator", &FluentArgs::new());
        speech
    }

    fn in_english() -> Self {
        Self {
            language: english(),
            program: None,
            separator: ",".into(),
            catalog: Catalog::default(),
            labels: RefCell::default(),
            books: RefCell::default(),
        }
    }

    /// In English, where the translation is missing or broken.
    pub fn message(&self, id: &str, arguments: &FluentArgs) -> String {
        let from = |bundle: &Bundle| bundle.format(id, arguments, &self.separator);
        let text = self
            .program
            .as_ref()
            .and_then(from)
            .or_else(|| ENGLISH.with(from));
        debug_assert!(
            text.is_some(),
            "en.ftl lacks `{id}`, or it has other variables"
        );
        text.unwrap_or_else(|| id.to_owned())
    }

    pub fn label(&self, id: &'static str) -> &'static str {
        let mut labels = self.labels.borrow_mut();
        labels
            .entry(id)
            .or_insert_with(|| intern(&self.message(id, &FluentArgs::new())))
    }

    /// `None` if it is none of these authors' phrases, or has no translation. Of two that have it, the earlier counts.
    pub fn translate(&self, text: &str, authors: &[Author]) -> Option<String> {
        let books: Vec<Rc<Book>> = authors
            .iter()
            .filter_map(|author| self.book_of(author))
            .collect();
        if books.is_empty() || text.len() > LONGEST_TEXT {
            return None;
        }
        let phrase = |text: &str| self.translate_phrase(text.trim(), &books, MOST_NESTED);
        let line_by_line = || {
            let lines = text
                .lines()
                .map(|line| phrase(line).unwrap_or_else(|| line.to_owned()));
            Vec::from_iter(lines).join("\n")
        };
        phrase(text).or_else(|| text.contains('\n').then(line_by_line))
    }

    fn translate_phrase(&self, text: &str, books: &[Rc<Book>], depth: usize) -> Option<String> {
        let inner_depth = depth.checked_sub(1)?;
        let candidates = books
            .iter()
            .filter_map(|book| Some((book, book.phrases.recognise(text)?)));
        let (book, found) = candidates.min_by_key(|(_, found)| Reverse(found.fit))?;
        let mut arguments = FluentArgs::new();
        // A tile is 2048, not 2,048, so numbers are grouped only where the original's were.
        let mut separator = "";
        for argument in &found.arguments {
            if let Some(number) = whole_number(&argument.value) {
                arguments.set(&argument.name, whole(number.into()));
                if argument.value.contains(',') {
                    separator = &self.separator;
                }
            } else {
                let inner = self.translate_phrase(&argument.value, books, inner_depth);
                arguments.set(
                    &argument.name,
                    inner.unwrap_or_else(|| argument.value.clone()),
                );
            }
        }
        let id = format!("{}{}", book.prefix, found.id);
        let from_program = self
            .program
            .as_ref()
            .and_then(|it| it.format(&id, &arguments, separator));
        from_program.or_else(|| book.own.format(found.id, &arguments, separator))
    }

    fn book_of(&self, author: &Author) -> Option<Rc<Book>> {
        if let Some(known) = self.books.borrow().get(author) {
            return known.clone();
        }
        let book = self.make_book(author).map(Rc::new);
        self.books.borrow_mut().insert(author.clone(), book.clone());
        book
    }

    fn make_book(&self, author: &Author) -> Option<Book> {
        match author {
            Author::Program(topic) => self.program.is_some().then(|| Book {
                phrases: PhraseBook::new(&[topic.originals()], topic.prefix()),
                prefix: String::new(),
                own: Bundle::new(&self.language, Vec::new()),
            }),
            Author::Manifest(id) => {
                self.make_mods_book(id, |owner| vec![originals::of_manifest(owner)])
            }
            Author::Code(id) => self.make_mods_book(id, originals::of_code),
        }
    }

    fn make_mods_book(&self, id: &str, originals_of: fn(&Mod) -> Vec<MessageFile>) -> Option<Book> {
        let owner = self.catalog.get(id)?;
        let files = translations_of_mod(owner, &self.language);
        (self.program.is_some() || !files.is_empty()).then(|| Book {
            phrases: PhraseBook::new(&originals_of(owner), ""),
            prefix: prefix_for(&owner.id),
            own: Bundle::new(&self.language, files),
        })
    }
}
