//! Plain reasons why one turn is better than another: what it does to a hedgehog, and the other doesn't.

use race::{Column, Hedgehog, Player, Position, Square, Way};
use strum::{IntoStaticStr, VariantArray};

use crate::review::ReviewedTurn;

/// Something that can be true of a hedgehog, the weightiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum State {
    /// Its owner has won.
    Won,
    /// It is out of the game.
    Removed,
    /// It is further back than before the turn.
    SentBack,
    Trapped,
    Home,
    Covered,
    /// It is free, and an advance would get it trapped, removed or sent back.
    InDanger,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Change {
    Begins,
    Ends,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reason {
    /// Whether this is to the credit of the better turn, or the fault of the one played.
    pub is_credit: bool,
    pub state: State,
    pub change: Change,
    pub owner: Player,
    /// Where the hedgehog is while the state holds, or was if it is removed or sent back.
    pub square: Square,
}

/// Each is true of one turn and not of the other. There may be none.
pub fn reasons(turn: &ReviewedTurn) -> Vec<Reason> {
    let of_state = |&state: &State| {
        turn.before.players().iter().filter_map(move |owner| reason(turn, state, owner))
    };
    let mut reasons: Vec<Reason> = State::VARIANTS.iter().flat_map(of_state).collect();
    if reasons.first().is_some_and(|first| first.state == State::Won) {
        reasons.truncate(1);
    }
    reasons
}

fn reason(turn: &ReviewedTurn, state: State, owner: Player) -> Option<Reason> {
    let ReviewedTurn { before, after: played, best, mover, .. } = turn;
    let those_in = |position: &Position| -> Vec<(Hedgehog, Square)> {
        let found = |hedgehog| Some((hedgehog, holds(state, hedgehog, position, before)?));
        owner.hedgehogs().into_iter().filter_map(found).collect()
    };
    // Under `lazy` a black field may be just where a hedgehog wants to be.
    if matches!(state, State::Trapped | State::InDanger) && before.rules().has(race::Variant::Lazy)
    {
        return None;
    }
    let is_wanted = matches!(state, State::Won | State::Home) == (owner == *mover);
    let (more, fewer) = if is_wanted { (&best.after, played) } else { (played, &best.after) };
    let [earlier, more, fewer] = [before, more, fewer].map(those_in);
    if more.len() <= fewer.len() {
        return None;
    }
    let is_among = |those: &[(Hedgehog, Square)], one| those.iter().any(|&(other, _)| other == one);
    let &(hedgehog, square) = more.iter().find(|&&(one, _)| !is_among(&fewer, one))?;
    // Danger ends in many ways, not all of them good, so only leaving a hedgehog in it is told.
    let begins = state == State::InDanger || !is_among(&earlier, hedgehog);
    // In a trap, cover makes no difference yet.
    let is_trapped = |after| holds(State::Trapped, hedgehog, after, before).is_some();
    if state == State::Covered && (is_trapped(played) || is_trapped(&best.after)) {
        return None;
    }
    let change = if begins { Change::Begins } else { Change::Ends };
    Some(Reason { is_credit: is_wanted == begins, state, change, owner, square })
}

/// The square to name, if `state` holds for `hedgehog` in `position`, which is `before` or a turn after it.
fn holds(
    state: State,
    hedgehog: Hedgehog,
    position: &Position,
    before: &Position,
) -> Option<Square> {
    let (board, was) = (position.board(), place_of(hedgehog, before));
    let Some((square, above)) = place_of(hedgehog, position) else {
        return was.filter(|_| state == State::Removed).map(|(square, _)| square);
    };
    let is_home = square.column() == Column::GOAL;
    let is_trapped = board.height(square) - above <= position.trapped_on(square);
    match state {
        State::Won => position.winner() == Some(hedgehog.owner()),
        State::Removed => false,
        State::SentBack => {
            return was.map(|(was, _)| was).filter(|was| was.column() > square.column());
        }
        State::Trapped => is_trapped,
        State::Home => is_home,
        State::Covered => !is_home && above > 0,
        State::InDanger => {
            above == 0 && position.free().contains(square) && is_before_harm(square, position)
        }
    }
    .then_some(square)
}

/// Its square, and how many are above it.
fn place_of(hedgehog: Hedgehog, position: &Position) -> Option<(Square, usize)> {
    let board = position.board();
    board
        .occupied()
        .find_map(|square| Some((square, board.stack(square).position(|one| one == hedgehog)?)))
}

fn is_before_harm(square: Square, position: &Position) -> bool {
    let step = Way::Forward.step_from(square);
    position.after_step(step).is_some_and(|after| match position.rules().landing(step.to) {
        Some(landing) if landing == step.to => (after.trapped() - after.free()).contains(landing),
        landing => landing.is_none_or(|landing| landing < square),
    })
}
