//! How to play the race, under the rules in force.

use race::{Group, Rules, Variant};
use serde::Serialize;

use super::view::black_field_picture;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GuideCard {
    pictures: Vec<String>,
    heading: String,
    text: String,
}

const NUMBERS: [&str; 5] = ["none", "one", "two", "three", "four"];

impl GuideCard {
    pub fn all_under(rules: Rules) -> Vec<Self> {
        let setup = rules
            .chosen(Group::Setup)
            .map(|setup| Self::new(&["flag", "hedgehog-2"], "To begin", setup.rule()));
        let stacks = Self::new(
            &["hedgehog-2", "hedgehog-3"],
            "Climb on top",
            "Hedgehogs stack up, and only the top one can move.",
        );
        let always = [Self::goal(rules), Self::turn(rules), stacks];
        setup.into_iter().chain(always).chain(Self::black_fields(rules)).collect()
    }

    fn new(pictures: &[&str], heading: &str, text: &str) -> Self {
        let pictures = pictures.iter().map(|name| format!("race/{name}")).collect();
        Self { pictures, heading: heading.to_owned(), text: text.to_owned() }
    }

    fn goal(rules: Rules) -> Self {
        let (needed, each) = (NUMBERS[rules.needed_to_win()], NUMBERS[rules.hedgehogs_each()]);
        let text = format!(
            "The first player with {needed} of their {each} hedgehogs in the goal wins.{}",
            further(rules, &[Variant::Doping, Variant::Lazy])
        );
        Self::new(&["hedgehog-1", "goal"], &format!("Get {needed} home"), &text)
    }

    fn turn(rules: Rules) -> Self {
        let whose = if rules.has(Variant::Anarcho) { "anyone's" } else { "your own" };
        let sidestep = format!("may move one of {whose} hedgehogs to the next track");
        let advance = "must advance a hedgehog on the rolled track, even a rival's";
        let (heading, first, second) = match rules.has(Variant::ForwardFirst) {
            true => ("Roll, advance, sidestep", advance, sidestep.as_str()),
            false => ("Roll, sidestep, advance", sidestep.as_str(), advance),
        };
        let tube = further(rules, &[Variant::Tube]);
        let text = format!("The die picks a track. You {first}. Then you {second}.{tube}");
        Self::new(&["die-3"], heading, &text)
    }

    fn black_fields(rules: Rules) -> Option<Self> {
        const PIT: &str = "A hedgehog in a pit, or black field, is stuck until every other has caught up with it.";
        let picture = black_field_picture(rules);
        let trapped = [picture, "hedgehog-4-trapped"];
        Some(match rules.chosen(Group::BlackFields) {
            _ if rules.black_fields().is_empty() => return None,
            None | Some(Variant::Shallow) => {
                let text = format!("{PIT}{}", further(rules, &[Variant::Shallow]));
                Self::new(&trapped, "Mind the pits", &text)
            }
            Some(kind) => {
                let text = format!("In this race they look like this. {}", kind.rule());
                Self::new(&[picture], "The black fields", &text)
            }
        })
    }
}

/// The rules of those `variants` that are in force, each after a space.
fn further(rules: Rules, variants: &[Variant]) -> String {
    let in_force = variants.iter().filter(|&&variant| rules.has(variant));
    in_force.map(|variant| format!(" {}", variant.rule())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn told(variants: &[Variant]) -> String {
        let cards = GuideCard::all_under(Rules::new(variants, None).unwrap());
        cards.iter().map(|card| format!("{}: {}\n", card.heading, card.text)).collect()
    }

    #[test]
    fn every_variant_that_changes_the_play_changes_the_guide() {
        for variant in Variant::ALL.into_iter().filter(|one| one.group() != Group::Board) {
            assert_ne!(told(&[variant]), told(&[]), "{variant}");
        }
    }

    #[test]
    fn the_guide_says_nothing_that_the_variants_have_undone() {
        let guide = told(&[Variant::Trampoline, Variant::ThreeHedgehogs, Variant::ForwardFirst]);
        assert!(guide.starts_with("Get two home: The first player with two of their three"));
        assert!(guide.contains("Roll, advance, sidestep") && !guide.contains("stuck"), "{guide}");
    }
}
