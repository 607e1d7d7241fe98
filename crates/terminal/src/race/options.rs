//! The variants as the setup screen offers them: a row for each choice.

use race::{Group, Rules, RulesError, Scoring, SquareSet, Variant};

const SERIES: [Option<Scoring>; 7] = {
    use Scoring::{Points, Sets};
    [
        None,
        Some(Sets(2)),
        Some(Sets(3)),
        Some(Sets(4)),
        Some(Points(2)),
        Some(Points(3)),
        Some(Points(5)),
    ]
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Row {
    OneOf(Group),
    Switch(Variant),
    Series,
}

/// What has been chosen so far, which may not go together.
pub(super) struct Options {
    variants: Vec<Variant>,
    /// These can only come from the command line.
    own_fields: Option<SquareSet>,
    pub(super) scoring: Option<Scoring>,
}

impl Row {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let rows_of = |group: Group| match group.is_exclusive() {
            true => vec![Self::OneOf(group)],
            false => group.variants().map(Self::Switch).collect(),
        };
        Group::ALL.into_iter().flat_map(rows_of).chain([Self::Series])
    }

    pub(super) fn label(self) -> &'static str {
        match self {
            Self::OneOf(group) => group.title(),
            Self::Switch(variant) => variant.name(),
            Self::Series => "Series",
        }
    }

    fn variants(self) -> Vec<Variant> {
        match self {
            Self::OneOf(group) => group.variants().collect(),
            Self::Switch(variant) => vec![variant],
            Self::Series => Vec::new(),
        }
    }
}

impl Options {
    pub(super) fn new(rules: Rules, scoring: Option<Scoring>) -> Self {
        Self { variants: rules.variants().collect(), own_fields: rules.own_fields(), scoring }
    }

    pub(super) fn rules(&self) -> Result<Rules, RulesError> {
        Rules::new(&self.variants, self.own_fields)
    }

    pub(super) fn value(&self, row: Row) -> String {
        match (row, self.chosen(row)) {
            (Row::Series, _) => {
                self.scoring.map_or("one game".to_owned(), |scoring| scoring.to_string())
            }
            (Row::Switch(_), chosen) => if chosen.is_some() { "on" } else { "off" }.to_owned(),
            (Row::OneOf(_), Some(variant)) => variant.to_string(),
            (Row::OneOf(Group::Board), None) if self.own_fields.is_some() => "your own".to_owned(),
            (Row::OneOf(_), None) => "standard".to_owned(),
        }
    }

    /// The rule behind the row's value.
    pub(super) fn explanation(&self, row: Row) -> String {
        match row {
            Row::Series => self.scoring.map(Scoring::rule).unwrap_or_default(),
            Row::Switch(variant) => variant.rule().to_owned(),
            Row::OneOf(_) => self.chosen(row).map_or("", Variant::rule).to_owned(),
        }
    }

    pub(super) fn turn(&mut self, row: Row, by: isize) {
        if row == Row::Series {
            self.scoring = turned(&SERIES, &self.scoring, by);
        }
        let values: Vec<_> =
            [None].into_iter().chain(row.variants().into_iter().map(Some)).collect();
        let next = turned(&values, &self.chosen(row), by);
        self.variants.retain(|variant| !values.contains(&Some(*variant)));
        self.variants.extend(next);
    }

    fn chosen(&self, row: Row) -> Option<Variant> {
        row.variants().into_iter().find(|variant| self.variants.contains(variant))
    }
}

/// The value that lies `by` places from `value`, round the list.
pub(super) fn turned<T: Clone + PartialEq>(values: &[T], value: &T, by: isize) -> T {
    let place = values.iter().position(|other| other == value).unwrap_or_default();
    values[(place + values.len()).wrapping_add_signed(by) % values.len()].clone()
}
