//! The rules in force: the standard game, and the variants that change it.

use crate::{Column, Group, Hedgehog, Square, SquareSet, Track, Variant, Way};

const STANDARD_FIELDS: SquareSet = one_a_track([4, 7, 5, 6, 3, 8]);
const BACKWARDS_FIELDS: SquareSet = one_a_track([6, 3, 5, 4, 7, 2]);

const fn one_a_track(columns: [usize; Track::ALL.len()]) -> SquareSet {
    let (mut squares, mut track) = (SquareSet::EMPTY, 0);
    while track < columns.len() {
        squares = squares.with(Square::new(Column::ALL[columns[track] - 1], Track::ALL[track]));
        track += 1;
    }
    squares
}

type VariantBits = u32;

const _: () = assert!(Variant::ALL.len() <= VariantBits::BITS as usize, "widen `VariantBits`");

#[inline]
const fn bit(variant: Variant) -> VariantBits {
    1 << variant as u32
}

/// A choice of variants that go together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// A bit for each of [`Variant::ALL`].
    variants: VariantBits,
    black_fields: SquareSet,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    #[error("{0} and {1} cannot go together: choose one from the group {title}", title = .0.group().title())]
    SameGroup(Variant, Variant),
    #[error("backwards cannot go with black fields of your own: choose one board")]
    TwoBoards,
    #[error("black-hole cannot go with {0}, as it has a way to win of its own")]
    BlackHoleGoal(Variant),
    #[error("lazy cannot go with {0}, as it needs black fields that trap")]
    LazyWithoutTraps(Variant),
    #[error("{0} cannot be a black field: those lie in columns b to h")]
    FieldOutside(Square),
    #[error("concrete cannot fill all of column {}, as nobody could pass", .0.letter())]
    Wall(Column),
}

impl Rules {
    pub const STANDARD: Self = Self { variants: 0, black_fields: STANDARD_FIELDS };

    /// Where black fields of your own may lie.
    pub const OPEN_GROUND: SquareSet = SquareSet::between(Column::START, Column::GOAL);

    pub fn new(variants: &[Variant], own_fields: Option<SquareSet>) -> Result<Self, RulesError> {
        let variants = variants.iter().fold(0, |bits, &variant| bits | bit(variant));
        let mut rules = Self { variants, ..Self::STANDARD };
        rules.black_fields = match (own_fields, rules.has(Variant::Backwards)) {
            (Some(_), true) => return Err(RulesError::TwoBoards),
            (Some(fields), false) => fields,
            (None, true) => BACKWARDS_FIELDS,
            (None, false) => STANDARD_FIELDS,
        };
        rules.conflict().map_or(Ok(rules), Err)
    }

    fn conflict(self) -> Option<RulesError> {
        for group in Group::ALL.into_iter().filter(|group| group.is_exclusive()) {
            let mut chosen = group.variants().filter(|&variant| self.has(variant));
            if let Some((first, second)) = chosen.next().zip(chosen.next()) {
                return Some(RulesError::SameGroup(first, second));
            }
        }
        let is_walled = |&column: &Column| (SquareSet::column(column) - self.walls()).is_empty();
        match (self.chosen(Group::BlackFields), self.chosen(Group::Goal)) {
            (Some(Variant::BlackHole), Some(goal)) => Some(RulesError::BlackHoleGoal(goal)),
            (Some(kind), Some(Variant::Lazy)) if kind != Variant::Shallow => {
                Some(RulesError::LazyWithoutTraps(kind))
            }
            _ => (self.black_fields - Self::OPEN_GROUND)
                .first()
                .map(RulesError::FieldOutside)
                .or(Column::ALL.into_iter().find(is_walled).map(RulesError::Wall)),
        }
    }

    #[inline]
    pub fn has(self, variant: Variant) -> bool {
        self.variants & bit(variant) != 0
    }

    pub fn variants(self) -> impl Iterator<Item = Variant> {
        Variant::ALL.into_iter().filter(move |&variant| self.has(variant))
    }

    /// The first variant in force from `group`.
    pub fn chosen(self, group: Group) -> Option<Variant> {
        group.variants().find(|&variant| self.has(variant))
    }

    pub fn black_fields(self) -> SquareSet {
        self.black_fields
    }

    /// The black fields, if the players chose them.
    pub fn own_fields(self) -> Option<SquareSet> {
        Some(self.black_fields)
            .filter(|&fields| fields != STANDARD_FIELDS && !self.has(Variant::Backwards))
    }

    pub fn hedgehogs_each(self) -> usize {
        if self.has(Variant::ThreeHedgehogs) { 3 } else { Hedgehog::EACH }
    }

    /// How many hedgehogs in the goal win.
    pub fn needed_to_win(self) -> usize {
        match () {
            () if self.has(Variant::BlackHole) => 1,
            () if self.has(Variant::TwoWin) => 2,
            () => self.hedgehogs_each() - 1,
        }
    }

    /// The black fields on which hedgehogs get stuck.
    #[inline]
    pub fn traps(self) -> SquareSet {
        if self.has(Variant::Ur) { SquareSet::EMPTY } else { self.black_fields }
    }

    /// The squares that cannot be entered.
    #[inline]
    pub fn walls(self) -> SquareSet {
        if self.has(Variant::Concrete) { self.black_fields } else { SquareSet::EMPTY }
    }

    /// The squares from which a hedgehog has a neighbour `way`.
    #[inline]
    pub(crate) fn open_towards(self, way: Way) -> SquareSet {
        if self.has(Variant::Tube) && way.is_sideways() {
            SquareSet::ALL
        } else {
            SquareSet::ALL - way.edge()
        }
    }

    /// The square next to `square`, going `way`, unless the board ends there.
    pub fn neighbour(self, square: Square, way: Way) -> Option<Square> {
        self.open_towards(way).contains(square).then(|| way.step_from(square).to)
    }

    /// Where a hedgehog that enters `square` comes to rest, unless it is gone.
    #[inline]
    pub fn landing(self, mut square: Square) -> Option<Square> {
        const MOVING: VariantBits =
            bit(Variant::Trampoline) | bit(Variant::Slide) | bit(Variant::BlackHole);
        let moving_fields =
            if self.variants & MOVING == 0 { SquareSet::EMPTY } else { self.black_fields };
        while moving_fields.contains(square) {
            square = match () {
                () if self.has(Variant::Trampoline) => Way::Forward.step_from(square).to,
                () if self.has(Variant::Slide) => Square::new(Column::START, square.track()),
                () => return None,
            };
        }
        Some(square)
    }

    /// The squares that a step must enter if it is to decide the race.
    #[inline]
    pub(crate) fn decisive_squares(self) -> SquareSet {
        let fields = if self.variants == 0 { SquareSet::EMPTY } else { self.black_fields };
        SquareSet::column(Column::GOAL) | fields
    }
}
