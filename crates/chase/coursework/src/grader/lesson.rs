//! What a failure teaches: the board, what was expected, what came, and the rule.

use bots::{Bot, Skip, SquirrelAnswer};
use chase::{Direction, Instinct, Sight};
use common::Cell;

use super::cases::Topic;
use super::{Failure, slips};

/// The widest board that a lesson draws.
const LARGEST_DRAWN: usize = 60;

/// One question, with the model's answer and the bot's.
pub(super) struct Observation {
    scene: Scene,
    pub(super) cell: Cell,
    /// The height and the width.
    pub(super) size: (usize, usize),
    /// In reading order.
    pub(super) terriers: Vec<Cell>,
    pub(super) closest: Option<Cell>,
    pub(super) expected: Direction,
    /// Where the edge rules point off the board, so that any answer will do.
    pub(super) is_faulty_corner: bool,
    pub(super) answer: SquirrelAnswer,
}

struct Scene {
    rows: Vec<String>,
    round: u32,
    cell: Cell,
}

impl Observation {
    pub(super) fn of(bot: &Bot, sight: &Sight, skips: &[Skip]) -> Result<Self, Failure> {
        let (cell, board) = (sight.cell, sight.chase.scenery());
        let scene = Scene { rows: bots::picture(sight.chase), round: sight.chase.round(), cell };
        let answer = bot
            .ask_squirrel_to_skip(sight, skips)
            .map_err(|fault| Failure::Fault(fault, scene.draw()))?;
        let expected = Instinct::Handout.choose(sight);
        let mut terriers: Vec<Cell> =
            sight.chase.terriers().iter().map(|terrier| terrier.cell).collect();
        terriers.sort();
        Ok(Self {
            scene,
            cell,
            size: (board.height(), board.width()),
            terriers,
            closest: sight.closest_terrier,
            expected,
            is_faulty_corner: board.shifted(cell, expected.offset()).is_none(),
            answer,
        })
    }

    /// The direction before the edge rules.
    pub(super) fn away(&self) -> Direction {
        self.closest.map_or(Direction::Stay, |terrier| Direction::between(terrier, self.cell))
    }
}

impl Scene {
    fn draw(&self) -> String {
        let mut lines = vec![format!(
            "In round {}, with the squirrel at {}:",
            self.round,
            at(slips::pair(self.cell))
        )];
        if self.rows.len().max(self.rows[0].len()) <= LARGEST_DRAWN {
            let columns: String =
                (0..self.rows[0].len()).map(|column| format!("{column:3}")).collect();
            lines.push(format!("    {columns}"));
            for (number, row) in self.rows.iter().enumerate() {
                lines.push(format!(
                    "{number:4}{}",
                    row.chars().map(|letter| format!("{letter:>3}")).collect::<String>()
                ));
            }
        }
        lines.join("\n")
    }
}

fn at((row, column): (i64, i64)) -> String {
    format!("row {row}, column {column}")
}

fn rule(topic: Topic) -> &'static str {
    match topic {
        Topic::Closest => {
            "The closest terrier is the one at the least straight-line distance.\n\
             Of several, it is the first in reading order."
        }
        Topic::Away => "The squirrel moves away from the terrier, in the row and in the column.",
        Topic::Edges => {
            "In order, each on the result of the one before, and diagonals too:\n\
             in the bottom row, down becomes LEFT;\n\
             in the leftmost column, left becomes UP;\n\
             in the top row, up becomes RIGHT;\n\
             in the rightmost column, right becomes DOWN."
        }
    }
}

fn comparison(topic: Topic, seen: &Observation) -> String {
    let terrier = |place: Option<(i64, i64)>| {
        place.map_or("no terrier".to_owned(), |place| format!("the terrier at {}", at(place)))
    };
    let (expected, came) = match topic {
        Topic::Closest => (terrier(seen.closest.map(slips::pair)), terrier(seen.answer.closest)),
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
    let rule = rule(topic).replace('\n', "\n          ");
    format!("Expected: {expected}\nGot:      {came}\nRule:     {rule}")
}

pub(super) fn about_case(topic: Topic, wrong: &Observation, all: &[Observation]) -> String {
    let hint =
        slips::recognise(topic, all).map(|hint| format!("\nHint:     {hint}")).unwrap_or_default();
    format!("{}\n{}{hint}", wrong.scene.draw(), comparison(topic, wrong))
}

/// Blames the first step of the reasoning that went wrong.
pub(super) fn about_game(seen: &Observation) -> String {
    let topic = match () {
        () if seen.answer.closest.is_some() && !Topic::Closest.accepts(seen) => Topic::Closest,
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
