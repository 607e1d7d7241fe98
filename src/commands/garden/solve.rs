//! `hedgerow garden solve`

use common::words::counted;
use garden::World;
use garden_players::Solution;
use serde::Serialize;

use crate::failure::{Failure, Outcome};
use crate::output::Output;

#[derive(Serialize)]
struct Solved {
    steps: usize,
    script: String,
    optimal: bool,
}

pub(super) fn solve(world: &World, json: bool) -> Outcome {
    let Solution { steps, script, optimal } = garden_players::solve(world)
        .map_err(|reason| Failure::Unusable(format!("this world cannot be solved: {reason}")))?;
    Output::with(|output| {
        if json {
            return output.json(&Solved { steps, script: script.to_string(), optimal });
        }
        let claim = if optimal { "and no route is shorter" } else { "though fewer may do" };
        output.line(format_args!("{}, {claim}:\n{script}", counted(steps, "step")))
    })
}
