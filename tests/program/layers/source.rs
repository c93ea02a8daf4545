//! Reads what each module of a crate uses.

use std::collections::BTreeMap;

use syn::parse::{ParseStream, Parser};
use syn::visit::{self, Visit};
use syn::{
    Attribute, Expr, ExprMethodCall, ImplItemFn, Item, ItemMod, ItemUse, Macro, Token, UseTree,
    Visibility,
};

use crate::common::project_file;

/// The names between the `::`s. A module's path starts below `crate`.
type Path = Vec<String>;

pub struct Use {
    pub by: Path,
    pub target: Target,
}

pub enum Target {
    Item {
        module: Path,
        name: String,
    },
    /// In another crate, or a local name.
    External(String),
    /// One that is called without arguments.
    Method(String),
}

#[derive(Default)]
struct Module {
    /// What each name from a `use` stands for.
    imports: BTreeMap<String, Path>,
    /// As they are written, in code and in private `use`s.
    paths: Vec<Path>,
    /// Those in public `use`s.
    exports: Vec<Path>,
    methods: Vec<String>,
}

pub struct Source {
    modules: BTreeMap<Path, Module>,
}

impl Source {
    pub fn of_project() -> Self {
        Self::of_text(&std::fs::read_to_string(project_file("src/lib.rs")).unwrap())
    }

    pub fn of_text(root: &str) -> Self {
        let mut reader = Reader::default();
        reader.modules.insert(Path::new(), Module::default());
        reader.visit_file(&syn::parse_file(root).unwrap());
        Self {
            modules: reader.modules,
        }
    }

    pub fn top_modules(&self) -> impl Iterator<Item = &str> {
        let top = self.modules.keys().filter(|path| path.len() == 1);
        top.map(|path| path[0].as_str())
    }

    pub fn uses(&self) -> Vec<Use> {
        let mut uses = Vec::new();
        for (by, module) in &self.modules {
            let resolve = |path: &Path| self.resolve(by, by, path);
            // A parent that only passes on a child's item does not depend on it.
            let is_from_child = |target: &Target| matches!(target, Target::Item { module, .. } if module.starts_with(by));
            let exports = module.exports.iter().filter_map(resolve);
            let targets = exports
                .filter(|target| !is_from_child(target))
                .chain(module.paths.iter().filter_map(resolve))
                .chain(module.methods.iter().cloned().map(Target::Method));
            uses.extend(targets.map(|target| Use {
                by: by.clone(),
                target,
            }));
        }
        uses
    }

    /// What `path`, written in `scope`, names for `user`. A module by itself is nothing that can be used.
    fn resolve(&self, user: &[String], scope: &[String], path: &[String]) -> Option<Target> {
        let mut module = scope.to_vec();
        for (at, name) in path.iter().enumerate() {
            let rest = &path[at + 1..];
            let child = [module.as_slice(), std::slice::from_ref(name)].concat();
            let is_child = self.modules.contains_key(&child);
            // Only the imports of the user and of its ancestors can hide which neighbour is meant.
            let import = self.modules.get(&module)?.imports.get(name);
            let import = import.filter(|_| user.starts_with(&module));
            // After `use anyhow::anyhow`, the name with more after it is still the crate.
            let import =
                import.filter(|import| import[0] != *name || (rest.is_empty() && import.len() > 1));
            match name.as_str() {
                "crate" => module.clear(),
                "self" => {}
                "super" => drop(module.pop()),
                _ if is_child && !rest.is_empty() => module = child,
                _ if let Some(import) = import => {
                    return self.resolve(user, &module, &[import, rest].concat());
                }
                _ if is_child => return None,
                _ if at == 0 => return Some(Target::External(path.join("::"))),
                _ => {
                    return Some(Target::Item {
                        module,
                        name: name.clone(),
                    });
                }
            }
        }
        None
    }
}

#[derive(Default)]
struct Reader {
    modules: BTreeMap<Path, Module>,
    current: Path,
}

impl Reader {
    fn module(&mut self) -> &mut Module {
        self.modules.get_mut(&self.current).unwrap()
    }

    fn read_file_of_current_module(&mut self) {
        let stem = format!("src/{}", self.current.join("/"));
        let text = std::fs::read_to_string(project_file(&format!("{stem}.rs")))
            .or_else(|_| std::fs::read_to_string(project_file(&format!("{stem}/mod.rs"))));
        self.visit_file(&syn::parse_file(&text.unwrap()).unwrap());
    }

    fn read_use(&mut self, mut path: Path, tree: &UseTree, is_public: bool) {
        let (last, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(path, &step.tree, is_public);
            }
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.read_use(path.clone(), tree, is_public);
                }
                return;
            }
            UseTree::Name(it) => (it.ident.to_string(), None),
            UseTree::Rename(it) => (it.ident.to_string(), Some(it.rename.to_string())),
            UseTree::Glob(_) => ("*".to_owned(), None),
        };
        if last != "self" {
            path.push(last);
        }
        let name = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        let module = self.module();
        if name != "*" {
            module.imports.insert(name, path.clone());
        }
        if is_public {
            module.exports.push(path);
        } else {
            module.paths.push(path);
        }
    }
}

impl Visit<'_> for Reader {
    fn visit_item(&mut self, item: &Item) {
        let attributes: &[Attribute] = match item {
            Item::Fn(it) => &it.attrs,
            Item::Impl(it) => &it.attrs,
            Item::Mod(it) => &it.attrs,
            Item::Use(it) => &it.attrs,
            _ => &[],
        };
        if !attributes.iter().any(is_cfg_test) {
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, item: &ImplItemFn) {
        if !item.attrs.iter().any(is_cfg_test) {
            visit::visit_impl_item_fn(self, item);
        }
    }

    fn visit_item_mod(&mut self, item: &ItemMod) {
        self.current.push(item.ident.to_string());
        self.modules.insert(self.current.clone(), Module::default());
        if item.content.is_some() {
            visit::visit_item_mod(self, item);
        } else {
            self.read_file_of_current_module();
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &ItemUse) {
        let is_public = !matches!(item.vis, Visibility::Inherited);
        self.read_use(Path::new(), &item.tree, is_public);
    }

    /// The path in `pub(in crate::ui)` is no use of anything.
    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names = path.segments.iter().map(|it| it.ident.to_string());
        self.module().paths.push(names.collect());
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &ExprMethodCall) {
        if call.args.is_empty() {
            self.module().methods.push(call.method.to_string());
        }
        visit::visit_expr_method_call(self, call);
    }

    /// A macro's arguments are read for as long as they are expressions.
    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        let read_arguments = |input: ParseStream| {
            while !input.is_empty() {
                self.visit_expr(&input.parse::<Expr>()?);
                input.parse::<Option<Token![,]>>()?;
                input.parse::<Option<Token![;]>>()?;
            }
            Ok(())
        };
        let _ = read_arguments.parse2(call.tokens.clone());
    }
}

fn is_cfg_test(attribute: &Attribute) -> bool {
    let condition = attribute.parse_args::<syn::Ident>();
    attribute.path().is_ident("cfg") && condition.is_ok_and(|it| it == "test")
}
