//! Three long fields between winding hedgerows, with copses and drifts of flowers.

use common::Cell;

use crate::area::Area;
use crate::chance::Chance;
use crate::plan::{DIRT, FLOWERS, GRASS, Plan, TREE};

pub(super) fn draw(plan: &mut Plan, chance: &mut Chance) {
    let inside = plan.inside();
    plan.paint(inside.cells(), GRASS);
    plan.paint(inside.corners(), TREE);
    let [upper, rest] = inside.split_at(inside.top + 4);
    let [middle, lower] = rest.split_at(rest.top + 4);
    for field in [upper, middle, lower] {
        let plants = chance.shuffled([TREE, FLOWERS, DIRT]);
        for (part, plant) in field.inset(1).strips(3).into_iter().zip(plants) {
            plant_patch(plan, part, plant, chance);
        }
    }
    // Both wind alike, so that the field between them keeps its width.
    let bend = chance.within(inside.width / 3..=inside.width / 2);
    let bends = inside.left + bend - 2..=inside.left + bend + chance.within(3..=6);
    let shift = chance.pick(&[-1, 1]);
    let row_at = |row: usize, column| match bends.contains(&column) {
        true => row.saturating_add_signed(shift),
        false => row,
    };
    for row in [middle.top - 1, lower.top - 1] {
        plant_hedgerow(plan, |column| row_at(row, column), chance);
    }
}

/// A copse, a drift of flowers, or a strip of dug ground.
fn plant_patch(plan: &mut Plan, room: Area, plant: char, chance: &mut Chance) {
    let width = if plant == TREE { 2 } else { chance.within(3..=4) };
    let patch = Area { left: room.left + chance.within(0..=room.width - width), width, ..room };
    plan.paint(patch.cells(), plant);
    match plant {
        DIRT => plan.spots.extend(patch.cells()),
        _ => plan.spots.push(Cell::new(patch.top, patch.right() + 1)),
    }
}

/// From side to side, with gaps that have flowers beside them.
fn plant_hedgerow(plan: &mut Plan, row_at: impl Fn(usize) -> usize, chance: &mut Chance) {
    let inside = plan.inside();
    for column in inside.left..=inside.right() {
        plan.paint([column - 1, column].map(|by| Cell::new(row_at(by), column)), TREE);
    }
    let is_straight =
        |&column: &usize| (column - 2..column + 2).all(|by| row_at(by) == row_at(by + 1));
    for stretch in inside.strips(chance.within(2..=3)) {
        let places = chance.shuffled(stretch.left + 1..stretch.right() - 1);
        if let Some(column) = places.into_iter().find(is_straight) {
            let gap = Area::at(Cell::new(row_at(column), column), 1, 2);
            plan.paint(Area { left: column - 1, width: 4, ..gap }.cells(), FLOWERS);
            plan.paint(gap.cells(), GRASS);
        }
    }
}
