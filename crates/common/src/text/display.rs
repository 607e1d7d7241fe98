//! Makes any text safe to show.

use unicode_segmentation::UnicodeSegmentation;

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
    printable(start(text.trim(), longest))
}

/// A user's text as it stands in a message: printable, short and in quotes.
pub fn quoted(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = start(text, LONGEST);
    let more = if shown.len() < text.len() { "..." } else { "" };
    format!("'{}{more}'", printable(shown))
}

/// At most `longest` characters of `text`, not cut inside a joined emoji or an accented letter.
fn start(text: &str, longest: usize) -> &str {
    let Some((limit, _)) = text.char_indices().nth(longest) else { return text };
    let ends = text.grapheme_indices(true).map(|(end, _)| end);
    &text[..ends.take_while(|&end| end <= limit).last().unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quoted_text_cannot_steer_a_terminal() {
        assert_eq!(quoted("\u{1b}[2J"), "'\u{fffd}[2J'");
        assert_eq!(quoted(&"é".repeat(99)), format!("'{}...'", "é".repeat(40)));
    }

    #[test]
    fn text_is_cut_between_whole_symbols() {
        let farmer = "👩\u{200d}🌾";
        for longest in 3..6 {
            assert_eq!(label(&farmer.repeat(2), longest), farmer);
        }
        assert_eq!(label(&farmer.repeat(2), 6), farmer.repeat(2));
        assert_eq!(label("Zoe\u{308}", 3), "Zo");
        assert_eq!(quoted(&farmer.repeat(14)), format!("'{}...'", farmer.repeat(13)));
    }
}
