//! Getting fonts ready for iced.

use std::sync::{Arc, Once};

use iced::advanced::graphics::text::cosmic_text::{Attrs, Buffer, Metrics, Shaping, fontdb};
use iced::advanced::graphics::text::font_system;

use crate::render;

/// Gives iced our text and icon fonts.
pub fn load_fonts() {
    let mut system = font_system().write().expect("no text has been laid out yet");
    let fonts = system.raw().db_mut();
    fonts.load_font_source(fontdb::Source::Binary(Arc::new(lucide_icons::LUCIDE_FONT_BYTES)));
    for id in fonts.load_font_source(fontdb::Source::Binary(Arc::new(render::FONT))) {
        // A variable font is listed under one weight, and cosmic-text 0.15 takes only a face of the very weight.
        if let Some(regular) = fonts.face(id).cloned() {
            fonts.push_face_info(fontdb::FaceInfo { weight: fontdb::Weight::BOLD, ..regular });
        }
    }
}

/// Call this before showing any text. The first that has Chinese in it gets the system's font ready.
///
/// The shaper, harfrust 0.3, takes an unused slot of its cache for an answer about glyphs 0x7f80 to 0x7fff, and gives
/// them no width. In Noto Sans CJK those include 胜 and 胡. Shaping a run of other characters uses every slot.
pub fn prepare_for(text: &str) {
    static PREPARED: Once = Once::new();
    if text.contains(|c| ('\u{4e00}'..='\u{9fff}').contains(&c)) {
        PREPARED.call_once(|| {
            let run: String = ('\u{4e00}'..'\u{5200}').collect();
            let mut system = font_system().write().expect("no layout has panicked");
            for weight in [fontdb::Weight::NORMAL, fontdb::Weight::BOLD] {
                let style = Attrs::new().family(fontdb::Family::Name(render::FONT_FAMILY)).weight(weight);
                let mut buffer = Buffer::new_empty(Metrics::new(1.0, 1.0));
                buffer.set_text(system.raw(), &run, &style, Shaping::Advanced, None);
            }
        });
    }
}
