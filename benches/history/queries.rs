//! What the history and statistics screens ask for, and the commands that read everything.

use std::path::Path;

use crate::lifetime::PLAYERS;
use crate::measure::{command, time};
use anyhow::Result;
use chrono::{DateTime, TimeDelta};
use minebook::board::Level;
use minebook::data::DataFolder;
use minebook::game::{Deal, Measure, ModeName, Outcome};
use minebook::solver::Grade;
use minebook::store::{Board, Category, Filter, Sort, SortKey, Store};

/// The rows in sight and a page to either side, and the ids that the list asks for first.
const PAGE: usize = 90;
const HEAD: u32 = 200;
fn keys() -> impl Iterator<Item = SortKey> {
    use SortKey::*;
    [Date, Player, Board, Size, Outcome].into_iter().chain(minebook::game::Measure::ALL.map(Measure))
}

pub fn run(folder: &Path) -> Result<()> {
    let data = DataFolder::open(folder)?;
    let store = &Store::open(&folder.join(Store::FILE_NAME))?;
    let all = Filter::default;
    let board = Some(Board::Like(Category { spec: Level::Expert.spec(), deal: Deal::Opening }));
    let expert = || Filter { board, ..all() };
    let player = |rank: usize, filter| Filter { player: Some(PLAYERS[rank].into()), ..filter };
    let search = |text: &str| Filter { search: text.into(), ..all() };
    let year = |number: i64| Some(DateTime::UNIX_EPOCH + TimeDelta::days(17_000 + 365 * number));

    println!("{:<52} {:>9} {:>9} {:>9} {:>9}", "List", "games", "1st page", "all ids", "any page");
    for (name, filter) in [("all", all()), ("Expert", expert()), ("Expert of the keenest player", player(0, expert()))]
    {
        keys().try_for_each(|key| list(store, name, &filter, key))?;
    }
    let filters = [
        ("the keenest player", player(0, all())),
        ("the rarest player", player(7, all())),
        ("Expert, however dealt", Filter { board: Some(Board::Dealt(Level::Expert.spec())), ..all() }),
        ("16×16", Filter { size: Some(Level::Intermediate.spec().size()), ..all() }),
        ("won", Filter { outcome: Some(Outcome::Won), ..all() }),
        ("unfinished", Filter { outcome: Some(Outcome::Unfinished), ..all() }),
        ("races", Filter { mode: Some(ModeName::Race), ..all() }),
        ("starred", Filter { starred: true, ..all() }),
        ("starred Expert", Filter { starred: true, ..expert() }),
        ("one year", Filter { since: year(3), before: year(4), ..all() }),
        ("Expert lost one way", Filter { fatal_grade: Some(Some(Grade::Blunder)), ..expert() }),
        ("search for a name", search("MIR")),
        ("search for a note", search("lucky")),
        ("search for nothing", search("xyzzy")),
        ("search in Expert", Filter { board, ..search("lucky") }),
    ];
    for (name, filter) in &filters {
        [SortKey::Date, SortKey::Measure(Measure::Speed)]
            .into_iter()
            .try_for_each(|key| list(store, name, filter, key))?;
    }

    println!();
    for key in [SortKey::TIME, SortKey::Measure(Measure::Speed), SortKey::Measure(Measure::Efficiency)] {
        step(&format!("Expert leaders by {key:?}"), || Ok(store.leaders(&expert(), key, 10)?))?;
    }
    step("the rarest player's best Expert", || Ok(store.leaders(&player(7, expert()), SortKey::TIME, 1)?))?;
    for (name, filter) in [("all", all()), ("Expert", expert()), ("the keenest player", player(0, all()))] {
        step(&format!("statistics of {name}"), || Ok(data.statistics(&filter)?))?;
    }
    step("players and kinds of board", || Ok((store.players()?, store.kinds(50)?)))?;
    step("start-up: open, and look for work left over", || {
        let mut data = DataFolder::open(folder)?;
        Ok((data.recover(None)?, store.stale_games(1)?))
    })?;

    println!();
    let commands: [&[&str]; 6] = [
        &["games"],
        &["show", "last"],
        &["stats"],
        &["games", "--format", "csv"],
        &["games", "--format", "json"],
        &["games", "--format", "csv", "--sort", "speed"],
    ];
    commands.into_iter().try_for_each(|arguments| command(folder, arguments))
}

/// A list shows its first page, then learns all its ids, after which it can load a page at any depth.
fn list(store: &Store, name: &str, filter: &Filter, key: SortKey) -> Result<()> {
    let (sort, mut ids) = (Sort::by(key), Vec::new());
    let first = time(|| {
        let head = store.ids(filter, sort, Some(HEAD))?;
        Ok(store.rows(&head[..head.len().min(PAGE)])?)
    })?;
    let all = time(|| {
        ids = store.ids(filter, sort, None)?;
        Ok(())
    })?;
    let mut pages = ids.chunks(PAGE).rev().step_by(ids.len() / PAGE / 3 + 1);
    let deep = time(|| Ok(store.rows(pages.next().unwrap_or_default())?))?;
    println!("{:<52} {:>9} {first:>9.1?} {all:>9.1?} {deep:>9.1?}", format!("{name}, by {key:?}"), ids.len());
    Ok(())
}

fn step<T>(name: &str, work: impl FnMut() -> Result<T>) -> Result<()> {
    println!("{name:<52} {:>9.1?}", time(work)?);
    Ok(())
}
