//! Which part of the board is where on the screen. It counts in physical pixels, so that tiles stay sharp.

use iced::{Rectangle, Vector};

use super::OUT_OF_SIGHT;
use crate::board::{Pos, Size};
use crate::game::Point;
use crate::render::Area;

/// In logical pixels. Fitting stops here, and a larger board pans.
const SMALLEST_CELL: f32 = 8.0;
const LARGEST_CELL: f32 = 160.0;
const ZOOM_STEP: f32 = 1.25;

/// A place on the board, in cells, that is held at a place in the widget, as a share of its size.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Anchor {
    cells: [f32; 2],
    share: [f32; 2],
}

/// One direction of the camera.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
struct Axis {
    cells: i32,
    /// The widget's edge and length.
    start: i32,
    room: i32,
    /// The board's edge.
    origin: i32,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Camera {
    axes: [Axis; 2],
    cell: i32,
    scale: f32,
    size: Size,
}

/// The side of a cell in physical pixels.
pub fn cell_side(size: Size, room: iced::Size, scale: f32, zoom: i8) -> i32 {
    let most = |room: f32, cells: u8| (room * scale / f32::from(cells)).floor();
    let fit = most(room.width, size.width()).min(most(room.height, size.height()));
    // A small board does not fill a large window with huge cells.
    let fit = fit.min((room.height.max(room.width / 2.0) / 11.0).max(48.0) * scale).max(SMALLEST_CELL * scale);
    (fit * ZOOM_STEP.powi(zoom.into())).clamp(SMALLEST_CELL * scale, LARGEST_CELL * scale).ceil() as i32
}

/// How much of `room` the board takes.
pub fn fitted_size(size: Size, room: iced::Size, scale: f32, zoom: i8) -> iced::Size {
    let cell = cell_side(size, room, scale, zoom) as f32 / scale;
    iced::Size::new(cell * f32::from(size.width()), cell * f32::from(size.height())).min(room)
}

impl Camera {
    pub fn new(size: Size, bounds: Rectangle, scale: f32, cell: i32, anchor: Option<Anchor>) -> Self {
        let axis = |index: usize, cells: u8, start: f32, room: f32| {
            let (cells, start, room) =
                (i32::from(cells), (start * scale).round() as i32, (room * scale).round() as i32);
            let spare = room - cells * cell;
            let held = anchor.map(|anchor| anchor.share[index] * room as f32 - anchor.cells[index] * cell as f32);
            let offset = held.filter(|_| spare < 0).map_or(spare / 2, |offset| (offset.round() as i32).clamp(spare, 0));
            Axis { cells, start, room, origin: start + offset }
        };
        let axes = [axis(0, size.width(), bounds.x, bounds.width), axis(1, size.height(), bounds.y, bounds.height)];
        Self { axes, cell, scale, size }
    }

    pub fn cell(&self) -> u32 {
        self.cell as u32
    }

    /// The physical pixel of a cell's corner.
    pub fn corner(&self, column: u32, row: u32) -> (i32, i32) {
        (self.axes[0].origin + column as i32 * self.cell, self.axes[1].origin + row as i32 * self.cell)
    }

    fn logical(&self, span: impl Fn(Axis) -> (i32, i32)) -> Rectangle {
        let [(x, width), (y, height)] = self.axes.map(span);
        Rectangle { x: x as f32, y: y as f32, width: width as f32, height: height as f32 } * (1.0 / self.scale)
    }

    pub fn bounds(&self) -> Rectangle {
        self.logical(|axis| (axis.start, axis.room))
    }

    pub fn board_bounds(&self) -> Rectangle {
        self.logical(|axis| (axis.origin, axis.cells * self.cell))
    }

    /// The cells of which any part shows.
    pub fn visible(&self) -> Area {
        let [(x, columns), (y, rows)] = self.axes.map(|axis| {
            let first = (axis.start - axis.origin).max(0) / self.cell;
            let end = ((axis.start + axis.room - axis.origin + self.cell - 1) / self.cell).min(axis.cells);
            (first as u32, (end - first).max(0) as u32)
        });
        Area { x, y, columns, rows }
    }

    fn physical(&self, position: iced::Point) -> [i32; 2] {
        // The position was a whole pixel before iced 0.14 divided it by the scale.
        [position.x, position.y].map(|logical| (logical * self.scale + 0.01).floor() as i32)
    }

    pub fn covers(&self, position: iced::Point) -> bool {
        self.physical(position)
            .iter()
            .zip(self.axes)
            .all(|(pixel, axis)| (axis.start..axis.start + axis.room).contains(pixel))
    }

    pub fn point(&self, position: iced::Point) -> Point {
        let [x, y] = self.physical(position);
        let point = Point::from_pixels(x - self.axes[0].origin, y - self.axes[1].origin, self.cell());
        if self.cell_at(point).is_some() && !self.covers(position) { OUT_OF_SIGHT } else { point }
    }

    pub fn cell_at(&self, point: Point) -> Option<Pos> {
        point.cell(self.size)
    }

    /// Holds what is under this position there, whatever the zoom.
    pub fn holding(&self, position: iced::Point) -> Anchor {
        self.anchor(self.physical(position), [0, 0])
    }

    /// Moves the board by so many logical pixels.
    pub fn panned(&self, by: Vector) -> Anchor {
        self.anchor(self.centre(), [by.x, by.y].map(|logical| (logical * self.scale).round() as i32))
    }

    /// Moves the board no further than it takes to show a cell and those around it.
    pub fn revealing(&self, pos: Pos) -> Anchor {
        let shift = |axis: Axis, cell: u8| {
            // A hint's cells lie up to three from the one that it is about.
            let margin = ((axis.room / self.cell - 1) / 2).clamp(0, 3);
            let [near, far] = [-margin, margin + 1].map(|step| axis.origin + (i32::from(cell) + step) * self.cell);
            (axis.start - near).max(0) + (axis.start + axis.room - far).min(0)
        };
        self.anchor(self.centre(), [shift(self.axes[0], pos.x), shift(self.axes[1], pos.y)])
    }

    fn centre(&self) -> [i32; 2] {
        self.axes.map(|axis| axis.start + axis.room / 2)
    }

    fn anchor(&self, pixel: [i32; 2], shift: [i32; 2]) -> Anchor {
        Anchor {
            cells: [0, 1].map(|i| (pixel[i] - self.axes[i].origin - shift[i]) as f32 / self.cell as f32),
            share: [0, 1].map(|i| (pixel[i] - self.axes[i].start) as f32 / self.axes[i].room.max(1) as f32),
        }
    }

    /// Bars along the bottom and right that tell which part shows, where not all does.
    pub fn scrollbars(&self) -> [Option<Rectangle>; 2] {
        const THICKNESS: f32 = 4.0;
        let bounds = self.bounds();
        let [across, down] = self.axes.map(|axis| {
            let length = (axis.cells * self.cell) as f32;
            (length > axis.room as f32).then(|| ((axis.start - axis.origin) as f32 / length, axis.room as f32 / length))
        });
        let (right, bottom) = (bounds.x + bounds.width - THICKNESS, bounds.y + bounds.height - THICKNESS);
        [
            across.map(|(from, share)| Rectangle {
                x: bounds.x + from * bounds.width,
                y: bottom,
                width: share * bounds.width,
                height: THICKNESS,
            }),
            down.map(|(from, share)| Rectangle {
                x: right,
                y: bounds.y + from * bounds.height,
                width: THICKNESS,
                height: share * bounds.height,
            }),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Rectangle = Rectangle { x: 16.3, y: 161.0, width: 1247.0, height: 543.5 };

    #[test]
    fn every_corner_pixel_lands_in_its_corner_cell_at_every_scale() {
        let size = Size::of(30, 16);
        for scale in [1.0, 1.25, 1.5, 2.0] {
            let camera = Camera::new(size, BOUNDS, scale, cell_side(size, BOUNDS.size(), scale, 0), None);
            let cell =
                |x: i32, y: i32| camera.cell_at(camera.point(iced::Point::new(x as f32 / scale, y as f32 / scale)));
            let ((left, top), (right, bottom)) = (camera.corner(0, 0), camera.corner(30, 16));
            let corners = [cell(left, top), cell(right - 1, top), cell(left, bottom - 1), cell(right - 1, bottom - 1)];
            assert_eq!(corners, [(0, 0), (29, 0), (0, 15), (29, 15)].map(|(x, y)| Some(Pos::new(x, y))));
            assert_eq!([cell(left - 1, top), cell(right, top), cell(left, bottom)], [None; 3]);
        }
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer_and_hidden_cells_take_no_clicks() {
        let (size, pointer) = (Size::of(255, 255), iced::Point::new(300.0, 300.0));
        let before = Camera::new(size, BOUNDS, 1.0, 8, None);
        let after = Camera::new(size, BOUNDS, 1.0, 25, Some(before.holding(pointer)));
        assert_eq!(after.cell_at(after.point(pointer)), before.cell_at(before.point(pointer)));
        assert_eq!(after.point(iced::Point::new(300.0, 100.0)), OUT_OF_SIGHT);
        let moved = Camera::new(size, BOUNDS, 1.0, 25, Some(after.revealing(Pos::new(254, 0))));
        assert!(moved.visible().positions().any(|pos| pos == Pos::new(254, 0)));
    }
}
