//! The terms in which screens ask for a look. Colours come from the skin; sizes and spacing are set here.

pub mod fonts;

mod catalog;

use iced::{Color, Font, Size, font, theme};

use crate::render::{self, Colour, Palette, Skin};

pub const SMALLEST_WINDOW: Size = Size::new(800.0, 600.0);

pub const REGULAR: Font = Font::with_name(render::FONT_FAMILY);
pub const BOLD: Font = Font { weight: font::Weight::Bold, ..REGULAR };
pub const ICONS: Font = Font::with_name("lucide");

pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const LARGE: f32 = 17.0;
pub const HUGE: f32 = 26.0;

/// Between things that belong together.
pub const GAP: f32 = 8.0;
/// Between groups, and around the edge.
pub const MARGIN: f32 = 16.0;
/// The height of buttons and fields.
pub const CONTROL: f32 = 32.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Theme {
    pub skin: Skin,
    /// Physical pixels per logical one, which the board needs in order to be sharp.
    pub scale: f32,
}

pub fn colour(Colour([red, green, blue]): Colour) -> Color {
    Color::from_rgb8(red, green, blue)
}

impl Theme {
    pub fn colours(&self) -> &'static Palette {
        self.skin.palette()
    }

    pub fn tone(&self, tone: Tone) -> Color {
        let palette = self.colours();
        colour(match tone {
            Tone::Inherited | Tone::Plain => palette.text,
            Tone::Muted => palette.muted,
            Tone::Good => palette.good,
            Tone::Bad => palette.bad,
            Tone::Warning => palette.warning,
            Tone::Chart => palette.chart,
        })
    }
}

impl theme::Base for Theme {
    fn default(preference: theme::Mode) -> Self {
        Self { skin: if preference == theme::Mode::Light { Skin::Light } else { Skin::Dark }, scale: 1.0 }
    }

    fn mode(&self) -> theme::Mode {
        if self.colours().dark { theme::Mode::Dark } else { theme::Mode::Light }
    }

    fn base(&self) -> theme::Style {
        theme::Style { background_color: colour(self.colours().window), text_color: self.tone(Tone::Plain) }
    }

    fn palette(&self) -> Option<theme::Palette> {
        None
    }

    fn name(&self) -> &str {
        "Minebook"
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    /// Whatever the button or panel around the text calls for.
    #[default]
    Inherited,
    Plain,
    Muted,
    Good,
    Bad,
    Warning,
    Chart,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Emphasis {
    /// The one thing to do next.
    Primary,
    Normal,
    Quiet,
    /// Switched on, or the current choice.
    Chosen,
    /// A line of a list or menu.
    Row {
        chosen: bool,
    },
    /// No background in any state.
    Bare,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    None,
    /// A bar or side panel that reaches the window's edge.
    Panel,
    Card,
    /// The card that Enter acts on.
    Current,
    /// A menu, dialog or toast above the rest.
    Floating,
    /// Dims what is behind a dialog.
    Scrim,
    Line,
    Accent,
    Badge,
    Alarm,
}
