//! Finds the closest of many cells without looking at them all: a k-d tree.

use common::Cell;

/// A slice of nodes is a tree whose root is the middle one, with a subtree on either side.
pub(crate) struct Nearest {
    nodes: Vec<Node>,
}

struct Node {
    cell: Cell,
    present: bool,
    /// The box round this subtree. It prunes even a search that starts far away.
    bounds: Bounds,
    /// How many cells of this subtree have not been removed.
    remaining: usize,
}

#[derive(Clone, Copy)]
struct Bounds {
    top_left: Cell,
    bottom_right: Cell,
}

/// A squared distance and its cell: the least is the closest, and the first in reading order.
type Candidate = (usize, Cell);

impl Nearest {
    /// The cells must differ.
    pub(crate) fn among(cells: impl Iterator<Item = Cell>) -> Self {
        let leaf = |cell| Node { cell, present: true, bounds: Bounds::of(cell), remaining: 1 };
        let mut nodes: Vec<Node> = cells.map(leaf).collect();
        arrange(&mut nodes);
        Self { nodes }
    }

    pub(crate) fn closest_to(&self, from: Cell) -> Option<Cell> {
        let mut best = (usize::MAX, from);
        search(&self.nodes, from, &mut best);
        (best.0 != usize::MAX).then_some(best.1)
    }

    /// Removes a cell that is present.
    pub(crate) fn remove(&mut self, cell: Cell) {
        let mut tree = &mut self.nodes[..];
        loop {
            let (before, rest) = tree.split_at_mut(tree.len() / 2);
            let (root, after) = rest.split_first_mut().expect("the cell is present");
            root.remaining -= 1;
            if root.cell == cell {
                root.present = false;
                return;
            }
            tree = if root.bounds.key(cell) < root.bounds.key(root.cell) { before } else { after };
        }
    }
}

fn arrange(tree: &mut [Node]) {
    let [first, _, ..] = tree else { return };
    let start = Bounds::of(first.cell);
    let bounds = tree.iter().fold(start, |bounds, node| bounds.including(node.cell));
    let size = tree.len();
    let (before, root, after) = tree.select_nth_unstable_by_key(size / 2, |n| bounds.key(n.cell));
    (root.bounds, root.remaining) = (bounds, size);
    arrange(before);
    arrange(after);
}

fn search(tree: &[Node], from: Cell, best: &mut Candidate) {
    let middle = tree.len() / 2;
    let Some(root) = tree.get(middle) else { return };
    if root.remaining == 0 || root.bounds.squared_distance(from) > best.0 {
        return;
    }
    if root.present {
        *best = (from.squared_distance(root.cell), root.cell).min(*best);
    }
    let (before, after) = (&tree[..middle], &tree[middle + 1..]);
    let is_before = root.bounds.key(from) < root.bounds.key(root.cell);
    for half in if is_before { [before, after] } else { [after, before] } {
        search(half, from, best);
    }
}

impl Bounds {
    fn of(cell: Cell) -> Self {
        Self { top_left: cell, bottom_right: cell }
    }

    fn including(self, cell: Cell) -> Self {
        let Self { top_left: low, bottom_right: high } = self;
        Self {
            top_left: Cell::new(low.row.min(cell.row), low.column.min(cell.column)),
            bottom_right: Cell::new(high.row.max(cell.row), high.column.max(cell.column)),
        }
    }

    /// Orders cells along the box's longer side, which is where it gets cut.
    fn key(self, cell: Cell) -> (usize, usize) {
        let Self { top_left: low, bottom_right: high } = self;
        if high.row - low.row >= high.column - low.column {
            (cell.row, cell.column)
        } else {
            (cell.column, cell.row)
        }
    }

    fn squared_distance(self, from: Cell) -> usize {
        let Self { top_left: low, bottom_right: high } = self;
        let row = from.row.max(low.row).min(high.row);
        let column = from.column.max(low.column).min(high.column);
        from.squared_distance(Cell::new(row, column))
    }
}
