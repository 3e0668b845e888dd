//! The panel beside the board: the layout's details, its verdict and its games.

use iced::widget::{Column, button, column, row};
use iced::{Center, Fill};

use super::document::Field;
use super::proposal::Proposal;
use super::{Editor, Games, Judgement, Message};
use crate::board::Cell;
use crate::data::labels;
use crate::locale::seconds;
use crate::solver::{Difficulty, Reasoning, Verdict};
use crate::tr;
use crate::ui::context::request::Request;
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::controls::{
    action, divider, field, figure, label, lit, muted, named, scroll, small, stretch, text, wide,
};
use crate::ui::{Element, Theme};

pub fn view(editor: &Editor, compact: bool) -> Element<'_, Message> {
    let padding = if compact { 12.0 } else { MARGIN };
    if let Some(proposal) = editor.proposal.as_ref().filter(|proposal| !matches!(proposal, Proposal::Switch(_))) {
        return scroll(column![editor.proposal_view(proposal).map(Message::Proposal)].padding(padding));
    }
    let document = &editor.document;
    let input = |name, which| {
        let sizes = matches!(which, Field::Columns | Field::Rows);
        let input = field(
            &if which == Field::Title { tr!("untitled") } else { String::new() },
            document.field(which),
            move |text| Message::Typed(which, text),
        );
        let input = input.id(format!("layout-{which:?}")).class(sizes && document.typed_size().is_err());
        named(
            name,
            if sizes && document.face_down { input.on_input_maybe(None::<fn(String) -> Message>) } else { input },
        )
    };
    let cells = document.draft.cells();
    let mines = cells.find_all(|&cell| cell == Cell::Mine).count();
    let bbbv = editor
        .judgement
        .as_ref()
        .filter(|_| !document.face_down)
        .map_or(labels::NONE.into(), |judgement| judgement.bbbv.to_string());
    let figures = row![
        figure(mines.to_string(), tr!("mines")),
        figure(labels::density(mines, cells.size().area()), tr!("density")),
        figure(bbbv, tr!("metric-bbbv")),
    ];
    let saved = document.seen.as_ref().map(|_| {
        let button = |name, message| wide(name, None, Emphasis::Quiet).on_press(message);
        column![
            button(tr!("add-to-pack"), Message::Ask(Request::ChoosePack(document.uid))),
            row![button(tr!("duplicate"), Message::Duplicate), button(tr!("delete"), Message::Remove)]
        ]
    });
    let content = column![
        input(tr!("title"), Field::Title),
        row![input(tr!("columns"), Field::Columns), input(tr!("rows"), Field::Rows)].spacing(GAP),
        figures.spacing(22),
        divider(),
        verdict(editor).spacing(GAP),
        divider(),
        input(tr!("author"), Field::Author),
        document.note.view().map(Message::Note),
        saved,
        editor.games.as_deref().filter(|games| games.total.games > 0).map(|found| games(editor, found)),
    ];
    scroll(content.spacing(12).padding(padding))
}

fn verdict(editor: &Editor) -> Column<'_, Message, Theme> {
    let title = |words: String, tone| text(words).font(theme::BOLD).size(15).class(tone);
    let offer = |name, key, usable: bool| {
        wide(name, None, Emphasis::Normal).on_press_maybe((usable && !editor.searching).then_some(Message::Key(key)))
    };
    let search = |key: Shortcut| offer(key.name(), key, true);
    let document = &editor.document;
    if document.face_down {
        let look = wide(tr!("look"), None, Emphasis::Normal).on_press(Message::Look);
        return column![title(tr!("face-down"), Tone::Plain), muted(tr!("face-down-advice")), look];
    }
    if !document.draft.cells().values().contains(&Cell::Mine) {
        return column![title(tr!("blank-title"), Tone::Plain), muted(tr!("blank-advice"))];
    }
    let Some(Judgement { verdict, path, .. }) = &editor.judgement else {
        return column![document.draft.layout().err().map(|problem| muted(problem.to_string()).class(Tone::Bad))];
    };
    let (headline, tone) = match verdict {
        Verdict::NoGuess { rating, .. } => {
            (tr!("headline-rated", difficulty = rating.difficulty.to_string()), Tone::Good)
        }
        Verdict::TooComplex => (labels::rating(verdict), Tone::Muted),
        Verdict::NeedsGuess(_) | Verdict::NoStart | Verdict::Cleared => (labels::rating(verdict), Tone::Warning),
    };
    let headline = title(if editor.searching { tr!("searching") } else { headline }, tone);
    let confined = document.draft.selection().map(|_| small(tr!("within-selection")));
    let scatter = offer(tr!("scatter-short"), Shortcut::Scatter, true);
    let &Verdict::NoGuess { rating, few_left } = verdict else {
        let fix = matches!(verdict, Verdict::NeedsGuess(_)).then(|| search(Shortcut::Fix));
        return column![headline, muted(verdict.to_string()), fix, search(Shortcut::BestStart), scatter, confined];
    };
    let count = |reasoning| path.steps().iter().filter(|step| step.reasoning == reasoning).count();
    let steps = column![
        muted(tr!("steps-hard", count = rating.hard_steps)),
        muted(tr!("steps-two-numbers", count = count(Reasoning::TwoNumbers))),
        muted(tr!("steps-one-number", count = count(Reasoning::OneNumber))),
    ];
    let easier = offer(tr!("easier"), Shortcut::Easier, rating.difficulty > Difficulty::Easy);
    let starts = document.draft.cells().find_all(|&cell| cell == Cell::Start).count();
    column![
        headline,
        steps.spacing(2),
        few_left.map(|left| text(tr!("verdict-few-left", cells = left)).class(Tone::Warning)),
        row![easier, search(Shortcut::Harder)].spacing(GAP),
        few_left.map(|_| scatter),
        (starts > 1).then(|| search(Shortcut::FewerStarts)),
        confined,
    ]
}

fn games<'a>(editor: &'a Editor, games: &'a Games) -> Element<'a, Message> {
    let best = games.best.iter().map(|best| {
        let time = tr!("seconds", time = seconds(best.summary.metrics.time_ms));
        let face = row![
            label(labels::player(best.summary.player.as_deref())),
            stretch(),
            figures::paused_mark(&best.summary),
            label(time)
        ]
        .spacing(4)
        .align_y(Center);
        button(face)
            .padding([2, 0])
            .class(Emphasis::Row { chosen: false })
            .on_press(Message::Ask(Request::WatchStored(best.id)))
            .into()
    });
    let tally = tr!("layout-games", games = games.total.games, won = games.total.won);
    let all = action(tr!("see-games"), None, Emphasis::Quiet).on_press(Message::SeeGames);
    let lost = games.losses.values().iter().any(|&count| count > 0);
    let losses = lost.then(|| {
        wide(tr!("show-losses"), None, if editor.show_losses { lit(true) } else { Emphasis::Normal })
            .on_press(Message::ToggleLosses)
    });
    column![divider(), row![small(tally).width(Fill), all].align_y(Center), column(best), losses].spacing(4).into()
}
