//! A date, and the garden that everyone gets on it.

use std::fmt;
use std::iter::successors;
use std::ops::Range;
use std::str::FromStr;

use chrono::{Datelike, Month, NaiveDate};
use common::text::quoted;
use garden_generator::{Difficulty, Garden};

/// It is written `2026-12-30`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(NaiveDate);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DayError {
    #[error("{} is not a date such as 2026-12-30", quoted(.0))]
    Unreadable(String),
    #[error("the garden of {} is not open yet", .0.in_words())]
    TooEarly(Day),
}

impl Day {
    pub fn garden(self) -> Garden {
        Garden::generate(self.difficulty(), self.seed())
    }

    /// It rises from Monday to Sunday. Like the generator, this must never change.
    pub fn difficulty(self) -> Difficulty {
        Difficulty::ALL[[0, 1, 1, 2, 2, 3, 3][self.0.weekday().num_days_from_monday() as usize]]
    }

    /// For its garden and its insects: 20261230.
    pub fn seed(self) -> u64 {
        u64::from(self.0.year().unsigned_abs() * 10_000 + self.0.month() * 100 + self.0.day())
    }

    /// Tomorrow's garden is open too, since it is today's for a friend further east.
    pub fn open_on(self, today: Self) -> Result<Self, DayError> {
        if self.days_after(today) <= 1 { Ok(self) } else { Err(DayError::TooEarly(self)) }
    }

    /// Whether a win is kept. Yesterday's is, for a game past midnight or a friend further west.
    pub fn counts_on(self, today: Self) -> bool {
        self.days_after(today).abs() <= 1
    }

    /// This day, and each one before it.
    pub(super) fn and_earlier(self) -> impl Iterator<Item = Self> {
        successors(Some(self.0), NaiveDate::pred_opt).map(Self)
    }

    pub(super) fn next(self) -> Self {
        self.0.succ_opt().map_or(self, Self)
    }

    /// `30 December`
    pub(super) fn in_short(self) -> String {
        let month = Month::try_from(self.0.month() as u8).expect("a date has a month");
        format!("{} {}", self.0.day(), month.name())
    }

    /// `30 December 2026`
    pub fn in_words(self) -> String {
        format!("{} {}", self.in_short(), self.0.year())
    }

    fn days_after(self, other: Self) -> i32 {
        self.0.num_days_from_ce() - other.0.num_days_from_ce()
    }
}

impl From<NaiveDate> for Day {
    fn from(date: NaiveDate) -> Self {
        Self(date)
    }
}

/// By hand, since the library's general parser would weigh on the site's download.
impl FromStr for Day {
    type Err = DayError;

    fn from_str(text: &str) -> Result<Self, DayError> {
        let number = |digits: Range<usize>| text.get(digits)?.parse::<u16>().ok();
        let date = || {
            NaiveDate::from_ymd_opt(
                number(0..4)?.into(),
                number(5..7)?.into(),
                number(8..10)?.into(),
            )
        };
        let day = date().map(Self).filter(|day| day.to_string() == text);
        day.ok_or_else(|| DayError::Unreadable(text.to_owned()))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
