//! The toolbar and the rows.

use iced::alignment::Horizontal;
use iced::widget::{button, column, container, row, space};
use iced::{Center, Fill, FillPortion, Left, Right};

use super::{History, Message, filters, listing};
use crate::data::{Filter, ListFormat, Row, SortKey, labels};
use crate::formats::replay;
use crate::locale::seconds;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::{PathPurpose, Request, Tab};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Surface, Tone};
use crate::ui::widget::List;
use crate::ui::widget::controls::{
    Icon, Item, action, cut_to, divider, empty_state, icon, icon_button, item, label, menu, muted,
};

/// Each column's share of the width, and the narrowest table that still has room for it.
const COLUMNS: [(SortKey, u16, f32); 9] = [
    (SortKey::Date, 17, 0.0),
    (SortKey::Player, 11, 0.0),
    (SortKey::Board, 13, 0.0),
    (SortKey::Size, 13, 840.0),
    (SortKey::Outcome, 11, 0.0),
    (SortKey::Time, 8, 0.0),
    (SortKey::Bbbv, 6, 600.0),
    (SortKey::Speed, 7, 660.0),
    (SortKey::Efficiency, 9, 740.0),
];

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
    let filters =
        Element::from(history.filters.view(context.compact()).spacing(GAP).align_y(Center).width(Fill).wrap())
            .map(Message::Filters);
    let tools = row![
        total,
        menu(label(tr!("import-menu")), Emphasis::Normal, inward),
        menu(label(tr!("export")), Emphasis::Normal, outward),
        icon_button(Icon::Trash2, Shortcut::Bin, Emphasis::Quiet, Some(Message::Ask(Request::Bin))),
    ];
    row![filters, tools.spacing(GAP).height(36).align_y(Center)].spacing(GAP).padding([12.0, MARGIN]).into()
}

pub fn view(history: &History, width: f32) -> Element<'_, Message> {
    let listing = &history.listing;
    if listing.ids().is_empty() && listing.is_complete() {
        return if *history.filters.filter() == Filter::default() {
            let play =
                action(tr!("play-a-game"), None, Emphasis::Primary).on_press(Message::Ask(Request::Show(Tab::Play)));
            empty_state(tr!("history-empty"), tr!("history-empty-advice"), play)
        } else {
            let clear = action(tr!("clear-filters"), None, Emphasis::Primary)
                .on_press(Message::Filters(filters::Message::Clear));
            empty_state(tr!("history-no-match"), tr!("history-no-match-advice"), clear)
        };
    }
    let columns = || COLUMNS.iter().filter(|column| width >= column.2);
    let per_share = (width - 2.0 * MARGIN) / f32::from(columns().map(|column| column.1).sum::<u16>());
    let cells = |content: &dyn Fn(SortKey, f32) -> Element<'static, Message>| {
        let cell = |&(key, share, _): &(SortKey, u16, f32)| {
            container(content(key, f32::from(share) * per_share - GAP))
                .width(FillPortion(share))
                .center_y(Fill)
                .align_x(alignment(key))
                .clip(true)
                .into()
        };
        row(columns().map(cell)).spacing(GAP).padding([0.0, MARGIN])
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
    column![container(head).height(31).class(Surface::Panel), divider(), list].width(Fill).into()
}

fn alignment(key: SortKey) -> Horizontal {
    let numeric = matches!(key, SortKey::Time | SortKey::Bbbv | SortKey::Speed | SortKey::Efficiency);
    if numeric { Right } else { Left }
}

fn column_name(key: SortKey) -> String {
    match key {
        SortKey::Date => tr!("column-when"),
        SortKey::Player => tr!("column-player"),
        SortKey::Board => tr!("column-board"),
        SortKey::Size => tr!("column-size"),
        SortKey::Outcome => tr!("column-outcome"),
        SortKey::Time => tr!("metric-time"),
        SortKey::Bbbv => tr!("metric-bbbv"),
        SortKey::Speed => tr!("metric-speed"),
        SortKey::Efficiency => tr!("metric-efficiency"),
    }
}

fn cell(Row { summary: game, best, .. }: &Row, key: SortKey, width: f32) -> Element<'static, Message> {
    let over = game.measures.map(|_| game.metrics);
    let words = match key {
        SortKey::Date => label(figures::when(game.started_at)).class(Tone::Muted),
        SortKey::Player => cut_to(&labels::player(game.player.as_deref()), width),
        SortKey::Board => cut_to(&labels::board(game.category, game.title.as_deref()), width),
        SortKey::Size => label(labels::spec(game.category.spec)).class(Tone::Muted),
        SortKey::Outcome => {
            let outcome = label(labels::outcome(game.outcome)).class(figures::outcome_tone(game.outcome));
            let best = best.then(|| container(label(tr!("best-badge")).size(11)).padding([1, 7]).class(Surface::Badge));
            let star = game.starred.then(|| icon(Icon::Star).size(12).class(Tone::Warning));
            return row![outcome, best, star].spacing(5).align_y(Center).into();
        }
        SortKey::Time => label(seconds(game.metrics.time_ms)),
        SortKey::Bbbv => label(over.map_or(labels::NONE.into(), |metrics| metrics.bbbv.to_string())),
        SortKey::Speed => label(labels::speed(over.and_then(|metrics| metrics.speed()))),
        SortKey::Efficiency => label(labels::percent(over.and_then(|metrics| metrics.efficiency()))),
    };
    words.into()
}
