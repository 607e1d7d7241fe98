//! What the black fields mean for a hedgehog on each square. It is worked out once for a game's rules.

use race::{Column, Rules, Square, SquareSet, Variant, Way};

/// The variants under which a black field is more or less than a plain trap.
const FIELD_VARIANTS: [Variant; 6] = {
    use Variant::*;
    [Trampoline, Concrete, Slide, BlackHole, Lazy, Shallow]
};

/// The standard game; and others with and without traps, and with and without `anarcho`.
pub(super) const FAMILIES: usize = 5;
/// A plain trap, and those.
pub(super) const FIELD_KINDS: usize = 1 + FIELD_VARIANTS.len();
/// On a black field; one, two, three or more columns before one; past the last.
pub(super) const DISTANCES: usize = 6;
/// On a black field; just before one; further before one; past the last; off the board.
pub(super) const PROSPECTS: usize = 5;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Ground {
    /// One of [`DISTANCES`].
    pub(super) distance: u8,
    /// Of [`PROSPECTS`]: the square's own, and those of its two neighbours, the lesser first.
    pub(super) prospects: [u8; 3],
    pub(super) is_beside_harm: bool,
    pub(super) beside: SquareSet,
    pub(super) ahead: SquareSet,
    pub(super) behind: SquareSet,
    pub(super) diagonally_ahead: SquareSet,
    pub(super) diagonally_behind: SquareSet,
    pub(super) side_tracks: SquareSet,
}

#[derive(Clone, Debug)]
pub struct Terrain {
    /// One of [`FAMILIES`].
    pub(super) family: usize,
    /// One of [`FIELD_KINDS`].
    pub(super) kind: usize,
    /// Whether a black field holds hedgehogs until the others have caught up.
    pub(super) traps: bool,
    /// Whether the standard game's traps lie where they usually do.
    pub(super) is_standard: bool,
    pub(super) ground: [Ground; Square::COUNT],
}

impl Terrain {
    pub fn of(rules: Rules) -> Self {
        let variant = FIELD_VARIANTS.iter().position(|&variant| rules.has(variant));
        let is_harmful = !rules.has(Variant::Trampoline) && !rules.has(Variant::Concrete);
        let mut ground = [Ground::default(); Square::COUNT];
        for square in SquareSet::ALL - SquareSet::column(Column::GOAL) {
            let ahead = Way::Forward.step_from(square).to;
            let sides = [Way::Up, Way::Down].map(|way| rules.neighbour(square, way));
            let [up, down] = sides.map(|side| prospect(side, rules));
            ground[square.index()] = Ground {
                distance: distance(square, rules),
                prospects: [prospect(Some(square), rules), up.min(down), up.max(down)],
                is_beside_harm: is_harmful && up.min(down) == 0,
                beside: sides.into_iter().flatten().collect(),
                diagonally_ahead: sides
                    .into_iter()
                    .flatten()
                    .map(|side| Way::Forward.step_from(side).to)
                    .collect(),
                side_tracks: sides
                    .into_iter()
                    .flatten()
                    .flat_map(|side| SquareSet::track(side.track()))
                    .collect(),
                ahead: SquareSet::EMPTY.with(ahead),
                ..ground[square.index()]
            };
            ground[ahead.index()].diagonally_behind = ground[square.index()].beside;
            ground[ahead.index()].behind = SquareSet::EMPTY.with(square);
        }
        let holds = variant.is_none() || rules.has(Variant::Lazy) || rules.has(Variant::Shallow);
        let traps = holds && !rules.traps().is_empty();
        let other = 1 + usize::from(traps) + 2 * usize::from(rules.has(Variant::Anarcho));
        Self {
            family: if rules == Rules::STANDARD { 0 } else { other },
            kind: variant.map_or(0, |nth| nth + 1),
            traps,
            is_standard: variant.is_none() && rules.traps() == Rules::STANDARD.traps(),
            ground,
        }
    }
}

fn distance(square: Square, rules: Rules) -> u8 {
    let mut fields = rules.traps() & SquareSet::track(square.track());
    let columns =
        fields.find_map(|field| field.column().index().checked_sub(square.column().index()));
    columns.map_or(DISTANCES - 1, |columns| columns.min(DISTANCES - 2)) as u8
}

fn prospect(square: Option<Square>, rules: Rules) -> u8 {
    match square.map(|square| distance(square, rules)) {
        Some(near @ 0..2) => near,
        Some(2..5) => 2,
        Some(_) => 3,
        None => 4,
    }
}
