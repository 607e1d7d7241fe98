//! Walking from one cell of a level to another, over any doors that lie between.

use std::cmp::Ordering;
use std::ops::ControlFlow::{self, Continue};

use common::Cell;
use garden::Heading;
use pathfinding::prelude::bfs;

use crate::level_graph::{Goal, LevelGraph, Lock};
use crate::walker::{Ending, Walker};

pub(super) fn lock_now(walker: &Walker) -> Lock {
    if walker.game().level().terrain().is_unlocked() { Lock::Open } else { Lock::Shut }
}

/// Steps onto the nearest target, of which the caller knows one to be within reach.
pub(super) fn walk_to(
    walker: &mut Walker,
    graphs: &[LevelGraph],
    is_target: impl Fn(&Walker, Cell) -> bool,
) -> ControlFlow<Ending> {
    let (here, from, lock) = (walker.here(), walker.cell(), lock_now(walker));
    let graph = &graphs[here];
    // The start is `None`, because a gardener who stands on a door must step off it to use it.
    let path = bfs(
        &None,
        |cell: &Option<Cell>| {
            let neighbours = graph.neighbours(cell.unwrap_or(from));
            neighbours
                .filter(|&next| graph.extra_steps(next, lock).is_some() || is_target(walker, next))
                .map(Some)
        },
        |cell| cell.is_some_and(|cell| is_target(walker, cell)),
    );
    for to in path.expect("the target is within reach").into_iter().flatten() {
        match walker.here().cmp(&here) {
            Ordering::Less => turn_round(walker, graphs, Goal::Onward)?,
            Ordering::Greater => turn_round(walker, graphs, Goal::Back)?,
            Ordering::Equal => {}
        }
        let way = Heading::around(walker.cell(), graph.tiles).find(|&(_, cell)| cell == to);
        walker.step(way.expect("a path joins neighbours").0)?;
    }
    Continue(())
}

/// Returns to the level that the gardener has just left, which lies `way` from here.
fn turn_round(walker: &mut Walker, graphs: &[LevelGraph], way: Goal) -> ControlFlow<Ending> {
    let mut steps_home = Vec::new();
    loop {
        let (here, lock) = (walker.here(), lock_now(walker));
        let (graph, from) = (&graphs[here], walker.cell());
        let around = || Heading::around(from, graph.tiles);
        if let Some((heading, _)) = around().find(|&(_, cell)| graph.is_goal(cell, way, lock)) {
            walker.step(heading)?;
            break;
        }
        let costs =
            around().filter_map(|(heading, cell)| Some((heading, graph.extra_steps(cell, lock)?)));
        let (heading, _) =
            costs.min_by_key(|&(_, extra_steps)| extra_steps).expect("the door can be stood on");
        walker.step(heading)?;
        steps_home.push(heading.opposite());
        // If the only cell to step off onto was another door, turn round beyond that one too.
        if walker.here() == here {
            break;
        }
    }
    steps_home.into_iter().rev().try_for_each(|heading| walker.step(heading))
}
