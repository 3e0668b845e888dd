//! The command line, used as `docs/command-line.md` describes it.
#![cfg(test)]

mod cards;
mod console;
mod contract;
mod engine;
mod history;
mod layouts;
mod names;
mod packs;
mod pictures;
mod positions;
mod review;
mod screenshots;
mod secrets;
#[path = "../support/mod.rs"]
mod support;
mod transfer;
#[cfg(windows)]
mod windows;
