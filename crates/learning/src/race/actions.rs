//! A number for every answer that a race can ask for, under any variants.

use std::sync::LazyLock;

use race::{Action, Column, Square, SquareSet, Turn, Way};

/// The pass, and then the steps up, down, forward and in, each in the order of their squares.
static ACTIONS: LazyLock<Vec<Action>> = LazyLock::new(|| {
    let origins = |way| match way {
        Way::Up | Way::Down => SquareSet::ALL,
        Way::Forward => SquareSet::ALL - SquareSet::column(Column::GOAL),
        Way::In => SquareSet::column(Column::START),
    };
    let steps = Way::ALL.into_iter().flat_map(|way| origins(way).map(move |at| way.step_from(at)));
    [Action::Pass].into_iter().chain(steps.map(Action::Step)).collect()
});

/// The number of the step from one square to another.
static NUMBERS: LazyLock<[[u8; Square::COUNT]; Square::COUNT]> = LazyLock::new(|| {
    let mut numbers = [[0; _]; _];
    for (number, action) in (0..).zip(&*ACTIONS) {
        if let Action::Step(step) = action {
            numbers[step.from.index()][step.to.index()] = number;
        }
    }
    numbers
});

pub(super) const PASS: usize = 0;

pub(super) fn count() -> usize {
    ACTIONS.len()
}

pub(super) fn numbered(number: usize) -> Action {
    ACTIONS[number]
}

pub(super) fn number_of(action: Action) -> usize {
    match action {
        Action::Step(step) => NUMBERS[step.from.index()][step.to.index()].into(),
        Action::Pass | Action::Roll(_) => PASS,
    }
}

pub(super) fn name_of(action: Action) -> String {
    Turn::default().then(action).to_string()
}

/// Each action in the race's notation.
pub fn action_names() -> impl Iterator<Item = String> {
    ACTIONS.iter().copied().map(name_of)
}
