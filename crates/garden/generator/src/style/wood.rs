//! Round clearings in a wood, joined by lanes.

use common::Cell;

use crate::area::Area;
use crate::chance::Chance;
use crate::plan::{FLOWERS, GRASS, Plan, TREE};

pub(super) fn draw(plan: &mut Plan, chance: &mut Chance) {
    let inside = plan.inside();
    let mut clearings: Vec<[Area; 2]> = Vec::new();
    for strip in inside.strips(inside.width / 7) {
        let row = chance.within(strip.top + 6..=strip.bottom() - 6);
        clearings.push(strip.split_at(row).map(|room| clearing_in(room, chance)));
    }
    for &[upper, lower] in &clearings {
        cut_lane(plan, upper.centre(), lower.centre(), chance);
    }
    for [left, right] in clearings.array_windows() {
        (0..2).for_each(|nth| cut_lane(plan, left[nth].centre(), right[nth].centre(), chance));
    }
    for clearing in clearings.concat() {
        plan.paint(clearing.oval(), GRASS);
        plan.spots.extend(clearing.oval());
        if clearing.height == 5 {
            plan.paint(clearing.middle().cells(), chance.pick(&[TREE, FLOWERS]));
        }
    }
    add_wild_flowers(plan, chance);
}

fn clearing_in(room: Area, chance: &mut Chance) -> Area {
    let height = chance.within(4..=5);
    let width = chance.within(5..=room.width.min(6));
    let top = room.top + chance.within(0..=room.height - height);
    Area { top, left: room.left + chance.within(0..=room.width - width), height, width }
}

/// Two cells wide, so that there is room to pass an insect.
fn cut_lane(plan: &mut Plan, from: Cell, to: Cell, chance: &mut Chance) {
    let towards = |here: usize, there: usize| if here < there { here + 1 } else { here - 1 };
    let mut at = from;
    while at != to {
        let (down, across) = (at.row.abs_diff(to.row), at.column.abs_diff(to.column));
        match chance.within(1..=down + across) <= down {
            true => at.row = towards(at.row, to.row),
            false => at.column = towards(at.column, to.column),
        }
        plan.paint(
            Area { top: at.row - 1, left: at.column - 1, height: 2, width: 2 }.cells(),
            GRASS,
        );
    }
}

/// In drifts, along the edge of the trees.
fn add_wild_flowers(plan: &mut Plan, chance: &mut Chance) {
    let is_edge =
        |&cell: &Cell| !plan.is_open(cell) && plan.neighbours(cell).any(|next| plan.is_open(next));
    let edge = chance.shuffled(plan.inside().cells().filter(is_edge));
    for &seed in edge.iter().take(4) {
        plan.paint(edge.iter().copied().filter(|cell| cell.squared_distance(seed) <= 2), FLOWERS);
    }
}
