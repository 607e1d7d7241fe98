//! The learned evaluator: every player's chance of winning, under any rules, with no look ahead.
//!
//! It is public for the trainer and the browser. Everyone else asks the [`coach`](crate::coach).

mod fact_numbers;
mod facts;
mod file;
mod network;
mod terrain;
mod trained;

use race::{Player, Position, Rules};

use crate::Chances;

pub use crate::search::Reach;
pub use fact_numbers::{Fact, GAME_FACTS, NO_FACT, PLAYER_FACTS};
pub use facts::{Facts, rule_facts};
pub use file::WeightsError;
pub use network::{
    FIRST, FIRST_ONE, HEADS_A_FAMILY, Head, Network, PlayerRows, Row, SECOND, for_each_active,
    head_for, vectorised,
};
pub use terrain::Terrain;
pub use trained::{lacks_network, supply};

type Sums = Row<i16, FIRST>;

/// Rates the positions of one game.
///
/// It keeps the first layer's sums for the last position, and changes them only by the facts that
/// differ in the next. They are whole numbers, so an answer never depends on what was asked before.
pub struct Evaluator<'a> {
    network: &'a Network,
    terrain: Terrain,
    facts: Facts,
    own: [Sums; Player::MOST],
    all: Sums,
    game: Sums,
}

impl<'a> Evaluator<'a> {
    pub fn new(rules: Rules) -> Self {
        Self::with(trained::network(), rules)
    }

    pub fn with(network: &'a Network, rules: Rules) -> Self {
        let mut game = Sums::default();
        for fact in rule_facts(rules) {
            exchange(&mut game, &Row::default(), &network.game_facts[usize::from(fact)]);
        }
        let (own, all) = Default::default();
        Self { network, terrain: Terrain::of(rules), facts: Facts::default(), own, all, game }
    }

    /// The chances before the roll. They are exact for a finished game.
    pub fn chances(&mut self, position: &Position) -> Chances {
        if let Some(winner) = position.winner() {
            return Chances::certain(winner);
        }
        vectorised(
            #[inline(always)]
            || {
                self.move_to(position);
                let mut scores = [0.0; Player::MOST];
                for player in position.players().iter() {
                    scores[player.index()] = self.score(player, position);
                }
                Chances::from_scores(&scores[..position.players().get()])
            },
        )
    }

    #[inline(always)]
    fn move_to(&mut self, position: &Position) {
        let (facts, network) = (Facts::of(position, &self.terrain), self.network);
        let mut all = self.all;
        for player in 0..position.players().get() {
            let (old, new) = (&self.facts.players[player], &facts.players[player]);
            let mut changed = 0u32;
            for place in 0..new.len() {
                changed |= u32::from(old[place] != new[place]) << place;
            }
            let mut own = self.own[player];
            while changed != 0 {
                let place = changed.trailing_zeros() as usize;
                let old = &network.player_facts[usize::from(old[place])];
                let new = &network.player_facts[usize::from(new[place])];
                exchange(&mut own, &old.own, &new.own);
                exchange(&mut all, &old.all, &new.all);
                changed &= changed - 1;
            }
            self.own[player] = own;
        }
        self.all = all;
        if facts.game != self.facts.game {
            let [old, new] = [self.facts.game, facts.game].map(usize::from);
            exchange(&mut self.game, &network.game_facts[old], &network.game_facts[new]);
        }
        self.facts = facts;
    }

    /// A unit takes the mean of what all players add. Multiplying the rest keeps that whole.
    #[inline(always)]
    fn score(&self, player: Player, position: &Position) -> f32 {
        let (players, own) = (position.players().get() as i16, &self.own[player.index()]);
        let mut first = self.all;
        for unit in 0..FIRST {
            let rest = own.0[unit].wrapping_add(self.game.0[unit]).wrapping_mul(players);
            first.0[unit] = first.0[unit].wrapping_add(rest);
        }
        let head = &self.network.heads[head_for(player, position, &self.terrain)];
        head.second(&first, 1.0 / (FIRST_ONE * f32::from(players))).dot(&head.output)
    }
}

/// The sums stay far below the limit. Wrapping only spares a debug build its checks.
#[inline(always)]
fn exchange(sums: &mut Sums, old: &Row<i8, FIRST>, new: &Row<i8, FIRST>) {
    for unit in 0..FIRST {
        let change = i16::from(new.0[unit]).wrapping_sub(old.0[unit].into());
        sums.0[unit] = sums.0[unit].wrapping_add(change);
    }
}
