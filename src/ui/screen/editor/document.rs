//! The layout that is open in the editor, saved or not.

use super::note::Note;
use crate::board::{BoardError, Cell, Grid, Layout, Size};
use crate::data::{KeptDraft, LayoutStamp, LayoutUid, SavedLayout};
use crate::draft::Draft;
use crate::formats::layout::Design;
use crate::tr;
use crate::ui::part::library::Library;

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
    /// A new layout has its uid from the start, so that saving it twice in a row saves one layout.
    pub uid: LayoutUid,
    /// The saved layout as this window last saw or sent it. None if it is not in the library.
    pub seen: Option<LayoutStamp>,
    pub face_down: bool,
    pub unsaved: bool,
    pub revision: Revision,
    /// The text of each [`Field`].
    fields: [String; 5],
    /// The note as it is being edited, with its cursor.
    pub note: Note,
    /// The cells before a size was typed. Typing "30" first makes the board 3 wide, which must not cost any mines.
    pub before_resize: Option<Grid<Cell>>,
}

impl Default for Document {
    fn default() -> Self {
        Self::new(Grid::filled(Size::of(16, 12), Cell::Safe), Default::default())
    }
}

impl Document {
    fn new(cells: Grid<Cell>, [title, author, note]: [String; 3]) -> Self {
        let size = cells.size();
        Self {
            draft: Draft::new(cells),
            uid: LayoutUid::random(),
            seen: None,
            face_down: false,
            unsaved: false,
            revision: Revision { document: rand::random(), edits: 0 },
            note: Note::new(&note),
            fields: [title, author, note, size.width().to_string(), size.height().to_string()],
            before_resize: None,
        }
    }

    /// A layout that is not in the library, such as the board of a past game. Until it is edited there is nothing to
    /// lose, so switching away from it does not ask.
    pub fn unsaved(Design { layout, title, author, note }: Design) -> Self {
        Self::new(layout.cells().clone(), [title, author, note])
    }

    /// A new layout whose cells exist nowhere else.
    pub fn drawn(cells: Grid<Cell>) -> Self {
        Self { unsaved: true, ..Self::new(cells, Default::default()) }
    }

    /// Whether it is a layout of the library, or someone else's, rather than a sketch.
    pub fn is_established(&self) -> bool {
        self.seen.is_some() || self.face_down
    }

    pub fn saved(saved: SavedLayout) -> Self {
        Self {
            uid: saved.uid,
            seen: Some(LayoutStamp::of(&saved.design)),
            face_down: saved.face_down,
            ..Self::unsaved(saved.design)
        }
    }

    pub fn field(&self, field: Field) -> &str {
        &self.fields[field as usize]
    }

    pub fn set_field(&mut self, field: Field, text: String) {
        self.fields[field as usize] = text;
    }

    /// Names its author, if it is a sketch that has neither a title nor an author yet.
    pub fn sign(&mut self, author: &str) {
        if !self.is_established() && self.field(Field::Title).is_empty() && self.field(Field::Author).is_empty() {
            self.set_field(Field::Author, author.to_owned());
        }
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

    /// Takes on what the library now says of it, as far as that loses no change. Tells whether it was replaced.
    pub fn follow(&mut self, library: &Library) -> bool {
        // A draft from 0.1.0 has no uid, and is known by being exactly a saved layout.
        let twin = || {
            self.design().ok().filter(|_| self.seen.is_none() && !self.unsaved).and_then(|design| library.find(&design))
        };
        let Some(saved) = library.get(self.uid).or_else(twin) else { return false };
        self.face_down &= saved.face_down;
        self.adopt(saved)
    }

    /// Becomes the saved layout, unless it has changes of its own or is that already.
    pub fn adopt(&mut self, saved: &SavedLayout) -> bool {
        let is_behind = !self.unsaved && (self.uid != saved.uid || self.seen != Some(LayoutStamp::of(&saved.design)));
        if is_behind {
            *self = Self::saved(saved.clone());
        }
        is_behind
    }

    /// Makes it a layout that is not in the library.
    pub fn detach(&mut self) {
        (self.uid, self.seen) = (LayoutUid::random(), None);
        self.revision.document = rand::random();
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

    pub fn kept(&self) -> KeptDraft {
        let (cells, [title, author, note, ..]) = (self.draft.cells(), self.fields.clone());
        let places = |wanted| cells.find_all(move |&cell| cell == wanted).map(|pos| cells.size().index(pos)).collect();
        KeptDraft {
            uid: Some(self.uid),
            seen: self.seen.clone(),
            face_down: self.face_down,
            unsaved: self.unsaved,
            title,
            author,
            note,
            size: cells.size(),
            mines: places(Cell::Mine),
            starts: places(Cell::Start),
        }
    }

    /// The document as it was when a window last closed or crashed.
    pub fn restored(kept: KeptDraft) -> Option<Self> {
        let document = Self::new(kept.cells()?, [kept.title, kept.author, kept.note]);
        let KeptDraft { uid, seen, face_down, unsaved, .. } = kept;
        Some(Self { uid: uid.unwrap_or(document.uid), seen, face_down, unsaved, ..document })
    }
}
