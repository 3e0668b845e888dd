//! What a key press means on any keyboard layout.

use iced::keyboard::key::{Code, Physical};
use iced::keyboard::{Key, Modifiers};

const DIGIT_ROW: [Code; 10] = {
    use Code::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

/// The keys that a press may stand for, the likelier first: what it types, and then what its place has on a US
/// keyboard. French and Czech keyboards need Shift for their digits, and Russian ones have no Latin letters.
///
/// `plain` is what the key types by itself, and `modified` what it types with Shift or AltGr as they are held.
pub fn meanings(plain: &Key, modified: &Key, place: Physical, modifiers: Modifiers) -> Vec<Key> {
    let character = |sign: char| Key::Character(sign.to_string().into());
    if let Some(letter) = plain.to_latin(place).filter(char::is_ascii_alphabetic) {
        return vec![character(letter.to_ascii_lowercase())];
    }
    let is_foreign = matches!(plain, Key::Character(typed) if !typed.is_ascii());
    let by_place = match place {
        // The exclamation mark is not meant as a 1.
        _ if plain != modified && !modifiers.command() => None,
        Physical::Code(Code::Comma) if is_foreign => Some(','),
        Physical::Code(code) => DIGIT_ROW.into_iter().zip('0'..='9').find(|key| key.0 == code).map(|key| key.1),
        Physical::Unidentified(_) => None,
    };
    [modified.clone()].into_iter().chain(by_place.map(character)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::context::shortcut::{Scope, Shortcut};

    #[test]
    fn what_a_key_types_counts_first_and_then_its_place() {
        let (none, shift, command) = (Modifiers::empty(), Modifiers::SHIFT, Modifiers::COMMAND);
        for (keyboard, plain, modified, place, modifiers, expected) in [
            ("French", "&", "&", Code::Digit1, command, Some(Shortcut::ShowPlay)),
            ("French", "é", "2", Code::Digit2, command | shift, Some(Shortcut::ShowEditor)),
            ("French", "-", "-", Code::Digit6, none, Some(Shortcut::ZoomOut)),
            ("French", ",", ",", Code::KeyM, command, Some(Shortcut::Settings)),
            ("French", "z", "z", Code::KeyW, command, Some(Shortcut::TakeBack)),
            ("Czech", "+", "+", Code::Digit1, none, Some(Shortcut::ZoomIn)),
            ("Czech", "+", "1", Code::Digit1, shift, Some(Shortcut::Beginner)),
            ("Czech", "+", "+", Code::Digit1, command, Some(Shortcut::ShowPlay)),
            ("Russian", "б", "б", Code::Comma, command, Some(Shortcut::Settings)),
            ("Russian", ".", ",", Code::Slash, command | shift, Some(Shortcut::Settings)),
            ("Russian", "ы", "Ы", Code::KeyS, command | shift, Some(Shortcut::SnapshotAs)),
            ("US", "1", "!", Code::Digit1, shift, None),
        ] {
            let keys = meanings(
                &Key::Character(plain.into()),
                &Key::Character(modified.into()),
                Physical::Code(place),
                modifiers,
            );
            let found = keys.iter().find_map(|key| Shortcut::find(Scope::Play, key, modifiers));
            assert_eq!(found, expected, "{modified} on a {keyboard} keyboard");
        }
    }
}
