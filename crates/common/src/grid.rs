//! A rectangle of cells.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

/// A place on a grid, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Cell {
    pub row: usize,
    pub column: usize,
}

impl Cell {
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The square of the straight-line distance, which compares exactly where a root would round.
    pub fn squared_distance(self, other: Self) -> usize {
        self.row.abs_diff(other.row).pow(2) + self.column.abs_diff(other.column).pow(2)
    }
}

/// One value for each cell of a rectangle that is at least 1 by 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    width: usize,
    values: Vec<T>,
}

impl<T> Grid<T> {
    /// Cuts `values`, given in reading order, into rows.
    ///
    /// # Panics
    /// If they don't make whole rows. Readers check that first, to say where the fault is.
    pub fn new(width: usize, values: Vec<T>) -> Self {
        assert!(!values.is_empty() && values.len().is_multiple_of(width));
        Self { width, values }
    }

    pub fn filled(height: usize, width: usize, value: T) -> Self
    where
        T: Clone,
    {
        Self::new(width, vec![value; height * width])
    }

    pub fn height(&self) -> usize {
        self.values.len() / self.width
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn contains(&self, cell: Cell) -> bool {
        // A cell from a file may be so far off that its ordinal overflows.
        let count = self.values.len();
        cell.column < self.width && cell.row.saturating_mul(self.width) < count
    }

    /// The cell that lies `(rows, columns)` from `cell`, unless that is off the grid.
    pub fn shifted(&self, cell: Cell, (rows, columns): (isize, isize)) -> Option<Cell> {
        let row = cell.row.checked_add_signed(rows)?;
        let column = cell.column.checked_add_signed(columns)?;
        Some(Cell { row, column }).filter(|&cell| self.contains(cell))
    }

    /// How many cells come before `cell` in reading order.
    pub fn ordinal(&self, cell: Cell) -> usize {
        cell.row * self.width + cell.column
    }

    /// The inverse of [`Grid::ordinal`].
    pub fn nth_cell(&self, ordinal: usize) -> Cell {
        Cell::new(ordinal / self.width, ordinal % self.width)
    }

    /// In reading order.
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.width)
    }

    /// Every cell with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, &T)> {
        self.rows().enumerate().flat_map(|(row, values)| {
            let cells = (0..).map(move |column| Cell { row, column });
            cells.zip(values)
        })
    }

    /// The cells whose value passes `test`, in reading order.
    pub fn cells_where(&self, test: impl Fn(&T) -> bool) -> impl Iterator<Item = Cell> {
        self.iter().filter_map(move |(cell, value)| test(value).then_some(cell))
    }

    pub fn map<U>(&self, convert: impl FnMut(&T) -> U) -> Grid<U> {
        Grid::new(self.width, self.values.iter().map(convert).collect())
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.contains(cell));
        &self.values[self.ordinal(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.contains(cell));
        let ordinal = self.ordinal(cell);
        &mut self.values[ordinal]
    }
}

/// The width that ragged rows were meant to have: the most common one, and of those the first.
pub fn usual_width(widths: impl Iterator<Item = usize> + Clone) -> usize {
    let mut counts: HashMap<usize, usize> = HashMap::new();
    widths.clone().for_each(|width| *counts.entry(width).or_default() += 1);
    widths.min_by_key(|width| Reverse(counts[width])).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_grid_does_not_wrap() {
        let grid = Grid::filled(2, 3, ());
        assert_eq!(grid.shifted(Cell::new(0, 2), (0, 1)), None);
        assert_eq!(grid.shifted(Cell::new(1, 0), (0, -1)), None);
        assert_eq!(grid.shifted(Cell::new(1, 0), (1, 0)), None);
    }

    #[test]
    fn cells_come_and_sort_in_reading_order() {
        let grid = Grid::new(2, vec![0, 1, 2, 3]);
        assert!(grid.iter().map(|(cell, _)| cell).is_sorted());
        assert!(grid.iter().all(|(cell, &n)| grid.nth_cell(n) == cell));
    }
}
