//! A rectangle of a level, and the shapes that fit in it.

use common::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub(crate) top: usize,
    pub(crate) left: usize,
    pub(crate) height: usize,
    pub(crate) width: usize,
}

impl Area {
    pub(crate) fn at(corner: Cell, height: usize, width: usize) -> Self {
        Self { top: corner.row, left: corner.column, height, width }
    }

    /// The last row.
    pub(crate) fn bottom(self) -> usize {
        self.top + self.height - 1
    }

    /// The last column.
    pub(crate) fn right(self) -> usize {
        self.left + self.width - 1
    }

    pub(crate) fn centre(self) -> Cell {
        Cell::new(self.top + self.height / 2, self.left + self.width / 2)
    }

    /// The one, two or four cells in the very middle.
    pub(crate) fn middle(self) -> Self {
        let (height, width) = (2 - self.height % 2, 2 - self.width % 2);
        let (top, left) = (self.top + (self.height - 1) / 2, self.left + (self.width - 1) / 2);
        Self { top, left, height, width }
    }

    /// Without `margin` cells on each side. It may be empty.
    pub(crate) fn inset(self, margin: usize) -> Self {
        let [height, width] = [self.height, self.width].map(|size| size.saturating_sub(2 * margin));
        Self { top: self.top + margin, left: self.left + margin, height, width }
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.top..self.top + self.height).contains(&cell.row)
            && (self.left..self.left + self.width).contains(&cell.column)
    }

    /// In reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        self.cells_where(|_, _| true)
    }

    /// `test` gets the row and the column within this area.
    pub(crate) fn cells_where(
        self,
        test: impl Fn(usize, usize) -> bool,
    ) -> impl Iterator<Item = Cell> {
        (0..self.height * self.width)
            .map(move |nth| (nth / self.width, nth % self.width))
            .filter(move |&(row, column)| test(row, column))
            .map(move |(row, column)| Cell::new(self.top + row, self.left + column))
    }

    pub(crate) fn rim(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| !self.inset(1).contains(cell))
    }

    pub(crate) fn corners(self) -> [Cell; 4] {
        let (bottom, right) = (self.bottom(), self.right());
        [(self.top, self.left), (self.top, right), (bottom, self.left), (bottom, right)]
            .map(|(row, column)| Cell::new(row, column))
    }

    /// The largest ellipse that fits.
    pub(crate) fn oval(self) -> impl Iterator<Item = Cell> {
        let Self { height, width, .. } = self;
        self.cells_where(move |row, column| {
            let (down, across) = ((2 * row + 1).abs_diff(height), (2 * column + 1).abs_diff(width));
            (down * width).pow(2) + (across * height).pow(2) <= (height * width).pow(2)
        })
    }

    /// So many strips side by side, nearly equal, with a column between each two.
    pub(crate) fn strips(self, count: usize) -> Vec<Self> {
        let edge = |nth: usize| self.left + nth * (self.width + 1) / count;
        let strip = |nth| Self { left: edge(nth), width: edge(nth + 1) - edge(nth) - 1, ..self };
        (0..count).map(strip).collect()
    }

    /// The parts above and below `row`.
    pub(crate) fn split_at(self, row: usize) -> [Self; 2] {
        let below = Self { top: row + 1, height: self.bottom() - row, ..self };
        [Self { height: row - self.top, ..self }, below]
    }
}
