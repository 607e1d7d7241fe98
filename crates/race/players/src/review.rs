//! A game's swings, each put down to the die or to a choice.

use race::{Player, Position, Track, Turn};

use crate::Chances;
use crate::evaluator::Evaluator;
use crate::search::{RatedTurn, affordable_depth, sort};

/// How far the review looks beyond each turn.
pub(crate) const DEPTH: u8 = 2;
/// It looks beyond only so many of the turns that seem best, and the one played.
const MOST_OPTIONS: usize = 6;
const BUDGET_A_TURN: usize = 7000;

/// The least that a mistake costs. Smaller differences are within the evaluator's own error.
const MISTAKE: f32 = 0.01;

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
    let mut evaluator = Evaluator::new(start.rules());
    let first = evaluator.look_ahead(start, DEPTH);
    let judged = turns.iter().scan(*start, |position, &(roll, turn)| {
        judge(&mut evaluator, position, roll, turn).inspect(|judged| *position = judged.after)
    });
    Review { start: first, turns: judged.collect() }
}

fn judge(
    evaluator: &mut Evaluator,
    before: &Position,
    roll: Option<Track>,
    turn: Turn,
) -> Option<ReviewedTurn> {
    let mover = before.mover();
    let (mut options, depth) = (evaluator.ranked(before, roll, 0), depth_for(before));
    let after = options.iter().find(|option| option.turn == turn)?.after;
    let chances = evaluator.look_ahead(&after, depth);
    let played = RatedTurn { turn, after, chances };
    options.truncate(MOST_OPTIONS);
    for option in &mut options {
        option.chances =
            if option.turn == turn { chances } else { evaluator.look_ahead(&option.after, depth) };
    }
    sort(&mut options, before);
    let cost = (options[0].chances[mover] - chances[mover]).max(0.0);
    let best = if cost > 0.0 { options[0] } else { played };

    // All six rolls are rated alike, so that luck averages to exactly nothing.
    let plain = evaluator.plain_turns(before);
    let outlook = |best: RatedTurn| evaluator.look_ahead(&best.after, depth);
    let by_roll: Vec<Chances> = plain.into_iter().map(outlook).collect();
    let luck = by_roll[roll.map_or(0, Track::index)] - Chances::mean(by_roll.iter().copied());
    Some(ReviewedTurn { mover, before: *before, roll, turn, after, chances, luck, cost, best })
}

fn depth_for(before: &Position) -> u8 {
    affordable_depth(before, MOST_OPTIONS + Track::ALL.len(), DEPTH, BUDGET_A_TURN)
}

impl ReviewedTurn {
    pub fn played(&self) -> RatedTurn {
        RatedTurn { turn: self.turn, after: self.after, chances: self.chances }
    }

    /// Another `turn` in this one's place, rated in the same way, if the roll allows it.
    pub fn instead(&self, turn: Turn) -> Option<RatedTurn> {
        let after = self.before.after(self.roll, turn)?;
        Some(RatedTurn {
            turn,
            after,
            chances: Evaluator::new(after.rules()).look_ahead(&after, depth_for(&self.before)),
        })
    }

    /// Whether `other` is nearly as good as the best: no mistake itself, and with at most half of
    /// this turn's cost.
    pub fn is_mended_by(&self, other: &RatedTurn) -> bool {
        self.best.chances[self.mover] - other.chances[self.mover] < MISTAKE.min(self.cost / 2.0)
    }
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
    pub fn mistakes(&self) -> Vec<(usize, &ReviewedTurn)> {
        let mut mistakes: Vec<_> =
            self.turns.iter().enumerate().filter(|(_, turn)| turn.cost >= MISTAKE).collect();
        mistakes.sort_by(|(_, one), (_, other)| other.cost.total_cmp(&one.cost));
        mistakes
    }
}
