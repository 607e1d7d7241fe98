//! Your racer. Fill in the function; main.rs does the rest.
//!
//! Use `println!` freely: it goes to stderr.

// Remove this line once you use every argument.
#![allow(unused_variables)]

/// One of the legal turns, such as "a3-a4 a4-b4" or "pass".
///
/// A position reads "players=2 turn=1 a1=12 a2=21 ...": you are the player whose turn it is, and
/// each square lists its hedgehogs' owners from the bottom up. The roll is 0 when a variant has you
/// place a hedgehog without one.
pub fn choose_turn<'a>(position: &str, roll: u8, legal: &[&'a str]) -> &'a str {
    legal[0]
}
