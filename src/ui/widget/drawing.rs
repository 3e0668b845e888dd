use iced::widget::canvas::Frame;
use iced::{Color, Point, Renderer, Size};

/// A frame of which all is repainted. iced_tiny_skia 0.14 misjudges where text and soft edges lie, and would leave
/// traces of them.
pub fn fresh_frame(renderer: &Renderer, size: Size) -> Frame {
    let mut frame = Frame::new(renderer, size);
    frame.fill_rectangle(Point::ORIGIN, size, Color::TRANSPARENT);
    frame
}
