//! A position that is accepted, under any rules, can be played on and read back.
#![no_main]

use race::{Position, Rules, Variant};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (names, text) = text.split_once(';').unwrap_or(("", text));
    let variants: Vec<Variant> = names.split(' ').filter_map(|name| name.parse().ok()).collect();
    let Ok(rules) = Rules::new(&variants, None) else { return };
    let Ok(position) = Position::read(text, rules).map_err(|error| error.to_string()) else {
        return;
    };
    let written = position.to_string();
    assert_eq!(Position::read(&written, rules).unwrap().to_string(), written);
    for roll in position.rolls() {
        let mut turns = 0;
        position.for_each_turn(roll, |_, _| turns += 1);
        assert_eq!(turns == 0, position.winner().is_some());
    }
});
