//! Games to test on.

use common::{Random, Stream};
use race::{Position, Rules, Track, Turn};
use race_players::Computer;

/// # Panics
/// If the rules do not allow `turn`.
pub(crate) fn after(position: &Position, roll: Option<Track>, turn: Turn) -> Position {
    position
        .after(roll, turn)
        .unwrap_or_else(|| panic!("{turn} is illegal for {roll:?} in {position}"))
}

/// The start and the turns of a whole game.
pub(crate) fn game(seats: &[Computer], seed: u64) -> (Position, Vec<(Option<Track>, Turn)>) {
    let start = Position::opening(race::PlayerCount::new(seats.len()).unwrap());
    let (mut dice, mut random) =
        (Random::new(seed, Stream::Dice), Random::new(seed, Stream::Players));
    let (mut position, mut turns) = (start, Vec::new());
    while position.winner().is_none() {
        let roll = Some(Track::ALL[dice.below(6)]);
        let turn = seats[position.mover().index()].choose_turn(&position, roll, &mut random);
        position = after(&position, roll, turn);
        turns.push((roll, turn));
    }
    (start, turns)
}

/// Reads `slide tube` or `ur c1,e2`.
pub(crate) fn rules(text: &str) -> Rules {
    let variants: Vec<_> = text.split(' ').filter_map(|word| word.parse().ok()).collect();
    Rules::new(
        &variants,
        text.split(' ').find(|word| word.contains(',')).map(|it| it.parse().unwrap()),
    )
    .unwrap()
}
