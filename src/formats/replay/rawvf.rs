//! RAWVF, the text format: a header, a board, and a line for each event.

mod write;

pub(super) use write::write;

use super::event::{CELL_PIXELS, COMMON, Event};
use super::playback::{Details, Playback};
use super::rules::Rules;
use super::{ReplayError, date};
use crate::board::{Layout, Pos, Size};
use crate::formats::count;
use crate::formats::text::{self, Header};
use crate::game::{Point, Record};
use crate::input::{MouseEvent, Options};

const BOARD: &str = "Board:";
/// The values of `Status` for a game that was played to its end.
const ENDINGS: [&str; 6] = ["won", "win", "lost", "loss", "boom", "blast"];
/// Lines that tell what the recording program saw, which we work out for ourselves.
const REMARKS: [&str; 8] = ["start", "won", "lost", "boom", "blast", "nonstandard", "sx", "sy"];

/// Other text has a line "Board:" too, such as a grid under that title.
pub(super) fn is_replay(text: &str) -> bool {
    let header = Header::until(BOARD, &mut text::filled_lines(text));
    header.is_some_and(|header| ["RawVF_Version", "Width", "Height"].into_iter().any(|key| header.get(key).is_some()))
}

pub(super) fn read(text: &str) -> Result<Record, ReplayError> {
    let mut lines = text::filled_lines(text);
    let header = Header::until(BOARD, &mut lines).ok_or(ReplayError::CutShort)?;
    let says = |key, word| header.get(key).is_some_and(|value| value.eq_ignore_ascii_case(word));
    let number = |key| header.get(key).and_then(|value| value.parse().ok()).ok_or(ReplayError::HeaderNumber(key));
    if says("Level", "Marathon") {
        return Err(ReplayError::Marathon);
    }
    let layout = board(Size::new(number("Width")?, number("Height")?)?, &mut lines)?;
    // LlamaSweeper leaves the number out.
    if header.get("Mines").is_some_and(|mines| mines != "0") {
        count::check(number("Mines")?, &layout)?;
    }
    let cell = header.get("SquareSize").map_or(Ok(CELL_PIXELS), str::parse).ok().filter(|&cell| cell > 0);
    let cell = cell.ok_or(ReplayError::HeaderNumber("SquareSize"))?;

    let question_marks = says("Marks", "On") || says("QuestionMarks", "On");
    let options = Options { question_marks, click_chords: says("SuperClick", "On"), ..Options::default() };
    let mut playback = Playback::with_options(layout, options);
    let mut point = Point::default();
    for (line, text) in lines.filter(|(_, text)| text.starts_with(|first: char| first.is_ascii_digit() || first == '-'))
    {
        let event =
            event(text, cell, point).ok_or_else(|| ReplayError::EventLine { line, text: text::excerpt(text) })?;
        if let Line::Event(event) = event {
            point = event.point;
            playback.feed(event)?;
        }
    }

    if let Some(stopped_ms) = playback.still_playing_at().filter(|&ms| states_more(&header, ms)) {
        return Err(ReplayError::EventsStop(stopped_ms));
    }

    let field = |key| header.get(key).unwrap_or_default();
    playback.finish(Details {
        player: field("Player").to_owned(),
        program: [field("Program"), field("Version")].join(" "),
        started_at: date::any(field("Timestamp")),
        rules: match field("Mode").to_ascii_lowercase().as_str() {
            "" | "classic" => Rules::Classic,
            "upk" => Rules::KnownBoard,
            "density" => Rules::Other,
            "no guess" | "classic ng" => Rules::NoGuess,
            _ => Rules::Aided,
        },
        duration_ms: None,
    })
}

/// Whether the header tells of more than an unfinished game of this length: of a win, a loss or a longer time.
fn states_more(header: &Header<'_>, played_ms: u32) -> bool {
    // Some programs' clocks start at one second.
    const HEAD_START_MS: i64 = 1000;
    match header.get("Status") {
        Some(status) => ENDINGS.iter().any(|ending| status.eq_ignore_ascii_case(ending)),
        None => header.get("Time").and_then(milliseconds).is_some_and(|ms| ms > i64::from(played_ms) + HEAD_START_MS),
    }
}

fn board<'a>(size: Size, lines: &mut impl Iterator<Item = (usize, &'a str)>) -> Result<Layout, ReplayError> {
    let mut mines = Vec::new();
    for y in 0..size.height() {
        let (_, row) = lines.next().ok_or(ReplayError::CutShort)?;
        let mut symbols = row.chars();
        for pos in (0..size.width()).map(|x| Pos::new(x, y)) {
            if symbols.next().ok_or(ReplayError::ShortRow { row: pos.row(), width: size.width() })? == '*' {
                mines.push(pos);
            }
        }
    }
    Ok(Layout::from_mines(size, mines)?)
}

enum Line {
    Event(Event),
    Remark,
}

/// Reads `seconds kind [column row] (x y)`. An event that needs no place happens at `previous`.
fn event(line: &str, cell: u32, previous: Point) -> Option<Line> {
    let (head, place) = line.split_once('(').unwrap_or((line, ""));
    let mut words = head.split_whitespace();
    let (ms, name) = (milliseconds(words.next()?)?, words.next()?);
    let is = |known: &str| name.eq_ignore_ascii_case(known);
    let kind = match COMMON.iter().find(|(_, known)| is(known)) {
        Some(&(kind, _)) => kind,
        None if is("sc") => MouseEvent::ShiftPress,
        None if is("mt") => {
            return Some(Line::Event(Event { ms, kind: MouseEvent::ToggleQuestionMarks, point: previous }));
        }
        None => return REMARKS.into_iter().any(is).then_some(Line::Remark),
    };
    let mut pixels = place.split_once(')')?.0.split_whitespace().map(|number| number.parse().ok());
    Some(Line::Event(Event { ms, kind, point: Point::from_pixels(pixels.next()??, pixels.next()??, cell) }))
}

/// Reads the digits themselves, as a float would turn 4.35 seconds into 4349 ms.
fn milliseconds(seconds: &str) -> Option<i64> {
    let (sign, seconds) = seconds.strip_prefix('-').map_or((1, seconds), |rest| (-1, rest));
    let (whole, fraction) = seconds.split_once(['.', ',']).unwrap_or((seconds, ""));
    let mut ms = 1000 * i64::from(whole.parse::<u32>().ok()?);
    for (digit, worth) in fraction.chars().zip([100, 10, 1].into_iter().chain(std::iter::repeat(0))) {
        ms += worth * i64::from(digit.to_digit(10)?);
    }
    Some(sign * ms)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seconds_are_read_as_decimals() {
        let read = ["4.35", "4,3509", "-0.5", "7", "1.x"].map(milliseconds);
        assert_eq!(read, [Some(4350), Some(4350), Some(-500), Some(7000), None]);
    }
}
