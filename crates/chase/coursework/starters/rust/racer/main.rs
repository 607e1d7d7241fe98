//! Talks to Hedgerow for racer.rs. There is no need to change this file.

// Only answers may go to stdout, so your own prints are sent to stderr.
#[allow(unused_macros)]
macro_rules! println { ($($text:tt)*) => { eprintln!($($text)*) } }
#[allow(unused_macros)]
macro_rules! print { ($($text:tt)*) => { eprint!($($text)*) } }

mod racer;

fn main() {
    let (mut position, mut roll, mut legal) = (String::new(), 0, String::new());
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        match word {
            "hedgerow" => std::println!("ready Rust racer"),
            "position" => (position, roll) = (rest.to_owned(), 0),
            "roll" => roll = rest.parse().expect("a number"),
            "legal" => legal = rest.to_owned(),
            "go" => {
                let turns: Vec<&str> = legal.split("; ").collect();
                std::println!("{}", racer::choose_turn(&position, roll, &turns));
            }
            "quit" => return,
            _ => {}
        }
    }
}
