//! Text for the terminal: aligned columns, and boards.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;

use crate::board::Spec;
use crate::data::labels;
use crate::render::{Face, Scene};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Right,
}

pub(super) fn print<const N: usize>(
    out: &mut impl Write,
    columns: [(&str, Align); N],
    rows: &[[String; N]],
) -> io::Result<()> {
    let header = columns.map(|(name, _)| name.to_owned());
    let lines = || [&header].into_iter().chain(rows);
    let widths: [usize; N] = std::array::from_fn(|i| lines().map(|line| line[i].width()).max().unwrap_or(0));
    for line in lines() {
        let cells: [String; N] = std::array::from_fn(|i| {
            let padding = " ".repeat(widths[i] - line[i].width());
            if columns[i].1 == Align::Left { line[i].clone() + &padding } else { padding + &line[i] }
        });
        writeln!(out, "{}", cells.join("  ").trim_end())?;
    }
    Ok(())
}

pub(super) fn size_and_mines(spec: Spec) -> String {
    format!("{}, mines {} ({})", spec.size(), spec.mines(), labels::density(spec.mines(), spec.size().area()))
}

/// A board with its row and column numbers. Where its rows would wrap, the columns' digits are stacked.
pub(super) fn print_board(out: &mut impl Write, scene: &Scene) -> io::Result<()> {
    let size = scene.tiles.size();
    let [margin, digits] = [size.height(), size.width()].map(|side| side.ilog10() as usize + 1);
    let width = margin + 1 + usize::from(size.width()) * (digits + 1);
    let wraps = console::Term::stdout().size_checked().is_some_and(|(_, columns)| width > columns.into());
    let part = if wraps { 1 } else { digits };
    let step = part + 1;
    for first in (0..digits).step_by(part) {
        write!(out, "{}{:margin$} ", if first == 0 { "" } else { "\n" }, "")?;
        (1..=size.width()).try_for_each(|column| write!(out, " {}", &format!("{column:digits$}")[first..][..part]))?;
    }
    for (number, row) in (1..).zip(scene.tiles.rows()) {
        write!(out, "\n{number:margin$} ")?;
        for tile in row {
            let symbol = match tile.face {
                Face::Covered => '#',
                Face::Flag => 'F',
                Face::Question => '?',
                Face::Open(0) => '.',
                Face::Open(number) => char::from(b'0' + number),
                Face::Start(_) => 'S',
                Face::Mine => '*',
                Face::Fatal => 'X',
                Face::WrongFlag => '!',
            };
            write!(out, "{symbol:>step$}")?;
        }
    }
    writeln!(out)
}
