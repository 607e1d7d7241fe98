//! What one player has won: in the campaign, in the days' gardens, and in endless runs.

use std::collections::BTreeMap;

use common::words::counted;
use garden::BuiltInWorld;

use super::{Day, Score, tell_time};
use crate::PlayerName;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Progress {
    pub player: PlayerName,
    /// By the world's name or the date: the most stars and the least time, which may be of
    /// different games.
    pub bests: BTreeMap<String, Score>,
    /// The most gardens won in one endless run.
    pub longest_run: u32,
}

impl Progress {
    pub fn best(&self, world: BuiltInWorld) -> Option<Score> {
        self.bests.get(world.name).copied()
    }

    pub fn stars(&self, world: BuiltInWorld) -> u8 {
        self.best(world).map_or(0, |best| best.stars)
    }

    /// The world after the furthest one won, and after the last the first with the fewest stars.
    pub fn next_world(&self) -> BuiltInWorld {
        let worlds = BuiltInWorld::ALL;
        let furthest = worlds.iter().rposition(|&world| self.best(world).is_some());
        let onward = worlds.get(furthest.map_or(0, |place| place + 1)).copied();
        onward.or(worlds.into_iter().min_by_key(|&world| self.stars(world))).unwrap_or(worlds[0])
    }

    /// `7 of 33 stars`, in the campaign.
    pub fn tell_stars(&self) -> String {
        let stars: u8 = BuiltInWorld::ALL.map(|world| self.stars(world)).iter().sum();
        format!("{stars} of {} stars", usize::from(Score::MOST_STARS) * BuiltInWorld::ALL.len())
    }

    pub fn best_of_day(&self, day: Day) -> Option<Score> {
        self.bests.get(&day.to_string()).copied()
    }

    /// How many days in a row have been won. Today's garden may still be to come.
    pub fn streak(&self, today: Day) -> usize {
        let mut latest_days = today.next().and_earlier().take_while(|day| day.counts_on(today));
        let is_won = |day: &Day| self.best_of_day(*day).is_some();
        let last = latest_days.find(|day| is_won(day) && (*day <= today || is_won(&today)));
        last.map_or(0, |last| self.days_in_a_row_up_to(last))
    }

    /// `4 days in a row`
    pub fn tell_streak(&self, today: Day) -> Option<String> {
        Some(self.streak(today)).filter(|&days| days > 0).map(in_a_row)
    }

    /// `Hedgerow, 30 December 2026: ★★☆ in 0:41, 4 days in a row.` Before a win it only invites.
    pub fn line_to_share(&self, day: Day) -> String {
        let Some(Score { stars, ms }) = self.best_of_day(day) else {
            return format!("Hedgerow, {}: can you save the hedgehog?", day.in_words());
        };
        let marks = (0..Score::MOST_STARS).map(|nth| if nth < stars { '★' } else { '☆' });
        let streak = match self.days_in_a_row_up_to(day) {
            1 => String::new(),
            days => format!(", {}", in_a_row(days)),
        };
        let (date, marks, time) = (day.in_words(), String::from_iter(marks), tell_time(ms));
        format!("Hedgerow, {date}: {marks} in {time}{streak}.")
    }

    /// `7 gardens`
    pub fn tell_longest_run(&self) -> Option<String> {
        (self.longest_run > 0).then(|| counted(self.longest_run as usize, "garden"))
    }

    fn days_in_a_row_up_to(&self, last: Day) -> usize {
        last.and_earlier().take_while(|&day| self.best_of_day(day).is_some()).count()
    }
}

fn in_a_row(days: usize) -> String {
    format!("{} in a row", counted(days, "day"))
}
