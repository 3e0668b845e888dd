//! The position with its answer, the picture beside it, and the controls above.

use iced::widget::{column, container, responsive, row};
use iced::{Center, Fill, Size};

use super::{Analysis, Message, Target};
use crate::render::{Picture, Ring, Scene, Wash};
use crate::tr;
use crate::ui::context::Context;
use crate::ui::context::request::{PathPurpose, Request};
use crate::ui::context::shortcut::Shortcut;
use crate::ui::part::figures;
use crate::ui::theme::{self, Emphasis, MARGIN};
use crate::ui::widget::board::{RULER, fitted_size};
use crate::ui::widget::controls::{self, Icon, Item, item, label, menu, side_panel, stretch, toggle, upright_divider};
use crate::ui::{Element, widget};

impl Analysis {
    fn scene(&self) -> Scene {
        let mut scene = Scene::of_squares(&self.position.squares);
        self.advice.draw(&mut scene, self.show_probabilities);
        scene
    }

    pub fn picture(&self) -> Picture {
        let mines_left = self.fields.mines().map_or(0, |_| self.position().mines_left().max(0) as usize);
        Picture::still(self.scene(), mines_left, &self.caption())
    }

    pub fn view<'a>(&'a self, context: &'a Context, came_from: String) -> Element<'a, Message> {
        let compact = context.compact();
        let body = column![responsive(move |room| self.boards(room, context)), self.keypad()];
        let main = column![self.toolbar(came_from, compact), body.padding([0.0, MARGIN])];
        row![
            main,
            upright_divider(),
            side_panel(self.panel(context.window.height < 700.0), if compact { 248 } else { 320 })
        ]
        .into()
    }

    /// The board, and the picture at the same size beside or below it, whichever leaves the cells larger.
    fn boards<'a>(&'a self, room: Size, context: &Context) -> Element<'a, Message> {
        let (size, reading) = (self.sheet.size, self.sheet.reading().filter(|_| self.show_picture));
        // The numbers of the rows and columns stand outside the board.
        let room = Size::new(room.width - 2.0 * RULER, room.height - RULER);
        let fit = |room| fitted_size(size, room, context.scale, context.zoom);
        let [beside, below] =
            [Size::new((room.width - MARGIN) / 2.0, room.height), Size::new(room.width, (room.height - MARGIN) / 2.0)];
        let is_beside = fit(beside).width >= fit(below).width;
        let room = reading.map_or(room, |_| if is_beside { beside } else { below });

        let mut scene = Scene { numbered: true, ..self.scene() };
        if let Some(Target::Group(group)) = self.target {
            scene.wash(self.sheet.cells_of(group), Wash::Selected);
            scene.ring(self.sheet.cells_of(group), Ring::Cursor);
        }
        scene.ring(self.cursor(), Ring::Cursor);
        let board = figures::board(scene, context, Message::Ask)
            .fitted_to(room)
            .on_mouse(Message::Mouse)
            .focus(self.cursor().or(self.advice.chosen));
        let board = container(board).width(fit(room).width).height(fit(room).height);
        let picture = reading.map(|reading| widget::photo(&reading.picture, None, fit(room)));
        let both: Element<'_, Message> = match is_beside {
            true => row![board, picture].spacing(MARGIN).align_y(Center).into(),
            false => column![board, picture].spacing(MARGIN).align_x(Center).into(),
        };
        container(both).center(Fill).padding(iced::padding::top(RULER)).into()
    }

    fn toolbar(&self, came_from: String, compact: bool) -> Element<'_, Message> {
        let switch = |key: Shortcut, symbol, on| toggle(symbol, key, on, compact, Message::Key(key));
        let items = || {
            let ask = |key: Shortcut, request| item(key.name(), Message::Ask(request)).key(key);
            let own = |key: Shortcut| item(key.name(), Message::Key(key)).key(key);
            vec![
                ask(Shortcut::Paste, Request::Paste),
                ask(Shortcut::Open, Request::ChoosePath(PathPurpose::Open)),
                own(Shortcut::EmptyBoard),
                Item::divider(),
                own(Shortcut::Undo),
                own(Shortcut::CopyPosition),
            ]
        };
        let controls = row![
            figures::back(came_from).map(Message::Ask),
            label(tr!("analysis")).font(theme::BOLD).size(16),
            stretch(),
            switch(Shortcut::Probabilities, Icon::Percent, self.show_probabilities),
            self.sheet.reading().map(|_| switch(Shortcut::ShowPicture, Icon::Image, self.show_picture)),
            menu(label(tr!("analysis-position")), Emphasis::Normal, items),
            figures::board_tools(compact).map(Message::Ask),
        ];
        controls::toolbar(controls, compact)
    }
}
