//! The answer in words, the cells to choose from, and the board's size.

use iced::widget::{button, column, container, row};
use iced::{Center, Fill, Right};

use super::advice::LISTED_CELLS;
use super::{Analysis, Message};
use crate::board::Pos;
use crate::formats::position::Square;
use crate::solver::{Contradiction, Outlook, Percent, Probabilities};
use crate::tr;
use crate::ui::Element;
use crate::ui::context::request::Request;
use crate::ui::theme::{CONTROL, Emphasis, GAP, MARGIN, Tone};
use crate::ui::widget::List;
use crate::ui::widget::controls::{divider, heading, label, muted, scroll, small, wide};

/// The width of a column of percentages.
const FIGURE: f32 = 40.0;

fn cell_name(pos: Pos) -> String {
    tr!("analysis-cell", row = pos.row(), column = pos.column())
}

impl Analysis {
    /// The headline, its tone, and the sentences under it.
    fn verdict(&self) -> (String, Tone, String) {
        let advice = &self.advice;
        let proof = advice.proof.as_ref().map(ToString::to_string);
        match advice.outlook.as_deref() {
            None => (String::new(), Tone::Plain, String::new()),
            Some(Outlook::Clash(numbers)) => {
                let (count, first) = (numbers.len(), numbers.first().copied().unwrap_or_default());
                let words = tr!("analysis-clash", count = count, row = first.row(), column = first.column());
                (tr!("analysis-impossible"), Tone::Bad, words)
            }
            Some(_) if self.fields.mines().is_none() => {
                let flags = self.position.squares.find_all(|&square| square == Square::Flag).count();
                (tr!("analysis-how-many"), Tone::Warning, tr!("analysis-how-many-advice", flags = flags))
            }
            Some(Outlook::WrongMineCount) => {
                (tr!("analysis-impossible"), Tone::Bad, Contradiction::MineCount.to_string())
            }
            Some(Outlook::Possible(_)) if !advice.safe.is_empty() => {
                (tr!("analysis-safe", count = advice.safe.len()), Tone::Good, proof.unwrap_or_default())
            }
            Some(Outlook::Possible(chances)) if !chances.is_exact() => {
                (tr!("headline-too-complex"), Tone::Warning, tr!("overlay-partial"))
            }
            Some(Outlook::Possible(chances)) if chances.safest().is_none_or(|(_, risk)| risk == 1.0) => {
                (tr!("analysis-cleared"), Tone::Good, tr!("analysis-cleared-advice"))
            }
            Some(Outlook::Possible(_)) => {
                let words = proof.or(advice.best.map(|best| best.to_string()));
                (tr!("analysis-no-safe"), Tone::Warning, words.unwrap_or_else(|| tr!("searching")))
            }
        }
    }

    /// The answer in one line, for a snapshot.
    pub(super) fn caption(&self) -> String {
        let (headline, ..) = self.verdict();
        let ringed = self.advice.guesses.iter().find(|guess| Some(guess.pos) == self.advice.chosen);
        let guess = ringed.map(|guess| tr!("analysis-ringed", risk = Percent(guess.risk).to_string()));
        [Some(headline), guess].into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }

    pub(super) fn panel(&self, is_low: bool) -> Element<'_, Message> {
        let (headline, tone, words) = self.verdict();
        let doubts = self.sheet.groups().iter().filter(|group| group.doubtful).count();
        let doubt = (doubts > 0).then(|| small(tr!("analysis-doubts", count = doubts)).class(Tone::Warning));
        let elsewhere = self.advice.chances().and_then(Probabilities::risk_away_from_numbers);
        let elsewhere = elsewhere.filter(|&risk| self.show_probabilities && 0.0 < risk && risk < 1.0);
        let elsewhere = elsewhere.map(|risk| small(tr!("overlay-elsewhere", risk = Percent(risk).to_string())));
        // The words come last, as they change in length with each cell, and would move the list under the pointer.
        let answer = column![heading(headline).class(tone), doubt, self.cells(), muted(words).size(13), elsewhere];
        let finished = self.finished.clone().map(|design| {
            let ask = |name, request| wide(name, None, Emphasis::Normal).on_press(Message::Ask(request));
            let (play, edit) = (Request::PlayLayout(design.clone()), Request::Edit(design));
            let buttons = row![ask(tr!("play-it"), play), ask(tr!("edit-layout"), edit)];
            column![small(tr!("analysis-finished")), buttons.spacing(GAP)].spacing(4)
        });
        // The container keeps the fields' place in the tree, and with it their focus, as the buttons come and go.
        let source =
            column![container(finished), self.fields.view(Message::Field, Some(Message::Submitted)), self.groups()];
        let (answer, source) =
            (answer.spacing(GAP).padding(MARGIN), column![divider(), source.spacing(12).padding([12.0, MARGIN])]);
        // A low window has no room for both, and the answer matters more.
        match is_low {
            true => scroll(column![answer, source]),
            false => column![container(scroll(answer)).height(Fill), source].into(),
        }
    }

    /// The safe cells, or else the best guesses.
    fn cells(&self) -> Option<Element<'_, Message>> {
        let advice = &self.advice;
        let figure = |words: String| container(label(words)).align_x(Right).width(FIGURE);
        let line = |pos: Pos, figures: Element<'static, Message>| {
            button(row![label(cell_name(pos)).width(Fill), figures].align_y(Center).height(Fill))
                .padding([0.0, GAP])
                .height(CONTROL)
                .width(Fill)
                .class(Emphasis::Row { chosen: advice.chosen == Some(pos) })
                .on_press(Message::Choose(pos))
                .into()
        };
        if !advice.safe.is_empty() {
            let safe = |place: usize| {
                let is_flagged = self.position.squares[advice.safe[place]] == Square::Flag;
                line(
                    advice.safe[place],
                    row![is_flagged.then(|| small(tr!("analysis-wrong-flag")).class(Tone::Bad))].padding([0, 6]).into(),
                )
            };
            let list = List::new(advice.safe.len(), CONTROL, self.list, Message::Scrolled, safe);
            return Some(container(list).height(CONTROL * advice.safe.len().min(LISTED_CELLS) as f32).into());
        }
        let is_exact = advice.guesses.first()?.win_chance.is_some();
        let title = |words: String| container(small(words)).align_x(Right).width(FIGURE);
        let titles = row![
            small(tr!("analysis-guess")).width(Fill),
            title(tr!("term-risk-name")),
            is_exact.then(|| title(tr!("analysis-wins")))
        ];
        let guesses = advice.guesses.iter().map(|guess| {
            let wins = guess.win_chance.map_or_else(String::new, |chance| Percent(chance).to_string());
            line(guess.pos, row![figure(Percent(guess.risk).to_string()), is_exact.then(|| figure(wins))].into())
        });
        Some(column![titles.padding([2.0, GAP])].extend(guesses).into())
    }
}
