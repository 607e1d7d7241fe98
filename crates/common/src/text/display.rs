//! Makes any text safe to show.

/// `text` with a stand-in for each character that could steer a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    let shown = |letter: char| match letter {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if letter.is_control() => char::REPLACEMENT_CHARACTER,
        _ => letter,
    };
    text.chars().map(shown).collect()
}

/// A user's name for someone or something: printable, trimmed and at most `longest` characters.
pub fn label(text: &str, longest: usize) -> String {
    printable(text.trim()).chars().take(longest).collect()
}

/// A user's text as it stands in a message: printable, short and in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("'{}...'", printable(&text[..end])),
        None => format!("'{}'", printable(text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_steer_a_terminal() {
        assert_eq!(quoted("\u{1b}[2J"), "'\u{fffd}[2J'");
        assert_eq!(quoted(&"é".repeat(99)), format!("'{}...'", "é".repeat(40)));
    }
}
