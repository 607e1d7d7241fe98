//! The names under which several bots meet.

use common::text::label;

use crate::outside::NamingError;

const LONGEST_NAME: usize = 40;

/// A bot, with the name from `NAME=cmd:COMMAND` if it was given one.
#[derive(Clone)]
pub(crate) struct Entrant<T> {
    pub(crate) name: Option<String>,
    pub(crate) bot: T,
}

pub(crate) trait Origin {
    /// The command or the source, unless it is built in.
    fn origin(&self) -> Option<String>;
}

impl<T> Entrant<T> {
    pub(crate) fn parse(
        text: &str,
        bot: impl Fn(&str) -> Result<T, NamingError>,
    ) -> Result<Self, NamingError> {
        // A command or a path may have a `=` of its own.
        match (bot(text), text.split_once('=')) {
            (Err(NamingError::Unknown(_)), Some((name, rest))) => {
                let name = Some(label(name, LONGEST_NAME)).filter(|name| !name.is_empty());
                Ok(Self { name, bot: bot(rest)? })
            }
            (whole, _) => Ok(Self { name: None, bot: whole? }),
        }
    }
}

impl<T: Origin> Entrant<T> {
    /// Its name for scripts, which know a built-in player by its `own` however often it takes part.
    pub(crate) fn name_in_json(&self, own: &str, shown: &str) -> String {
        if self.is_plain_built_in() { own } else { shown }.to_owned()
    }

    fn is_plain_built_in(&self) -> bool {
        self.name.is_none() && self.bot.origin().is_none()
    }
}

/// What to call each of the `entrants`, given what they call themselves. Programs that give the
/// same name, as two versions of one do, go by their commands.
pub(crate) fn names<T: Origin>(entrants: &[Entrant<T>], own: &[&str]) -> Vec<String> {
    let wishes =
        || entrants.iter().zip(own).map(|(entrant, &own)| entrant.name.as_deref().unwrap_or(own));
    let name = |(entrant, wish): (&Entrant<T>, &str)| {
        let is_shared = wishes().filter(|other| is_same(other, wish)).count() > 1;
        let origin = entrant.bot.origin().filter(|_| is_shared && entrant.name.is_none());
        origin.unwrap_or_else(|| wish.to_owned())
    };
    let names: Vec<String> = entrants.iter().zip(wishes()).map(name).collect();
    // Nobody can take a built-in player's name from it.
    let mut order = Vec::from_iter(0..names.len());
    order.sort_by_key(|&nth| !entrants[nth].is_plain_built_in());
    let mut given =
        Vec::from_iter(order.iter().zip(distinct(order.iter().map(|&nth| &*names[nth]))));
    given.sort();
    given.into_iter().map(|(_, name)| name).collect()
}

/// `2-my-bot`, for the entrant with index `nth`. A bot chooses its own name, so only its letters
/// and digits are used.
pub(crate) fn folder_name(nth: usize, name: &str) -> String {
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = String::from_iter(words.flat_map(|word| ["-", word]).flat_map(str::chars));
    // Two of them must fit in a file's name.
    format!("{}{}", nth + 1, &name[..name.floor_char_boundary(LONGEST_NAME)])
}

fn is_same(one: &str, other: &str) -> bool {
    one.to_lowercase() == other.to_lowercase()
}

/// A name that has come before gets a number: `Digger`, `Digger 2`. Letter case sets none apart.
fn distinct<'a>(names: impl IntoIterator<Item = &'a str>) -> Vec<String> {
    let wanted = Vec::from_iter(names);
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
