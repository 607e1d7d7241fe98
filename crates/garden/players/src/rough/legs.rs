//! Walking from one cell of a level to another, over any doors that lie between.

use std::cmp::Ordering;
use std::ops::ControlFlow::{self, Continue};

use common::Cell;
use garden::Heading;
use pathfinding::prelude::bfs;

use crate::floor::{Floor, Goal, Lock};
use crate::walker::{Ending, Walker};

pub(super) fn lock_now(walker: &Walker) -> Lock {
    if walker.game().level().terrain().is_unlocked() { Lock::Open } else { Lock::Shut }
}

/// Steps onto the nearest target, of which the caller knows one to be within reach.
pub(super) fn walk_to(
    walker: &mut Walker,
    floors: &[Floor],
    is_target: impl Fn(&Walker, Cell) -> bool,
) -> ControlFlow<Ending> {
    let (here, from, lock) = (walker.here(), walker.cell(), lock_now(walker));
    let floor = &floors[here];
    // The start is `None`, because a gardener who stands on a door must step off it to use it.
    let path = bfs(
        &None,
        |cell: &Option<Cell>| {
            let neighbours = floor.neighbours(cell.unwrap_or(from));
            neighbours
                .filter(|&next| floor.toll(next, lock).is_some() || is_target(walker, next))
                .map(Some)
        },
        |cell| cell.is_some_and(|cell| is_target(walker, cell)),
    );
    for to in path.expect("the target is within reach").into_iter().flatten() {
        match walker.here().cmp(&here) {
            Ordering::Less => turn_round(walker, floors, Goal::Onward)?,
            Ordering::Greater => turn_round(walker, floors, Goal::Back)?,
            Ordering::Equal => {}
        }
        let way = Heading::around(walker.cell(), floor.tiles).find(|&(_, cell)| cell == to);
        walker.step(way.expect("a path joins neighbours").0)?;
    }
    Continue(())
}

/// Returns to the level that the gardener has just left, which lies `way` from here.
fn turn_round(walker: &mut Walker, floors: &[Floor], way: Goal) -> ControlFlow<Ending> {
    let mut steps_home = Vec::new();
    loop {
        let (here, lock) = (walker.here(), lock_now(walker));
        let (floor, from) = (&floors[here], walker.cell());
        let around = || Heading::around(from, floor.tiles);
        if let Some((heading, _)) = around().find(|&(_, cell)| floor.is_goal(cell, way, lock)) {
            walker.step(heading)?;
            break;
        }
        let tolls = around().filter_map(|(heading, cell)| Some((heading, floor.toll(cell, lock)?)));
        let (heading, _) = tolls.min_by_key(|&(_, toll)| toll).expect("the door has a toll");
        walker.step(heading)?;
        steps_home.push(heading.opposite());
        // If the only cell to step off onto was another door, turn round beyond that one too.
        if walker.here() == here {
            break;
        }
    }
    steps_home.into_iter().rev().try_for_each(|heading| walker.step(heading))
}
