//! Which files may import which, and that a type's name means one thing.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::UseTree;
use syn::visit::Visit;

use crate::support::{project, source_files};

/// A module's path below the crate, such as `["sim", "world"]`.
type Module = Vec<String>;

/// Every path that a file's code names. Its unit tests may use anything.
#[derive(Default)]
struct Paths(Vec<Vec<String>>);

impl Paths {
    fn add_tree(&mut self, prefix: &[String], tree: &UseTree) {
        let with = |name: &syn::Ident| [prefix, &[name.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_tree(&with(&path.ident), &path.tree),
            UseTree::Group(group) => group.items.iter().for_each(|tree| self.add_tree(prefix, tree)),
            UseTree::Name(name) => self.0.push(with(&name.ident)),
            UseTree::Rename(rename) => self.0.push(with(&rename.ident)),
            UseTree::Glob(_) => self.0.push(prefix.to_vec()),
        }
    }
}

impl Visit<'_> for Paths {
    fn visit_use_tree(&mut self, tree: &UseTree) {
        self.add_tree(&[], tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.0.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }

    fn visit_item_mod(&mut self, module: &syn::ItemMod) {
        if module.ident != "tests" {
            syn::visit::visit_item_mod(self, module);
        }
    }
}

/// The modules among `all` that the code of `module` imports.
fn imports_of(module: &Module, code: &str, all: &BTreeSet<Module>) -> BTreeSet<Module> {
    let mut paths = Paths::default();
    paths.visit_file(&syn::parse_file(code).unwrap());
    let resolve = |path: Vec<String>| {
        let mut found = module.clone();
        for name in path {
            match name.as_str() {
                "crate" => found.clear(),
                "super" => drop(found.pop()),
                "self" => {}
                _ if all.contains(&[&found[..], std::slice::from_ref(&name)].concat()) => found.push(name),
                _ => break,
            }
        }
        found
    };
    paths.0.into_iter().map(resolve).filter(|found| found != module && !found.is_empty()).collect()
}

fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let module_of = |path: &Path| -> Module {
        let path = path.strip_prefix(project().join("src")).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_string_lossy().into_owned());
        names.filter(|name| !matches!(name.as_str(), "mod" | "lib" | "main")).collect()
    };
    let files = source_files();
    let all = files.iter().map(|(path, _)| module_of(path)).collect();
    files.iter().map(|(path, code)| (module_of(path), imports_of(&module_of(path), code, &all))).collect()
}

#[test]
fn grouped_renamed_and_inline_imports_are_seen() {
    let module = |path: &str| path.split('/').map(String::from).collect::<Module>();
    let all = ["a", "a/b", "a/c", "d", "d/e", "f"].map(module).into();
    let code = "use crate::{d::{e::Thing as Other}, msg}; use super::c; fn g() { crate::f::h(); }";
    assert_eq!(imports_of(&module("a/b"), code, &all), ["a/c", "d/e", "f"].map(module).into());
}

#[test]
fn each_module_uses_only_those_above_it() {
    let page = std::fs::read_to_string(project().join("docs/architecture.md")).unwrap();
    let cells =
        page.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('|').nth(1).unwrap());
    let layers: Vec<&str> = cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).collect();
    let layer = |module: &Module| {
        layers
            .iter()
            .position(|name| *name == module[0])
            .unwrap_or_else(|| panic!("the table lacks {module:?}"))
    };
    for (module, imports) in imports().iter().filter(|(module, _)| !module.is_empty()) {
        for import in imports {
            assert!(layer(import) <= layer(module), "{module:?} uses {import:?}");
        }
    }
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // A file that imports nothing that is left, or that nothing left imports, is on no circle.
    loop {
        let before = left.clone();
        left.retain(|module, imports| {
            imports.retain(|import| before.contains_key(import));
            !imports.is_empty() && before.values().any(|others| others.contains(module))
        });
        if left == before {
            break;
        }
    }
    let named = |(module, imports): (&Module, &BTreeSet<Module>)| {
        let imports: Vec<_> = imports.iter().map(|import| import.join("::")).collect();
        format!("{} uses {}", module.join("::"), imports.join(", "))
    };
    assert!(left.is_empty(), "{}", left.iter().map(named).collect::<Vec<_>>().join("\n"));
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes = BTreeMap::new();
    for (path, code) in source_files() {
        for item in syn::parse_file(&code).unwrap().items {
            let name = match item {
                syn::Item::Struct(item) => item.ident,
                syn::Item::Enum(item) => item.ident,
                syn::Item::Trait(item) => item.ident,
                syn::Item::Type(item) => item.ident,
                _ => continue,
            };
            let other = homes.insert(name.to_string(), path.clone());
            assert_eq!(other, None, "{name} is in {} too", path.display());
        }
    }
}

#[test]
fn every_formula_in_the_textbook_has_an_example() {
    let textbook =
        source_files().into_iter().filter(|(path, _)| path.starts_with(project().join("src/sim/maths")));
    let mut count = 0;
    for (path, code) in textbook {
        let lines: Vec<_> = code.lines().map(str::trim).filter(|line| !line.starts_with("#[")).collect();
        for pair in lines.windows(2).filter(|pair| pair[1].starts_with("pub fn")) {
            assert_eq!(pair[0], "/// ```", "{} in {}", pair[1], path.display());
            count += 1;
        }
    }
    assert!(count > 20);
}
