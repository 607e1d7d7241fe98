//! The games that the network learns from: how many play, and under which rules.

use common::Random;
use race::{Column, Group, PlayerCount, Position, Rules, Square, SquareSet, Track, Variant};

/// Mixes that training never sees, so that the `variants` benchmark can show how it fares on new ones.
const HELD_OUT: [[Variant; 2]; 6] = {
    use Variant::*;
    [
        [Trampoline, Anarcho],
        [Slide, TwoWin],
        [Concrete, Tube],
        [Lazy, Backwards],
        [BlackHole, ForwardFirst],
        [Ur, Doping],
    ]
};

/// These need more games than the others. Those of `black-hole` are short, too.
const UNLIKE_THE_STANDARD: [Variant; 8] = {
    use Variant::*;
    [Ur, Trampoline, Concrete, Slide, BlackHole, BlackHole, BlackHole, Anarcho]
};

pub(crate) fn opening(random: &mut Random) -> Position {
    // Games of many players are long and slow, so these few take half of the time.
    let players = match random.below(100) {
        0..78 => 2,
        78..85 => 3,
        85..95 => 4,
        95..98 => 5,
        _ => 6,
    };
    let rules = match random.below(10) {
        0..5 => Rules::STANDARD,
        5 => only(pick(&Variant::ALL, random)),
        6 => only(pick(&UNLIKE_THE_STANDARD, random)),
        _ => mix_of_rules(random),
    };
    Position::opening_under(rules, PlayerCount::new(players).expect("2 to 6 play"))
}

fn only(variant: Variant) -> Rules {
    Rules::new(&[variant], None).expect("one variant has no conflict")
}

fn mix_of_rules(random: &mut Random) -> Rules {
    loop {
        let is_chosen = |variant: &Variant| match variant.group() {
            _ if *variant == Variant::Anarcho => random.below(3) == 0,
            Group::Setup | Group::Board => random.below(12) == 0,
            Group::BlackFields | Group::Moves | Group::Goal => random.below(5) == 0,
        };
        let variants: Vec<Variant> = Variant::ALL.into_iter().filter(is_chosen).collect();
        let is_held_out =
            HELD_OUT.iter().any(|mix| mix.iter().all(|variant| variants.contains(variant)));
        let fields = (random.below(2) == 0).then(|| black_fields(random));
        if let Ok(rules) = Rules::new(&variants, fields)
            && !is_held_out
        {
            return rules;
        }
    }
}

/// As often one to a track, as in the box, as scattered anywhere.
fn black_fields(random: &mut Random) -> SquareSet {
    let scattered = [None, Some(10), None, Some(10), Some(20)][random.below(5)]
        .map(|most| 1 + random.below(most));
    let columns = &Column::ALL[1..Column::GOAL.index()];
    let field = |nth: usize| {
        let track = if scattered.is_some() { pick(&Track::ALL, random) } else { Track::ALL[nth] };
        Square::new(pick(columns, random), track)
    };
    (0..scattered.unwrap_or(Track::ALL.len())).map(field).collect()
}

fn pick<T: Copy>(choices: &[T], random: &mut Random) -> T {
    choices[random.below(choices.len())]
}
