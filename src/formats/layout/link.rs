//! The `?b=…&m=…` links of JSMinesweeper, LlamaSweeper and the ZiNi calculator.

use data_encoding::BASE32_DNSSEC as BASE32;

use super::{Design, LayoutError};
use crate::board::{BoardError, Cell, Layout, Level, Size};
use crate::formats::{bitmap, text};

const EDITOR: &str = "https://llamasweeper.com/#/game/board-editor";

pub(super) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    // Mail programs wrap long links, and a link cut at the wrap would quietly lose mines.
    let link: String = text::filled_lines(text).map(|(_, line)| line).collect();
    let parameter = |name: &str| {
        let value = link.split(['?', '&', ';']).find_map(|pair| pair.strip_prefix(name))?;
        value.split(|character: char| !character.is_ascii_alphanumeric()).next()
    };
    Some(decode(parameter("b=")?, parameter("m=")?))
}

pub(super) fn refuse_server_game(text: &str) -> Option<Result<Design, LayoutError>> {
    (text.contains("minesweeper.online/") && text.contains("/game/")).then_some(Err(LayoutError::ServerGame))
}

fn decode(board: &str, mines: &str) -> Result<Design, LayoutError> {
    let size = match board {
        "1" => Level::Beginner.spec().size(),
        "2" => Level::Intermediate.spec().size(),
        "3" => Level::Expert.spec().size(),
        _ => {
            let (width, height) = board.split_at(board.len() / 2);
            let side = |digits: &str| digits.parse().map_err(|_| LayoutError::LinkDamaged);
            Size::new(side(width)?, side(height)?)?
        }
    };
    let padded = mines.to_owned() + &"0".repeat(mines.len().next_multiple_of(8) - mines.len());
    let bytes = BASE32.decode(padded.as_bytes()).map_err(|_| LayoutError::LinkDamaged)?;
    let layout = bitmap::mines(size, &bytes)?;
    if bytes.iter().map(|byte| byte.count_ones() as usize).sum::<usize>() != layout.spec().mines() {
        return Err(BoardError::MineOutside(size).into());
    }
    Ok(layout.into())
}

pub(super) fn write(layout: &Layout) -> String {
    let size = layout.size();
    let (width, height) = (size.width(), size.height());
    let digits = width.max(height).to_string().len();
    let board = match (1..).zip(Level::ALL).find(|(_, level)| level.spec().size() == size) {
        Some((number, _)) => format!("{number}"),
        None => format!("{width:0digits$}{height:0digits$}"),
    };
    let mut mines = BASE32.encode(&bitmap::pack(layout, Cell::Mine));
    mines.truncate(size.area().div_ceil(5));
    format!("{EDITOR}?b={board}&m={mines}")
}
