//! The engine: squirrels move, then terriers, round after round.

use common::{Cell, Grid};

use crate::nearest::Nearest;
use crate::{Board, Direction, Fate, Intent, Piece, Squirrel, Terrier};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Occupant {
    /// With its place in the moving order.
    Squirrel(u32),
    Terrier,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chase {
    /// Only `Empty`, `Fence` and `Tree`: the animals are in `occupants`.
    scenery: Grid<Piece>,
    occupants: Grid<Option<Occupant>>,
    squirrels: Vec<Squirrel>,
    terriers: Vec<Terrier>,
    round: u32,
    limit: u32,
}

/// What a squirrel knows when it chooses its move.
#[derive(Clone, Copy, Debug)]
pub struct Sight<'a> {
    pub chase: &'a Chase,
    pub cell: Cell,
    pub closest_terrier: Option<Cell>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Summary {
    pub rounds: u32,
    pub eaten: usize,
    pub safe: usize,
    pub left: usize,
    /// Until the chase is over, a running squirrel counts the rounds that it has lasted.
    pub score: u64,
}

impl Chase {
    pub const DEFAULT_ROUNDS: u32 = 100;
    pub const MAX_ROUNDS: u32 = 1_000_000;

    /// The chase before its first round. It will last `limit` rounds at most.
    pub fn new(board: &Board, limit: u32) -> Self {
        let pieces = board.pieces();
        let cells_of = |kind: Piece| pieces.cells_where(move |&piece| piece == kind);
        let mut chase = Self {
            scenery: pieces.map(|&piece| match piece {
                Piece::Fence | Piece::Tree => piece,
                Piece::Empty | Piece::Squirrel | Piece::Terrier => Piece::Empty,
            }),
            occupants: pieces.map(|_| None),
            squirrels: Vec::new(),
            terriers: Vec::new(),
            round: 0,
            limit,
        };
        for (nth, cell) in (0..).zip(cells_of(Piece::Squirrel)) {
            chase.occupants[cell] = Some(Occupant::Squirrel(nth));
            chase.squirrels.push(Squirrel { cell, fate: Fate::Running, intent: None });
        }
        for cell in cells_of(Piece::Terrier) {
            chase.occupants[cell] = Some(Occupant::Terrier);
            chase.terriers.push(Terrier { cell, munching: false, intent: None });
        }
        chase
    }

    /// The board without its animals.
    pub fn scenery(&self) -> &Grid<Piece> {
        &self.scenery
    }

    /// In their moving order, gone ones included.
    pub fn squirrels(&self) -> &[Squirrel] {
        &self.squirrels
    }

    /// In their moving order.
    pub fn terriers(&self) -> &[Terrier] {
        &self.terriers
    }

    /// The round under way, or between rounds the last one played.
    pub fn round(&self) -> u32 {
        self.round
    }

    pub fn limit(&self) -> u32 {
        self.limit
    }

    pub fn is_over(&self) -> bool {
        self.round >= self.limit || self.running_squirrels().next().is_none()
    }

    /// Whether terriers overlook a squirrel on `cell`.
    pub fn hides(&self, cell: Cell) -> bool {
        self.scenery[cell] == Piece::Fence
    }

    /// Where a squirrel's move from `from` leads, unless the edge or an animal is in the way.
    pub fn open_to_squirrel(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = self.scenery.shifted(from, direction.offset())?;
        self.occupants[to].is_none().then_some(to)
    }

    fn open_to_terrier(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let to = self.scenery.shifted(from, direction.offset())?;
        let is_open =
            self.scenery[to] == Piece::Empty && self.occupants[to] != Some(Occupant::Terrier);
        is_open.then_some(to)
    }

    pub fn summary(&self) -> Summary {
        let mut summary = Summary { rounds: self.round, ..Summary::default() };
        for squirrel in &self.squirrels {
            match squirrel.fate {
                Fate::Eaten { .. } => summary.eaten += 1,
                Fate::Safe { .. } => summary.safe += 1,
                Fate::Running => summary.left += 1,
            }
            summary.score += u64::from(self.points_of(squirrel));
        }
        summary
    }

    /// One squirrel's part of the score.
    pub fn points_of(&self, squirrel: &Squirrel) -> u32 {
        match squirrel.fate {
            Fate::Eaten { round } => round - 1,
            Fate::Safe { .. } => self.limit,
            Fate::Running => self.round,
        }
    }

    /// Plays one round, in which `choose` moves each squirrel. A finished chase stays as it is.
    pub fn play_round(&mut self, mut choose: impl FnMut(&Sight) -> Direction) {
        if self.is_over() {
            return;
        }
        self.round += 1;

        // One kind stands still while the other moves, so one index serves a whole half.
        let terriers = Nearest::among(self.terriers.iter().map(|terrier| terrier.cell));
        for nth in 0..self.squirrels.len() {
            self.squirrels[nth].intent = self.squirrels[nth].running_at().map(|from| {
                let closest = terriers.closest_to(from);
                let direction =
                    choose(&Sight { chase: self, cell: from, closest_terrier: closest });
                self.move_squirrel(nth, direction);
                Intent { from, closest, direction }
            });
        }

        let mut prey = Nearest::among(self.running_squirrels().filter(|&cell| !self.hides(cell)));
        for nth in 0..self.terriers.len() {
            self.move_terrier(nth, &mut prey);
        }
        debug_assert!(self.every_animal_has_its_own_cell());
    }

    fn move_squirrel(&mut self, nth: usize, direction: Direction) {
        let from = self.squirrels[nth].cell;
        let Some(to) = self.open_to_squirrel(from, direction) else { return };
        let occupant = self.occupants[from].take();
        self.squirrels[nth].cell = to;
        if self.scenery[to] == Piece::Tree {
            self.squirrels[nth].fate = Fate::Safe { round: self.round };
        } else {
            self.occupants[to] = occupant;
        }
    }

    fn move_terrier(&mut self, nth: usize, prey: &mut Nearest) {
        let from = self.terriers[nth].cell;
        let closest = prey.closest_to(from);
        let wanted = closest.map_or(Direction::Stay, |target| Direction::between(from, target));
        let direction = wanted.sweep(|direction| self.open_to_terrier(from, direction).is_some());
        let to = self.open_to_terrier(from, direction).unwrap_or(from);

        self.occupants[from] = None;
        let caught = self.occupants[to].replace(Occupant::Terrier);
        if let Some(Occupant::Squirrel(squirrel)) = caught {
            self.squirrels[squirrel as usize].fate = Fate::Eaten { round: self.round };
            prey.remove(to);
        }
        let intent = Some(Intent { from, closest, direction });
        self.terriers[nth] = Terrier { cell: to, munching: caught.is_some(), intent };
    }

    fn running_squirrels(&self) -> impl Iterator<Item = Cell> {
        self.squirrels.iter().filter_map(Squirrel::running_at)
    }

    fn every_animal_has_its_own_cell(&self) -> bool {
        let terriers = self.terriers.iter().map(|terrier| terrier.cell);
        let mut cells: Vec<Cell> = terriers.chain(self.running_squirrels()).collect();
        cells.sort();
        cells.into_iter().eq(self.occupants.cells_where(Option::is_some))
    }
}
