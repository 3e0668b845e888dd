use std::io::Write;
use std::sync::mpsc;
use std::{mem, panic, thread};

use anyhow::Result;
use clap::ValueEnum;

use super::filter_args::FilterArgs;
use super::table::{self, Align};
use super::{Context, warn};
use crate::data::{DataFolder, Filter, GameFields, ListFormat, ListWriter, Row, Sort, SortKey, StoreError, labels};
use crate::game::Measure;
use crate::locale::seconds;

const TABLE_ROWS: u32 = 50;

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Table,
    Json,
    Csv,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
enum Key {
    #[value(aliases = ["started_at", "when"])]
    Date,
    Player,
    Board,
    Size,
    Outcome,
    #[value(alias = "time_ms")]
    Time,
    #[value(alias = "3bv")]
    Bbbv,
    #[value(aliases = ["3bv/s", "bbbv_per_second"])]
    Speed,
    Efficiency,
    Progress,
    #[value(alias = "estimated_time_ms")]
    EstimatedTime,
    Correctness,
    Throughput,
    Rqp,
    Stnb,
    Path,
}

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// The newest, fastest or highest come first, and names go from A to Z
    #[arg(long, value_name = "KEY", ignore_case = true, default_value = "date")]
    sort: Key,
    /// Turn the order round
    #[arg(long)]
    reverse: bool,
    /// [default: 50 in a table, and otherwise all]
    #[arg(long, value_name = "N")]
    limit: Option<u32>,
    #[arg(long, ignore_case = true, default_value = "table")]
    format: Format,
    #[command(flatten)]
    filters: FilterArgs,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let filter = args.filters.filter(context)?;
    let mut sort = Sort::by(match args.sort {
        Key::Date => SortKey::Date,
        Key::Player => SortKey::Player,
        Key::Board => SortKey::Board,
        Key::Size => SortKey::Size,
        Key::Outcome => SortKey::Outcome,
        Key::Time => SortKey::TIME,
        Key::Bbbv => SortKey::Measure(Measure::Bbbv),
        Key::Speed => SortKey::Measure(Measure::Speed),
        Key::Efficiency => SortKey::Measure(Measure::Efficiency),
        Key::Progress => SortKey::Measure(Measure::Progress),
        Key::EstimatedTime => SortKey::Measure(Measure::EstimatedTime),
        Key::Correctness => SortKey::Measure(Measure::Correctness),
        Key::Throughput => SortKey::Measure(Measure::Throughput),
        Key::Rqp => SortKey::Measure(Measure::Rqp),
        Key::Stnb => SortKey::Measure(Measure::Stnb),
        Key::Path => SortKey::Measure(Measure::Path),
    });
    sort.descending ^= args.reverse;
    let data = context.data()?;
    if args.format != Format::Table {
        let format = if args.format == Format::Csv { ListFormat::Csv } else { ListFormat::Json };
        let mut list = ListWriter::new(format, &mut context.out)?;
        each_row(data, &filter, sort, args.limit, |row| Ok(list.write(GameFields::new(Some(row.id), &row.summary))?))?;
        return Ok(list.finish()?);
    }
    let mut rows = Vec::new();
    each_row(data, &filter, sort, args.limit.or(Some(TABLE_ROWS)), |row| {
        rows.push(cells(row));
        Ok(())
    })?;
    if rows.is_empty() {
        return Ok(writeln!(
            context.out,
            "No games. Play one with `minebook` or `minebook console`, or loosen the filters."
        )?);
    }
    let left = ["When", "Player", "Board", "Size · mines", "Outcome"];
    let columns = ["Id", "When", "Player", "Board", "Size · mines", "Outcome", "Time", "3BV", "3BV/s", "Efficiency"];
    table::print(
        &mut context.out,
        columns.map(|name| (name, if left.contains(&name) { Align::Left } else { Align::Right })),
        &rows,
    )?;
    if args.limit.is_none() && rows.len() == TABLE_ROWS as usize {
        writeln!(context.out, "These are the first {TABLE_ROWS}; --limit shows more.")?;
    }
    Ok(())
}

/// Reads on a thread of its own, since reading a long list takes as long as printing it.
fn each_row(
    data: DataFolder,
    filter: &Filter,
    sort: Sort,
    limit: Option<u32>,
    mut visit: impl FnMut(&Row) -> Result<()>,
) -> Result<()> {
    const BATCH: usize = 256;
    let (sender, batches) = mpsc::sync_channel(2);
    let read = move || {
        let mut batch = Vec::new();
        data.each_row(filter, sort, limit, |row| {
            match row {
                Err(error @ StoreError::Undecodable(_)) => warn(error),
                row => batch.push(row?),
            }
            if batch.len() == BATCH {
                sender.send(mem::take(&mut batch))?;
            }
            anyhow::Ok(())
        })?;
        Ok(sender.send(batch)?)
    };
    thread::scope(|scope| {
        let reader = scope.spawn(read);
        // Leaving early drops the receiver, which stops the reader.
        batches.into_iter().try_for_each(|batch| batch.iter().try_for_each(&mut visit))?;
        reader.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })
}

fn cells(Row { id, summary: game, .. }: &Row) -> [String; 10] {
    let over = game.measures.map(|_| game.metrics);
    [
        id.to_string(),
        labels::date(game.started_at),
        labels::player(game.player.as_deref()),
        labels::board(game.category, game.title.as_deref()),
        labels::spec(game.category.spec),
        labels::outcome(game.outcome),
        seconds(game.metrics.time_ms),
        over.map_or(labels::NONE.into(), |metrics| metrics.bbbv.to_string()),
        labels::speed(over.and_then(|metrics| metrics.speed())),
        labels::percent(over.and_then(|metrics| metrics.efficiency())),
    ]
}
