//! Imports point one way, as `docs/architecture.md` says.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use walkdir::WalkDir;

/// Each may use only those before it.
const LAYERS: [&str; 15] = [
    "locale",
    "cancel",
    "board",
    "game",
    "input",
    "solver",
    "draft",
    "formats",
    "screenshot",
    "render",
    "round",
    "store",
    "data",
    "ui",
    "cli",
];
const WINDOW: [&str; 8] = ["theme", "widget", "context", "part", "dialog", "screen", "app", "start"];

/// A path from the crate's root, such as `["ui", "theme", "GAP"]`.
type Item = Vec<String>;

/// Each module of the product with the source of its file, less its tests and comments.
fn modules() -> BTreeMap<Item, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let module = |entry: walkdir::DirEntry| {
        let path = entry.path().strip_prefix(&root).unwrap().with_extension("");
        let source = std::fs::read_to_string(entry.path()).unwrap();
        let code = source.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
        let code: Vec<_> = code.filter(|line| !line.trim_start().starts_with("//")).collect();
        (path.iter().map(|part| part.to_str().unwrap().to_owned()).collect::<Item>(), code.join("\n"))
    };
    let files = WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|entry| entry.file_type().is_file());
    files.map(module).filter(|(module, _)| !module.iter().any(|part| part.starts_with("test"))).collect()
}

/// Every module with an item that it names by way of `crate::` or `super::`.
fn imports() -> Vec<(Item, Item)> {
    let mut found = Vec::new();
    for (module, code) in modules() {
        for (start, prefix) in code.match_indices("crate::").chain(code.match_indices("super::")) {
            let rest = &code[start + prefix.len()..];
            let end = rest.find(|c: char| !c.is_alphanumeric() && c != '_' && c != ':').unwrap_or(rest.len());
            let list = rest[end..].strip_prefix('{').map_or("", |list| &list[..list.find('}').unwrap()]);
            for last in list.split(',') {
                let mut item = if prefix == "crate::" { Vec::new() } else { module[..module.len() - 1].to_vec() };
                let path = format!("{}{}", &rest[..end], last.trim());
                item.extend(path.split("::").map(str::to_owned));
                found.push((module.clone(), item));
            }
        }
    }
    assert!(found.len() > 1000, "the imports were not found");
    found
}

/// Asserts that among the modules in `parent`, each uses only earlier ones of `order`.
fn assert_ordered(parent: &[&str], order: &[&str]) {
    let rank = |item: &Item| {
        let name = item.get(parent.len()).filter(|_| item[..parent.len()] == *parent)?;
        order.iter().position(|layer| layer == name)
    };
    for module in
        modules().keys().filter(|module| module.len() == parent.len() + 1 && module[..parent.len()] == *parent)
    {
        assert!(rank(module).is_some() || ["lib", "main"].contains(&&*module[0]), "{module:?} has no place");
    }
    for (module, item) in imports() {
        assert!(rank(&module).zip(rank(&item)).is_none_or(|(user, used)| used <= user), "{module:?} uses {item:?}");
    }
}

#[test]
fn each_layer_uses_only_those_before_it() {
    assert_ordered(&[], &LAYERS);
    assert_ordered(&["ui"], &WINDOW);
}

#[test]
fn the_front_ends_reach_the_database_only_through_the_data_folder() {
    for (module, item) in imports().into_iter().filter(|(_, item)| item[0] == "store") {
        assert!(["store", "data"].contains(&&*module[0]), "{module:?} uses {item:?}");
    }
    for (module, code) in modules() {
        assert!(module[0] == "ui" || !code.contains("iced::"), "{module:?} uses iced");
        assert!(module[0] == "store" || !code.contains("rusqlite::"), "{module:?} uses SQLite");
    }
}

#[test]
fn no_modules_in_one_folder_name_each_other_in_a_circle() {
    let (modules, mut uses) = (modules(), BTreeSet::new());
    for (module, item) in imports() {
        let shared = module.iter().zip(&item).take_while(|(a, b)| a == b).count();
        let siblings = module.get(..=shared).zip(item.get(..=shared));
        uses.extend(siblings.filter(|(_, used)| modules.contains_key(*used)).map(|(a, b)| (a.to_vec(), b.to_vec())));
    }
    // Taking away what uses nothing, again and again, leaves only the circles.
    while let Some(leaf) =
        uses.iter().map(|(_, used)| used).find(|&used| uses.iter().all(|(user, _)| user != used)).cloned()
    {
        uses.retain(|(_, used)| *used != leaf);
    }
    assert_eq!(uses, BTreeSet::new());
}
