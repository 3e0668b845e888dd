use std::collections::HashSet;
use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use clap::Subcommand;
use serde::Serialize;

use super::path::Fairness;
use super::sources::{self, Force};
use super::table::{self, Align};
use super::{Context, TextOrJson};
use crate::cancel::Cancel;
use crate::data::{Course, DataFolder, PackEdit, files, labels};
use crate::formats::{Content, pack};
use crate::locale::shorten;
use crate::solver::Verdict;

#[derive(Debug, Subcommand)]
pub(super) enum Command {
    /// Make a pack of these layouts, in this order
    Create(CreateArgs),
    /// List the packs
    List {
        #[arg(long, ignore_case = true, default_value = "text")]
        format: TextOrJson,
    },
    /// Show a pack's layouts, without their mines
    Show {
        /// A pack's title, or its file
        pack: String,
        /// Whose wins count [default: everyone's]
        #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
        player: Option<String>,
        #[arg(long, ignore_case = true, default_value = "text")]
        format: TextOrJson,
    },
    /// Save a pack as one file, which `import` reads
    Export {
        /// A pack's title, or its file
        pack: String,
        #[arg(short, long, value_name = "FILE")]
        output: PathBuf,
        #[command(flatten)]
        force: Force,
    },
    /// Print everyone's results on a pack as CSV
    Results {
        /// A pack's title, or its file
        pack: String,
    },
}

#[derive(Debug, clap::Args)]
pub(super) struct CreateArgs {
    title: String,
    /// Files, share codes, links, Tatham IDs, or saved layouts' titles
    #[arg(required = true, value_name = "LAYOUT")]
    layouts: Vec<String>,
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    author: Option<String>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    note: Option<String>,
    /// If a pack has this title, make this its next edition
    #[arg(long)]
    force: bool,
}

pub(super) fn run(command: &Command, context: &mut Context) -> Result<()> {
    let mut data = context.data()?;
    match command {
        Command::Create(args) => create(args, &mut data, context),
        Command::List { format } => list(&data.courses(None)?, *format, context),
        Command::Show { pack, player, format } => show(&find(pack, player.as_deref(), &data)?, *format, context),
        Command::Export { pack, output, force } => {
            let bytes = pack::write(&find(pack, None, &data)?.pack.file());
            Ok(files::write_bytes(output, force.for_file(output, context)?, &bytes)?)
        }
        Command::Results { pack } => Ok(data.results(&find(pack, None, &data)?.pack)?.write_csv(&mut context.out)?),
    }
}

fn find(argument: &str, player: Option<&str>, data: &DataFolder) -> Result<Course> {
    if !Path::new(argument).is_file() {
        return sources::with_title(data.courses(player)?, |course| &course.title, argument, "pack");
    }
    let Content::Pack(file) = files::open(Path::new(argument))? else { bail!("{argument} holds no pack.") };
    Ok(data.course((*file).into(), player)?)
}

fn create(args: &CreateArgs, data: &mut DataFolder, context: &mut Context) -> Result<()> {
    let title = args.title.trim();
    ensure!(!title.is_empty(), "A pack needs a title.");
    ensure!(args.layouts.len() <= pack::MAX_LAYOUTS, pack::PackError::TooLong);
    let existing = data.courses(None)?.into_iter().find(|course| course.title == title);
    ensure!(
        existing.is_none() || args.force,
        "There is a pack titled {title:?}. Add --force to make this its next edition."
    );
    let designs = args.layouts.iter().map(|layout| sources::layout(layout, context)).collect::<Result<Vec<_>>>()?;

    let mut edit = existing.map_or_else(PackEdit::default, |course| course.pack.edit());
    edit.layouts = data.add_layouts(&designs)?.into_iter().map(|(saved, _)| saved.uid).collect();
    edit.title = title.to_owned();
    edit.author = args.author.clone().unwrap_or(edit.author);
    edit.note = args.note.clone().unwrap_or(edit.note);
    data.save_pack(&edit)?;
    let count = edit.layouts.iter().collect::<HashSet<_>>().len();
    Ok(writeln!(context.out, "Saved the pack {}. Layouts: {count}.", shorten(title, 80))?)
}

#[derive(Serialize)]
struct ShownPack<'a, Layouts> {
    title: &'a str,
    author: &'a str,
    note: &'a str,
    layouts: Layouts,
}

impl<'a, Layouts> ShownPack<'a, Layouts> {
    fn of(course: &'a Course, layouts: Layouts) -> Self {
        Self { title: &course.title, author: &course.pack.author, note: &course.note, layouts }
    }
}

#[derive(Serialize)]
struct ShownPuzzle<'a> {
    title: &'a str,
    note: &'a str,
    #[serde(flatten)]
    fairness: Fairness,
    solved: bool,
}

fn list(courses: &[Course], format: TextOrJson, context: &mut Context) -> Result<()> {
    if format == TextOrJson::Json {
        return context
            .print_json(&courses.iter().map(|course| ShownPack::of(course, course.puzzles.len())).collect::<Vec<_>>());
    }
    let cells = |course: &Course| {
        [
            shorten(&course.title, 48),
            shorten(&course.pack.author, 24),
            format!("{} of {}", course.solved(), course.puzzles.len()),
        ]
    };
    let columns = [("Title", Align::Left), ("Author", Align::Left), ("Solved", Align::Right)];
    Ok(table::print(&mut context.out, columns, courses.iter().map(cells))?)
}

fn show(course: &Course, format: TextOrJson, context: &mut Context) -> Result<()> {
    let (mut puzzles, mut rows) = (Vec::new(), Vec::new());
    for (number, (saved, standing)) in (1u32..).zip(&course.puzzles) {
        let (design, solved) = (&saved.design, standing.is_solved());
        let verdict = Verdict::of(&design.layout, &Cancel::new())?;
        puzzles.push(ShownPuzzle {
            title: &design.title,
            note: &design.note,
            fairness: Fairness::of(&verdict),
            solved,
        });
        let (size, solved) = (labels::spec(design.layout.spec()), if solved { "solved" } else { "" }.to_owned());
        rows.push([number.to_string(), shorten(&design.title, 48), size, labels::rating(&verdict), solved]);
    }
    if format == TextOrJson::Json {
        return context.print_json(&ShownPack::of(course, puzzles));
    }
    for line in [&course.title, &course.pack.author, &course.note].into_iter().filter(|line| !line.is_empty()) {
        writeln!(context.out, "{}", shorten(line, 400))?;
    }
    let columns = ["", "Title", "Size · mines", "Difficulty", ""].map(|name| (name, Align::Left));
    Ok(table::print(&mut context.out, columns, &rows)?)
}
