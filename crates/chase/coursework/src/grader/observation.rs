//! Asks a bot one question, and keeps all that is needed to judge its answer.

use bots::{Bot, Skip, SquirrelAnswer};
use chase::{Direction, Instinct, Sight};
use common::Cell;

use super::failure::Failure;
use super::topic::Topic;

/// The widest board that is drawn.
const LARGEST_DRAWN: usize = 60;

/// One question, with the model's answer and the bot's.
pub(super) struct Observation {
    pub(super) scene: Scene,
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

pub(super) struct Scene {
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

    pub(super) fn is_right(&self, topic: Topic) -> bool {
        match topic {
            Topic::Closest => self.answer.closest == self.closest.map(pair),
            Topic::Away | Topic::Edges => {
                self.is_faulty_corner || self.answer.direction == self.expected
            }
        }
    }

    /// The direction before the edge rules.
    pub(super) fn away(&self) -> Direction {
        self.closest.map_or(Direction::Stay, |terrier| Direction::between(terrier, self.cell))
    }
}

impl Scene {
    pub(super) fn draw(&self) -> String {
        let mut lines =
            vec![format!("In round {}, with the squirrel at {}:", self.round, at(pair(self.cell)))];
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

pub(super) fn at((row, column): (i64, i64)) -> String {
    format!("row {row}, column {column}")
}

/// A cell in the form in which a bot names one.
pub(super) fn pair(cell: Cell) -> (i64, i64) {
    (cell.row as i64, cell.column as i64)
}
