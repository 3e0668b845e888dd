//! How each of iced's widgets is painted in our theme.

use iced::widget::{button, container, progress_bar, scrollable, slider, text, text_editor, text_input, toggler};
use iced::{Border, Color, Shadow, border};

use super::{Emphasis, Surface, Theme, Tone, colour};
use crate::render::Skin;

impl Theme {
    fn rounded(&self, radius: f32) -> Border {
        border::rounded(if self.colours().bevelled { 1.0 } else { radius })
    }

    fn outlined(&self, radius: f32) -> Border {
        self.rounded(radius).width(1).color(colour(self.colours().line))
    }
}

fn mix(from: Color, to: Color, share: f32) -> Color {
    let between = |a: f32, b: f32| a + (b - a) * share;
    Color::from_rgb(between(from.r, to.r), between(from.g, to.g), between(from.b, to.b))
}

impl text::Catalog for Theme {
    type Class<'a> = Tone;

    fn default<'a>() -> Self::Class<'a> {
        Tone::Inherited
    }

    fn style(&self, &tone: &Tone) -> text::Style {
        text::Style { color: (tone != Tone::Inherited).then(|| self.tone(tone)) }
    }
}

impl button::Catalog for Theme {
    type Class<'a> = Emphasis;

    fn default<'a>() -> Self::Class<'a> {
        Emphasis::Normal
    }

    fn style(&self, &emphasis: &Emphasis, status: button::Status) -> button::Style {
        let palette = self.colours();
        let lit = matches!(status, button::Status::Hovered | button::Status::Pressed);
        let hover = lit.then(|| colour(palette.control));
        let (background, ink) = match emphasis {
            Emphasis::Primary => (Some(colour(palette.accent)), palette.on_accent),
            Emphasis::Normal => (Some(colour(palette.control)), palette.text),
            Emphasis::Chosen => (Some(colour(palette.selected)), palette.text),
            Emphasis::Row { chosen: true } => {
                (Some(mix(colour(palette.selected), colour(palette.panel), 0.35)), palette.text)
            }
            Emphasis::Row { chosen: false } => (hover, palette.text),
            Emphasis::Quiet => (hover, if lit { palette.text } else { palette.muted }),
            Emphasis::Bare => (None, if lit { palette.text } else { palette.muted }),
        };
        let (background, text_color) = match status {
            button::Status::Disabled => {
                (background.map(|_| colour(palette.control)), self.tone(Tone::Muted).scale_alpha(0.55))
            }
            _ if lit && hover != background => (background.map(|fill| mix(fill, colour(ink), 0.09)), colour(ink)),
            _ => (background, colour(ink)),
        };
        let border = match emphasis {
            Emphasis::Row { .. } => Border::default(),
            Emphasis::Normal | Emphasis::Chosen if palette.bevelled || self.skin == Skin::Contrast => {
                self.outlined(6.0)
            }
            _ => self.rounded(6.0),
        };
        button::Style { background: background.map(Into::into), text_color, border, ..button::Style::default() }
    }
}

impl container::Catalog for Theme {
    type Class<'a> = Surface;

    fn default<'a>() -> Self::Class<'a> {
        Surface::None
    }

    fn style(&self, surface: &Surface) -> container::Style {
        let palette = self.colours();
        let (fill, border) = match surface {
            Surface::None => return container::Style::default(),
            Surface::Panel => (colour(palette.panel), Border::default()),
            Surface::Card => (colour(palette.panel), self.rounded(9.0)),
            Surface::Current => (colour(palette.panel), self.rounded(9.0).width(2).color(colour(palette.accent))),
            Surface::Floating => (colour(palette.panel), self.outlined(9.0).color(colour(palette.selected))),
            Surface::Scrim => (Color::BLACK.scale_alpha(0.55), Border::default()),
            Surface::Line => (colour(palette.line), Border::default()),
            Surface::Accent => (colour(palette.accent), Border::default()),
            Surface::Badge => (colour(palette.selected), self.rounded(9.0)),
            Surface::Alarm => (mix(colour(palette.panel), colour(palette.bad), 0.25), Border::default()),
        };
        container::Style { background: Some(fill.into()), border, ..container::Style::default() }
    }
}

impl text_input::Catalog for Theme {
    /// Whether the text is invalid.
    type Class<'a> = bool;

    fn default<'a>() -> Self::Class<'a> {
        false
    }

    fn style(&self, &invalid: &bool, status: text_input::Status) -> text_input::Style {
        let palette = self.colours();
        let edge = match status {
            _ if invalid => palette.bad,
            text_input::Status::Focused { .. } => palette.accent,
            _ => palette.line,
        };
        text_input::Style {
            background: colour(if palette.bevelled { palette.control } else { palette.window }).into(),
            border: self.outlined(6.0).color(colour(edge)),
            icon: self.tone(Tone::Muted),
            placeholder: self.tone(Tone::Muted),
            value: self.tone(Tone::Plain),
            selection: colour(palette.selected),
        }
    }
}

impl text_editor::Catalog for Theme {
    type Class<'a> = ();

    fn default<'a>() -> Self::Class<'a> {}

    fn style(&self, (): &(), status: text_editor::Status) -> text_editor::Style {
        let status = match status {
            text_editor::Status::Focused { is_hovered } => text_input::Status::Focused { is_hovered },
            _ => text_input::Status::Active,
        };
        let text_input::Style { background, border, placeholder, value, selection, .. } =
            text_input::Catalog::style(self, &false, status);
        text_editor::Style { background, border, placeholder, value, selection }
    }
}

impl scrollable::Catalog for Theme {
    type Class<'a> = ();

    fn default<'a>() -> Self::Class<'a> {}

    fn style(&self, (): &(), _status: scrollable::Status) -> scrollable::Style {
        let scroller =
            scrollable::Scroller { background: colour(self.colours().selected).into(), border: self.rounded(3.0) };
        let rail = scrollable::Rail { background: None, border: Border::default(), scroller };
        scrollable::Style {
            container: container::Style::default(),
            vertical_rail: rail,
            horizontal_rail: rail,
            gap: None,
            auto_scroll: scrollable::AutoScroll {
                background: colour(self.colours().panel).into(),
                border: self.outlined(20.0),
                shadow: Shadow::default(),
                icon: self.tone(Tone::Muted),
            },
        }
    }
}

impl slider::Catalog for Theme {
    type Class<'a> = ();

    fn default<'a>() -> Self::Class<'a> {}

    fn style(&self, (): &(), _status: slider::Status) -> slider::Style {
        let backgrounds = (colour(self.colours().accent).into(), colour(self.colours().selected).into());
        slider::Style {
            rail: slider::Rail { backgrounds, width: 4.0, border: self.rounded(2.0) },
            handle: slider::Handle {
                shape: slider::HandleShape::Circle { radius: 7.0 },
                background: self.tone(Tone::Plain).into(),
                border_width: 0.0,
                border_color: Color::TRANSPARENT,
            },
        }
    }
}

impl progress_bar::Catalog for Theme {
    type Class<'a> = Tone;

    fn default<'a>() -> Self::Class<'a> {
        Tone::Warning
    }

    fn style(&self, &tone: &Tone) -> progress_bar::Style {
        let background = colour(self.colours().control).into();
        progress_bar::Style { background, bar: self.tone(tone).into(), border: self.rounded(3.0) }
    }
}

impl toggler::Catalog for Theme {
    type Class<'a> = ();

    fn default<'a>() -> Self::Class<'a> {}

    fn style(&self, (): &(), status: toggler::Status) -> toggler::Style {
        use toggler::Status::{Active, Disabled, Hovered};
        let (Active { is_toggled } | Hovered { is_toggled } | Disabled { is_toggled }) = status;
        let palette = self.colours();
        let (track, knob) =
            if is_toggled { (palette.accent, palette.on_accent) } else { (palette.selected, palette.muted) };
        toggler::Style {
            background: colour(track).into(),
            background_border_width: 0.0,
            background_border_color: Color::TRANSPARENT,
            foreground: colour(knob).into(),
            foreground_border_width: 0.0,
            foreground_border_color: Color::TRANSPARENT,
            text_color: None,
            border_radius: None,
            padding_ratio: 0.15,
        }
    }
}
