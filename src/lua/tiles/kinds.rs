//! `mod.kind`, and the kinds that it has declared.

use std::cell::RefCell;
use std::rc::Rc;

use crate::board::notation::is_word_char;
use crate::engine::Look;
use crate::engine::record::Script;
use crate::games::tiles::{Kind, KindRule};
use crate::lua::api::look;
use crate::lua::checks;
use crate::lua::load::Declaration;
use crate::lua::sandbox::Sandbox;
use crate::lua::vm::{Error, Frame, Result, Value};

const LONGEST_NAME: usize = 64;

struct DeclaredKind {
    name: &'static str,
    rule: KindRule,
    owner: usize,
    look: Look,
}

#[derive(Default)]
pub struct Kinds(Vec<DeclaredKind>);

impl Kinds {
    /// `mod.kind`, which adds to `kinds`.
    pub fn declaration(kinds: Rc<RefCell<Self>>) -> Declaration {
        let shared = kinds.clone();
        Declaration {
            name: "kind",
            declare: Rc::new(move |sandbox, frame, name, options| {
                declare(&shared, sandbox, frame, name, options)
            }),
            withdraw: Some(Box::new(move |sandbox| {
                let owner = sandbox.running.get().owner;
                let Self(declared) = &mut *kinds.borrow_mut();
                declared.retain(|kind| kind.owner != owner);
            })),
        }
    }

    pub fn rules(&self) -> Vec<KindRule> {
        self.0.iter().map(|declared| declared.rule).collect()
    }

    fn names(&self) -> impl Iterator<Item = &'static str> {
        self.0.iter().map(|declared| declared.name)
    }

    /// For each kind, the index of the mod that declared it.
    pub fn owners(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|declared| declared.owner)
    }

    #[inline]
    fn find(&self, kind: Kind) -> Option<&DeclaredKind> {
        self.0.iter().find(|declared| declared.rule.kind == kind)
    }

    pub fn look(&self, kind: Option<Kind>) -> Look {
        let declared = kind.and_then(|kind| self.find(kind));
        declared
            .map(|declared| declared.look.clone())
            .unwrap_or_default()
    }

    pub fn looks(&self) -> Vec<Look> {
        self.0
            .iter()
            .map(|declared| declared.look.clone())
            .collect()
    }

    /// A tile's `kind`, as mods see it.
    #[inline]
    pub fn value(&self, kind: Option<Kind>) -> Value<'static> {
        let declared = kind.and_then(|kind| self.find(kind));
        declared.map_or(Value::Nil, |declared| Value::Text(declared.name.as_bytes()))
    }

    /// A tile's `kind`, as a mod gave it.
    #[inline]
    pub fn read(&self, frame: &mut Frame, name: Value) -> Result<Option<Kind>> {
        if name.is_nil() {
            return Ok(None);
        }
        match self.0.iter().find(|declared| name.is_text(declared.name)) {
            Some(declared) => Ok(Some(declared.rule.kind)),
            None => Err(self.undeclared(frame, name)),
        }
    }

    #[cold]
    fn undeclared(&self, frame: &mut Frame, name: Value) -> Error {
        let shown = checks::describe(frame, name);
        let mut message = format!(
            "no mod declares the kind {shown}; add mod.kind({shown}, {{ ... }}) at the top of the file"
        );
        if !self.0.is_empty() {
            message = format!("{message}, or {}", checks::suggest(name, self.names()));
        }
        message.into()
    }

    /// Those that a mod or its dependencies declared.
    pub fn familiar_to(&self, scripts: &[Script], owner: usize) -> Vec<Kind> {
        let mut family = vec![owner];
        // Dependencies load first, so one pass backwards finds them all.
        for earlier in (0..owner).rev() {
            if family
                .iter()
                .any(|&member| scripts[member].depends.contains(&scripts[earlier].id))
            {
                family.push(earlier);
            }
        }
        let familiar = self
            .0
            .iter()
            .filter(|declared| family.contains(&declared.owner));
        familiar.map(|declared| declared.rule.kind).collect()
    }
}

fn declare<'f>(
    kinds: &RefCell<Kinds>,
    sandbox: &Sandbox,
    frame: &mut Frame<'f>,
    name: &str,
    options: Value<'f>,
) -> Result<()> {
    let known = [&["fixed"], &look::FIELDS[..]].concat();
    let options = sandbox.record(frame, options, "a kind", &known)?;
    let is_fixed = sandbox.flag(frame, options, "fixed")?.unwrap_or(false);
    if name.is_empty() || name.len() > LONGEST_NAME || !name.chars().all(is_word_char) {
        return Err(
            format!("a kind's name has 1 to {LONGEST_NAME} letters, digits, - and _").into(),
        );
    }
    // Reading may run the mod's code, which may declare a kind too.
    let look = look::read(sandbox, frame, options)?;
    let Kinds(declared) = &mut *kinds.borrow_mut();
    if let Some(other) = declared.iter().find(|other| other.name == name) {
        return Err(format!(
            "the kind `{name}` is already declared by `{}`",
            sandbox.id_of(other.owner)
        )
        .into());
    }
    let kind = Kind::named(name);
    let owner = sandbox.running.get().owner;
    declared.push(DeclaredKind {
        name: kind.name(),
        rule: KindRule { kind, is_fixed },
        owner,
        look,
    });
    Ok(())
}
