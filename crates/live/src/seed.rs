//! The one place where chance enters the program.

/// A seed for a game that the user gave none for.
pub fn fresh_seed() -> u64 {
    getrandom::u64().expect("the operating system provides randomness")
}
