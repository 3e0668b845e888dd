use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Subcommand, ValueEnum};
use serde::Serialize;

use super::path::Fairness;
use super::sources::{self, Force};
use super::table::{self, Align};
use super::{Context, TextOrJson, clicks, path, warn};
use crate::board::Measures;
use crate::cancel::Cancel;
use crate::data::{SavedLayout, files, labels};
use crate::formats::layout::{self, Design, Format};
use crate::locale::shorten;
use crate::solver::Verdict;

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// List the saved layouts
    List {
        #[arg(long, ignore_case = true, default_value = "text")]
        format: TextOrJson,
    },
    /// Show a layout's grid and measures, whether it needs a guess, and how hard it is
    Show {
        /// A file, -, a share code, link or Tatham ID, or a saved layout's title
        layout: String,
        #[arg(long, ignore_case = true, default_value = "text")]
        format: TextOrJson,
    },
    /// Show each deduction that clears a layout, the simplest first
    Path {
        /// A file, -, a share code, link or Tatham ID, or a saved layout's title
        layout: String,
        #[arg(long, ignore_case = true, default_value = "text")]
        format: TextOrJson,
    },
    /// Give the fewest clicks that clear each layout, for a player who knows the mines
    Clicks(clicks::Args),
    /// Write a layout in another format
    Convert {
        /// A file, -, a share code, link or Tatham ID, or a saved layout's title
        layout: String,
        #[arg(long, ignore_case = true)]
        to: FormatName,
        /// [default: standard output]
        #[arg(short, long, value_name = "FILE")]
        output: Option<PathBuf>,
        #[command(flatten)]
        force: Force,
    },
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub(super) enum FormatName {
    Grid,
    Code,
    Json,
    Mbf,
    Link,
    Tatham,
}

pub(super) fn run(command: &Command, context: &mut Context) -> Result<()> {
    match command {
        Command::List { format } => list(&context.data()?.layouts()?, *format, context),
        Command::Show { layout, format } => show(&sources::layout(layout, context)?, *format, context),
        Command::Path { layout, format } => path::run(&sources::layout(layout, context)?.layout, *format, context),
        Command::Clicks(args) => clicks::run(args, context),
        Command::Convert { layout, to, output, force } => {
            let design = sources::layout(layout, context)?;
            let format = match to {
                FormatName::Grid => Format::Grid,
                FormatName::Code => Format::Code,
                FormatName::Json => Format::Json,
                FormatName::Mbf => Format::Mbf,
                FormatName::Link => Format::Link,
                FormatName::Tatham => Format::Tatham,
            };
            if let Some(warning) = format.warning(&design.layout) {
                warn(warning);
            }
            match output {
                Some(file) => Ok(files::write_bytes(file, force.for_file(file, context)?, &format.write(&design))?),
                None => Ok(context.out.write_all(&format.write(&design))?),
            }
        }
    }
}

/// What a list tells of a layout, which leaves out where its mines are.
#[derive(Serialize)]
struct About<'a> {
    title: &'a str,
    author: &'a str,
    note: &'a str,
    width: u8,
    height: u8,
    mines: usize,
}

impl<'a> About<'a> {
    fn of(Design { layout, title, author, note }: &'a Design) -> Self {
        let size = layout.size();
        Self { title, author, note, width: size.width(), height: size.height(), mines: layout.spec().mines() }
    }
}

#[derive(Serialize)]
struct Shown<'a> {
    #[serde(flatten)]
    about: About<'a>,
    layout: Vec<String>,
    bbbv: u32,
    openings: u32,
    islands: u32,
    zini: u32,
    #[serde(flatten)]
    fairness: Fairness,
}

fn list(layouts: &[SavedLayout], format: TextOrJson, context: &mut Context) -> Result<()> {
    if format == TextOrJson::Json {
        return context.print_json(&layouts.iter().map(|saved| About::of(&saved.design)).collect::<Vec<_>>());
    }
    let cells = |SavedLayout { design, face_down, .. }: &SavedLayout| {
        let side = if *face_down { "face down" } else { "" };
        [shorten(&design.title, 48), labels::spec(design.layout.spec()), shorten(&design.author, 24), side.to_owned()]
    };
    let columns = ["Title", "Size · mines", "Author", ""].map(|name| (name, Align::Left));
    Ok(table::print(&mut context.out, columns, layouts.iter().map(cells))?)
}

fn show(design: &Design, format: TextOrJson, context: &mut Context) -> Result<()> {
    let Measures { bbbv, openings, islands, zini } = Measures::of(&design.layout);
    let (rows, verdict) = (layout::rows(&design.layout), Verdict::of(&design.layout, &Cancel::new())?);
    if format == TextOrJson::Json {
        let (about, fairness) = (About::of(design), Fairness::of(&verdict));
        return context.print_json(&Shown { about, layout: rows, bbbv, openings, islands, zini, fairness });
    }
    let out = &mut context.out;
    for line in [&design.title, &design.author, &design.note].into_iter().filter(|line| !line.is_empty()) {
        writeln!(out, "{}", shorten(line, 400))?;
    }
    writeln!(out, "{}", table::size_and_mines(design.layout.spec()))?;
    writeln!(out, "3BV {bbbv}, openings {openings}, islands {islands}, ZiNi {zini}\n{verdict}")?;
    Ok(writeln!(out, "\n{}", rows.join("\n"))?)
}
