//! Translated text, from the Fluent files in `resources/i18n`.

use std::borrow::Cow;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};

pub use fluent_bundle::FluentArgs as Args;
use i18n_embed::fluent::FluentLanguageLoader;
use i18n_embed::unic_langid::LanguageIdentifier;
use i18n_embed::{DesktopLanguageRequester, I18nAssets, LanguageLoader};
use serde::{Deserialize, Serialize};

/// The message with this key in the current language. `tests/translations.rs` checks every use against the files.
///
/// ```
/// assert_eq!(minebook::tr!("board-size-range", max = 255), "A board has 1 to 255 columns and rows.");
/// ```
#[macro_export]
macro_rules! tr {
    ($key:literal) => {
        $crate::locale::text($key, None)
    };
    ($key:literal, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = $crate::locale::Args::new();
        $(args.set(stringify!($name), $value);)+
        $crate::locale::text($key, Some(&args))
    }};
}

macro_rules! files {
    ($tag:literal) => {
        Files(&[
            include_bytes!(concat!("../resources/i18n/", $tag, "/game.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/solver.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/formats.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/data.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/review.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/window.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/packs.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/editor.ftl")),
        ])
    };
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    English,
    Chinese,
}

impl Language {
    /// The first of the user's preferred languages that we have.
    pub fn of_system() -> Self {
        let known = |wanted: &LanguageIdentifier| match wanted.language.as_str() {
            "en" => Some(Self::English),
            "zh" => Some(Self::Chinese),
            _ => None,
        };
        DesktopLanguageRequester::requested_languages().iter().find_map(known).unwrap_or(Self::English)
    }

    pub fn current() -> Self {
        [Self::English, Self::Chinese][CURRENT.load(Ordering::Relaxed)]
    }

    /// Makes this the language of all later text. Until then it is English, which the command line keeps.
    pub fn select(self) {
        CURRENT.store(self as usize, Ordering::Relaxed);
    }
}

static CURRENT: AtomicUsize = AtomicUsize::new(Language::English as usize);

static LOADERS: [LazyLock<FluentLanguageLoader>; 2] =
    [LazyLock::new(|| load("en", &files!("en"))), LazyLock::new(|| load("zh-CN", &files!("zh-CN")))];

#[doc(hidden)]
pub fn text(key: &str, args: Option<&Args<'_>>) -> String {
    LOADERS[CURRENT.load(Ordering::Relaxed)].get_args_fluent(key, args)
}

fn load(tag: &str, files: &Files) -> FluentLanguageLoader {
    let loader = FluentLanguageLoader::new("minebook", tag.parse().expect("a valid language tag"));
    loader.load_fallback_language(files).expect("the embedded files are UTF-8");
    // Isolation marks would end up in terminals and file names, and neither language runs right to left.
    loader.set_use_isolating(false);
    loader.with_bundles_mut(|bundle| bundle.add_builtins().expect("no function is named twice"));
    loader
}

/// The files of one language.
struct Files(&'static [&'static [u8]]);

impl I18nAssets for Files {
    fn get_files(&self, _path: &str) -> Vec<Cow<'_, [u8]>> {
        self.0.iter().copied().map(Cow::Borrowed).collect()
    }

    fn filenames_iter(&self) -> Box<dyn Iterator<Item = String> + '_> {
        Box::new(std::iter::empty())
    }
}

/// Milliseconds as seconds with two decimals. Cut, not rounded, so that a time never reads later than it was.
pub fn seconds(ms: u32) -> String {
    format!("{}.{:02}", ms / 1000, ms % 1000 / 10)
}

/// Seconds to one decimal, which is as closely as a pause is worth knowing.
pub fn tenths(ms: i64) -> String {
    format!("{:.1}", ms as f64 / 1000.0)
}

/// Users' text as one harmless line of at most `columns` terminal columns.
///
/// ```
/// assert_eq!(minebook::locale::shorten("\x1b[2J王小明 and friends", 12), " [2J王小明 …");
/// ```
pub fn shorten(text: &str, columns: usize) -> String {
    // The second pair of ranges would reorder the rest of the line.
    let unsafe_char = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let (mut line, mut used, mut cut_at) = (String::new(), 0, 0);
    for c in text.chars().map(|c| if unsafe_char(c) { ' ' } else { c }) {
        // Marks without width count too, or a name made of them would never end.
        used += unicode_width::UnicodeWidthChar::width(c).unwrap_or(1).max(1);
        if used > columns {
            return format!("{}…", &line[..cut_at]);
        }
        line.push(c);
        if used < columns {
            cut_at = line.len();
        }
    }
    line
}

/// Why some text is not a day.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", tr!("date-syntax"))]
pub struct NotADay;

/// A day with its year first. With the year last, 01/02/2026 could be in January or in February.
pub fn parse_day(text: &str) -> Result<chrono::NaiveDate, NotADay> {
    let dashed = text.trim().trim_end_matches('日').replace(['/', '.', '年', '月'], "-");
    dashed.parse().ok().filter(|_| dashed.find('-') == Some(4)).ok_or(NotADay)
}
