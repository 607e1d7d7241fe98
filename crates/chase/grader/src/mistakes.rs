//! The usual mistakes. One is named only when it accounts for every answer of a test.

use std::cmp::Reverse;

use chase::{Direction, Instinct};
use common::Cell;

use crate::observation::Observation;
use crate::scene::pair;
use crate::topic::Topic;

/// Whether an answer is what the mistake would give, and what to tell the student.
type Mistake = (fn(&Observation) -> bool, &'static str);

const CLOSEST: [Mistake; 9] = [
    (
        |seen| seen.answer.closest.is_none(),
        "The bot names no terrier. Fill in the search for the closest one.",
    ),
    (
        |seen| {
            seen.answer.closest == seen.closest.map(|cell| pair(Cell::new(cell.column, cell.row)))
        },
        "Rows and columns are swapped. The row comes first.",
    ),
    (
        |seen| picks(seen, |rows, columns, cell| (rows * rows + columns * columns, Reverse(cell))),
        "You take the last of equally close terriers. Compare with < rather than <=.",
    ),
    (
        |seen| picks(seen, |rows, columns, cell| (rows * rows + columns * columns, cell.column)),
        "You search column by column. Rows and columns are swapped in your loops: go row by row.",
    ),
    (
        |seen| picks(seen, |rows, columns, _| rows + columns),
        "You use another distance, rows plus columns (Manhattan). Compare rows squared plus columns squared.",
    ),
    (
        |seen| picks(seen, |rows, columns, _| rows.max(columns)),
        "You use another distance, the number of steps. Compare rows squared plus columns squared.",
    ),
    (
        |seen| picks(seen, |rows, columns, _| (rows * rows + columns * columns).isqrt()),
        "Your distance is rounded down to a whole number. Keep the fraction, or leave out the root.",
    ),
    (
        |seen| picks(seen, |_, _, _| 0),
        "You take the first terrier on the board, however far it is.",
    ),
    (squares_with_a_caret, "^ is no power here. Multiply each difference by itself."),
];

const AWAY: [Mistake; 4] = [
    (
        |seen| goes(seen, |(rows, columns)| (-rows, -columns)),
        "Your squirrel runs towards the terrier.",
    ),
    (
        |seen| goes(seen, |(rows, columns)| (columns, rows)),
        "Rows and columns are swapped. Rows decide UP and DOWN.",
    ),
    (
        |seen| goes(seen, |(rows, columns)| (-rows, columns)),
        "UP and DOWN are swapped. Row 0 is at the top.",
    ),
    (
        |seen| seen.answer.direction == Direction::Left,
        "Your squirrel always goes LEFT, as the starter does.",
    ),
];

const EDGES: [Mistake; 4] = [
    (|seen| seen.answer.direction == seen.away(), "No edge rule is applied yet."),
    (
        |seen| seen.answer.direction == first_rule_only(seen, |_, _| true),
        "Only one edge is looked at, as with else-if. A corner has two, so use four separate ifs.",
    ),
    (
        |seen| seen.answer.direction == first_rule_only(seen, |before, after| before != after),
        "Only one rule is applied, as with else-if or an early return. In a corner the next acts on its result.",
    ),
    (
        overlooks_a_far_edge,
        "The bottom row or the rightmost column goes unnoticed. The last is the length minus 1.",
    ),
];

pub(crate) fn recognise(topic: Topic, all: &[Observation]) -> Option<&'static str> {
    let mistakes: &[Mistake] = match topic {
        Topic::Closest => &CLOSEST,
        Topic::Away => &AWAY,
        Topic::Edges => &EDGES,
    };
    let judged = all.iter().filter(|seen| topic == Topic::Closest || !seen.is_faulty_corner);
    mistakes.iter().find(|(explains, _)| judged.clone().all(explains)).map(|(_, hint)| *hint)
}

/// Whether the bot named the first terrier with the least `measure` of its distance in rows and columns.
fn picks<T: Ord>(seen: &Observation, measure: fn(usize, usize, Cell) -> T) -> bool {
    let measured = |&&cell: &&Cell| {
        measure(cell.row.abs_diff(seen.cell.row), cell.column.abs_diff(seen.cell.column), cell)
    };
    seen.answer.closest == seen.terriers.iter().min_by_key(measured).copied().map(pair)
}

/// Whether it measured by `rows ^ 2 + columns ^ 2`, with the differences taken either way round.
fn squares_with_a_caret(seen: &Observation) -> bool {
    let (row, column) = pair(seen.cell);
    [1, -1].into_iter().any(|sign| {
        let measure = |&(other_row, other_column): &(i64, i64)| {
            (sign * (other_row - row)) ^ (2 + sign * (other_column - column)) ^ 2
        };
        seen.answer.closest == seen.terriers.iter().copied().map(pair).min_by_key(measure)
    })
}

fn goes(seen: &Observation, distort: fn((isize, isize)) -> (isize, isize)) -> bool {
    seen.answer.direction.offset() == distort(seen.away().offset())
}

fn overlooks_a_far_edge(seen: &Observation) -> bool {
    let (height, width) = seen.size;
    [(height + 1, width), (height, width + 1), (height + 1, width + 1)].into_iter().any(|size| {
        let rules = Instinct::edge_rules(seen.cell, size);
        seen.answer.direction == rules.fold(seen.away(), |way, rule| rule.apply(way))
    })
}

/// The result of the first of the squirrel's edges at which the chain `stops`.
fn first_rule_only(seen: &Observation, stops: fn(Direction, Direction) -> bool) -> Direction {
    let mut results =
        Instinct::edge_rules(seen.cell, seen.size).map(|rule| rule.apply(seen.away()));
    results.find(|&after| stops(seen.away(), after)).unwrap_or(seen.away())
}
