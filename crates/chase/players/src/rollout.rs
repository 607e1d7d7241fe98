//! A good plan for any board: start from a habit, and change one move at a time while that helps.

use chase::{Chase, Direction};

use crate::Plan;
use crate::habit::Habit;
use crate::plan::Sequel;

/// About how many animal moves the search may play, which is under a second's work.
const BUDGET: usize = 2_000_000;

/// Only a plan that scores more replaces one, and `handout` is among the first tried.
pub(crate) fn plan(start: &Chase) -> Plan {
    let habits = Habit::all(start);
    let mut spent = 0;
    let scores = habits.each_ref().map(|habit| play_out(start, &[], habit, &mut spent));
    let (mut best, mut habit) =
        scores.into_iter().zip(&habits).max_by_key(|pair| pair.0).expect("there are habits");
    let perfect = start.squirrels().len() as u64 * u64::from(start.limit());

    // `moves` lead to `chase`; `ahead` are the changes that have been adopted for its next round.
    let (mut chase, mut moves, mut ahead) = (start.clone(), Vec::new(), Vec::new());
    while !chase.is_over() && best < perfect && spent < BUDGET {
        for squirrel in 0..chase.summary().left {
            let mut round = one_round(&mut chase.clone(), &ahead, habit);
            round.truncate(squirrel + 1);
            for (direction, other) in
                Direction::ALL.into_iter().flat_map(|way| habits.iter().map(move |h| (way, h)))
            {
                if spent >= BUDGET {
                    return Plan::new([moves, ahead].concat(), Sequel::Follow(habit.clone()));
                }
                round[squirrel] = direction;
                let score = play_out(&chase, &round, other, &mut spent);
                if score > best {
                    (best, habit, ahead) = (score, other, round.clone());
                }
            }
        }
        moves.extend(one_round(&mut chase, &std::mem::take(&mut ahead), habit));
    }
    Plan::new(moves, Sequel::Follow(habit.clone()))
}

/// Plays a round that begins with the `first` moves, and gives all of its moves.
fn one_round(chase: &mut Chase, first: &[Direction], habit: &Habit) -> Vec<Direction> {
    let mut made = Vec::new();
    chase.play_round(|sight| {
        let direction = first.get(made.len()).copied().unwrap_or_else(|| habit.choose(sight));
        *made.push_mut(direction)
    });
    made
}

/// The final score after the `first` moves and `habit` from then on.
fn play_out(start: &Chase, mut first: &[Direction], habit: &Habit, spent: &mut usize) -> u64 {
    let mut chase = start.clone();
    // Copying about a hundred cells costs as much as one move.
    *spent += chase.scenery().height() * chase.scenery().width() / 100;
    while !chase.is_over() {
        *spent +=
            one_round(&mut chase, std::mem::take(&mut first), habit).len() + chase.terriers().len();
    }
    chase.summary().score
}
