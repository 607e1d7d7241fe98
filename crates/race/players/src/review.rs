//! A game's swings, each put down to the die or to a choice.

use race::{Player, Position, Track, Turn};

use crate::Chances;
use crate::search::{RatedTurn, look_ahead, ranked};

/// How far the review looks beyond each turn.
pub(crate) const DEPTH: u8 = 2;

/// A game, judged turn by turn.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// The chances before the first roll.
    pub start: Chances,
    pub turns: Vec<ReviewedTurn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedTurn {
    pub mover: Player,
    pub before: Position,
    pub roll: Option<Track>,
    pub turn: Turn,
    pub after: Position,
    /// The chances after the turn.
    pub chances: Chances,
    /// What the roll did to each player's chance, against the mean of all six rolls.
    pub luck: Chances,
    /// How much of its chance the mover gave up by not playing `best`. Never negative.
    pub cost: f32,
    /// The turn that was played, unless another is better.
    pub best: RatedTurn,
}

/// Judges the `turns` played from `start`, up to the first that the rules do not allow.
pub fn review(start: &Position, turns: &[(Option<Track>, Turn)]) -> Review {
    let judged = turns.iter().scan(*start, |position, &(roll, turn)| {
        judge(position, roll, turn).inspect(|judged| *position = judged.after)
    });
    Review { start: look_ahead(start, DEPTH), turns: judged.collect() }
}

fn judge(before: &Position, roll: Option<Track>, turn: Turn) -> Option<ReviewedTurn> {
    let mover = before.mover();
    let options = ranked(before, roll, DEPTH);
    let played @ RatedTurn { after, chances, .. } =
        *options.iter().find(|option| option.turn == turn)?;
    let cost = (options[0].chances[mover] - chances[mover]).max(0.0);
    let best = if cost > 0.0 { options[0] } else { played };

    // All six rolls are rated alike, so that luck averages to exactly nothing.
    let outlook = |roll| look_ahead(&ranked(before, roll, 1)[0].after, DEPTH);
    let by_roll: Vec<Chances> = before.rolls().map(outlook).collect();
    let luck = by_roll[roll.map_or(0, Track::index)] - Chances::mean(by_roll.iter().copied());
    Some(ReviewedTurn { mover, before: *before, roll, turn, after, chances, luck, cost, best })
}

impl Review {
    /// What all the rolls, the rivals' too, did to `player`'s chance.
    pub fn luck(&self, player: Player) -> f32 {
        self.turns.iter().fold(0.0, |total, turn| total + turn.luck[player])
    }

    /// What all of `player`'s mistakes cost.
    pub fn cost(&self, player: Player) -> f32 {
        let own = self.turns.iter().filter(|turn| turn.mover == player);
        own.fold(0.0, |total, turn| total + turn.cost)
    }

    /// The turns that cost a point or more, each with its index, the costliest first.
    /// Smaller differences are within the evaluator's own error.
    pub fn mistakes(&self) -> Vec<(usize, &ReviewedTurn)> {
        let mut mistakes: Vec<_> =
            self.turns.iter().enumerate().filter(|(_, turn)| turn.cost >= 0.01).collect();
        mistakes.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        mistakes
    }
}
