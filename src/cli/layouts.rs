use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::{Subcommand, ValueEnum};
use serde_json::json;

use super::sources::{self, Force};
use super::table::{self, Align};
use super::{Context, TextOrJson, warn};
use crate::board::Measures;
use crate::formats::layout::{self, Design, Format};
use crate::library::{files, labels};
use crate::locale::shorten;
use crate::solver::{Cancel, Verdict};
use crate::store::SavedLayout;
use crate::tr;

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// List the saved layouts
    List {
        #[arg(long, ignore_case = true, default_value = "text")]
        format: TextOrJson,
    },
    /// Show a layout's grid and measures, and whether it needs a guess
    Show {
        /// A file, -, a share code, link or Tatham ID, or a saved layout's title
        layout: String,
        #[arg(long, ignore_case = true, default_value = "text")]
        format: TextOrJson,
    },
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
        Command::List { format } => list(&context.library()?.store.layouts()?, *format, context),
        Command::Show { layout, format } => show(&sources::layout(layout, context)?, *format, context),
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
            if format.drops_starts(&design.layout) {
                warn(tr!("format-drops-starts"));
            }
            match output {
                Some(file) => Ok(files::write_bytes(file, force.for_file(file, context)?, &format.write(&design))?),
                None => Ok(context.out.write_all(&format.write(&design))?),
            }
        }
    }
}

fn about(Design { layout, title, author, note }: &Design) -> serde_json::Value {
    let size = layout.size();
    json!({ "title": title, "author": author, "note": note, "width": size.width(), "height": size.height(), "mines": layout.spec().mines() })
}

fn list(layouts: &[SavedLayout], format: TextOrJson, context: &mut Context) -> Result<()> {
    if format == TextOrJson::Json {
        return context.print_json(&layouts.iter().map(|saved| about(&saved.design)).collect::<Vec<_>>());
    }
    let cells = |SavedLayout { design, face_down, .. }: &SavedLayout| {
        let side = if *face_down { "face down" } else { "" };
        [shorten(&design.title, 48), labels::spec(design.layout.spec()), shorten(&design.author, 24), side.to_owned()]
    };
    let columns = ["Title", "Size · mines", "Author", ""].map(|name| (name, Align::Left));
    Ok(table::print(&mut context.out, columns, &layouts.iter().map(cells).collect::<Vec<_>>())?)
}

fn show(design: &Design, format: TextOrJson, context: &mut Context) -> Result<()> {
    let (layout, spec) = (&design.layout, design.layout.spec());
    let (Measures { bbbv, openings, islands, zini }, verdict) =
        (Measures::of(layout), Verdict::of(layout, &Cancel::new())?);
    if format == TextOrJson::Json {
        let mut shown = about(design);
        let measures = [("bbbv", bbbv), ("openings", openings), ("islands", islands), ("zini", zini)]
            .map(|(key, value)| (key, json!(value)));
        for (key, value) in measures
            .into_iter()
            .chain([("layout", json!(layout::rows(layout))), ("no_guess", json!(verdict.is_no_guess()))])
        {
            shown[key] = value;
        }
        return context.print_json(&shown);
    }
    let out = &mut context.out;
    for line in [&design.title, &design.author, &design.note].into_iter().filter(|line| !line.is_empty()) {
        writeln!(out, "{}", shorten(line, 400))?;
    }
    writeln!(out, "\n{}\n", layout::rows(layout).join("\n"))?;
    let density = labels::density(spec.mines(), spec.size().area());
    writeln!(
        out,
        "{}, {} mines ({density}), 3BV {bbbv}, {openings} openings, {islands} islands, ZiNi {zini}",
        spec.size(),
        spec.mines()
    )?;
    Ok(writeln!(out, "{verdict}")?)
}
