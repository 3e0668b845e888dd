use std::io::Write;

use anyhow::Result;
use rayon::iter::{ParallelBridge, ParallelIterator};
use serde::Serialize;

use super::board_args::BoardArgs;
use super::{Context, TextOrJson};
use crate::board::Level;
use crate::cancel::Cancel;
use crate::game::Deal;
use crate::round::Source;
use crate::solver::{Effort, WinRate, autoplay, first_click};

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// How many games to play [default: 1000, or 1 of a layout]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    games: Option<u64>,
    /// Think as long as a hint does, which takes about four times as long
    #[arg(long)]
    deep: bool,
    #[arg(long, ignore_case = true, default_value = "text")]
    format: TextOrJson,
    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Serialize)]
struct Played {
    games: u64,
    won: u64,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let (effort, cancel) = (if args.deep { Effort::Deep } else { Effort::Quick }, Cancel::new());
    let source = args.board.source(Level::Beginner, context)?;
    let (games, won) = match &source {
        Source::Dealt(dealer) => {
            let (size, games, mut rng) = (dealer.spec().size(), args.games.unwrap_or(1000), args.board.rng());
            let first = args.board.start(size)?.unwrap_or(first_click(size, dealer.deal()));
            // The boards are dealt in turn from one generator, so a seed gives the same ones on any number of cores.
            let layouts = (0..games).map(|_| dealer.layout(first, &mut rng, &cancel)).par_bridge();
            let wins = layouts.map(|layout| Ok(u64::from(autoplay(&layout?.with_starts([first]), effort, &cancel)?)));
            (games, wins.sum::<Result<u64>>()?)
        }
        Source::Fixed { layout, .. } => {
            let unstarted = layout.starts().next().is_none();
            let first = args.board.start(layout.size())?.or(unstarted.then(|| first_click(layout.size(), Deal::Fixed)));
            let won = !first.is_some_and(|first| layout.is_mine(first))
                && autoplay(&layout.with_starts(layout.starts().chain(first)), effort, &cancel)?;
            // The engine plays one layout the same way every time.
            let games = args.games.unwrap_or(1);
            (games, if won { games } else { 0 })
        }
    };
    match (args.format, source) {
        (TextOrJson::Json, _) => context.print_json(&Played { games, won }),
        (TextOrJson::Text, Source::Fixed { .. }) => Ok(writeln!(context.out, "Won {won} of {games}.")?),
        (TextOrJson::Text, Source::Dealt(_)) => {
            Ok(writeln!(context.out, "Won {won} of {games}: {}, with 95% confidence.", WinRate { games, won })?)
        }
    }
}
