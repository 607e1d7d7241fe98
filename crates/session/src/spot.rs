//! A cell of a board or level, as the page counts them.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Spot {
    x: usize,
    y: usize,
}

impl From<common::Cell> for Spot {
    fn from(cell: common::Cell) -> Self {
        Self { x: cell.column, y: cell.row }
    }
}
