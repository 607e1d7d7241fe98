//! The boxed game's variants, by name. What each one does is in [`Rules`](crate::Rules).

use std::str::FromStr;

use common::text::quoted;
use common::words::listed;
use strum::{Display, IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, IntoStaticStr, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Variant {
    Placed,
    RolledStart,
    Backwards,
    Ur,
    Trampoline,
    Shallow,
    Concrete,
    Slide,
    BlackHole,
    Tube,
    Anarcho,
    ForwardFirst,
    TwoWin,
    ThreeHedgehogs,
    Doping,
    Lazy,
}

/// The part of the game that a variant changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Group {
    Setup,
    Board,
    BlackFields,
    Moves,
    Goal,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("there is no variant {}; choose {}", quoted(.0), listed(Variant::ALL, "or"))]
pub struct VariantError(String);

impl Variant {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn group(self) -> Group {
        self.entry().0
    }

    /// Its rule in a line.
    pub fn rule(self) -> &'static str {
        self.entry().1
    }

    #[rustfmt::skip]
    fn entry(self) -> (Group, &'static str) {
        use Group::{BlackFields, Board, Goal, Moves, Setup};
        match self {
            Self::Placed => (Setup, "Take turns to put your hedgehogs on a lowest start stack."),
            Self::RolledStart => (Setup, "The die says where each hedgehog starts."),
            Self::Backwards => (Board, "The black fields lie as if you raced from the other end."),
            Self::Ur => (BlackFields, "Black fields are squares like any other."),
            Self::Trampoline => (BlackFields, "A black field bounces a hedgehog one column on."),
            Self::Shallow => (BlackFields, "A black field traps only the bottom hedgehog."),
            Self::Concrete => (BlackFields, "No hedgehog can enter a black field."),
            Self::Slide => (BlackFields, "A black field sends a hedgehog back to the start."),
            Self::BlackHole => (BlackFields, "Black fields swallow. First home, or last left, wins."),
            Self::Tube => (Moves, "You may sidestep between tracks 1 and 6."),
            Self::Anarcho => (Moves, "You may sidestep a rival's free hedgehog too."),
            Self::ForwardFirst => (Moves, "The advance comes before the sidestep."),
            Self::TwoWin => (Goal, "Two hedgehogs in the goal are enough."),
            Self::ThreeHedgehogs => (Goal, "Everyone has three hedgehogs, and needs two home."),
            Self::Doping => (Goal, "The game's first hedgehog home is disqualified."),
            Self::Lazy => (Goal, "One home and the other three on black fields wins too."),
        }
    }
}

impl Group {
    pub const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.as_array().unwrap();

    pub fn title(self) -> &'static str {
        match self {
            Self::Setup => "Setup",
            Self::Board => "Board",
            Self::BlackFields => "Black fields",
            Self::Moves => "Moves",
            Self::Goal => "Goal",
        }
    }

    /// Whether at most one of its variants may be chosen.
    pub fn is_exclusive(self) -> bool {
        self != Self::Moves
    }

    pub fn variants(self) -> impl Iterator<Item = Variant> + Clone {
        Variant::ALL.into_iter().filter(move |variant| variant.group() == self)
    }
}

impl FromStr for Variant {
    type Err = VariantError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let named =
            Self::ALL.into_iter().find(|known| known.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| VariantError(text.to_owned()))
    }
}
