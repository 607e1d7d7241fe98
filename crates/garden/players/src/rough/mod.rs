//! A good route for worlds that are beyond the exact search, found one level at a time.

mod legs;
mod order;

use std::ops::ControlFlow::{self, Continue};

use common::Cell;
use garden::Bonus;
use pathfinding::prelude::bfs_reach;

use crate::level_graph::{Goal, LevelGraph, Lock};
use crate::walker::{Ending, Walker};
use legs::{lock_now, walk_to};

/// Takes no step if no hedgehog can be reached.
pub(crate) fn walk_to_hedgehog(walker: &mut Walker, graphs: &[LevelGraph]) -> ControlFlow<Ending> {
    let stages = [Goal::Onward, Goal::Back].into_iter().find_map(|way| stages(walker, graphs, way));
    for (goal, lock) in stages.unwrap_or_default() {
        let graph = &graphs[walker.here()];
        if lock == Lock::Open {
            pick_carrots(walker, graphs, goal)?;
        }
        let lock = lock_now(walker);
        walk_to(walker, graphs, |_, cell| graph.is_goal(cell, goal, lock))?;
    }
    Continue(())
}

/// What to do in each level, going only `way`, up to the first whose hedgehog can be reached.
fn stages(walker: &Walker, graphs: &[LevelGraph], way: Goal) -> Option<Vec<(Goal, Lock)>> {
    let (mut here, mut from) = (walker.here(), walker.cell());
    let mut stages = Vec::new();
    loop {
        let (goal, lock) = first_within_reach(&graphs[here], from, [Goal::Hedgehog, way])?;
        stages.push((goal, lock));
        (here, from) = match goal {
            Goal::Hedgehog => return Some(stages),
            Goal::Onward => (here + 1, graphs[here + 1].entrance?),
            Goal::Back => (here - 1, walker.game().levels()[here - 1].last_exit()?),
        };
    }
}

/// The first of `goals` that can be reached, and whether the locked doors must be open for it.
fn first_within_reach(graph: &LevelGraph, from: Cell, goals: [Goal; 2]) -> Option<(Goal, Lock)> {
    let region = |lock| -> Vec<Cell> {
        let ways_on = |&cell: &Cell| {
            graph.neighbours(cell).filter(move |&next| graph.extra_steps(next, lock).is_some())
        };
        bfs_reach(from, ways_on).collect()
    };
    let shut = region(Lock::Shut);
    let carrots = shut.iter().filter(|cell| graph.carrots.binary_search(cell).is_ok());
    let open = if carrots.count() == graph.carrots.len() { region(Lock::Open) } else { Vec::new() };
    goals.into_iter().find_map(|goal| {
        [(&shut, Lock::Shut), (&open, Lock::Open)].into_iter().find_map(|(region, lock)| {
            let mut touched = region.iter().flat_map(|&cell| graph.neighbours(cell));
            touched.any(|cell| graph.is_goal(cell, goal, lock)).then_some((goal, lock))
        })
    })
}

fn pick_carrots(walker: &mut Walker, graphs: &[LevelGraph], goal: Goal) -> ControlFlow<Ending> {
    let has_carrots = |walker: &Walker, cell: Cell| {
        walker.game().level().terrain().tiles()[cell].bonus == Some(Bonus::Carrots)
    };
    for carrot in order::short_tour(&graphs[walker.here()], walker.cell(), goal, graphs.len()) {
        if has_carrots(walker, carrot) {
            walk_to(walker, graphs, |_, cell| cell == carrot)?;
        }
    }
    // Where there were too many to put in order, the nearest comes next.
    while lock_now(walker) == Lock::Shut {
        walk_to(walker, graphs, has_carrots)?;
    }
    Continue(())
}
