//! Shortcuts on layouts that have no digits without Shift, or no Latin letters.

use crate::session::{Desktop, until};

/// X's numbers for the keys that have these signs on a US keyboard.
const KEY_1: u8 = 10;
const KEY_2: u8 = 11;
const KEY_3: u8 = 12;
const KEY_G: u8 = 42;

#[test]
#[ignore = "needs Xvfb, xdotool, setxkbmap and ImageMagick"]
fn digits_and_letters_work_on_french_czech_and_russian_keyboards() {
    for layout in ["fr", "cz", "ru"] {
        let desktop = Desktop::x11("1400x900");
        desktop.run(&format!("setxkbmap {layout}"));
        let desktop = desktop.with_window("1");
        desktop.focus();
        // G switches no-guess boards only in Play, so if Ctrl 2 failed the second G would switch them off again.
        desktop.xdotool(&format!("key ctrl+{KEY_2} {KEY_G} ctrl+{KEY_1} {KEY_G} {KEY_3}"));
        until(&format!("Expert with no guess on {layout}"), || {
            let settings = std::fs::read(desktop.path("settings.json")).ok()?;
            let settings: serde_json::Value = serde_json::from_slice(&settings).ok()?;
            (settings["no_guess"] == true && settings["board"][1] == 99).then_some(())
        });
    }
}
