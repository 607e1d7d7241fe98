//! Your gardener. Improve this file; main.rs does the rest.
//!
//! Use `println!` freely: it goes to stderr.

use std::collections::{HashMap, VecDeque};

use crate::garden::{Garden, Step};

const GOALS: &str = "FH>";
const IN_THE_WAY: &str = "TOD<";

/// Each step, and each wait, takes 125 ms of the game.
///
/// This one heads for the nearest carrots, open door or hedgehog, and looks at nothing else. It
/// would win more if it kept away from insects, and rested when it is weak.
pub fn choose_step(garden: &Garden) -> Step {
    let mut first_step_to = HashMap::from([(garden.gardener, Step::Wait)]);
    let mut queue = VecDeque::from([garden.gardener]);
    while let Some(here) = queue.pop_front() {
        for step in [Step::Up, Step::Down, Step::Left, Step::Right] {
            let there = here.after(step);
            if first_step_to.contains_key(&there) || IN_THE_WAY.contains(garden.at(there)) {
                continue;
            }
            let first = if here == garden.gardener { step } else { first_step_to[&here] };
            if GOALS.contains(garden.at(there)) {
                return first;
            }
            first_step_to.insert(there, first);
            queue.push_back(there);
        }
    }
    Step::Wait
}
