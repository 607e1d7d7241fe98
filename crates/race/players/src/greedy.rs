//! `greedy`: a fixed yardstick that looks one turn ahead by a rule of thumb.

use common::Random;
use race::{Column, Player, Position, Track, Turn};

// Worth is counted in hundredths of a column, so that ties are exact.
const A_COLUMN: i32 = 100;
const IN_GOAL: i32 = 900;
const EACH_ABOVE: i32 = 60;
const EACH_COLUMN_TO_WAIT: i32 = 80;
const TENTHS_OFF_THE_LEAST: i32 = 7;

pub(crate) fn choose_turn(position: &Position, roll: Option<Track>, random: &mut Random) -> Turn {
    let (mut best, mut tied) = (i32::MIN, Vec::new());
    position.for_each_turn(roll, |turn, after| {
        let rating = rating(after, position.mover());
        if rating > best {
            best = rating;
            tied.clear();
        }
        if rating == best {
            tied.push(turn);
        }
    });
    tied[random.below(tied.len())]
}

/// `player`'s progress less the rivals' mean, times the number of rivals.
fn rating(position: &Position, player: Player) -> i32 {
    match position.winner() {
        Some(winner) if winner == player => i32::MAX,
        Some(_) => i32::MIN,
        None => {
            let progress = progress(position);
            let lead = |rival: Player| progress[player.index()] - progress[rival.index()];
            position.players().iter().map(lead).sum()
        }
    }
}

fn progress(position: &Position) -> [i32; Player::MOST] {
    let (mut sums, mut least) = ([0; Player::MOST], [None; Player::MOST]);
    let (board, rearmost) = (position.board(), position.rearmost_column().index() as i32);
    for square in board.occupied() {
        let column = square.column().index() as i32;
        let untrapped = (board.height(square) - position.trapped_on(square)) as i32;
        for (above, hedgehog) in (0..).zip(board.stack(square)) {
            let wait = if above < untrapped { 0 } else { column - rearmost };
            let worth = match square.column() {
                Column::GOAL => IN_GOAL,
                _ => column * A_COLUMN - above * EACH_ABOVE - wait * EACH_COLUMN_TO_WAIT,
            };
            let owner = hedgehog.owner().index();
            sums[owner] += worth;
            least[owner] = Some(least[owner].map_or(worth, |so_far| worth.min(so_far)));
        }
    }
    std::array::from_fn(|seat| sums[seat] - least[seat].unwrap_or(0) * TENTHS_OFF_THE_LEAST / 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn worth_counts_columns_cover_traps_and_the_goal() {
        let position: Position =
            "players=3 turn=1 b1=23 c2=1 c3=333 e3=122 f1=2 i1=11".parse().unwrap();
        // Player 1: 2, 4 - 2 * 0.6 - 3 * 0.8 = 0.4, 9 and 9. Player 2: 0.4, 1, 1.6 and 5.
        // Player 3: 1, 0.8, 1.4 and 2.
        let expected = [2040 - 28, 800 - 28, 520 - 56];
        assert_eq!(progress(&position)[..3], expected);
        assert_eq!(rating(&position, Player::FIRST), 2 * expected[0] - expected[1] - expected[2]);
    }
}
