//! What to click in any position: one that was typed, read from a screenshot, or taken from a game.

mod advice;
mod panel;
mod tiles;
mod view;
mod worksheet;

use advice::Advice;
use iced::Task;
use iced::advanced::widget::operate;
use iced::advanced::widget::operation::focusable;
use iced::widget::operation;
use worksheet::{Target, Worksheet};

use crate::board::{Grid, Pos, Size};
use crate::data::Transcript;
use crate::formats::layout::{self, Design};
use crate::formats::position::{Position, Square};
use crate::game::View;
use crate::input::{Button, MouseEvent};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::{Action, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::spec_fields::{SpecField, SpecFields};
use crate::ui::widget::Viewport;
use crate::ui::widget::board::Stamped;

#[derive(Debug)]
pub struct Analysis {
    sheet: Worksheet,
    fields: SpecFields,
    /// The position that this one took the place of, which undo brings back.
    replaced: Option<(Worksheet, SpecFields)>,
    /// What the sheet and the fields come to.
    position: Position,
    /// The board, if every mine shows.
    finished: Option<Design>,
    /// What the next key is typed into.
    target: Option<Target>,
    advice: Advice,
    list: Viewport,
    show_probabilities: bool,
    show_picture: bool,
}

#[derive(Debug, Clone)]
pub enum Message {
    Ask(Request),
    Key(Shortcut),
    Mouse(Vec<Stamped>),
    Type(Square),
    Field(SpecField, String),
    Submitted,
    Group(usize),
    /// A cell of the list.
    Choose(Pos),
    Scrolled(Viewport),
    Advice(advice::Message),
}

impl Analysis {
    pub fn new(transcript: Transcript, before: Option<Self>) -> (Self, Task<Message>) {
        // The next screenshot of one game should not ask for its mines again.
        let same_size = before.as_ref().filter(|before| before.sheet.size == transcript.squares.size());
        let mines = transcript.mines.or_else(|| same_size?.fields.mines());
        let asking = if mines.is_none() { operation::focus(SpecField::Mines.id()) } else { leave_fields() };
        let mut analysis = Self {
            fields: SpecFields::new(transcript.squares.size(), mines),
            replaced: before.map(|before| (before.sheet, before.fields)),
            position: Position { squares: transcript.squares.clone(), mines: 0 },
            sheet: transcript.into(),
            finished: None,
            target: None,
            advice: Advice::default(),
            list: Viewport { first: 0, rows: advice::LISTED_CELLS },
            show_probabilities: true,
            show_picture: false,
        };
        let solving = analysis.changed();
        (analysis, Task::batch([solving, asking]))
    }

    pub fn position(&self) -> View {
        self.position.view()
    }

    /// Whether Escape has a cell or a tile to let go of, before it leaves the screen.
    pub fn has_target(&self) -> bool {
        self.target.is_some()
    }

    pub fn update(&mut self, message: Message, context: &mut Context) -> Action<Message> {
        match message {
            Message::Ask(request) => return request.into(),
            Message::Key(key) => return self.on_key(key, context),
            Message::Mouse(events) => return Task::batch(events.iter().map(|event| self.on_mouse(event))).into(),
            Message::Type(square) => return self.type_in(square).into(),
            Message::Submitted => return leave_fields().into(),
            Message::Field(field, text) => {
                self.fields.set(field, text.chars().filter(char::is_ascii_digit).collect());
                if let Some(size) = self.fields.size().filter(|&size| size != self.sheet.size) {
                    (self.sheet.size, self.target, self.advice) = (size, None, Advice::default());
                }
                return self.changed().into();
            }
            Message::Group(index) => self.target = Some(Target::Group(index)).filter(|&new| self.target != Some(new)),
            Message::Choose(pos) => return self.point_at(pos).into(),
            Message::Scrolled(viewport) => self.list = viewport,
            Message::Advice(message) => {
                let task = self.advice.update(message, self.position.view());
                if let Some(place) = self.advice.safe.iter().position(|&pos| Some(pos) == self.advice.chosen) {
                    self.list.reveal(place);
                }
                return task.map(Message::Advice).into();
            }
        }
        Action::none()
    }

    fn on_key(&mut self, key: Shortcut, context: &mut Context) -> Action<Message> {
        match key {
            Shortcut::TypeCovered => return self.type_in(Square::Covered).into(),
            Shortcut::TypeFlag => return self.type_in(Square::Flag).into(),
            Shortcut::TypeMine => return self.type_in(Square::Mine).into(),
            Shortcut::Escape => self.target = None,
            Shortcut::Probabilities => self.show_probabilities ^= true,
            Shortcut::ShowPicture => self.show_picture ^= true,
            Shortcut::TypeBack => {
                let Some(pos) = self.cursor() else { return Action::none() };
                let target = Target::Cell(self.sheet.size.pos_at(self.sheet.size.index(pos).saturating_sub(1)));
                self.sheet.correct(target, Square::Covered);
                self.target = Some(target);
                return self.changed().into();
            }
            Shortcut::EmptyBoard => {
                let squares = Grid::filled(self.sheet.size, Square::Covered);
                return Request::Analyse(Transcript { squares, mines: self.fields.mines(), reading: None }).into();
            }
            Shortcut::CopyPosition if self.fields.mines().is_none() => context.complain(tr!("position-no-mine-count")),
            Shortcut::CopyPosition => {
                context.notify(tr!("copied"));
                return iced::clipboard::write(self.position.to_string()).into();
            }
            Shortcut::Undo => {
                match self.replaced.take_if(|_| !self.sheet.is_corrected()) {
                    Some(replaced) => {
                        ((self.sheet, self.fields), self.target, self.advice) = (replaced, None, Advice::default());
                    }
                    None => self.target = self.sheet.undo(),
                }
                return self.changed().into();
            }
            _ if key.direction().is_some() => {
                let to = self.cursor().map_or(self.advice.chosen, |from| key.moved(Some(from), self.sheet.size));
                return self.point_at(to.unwrap_or_default()).into();
            }
            _ => {}
        }
        Action::none()
    }

    fn on_mouse(&mut self, stamped: &Stamped) -> Task<Message> {
        let Some(pos) = stamped.point.cell(self.sheet.size) else { return Task::none() };
        let square = match (stamped.event, self.position.squares[pos]) {
            (MouseEvent::Release(Button::Left), _) => return self.point_at(pos),
            (MouseEvent::Press(Button::Right), Square::Covered) => Square::Flag,
            (MouseEvent::Press(Button::Right), Square::Flag) => Square::Covered,
            _ => return Task::none(),
        };
        self.sheet.correct(Target::Cell(pos), square);
        self.changed()
    }

    fn cursor(&self) -> Option<Pos> {
        if let Target::Cell(pos) = self.target? { Some(pos) } else { None }
    }

    fn point_at(&mut self, pos: Pos) -> Task<Message> {
        self.target = Some(Target::Cell(pos));
        self.advice.choose(pos, self.position.view()).map(Message::Advice)
    }

    /// The cursor moves on as in a line of text, so that a whole position can be typed in one go.
    fn type_in(&mut self, square: Square) -> Task<Message> {
        let is_empty = self.position.squares.values().iter().all(|&square| square == Square::Covered);
        self.target = self.target.or(is_empty.then(|| Target::Cell(Pos::default())));
        let Some(target) = self.target else { return Task::none() };
        self.sheet.correct(target, square);
        self.target = self.cursor().map(|pos| Target::Cell(following(pos, self.sheet.size)));
        self.changed()
    }

    fn changed(&mut self) -> Task<Message> {
        // Until the number of mines is known, one that fits no board leaves the solver only clashes to find.
        self.position = Position { squares: self.sheet.squares(), mines: self.fields.mines().unwrap_or(usize::MAX) };
        self.finished = layout::of_finished_game(&self.position);
        self.advice.follow(self.position.view()).map(Message::Advice)
    }
}

/// Gives the keys back to the board.
fn leave_fields() -> Task<Message> {
    operate(focusable::unfocus())
}

/// The next cell in reading order, or else the last.
fn following(pos: Pos, size: Size) -> Pos {
    size.pos_at((size.index(pos) + 1).min(size.area() - 1))
}
