//! Minebook as Windows' Explorer starts it: with no console.
//!
//! Windows decides by a mark in the file whether a program gets a console, and its shells neither wait for a program
//! without the mark nor show what it prints. So the same program is built twice, and the zip holds both.
#![windows_subsystem = "windows"]

use std::process::ExitCode;

fn main() -> ExitCode {
    minebook::cli::run_reporting(|folder, content| Ok(minebook::ui::run(folder, content)?), report)
}

/// Tells why the window cannot open, in a box since there is no console.
fn report(problem: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Minebook").set_description(problem).show();
}
