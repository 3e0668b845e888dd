//! Text for the terminal: aligned columns, and boards.

use std::borrow::Borrow;
use std::io::{self, Write};
use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use crate::board::Spec;
use crate::data::labels;
use crate::render::{Face, Scene};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Align {
    Left,
    Right,
}

/// Goes through the rows twice, first for the widths, so that they need not all be in memory.
pub(super) fn print<const N: usize>(
    out: &mut impl Write,
    columns: [(&str, Align); N],
    rows: impl IntoIterator<Item: Borrow<[String; N]>> + Clone,
) -> io::Result<()> {
    let header = columns.map(|(name, _)| name.to_owned());
    let widen = |widths: [usize; N], row: &[String; N]| std::array::from_fn(|i| widths[i].max(row[i].width()));
    let widths = rows.clone().into_iter().fold(widen([0; N], &header), |widths, row| widen(widths, row.borrow()));
    let mut line = String::new();
    let mut print_row = |row: &[String; N]| {
        line.clear();
        for ((cell, (_, align)), width) in row.iter().zip(columns).zip(widths) {
            let padding = width - cell.width();
            let before = if align == Align::Left { 0 } else { padding };
            line.extend(repeat_n(' ', before));
            line.push_str(cell);
            line.extend(repeat_n(' ', padding - before + 2));
        }
        writeln!(out, "{}", line.trim_end())
    };
    print_row(&header)?;
    rows.into_iter().try_for_each(|row| print_row(row.borrow()))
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
