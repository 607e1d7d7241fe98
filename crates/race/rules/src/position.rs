//! A board with its players and rules: who is trapped, who is free, and who has won.

use crate::{Board, Column, Player, PlayerCount, Rules, Square, SquareSet, Step, Variant};

const GOAL: SquareSet = SquareSet::column(Column::GOAL);

/// A position that can occur: it comes from the opening, from legal play or from checked text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    rules: Rules,
    players: PlayerCount,
    mover: Player,
    board: Board,
    /// How many hedgehogs have yet to be placed.
    unplaced: u8,
    winner: Option<Player>,
}

/// A player's line in the ranking.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Behind the winner, players with as many hedgehogs in the goal share a place.
    pub place: usize,
    pub player: Player,
    pub in_goal: usize,
}

impl Position {
    pub(crate) fn new(
        rules: Rules,
        players: PlayerCount,
        mover: Player,
        board: Board,
        unplaced: usize,
    ) -> Self {
        let position =
            Self { rules, players, mover, board, unplaced: unplaced as u8, winner: None };
        Self { winner: position.winners().next(), ..position }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn players(&self) -> PlayerCount {
        self.players
    }

    /// The player whose turn it is.
    pub fn mover(&self) -> Player {
        self.mover
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn winner(&self) -> Option<Player> {
        self.winner
    }

    /// Whether hedgehogs are still being placed.
    pub fn is_setting_up(&self) -> bool {
        self.unplaced > 0
    }

    /// The earliest column with a hedgehog in it, which every trapped stack waits for.
    pub fn rearmost_column(&self) -> Column {
        self.board.occupied().first().map_or(Column::GOAL, Square::column)
    }

    /// The stacks on black fields that have a hedgehog in an earlier column.
    #[inline]
    pub fn trapped(&self) -> SquareSet {
        let occupied = self.board.occupied();
        occupied & self.rules.traps() & occupied.beyond_the_rearmost()
    }

    /// How many hedgehogs on `square` are trapped, counting from the bottom.
    pub fn trapped_on(&self, square: Square) -> usize {
        match self.trapped().contains(square) {
            false => 0,
            true if self.rules.has(Variant::Shallow) => 1,
            true => self.board.height(square),
        }
    }

    /// The squares whose top hedgehog is free to move.
    #[inline(always)]
    pub fn free(&self) -> SquareSet {
        let is_stuck = |&square: &Square| self.trapped_on(square) == self.board.height(square);
        let stuck = match self.rules.has(Variant::Shallow) {
            true => self.trapped().filter(is_stuck).collect(),
            false => self.trapped(),
        };
        self.board.occupied() - stuck - GOAL
    }

    /// How many of `player`'s hedgehogs are in the goal, covered ones included.
    pub fn in_goal(&self, player: Player) -> usize {
        self.board.count(player, GOAL)
    }

    /// The players from first to last.
    pub fn ranking(&self) -> Vec<Standing> {
        let merit = |player| (self.winner == Some(player), self.in_goal(player));
        let standing = |player: Player| {
            let ahead = self.players.iter().filter(|&rival| merit(rival) > merit(player));
            Standing { place: ahead.count() + 1, player, in_goal: self.in_goal(player) }
        };
        let mut ranking: Vec<Standing> = self.players.iter().map(standing).collect();
        ranking.sort_by_key(|standing| standing.place);
        ranking
    }

    /// There is at most one in a position that can occur.
    pub(crate) fn winners(&self) -> impl Iterator<Item = Player> {
        self.players.iter().filter(|&player| !self.is_setting_up() && self.has_won(player))
    }

    fn has_won(&self, player: Player) -> bool {
        let Self { rules, board, .. } = self;
        let in_goal = self.in_goal(player);
        let is_lazy = || {
            in_goal == 1 && 1 + board.count(player, rules.black_fields()) == rules.hedgehogs_each()
        };
        let is_last_left = || board.count(player, SquareSet::ALL) == board.total();
        in_goal >= rules.needed_to_win()
            || rules.has(Variant::Lazy) && is_lazy()
            || rules.has(Variant::BlackHole) && is_last_left()
    }

    /// How many hedgehogs the rules have taken out of the game.
    pub(crate) fn removed(&self) -> usize {
        self.players.get() * self.rules.hedgehogs_each()
            - self.board.total()
            - usize::from(self.unplaced)
    }

    /// Whether a hedgehog that lands on `square` now is removed for doping.
    #[inline]
    pub(crate) fn disqualifies(&self, square: Square) -> bool {
        self.rules.has(Variant::Doping) && GOAL.contains(square) && self.removed() == 0
    }

    /// What would come of the top hedgehog on `step.from` making that step, whoever's turn it is.
    /// `None` if the race is over, the hedgehog is not free, or a wall is in the way.
    pub fn after_step(mut self, step: Step) -> Option<Self> {
        let is_open = self.free().contains(step.from) && !self.rules.walls().contains(step.to);
        (is_open && self.winner.is_none()).then(|| {
            self.make(step);
            self
        })
    }

    /// Moves a free hedgehog. The caller has checked the step.
    #[inline(always)]
    pub(crate) fn make(&mut self, step: Step) {
        debug_assert!(self.winner.is_none() && self.free().contains(step.from));
        let landing = self.rules.landing(step.to).filter(|&square| !self.disqualifies(square));
        let hedgehog = self.board.lift(step.from).expect("a free hedgehog is on the board");
        if let Some(square) = landing {
            self.board.put(hedgehog, square);
        }
        if self.rules.decisive_squares().contains(step.to) {
            self.find_winner();
        }
        debug_assert_eq!(self.winner, self.winners().next());
    }

    #[cold]
    fn find_winner(&mut self) {
        let winner = self.winners().next();
        self.winner = winner;
    }

    /// Puts the mover's next hedgehog on a start square. The caller has checked which.
    pub(crate) fn place(&mut self, square: Square) {
        let placed = self.board.count(self.mover, SquareSet::ALL);
        self.board.put(self.mover.hedgehogs()[placed], square);
        self.unplaced -= 1;
    }

    pub(crate) fn end_turn(&mut self) {
        self.mover = self.players.after(self.mover);
    }
}
