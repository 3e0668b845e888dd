//! Games in and out, and the health of the database.

use std::io::Write;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::sources::{self, Force};
use super::{Context, progress, usage, warn};
use crate::data::files;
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
    let mut data = context.data()?;
    let report = progress::shown(None, |progress| data.import(paths, progress))?;
    report.refused.iter().for_each(warn);
    writeln!(context.out, "{}", report.summary())?;
    ensure!(report.refused.is_empty(), "Not everything could be imported.");
    Ok(())
}

pub(super) fn check(context: &mut Context) -> Result<()> {
    let data = context.data()?;
    let checked = progress::shown(None, |progress| data.check(progress))?;
    checked.faults.iter().for_each(warn);
    ensure!(checked.faults.is_empty(), "Games checked: {}. Faults: {}.", checked.games, checked.faults.len());
    Ok(writeln!(context.out, "Games checked: {}. All replay to their stored results.", checked.games)?)
}

pub(super) fn back_up(file: &Path, force: &Force, context: &Context) -> Result<()> {
    let data = context.data()?;
    let replace = force.for_file(file, context)?;
    Ok(progress::shown(None, |progress| data.back_up(file, replace, progress))?)
}
