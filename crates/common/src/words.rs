//! Small pieces of English that messages share.

use std::fmt::Display;

/// `1 row`, `2 rows`.
pub fn counted(count: usize, noun: &str) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// `a`, `a or b`, `a, b or c`, with `conjunction` before the last item.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => {
            format!("{} {conjunction} {last}", rest.join(", "))
        }
        _ => items.concat(),
    }
}

/// A reason as it stands alone: with a capital and a full stop.
pub fn sentence(reason: impl Display) -> String {
    let mut text = format!("{reason}.");
    // A square such as `d1` keeps its small letter.
    let starts_with_word = !text.chars().nth(1).is_some_and(|second| second.is_ascii_digit());
    if let Some(first) = text.get_mut(..1).filter(|_| starts_with_word) {
        first.make_ascii_uppercase();
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!([counted(1, "row"), counted(0, "row")], ["1 row", "0 rows"]);
        assert_eq!([listed([1], "or"), listed([1, 2, 3], "or")], ["1", "1, 2 or 3"]);
        assert_eq!(["a tree", "d1 is trapped"].map(sentence), ["A tree.", "d1 is trapped."]);
    }
}
