//! Turns files as people really save them into plain text, and makes any text safe to show.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::Rejected;

/// The size limit of every file that a game reads.
pub const MAX_FILE_BYTES: usize = 16 * 1024 * 1024;

/// Reads UTF-8, UTF-16 or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<String, Rejected> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Rejected::because("the file is larger than the limit of 16 MiB"));
    }
    let (text, _, _) = guess_encoding(bytes).decode(bytes);
    // Old DOS editors end a file with Ctrl-Z, and some programs pad it with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(Rejected::because("this is not a text file; save it as plain text"));
    }
    Ok(text.to_owned())
}

/// For maps and other syntax, never for names: `text` with its lines ended by `\n`, ordinary spaces
/// for the typographic ones, and none of the invisible marks that editors and web pages leave.
pub fn tidy(text: &str) -> String {
    text.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

/// [`decode`], then [`tidy`].
pub fn decode_tidily(bytes: &[u8]) -> Result<String, Rejected> {
    decode(bytes).map(|text| tidy(&text))
}

/// The encoding to assume when no byte order mark names one.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    // In UTF-16 every other byte of Latin text is zero.
    let mostly_zero = |first: usize| {
        let zeros = bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0);
        zeros.count() * 4 > bytes.len()
    };
    match (mostly_zero(0), mostly_zero(1)) {
        (true, false) => UTF_16BE,
        (false, true) => UTF_16LE,
        _ if str::from_utf8(bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    }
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
    fn every_encoding_gives_the_same_text() {
        let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
            text.encode_utf16().flat_map(order).collect()
        };
        for bytes in [
            "été\nS-\n".as_bytes().to_vec(),
            "\u{feff}été\r\nS-\r\n\u{1a}".as_bytes().to_vec(),
            b"\xe9t\xe9\rS-\r".to_vec(),
            utf16("\u{feff}été\r\nS-\r\n", u16::to_le_bytes),
            utf16("\u{feff}été\nS-\n", u16::to_be_bytes),
            utf16("été\nS-\n", u16::to_le_bytes),
            utf16("été\nS-\n", u16::to_be_bytes),
        ] {
            assert_eq!(decode_tidily(&bytes).unwrap(), "été\nS-\n");
        }
    }

    #[test]
    fn typographic_spaces_become_plain() {
        assert_eq!(decode_tidily("a\u{a0}b\u{200b}c".as_bytes()).unwrap(), "a bc");
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        assert!(decode(b"PK\x03\x04\0\0binary").is_err());
        assert!(decode(&vec![b'-'; MAX_FILE_BYTES + 1]).is_err());
    }

    #[test]
    fn quoted_text_cannot_steer_a_terminal() {
        assert_eq!(quoted("\u{1b}[2J"), "'\u{fffd}[2J'");
        assert_eq!(quoted(&"é".repeat(99)), format!("'{}...'", "é".repeat(40)));
    }
}
