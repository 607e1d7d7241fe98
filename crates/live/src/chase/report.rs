//! What an outside bot said and printed in each round, for its author to look through.

use std::collections::BTreeMap;

use chase::{Chase, Intent};
use chase_players::OutsideSquirrel;
use common::Cell;
use common::text::printable;
use serde::{Deserialize, Serialize};

use super::commentary::{tell_cell, tell_choice};
use super::{LiveChase, Strategy};

/// By the round's number. Its JSON is part of a save's snapshot.
pub(crate) type Reports = BTreeMap<u32, Report>;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Report {
    /// One for each squirrel that was running, in their order.
    pub answers: Vec<Answer>,
    pub printed: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Answer {
    /// With the row and column that it gave for the closest terrier, which may be anything.
    Named(i64, i64),
    Unnamed,
    /// What the bot's author is told of it.
    Fault(String),
}

impl Report {
    /// Has `bot` play the next round of `chase`.
    pub(super) fn of_a_round(bot: &dyn OutsideSquirrel, chase: &mut Chase) -> Self {
        let answers = bot.play_next_round(chase).into_iter().map(|named| match named {
            Ok(Some((row, column))) => Answer::Named(row, column),
            Ok(None) => Answer::Unnamed,
            Err(fault) => Answer::Fault(fault.to_string()),
        });
        let answers = answers.collect();
        let printed: Vec<String> = bot.take_output().trim_end().lines().map(printable).collect();
        Self { answers, printed: printed.join("\n") }
    }
}

impl Answer {
    pub fn named_cell(&self) -> Option<Cell> {
        let &Self::Named(row, column) = self else { return None };
        Some(Cell::new(row.try_into().ok()?, column.try_into().ok()?))
    }

    /// Naming none is allowed, so that is not wrong.
    pub fn is_wrong(&self, intent: Intent) -> bool {
        match self {
            Self::Named(..) => self.named_cell().is_none_or(|named| Some(named) != intent.closest),
            Self::Unnamed => false,
            Self::Fault(_) => true,
        }
    }

    /// Why the squirrel that is now on `cell` moved as it did in `chase`'s last round.
    pub fn tell(&self, intent: Intent, cell: Cell, chase: &Chase) -> String {
        let (from, choice) = (tell_cell(intent.from), tell_choice(intent, cell));
        let truth = match intent.closest {
            Some(closest) => format!("the closest was at {}", tell_cell(closest)),
            None => "there was none".to_owned(),
        };
        match self {
            Self::Fault(problem) => {
                format!("At {from}, it stayed after a fault: {}", with_a_full_stop(problem))
            }
            Self::Unnamed => format!("At {from}, it named no terrier; {truth}. {choice}"),
            Self::Named(row, column) if self.is_wrong(intent) => format!(
                "At {from}, it named ({row}, {column}), which is wrong: {}{truth}. {choice}",
                self.slip(intent, chase)
            ),
            Self::Named(row, column) => format!(
                "At {from}, it rightly named ({row}, {column}) as the closest terrier. {choice}"
            ),
        }
    }

    fn slip(&self, intent: Intent, chase: &Chase) -> &'static str {
        let mut stood = chase.terriers().iter().filter_map(|terrier| Some(terrier.intent?.from));
        let distance = |cell: Cell| cell.squared_distance(intent.from);
        match stood.find(|&cell| Some(cell) == self.named_cell()) {
            None => "no terrier stood there, and ",
            Some(named) if intent.closest.map(distance) == Some(distance(named)) => {
                "a tie goes to the first in reading order, so "
            }
            Some(_) => "",
        }
    }
}

fn with_a_full_stop(text: &str) -> String {
    format!("{text}{}", if text.ends_with('?') { "" } else { "." })
}

impl LiveChase {
    /// From now on, keeps what an outside bot says. Waiting for its prints slows each round.
    pub fn keep_reports(&mut self) {
        if self.strategy.bot().is_some() {
            self.reports.get_or_insert_default();
        }
    }

    /// Lets `strategy` go on, if it and the one that has gone are both outside bots.
    pub fn reseat_bot(&mut self, strategy: Strategy) {
        if self.strategy == Strategy::Vacant && strategy.bot().is_some() {
            self.strategy = strategy;
        }
    }

    pub fn has_reports(&self) -> bool {
        self.reports.is_some()
    }

    /// Of the shown round.
    pub fn report(&self) -> Option<&Report> {
        self.reports.as_ref()?.get(&self.shown.round())
    }

    /// The round of each fault that has been reported in this game.
    pub fn faults(&self) -> impl Iterator<Item = u32> {
        self.reports.iter().flatten().flat_map(|(&round, report)| {
            let faults = report.answers.iter().filter(|answer| matches!(answer, Answer::Fault(_)));
            faults.map(move |_| round)
        })
    }
}
