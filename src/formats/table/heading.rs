//! The lines of a table that are not rows: titles and rules.

use std::collections::BTreeSet;

use super::line::{Field, Line, is_padding};
use super::{Alphabet, MAX_HEADING, Meaning, TableError};

/// The signs that these lines use, where they could be rows.
pub(super) fn own_signs<'a>(lines: impl IntoIterator<Item = &'a Line<'a>>) -> BTreeSet<char> {
    let rows = lines.into_iter().filter(|line| line.strange() == 0);
    rows.flat_map(|line| line.fields.iter().filter_map(Field::sign)).collect()
}

/// Whether the rows write this kind of cell with some other sign, and never with this one.
fn is_foreign(sign: char, own: &BTreeSet<char>, alphabet: Alphabet) -> bool {
    !own.contains(&sign) && own.iter().any(|&other| alphabet.meaning(other) == alphabet.meaning(sign))
}

/// An underline, the frame of a drawn table, or the line under a Markdown table's first row.
fn is_drawn(line: &Line<'_>) -> bool {
    let stroke = |character| matches!(character, '-' | '_' | '=' | '~' | '+' | ':' | '–' | '—' | '─'..='╿');
    !line.bare().is_empty() && line.bare().chars().all(|character| stroke(character) || is_padding(character))
}

/// Drops the rules and Excel's `sep=` line, and marks each line that is parted from the one above.
///
/// A rule parts lines as a blank line does, except under a row with bars, where it only belongs to the frame.
pub(super) fn without_rules(mut lines: Vec<Line<'_>>, alphabet: Alphabet) -> Vec<Line<'_>> {
    let rows: Vec<_> = lines.iter().filter(|line| !is_drawn(line) && !is_word(line)).collect();
    let own = own_signs(rows.iter().copied());
    let Some(&last_row) = rows.last() else { return lines };
    let (width, spaced, framed) = (last_row.fields.len(), last_row.is_spaced(), last_row.has_bars());
    let (mut expected, mut title_len, mut under_bars) = (1, None, false);
    lines.retain_mut(|line| {
        let misfit = line.fields.len() != width && (framed || title_len.is_some());
        let foreign = line.strange() > 0 || line.signs().all(|sign| is_foreign(sign, &own, alphabet));
        // An underline is unbroken, and either the rows are not, or it has the length of its title and a new sign.
        let underlines = |len| len == line.bare().chars().count() && !line.signs().any(|sign| own.contains(&sign));
        let underline = !line.is_spaced() && title_len.is_some_and(|len| spaced || underlines(len));
        let is_rule = is_drawn(line) && (misfit || foreign || underline);

        line.apart = line.number > expected;
        if !is_rule || under_bars {
            expected = line.number + 1;
        }
        title_len = (line.strange() > 0 || is_word(line)).then(|| line.bare().chars().count());
        under_bars = line.has_bars();
        !is_rule && line.bare() != "sep="
    });
    lines
}

/// Parts the title from the rest. A first row with a slip or a remark in it must be reported, not dropped.
pub(super) fn split<'a, 'b>(
    lines: &'a [Line<'b>],
    alphabet: Alphabet,
) -> Result<(&'a [Line<'b>], &'a [Line<'b>]), TableError> {
    let titles =
        (1..lines.len().min(MAX_HEADING + 2)).take_while(|&next| is_title(&lines[next - 1], &lines[next..], alphabet));
    let (heading, rest) = lines.split_at(titles.count());
    // A document may end in a row of dots or stars.
    let flourish = !heading.is_empty() && matches!(rest, [only] if !only.delimited && own_signs([only]).len() == 1);
    if heading.len() > MAX_HEADING || flourish || is_figures(rest, alphabet) || is_document(rest) {
        return Err(TableError::NoTable);
    }
    Ok((heading, rest))
}

/// Whether most of these lines are words, and they do not begin with a board that has notes below it.
fn is_document(lines: &[Line<'_>]) -> bool {
    // A board in the wrong signs has one or two strange ones, where a sentence has many.
    let is_text = |line: &&Line<'_>| {
        let strange = line.fields.iter().filter_map(Field::strange).flat_map(str::chars);
        is_prose(line) || strange.collect::<BTreeSet<_>>().len() > 2
    };
    let begins_with_board = matches!(lines, [first, second, ..]
        if first.strange() + second.strange() == 0
            && first.fields.len() == second.fields.len()
            && own_signs([first, second]).len() > 1);
    lines.is_empty() || 2 * lines.iter().filter(is_text).count() > lines.len() && !begins_with_board
}

/// A list of times or scores is made of the signs of cells too, but has no mine for its numbers to count.
fn is_figures(lines: &[Line<'_>], alphabet: Alphabet) -> bool {
    // The first line may be a size.
    let numbered = lines.iter().skip(1).chain(lines.last()).flat_map(Line::signs).any(|sign| matches!(sign, '2'..='9'));
    let is_mine = |sign| alphabet.meaning(sign) == Some(Meaning::Mine);
    numbered && alphabet == Alphabet::Layout && !lines.iter().flat_map(Line::signs).any(is_mine)
}

fn is_prose(line: &Line<'_>) -> bool {
    line.strange() > 0 && line.strange() >= line.signs().count()
}

fn is_title(line: &Line<'_>, below: &[Line<'_>], alphabet: Alphabet) -> bool {
    let (next, own) = (&below[0], own_signs(below));
    let aligned = line.fields.len() == next.fields.len();
    let has_own_sign = line.signs().any(|sign| own.contains(&sign) && sign != 's');
    if is_word(line) && (next.delimited || next.is_spaced() || !has_own_sign && is_foreign('o', &own, alphabet)) {
        return true;
    }
    if line.strange() == 0 {
        return next.apart && !aligned;
    }
    // A title has words, and in a spreadsheet they begin in the first column.
    let worded = line.fields[0] != Field::BLANK && line.text.contains(char::is_alphanumeric);
    let alike = next.strange() == 0 || !is_prose(line);
    let written_alike = line.delimited && next.delimited || line.words() == next.words();
    let is_row = aligned && alike && (has_own_sign && written_alike || !is_prose(line) || !worded);
    next.apart || !(is_row || next.strange() == 0 && resembles(line, next))
}

/// Whether the line is a word such as "Moss", which may be spelled wholly with the signs of cells. Any such word has
/// an `o`. With an `x` too, it is more likely a row.
fn is_word(line: &Line<'_>) -> bool {
    let letters: BTreeSet<char> = line.bare().chars().map(|letter| letter.to_ascii_lowercase()).collect();
    let spelled = letters.len() > 1 && letters.iter().all(|letter| letter.is_alphabetic());
    spelled && letters.contains(&'o') && !letters.contains(&'x')
}

/// Whether the line begins mostly with the signs that we write, or that `row` is written in.
fn resembles(line: &Line<'_>, row: &Line<'_>) -> bool {
    let written = |line: &Line<'_>| line.text.chars().filter(|&character| !is_padding(character)).take(4096).collect();
    let (line, row): (Vec<char>, Vec<char>) = (written(line), written(row));
    let signs: BTreeSet<_> = row.iter().chain(&['*', '.']).collect();
    2 * line.iter().take(row.len()).filter(|character| signs.contains(character)).count() > row.len()
}
