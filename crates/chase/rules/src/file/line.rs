//! The lines of a board file, and what each may be.

use std::ops::Range;

use crate::board::Lettering;

/// What spreadsheets put between cells.
pub(super) const SEPARATORS: [char; 3] = [',', ';', '\t'];

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) number: usize,
    pub(super) start: usize,
    pub(super) text: &'a str,
}

impl<'a> Line<'a> {
    /// Every line that is neither blank nor a comment. Tabs alone may be a row of empty cells.
    pub(super) fn all_of(text: &'a str) -> impl Iterator<Item = Self> + Clone {
        let lines = (1..).zip(text.split('\n')).scan(0, |next_start, (number, text)| {
            let start = std::mem::replace(next_start, *next_start + text.len() + 1);
            Some(Self { number, start, text })
        });
        lines.filter(|line| !line.text.trim_matches(' ').is_empty() && !line.is_comment())
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }

    /// A line of only board letters and `#` is never dropped as a title or comment.
    pub(super) fn looks_like_a_row(self) -> bool {
        self.text
            .chars()
            .all(|letter| is_board_letter(letter) || letter == '#' || is_filler(letter))
    }

    fn is_comment(self) -> bool {
        let is_spreadsheet_hint = self.number == 1 && self.text.starts_with("sep=");
        is_spreadsheet_hint
            || self.text.trim_start_matches(is_filler).starts_with('#') && !self.looks_like_a_row()
    }
}

pub(super) fn is_board_letter(letter: char) -> bool {
    Lettering::Handout.piece(letter).is_some()
}

/// Spaces, separators and a spreadsheet's quotes.
pub(super) fn is_filler(letter: char) -> bool {
    letter == ' ' || letter == '"' || SEPARATORS.contains(&letter)
}
