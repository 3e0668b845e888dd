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
