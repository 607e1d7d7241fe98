//! A tournament's result, as a table and as JSON.

use std::io;

use bots::Fault;
use common::words::{counted, listed};
use race::MOST_TURNS;
use race_players::ratings::{self, Rating};
use serde::Serialize;

use super::field::Absent;
use super::pairings::{Batch, Pairings};
use crate::output::Output;
use crate::stderr::complain;

#[derive(Serialize)]
pub(super) struct Standings<'a> {
    /// Of each pair.
    games: u64,
    /// As text, since many JSON readers round so large a number.
    seed: String,
    unfinished: u64,
    /// Best first.
    players: Vec<Standing<'a>>,
    absent: &'a [Absent],
}

#[derive(Serialize)]
struct Standing<'a> {
    /// From 1. Equal ratings share a place.
    place: usize,
    name: &'a str,
    rating: i32,
    interval: [i32; 2],
    wins: u64,
    games: u64,
    forfeits: u64,
    /// Its row of the crosstable, in the order of `players`.
    wins_against: Vec<Option<u64>>,
    #[serde(skip)]
    first_fault: Option<&'a Fault>,
}

impl<'a> Standings<'a> {
    pub(super) fn of(
        &Pairings { field, games, seed, .. }: &Pairings<'a>,
        batches: &'a [Batch],
    ) -> Self {
        let count = field.names.len();
        let (mut wins, mut points) = (vec![vec![0; count]; count], vec![vec![0.0; count]; count]);
        let (mut forfeits, mut first_fault) = (vec![0; count], vec![None; count]);
        for Batch { pair, score, first_faults } in batches {
            for (seat, (own, rival)) in
                [(pair[0], pair[1]), (pair[1], pair[0])].into_iter().enumerate()
            {
                wins[own][rival] += score.wins(seat);
                points[own][rival] += score.wins(seat) as f64 + score.unfinished as f64 / 2.0;
                forfeits[own] += score.forfeits(seat);
                first_fault[own] = first_fault[own].or(first_faults[seat].as_ref());
            }
        }
        let ratings = ratings::rate(&points);
        // As all meet equally often, the ratings are in the order of the points, which are exact.
        let totals: Vec<f64> = points.iter().map(|row| row.iter().sum()).collect();
        let mut order = Vec::from_iter(0..count);
        order.sort_by(|&one, &other| totals[other].total_cmp(&totals[one]));
        let standing = |&own: &usize| {
            let Rating { rating, interval } = ratings[own];
            Standing {
                place: 1 + totals.iter().filter(|&&total| total > totals[own]).count(),
                name: &field.names[own],
                rating: rating.round() as i32,
                interval: [interval.0.floor() as i32, interval.1.ceil() as i32],
                wins: wins[own].iter().sum(),
                games: games * (count as u64 - 1),
                forfeits: forfeits[own],
                wins_against: order
                    .iter()
                    .map(|&rival| (rival != own).then(|| wins[own][rival]))
                    .collect(),
                first_fault: first_fault[own],
            }
        };
        Self {
            games,
            seed: seed.to_string(),
            unfinished: batches.iter().map(|batch| batch.score.unfinished).sum(),
            players: order.iter().map(standing).collect(),
            absent: &field.absent,
        }
    }

    pub(super) fn print(&self, output: &mut Output) -> io::Result<()> {
        let Self { games, seed, unfinished, players, absent } = self;
        let each = counted(*games as usize, "game");
        output.line(format_args!("{} players, {each} a pair, seed {seed}", players.len()))?;
        if *unfinished > 0 {
            output.line(format_args!(
                "{unfinished} unfinished after {MOST_TURNS} turns, and rated as draws"
            ))?;
        }
        output.line("Place  Rating    95% interval     Wins    Games  Forfeits  Player")?;
        for Standing {
            place, name, rating, interval: [low, high], wins, games, forfeits, ..
        } in players
        {
            let interval = format!("{low} to {high}");
            output.line(format_args!(
                "{place:>5}{rating:>8}{interval:>16}{wins:>9}{games:>9}{forfeits:>10}  {name}"
            ))?;
        }
        if !absent.is_empty() {
            output.line(format_args!(
                "Could not play: {}",
                listed(absent.iter().map(|one| &one.name), "and")
            ))?;
        }
        self.print_crosstable(output)
    }

    /// In blocks of columns, so that a class's fits a terminal.
    fn print_crosstable(&self, output: &mut Output) -> io::Result<()> {
        let count = self.players.len();
        let width = 1 + self.games.max(count as u64).to_string().len().max(3);
        let a_block = 52 / width;
        for first in (0..count).step_by(a_block) {
            let columns = first..count.min(first + a_block);
            let heads: String = columns.clone().map(|nth| format!("{:>width$}", nth + 1)).collect();
            output.line(format_args!("\nWins against\n    {heads}"))?;
            for (number, Standing { name, wins_against, .. }) in (1..).zip(&self.players) {
                let cell = |wins: &Option<u64>| {
                    format!("{:>width$}", wins.map_or("-".to_owned(), |wins| wins.to_string()))
                };
                let cells: String = wins_against[columns.clone()].iter().map(cell).collect();
                output.line(format_args!("{number:>3}.{cells}  {name}"))?;
            }
        }
        Ok(())
    }

    pub(super) fn warn_of_forfeits(&self) {
        for Standing { name, forfeits, first_fault, .. } in &self.players {
            if let Some(fault) = first_fault {
                let games = counted(*forfeits as usize, "game");
                complain(format_args!("warning: {name} forfeited {games}. The first: {fault}"));
            }
        }
    }
}
