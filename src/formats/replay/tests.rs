mod files;

use chrono::DateTime;
use ms_toollib::EvfVideo;
use ms_toollib::videos::NewSomeVideo2;
use proptest::prelude::*;

use super::*;
use crate::board::Pos;
use crate::formats::{WrongCount, damage};
use crate::game::{
    Buttons, Clicks, Deal, Mark, Mode, Move, Outcome, Point, Recording, RecordingError, Sample, Status, Unranked,
};
use crate::testing::{self, flag, open, record};

/// Games that every format can hold, some with a pointer that roams on and off the board.
fn exportable() -> impl Strategy<Value = Record> {
    let path = prop::collection::vec((0..400u32, -40..330i16, -40..330i16, any::<bool>()), 0..30);
    let plain = |record: &Record| record.recording.layout().starts().next().is_none();
    (testing::records().prop_filter("start cells", plain), path, 0..200_000u32).prop_map(|(record, path, idle)| {
        let samples = path.into_iter().scan(0, |ms, (delay, x, y, left)| {
            *ms += delay;
            Some(Sample { ms: *ms, point: Point { x, y }, buttons: Buttons { left, ..Buttons::default() } })
        });
        let game = &record.recording;
        let duration_ms = game.duration_ms() + if game.status() == Status::Playing { idle } else { 0 };
        let recording = Recording::new(game.layout().clone(), game.moves().to_vec(), 0, duration_ms).unwrap();
        Record { pointer: samples.collect(), recording, ..record }
    })
}

fn exported(record: &Record, format: Format) -> Record {
    read(&format.write(record).unwrap(), "").unwrap()
}

fn assert_ms_toollib_agrees(record: &Record) {
    let mut video = <EvfVideo as NewSomeVideo2<_, _>>::new(Format::Evf.write(record).unwrap(), "");
    video.parse().unwrap();
    video.data.analyse();
    let (theirs, ours) = (video.data, &record.recording);
    let mines: Vec<_> = ours.layout().size().positions().map(|pos| ours.layout().is_mine(pos)).collect();
    assert_eq!(theirs.board.concat().iter().map(|&cell| cell == -1).collect::<Vec<_>>(), mines);
    assert_eq!(theirs.is_completed, record.outcome() == Outcome::Won);
    assert_eq!(theirs.get_rtime_ms(), Ok(ours.duration_ms()));
    assert_eq!(theirs.static_params.bbbv, ours.metrics().bbbv as usize);
    // A game that its first opening ends has no place for the early clicks that ms_toollib forgets.
    if ours.game_after(ours.moves().len() - 1).bbbv_solved() > 0 {
        let Clicks { left, right, chord, .. } = ours.metrics().clicks;
        let end = &theirs.video_action_state_recorder.last().unwrap().key_dynamic_params;
        let counted = [end.left, end.right, end.double];
        assert_eq!(counted, [left, right, chord].map(|count| count as usize));
    }
}

proptest! {
    #![proptest_config(testing::config())]

    #[test]
    fn json_keeps_the_whole_record(record in exportable(), name in ".*", original: Option<Vec<u8>>) {
        let record = Record {
            player: Some(name.clone()),
            started_at: DateTime::from_timestamp(1_800_000_000, 123),
            mode: Mode::Countdown { limit_ms: 5 },
            unranked: Some(Unranked::Hint),
            title: Some("title".into()),
            program: Some("program".into()),
            starred: true,
            note: name,
            original,
            ..record
        };
        prop_assert_eq!(exported(&record, Format::Json), record);
    }

    #[test]
    fn only_sound_json_is_streamed(record in exportable()) {
        let streamed = |bytes: &[u8]| stream_json(std::io::Cursor::new(bytes));
        let json = String::from_utf8(Format::Json.write(&record).unwrap()).unwrap();
        let newer = json.replace(r#""version":1"#, r#""version":2"#);
        for other in [newer.as_bytes(), &json.as_bytes()[..json.len() / 2], &Format::Evf.write(&record).unwrap()] {
            prop_assert_eq!(streamed(other), None);
        }
        prop_assert_eq!(streamed(json.as_bytes()), Some(record));
    }

    #[test]
    fn an_export_is_the_same_game(record in exportable()) {
        for format in [Format::Evf, Format::Rawvf] {
            let back = exported(&record, format);
            prop_assert_eq!(back.recording.layout(), record.recording.layout());
            prop_assert_eq!((back.outcome(), back.recording.metrics()), (record.outcome(), record.recording.metrics()));
            prop_assert!([fingerprint(&record.recording), record.uid].contains(&back.uid));
        }
    }

    #[test]
    fn ms_toollib_reads_our_evf_as_the_same_game(record in exportable()) {
        assert_ms_toollib_agrees(&record);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_message(record in exportable(), damage in damage::any()) {
        let ours = Format::ALL.map(|format| ("", format.write(&record).unwrap()));
        for (name, file) in files::all().iter().chain(&ours) {
            damage.check(file, name);
        }
    }
}

#[test]
fn ms_toollib_gets_past_a_click_on_an_early_flag() {
    let clear = Move::SetMark(Some(Pos::new(1, 0)), Mark::Blank);
    assert_ms_toollib_agrees(&record("*.", &[flag(1, 0), open(1, 0), clear, open(1, 0)]));
}

#[test]
fn ms_toollib_counts_an_early_flag_that_was_taken_back() {
    let mark = |mark| Move::SetMark(Some(Pos::new(0, 0)), mark);
    let game =
        record("*.*..", &[flag(0, 0), mark(Mark::Question), mark(Mark::Blank), flag(2, 0), open(1, 0), open(4, 0)]);
    assert_ms_toollib_agrees(&game);
    assert_eq!(exported(&game, Format::Evf).uid, game.uid);
}

#[test]
fn every_version_of_every_format_gives_the_same_game() {
    let moves = [(0, open(7, 7)), (500, flag(1, 0)), (1500, open(1, 1))];
    for (index, (name, file)) in files::all().into_iter().enumerate() {
        let record = read(&file, name).unwrap_or_else(|error| panic!("{index}, {name}: {error}"));
        let game = &record.recording;
        assert_eq!(**game.layout(), testing::layout(files::ROWS), "{index}, {name}");
        assert_eq!(
            game.moves().iter().map(|step| (step.ms, step.action)).collect::<Vec<_>>(),
            moves,
            "{index}, {name}"
        );
        assert_eq!((record.player.as_deref(), game.duration_ms()), (Some("Ann"), 1500), "{index}, {name}");
        assert_eq!((record.deal, record.unranked, record.uid), (Deal::Safe, None, fingerprint(game)));
        assert_eq!(record.pointer.until(500).last().unwrap().point.coordinates(), (1, 0), "{index}, {name}");
        assert_eq!(record.original, Some(file));
    }
}

#[test]
fn a_binary_file_that_lacks_its_end_is_refused() {
    for (name, file) in files::all().into_iter().filter(|(name, _)| *name != "a.rawvf") {
        // Arbiter's last line may lose its version and copyright unnoticed.
        let end = file.len() - if name == "a.avf" { 20 } else { 0 };
        for len in 0..end {
            assert!(read(&file[..len], name).is_err(), "{len} of {} bytes of {name}", file.len());
        }
    }
}

#[test]
fn only_classic_games_rank() {
    let unranked = |file: &[u8]| read(file, "a.evf").map(|record| record.unranked);
    assert_eq!(unranked(&files::evf(4, 1)), Ok(Some(Unranked::Aided)));
    assert_eq!(unranked(&files::evf(3, 7)), Ok(Some(Unranked::OtherRules)));
    assert_eq!(unranked(&files::evf(4, 11)), Err(ReplayError::RecursiveMode(11)));
    for (summary, expected) in [(0x80, Some(Unranked::Aided)), (0xa0, None)] {
        assert_eq!(unranked(&[&[4, summary], &files::evf(4, 0)[2..]].concat()), Ok(expected));
    }
    let classic = Record { deal: Deal::Safe, ..record("*.", &[open(1, 0)]) };
    for format in [Format::Evf, Format::Rawvf] {
        assert_eq!(exported(&classic, format).unranked, None);
        assert!(exported(&Record { deal: Deal::NoGuess, ..classic.clone() }, format).unranked.is_some());
        assert!(exported(&Record { unranked: Some(Unranked::Hint), ..classic.clone() }, format).unranked.is_some());
    }
}

#[test]
fn a_rawvf_file_is_played_as_its_header_says() {
    let file = |header: &str, events: &str| {
        let start = "Board:\n*00\n000\n0 lc (20 20)\n0 lr (20 20)\n1 rc (0 0)\n1 rr (0 0)\n";
        read(format!("Width: 3\nHeight: 2\n{header}\n{start}{events}").as_bytes(), "")
    };
    let (click, chord) = ("2 lc (20 20)\n2 lr (20 20)", "2 mc (20 20)\n2 mr (20 20)");
    let won = file("", chord).unwrap();
    assert_eq!((won.outcome(), won.recording.duration_ms()), (Outcome::Won, 2000));
    assert_eq!(file("SuperClick: On", click).unwrap().recording, won.recording);
    assert_eq!(file("Time: 2", click).unwrap().outcome(), Outcome::Abandoned);
    assert_eq!(file("Mode: No Guess", chord).unwrap().unranked, Some(Unranked::OtherRules));
    assert_eq!(file("Status: Won", ""), Err(ReplayError::EventsStop(1000)));
    assert_eq!(file("Time: 9.5", ""), Err(ReplayError::EventsStop(1000)));
}

#[test]
fn time_stands_still_where_a_file_steps_back() {
    let recording = |file: &str| read(file.as_bytes(), "").unwrap().recording;
    for (from, to) in
        [("-0.2 lc", "1.01 lc"), ("1.3 mv", "1.19 mv"), ("1.6 rr", "1.498 rr"), ("2.5 blast", "0 mv (0 0)")]
    {
        assert_eq!(recording(&files::RAWVF.replace(from, to)), recording(files::RAWVF), "{to}");
    }
    assert_eq!(recording(&files::RAWVF.replace("2.4 lc", "2.504 lc")).duration_ms(), 1504);
}

#[test]
fn a_hinted_game_is_exported_in_a_mode_that_viewers_play() {
    let hinted = Record { deal: Deal::Safe, unranked: Some(Unranked::Hint), ..record("*.", &[open(1, 0)]) };
    assert!(String::from_utf8(Format::Rawvf.write(&hinted).unwrap()).unwrap().contains("Mode: UPK\n"));
}

#[test]
fn a_refusal_names_its_cause() {
    let error = |from, to| read(files::RAWVF.replace(from, to).as_bytes(), "").unwrap_err();
    assert_eq!(error("Mines: 8", "Mines: 9"), WrongCount { stated: 9, found: 8 }.into());
    assert_eq!(error("Mines: 8", "level: marathon"), ReplayError::Marathon);
    assert_eq!(error("Size: 10", "Size: 0"), ReplayError::HeaderNumber("SquareSize"));
    assert_eq!(error("Width: 8", "Width: 9"), ReplayError::ShortRow { row: 1, width: 9 });
    assert_eq!(error("1.2 mt", "1.2 up"), ReplayError::EventLine { line: 21, text: "1.2 up".into() });
    assert_eq!(error("1.6 rr", "1.4 rr"), ReplayError::Backwards);
    assert_eq!(error("lr", "mv"), RecordingError::NeverOpens.into());
    let misspelled: Vec<u8> = files::rmv(2).iter().map(|&byte| if byte == b'A' { 0xff } else { byte }).collect();
    assert_eq!(read(&misspelled, ""), Err(ReplayError::InvalidUtf8));
}

#[test]
fn an_export_keeps_the_player_the_date_and_question_marks() {
    let mark = |mark| Move::SetMark(Some(Pos::new(0, 0)), mark);
    let game = Record {
        player: Some("扫雷\n者".into()),
        started_at: DateTime::from_timestamp(1_800_000_000, 0),
        ..record("*..*.", &[open(1, 0), mark(Mark::Flag), mark(Mark::Question), mark(Mark::Blank)])
    };
    for format in [Format::Evf, Format::Rawvf] {
        let back = exported(&game, format);
        assert_eq!((back.player.as_deref(), back.started_at), (Some("扫雷 者"), game.started_at));
    }
    assert_eq!(exported(&game, Format::Rawvf).recording, game.recording);
}

#[test]
fn what_a_format_cannot_express_is_refused() {
    let game = record("*..*.", &[open(1, 0), open(2, 0)]);
    let played_on = Recording::new(game.recording.layout().clone(), game.recording.moves().to_vec(), 1, 1000).unwrap();
    for (record, error) in [
        (record("*S.*.", &[open(2, 0)]), ExportError::StartCells),
        (Record { recording: played_on, ..game.clone() }, ExportError::PlayedOn),
        (Record { mode: Mode::Countdown { limit_ms: 1000 }, ..game }, ExportError::TimedOut),
    ] {
        assert_eq!([Format::Evf, Format::Rawvf].map(|format| format.write(&record)), [Err(error.clone()), Err(error)]);
        assert_eq!(exported(&record, Format::Json), record);
    }
}

#[test]
fn rawvf_cannot_give_one_click_a_duration() {
    let game = record("*.", &[open(1, 0)]);
    let recording = Recording::new(game.recording.layout().clone(), game.recording.moves().to_vec(), 0, 10).unwrap();
    let timed = Record { recording, ..game };
    assert_eq!(exported(&timed, Format::Evf).recording, timed.recording);
    assert_eq!(Format::Rawvf.write(&timed), Err(ExportError::TimedSingleClick));
}

#[test]
fn a_json_replay_from_the_first_release_still_opens_with_the_same_fingerprint() {
    let file = r#"{"format":"minebook-replay","version":1,"uid":"00000000-0000-0000-0000-000000000007",
        "player":"Ann","started_at":null,"deal":"no_guess","mode":{"countdown":{"limit_ms":9000}},"unranked":"hint",
        "title":null,"program":null,"starred":true,"note":"","layout":["*..*."],"time_ms":2000,"inherited":0,
        "moves":[{"ms":0,"kind":"open","x":1,"y":0},{"ms":1000,"kind":"flag","x":0,"y":0},
        {"ms":2000,"kind":"open","x":null,"y":null}],"pointer":[[0,48,16,2]],"original":"AQI="}"#;
    let buttons = Buttons { right: true, ..Buttons::default() };
    let expected = Record {
        uid: uuid::Uuid::from_u128(7),
        player: Some("Ann".into()),
        deal: Deal::NoGuess,
        mode: Mode::Countdown { limit_ms: 9000 },
        unranked: Some(Unranked::Hint),
        starred: true,
        pointer: [Sample { ms: 0, point: Point { x: 48, y: 16 }, buttons }].into_iter().collect(),
        original: Some(vec![1, 2]),
        ..record("*..*.", &[open(1, 0), flag(0, 0), Move::Open(None)])
    };
    assert_eq!(fingerprint(&expected.recording).to_string(), "ee706f58-8c39-8f48-aea8-9aa9d8712e1c");
    assert_eq!(read(file.as_bytes(), ""), Ok(expected));
}
