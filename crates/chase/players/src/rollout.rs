//! A good plan for any board: start from a heuristic, and change one move at a time while that helps.

use chase::{Chase, Direction};

use crate::Plan;
use crate::heuristic::Heuristic;
use crate::plan::Continuation;

/// About how many animal moves the search may play, which is under a second's work.
const BUDGET: usize = 2_000_000;

/// Only a plan that scores more replaces one, and `handout` is among the first tried.
pub(crate) fn plan(start: &Chase) -> Plan {
    let heuristics = Heuristic::all(start);
    let mut spent = 0;
    let scores = heuristics.each_ref().map(|heuristic| play_out(start, &[], heuristic, &mut spent));
    let (mut best, mut heuristic) = scores
        .into_iter()
        .zip(&heuristics)
        .max_by_key(|pair| pair.0)
        .expect("there are heuristics");
    let perfect = start.squirrels().len() as u64 * u64::from(start.limit());

    // `moves` lead to `chase`; `ahead` are the changes that have been adopted for its next round.
    let (mut chase, mut moves, mut ahead) = (start.clone(), Vec::new(), Vec::new());
    while !chase.is_over() && best < perfect && spent < BUDGET {
        for squirrel in 0..chase.summary().left {
            let mut round = one_round(&mut chase.clone(), &ahead, heuristic);
            round.truncate(squirrel + 1);
            for (direction, other) in
                Direction::ALL.into_iter().flat_map(|way| heuristics.iter().map(move |h| (way, h)))
            {
                if spent >= BUDGET {
                    return Plan::new(
                        [moves, ahead].concat(),
                        Continuation::Follow(heuristic.clone()),
                    );
                }
                round[squirrel] = direction;
                let score = play_out(&chase, &round, other, &mut spent);
                if score > best {
                    (best, heuristic, ahead) = (score, other, round.clone());
                }
            }
        }
        moves.extend(one_round(&mut chase, &std::mem::take(&mut ahead), heuristic));
    }
    Plan::new(moves, Continuation::Follow(heuristic.clone()))
}

/// Plays a round that begins with the `first` moves, and gives all of its moves.
fn one_round(chase: &mut Chase, first: &[Direction], heuristic: &Heuristic) -> Vec<Direction> {
    let mut made = Vec::new();
    chase.play_round(|sight| {
        let direction = first.get(made.len()).copied().unwrap_or_else(|| heuristic.choose(sight));
        *made.push_mut(direction)
    });
    made
}

/// The final score after the `first` moves and `heuristic` from then on.
fn play_out(
    start: &Chase,
    mut first: &[Direction],
    heuristic: &Heuristic,
    spent: &mut usize,
) -> u64 {
    let mut chase = start.clone();
    // Copying about a hundred cells costs as much as one move.
    *spent += chase.scenery().height() * chase.scenery().width() / 100;
    while !chase.is_over() {
        *spent += one_round(&mut chase, std::mem::take(&mut first), heuristic).len()
            + chase.terriers().len();
    }
    chase.summary().score
}
