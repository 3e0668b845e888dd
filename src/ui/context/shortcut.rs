//! Every keyboard shortcut. The screens, their buttons and Help all read this one table.

use iced::keyboard::key::Named;
use iced::keyboard::{Key, Modifiers};

use super::desktop::{COMMAND_KEY, IS_MAC};
use crate::board::{Pos, Size};
use crate::tr;
use crate::ui::widget::controls::KeyHint;

/// Where a shortcut works.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    Everywhere,
    Dialog,
    Play,
    Puzzles,
    Editor,
    History,
    Replay,
    Practice,
    Analysis,
}

/// A key, and the modifiers that must be down with it.
#[derive(Debug)]
struct Chord(Modifiers, Key<&'static str>);

const fn named(key: Named) -> Chord {
    Chord(Modifiers::empty(), Key::Named(key))
}

const fn letter(key: &'static str) -> Chord {
    Chord(Modifiers::empty(), Key::Character(key))
}

const fn command(key: &'static str) -> Chord {
    Chord(Modifiers::COMMAND, Key::Character(key))
}

const fn command_shift(key: &'static str) -> Chord {
    Chord(Modifiers::COMMAND.union(Modifiers::SHIFT), Key::Character(key))
}

macro_rules! shortcuts {
    ($($variant:ident in [$($scope:ident),+]: [$($chord:expr),+] => $name:expr,)+) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum Shortcut {
            $($variant),+
        }

        impl Shortcut {
            const ALL: &[Self] = &[$(Self::$variant),+];

            fn scopes(self) -> &'static [Scope] {
                match self {
                    $(Self::$variant => &[$(Scope::$scope),+]),+
                }
            }

            fn chords(self) -> &'static [Chord] {
                match self {
                    $(Self::$variant => const { &[$($chord),+] }),+
                }
            }

            pub fn name(self) -> String {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}

shortcuts! {
    ShowPlay in [Everywhere]: [command("1")] => tr!("tab-play"),
    ShowEditor in [Everywhere]: [command("2")] => tr!("tab-editor"),
    ShowHistory in [Everywhere]: [command("3")] => tr!("tab-history"),
    ShowStatistics in [Everywhere]: [command("4")] => tr!("tab-statistics"),
    Practise in [Everywhere]: [command("5")] => tr!("practice"),
    ShowPuzzles in [Everywhere]: [command("6")] => tr!("tab-puzzles"),
    Help in [Everywhere]: [named(Named::F1)] => tr!("help"),
    Settings in [Everywhere]: [command(",")] => tr!("settings"),
    Players in [Everywhere]: [command("u")] => tr!("players"),
    Mute in [Everywhere]: [command("m")] => tr!("mute"),
    Open in [Everywhere]: [command("o")] => tr!("open-file"),
    Paste in [Everywhere]: [command("v")] => tr!("paste-layout"),
    Import in [Everywhere]: [command("i")] => tr!("import"),
    Backup in [Everywhere]: [command("b")] => tr!("backup"),
    Bin in [Everywhere]: [command_shift("b")] => tr!("bin"),
    Snapshot in [Everywhere]: [named(Named::F12)] => tr!("snapshot"),
    SnapshotAs in [Everywhere]: [command_shift("s")] => tr!("snapshot-as"),
    CopyPicture in [Everywhere]: [command_shift("c")] => tr!("snapshot-copy"),
    ZoomIn in [Everywhere]: [letter("+"), letter("=")] => tr!("zoom-in"),
    ZoomOut in [Everywhere]: [letter("-")] => tr!("zoom-out"),
    Fit in [Everywhere]: [letter("0")] => tr!("zoom-fit"),
    NextField in [Everywhere]: [named(Named::Tab)] => tr!("next-field"),
    Escape in [Everywhere]: [named(Named::Escape)] => tr!("escape"),
    Quit in [Everywhere]: [command("q")] => tr!("quit"),

    Left in [Play, Puzzles, Editor, Practice, Analysis]: [named(Named::ArrowLeft)] => tr!("cursor-left"),
    Right in [Play, Puzzles, Editor, Practice, Analysis]: [named(Named::ArrowRight)] => tr!("cursor-right"),
    Up in [Play, Puzzles, Editor, Practice, Analysis, History, Dialog]: [named(Named::ArrowUp)] => tr!("cursor-up"),
    Down in [Play, Puzzles, Editor, Practice, Analysis, History, Dialog]: [named(Named::ArrowDown)] => tr!("cursor-down"),

    OpenCell in [Play, Practice]: [named(Named::Space), named(Named::Enter)] => tr!("open-cell"),
    FlagCell in [Play]: [letter("f")] => tr!("flag-cell"),
    ChordCell in [Play]: [letter("c")] => tr!("chord-cell"),
    NewGame in [Play]: [named(Named::F2)] => tr!("new-game"),
    SameBoard in [Play, History]: [named(Named::F3)] => tr!("same-board"),
    Beginner in [Play]: [letter("1")] => tr!("level-beginner"),
    Intermediate in [Play]: [letter("2")] => tr!("level-intermediate"),
    Expert in [Play]: [letter("3")] => tr!("level-expert"),
    Custom in [Play]: [letter("4")] => tr!("custom-board"),
    PickLayout in [Play]: [letter("l")] => tr!("pick-layout"),
    NextMode in [Play]: [letter("t")] => tr!("next-mode"),
    NoGuess in [Play]: [letter("g")] => tr!("no-guess"),
    FlagMode in [Play]: [letter("m")] => tr!("flag-mode"),
    Pause in [Play]: [letter("p")] => tr!("pause"),
    Counters in [Play, Replay]: [letter("k")] => tr!("counters"),
    Hint in [Play]: [letter("h")] => tr!("hint"),
    Probabilities in [Play, Replay, Analysis]: [letter("o")] => tr!("probabilities"),
    Analyse in [Play, Replay]: [letter("a")] => tr!("analyse"),
    Review in [Play]: [letter("r")] => tr!("review"),
    TakeBack in [Play]: [letter("z"), command("z")] => tr!("take-back"),

    Continue in [Puzzles]: [named(Named::Enter)] => tr!("continue"),

    ViewDrawing in [Editor]: [letter("1")] => tr!("view-draw"),
    ViewPlayer in [Editor]: [letter("2")] => tr!("view-player"),
    ViewPath in [Editor]: [letter("3")] => tr!("view-path"),
    Draw in [Editor]: [named(Named::Space), named(Named::Enter)] => tr!("draw"),
    Erase in [Editor]: [letter("x"), named(Named::Backspace)] => tr!("erase"),
    Pencil in [Editor]: [letter("p")] => tr!("tool-pencil"),
    Line in [Editor]: [letter("l")] => tr!("tool-line"),
    Box in [Editor]: [letter("b")] => tr!("tool-box"),
    Select in [Editor]: [letter("s")] => tr!("tool-select"),
    StartCell in [Editor]: [letter("t")] => tr!("tool-start"),
    Mirror in [Editor]: [letter("m")] => tr!("next-mirror"),
    FlipHorizontal in [Editor]: [letter("h")] => tr!("flip-horizontal"),
    FlipVertical in [Editor]: [letter("v")] => tr!("flip-vertical"),
    Rotate in [Editor]: [letter("r")] => tr!("rotate"),
    Invert in [Editor]: [letter("i")] => tr!("invert"),
    Clear in [Editor]: [command("l")] => tr!("clear"),
    Fill in [Editor]: [letter("n")] => tr!("fill-random"),
    FromPicture in [Editor]: [command("p")] => tr!("from-picture"),
    Undo in [Editor, History, Analysis]: [command("z")] => tr!("undo"),
    Redo in [Editor]: [command("y"), command_shift("z")] => tr!("redo"),
    SelectAll in [Editor, History]: [command("a")] => tr!("select-all"),
    Cut in [Editor]: [command("x")] => tr!("cut"),
    Copy in [Editor]: [command("c")] => tr!("copy"),
    Delete in [Editor, History]: [named(Named::Delete)] => tr!("delete"),
    BestStart in [Editor]: [letter("g")] => tr!("best-start"),
    Fix in [Editor]: [letter("f")] => tr!("suggest-fix"),
    Easier in [Editor]: [letter("e")] => tr!("easier"),
    Harder in [Editor]: [letter("d")] => tr!("harder"),
    FewerStarts in [Editor]: [letter("u")] => tr!("fewer-starts"),
    Scatter in [Editor]: [letter("c")] => tr!("scatter"),
    New in [Editor]: [command("n")] => tr!("new-layout"),
    Save in [Editor]: [command("s")] => tr!("save"),
    CopyCode in [Editor]: [command("k")] => tr!("copy-code"),
    Card in [Editor]: [command("e")] => tr!("save-card"),
    PlayIt in [Editor]: [named(Named::F5)] => tr!("play-it"),

    Watch in [History]: [named(Named::Enter)] => tr!("watch"),
    PageUp in [History]: [named(Named::PageUp)] => tr!("page-up"),
    PageDown in [History]: [named(Named::PageDown)] => tr!("page-down"),
    Star in [History]: [letter("s")] => tr!("star"),
    EditLayout in [History]: [letter("e")] => tr!("edit-layout"),
    Race in [History]: [letter("r")] => tr!("race-it"),
    Search in [History, Editor]: [command("f")] => tr!("search"),

    First in [Editor, Replay, History]: [named(Named::Home)] => tr!("first"),
    Last in [Editor, Replay, History]: [named(Named::End)] => tr!("last"),
    Playback in [Replay]: [named(Named::Space)] => tr!("playback"),
    StepBack in [Replay]: [named(Named::ArrowLeft)] => tr!("step-back"),
    StepForward in [Replay]: [named(Named::ArrowRight)] => tr!("step-forward"),
    Faster in [Replay]: [named(Named::ArrowUp)] => tr!("faster"),
    Slower in [Replay]: [named(Named::ArrowDown)] => tr!("slower"),
    Path in [Replay]: [letter("t")] => tr!("overlay-path"),
    Mines in [Replay]: [letter("m")] => tr!("overlay-mines"),
    FewestClicks in [Replay]: [letter("f")] => tr!("watch-fewest"),
    NextMoment in [Replay]: [letter("n")] => tr!("next-moment"),
    PreviousMoment in [Replay]: [letter("p")] => tr!("previous-moment"),
    Comment in [Replay]: [letter("c")] => tr!("comment"),
    PlayFromHere in [Replay]: [named(Named::F5)] => tr!("play-from-here"),

    NextPuzzle in [Play, Practice]: [letter("n")] => tr!("next-puzzle"),

    TypeNumber in [Analysis]: [
        letter("0"), letter("1"), letter("2"), letter("3"), letter("4"), letter("5"), letter("6"), letter("7"), letter("8")
    ] => tr!("square-number"),
    TypeCovered in [Analysis]: [named(Named::Space), letter("h"), letter("?"), named(Named::Delete)] => tr!("square-covered"),
    TypeBack in [Analysis]: [named(Named::Backspace)] => tr!("analysis-back"),
    TypeFlag in [Analysis]: [letter("f")] => tr!("square-flag"),
    TypeMine in [Analysis]: [letter("m")] => tr!("square-mine"),
    ShowPicture in [Analysis]: [letter("p")] => tr!("analysis-picture"),
    EmptyBoard in [Analysis]: [command("n")] => tr!("analysis-empty-board"),
    CopyPosition in [Analysis]: [command("c")] => tr!("analysis-copy"),
}

impl Shortcut {
    pub fn of_scope(scope: Scope) -> impl Iterator<Item = Self> {
        Self::ALL.iter().copied().filter(move |shortcut| shortcut.scopes().contains(&scope))
    }

    pub fn find(scope: Scope, key: &Key, modifiers: Modifiers) -> Option<Self> {
        // Shift counts only with Ctrl and a letter. Elsewhere it may be needed to type the key, or extend a selection.
        let is_letter = matches!(key, Key::Character(typed) if typed.chars().all(|sign| sign.is_ascii_alphabetic()));
        let modifiers = if modifiers.command() && is_letter { modifiers } else { modifiers - Modifiers::SHIFT };
        let pressed =
            |shortcut: &Self| shortcut.chords().iter().any(|chord| chord.0 == modifiers && chord.1 == key.as_ref());
        Self::of_scope(scope).chain(Self::of_scope(Scope::Everywhere)).find(pressed)
    }

    /// Where this key leaves a cursor. The first arrow only shows it.
    pub fn moved(self, cursor: Option<Pos>, size: Size) -> Option<Pos> {
        let Some((dx, dy)) = self.direction() else { return cursor };
        Some(cursor.map_or(size.centre(), |pos| size.clamp(i32::from(pos.x) + dx, i32::from(pos.y) + dy)))
    }

    pub fn direction(self) -> Option<(i32, i32)> {
        match self {
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            _ => None,
        }
    }

    /// Whether holding the key down should do it again and again.
    pub fn repeats(self) -> bool {
        use Shortcut::{PageDown, PageUp, Redo, StepBack, StepForward, Undo, ZoomIn, ZoomOut};
        self.direction().is_some()
            || matches!(self, StepBack | StepForward | PageUp | PageDown | Undo | Redo | ZoomIn | ZoomOut)
    }

    /// For a button, which has no room for its key in a narrow window.
    pub fn if_room(self, has_room: bool) -> Option<KeyHint> {
        has_room.then(|| self.into())
    }

    /// Its first key, as printed on the keyboard.
    pub fn hint(self) -> String {
        // Redo has its Mac keys second.
        let Chord(modifiers, key) = &self.chords()[usize::from(IS_MAC && self == Self::Redo)];
        let key = match key {
            Key::Named(Named::ArrowLeft) => "←".into(),
            Key::Named(Named::ArrowRight) => "→".into(),
            Key::Named(Named::ArrowUp) => "↑".into(),
            Key::Named(Named::ArrowDown) => "↓".into(),
            Key::Named(Named::Escape) => "Esc".into(),
            Key::Named(Named::Space) => tr!("key-space"),
            Key::Named(Named::Enter) if IS_MAC => "Return".into(),
            // A Mac laptop has none of these keys, and types them with fn.
            Key::Named(Named::Delete) if IS_MAC => "fn Delete".into(),
            Key::Named(Named::Home) if IS_MAC => "fn ←".into(),
            Key::Named(Named::End) if IS_MAC => "fn →".into(),
            Key::Named(Named::PageUp) if IS_MAC => "fn ↑".into(),
            Key::Named(Named::PageDown) if IS_MAC => "fn ↓".into(),
            Key::Named(name) => format!("{name:?}"),
            Key::Character(_) if self == Self::TypeNumber => "0–8".into(),
            Key::Character(letter) => letter.to_uppercase(),
            Key::Unidentified => String::new(),
        };
        let parts = [modifiers.command().then_some(COMMAND_KEY), modifiers.shift().then_some("Shift"), Some(&key)];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

impl From<Shortcut> for KeyHint {
    fn from(shortcut: Shortcut) -> Self {
        Self { name: shortcut.name(), keys: shortcut.hint() }
    }
}

impl From<Shortcut> for Option<KeyHint> {
    fn from(shortcut: Shortcut) -> Self {
        Some(shortcut.into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_shortcut_hides_another() {
        use Scope::*;
        for scope in [Play, Puzzles, Editor, History, Replay, Practice, Analysis] {
            // In the analysis, 0 is a number to type.
            let is_given_up = |shortcut| (scope, shortcut) == (Analysis, Shortcut::Fit);
            for shortcut in
                Shortcut::of_scope(scope).chain(Shortcut::of_scope(Everywhere)).filter(|&key| !is_given_up(key))
            {
                for Chord(modifiers, key) in shortcut.chords() {
                    let key = match *key {
                        Key::Character(letter) => Key::Character(letter.into()),
                        Key::Named(name) => Key::Named(name),
                        Key::Unidentified => Key::Unidentified,
                    };
                    assert_eq!(Shortcut::find(scope, &key, *modifiers), Some(shortcut));
                }
            }
        }
    }
}
