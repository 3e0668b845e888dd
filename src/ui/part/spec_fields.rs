//! The fields for a board's columns, rows and mines.

use iced::widget::{Id, row};

use crate::board::{Size, Spec};
use crate::tr;
use crate::ui::Element;
use crate::ui::theme::GAP;
use crate::ui::widget::controls::{field, named};

#[derive(Debug, Clone, Copy)]
pub enum SpecField {
    Columns,
    Rows,
    Mines,
}

impl SpecField {
    pub fn id(self) -> Id {
        Id::new(["columns", "rows", "mines"][self as usize])
    }
}

/// The text of each field.
#[derive(Debug)]
pub struct SpecFields([String; 3]);

impl SpecFields {
    pub fn new(size: Size, mines: Option<usize>) -> Self {
        let numbers = [Some(size.width().into()), Some(size.height().into()), mines];
        Self(numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default()))
    }

    pub fn set(&mut self, field: SpecField, text: String) {
        self.0[field as usize] = text;
    }

    fn number(&self, field: SpecField) -> Option<usize> {
        self.0[field as usize].trim().parse().ok()
    }

    pub fn size(&self) -> Option<Size> {
        Size::new(self.number(SpecField::Columns)?, self.number(SpecField::Rows)?).ok()
    }

    pub fn mines(&self) -> Option<usize> {
        self.number(SpecField::Mines).filter(|&mines| u16::try_from(mines).is_ok())
    }

    /// The board, or what is wrong with it.
    pub fn spec(&self) -> Result<Spec, String> {
        let number = |field| self.number(field).ok_or_else(|| tr!("whole-numbers"));
        let (columns, rows, mines) = (number(SpecField::Columns)?, number(SpecField::Rows)?, number(SpecField::Mines)?);
        Size::new(columns, rows).and_then(|size| Spec::new(size, mines)).map_err(|error| error.to_string())
    }

    pub fn view<'a, M: Clone + 'a>(
        &self,
        on_input: fn(SpecField, String) -> M,
        on_submit: Option<M>,
    ) -> Element<'a, M> {
        let input = |(which, name): (SpecField, String)| {
            let input = field("", &self.0[which as usize], move |text| on_input(which, text));
            named(name, input.id(which.id()).on_submit_maybe(on_submit.clone())).into()
        };
        let fields =
            [(SpecField::Columns, tr!("columns")), (SpecField::Rows, tr!("rows")), (SpecField::Mines, tr!("mines"))];
        row(fields.map(input)).spacing(GAP).into()
    }
}
