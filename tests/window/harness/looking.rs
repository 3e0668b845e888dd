//! What is on screen, and what has been saved.

use std::path::PathBuf;

use iced::Rectangle;
use iced::widget::Id;
use iced_test::selector::Candidate;
use image::RgbaImage;
use minebook::data::{DataFolder, Filter, Row, SavedLayout, Sort};
use minebook::ui::Theme;
use tempfile::TempDir;

use super::{Named, Window};

impl Window {
    /// The texts that reach past the window's left or right edge, or were squeezed out of their row.
    pub fn texts_out_of_sight(&self) -> Vec<String> {
        let (mut lost, width) = (Vec::new(), self.size.width);
        let visit = |candidate: Candidate<'_>| {
            if let Candidate::Text { content, bounds, .. } = candidate
                && !content.is_empty()
                && (bounds.x < 0.0 || bounds.x + bounds.width > width + 0.5 || bounds.width < 1.0)
            {
                lost.push(content.to_owned());
            }
            None::<()>
        };
        self.screen().find(visit).ok();
        lost
    }

    /// Every text on screen, with its place.
    pub fn texts(&self) -> Vec<(String, Rectangle)> {
        let mut texts = Vec::new();
        let visit = |candidate: Candidate<'_>| {
            if let Candidate::Text { content, bounds, .. } = candidate {
                texts.push((content.to_owned(), bounds));
            }
            None::<()>
        };
        self.screen().find(visit).ok();
        texts
    }

    #[track_caller]
    pub fn sees_no(&mut self, words: &str) -> &mut Self {
        self.until(&format!("the end of {words}"), |window| (!window.shows(words)).then_some(()));
        self
    }

    /// Whether some text on screen contains these words.
    pub fn shows(&self, words: &str) -> bool {
        let holds = |candidate: Candidate<'_>| {
            matches!(candidate, Candidate::Text { content, .. } if content.contains(words)).then_some(())
        };
        self.screen().find(holds).is_ok()
    }

    /// Whether exactly this many texts read like this.
    pub fn shows_times(&self, text: &str, times: usize) -> bool {
        let mut count = 0;
        let visit = |candidate: Candidate<'_>| {
            count += usize::from(matches!(candidate, Candidate::Text { content, .. } if content == text));
            None::<()>
        };
        self.screen().find(visit).ok();
        count == times
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        self.until(words, |window| window.shows(words).then_some(()));
        self
    }

    pub fn board_bounds(&self) -> Rectangle {
        self.screen().find(Id::new("board")).unwrap().bounds()
    }

    /// The pixels of the board on screen, at a scale of 200%.
    pub fn board_pixels(&self) -> RgbaImage {
        let (folder, mut screen) = (TempDir::new().unwrap(), self.screen());
        // The only way to the pixels of a snapshot is to have it written as a missing reference.
        let snapshot = screen.snapshot(&Theme { scale: 2.0, ..self.app.theme() }).unwrap();
        snapshot.matches_image(folder.path().join("screen")).unwrap();
        let whole = image::open(folder.path().read_dir().unwrap().next().unwrap().unwrap().path()).unwrap();
        let Rectangle { x, y, width, height } = screen.find(Id::new("board")).unwrap().bounds() * 2.0;
        whole.crop_imm(x as u32, y as u32, width as u32, height as u32).into_rgba8()
    }

    /// Does what saves a file, and gives that file.
    pub fn saved_by(&mut self, save: impl FnOnce(&mut Self) -> &mut Self) -> PathBuf {
        let files = |window: &Self| -> Vec<PathBuf> {
            let entries = window.home.path().join("pictures").read_dir().into_iter().flatten().map(Result::unwrap);
            entries
                .filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'))
                .map(|entry| entry.path())
                .collect()
        };
        let before = files(self);
        save(self).until("a new file", |window| files(window).into_iter().find(|file| !before.contains(file)))
    }

    pub fn snapshot(&mut self) -> RgbaImage {
        image::open(self.saved_by(|window| window.press(Named::F12))).unwrap().into_rgba8()
    }

    /// A path outside the data folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn data_file(&self, name: &str) -> PathBuf {
        self.home.path().join("data").join(name)
    }

    pub fn data(&self) -> DataFolder {
        DataFolder::open(&self.data_file("")).unwrap()
    }

    pub fn layouts(&mut self, test: impl Fn(&[SavedLayout]) -> bool) -> Vec<SavedLayout> {
        let data = self.data();
        self.until("the layouts", |_| Some(data.layouts().unwrap()).filter(|layouts| test(layouts)))
    }

    /// Waits for the stored games, newest first, to pass a test.
    #[track_caller]
    pub fn games(&mut self, test: impl Fn(&[Row]) -> bool) -> Vec<Row> {
        let data = self.data();
        let rows = || data.rows(&data.game_ids(&Filter::default(), Sort::default(), None).unwrap()).unwrap();
        self.until("the games", |_| Some(rows()).filter(|rows| test(rows)))
    }
}
