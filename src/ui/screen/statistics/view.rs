use iced::widget::{button, canvas, column, container, progress_bar, row, space};
use iced::{Center, Fill, Right};

use super::calendar::Calendar;
use super::plot::Plot;
use super::report::{RANKINGS, Report};
use super::times::{Charts, Times};
use super::{Dashboard, Message};
use crate::data::{self, Filter, Row, labels};
use crate::game::{Measure, Outcome};
use crate::locale::{seconds, shorten};
use crate::solver::Grade;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::Context;
use crate::ui::context::request::{Request, Tab};
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, GAP, MARGIN, Surface, Tone};
use crate::ui::widget::controls::{
    Item, action, divider, empty_state, figure, item, label, lit, menu, muted, scroll, segmented, stretch, text,
    toolbar,
};

const CHART: f32 = 200.0;

impl Dashboard {
    pub fn view<'a>(&'a self, context: &'a Context) -> Element<'a, Message> {
        let games = action(tr!("see-games"), None, Emphasis::Normal)
            .on_press(Message::Ask(Request::Browse(self.filter.clone())));
        let hidden = self.report.as_ref().map_or(0, |report| report.false_starts as usize);
        let controls = row![
            self.choices.board_menu(self.filter.board, true, Message::Board),
            self.choices.player_menu(self.filter.player.as_deref(), Message::Player, Message::Ask(Request::FindPlayer)),
            action(tr!("no-flags"), None, lit(self.filter.no_flags)).on_press(Message::ToggleNoFlags),
            figures::false_starts(self.filter.without_false_starts.then_some(hidden), Message::ToggleFalseStarts),
            stretch(),
            games,
        ];
        let body = match self.report.as_deref() {
            None => space().into(),
            Some(report) if report.total.games == 0 && report.leaders.iter().all(Vec::is_empty) => {
                let play = action(tr!("play-a-game"), None, Emphasis::Primary)
                    .on_press(Message::Ask(Request::Show(Tab::Play)));
                empty_state(tr!("statistics-empty"), tr!("statistics-empty-advice"), play)
            }
            Some(report) => scroll(self.report_view(report, context.compact())),
        };
        column![toolbar(controls, false), divider(), body].into()
    }

    fn report_view<'a>(&'a self, report: &'a Report, compact: bool) -> Element<'a, Message> {
        let chart = |plot: &'a Plot| Element::from(canvas(plot).width(Fill).height(CHART));
        let no_times = || {
            let advice = if self.filter.board.is_none() { tr!("times-need-a-board") } else { tr!("times-need-a-win") };
            container(muted(advice).center()).center_x(Fill).center_y(CHART).into()
        };
        let (times, choice) = (report.times.as_ref(), self.charts);
        let charts = column![
            row![
                card_with_menu(
                    tr!("chart-trend", measure = labels::measure_name(choice.trend)),
                    move || trend_menu(choice),
                    times.and_then(|times| times.trend.as_ref()).map_or_else(no_times, chart),
                ),
                card_with_menu(
                    spread_name(choice.by_bbbv),
                    move || spread_menu(choice),
                    times.map_or_else(no_times, |times| chart(&times.spread)),
                ),
            ]
            .spacing(12),
            row![
                card(tr!("chart-weeks"), None, chart(&report.weeks)),
                card(tr!("chart-activity"), None, canvas(Calendar(&report.days)).width(Fill).height(CHART).into()),
            ]
            .spacing(12),
        ]
        .spacing(12);
        let lists = [self.leaderboard(report), self.losses(report)];
        let costs = card(tr!("costs-title"), None, super::costs::view(&report.costs));
        let page = if compact {
            column![totals(report), charts, row(lists).spacing(12), costs]
        } else {
            column![totals(report), row![charts, column(lists).push(costs).spacing(12).width(400)].spacing(12)]
        };
        page.spacing(12).padding(MARGIN).into()
    }

    fn leaderboard<'a>(&self, report: &'a Report) -> Element<'a, Message> {
        let line = |first: String, second: String, value: String, row: &Row| {
            let face = row![label(first).class(Tone::Muted).width(20), container(label(second)).clip(true).width(Fill)];
            let face = face.push(label(figures::when(row.summary.started_at)).size(theme::SMALL).class(Tone::Muted));
            let face = face.push(figures::paused_mark(&row.summary));
            let face = face.push(label(value).font(theme::BOLD).width(58).align_x(Right)).spacing(GAP).align_y(Center);
            let watch = Message::Ask(Request::WatchStored(row.id));
            Element::from(button(face).padding([3, 4]).class(Emphasis::Row { chosen: false }).on_press(watch))
        };
        let Some((_, leaders)) = RANKINGS.iter().zip(&report.leaders).find(|(key, _)| **key == self.ranking) else {
            let best = |row: &Row| {
                line(
                    String::new(),
                    shorten(&labels::category(row.summary.category, row.summary.title.as_deref()), 24),
                    seconds(row.summary.metrics.time_ms),
                    row,
                )
            };
            return card(tr!("best-times"), None, wins(report.bests.iter().map(best)));
        };
        let leader = |(place, row): (usize, &Row)| {
            let value = labels::measure_value(self.ranking, row.summary.measure(self.ranking));
            line((place + 1).to_string(), shorten(&labels::player(row.summary.player.as_deref()), 16), value, row)
        };
        let tabs = segmented(
            RANKINGS.map(|measure| (labels::measure_name(measure), measure == self.ranking, Message::Ranking(measure))),
        );
        card(tr!("leaderboard"), Some(tabs), wins(leaders.iter().enumerate().map(leader)))
    }

    fn losses<'a>(&self, report: &'a Report) -> Element<'a, Message> {
        let total: u32 = report.losses.iter().map(|(_, count)| count).sum();
        let line = |&(grade, count): &(Option<Grade>, u32)| {
            let share = f64::from(count) / f64::from(total);
            let face = row![
                label(figures::cause_of_loss(grade)).width(130),
                progress_bar(0.0..=1.0, share as f32).girth(6).class(grade.map_or(Tone::Muted, figures::grade_tone)),
                label(labels::percent(Some(share))).width(40).align_x(Right),
            ];
            let games = Filter { outcome: Some(Outcome::Lost), fatal_grade: Some(grade), ..self.filter.clone() };
            let face = face.spacing(GAP).align_y(Center);
            button(face)
                .padding([3, 4])
                .class(Emphasis::Row { chosen: false })
                .on_press(Message::Ask(Request::Browse(games)))
                .into()
        };
        let rows = column(report.losses.iter().map(line)).push((total == 0).then(|| muted(tr!("no-losses"))));
        let emphasis = if report.has_puzzles { Emphasis::Primary } else { Emphasis::Normal };
        let practise = action(tr!("practice"), None, emphasis).on_press(Message::Ask(Request::Practise));
        card(tr!("why-you-lose"), Some(practise.into()), rows.into())
    }
}

fn wins<'a>(rows: impl ExactSizeIterator<Item = Element<'a, Message>>) -> Element<'a, Message> {
    if rows.len() == 0 { muted(tr!("times-need-a-win")).into() } else { column(rows).into() }
}

fn trend_menu(choice: Charts) -> Vec<Item<Message>> {
    let line = |trend| {
        item(labels::measure_name(trend), Message::Charts(Charts { trend, ..choice })).checked(trend == choice.trend)
    };
    // In a win these two say nothing that the time does not.
    Measure::ALL
        .into_iter()
        .filter(|measure| ![Measure::Progress, Measure::EstimatedTime].contains(measure))
        .map(line)
        .collect()
}

fn spread_menu(choice: Charts) -> Vec<Item<Message>> {
    let line = |by_bbbv| {
        item(spread_name(by_bbbv), Message::Charts(Charts { by_bbbv, ..choice })).checked(by_bbbv == choice.by_bbbv)
    };
    [false, true].map(line).into()
}

fn spread_name(by_bbbv: bool) -> String {
    if by_bbbv { tr!("chart-by-bbbv") } else { tr!("chart-distribution") }
}

/// A card whose title is a menu of what else it can show.
fn card_with_menu<'a>(
    title: String,
    items: impl Fn() -> Vec<Item<Message>> + 'a,
    body: Element<'a, Message>,
) -> Element<'a, Message> {
    let head = menu(label(title).font(theme::BOLD).class(Tone::Plain), Emphasis::Quiet, items);
    let content = column![head, container(body).padding([0, 10])];
    container(content).width(Fill).padding(iced::Padding::new(4.0).top(8).bottom(14)).class(Surface::Card).into()
}

fn card<'a>(title: String, tool: Option<Element<'a, Message>>, body: Element<'a, Message>) -> Element<'a, Message> {
    let head = row![text(title).font(theme::BOLD), stretch(), tool].align_y(Center);
    container(column![head, body].spacing(GAP)).width(Fill).padding(14).class(Surface::Card).into()
}

fn totals(report: &Report) -> Element<'_, Message> {
    let time =
        |pick: fn(&Times) -> Option<u32>| report.times.as_ref().and_then(pick).map_or(labels::NONE.into(), seconds);
    let figures = [
        (figures::count(report.total.games as usize), tr!("games")),
        (labels::percent(report.total.win_rate()), tr!("win-rate")),
        (figures::count(report.streaks.0 as usize), tr!("streak")),
        (figures::count(report.streaks.1 as usize), tr!("longest-streak")),
        (labels::duration(report.time_played_ms), tr!("time-played")),
        (time(|times| Some(times.best)), tr!("best-time")),
        (time(|times| Some(times.median)), tr!("median-time")),
        (time(|times| times.recent), tr!("recent-time", count = data::Statistics::RECENT)),
    ];
    let spaced = figures.into_iter().flat_map(|(value, name)| [stretch(), figure(value, name)]).skip(1);
    let today = report.today.map(|(tally, best)| {
        let best = best.map(|ms| tr!("today-best", time = seconds(ms)));
        [Some(tr!("today-games", games = tally.games, won = tally.won)), best]
            .into_iter()
            .flatten()
            .collect::<Vec<_>>()
            .join(" ")
    });
    let most = report.most_wins.map(|won| tr!("most-wins", won = won, games = data::Statistics::STRETCH));
    let remarks = (today.is_some() || most.is_some()).then(|| row![today.map(muted), stretch(), most.map(muted)]);
    container(column![row(spaced), remarks].spacing(GAP)).padding([14, 20]).class(Surface::Card).into()
}
