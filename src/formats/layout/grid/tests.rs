use super::*;
use crate::board::{BoardError, Pos, Size};
use crate::testing::layout;

fn strange(row: usize, column: usize, text: &str) -> LayoutError {
    TableError::Strange { row, column, text: text.into(), alphabet: Alphabet::Layout }.into()
}

#[test]
fn a_grid_is_read_however_it_was_typed() {
    for text in [
        "*..\n...",
        "\n\n  X o o  \r\n  - _ · \r\n\r\n",
        "xoo\n...",
        "x--\n---",
        "#..\r…\r",
        "100\n000",
        "１,0,0\n0.0,0.0,0.0",
        "m10\n110",
        "x;;\n;;",
        "1,,\n,,",
        "\"x\",\"\",\"\"\n,,\n",
        "x\t\t\n\t\t",
        "\t*..\t\n\t...",
        "```\n💣1️⃣0️⃣\n1️⃣1️⃣0️⃣\n```",
        "||:BOOM:||||:one:||||:zero:||\n||:one:|| ||:one:|| ||:zero:||",
        "💣⬜⬜\n⬜:white_large_square:⬜",
        "|*| | |\n| | | |",
        "|*..|\n|...|",
    ] {
        assert_eq!(read(text), Ok(layout("*.. ...").into()), "{text:?}");
    }
}

#[test]
fn what_stands_around_a_grid_adds_no_cell() {
    for text in [
        "*, ., .,\n., ., .,",
        ",*,.,.,\n,.,.,.\n,,,,",
        "1,0,0,\n0,0,0,\n,,,",
        "---\n*..\n...\n---",
        "| * | . | . |\n|:-:|---|---|\n| . | . | . |",
        "|   |   |   |\n|-|-|-|\n| * | . | . |\n| . | . | . |",
        "+-+-+-+\n|*| | |\n+-+-+-+\n| | | |\n+-+-+-+",
        "2 3\n*..\n...",
        "3x2\n*..\n...",
        "3 2 1\n100\n000",
        "sep=;\nx;;\n;;",
    ] {
        assert_eq!(read(text), Ok(layout("*.. ...").into()), "{text:?}");
    }
}

#[test]
fn a_space_among_numbers_is_a_cell() {
    for (text, rows) in [
        ("*1 1*\n11 11", "*...* ....."),
        ("  * 1   1 *\n  1 1   1 1", "*...* ....."),
        ("*1\n11\n    \n  11\n  1*", "*... .... .... .... ...*"),
        ("* 1\n1  1", "*. .."),
        ("*1. ...\n11. ...", "*..... ......"),
    ] {
        assert_eq!(read(text), Ok(layout(rows).into()), "{text:?}");
    }
}

#[test]
fn a_title_is_told_from_a_row() {
    for (text, title) in [
        ("Room 101\n*..", "Room 101"),
        ("moss\n\n*..", "moss"),
        ("Mom\n*..", "Mom"),
        ("Mom\nx o o", "Mom"),
        ("Huh\nx10", "Huh"),
        ("Mom\nm,,", "Mom"),
        ("SOS\n*..", "SOS"),
        ("Cat\n---\n*..", "Cat"),
        ("Heart\n=====\nby Ann\nx--", "Heart"),
        ("Heart\n-----\nx--", "Heart"),
        ("Cat\n---\nx - -", "Cat"),
        ("Cat\n---\n*10", "Cat"),
        ("Lv 1\n100", "Lv 1"),
        ("Box\n===\n*|1|0", "Box"),
        ("sep=;\nHi;;\nx;;", "Hi"),
        ("Hi,,\n,,\n*,.,.", "Hi"),
    ] {
        assert_eq!(read(text), Ok(Design { title: title.into(), ..layout("*..").into() }), "{text:?}");
    }
    assert_eq!(read("xxx\n*.."), Ok(layout("*** *..").into()));
    assert_eq!(read("Dash\n---\n-x-").map(|design| design.layout), Ok(layout("... .*.")));
}

#[test]
fn what_is_ambiguous_is_refused_with_its_row() {
    for (text, error) in [
        ("*.q\n...", strange(1, 3, "q")),
        ("*.q.\n...", strange(1, 3, "q")),
        ("*.. <- here\n...", strange(1, 4, "<")),
        ("@@@\n...", strange(1, 1, "@")),
        ("start,,x\nx,,", strange(1, 1, "start")),
        (",start,\nx,,", strange(1, 2, "start")),
        ("start . x\n. . .", strange(1, 1, "start")),
        ("NaN,0,0\n0,1,0", strange(1, 1, "NaN")),
        ("x,,\nxx,,x", strange(2, 1, "xx")),
        ("*.\n...\n...", TableError::Ragged { row: 2, found: 3, width: 2 }.into()),
        ("*..\n\n..*", TableError::GapAfter(1).into()),
        ("*..\n..*\n\nby Ann\nfor Bob\nin June", TableError::GapAfter(2).into()),
        ("*..\n---\n..*", TableError::GapAfter(1).into()),
        ("Hi,,\n,,\nx,,", TableError::EmptyUnderTitle(2).into()),
        (" 1*1\n 111\n    \n 111\n 1*1", TableError::SpacesAtEdge.into()),
        ("3 3\n*..\n...", TableError::Size { stated: "3×3".into(), found: Size::of(3, 2) }.into()),
        ("⬜⬛\n⬜⬜", LayoutError::OnlySquares),
        ("*2.", LayoutError::Number { pos: Pos::new(1, 0), shown: 2, mines: 1 }),
        ("x2.", LayoutError::Number { pos: Pos::new(1, 0), shown: 2, mines: 1 }),
        (&("Title\n".repeat(10) + &".\n".repeat(256)), TableError::from(BoardError::SizeRange).into()),
        (&".".repeat(256), TableError::from(BoardError::SizeRange).into()),
    ] {
        assert_eq!(read(text), Err(error), "{text:?}");
    }
}

#[test]
fn other_text_is_no_grid() {
    let long = "Chapter\n".repeat(11) + "*..";
    for text in [
        "Dear friend,\nhello.",
        "My games\n--------",
        "To be continued\n...",
        "Times\n12.5\n9.75",
        "name,time\nAnn,12.5\nBob,13",
        "# Settings\n#\n\nname = \"Ann\"\nskin = \"dark\"\nsound = true",
        &long,
    ] {
        assert_eq!(read(text), Err(LayoutError::Unrecognised), "{text:?}");
    }
}

#[test]
fn a_position_is_named_as_one() {
    for text in ["1 ? ?\n1 2 ?", "##1.\n#21.", "???\n111\n000", "Help me\nHHH\n111\n000", "1..\n12."] {
        assert_eq!(read(text), Err(LayoutError::OnlyPosition), "{text:?}");
    }
}
