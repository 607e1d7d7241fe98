//! A window onto a grid of sprites.

use common::Cell;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Color, Style};

use crate::palette;

/// A picture in ASCII, at both zooms.
#[derive(Clone, Copy)]
pub(crate) struct Sprite {
    /// Two rows of four.
    pub(crate) near: [&'static str; 2],
    /// One row of two.
    pub(crate) far: &'static str,
    /// For the upper and the lower row. The far picture takes the lower.
    pub(crate) colours: [Color; 2],
    /// Without one, the ground shows through.
    pub(crate) backdrop: Option<Color>,
}

impl Sprite {
    pub(crate) const fn new(
        near: [&'static str; 2],
        far: &'static str,
        colours: [Color; 2],
    ) -> Self {
        Self { near, far, colours, backdrop: None }
    }

    pub(crate) const fn on(self, backdrop: Color) -> Self {
        Self { backdrop: Some(backdrop), ..self }
    }

    /// Grass in a soft check, so that cells can be counted.
    pub(crate) fn lawn(cell: Cell) -> Self {
        let colour = palette::LAWN[(cell.row + cell.column) % 2];
        Self::new(["    ", " .  "], ". ", [palette::LEAF; 2]).on(colour)
    }

    pub(crate) const TREE: Self =
        Self::new(["(@@)", " || "], "@@", [palette::SPROUT, palette::SOIL]).on(palette::HEDGE);

    pub(crate) fn draw(self, x: u16, y: u16, zoom: Zoom, buffer: &mut Buffer) {
        let rows = match zoom {
            Zoom::Near => &self.near[..],
            Zoom::Far => &[self.far],
        };
        let colours = &self.colours[2 - rows.len()..];
        for ((y, row), &colour) in (y..).zip(rows).zip(colours) {
            buffer.set_string(
                x,
                y,
                row,
                Style { bg: self.backdrop, ..Style::new().fg(colour).bold() },
            );
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Zoom {
    Near,
    Far,
}

impl Zoom {
    pub(crate) fn cell_size(self) -> Size {
        match self {
            Self::Near => Size::new(4, 2),
            Self::Far => Size::new(2, 1),
        }
    }

    /// How many rows and columns of cells fit in `area`.
    fn capacity(self, area: Rect) -> (usize, usize) {
        let Size { width, height } = self.cell_size();
        (usize::from(area.height / height), usize::from(area.width / width))
    }
}

pub(crate) struct Field {
    pub(crate) zoom: Zoom,
    /// Whether every cell is in view.
    pub(crate) is_whole: bool,
    area: Rect,
    top_left: Cell,
    rows: usize,
    columns: usize,
}

impl Field {
    /// Shows a whole grid from near if that fits, and otherwise from far, with `focus` in the middle.
    pub(crate) fn new(room: Rect, height: usize, width: usize, focus: Cell) -> Self {
        let fits = |zoom: Zoom| height <= zoom.capacity(room).0 && width <= zoom.capacity(room).1;
        let zoom = if fits(Zoom::Near) { Zoom::Near } else { Zoom::Far };
        let (rows, columns) = (zoom.capacity(room).0.min(height), zoom.capacity(room).1.min(width));
        let top_left = Cell::new(
            focus.row.saturating_sub(rows / 2).min(height - rows),
            focus.column.saturating_sub(columns / 2).min(width - columns),
        );
        let size = zoom.cell_size();
        let area = super::centred(room, columns as u16 * size.width, rows as u16 * size.height);
        Self { zoom, is_whole: fits(zoom), area, top_left, rows, columns }
    }

    /// The cells in view.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let (Cell { row, column }, columns) = (self.top_left, self.columns);
        (row..row + self.rows)
            .flat_map(move |row| (column..column + columns).map(move |c| Cell::new(row, c)))
    }

    /// Where `cell` is on the screen, if it is in view.
    pub(crate) fn area_of(&self, cell: Cell) -> Option<Rect> {
        let row = cell.row.checked_sub(self.top_left.row).filter(|&row| row < self.rows)?;
        let column = cell
            .column
            .checked_sub(self.top_left.column)
            .filter(|&column| column < self.columns)?;
        let Size { width, height } = self.zoom.cell_size();
        Some(Rect::new(
            self.area.x + column as u16 * width,
            self.area.y + row as u16 * height,
            width,
            height,
        ))
    }

    /// Writes the numbers of the rows to the left and of the columns above. From far, every fifth column has one.
    pub(crate) fn draw_numbers(&self, buffer: &mut Buffer) {
        let step = if self.zoom == Zoom::Near { 1 } else { 5 };
        for (cell, area) in self.cells().filter_map(|cell| Some((cell, self.area_of(cell)?))) {
            if cell.column == self.top_left.column {
                let number = format!("{} ", cell.row);
                buffer.set_string(
                    area.x - number.len() as u16,
                    area.bottom() - 1,
                    number,
                    palette::FADED,
                );
            }
            if cell.row == self.top_left.row && cell.column.is_multiple_of(step) {
                let x = area.x + u16::from(self.zoom == Zoom::Near);
                buffer.set_string(x, area.y - 1, cell.column.to_string(), palette::FADED);
            }
        }
    }

    pub(crate) fn draw(&self, sprite: Sprite, cell: Cell, buffer: &mut Buffer) {
        if let Some(area) = self.area_of(cell) {
            sprite.draw(area.x, area.y, self.zoom, buffer);
        }
    }
}
