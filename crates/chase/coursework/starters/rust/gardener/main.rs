//! Talks to Hedgerow for gardener.rs. There is no need to change this file.

// Only answers may go to stdout, so your own prints are sent to stderr.
#[allow(unused_macros)]
macro_rules! println { ($($text:tt)*) => { eprintln!($($text)*) } }
#[allow(unused_macros)]
macro_rules! print { ($($text:tt)*) => { eprint!($($text)*) } }

mod garden;
mod gardener;

use garden::{Garden, Place};

fn main() {
    let mut garden = Garden::default();
    let mut lines = std::io::stdin().lines().map_while(Result::ok);
    while let Some(line) = lines.next() {
        let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
        let numbers: Vec<i32> =
            rest.split([' ', ',', '=']).filter_map(|number| number.parse().ok()).collect();
        let places = || numbers.chunks(2).map(|pair| Place { x: pair[0], y: pair[1] }).collect();
        match word {
            "hedgerow" => std::println!("ready Rust gardener"),
            "time" => (garden.time, garden.time_limit) = (numbers[0], numbers[1]),
            "settings" => {
                let keys = rest.split([' ', '=']).step_by(2).map(String::from);
                garden.settings = keys.zip(numbers).collect();
            }
            "level" => (garden.level, garden.levels) = (numbers[0], numbers[1]),
            "map" => {
                let rows = lines.by_ref().take(numbers[1] as usize);
                garden.rows = rows.map(|row| row.chars().collect()).collect();
            }
            "gardener" => garden.gardener = Place { x: numbers[0], y: numbers[1] },
            "energy" => garden.energy = numbers[0],
            "fatigue" => garden.fatigue = numbers[0],
            "bombs" => garden.bombs = numbers[0],
            "carrots" => garden.carrots = numbers[0],
            "wasps" => garden.wasps = places(),
            "hornets" => garden.hornets = places(),
            "go" => std::println!("{:?}", gardener::choose_step(&garden)),
            "quit" => return,
            _ => {}
        }
    }
}
