//! The longest survival of a lone squirrel, by trying everything.

use std::collections::HashMap;

use chase::{Chase, Direction, Instinct};
use common::Cell;

use crate::Plan;
use crate::heuristic::Heuristic;
use crate::plan::Continuation;

/// Where every animal is, which decides all that follows.
pub(crate) fn key(chase: &Chase) -> Vec<Cell> {
    let squirrels = chase.squirrels().iter().filter_map(|squirrel| squirrel.running_at());
    squirrels.chain(chase.terriers().iter().map(|terrier| terrier.cell)).collect()
}

pub(crate) fn after(chase: &Chase, direction: Direction) -> Chase {
    let mut next = chase.clone();
    next.play_round(|_| direction);
    next
}

enum Known {
    /// It is at this depth of the path being tried.
    OnPath(usize),
    /// The squirrel is eaten within so many rounds whatever it does, and lasts longest by this move.
    Eaten(u32, Direction),
}

struct Frame {
    chase: Chase,
    /// How many directions are done with. The next is the one being tried.
    tried: usize,
    best: (u32, Direction),
}

/// Depth first. A path that reaches a tree, the round limit or itself cannot be bettered.
pub(crate) fn plan(start: &Chase) -> Plan {
    let frame = |chase| Frame { chase, tried: 0, best: (0, Direction::Stay) };
    let mut known = HashMap::from([(key(start), Known::OnPath(0))]);
    let mut path = vec![frame(start.clone())];
    let moves_of = |path: &[Frame]| path.iter().map(|frame| Direction::ALL[frame.tried]).collect();
    let unused = Continuation::Follow(Heuristic::Instinct(Instinct::Handout));

    while let Some(top) = path.last_mut() {
        let Some(&direction) = Direction::ALL.get(top.tried) else {
            known.insert(key(&top.chase), Known::Eaten(top.best.0, top.best.1));
            path.pop();
            continue;
        };
        let next = after(&top.chase, direction);
        let rounds = match known.get(&key(&next)) {
            _ if next.summary().eaten > start.summary().eaten => 1,
            _ if next.is_over() => return Plan::new(moves_of(&path), unused),
            Some(&Known::OnPath(depth)) => {
                return Plan::new(moves_of(&path), Continuation::Repeat(depth));
            }
            Some(Known::Eaten(rounds, _)) => rounds + 1,
            None => {
                // This direction is tried again, with a known result, once that frame is done.
                known.insert(key(&next), Known::OnPath(path.len()));
                path.push(frame(next));
                continue;
            }
        };
        if rounds > top.best.0 {
            top.best = (rounds, direction);
        }
        top.tried += 1;
    }

    let (mut chase, mut moves) = (start.clone(), Vec::new());
    while let Some(&Known::Eaten(_, direction)) =
        known.get(&key(&chase)).filter(|_| !chase.is_over())
    {
        moves.push(direction);
        chase = after(&chase, direction);
    }
    Plan::new(moves, unused)
}
