//! The race's board as one player sees it.

use race::{Column, Decision, Hedgehog, Player, PlayerCount, Race, Square, SquareSet, Track};

/// The planes that come before the players'.
#[derive(Clone, Copy)]
enum Plane {
    BlackField,
    Trapped,
    RolledTrack,
    SidestepIsDue,
    AdvanceIsDue,
    PlacementIsDue,
}

const SHARED: usize = Plane::PlacementIsDue as usize + 1;
/// Each player has a plane for the top of a stack, the next two places, and all deeper ones.
const DEPTHS: usize = 4;

pub(super) const HIGHEST: u8 = Hedgehog::EACH as u8;

pub(super) fn shape(players: PlayerCount) -> [usize; 3] {
    [Track::ALL.len(), Column::ALL.len(), SHARED + DEPTHS * players.get()]
}

/// The players come in playing order from the `viewer` on.
pub(super) fn draw(race: &Race, viewer: Player, planes: &mut [u8]) {
    let position = race.position();
    let (players, [_, columns, a_square]) = (position.players().get(), shape(position.players()));
    let first = |at: Square| (at.track().index() * columns + at.column().index()) * a_square;

    let mut fill = |plane: Plane, squares: SquareSet| {
        squares.for_each(|square| planes[first(square) + plane as usize] = 1);
    };
    fill(Plane::BlackField, position.rules().black_fields());
    fill(Plane::Trapped, position.trapped());
    fill(Plane::RolledTrack, race.decision().roll().map_or(SquareSet::EMPTY, SquareSet::track));

    let due = match race.decision() {
        Decision::Sidestep { .. } => Some(Plane::SidestepIsDue),
        Decision::Advance { .. } => Some(Plane::AdvanceIsDue),
        Decision::Place { .. } => Some(Plane::PlacementIsDue),
        Decision::Roll | Decision::Over { .. } => None,
    };
    if let Some(due) = due.filter(|_| position.mover() == viewer) {
        planes.chunks_exact_mut(a_square).for_each(|square| square[due as usize] = 1);
    }

    for square in position.board().occupied() {
        for (depth, hedgehog) in position.board().stack(square).enumerate() {
            let owner = hedgehog.owner().index();
            let nth = if owner < viewer.index() { owner + players } else { owner } - viewer.index();
            planes[first(square) + SHARED + DEPTHS * nth + depth.min(DEPTHS - 1)] += 1;
        }
    }
}
