use super::{Command, Options};
use crate::board::Pos;
use crate::game::{Buttons, Mark, Move, View};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MouseEvent {
    Move,
    Press(Button),
    Release(Button),
    /// The left button goes down with Shift held.
    ShiftPress,
    /// The button goes up if it is down, and down if it is up.
    Toggle(Button),
    /// Left and right are now both down.
    PressBoth,
    /// A flag placed before a recording began.
    EarlyFlag,
    ToggleQuestionMarks,
}

/// The classic mouse rules: a flag lands where it is pressed, and a click or chord where it is released.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mouse {
    pub options: Options,
    buttons: Buttons,
    /// The left button has already chorded, so its release does nothing.
    spent: bool,
    shift: bool,
    /// A right press that marked nothing. It counts as a click only if it does not turn into a chord.
    idle: Option<Move>,
}

impl Mouse {
    pub fn new(options: Options) -> Self {
        Self { options, ..Self::default() }
    }

    pub fn buttons(&self) -> Buttons {
        self.buttons
    }

    /// Lets go of every button without making a move, as when the window loses focus.
    pub fn reset(&mut self) {
        *self = Self::new(self.options);
    }

    /// Takes an event over `cell`, and gives the move that it completes.
    pub fn handle(&mut self, event: MouseEvent, cell: Option<Pos>, view: &View) -> Option<Move> {
        let Buttons { left, right, middle } = self.buttons;
        let options = self.options;
        let run = |command: Command| command.swapped(cell, view, options).on(cell, view, options);
        match event {
            MouseEvent::Press(Button::Left) | MouseEvent::ShiftPress if !left => {
                (self.buttons.left, self.spent, self.shift) = (true, false, event == MouseEvent::ShiftPress);
                None
            }
            MouseEvent::Press(Button::Right) if !right => {
                self.buttons.right = true;
                if left {
                    None
                } else if cell.is_some_and(|pos| view[pos].is_covered()) {
                    run(Command::Mark)
                } else {
                    self.idle = run(Command::Mark);
                    None
                }
            }
            MouseEvent::Press(Button::Middle) => {
                self.buttons.middle = true;
                None
            }
            MouseEvent::Release(Button::Middle) => {
                self.buttons.middle = false;
                run(Command::Chord)
            }
            MouseEvent::Release(button) if left && right => {
                (self.buttons.left, self.buttons.right) = (button != Button::Left, button != Button::Right);
                (self.spent, self.idle) = (true, None);
                run(Command::Chord)
            }
            MouseEvent::Release(Button::Left) if left => {
                self.buttons.left = false;
                if self.spent { None } else { run(if self.shift { Command::Chord } else { Command::Open }) }
            }
            MouseEvent::Release(Button::Right) if right => {
                self.buttons.right = false;
                self.idle.take()
            }
            MouseEvent::Toggle(button) => {
                let down = match button {
                    Button::Left => left,
                    Button::Right => right,
                    Button::Middle => middle,
                };
                self.handle(if down { MouseEvent::Release(button) } else { MouseEvent::Press(button) }, cell, view)
            }
            MouseEvent::PressBoth => {
                self.handle(MouseEvent::Press(Button::Left), cell, view);
                self.handle(MouseEvent::Press(Button::Right), cell, view)
            }
            MouseEvent::EarlyFlag => Some(Move::SetMark(cell, Mark::Flag)),
            MouseEvent::ToggleQuestionMarks => {
                self.options.question_marks ^= true;
                None
            }
            MouseEvent::Move | MouseEvent::Press(_) | MouseEvent::ShiftPress | MouseEvent::Release(_) => None,
        }
    }

    /// The cells that look pushed in while the pointer is over `cell`.
    pub fn pressed(&self, cell: Option<Pos>, view: &View) -> Vec<Pos> {
        let Some(pos) = cell else { return Vec::new() };
        let Buttons { left, right, middle } = self.buttons;
        let clicking = left && !self.spent;
        let click = Command::Open.on(cell, view, self.options);
        let chording = middle || (left && right) || (clicking && (self.shift || click == Some(Move::Chord(pos))));
        let around = view.size().neighbours(pos).filter(|_| chording);
        let under = (chording || clicking).then_some(pos);
        around.chain(under).filter(|&pos| view[pos].can_open()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::Button::{Left, Middle, Right};
    use super::MouseEvent::{Press, Release, ShiftPress};
    use super::*;
    use crate::game::Game;
    use crate::testing::{chord, flag, layout, open};

    const NUMBER: Option<Pos> = Some(Pos::new(1, 1));
    const COVERED: Option<Pos> = Some(Pos::new(0, 0));

    fn view() -> View {
        Game::new(layout("*.. .S. ...")).view().clone()
    }

    fn moves(options: Options, events: &[(MouseEvent, Option<Pos>)]) -> Vec<Move> {
        let (mut mouse, view) = (Mouse::new(options), view());
        let moves = events.iter().filter_map(|&(event, cell)| mouse.handle(event, cell, &view)).collect();
        assert_eq!(mouse.pressed(NUMBER, &view), [], "a cell looks pressed with every button up");
        moves
    }

    fn classic(events: &[(MouseEvent, Option<Pos>)]) -> Vec<Move> {
        moves(Options::default(), events)
    }

    #[test]
    fn both_buttons_in_every_order_give_one_chord() {
        for click_chords in [false, true] {
            for down in [[Left, Right], [Right, Left]] {
                for up in [[Left, Right], [Right, Left]] {
                    let events = [Press(down[0]), Press(down[1]), Release(up[0]), Release(up[1])];
                    let options = Options { click_chords, ..Options::default() };
                    assert_eq!(moves(options, &events.map(|event| (event, NUMBER))), [chord(1, 1)]);
                }
            }
        }
    }

    #[test]
    fn the_middle_button_and_shift_chord() {
        assert_eq!(classic(&[(Press(Middle), COVERED), (Release(Middle), NUMBER)]), [chord(1, 1)]);
        assert_eq!(classic(&[(ShiftPress, NUMBER), (Release(Left), NUMBER)]), [chord(1, 1)]);
    }

    #[test]
    fn a_one_and_a_half_click_is_a_flag_and_a_chord() {
        let events = [(Press(Right), COVERED), (Press(Left), NUMBER), (Release(Left), NUMBER), (Release(Right), None)];
        assert_eq!(classic(&events), [flag(0, 0), chord(1, 1)]);
    }

    #[test]
    fn a_click_counts_once_and_lands_where_it_is_released() {
        assert_eq!(classic(&[(Press(Left), None), (Release(Left), COVERED)]), [open(0, 0)]);
        assert_eq!(classic(&[(Press(Left), COVERED), (Release(Left), None)]), [Move::Open(None)]);
        assert_eq!(classic(&[(Press(Right), None), (Release(Right), COVERED)]), [Move::SetMark(None, Mark::Flag)]);
        assert_eq!(classic(&[(Release(Left), COVERED)]), []);
    }

    #[test]
    fn clicking_a_number_chords_only_by_choice() {
        let click = [(Press(Left), NUMBER), (Release(Left), NUMBER)];
        assert_eq!(classic(&click), [open(1, 1)]);
        assert_eq!(moves(Options { click_chords: true, ..Options::default() }, &click), [chord(1, 1)]);
    }

    #[test]
    fn flag_mode_trades_the_buttons_on_covered_cells() {
        let events = [Press(Left), Release(Left), Press(Right), Release(Right)].map(|event| (event, COVERED));
        assert_eq!(moves(Options { flag_mode: true, ..Options::default() }, &events), [flag(0, 0), open(0, 0)]);
    }

    #[test]
    fn losing_focus_lifts_the_pressed_cells() {
        let (mut mouse, view) = (Mouse::default(), view());
        mouse.handle(Press(Middle), NUMBER, &view);
        assert_eq!(mouse.pressed(NUMBER, &view).len(), 8);
        mouse.reset();
        assert_eq!(mouse.pressed(NUMBER, &view), []);
    }
}
