//! The settings dialog. Every change takes effect at once.

use std::num::NonZeroU8;

use iced::widget::{column, row, slider, toggler};
use iced::{Center, Fill};

use super::Message;
use crate::locale::Language;
use crate::render::Skin;
use crate::tr;
use crate::ui::Element;
use crate::ui::context::settings::Settings;
use crate::ui::theme::{CONTROL, GAP, MARGIN};
use crate::ui::widget::controls::{divider, muted, scroll, segmented, text};

pub fn view(settings: &Settings) -> Element<'_, Message> {
    let with = move |change: &dyn Fn(&mut Settings)| {
        let mut changed = settings.clone();
        change(&mut changed);
        Message::Settings(changed.into())
    };
    let switch = |name, on, set: fn(&mut Settings, bool)| {
        line(name, toggler(on).size(20).on_toggle(move |on| with(&|settings| set(settings, on))))
    };
    let skins = [
        (tr!("follow-system"), None),
        (tr!("skin-dark"), Some(Skin::Dark)),
        (tr!("skin-light"), Some(Skin::Light)),
        (tr!("skin-classic"), Some(Skin::Classic)),
        (tr!("skin-contrast"), Some(Skin::Contrast)),
    ];
    let languages = [
        (tr!("follow-system"), None),
        (tr!("language-english"), Some(Language::English)),
        (tr!("language-chinese"), Some(Language::Chinese)),
    ];
    let first_clicks = [(tr!("first-click-opening"), true), (tr!("first-click-safe"), false)];
    let volume = slider(0..=100, settings.volume, move |volume| with(&|settings| settings.volume = volume)).step(5);
    let cell = settings.snapshot_cell;
    let cell_slider = slider(4..=128, cell.get(), move |side| {
        with(&|settings| settings.snapshot_cell = NonZeroU8::new(side).unwrap_or(cell))
    });
    let fixes_size = toggler(settings.cell_size.is_some())
        .size(20)
        .on_toggle(move |on| with(&|settings| settings.cell_size = on.then_some(24)));
    let fixed_size = settings.cell_size_after(0).map(|size| {
        let sizes = slider(Settings::CELL_SIZES, size, move |size| with(&|settings| settings.cell_size = Some(size)));
        row![muted(tr!("pixels", count = size)), sizes.width(168)].spacing(12).align_y(Center)
    });
    let lines = column![
        line(
            tr!("skin"),
            segmented(skins.map(|(name, skin)| (name, settings.skin == skin, with(&|settings| settings.skin = skin))))
        ),
        line(
            tr!("language"),
            segmented(languages.map(|(name, language)| (
                name,
                settings.language == language,
                with(&|settings| settings.language = language)
            ))),
        ),
        switch(tr!("sound"), !settings.muted, |settings, on| settings.muted = !on),
        line(tr!("volume"), volume.on_release(Message::TrySound).width(220)),
        divider(),
        line(
            tr!("first-click"),
            segmented(first_clicks.map(|(name, opens)| (
                name,
                settings.first_click_opens == opens,
                with(&|settings| settings.first_click_opens = opens)
            ))),
        ),
        switch(tr!("click-chords"), settings.click_chords, |settings, on| settings.click_chords = on),
        switch(tr!("question-marks"), settings.question_marks, |settings, on| settings.question_marks = on),
        switch(tr!("counters"), settings.counters, |settings, on| settings.counters = on),
        line(tr!("fixed-cell-size"), row![fixed_size, fixes_size].spacing(12).align_y(Center)),
        divider(),
        switch(tr!("snapshot-frame"), !settings.snapshot_board_only, |settings, on| settings.snapshot_board_only = !on),
        line(
            tr!("snapshot-cell"),
            row![muted(tr!("pixels", count = cell.get())), cell_slider.step(4).width(220)].spacing(12).align_y(Center)
        ),
    ];
    scroll(lines.spacing(GAP).padding(iced::padding::right(MARGIN)))
}

fn line<'a>(name: String, control: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    row![text(name).width(Fill), control.into()].height(CONTROL + 4.0).spacing(GAP).align_y(Center).into()
}
