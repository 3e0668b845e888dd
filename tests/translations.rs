//! Every message that the code asks for exists in every language, and takes the arguments that it is given.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use minebook::locale::Language;
use minebook::tr;
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// The arguments of each key.
type Messages = BTreeMap<String, BTreeSet<String>>;

fn files_under(folder: &str) -> impl Iterator<Item = String> {
    let files = WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).into_iter().map(Result::unwrap);
    files.filter(|entry| entry.file_type().is_file()).map(|entry| std::fs::read_to_string(entry.path()).unwrap())
}

fn is_word(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

fn defined(language: &str) -> Messages {
    let (mut messages, mut key) = (Messages::new(), String::new());
    for file in files_under(&format!("resources/i18n/{language}")) {
        assert!(
            fluent_bundle::FluentResource::try_new(file.clone()).is_ok(),
            "a file of {language} is not valid Fluent"
        );
        for line in file.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if line.starts_with(char::is_alphabetic) {
                line.split(' ').next().unwrap().clone_into(&mut key);
                assert!(!messages.contains_key(&key), "{key} is defined twice in {language}");
            }
            let arguments = line.split('$').skip(1).map(|rest| rest.chars().take_while(|&c| is_word(c)).collect());
            messages.entry(key.clone()).or_default().extend(arguments);
        }
    }
    messages
}

/// The key and the names of the arguments of each `tr!` among these tokens, and within their brackets.
fn calls(tokens: TokenStream) -> Vec<(String, BTreeSet<String>)> {
    let tokens: Vec<TokenTree> = tokens.into_iter().collect();
    let mut found = Vec::new();
    for (place, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if matches!(&tokens[..place], [.., TokenTree::Ident(name), TokenTree::Punct(_)] if name == "tr") {
            let inside: Vec<String> = group.stream().into_iter().map(|token| token.to_string()).collect();
            let names = inside.windows(3).filter(|three| three[0] == "," && three[2] == "=");
            found.push((inside[0].trim_matches('"').to_owned(), names.map(|three| three[1].clone()).collect()));
        }
        found.extend(calls(group.stream()));
    }
    found
}

fn used() -> Vec<(String, BTreeSet<String>)> {
    files_under("src").flat_map(|file| calls(file.parse().unwrap())).collect()
}

#[test]
fn the_languages_have_the_same_keys() {
    assert_eq!(defined("en").into_keys().collect::<Vec<_>>(), defined("zh-CN").into_keys().collect::<Vec<_>>());
}

#[test]
fn the_code_and_the_messages_agree() {
    let (english, chinese, used) = (defined("en"), defined("zh-CN"), used());
    for (key, arguments) in &used {
        assert_eq!(english.get(key), Some(arguments), "{key}");
        // Chinese has no plural to choose, and so may need fewer.
        assert!(chinese[key].is_subset(arguments), "{key}");
    }
    let unused: Vec<_> = english.keys().filter(|&key| used.iter().all(|(used, _)| used != key)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn the_language_changes_at_once() {
    Language::Chinese.select();
    assert_eq!(tr!("won-in", time = "1.00"), "胜利，用时 1.00 秒");
    Language::English.select();
    assert_eq!(tr!("won-in", time = "1.00"), "Won in 1.00 s");
}
