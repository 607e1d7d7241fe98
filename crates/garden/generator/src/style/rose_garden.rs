//! A formal garden. Its top left quarter is drawn, and then mirrored both ways.

use common::Cell;

use crate::area::Area;
use crate::chance::Chance;
use crate::plan::{DIRT, FLOWERS, GRASS, Plan, TREE};

pub(super) fn draw(plan: &mut Plan, chance: &mut Chance) {
    let inside = plan.inside();
    plan.paint(inside.cells(), GRASS);
    if chance.one_in(2) {
        draw_rings(plan, chance)
    } else {
        draw_beds(plan, chance)
    }

    for cell in inside.cells() {
        let row = cell.row.min(inside.bottom() + 1 - cell.row);
        let column = cell.column.min(inside.right() + 1 - cell.column);
        plan.letters[cell] = plan.letters[Cell::new(row, column)];
    }
    let dug: Vec<Cell> = plan.letters.cells_where(|&letter| letter == DIRT).collect();
    plan.spots.extend(dug.into_iter().chain(inside.corners()));
}

/// Walks inside one another, with openings that never line up.
fn draw_rings(plan: &mut Plan, chance: &mut Chance) {
    let outer = plan.inside().inset(2);
    let mut hedges = chance.shuffled([FLOWERS, FLOWERS, TREE]).into_iter();
    let mut next_hedge = || hedges.next().unwrap_or(FLOWERS);
    plan.paint(outer.rim(), next_hedge());
    plan.paint(outer.corners(), TREE);

    let cross = chance.within(outer.left + 5..=outer.centre().column - 4);
    let side = Area { width: cross - outer.left + 1, ..outer };
    plan.paint(Area { left: cross, width: 1, ..outer }.cells(), next_hedge());
    plan.paint([Cell::new(outer.top, cross)], TREE);
    let court = Area { left: cross, width: outer.width - 2 * (cross - outer.left), ..outer };
    let [in_side, in_court] = chance.pick(&[[DIRT, FLOWERS], [DIRT, TREE], [FLOWERS, DIRT]]);
    plan.paint(side.inset(2).oval(), in_side);
    plan.paint(court.inset(2).oval(), if in_court == TREE { FLOWERS } else { in_court });
    plan.paint(court.middle().cells(), if in_court == DIRT { FLOWERS } else { in_court });

    let across = |column| Area { left: column, width: 1, ..outer.middle() };
    let along = |room: Area| Area { top: outer.top, height: 1, ..room.middle() };
    let openings = [across(cross), along(side), across(outer.left), along(court)];
    let closed = chance.within(0..=openings.len());
    for (_, opening) in openings.into_iter().enumerate().filter(|&(nth, _)| nth != closed) {
        plan.paint(opening.cells(), GRASS);
    }
}

/// Rows of beds between straight walks, round a large one in the middle.
fn draw_beds(plan: &mut Plan, chance: &mut Chance) {
    let inside = plan.inside();
    let centre = inside.middle();
    let (half_height, half_width) = (chance.within(2..=3), chance.within(2..=3));
    let court = Area {
        top: centre.top - half_height,
        left: centre.left - half_width,
        height: centre.height + 2 * half_height,
        width: centre.width + 2 * half_width,
    };
    plan.paint(court.oval(), FLOWERS);
    plan.paint(court.inset(2).oval(), TREE);
    if chance.one_in(2) {
        plan.paint(Area { top: inside.top, height: 1, ..court }.cells(), FLOWERS);
    }

    let margin = chance.within(1..=2);
    let corner = Cell::new(inside.top + margin, inside.left + margin);
    let room = Area::at(corner, centre.top - corner.row, court.left - corner.column - 2);
    let beds = room.strips(1 + usize::from(room.width >= 7));
    for (bed, design) in beds.into_iter().zip(chance.shuffled(0..3)) {
        plan.paint(bed.cells(), FLOWERS);
        match design {
            0 => plan.paint(bed.inset(1).cells(), TREE),
            1 => plan.paint(bed.corners(), TREE),
            // A bed to dig in, open towards the middle walk.
            _ => {
                plan.paint(bed.inset(1).cells(), DIRT);
                plan.paint(Area { top: bed.bottom(), height: 1, ..bed.middle() }.cells(), GRASS);
            }
        }
    }
}
