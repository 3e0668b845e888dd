//! A `.mine` file taken as a layout: its flags and shown mines are the mines, and its digits the start cells.

use super::{Design, LayoutError, grid};
use crate::board::{Cell, Layout};
use crate::formats::count;
use crate::formats::position::{Position, PositionError, Square, mine_file};

pub(super) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    let mut positions = mine_file::positions(text);
    Some(match positions.next()? {
        Ok(position) => convert(&position).and_then(|design| match positions.next().transpose()? {
            Some(_) => Err(LayoutError::SeveralBoards),
            None => Ok(design),
        }),
        // The same size line may stand above a plain grid.
        Err(error @ PositionError::Symbol { .. }) => match grid::read(text) {
            found @ (Ok(_) | Err(LayoutError::OnlyPosition | LayoutError::Count(_))) => found,
            Err(_) => Err(error.into()),
        },
        Err(error) => Err(error.into()),
    })
}

/// The board of a game that is over, where every mine shows and fits the numbers. A lost game starts from the cells
/// that were open. Some programs leave the last mines of a win covered, which counts as showing them.
pub fn of_finished_game(position: &Position) -> Option<Design> {
    let Position { squares, mines } = position;
    let is_open = |square: &Square| matches!(square, Square::Open(_));
    if squares.find_all(|square| !is_open(square)).count() == *mines {
        let squares = squares.map(|square| if is_open(square) { *square } else { Square::Mine });
        return convert(&Position { squares, mines: *mines }).ok();
    }
    squares.values().contains(&Square::Mine).then(|| convert(position).ok())?
}

fn convert(Position { squares, mines }: &Position) -> Result<Design, LayoutError> {
    // A board with every number showing is a solution, and would leave nothing to play.
    let solved = !squares.values().contains(&Square::Covered);
    let layout = Layout::new(squares.map(|square| match square {
        Square::Flag | Square::Mine => Cell::Mine,
        Square::Open(_) if !solved => Cell::Start,
        Square::Open(_) | Square::Covered => Cell::Safe,
    }))?;
    if layout.spec().mines() < *mines && !solved && !squares.values().contains(&Square::Mine) {
        return Err(LayoutError::OnlyPosition);
    }
    count::check(*mines, &layout)?;
    grid::check_numbers(&layout, &squares.map(|&square| if let Square::Open(n) = square { Some(n) } else { None }))?;
    Ok(layout.into())
}
