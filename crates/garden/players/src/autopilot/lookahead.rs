//! Weighs every way to spend the next few turns: progress and finds against effort and stings.

use std::collections::HashMap;

use common::Cell;
use garden::{Bonus, Game, Heading, Setting};

use super::forecast::{Forecast, HORIZON};
use super::waypoints::{STEP_EFFORT, Waypoints, effort};

/// The cost of one step on grass.
pub(super) const STEP: f32 = STEP_EFFORT as f32;

/// Less than a step, or the gardener would pace up and down instead of waiting.
const LOST_TURN: f32 = 0.75 * STEP;

/// More bombs than this are not worth a detour.
const ENOUGH_BOMBS: u32 = 3;

pub(super) struct Lookahead<'a> {
    pub(super) game: &'a Game,
    pub(super) waypoints: &'a Waypoints,
    pub(super) stop: Cell,
    pub(super) forecast: Forecast,
    pub(super) bombs_seen: &'a [Cell],
    /// A resting gardener moves only to get out of harm's way.
    pub(super) is_resting: bool,
}

/// The least cost of the remaining turns, by turn and cell.
type Known = HashMap<(usize, Cell), f32>;

impl Lookahead<'_> {
    /// The step that begins the cheapest future, or `None` if that begins by standing still.
    pub(super) fn best_step(&self) -> Option<Heading> {
        self.best_choice(0, self.game.gardener().cell(), &mut Known::new()).0
    }

    fn best_choice(&self, turn: usize, at: Cell, known: &mut Known) -> (Option<Heading>, f32) {
        let mut best = (None, f32::INFINITY);
        for (heading, to) in Heading::around(at, self.game.level().terrain().tiles()) {
            if let Some(cost) = self.cost_of_step(turn, to, known).filter(|&cost| cost < best.1) {
                best = (Some(heading), cost);
            }
        }
        let lost_time = if self.is_resting { 0.0 } else { LOST_TURN };
        let standing =
            lost_time + self.forecast.harm(turn, at) + self.cost_from(turn + 1, at, known);
        if standing < best.1 { (None, standing) } else { best }
    }

    fn cost_of_step(&self, turn: usize, to: Cell, known: &mut Known) -> Option<f32> {
        let still_to_go = self.waypoints.effort_from(to)? as f32;
        let tile = self.game.level().terrain().tiles()[to];
        let step = effort(tile) as f32 + self.forecast.harm(turn, to);
        // A future ends with its first find, or it would count the same one again and again.
        let rest = match self.worth_of_find(to) {
            _ if to == self.stop => 0.0,
            Some(worth) if !self.is_resting => still_to_go - worth,
            _ => self.cost_from(turn + 1, to, known),
        };
        Some(step + rest)
    }

    fn cost_from(&self, turn: usize, at: Cell, known: &mut Known) -> f32 {
        if turn == HORIZON {
            // A door that the gardener has arrived on is no place to stay.
            let still_to_go = self.waypoints.effort_from(at).filter(|_| at != self.stop);
            return if self.is_resting { 0.0 } else { still_to_go.map_or(f32::MAX, |e| e as f32) };
        }
        if let Some(&cost) = known.get(&(turn, at)) {
            return cost;
        }
        let (_, cost) = self.best_choice(turn, at, known);
        known.insert((turn, at), cost);
        cost
    }

    /// The detour that an apple or a bomb on `cell` would repay, if it is wanted at all.
    fn worth_of_find(&self, cell: Cell) -> Option<f32> {
        let (gardener, settings) = (self.game.gardener(), self.game.settings());
        if self.game.level().terrain().tiles()[cell].bonus == Some(Bonus::Apple) {
            let is_hungry = gardener.energy() <= settings[Setting::GardenerEnergy] / 2;
            return (is_hungry || gardener.disease_level() > 1).then_some(6.5 * STEP);
        }
        let is_wanted = gardener.bombs() < ENOUGH_BOMBS && !self.game.level().nests().is_empty();
        (is_wanted && self.bombs_seen.contains(&cell)).then_some(2.5 * STEP)
    }
}
