//! The toolbar and the rows.

use std::collections::BTreeSet;

use iced::alignment::Horizontal;
use iced::widget::{button, column, container, row, space};
use iced::{Center, Fill, Left, Right};

use super::{History, Message, filters, listing};
use crate::data::{Filter, ListFormat, Row, SortKey, labels};
use crate::formats::replay;
use crate::game::{Measure, Outcome};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::{PathPurpose, Request, Tab};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Surface, Tone};
use crate::ui::widget::List;
use crate::ui::widget::controls::{
    Icon, Item, action, cut_to, divider, empty_state, icon, icon_button, item, label, menu, muted, stretch,
};

/// The narrowest that a column of a measure may be, and the room for the button that chooses them.
const MEASURE: f32 = 72.0;
const CHOOSER: f32 = 48.0;

/// The columns that there is room for, each with its width. The size goes first, then all measures but one.
fn columns(history: &History, width: f32, chosen: &BTreeSet<Measure>) -> Vec<(SortKey, f32)> {
    let mut measures = chosen.clone();
    // Among losses, how far each came is what tells them apart.
    measures.extend((history.filters.filter().outcome == Some(Outcome::Lost)).then_some(Measure::Progress));
    let mut columns = vec![
        (SortKey::Date, 135.0),
        (SortKey::Player, if width < 700.0 { 66.0 } else { 98.0 }),
        (SortKey::Board, 96.0),
        (SortKey::Size, 94.0),
        (SortKey::Outcome, 95.0),
    ];
    columns.extend(measures.into_iter().map(|measure| (SortKey::Measure(measure), MEASURE)));
    let (room, needed) =
        (width - MARGIN - CHOOSER, |columns: &[(SortKey, f32)]| columns.iter().map(|column| column.1).sum::<f32>());
    for spare in [SortKey::Size].into_iter().chain(columns.clone().into_iter().rev().map(|column| column.0)) {
        if needed(&columns) > room && spare != history.sort.key && columns.len() > 5 {
            columns.retain(|column| column.0 != spare);
        }
    }
    let scale = room / needed(&columns);
    columns.into_iter().map(|(key, width)| (key, width * scale)).collect()
}

pub fn toolbar<'a>(history: &'a History, context: &Context) -> Element<'a, Message> {
    let (listing, several) = (&history.listing, history.several.len());
    let path = |key: Shortcut, purpose| item(key.name(), Message::Ask(Request::ChoosePath(purpose))).key(key);
    let inward = move || vec![path(Shortcut::Import, PathPurpose::Import), path(Shortcut::Open, PathPurpose::Open)];
    let outward = move || {
        let list = |format: ListFormat| {
            let name = format.extension().to_uppercase();
            let name = if several > 0 {
                tr!("export-selected-list", format = name)
            } else {
                tr!("export-list", format = name)
            };
            item(name, Message::ExportList(format))
        };
        let games = |format: replay::Format| {
            item(
                tr!("export-games", count = several.max(1), format = format.extension().to_uppercase()),
                Message::ExportGames(format),
            )
        };
        let lists = [list(ListFormat::Csv), list(ListFormat::Json), Item::divider()]
            .into_iter()
            .filter(|_| listing.is_complete());
        lists
            .chain(replay::Format::ALL.map(games))
            .chain([Item::divider(), path(Shortcut::Backup, PathPurpose::Backup)])
            .collect()
    };
    let total = listing
        .is_complete()
        .then(|| muted(tr!("game-count", count = listing.ids().len(), shown = figures::count(listing.ids().len()))));
    let filter = history.filters.filter();
    let toggled = Filter { without_false_starts: !filter.without_false_starts, ..filter.clone() };
    let false_starts = figures::false_starts(
        filter.without_false_starts.then_some(listing.false_starts),
        filters::Message::Set(toggled.into()),
    );
    let filters = Element::from(
        history.filters.view(context.compact()).push(false_starts).spacing(GAP).align_y(Center).width(Fill).wrap(),
    )
    .map(Message::Filters);
    let tools = row![
        total,
        menu(label(tr!("import-menu")), Emphasis::Normal, inward),
        menu(label(tr!("export")), Emphasis::Normal, outward),
        icon_button(Icon::Trash2, Shortcut::Bin, Emphasis::Quiet, Some(Message::Ask(Request::Bin))),
    ];
    row![filters, tools.spacing(GAP).height(36).align_y(Center)].spacing(GAP).padding([12.0, MARGIN]).into()
}

pub fn view<'a>(history: &'a History, width: f32, chosen: &'a BTreeSet<Measure>) -> Element<'a, Message> {
    let listing = &history.listing;
    if listing.ids().is_empty() && listing.is_complete() {
        return if *history.filters.filter() == filters::Filters::none() {
            let play =
                action(tr!("play-a-game"), None, Emphasis::Primary).on_press(Message::Ask(Request::Show(Tab::Play)));
            match listing.false_starts {
                0 => empty_state(tr!("history-empty"), tr!("history-empty-advice"), play),
                _ => empty_state(tr!("history-only-false-starts"), tr!("term-false-start"), play),
            }
        } else {
            let clear = action(tr!("clear-filters"), None, Emphasis::Primary)
                .on_press(Message::Filters(filters::Message::Clear));
            empty_state(tr!("history-no-match"), tr!("history-no-match-advice"), clear)
        };
    }
    let columns = columns(history, width, chosen);
    let cells = |content: &dyn Fn(SortKey, f32) -> Element<'static, Message>| {
        let cell = |&(key, width): &(SortKey, f32)| {
            container(content(key, width - GAP))
                .width(width - GAP)
                .center_y(Fill)
                .align_x(alignment(key))
                .clip(true)
                .into()
        };
        row(columns.iter().map(cell)).spacing(GAP).padding(iced::padding::left(MARGIN))
    };
    let choices = move || {
        let choice = |measure| {
            item(labels::measure_name(measure), Message::ToggleColumn(measure)).checked(chosen.contains(&measure))
        };
        Measure::ALL.map(choice).into()
    };
    let head = cells(&|key, _| {
        let arrow = (history.sort.key == key)
            .then(|| icon(if history.sort.descending { Icon::ArrowDown } else { Icon::ArrowUp }).size(11));
        let face = row![label(column_name(key)).size(theme::SMALL), arrow].spacing(3).align_y(Center);
        button(container(face).width(Fill).align_x(alignment(key)))
            .padding([6, 0])
            .class(Emphasis::Bare)
            .on_press(Message::SortBy(key))
            .into()
    });
    let line = |index: usize| {
        let id = listing.ids()[index];
        let face: Element<'_, Message> = match listing.row(id) {
            Some(row) => cells(&|key, width| cell(row, key, width)).into(),
            None if listing.is_unreadable(id) => {
                container(muted(tr!("store-undecodable", id = id.to_string()))).padding([GAP, MARGIN]).into()
            }
            None => space().into(),
        };
        let chosen =
            if history.several.is_empty() { history.current == Some(id) } else { history.several.contains(&id) };
        button(face)
            .padding(0)
            .width(Fill)
            .height(Fill)
            .class(Emphasis::Row { chosen })
            .on_press(Message::Clicked(index))
            .into()
    };
    let list = List::new(
        listing.ids().len(),
        36.0,
        listing.viewport(),
        |viewport| Message::Listing(listing::Message::Scrolled(viewport)),
        line,
    );
    column![
        container(row![head, stretch(), menu(icon(Icon::Columns3), Emphasis::Quiet, choices)])
            .height(32)
            .class(Surface::Panel),
        divider(),
        list
    ]
    .width(Fill)
    .into()
}

fn alignment(key: SortKey) -> Horizontal {
    if let SortKey::Measure(_) = key { Right } else { Left }
}

fn column_name(key: SortKey) -> String {
    match key {
        SortKey::Date => tr!("column-when"),
        SortKey::Player => tr!("column-player"),
        SortKey::Board => tr!("column-board"),
        SortKey::Size => tr!("column-size"),
        SortKey::Outcome => tr!("column-outcome"),
        SortKey::Measure(measure) => labels::measure_name(measure),
    }
}

fn cell(Row { summary: game, best, .. }: &Row, key: SortKey, width: f32) -> Element<'static, Message> {
    let words = match key {
        SortKey::Date => label(figures::when(game.started_at)).class(Tone::Muted),
        SortKey::Player => cut_to(&labels::player(game.player.as_deref()), width),
        SortKey::Board => cut_to(&labels::board(game.category, game.title.as_deref()), width),
        SortKey::Size => label(labels::spec(game.category.spec)).class(Tone::Muted),
        SortKey::Outcome => {
            let outcome = label(labels::outcome(game.outcome)).class(figures::outcome_tone(game.outcome));
            let best = best.then(|| container(label(tr!("best-badge")).size(11)).padding([1, 7]).class(Surface::Badge));
            let star = game.starred.then(|| icon(Icon::Star).size(12).class(Tone::Warning));
            return row![outcome, best, figures::paused_mark(game).filter(|_| game.is_ranked()), star]
                .spacing(5)
                .align_y(Center)
                .into();
        }
        SortKey::Measure(measure) => label(labels::measure_value(measure, game.measure(measure))),
    };
    words.into()
}
