//! A chase in which the agent moves the first squirrel. Any others follow the board's instinct.

use std::sync::Arc;

use chase::{Board, Chase, Direction, Fate, Piece, Sight};
use chase_players::{Population, picture, seeded_board};
use common::{Cell, Random, Stream};
use live::{Footprint, LiveChase, Record, Strategy};

use crate::environment::{Environment, Layout, Observation, Outcome};

#[derive(Clone, Copy)]
enum Plane {
    Agent,
    OtherSquirrel,
    Terrier,
    Fence,
    Tree,
}

const PLANES: usize = Plane::Tree as usize + 1;

/// The boards that episodes are drawn from.
#[derive(Clone)]
pub struct Boards(Source);

#[derive(Clone)]
enum Source {
    One { title: Arc<str>, board: Arc<Board> },
    Seeded { rows: usize, columns: usize, population: Population },
}

impl Boards {
    pub fn one(title: &str, board: Board) -> Self {
        Self(Source::One { title: title.into(), board: board.into() })
    }

    /// A board of this size must have room for the `population`.
    pub fn seeded(rows: usize, columns: usize, population: Population) -> Self {
        Self(Source::Seeded { rows, columns, population })
    }

    fn draw(&self, random: &mut Random) -> Arc<Board> {
        match self.0 {
            Source::One { ref board, .. } => Arc::clone(board),
            Source::Seeded { rows, columns, population } => {
                seeded_board(rows, columns, population, random).into()
            }
        }
    }

    fn title(&self) -> &str {
        if let Source::One { title, .. } = &self.0 { title } else { "A seeded board" }
    }
}

#[derive(Clone)]
pub struct SquirrelEnvironment {
    boards: Boards,
    board: Arc<Board>,
    chase: Chase,
    moves: Vec<Direction>,
}

impl SquirrelEnvironment {
    /// An episode lasts at most so many `rounds`.
    pub fn new(boards: Boards, rounds: u32) -> Self {
        let board = boards.draw(&mut Random::new(0, Stream::Episodes));
        Self { boards, chase: Chase::new(&board, rounds), board, moves: Vec::new() }
    }

    fn points(&self) -> u32 {
        self.chase.points_of(&self.chase.squirrels()[0])
    }
}

/// Each squirrel's move in a round in which the agent's goes `own_way`.
fn chooser(board: &Board, own_way: Direction) -> impl Fn(&Sight) -> Direction {
    move |sight| match sight.chase.squirrels()[0].running_at() == Some(sight.cell) {
        true => own_way,
        false => board.default_instinct().choose(sight),
    }
}

impl Environment for SquirrelEnvironment {
    fn layout(&self) -> Layout {
        let pieces = self.board.pieces();
        Layout {
            actions: Direction::ALL.len(),
            has_mask: false,
            planes: [pieces.height(), pieces.width(), PLANES],
            highest: 1,
            numbers: 0,
            info: &["round", "score", "is_success"],
        }
    }

    fn reset(&mut self, random: &mut Random) {
        self.board = self.boards.draw(random);
        self.chase = Chase::new(&self.board, self.chase.limit());
        self.moves.clear();
    }

    fn step(&mut self, action: usize) -> Outcome {
        let before = self.points();
        self.moves.push(Direction::ALL[action]);
        self.chase.play_round(chooser(&self.board, Direction::ALL[action]));
        let is_terminated = self.chase.squirrels()[0].fate != Fate::Running;
        let is_truncated = !is_terminated && self.chase.is_over();
        Outcome { reward: (self.points() - before).into(), is_terminated, is_truncated }
    }

    fn observe(&self, Observation { planes, info, .. }: Observation<'_>) {
        let (scenery, squirrels) = (self.chase.scenery(), self.chase.squirrels());
        let mut mark = |plane: Plane, cell: Cell| {
            planes[scenery.ordinal(cell) * PLANES + plane as usize] = 1;
        };
        mark(Plane::Agent, squirrels[0].cell);
        let others = squirrels[1..].iter().filter_map(|squirrel| squirrel.running_at());
        others.for_each(|cell| mark(Plane::OtherSquirrel, cell));
        self.chase.terriers().iter().for_each(|terrier| mark(Plane::Terrier, terrier.cell));
        for (cell, piece) in scenery.iter() {
            match piece {
                Piece::Fence => mark(Plane::Fence, cell),
                Piece::Tree => mark(Plane::Tree, cell),
                Piece::Empty | Piece::Squirrel | Piece::Terrier => {}
            }
        }
        let is_success = self.points() == self.chase.limit();
        info.copy_from_slice(&[self.chase.round().into(), self.points().into(), is_success.into()]);
    }

    fn render(&self) -> String {
        let (mut rows, own) = (picture(&self.chase), self.chase.squirrels()[0]);
        if let Some(Cell { row, column }) = own.running_at() {
            rows[row].replace_range(column..=column, "@");
        }
        let fate = match own.fate {
            Fate::Running => "running",
            Fate::Safe { .. } => "safe",
            Fate::Eaten { .. } => "eaten",
        };
        format!(
            "{}\nround {} of {}, {fate}",
            rows.join("\n"),
            self.chase.round(),
            self.chase.limit()
        )
    }

    fn record(&self) -> Record {
        let (title, board) = (self.boards.title(), Board::clone(&self.board));
        let mut live = LiveChase::new(title, board, Strategy::Vacant, self.chase.limit());
        self.moves.iter().for_each(|&way| live.play_chosen(chooser(&self.board, way)));
        live.record()
    }

    fn footprint(&self) -> usize {
        self.chase.footprint()
    }

    fn copy(&self) -> Box<dyn Environment> {
        Box::new(self.clone())
    }
}
