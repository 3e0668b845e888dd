//! The real screens, driven by clicks and keys with no display.
#![cfg(test)]

mod editing;
mod harness;
mod playing;
mod reviewing;
