//! The chase as the assignment has students write it: a grid of letters, scanned whole for each
//! move. It shares no code with the engine, so it is the tests' oracle and the benchmark's baseline.

pub(crate) type Spot = (i32, i32);

const SWEEP: [Spot; 9] =
    [(1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)];

#[derive(Clone)]
pub(crate) struct Scan {
    /// Board letters, and `H` for a squirrel under a fence.
    rows: Vec<Vec<u8>>,
    pub(crate) squirrels: Vec<Option<Spot>>,
    pub(crate) terriers: Vec<Spot>,
}

impl Scan {
    pub(crate) fn new(board: &str) -> Self {
        let rows: Vec<Vec<u8>> = board.lines().map(Vec::from).collect();
        let squirrels = spots(&rows, b'S').map(Some).collect();
        let terriers = spots(&rows, b'T').collect();
        Self { rows, squirrels, terriers }
    }

    pub(crate) fn play_round(&mut self, dodge: bool) {
        for nth in 0..self.squirrels.len() {
            let Some(from) = self.squirrels[nth] else { continue };
            let Some(terrier) = self.closest(from, b'T') else { continue };
            let away = towards(terrier, from);
            let to = match dodge {
                true => self.sweep(from, away, b"-FY"),
                false => self.enter(from, self.along_edges(from, away), b"-FY"),
            };
            let Some(to) = to else { continue };
            *self.at(from) = if *self.at(from) == b'H' { b'F' } else { b'-' };
            self.squirrels[nth] = (*self.at(to) != b'Y').then_some(to);
            *self.at(to) = match *self.at(to) {
                b'-' => b'S',
                b'F' => b'H',
                tree => tree,
            };
        }
        for nth in 0..self.terriers.len() {
            let from = self.terriers[nth];
            let Some(squirrel) = self.closest(from, b'S') else { continue };
            let Some(to) = self.sweep(from, towards(from, squirrel), b"-S") else { continue };
            if *self.at(to) == b'S' {
                *self.squirrels.iter_mut().find(|spot| **spot == Some(to)).unwrap() = None;
            }
            *self.at(from) = b'-';
            *self.at(to) = b'T';
            self.terriers[nth] = to;
        }
    }

    fn at(&mut self, (row, column): Spot) -> &mut u8 {
        &mut self.rows[row as usize][column as usize]
    }

    fn closest(&self, from: Spot, letter: u8) -> Option<Spot> {
        spots(&self.rows, letter).min_by_key(|to| (to.0 - from.0).pow(2) + (to.1 - from.1).pow(2))
    }

    fn enter(&self, from: Spot, way: Spot, open: &[u8]) -> Option<Spot> {
        let to = (from.0 + way.0, from.1 + way.1);
        open.contains(self.rows.get(to.0 as usize)?.get(to.1 as usize)?).then_some(to)
    }

    fn sweep(&self, from: Spot, wanted: Spot, open: &[u8]) -> Option<Spot> {
        SWEEP.iter().skip_while(|way| **way != wanted).find_map(|way| self.enter(from, *way, open))
    }

    fn along_edges(&self, (row, column): Spot, mut way: Spot) -> Spot {
        if way.0 == 1 && row as usize == self.rows.len() - 1 {
            way = (0, -1);
        }
        if way.1 == -1 && column == 0 {
            way = (-1, 0);
        }
        if way.0 == -1 && row == 0 {
            way = (0, 1);
        }
        if way.1 == 1 && column as usize == self.rows[0].len() - 1 {
            way = (1, 0);
        }
        way
    }
}

fn spots(rows: &[Vec<u8>], letter: u8) -> impl Iterator<Item = Spot> {
    (0..).zip(rows).flat_map(move |(row, letters)| {
        (0..)
            .zip(letters)
            .filter(move |(_, found)| **found == letter)
            .map(move |(column, _)| (row, column))
    })
}

fn towards(from: Spot, to: Spot) -> Spot {
    ((to.0 - from.0).signum(), (to.1 - from.1).signum())
}
