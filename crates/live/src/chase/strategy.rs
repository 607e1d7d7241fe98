//! Who moves the squirrels.

use std::str::FromStr;
use std::sync::Arc;

use chase::{Board, Chase, Instinct};
use chase_players::{OutsideSquirrel, Plan};
use common::text::quoted;
use common::words::listed;

use crate::bot_handle::BotHandle;
use crate::{HUMAN, OUTSIDE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strategy {
    Instinct(Instinct),
    /// With its plan, once it has made one. A clone for another game must not have one yet.
    Clever(Option<Plan>),
    Outside(BotHandle<dyn OutsideSquirrel>),
    Person,
    /// An outside bot had this place. No file can start one, so somebody else must take it.
    Vacant,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "there is no bot {}; the squirrels are {}",
    quoted(.0),
    listed(Strategy::BUILT_IN.each_ref().map(Strategy::kind), "and")
)]
pub struct UnknownStrategy(String);

impl Strategy {
    pub const BUILT_IN: [Self; 3] =
        [Self::Instinct(Instinct::Handout), Self::Instinct(Instinct::Dodger), Self::Clever(None)];

    pub fn outside(bot: Arc<dyn OutsideSquirrel>) -> Self {
        Self::Outside(BotHandle(bot))
    }

    /// The one that runs when nobody has chosen.
    pub fn default_for(board: &Board) -> Self {
        Self::Instinct(board.default_instinct())
    }

    pub(super) fn recorded(kind: &str) -> Result<Self, UnknownStrategy> {
        match kind {
            HUMAN => Ok(Self::Person),
            OUTSIDE => Ok(Self::Vacant),
            _ => kind.parse(),
        }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Instinct(instinct) => instinct.name(),
            Self::Clever(_) => "clever",
            Self::Outside(_) | Self::Vacant => OUTSIDE,
            Self::Person => HUMAN,
        }
    }

    pub fn bot(&self) -> Option<&dyn OutsideSquirrel> {
        if let Self::Outside(bot) = self { Some(&**bot) } else { None }
    }

    /// The same squirrel for another game. An outside bot's program is started again for it.
    #[must_use]
    pub fn afresh(&self) -> Self {
        match self {
            Self::Clever(_) => Self::Clever(None),
            Self::Outside(bot) => Self::outside(bot.restarted()),
            Self::Instinct(_) | Self::Person | Self::Vacant => self.clone(),
        }
    }

    /// Plays the next round of `chase`, and tells whether it could do so by itself.
    pub fn play_round(&mut self, chase: &mut Chase) -> bool {
        match self {
            Self::Instinct(instinct) => chase.play_round(|sight| instinct.choose(sight)),
            Self::Clever(plan) => {
                let plan = plan.get_or_insert_with(|| Plan::best_for(chase));
                chase.play_round(|sight| plan.next_move(sight));
            }
            Self::Outside(bot) => _ = bot.play_next_round(chase),
            Self::Person | Self::Vacant => return false,
        }
        true
    }
}

/// Reads the name of a built-in squirrel.
impl FromStr for Strategy {
    type Err = UnknownStrategy;

    fn from_str(name: &str) -> Result<Self, UnknownStrategy> {
        let named = Self::BUILT_IN.into_iter().find(|one| one.kind().eq_ignore_ascii_case(name));
        named.ok_or_else(|| UnknownStrategy(name.to_owned()))
    }
}
