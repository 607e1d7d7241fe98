//! Who moves the squirrels.

use bots::Bot;
use chase::{Chase, Instinct};
use chase_players::Plan;
use common::text::quoted;
use common::words::listed;

use crate::{HUMAN, OUTSIDE};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Brain {
    Instinct(Instinct),
    /// With its plan, once it has made one. A clone for another game must not have one yet.
    Clever(Option<Plan>),
    Outside(Bot),
    Person,
    /// An outside bot had this place. No file can start one, so somebody else must take it.
    Vacant,
}

impl Brain {
    pub const BUILT_IN: [Self; 3] =
        [Self::Instinct(Instinct::Handout), Self::Instinct(Instinct::Dodger), Self::Clever(None)];

    /// A built-in squirrel.
    pub fn named(name: &str) -> Result<Self, String> {
        Self::BUILT_IN.into_iter().find(|brain| brain.kind().eq_ignore_ascii_case(name)).ok_or_else(
            || {
                let known = listed(Self::BUILT_IN.each_ref().map(Self::kind), "and");
                format!("there is no bot {}; the squirrels are {known}", quoted(name))
            },
        )
    }

    pub(super) fn recorded(kind: &str) -> Result<Self, String> {
        match kind {
            HUMAN => Ok(Self::Person),
            OUTSIDE => Ok(Self::Vacant),
            _ => Self::named(kind),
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

    pub fn bot(&self) -> Option<&Bot> {
        if let Self::Outside(bot) = self { Some(bot) } else { None }
    }

    /// The same squirrel for another game. An outside bot's program is started again for it.
    #[must_use]
    pub fn afresh(&self) -> Self {
        match self {
            Self::Clever(_) => Self::Clever(None),
            Self::Outside(bot) => Self::Outside(bot.afresh()),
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
            Self::Outside(bot) => bot.play_round(chase, |sight| bot.squirrel_move(sight)),
            Self::Person | Self::Vacant => return false,
        }
        true
    }
}
