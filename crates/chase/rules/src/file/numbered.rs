//! A board as a grader's report draws it, with numbers above its columns and beside its rows.

use super::line::Line;

/// `text` with only the drawing's letters left, each on its line. Any other text stays as it is.
pub(super) fn without_numbers(text: String) -> String {
    bare_rows(&text).unwrap_or(text)
}

fn bare_rows(text: &str) -> Option<String> {
    let counts_columns = |line: &Line| {
        let mut words = line.text.split_whitespace().enumerate().peekable();
        words.peek().is_some() && words.all(|(column, word)| word.parse() == Ok(column))
    };
    let mut lines = Line::all_of(text);
    let heading = lines
        .by_ref()
        .find(|line| counts_columns(line) || line.looks_like_a_row())
        .filter(counts_columns)?;
    let mut rows = Vec::new();
    for line in lines {
        let (first, letters) = line.text.trim().split_once(' ').unwrap_or((line.text.trim(), ""));
        match first.parse::<usize>() {
            Ok(row) if row == rows.len() && !letters.is_empty() => {
                rows.push((line.number, letters.replace(' ', "")))
            }
            // The report's sentences may come along, but nothing that could be more of a board.
            Err(_) if !rows.is_empty() && !line.looks_like_a_row() => {}
            _ => return None,
        }
    }
    let width = heading.text.split_whitespace().count();
    let mut bare = vec![""; rows.last()?.0];
    rows.iter().for_each(|(number, letters)| bare[number - 1] = letters);
    rows.iter().any(|(_, letters)| letters.chars().count() == width).then(|| bare.join("\n"))
}
