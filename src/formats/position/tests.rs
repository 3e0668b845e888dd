use std::io::Cursor;

use super::*;
use crate::formats::{Alphabet, TableError};

fn as_mine_file(text: &str, mines: Option<usize>) -> Result<String, PositionError> {
    Ok(read_all(text.as_bytes(), mines)?.iter().map(Position::to_string).collect())
}

#[test]
fn a_file_holds_several_positions_whose_flags_are_just_covered() {
    let views = read(b"Two\r\n\r\n3x1x1\r\n1F?\r\n\r\n1x2x1 \r\nh\r\n1").unwrap();
    let cells: Vec<_> = views.iter().map(|view| view.cells().values()).collect();
    assert_eq!(cells, [&[Seen::Open(1), Seen::BLANK, Seen::BLANK][..], &[Seen::BLANK, Seen::Open(1)]]);
}

#[test]
fn a_position_is_read_however_it_was_typed() {
    for text in [
        "HH10\nHF10\nH110",
        "? ? 1 0\n? F 1 0\n? 1 1 0",
        "What now?\n\n##1.\n#m1.\n#11.",
        "--10\n-🚩10\n-110",
        "..10\n.f10\n.110",
        "```\nx,x,1,\nx,F,1,\nx,1,1,\n```",
        "|U|U|1| |\n|U|F|1| |\n|U|1|1| |",
        "⬜⬜1️⃣0️⃣\n⬜🚩1️⃣0️⃣\n⬜1️⃣1️⃣0️⃣",
        "3 4\n??1.\n?F1.\n?11.",
    ] {
        assert_eq!(as_mine_file(text, Some(2)).as_deref(), Ok("4x3x2\nHH10\nHF10\nH110\n"), "{text:?}");
    }
    assert_eq!(as_mine_file("?1 1?\n11 11", Some(2)).as_deref(), Ok("5x2x2\nH101H\n11011\n"));
    assert_eq!(as_mine_file("---\n111\n000", Some(1)).as_deref(), Ok("3x3x1\nHHH\n111\n000\n"));
}

#[test]
fn the_text_may_state_the_mines_and_the_caller_may_overrule_it() {
    let view = "# MINESWEEPER-BOARD v0.1\nrows: 1\nmines: 1\n[real]\n1*1\n[view]\n1UU\n";
    for text in ["3x1x1\n1HH", "3x1x1\n1 ? ?", "3x1x1\n1##", view] {
        assert_eq!(as_mine_file(text, None).as_deref(), Ok("3x1x1\n1HH\n"), "{text:?}");
        assert_eq!(as_mine_file(text, Some(2)).as_deref(), Ok("3x1x2\n1HH\n"), "{text:?}");
    }
    assert_eq!(as_mine_file("4x1x2\nF2?H", None).as_deref(), Ok("4x1x2\nF2MH\n"));
}

#[test]
fn a_crossed_out_flag_is_covered() {
    assert_eq!(as_mine_file("5x2x1\n1X1X1\nHHMHH", None).as_deref(), Ok("5x2x1\n1H1H1\nHHMHH\n"));
}

#[test]
fn a_fault_names_its_line() {
    let strange = TableError::Strange { row: 1, column: 3, text: "q".into(), alphabet: Alphabet::Position };
    for (text, error) in [
        ("Hello there", PositionError::NoPosition),
        ("*..\n...", PositionError::NoPosition),
        ("1HH", PositionError::NoMineCount),
        ("#1-\n11-", PositionError::TwoCoveredSigns('#', '-')),
        ("1?q\n12?", strange.into()),
        ("1??\n\n12?", TableError::GapAfter(1).into()),
        ("2x1x1\nHH\nHH", PositionError::Header(3)),
        ("2x2x1\nHH\n\n2x1x1\nHH", PositionError::MissingRows { line: 1, found: 1, height: 2 }),
        ("2x2x1\nHH\nH", PositionError::Width { line: 3, found: 1, width: 2 }),
        ("2x1x1\nH9", PositionError::Symbol { line: 2, column: 2, symbol: '9' }),
    ] {
        assert_eq!(as_mine_file(text, None), Err(error), "{text:?}");
    }
}

#[test]
fn only_a_sound_mine_file_is_streamed() {
    let streamed = |text, mines| stream(Cursor::new(text), mines).map(|all| all.map(Result::unwrap).collect());
    let sound = "Two\r\n\r\n3x1x1\r1F?\r\n\r\n1x2x1 \nh\n1";
    for mines in [None, Some(2)] {
        assert_eq!(streamed(sound, mines), Some(read_all(sound.as_bytes(), mines).unwrap()));
    }
    for other in ["", "1 ? ?", "3x1x1\n1##", "```\n3x1x1\n1HH\n```", "3x1x1\n1HH\n3x2x1\n1HH"] {
        assert_eq!(streamed(other, None), None, "{other:?}");
    }
}
