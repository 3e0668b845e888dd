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
            include_bytes!(concat!("../resources/i18n/", $tag, "/library.ftl")),
            include_bytes!(concat!("../resources/i18n/", $tag, "/window.ftl")),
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
