//! Choosing a race's rules in the page: what is on offer, and what a choice comes to.

use common::words::sentence;
use live::Wording;
use race::{Group, PlayerCount, Rules, Scoring, Square, Variant};
use serde::Serialize;

use super::setup::RulesChoice;
use super::view::black_field_picture;

const PRESETS: [(&str, &[Variant], Option<Scoring>); 6] = [
    ("Standard", &[], None),
    ("Little legs", &[Variant::Ur, Variant::ThreeHedgehogs], None),
    ("Bouncy castle", &[Variant::Trampoline, Variant::Tube], None),
    ("Mischief", &[Variant::Slide, Variant::Anarcho], None),
    ("Sudden death", &[Variant::BlackHole], None),
    ("Championship", &[Variant::Placed], Some(Scoring::Sets(2))),
];

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Rulebook {
    presets: Vec<(&'static str, RulesChoice)>,
    groups: Vec<GroupView>,
    longest_series: u8,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct GroupView {
    title: &'static str,
    is_exclusive: bool,
    /// Whether black fields of your own take the place of its variants.
    is_board: bool,
    /// Each one's name, its rule, and its picture if it has one.
    variants: Vec<(&'static str, &'static str, Option<&'static str>)>,
}

/// What a [`RulesChoice`] comes to.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct RulesCheck {
    refusal: Option<String>,
    rules: Vec<(String, String)>,
    /// Track by track, the squares that may be black fields, and whether each is one.
    fields: Vec<(String, bool)>,
    black_field: &'static str,
}

impl Rulebook {
    pub(crate) fn new() -> Self {
        let preset = |(name, variants, series): (_, &[Variant], Option<Scoring>)| {
            let variants = variants.iter().map(Variant::to_string).collect();
            let series = series.map(|scoring| scoring.to_string());
            (name, RulesChoice { variants, black: None, series })
        };
        let group = |group: Group| GroupView {
            title: group.title(),
            is_exclusive: group.is_exclusive(),
            is_board: group == Group::Board,
            variants: group
                .variants()
                .map(|one| {
                    (one.name(), one.rule(), (group == Group::BlackFields).then(|| one.name()))
                })
                .collect(),
        };
        Self {
            presets: PRESETS.map(preset).into(),
            groups: Group::ALL.map(group).into(),
            longest_series: Scoring::LONGEST,
        }
    }
}

impl RulesCheck {
    pub(crate) fn of(choice: &RulesChoice) -> Self {
        let race = choice.race(PlayerCount::ALL[0], 0);
        let rules = race.as_ref().map_or(Rules::STANDARD, |race| race.start().rules());
        let mut squares: Vec<Square> = Rules::OPEN_GROUND.collect();
        squares.sort_by_key(|square| square.track());
        // Fields that are refused still show, so that they can be taken away.
        let is_black = |at: Square| match &choice.black {
            Some(own) => own.contains(&at.to_string()),
            None => rules.black_fields().contains(at),
        };
        Self {
            rules: race
                .as_ref()
                .map(|race| race.rules_in_force(Wording::Plain))
                .unwrap_or_default(),
            refusal: race.err().map(sentence),
            fields: squares.into_iter().map(|at| (at.to_string(), is_black(at))).collect(),
            black_field: black_field_picture(rules),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_preset_is_allowed() {
        for (name, choice) in Rulebook::new().presets {
            assert_eq!(RulesCheck::of(&choice).refusal, None, "{name}");
        }
    }
}
