//! A `.mine` file taken as a layout: its flags and shown mines are the mines, and its digits the start cells.

use super::{Design, LayoutError, grid};
use crate::board::{Cell, Layout};
use crate::formats::count;
use crate::formats::position::{self, Sheet, Square};

pub(super) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    let mut sheets = position::sheets(text);
    Some(sheets.next()?.map_err(LayoutError::from).and_then(|sheet| match sheets.next().transpose()? {
        Some(_) => Err(LayoutError::Several),
        None => convert(&sheet),
    }))
}

fn convert(Sheet { squares, mines }: &Sheet) -> Result<Design, LayoutError> {
    // A board with every number showing is a solution, and would leave nothing to play.
    let solved = !squares.values().contains(&Square::Covered);
    let layout = Layout::new(squares.map(|square| match square {
        Square::Mine => Cell::Mine,
        Square::Open(_) if !solved => Cell::Start,
        Square::Open(_) | Square::Covered => Cell::Safe,
    }))?;
    if *mines > 0 && layout.spec().mines() == 0 {
        return Err(LayoutError::OnlyPosition(*mines));
    }
    count::check(*mines, &layout)?;
    grid::check_numbers(&layout, &squares.map(|&square| if let Square::Open(n) = square { Some(n) } else { None }))?;
    Ok(layout.into())
}
