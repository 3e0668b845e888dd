//! The layout on the editor's desk, saved or not.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::board::{BoardError, Cell, Grid, Layout, Size};
use crate::data::files;
use crate::draft::Draft;
use crate::formats::layout::Design;
use crate::store::{LayoutId, SavedLayout};
use crate::tr;
use crate::ui::part::library::Shelf;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Title,
    Author,
    Note,
    Columns,
    Rows,
}

/// One state of one document, so that the answer to a save can tell whether it still applies.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Revision {
    pub document: u64,
    edits: u64,
}

#[derive(Debug, Clone)]
pub struct Document {
    pub draft: Draft,
    pub id: Option<LayoutId>,
    pub face_down: bool,
    pub unsaved: bool,
    pub revision: Revision,
    /// The text of each [`Field`].
    fields: [String; 5],
    /// The cells before a size was typed, since the way to 30 leads through 3.
    pub before_resize: Option<Grid<Cell>>,
}

/// What `draft.json` holds.
#[derive(Serialize, Deserialize)]
struct Kept {
    id: Option<LayoutId>,
    face_down: bool,
    unsaved: bool,
    title: String,
    author: String,
    note: String,
    size: Size,
    /// Places in reading order.
    mines: Vec<usize>,
    starts: Vec<usize>,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Grid::filled(Size::of(16, 12), Cell::Safe), Default::default())
    }
}

impl Document {
    pub const FILE_NAME: &str = "draft.json";

    fn new(cells: Grid<Cell>, [title, author, note]: [String; 3]) -> Self {
        let size = cells.size();
        Self {
            draft: Draft::new(cells),
            id: None,
            face_down: false,
            unsaved: false,
            revision: Revision { document: rand::random(), edits: 0 },
            fields: [title, author, note, size.width().to_string(), size.height().to_string()],
            before_resize: None,
        }
    }

    /// A layout that is not in the library. It counts as changed only once it is, since it can be had again.
    pub fn unsaved(Design { layout, title, author, note }: Design) -> Self {
        Self::new(layout.cells().clone(), [title, author, note])
    }

    pub fn saved(saved: SavedLayout) -> Self {
        Self { id: Some(saved.id), face_down: saved.face_down, ..Self::unsaved(saved.design) }
    }

    pub fn field(&self, field: Field) -> &str {
        &self.fields[field as usize]
    }

    pub fn set_field(&mut self, field: Field, text: String) {
        self.fields[field as usize] = text;
    }

    /// The size in the two fields, if they hold one.
    pub fn typed_size(&self) -> Result<Size, BoardError> {
        format!("{}x{}", self.field(Field::Columns), self.field(Field::Rows)).parse().map_err(|_| BoardError::SizeRange)
    }

    /// Notes a change, from cells of the size `before`.
    pub fn touch(&mut self, before: Size) {
        (self.unsaved, self.before_resize) = (true, None);
        self.revision.edits += 1;
        let size = self.draft.size();
        if size != before && self.typed_size() != Ok(size) {
            self.set_field(Field::Columns, size.width().to_string());
            self.set_field(Field::Rows, size.height().to_string());
        }
    }

    /// Turns face up if the library says so, as it does once the layout has been played.
    pub fn follow(&mut self, shelf: &Shelf) {
        self.face_down &= self.id.and_then(|id| shelf.get(id)).is_none_or(|saved| saved.face_down);
    }

    pub fn title(&self) -> String {
        Some(self.field(Field::Title).trim())
            .filter(|title| !title.is_empty())
            .map_or_else(|| tr!("untitled"), str::to_owned)
    }

    pub fn design(&self) -> Result<Design, BoardError> {
        Ok(self.with_layout(self.draft.layout()?))
    }

    /// A layout under this document's title, author and note.
    pub fn with_layout(&self, layout: Layout) -> Design {
        let text = |field| self.field(field).trim().to_owned();
        Design { layout, title: self.title(), author: text(Field::Author), note: text(Field::Note) }
    }

    pub fn to_json(&self) -> Vec<u8> {
        let (cells, [title, author, note, ..]) = (self.draft.cells(), self.fields.clone());
        let places = |wanted| cells.find_all(move |&cell| cell == wanted).map(|pos| cells.size().index(pos)).collect();
        let Self { id, face_down, unsaved, .. } = *self;
        let kept = Kept {
            id,
            face_down,
            unsaved,
            title,
            author,
            note,
            size: cells.size(),
            mines: places(Cell::Mine),
            starts: places(Cell::Start),
        };
        serde_json::to_vec(&kept).expect("plain data")
    }

    /// The document as it was when the window last closed or crashed.
    pub fn restore(folder: &Path) -> Option<Self> {
        let kept: Kept = serde_json::from_slice(&files::read(&folder.join(Self::FILE_NAME)).ok()?).ok()?;
        let mut cells = vec![Cell::Safe; kept.size.area()];
        for (places, cell) in [(kept.mines, Cell::Mine), (kept.starts, Cell::Start)] {
            for place in places {
                *cells.get_mut(place)? = cell;
            }
        }
        let document = Self::new(Grid::from_vec(kept.size, cells)?, [kept.title, kept.author, kept.note]);
        Some(Self { id: kept.id, face_down: kept.face_down, unsaved: kept.unsaved, ..document })
    }
}
