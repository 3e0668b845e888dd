use std::time::{Duration, Instant};

use super::*;
use crate::board::{Level, Pos, Size, Spec};
use crate::game::{Deal, Mode, Outcome, Seen};
use crate::input::{Command, Options};
use crate::testing::{flag, layout, open, record, rng};

struct Table {
    round: Round,
    start: Instant,
}

impl Table {
    fn new(setup: Setup) -> Self {
        Self { round: Round::new(setup, Options::default()).unwrap(), start: Instant::now() }
    }

    fn fixed(rows: &str) -> Self {
        Self::new(Setup::new(Source::fixed(layout(rows), ""), "ann"))
    }

    fn dealt(spec: Spec, deal: Deal) -> Self {
        Self::new(Setup::new(Source::Dealt(Dealer::new(spec, deal)), "ann"))
    }

    fn at(&self, second: u64) -> Instant {
        self.start + Duration::from_secs(second)
    }

    fn press(&mut self, second: u64, command: Command, x: u8) {
        self.round.input(Input::Command(command, Pos::new(x, 0)), self.at(second), &mut rng(1));
    }

    fn times(&self) -> Vec<u32> {
        self.round.result().unwrap().1.recording.moves().iter().map(|step| step.ms).collect()
    }
}

#[test]
fn a_minute_paused_adds_nothing() {
    let mut table = Table::fixed(".*.");
    table.press(5, Command::Open, 0);
    table.round.pause(table.at(7));
    table.press(30, Command::Open, 1);
    table.round.resume(table.at(67));
    table.press(68, Command::Open, 2);
    assert_eq!((table.times(), table.round.result().unwrap().1.paused), (vec![0, 3000], true));
}

#[test]
fn leaving_before_the_first_open_records_nothing() {
    let mut table = Table::fixed("S*.");
    table.press(1, Command::Mark, 1);
    table.round.finish(table.at(2));
    assert_eq!(table.round.take_entry(table.at(2)), None);
}

#[test]
fn early_flags_outlast_the_deal() {
    let mut table = Table::dealt(Level::Expert.spec(), Deal::Opening);
    table.press(1, Command::Mark, 9);
    table.press(2, Command::Open, 9);
    assert!(!table.round.has_started());
    table.press(3, Command::Open, 0);
    let Some(Entry::Begin(begun)) = table.round.take_entry(table.at(3)) else { panic!("no beginning") };
    assert_eq!(
        begun.recording.moves().iter().map(|step| step.action).collect::<Vec<_>>(),
        [flag(9, 0), open(9, 0), open(0, 0)]
    );
    assert_eq!((table.round.view()[Pos::new(0, 0)], table.round.view()[Pos::new(9, 0)]), (Seen::Open(0), Seen::FLAG));
}

#[test]
fn empty_and_crowded_boards_start_at_once() {
    for (mines, deal) in [(0, Deal::Opening), (72, Deal::Opening), (73, Deal::Safe), (80, Deal::Safe)] {
        let mut table = Table::dealt(Spec::new(Size::of(9, 9), mines).unwrap(), Deal::Opening);
        table.press(0, Command::Open, 4);
        assert!(!table.round.view()[Pos::new(4, 0)].is_covered());
        assert_eq!(table.round.setup().source.deal(), deal);
    }
}

#[test]
fn input_during_a_search_is_kept_and_the_clock_waits_for_the_board() {
    let mut table = Table::dealt(Spec::new(Size::of(5, 1), 1).unwrap(), Deal::NoGuess);
    table.press(0, Command::Open, 0);
    table.press(1, Command::Mark, 2);
    assert_eq!(table.round.wanted_deal().map(|(_, first)| first), Some(Pos::new(0, 0)));
    table.round.dealt(Some(layout("..*..")), table.at(10), &mut rng(1));
    table.press(12, Command::Open, 4);
    assert_eq!(table.times(), [0, 0, 2000]);
}

#[test]
fn running_out_of_time_is_a_loss_that_no_late_click_undoes() {
    let setup = Setup::new(Source::fixed(layout(".*."), ""), "ann");
    let mut table = Table::new(Setup { mode: Mode::Countdown { limit_ms: 10_000 }, ..setup });
    table.press(0, Command::Open, 0);
    table.press(11, Command::Open, 2);
    let (_, record) = table.round.result().unwrap();
    assert_eq!((record.outcome(), record.timed_out(), record.recording.duration_ms()), (Outcome::Lost, true, 10_000));
}

#[test]
fn playing_on_counts_only_the_new_moves() {
    let lost = record(".*.*.", &[open(0, 0), open(2, 0), open(3, 0)]);
    let mut table = Table::new(Setup::playing_on(&lost, 2, "ann"));
    table.press(4, Command::Open, 4);
    let (_, record) = table.round.result().unwrap();
    let metrics = record.recording.metrics();
    assert_eq!((record.outcome(), metrics.clicks.total(), metrics.efficiency()), (Outcome::Won, 1, Some(1.0)));
}

#[test]
fn a_layout_that_its_start_cells_clear_cannot_be_played() {
    let setup = Setup::new(Source::fixed(layout("S..*"), ""), "ann");
    assert_eq!(Round::new(setup, Options::default()).err(), Some(AlreadyCleared));
}

#[test]
fn a_pause_during_a_search_keeps_the_first_click() {
    let mut table = Table::dealt(Spec::new(Size::of(5, 1), 1).unwrap(), Deal::NoGuess);
    table.press(0, Command::Open, 0);
    table.round.pause(table.at(1));
    table.round.dealt(Some(layout("..*..")), table.at(10), &mut rng(1));
    assert_eq!((table.round.view()[Pos::new(0, 0)], table.round.is_paused()), (Seen::Open(0), true));
    assert_eq!(table.round.time_ms(table.at(60)), 0);
}

#[test]
fn the_clock_is_written_once_a_second_between_moves() {
    let mut table = Table::fixed(".*.");
    table.press(0, Command::Open, 0);
    let written = [0, 0, 7, 7].map(|second| match table.round.take_entry(table.at(second)) {
        Some(Entry::Progress(progress)) => Some(progress.time_ms),
        _ => None,
    });
    assert_eq!(written, [None, None, Some(7000), None]);
}
