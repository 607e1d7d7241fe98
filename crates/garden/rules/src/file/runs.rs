//! Cuts a level's text into rows of runs: `G3Fx` is a row of `G3` and `F`.

use std::ops::Range;

use common::text::quoted;
use common::{FindingId, Report, Severity};

use super::edition::Edition;
use super::limits::{LIMIT, LONGEST_SIDE};
use super::properties::{Letter, span_of, text_of};
use crate::Tile;

pub(super) const ROW_END: char = 'x';

pub(super) fn is_map_character(letter: char) -> bool {
    Edition::Of2024.tile(letter).is_some()
        || letter == ROW_END
        || letter.is_ascii_digit()
        || letter.is_whitespace()
}

/// The two ways to read a count of several digits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Counting {
    Decimal,
    /// Each digit d is d - 1 more, so `G43` is six cells.
    Additive,
}

pub(super) struct Run<'a> {
    pub(super) letter: Letter,
    /// `None` for an unknown letter, which has been reported.
    pub(super) tile: Option<Tile>,
    digits: &'a [Letter],
}

impl Run<'_> {
    pub(super) fn length(&self, counting: Counting) -> usize {
        let digits = self.digits.iter().filter_map(|digit| digit.value.to_digit(10));
        let length = match counting {
            Counting::Decimal => digits.fold(0, |n: u32, d| n.saturating_mul(10).saturating_add(d)),
            Counting::Additive => digits.fold(1, |n, digit| n + digit.saturating_sub(1)),
        };
        length.max(1) as usize
    }

    /// Whether `counting` gives every digit a meaning: nobody writes 0 for "one fewer".
    pub(super) fn allows(&self, counting: Counting) -> bool {
        counting == Counting::Decimal || self.digits.iter().all(|digit| digit.value != '0')
    }
}

pub(super) struct Row<'a> {
    pub(super) runs: Vec<Run<'a>>,
    pub(super) span: Option<Range<usize>>,
}

impl Row<'_> {
    pub(super) fn length(&self, counting: Counting) -> usize {
        // In a browser, `usize` has no more bits than one count.
        self.runs.iter().map(|run| run.length(counting)).fold(0, usize::saturating_add)
    }
}

/// The rows of level number `level`, or `None` when there are too many to read.
pub(super) fn rows<'a>(
    level: usize,
    letters: &'a [Letter],
    edition: Edition,
    report: &mut Report,
) -> Option<Vec<Row<'a>>> {
    let mut rows = Vec::new();
    for written in skip_spaces(letters).split_inclusive(|letter| letter.value == ROW_END) {
        let written = skip_spaces(written);
        let cells = match written {
            [] => continue,
            [cells @ .., end] if end.value == ROW_END => cells,
            cells => cells,
        };
        let runs = runs(level, cells, edition, report);
        if rows.len() == LONGEST_SIDE || runs.len() > LONGEST_SIDE {
            report.error(format!("level {level} is too big: {LIMIT}"), span_of(written));
            return None;
        }
        rows.push(Row { runs, span: span_of(written) });
    }
    Some(rows)
}

/// The runs of one row, cut off just past the limit.
fn runs<'a>(
    level: usize,
    cells: &'a [Letter],
    edition: Edition,
    report: &mut Report,
) -> Vec<Run<'a>> {
    let mut runs: Vec<Run> = Vec::new();
    let (stray, mut rest) = split_count(cells);
    if !stray.is_empty() {
        let message =
            format!("level {level} has a count with no letter before it: write G3, not 3G");
        report.error(message, span_of(stray));
    }
    while let [letter, after @ ..] = skip_spaces(rest)
        && runs.len() <= LONGEST_SIDE
    {
        let tile = edition.tile(letter.value);
        // A stray word is one mistake, not one for each of its letters.
        if tile.is_none() && runs.last().is_none_or(|run| run.tile.is_some()) {
            let word = skip_spaces(rest).split(|next| is_map_character(next.value)).next();
            report_unknown(level, word.unwrap_or_default(), report);
        }
        let (digits, after) = split_count(after);
        check_count(level, digits, report);
        runs.push(Run { letter: *letter, tile, digits });
        rest = after;
    }
    runs
}

fn report_unknown(level: usize, word: &[Letter], report: &mut Report) {
    let text = text_of(word);
    let advice = match text.chars().next() {
        Some('#' | '!') => "a comment needs a line of its own, outside the map",
        _ if text.contains('=') || text.starts_with("level") => "is there a \\ too many before it?",
        _ => "the letters are G L T O n N H D > < F + - I P, and x ends a row",
    };
    let noun = if word.len() == 1 { "letter" } else { "letters" };
    report.recurring(
        Severity::Error,
        FindingId::new("unknown-letters").with(level).with(&text),
        format!("unknown {noun} {} in level {level}: {advice}", quoted(&text)),
        span_of(word),
    );
}

fn check_count(level: usize, digits: &[Letter], report: &mut Report) {
    if digits.iter().any(|digit| digit.value.is_whitespace()) {
        report.error(format!("level {level} has a space between digits"), span_of(digits));
    } else if digits.first().is_some_and(|digit| digit.value == '0') {
        let message = format!("level {level} has a count of 0: was the letter O meant?");
        report.error(message, span_of(digits));
    }
}

/// Splits off the digits that `letters` starts with, and any spaces between them.
fn split_count(letters: &[Letter]) -> (&[Letter], &[Letter]) {
    let letters = skip_spaces(letters);
    let is_part = |letter: &&Letter| letter.value.is_ascii_digit() || letter.value.is_whitespace();
    let parts = &letters[..letters.iter().take_while(is_part).count()];
    let last_digit = parts.iter().rposition(|letter| letter.value.is_ascii_digit());
    letters.split_at(last_digit.map_or(0, |last| last + 1))
}

fn skip_spaces(letters: &[Letter]) -> &[Letter] {
    &letters[letters.iter().take_while(|letter| letter.value.is_whitespace()).count()..]
}
