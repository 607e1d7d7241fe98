//! The built-in players.

use common::Random;
use race::{Action, Position, Race, Track, Turn};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::evaluator::Evaluator;
use crate::greedy;
use crate::handicap::Handicap;

/// Two fixed yardsticks, and four levels from the weakest up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Computer {
    Random,
    Greedy,
    Easy,
    Medium,
    Hard,
    Expert,
}

impl Computer {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();
    pub const LEVELS: [Self; 4] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert];

    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The mover's turn for `roll`. A finished game gets the empty turn.
    ///
    /// `random` must not be the generator of the dice, or the choice would shift later rolls.
    pub fn choose_turn(
        self,
        position: &Position,
        roll: Option<Track>,
        random: &mut Random,
    ) -> Turn {
        if position.winner().is_some() {
            return Turn::default();
        }
        match self {
            Self::Greedy if position.is_setting_up() => {
                Self::Random.choose_turn(position, roll, random)
            }
            Self::Random => play_at_random(&mut Race::new(*position), roll, random),
            Self::Greedy => greedy::choose_turn(position, roll, random),
            Self::Easy => Handicap::EASY.choose_turn(position, roll, random),
            Self::Medium => Handicap::MEDIUM.choose_turn(position, roll, random),
            Self::Hard => Handicap::HARD.choose_turn(position, roll, random),
            Self::Expert => Evaluator::new(position.rules()).best_turn(position, roll),
        }
    }

    /// Chooses a turn and makes it in `race`, which is between turns.
    #[inline(always)]
    pub(crate) fn play_turn(
        self,
        race: &mut Race,
        roll: Option<Track>,
        random: &mut Random,
    ) -> Turn {
        // `random` finds its turn by making it, so making it again would double its work.
        if self == Self::Random {
            return play_at_random(race, roll, random);
        }
        let turn = self.choose_turn(race.position(), roll, random);
        let after = race.position().after(roll, turn);
        *race = Race::new(after.expect("a built-in player chooses a legal turn"));
        turn
    }
}

/// Answers each decision of one turn uniformly among its choices.
#[inline(always)]
fn play_at_random(race: &mut Race, roll: Option<Track>, random: &mut Random) -> Turn {
    if let Some(roll) = roll {
        race.play(Action::Roll(roll)).expect("the race waits for the roll");
    }
    let turn = Turn::default().then(race.play_picked(|count| random.below(count)));
    // Written out, as each of a turn's two decisions then gets code of its own.
    match race.decision().is_between_turns() {
        true => turn,
        false => turn.then(race.play_picked(|count| random.below(count))),
    }
}
