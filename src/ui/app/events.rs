//! Keys, alarms and the window's own events, and the screen that each is for.

use std::time::Instant;

use iced::Task;
use iced::advanced::widget::operate;
use iced::advanced::widget::operation::focusable;
use iced::keyboard::Key;
use iced::widget::operation;

use super::{App, Detour, Message};
use crate::formats::position::Square;
use crate::tr;
use crate::ui::context::request::{Destination, PathPurpose, Request, Tab};
use crate::ui::context::shortcut::{Scope, Shortcut};
use crate::ui::dialog;
use crate::ui::screen::{analysis, editor, history, play, practice, puzzles, replay};
use crate::ui::widget::WindowEvent;

impl App {
    pub(super) fn on_window(&mut self, event: WindowEvent) -> Task<Message> {
        match event {
            WindowEvent::Key { meanings, modifiers, repeat } => {
                let shortcut = meanings.iter().find_map(|key| Shortcut::find(self.scope(), key, modifiers));
                let shortcut = shortcut.filter(|shortcut| !repeat || shortcut.repeats());
                self.context.modifiers = modifiers;
                if let Some(Shortcut::TypeNumber) = shortcut {
                    let number = meanings
                        .iter()
                        .find_map(|key| if let Key::Character(sign) = key { sign.parse().ok() } else { None });
                    let typed = number.map(|number| Message::Analysis(analysis::Message::Type(Square::Open(number))));
                    return typed.map_or_else(Task::none, |typed| self.route(typed));
                }
                return shortcut.map_or_else(Task::none, |shortcut| self.on_shortcut(shortcut));
            }
            // Its fields take only numbers, and one of them often has the focus when the next screenshot comes.
            WindowEvent::PastedInField if self.scope() == Scope::Analysis => {
                let unless_number =
                    |text: String| text.trim().parse::<u32>().is_err().then_some(Request::UseText(text));
                let pasted = iced::clipboard::read().map(move |text| unless_number(text.unwrap_or_default()));
                return pasted.and_then(|request| Task::done(Message::Ask(request)));
            }
            WindowEvent::PastedInField => {}
            WindowEvent::Modifiers(modifiers) => self.context.modifiers = modifiers,
            WindowEvent::Resized(size) => self.context.window = size,
            WindowEvent::Rescaled(scale) => return self.on_rescaled(scale),
            WindowEvent::Focused => return self.measure_monitor_if_unknown(),
            WindowEvent::Unfocused => self.play.pause(&mut self.context),
            WindowEvent::CloseRequested => return self.grant(Request::Quit),
            WindowEvent::Dropped(file) => return self.grant(Request::Open(file)),
            WindowEvent::Alarm(now) => {
                self.context.notice.take_if(|notice| notice.until <= now);
                let ticks = [Message::Play(play::Message::Tick), Message::Replay(replay::Message::Tick(now))];
                return Task::batch(ticks.map(|tick| self.route(tick)));
            }
        }
        Task::none()
    }

    /// When something on screen next changes by itself.
    pub(super) fn alarm(&self) -> Option<Instant> {
        let playback = if let Some(Detour::Replay(viewer)) = &self.detour { viewer.alarm() } else { None };
        [self.play.alarm(), playback, self.closing_alarm(), self.context.notice.as_ref().map(|notice| notice.until)]
            .into_iter()
            .flatten()
            .min()
    }

    pub(super) fn scope(&self) -> Scope {
        if self.dialog.is_some() { Scope::Dialog } else { self.scope_of_screen() }
    }

    pub(super) fn scope_of_screen(&self) -> Scope {
        match (&self.detour, self.tab) {
            _ if self.is_analysing => Scope::Analysis,
            (Some(Detour::Replay(_)), _) => Scope::Replay,
            (Some(Detour::Practice(_)), _) => Scope::Practice,
            (None, Tab::Play) => Scope::Play,
            (None, Tab::Puzzles) => Scope::Puzzles,
            (None, Tab::Editor) => Scope::Editor,
            (None, Tab::History) => Scope::History,
            (None, Tab::Statistics) => Scope::Everywhere,
        }
    }

    fn on_shortcut(&mut self, shortcut: Shortcut) -> Task<Message> {
        let scope = self.scope();
        let request = match shortcut {
            Shortcut::NextField => return next_field(self.context.modifiers.shift()),
            Shortcut::Escape if self.dialog.take().is_some() => return Task::none(),
            Shortcut::Quit => Request::Quit,
            _ if self.dialog.is_some() => return self.route(Message::Dialog(dialog::Message::Key(shortcut))),
            Shortcut::Escape if self.shown_analysis().is_some_and(|analysis| !analysis.has_target()) => Request::Back,
            Shortcut::Escape if self.is_analysing => {
                return self.route(Message::Analysis(analysis::Message::Key(shortcut)));
            }
            Shortcut::Escape if matches!(&self.detour, Some(Detour::Replay(viewer)) if viewer.is_writing()) => {
                return self.route(Message::Replay(replay::Message::Commented));
            }
            Shortcut::Escape if self.detour.is_some() => Request::Back,
            Shortcut::ShowPlay => Request::Show(Tab::Play),
            Shortcut::ShowPuzzles => Request::Show(Tab::Puzzles),
            Shortcut::ShowEditor => Request::Show(Tab::Editor),
            Shortcut::ShowHistory => Request::Show(Tab::History),
            Shortcut::ShowStatistics => Request::Show(Tab::Statistics),
            Shortcut::Practise => Request::Practise,
            Shortcut::Help => Request::Help,
            Shortcut::Settings => Request::Settings,
            Shortcut::Players => Request::Players,
            Shortcut::Open => Request::ChoosePath(PathPurpose::Open),
            Shortcut::Import => Request::ChoosePath(PathPurpose::Import),
            Shortcut::Backup => Request::ChoosePath(PathPurpose::Backup),
            Shortcut::Bin => Request::Bin,
            Shortcut::Snapshot => Request::Snapshot(Destination::Folder),
            Shortcut::SnapshotAs => Request::Snapshot(Destination::Ask),
            Shortcut::CopyPicture => Request::Snapshot(Destination::Clipboard),
            Shortcut::ZoomIn => Request::Zoom(1),
            Shortcut::ZoomOut => Request::Zoom(-1),
            Shortcut::Fit => Request::Fit,
            Shortcut::Counters => {
                self.context.settings.counters ^= true;
                return Task::none();
            }
            Shortcut::Mute => {
                self.context.settings.muted ^= true;
                self.context.notify(if self.context.settings.muted { tr!("sound-off") } else { tr!("sound-on") });
                return Task::none();
            }
            Shortcut::Paste if scope != Scope::Editor => Request::Paste,
            _ => {
                return match scope {
                    Scope::Play => self.route(Message::Play(play::Message::Key(shortcut))),
                    Scope::Puzzles => self.route(Message::Puzzles(puzzles::Message::Key(shortcut))),
                    Scope::Editor => self.route(Message::Editor(editor::Message::Key(shortcut))),
                    Scope::History => self.route(Message::History(history::Message::Key(shortcut))),
                    Scope::Replay => self.route(Message::Replay(replay::Message::Key(shortcut))),
                    Scope::Practice => self.route(Message::Practice(practice::Message::Key(shortcut))),
                    Scope::Analysis => self.route(Message::Analysis(analysis::Message::Key(shortcut))),
                    Scope::Everywhere | Scope::Dialog => Task::none(),
                };
            }
        };
        self.grant(request)
    }
}

/// Moves the focus, and selects the field's text so that typing replaces it.
fn next_field(backwards: bool) -> Task<Message> {
    let moved = if backwards { operation::focus_previous() } else { operation::focus_next() };
    moved.chain(operate(focusable::find_focused()).then(operation::select_all))
}
