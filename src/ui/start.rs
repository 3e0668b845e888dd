//! Opening the window.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use iced::window;

use super::app::opening_position;
use super::context::settings::Settings;
use super::{App, Folders, load_fonts, theme};
use crate::data::{Openable, paths};
use crate::render::{Skin, Symbol};
use crate::tr;

#[derive(Debug, thiserror::Error)]
#[error("{}", tr!("window-unavailable", cause = .0.as_str()))]
pub struct StartError(String);

pub fn run(data: PathBuf, content: Option<Openable>) -> Result<(), StartError> {
    // Finding the system's fonts takes about as long as reaching the display, so the two go side by side.
    let fonts = Cell::new(Some(std::thread::spawn(load_fonts)));
    let settings = Settings::load(&data);
    let icon = Symbol::Logo.paint(Skin::Dark, 64);
    let window = window::Settings {
        size: settings.window_size(),
        position: window::Position::SpecificWith(opening_position),
        min_size: Some(theme::SMALLEST_WINDOW),
        icon: window::icon::from_rgba(icon.into_raw(), 64, 64).ok(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "minebook".into(),
            ..Default::default()
        },
        ..window::Settings::default()
    };
    let folders = Folders { data, pictures: paths::pictures_folder() };
    let booted = Arc::new(AtomicBool::new(false));
    let boot = {
        let booted = booted.clone();
        move || {
            booted.store(true, Ordering::Relaxed);
            let started = App::with_settings(folders.clone(), settings.clone(), content.clone());
            fonts.take().map(std::thread::JoinHandle::join);
            started
        }
    };
    let application = iced::application(boot, App::update, App::view)
        .title("Minebook")
        .theme(App::theme)
        .scale_factor(App::shrinkage)
        .subscription(App::subscription)
        .settings(iced::Settings {
            default_font: theme::REGULAR,
            default_text_size: theme::BODY.into(),
            ..Default::default()
        })
        .window(window);

    // Without a display or one of its libraries, iced panics before it boots us, rather than return an error.
    let report = panic::take_hook();
    let running = booted.clone();
    panic::set_hook(Box::new(move |info| {
        if running.load(Ordering::Relaxed) {
            report(info);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| application.run())) {
        Ok(result) => result.map_err(|error| StartError(error.to_string())),
        Err(payload) if booted.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(payload) => Err(StartError(match payload.downcast_ref::<String>() {
            Some(message) if message.contains("xkbcommon") => tr!("window-no-xkbcommon"),
            _ => tr!("window-no-display"),
        })),
    }
}
