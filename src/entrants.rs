//! The names under which several bots meet.

use bots::CommandLine;
use common::text::label;

use crate::outside::NamingError;

const LONGEST_NAME: usize = 40;

/// A bot, with the name from `NAME=cmd:COMMAND` if it was given one.
#[derive(Clone)]
pub(crate) struct Entrant<T> {
    pub(crate) name: Option<String>,
    pub(crate) bot: T,
}

impl<T> Entrant<T> {
    pub(crate) fn parse(
        text: &str,
        bot: impl FnOnce(&str) -> Result<T, NamingError>,
    ) -> Result<Self, NamingError> {
        // A command may have a `=` of its own.
        let named = text.split_once('=').filter(|_| !text.starts_with(CommandLine::PREFIX));
        let name = named.map(|(name, _)| label(name, LONGEST_NAME)).filter(|name| !name.is_empty());
        Ok(Self { name, bot: bot(named.map_or(text, |(_, rest)| rest))? })
    }
}

/// A name that has come before gets a number: `Digger`, `Digger 2`. Letter case sets none apart.
pub(crate) fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let wanted = Vec::from_iter(names);
    let is_same = |one: &str, other: &str| one.to_lowercase() == other.to_lowercase();
    let mut given: Vec<String> = Vec::new();
    for &name in &wanted {
        let is_free = |free: &String| !given.iter().any(|taken| is_same(taken, free));
        let numbered = (2..).map(|number| format!("{name} {number}"));
        let unwanted = numbered.filter(|free| !wanted.iter().any(|other| is_same(other, free)));
        let free = [name.to_owned()].into_iter().chain(unwanted).find(is_free);
        given.extend(free);
    }
    given
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_names_are_alike_and_a_chosen_one_is_kept() {
        assert_eq!(distinct(["Ada", "ada", "Ada 2", "Ada"]), ["Ada", "ada 3", "Ada 2", "Ada 4"]);
    }
}
