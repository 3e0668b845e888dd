//! The small parts that every screen is built from.

use iced::widget::text::{IntoFragment, Shaping, Wrapping};
use iced::widget::{
    Button, Column, Container, Row, Text, TextInput, button, column, container, row, scrollable, space, text_input,
    tooltip,
};
use iced::{Center, Fill, Length};
pub use lucide_icons::Icon;

use super::Menu;

use super::fitting;
use crate::ui::theme::{self, CONTROL, Emphasis, GAP, MARGIN, Surface, Tone, fonts};
use crate::ui::{Element, Theme};

/// A little more than the width that a terminal column of text takes on average.
const COLUMN: f32 = 7.6;

/// A shortcut as a control shows it.
#[derive(Debug, Clone)]
pub struct KeyHint {
    /// What it does.
    pub name: String,
    /// What to press.
    pub keys: String,
}

pub fn text<'a>(content: impl IntoFragment<'a>) -> Text<'a, Theme> {
    let content = content.into_fragment();
    fonts::prepare_for(&content);
    // iced 0.14's basic shaping would space bold letters as regular ones, so that they touch and leave their bounds.
    Text::new(content).shaping(Shaping::Advanced).wrapping(Wrapping::WordOrGlyph)
}

/// Text that stays on one line.
pub fn label<'a>(content: impl IntoFragment<'a>) -> Text<'a, Theme> {
    text(content).wrapping(Wrapping::None)
}

/// One line that ends in an ellipsis where it would be wider than this many pixels.
pub fn cut_to<'a>(content: &str, width: f32) -> Text<'a, Theme> {
    label(fitting::cut(content, width))
}

pub fn muted<'a>(content: impl IntoFragment<'a>) -> Text<'a, Theme> {
    text(content).class(Tone::Muted)
}

pub fn small<'a>(content: impl IntoFragment<'a>) -> Text<'a, Theme> {
    muted(content).size(theme::SMALL)
}

pub fn heading<'a>(content: impl IntoFragment<'a>) -> Text<'a, Theme> {
    text(content).font(theme::BOLD).size(theme::LARGE)
}

pub fn icon<'a>(icon: Icon) -> Text<'a, Theme> {
    // In a tighter line the icon would reach past its bounds, where iced 0.14 does not repaint when it goes.
    text(icon.unicode()).font(theme::ICONS).size(15).line_height(1.3)
}

/// A value with its name underneath.
pub fn figure<'a, M: 'a>(value: String, name: String) -> Element<'a, M> {
    column![heading(value).wrapping(Wrapping::None), small(name).wrapping(Wrapping::None)].into()
}

/// A button of the usual height around anything.
pub fn control<'a, M: 'a>(content: impl Into<Element<'a, M>>, emphasis: Emphasis) -> Button<'a, M, Theme> {
    button(container(content).center_y(Fill)).height(CONTROL).padding([0, 12]).class(emphasis)
}

/// A button's words, with its key beside them.
fn caption<'a, M: 'a>(name: String, key: Option<KeyHint>, emphasis: Emphasis) -> Row<'a, M, Theme> {
    let primary = emphasis == Emphasis::Primary;
    let name = label(name).font(if primary { theme::BOLD } else { theme::REGULAR });
    let tone = if primary { Tone::Inherited } else { Tone::Muted };
    row![name, key.map(|key| label(key.keys).size(11).class(tone))].spacing(6).align_y(Center)
}

pub fn action<'a, M: 'a>(name: String, key: impl Into<Option<KeyHint>>, emphasis: Emphasis) -> Button<'a, M, Theme> {
    control(caption(name, key.into(), emphasis), emphasis)
}

/// A button as wide as its panel.
pub fn wide<'a, M: 'a>(name: String, key: impl Into<Option<KeyHint>>, emphasis: Emphasis) -> Button<'a, M, Theme> {
    control(container(caption(name, key.into(), emphasis)).center_x(Fill), emphasis).width(Fill).padding(0)
}

/// How a button looks that is switched on or off.
pub fn lit(on: bool) -> Emphasis {
    if on { Emphasis::Chosen } else { Emphasis::Quiet }
}

/// A button with only an icon, which a tooltip names.
pub fn icon_button<'a, M: Clone + 'a>(
    symbol: Icon,
    key: impl Into<KeyHint>,
    emphasis: Emphasis,
    message: Option<M>,
) -> Element<'a, M> {
    let face = control(icon(symbol), emphasis).padding([0, 9]).on_press_maybe(message);
    let KeyHint { name, keys } = key.into();
    tip(face, format!("{name} ({keys})"))
}

/// A button that is switched on or off: its name, or only its icon in a narrow window.
pub fn toggle<'a, M: Clone + 'a>(
    symbol: Icon,
    key: impl Into<KeyHint>,
    on: bool,
    compact: bool,
    message: M,
) -> Element<'a, M> {
    match compact {
        true => icon_button(symbol, key, lit(on), Some(message)),
        false => action(key.into().name, None, lit(on)).on_press(message).into(),
    }
}

pub fn tip<'a, M: 'a>(content: impl Into<Element<'a, M>>, words: String) -> Element<'a, M> {
    let bubble = container(text(words).size(theme::SMALL)).max_width(280).padding([5, 9]).class(Surface::Floating);
    tooltip(content, bubble, tooltip::Position::Bottom).gap(4).into()
}

/// Choices side by side, each with whether it is the current one.
pub fn segmented<'a, M: Clone + 'a>(choices: impl IntoIterator<Item = (String, bool, M)>) -> Element<'a, M> {
    let segment =
        |(name, chosen, message)| action(name, None, lit(chosen)).height(CONTROL - 2.0).on_press(message).into();
    container(row(choices.into_iter().map(segment))).padding(3).class(Surface::Card).into()
}

/// A line of a drop-down menu.
pub struct Item<M> {
    name: String,
    message: Option<M>,
    key: Option<KeyHint>,
    checked: bool,
}

pub fn item<M>(name: String, message: M) -> Item<M> {
    Item { name, message: Some(message), key: None, checked: false }
}

impl<M> Item<M> {
    /// A line between groups.
    pub fn divider() -> Self {
        Self { name: String::new(), message: None, key: None, checked: false }
    }

    pub fn key(self, key: impl Into<KeyHint>) -> Self {
        Self { key: Some(key.into()), ..self }
    }

    pub fn checked(self, checked: bool) -> Self {
        Self { checked, ..self }
    }
}

/// A button that drops down a menu. The items are made only while it is open.
pub fn menu<'a, M: Clone + 'a>(
    face: impl Into<Element<'a, M>>,
    emphasis: Emphasis,
    items: impl Fn() -> Vec<Item<M>> + 'a,
) -> Element<'a, M> {
    let face = row![face.into(), icon(Icon::ChevronDown).size(12)].spacing(4).align_y(Center);
    let list = move || {
        let items = items();
        let columns = |item: &Item<M>| {
            unicode_width::UnicodeWidthStr::width(item.name.as_str())
                + item.key.as_ref().map_or(0, |key| key.keys.len() + 1)
        };
        let width = items.iter().map(columns).max().unwrap_or(0) as f32 * COLUMN + 64.0;
        let line = |Item { name, message, key, checked }| -> Element<'a, M> {
            let Some(message) = message else { return container(divider()).padding([4, 0]).into() };
            let tick = container(checked.then(|| icon(Icon::Check).size(13))).width(14);
            let content =
                row![tick, label(name).width(Fill), key.map(|key| small(key.keys))].spacing(6).align_y(Center);
            control(content, Emphasis::Row { chosen: false })
                .padding([0, 8])
                .height(28)
                .width(Fill)
                .on_press(message)
                .into()
        };
        container(scroll(column(items.into_iter().map(line))))
            .width(width)
            .padding([6, 1])
            .class(Surface::Floating)
            .into()
    };
    Menu::new(face, emphasis, list).into()
}

pub fn field<'a, M: Clone + 'a>(
    placeholder: &str,
    value: &str,
    on_input: impl Fn(String) -> M + 'a,
) -> TextInput<'a, M, Theme> {
    fonts::prepare_for(value);
    text_input(placeholder, value).on_input(on_input).padding([7, 10])
}

/// Something with its name above it.
pub fn named<'a, M: 'a>(name: String, content: impl Into<Element<'a, M>>) -> Column<'a, M, Theme> {
    column![small(name), content.into()].spacing(4)
}

pub fn scroll<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).margin(2);
    scrollable(content).direction(scrollable::Direction::Vertical(bar)).into()
}

pub fn divider<'a, M: 'a>() -> Element<'a, M> {
    container(space()).width(Fill).height(1).class(Surface::Line).into()
}

pub fn upright_divider<'a, M: 'a>() -> Element<'a, M> {
    container(space()).width(1).height(Fill).class(Surface::Line).into()
}

/// Pushes its neighbours in a row apart.
pub fn stretch<'a, M: 'a>() -> Element<'a, M> {
    space::horizontal().into()
}

/// The row of controls under the tabs.
pub fn toolbar<'a, M: 'a>(controls: Row<'a, M, Theme>, compact: bool) -> Element<'a, M> {
    let (gap, edge) = if compact { (GAP / 2.0, GAP) } else { (GAP, MARGIN) };
    container(controls.spacing(gap).align_y(Center)).center_y(60).padding([0.0, edge]).into()
}

pub fn side_panel<'a, M: 'a>(content: impl Into<Element<'a, M>>, width: impl Into<Length>) -> Container<'a, M, Theme> {
    container(content).width(width).height(Fill).class(Surface::Panel)
}

/// What stands in a place that has nothing to show: why, and what to do next.
pub fn empty_state<'a, M: Clone + 'a>(title: String, advice: String, next: Button<'a, M, Theme>) -> Element<'a, M> {
    let words = column![heading(title), muted(advice).center(), next].spacing(12).align_x(Center).max_width(440);
    container(words).center(Fill).padding(MARGIN).into()
}
