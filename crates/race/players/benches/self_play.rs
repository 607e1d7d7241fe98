//! The same games of `expert` against itself for any target, so that `page/tests/bench-site.js` can
//! time them natively and as WebAssembly. Its exit status tells whether they were the same.

use std::process::ExitCode;

use common::{Random, Stream};
use race::{PlayerCount, Position, Track};
use race_players::{Computer, evaluator};

fn main() -> ExitCode {
    let mut checksum = 0u8;
    evaluator::supply(include_bytes!("../network.bin")).expect("the weights are current");
    for (seed, players) in (0..).zip(PlayerCount::ALL) {
        let [mut dice, mut random] =
            [Stream::Dice, Stream::Players].map(|it| Random::new(seed, it));
        let mut position = Position::opening(players);
        while position.winner().is_none() {
            let roll = Some(Track::ALL[dice.below(Track::ALL.len())]);
            let turn = Computer::Expert.choose_turn(&position, roll, &mut random);
            position = position.after(roll, turn).expect("it is legal");
        }
        checksum =
            position.to_string().bytes().fold(checksum, |sum, byte| sum.rotate_left(1) ^ byte);
    }
    checksum.into()
}
