//! Gardens of square plots, with hedges between them and gates in the hedges.

use common::Cell;

use crate::area::Area;
use crate::chance::Chance;
use crate::plan::{DIRT, FLOWERS, GRASS, Plan, TREE};

type Planting = fn(&mut Plan, Area, &mut Chance);

pub(super) fn draw_kitchen_garden(plan: &mut Plan, chance: &mut Chance) {
    let hedges = [chance.pick(&[TREE, FLOWERS]), FLOWERS];
    let count = plan.inside().width / 7;
    draw(plan, count, hedges, &[beds, beds, beds, bordered_bed, flower_bed, fruit_trees], chance);
}

pub(super) fn draw_orchard(plan: &mut Plan, chance: &mut Chance) {
    let hedges = [TREE, chance.pick(&[TREE, TREE, FLOWERS])];
    draw(
        plan,
        3,
        hedges,
        &[fruit_trees, fruit_trees, fruit_trees, fruit_trees, beds, lawn],
        chance,
    );
}

/// `count` strips of two plots each. `hedges` are those between the strips, and those across them.
fn draw(
    plan: &mut Plan,
    count: usize,
    hedges: [char; 2],
    plantings: &[Planting],
    chance: &mut Chance,
) {
    let inside = plan.inside();
    plan.paint(inside.cells(), hedges[0]);
    let mut plantings = chance.shuffled(plantings).into_iter().cycle();
    let mut before: Option<[Area; 2]> = None;
    for strip in inside.strips(count) {
        let row = chance.within(strip.top + 5..=strip.bottom() - 5);
        plan.paint(strip.cells(), GRASS);
        plan.paint(Area { top: row, height: 1, ..strip }.cells(), hedges[1]);
        let gate = Cell::new(row, chance.within(strip.left + 1..=strip.right() - 2));
        plan.paint(Area::at(gate, 1, 2).cells(), GRASS);
        let plots = strip.split_at(row);
        for (plot, plant) in plots.into_iter().zip(&mut plantings) {
            plant(plan, plot, chance);
        }
        for (left, right) in before.into_iter().flatten().zip(plots) {
            let rows = left.top.max(right.top)..=left.bottom().min(right.bottom()) - 1;
            plan.paint(
                Area::at(Cell::new(chance.within(rows), right.left - 1), 2, 1).cells(),
                GRASS,
            );
        }
        before = Some(plots);
    }
}

// Each planting leaves a path round its plot, so that every gate can be reached.

fn beds(plan: &mut Plan, plot: Area, chance: &mut Chance) {
    let ground = plot.inset(1);
    let is_across = match (ground.height % 2, ground.width % 2) {
        (1, 0) => true,
        (0, 1) => false,
        _ => chance.one_in(2),
    };
    let (lines, line_of): (_, fn(usize, usize) -> usize) = match is_across {
        true => (ground.height, |row, _| row),
        false => (ground.width, |_, column| column),
    };
    let is_bed = |line: usize| lines == 2 || line.min(lines - 1 - line).is_multiple_of(2);
    let cells: Vec<Cell> = ground.cells_where(|row, column| is_bed(line_of(row, column))).collect();
    plan.paint(cells.iter().copied(), DIRT);
    plan.spots.extend(cells);
}

fn bordered_bed(plan: &mut Plan, plot: Area, _: &mut Chance) {
    let bed = plot.inset(1);
    plan.paint(bed.cells(), DIRT);
    plan.paint(bed.corners(), FLOWERS);
    plan.spots.extend(bed.middle().cells());
}

fn flower_bed(plan: &mut Plan, plot: Area, _: &mut Chance) {
    let bed = plot.inset(1);
    plan.paint(bed.oval(), FLOWERS);
    plan.paint(bed.middle().cells().filter(|&cell| bed.inset(1).contains(cell)), TREE);
}

fn fruit_trees(plan: &mut Plan, plot: Area, chance: &mut Chance) {
    let ground = plot.inset(1);
    let gap = |size: usize| if size % 3 == 1 || size == 8 { 3 } else { 2 };
    let (down, across) = (gap(ground.height), gap(ground.width));
    let shift = usize::from(down == 2 && across == 2 && chance.one_in(2));
    let is_tree = |row: usize, column: usize| {
        row.is_multiple_of(down) && (column + shift * row / down).is_multiple_of(across)
    };
    plan.paint(ground.cells_where(is_tree), TREE);
    plan.spots.extend(ground.cells());
}

fn lawn(plan: &mut Plan, plot: Area, _: &mut Chance) {
    plan.paint(plot.inset(1).corners(), TREE);
    plan.paint(plot.middle().cells(), FLOWERS);
    plan.spots.extend(plot.corners());
}
