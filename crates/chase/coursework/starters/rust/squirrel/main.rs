//! Talks to Hedgerow for squirrel.rs. There is no need to change this file.

// Only answers may go to stdout, so your own prints are sent to stderr.
#[allow(unused_macros)]
macro_rules! println { ($($text:tt)*) => { eprintln!($($text)*) } }
#[allow(unused_macros)]
macro_rules! print { ($($text:tt)*) => { eprint!($($text)*) } }

mod squirrel;

use std::io::Write;

const DIRECTIONS: &str = "UP UP_RIGHT RIGHT DOWN_RIGHT DOWN DOWN_LEFT LEFT UP_LEFT STAY";

/// After a crash in one function, the grader skips it to test the others.
#[derive(Default)]
struct Skipped {
    closest: Option<(usize, usize)>,
    direction: Option<&'static str>,
    edges: bool,
}

fn answer(field: &[Vec<char>], cell: (usize, usize), skipped: &Skipped) -> String {
    let terrier = skipped.closest.or_else(|| squirrel::find_closest(field, cell));
    let away = skipped.direction.unwrap_or_else(|| squirrel::choose_direction(cell, terrier));
    let direction = if skipped.edges { away } else { squirrel::stay_on_board(away, cell, field) };
    let closest = terrier.map(|(row, column)| format!(" closest {row} {column}"));
    format!("{direction}{}", closest.unwrap_or_default())
}

/// The prefix tells an answer from the output of another program.
fn say(line: &str) {
    let prefix = std::env::var("HEDGEROW_PREFIX").unwrap_or_default();
    std::io::stdout().write_all(format!("{prefix}{line}\n").as_bytes()).expect("Hedgerow listens");
}

fn main() {
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    let (mut field, mut cell, mut skipped) = (Vec::new(), (0, 0), Skipped::default());
    while let Some(line) = lines.next() {
        let words: Vec<&str> = line.split(' ').collect();
        let number = |nth: usize| words[nth].parse::<usize>().expect("a number");
        match words[..] {
            ["hedgerow", ..] => say("ready Rust squirrel"),
            ["board", ..] => {
                field = lines.by_ref().take(number(1)).map(|row| row.chars().collect()).collect()
            }
            ["squirrel", ..] => (cell, skipped) = ((number(1), number(2)), Skipped::default()),
            ["skip", "closest", ..] => skipped.closest = Some((number(2), number(3))),
            ["skip", "direction", name] => {
                skipped.direction = DIRECTIONS.split(' ').find(|known| *known == name)
            }
            ["skip", "edges"] => skipped.edges = true,
            ["go", ..] => say(&answer(&field, cell, &skipped)),
            ["quit"] => return,
            _ => {}
        }
    }
}
