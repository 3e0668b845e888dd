//! Keeping the window within its monitor, whose size is known only once the window is open.

use iced::{Point, Size, Task, window};

use super::{App, Message};
use crate::ui::context::desktop;
use crate::ui::context::job::Job;
use crate::ui::theme::SMALLEST_WINDOW;
use crate::ui::widget::WindowEvent;

/// Left free for the window's frame and title and for a task bar, of which iced cannot tell the sizes.
const RESERVED: Size = Size::new(16.0, 96.0);

/// The monitor that the window is on.
#[derive(Debug)]
pub struct Monitor {
    /// In the system's logical pixels.
    size: Option<Size>,
    /// The system's physical pixels per logical one.
    scale: f32,
    /// iced measures in our own pixels, so an answer must not outlast the shrinkage that it was asked under.
    measuring: Job,
}

impl Default for Monitor {
    fn default() -> Self {
        Self { size: None, scale: 1.0, measuring: Job::default() }
    }
}

impl Monitor {
    /// The factor, at most 1, by which everything is drawn smaller so that the smallest window fits.
    fn shrinkage(&self) -> f32 {
        let fit = |room: Size| (room.width / SMALLEST_WINDOW.width).min(room.height / SMALLEST_WINDOW.height);
        self.size.map(room).map_or(1.0, fit).clamp(0.25, 1.0)
    }
}

fn room(monitor: Size) -> Size {
    Size::new(monitor.width - RESERVED.width, monitor.height - RESERVED.height)
}

/// Where to open a window so that it is centred once it has been fitted.
pub fn opening_position(window: Size, monitor: Size) -> Point {
    let (room, edge) = (room(monitor), RESERVED.width / 2.0);
    let centred = |room: f32, window: f32| edge + (room - window).max(0.0) / 2.0;
    Point::new(centred(room.width, window.width), centred(room.height, window.height))
}

impl App {
    /// What iced is to multiply the system's scale by.
    pub fn shrinkage(&self) -> f32 {
        self.monitor.shrinkage()
    }

    pub(super) fn on_rescaled(&mut self, scale: f32) -> Task<Message> {
        self.monitor.scale = scale;
        self.context.scale = scale * self.shrinkage();
        self.measure_monitor()
    }

    /// On Wayland a window has no monitor until it has been shown, so this is tried again as it gains the focus.
    pub(super) fn measure_monitor_if_unknown(&mut self) -> Task<Message> {
        if self.monitor.size.is_none() { self.measure_monitor() } else { Task::none() }
    }

    fn measure_monitor(&mut self) -> Task<Message> {
        let shrinkage = self.shrinkage();
        let measured =
            window::oldest().and_then(window::monitor_size).and_then(move |size| Task::done(size * shrinkage));
        self.monitor.measuring.wait_for(measured).map(Message::MonitorMeasured)
    }

    pub(super) fn fit_to_monitor(&mut self, size: Size) -> Task<Message> {
        self.monitor.size = Some(size);
        self.context.scale = self.monitor.scale * self.shrinkage();
        let room = (room(size) * self.shrinkage().recip()).max(SMALLEST_WINDOW);
        window::oldest().and_then(move |id| {
            window::size(id).then(move |size| {
                let fitted = match size.min(room) {
                    fitted if fitted == size => Task::none(),
                    // There iced goes on drawing at the old size unless the compositor makes the change.
                    _ if desktop::is_wayland() => window::maximize(id, true),
                    fitted => window::resize(id, fitted),
                };
                // A new shrinkage changes the size in our pixels without any event.
                let told = Task::done(Message::Window(WindowEvent::Resized(size)));
                told.chain(window::set_min_size(id, Some(SMALLEST_WINDOW))).chain(fitted)
            })
        })
    }
}
