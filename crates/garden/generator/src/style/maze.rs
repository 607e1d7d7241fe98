//! A hedge maze with a lawn in its middle. It is made of squares, two cells by two, with hedges between.

use common::{Cell, Grid};
use garden::Heading;

use crate::area::Area;
use crate::chance::Chance;
use crate::plan::{FLOWERS, GRASS, Plan, TREE};

pub(super) fn draw(plan: &mut Plan, chance: &mut Chance) {
    let inside = plan.inside();
    let mut seen = Grid::filled(inside.height.div_ceil(3), inside.width.div_ceil(3), false);
    let [hedge, ornament] = if chance.one_in(4) { [FLOWERS, TREE] } else { [TREE, FLOWERS] };
    plan.paint(inside.cells(), hedge);

    let first = Cell::new(0, 0);
    let mut trail = vec![first];
    seen[first] = true;
    while let Some(&square) = trail.last() {
        let unseen = Heading::around(square, &seen).filter(|&(_, next)| !seen[next]);
        match chance.shuffled(unseen).pop() {
            Some((_, next)) => {
                join(plan, square, next);
                seen[next] = true;
                trail.push(next);
            }
            None => _ = trail.pop(),
        }
    }

    // More gaps make loops, and so a choice of ways.
    let squares = Area::at(first, seen.height(), seen.width());
    for square in chance.shuffled(squares.cells()).into_iter().take(squares.width) {
        let (_, next) = chance.pick(&Vec::from_iter(Heading::around(square, &seen)));
        join(plan, square, next);
    }
    plan.spots.extend(squares.cells().map(|square| ground_of(square, square).centre()));

    let middle = squares.middle();
    let (top, left) = (middle.top, middle.left - middle.width % 2 * chance.within(0..=1));
    let lawn = ground_of(Cell::new(top - chance.within(0..=1), left), Cell::new(top + 1, left + 1));
    plan.paint(lawn.cells(), GRASS);
    plan.paint(lawn.inset(2).cells(), ornament);

    let is_alone = |&cell: &Cell| plan.neighbours(cell).all(|next| plan.is_open(next));
    let posts = inside.cells().filter(|&cell| !plan.is_open(cell)).filter(is_alone);
    plan.paint(Vec::from_iter(posts), ornament);
}

fn join(plan: &mut Plan, square: Cell, neighbour: Cell) {
    plan.paint(ground_of(square.min(neighbour), square.max(neighbour)).cells(), GRASS);
}

/// The cells of the squares from `first` to `last`, with the hedges between them.
fn ground_of(first: Cell, last: Cell) -> Area {
    let (height, width) = (3 * (last.row - first.row) + 2, 3 * (last.column - first.column) + 2);
    Area { top: 3 * first.row + 1, left: 3 * first.column + 1, height, width }
}
