//! Our JSON layout, the one format that keeps a whole [`Design`].

use serde::{Deserialize, Serialize};

use super::{Design, LayoutError, Rows};
use crate::formats::json;

const FORMAT: &str = "minebook-layout";

#[derive(Serialize, Deserialize)]
struct File {
    #[serde(default)]
    title: String,
    #[serde(default)]
    author: String,
    #[serde(default)]
    note: String,
    layout: Rows,
}

pub(super) fn read(text: &str) -> Option<Result<Design, LayoutError>> {
    json::is_object(text).then(|| {
        let File { title, author, note, layout: Rows(layout) } = json::read(FORMAT, text)?;
        Ok(Design { layout, title, author, note })
    })
}

pub(super) fn write(design: &Design) -> String {
    let Design { layout, title, author, note } = design.clone();
    let file = json::labelled(FORMAT, File { title, author, note, layout: Rows(layout) });
    serde_json::to_string_pretty(&file).expect("strings always serialise")
}
