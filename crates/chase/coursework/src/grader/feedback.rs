//! What a student is told of a failure: the board, what was expected, what came, and the rule.

use super::mistakes;
use super::observation::{Observation, at, pair};
use super::topic::Topic;

fn comparison(topic: Topic, seen: &Observation) -> String {
    let terrier = |place: Option<(i64, i64)>| {
        place.map_or("no terrier".to_owned(), |place| format!("the terrier at {}", at(place)))
    };
    let (expected, came) = match topic {
        Topic::Closest => (terrier(seen.closest.map(pair)), terrier(seen.answer.closest)),
        Topic::Away => (seen.expected.name().to_owned(), seen.answer.direction.name().to_owned()),
        Topic::Edges => {
            let expected = format!(
                "{} (away from the terrier is {})",
                seen.expected.name(),
                seen.away().name()
            );
            (expected, seen.answer.direction.name().to_owned())
        }
    };
    let rule = topic.rule().replace('\n', "\n          ");
    format!("Expected: {expected}\nGot:      {came}\nRule:     {rule}")
}

pub(super) fn about_case(topic: Topic, wrong: &Observation, all: &[Observation]) -> String {
    let hint = mistakes::recognise(topic, all)
        .map(|hint| format!("\nHint:     {hint}"))
        .unwrap_or_default();
    format!("{}\n{}{hint}", wrong.scene.draw(), comparison(topic, wrong))
}

/// Explains the first step of the reasoning that went wrong.
pub(super) fn about_game(seen: &Observation) -> String {
    let topic = match () {
        () if seen.answer.closest.is_some() && !seen.is_right(Topic::Closest) => Topic::Closest,
        () if seen.expected == seen.away() => Topic::Away,
        () => Topic::Edges,
    };
    let (went, should) = (seen.answer.direction.name(), seen.expected.name());
    format!(
        "{}\nIt went {went} instead of {should}.\n{}",
        seen.scene.draw(),
        comparison(topic, seen)
    )
}
