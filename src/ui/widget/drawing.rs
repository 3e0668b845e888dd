use iced::widget::canvas::Frame;
use iced::{Color, Event, Point, Rectangle, Renderer, Size, mouse, touch};

/// A frame of which all is repainted. iced_tiny_skia 0.14 misjudges where text and soft edges lie, and would leave
/// traces of them.
pub fn fresh_frame(renderer: &Renderer, size: Size) -> Frame {
    let mut frame = Frame::new(renderer, size);
    frame.fill_rectangle(Point::ORIGIN, size, Color::TRANSPARENT);
    frame
}

/// Where a drawing is being pressed or dragged along, if this event does either.
pub fn scrub(dragging: &mut bool, event: &Event, bounds: Rectangle, cursor: mouse::Cursor) -> Option<Point> {
    match event {
        Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left))
        | Event::Touch(touch::Event::FingerPressed { .. }) => {
            *dragging = cursor.is_over(bounds);
            cursor.position_over(bounds)
        }
        Event::Mouse(mouse::Event::CursorMoved { position })
        | Event::Touch(touch::Event::FingerMoved { position, .. })
            if *dragging =>
        {
            Some(*position)
        }
        Event::Mouse(mouse::Event::ButtonReleased(_)) | Event::Touch(_) => {
            *dragging = false;
            None
        }
        _ => None,
    }
}
