//! The command line. Its messages are in English, for scripts to rely on.

mod autoplay;
mod board_args;
mod clicks;
mod console;
mod filter_args;
mod games;
mod generate;
mod layouts;
mod maintain;
mod packs;
mod path;
mod position;
mod progress;
mod review;
mod show;
mod snapshot;
mod solve;
mod sources;
mod stats;
mod table;

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context as _, Result};
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use crate::data::{self, DataFolder, Openable, paths};
use crate::tr;

/// A Minesweeper that keeps every game. With no command, it opens the window.
#[derive(Debug, Parser)]
#[command(name = "minebook", version)]
struct Cli {
    /// The folder that holds minebook.db [default: the platform's data folder]
    #[arg(long, global = true, env = "MINEBOOK_DATA_DIR", value_name = "DIR")]
    data_dir: Option<PathBuf>,
    /// A layout or pack to play, a replay to watch, or a screenshot or position to analyse
    file: Option<PathBuf>,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Debug, Subcommand)]
enum Command {
    /// Play a recorded game in the terminal
    Console(console::Args),
    /// List past games, newest first
    Games(games::Args),
    /// Show one game
    Show(show::Args),
    /// Grade the moves of a game
    Review(show::Args),
    /// Save a game or layout as a .png, or a game as a .gif
    Snapshot(snapshot::Args),
    /// Save a game as .json, .evf or .rawvf
    Export(maintain::ExportArgs),
    /// Add replays, layouts, folders of them, or another minebook.db
    Import {
        #[arg(required = true)]
        paths: Vec<PathBuf>,
    },
    /// Show totals and best times
    Stats(stats::Args),
    /// List, show and convert layouts
    #[command(subcommand)]
    Layout(layouts::Command),
    /// Make, list and share packs of layouts
    #[command(subcommand)]
    Pack(packs::Command),
    /// Print boards as plain grids, with S at the first click
    Generate(generate::Args),
    /// Give the mine probabilities of positions
    Solve(solve::Args),
    /// Print positions as a .mine file
    Position(position::PositionArgs),
    /// Have the engine play boards that it cannot see, and count its wins
    Autoplay(autoplay::Args),
    /// Write a consistent copy of the database
    Backup {
        file: PathBuf,
        #[command(flatten)]
        force: sources::Force,
    },
    /// Replay every stored game and compare the results
    Check,
    /// Print completions for a shell
    Completions { shell: clap_complete::Shell },
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
enum TextOrJson {
    #[default]
    #[value(alias = "table")]
    Text,
    Json,
}

/// What every command has to hand.
struct Context {
    folder: PathBuf,
    out: BufWriter<io::StdoutLock<'static>>,
}

impl Context {
    fn data(&self) -> Result<DataFolder> {
        Ok(progress::shown(Some(tr!("upgrading")), |progress| DataFolder::open_with_progress(&self.folder, progress))?)
    }

    fn print_json(&mut self, value: &impl serde::Serialize) -> Result<()> {
        serde_json::to_writer(&mut self.out, value).map_err(io::Error::from)?;
        Ok(writeln!(self.out)?)
    }
}

/// Runs the program's arguments. Without a command, `window` gets the data folder and any file to open.
pub fn run(window: impl FnOnce(PathBuf, Option<Openable>) -> Result<()>) -> ExitCode {
    run_reporting(window, |_| {})
}

/// Like [`run`], for a program that may have no terminal: `show` is also told why the window could not open.
pub fn run_reporting(
    window: impl FnOnce(PathBuf, Option<Openable>) -> Result<()>,
    show: impl FnOnce(&str),
) -> ExitCode {
    let cli = Cli::parse();
    let wants_window = cli.command.is_none();
    let Err(error) = dispatch(cli, window) else { return ExitCode::SUCCESS };
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if error.downcast_ref::<io::Error>().is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    if let Some(error @ data::Error::Store(_)) = error.downcast_ref() {
        error.log("a command");
    }
    let exists = matches!(error.downcast_ref(), Some(data::Error::Exists(_)));
    warn(format_args!("{error}{}", if exists { " Add --force to replace it." } else { "" }));
    if wants_window {
        show(&crate::locale::shorten(&error.to_string(), 1000));
    }
    ExitCode::FAILURE
}

fn dispatch(cli: Cli, window: impl FnOnce(PathBuf, Option<Openable>) -> Result<()>) -> Result<()> {
    let folder = cli.data_dir.or_else(paths::data_folder).context("There is no home folder; give --data-dir.")?;
    data::logging::start(&folder);
    let command = match (cli.command, cli.file) {
        (None, file) => return window(folder, file.as_deref().map(sources::for_window).transpose()?),
        (Some(_), Some(file)) => return Err(usage(format!("unexpected argument {file:?} before the command"))),
        (Some(command), None) => command,
    };
    let context = &mut Context { folder, out: BufWriter::with_capacity(1 << 16, io::stdout().lock()) };
    let result = match command {
        Command::Console(args) => console::run(&args, context),
        Command::Games(args) => games::run(&args, context),
        Command::Show(args) => show::run(&args, context),
        Command::Review(args) => review::run(&args, context),
        Command::Snapshot(args) => snapshot::run(&args, context),
        Command::Export(args) => maintain::export(&args, context),
        Command::Import { paths } => maintain::import(&paths, context),
        Command::Stats(args) => stats::run(&args, context),
        Command::Layout(command) => layouts::run(&command, context),
        Command::Pack(command) => packs::run(&command, context),
        Command::Generate(args) => generate::run(&args, context),
        Command::Solve(args) => solve::run(&args, context),
        Command::Position(args) => position::run(&args, context),
        Command::Autoplay(args) => autoplay::run(&args, context),
        Command::Backup { file, force } => maintain::back_up(&file, &force, context),
        Command::Check => maintain::check(context),
        Command::Completions { shell } => {
            // Made in memory, since clap_complete 4.6 panics on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "minebook", &mut script);
            Ok(context.out.write_all(&script)?)
        }
    };
    let flushed = context.out.flush();
    result.and(flushed.map_err(Into::into))
}

/// An error that exits with 2, like those that the parser finds itself.
fn usage(message: impl std::fmt::Display) -> anyhow::Error {
    let text = format!("{message}\n\nFor more information, try '--help'.\n");
    clap::Error::raw(clap::error::ErrorKind::ValueValidation, text).into()
}

/// A line on standard error. Messages may quote users' files, and so are made safe for the terminal.
fn warn(message: impl std::fmt::Display) {
    writeln!(io::stderr(), "minebook: {}", crate::locale::shorten(&message.to_string(), 1000)).ok();
}
