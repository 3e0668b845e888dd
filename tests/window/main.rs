//! The real screens, driven by clicks and keys with no display.
#![cfg(test)]

mod analysis;
mod authoring;
mod dialogs;
mod editing;
mod harness;
mod keeping_work;
mod moments;
mod notices;
mod packs;
mod playing;
mod reviewing;
mod secrets;
mod speed;
mod tour;
mod two_windows;
