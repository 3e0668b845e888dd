//! The menu bar of macOS. The one that winit makes has a Quit that ends the process without asking the window.

use std::cell::OnceCell;

use iced::futures::channel::mpsc;
use iced::{Task, window};
use muda::{Menu, MenuEvent, MenuItem, PredefinedMenuItem, Submenu};

use super::Message;
use crate::tr;
use crate::ui::widget::WindowEvent;

thread_local! {
    /// The system points into the menu for as long as it shows it.
    static MENU: OnceCell<Menu> = const { OnceCell::new() };
}

/// Replaces the menu bar with one whose Quit closes the window as its own button does.
pub fn install() -> Task<Message> {
    let (sender, quits) = mpsc::unbounded();
    // The predefined items act by themselves, so Quit is the only one to arrive here.
    MenuEvent::set_event_handler(Some(std::sync::Arc::new(move |_| drop(sender.unbounded_send(())))));
    // This runs on the main thread, as AppKit demands, and after winit has made its menu.
    let shown = window::oldest().and_then(|id| {
        window::run(id, |_| match build() {
            Ok(menu) => MENU.with(|kept| kept.get_or_init(|| menu).init_for_nsapp()),
            Err(error) => log::warn!("making the menu bar: {error}"),
        })
    });
    shown.discard().chain(Task::run(quits, |()| Message::Window(WindowEvent::CloseRequested)))
}

fn build() -> muda::Result<Menu> {
    let quit = MenuItem::new(tr!("quit"), true, "Cmd+Q".parse().ok());
    let (hide, hide_others) = (PredefinedMenuItem::hide(None), PredefinedMenuItem::hide_others(None));
    let (show_all, line) = (PredefinedMenuItem::show_all(None), PredefinedMenuItem::separator());
    Menu::with_items(&[&Submenu::with_items("Minebook", true, &[&hide, &hide_others, &show_all, &line, &quit])?])
}
