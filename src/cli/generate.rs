use std::io::Write;

use anyhow::Result;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::board_args::BoardArgs;
use super::{Context, usage};
use crate::board::Level;
use crate::cancel::Cancel;
use crate::formats::layout;
use crate::round::Source;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// How many boards to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: usize,
    #[command(flatten)]
    board: BoardArgs,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let Source::Dealt(dealer) = args.board.source(Level::Beginner, context)? else {
        return Err(usage("--layout names a board that exists already; `layout convert` prints it"));
    };
    let size = dealer.spec().size();
    let (start, mut rng, cancel) = (args.board.start(size)?, args.board.rng(), Cancel::new());
    // First clicks have a generator of their own, so that `console` deals the same board from one seed and click.
    let mut clicks = Xoshiro256PlusPlus::from_rng(&mut args.board.rng());
    for index in 0..args.count {
        let first = start.unwrap_or_else(|| size.pos_at(clicks.random_range(0..size.area())));
        let layout = dealer.layout(first, &mut rng, &cancel)?.with_starts([first]);
        let gap = if index == 0 { "" } else { "\n" };
        writeln!(context.out, "{gap}{}", layout::rows(&layout).join("\n"))?;
    }
    Ok(())
}
