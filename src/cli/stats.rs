use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::filter_args::FilterArgs;
use super::table::{self, Align};
use super::{Context, TextOrJson};
use crate::data::{Row, labels};
use crate::game::Deal;
use crate::locale::seconds;

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    #[arg(long, ignore_case = true, default_value = "text")]
    format: TextOrJson,
    #[command(flatten)]
    filters: FilterArgs,
}

#[derive(Serialize)]
struct Totals {
    games: u32,
    won: u32,
    lost: u32,
    abandoned: u32,
    unfinished: u32,
    false_starts: u32,
    time_played_ms: u64,
    longest_streak: u32,
    bests: Vec<Best>,
}

#[derive(Serialize)]
struct Best {
    description: String,
    width: u8,
    height: u8,
    mines: usize,
    deal: Deal,
    player: Option<String>,
    time_ms: u32,
    id: u32,
}

impl From<Row> for Best {
    fn from(Row { id, summary: game, .. }: Row) -> Self {
        let spec = game.category.spec;
        Self {
            description: labels::category(game.category, game.title.as_deref()),
            width: spec.size().width(),
            height: spec.size().height(),
            mines: spec.mines(),
            deal: game.category.deal,
            player: game.player,
            time_ms: game.metrics.time_ms,
            id: id.0,
        }
    }
}

pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let data = context.data()?;
    let found = data.statistics(&args.filters.filter(context)?)?;
    let best_ids: Vec<_> = found.bests.values().map(|win| win.id).collect();
    let totals = Totals {
        games: found.total.games + found.unfinished,
        won: found.total.won,
        lost: found.lost,
        abandoned: found.total.games - found.total.won - found.lost,
        unfinished: found.unfinished,
        false_starts: found.false_starts,
        time_played_ms: found.time_played_ms,
        longest_streak: found.longest_streak,
        bests: data.rows(&best_ids)?.into_iter().map(Best::from).collect(),
    };
    if args.format == TextOrJson::Json {
        return context.print_json(&totals);
    }
    let Totals { games, won, lost, abandoned, unfinished, longest_streak, .. } = totals;
    let (out, rate) = (&mut context.out, labels::percent(found.total.win_rate()));
    writeln!(out, "Games: {games}. Won {won} ({rate}), lost {lost}, abandoned {abandoned}, unfinished {unfinished}.")?;
    writeln!(out, "Time played: {}. Longest streak: {longest_streak}.", labels::duration(totals.time_played_ms))?;
    if totals.false_starts > 0 {
        writeln!(out, "False starts among them: {}.", totals.false_starts)?;
    }
    if !totals.bests.is_empty() {
        let cells = |best: Best| {
            [best.description, seconds(best.time_ms), labels::player(best.player.as_deref()), best.id.to_string()]
        };
        let columns = [("Board", Align::Left), ("Best", Align::Right), ("Player", Align::Left), ("Game", Align::Right)];
        writeln!(out)?;
        table::print(out, columns, &totals.bests.into_iter().map(cells).collect::<Vec<_>>())?;
    }
    Ok(())
}
