//! Small SVG documents, built on the skin's symbols, to pixels.

use std::sync::{Arc, LazyLock};

use image::RgbaImage;
use resvg::tiny_skia;
use resvg::usvg::{self, FontdbResolver, Transform, fontdb};

use super::{Palette, Skin};
use crate::game::Outcome;

pub static FONT: &[u8] = damascene_fonts_inter::INTER_VARIABLE;
pub const FONT_FAMILY: &str = "Inter Variable";

/// Parts of the names of system fonts that go well with ours, the best first.
const LIKE_OURS: [&str; 4] = ["SansCJKsc", "YaHei", "PingFangSC", "Sans"];
const SYMBOLS: &str = include_str!("../../resources/skins/symbols.svg");

/// Which fonts text may use. Digits need only ours, which spares a search of the system's.
#[derive(Debug, Clone, Copy)]
pub(super) enum Fonts {
    Own,
    WithSystem,
}

impl Fonts {
    fn resolver(self) -> &'static FontdbResolver {
        static RESOLVERS: LazyLock<[FontdbResolver; 2]> =
            LazyLock::new(|| [Fonts::Own, Fonts::WithSystem].map(|fonts| FontdbResolver::new(move || fonts.load())));
        &RESOLVERS[self as usize]
    }

    fn load(self) -> fontdb::Database {
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(FONT)));
        if let Self::WithSystem = self {
            let mut system = fontdb::Database::new();
            system.load_system_fonts();
            // A character that our font lacks is taken from the first face that has it.
            let mut faces: Vec<_> = system.faces().cloned().collect();
            faces.sort_by_key(|face| {
                let likeness = LIKE_OURS.iter().take_while(|&name| !face.post_script_name.contains(name)).count();
                (likeness, face.weight != fontdb::Weight::NORMAL)
            });
            for face in faces {
                database.push_face_info(face);
            }
        }
        database
    }
}

/// A drawing that stands by itself, outside the board.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Symbol {
    Calm,
    Tense,
    Asleep,
    Won,
    Lost,
    Counter,
    Logo,
}

impl Symbol {
    /// The face for a game that has come to this.
    pub fn face(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Won => Self::Won,
            Outcome::Lost => Self::Lost,
            Outcome::Abandoned | Outcome::Unfinished => Self::Calm,
        }
    }

    /// The symbol on a transparent square.
    pub fn paint(self, skin: Skin, side: u32) -> RgbaImage {
        rasterise(&self.at(0, 0, side), side, side, skin.palette(), Fonts::Own)
    }

    pub(super) fn at(self, x: u32, y: u32, side: u32) -> String {
        let drawing = match self {
            Self::Calm => r##"<use href="#calm"/>"##,
            Self::Tense => r##"<use href="#tense"/>"##,
            Self::Asleep => r##"<use href="#asleep"/>"##,
            Self::Won => r##"<use href="#won"/>"##,
            Self::Lost => r##"<use href="#lost"/>"##,
            Self::Counter => r##"<use href="#counter"/>"##,
            Self::Logo => include_str!("../../resources/minebook.svg"),
        };
        format!(r#"<g transform="translate({x} {y}) scale({})">{drawing}</g>"#, side as f32 / 32.0)
    }
}

/// Draws SVG elements whose units are pixels.
pub(super) fn rasterise(body: &str, width: u32, height: u32, palette: &Palette, fonts: Fonts) -> RgbaImage {
    let Palette { counter, flag, pole, mine, text, good, bad, open, .. } = palette;
    let (_, symbols) = SYMBOLS.split_once('>').expect("the symbols have a root element");
    let document = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" font-family="{FONT_FAMILY}">
        <style>
            .flag {{ fill: {flag} }} .pole {{ fill: {pole} }} .text {{ fill: {text} }} .good {{ fill: {good} }}
            .mine {{ fill: {mine} }} .spikes {{ stroke: {mine} }} .cross {{ stroke: {bad} }} .halo {{ stroke: {open} }}
            .counter {{ fill: {counter} }}
            .ink {{ fill: none; stroke: #241a08; stroke-width: 1.9; stroke-linecap: round }}
        </style>{body}{symbols}"#
    );
    let resolvers = usvg::Resolvers { font: fonts.resolver(), ..usvg::Resolvers::default() };
    let tree = usvg::Tree::from_str(&document, &usvg::Options::default(), &resolvers)
        .expect("our own markup, with all text escaped");
    let mut pixmap = tiny_skia::Pixmap::new(width, height).expect("a size above zero");
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    RgbaImage::from_raw(width, height, pixmap.take_demultiplied()).expect("four bytes a pixel")
}

/// Text as the content of an element. XML cannot hold control characters or noncharacters at all.
pub(super) fn escape(text: &str) -> String {
    let unfit = |c: char| c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}');
    text.replace(unfit, " ").replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
