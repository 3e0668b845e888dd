//! A recorded game in the terminal.

mod lines;

use std::io::{self, IsTerminal, Write};
use std::time::Instant;

use anyhow::{Result, anyhow};
use lines::Lines;
use rand::Rng;

use super::board_args::{BoardArgs, cell, row_and_column};
use super::{Context, progress, table, warn};
use crate::board::Level;
use crate::cancel::Cancel;
use crate::data::{Change, GameId, LayoutHash, Outbox, labels};
use crate::game::{Effect, Outcome, Side, Unranked, View, player_name};
use crate::input::{Command, Options};
use crate::locale::seconds;
use crate::render::Scene;
use crate::round::{Input, Round, Setup, Source};
use crate::tr;

const HELP: &str = "ROW COLUMN opens, f ROW COLUMN flags, c ROW COLUMN chords, q gives up.";

#[derive(Debug, clap::Args)]
pub(super) struct Args {
    /// [default: the system user's name]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true)]
    player: Option<String>,
    #[command(flatten)]
    board: BoardArgs,
}

struct Console<'a> {
    context: &'a mut Context,
    lines: Lines,
    typed: bool,
    outbox: Outbox,
    saved: Option<GameId>,
    failing: bool,
}

pub(super) fn run(args: &Args, context: &mut Context) -> Result<()> {
    let mut outbox = Outbox::new(context.folder.clone(), None);
    if let Err(error) =
        progress::shown(Some(tr!("upgrading")), |progress| outbox.data_with_progress(progress).map(drop))
    {
        warn(format_args!("{error} The game cannot be saved until that is mended."));
    }
    let (lines, typed) = (Lines::of_stdin(), io::stdin().is_terminal());
    let mut console = Console { context, lines, typed, outbox, saved: None, failing: false };
    if args.board.names_a_board() || !typed {
        return console.play(args, Level::Beginner);
    }
    while let Some(level) = console.menu() {
        console.play(args, level)?;
    }
    Ok(())
}

impl Console<'_> {
    /// Prints to the player. A closed pipe must not cut a game short, so failing to is no error.
    fn say(&mut self, text: impl std::fmt::Display) {
        writeln!(self.context.out, "{text}").ok();
    }

    /// The next line in lower case, or `None` at the end of input. While it waits, the round's clock is written.
    fn read_line(&mut self, mut round: Option<&mut Round>) -> Option<String> {
        if self.typed {
            write!(self.context.out, "> ").ok();
        }
        self.context.out.flush().ok();
        while let Some(round) = round.as_deref_mut()
            && let Some(tick) = round.next_tick(Instant::now(), 1000)
            && !self.lines.arrives_by(tick)
        {
            self.write(round);
        }
        self.lines.next()
    }

    fn menu(&mut self) -> Option<Level> {
        loop {
            self.say("");
            for (number, level) in (1..).zip(Level::ALL) {
                self.say(format_args!("{number}  {:<13} {}", labels::level(level), labels::spec(level.spec())));
            }
            self.say("q  Quit");
            let line = self.read_line(None).filter(|line| !is_quit(line))?;
            let named = |&(number, level): &(u8, Level)| {
                line == number.to_string() || !line.is_empty() && labels::level(level).to_lowercase().starts_with(&line)
            };
            if let Some((_, level)) = (1..).zip(Level::ALL).find(named) {
                return Some(level);
            }
            self.say("Type 1, 2, 3 or q.");
        }
    }

    fn play(&mut self, args: &Args, level: Level) -> Result<()> {
        let source = args.board.source(level, self.context)?;
        let start = args.board.start(source.spec().size())?;
        let seeded = args.board.seed.filter(|_| matches!(source, Source::Dealt(_))).map(|_| Unranked::Seeded);
        let player = args.player.as_deref().and_then(player_name).unwrap_or_else(labels::system_player);
        let unranked = seeded.or((!self.typed).then_some(Unranked::Piped));
        let mut round = Round::new(Setup { unranked, ..Setup::new(source, &player) }, Options::default())?;
        let rng = &mut args.board.rng();

        self.say(HELP);
        if let Some(pos) = start.filter(|&pos| round.view()[pos].is_covered()) {
            self.apply(&mut round, Input::Command(Command::Open, pos), rng)?;
        }
        let mut changed = true;
        while round.result().is_none() {
            // A script's thousands of moves on a huge board would otherwise print gigabytes.
            if changed && (round.view().size().area() <= 2500 || self.lines.has_run_dry()) {
                table::print_board(&mut self.context.out, &Scene::of_view(round.view())).ok();
                self.say(format_args!("Mines left: {}", round.view().mines_left()));
                changed = false;
            }

            let Some(line) = self.read_line(Some(&mut round)).filter(|line| !is_quit(line)) else { break };
            match parse(&line, round.view()) {
                Ok(input) if self.apply(&mut round, input, rng)? == Effect::Nothing => warn("That changed nothing."),
                Ok(_) => changed = true,
                Err(_) if line.is_empty() => {}
                Err(message) => warn(message),
            }
        }
        round.finish(Instant::now());
        self.write(&mut round);
        self.report(&round)
    }

    fn apply(&mut self, round: &mut Round, input: Input, rng: &mut impl Rng) -> Result<Effect> {
        let mut effect = round.input(input, Instant::now(), rng);
        if let Some((dealer, first)) = round.wanted_deal() {
            let layout = dealer.layout(first, rng, &Cancel::default())?;
            effect = round.dealt(Some(layout), Instant::now(), rng);
        }
        self.write(round);
        Ok(effect)
    }

    /// Journals the round. Once that has failed, the next try waits for the end, so that play is not held up.
    fn write(&mut self, round: &mut Round) {
        if let Some(entry) = round.take_entry(Instant::now()) {
            self.outbox.push(Change::Game(entry), None);
        }
        if !self.failing
            && let Err(error) = self.outbox.flush(|_, id| self.saved = Some(id))
        {
            warn(format_args!("{error} Saving will be tried again when the game ends."));
            self.failing = true;
        }
    }

    fn report(&mut self, round: &Round) -> Result<()> {
        let Some((game, record)) = round.result() else {
            self.say("No cell was opened, so nothing was recorded.");
            return Ok(());
        };
        let face_down = self.outbox.data().and_then(|data| data.face_down_boards()).unwrap_or_default();
        let side = if face_down.contains(&LayoutHash::of(game.layout())) { Side::FaceDown } else { Side::FaceUp };
        table::print_board(&mut self.context.out, &Scene::of_game(game, record.outcome(), side)).ok();
        let metrics = record.recording.metrics();
        let result = match record.outcome() {
            Outcome::Won => "You won in",
            Outcome::Lost => "You lost after",
            Outcome::Abandoned | Outcome::Unfinished => "Abandoned after",
        };
        self.say(format_args!(
            "{result} {} s. 3BV {}/{}, {} 3BV/s, efficiency {}.",
            seconds(metrics.time_ms),
            metrics.bbbv_solved,
            metrics.bbbv,
            labels::speed(metrics.speed()),
            labels::percent(metrics.efficiency()),
        ));
        while let Err(error) = self.outbox.flush(|_, id| self.saved = Some(id)) {
            if self.typed {
                self.say(format_args!("{error} Press Enter to try again, or q to lose the game."));
            }
            if !self.typed || self.read_line(None).is_none_or(|line| is_quit(&line)) {
                return Err(anyhow!("The game was not saved. {error}"));
            }
        }
        self.failing = false;
        if let Some(id) = self.saved.take() {
            self.say(format_args!("Saved as game {id}."));
        }
        Ok(())
    }
}

fn is_quit(line: &str) -> bool {
    matches!(line, "q" | "quit" | "exit")
}

fn parse(line: &str, view: &View) -> Result<Input, String> {
    let (word, numbers) = line.split_at(line.find(|c: char| !c.is_alphabetic()).unwrap_or(line.len()));
    let slip = || format!("That is not a move. {HELP}");
    let command = match word {
        "" | "o" | "open" => Command::Open,
        "f" | "flag" => Command::Mark,
        "c" | "chord" => Command::Chord,
        _ => return Err(slip()),
    };
    let (row, column) = row_and_column(numbers).map_err(|_| slip())?;
    let size = view.size();
    let off_board =
        || format!("That is off the board: rows go from 1 to {}, and columns to {}.", size.height(), size.width());
    let pos = cell(size, row, column).ok_or_else(off_board)?;
    if command != Command::Chord && !view[pos].is_covered() {
        return Err(format!("Row {row}, column {column} is already open."));
    }
    Ok(Input::Command(command, pos))
}
