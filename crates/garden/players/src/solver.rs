//! The way to a hedgehog when insects are ignored.

use std::ops::ControlFlow::{Break, Continue};

use garden::{Game, Heading, Input, Obstacle, Status, World};

use crate::level_graph::LevelGraph;
use crate::walker::{Ending, Walker};
use crate::{Solution, exact, rough};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("{0}")]
    Blocked(Obstacle),
    #[error("every route crosses dirt, which takes more energy than gardenerEnergy allows")]
    TooWeak,
    #[error("the route has more steps or longer rests than a script can hold")]
    TooLong,
}

/// The fewest steps that win `world`, or a good route where there are too many carrots to be sure.
pub fn solve(world: &World) -> Result<Solution, Unsolvable> {
    match world.obstacle() {
        Some(obstacle) => Err(Unsolvable::Blocked(obstacle)),
        None => solve_from(&Game::new(world, 0)),
    }
}

/// The steps that [`solve`] would take from here. `None` if the game is over or can't be won.
pub fn route(game: &Game) -> Option<Vec<Heading>> {
    if game.status() != Status::Playing {
        return None;
    }
    let script = solve_from(game).ok()?.script;
    let headings = script.inputs().iter().filter_map(|input| match input {
        Input::Step(heading) => Some(*heading),
        Input::Wait(_) => None,
    });
    Some(headings.collect())
}

fn solve_from(game: &Game) -> Result<Solution, Unsolvable> {
    let graphs = LevelGraph::all(game);
    let shortest = exact::shortest_route(game, &graphs);
    let mut walker = Walker::new(game);
    let outcome = match &shortest {
        Some(headings) => headings.iter().try_for_each(|&heading| walker.step(heading)),
        None => rough::walk_to_hedgehog(&mut walker, &graphs),
    };
    let has_few_carrots =
        game.levels().iter().all(|level| level.terrain().carrots_left() <= exact::MOST_CARROTS);
    match outcome {
        Break(Ending::Won) => Ok(walker.into_solution(shortest.is_some() && has_few_carrots)),
        Break(Ending::TooLong) => Err(Unsolvable::TooLong),
        // Energy is the one thing that `World::obstacle` leaves aside.
        Continue(()) => Err(Unsolvable::TooWeak),
    }
}
