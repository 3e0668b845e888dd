//! Games in and out, and the health of the database.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;

use super::sources::{self, Force};
use super::{Context, usage, warn};
use crate::data::{Step, files};
use crate::formats::replay::Format;

#[derive(Debug, clap::Args)]
pub(super) struct ExportArgs {
    /// An id, `last`, or a replay file
    game: String,
    /// A .json, .evf or .rawvf
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    force: Force,
}

pub(super) fn export(args: &ExportArgs, context: &mut Context) -> Result<()> {
    let format = Format::from_extension(&args.output.extension().unwrap_or_default().to_string_lossy());
    let format = format.ok_or_else(|| usage("the output file must end in .json, .evf or .rawvf"))?;
    let bytes = format.write(&sources::record(&args.game, context)?)?;
    Ok(files::write_bytes(&args.output, args.force.for_file(&args.output, context)?, &bytes)?)
}

pub(super) fn import(paths: &[PathBuf], context: &mut Context) -> Result<()> {
    let bar = ProgressBar::no_length();
    let report = context.data()?.import(paths, |Step { done, total }| {
        advance(&bar, done, total);
        ControlFlow::Continue(())
    });
    bar.finish_and_clear();
    let report = report?;
    report.refused.iter().for_each(warn);
    writeln!(context.out, "{}", report.summary())?;
    ensure!(report.refused.is_empty(), "Not everything could be imported.");
    Ok(())
}

pub(super) fn check(context: &mut Context) -> Result<()> {
    let bar = ProgressBar::no_length();
    let checked = context.data()?.check(|done, total| advance(&bar, done, total));
    bar.finish_and_clear();
    let checked = checked?;
    checked.faults.iter().for_each(warn);
    ensure!(checked.faults.is_empty(), "Games checked: {}. Faults: {}.", checked.games, checked.faults.len());
    Ok(writeln!(context.out, "Games checked: {}. All replay to their stored results.", checked.games)?)
}

fn advance(bar: &ProgressBar, done: usize, total: usize) {
    bar.set_length(total as u64);
    bar.set_position(done as u64);
}
