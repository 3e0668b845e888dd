//! Cells that touch, taken together.

use super::{Grid, Pos};

/// Visits the cells that pass the test, each with the number of its connected group, and gives the groups' sizes.
/// Groups are numbered in the reading order of their first cells.
pub(super) fn visit<T>(grid: &Grid<T>, test: impl Fn(&T) -> bool, mut visit: impl FnMut(u16, Pos)) -> Vec<u16> {
    // A margin all round spares every test for the edge.
    let stride = usize::from(grid.size().width()) + 2;
    let mut unvisited = vec![false; stride * (usize::from(grid.size().height()) + 2)];
    for (row, line) in grid.rows().zip(unvisited[stride + 1..].chunks_mut(stride)) {
        row.iter().zip(line).for_each(|(value, passes)| *passes = test(value));
    }
    let (mut sizes, mut found, mut seed) = (Vec::new(), vec![0; unvisited.len()], 0);
    while let Some(further) = unvisited[seed..].iter().position(|&is_new| is_new) {
        seed += further;
        (found[0], unvisited[seed]) = (seed as u32, false);
        let (mut done, mut count) = (0, 1);
        while done < count {
            let place = found[done];
            visit(sizes.len() as u16, Pos::new((place % stride as u32 - 1) as u8, (place / stride as u32 - 1) as u8));
            for next in around(place as usize, stride) {
                // Writing every one and counting only the new is quicker than a branch that cannot be foreseen.
                found[count] = next as u32;
                count += usize::from(std::mem::take(&mut unvisited[next]));
            }
            done += 1;
        }
        sizes.push(count as u16);
    }
    sizes
}

/// The places around one, in rising order, where lines of cells and their margin are `stride` places long.
#[inline(always)]
pub(super) fn around(place: usize, stride: usize) -> [usize; 8] {
    let (before, after) = (place - stride, place + stride);
    [before - 1, before, before + 1, place - 1, place + 1, after - 1, after, after + 1]
}
