//! Removes what editors and web pages leave in a map or in source code.

/// The zero-width non-joiner and joiner, which are part of Persian spelling and of many emoji.
pub const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];

/// `text` with its lines ended by `\n`, ordinary spaces for the typographic ones, and no invisible
/// marks. A joiner stays after a character beyond ASCII, where it belongs to a word and not to a map.
pub fn tidy(text: &str) -> String {
    let mut tidied = String::with_capacity(text.len());
    for letter in text.replace("\r\n", "\n").chars() {
        if JOINERS.contains(&letter) && tidied.ends_with(|last: char| !last.is_ascii()) {
            tidied.push(letter);
        } else if let Some(letter) = plain(letter) {
            tidied.push(letter);
        }
    }
    tidied
}

fn plain(letter: char) -> Option<char> {
    match letter {
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => None,
        '\t' | '\n' => Some(letter),
        _ if letter.is_whitespace() => Some(' '),
        _ => Some(letter),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typographic_spaces_become_plain_and_marks_go() {
        assert_eq!(tidy("\u{200d}a\u{a0}\u{200c}b\u{200b}c\u{200d}"), "a bc");
    }

    #[test]
    fn names_keep_their_joiners() {
        for name in ["علی\u{200c}رضا", "👩\u{200d}🌾"] {
            assert_eq!(tidy(name), name);
        }
    }
}
