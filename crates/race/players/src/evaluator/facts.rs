//! What the network sees of a position: the few facts, of some thousands, that hold in it.
//!
//! A change here needs new weights and a new format version.

use race::{Column, Hedgehog, Player, Position, Rules, Square, SquareSet, Variant};

use super::fact_numbers::*;
use super::terrain::Terrain;

const GOAL: usize = Column::GOAL.index();

/// The facts about one hedgehog, or about a player as a whole.
type Group = [Fact; 6];
/// A group for each hedgehog and one for the player, rounded up to whole vectors.
const PLACES: usize = 32;

#[derive(Clone, Debug, Default)]
pub struct Facts {
    /// Each kind of fact has a fixed place, so that two positions are quick to compare.
    pub players: [[Fact; PLACES]; Player::MOST],
    pub game: Fact,
}

/// The facts about the game that hold from start to finish.
pub fn rule_facts(rules: Rules) -> impl Iterator<Item = Fact> {
    let (fields, standard) = (rules.traps(), Rules::STANDARD.traps());
    let other_fields = (fields | standard) - (fields & standard);
    let variants = rules.variants().map(|variant| VARIANT.fact([variant as usize]));
    variants.chain(other_fields.map(|field| OTHER_FIELD.fact([field.index()])))
}

/// What is known of one player's hedgehogs so far.
#[derive(Clone, Copy, Default)]
struct Tally {
    found: usize,
    /// From the front. One that is not on the board counts as at the start.
    columns: [usize; Hedgehog::EACH],
    free_tracks: usize,
    trapped: usize,
    rearmost: usize,
}

/// A hedgehog in its stack.
#[derive(Clone, Copy)]
struct Spot {
    square: Square,
    owner: Player,
    above: usize,
    beneath: Option<Hedgehog>,
}

/// What is asked about every hedgehog of a position.
struct Survey<'a> {
    position: &'a Position,
    terrain: &'a Terrain,
    free: SquareSet,
    trapped: SquareSet,
    rearmost: usize,
}

impl Facts {
    #[inline(always)]
    pub fn of(position: &Position, terrain: &Terrain) -> Self {
        let (free, trapped) = (position.free(), position.trapped());
        let rearmost = position.rearmost_column().index();
        let survey = Survey { position, terrain, free, trapped, rearmost };
        let (mut facts, mut tallies) = (Self::default(), [Tally::default(); Player::MOST]);
        for square in position.board().occupied().rev() {
            let mut stack = position.board().stack(square);
            let (mut next, mut above) = (stack.next(), 0);
            while let Some(hedgehog) = next {
                next = stack.next();
                let spot = Spot { square, owner: hedgehog.owner(), above, beneath: next };
                let group = survey.of_hedgehog(spot, &mut tallies[spot.owner.index()]);
                facts.groups(spot.owner)[hedgehog.index() % Hedgehog::EACH] = group;
                above += 1;
            }
        }
        let mut all = Tally::default();
        for tally in &tallies {
            all.trapped += tally.trapped;
            all.rearmost += tally.rearmost;
        }
        let absent = ABSENT.fact([position.is_setting_up().into()]);
        for player in position.players().iter() {
            let (tally, groups) = (&tallies[player.index()], facts.groups(player));
            let unused = groups.iter_mut().filter(|group| group[0] == NO_FACT);
            unused.take(Hedgehog::EACH - tally.found).for_each(|group| group[0] = absent);
            groups[Hedgehog::EACH] = survey.of_player(player, tally, &all);
        }
        facts.game = REARMOST.fact([rearmost, all.rearmost.saturating_sub(1)]);
        facts
    }

    #[inline(always)]
    fn groups(&mut self, player: Player) -> &mut [Group] {
        self.players[player.index()].as_chunks_mut().0
    }
}

impl Survey<'_> {
    /// Hedgehogs come from the front to the rear, and each is added to its owner's `tally`.
    #[inline(always)]
    fn of_hedgehog(&self, spot: Spot, tally: &mut Tally) -> Group {
        let Spot { square, owner, above, beneath } = spot;
        let Self { position, terrain, free, .. } = *self;
        let (column, rank) = (square.column().index(), tally.found);
        let is_rearmost = usize::from(column == self.rearmost);
        tally.columns[rank % Hedgehog::EACH] = column;
        tally.found += 1;
        tally.rearmost += is_rearmost;
        if column == GOAL {
            return Group::default();
        }
        let is_deep_enough = beneath.is_none() | !position.rules().has(Variant::Shallow);
        let is_trapped = usize::from(self.trapped.contains(square) & is_deep_enough);
        tally.trapped += is_trapped;

        let (ground, own) = (&terrain.ground[square.index()], position.board().topped_by(owner));
        let cover = above + usize::from(!own.contains(square) | (above > 1));
        let [here, one_side, other_side] = ground.prospects.map(usize::from);
        let place = match terrain.is_standard {
            true => SQUARE.fact([square.index(), cover]),
            false => FIELDS_AROUND.fact([terrain.kind, here, one_side, other_side]),
        };
        let lead = if terrain.traps { column - self.rearmost } else { column };
        let next_field = NEXT_FIELD.fact([terrain.kind, lead, ground.distance.into(), above]);
        let rank =
            RANK.fact([rank, column, usize::from(terrain.traps) + is_trapped, above, is_rearmost]);
        let anarcho = usize::from(position.rules().has(Variant::Anarcho));
        let others = (free & SquareSet::track(square.track())).without(square);
        if above > 0 || !free.contains(square) {
            let held = HELD.fact([anarcho, column, cover, others.len()]);
            return [place, next_field, rank, held, NO_FACT, NO_FACT];
        }
        tally.free_tracks |= 1 << square.track().index();

        let who = |squares: SquareSet| {
            let tops = squares & position.board().occupied();
            usize::from(!tops.is_empty()) + usize::from(!(tops - own).is_empty())
        };
        let ahead = if ground.distance == 1 { WHO } else { who(ground.ahead) };
        let track =
            TRACK.fact([anarcho, column, (others & own).len(), (others - own).len(), ahead]);
        let neighbours = NEIGHBOURS.fact([
            anarcho,
            column,
            (ground.beside & free & own).len(),
            ((ground.beside & free) - own).len(),
            beneath.map_or(0, |beneath| 1 + usize::from(beneath.owner() != owner)),
            who(ground.behind & free),
        ]);
        let is_movers = usize::from(owner == position.mover());
        let threats = match anarcho {
            0 => DIAGONALS.fact([
                column / 2,
                is_movers,
                who(ground.diagonally_behind & free),
                who(ground.diagonally_ahead),
                (ground.side_tracks & free).len(),
            ]),
            _ => EXPOSURE.fact([column, is_movers, ground.is_beside_harm.into(), free.len() - 1]),
        };
        [place, next_field, rank, track, neighbours, threats]
    }

    #[inline(always)]
    fn of_player(&self, player: Player, own: &Tally, all: &Tally) -> Group {
        let (players, mover) = (self.position.players().get(), self.position.mover().index());
        let seat = player.index() + if player.index() < mover { players } else { 0 } - mover;
        let [first, second, third, last] = own.columns;
        let needed = &own.columns[..self.position.rules().needed_to_win()];
        let traps = usize::from(self.terrain.traps);
        let each_rival = (all.trapped - own.trapped).div_ceil(players - 1);
        [
            SEAT.fact([players - 2, seat]),
            REAR_PAIR.fact([traps, last, third]),
            FRONT_PAIR.fact([traps, second, first]),
            WAY_TO_GO.fact([traps, needed.iter().map(|column| GOAL - column).sum()]),
            FREE_TRACKS.fact([own.free_tracks]),
            TRAPPED.fact([own.trapped, each_rival, own.rearmost, all.rearmost - own.rearmost]),
        ]
    }
}
