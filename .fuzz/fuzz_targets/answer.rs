//! A bot's answers, and the other one-line notations.
#![no_main]

libfuzzer_sys::fuzz_target!(|line: &str| {
    _ = chase_players::SquirrelAnswer::read(line);
    _ = line.parse::<bots::CommandLine>().map_err(|error| error.to_string());
    _ = line.parse::<race::Scoring>().map_err(|error| error.to_string());
    _ = line.parse::<race::SquareSet>().map_err(|error| error.to_string());
    if let Ok(day) = line.parse::<live::Day>() {
        assert_eq!(day.to_string(), line);
    }
    if let Ok(turn) = line.parse::<race::Turn>() {
        assert_eq!(turn.to_string().parse().ok(), Some(turn));
    }
    if let Ok(script) = line.parse::<garden::Script>() {
        assert_eq!(script.to_string().parse().ok(), Some(script));
    }
});
