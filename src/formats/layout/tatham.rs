//! The game IDs of Simon Tatham's Mines, `WxH[nN]:[x,y,](u|m)HEX`, and the saved games that hold them.

use data_encoding::HEXLOWER_PERMISSIVE as HEX;

use super::{Design, LayoutError};
use crate::board::{Cell, Layout, Size};
use crate::formats::{bitmap, count, text};

/// What stands ahead of the colon.
struct Parameters {
    size: Size,
    mines: Option<usize>,
}

impl Parameters {
    /// Finds them at the end of `text`, which may be a sentence or the address of the web version.
    fn ending(text: &str) -> Option<Self> {
        let word = text.rsplit(|character: char| !character.is_ascii_alphanumeric()).next()?;
        // A final `a` says that the generator allowed guessing.
        let word = word.trim_end_matches('a');
        match word.split_once('n') {
            Some((size, mines)) => Some(Self { size: size.parse().ok()?, mines: Some(mines.parse().ok()?) }),
            None => Some(Self { size: word.parse().ok()?, mines: None }),
        }
    }
}

pub(super) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    let text = unescaped(text);
    let (head, description) = text.rsplit_once(':')?;
    let parameters = Parameters::ending(head)?;
    let description: String = text::filled_lines(description).map(|(_, line)| line).collect();
    let (start, bits) = description.split_at(description.find(|c: char| !c.is_ascii_digit() && c != ',')?);
    let (masked, hex) = bits.strip_prefix(['u', 'm']).map(|hex| (bits.starts_with('m'), hex))?;
    // Anything else is a title such as "9x9: my first".
    let digits = hex.bytes().take_while(u8::is_ascii_hexdigit).count();
    (!start.is_empty() || digits == hex.len()).then(|| decode(&parameters, start, masked, &hex[..digits]))
}

/// Each line of a saved game is a padded key, a length and a value, between colons.
pub(super) fn read_saved(text: &str) -> Option<Result<Design, LayoutError>> {
    let value = |key: &str| {
        let mut fields = text::filled_lines(text).filter_map(|(_, line)| line.split_once(':'));
        Some(fields.find(|(name, _)| name.trim_end() == key)?.1.split_once(':')?.1)
    };
    value("SAVEFILE")?;
    if value("GAME") != Some("Mines") {
        return Some(Err(LayoutError::Unrecognised));
    }
    let id = value("CPARAMS").zip(value("DESC")).map(|(parameters, description)| format!("{parameters}:{description}"));
    Some(id.and_then(|id| read(&id).or_else(|| refuse_seed(&id))).unwrap_or(Err(LayoutError::TathamDamaged)))
}

/// The punctuation of an ID, which a link escapes.
fn unescaped(text: &str) -> String {
    text.replace("%23", "#").replace("%3A", ":").replace("%2C", ",")
}

pub(super) fn refuse_seed(text: &str) -> Option<Result<Design, LayoutError>> {
    let text = unescaped(text);
    let (head, _) = text.rsplit_once(":r").or_else(|| text.rsplit_once('#'))?;
    Parameters::ending(head).map(|_| Err(LayoutError::TathamSeed))
}

fn decode(
    &Parameters { size, mines }: &Parameters,
    start: &str,
    masked: bool,
    hex: &str,
) -> Result<Design, LayoutError> {
    if hex.len() != size.area().div_ceil(4) {
        return Err(LayoutError::TathamDamaged);
    }
    let padded = hex.to_owned() + &"0".repeat(hex.len() % 2);
    let mut bytes = HEX.decode(padded.as_bytes()).map_err(|_| LayoutError::TathamDamaged)?;
    if masked {
        scramble(&mut bytes, size, [Half::Second, Half::First]);
    }
    let layout = bitmap::mines(size, &bytes)?;
    if let Some(stated) = mines {
        count::check(stated, &layout)?;
    }
    if start.is_empty() {
        return Ok(layout.into());
    }
    let mut numbers = start.split(',').map(|number| number.parse::<u8>().ok());
    let start = numbers.next().flatten().zip(numbers.next().flatten()).and_then(|(x, y)| size.pos(x, y));
    let start = start.filter(|&pos| !layout.is_mine(pos)).ok_or(LayoutError::TathamDamaged)?;
    Ok(layout.with_starts([start]).into())
}

/// The masked ID, with the first of the start cells.
pub(super) fn write(layout: &Layout) -> String {
    let size = layout.size();
    let mut bytes = bitmap::pack(layout, Cell::Mine);
    scramble(&mut bytes, size, [Half::First, Half::Second]);
    let mut hex = HEX.encode(&bytes);
    hex.truncate(size.area().div_ceil(4));
    let start = layout.starts().next().map(|pos| format!("{},{},", pos.x, pos.y)).unwrap_or_default();
    format!("{}x{}n{}:{start}m{hex}", size.width(), size.height(), layout.spec().mines())
}

enum Half {
    First,
    Second,
}

/// Masks each half with the other. The opposite order undoes it.
fn scramble(bytes: &mut [u8], size: Size, order: [Half; 2]) {
    let padding = 8 * bytes.len() - size.area();
    let (first, second) = bytes.split_at_mut(bytes.len() / 2);
    for half in order {
        match half {
            Half::First => bitmap::mask(first, second),
            Half::Second => bitmap::mask(second, first),
        }
        if let Some(last) = second.last_mut() {
            *last &= u8::MAX << padding;
        }
    }
}
