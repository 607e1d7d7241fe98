//! What stands above the rows: a title and the size.

use std::collections::BTreeSet;
use std::iter::Peekable;
use std::ops::Range;

use common::Report;
use common::words::counted;

use super::limits::{LIMIT, LONGEST_SIDE};
use super::line::{Line, is_board_letter, is_filler};

pub(super) struct Size {
    pub(super) height: usize,
    pub(super) width: usize,
    pub(super) span: Range<usize>,
}

/// Takes the title and the size off `lines`, which then start at the first row.
pub(super) fn read<'a>(
    lines: &mut Peekable<impl Iterator<Item = Line<'a>> + Clone>,
    report: &mut Report,
) -> Option<Size> {
    let is_spacer = |line: &Line| line.text.chars().all(is_filler);
    let mut above_rows =
        lines.clone().take_while(|line| is_spacer(line) || !line.looks_like_a_row());
    let Some(title_lines) = above_rows.position(|line| numbers_in(line).is_some()) else {
        if let Some(title) = lines.next_if(|&line| is_prose(line)) {
            report.warning(format!("line {} is read as a title", title.number), title.span());
        }
        return None;
    };

    let first = lines.nth(title_lines)?;
    let mut numbers = numbers_in(first)?;
    if numbers.len() == 1 {
        let second = lines.clone().position(|line| !line.text.trim().is_empty());
        if let Some(more) = second.and_then(|nth| numbers_in(lines.clone().nth(nth)?)) {
            lines.nth(second?);
            numbers.extend(more);
        }
    }
    match numbers[..] {
        [height, width] if height.max(width) <= LONGEST_SIDE => {
            return Some(Size { height, width, span: first.span() });
        }
        [_, _] => report.error(format!("the size is too big: {LIMIT}"), first.span()),
        _ => {
            let found = counted(numbers.len(), "number");
            report.error(format!("a size is a height and a width, not {found}"), first.span());
        }
    }
    None
}

/// The numbers of a line that holds nothing else: `8`, `8 10`, `8x10`, or `8,10,,,` from a sheet.
fn numbers_in(line: Line) -> Option<Vec<usize>> {
    let words = line.text.split(|letter| is_filler(letter) || matches!(letter, 'x' | 'X' | '×'));
    let number = |word: &str| {
        word.bytes().all(|byte| byte.is_ascii_digit()).then(|| word.parse().unwrap_or(usize::MAX))
    };
    let numbers: Option<Vec<usize>> = words.filter(|word| !word.is_empty()).map(number).collect();
    numbers.filter(|numbers| !numbers.is_empty())
}

/// With no size to count the rows by, only what is plainly words can be a title.
fn is_prose(line: Line) -> bool {
    let foreign =
        line.text.chars().filter(|&letter| letter.is_alphabetic() && !is_board_letter(letter));
    let empty_cells = line.text.matches(['-', '.']).count();
    let foreign: BTreeSet<char> = foreign.collect();
    foreign.len() >= 3 && foreign.len() > 2 * empty_cells
}
